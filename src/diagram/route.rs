//! The shapes of arrows, and the names that point at boxes.

use emath::{Pos2, Rect, pos2};

use super::drawing::Diagram;
use super::fit::spread;
use super::scene::Scene;
use super::shape::{Id, Label, Shape, text_width};
use super::style::{Face, Ink, Pen};
use crate::machine::{Object, Target};

const CURVE_POINTS: usize = 8;

fn curve(from: Pos2, control: Pos2, to: Pos2) -> impl Iterator<Item = Pos2> {
    (0..=CURVE_POINTS).map(move |step| {
        let t = step as f32 / CURVE_POINTS as f32;
        from.lerp(control, t).lerp(control.lerp(to, t), t)
    })
}

/// A path with its corners rounded.
pub fn rounded(corners: &[Pos2], radius: f32) -> Vec<Pos2> {
    let toward = |corner: Pos2, other: Pos2| {
        corner + (other - corner).normalized() * radius.min(corner.distance(other) / 2.1)
    };
    let bends = corners.array_windows().flat_map(|&[before, corner, after]| {
        curve(toward(corner, before), corner, toward(corner, after))
    });
    corners.first().copied().into_iter().chain(bends).chain(corners.last().copied()).collect()
}

/// An arch from one point to another that is level with it.
pub fn arch(from: Pos2, to: Pos2, height: f32) -> Vec<Pos2> {
    let top = pos2((from.x + to.x) / 2.0, from.y - height);
    curve(from, pos2(from.x, top.y), top).chain(curve(top, pos2(to.x, top.y), to).skip(1)).collect()
}

pub fn pointer_pen(scene: Scene, pointer: &Object, target: Target) -> Pen {
    match target {
        Target::Dangling(_) => Pen::DANGLING,
        _ if scene.lane.wrote(pointer) => Pen::WRITTEN,
        _ => Pen::POINTER,
    }
}

/// What stands for a pointer that has no box to point at.
pub fn pointer_sign(target: Target, pen: Pen) -> (&'static str, Ink) {
    match target {
        Target::Null => ("∧", pen.ink),
        Target::Unset => ("?", Ink::Muted),
        Target::Live(_) => ("•", pen.ink),
        Target::Dangling(_) | Target::Wild => ("×", Ink::Wrong),
    }
}

/// A variable's name with an arrow to a box, or just a word about the box.
pub struct Marker {
    pub id: Id,
    pub text: String,
    pub pen: Option<Pen>,
    pub target: Id,
    /// The arrow ends on the nearer of its top and its bottom.
    pub rect: Rect,
    /// The middle of its text.
    pub line: f32,
}

impl Diagram {
    /// Draws markers, moved aside where they would collide.
    pub(super) fn markers(&mut self, mut markers: Vec<Marker>, size: f32, limit: f32) {
        markers.sort_by(|one, other| {
            one.line.total_cmp(&other.line).then(one.rect.left().total_cmp(&other.rect.left()))
        });
        for row in markers.chunk_by(|one, other| one.line == other.line) {
            let mut places: Vec<_> =
                row.iter().map(|m| (m.rect.center().x, text_width(&m.text, size) + size)).collect();
            spread(&mut places, limit);
            for (marker, (x, _)) in row.iter().zip(places) {
                let (face, ink) =
                    marker.pen.map_or((Face::Sans, Ink::Muted), |pen| (Face::Mono, pen.ink));
                self.label(
                    marker.id,
                    Label::new(&marker.text, pos2(x, marker.line), size, face, ink),
                );
                let Some(pen) = marker.pen else { continue };
                let (side, edge) = if marker.line < marker.rect.top() {
                    (1.0, marker.rect.top())
                } else {
                    (-1.0, marker.rect.bottom())
                };
                let end = pos2(
                    marker.rect.x_range().shrink(marker.rect.width() * 0.2).clamp(x),
                    edge - side,
                );
                let points = vec![pos2(x, marker.line + side * size * 0.6), end];
                self.add(
                    marker.id.with("arrow"),
                    Shape::Arrow { points, pen, target: Some(marker.target) },
                );
            }
        }
    }
}
