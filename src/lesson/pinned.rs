//! What a lesson pins to its run: notes, questions and breakpoints.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::text::Text;

/// A place in a run that survives edits to the board and the code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Anchor {
    #[serde(rename = "move")]
    pub move_number: usize,
    /// A line's label, or its code. With none, the move's first step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<String>,
    /// Which time that the line runs in the move, from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nth: Option<u32>,
}

/// Shown from its place on, until it ends or a later note takes over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    #[serde(default, rename = "move")]
    pub move_number: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub nth: Option<u32>,
    /// The first step at which it is no longer shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub until: Option<Anchor>,
    /// Whether each line is a point, up to its end or else to that of its move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_line: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub about: Option<About>,
    /// What a search's cells show while it does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cells: Option<Marking>,
    /// Whether it shows all of a game's memory, in place of the snake that was found there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub memory: bool,
    /// The program that it speaks of, where its place does not tell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lane: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: Option<Text>,
    pub text: Text,
}

/// What a note speaks of, which gets the room on a projector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum About {
    Board,
    /// The pictures of the lanes' memory.
    Data,
    Code,
    Chart,
}

/// What is written in the cells that a search has marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Marking {
    /// The grid's own code, with its arrow.
    Code,
    /// How many arrows lead back to the head.
    Steps,
    /// When it was taken from the frontier.
    Order,
    /// The number that the next cell is chosen by.
    Key,
}

/// Asked just before the step at its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    #[serde(rename = "move")]
    pub move_number: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub nth: Option<u32>,
    pub ask: Text,
    pub answer: Answer,
    #[serde(default, skip_serializing_if = "is_default")]
    pub why: Option<Text>,
}

/// How to find a question's answer. C expressions are evaluated after its step.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Answer {
    /// The segment that a pointer leads to, or that a slot holds.
    Node(String),
    Cell(String),
    Number(String),
    /// How often a line runs, from the question to the end of the move.
    Count(String),
    /// Any way to the search's goal that is as short as the one it finds.
    Path,
    Choice(Vec<Choice>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: Text,
    /// The C condition under which it is right. With none, it never is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breakpoint {
    pub program: String,
    /// With none, the program's first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub file: Option<String>,
    pub line: u32,
    /// A C condition.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Option<String>,
}

/// A line on which a plain program carries on past an unset number or an overflow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CarryOn {
    /// With none, the program's first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub file: Option<String>,
    pub line: u32,
}

impl Note {
    pub fn anchor(&self) -> Anchor {
        Anchor { move_number: self.move_number, at: self.at.clone(), nth: self.nth }
    }

    pub fn pin(&mut self, anchor: Anchor) {
        Anchor { move_number: self.move_number, at: self.at, nth: self.nth } = anchor;
    }
}

impl Question {
    pub fn anchor(&self) -> Anchor {
        Anchor { move_number: self.move_number, at: self.at.clone(), nth: self.nth }
    }

    pub fn pin(&mut self, anchor: Anchor) {
        Anchor { move_number: self.move_number, at: self.at, nth: self.nth } = anchor;
    }
}

impl Breakpoint {
    /// On a line of the program's first file.
    pub fn at(program: &str, line: u32) -> Self {
        Self { program: program.into(), file: None, line, when: None }
    }

    /// Whether it is on the same line, whatever its condition.
    pub fn is_at(&self, other: &Self) -> bool {
        (&self.program, &self.file, self.line) == (&other.program, &other.file, other.line)
    }
}
