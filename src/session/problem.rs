//! What can be wrong with a lane.

use super::SourceLine;
use super::diagnosis::diagnose;
use crate::c::{FileId, Program, Span};
use crate::game::Cell;
use crate::machine::{Fault, Machine, PassedOver, ProblemKind};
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

/// Some code on one line, for a message. A cut is marked.
pub fn quote(program: &Program, span: Span) -> String {
    let lines: Vec<&str> =
        program.source.excerpt(span).lines().map(str::trim).take(QUOTED).collect();
    let code = lines.join(" ");
    let mut letters = code.trim_end_matches(';').trim_end().chars();
    let start: String = letters.by_ref().take(QUOTED).collect();
    start + if letters.next().is_some() { "…" } else { "" }
}

impl Problem {
    pub fn of_fault(fault: Fault, machine: &Machine, move_number: usize) -> Self {
        let (program, span) = (machine.program(), machine.span());
        let code = quote(program, span);
        let (kind, general) = fault.explain(&code);
        let message = diagnose(fault, machine, &code).unwrap_or(general);
        let SourceLine { file, number: line } = SourceLine::of(program, span);
        Self { kind, file, line, move_number, message, mismatch: None }
    }

    /// One that a plain program has carried on past.
    pub fn of_passed(passed: &PassedOver, program: &Program) -> Self {
        let (kind, message) = passed.fault.explain(&quote(program, passed.span));
        let (file, line) = (passed.span.file, passed.line);
        Self { kind, file, line, move_number: 0, message, mismatch: None }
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
