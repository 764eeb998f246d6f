//! What a terminal would show: a program's output, with each line of input where it was read.

use std::ops::Range;

use crate::machine::Machine;

/// Of more than this, only the end is kept.
const MOST_BYTES: usize = 16_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    pub text: String,
    /// The parts of `text` that were typed.
    pub typed: Vec<Range<usize>>,
    /// How many bytes before it are left out.
    pub cut: usize,
}

impl Transcript {
    pub fn of(machine: &Machine) -> Self {
        let (output, mut pieces, mut from) = (machine.output(), Vec::new(), 0);
        // Of a game's output only the end is kept, and the places of its input are lost with the rest.
        let is_whole = machine.console().output().dropped() == 0;
        for echo in machine.console().echoes().filter(|_| is_whole) {
            pieces.extend([(&output[from..echo.at], false), (echo.line, true)]);
            from = echo.at;
        }
        pieces.push((&output[from..], false));
        let length: usize = pieces.iter().map(|(bytes, _)| bytes.len()).sum();
        let (mut transcript, excess) = (Self::default(), length.saturating_sub(MOST_BYTES));
        for (bytes, is_typed) in pieces {
            let start = start_near(bytes, excess.saturating_sub(transcript.cut));
            let (text, _) = machine.program().encoding.decode_without_bom_handling(&bytes[start..]);
            let before = transcript.text.len();
            transcript
                .text
                .extend(text.chars().filter(|it| !it.is_control() || "\n\t".contains(*it)));
            transcript.typed.extend(is_typed.then_some(before..transcript.text.len()));
            transcript.cut += start;
        }
        transcript.typed.retain(|typed| !typed.is_empty());
        transcript
    }
}

/// The start of a line at or after `at`, or failing that of a letter, if one can be told.
fn start_near(bytes: &[u8], at: usize) -> usize {
    let Some(rest) = at.checked_sub(1).and_then(|before| bytes.get(before..)) else {
        return at.min(bytes.len());
    };
    let after = |is_it: fn(&u8) -> bool| rest.iter().take(MOST_BYTES / 2).position(is_it);
    // No byte of a longer letter is as low as these, in any encoding that a source may have.
    let skipped = after(|&byte| byte == b'\n').or(after(|&byte| byte < b'0')).unwrap_or(at % 2);
    (at + skipped).min(bytes.len())
}
