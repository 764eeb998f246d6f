//! A segment's letter, over whatever a game has drawn for that segment.

use ecolor::Color32;
use emath::Rect;

use super::drawing::Diagram;
use super::palette::{DARK, LIGHT};
use super::shape::{Id, Label, Shape};
use super::style::{Face, Ink, Tone};
use crate::session::Segment;

/// Of its height.
const LETTER_SHARE: f32 = 0.8;
const CORNER_SHARE: f32 = 0.15;
/// A smaller letter would only hide the game.
const LEAST_LETTER: f32 = 6.0;
/// From this brightness on, a colour takes a dark letter.
const LIGHT_COLOR: f32 = 0.45;

impl Diagram {
    pub(super) fn badge(&mut self, segment: Segment, rect: Rect, color: Color32, is_round: bool) {
        let ink = Ink::Exact(if color.intensity() < LIGHT_COLOR { DARK.text } else { LIGHT.text });
        let size = rect.height() * LETTER_SHARE;
        let label = Label::new(segment.name(), rect.center(), size, Face::Bold, ink);
        let (label, id) = (label.within(rect.width() * (1.0 - CORNER_SHARE)), Id::of("console"));
        if label.size >= LEAST_LETTER {
            let radius = rect.size().min_elem() * if is_round { 0.5 } else { CORNER_SHARE };
            self.add(id, Shape::Box { rect, tone: Tone::Solid(color), radius }).segment =
                Some(segment.number);
            self.label(id, label);
        }
    }
}
