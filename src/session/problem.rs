//! What can be wrong with a lane.

use super::SourceLine;
use crate::c::{FileId, Program, Span};
use crate::game::Cell;
use crate::machine::{Fault, Machine, ProblemKind};
use crate::text::{Message, msg};

/// The most of an expression that a message quotes, in characters.
const QUOTED: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub file: FileId,
    pub line: u32,
    /// 0 is the set-up, and all of a plain program.
    pub move_number: usize,
    pub message: Message,
    pub mismatch: Option<Mismatch>,
}

/// How a lane's snake differs from the true one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Painting(Cell),
    /// Both head first. What is not set is held as none.
    Structure {
        wanted: Vec<Cell>,
        held: Vec<Option<Cell>>,
    },
}

/// The start of some code, for a message.
pub fn quote(program: &Program, span: Span) -> String {
    let line = program.source.excerpt(span).lines().next().unwrap_or_default();
    line.trim_end_matches(';').chars().take(QUOTED).collect()
}

impl Problem {
    pub fn of_fault(fault: Fault, machine: &Machine, move_number: usize) -> Self {
        let (program, span) = (machine.program(), machine.span());
        let (kind, message) = fault.explain(&quote(program, span));
        let SourceLine { file, number: line } = SourceLine::of(program, span);
        Self { kind, file, line, move_number, message, mismatch: None }
    }

    pub fn source_line(&self) -> SourceLine {
        SourceLine { file: self.file, number: self.line }
    }

    /// With its place in `program`.
    pub fn sentence(&self, program: &Program) -> Message {
        let (line, cause) = (self.line, self.message.clone());
        match self.source_line().file_name(program) {
            Some(file) => msg!("sources-problem", file = file, line = line, cause = cause),
            None => msg!("say-problem", line = line, cause = cause),
        }
    }
}
