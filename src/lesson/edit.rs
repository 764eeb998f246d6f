//! Changes to a lesson that keep it valid. One that could not is not made.

use super::{Breakpoint, Lesson, Play, SIDES, Setup, Sources, course};
use crate::game::{Cell, Direction};

impl Lesson {
    /// Replaces a program's files. Its breakpoints and its places to carry on keep to their lines' text.
    pub fn set_files(&mut self, name: &str, sources: Sources) {
        let before = self.files(name).map_or_else(|| sources.clone(), |it| it.into_owned());
        let breakpoints = self.breakpoints.iter_mut().filter(|it| it.program == name);
        let lenient = self.carry_on.iter_mut().map(|it| (&it.file, &mut it.line));
        for (file, line) in breakpoints.map(|it| (&it.file, &mut it.line)).chain(lenient) {
            let [old, new] = [&before, &sources]
                .map(|it| crate::c::with_line_feeds(&it.file(it.id_of(file.as_deref())).text));
            let text = old.lines().nth((*line as usize).wrapping_sub(1)).map(str::trim);
            let same = (1..).zip(new.lines()).filter(|(_, other)| Some(other.trim()) == text);
            let nearest = same.map(|(number, _)| number).min_by_key(|n: &u32| n.abs_diff(*line));
            *line = nearest.unwrap_or(*line);
        }
        self.drafts.remove(name);
        if course::program(name).is_some_and(|text| Sources::single(name, text) == sources) {
            self.sources.remove(name);
        } else {
            self.sources.insert(name.into(), sources);
        }
    }

    /// The same, for one file of C.
    pub fn set_source(&mut self, name: &str, source: String) {
        self.set_files(name, Sources::single(name, &source));
    }

    pub fn toggle_breakpoint(&mut self, breakpoint: Breakpoint) {
        if self.breakpoints.extract_if(.., |found| found.is_at(&breakpoint)).count() == 0 {
            self.breakpoints.push(breakpoint);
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
