//! What `snake.h` gives a program.

use super::Stage;
use super::tape::Tape;
use crate::c::Header;
use crate::game::{Board, Cell, CellSet};

pub fn header(Board { rows, cols, .. }: &Board) -> Header {
    let text = format!("#define ROWS {rows}\n#define COLS {cols}\n{}", include_str!("snake.h"));
    Header { name: "snake.h", text }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostCall {
    DrawCell,
    EraseCell,
    FoodX,
    FoodY,
    IsWall,
}

impl HostCall {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "draw_cell" => Self::DrawCell,
            "erase_cell" => Self::EraseCell,
            "food_x" => Self::FoodX,
            "food_y" => Self::FoodY,
            "is_wall" => Self::IsWall,
            _ => return None,
        })
    }

    /// Carries out a call that a lane makes in its step number `step`.
    pub fn answer(
        self,
        arguments: &[i64],
        tape: &Tape,
        stage: Stage,
        painting: &mut Painting,
        step: u64,
    ) -> i64 {
        let coordinate = |index: usize| arguments.get(index).map_or(0, |&value| value as i32);
        let cell = Cell::new(coordinate(0), coordinate(1));
        let food = tape.standings[stage.move_number().saturating_sub(1)].food.unwrap_or_default();
        match self {
            Self::FoodX => food.x.into(),
            Self::FoodY => food.y.into(),
            Self::IsWall => (!tape.open.contains(cell)).into(),
            Self::DrawCell | Self::EraseCell => {
                painting.paint(cell, self == Self::DrawCell, step);
                0
            }
        }
    }
}

/// What a program has painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Painting {
    pub cells: CellSet,
    /// A painted cell that is off the board.
    pub stray: Option<Cell>,
    /// The cell that this round drew last.
    pub drawn: Option<Cell>,
    /// The step at which anything was last drawn or erased.
    pub last_step: u64,
}

impl Painting {
    pub fn of(cells: CellSet) -> Self {
        Self { cells, stray: None, drawn: None, last_step: 0 }
    }

    fn paint(&mut self, cell: Cell, as_snake: bool, step: u64) {
        let on_board = self.cells.put(cell, as_snake);
        self.last_step = step;
        if as_snake {
            self.drawn = Some(cell);
            self.stray = self.stray.or((!on_board).then_some(cell));
        } else {
            self.stray.take_if(|stray| *stray == cell);
        }
    }
}
