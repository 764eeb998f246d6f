//! A world at one place in its run.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::tape::Names;
use super::{Segment, SnakeWorld, Stage};
use crate::game::{Board, Cell, Direction, Game};
use crate::lesson::Setup;
use crate::machine::{Machine, Object};

const CHARTED_MOVES: usize = 10;

#[derive(Debug)]
pub enum WorldView {
    Snake(Box<SnakeView>),
    Console,
}

#[derive(Debug)]
pub struct SnakeView {
    pub setup: Arc<Setup>,
    pub board: Board,
    /// The snake as the move found it, and then its new head. Tail first.
    pub segments: Vec<Segment>,
    /// Whether the first of `segments` leaves in this stage.
    pub drops_tail: bool,
    pub food: Option<Cell>,
    pub length: usize,
    pub score: usize,
    pub heading: Option<Direction>,
    /// The moves that are over.
    pub settled: Vec<Direction>,
    /// Whether a pilot chooses the present move.
    pub is_piloted: bool,
    /// Where the fatal move would have led. Only at the very end.
    pub crash: Option<Cell>,
    /// The moves that a chart of this place covers.
    pub charted: RangeInclusive<usize>,
    /// Every food that has been placed so far.
    pub foods: Vec<Cell>,
    names: Names,
}

impl SnakeView {
    /// In `round`, of the `rounds` that have been run.
    pub fn of(world: &SnakeWorld, round: usize, is_over: bool, rounds: usize) -> Self {
        let SnakeWorld { setup, tape, .. } = world;
        let (stage, moves) = (tape.stage(round), tape.stage(rounds).move_number());
        let found = stage.move_number().saturating_sub(1);
        let made = matches!(stage, Stage::Move(_)).then(|| tape.moves[found]);
        let settled = found + usize::from(made.is_some() && is_over);
        let last_charted = (stage.move_number() + CHARTED_MOVES / 2).max(CHARTED_MOVES).min(moves);
        let last_made = made.or(tape.moves[..found].last().copied());
        let facing = || setup.snake.get(1)?.direction_to(setup.snake[0]);
        Self {
            setup: setup.clone(),
            board: setup.board.clone(),
            segments: tape.segments_in(round).to_vec(),
            drops_tail: made.is_some_and(|made| !made.grows),
            food: tape.standings[settled].food,
            length: tape.snake(settled).len(),
            score: tape.snake(settled).len() - setup.snake.len(),
            heading: last_made.map(|made| made.direction).or_else(facing),
            settled: world.moves().take(settled).collect(),
            is_piloted: tape.lead.is_some_and(|lead| stage.move_number() > lead),
            crash: world.crash.filter(|_| is_over && round == rounds),
            charted: last_charted.saturating_sub(CHARTED_MOVES) + 1..=last_charted,
            foods: tape.foods(settled),
            names: tape.names(round),
        }
    }

    /// The game as the present move found it, or as it left it once it is over.
    pub fn game(&self) -> Game {
        let mut game = self.setup.new_game();
        self.settled
            .iter()
            .try_for_each(|&way| game.advance(way).map(drop))
            .expect("they were made");
        game
    }

    /// The segment whose coordinates `object` holds.
    pub fn segment_in(&self, machine: &Machine, object: &Object) -> Option<Segment> {
        self.names.segment_in(machine, object)
    }
}
