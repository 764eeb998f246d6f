//! The command line: arguments, reports and exit status.

mod arena;
mod cost;
mod run;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::game::Board;
use crate::lesson::{Lesson, Refusal, file};
use crate::machine::DEFAULT_STEP_LIMIT;
use crate::session::{Compiled, LaneProgram, PlainProgram};
use crate::text::{Language, Message, msg};
use crate::ui;

/// A step debugger that teaches data structures through the game Snake.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A lesson to open in the window
    lesson: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Validate lessons and C programs, without a window
    Check {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Run a lesson, or a C program with a main, to its end
    Run(RunArguments),
    /// Count and time one move of each structure, at lengths from 10 to 1,000,000
    Cost(CostArguments),
    /// Let a pilot play many seeded games
    Arena(arena::Arguments),
}

#[derive(clap::Args)]
struct RunArguments {
    file: PathBuf,
    /// A C file to run in place of the lesson's lanes; may be repeated
    #[arg(long = "program", value_name = "MINE.c")]
    programs: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The most steps that one call from the game, or main, may take
    #[arg(long, value_name = "N", default_value_t = DEFAULT_STEP_LIMIT)]
    max_steps: u64,
}

#[derive(clap::Args)]
struct CostArguments {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a CSV table
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Go on to a length of 10,000,000
    #[arg(long)]
    longest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Problem = 1,
    Refused = 2,
}

/// Runs Snakestep with the process's arguments.
pub fn main() -> ExitCode {
    let (arguments, language) = (Arguments::parse(), Language::of_system());
    let status = match arguments.command {
        Some(Command::Check { files }) => {
            files.iter().map(|path| check(path, language)).max().unwrap_or(Status::Done)
        }
        Some(Command::Run(arguments)) => {
            run::run(&arguments, language).unwrap_or_else(|refused| refused.report(language))
        }
        Some(Command::Cost(arguments)) => cost::cost(&arguments, language),
        Some(Command::Arena(arguments)) => {
            arena::arena(&arguments, language).unwrap_or_else(|refused| refused.report(language))
        }
        None => window(arguments.lesson, language),
    };
    ExitCode::from(status as u8)
}

struct Refused(PathBuf, Box<Refusal>);

impl Refused {
    fn at(path: &Path) -> impl Fn(Refusal) -> Self {
        move |refusal| Self(path.into(), refusal.into())
    }

    fn report(&self, language: Language) -> Status {
        complain(&self.1.headline(&self.0.display().to_string(), language));
        self.1.quotation().inspect(|quotation| complain(quotation));
        Status::Refused
    }
}

fn window(lesson: Option<PathBuf>, language: Language) -> Status {
    // The window says this too, but it may not open.
    let refused =
        lesson.as_ref().and_then(|path| Lesson::load(path).map_err(Refused::at(path)).err());
    let status = refused.map_or(Status::Done, |refused| refused.report(language));
    match ui::open_window(lesson) {
        Ok(()) => status,
        Err(message) => {
            complain(&message.say(language));
            Status::Refused
        }
    }
}

fn check(path: &Path, language: Language) -> Status {
    let checked = if file::is_c(path) {
        file::read_source(path).and_then(|source| match PlainProgram::compile(&source)? {
            Some(_) => Ok(()),
            None => LaneProgram::compile("", &source, &Board::CLASSIC).map(drop),
        })
    } else {
        Lesson::load(path).and_then(Compiled::new).map(drop)
    };
    match checked.map_err(Refused::at(path)) {
        Ok(()) => {
            say(&msg!("cli-ok", file = path.display().to_string()), language);
            Status::Done
        }
        Err(refused) => refused.report(language),
    }
}

/// A reader that has gone away is no error of ours, and `println!` would panic on it.
fn print(bytes: &[u8]) {
    let mut stdout = std::io::stdout().lock();
    let _ = stdout.write_all(bytes).and_then(|()| stdout.flush());
}

fn say(message: &Message, language: Language) {
    print(format!("{}\n", message.say(language)).as_bytes());
}

fn print_json(value: &serde_json::Value) {
    print(format!("{value}\n").as_bytes());
}

fn complain(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}
