//! A whole diagram.

use emath::{Pos2, Rect, Vec2};

use super::shape::{Id, Item, Label, Shape};
use super::squares::Squares;
use super::style::{Face, Ink, Tone};
use super::tokens::{TILE_NAME, TILE_RADIUS, TILE_VALUE};

const TILE_PADDING: f32 = 5.0;
/// From the middle of a tile, in parts of its height.
const NAME_RISE: f32 = 0.19;
const VALUE_DROP: f32 = 0.22;

/// Back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub items: Vec<Item>,
    /// Where the cells are, in a picture of the board.
    pub squares: Option<Squares>,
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

    /// A box with a segment's name over its coordinates.
    pub(super) fn tile(&mut self, id: Id, rect: Rect, tone: Tone, content: &Content, scale: f32) {
        let ink = if matches!(tone, Tone::Stale | Tone::Vacant | Tone::Freed | Tone::Fold) {
            Ink::Muted
        } else {
            Ink::Normal
        };
        self.add(id, Shape::Box { rect, tone, radius: TILE_RADIUS * scale }).segment =
            content.segment;
        let (mut centre, room) = (rect.center(), rect.width() - TILE_PADDING);
        if let Some(name) = &content.name {
            let above = centre - Vec2::Y * rect.height() * NAME_RISE;
            self.label(
                id.with("name"),
                Label::new(name, above, TILE_NAME.at(scale), Face::Bold, ink).within(room * 0.9),
            );
            centre.y += rect.height() * VALUE_DROP;
        }
        let size = TILE_VALUE.at(scale);
        self.label(
            id.with("value"),
            Label::new(&content.value, centre, size, Face::Mono, ink).within(room),
        );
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
