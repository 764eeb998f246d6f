//! One game on the clock: who steers, and when the next move is due.

use std::collections::VecDeque;
use std::time::Duration;

use super::helm::Helm;
use crate::game::{Cell, Direction, Game, Outcome};
use crate::lab::arena::Entrant;
use crate::platform::Stopwatch;

const QUEUED_TURNS: usize = 3;
/// A fast pilot gets no more of a frame than this.
const THINKING: Duration = Duration::from_millis(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// For a key, or a pilot.
    Waiting,
    Running,
    Over(Outcome),
}

pub struct Round {
    pub game: Game,
    pub state: State,
    pub score: usize,
    /// Whether the score is a person's own, from the start.
    pub is_unaided: bool,
    pub helm: Option<Helm>,
    pub crash: Option<Cell>,
    pub old_tail: Cell,
    /// How much of the last move's time has passed, from 0 to 1.
    pub progress: f64,
    /// The moves that the session has not been sent yet.
    pub unsent: Vec<Direction>,
    turns: VecDeque<Direction>,
    heading: Option<Direction>,
}

impl Round {
    pub fn new(game: Game, score: usize, is_unaided: bool) -> Self {
        let snake = game.snake();
        Self {
            state: if game.food().is_some() { State::Waiting } else { State::Over(Outcome::Won) },
            heading: snake.get(1).and_then(|neck| neck.direction_to(snake[0])),
            old_tail: snake[snake.len() - 1],
            game,
            score,
            is_unaided,
            helm: None,
            crash: None,
            progress: 1.0,
            unsent: Vec::new(),
            turns: VecDeque::new(),
        }
    }

    pub fn pilot(&self) -> Option<&Entrant> {
        self.helm.as_ref().map(|helm| &helm.pilot)
    }

    /// Queues a turn, unless it would reverse the snake. A key takes the helm back from a pilot.
    pub fn turn(&mut self, direction: Direction) {
        let last = self.turns.back().copied().or(self.heading);
        let reverses = last == Some(direction.opposite()) && self.game.snake().len() > 1;
        if reverses || matches!(self.state, State::Over(_)) {
            return;
        }
        (self.state, self.helm) = (State::Running, None);
        if last != Some(direction) && self.turns.len() < QUEUED_TURNS {
            self.turns.push_back(direction);
        }
    }

    /// False if the pilot cannot steer from here. With none, the game waits for a key.
    pub fn hand_over(&mut self, pilot: Option<Entrant>) -> bool {
        if matches!(self.state, State::Over(_)) {
            return true;
        }
        self.helm = pilot.clone().and_then(|pilot| Helm::take_over(pilot, &self.game));
        self.state = if self.helm.is_some() { State::Running } else { State::Waiting };
        self.is_unaided &= self.helm.is_none();
        self.turns.clear();
        self.pilot() == pilot.as_ref()
    }

    pub fn hold(&mut self) {
        if self.state == State::Running {
            (self.state, self.progress) = (State::Waiting, 1.0);
        }
    }

    /// From 5 for a new snake toward 12 for a long one.
    pub fn moves_per_second(&self) -> f64 {
        12.0 - 7.0 * 0.98_f64.powi(self.game.snake().len() as i32 - 3)
    }

    /// Lets `seconds` pass, or `haste` times as many for a pilot, and makes at most `most` moves.
    pub fn pass(&mut self, seconds: f64, haste: u32, most: usize) {
        if self.state != State::Running {
            self.progress = 1.0;
            return;
        }
        let (started, before) = (Stopwatch::start(), self.unsent.len());
        let haste = if self.helm.is_some() { haste } else { 1 };
        self.progress += seconds * self.moves_per_second() * f64::from(haste);
        let has_time = || started.elapsed() < THINKING;
        while self.helm.as_mut().is_none_or(|helm| helm.think(has_time))
            && self.progress >= 1.0
            && self.unsent.len() < most
            && has_time()
        {
            self.progress -= 1.0;
            if let Err(outcome) = self.make_move() {
                (self.state, self.progress) = (State::Over(outcome), 1.0);
                return;
            }
        }
        self.progress = self.progress.min(1.0);
        if let Some(helm) = self.helm.as_mut().filter(|_| self.unsent.len() > before) {
            helm.replan(&self.game);
        }
    }

    /// The pilot, while it has a game to plan for.
    pub fn planner(&self) -> Option<&Helm> {
        self.helm.as_ref().filter(|_| !matches!(self.state, State::Over(_)))
    }

    fn make_move(&mut self) -> Result<(), Outcome> {
        let direction = match &mut self.helm {
            Some(helm) => helm.choose(&self.game),
            None => self.turns.pop_front().or(self.heading),
        };
        let (direction, snake) = (direction.ok_or(Outcome::Trapped)?, self.game.snake());
        let (head, tail) = (snake[0].beside(direction), snake[snake.len() - 1]);
        self.unsent.push(direction);
        let made = self.game.advance(direction).inspect_err(|_| self.crash = Some(head))?;
        (self.heading, self.old_tail) = (Some(direction), tail);
        self.score += usize::from(made.grows);
        self.helm.iter_mut().for_each(|helm| helm.follow(&self.game));
        match self.game.food() {
            None => Err(Outcome::Won),
            Some(_) if self.helm.is_some() && self.game.is_stalled() => Err(Outcome::Stalled),
            Some(_) => Ok(()),
        }
    }
}
