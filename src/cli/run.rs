//! `snakestep run`.

use std::path::{Path, PathBuf};

use futures_lite::future::block_on;
use serde_json::{Value, json};

use super::{Refused, RunArguments, Status, complain, print, print_json, say};
use crate::game::{Board, Outcome};
use crate::lesson::{Lesson, Refusal, file};
use crate::session::{
    Compiled, LaneProgram, Problem, Role, Run, SnakeWorld, Track, World, outcome_sentence,
};
use crate::text::{Language, Message, msg};

pub fn run(arguments: &RunArguments, language: Language) -> Result<Status, Refused> {
    let mut run = block_on(Run::start(&compile(arguments)?, arguments.max_steps));
    if let World::Snake(world) = &mut run.world {
        world.decisions = world.pilot.map(|_| Vec::new());
    }
    run.record_searches();
    block_on(run.reach(usize::MAX));
    match (&run.world, arguments.json) {
        (World::Snake(world), true) => print_json(&game_json(&run, world)),
        (World::Snake(world), false) => summarize(&run, world, language),
        (World::Console, true) => print_json(&console_json(&run)),
        (World::Console, false) => print_output(&run.tracks[0], &arguments.file, language),
    }
    Ok(if run.outcome == Some(Outcome::Problem) { Status::Problem } else { Status::Done })
}

fn compile(RunArguments { file, programs, .. }: &RunArguments) -> Result<Compiled, Refused> {
    if file::is_c(file) {
        return compile_alone(file, programs).map_err(Refused::at(file));
    }
    let mut lesson = super::load(file).map_err(Refused::at(file))?;
    if programs.is_empty() {
        return Compiled::new(lesson).map_err(Refused::at(file));
    }
    lesson.programs = programs.iter().map(|path| file::stem(path)).collect();
    let compile = |path: &PathBuf| {
        let source = file::read_source(path);
        source
            .and_then(|source| LaneProgram::compile(&file::stem(path), &source, lesson.board()))
            .map_err(Refused::at(path))
    };
    let programs: Vec<_> = programs.iter().map(compile).collect::<Result<_, _>>()?;
    Compiled::with_programs(lesson, programs).map_err(Refused::at(file))
}

/// A C file with no lesson, which must be a plain program.
fn compile_alone(path: &Path, lanes: &[PathBuf]) -> Result<Compiled, Refusal> {
    let (name, source) = (file::stem(path), file::read_source(path)?);
    let program = LaneProgram::compile(&name, &source, &Board::CLASSIC)?;
    match (program.role, lanes) {
        (Role::Main(_), []) => {
            Compiled::with_programs(Lesson::of_program(&name, source), vec![program])
        }
        _ => Err(Refusal::of_file(msg!("cli-needs-lesson"))),
    }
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

fn console_json(run: &Run) -> Value {
    let track = &run.tracks[0];
    json!({
        "outcome": run.outcome,
        "lanes": [lane_json(track)],
        "stdout": String::from_utf8_lossy(track.lane.machine.output()),
        "exit_code": track.lane.exit_code(),
    })
}

fn print_output(Track { lane, problem, .. }: &Track, path: &Path, language: Language) {
    print(lane.machine.output());
    if let Some(Problem { line, message, .. }) = problem {
        // In a lesson, the line is one of the program's.
        let within = if file::is_c(path) {
            String::new()
        } else {
            format!(": sources[{:?}]", lane.program.name)
        };
        let file = format!("{}{within}:{line}", path.display());
        complain(&msg!("refusal-file", file = file, cause = message.clone()).say(language));
    }
}

fn lane_json(Track { lane, problem, searches, .. }: &Track) -> Value {
    let problem = problem.as_ref().map(|Problem { kind, line, move_number, message, .. }| {
        let message = message.say(Language::English);
        json!({ "kind": kind, "line": line, "move": move_number, "message": message })
    });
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
        Some(Problem { line, move_number, message, .. }) => {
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
