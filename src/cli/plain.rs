//! `snakestep run` for a program with a `main`, which may be a game.

use std::path::Path;

use futures_lite::future::block_on;
use serde_json::{Value, json};

use super::run::{lane_json, problem_json};
use super::{RunArguments, Status, complain, help, print, print_json};
use crate::console::{Awaited, Channel, Keys, MAX_TIME};
use crate::lesson::{Lesson, OnDisk};
use crate::machine::{Machine, PassedOver};
use crate::session::{Compiled, Problem, Run, Track};
use crate::text::{Language, Message, msg};

/// A lesson may say that it was played for hours. Unless `--for` asks, it gets so many step limits.
const RECORDING_RENEWALS: u64 = 100;

#[derive(clap::Args)]
pub struct Tape {
    #[arg(long, value_name = "\"MS:KEY ...\"", help = help("help-run-keys"))]
    #[arg(value_parser = |text: &str| text.parse::<Keys>().map_err(|it| it.say(Language::of_system())))]
    keys: Option<Keys>,
    #[arg(long = "for", value_name = "MS", help = help("help-run-for"))]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_TIME)))]
    time: Option<u32>,
}

impl Tape {
    /// That of `lesson`, as the flags change it.
    pub fn of(&self, lesson: &Lesson) -> Keys {
        let mut keys = self.keys.as_ref().unwrap_or(&lesson.keys).clone();
        keys.set_horizon(self.time.or(keys.horizon()));
        keys
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    tape: Tape,
    #[arg(long, help = help("help-run-keep-going"))]
    keep_going: bool,
}

impl Arguments {
    pub fn are_given(&self) -> bool {
        self.plays() || self.keep_going
    }

    /// Whoever gives keys or a time takes the program for a game.
    fn plays(&self) -> bool {
        self.tape.keys.is_some() || self.tape.time.is_some()
    }

    fn apply(&self, machine: &mut Machine, lesson: &Lesson) {
        if self.keep_going {
            machine.carry_on_everywhere();
        }
        if self.tape.time.is_none() {
            machine.limit_renewals(RECORDING_RENEWALS);
        }
        let input = lesson.input.encode(machine.program().encoding);
        let console = machine.console_mut();
        // A recorded game had only its lesson's input.
        if lesson.keys == Keys::default() {
            console.set_input(input);
        }
        console.set_keys(self.tape.of(lesson));
        console.set_game(console.is_game() || self.plays());
        console.keep_output();
    }
}

pub(super) fn run(
    compiled: &Compiled,
    step_limit: u64,
    arguments: &RunArguments,
    alone: Option<&OnDisk>,
    language: Language,
) -> Status {
    let adjust = |machine: &mut Machine| arguments.playing.apply(machine, &compiled.lesson);
    let mut run = block_on(Run::start_with(compiled, step_limit, adjust));
    let streams = !arguments.json && !run.tracks[0].lane.machine.console().is_game();
    super::terminal::converse(&mut run, streams);
    let track = &run.tracks[0];
    let machine = &track.lane.machine;
    // A lesson has named the lines that it carries on past, so they are no news.
    let first = machine.passed_over().first().filter(|_| arguments.playing.keep_going);
    let first = first.map(|passed| Problem::of_passed(passed, machine.program()));
    let problem = track.problem.as_ref().or(first.as_ref());
    if arguments.json {
        print_json(&report(&run, problem));
    } else {
        if !streams {
            machine.console().text().iter().for_each(|row| print(format!("{row}\n").as_bytes()));
        }
        for remark in remarks(track, &arguments.files[0], alone) {
            complain(&remark.say(language));
        }
    }
    if problem.is_some() { Status::Problem } else { Status::Done }
}

fn report(run: &Run, problem: Option<&Problem>) -> Value {
    let track = &run.tracks[0];
    let (machine, console) = (&track.lane.machine, track.lane.machine.console());
    let program = machine.program();
    let printed = |channel| {
        program.encoding.decode_without_bom_handling(&console.output().of(channel)).0.into_owned()
    };
    let passed_json = |passed: &PassedOver| {
        let mut report = problem_json(&Problem::of_passed(passed, program), program);
        report["count"] = passed.count.into();
        report
    };
    let mut lane = lane_json(track);
    lane["problem"] = json!(problem.map(|problem| problem_json(problem, program)));
    let outcome = match (run.outcome, console.awaited()) {
        (Some(outcome), _) => json!(outcome),
        (None, Some(Awaited::Time)) => "running".into(),
        (None, _) => "waiting".into(),
    };
    let mut report = json!({
        "outcome": outcome,
        "lanes": [lane],
        "stdout": printed(Channel::Stdout),
        "stderr": printed(Channel::Stderr),
        "exit_code": track.lane.exit_code(),
        "screen": console.terminal().text(),
        "snake": track.lane.finder.last_snake(machine).filter(|_| console.is_game()),
    });
    if console.is_game() {
        report["milliseconds"] =
            u64::try_from(machine.time().as_millis()).unwrap_or(u64::MAX).into();
        if console.canvas().is_some() {
            report["canvas"] = console.text().into();
        }
        report["frames"] = console.frames().into();
        report["ignored"] = console.ignored().into();
        report["forgotten_bytes"] = console.output().dropped().into();
    }
    if !machine.passed_over().is_empty() {
        report["passed_over"] = machine.passed_over().iter().map(passed_json).collect();
    }
    report
}

/// What there is to say on standard error.
fn remarks(
    Track { lane, problem, .. }: &Track,
    path: &Path,
    alone: Option<&OnDisk>,
) -> Vec<Message> {
    let (program, console) = (&lane.program, lane.machine.console());
    let placed = |problem: &Problem, cause: Message| {
        let (line, name) = (problem.line, problem.source_line().file_name(&program.code));
        let file = match alone {
            Some(files) => format!("{}:{line}", files.path(name).display()),
            None => {
                let name = name.map(|name| format!(": {name}")).unwrap_or_default();
                format!("{}: {}{name}:{line}", path.display(), program.sources.field(&program.name))
            }
        };
        msg!("refusal-file", file = file, cause = cause)
    };
    let passed = lane.machine.passed_over().iter().map(|passed| {
        let problem = Problem::of_passed(passed, &program.code);
        placed(
            &problem,
            msg!("cli-passed-over", cause = problem.message.clone(), count = passed.count),
        )
    });
    let mut remarks: Vec<Message> = passed.collect();
    remarks.extend(problem.as_ref().map(|problem| placed(problem, problem.message.clone())));
    if console.is_game() && !console.ignored().is_empty() {
        remarks.push(msg!("cli-ignored", calls = console.ignored().join(", ")));
    }
    remarks.extend(console.awaited().map(|awaited| match awaited {
        Awaited::Time => msg!("cli-running"),
        Awaited::Key | Awaited::Input => msg!("cli-waiting"),
    }));
    remarks
}
