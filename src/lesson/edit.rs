//! Changes to a lesson that keep it valid. One that could not is not made.

use super::{Breakpoint, Lesson, Play, SIDES, Setup, course};
use crate::game::{Cell, Direction};

impl Lesson {
    /// Replaces a program's C. Its breakpoints keep to their lines' text.
    pub fn set_source(&mut self, name: &str, source: String) {
        let [old, new] = [self.source(name).unwrap_or_default(), &source]
            .map(|text| crate::c::with_line_feeds(text).into_owned());
        let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
        for Breakpoint { line, .. } in self.breakpoints.iter_mut().filter(|b| b.program == name) {
            let text = old.get((*line as usize).wrapping_sub(1)).map(|text| text.trim());
            let same = (1..).zip(&new).filter(|(_, other)| Some(other.trim()) == text);
            let nearest = same.map(|(number, _)| number).min_by_key(|n: &u32| n.abs_diff(*line));
            *line = nearest.unwrap_or(*line);
        }
        self.drafts.remove(name);
        if course::program(name) == Some(&source) {
            self.sources.remove(name);
        } else {
            self.sources.insert(name.into(), source);
        }
    }

    pub fn toggle_breakpoint(&mut self, program: &str, line: u32) {
        let is_here = |found: &mut Breakpoint| found.program == program && found.line == line;
        if self.breakpoints.extract_if(.., is_here).count() == 0 {
            self.breakpoints.push(Breakpoint { program: program.into(), line, when: None });
        }
    }
}

impl Setup {
    /// Whatever would lie off the board goes. Of the snake, the part from its head on stays.
    pub fn resize(&mut self, rows: i32, cols: i32) {
        self.attempt(|game| {
            let (least, most) = SIDES.into_inner();
            (game.board.rows, game.board.cols) = (rows.clamp(least, most), cols.clamp(least, most));
            let board = game.board.clone();
            game.board.walls.retain(|&cell| board.contains(cell));
            game.food.retain(|&cell| board.contains(cell));
            let kept = game.snake.iter().take_while(|&&cell| board.contains(cell)).count();
            game.snake.truncate(kept);
            if kept == 0 {
                game.start_snake(Cell::default());
            }
        });
    }

    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) {
        self.attempt(|game| {
            game.board.walls.retain(|&wall| wall != cell);
            game.board.walls.extend(is_wall.then_some(cell));
        });
    }

    pub fn move_wall(&mut self, from: Cell, to: Cell) {
        if !self.board.walls.contains(&to) {
            self.attempt(|game| {
                game.board
                    .walls
                    .iter_mut()
                    .filter(|wall| **wall == from)
                    .for_each(|wall| *wall = to);
            });
        }
    }

    /// Adds food to the end of the list, or takes it off.
    pub fn toggle_food(&mut self, cell: Cell) {
        self.attempt(|game| {
            if game.food.extract_if(.., |food| *food == cell).count() == 0 {
                game.food.push(cell);
            }
        });
    }

    /// Moves the last of the foods that have been `served` so far.
    pub fn move_food(&mut self, served: &[Cell], to: Cell) {
        if let Some((&present, earlier)) = served.split_last() {
            self.attempt(|game| {
                // Entries that were skipped lie among those served. A drag has replaced the present one.
                let mut later = game.food.iter().copied();
                for &eaten in earlier {
                    later.find(|&food| food == eaten);
                }
                let later: Vec<Cell> = later.collect();
                let after = later.iter().position(|&food| food == present).unwrap_or(0) + 1;
                game.food = [earlier, &[to], later.get(after..).unwrap_or_default()].concat();
            });
        }
    }

    /// A snake of one cell.
    pub fn start_snake(&mut self, cell: Cell) {
        self.attempt(|game| {
            game.board.walls.retain(|&wall| wall != cell);
            game.snake = vec![cell];
        });
    }

    /// Draws the snake's head on toward `cell`, or takes it back along the body.
    pub fn draw_snake(&mut self, cell: Cell) {
        while let Some(&head) = self.snake.first().filter(|&&head| head != cell) {
            let distance = |to: &Cell| to.x.abs_diff(cell.x) + to.y.abs_diff(cell.y);
            let next = Direction::ALL.map(|way| head.beside(way)).into_iter().min_by_key(distance);
            self.attempt(|game| match next {
                Some(next) if game.snake.get(1) != Some(&next) => game.snake.insert(0, next),
                _ => drop(game.snake.remove(0)),
            });
            if self.snake[0] == head {
                return;
            }
        }
    }

    /// Replaces the moves that are written down. A pilot still takes over after them.
    pub fn set_moves(&mut self, moves: Vec<Direction>) {
        self.attempt(|game| {
            game.play = match game.play {
                Play::Pilot { moves: piloted, .. } => Play::Pilot { moves: piloted, after: moves },
                _ if moves.is_empty() => Play::Keys,
                _ => Play::Moves(moves),
            }
        });
    }

    fn attempt(&mut self, change: impl FnOnce(&mut Self)) {
        let mut changed = self.clone();
        change(&mut changed);
        if changed.validate().is_ok() {
            *self = changed;
        }
    }
}
