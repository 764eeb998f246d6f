//! A whole diagram.

use emath::{Pos2, Rect, Vec2};

use super::shape::{Id, Item, Label, Shape};
use super::squares::Squares;
use crate::game::Cell;

/// Back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub items: Vec<Item>,
    /// Where the cells are, in a picture of the board.
    pub squares: Option<Squares>,
    /// Where each waiting cell is shown or folded away, in a picture of a frontier.
    pub slots: Vec<(Cell, Rect)>,
}

impl Diagram {
    pub(super) fn add(&mut self, id: Id, shape: Shape) -> &mut Item {
        self.items.push_mut(Item {
            id,
            shape,
            segment: None,
            object: None,
            arrives_from: Vec2::ZERO,
            opacity: 1.0,
        })
    }

    pub(super) fn label(&mut self, id: Id, label: Label) {
        self.add(id, Shape::Label(label));
    }

    /// The boxes at `point`, from the front.
    pub fn boxes_at(&self, point: Pos2) -> impl Iterator<Item = &Item> {
        self.items.iter().rev().filter(
            move |item| matches!(item.shape, Shape::Box { rect, .. } if rect.contains(point)),
        )
    }

    /// Its words in order, for those who cannot see it.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|item| match &item.shape {
            Shape::Label(label) => Some(label.text.as_str()),
            _ => None,
        })
    }
}

/// What a tile says.
#[derive(Clone, Debug, Hash)]
pub(super) struct Content {
    pub name: Option<String>,
    pub value: String,
    pub segment: Option<usize>,
}

impl Content {
    pub(super) fn plain(value: impl Into<String>) -> Self {
        Self { name: None, value: value.into(), segment: None }
    }
}
