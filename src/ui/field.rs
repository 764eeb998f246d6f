//! The boards that a new game can be played on.

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Game};
use crate::lesson::Setup;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Field {
    Small,
    #[default]
    Classic,
    Walled,
    Large,
    Larger,
    Huge,
}

impl Field {
    pub const ALL: [Self; 6] =
        [Self::Small, Self::Classic, Self::Walled, Self::Large, Self::Larger, Self::Huge];

    /// Rows and columns.
    pub fn size(self) -> (i32, i32) {
        match self {
            Self::Small => (6, 8),
            Self::Classic => (11, 14),
            Self::Walled => (14, 18),
            Self::Large => (20, 20),
            Self::Larger => (30, 30),
            Self::Huge => (60, 60),
        }
    }

    pub fn name(self) -> Message {
        let (rows, cols) = self.size();
        match self {
            Self::Walled => msg!("board-walled", rows = rows, cols = cols),
            _ => msg!("board-size", rows = rows, cols = cols),
        }
    }

    pub fn setup(self, seed: u64) -> Setup {
        let (rows, cols) = self.size();
        let mut setup = Setup::at(&Game::arena(rows, cols, seed));
        // Whole 2×2 blocks, so that a cycle through the rest exists.
        let is_wall = |cell: &Cell| matches!((cell.x / 2, cell.y / 2), (1..=2 | 6..=7, 1 | 5));
        setup.board.walls =
            setup.board.cells().filter(|cell| self == Self::Walled && is_wall(cell)).collect();
        Setup { food: Vec::new(), seed, ..setup }
    }
}
