//! Where the cells of a board are.

use emath::{Pos2, Rect, Vec2, vec2};

use super::shape::Shape;
use super::style::Tone;
use super::tokens::{LARGEST_SIDE, LEADING, TEXTS_LEADING, TRAILING};
use crate::game::{Board, Cell};

/// Where the cells are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Squares {
    origin: Pos2,
    count: Vec2,
    pub side: f32,
}

impl Squares {
    pub(super) fn new(board: &Board, size: Vec2, least_text: f32) -> Self {
        let leading = LEADING.max(TEXTS_LEADING * least_text);
        let (count, room) =
            (vec2(board.cols as f32, board.rows as f32), size - leading - Vec2::splat(TRAILING));
        let side = (room / count).min_elem().clamp(0.1, LARGEST_SIDE);
        Self { origin: (leading + (room - count * side) / 2.0).to_pos2(), count, side }
    }

    /// With no room for numbers.
    pub fn bare(board: &Board, size: Vec2) -> Self {
        let count = vec2(board.cols as f32, board.rows as f32);
        let side =
            ((size - Vec2::splat(2.0 * TRAILING)) / count).min_elem().clamp(0.1, LARGEST_SIDE);
        Self { origin: ((size - count * side) / 2.0).to_pos2(), count, side }
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        Rect::from_min_size(
            self.origin + vec2(cell.x as f32, cell.y as f32) * self.side,
            Vec2::splat(self.side),
        )
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let cell = ((point - self.origin) / self.side).floor().min(self.count - Vec2::splat(1.0));
        self.bounds().contains(point).then(|| Cell::new(cell.x as i32, cell.y as i32))
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(self.origin, self.count * self.side)
    }

    /// A pill from one cell to another, or a disc if they are the same.
    pub fn pill(&self, from: Cell, to: Cell, share: f32, tone: Tone) -> Shape {
        let rect = self.rect(from).union(self.rect(to)).shrink(self.side * (1.0 - share) / 2.0);
        Shape::Box { rect, tone, radius: self.side * share / 2.0 }
    }
}
