//! What a lesson asks of a class's programs, and what that is worth.

use serde::{Deserialize, Serialize};

use super::validate::require;
use super::{Lesson, MAX_PINNED, MAX_TYPED_BYTES, Refusal, is_default};
use crate::text::msg;

const MAX_MARK: f64 = 1000.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Grading {
    /// A program without it fails.
    #[serde(skip_serializing_if = "is_default")]
    pub requires: Option<Shape>,
    #[serde(skip_serializing_if = "is_default")]
    pub marks: Option<Marks>,
    /// The steps that one program may take, in all its games or cases together.
    #[serde(skip_serializing_if = "is_default")]
    pub budget: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub matching: Matching,
    /// What a plain program is tried on.
    #[serde(skip_serializing_if = "is_default")]
    pub cases: Vec<Case>,
}

/// A structure that a program must use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Array,
    /// Nodes and pointers, of whichever kind.
    List,
    Circular,
    Doubly,
    Tree,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Marks {
    /// For passing. A plain program earns a share for each case that it passes.
    #[serde(skip_serializing_if = "is_default")]
    pub correct: f64,
    #[serde(skip_serializing_if = "is_default")]
    pub no_leaks: f64,
    #[serde(skip_serializing_if = "is_default")]
    pub constant_time: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    #[serde(default, skip_serializing_if = "is_default")]
    pub input: String,
    pub output: String,
}

/// How a program's output is held against a case's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Matching {
    /// Line by line, without the spaces that end a line or the blank lines around them all.
    #[default]
    Lines,
    /// Word by word, however they are spaced.
    Words,
    /// The last words only, so that prompts may come before them.
    Ending,
}

impl Marks {
    pub fn total(self) -> f64 {
        self.correct + self.no_leaks + self.constant_time
    }
}

impl Lesson {
    pub(super) fn validate_grading(&self) -> Result<(), Refusal> {
        let Grading { requires, marks, budget, ref cases, .. } = self.grading;
        let has_moves = self.game.as_ref().is_some_and(|game| game.play.most_moves() > 0);
        let is_plain = self.game.is_none() || !cases.is_empty();
        require(!has_moves || cases.is_empty(), "grading.cases", || msg!("grade-cases-in-game"))?;
        require(cases.len() <= MAX_PINNED, "grading.cases", || {
            msg!("lesson-entries", found = cases.len(), limit = MAX_PINNED)
        })?;
        for (index, case) in cases.iter().enumerate() {
            require(
                case.input.len() < MAX_TYPED_BYTES,
                &format!("grading.cases[{index}].input"),
                || msg!("input-too-long", limit = MAX_TYPED_BYTES / 1024),
            )?;
        }
        require(budget != Some(0), "grading.budget", || msg!("grade-budget-zero"))?;
        match requires {
            Some(Shape::Array) => {
                require(!is_plain, "grading.requires", || msg!("grade-game-only"))
            }
            Some(Shape::Tree) => require(is_plain, "grading.requires", || msg!("grade-plain-only")),
            _ => Ok(()),
        }?;
        let Marks { correct, no_leaks, constant_time } = marks.unwrap_or_default();
        for (name, mark) in
            [("correct", correct), ("no_leaks", no_leaks), ("constant_time", constant_time)]
        {
            require((0.0..=MAX_MARK).contains(&mark), &format!("grading.marks.{name}"), || {
                msg!("grade-mark-range", most = MAX_MARK as u32)
            })?;
        }
        require(!is_plain || constant_time == 0.0, "grading.marks.constant_time", || {
            msg!("grade-game-only")
        })
    }
}
