//! A program for Windows, in the terms of gcc on Linux. There, a `long` has 4 bytes.

use super::lex::{Piece, Token};

/// The headers that only Windows has.
const HEADERS: [&str; 6] = ["windows.h", "conio.h", "graphics.h", "easyx.h", "ege.h", "winbgim.h"];
const TYPE_WORDS: [&str; 7] = ["long", "int", "signed", "unsigned", "double", "const", "volatile"];

pub(super) fn is_header(name: &str) -> bool {
    HEADERS.iter().any(|header| header.eq_ignore_ascii_case(name))
}

/// The user's tokens, with an `int` for each `long`, and a constant's single `L` dropped.
pub(super) fn narrowed(tokens: Vec<Token>) -> Vec<Token> {
    let is_type = |token: &Token| token.is_word() && TYPE_WORDS.contains(&&*token.text);
    let mut narrowed = Vec::with_capacity(tokens.len());
    for run in tokens.chunk_by(|one, next| is_type(one) && is_type(next)) {
        let count = |word| run.iter().filter(|token| token.is(word)).count();
        let is_long = count("long") == 1 && count("double") == 0;
        narrowed.extend(run.iter().filter_map(|token| match &*token.text {
            "long" if is_long => Some(token.replaced(token.piece, "int")),
            "int" if is_long => None,
            text if token.piece == Piece::Number && is_long_constant(text) => {
                Some(token.replaced(Piece::Number, &text.replace(['l', 'L'], "")))
            }
            _ => Some(token.clone()),
        }));
    }
    narrowed
}

fn is_long_constant(text: &str) -> bool {
    text.matches(['l', 'L']).count() == 1 && !text.contains('.')
}

/// A format of `printf` or `scanf`, with `%d` for `%ld`, and `%lld` for `%I64d`.
pub fn format(bytes: Vec<u8>) -> Vec<u8> {
    let (mut rest, mut format) = (&bytes[..], Vec::with_capacity(bytes.len()));
    while let Some(&byte) = rest.split_off_first() {
        format.push(byte);
        if byte != b'%' {
            continue;
        }
        let flags = rest.iter().take_while(|byte| b"-+ #*.0123456789".contains(byte)).count();
        format.extend(rest.split_off(..flags).unwrap_or_default());
        match rest {
            [b'l', letter, ..] if b"diuoxXn".contains(letter) => rest = &rest[1..],
            [b'I', b'6', b'4', after @ ..] => {
                format.extend(b"ll");
                rest = after;
            }
            _ => format.extend(rest.split_off_first()),
        }
    }
    format
}
