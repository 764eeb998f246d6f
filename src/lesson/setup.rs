//! The game of a lesson: where it starts, and who steers.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::game::{Board, Cell, Direction, Game};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub board: Board,
    /// Head first.
    pub snake: Vec<Cell>,
    pub food: Vec<Cell>,
    pub seed: u64,
    /// Whether its point would be lost on another board, so that a variation only mirrors it.
    pub keeps_position: bool,
    pub play: Play,
    /// Whether every pilot chooses before each move, and not only the one that steers.
    pub compare: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Play {
    Moves(Vec<Direction>),
    Pilot {
        moves: usize,
        /// Made first, before the pilot takes over.
        #[serde(default, skip_serializing_if = "is_default")]
        after: Vec<Direction>,
    },
    Keys,
}

impl Play {
    pub fn pilot(moves: usize) -> Self {
        Self::Pilot { moves, after: Vec::new() }
    }

    /// The moves that are written down.
    pub fn recorded(&self) -> &[Direction] {
        match self {
            Self::Moves(moves) | Self::Pilot { after: moves, .. } => moves,
            Self::Keys => &[],
        }
    }

    /// How many moves a pilot may make after those.
    pub fn piloted(&self) -> Option<usize> {
        if let Self::Pilot { moves, .. } = self { Some(*moves) } else { None }
    }

    /// How many moves there are, unless the game ends sooner.
    pub fn most_moves(&self) -> usize {
        self.recorded().len().saturating_add(self.piloted().unwrap_or(0))
    }
}

/// What a new lesson starts with.
impl Default for Setup {
    fn default() -> Self {
        let game = Game::arena(Board::CLASSIC.rows, Board::CLASSIC.cols, 0);
        Self { food: Vec::new(), ..Self::at(&game) }
    }
}

impl Setup {
    /// Where `game` stands, with no moves yet.
    pub fn at(game: &Game) -> Self {
        Self {
            board: game.board().clone(),
            snake: game.snake().iter().copied().collect(),
            food: game.food().into_iter().collect(),
            seed: 0,
            keeps_position: false,
            play: Play::Keys,
            compare: false,
        }
    }

    pub fn new_game(&self) -> Game {
        Game::new(&self.board, &self.snake, &self.food, self.seed)
    }

    /// Whether `other` is the same game.
    pub fn plays_as(&self, other: &Self) -> bool {
        (&self.board, &self.snake, &self.food, self.seed, &self.play, self.compare)
            == (&other.board, &other.snake, &other.food, other.seed, &other.play, other.compare)
    }
}
