//! What every painter of diagrams must work out in the same way.

use emath::{Pos2, Rect};

use super::Pen;

impl Pen {
    /// The lengths of a dash and of the gap after it.
    pub const DASH: [f32; 2] = [4.0, 3.0];

    /// The shaft and the head of an arrow along `points`.
    pub fn arrow(self, mut points: Vec<Pos2>) -> Option<(Vec<Pos2>, [Pos2; 3])> {
        let (&start, &tip) = (points.first()?, points.last()?);
        let reach = points.iter().map(|point| point.distance(tip)).fold(0.0, f32::max);
        let length = (5.5 + 1.6 * self.width).min(reach * 0.6);
        // The shaft stops at the head's base, so that the tip stays sharp.
        while points.pop_if(|point| point.distance(tip) < length).is_some() {}
        let along = (tip - points.last().copied().unwrap_or(start)).normalized();
        let (base, across) = (tip - along * length, along.rot90() * length * 0.55);
        points.push(base + along);
        Some((points, [tip, base + across, base - across]))
    }
}

/// Cuts `height` off the top of `rect`, and then a `gap`.
pub fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let cut = rect.with_max_y(rect.top() + height);
    rect.min.y = cut.bottom() + gap;
    cut
}

pub fn cut_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let cut = rect.with_min_y(rect.bottom() - height);
    rect.max.y = cut.top() - gap;
    cut
}

pub fn cut_left(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let cut = rect.with_max_x(rect.left() + width);
    rect.min.x = cut.right() + gap;
    cut
}
