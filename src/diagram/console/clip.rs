//! Cuts lines off at the edges of a canvas.

use crate::console::Bounds;

type Point = [f64; 2];

/// The parts within `area` of the line through `points`.
pub fn clip(points: &[Point], area: Bounds) -> Vec<Vec<Point>> {
    let mut parts = Vec::<Vec<Point>>::new();
    for [from, to] in points.array_windows().filter_map(|&ends| clip_segment(ends, area)) {
        match parts.last_mut().filter(|part| part.last() == Some(&from)) {
            Some(part) => part.push(to),
            None => parts.push(vec![from, to]),
        }
    }
    parts
}

fn clip_segment([from, to]: [Point; 2], area: Bounds) -> Option<[Point; 2]> {
    // The shares of the way at which it enters and leaves.
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (axis, sides) in [[area.left, area.right], [area.top, area.bottom]].into_iter().enumerate()
    {
        let ([low, high], run) = (sides.map(f64::from), to[axis] - from[axis]);
        if run != 0.0 {
            let [one, other] = [low, high].map(|side| (side - from[axis]) / run);
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        } else if !(low..=high).contains(&from[axis]) {
            return None;
        }
    }
    let at = |share: f64| [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
    (enters < leaves).then(|| [at(enters), at(leaves)])
}
