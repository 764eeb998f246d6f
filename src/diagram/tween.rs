//! Animation: one diagram turning into another, matched by id.

use std::collections::{HashMap, HashSet};

use emath::{Pos2, lerp};

use super::drawing::Diagram;
use super::shape::{Item, Label, Shape};

/// How many points two arrows are both given, so that one can bend into the other.
const SAMPLES: usize = 40;

impl Diagram {
    /// The picture at `t` from 0 to 1, on the way here from `earlier`.
    pub fn tween(&self, earlier: &Self, t: f32) -> Self {
        let old: HashMap<_, _> = earlier.items.iter().map(|item| (item.id, &item.shape)).collect();
        let staying: HashSet<_> = self.items.iter().map(|item| item.id).collect();
        let leaving = earlier.items.iter().filter(|item| !staying.contains(&item.id));
        let fading = leaving.map(|item| Item { opacity: item.opacity * (1.0 - t), ..item.clone() });
        let (mut items, mut gliding): (Vec<_>, Vec<_>) = (fading.collect(), Vec::new());
        for item in &self.items {
            let mut item = item.clone();
            match old.get(&item.id) {
                Some(old) => item.shape = blend(old, item.shape, t),
                None if item.arrives_from.length() > 0.0 => {
                    item.shape.translate(item.arrives_from * (1.0 - t));
                    gliding.push(item);
                    continue;
                }
                None => item.opacity *= t,
            }
            items.push(item);
        }
        items.append(&mut gliding);
        Self { items, squares: self.squares, ..Self::default() }
    }
}

impl Shape {
    fn translate(&mut self, by: emath::Vec2) {
        match self {
            Self::Box { rect, .. } => *rect = rect.translate(by),
            Self::Label(Label { at, .. }) | Self::Dot { at, .. } => *at += by,
            Self::Line { points, .. }
            | Self::Arrow { points, .. }
            | Self::Polygon { points, .. } => points.iter_mut().for_each(|point| *point += by),
        }
    }
}

fn blend(old: &Shape, mut new: Shape, t: f32) -> Shape {
    match (old, &mut new) {
        (Shape::Box { rect: from, .. }, Shape::Box { rect, .. }) => {
            *rect = from.lerp_towards(rect, t)
        }
        (Shape::Dot { at: from, .. }, Shape::Dot { at, .. }) => *at = from.lerp(*at, t),
        (Shape::Label(from), Shape::Label(label)) => label.at = from.at.lerp(label.at, t),
        (Shape::Arrow { points: from, .. }, Shape::Arrow { points, .. })
        | (Shape::Line { points: from, .. }, Shape::Line { points, .. }) => {
            let pairs = |from: &[Pos2], to: &[Pos2]| {
                from.iter().zip(to).map(|(from, to)| from.lerp(*to, t)).collect()
            };
            *points = if from.len() == points.len() {
                pairs(from, points)
            } else {
                pairs(&resample(from), &resample(points))
            };
        }
        _ => {}
    }
    new
}

/// Evenly spaced points along a path.
fn resample(path: &[Pos2]) -> Vec<Pos2> {
    let total: f32 = path.array_windows().map(|[from, to]| from.distance(*to)).sum();
    let point_at = |mut distance: f32| {
        for [from, to] in path.array_windows() {
            let length = from.distance(*to);
            if distance < length {
                return from.lerp(*to, distance / length);
            }
            distance -= length;
        }
        path.last().copied().unwrap_or_default()
    };
    (0..=SAMPLES)
        .map(|sample| point_at(lerp(0.0..=total, sample as f32 / SAMPLES as f32)))
        .collect()
}
