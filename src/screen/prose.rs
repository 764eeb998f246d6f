//! Breaking text into lines, by one rule for the window and for exports.
//!
//! The rule is Unicode's, which keeps an opening quote or bracket off a line's end and closing
//! punctuation off its start. Besides, a pair such as (0, −1) and a word of C stay whole.

use super::input::Measure;
use super::tokens::LEAST_PROJECTED;
use super::tokens::prose::{BLANK_LINE_HEIGHT, CODE_IS_SMALLER_BY, LINE_HEIGHT};
use crate::diagram::Face;

/// Nothing has room for more bytes than this in one place.
const LONGEST: usize = 6000;
/// The most characters in brackets that are kept together.
const LONGEST_PAIR: usize = 12;

type Letter = (Face, char);

/// Text that has been broken into lines.
pub struct Paragraph {
    lines: Vec<Vec<Letter>>,
    size: f32,
}

/// A part of a line that is all in one face.
pub struct Run {
    pub text: String,
    pub face: Face,
    pub size: f32,
}

impl Paragraph {
    /// What stands between backticks is code.
    pub fn wrap(measure: &dyn Measure, text: &str, face: Face, size: f32, width: f32) -> Self {
        let width_of = |letters: &[Letter]| -> f32 {
            runs(letters, size).map(|run| measure.width(&run.text, run.face, run.size)).sum()
        };
        let mut lines = Vec::new();
        for given in text[..text.floor_char_boundary(LONGEST)].lines() {
            let (letters, mut line, mut used) = (letters(given, face), Vec::new(), 0.0);
            for word in words(&letters) {
                // A word that is longer than the line is broken anywhere.
                let length = if width_of(trimmed(word)) > width { 1 } else { word.len() };
                for piece in word.chunks(length) {
                    let inked = width_of(trimmed(piece));
                    if !line.is_empty() && inked > 0.0 && used + inked > width {
                        lines.push(trimmed(&std::mem::take(&mut line)).to_vec());
                        used = 0.0;
                    }
                    line.extend(piece);
                    used += width_of(piece);
                }
            }
            lines.push(trimmed(&line).to_vec());
        }
        Self { lines, size }
    }

    /// At the first of `sizes` at which it is no higher than `room`, or else at the last.
    pub fn fit(measure: &dyn Measure, text: &str, sizes: &[f32], room: emath::Vec2) -> Self {
        let mut fitted = Self { lines: Vec::new(), size: 0.0 };
        for &size in sizes {
            fitted = Self::wrap(measure, text, Face::Sans, size, room.x);
            if fitted.height() <= room.y + 0.01 {
                break;
            }
        }
        fitted
    }

    /// Each with its height.
    pub fn lines(&self) -> impl Iterator<Item = (f32, impl Iterator<Item = Run>)> {
        self.lines.iter().map(|line| {
            let height = if line.is_empty() { BLANK_LINE_HEIGHT } else { LINE_HEIGHT };
            (height * self.size, runs(line, self.size))
        })
    }

    pub fn height(&self) -> f32 {
        self.lines().map(|(height, _)| height).sum()
    }

    /// Ends it with an ellipsis if it is higher than `height`.
    pub fn shorten(&mut self, height: f32) {
        while self.height() > height + 0.01 && self.lines.len() > 1 {
            self.lines.pop();
            if let Some((_, last)) = self.lines.last_mut().and_then(|line| line.last_mut()) {
                *last = '…';
            }
        }
    }
}

fn runs(letters: &[Letter], size: f32) -> impl Iterator<Item = Run> {
    let least = if size >= LEAST_PROJECTED { LEAST_PROJECTED } else { 0.0 };
    letters.chunk_by(|(one, _), (next, _)| one == next).map(move |run| Run {
        text: run.iter().map(|(_, letter)| letter).collect(),
        face: run[0].0,
        size: if run[0].0 == Face::Mono { (size - CODE_IS_SMALLER_BY).max(least) } else { size },
    })
}

fn letters(line: &str, face: Face) -> Vec<Letter> {
    let is_paired = line.matches('`').count().is_multiple_of(2);
    let printable =
        |it: char| if it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}') { ' ' } else { it };
    line.split(|letter| letter == '`' && is_paired)
        .zip([face, Face::Mono].into_iter().cycle())
        .flat_map(|(part, face)| part.chars().map(move |letter| (face, printable(letter))))
        .collect()
}

fn trimmed(letters: &[Letter]) -> &[Letter] {
    &letters[..letters.iter().rposition(|(_, it)| *it != ' ').map_or(0, |last| last + 1)]
}

/// What lies between the places at which a line may end.
fn words(letters: &[Letter]) -> Vec<&[Letter]> {
    let bare: String = letters.iter().map(|(_, letter)| letter).collect();
    let mut breaks = unicode_linebreak::linebreaks(&bare).map(|(at, _)| at).peekable();
    let (mut words, mut start) = (Vec::new(), 0);
    for (nth, (at, _)) in bare.char_indices().enumerate() {
        if breaks.next_if_eq(&at).is_some() && nth > 0 && !is_joined(letters.split_at(nth)) {
            words.push(&letters[std::mem::replace(&mut start, nth)..nth]);
        }
    }
    words.extend(Some(&letters[start..]).filter(|rest| !rest.is_empty()));
    words
}

/// Whether two neighbours stay together, although Unicode would part them.
fn is_joined((before, after): (&[Letter], &[Letter])) -> bool {
    let is_of_pair = |it: &char| it.is_ascii_alphanumeric() || " ,，+-−".contains(*it);
    let back = before.iter().rev().take(LONGEST_PAIR).map(|it| it.1).find(|it| !is_of_pair(it));
    let on = after.iter().take(LONGEST_PAIR).map(|it| it.1).find(|it| !is_of_pair(it));
    let (last, next) = (before[before.len() - 1].1, after[0].1);
    let is_in_pair = matches!((back, on), (Some('(' | '（'), Some(')' | '）')));
    let is_in_code = last.is_ascii_graphic()
        && next.is_ascii_graphic()
        && (last != '-' || !next.is_ascii_alphabetic());
    is_in_pair || is_in_code
}
