//! What a painter is given: panes, and the parts in them.

use ecolor::Color32;
use emath::{Align, Align2, Pos2, Rect, vec2};

use super::code::Code;
use super::row::{Row, Words};
use super::tokens::{GAP, PADDING};
use crate::diagram::{Ink, Palette, Reply, Subject};
use crate::machine::Object;

pub struct Pane {
    pub rect: Rect,
    pub frame: Frame,
    pub parts: Vec<(Rect, Part)>,
}

/// What is behind a pane's parts.
#[derive(Clone, Debug, PartialEq)]
pub enum Frame {
    Bare,
    /// From edge to edge, with square corners.
    Bar,
    Card,
    /// A card with a stripe of the lane's colour in the chart. `name` is for screen readers.
    Lane {
        lane: usize,
        stripe: Rect,
        name: String,
    },
}

pub enum Part {
    Row(Row),
    Picture(Picture),
    Code(Code),
    Sentence(Sentence),
    Variables(Variables),
    Output(Output),
    Passage(Passage),
    Choice(Choice),
    /// For a reply, with its hint.
    Field(String),
    Chart(Chart),
    /// How much of the lesson is over, from 0 to 1.
    Progress(f32),
    /// Room for the window's editor, on this lane's code.
    Editor(usize),
}

/// Names a diagram, which the painter draws at its size so that it can keep and animate it.
pub struct Picture {
    pub lane: usize,
    pub subject: Subject,
    /// For screen readers.
    pub name: String,
    /// What goes over a board while a question is on show.
    pub reply: Reply,
    pub least_text: f32,
}

/// What a lane's last step did.
pub struct Sentence {
    pub lane: usize,
    pub text: String,
    pub mood: Mood,
    /// From top to bottom.
    pub align: Align,
    /// It takes the first that fits.
    pub sizes: &'static [f32],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Idle,
    Working,
    /// The step met a problem, or leaked.
    Wrong,
}

/// They wrap. Where they cannot all fit, the last stay in view.
pub struct Variables {
    pub lane: usize,
    pub chips: Vec<Chip>,
    pub size: f32,
    pub row_height: f32,
}

/// A variable or a watch.
pub struct Chip {
    pub name: String,
    /// The name's.
    pub ink: Ink,
    pub value: String,
    pub is_written: bool,
    pub object: Option<Object>,
}

/// Where it cannot all fit, its end stays in view.
pub struct Output {
    pub lane: usize,
    /// None where its pane has a header.
    pub heading: Option<Words>,
    pub text: Words,
    /// The parts of the text that were typed.
    pub typed: Vec<std::ops::Range<usize>>,
    /// Whether a field for the next line of input follows the text.
    pub has_prompt: bool,
}

/// In its text, what stands between backticks is code.
pub struct Passage {
    pub heading: Option<Words>,
    pub text: String,
    /// It takes the first that fits.
    pub sizes: &'static [f32],
}

pub struct Choice {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// It takes the first that fits.
    pub sizes: &'static [f32],
}

/// Its places are on the screen.
pub struct Chart {
    /// For screen readers.
    pub name: String,
    pub levels: Vec<[Pos2; 2]>,
    pub bars: Vec<Bar>,
    pub numbers: Vec<(Pos2, Align2, Words)>,
}

pub struct Bar {
    pub lane: usize,
    pub whole: Rect,
    /// The part that has been written so far.
    pub done: Rect,
    /// None on a projector, where the pointer rests anywhere.
    pub tip: Option<String>,
}

impl Pane {
    /// An empty card, and the room inside it.
    pub(super) fn card(rect: Rect) -> (Self, Rect) {
        (Self { rect, frame: Frame::Card, parts: Vec::new() }, rect.shrink2(vec2(PADDING, GAP)))
    }

    pub(super) fn add(&mut self, rect: Rect, part: Part) {
        self.parts.push((rect, part));
    }

    pub(super) fn with(mut self, rect: Rect, part: Part) -> Self {
        self.add(rect, part);
        self
    }
}

impl Mood {
    pub fn fill(self, palette: &Palette) -> Color32 {
        match self {
            Self::Idle => palette.well,
            Self::Working => palette.sentence,
            Self::Wrong => palette.wrong.pale,
        }
    }
}
