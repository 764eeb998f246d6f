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
const OPENING: &str = "02-array-against-circular.ron";

pub fn program(name: &str) -> Option<&'static str> {
    FILES
        .get_file(format!("programs/{name}.c"))
        .filter(|_| PROGRAMS.contains(&name))?
        .contents_utf8()
}

/// In the order of their file names.
pub fn lessons() -> Vec<Lesson> {
    let mut files: Vec<_> = FILES.files().collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().map(parse).collect()
}

pub fn opening() -> Lesson {
    parse(FILES.get_file(OPENING).expect("the opening lesson is built in"))
}

fn parse(file: &include_dir::File) -> Lesson {
    Lesson::parse(file.contents_utf8().unwrap_or_default()).expect("built-in lessons are valid")
}
