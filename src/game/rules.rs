//! One game, move by move.

use std::collections::VecDeque;

use serde::Serialize;

use super::food::FoodSupply;
use super::pilots::Helm;
use super::{Board, Cell, CellSet, Direction};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Finished,
    Won,
    Wall,
    #[serde(rename = "self")]
    Bitten,
    Trapped,
    Stalled,
    Problem,
    /// A plain program needs input that it has not been given.
    Waiting,
}

impl Outcome {
    pub fn is_mishap(self) -> bool {
        !matches!(self, Self::Finished | Self::Won)
    }
}

/// A legal move, as it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    pub head: Cell,
    pub grows: bool,
}

#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    walls: CellSet,
    /// Head first.
    snake: VecDeque<Cell>,
    covered: CellSet,
    supply: FoodSupply,
    food: Option<Cell>,
    moves_since_meal: usize,
}

impl Game {
    /// Starts from a valid position, with `snake` head first.
    pub fn new(board: &Board, snake: &[Cell], listed_food: &[Cell], seed: u64) -> Self {
        let mut game = Self {
            board: board.clone(),
            walls: board.set_of(&board.walls),
            snake: snake.iter().copied().collect(),
            covered: board.set_of(snake),
            supply: FoodSupply::new(listed_food.to_vec(), seed),
            food: None,
            moves_since_meal: 0,
        };
        game.place_food();
        game
    }

    /// A game of the arena: three cells in the middle of an empty board, heading right.
    pub fn arena(rows: i32, cols: i32, seed: u64) -> Self {
        let head = (cols / 2).max(2).min(cols - 1);
        let snake: Vec<Cell> = (0..=head).rev().take(3).map(|x| Cell::new(x, rows / 2)).collect();
        Self::new(&Board { rows, cols, walls: Vec::new() }, &snake, &[], seed)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether `cell` is on the board and is no wall.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.board.contains(cell) && !self.walls.contains(cell)
    }

    /// Head first.
    pub fn snake(&self) -> &VecDeque<Cell> {
        &self.snake
    }

    pub fn covered(&self) -> &CellSet {
        &self.covered
    }

    /// None once the snake fills the board.
    pub fn food(&self) -> Option<Cell> {
        self.food
    }

    /// Whether a pilot has gone so long without a meal that it is taken to be circling.
    pub fn is_stalled(&self) -> bool {
        self.moves_since_meal >= 4 * self.board.area()
    }

    /// The move that `direction` would be, or how it would end the game.
    pub fn consider(&self, direction: Direction) -> Result<Move, Outcome> {
        let head = self.snake[0].beside(direction);
        if !self.is_open(head) {
            return Err(Outcome::Wall);
        }
        let follows_tail = self.snake.len() > 2 && self.snake.back() == Some(&head);
        if self.covered.contains(head) && !follows_tail {
            return Err(Outcome::Bitten);
        }
        Ok(Move { direction, head, grows: self.food == Some(head) })
    }

    /// Makes the move, unless it is fatal.
    pub fn advance(&mut self, direction: Direction) -> Result<Move, Outcome> {
        let made = self.consider(direction)?;
        if !made.grows
            && let Some(tail) = self.snake.pop_back()
        {
            self.covered.put(tail, false);
        }
        self.snake.push_front(made.head);
        self.covered.put(made.head, true);
        self.moves_since_meal += 1;
        if made.grows {
            self.moves_since_meal = 0;
            self.place_food();
        }
        Ok(made)
    }

    /// Lets a pilot make one move. The error is how the game has ended.
    pub fn fly(&mut self, helm: &mut Helm) -> Result<Move, Outcome> {
        match self.food {
            None => Err(Outcome::Won),
            Some(_) if self.is_stalled() => Err(Outcome::Stalled),
            Some(_) => self.advance(helm.choose(self).ok_or(Outcome::Trapped)?),
        }
    }

    fn place_food(&mut self) {
        let is_free = |cell: &Cell| !self.walls.contains(*cell) && !self.covered.contains(*cell);
        self.food = self.supply.serve(self.board.cells(), is_free);
    }
}
