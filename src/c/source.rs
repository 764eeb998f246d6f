//! Source text and places in it.

use std::borrow::Cow;
use std::ops::Range;

use super::CompileError;
use crate::text::Message;

/// A range of bytes in a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The least span that covers both.
    pub fn to(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    pub fn error(self, message: Message) -> CompileError {
        CompileError { span: self, message }
    }
}

#[derive(Debug)]
pub struct Source {
    text: String,
    line_starts: Vec<u32>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let text = with_line_feeds(text);
        let after_breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
        Self { text: text.into(), line_starts }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn excerpt(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or_default()
    }

    /// The line, counted from 1, on which `span` starts.
    pub fn line_of(&self, span: Span) -> u32 {
        self.line_starts.partition_point(|&start| start <= span.start) as u32
    }
}

/// `text` with a line feed for each lone CR, which to gcc ends a line too. No byte moves, so a span
/// holds in both.
pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text.into();
    }
    let lines: Vec<String> = text.split("\r\n").map(|line| line.replace('\r', "\n")).collect();
    lines.join("\r\n").into()
}
