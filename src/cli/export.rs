//! `snakestep export`.

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::plain::Tape;
use super::{Refused, Status, compile, help, is_program, read_lecture, read_program, say};
use crate::export::{
    Failure, Format, MAX_PAGES, Material, Point, Progress, Request, SIDES, SPEEDS, USUAL_SEED,
    VARIANTS,
};
use crate::game::Board;
use crate::lesson::{Refusal, Unit, course};
use crate::session::{Cancel, Role};
use crate::text::{Language, Message, msg};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, help = help("help-export-source"))]
    lesson: Vec<PathBuf>,
    #[arg(short, long, value_name = "OUT", help = help("help-export-output"))]
    output: PathBuf,
    #[arg(long, value_name = "PLACE", value_parser = place, help = help("help-export-at"))]
    #[arg(conflicts_with_all = ["from", "to", "by"])]
    at: Option<Point>,
    #[arg(long, value_name = "PLACE", value_parser = place, help = help("help-export-from"))]
    from: Option<Point>,
    #[arg(long, value_name = "PLACE", value_parser = place, help = help("help-export-to"))]
    to: Option<Point>,
    #[arg(long, value_name = "UNIT", value_parser = unit)]
    #[arg(help = ["help-export-by", "help-export-by-point"].map(help).join("\n"))]
    by: Option<Unit>,
    #[arg(long, value_name = "WxH", value_parser = size, help = help("help-export-size"))]
    size: Option<[u16; 2]>,
    #[arg(long, value_name = "N", value_parser = speed)]
    #[arg(help = ["help-export-speed", "help-export-usual-speed"].map(help).join("\n"))]
    speed: Option<f32>,
    #[arg(long, help = help("help-export-dark"))]
    dark: bool,
    #[arg(long, group = "paper", conflicts_with_all = OF_SLIDES)]
    #[arg(help = help("help-export-worksheet"))]
    worksheet: bool,
    #[arg(long, group = "paper", conflicts_with_all = OF_SLIDES, help = help("help-export-key"))]
    key: bool,
    #[arg(long, value_name = "N", value_parser = variants, requires = "paper")]
    #[arg(help = help("help-export-variants"))]
    variants: Option<usize>,
    #[arg(long, value_name = "S", requires = "paper", default_value_t = USUAL_SEED)]
    #[arg(help = help("help-export-seed"))]
    seed: u64,
    #[command(flatten)]
    tape: Tape,
}

/// What the built-in lectures are called, in their order.
const LECTURES: [&str; 3] = ["lists", "search", "bugs"];
const OF_SLIDES: [&str; 7] = ["at", "from", "to", "by", "size", "speed", "dark"];

fn said(message: Message) -> String {
    message.say(Language::of_system())
}

fn place(text: &str) -> Result<Point, String> {
    text.parse().map_err(said)
}

fn unit(text: &str) -> Result<Unit, String> {
    let units =
        [Unit::Line, Unit::Call, Unit::Cell, Unit::Layer, Unit::Move, Unit::Frame, Unit::Point];
    let named = units.into_iter().find(|unit| format!("{unit:?}").eq_ignore_ascii_case(text));
    named.ok_or_else(|| said(msg!("export-bad-unit")))
}

fn size(text: &str) -> Result<[u16; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|side| SIDES.contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(x, y)| Some([side(x)?, side(y)?]));
    let (least, most) = (u32::from(*SIDES.start()), u32::from(*SIDES.end()));
    sides.ok_or_else(|| said(msg!("export-bad-size", least = least, most = most)))
}

fn speed(text: &str) -> Result<f32, String> {
    let (least, most) = (SPEEDS.start().to_string(), SPEEDS.end().to_string());
    let speed = text.parse().ok().filter(|speed| SPEEDS.contains(speed));
    speed.ok_or_else(|| said(msg!("export-bad-speed", least = least, most = most)))
}

fn variants(text: &str) -> Result<usize, String> {
    let (least, most) = VARIANTS.into_inner();
    let count = text.parse().ok().filter(|count| VARIANTS.contains(count));
    count.ok_or_else(|| said(msg!("export-bad-variants", least = least, most = most)))
}

fn load(paths: &[PathBuf]) -> Result<Material, Refused> {
    let path = &paths[0];
    let is_named = |(name, _): &(&str, _)| paths == [Path::new(name)] && !path.is_file();
    if let Some((_, lecture)) = LECTURES.into_iter().zip(course::lectures()).find(is_named) {
        return Ok(Material::Lecture(lecture));
    }
    match read_lecture(path) {
        _ if is_program(paths) => return load_program(paths),
        Some(lecture) => lecture.map(Material::Lecture),
        None => super::load(path).map(|lesson| Material::Lesson(lesson.into())),
    }
    .map_err(Refused::at(path))
}

fn load_program(paths: &[PathBuf]) -> Result<Material, Refused> {
    let program = read_program(paths)?;
    match compile(&program, &Board::CLASSIC)?.role {
        Role::Main(_) => Ok(Material::Lesson(program.lesson().into())),
        Role::Snake { .. } => Err(Refused::at(&paths[0])(Refusal::of_file(msg!("file-is-c")))),
    }
}

pub fn export(arguments: Arguments, language: Language) -> Result<Status, Refused> {
    let Arguments {
        lesson: paths,
        output,
        at,
        from,
        to,
        by,
        size,
        speed,
        dark,
        worksheet,
        key,
        variants,
        seed,
        tape,
    } = arguments;
    let refused = |cause| Refused::at(&output)(Refusal::of_file(cause));
    let format = match Format::of(&output) {
        Some(Format::Pdf) if worksheet => Format::Worksheet,
        Some(Format::Pdf) if key => Format::Key,
        _ if worksheet || key => return Err(refused(msg!("export-paper-is-pdf"))),
        format => format.ok_or_else(|| refused(msg!("export-bad-format")))?,
    };
    if !format.is_range() && (from.is_some() || to.is_some() || by.is_some()) {
        return Err(refused(msg!("export-one-step")));
    }
    let (from, to) = match at {
        Some(at) => (Some(at.clone()), Some(at)),
        None => (from, to),
    };
    let request = Request {
        from,
        to,
        by,
        size,
        speed,
        dark,
        variants,
        seed,
        ..Request::new(format, language)
    };
    let (mut material, source, bar) = (load(&paths)?, &paths[0], ProgressBar::no_length());
    if let Material::Lesson(lesson) = &mut material {
        lesson.keys = tape.of(lesson);
    }
    let show = |Progress { done, pages }| {
        bar.set_length(pages as u64);
        bar.set_position(done as u64);
    };
    let written = request.write(&material, &output, &Cancel::default(), &show);
    bar.finish_and_clear();
    let summary = written.map_err(|failure| match failure {
        Failure::Lesson(refusal) => Refused::at(source)(refusal),
        Failure::Output(refusal) => Refused::at(&output)(refusal),
        Failure::Request(cause) => Refused::at(source)(Refusal::of_file(cause)),
        Failure::TooLong => refused(msg!("export-too-long-flags", limit = MAX_PAGES)),
        Failure::Cancelled => unreachable!("nobody cancels"),
    })?;
    say(&summary, language);
    Ok(Status::Done)
}
