//! A lesson and a step of it, in the fragment of an address.
//!
//! | Fragment | Opens |
//! |---|---|
//! | `9` | the built-in lesson 9 |
//! | `9=DATA` | the same, or an edited copy of it, at a step |
//! | `lesson=DATA` | any other lesson, at a step |
//!
//! `DATA` is a text, packed by zlib and spelled in URL-safe Base64. Its first line is a [`Start`],
//! and the rest is a lesson's file, left out for a built-in lesson that is unchanged.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use ron::extensions::Extensions;

use super::course::{self, Number};
use super::file::{self, MAX_LESSON_BYTES};
use super::{Lesson, Refusal, Start};
use crate::platform::FileError;
use crate::text::msg;

/// Every browser takes an address of this length.
const MAX_FRAGMENT_BYTES: usize = 1_000_000;
const MAX_PLACE_BYTES: usize = 1024;
const OWN: &str = "lesson";
const PACKING_LEVEL: u8 = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub lesson: Lesson,
    /// What the lesson is, or was before it was edited.
    pub built_in: Option<Number>,
    /// None for where the lesson opens.
    pub place: Option<Start>,
}

/// The two sides of the fragment's `=`, if `text` is an address with one of our fragments.
fn parts(text: &str) -> Option<(&str, Option<&str>)> {
    let (page, fragment) = text.trim().split_once('#')?;
    let has_scheme = ["http://", "https://"].iter().any(|scheme| page.starts_with(scheme));
    let is_page = page.is_empty() || has_scheme && !page.contains(char::is_whitespace);
    let (name, data) = fragment.split_once('=').map_or((fragment, None), |(a, b)| (a, Some(b)));
    let is_number = !name.is_empty() && name.bytes().all(|it| it.is_ascii_digit());
    (is_page && (is_number || name == OWN)).then_some((name, data))
}

fn damaged() -> Refusal {
    Refusal::of_file(msg!("link-damaged"))
}

fn too_large() -> Refusal {
    file::refusal(FileError::TooLarge)
}

fn unpack(data: &str) -> Result<String, Refusal> {
    if data.len() > MAX_LESSON_BYTES {
        return Err(too_large());
    }
    // Mail breaks long lines, and a sentence may go on after the link.
    let is_digit = |it: &u8| it.is_ascii_alphanumeric() || b"-_".contains(it);
    let digits: Vec<_> =
        data.bytes().filter(|it| !b"\r\n".contains(it)).take_while(is_digit).collect();
    let packed = URL_SAFE_NO_PAD.decode(digits).map_err(|_| damaged())?;
    match decompress_to_vec_zlib_with_limit(&packed, MAX_LESSON_BYTES + MAX_PLACE_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large()),
        Err(_) => Err(damaged()),
    }
}

fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), PACKING_LEVEL))
}

impl Link {
    /// Whether `text` is meant as one, though it may be damaged.
    pub fn is_in(text: &str) -> bool {
        parts(text).is_some()
    }

