//! Native twins of the C structures, for what needs speed or a true clock.
//!
//! Each really shifts, allocates, links and frees, and counts the operations that the machine
//! counts for its C: every read or write of an element or a field, every `malloc` and `free`.

mod arrays;
mod circular;
mod lines;

use super::{Cell, Direction};
use arrays::{Ring, Shifting};
use circular::{Circular, Kept};
use lines::{Doubly, Singly};

pub trait Body {
    /// Makes one move, and says how many operations it took.
    fn advance(&mut self, direction: Direction, grow: bool) -> u64;

    /// Head first.
    #[cfg(test)]
    fn cells(&self) -> Vec<Cell>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    Array,
    StaticArray,
    Ring,
    Singly,
    Circular,
    CircularHead,
    CircularBoth,
    Doubly,
}

impl Structure {
    pub const ALL: [Self; 8] = [
        Self::Array,
        Self::StaticArray,
        Self::Ring,
        Self::Singly,
        Self::Circular,
        Self::CircularHead,
        Self::CircularBoth,
        Self::Doubly,
    ];

    /// The built-in program that it is the twin of.
    pub fn program(self) -> &'static str {
        match self {
            Self::Array => "array",
            Self::StaticArray => "static-array",
            Self::Ring => "ring",
            Self::Singly => "singly",
            Self::Circular => "circular",
            Self::CircularHead => "circular-head",
            Self::CircularBoth => "circular-both",
            Self::Doubly => "doubly",
        }
    }

    /// Those that can hold a snake of any length.
    pub fn unbounded() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|structure| structure.room().is_none())
    }

    /// The longest snake that it can hold, if it has a limit.
    pub fn room(self) -> Option<usize> {
        (self == Self::StaticArray).then_some(16)
    }

    /// A snake of `tail` and then `rest`, which ends with the head.
    pub fn build(self, tail: Cell, rest: impl Iterator<Item = Cell>) -> Box<dyn Body> {
        match self {
            Self::Array | Self::StaticArray => Box::new(Shifting::new(tail, rest, self.room())),
            Self::Ring => Box::new(Ring::new(tail, rest)),
            Self::Singly => Box::new(Singly::new(tail, rest)),
            Self::Circular => Box::new(Circular::new(tail, rest, Kept::Last)),
            Self::CircularHead => Box::new(Circular::new(tail, rest, Kept::First)),
            Self::CircularBoth => Box::new(Circular::new(tail, rest, Kept::Both)),
            Self::Doubly => Box::new(Doubly::new(tail, rest)),
        }
    }
}

/// Stands in for `erase_cell`, so that the optimizer cannot drop the search for the tail.
fn erase(cell: Cell) {
    std::hint::black_box(cell);
}
