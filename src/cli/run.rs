//! `snakestep run`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Refused, RunArguments, Status, complain, print, print_json, say};
use crate::game::{Board, Outcome};
use crate::lesson::{Lesson, Refusal, file};

use crate::session::{Cancel, Compiled, LaneProgram, Problem, Run, Track, outcome_sentence};
use crate::text::{Language, Message, msg};

pub fn run(arguments: &RunArguments, language: Language) -> Result<Status, Refused> {
    if file::is_c(&arguments.file) {
        return plain(arguments, language).map_err(Refused::at(&arguments.file));
    }
    let (compiled, never) = (compile(arguments)?, Cancel::default());
    let played = Run::start(compiled, arguments.max_steps, &never).and_then(|mut run| {
        run.decisions = run.tape.lead.map(|_| Vec::new());
        run.reach(usize::MAX, &never).map(|_| run)
    });
    let run = played.expect("nobody cancels");
    let outcome = run.outcome.unwrap_or(Outcome::Finished);
    let score = run.game.snake().len() - run.lesson.snake.len();

    if arguments.json {
        let mut report = json!({
            "outcome": outcome,
            "moves": run.tape.moves.iter().map(|made| made.direction).collect::<Vec<_>>(),
            "score": score,
            "snake": run.game.snake(),
            "foods": run.foods(),
            "lanes": run.tracks.iter().map(lane_json).collect::<Vec<_>>(),
        });
        if let Some(decisions) = &run.decisions {
            report["decisions"] = json!(decisions);
        }
        print_json(&report);
    } else {
        let (moves, length) = (run.tape.moves.len(), run.game.snake().len());
        let outcome = outcome_sentence(outcome);
        say(
            &msg!("cli-summary", outcome = outcome, moves = moves, score = score, length = length),
            language,
        );
        run.tracks.iter().for_each(|track| say(&lane_summary(track), language));
    }
    Ok(if outcome == Outcome::Problem { Status::Problem } else { Status::Done })
}

fn compile(RunArguments { file, programs, .. }: &RunArguments) -> Result<Compiled, Refused> {
    let mut lesson = super::load(file).map_err(Refused::at(file))?;
    if programs.is_empty() {
        return Compiled::new(lesson).map_err(Refused::at(file));
    }
    lesson.programs = programs.iter().map(|path| file::stem(path)).collect();
    let compile = |path: &PathBuf| {
        let source = file::read_source(path);
        source
            .and_then(|source| LaneProgram::compile(&file::stem(path), &source, &lesson.board))
            .map_err(Refused::at(path))
    };
    let programs = programs.iter().map(compile).collect::<Result<_, _>>()?;
    Compiled::with_programs(lesson, programs).map_err(Refused::at(file))
}

fn plain(arguments: &RunArguments, language: Language) -> Result<Status, Refusal> {
    let (path, name) = (&arguments.file, file::stem(&arguments.file));
    let source = file::read_source(path)?;
    let program = LaneProgram::compile(&name, &source, &Board::CLASSIC)?;
    if !program.is_plain() || !arguments.programs.is_empty() {
        return Err(Refusal::of_file(msg!("cli-needs-lesson")));
    }
    let compiled = Compiled::with_programs(Lesson::of_program(&name, source), vec![program])?;
    let run =
        Run::to_end(compiled, arguments.max_steps, &Cancel::default()).expect("nobody cancels");
    let Track { lane, problem, .. } = &run.tracks[0];
    if arguments.json {
        print_json(&json!({
            "outcome": run.outcome,
            "lanes": [lane_json(&run.tracks[0])],
            "stdout": String::from_utf8_lossy(lane.machine.output()),
            "exit_code": lane.exit_code(),
        }));
    } else {
        print(lane.machine.output());
        if let Some(Problem { line, message, .. }) = problem {
            let file = format!("{}:{line}", path.display());
            complain(&msg!("refusal-file", file = file, cause = message.clone()).say(language));
        }
    }
    Ok(if problem.is_some() { Status::Problem } else { Status::Done })
}

fn lane_json(Track { lane, problem, .. }: &Track) -> Value {
    let problem = problem.as_ref().map(|Problem { kind, line, move_number, message, .. }| {
        let message = message.say(Language::English);
        json!({ "kind": kind, "line": line, "move": move_number, "message": message })
    });
    let (program, leaked) = (&lane.program.name, lane.machine.leaked_blocks().len());
    json!({ "program": program, "steps": lane.step(), "leaked_blocks": leaked, "problem": problem })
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
