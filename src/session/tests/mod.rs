//! What the session's tests share with those of the folders that use it.

mod programs;
mod travel;

use super::*;
use crate::game::{Game, tests::random_moves};
use crate::lesson::{Lesson, Play, course};

/// A lesson on a small board, with random legal moves.
pub fn random_lesson(programs: &[&str], seed: u64, moves: usize) -> Lesson {
    let game = Game::arena(6, 7, seed);
    let text = r#"Lesson(version: 1, title: "", board: (rows: 6, cols: 7), snake: [(0, 0)],
        programs: ["array"], play: Keys)"#;
    Lesson {
        snake: game.snake().iter().copied().collect(),
        seed,
        programs: programs.iter().map(|&name| name.into()).collect(),
        play: Play::Moves(random_moves(game, seed, moves).iter().map(|m| m.direction).collect()),
        ..Lesson::parse(text).unwrap()
    }
}

/// The opening lesson, with one lane: a built-in program with `old` replaced by `new`.
pub fn edited(program: &str, old: &str, new: &str) -> Lesson {
    let source = course::program(program).unwrap();
    assert!(source.contains(old), "{program} has no {old}");
    let sources = [(program.into(), source.replacen(old, new, 1))].into();
    Lesson {
        programs: vec![program.into()],
        sources,
        start: Default::default(),
        ..course::opening()
    }
}

pub fn open(lesson: Lesson) -> Session {
    Session::open(lesson, Cancel::default()).unwrap()
}

impl Session {
    pub fn after(&mut self, command: Command) -> Moment {
        self.apply(command).unwrap();
        self.moment().unwrap()
    }

    /// Every moment from the start on, a step apart.
    pub fn walk(mut self) -> impl Iterator<Item = Moment> {
        let mut next = Some(self.after(Command::Jump(Way::Back)));
        std::iter::from_fn(move || {
            let moment = next.take()?;
            next = moment.outcome.is_none().then(|| self.after(Command::Step(Way::Forward)));
            Some(moment)
        })
    }
}
