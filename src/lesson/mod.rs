//! The lesson file: its format, its validation, and the built-in course.

pub mod course;
mod edit;
pub mod file;
mod form;
mod format;
mod grading;
mod lecture;
mod link;
mod pinned;
mod refusal;
mod setup;
mod snake_choice;
pub mod sources;
#[cfg(test)]
mod tests;
mod typed;
pub mod validate;
mod vary;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use form::Form;
pub use grading::{Case, Grading, Marks, Matching, Shape};
pub use lecture::{Lecture, Page, Study};
pub use link::Link;
pub use pinned::{About, Marking};
pub use pinned::{Anchor, Answer, Breakpoint, CarryOn, Choice, Note, Question};
pub use refusal::{Place, Refusal};
pub use setup::{Play, Setup};
pub use snake_choice::SnakeChoice;
pub use sources::{OnDisk, Sources};
pub use typed::{MAX_TYPED_BYTES, Typed};
pub use vary::Stretch;

use crate::c::{FileId, Program};
use crate::console::{Input, Keys};
use crate::game::Board;
use crate::machine::{DEFAULT_STEP_LIMIT, Lenience};
use crate::text::{Message, Text, msg};

pub const VERSION: u32 = 1;
pub const MAX_LANES: usize = 8;
/// Of each kind: notes, questions, breakpoints and watches.
pub const MAX_PINNED: usize = 200;
/// Of the lines after a note, so many can be points.
pub const MAX_STRETCH: usize = 500;
pub const MAX_CHOICES: usize = 6;
pub const MAX_MOVES: usize = 100_000;
pub const SIDES: std::ops::RangeInclusive<i32> = 2..=100;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(into = "format::Format")]
pub struct Lesson {
    pub version: u32,
    pub title: Text,
    pub goal: Option<Text>,
    /// None for a plain program, which runs on a console.
    pub game: Option<Setup>,
    pub programs: Vec<String>,
    /// For a plain program.
    pub input: Typed,
    /// For a game. Their horizon is how long it was played.
    pub keys: Keys,
    pub carry_on: Vec<CarryOn>,
    /// The most steps that a plain program may take, where the usual limit is too low.
    pub max_steps: Option<u64>,
    pub start: Start,
    pub notes: Vec<Note>,
    pub questions: Vec<Question>,
    pub takeaway: Option<Text>,
    pub breakpoints: Vec<Breakpoint>,
    /// C expressions, shown in every lane where they have a value.
    pub watches: Vec<String>,
    pub grading: Grading,
    /// How to draw some arrays, by their names, and some nodes, by their types.
    pub shapes: BTreeMap<String, Form>,
    /// For a game of its own.
    pub body: SnakeChoice,
    pub sources: BTreeMap<String, Sources>,
    /// Edits to programs that do not compile yet.
    pub drafts: BTreeMap<String, Sources>,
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
    /// Or a later one of them.
    #[serde(skip_serializing_if = "is_default")]
    pub nth: Option<u32>,
    /// So many presses of Step after `at`.
    #[serde(skip_serializing_if = "is_default")]
    pub then: u64,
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
    /// To where a game next sleeps or waits, having changed its screen.
    Frame,
    /// To the next thing that the lesson has to say.
    Point,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Lesson {
    /// A lesson with one lane.
    pub fn of_game(title: &Message, game: Setup, program: &str) -> Self {
        Self {
            version: VERSION,
            title: Text::of(title),
            game: Some(game),
            programs: vec![program.into()],
            ..Self::default()
        }
    }

    /// What a new lesson starts as.
    pub fn blank() -> Self {
        Self::of_game(&msg!("lesson-untitled"), Setup::default(), "circular")
    }

    /// The lesson that runs a program with a `main`.
    pub fn of_sources(name: &str, sources: Sources) -> Self {
        Self {
            version: VERSION,
            title: Text::Plain(sources::last_part(&sources.files[0].name).into()),
            programs: vec![name.into()],
            sources: [(name.into(), sources)].into(),
            ..Self::default()
        }
    }

    /// The same, for one file of C.
    #[cfg(any(test, feature = "bench"))]
    pub fn of_program(name: &str, source: String) -> Self {
        Self::of_sources(name, Sources::single(name, &source))
    }

    /// The same, for code that has no file.
    pub fn of_pasted(text: &str) -> Self {
        let file = crate::c::File::new("main", &text.replace("\r\n", "\n"));
        let lesson = Self::of_sources("main", Sources::of(vec![file]));
        Self { title: Text::of(&msg!("sources-untitled")), ..lesson }
    }

    /// The same lesson with its game changed, if it has one.
    pub fn with_game(mut self, change: impl FnOnce(&mut Setup)) -> Self {
        self.game.as_mut().map(change);
        self
    }

    /// The places of its notes and questions.
    pub fn anchors(&self) -> impl Iterator<Item = Anchor> {
        let ends = self.notes.iter().filter_map(|note| note.until.clone());
        self.notes
            .iter()
            .map(Note::anchor)
            .chain(ends)
            .chain(self.questions.iter().map(Question::anchor))
    }

    /// Nobody adds to a game's input. If it has none, it reads what its keys type.
    pub fn input_for(&self, program: &Program) -> Input {
        let mut input = self.input.encode(program.encoding);
        if program.is_game() {
            input.close();
        }
        input
    }

    /// Where a plain `program` of its own carries on.
    pub fn lenience(&self, program: &Program) -> Lenience {
        let line = |CarryOn { file, line }: &CarryOn| {
            let is_it = |it: &crate::c::File| file.as_ref().is_none_or(|name| **name == *it.name);
            Some((FileId(program.source.files().iter().position(is_it)? as u32), *line))
        };
        let lines = self.carry_on.iter().filter(|_| self.game.is_none()).filter_map(line).collect();
        Lenience { lines, is_everywhere: false }
    }

    pub fn step_limit(&self) -> u64 {
        self.max_steps.filter(|_| self.game.is_none()).unwrap_or(DEFAULT_STEP_LIMIT)
    }

    /// The board that gives its programs their `ROWS` and `COLS`.
    pub fn board(&self) -> &Board {
        const CLASSIC: &Board = &Board::CLASSIC;
        self.game.as_ref().map_or(CLASSIC, |game| &game.board)
    }

    /// Whether `other` differs only in what is said about the run.
    pub fn runs_as(&self, other: &Self) -> bool {
        self.has_programs_of(other)
            && (&self.input, &self.keys, self.max_steps)
                == (&other.input, &other.keys, other.max_steps)
            && self.carry_on == other.carry_on
    }

    /// Whether `other` has the same code in the same world, whatever is typed to it.
    pub fn has_programs_of(&self, other: &Self) -> bool {
        self.plays_as(other) && self.programs == other.programs && self.sources == other.sources
    }

    /// Whether `other` sets up the same game, or neither has one.
    pub fn plays_as(&self, other: &Self) -> bool {
        match (&self.game, &other.game) {
            (Some(game), Some(other)) => game.plays_as(other),
            (game, other) => game == other,
        }
    }

    /// The program called `name`: the lesson's own, or else the built-in one.
    pub fn files(&self, name: &str) -> Option<Cow<'_, Sources>> {
        let built_in = || Some(Cow::Owned(Sources::single(name, course::program(name)?)));
        self.sources.get(name).map(Cow::Borrowed).or_else(built_in)
    }

    /// The same as it was last typed, whether or not that compiles.
    pub fn typed(&self, name: &str) -> Option<Cow<'_, Sources>> {
        self.drafts.get(name).map(Cow::Borrowed).or_else(|| self.files(name))
    }

    /// The text of a program's first file, which has its description.
    pub fn source(&self, name: &str) -> Option<&str> {
        self.sources.get(name).map(Sources::text).or_else(|| course::program(name))
    }

    /// Every program that a lane could run.
    pub fn available_programs(&self) -> Vec<&str> {
        let own = self.sources.keys().map(String::as_str);
        let mut all: Vec<&str> = course::programs().collect();
        all.extend(own.filter(|name| course::program(name).is_none()));
        all
    }
}
