//! `snakestep run`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Refused, RunArguments, Status, complain, print, print_json, say};
use crate::game::Outcome;
use crate::lesson::{Refusal, file};
use crate::machine::Machine;
use crate::session::{Cancel, Compiled, LaneProgram, PlainProgram, Problem, Run, outcome_sentence};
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
    let lanes = run.tracks.iter().map(|track| LaneReport {
        program: &track.lane.program.name,
        steps: track.lane.step(),
        machine: &track.lane.machine,
        problem: track.problem.as_ref(),
    });
    if arguments.json {
        let mut report = json!({
            "outcome": outcome,
            "moves": run.tape.moves.iter().map(|made| made.direction).collect::<Vec<_>>(),
            "score": score,
            "snake": run.game.snake(),
            "foods": run.foods(),
            "lanes": lanes.map(|lane| lane.json()).collect::<Vec<_>>(),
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
        lanes.for_each(|lane| say(&lane.summary(), language));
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
    let path = &arguments.file;
    let program =
        PlainProgram::compile(&file::read_source(path)?)?.filter(|_| arguments.programs.is_empty());
    let run =
        program.ok_or_else(|| Refusal::of_file(msg!("cli-needs-lesson")))?.run(arguments.max_steps);
    let problem = run.ending.as_ref().err();
    if arguments.json {
        let lane = LaneReport {
            program: &file::stem(path),
            steps: run.steps,
            machine: &run.machine,
            problem,
        };
        print_json(&json!({
            "outcome": if problem.is_some() { Outcome::Problem } else { Outcome::Finished },
            "lanes": [lane.json()],
            "stdout": String::from_utf8_lossy(run.machine.output()),
            "exit_code": run.ending.as_ref().ok(),
        }));
    } else {
        print(run.machine.output());
        if let Some(Problem { line, message, .. }) = problem {
            let file = format!("{}:{line}", path.display());
            complain(&msg!("refusal-file", file = file, cause = message.clone()).say(language));
        }
    }
    Ok(if problem.is_some() { Status::Problem } else { Status::Done })
}

struct LaneReport<'a> {
    program: &'a str,
    steps: u64,
    machine: &'a Machine,
    problem: Option<&'a Problem>,
}

impl LaneReport<'_> {
    fn json(&self) -> Value {
        let problem = self.problem.map(|Problem { kind, line, move_number, message }| {
            json!({ "kind": kind, "line": line, "move": move_number, "message": message.say(Language::English) })
        });
        let leaked = self.machine.leaked_blocks().len();
        json!({ "program": self.program, "steps": self.steps, "leaked_blocks": leaked, "problem": problem })
    }

    fn summary(&self) -> Message {
        let program = self.program;
        match self.problem.cloned() {
            Some(Problem { line, move_number, message, .. }) => {
                msg!(
                    "cli-lane-problem",
                    program = program,
                    line = line,
                    number = move_number,
                    cause = message
                )
            }
            None => msg!(
                "cli-lane",
                program = program,
                steps = self.steps,
                leaked = self.machine.leaked_blocks().len()
            ),
        }
    }
}
