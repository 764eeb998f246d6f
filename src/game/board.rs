//! Cells, directions and the board.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Column and row from 0, origin top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn beside(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.wrapping_add(dx), self.y.wrapping_add(dy))
    }

    /// The way to `other`, if it is a neighbour.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.beside(direction) == other)
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({},{})", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Up = 1,
    Down = 2,
    Right = 3,
    Left = 4,
}

impl Direction {
    /// In the order in which directions are always tried.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Right, Self::Left];

    /// The number that C programs use.
    pub fn code(self) -> i64 {
        self as i64
    }

    pub fn from_code(code: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.code() == code)
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Right => Self::Left,
            Self::Left => Self::Right,
        }
    }

    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Right => (1, 0),
            Self::Left => (-1, 0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub rows: i32,
    pub cols: i32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<Cell>,
}

impl Board {
    pub const CLASSIC: Self = Self { rows: 11, cols: 14, walls: Vec::new() };

    pub fn area(&self) -> usize {
        (self.rows * self.cols) as usize
    }

    /// Row by row, from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |y| (0..cols).map(move |x| Cell::new(x, y)))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.cols).contains(&cell.x) && (0..self.rows).contains(&cell.y)
    }

    /// Where `cell` comes among its cells.
    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| (cell.y * self.cols + cell.x) as usize)
    }

    /// Those of `cells` that are on the board.
    pub fn set_of(&self, cells: &[Cell]) -> CellSet {
        let words = vec![0; self.area().div_ceil(64)];
        let mut set = CellSet { rows: self.rows, cols: self.cols, words };
        for &cell in cells {
            set.put(cell, true);
        }
        set
    }
}

/// Cells of one board, a bit each, so that two snakes compare quickly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellSet {
    rows: i32,
    cols: i32,
    words: Vec<u64>,
}

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        self.bit(cell).is_some_and(|(word, mask)| self.words[word] & mask != 0)
    }

    /// Adds or removes `cell`. False if it is off the board.
    pub fn put(&mut self, cell: Cell, present: bool) -> bool {
        let Some((word, mask)) = self.bit(cell) else {
            return false;
        };
        self.words[word] = self.words[word] & !mask | if present { mask } else { 0 };
        true
    }

    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn bit(&self, cell: Cell) -> Option<(usize, u64)> {
        ((0..self.cols).contains(&cell.x) && (0..self.rows).contains(&cell.y)).then(|| {
            let index = (cell.y * self.cols + cell.x) as usize;
            (index / 64, 1 << (index % 64))
        })
    }
}
