//! The lesson file: its format, its validation, and the built-in course.

pub mod course;
mod edit;
pub mod file;
mod pinned;
mod refusal;
#[cfg(test)]
mod tests;
pub mod validate;
mod vary;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use pinned::{Anchor, Answer, Breakpoint, Choice, Note, Question};
pub use refusal::{Place, Refusal};

use crate::game::{Board, Cell, Direction, Game};
use crate::text::{Message, Text, msg};

pub const VERSION: u32 = 1;
pub const MAX_LANES: usize = 8;
/// Of each kind: notes, questions, breakpoints and watches.
pub const MAX_PINNED: usize = 200;
pub const MAX_CHOICES: usize = 6;
pub const MAX_MOVES: usize = 100_000;
pub const SIDES: std::ops::RangeInclusive<i32> = 2..=100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub version: u32,
    pub title: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<Text>,
    pub board: Board,
    /// Head first.
    pub snake: Vec<Cell>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub food: Vec<Cell>,
    #[serde(default)]
    pub seed: u64,
    /// Whether its point would be lost on another board, so that a variation only mirrors it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keeps_position: bool,
    pub programs: Vec<String>,
    pub play: Play,
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Start,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub questions: Vec<Question>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub takeaway: Option<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub breakpoints: Vec<Breakpoint>,
    /// C expressions, shown in every lane where they have a value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub watches: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sources: BTreeMap<String, String>,
    /// Edits to programs that do not compile yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drafts: BTreeMap<String, String>,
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
    /// The first step of that move on the line with this label, or this code.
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
            keeps_position: false,
            programs: vec![program.into()],
            play: Play::Keys,
            start: Start::default(),
            goal: None,
            notes: Vec::new(),
            questions: Vec::new(),
            takeaway: None,
            breakpoints: Vec::new(),
            watches: Vec::new(),
            sources: BTreeMap::new(),
            drafts: BTreeMap::new(),
        }
    }

    /// What a new lesson starts as.
    pub fn blank() -> Self {
        let game = Game::arena(Board::CLASSIC.rows, Board::CLASSIC.cols, 0);
        Self { food: Vec::new(), ..Self::of_position(&msg!("lesson-untitled"), &game, "circular") }
    }

    /// The lesson that runs a C program with a `main`, which takes no notice of the board.
    pub fn of_program(name: &str, source: String) -> Self {
        Self {
            programs: vec![name.into()],
            title: Text::Plain(format!("{name}.c")),
            sources: [(name.into(), source)].into(),
            ..Self::blank()
        }
    }

    /// Whether `other` differs only in what is said about the run.
    pub fn runs_as(&self, other: &Self) -> bool {
        self.plays_as(other) && self.programs == other.programs && self.sources == other.sources
    }

    /// Whether `other` sets up the same game.
    pub fn plays_as(&self, other: &Self) -> bool {
        (&self.board, &self.snake, &self.food, self.seed, &self.play)
            == (&other.board, &other.snake, &other.food, other.seed, &other.play)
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