    /// Reads a whole address, or a fragment with its `#`.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let (name, data) = parts(text).ok_or_else(damaged)?;
        let number = name.parse().ok().map(Number);
        let built_in = number.filter(|number| course::numbers().any(|known| known == *number));
        let of_course = || {
            let unknown = || msg!("link-no-lesson", count = course::numbers().count());
            let refusal = || if name == OWN { damaged() } else { Refusal::of_file(unknown()) };
            built_in.and_then(course::lesson).ok_or_else(refusal)
        };
        let Some(text) = data.map(unpack).transpose()? else {
            return Ok(Self { lesson: of_course()?, built_in, place: None });
        };
        let (place, lesson) = text.split_once('\n').ok_or_else(damaged)?;
        let place = file::parse_ron(place, 0..place.len(), Extensions::empty());
        let lesson = match lesson.len() {
            0 => of_course()?,
            1..=MAX_LESSON_BYTES => Lesson::parse(lesson)?,
            _ => return Err(too_large()),
        };
        Ok(Self { lesson, built_in, place: Some(place.map_err(|_| damaged())?) })
    }

    /// With its `#`.
    pub fn to_fragment(&self) -> Result<String, Refusal> {
        self.lesson.validate()?;
        let place = self.place.as_ref().unwrap_or(&self.lesson.start);
        let mut text = ron::to_string(place).map_err(|_| damaged())? + "\n";
        if self.built_in.and_then(course::lesson).as_ref() != Some(&self.lesson) {
            text += &self.lesson.to_ron()?;
        }
        let name = self.built_in.map_or(OWN.into(), |Number(number)| number.to_string());
        Some(format!("#{name}={}", pack(&text)))
            .filter(|fragment| fragment.len() <= MAX_FRAGMENT_BYTES)
            .ok_or_else(|| Refusal::of_file(msg!("link-too-long")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn own() -> Link {
        let mut lesson = Lesson::of_pasted("int main(void) { return 0; } // 蛇\n");
        lesson.input.text = "3 4\n".into();
        lesson.keys = "250:s 650:Left".parse().unwrap();
        let place = Start { move_number: 1, steps: vec![1 << 40], ..Start::default() };
        Link { lesson, built_in: None, place: Some(place) }
    }

    fn cause(text: &str) -> String {
        Link::parse(text).unwrap_err().headline("link", Language::English)
    }

    #[test]
    fn a_link_opens_as_it_was_made_and_is_short_for_an_unchanged_lesson() {
        let unchanged = |number| Link {
            lesson: course::lesson(number).unwrap(),
            built_in: Some(number),
            ..own()
        };
        let edited = Link { built_in: Some(course::OPENING), ..own() };
        for link in course::numbers().map(unchanged).chain([own(), edited]) {
            let fragment = link.to_fragment().unwrap();
            assert_eq!(fragment.len() < 100, link.lesson != own().lesson, "{fragment}");
            assert_eq!(Link::parse(&format!("https://a.example/b/{fragment}")), Ok(link));
        }
        let ninth = Link { place: None, ..unchanged(Number(9)) };
        assert_eq!(Link::parse("#9"), Ok(ninth));
    }

    #[test]
    fn a_link_outlives_a_mail_s_line_breaks_and_the_end_of_its_sentence() {
        let mut fragment = own().to_fragment().unwrap();
        fragment.insert_str(60, "\r\n");
        assert_eq!(Link::parse(&format!(" {fragment}。看这里\n")), Ok(own()));
    }

    #[test]
    fn code_and_other_addresses_are_no_links() {
        for text in ["#include <stdio.h>", "#", "9", "a.c#9", "https://a.example/#top", "x = 1 #9"]
        {
            assert!(!Link::is_in(text), "{text}");
        }
    }

    #[test]
    fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
        let fragment = own().to_fragment().unwrap();
        for at in "#lesson=".len()..fragment.len() {
            assert!(cause(&fragment[..at]).contains("damaged"), "cut at {at}");
            let other = if fragment[at..].starts_with('A') { "g" } else { "A" };
            let changed = Link::parse(&[&fragment[..at], other, &fragment[at + 1..]].concat());
            assert!(changed.is_err() || changed == Ok(own()), "changed at {at}");
        }
        assert!(cause("#0").contains("numbered 1 to"));
        assert!(cause("#99999999999999999999999").contains("numbered 1 to"));
    }

    #[test]
    fn what_is_unpacked_is_held_to_the_limits_of_a_file() {
        let link = |file: &str| format!("#lesson={}", pack(&format!("()\n{file}")));
        let file = course::opening().to_ron().unwrap();
        let padded = |length: usize| link(&(" ".repeat(length - file.len()) + &file));
        assert!(Link::parse(&padded(MAX_LESSON_BYTES)).is_ok());
        for length in [MAX_LESSON_BYTES + 1, 2 * MAX_LESSON_BYTES] {
            assert!(cause(&padded(length)).contains("limited to 4 MB"));
        }
        let huge = Lesson::blank().with_game(|game| game.board.rows = 1000).to_ron().unwrap();
        assert!(cause(&link(&huge)).contains("board.rows"));
    }
}
