//! The board while a game is being played: no names, and a snake that glides.

use emath::{Pos2, Rect, Vec2};

use super::board::{draw_crash, draw_walls};
use super::drawing::Diagram;
use super::pilot::draw_tour;
use super::shape::{Id, Shape};
use super::squares::Squares;
use super::style::{Ink, Pen, Tone};
use crate::game::{Cell, Game};

pub struct Arcade<'a> {
    pub game: &'a Game,
    /// Where the tail was before the last move.
    pub old_tail: Cell,
    /// How much of the last move is shown, from 0 to 1.
    pub progress: f32,
    /// The cells that a pilot means to go through, and the cycle that it keeps to.
    pub path: &'a [Cell],
    pub cycle: &'a [Cell],
    /// Where the fatal move would have led.
    pub crash: Option<Cell>,
}

impl Arcade<'_> {
    pub fn draw(&self, size: Vec2) -> Diagram {
        let (board, mut diagram) = (self.game.board(), Diagram::default());
        let squares = Squares::bare(board, size);
        let (id, side, middle) =
            (Id::of("arcade"), squares.side, |cell| squares.rect(cell).center());
        diagram.add(
            id,
            Shape::Box { rect: squares.bounds().expand(1.5), tone: Tone::Plain, radius: 4.0 },
        );
        for cell in board.cells().filter(|cell| (cell.x + cell.y) % 2 == 1) {
            diagram
                .add(id, Shape::Box { rect: squares.rect(cell), tone: Tone::Stale, radius: 0.0 });
        }
        draw_walls(board, squares, &mut diagram);
        draw_tour(self.cycle, squares, &mut diagram);
        if !self.path.is_empty() {
            let points = self
                .game
                .snake()
                .iter()
                .take(2)
                .rev()
                .chain(self.path)
                .copied()
                .map(middle)
                .collect();
            let pen = Pen { width: (side * 0.11).max(1.5), ..Pen::WRITTEN };
            diagram.add(id, Shape::Line { points, pen });
        }
        if let Some(food) = self.game.food() {
            diagram.add(id, squares.pill(food, food, 0.66, Tone::Food));
        }
        self.draw_snake(squares, &mut diagram);
        draw_crash(self.crash, squares, &mut diagram);
        diagram
    }

    fn draw_snake(&self, squares: Squares, diagram: &mut Diagram) {
        let (id, side) = (Id::of("arcade"), squares.side);
        let cells = self.game.snake().iter().chain([&self.old_tail]);
        let mut spine: Vec<Pos2> = cells.map(|&cell| squares.rect(cell).center()).collect();
        let (last, facing) = (spine.len() - 1, (spine[0] - spine[1]).normalized());
        (spine[0], spine[last]) = (
            spine[1].lerp(spine[0], self.progress),
            spine[last].lerp(spine[last - 1], self.progress),
        );
        if last == 1 {
            spine.truncate(1);
        }
        let pill = |from: Pos2, to: Pos2, share: f32, tone| {
            let radius = side * share / 2.0;
            Shape::Box { rect: Rect::from_two_pos(from, to).expand(radius), tone, radius }
        };
        for &[one, next] in spine.array_windows() {
            diagram.add(id, pill(one, next, 0.74, Tone::Lively));
        }
        diagram.add(id, pill(spine[0], spine[0], 0.9, Tone::Head));
        let facing = if facing.length() > 0.5 { facing } else { Vec2::X };
        for across in [-0.19, 0.19] {
            let at = spine[0] + (facing * 0.12 + facing.rot90() * across) * side;
            diagram.add(id, Shape::Dot { at, radius: side * 0.115, ink: Ink::OnStrong });
            diagram.add(
                id,
                Shape::Dot {
                    at: at + facing * side * 0.04,
                    radius: side * 0.055,
                    ink: Ink::Normal,
                },
            );
        }
    }
}
