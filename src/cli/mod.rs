//! The command line: arguments, reports and exit status.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod arena;
mod check;
mod cost;
mod export;
mod grade;
mod launch;
mod plain;
mod run;
mod terminal;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::game::Board;
use crate::lesson::course::{self, Number, Origin};
use crate::lesson::{Lecture, Lesson, Link, OnDisk, Refusal, file};
use crate::machine::DEFAULT_STEP_LIMIT;
use crate::session::LaneProgram;
use crate::text::{Language, Message, msg};

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(about = help("help-about"), after_help = help("help-examples"))]
struct Arguments {
    #[arg(help = help("help-open"))]
    #[arg(value_name = "LESSON | PROGRAM")]
    paths: Vec<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = help("help-lessons"))]
    Lessons,
    #[command(about = help("help-check"))]
    Check {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    #[command(about = help("help-run"))]
    Run(RunArguments),
    #[command(about = help("help-cost"))]
    Cost(CostArguments),
    #[command(about = help("help-arena"))]
    Arena(arena::Arguments),
    #[command(about = help("help-export"), after_help = help("help-export-examples"))]
    Export(InLanguage<export::Arguments>),
    #[command(about = help("help-grade"), after_help = help("help-grade-examples"))]
    Grade(InLanguage<grade::Arguments>),
}

#[derive(clap::Args)]
struct RunArguments {
    #[arg(required = true, value_name = "FILE", help = help("help-run-file"))]
    files: Vec<PathBuf>,
    #[arg(long = "program", value_name = "MINE.c", help = help("help-run-program"))]
    programs: Vec<PathBuf>,
    #[arg(long, help = help("help-json"))]
    json: bool,
    #[arg(long, value_name = "N")]
    #[arg(help = format!("{} [{DEFAULT_STEP_LIMIT}]", help("help-max-steps")))]
    max_steps: Option<u64>,
    #[command(flatten)]
    playing: plain::Arguments,
}

#[derive(clap::Args)]
struct CostArguments {
    #[arg(long, help = help("help-json"))]
    json: bool,
    #[arg(long, conflicts_with = "json", help = help("help-cost-csv"))]
    csv: bool,
    #[arg(long, help = help("help-cost-longest"))]
    longest: bool,
}

// The arguments of a command that writes something for other people to read.
#[derive(clap::Args)]
struct InLanguage<T: clap::Args> {
    #[command(flatten)]
    arguments: T,
    #[arg(long, alias = "language", value_parser = Language::ALL.map(Language::code))]
    #[arg(help = help("help-language"))]
    lang: Option<String>,
}

impl<T: clap::Args> InLanguage<T> {
    fn run(self, command: fn(T, Language) -> Result<Status, Refused>, usual: Language) -> Status {
        let chosen = |language: &Language| self.lang.as_deref() == Some(language.code());
        let language = Language::ALL.into_iter().find(chosen).unwrap_or(usual);
        command(self.arguments, language).unwrap_or_else(|refused| refused.report(usual))
    }
}

fn help(key: &'static str) -> String {
    Language::of_system().say(key)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Problem = 1,
    Refused = 2,
}

/// Runs Snakestep with the process's arguments.
pub fn main() -> ExitCode {
    // The shells of Windows leave `*.c` for the program to expand.
    let (arguments, language) = (Arguments::parse_from(wild::args_os()), Language::of_system());
    let status =
        match arguments.command {
            Some(Command::Lessons) => lessons(language),
            Some(Command::Check { files }) => check::check(&files, language),
            Some(Command::Run(arguments)) => {
                run::run(&arguments, language).unwrap_or_else(|refused| refused.report(language))
            }
            Some(Command::Cost(arguments)) => cost::cost(&arguments, language),
            Some(Command::Arena(arguments)) => arena::arena(&arguments, language)
                .unwrap_or_else(|refused| refused.report(language)),
            Some(Command::Export(arguments)) => arguments.run(export::export, language),
            Some(Command::Grade(arguments)) => arguments.run(grade::grade, language),
            None => window(&arguments.paths, language)
                .unwrap_or_else(|refused| refused.report(language)),
        };
    ExitCode::from(status as u8)
}

