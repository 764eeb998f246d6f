//! The twin of `cycle`.

use super::{Motive, Plan};
use crate::game::{Cell, Direction, Game};

#[derive(Clone, Debug)]
pub struct Cycle {
    rows: i32,
    cols: i32,
    /// 1 or -1: which way round the snake goes.
    sense: i32,
    /// Whether the body lies in the cycle's order. Once it does, it always will.
    is_in_order: bool,
}

/// Along the rows and home by column 0. With an odd count of rows the last two go up and down,
/// and their corner shares a number with the cell across from it.
fn zigzag(x: i32, y: i32, rows: i32, cols: i32) -> i32 {
    let (is_odd, width) = (rows % 2, cols - 1);
    if x == 0 {
        rows * width + (rows - 1 - y) - is_odd
    } else if is_odd == 1 && y >= rows - 2 {
        (rows - 2) * width + 2 * (width - x) + (x + y + 1) % 2
    } else {
        y * width + if y % 2 == 0 { x - 1 } else { width - x }
    }
}

impl Cycle {
    pub fn take_over(game: &Game) -> Option<Self> {
        let board = game.board();
        let mut cycle = Self { rows: board.rows, cols: board.cols, sense: 1, is_in_order: false };
        (board.walls.is_empty() && cycle.orient(game)).then_some(cycle)
    }

    fn count(&self) -> i32 {
        self.rows * self.cols / 2 * 2
    }

    fn order(&self, Cell { x, y }: Cell) -> i32 {
        if self.rows % 2 == 1 && self.cols % 2 == 0 {
            zigzag(y, x, self.cols, self.rows)
        } else {
            zigzag(x, y, self.rows, self.cols)
        }
    }

    /// Steps along the cycle, from 1 to a whole lap.
    fn between(&self, from: Cell, to: Cell) -> i32 {
        (self.sense * (self.order(to) - self.order(from)) - 1).rem_euclid(self.count()) + 1
    }

    /// Picks the way round. False if the snake can go neither way.
    fn orient(&mut self, game: &Game) -> bool {
        let snake = game.snake();
        for is_in_order in [true, false] {
            for sense in [1, -1] {
                (self.sense, self.is_in_order) = (sense, is_in_order);
                let ahead = || snake.iter().skip(1).map(|&cell| self.between(snake[0], cell));
                let fits = if is_in_order {
                    std::iter::once(self.count())
                        .chain(ahead())
                        .is_sorted_by(|one, next| one > next)
                } else {
                    ahead().zip((0..snake.len() as i32).rev()).all(|(steps, stay)| steps >= stay)
                };
                if fits && ahead().next() != Some(1) {
                    return true;
                }
            }
        }
        false
    }

    pub fn choose(&mut self, game: &Game) -> Option<(Direction, Motive)> {
        let (snake, food) = (game.snake(), game.food()?);
        if !(self.is_in_order && snake.len() > 2 || self.orient(game)) {
            return None;
        }
        let (head, length) = (snake[0], snake.len() as i32);
        let (to_tail, to_food) = (self.between(head, *snake.back()?), self.between(head, food));
        let may_skip = self.is_in_order && length < self.count() / 2;
        let mut best = None;
        for made in Direction::ALL.into_iter().filter_map(|way| game.consider(way).ok()) {
            let skip = self.between(head, made.head);
            let wins = length + 1 == self.rows * self.cols;
            let passes_tail =
                skip > to_tail || skip == to_tail && (made.grows || skip > 1) && !wins;
            let passes_food = skip >= to_food && skip > 1 && !made.grows;
            let is_allowed = !passes_tail && !passes_food && (skip == 1 || may_skip);
            if is_allowed && best.is_none_or(|(_, most)| skip > most || made.grows) {
                best = Some((made.direction, skip));
            }
        }
        best.map(|(direction, skip)| match skip {
            _ if !self.is_in_order => (direction, Motive::Join),
            1 => (direction, Motive::Follow),
            _ => (direction, Motive::Shortcut),
        })
    }

    pub fn plan(&self, game: &Game) -> Option<Plan> {
        let (mut pilot, mut future, mut path) = (self.clone(), game.clone(), Vec::new());
        let (_, motive) = pilot.choose(game)?;
        while path.len() < self.count() as usize
            && path.last().copied() != game.food()
            && let Some((direction, _)) = pilot.choose(&future)
        {
            path.push(future.advance(direction).ok()?.head);
        }
        let mut cycle: Vec<Cell> = game.board().cells().collect();
        cycle.sort_by_key(|&cell| self.order(cell));
        cycle.dedup_by_key(|cell| self.order(*cell));
        Some(Plan { motive, path, cycle })
    }
}
