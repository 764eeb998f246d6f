//! The game that lanes follow: its moves come from the lesson, or from a pilot.

use std::sync::Arc;

use serde::Serialize;

use super::Stage;
use super::tape::Tape;
use crate::game::{Board, Cell, Direction, Game, Outcome};
use crate::lesson::{Play, Refusal, Setup};
use crate::session::lane::{Lane, Status};

const MAX_DECISIONS: usize = 1000;

#[derive(Debug)]
pub struct SnakeWorld {
    pub setup: Arc<Setup>,
    /// After the last move on the tape.
    pub game: Game,
    pub tape: Tape,
    /// The lane that steers.
    pub pilot: Option<usize>,
    /// That one, and those that are compared with it.
    pub choosers: Vec<usize>,
    /// Where the fatal move would have led.
    pub crash: Option<Cell>,
    /// None unless somebody asked for them.
    pub decisions: Option<Vec<Decision>>,
}

/// Why a pilot moved as it did, read from its memory.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Decision {
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    path: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chess: Vec<String>,
}

impl Decision {
    fn read(lane: &Lane, board: &Board) -> Self {
        let mut decision =
            Self { reason: lane.reason().map(|reason| reason.name.clone()), ..Self::default() };
        if let Some(search) = lane.search(board).filter(|search| !search.path.is_empty()) {
            let digit = |x, y| search.code(Cell::new(x, y)).to_string();
            decision.chess =
                (0..board.rows).map(|y| (0..board.cols).map(|x| digit(x, y)).collect()).collect();
            decision.path = search.path;
        }
        decision
    }
}

/// What a lane's search did for one move.
#[derive(Clone, Debug, Serialize)]
pub struct Searched {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<Cell>,
    /// How many cells it took from its frontier.
    pub expanded: u32,
}

impl Searched {
    /// Of a lane that has just chosen.
    pub(in crate::session) fn read(lane: &Lane) -> Self {
        let reason = lane.reason().map(|reason| reason.name.clone());
        Self { reason, path: lane.path(), expanded: lane.taken.count }
    }
}

impl SnakeWorld {
    pub(super) fn new(setup: Setup, choosers: Vec<usize>) -> Self {
        let (game, pilot) = (setup.new_game(), choosers.first().copied());
        let tape = Tape::new(&setup, &game);
        Self { setup: setup.into(), game, tape, pilot, choosers, crash: None, decisions: None }
    }

    pub fn score(&self) -> usize {
        self.game.snake().len() - self.setup.snake.len()
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = Direction> {
        self.tape.moves.iter().map(|made| made.direction)
    }

    /// Every food that has been placed.
    pub fn foods(&self) -> Vec<Cell> {
        self.tape.foods(self.tape.moves.len())
    }

    pub(in crate::session) fn add_moves(&mut self, moves: &[Direction]) -> Result<(), Refusal> {
        let play = Play::Moves([self.setup.play.recorded(), moves].concat());
        let longer = Setup { play, ..Setup::clone(&self.setup) };
        longer.validate().map(|()| self.setup = longer.into())
    }

    /// Makes the next move, if one is due after `stage`.
    pub(in crate::session) fn go_on(
        &mut self,
        stage: Stage,
        pilot: Option<&Lane>,
    ) -> Result<(), Outcome> {
        let (made, play) = (self.tape.moves.len(), &self.setup.play);
        match pilot {
            _ if self.game.food().is_none() => Err(Outcome::Won),
            _ if let Some(&direction) = play.recorded().get(made) => self.make(direction),
            Some(pilot) if matches!(stage, Stage::Choose(_)) => self.obey(pilot),
            Some(_) if self.game.is_stalled() => Err(Outcome::Stalled),
            Some(_) if made < play.most_moves() => Ok(()),
            _ => Err(Outcome::Finished),
        }
    }

    fn obey(&mut self, pilot: &Lane) -> Result<(), Outcome> {
        let Status::Idle(Some(answer)) = pilot.status else {
            return Err(Outcome::Trapped);
        };
        self.make(Direction::from_code(answer).ok_or(Outcome::Trapped)?)?;
        if let Some(decisions) =
            self.decisions.as_mut().filter(|decisions| decisions.len() < MAX_DECISIONS)
        {
            decisions.push(Decision::read(pilot, &self.setup.board));
        }
        Ok(())
    }

    fn make(&mut self, direction: Direction) -> Result<(), Outcome> {
        let wanted = self.game.snake()[0].beside(direction);
        let made = self.game.advance(direction).inspect_err(|_| self.crash = Some(wanted))?;
        self.tape.record(made, self.game.food());
        Ok(())
    }
}
