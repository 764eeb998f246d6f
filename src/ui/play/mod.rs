//! The Play tab: a real game, with a session following it so that a pause is the debugger.

mod helm;
mod round;
mod view;

use std::sync::Arc;

use egui::{Context, Key};

use super::action::{Action, Destination, FileAction, PlayAction};
use super::canvas::Canvas;
use super::field::Field;
use super::preferences::Preferences;
use super::widgets::Env;
use crate::game::{Direction, Outcome};
use crate::lab::arena::Entrant;
use crate::lesson::{Lesson, MAX_LANES, MAX_MOVES, Play, Setup, Start};
use crate::platform::Background;
use crate::session::{Command, Failure, Moment, News, Request, Worker};
use crate::text::msg;
use round::{Round, State};

/// The game waits for its lanes when they fall this many moves behind.
const BACKLOG: usize = 500;
/// A longer gap between frames is a hiccup, which should not kill the snake.
const LONGEST_FRAME: f64 = 0.08;

impl PlayAction {
    pub fn for_key(key: Key) -> Option<Self> {
        Some(match key {
            Key::ArrowUp | Key::W => Self::Turn(Direction::Up),
            Key::ArrowDown | Key::S => Self::Turn(Direction::Down),
            Key::ArrowRight | Key::D => Self::Turn(Direction::Right),
            Key::ArrowLeft | Key::A => Self::Turn(Direction::Left),
            Key::Space => Self::Pause,
            Key::N => Self::NewGame,
            _ => return None,
        })
    }
}

pub struct PlayTab {
    background: Background,
    worker: Worker,
    moment: Option<Arc<Moment>>,
    /// The game's lesson, with the moves that the session has been sent.
    lesson: Lesson,
    round: Round,
    haste: u32,
    /// A pilot that would not take over.
    declined: Option<Entrant>,
    structure: Canvas,
}

/// Where a lesson of `Moves` opens at its end.
fn at_end() -> Start {
    Start { move_number: MAX_MOVES, steps: vec![u64::MAX; MAX_LANES], ..Start::default() }
}

impl PlayTab {
    pub fn new(background: &Background, preferences: &Preferences) -> Self {
        Self::fresh(background, preferences, Lesson::blank())
    }

    /// A new game for the first lane of `lanes`.
    fn fresh(background: &Background, preferences: &Preferences, lanes: Lesson) -> Self {
        let setup = preferences.field.setup(crate::platform::fresh_seed());
        let round = Round::new(setup.new_game(), 0, true);
        let lesson = Lesson::of_game(&msg!("play-lesson"), setup, &lanes.programs[0]);
        Self::of(background, Lesson { sources: lanes.sources, ..lesson }, round)
    }

    /// A game that goes on from a moment of any lesson that has one.
    pub fn from(background: &Background, moment: &Moment) -> Option<Self> {
        let snake = moment.snake()?;
        let lesson = Lesson::clone(&moment.lesson)
            .with_game(|game| game.play = Play::Moves(snake.settled.clone()));
        Some(Self::of(background, lesson, Round::new(snake.game(), snake.score, false)))
    }

    fn of(background: &Background, lesson: Lesson, round: Round) -> Self {
        let mut worker = super::job::spawn_worker(background);
        let lesson = Lesson { start: at_end(), ..lesson };
        worker.send(Request::Open(lesson.clone().into()));
        Self {
            background: background.clone(),
            worker,
            moment: None,
            lesson,
            round,
            haste: 1,
            declined: None,
            structure: Canvas::default(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn hold(&mut self) {
        self.round.hold();
    }

    /// May ask the window for something in turn.
    pub fn apply(&mut self, action: PlayAction, preferences: &mut Preferences) -> Option<Action> {
        self.declined = None;
        match action {
            PlayAction::NewGame => {
                let lanes = std::mem::take(&mut self.lesson);
                *self =
                    Self { haste: self.haste, ..Self::fresh(&self.background, preferences, lanes) };
            }
            PlayAction::Turn(direction) => self.round.turn(direction),
            PlayAction::HandOver(pilot) => {
                self.declined = if self.round.hand_over(pilot.clone()) { None } else { pilot };
            }
            PlayAction::SetField(field) => {
                preferences.field = field;
                return self.apply(PlayAction::NewGame, preferences);
            }
            PlayAction::SetProgram(program) => {
                self.lesson.programs = vec![program];
                self.worker.send(Request::Open(self.lesson.clone().into()));
            }
            PlayAction::SetHaste(haste) => self.haste = haste,
            PlayAction::Pause => {
                self.round.hold();
                self.send_moves();
                let destination = Destination::Debug(self.lesson.clone().into());
                return Some(Action::File(FileAction::Leave(destination)));
            }
        }
        None
    }

    /// Lets a frame's time pass.
    fn tick(&mut self, context: &Context, env: &mut Env, preferences: &mut Preferences) {
        while let Some(event) = self.worker.poll() {
            match event.news {
                News::Opened(moment) | News::Moved(moment) | News::LookedAhead(moment) => {
                    if moment.outcome == Some(Outcome::Problem) {
                        self.round.state = State::Over(Outcome::Problem);
                    }
                    self.moment = Some(moment);
                }
                News::Compiled(_) => {}
                News::Failed(Failure::Panicked(detail)) | News::Stopped(detail) => {
                    self.round.hold();
                    env.actions.push(Action::Panicked(detail));
                }
                News::Failed(_) => self.round.state = State::Over(Outcome::Problem),
            }
        }
        let room = MAX_MOVES - self.moves_made();
        let seconds = f64::from(context.input(|input| input.stable_dt)).min(LONGEST_FRAME);
        self.round.pass(seconds, self.haste, room.min(BACKLOG));
        if !self.worker.is_busy() {
            self.send_moves();
        }
        if room == 0 && self.round.state == State::Running {
            self.forget_the_past();
        }
        if self.round.is_unaided {
            let best = preferences.best.entry(preferences.field).or_default();
            *best = self.round.score.max(*best);
        }
        if self.round.state == State::Running {
            context.request_repaint();
        }
    }

    fn moves_made(&self) -> usize {
        self.lesson.game.as_ref().map_or(0, |setup| setup.play.recorded().len())
    }

    fn send_moves(&mut self) {
        let moves = std::mem::take(&mut self.round.unsent);
        if let Some(setup) = self.lesson.game.as_mut().filter(|_| !moves.is_empty()) {
            setup.play = Play::Moves([setup.play.recorded(), &moves].concat());
            self.worker.send(Request::Apply(Command::Steer(moves)));
        }
    }

    /// A lesson holds only so many moves, so a longer game starts a new one where it stands.
    fn forget_the_past(&mut self) {
        let Some(setup) = &mut self.lesson.game else { return };
        *setup = Setup { seed: setup.seed, ..Setup::at(&self.round.game) };
        self.round.game = setup.new_game();
        self.worker.send(Request::Open(self.lesson.clone().into()));
    }
}
