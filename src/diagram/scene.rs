//! What every shape is drawn from.

use emath::{Pos2, Rect, Vec2};

use super::drawing::{Content, Diagram};
use super::shape::{Id, Label};
use super::style::{Face, Ink, Tone};
use super::tokens::NOTICE_SIZE;
use crate::game::Cell;
use crate::machine::{Machine, Object};
use crate::session::{LaneView, Moment, cell_of};
use crate::text::Language;

/// What is drawn, and the room for it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub moment: &'a Moment,
    pub lane: &'a LaneView,
    pub language: Language,
    pub size: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Board,
    /// Whatever holds the snake.
    Body,
    Queue,
    Stack,
    /// All of it, whatever the program says of itself.
    Memory,
}

impl Scene<'_> {
    /// A sentence in place of a picture.
    pub(super) fn notice(self, text: String) -> Diagram {
        let mut diagram = Diagram::default();
        let label = Label::new(text, self.area().center(), NOTICE_SIZE, Face::Sans, Ink::Muted);
        diagram.label(Id::of("notice"), label.within(self.size.x * 1.15));
        diagram
    }

    pub(super) fn area(self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    pub(super) fn is_on_board(self, cell: Cell) -> bool {
        self.moment.snake().is_some_and(|game| game.board.contains(cell))
    }

    /// How `object` looks, given that it would be `resting` if this step had not touched it.
    pub(super) fn tone(self, object: &Object, resting: Tone) -> Tone {
        match () {
            () if self.lane.wrote(object) => Tone::Written,
            () if self.lane.read(object) => Tone::Read,
            () => resting,
        }
    }

    /// What a slot or a node shows of the cell that it holds.
    pub(super) fn content(self, machine: &Machine, object: &Object) -> Option<Content> {
        let cell = cell_of(machine, object)?;
        let segment = self.moment.segment_in(machine, object);
        Some(Content {
            name: segment.map(|segment| segment.name()),
            value: format!("{},{}", cell.x, cell.y),
            segment: segment.map(|segment| segment.number),
        })
    }
}
