//! A line of words and controls.

use emath::{Pos2, Rect, Vec2};

use super::tokens::projector::{DOT, DOT_PITCH, PRESENT_DOT};
use crate::c::FileId;
use crate::diagram::{Face, Ink, Tone};
use crate::lesson::{Marking, Unit};

/// Both lists are in reading order. The right gets its room first, and the left is cut short.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub left: Vec<Inline>,
    pub right: Vec<Inline>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub text: String,
    pub face: Face,
    pub size: f32,
    pub ink: Ink,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Inline {
    Words(Words),
    /// Words, and what pointing at them explains.
    Explained(Words, String),
    Space(f32),
    /// A state that something is in.
    Pill(Words),
    /// A sample of a tone, in a legend.
    Swatch(Tone),
    /// A sample of this lane's colour in the chart.
    Series(usize),
    Dots(Dots),
    Widget(Widget),
}

/// The place among a lesson's points.
#[derive(Clone, Debug, PartialEq)]
pub struct Dots {
    pub count: usize,
    pub passed: usize,
    /// For screen readers.
    pub name: String,
}

impl Dots {
    pub fn width(&self) -> f32 {
        self.count as f32 * DOT_PITCH
    }

    pub fn placed(&self, left: Pos2) -> impl Iterator<Item = (Rect, Ink)> {
        (1..=self.count).map(move |number| {
            let middle = left + Vec2::X * (number as f32 - 0.5) * DOT_PITCH;
            let size = Vec2::splat(if number == self.passed { PRESENT_DOT } else { DOT });
            let ink = if number <= self.passed { Ink::Normal } else { Ink::Grid };
            (Rect::from_center_size(middle, size), ink)
        })
    }
}

/// Something to press. A slide has none.
#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    /// A lane's title, which opens its menu.
    LaneMenu {
        lane: usize,
        title: Words,
        shows_memory: bool,
        is_alone: bool,
    },
    EditCode {
        lane: usize,
    },
    /// A tab for each of a program's files.
    Files {
        lane: usize,
        shown: FileId,
    },
    ShowList {
        is_on: bool,
    },
    /// The title of a game's snake, which opens a menu of the structures that it might be.
    SnakeMenu {
        title: Words,
    },
    ShowMemory {
        is_on: bool,
    },
    /// Words that can be clicked.
    Link {
        offer: Offer,
        words: Words,
        tip: String,
    },
    /// What a search's cells show, which opens a menu of the rest.
    Marking(Marking),
    /// Opens the list of the mistakes that a game has carried on past.
    PassedOver(Words),
    /// It is strong if it is the one to press.
    Offer {
        offer: Offer,
        label: String,
        is_strong: bool,
    },
}

/// What the guide suggests doing next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    GoTo {
        lane: usize,
        step: u64,
    },
    /// Only one lane steers, so two pilots are compared by changing places.
    SwapLanes(usize, usize),
    /// The question with this index.
    Pose(usize),
    /// The first that can be asked, from this index on.
    PoseFrom(usize),
    /// Runs on, by this unit.
    Watch(Unit),
    GoToPrompt,
    EndInput,
    EditInput,
    /// Past the step limit, up to this one.
    RunOn(u64),
    EditLesson,
    NextLesson,
    Practise,
    Steer,
    /// Pauses a game, or plays on.
    PlayOn,
    Restart,

    Save,
}

impl Row {
    pub fn of(left: impl Into<Inline>) -> Self {
        Self { left: vec![left.into()], right: Vec::new() }
    }
}

impl Words {
    pub fn plain(text: impl Into<String>, size: f32) -> Self {
        Self { text: text.into(), face: Face::Sans, size, ink: Ink::Normal }
    }

    pub fn bold(text: impl Into<String>, size: f32) -> Self {
        Self { face: Face::Bold, ..Self::plain(text, size) }
    }

    pub fn mono(text: impl Into<String>, size: f32) -> Self {
        Self { face: Face::Mono, ..Self::plain(text, size) }
    }

    pub fn muted(text: impl Into<String>, size: f32) -> Self {
        Self { ink: Ink::Muted, ..Self::plain(text, size) }
    }
}

impl From<Words> for Inline {
    fn from(words: Words) -> Self {
        Self::Words(words)
    }
}

impl From<Widget> for Inline {
    fn from(widget: Widget) -> Self {
        Self::Widget(widget)
    }
}
