//! A whole diagram.

use emath::{Pos2, Rect, Vec2};

use super::cells::Cells;
use super::handles::Handles;
use super::shape::{Id, Item, Label, Shape};
use super::squares::Squares;
use crate::game::Cell;
use crate::session::Segment;

/// Back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub items: Vec<Item>,
    /// Where the cells are, in a picture of the board.
    pub squares: Option<Squares>,
    /// The same, in a picture of a console.
    pub cells: Option<Cells>,
    /// Nothing is painted outside it.
    pub clip: Option<Rect>,
    /// Where each waiting cell is shown or folded away, in a picture of a frontier.
    pub slots: Vec<(Cell, Rect)>,
    /// In a picture of memory.
    pub handles: Handles,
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

    /// The same, enlarged about the origin and then shifted. Lines keep their widths.
    pub fn moved(mut self, scale: f32, shift: Vec2) -> Self {
        let point = |point: &mut Pos2| *point = *point * scale + shift;
        let area = |rect: &mut Rect| *rect = (*rect * scale).translate(shift);
        for item in &mut self.items {
            item.arrives_from *= scale;
            match &mut item.shape {
                Shape::Box { rect, radius, .. } => {
                    area(rect);
                    *radius *= scale;
                }
                Shape::Dot { at, radius: size, .. } | Shape::Label(Label { at, size, .. }) => {
                    point(at);
                    *size *= scale;
                }
                Shape::Line { points, .. }
                | Shape::Arrow { points, .. }
                | Shape::Polygon { points, .. } => points.iter_mut().for_each(point),
            }
        }
        self.clip.iter_mut().for_each(area);
        self.handles.folds.iter_mut().for_each(|(rect, _)| area(rect));
        self.handles.menus.iter_mut().for_each(|(rect, _)| area(rect));
        self.handles.extent *= scale;
        self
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
    pub(super) fn of(cell: Cell, segment: Option<Segment>) -> Self {
        Self {
            name: segment.map(|segment| segment.name()),
            value: format!("{},{}", cell.x, cell.y),
            segment: segment.map(|segment| segment.number),
        }
    }

    pub(super) fn plain(value: impl Into<String>) -> Self {
        Self { name: None, value: value.into(), segment: None }
    }
}
