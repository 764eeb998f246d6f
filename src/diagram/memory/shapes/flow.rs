//! Breaking things of several sizes into lines, or packing them on shelves.

use std::ops::Range;

use emath::{Pos2, Rect, Vec2, pos2};

/// Each line has as many as fit in `room` with a `gap` between them, and at least one.
pub fn lines(widths: impl IntoIterator<Item = f32>, gap: f32, room: f32) -> Vec<Range<usize>> {
    let (mut lines, mut used): (Vec<Range<usize>>, _) = (Vec::new(), 0.0);
    for (index, width) in widths.into_iter().enumerate() {
        used += gap + width;
        match lines.last_mut() {
            Some(line) if used <= room + 0.01 => line.end += 1,
            _ => {
                lines.push(index..index + 1);
                used = width;
            }
        }
    }
    lines
}

/// The corner of each. One goes under the last if that makes their shelf no higher.
pub fn shelve(sizes: impl IntoIterator<Item = Vec2>, gap: Vec2, room: f32) -> Vec<Pos2> {
    let (mut shelf, mut last) = (Rect::NOTHING, Rect::NOTHING);
    let place = |size: Vec2| {
        let at = |corner| Rect::from_min_size(corner, size);
        let under = at(last.left_bottom() + Vec2::Y * gap.y);
        let beside = at(shelf.right_top() + Vec2::X * gap.x);
        last = match () {
            () if shelf == Rect::NOTHING => at(Pos2::ZERO),
            () if under.bottom() <= shelf.bottom() && under.right() <= room => under,
            () if beside.right() <= room => beside,
            () => at(pos2(0.0, std::mem::replace(&mut shelf, Rect::NOTHING).bottom() + gap.y)),
        };
        shelf = shelf.union(last);
        last.min
    };
    sizes.into_iter().map(place).collect()
}
