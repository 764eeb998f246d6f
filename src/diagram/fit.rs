//! Fitting a long structure into little room: shrink, then wrap, then fold the middle.

use std::collections::BTreeSet;
use std::ops::Range;

use emath::{Pos2, Rect, Vec2, vec2};

use super::tokens::GREATEST_SCALE;

/// Places for equal things, in rows.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    origin: Pos2,
    pitch: Vec2,
    pub columns: usize,
    pub rows: usize,
    pub scale: f32,
}

impl Grid {
    /// As large as `count` things can be in `area`, if each takes `pitch` at scale 1.
    pub fn fit(count: usize, area: Rect, pitch: Vec2, least_scale: f32) -> Self {
        let (room, count) = (area.size().max(Vec2::splat(1.0)) / pitch, count.max(1));
        let most_rows = ((room.y / least_scale) as usize).max(1);
        let most_columns = ((room.x / least_scale) as usize).max(3);
        let layout = |rows: usize| {
            let columns = count.div_ceil(rows).min(most_columns);
            (columns, rows, (room.x / columns as f32).min(room.y / rows as f32).min(GREATEST_SCALE))
        };
        // One more row must gain a good deal, since a structure reads best in one.
        let merit = |&(_, rows, scale): &(usize, usize, f32)| scale / (1.0 + 0.3 * rows as f32);
        let whole =
            (1..=most_rows).map(layout).filter(|&(columns, rows, _)| columns * rows >= count);
        let (columns, rows, scale) = whole
            .max_by(|one, other| merit(one).total_cmp(&merit(other)))
            .unwrap_or(layout(most_rows));
        let used = vec2(columns as f32, rows as f32) * pitch * scale;
        Self { origin: area.center() - used / 2.0, pitch: pitch * scale, columns, rows, scale }
    }

    pub fn room(&self) -> usize {
        self.columns * self.rows
    }

    pub fn left_aligned(self, left: f32) -> Self {
        Self { origin: Pos2 { x: left, ..self.origin }, ..self }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { origin: self.origin + by, ..self }
    }

    pub fn place(&self, index: usize) -> Rect {
        let cell = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::from_min_size(self.origin + cell * self.pitch, self.pitch)
    }
}

/// At most `room` runs that cover `0..count`. A run longer than 1 is folded away.
///
/// `wanted` is what to keep in view, the most important first.
pub fn fold(
    count: usize,
    room: usize,
    wanted: impl IntoIterator<Item = usize>,
) -> Vec<Range<usize>> {
    if count <= room {
        return (0..count).map(|index| index..index + 1).collect();
    }
    // Runs start at each cut, and keeping an index cuts before and after it.
    let mut cuts = BTreeSet::from([0, count]);
    let mut keep = |index: usize| {
        let new = [index, index + 1].into_iter().filter(|cut| !cuts.contains(cut)).count();
        let fits = index < count && cuts.len() - 1 + new <= room;
        cuts.extend([index, index + 1].into_iter().filter(|_| fits));
        fits
    };
    let mut kept: Vec<usize> = Vec::new();
    for index in wanted.into_iter().chain([0, count - 1]) {
        if !kept.contains(&index) && keep(index) {
            kept.push(index);
        }
    }
    for distance in 1..room {
        for index in kept
            .iter()
            .flat_map(|index| [Some(index + distance), index.checked_sub(distance)])
            .flatten()
        {
            keep(index);
        }
    }
    cuts.iter().zip(cuts.iter().skip(1)).map(|(&start, &end)| start..end).collect()
}

/// Which of `runs` holds `index`.
pub fn run_of(runs: &[Range<usize>], index: usize) -> Option<usize> {
    Some(runs.partition_point(|run| run.end <= index)).filter(|&run| run < runs.len())
}

/// Moves the centres of labels apart until none overlap, keeping them within `0..limit`.
///
/// Each is a centre and a width, in order from the left.
pub fn spread(labels: &mut [(f32, f32)], limit: f32) {
    for _ in 0..labels.len() * 4 {
        for index in 1..labels.len() {
            let ((left, left_width), (right, right_width)) = (labels[index - 1], labels[index]);
            let overlap = ((left_width + right_width) / 2.0 - (right - left)).max(0.0);
            labels[index - 1].0 -= overlap / 2.0;
            labels[index].0 += overlap / 2.0;
        }
        for (centre, width) in labels.iter_mut() {
            *centre = centre.max(*width / 2.0).min(limit - *width / 2.0);
        }
    }
}
