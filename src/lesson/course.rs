//! The lessons and programs that are built in.

use std::path::PathBuf;

use include_dir::{Dir, File, include_dir};
use serde::{Deserialize, Serialize};

use super::{Lecture, Lesson};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// What a built-in lesson is known by, in every release. Its file's name starts with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Number(pub usize);

/// The lesson that the window opens on.
pub const OPENING: Number = Number(2);

/// Where a lesson is to be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    /// Those of one program.
    Files(Vec<PathBuf>),
    BuiltIn(Number),
    /// The text of a [`Link`](super::Link).
    Link(String),
}

/// The names of the built-in programs, in the order in which they are offered.
pub fn programs() -> impl Iterator<Item = &'static str> {
    include_str!("../../lessons/programs/index.txt").lines()
}

pub fn program(name: &str) -> Option<&'static str> {
    FILES
        .get_file(format!("programs/{name}.c"))
        .filter(|_| programs().any(|known| known == name))?
        .contents_utf8()
}

/// Each chapter's folder, and the catalogue's key for its title.
const CHAPTERS: [(&str, &str); 9] = [
    ("1-moving", "chapter-moving"),
    ("2-structures", "chapter-structures"),
    ("3-searching", "chapter-searching"),
    ("4-pilots", "chapter-pilots"),
    ("5-find-the-bug", "chapter-bugs"),
    ("6-your-own-c", "chapter-plain"),
    ("7-searches", "chapter-searches"),
    ("8-the-game-needs-it", "chapter-needs"),
    ("9-whole-games", "chapter-games"),
];

pub struct Chapter {
    /// A key of the catalogue.
    pub title: &'static str,
    /// In the order of their numbers.
    pub lessons: Vec<(Number, Lesson)>,
}

fn files(folder: &str) -> Vec<(Number, &'static File<'static>)> {
    let numbered = |file: &'static File<'static>| {
        let (number, _) = file.path().file_name()?.to_str()?.split_once('-')?;
        Some((Number(number.parse().ok()?), file))
    };
    let mut files: Vec<_> =
        FILES.get_dir(folder).into_iter().flat_map(Dir::files).filter_map(numbered).collect();
    files.sort_by_key(|(number, _)| *number);
    files
}

pub fn chapters() -> Vec<Chapter> {
    let chapter = |(folder, title)| {
        let lessons = files(folder).into_iter().map(|(number, file)| (number, parse(file)));
        Chapter { title, lessons: lessons.collect() }
    };
    CHAPTERS.into_iter().map(chapter).collect()
}

/// In the order of the course.
pub fn numbers() -> impl Iterator<Item = Number> {
    CHAPTERS.into_iter().flat_map(|(folder, _)| files(folder)).map(|(number, _)| number)
}

pub fn lesson(number: Number) -> Option<Lesson> {
    let mut files = CHAPTERS.into_iter().flat_map(|(folder, _)| files(folder));
    files.find(|(found, _)| *found == number).map(|(_, file)| parse(file))
}

#[cfg(test)]
pub fn lessons() -> Vec<Lesson> {
    numbers().filter_map(lesson).collect()
}

pub fn opening() -> Lesson {
    lesson(OPENING).expect("the opening lesson is built in")
}

/// Those that ship, in the order of their files' names.
pub fn lectures() -> Vec<Lecture> {
    let parse = |(_, file): (Number, &File)| {
        Lecture::parse(file.contents_utf8().unwrap_or_default())
            .expect("built-in lectures are valid")
    };
    files("lectures").into_iter().map(parse).collect()
}

fn parse(file: &File) -> Lesson {
    Lesson::parse(file.contents_utf8().unwrap_or_default()).expect("built-in lessons are valid")
}
