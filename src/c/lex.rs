//! Text to tokens.

use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use super::{FileId, Result, Span, with_line_feeds};
use crate::text::msg;

/// What a stretch of source is. The code pane colours by these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Space,
    Newline,
    Comment,
    Keyword,
    Name,
    Number,
    Character,
    String,
    Punctuation,
    /// No part of C. It is an error only if the preprocessor keeps it.
    Stray,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub piece: Piece,
    pub text: Arc<str>,
    /// For a token from a macro, the place where that was used.
    pub span: Span,
    pub starts_line: bool,
    pub follows_space: bool,
    /// A macro's name met inside its own expansion, which never expands again.
    pub spent: bool,
    /// That of the file which spells it.
    pub encoding: &'static Encoding,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        &*self.text == text
    }

    pub fn is_word(&self) -> bool {
        matches!(self.piece, Piece::Name | Piece::Keyword)
    }

    /// Whether it is like `L"text"` or `L'c'`.
    pub fn is_wide(&self) -> bool {
        matches!(self.piece, Piece::String | Piece::Character) && self.text.starts_with('L')
    }

    /// Another token in this one's place.
    pub fn replaced(&self, piece: Piece, text: &str) -> Self {
        Self { piece, text: text.into(), ..self.clone() }
    }
}

const KEYWORDS: &str = "auto break case char const continue default do double else enum extern \
    float for goto if inline int long register restrict return short signed sizeof static struct \
    switch typedef union unsigned void volatile while _Bool";
/// What may stand between a backslash and the line break that it hides.
const BLANKS: [char; 3] = [' ', '\t', '\r'];
/// Longest first.
const LONG_PUNCTUATION: [&str; 24] = [
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##", "::",
];

/// Cuts any text into pieces that cover it.
pub fn pieces(text: &str) -> impl Iterator<Item = (Piece, Span)> {
    let text = with_line_feeds(text);
    let (mut at, misdecoded) = (0, text.contains(char::REPLACEMENT_CHARACTER));
    std::iter::from_fn(move || {
        let (piece, length) = first_piece(&text[at..], misdecoded)?;
        at += length;
        Some((piece, Span::new(at - length..at)))
    })
}

pub fn tokens(text: &str, file: FileId) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    let (mut starts_line, mut follows_space) = (true, false);
    for (piece, span) in pieces(text) {
        let (text, span) = (&text[span.range()], Span { file, ..span });
        if piece == Piece::Stray && text.starts_with("/*") {
            let opening = Span { end: span.start + 2, ..span };
            return Err(opening.error(msg!("c-open-comment")));
        }
        if matches!(piece, Piece::Space | Piece::Comment | Piece::Newline) {
            starts_line |= piece == Piece::Newline;
            follows_space = true;
            continue;
        }
        tokens.push(Token {
            piece,
            text: text.into(),
            span,
            starts_line: std::mem::take(&mut starts_line),
            follows_space: std::mem::take(&mut follows_space),
            spent: false,
            encoding: UTF_8,
        });
    }
    Ok(tokens)
}

fn first_piece(text: &str, misdecoded: bool) -> Option<(Piece, usize)> {
    let first = text.chars().next()?;
    let run = |belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
    Some(match first {
        '\n' => (Piece::Newline, 1),
        ' ' | '\t' | '\r' | '\x0b' | '\x0c' | '\u{feff}' => (Piece::Space, first.len_utf8()),
        '\\' if splice(text) > 0 => (Piece::Space, splice(text)),
        '/' if text.starts_with("//") => (Piece::Comment, line_length(text, misdecoded)),
        '/' if text.starts_with("/*") => match text[2..].find("*/") {
            Some(length) => (Piece::Comment, length + 4),
            None => (Piece::Stray, text.len()),
        },
        '"' => quoted(text, b'"', Piece::String),
        '\'' => quoted(text, b'\'', Piece::Character),
        'L' if text[1..].starts_with(['"', '\'']) => match first_piece(&text[1..], misdecoded)? {
            (Piece::Stray, _) => (Piece::Name, 1),
            (piece, length) => (piece, length + 1),
        },
        _ if text.strip_prefix('.').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit()) => {
            (Piece::Number, number_length(text))
        }
        _ if first.is_alphabetic() || first == '_' => {
            let length = run(|c| c.is_alphanumeric() || c == '_');
            let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == &text[..length]);
            (if is_keyword { Piece::Keyword } else { Piece::Name }, length)
        }
        _ if "+-*/%&|^~!<>=?:;,.()[]{}#".contains(first) => {
            let long = LONG_PUNCTUATION.iter().find(|long| text.starts_with(**long));
            (Piece::Punctuation, long.map_or(1, |long| long.len()))
        }
        _ => (Piece::Stray, first.len_utf8()),
    })
}

fn number_length(text: &str) -> usize {
    let goes_on = |pair: &[u8]| {
        matches!(pair, [b'e' | b'E' | b'p' | b'P', b'+' | b'-'] | [_, b'.' | b'_'])
            || pair[1].is_ascii_alphanumeric()
    };
    1 + text.as_bytes().windows(2).take_while(|pair| goes_on(pair)).count()
}

/// The length of a backslash and line break at the start of `text`, or 0.
fn splice(text: &str) -> usize {
    let after = text.strip_prefix('\\').map(|rest| rest.trim_start_matches(BLANKS));
    after.and_then(|rest| rest.strip_prefix('\n')).map_or(0, |rest| text.len() - rest.len())
}

/// A backslash continues the line, unless it is the second byte of a GBK character.
fn line_length(text: &str, misdecoded: bool) -> usize {
    let continues = |line: &str| {
        let before = line.trim_end_matches(BLANKS).strip_suffix('\\');
        before.is_some_and(|before| !misdecoded || before.ends_with(|c: char| c.is_ascii()))
    };
    let mut breaks = text.match_indices('\n').map(|(at, _)| at);
    breaks.find(|&at| !continues(&text[..at])).unwrap_or(text.len())
}

fn quoted(text: &str, quote: u8, piece: Piece) -> (Piece, usize) {
    let mut at = 1;
    while let Some(&byte) = text.as_bytes().get(at) {
        at += match byte {
            b'\n' => break,
            b'\\' => splice(&text[at..]).max(2),
            _ if byte == quote => return (piece, at + 1),
            _ => 1,
        };
    }
    (Piece::Stray, at.min(text.len()))
}
