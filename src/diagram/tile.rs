//! The box that stands for a slot, a node or a fold.

use emath::Rect;

use super::drawing::{Content, Diagram};
use super::scene::Scene;
use super::shape::{Id, Label, Shape};
use super::style::{Face, Ink, Tone};
use super::tokens::{TILE_NAME, TILE_PADDING, TILE_RADIUS, TILE_VALUE};

/// From the middle of a tile, in parts of its height.
const NAME_RISE: f32 = 0.19;
const VALUE_DROP: f32 = 0.22;

impl Diagram {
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
}
