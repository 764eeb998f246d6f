//! A head's eyes. They stand on its rim, and leave its middle to its name.

use emath::{Rect, Vec2, vec2};

use super::drawing::Diagram;
use super::shape::{Id, Shape};
use super::style::Ink;
use crate::game::Direction;

// In parts of a cell's side.
const AHEAD: f32 = 0.4;
const APART: f32 = 0.26;
const RIM: f32 = 0.165;
const WHITE: f32 = 0.12;
const PUPIL: f32 = 0.062;
const GAZE: f32 = 0.035;
/// How far the name draws back from them.
const NAME_SHIFT: f32 = 0.06;

fn ahead(facing: Option<Direction>) -> Vec2 {
    let (dx, dy) = facing.unwrap_or(Direction::Right).offset();
    vec2(dx as f32, dy as f32)
}

/// `rim` is the colour of the head.
pub fn draw(head: Id, cell: Rect, facing: Option<Direction>, rim: Ink, diagram: &mut Diagram) {
    let (ahead, side) = (ahead(facing), cell.width());
    for (eye, apart) in [-APART, APART].into_iter().enumerate() {
        let rings = [(RIM, 0.0, rim), (WHITE, 0.0, Ink::OnStrong), (PUPIL, GAZE, Ink::Normal)];
        for (ring, (radius, gaze, ink)) in rings.into_iter().enumerate() {
            let at = cell.center() + (ahead * (AHEAD + gaze) + ahead.rot90() * apart) * side;
            diagram.add(head.with((eye, ring)), Shape::Dot { at, radius: radius * side, ink });
        }
    }
}

/// From the middle of the head to that of its name.
pub fn name_shift(facing: Option<Direction>, side: f32) -> Vec2 {
    -ahead(facing) * NAME_SHIFT * side
}
