//! The lessons and programs that are built in.

use include_dir::{Dir, include_dir};

use super::Lesson;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// In the order in which they are offered.
pub const PROGRAMS: [&str; 11] = [
    "array",
    "static-array",
    "ring",
    "singly",
    "circular",
    "circular-head",
    "circular-both",
    "doubly",
    "bfs",
    "virtual",
    "cycle",
];

/// The lesson that the window opens on.
const OPENING: &str = "1-moving/02-array-against-circular.ron";

pub fn program(name: &str) -> Option<&'static str> {
    FILES
        .get_file(format!("programs/{name}.c"))
        .filter(|_| PROGRAMS.contains(&name))?
        .contents_utf8()
}

/// Each chapter's folder, and the catalogue's key for its title.
const CHAPTERS: [(&str, &str); 6] = [
    ("1-moving", "chapter-moving"),
    ("2-structures", "chapter-structures"),
    ("3-searching", "chapter-searching"),
    ("4-pilots", "chapter-pilots"),
    ("5-find-the-bug", "chapter-bugs"),
    ("6-your-own-c", "chapter-plain"),
];

pub struct Chapter {
    /// A key of the catalogue.
    pub title: &'static str,
    /// In the order of their file names.
    pub lessons: Vec<Lesson>,
}

pub fn chapters() -> Vec<Chapter> {
    let chapter = |(folder, title)| {
        let mut files: Vec<_> = FILES.get_dir(folder).into_iter().flat_map(Dir::files).collect();
        files.sort_by_key(|file| file.path());
        Chapter { title, lessons: files.into_iter().map(parse).collect() }
    };
    CHAPTERS.into_iter().map(chapter).collect()
}

pub fn lessons() -> Vec<Lesson> {
    chapters().into_iter().flat_map(|chapter| chapter.lessons).collect()
}

pub fn opening() -> Lesson {
    parse(FILES.get_file(OPENING).expect("the opening lesson is built in"))
}

fn parse(file: &include_dir::File) -> Lesson {
    Lesson::parse(file.contents_utf8().unwrap_or_default()).expect("built-in lessons are valid")
}
