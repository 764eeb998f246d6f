//! Holding what a plain program printed against what a case expects.

use crate::lesson::Matching;
use crate::text::{Message, msg};

/// How many characters are quoted on each side of a difference.
const QUOTED: usize = 30;

#[derive(Debug)]
pub struct Difference {
    /// The first wrong byte of what was printed, or its length if it ends too soon.
    pub offset: usize,
    pub message: Message,
}

fn parts(text: &str, matching: Matching) -> Vec<&str> {
    match matching {
        Matching::Lines => {
            let lines = text.trim_end().lines().map(str::trim_end);
            lines.skip_while(|line| line.is_empty()).collect()
        }
        Matching::Words | Matching::Ending => text.split_whitespace().collect(),
    }
}

pub fn difference(printed: &str, expected: &str, matching: Matching) -> Option<Difference> {
    let (mut found, wanted) = (parts(printed, matching), parts(expected, matching));
    if matching == Matching::Ending {
        found.drain(..found.len().saturating_sub(wanted.len()));
        if let (Some(first), Some(wanted)) = (found.first_mut(), wanted.first()) {
            *first = without_prompt(first, wanted);
        }
    }
    let nth = (0..found.len().max(wanted.len())).find(|&nth| found.get(nth) != wanted.get(nth))?;
    let Some(&found) = found.get(nth) else {
        let message = msg!("grade-output-short", wanted = quote(wanted[nth], 0));
        return Some(Difference { offset: printed.len(), message });
    };
    let start = found.as_ptr().addr() - printed.as_ptr().addr();
    let line = printed[..start].matches('\n').count() + 1;
    let Some(wanted) = wanted.get(nth) else {
        let message = msg!("grade-output-long", line = line, found = quote(found, 0));
        return Some(Difference { offset: start, message });
    };
    let same = found.chars().zip(wanted.chars()).take_while(|(one, other)| one == other);
    let (count, bytes) =
        same.fold((0, 0), |(count, bytes), (it, _)| (count + 1, bytes + it.len_utf8()));
    let (found, wanted) = (quote(found, count), quote(wanted, count));
    let message = msg!("grade-output-differs", line = line, found = found, wanted = wanted);
    Some(Difference { offset: start + bytes, message })
}

/// A prompt need not end in a space. But 5 is not the end of 15 or -5, nor 是 of 不是.
fn without_prompt<'a>(word: &'a str, wanted: &str) -> &'a str {
    let is_ascii = wanted.starts_with(|first: char| first.is_ascii());
    let joins = |it: char| it.is_alphanumeric() && it.is_ascii() == is_ascii || "-.".contains(it);
    match word.strip_suffix(wanted) {
        Some(prompt) if !prompt.ends_with(joins) => &word[prompt.len()..],
        _ => word
            .rsplit(|it| !joins(it) && !wanted.contains(it))
            .next()
            .filter(|it| !it.is_empty())
            .unwrap_or(word),
    }
}

/// The part of `text` around its character number `at`.
fn quote(text: &str, at: usize) -> Message {
    let skipped = at.saturating_sub(QUOTED);
    let mut rest = text.chars().skip(skipped).map(|it| if it.is_control() { ' ' } else { it });
    let part: String = rest.by_ref().take(2 * QUOTED).collect();
    let [lead, trail] =
        [skipped > 0, rest.next().is_some()].map(|is_cut| if is_cut { "…" } else { "" });
    match text {
        "" => msg!("grade-output-blank"),
        _ => msg!("grade-output-quoted", text = format!("{lead}{part}{trail}")),
    }
}
