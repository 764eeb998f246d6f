//! The Play tab: a real game, with a session following it so that a pause is the debugger.

mod field;
mod round;
mod view;

use std::sync::Arc;

use egui::{Context, Key};

pub use field::Field;
pub use view::pilot_name;

use super::action::{Action, Destination, FileAction};
use super::canvas::Canvas;
use super::preferences::Preferences;
use crate::game::pilots::Pilot;
use crate::game::{Direction, Outcome};
use crate::lesson::{Lesson, MAX_LANES, MAX_MOVES, Play, Start};
use crate::session::{Command, Event, Moment, Worker};
use round::{Round, State};

/// The game waits for its lanes when they fall this many moves behind.
const BACKLOG: usize = 500;
/// A longer gap between frames is a hiccup, which should not kill the snake.
const LONGEST_FRAME: f64 = 0.08;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    NewGame,
    Turn(Direction),
    HandOver(Option<Pilot>),
    SetField(Field),
    SetProgram(String),
    SetHaste(u32),
    Pause,
}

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
    worker: Worker,
    moment: Option<Arc<Moment>>,
    /// The game's lesson, with the moves that the session has been sent.
    lesson: Lesson,
    round: Round,
    haste: u32,
    /// A pilot that would not take over.
    declined: Option<Pilot>,
    structure: Canvas,
}

fn fresh_lesson(field: Field, program: &str) -> Lesson {
    field.lesson(program, crate::ui::fresh_seed())
}

/// Where a lesson of `Moves` opens at its end.
fn at_end() -> Start {
    Start { move_number: MAX_MOVES, steps: vec![u64::MAX; MAX_LANES], ..Start::default() }
}

impl PlayTab {
    pub fn new(context: &Context, preferences: &Preferences) -> Self {
        let lesson = fresh_lesson(preferences.field, "circular");
        let round = Round::new(lesson.new_game(), 0, true);
        Self::of(context, lesson, round)
    }

    /// A game that goes on from a moment of any lesson.
    pub fn from(context: &Context, moment: &Moment) -> Self {
        let play = Play::Moves(moment.settled.clone());
        let lesson = Lesson { play, ..Lesson::clone(&moment.lesson) };
        Self::of(context, lesson, Round::new(moment.game(), moment.score, false))
    }

    fn of(context: &Context, lesson: Lesson, round: Round) -> Self {
        let context = context.clone();
        let mut worker = Worker::spawn(move || context.request_repaint());
        let lesson = Lesson { start: at_end(), ..lesson };
        worker.open(lesson.clone());
        Self {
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
    pub fn apply(
        &mut self,
        action: PlayAction,
        context: &Context,
        preferences: &mut Preferences,
    ) -> Option<Action> {
        self.declined = None;
        match action {
            PlayAction::NewGame => {
                let mut lesson = fresh_lesson(preferences.field, &self.lesson.programs[0]);
                lesson.sources = std::mem::take(&mut self.lesson.sources);
                let round = Round::new(lesson.new_game(), 0, true);
                *self = Self { haste: self.haste, ..Self::of(context, lesson, round) };
            }
            PlayAction::Turn(direction) => self.round.turn(direction),
            PlayAction::HandOver(pilot) => {
                self.declined = if self.round.hand_over(pilot) { None } else { pilot };
            }
            PlayAction::SetField(field) => {
                preferences.field = field;
                return self.apply(PlayAction::NewGame, context, preferences);
            }
            PlayAction::SetProgram(program) => {
                self.lesson.programs = vec![program];
                self.worker.open(self.lesson.clone());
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
    fn tick(&mut self, context: &Context, preferences: &mut Preferences) {
        while let Some(event) = self.worker.poll() {
            match event {
                Event::Opened(moment) | Event::Moved(moment) | Event::LookedAhead(moment) => {
                    if moment.outcome == Some(Outcome::Problem) {
                        self.round.state = State::Over(Outcome::Problem);
                    }
                    self.moment = Some(moment);
                }
                Event::Refused(_) | Event::Cancelled => {
                    self.round.state = State::Over(Outcome::Problem)
                }
            }
        }
        let room = MAX_MOVES - self.lesson.play.recorded().len();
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

    fn send_moves(&mut self) {
        let moves = std::mem::take(&mut self.round.unsent);
        if !moves.is_empty() {
            self.lesson.play = Play::Moves([self.lesson.play.recorded(), &moves].concat());
            self.worker.apply(Command::Steer(moves));
        }
    }

    /// A lesson holds only so many moves, so a longer game starts a new one where it stands.
    fn forget_the_past(&mut self) {
        let game = &self.round.game;
        self.lesson.snake = game.snake().iter().copied().collect();
        (self.lesson.food, self.lesson.play) = (game.food().into_iter().collect(), Play::Keys);
        self.round.game = self.lesson.new_game();
        self.worker.open(self.lesson.clone());
    }
}
