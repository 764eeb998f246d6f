//! What the session's tests share with those of the folders that use it.

mod audit;
mod course_content;
mod cpp;
mod debugging;
mod faults;
pub mod finder;
mod footage;
mod input;
mod points;
mod programs;
mod released;
pub mod searches;
mod sentences;
mod travel;
mod working;

use futures_lite::future::block_on;

use super::*;
use crate::game::{Game, tests::random_moves};
use crate::lesson::{Lesson, Play, Setup, Sources, Unit, course};

/// A lesson on a small board, with random legal moves.
pub fn random_lesson(programs: &[&str], seed: u64, moves: usize) -> Lesson {
    let game = Game::arena(6, 7, seed);
    let moves = random_moves(game.clone(), seed, moves).iter().map(|m| m.direction).collect();
    let setup = Setup { food: Vec::new(), seed, play: Play::Moves(moves), ..Setup::at(&game) };
    Lesson {
        programs: programs.iter().map(|&name| name.into()).collect(),
        game: Some(setup),
        ..Lesson::blank()
    }
}

/// The opening lesson, with one lane: a built-in program with `old` replaced by `new`.
pub fn edited(program: &str, old: &str, new: &str) -> Lesson {
    let source = course::program(program).unwrap();
    assert!(source.contains(old), "{program} has no {old}");
    let sources =
        [(program.into(), Sources::single(program, &source.replacen(old, new, 1)))].into();
    Lesson {
        programs: vec![program.into()],
        sources,
        start: Default::default(),
        ..course::opening()
    }
}

/// A small game that reprints its whole screen, on a smaller board.
pub fn own_game() -> String {
    include_str!("../../../tests/cases/games/reprint.c")
        .replace("COLS 38", "COLS 12")
        .replace("ROWS 22", "ROWS 8")
}

/// The lesson of a game's `source`, played for so many milliseconds.
pub fn played(source: &str, keys: &str, milliseconds: u32) -> Lesson {
    let mut lesson =
        Lesson { keys: keys.parse().unwrap(), ..Lesson::of_program("game", source.into()) };
    lesson.keys.set_horizon(Some(milliseconds));
    lesson
}

pub fn open(lesson: Lesson) -> Stepper {
    Stepper::open(lesson, Cancel::default()).unwrap()
}

/// The code of the first lane's highlighted line.
fn line_on_show(moment: &Moment) -> &str {
    let (lane, line) = (&moment.lanes[0], moment.lanes[0].line().unwrap());
    lane.now.program.code.source.text().lines().nth(line as usize - 1).unwrap().trim()
}

impl Moment {
    /// Its game, which it must have.
    pub fn game(&self) -> &SnakeView {
        self.snake().unwrap()
    }
}

impl Lesson {
    pub fn setup(&mut self) -> &mut Setup {
        self.game.as_mut().unwrap()
    }
}

impl Stepper {
    /// With another version of its lesson, at the same place.
    pub fn edit(&mut self, lesson: Lesson) -> Moment {
        self.session = block_on(self.session.edited(Compiled::new(lesson).unwrap(), Resume::Here));
        self.moment().unwrap()
    }

    pub fn after(&mut self, command: Command) -> Moment {
        self.apply(command).unwrap();
        self.moment().unwrap()
    }

    /// Every moment from the start on, a step apart.
    pub fn walk(mut self) -> impl Iterator<Item = Moment> {
        let start = self.after(Command::Jump(Way::Back));
        self.walk_from(start)
    }

    /// The same, from the present one.
    pub fn walk_on(self) -> impl Iterator<Item = Moment> {
        let start = self.moment().unwrap();
        self.walk_from(start)
    }

    fn walk_from(mut self, start: Moment) -> impl Iterator<Item = Moment> {
        let mut next = Some(start);
        std::iter::from_fn(move || {
            let moment = next.take()?;
            next = moment.outcome.is_none().then(|| self.after(Command::Step(Way::Forward)));
            Some(moment)
        })
    }
}