struct Refused(PathBuf, Box<Refusal>);

impl Refused {
    fn at(path: &Path) -> impl Fn(Refusal) -> Self {
        move |refusal| Self(path.into(), refusal.into())
    }

    fn report(&self, language: Language) -> Status {
        let name = match as_link(&self.0) {
            Some(_) => language.say("link-this"),
            None => self.0.display().to_string(),
        };
        complain(&self.1.headline(&name, language));
        self.1.quotation().inspect(|quotation| complain(quotation));
        Status::Refused
    }
}

fn window(paths: &[PathBuf], language: Language) -> Result<Status, Refused> {
    // The window says what is refused too, but it may not open. Compiling is left to it.
    let (origin, refused) = match paths {
        [] => (None, None),
        _ if is_program(paths) => (Some(Origin::Files(paths.into())), read_program(paths).err()),
        [path, ..] => {
            let origin = locate(path).map_err(Refused::at(path))?;
            let read = read_lecture(path).map_or_else(|| load(path).map(drop), |it| it.map(drop));
            (Some(origin), read.map_err(Refused::at(path)).err())
        }
    };
    let status = refused.map_or(Status::Done, |refused| refused.report(language));
    Ok(if launch::open(origin, language) { status } else { Status::Refused })
}

/// Only a program has several files. A lesson's number comes before a folder of that name.
fn is_program(paths: &[PathBuf]) -> bool {
    match paths {
        [path] => OnDisk::is_program(paths) && !matches!(locate(path), Ok(Origin::BuiltIn(_))),
        _ => true,
    }
}

fn read_program(paths: &[PathBuf]) -> Result<OnDisk, Refused> {
    OnDisk::read(paths).map_err(Refused::at(&paths[0]))
}

fn compile(program: &OnDisk, board: &Board) -> Result<LaneProgram, Refused> {
    LaneProgram::of_sources(&program.name(), &program.sources, board)
        .map_err(|refusal| Refused::at(&program.paths[0])(program.locate(refusal)))
}

fn as_link(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| Link::is_in(text) && !path.exists())
}

/// A file or, where there is none, a link or the built-in lesson of that number.
fn locate(path: &Path) -> Result<Origin, Refusal> {
    if let Some(text) = as_link(path) {
        return Ok(Origin::Link(text.into()));
    }
    match path.to_str().and_then(|name| name.parse().ok()).filter(|_| !path.is_file()).map(Number) {
        None => Ok(Origin::File(path.into())),
        Some(number) if course::numbers().any(|known| known == number) => {
            Ok(Origin::BuiltIn(number))
        }
        Some(_) => Err(Refusal::of_file(msg!("cli-no-lesson", count = course::numbers().count()))),
    }
}

fn load(path: &Path) -> Result<Lesson, Refusal> {
    match locate(path)? {
        Origin::BuiltIn(number) => Ok(course::lesson(number).expect("it is in the course")),
        Origin::Link(text) => Link::parse(&text).map(|Link { lesson, place, .. }| Lesson {
            start: place.unwrap_or(lesson.start),
            ..lesson
        }),
        Origin::File(path) if read_lecture(&path).is_some() => {
            Err(Refusal::of_file(msg!("cli-is-lecture")))
        }
        _ => Lesson::load(path),
    }
}

/// None if the file is anything but a lecture.
fn read_lecture(path: &Path) -> Option<Result<Lecture, Refusal>> {
    let text = file::read_lesson_text(path).ok().filter(|text| Lecture::is_in(text))?;
    Some(Lecture::parse(&text))
}

fn lessons(language: Language) -> Status {
    for (Number(number), lesson) in
        course::chapters().into_iter().flat_map(|chapter| chapter.lessons)
    {
        print(format!("{number:>2}  {}\n", lesson.title.get(language)).as_bytes());
    }
    Status::Done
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
