//! What is on a game's screen, as a look at each of some places.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::console::{Canvas, Console, Shape, Terminal};
use crate::game::Cell;

/// Equal for things that look the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look(u64);

/// A place is a column and a row of the console, or the middle of a shape on the canvas.
#[derive(Debug, Default)]
pub struct Glance {
    pub is_canvas: bool,
    /// Row by row, without what is blank.
    marks: Vec<(Cell, Look)>,
}

impl Look {
    fn of(appearance: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        appearance.hash(&mut hasher);
        Self(hasher.finish())
    }
}

fn order(place: Cell) -> (i32, i32) {
    (place.y, place.x)
}

impl Glance {
    pub fn at_screen(console: &Console) -> Self {
        console.canvas().map_or_else(|| Self::at_terminal(console.terminal()), Self::at_canvas)
    }

    fn at_canvas(canvas: &Canvas) -> Self {
        let mark = |shape: &Shape| {
            let colors = (shape.fill.map(|it| it.0), shape.outline.map(|it| it.color.0));
            (Cell::from(shape.bounds.middle()), Look::of((&shape.form, colors)))
        };
        // The sort keeps the foremost of those that share a place first.
        let mut marks: Vec<_> = canvas.shapes().into_iter().rev().map(mark).collect();
        marks.retain(|(place, _)| canvas.surroundings().contains(place.x, place.y));
        marks.sort_by_key(|&(place, _)| order(place));
        marks.dedup_by_key(|&mut (place, _)| place);
        Self { is_canvas: true, marks }
    }

    fn at_terminal(terminal: &Terminal) -> Self {
        let mut marks = Vec::new();
        for (row, cells) in (0..).zip(terminal.rows()) {
            for (column, cell) in (0..).zip(cells).filter(|(_, cell)| cell.width > 0) {
                let look = match cell.letter {
                    ' ' if cell.style.background == terminal.blank().background => continue,
                    ' ' => Look::of(cell.style.background),
                    letter => Look::of((letter, cell.style)),
                };
                marks.push((Cell::new(column, row), look));
            }
        }
        Self { is_canvas: false, marks }
    }

    pub fn size(&self) -> usize {
        self.marks.len()
    }

    pub fn at(&self, place: Cell) -> Option<Look> {
        let index = self.marks.binary_search_by_key(&order(place), |&(at, _)| order(at)).ok()?;
        Some(self.marks[index].1)
    }

    /// The places that look otherwise than they did.
    pub fn changes_since(&self, old: &Self) -> Vec<Cell> {
        let new = self.marks.iter().filter(|&&(place, look)| old.at(place) != Some(look));
        let gone = old.marks.iter().filter(|&&(place, _)| self.at(place).is_none());
        new.chain(gone).map(|&(place, _)| place).collect()
    }
}
