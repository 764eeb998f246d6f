//! What goes over a board while a question is on show.

use super::drawing::Diagram;
use super::shape::{Id, Shape};
use super::style::{Ink, Pen, Tone};
use super::tokens::FIELD_RADIUS;
use crate::game::Cell;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    /// Each in the colour of the verdict.
    pub cells: Vec<(Cell, Ink)>,
    /// The one that answers the question.
    pub path: Vec<Cell>,
}

impl Reply {
    /// Empty unless `board` is a picture of the board.
    pub fn over(&self, board: &Diagram) -> Diagram {
        let mut diagram = Diagram::default();
        let Some(squares) = board.squares else { return diagram };
        for &(cell, ink) in &self.cells {
            let (rect, tone) = (squares.rect(cell), Tone::Reply(ink));
            diagram.add(Id::of(("reply", cell)), Shape::Box { rect, tone, radius: FIELD_RADIUS });
        }
        if !self.path.is_empty() {
            let points = self.path.iter().map(|&cell| squares.rect(cell).center()).collect();
            diagram.add(Id::of("answer"), Shape::Line { points, pen: Pen::ANSWER });
        }
        diagram
    }
}
