//! What a diagram is made of.

use std::hash::{DefaultHasher, Hash, Hasher};

use emath::{Align2, Pos2, Rect, Vec2};
use unicode_width::UnicodeWidthStr;

use super::style::{Face, Ink, Pen, Tone};
use super::tokens::LETTER_WIDTH;
use crate::machine::Object;

/// The same thing has the same id in every moment, which is what animation goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u64);

impl Id {
    pub(super) fn of(key: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        Self(hasher.finish())
    }

    pub(super) fn with(self, part: impl Hash) -> Self {
        Self::of((self, part))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub at: Pos2,
    pub align: Align2,
    pub size: f32,
    pub face: Face,
    pub ink: Ink,
}

impl Label {
    pub(super) fn new(text: impl Into<String>, at: Pos2, size: f32, face: Face, ink: Ink) -> Self {
        Self { text: text.into(), at, align: Align2::CENTER_CENTER, size, face, ink }
    }

    /// About where its letters are.
    pub(super) fn bounds(&self) -> Rect {
        let size = Vec2::new(text_width(&self.text, self.size), self.size * 1.2);
        self.align.anchor_size(self.at, size).shrink2(Vec2::Y * self.size * 0.2)
    }

    /// The same, made smaller if it is wider than `width`.
    pub(super) fn within(self, width: f32) -> Self {
        Self { size: self.size.min(width / text_width(&self.text, 1.0)), ..self }
    }
}

pub(super) fn text_width(text: &str, size: f32) -> f32 {
    text.width() as f32 * size * LETTER_WIDTH
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Box {
        rect: Rect,
        tone: Tone,
        radius: f32,
    },
    Label(Label),
    Line {
        points: Vec<Pos2>,
        pen: Pen,
    },
    /// `target` is the box that it ends on.
    Arrow {
        points: Vec<Pos2>,
        pen: Pen,
        target: Option<Id>,
    },
    Dot {
        at: Pos2,
        radius: f32,
        ink: Ink,
    },
    /// Filled, and convex.
    Polygon {
        points: Vec<Pos2>,
        ink: Ink,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: Id,
    pub shape: Shape,
    /// The number of the segment that it shows.
    pub segment: Option<usize>,
    /// The memory that it shows.
    pub object: Option<Object>,

    /// When it first appears, it glides in from this far away.
    pub arrives_from: Vec2,
    pub opacity: f32,
}

impl Item {
    pub(super) fn is_label_in(&self, rect: Rect) -> bool {
        matches!(&self.shape, Shape::Label(label) if label.bounds().intersects(rect))
    }
}
