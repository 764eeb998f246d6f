//! The files that a program is compiled from, and places in them.

use std::borrow::Cow;
use std::ops::Range;

use super::CompileError;
use crate::text::Message;

/// One of a [`Source`]'s files. The default is the file that was given to the compiler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FileId(u32);

/// A range of bytes in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// In the file that was given to the compiler.
    pub fn new(range: Range<usize>) -> Self {
        Self { file: FileId::default(), start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The least span that covers both. None covers two files, so then it is this one.
    pub fn to(self, other: Self) -> Self {
        if self.file != other.file {
            return self;
        }
        Self { start: self.start.min(other.start), end: self.end.max(other.end), ..self }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.file == other.file && self.start < other.end && other.start < self.end
    }

    pub fn error(self, message: Message) -> CompileError {
        CompileError { span: self, message }
    }
}

#[derive(Debug)]
struct File {
    text: String,
    line_starts: Vec<u32>,
    origin: Origin,
}

#[derive(Debug)]
enum Origin {
    User,
    /// One of ours, which the user never sees.
    Header {
        name: String,
        included_at: Span,
    },
}

/// Every file that went into a program.
#[derive(Debug)]
pub struct Source {
    files: Vec<File>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let mut source = Self { files: Vec::new() };
        source.add(text, Origin::User);
        source
    }

    /// Adds one of our headers, unless it is there already.
    pub(super) fn include(&mut self, name: &str, text: &str, included_at: Span) -> Option<FileId> {
        let is_it = |file: &File| matches!(&file.origin, Origin::Header { name: known, .. } if known == name);
        let is_new = !self.files.iter().any(is_it);
        is_new.then(|| self.add(text, Origin::Header { name: name.into(), included_at }))
    }

    fn add(&mut self, text: &str, origin: Origin) -> FileId {
        let text = with_line_feeds(text).into_owned();
        let after_breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
        self.files.push(File { text, line_starts, origin });
        FileId(self.files.len() as u32 - 1)
    }

    fn file(&self, id: FileId) -> &File {
        &self.files[id.0 as usize]
    }

    /// Of the file that was given to the compiler.
    pub fn text(&self) -> &str {
        self.text_of(FileId::default())
    }

    pub fn text_of(&self, file: FileId) -> &str {
        &self.file(file).text
    }

    pub fn excerpt(&self, span: Span) -> &str {
        self.text_of(span.file).get(span.range()).unwrap_or_default()
    }

    pub(super) fn is_header(&self, file: FileId) -> bool {
        matches!(self.file(file).origin, Origin::Header { .. })
    }

    /// Where the user sees `span`: for one in a header, at the `#include` that led there.
    pub fn shown(&self, mut span: Span) -> Span {
        while let Origin::Header { included_at, .. } = self.file(span.file).origin {
            span = included_at;
        }
        span
    }

    /// The user's line, counted from 1, on which `span` starts.
    pub fn line_of(&self, span: Span) -> u32 {
        let span = self.shown(span);
        self.file(span.file).line_starts.partition_point(|&start| start <= span.start) as u32
    }

    /// The same error, in a place that the user can see.
    pub(super) fn blame(&self, error: CompileError) -> CompileError {
        CompileError { span: self.shown(error.span), ..error }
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
