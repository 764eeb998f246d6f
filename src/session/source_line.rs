//! A line of one of a program's files.

use crate::c::{FileId, Program, Span};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub file: FileId,
    /// From 1.
    pub number: u32,
}

impl SourceLine {
    /// Where the user sees `span` start.
    pub fn of(program: &Program, span: Span) -> Self {
        Self { file: program.source.shown(span).file, number: program.source.line_of(span) }
    }

    /// None where there is only one.
    pub fn file_name(self, program: &Program) -> Option<&str> {
        (program.source.files().len() > 1).then(|| &*program.source.file(self.file).name)
    }

    /// "line 12", or "line 12 of list.c".
    pub fn spell(self, program: &Program) -> Message {
        match self.file_name(program) {
            Some(file) => msg!("sources-line-of", line = self.number, file = file),
            None => msg!("sources-line", line = self.number),
        }
    }
}
