//! A whole diagram.

use emath::{Pos2, Rect, Vec2};

use super::scene::Scene;
use super::shape::{Id, Item, Label, Shape};
use super::squares::Squares;
use super::style::{Face, Ink, Tone};
use super::tokens::{TILE_NAME, TILE_PADDING, TILE_RADIUS, TILE_VALUE};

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

    /// A box with a segment's name over its coordinates, where both can be read.
    pub(super) fn tile(
        &mut self,
        (scene, scale): (Scene, f32),
        id: Id,
        rect: Rect,
        tone: Tone,
        content: &Content,
    ) {
        let ink = if matches!(tone, Tone::Stale | Tone::Vacant | Tone::Freed | Tone::Fold) {
            Ink::Muted
        } else {
            Ink::Normal
        };
        self.add(id, Shape::Box { rect, tone, radius: TILE_RADIUS * scale }).segment =
            content.segment;
        let (centre, room) = (rect.center(), rect.width() - TILE_PADDING);
        let fitted = |text: &str, size, face, room| {
            scene.fitted(Label::new(text, centre, size, face, ink), room)
        };
        let name = content.name.as_ref();
        let mut name = name.and_then(|it| fitted(it, TILE_NAME.at(scale), Face::Bold, room * 0.9));
        let mut value = fitted(&content.value, TILE_VALUE.at(scale), Face::Mono, room)
            .filter(|_| name.is_none() || rect.height() >= 2.0 * scene.least_text);
        if let (Some(name), Some(value)) = (&mut name, &mut value) {
            name.at.y -= rect.height() * NAME_RISE;
            value.at.y += rect.height() * VALUE_DROP;
        }
        name.into_iter().for_each(|name| self.label(id.with("name"), name));
        value.into_iter().for_each(|value| self.label(id.with("value"), value));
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
