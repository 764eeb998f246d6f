//! Lessons and programs, to and from files.

use std::ops::Range;
use std::path::Path;

use ron::error::{Error as RonError, Position, SpannedError};
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Lesson, Refusal, sources, validate};
use crate::c::MAX_SOURCE_BYTES;
use crate::platform::{FileError, files};
use crate::text::{Message, msg};

pub const MAX_LESSON_BYTES: usize = 4 << 20;

/// Whether it names a C or C++ source or header.
pub fn is_c(path: &Path) -> bool {
    sources::is_code(&path.to_string_lossy())
}

/// The name of the program in a C file.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn read_lesson_text(path: &Path) -> Result<String, Refusal> {
    if is_c(path) {
        return Err(Refusal::of_file(msg!("file-is-c")));
    }
    let bytes = read(path, MAX_LESSON_BYTES, too_large())?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        Some(at) => Err(Refusal::in_text(&text, at..at + 1, msg!("file-encoding"))),
        None => Ok(text.into_owned()),
    }
}

/// The text of one file, with none that it includes.
pub fn read_source(path: &Path) -> Result<String, Refusal> {
    let bytes = read(path, MAX_SOURCE_BYTES, msg!("c-too-long", limit = MAX_SOURCE_BYTES / 1024))?;
    Ok(sources::decode("", &bytes).text)
}

fn read(path: &Path, limit: usize, too_large: Message) -> Result<Vec<u8>, Refusal> {
    files::read(path, limit).map_err(|error| match error {
        FileError::TooLarge => Refusal::of_file(too_large),
        error => refusal(error),
    })
}

/// Replaces the file whole, or not at all.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), Refusal> {
    files::write(path, contents).map_err(refusal)
}

/// Whether [`write`] would refuse, for asking before long work. It changes nothing.
pub fn check_writable(path: &Path) -> Result<(), Refusal> {
    files::check_writable(path).map_err(refusal)
}

pub fn refusal(error: FileError) -> Refusal {
    Refusal::of_file(match error {
        FileError::NotFound => msg!("file-not-found"),
        FileError::NotAFile => msg!("file-not-a-file"),
        FileError::Denied => msg!("file-denied"),
        FileError::TooLarge => too_large(),
        FileError::NotReplaced(detail) => msg!("file-not-replaced", detail = detail),
        FileError::Other(detail) => msg!("file-error", detail = detail),
    })
}

fn too_large() -> Message {
    msg!("file-too-large", limit = MAX_LESSON_BYTES >> 20)
}

fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Parses the RON in the bytes `part` of `text`.
pub fn parse_ron<T: DeserializeOwned>(
    text: &str,
    part: Range<usize>,
    extensions: Extensions,
) -> Result<T, Refusal> {
    let ron = &text[part.clone()];
    ron_options().with_default_extension(extensions).from_str(ron).map_err(
        |SpannedError { code, span }| {
            let (start, end) =
                (part.start + offset(ron, span.start), part.start + offset(ron, span.end));
            // ron's span can start in the gap before the culprit.
            let start = end - text[start.min(end)..end].trim_start().len();
            Refusal::in_text(text, start..end, explain(code))
        },
    )
}

fn offset(text: &str, position: Position) -> usize {
    let line_start =
        text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    let column = text[line_start..].char_indices().nth(position.col.saturating_sub(1));
    column.map_or(text.len(), |(within, _)| line_start + within)
}

fn explain(error: RonError) -> Message {
    match error {
        RonError::NoSuchStructField { expected, found, .. } => {
            msg!("ron-unknown-field", name = found, known = expected.join(", "))
        }
        RonError::NoSuchEnumVariant { expected, found, .. } => {
            msg!("ron-unknown-choice", name = found, known = expected.join(", "))
        }
        RonError::MissingStructField { field, .. } => msg!("ron-missing-field", name = field),
        RonError::DuplicateStructField { field, .. } => msg!("ron-repeated-field", name = field),
        RonError::ExpectedComma => msg!("c-missing", token = ","),
        RonError::ExpectedMapColon => msg!("c-missing", token = ":"),
        RonError::ExpectedStructLikeEnd => msg!("c-missing", token = ")"),
        RonError::ExpectedArrayEnd => msg!("c-missing", token = "]"),
        RonError::ExpectedStringEnd => msg!("c-missing", token = "\""),
        RonError::ExpectedInteger | RonError::IntegerOutOfBounds => msg!("ron-number"),
        RonError::Eof => msg!("c-ends-early"),
        RonError::Message(text) => msg!("ron-bad-value", text = text),
        other => msg!("ron-syntax", detail = other.to_string()),
    }
}

/// Parses a whole file, whose struct is called `name`.
pub(super) fn parse_versioned<T: DeserializeOwned>(text: &str, name: &str) -> Result<T, Refusal> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    parse_ron(text, 0..text.len(), Extensions::empty()).map_err(|refusal| {
        // What is unknown here may just be from a newer version.
        let versioned = ron_options().from_str::<Versioned>(&text.replace(name, "Versioned")).ok();
        versioned.and_then(|found| validate::version(found.version).err()).unwrap_or(refusal)
    })
}

/// The text of a file, with a line for each field down to `depth`, if the limit leaves room.
pub(super) fn to_ron(value: &impl Serialize, name: &str, depth: usize) -> Result<String, Refusal> {
    let style = PrettyConfig::new().new_line("\n").escape_strings(false).depth_limit(depth);
    let written =
        |text: ron::Result<String>| text.map_err(|error| Refusal::of_file(explain(error)));
    let tidy = written(ron_options().to_string_pretty(value, style.compact_arrays(true)))?;
    let mut text = format!("{name}{tidy}\n");
    if text.len() > MAX_LESSON_BYTES {
        text = format!("{name}{}", written(ron_options().to_string(value))?);
    }
    if text.len() > MAX_LESSON_BYTES { Err(Refusal::of_file(too_large())) } else { Ok(text) }
}

impl Lesson {
    pub fn load(path: &Path) -> Result<Self, Refusal> {
        Self::parse(&read_lesson_text(path)?)
    }

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let lesson: Self = parse_versioned(text, "Lesson")?;
        lesson.validate().map(|()| lesson)
    }

    /// The text of a file that opens as this lesson.
    pub fn to_ron(&self) -> Result<String, Refusal> {
        to_ron(self, "Lesson", 2)
    }
}
