//! The lesson file: its format, its validation, and the built-in course.

pub mod course;
pub mod file;
mod refusal;
#[cfg(test)]
mod tests;
pub mod validate;
mod vary;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use refusal::{Place, Refusal};

use crate::game::{Board, Cell, Direction, Game};
use crate::text::{Message, Text};

pub const VERSION: u32 = 1;
pub const MAX_LANES: usize = 8;
pub const MAX_MOVES: usize = 100_000;
pub const SIDES: std::ops::RangeInclusive<i32> = 2..=100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub version: u32,
    pub title: Text,
    pub board: Board,
    /// Head first.
    pub snake: Vec<Cell>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub food: Vec<Cell>,
    #[serde(default)]
    pub seed: u64,
    pub programs: Vec<String>,
    pub play: Play,
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Start,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sources: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Play {
    Moves(Vec<Direction>),
    Pilot {
        moves: usize,
        /// Made first, before the pilot takes over.
        #[serde(default, skip_serializing_if = "is_default")]
        after: Vec<Direction>,
    },
    Keys,
}

impl Play {
    pub fn pilot(moves: usize) -> Self {
        Self::Pilot { moves, after: Vec::new() }
    }

    /// The moves that are written down.
    pub fn recorded(&self) -> &[Direction] {
        match self {
            Self::Moves(moves) | Self::Pilot { after: moves, .. } => moves,
            Self::Keys => &[],
        }
    }

    /// How many moves a pilot may make after those.
    pub fn piloted(&self) -> Option<usize> {
        if let Self::Pilot { moves, .. } = self { Some(*moves) } else { None }
    }
}

/// Where a lesson opens.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    #[serde(rename = "move")]
    pub move_number: usize,
    /// The first step of that move on a line with this label.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<String>,
    /// So many presses of Step after `at`.
    #[serde(skip_serializing_if = "is_default")]
    pub then: u16,
    /// How many steps each lane has taken in that move, helpers' steps included.
    #[serde(skip_serializing_if = "is_default")]
    pub steps: Vec<u64>,
    pub by: Unit,
    #[serde(skip_serializing_if = "is_default")]
    pub helpers: bool,
}

/// How far one press of a key steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    #[default]
    Line,
    Call,
    Cell,
    Layer,
    Move,
}

/// Shown from its place on, until a later note takes over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    #[serde(default, rename = "move")]
    pub move_number: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: Option<Text>,
    pub text: Text,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Lesson {
    /// A lesson that starts where `game` stands, with one lane and no moves yet.
    pub fn of_position(title: &Message, game: &Game, program: &str) -> Self {
        Self {
            version: VERSION,
            title: Text::of(title),
            board: game.board().clone(),
            snake: game.snake().iter().copied().collect(),
            food: game.food().into_iter().collect(),
            seed: 0,
            programs: vec![program.into()],
            play: Play::Keys,
            start: Start::default(),
            notes: Vec::new(),
            sources: BTreeMap::new(),
        }
    }

    /// The C of the program called `name`: the lesson's own, or else the built-in one.
    pub fn source(&self, name: &str) -> Option<&str> {
        self.sources.get(name).map(String::as_str).or_else(|| course::program(name))
    }

    /// Every program that a lane could run.
    pub fn available_programs(&self) -> Vec<&str> {
        let own = self.sources.keys().map(String::as_str);
        course::PROGRAMS
            .into_iter()
            .chain(own.filter(|name| !course::PROGRAMS.contains(name)))
            .collect()
    }

    pub fn new_game(&self) -> Game {
        Game::new(&self.board, &self.snake, &self.food, self.seed)
    }
}
