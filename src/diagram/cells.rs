//! Where the cells of a console are in its picture.

use emath::{Pos2, Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cells {
    /// Of the first cell.
    pub corner: Pos2,
    /// A column's width and a row's height.
    pub pitch: Vec2,
}

impl Cells {
    /// Of a letter that is `width` columns wide.
    pub fn rect(self, column: usize, row: usize, width: usize) -> Rect {
        let at =
            |column: usize, row: usize| self.corner + vec2(column as f32, row as f32) * self.pitch;
        Rect::from_min_max(at(column, row), at(column + width, row + 1))
    }

    /// Its column and its row, which may be past the last.
    pub fn cell_at(self, point: Pos2) -> Option<(usize, usize)> {
        let Vec2 { x, y } = (point - self.corner) / self.pitch;
        (x >= 0.0 && y >= 0.0).then_some((x as usize, y as usize))
    }
}
