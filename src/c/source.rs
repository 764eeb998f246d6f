//! The files that a program is compiled from, and places in them.

use std::borrow::Cow;
use std::ops::Range;

use super::{CompileError, File};
use crate::text::Message;

/// One of a [`Source`]'s files. The user's come first, in the order in which they were given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

/// A range of bytes in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// In the first file.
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

/// Every file that went into a program.
#[derive(Debug)]
pub struct Source {
    /// The user's, and then our headers, which the user never sees.
    files: Vec<File>,
    line_starts: Vec<Vec<u32>>,
    /// For each of our headers, where it was first included.
    included_at: Vec<Span>,
}

impl Source {
    /// One file, with no name.
    pub fn new(text: &str) -> Self {
        Self::of(&[File::new("", text)])
    }

    pub fn of(files: &[File]) -> Self {
        let (line_starts, included_at) = Default::default();
        let mut source = Self { files: Vec::new(), line_starts, included_at };
        files.iter().for_each(|file| source.add(file));
        source
    }

    /// Adds one of our headers, unless it is there already under any name.
    pub(super) fn include(&mut self, name: &str, text: &str, included_at: Span) -> FileId {
        let mut headers = self.files().len()..self.files.len();
        let index = headers.find(|&at| self.files[at].text == text).unwrap_or_else(|| {
            self.add(&File::new(name, text));
            self.included_at.push(included_at);
            self.files.len() - 1
        });
        FileId(index as u32)
    }

    fn add(&mut self, file: &File) {
        let text = with_line_feeds(&file.text).into_owned();
        let after_breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        self.line_starts.push(std::iter::once(0).chain(after_breaks).collect());
        self.files.push(File { name: file.name.clone(), text, encoding: file.encoding });
    }

    /// The user's files.
    pub fn files(&self) -> &[File] {
        &self.files[..self.files.len() - self.included_at.len()]
    }

    pub fn file(&self, id: FileId) -> &File {
        &self.files[id.0 as usize]
    }

    /// Of the first file.
    pub fn text(&self) -> &str {
        self.text_of(FileId::default())
    }

    pub fn text_of(&self, file: FileId) -> &str {
        &self.file(file).text
    }

    pub fn excerpt(&self, span: Span) -> &str {
        self.text_of(span.file).get(span.range()).unwrap_or_default()
    }

    /// Whether it is one of ours.
    pub fn is_header(&self, file: FileId) -> bool {
        file.0 as usize >= self.files().len()
    }

    /// Where the user sees `span`: for one in a header, at the `#include` that led there.
    pub fn shown(&self, mut span: Span) -> Span {
        while let Some(header) = (span.file.0 as usize).checked_sub(self.files().len()) {
            span = self.included_at[header];
        }
        span
    }

    /// The user's line, counted from 1, on which `span` starts.
    pub fn line_of(&self, span: Span) -> u32 {
        let span = self.shown(span);
        self.line_starts[span.file.0 as usize].partition_point(|&start| start <= span.start) as u32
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
