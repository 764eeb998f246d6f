//! `snakestep run`.

use std::path::{Path, PathBuf};

use futures_lite::future::block_on;
use serde_json::{Value, json};

use super::{
    Refused, RunArguments, Status, compile, is_program, plain, print_json, read_program, say,
};
use crate::c::Program;
use crate::game::{Board, Outcome};
use crate::lesson::{OnDisk, Refusal};
use crate::session::{
    Compiled, Problem, Role, Run, SnakeWorld, SourceLine, Track, World, outcome_sentence,
};
use crate::text::{Language, Message, msg};

pub fn run(arguments: &RunArguments, language: Language) -> Result<Status, Refused> {
    let alone = is_program(&arguments.files).then(|| read_program(&arguments.files)).transpose()?;
    let compiled = match &alone {
        Some(program) => compile_alone(program, &arguments.programs)?,
        None => compile_lesson(&arguments.files[0], &arguments.programs)?,
    };
    let step_limit = arguments.max_steps.unwrap_or(compiled.lesson.step_limit());
    if let World::Console = World::of(&compiled) {
        return Ok(plain::run(&compiled, step_limit, arguments, alone.as_ref(), language));
    } else if arguments.playing.are_given() {
        return Err(Refused::at(&arguments.files[0])(Refusal::of_file(msg!("cli-not-plain"))));
    }
    let mut run = block_on(Run::start(&compiled, step_limit));
    if let World::Snake(world) = &mut run.world {
        world.decisions = world.pilot.map(|_| Vec::new());
    }
    run.record_searches();
    block_on(run.reach(usize::MAX));
    match (run.world.snake(), arguments.json) {
        (Some(world), true) => print_json(&game_json(&run, world)),
        (Some(world), false) => summarize(&run, world, language),
        (None, _) => {}
    }
    Ok(if run.outcome == Some(Outcome::Problem) { Status::Problem } else { Status::Done })
}

fn compile_lesson(file: &Path, lanes: &[PathBuf]) -> Result<Compiled, Refused> {
    let mut lesson = super::load(file).map_err(Refused::at(file))?;
    if lanes.is_empty() {
        return Compiled::new(lesson).map_err(Refused::at(file));
    }
    let programs = lanes.chunks(1).map(|path| compile(&read_program(path)?, lesson.board()));
    let programs: Vec<_> = programs.collect::<Result<_, _>>()?;
    lesson.programs = programs.iter().map(|program| program.name.clone()).collect();
    Compiled::with_programs(lesson, programs).map_err(Refused::at(file))
}

/// A program with no lesson, which must be a plain one.
fn compile_alone(files: &OnDisk, lanes: &[PathBuf]) -> Result<Compiled, Refused> {
    let program = compile(files, &Board::CLASSIC)?;
    match (program.role, lanes) {
        (Role::Main(_), []) => Compiled::with_programs(files.lesson(), vec![program]),
        _ => Err(Refusal::of_file(msg!("cli-needs-lesson"))),
    }
    .map_err(Refused::at(&files.paths[0]))
}

fn game_json(run: &Run, world: &SnakeWorld) -> Value {
    let mut report = json!({
        "outcome": run.outcome,
        "moves": world.moves().collect::<Vec<_>>(),
        "score": world.score(),
        "snake": world.game.snake(),
        "foods": world.foods(),
        "lanes": run.tracks.iter().map(lane_json).collect::<Vec<_>>(),
    });
    if let Some(decisions) = &world.decisions {
        report["decisions"] = json!(decisions);
    }
    report
}

fn summarize(run: &Run, world: &SnakeWorld, language: Language) {
    let summary = msg!(
        "cli-summary",
        outcome = outcome_sentence(run.outcome.unwrap_or(Outcome::Finished)),
        moves = world.moves().len(),
        score = world.score(),
        length = world.game.snake().len()
    );
    say(&summary, language);
    run.tracks.iter().for_each(|track| say(&lane_summary(track), language));
}

pub fn problem_json(problem: &Problem, program: &Program) -> Value {
    let Problem { kind, line, move_number, message, .. } = problem;
    let message = message.say(Language::English);
    let mut report = json!({ "kind": kind, "line": line, "move": move_number, "message": message });
    if let Some(file) = problem.source_line().file_name(program) {
        report["file"] = file.into();
    }
    report
}

pub fn lane_json(Track { lane, problem, searches, .. }: &Track) -> Value {
    let problem = problem.as_ref().map(|problem| problem_json(problem, &lane.program.code));
    let (program, leaked) = (&lane.program.name, lane.machine.leaked_blocks().len());
    let mut report = json!({
        "program": program, "steps": lane.step(), "leaked_blocks": leaked, "problem": problem,
    });
    if let Some(searches) = searches {
        report["searches"] = json!(searches);
    }
    report
}

fn lane_summary(Track { lane, problem, .. }: &Track) -> Message {
    let (program, leaked) = (&lane.program.name, lane.machine.leaked_blocks().len());
    match problem.clone() {
        Some(Problem { file, line, move_number, message, .. }) => {
            let file = SourceLine { file, number: line }.file_name(&lane.program.code);
            let program = file.map_or(program.clone(), |file| format!("{program}: {file}"));
            msg!(
                "cli-lane-problem",
                program = program,
                line = line,
                number = move_number,
                cause = message
            )
        }
        None => msg!("cli-lane", program = program, steps = lane.step(), leaked = leaked),
    }
}
