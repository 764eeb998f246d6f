//! Which moments of a lesson are exported.

use std::str::FromStr;

use super::outcome::{Failure, MAX_PAGES};
use crate::lesson::{Lesson, Start, Unit};
use crate::session::{Cancel, Command, Moment, Stepper, Way};
use crate::text::{Message, msg};

/// How much of the lesson is run in order to say how many moves it has.
const LOOKS_AHEAD: usize = 1000;

/// A place in a lesson. In a program that is a game of its own, frames stand for moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    /// Where the lesson opens.
    Opening,
    /// The start of a move where a range begins, and its end anywhere else.
    Move(usize),
    /// So many lines into a move, as the window counts them.
    Step(usize, u64),
    /// The first step of a move on a line with this label.
    Label(usize, String),
}

/// Which end of a range a point is. A picture has only a last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// A game is shown by whole frames, unless a finer unit is asked for.
    First,
    FirstOfSteps,
    Last,
}

impl FromStr for Point {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (number, within) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
        match (number.parse(), within) {
            _ if text == "start" => Ok(Self::Opening),
            (Ok(number), None) => Ok(Self::Move(number)),
            (Ok(number), Some(step)) if let Ok(step) = step.parse() => Ok(Self::Step(number, step)),
            (Ok(number), Some(label)) if label.starts_with(char::is_alphabetic) => {
                Ok(Self::Label(number, label.into()))
            }
            _ => Err(msg!("export-bad-place")),
        }
    }
}

impl Point {
    /// The start position that opens here.
    pub fn locate(&self, lesson: &Lesson, end: End, cancel: &Cancel) -> Result<Start, Failure> {
        if let Some(start) = self.in_footage(lesson, end, cancel)? {
            return Ok(start);
        }
        let begins = end != End::Last;
        let before =
            |move_number| Start { move_number, helpers: lesson.start.helpers, ..Start::default() };
        let start = match *self {
            Self::Opening => lesson.start.clone(),
            Self::Move(number) if begins => before(number),
            Self::Move(number) => {
                Start { steps: vec![u64::MAX; lesson.programs.len()], ..before(number) }
            }
            Self::Step(number, then) => Start { then, ..before(number) },
            Self::Label(number, ref label) => Start { at: Some(label.clone()), ..before(number) },
        };
        let moment = open(lesson, start, cancel)?.moment()?;
        let (moves, found) = (moment.playhead.moves, moment.stage.move_number());
        Err(Failure::Request(match *self {
            // The first move of a lesson that has none is still a fine place to begin.
            Self::Move(number) | Self::Step(number, _) | Self::Label(number, _)
                if number > moves.max(begins.into()) =>
            {
                msg!("export-no-move", number = number, moves = moves)
            }
            Self::Step(number, step @ 1..) if (found, moment.playhead.step) != (number, step) => {
                msg!("export-no-step", number = number, step = step)
            }
            Self::Label(number, ref label) if found != number => {
                msg!("export-no-label", number = number, label = label)
            }
            _ => return Ok(moment.place),
        }))
    }

    /// None unless it names a frame of a game.
    fn in_footage(
        &self,
        lesson: &Lesson,
        end: End,
        cancel: &Cancel,
    ) -> Result<Option<Start>, Failure> {
        let (number, ended, steps) = match *self {
            _ if lesson.game.is_some() => return Ok(None),
            Self::Move(number) if end != End::FirstOfSteps => (number, number, 0),
            Self::Move(number) => (number, number.saturating_sub(1), 0),
            Self::Step(number, steps) => (number, number.saturating_sub(1), steps),
            Self::Opening | Self::Label(..) => return Ok(None),
        };
        let mut session = open(lesson, Start::default(), cancel)?;
        if session.moment()?.footage.is_none() {
            return Ok(None);
        }
        session.apply(Command::Scrub(ended as f64))?;
        let step = session.place().steps[0].saturating_add(steps);
        session.apply(Command::GoToStep(0, step))?;
        let moment = session.moment()?;
        let (frames, found) = (moment.playhead.moves, moment.footage.map(|it| (it.frame, it.step)));
        Err(Failure::Request(match steps {
            _ if number > frames => msg!("footage-no-frame", number = number, frames = frames),
            1.. if found != Some((number as u64, steps)) => {
                msg!("footage-no-step", number = number, step = steps)
            }
            _ => return Ok(Some(Start { helpers: lesson.start.helpers, ..moment.place })),
        }))
    }
}

pub fn open(lesson: &Lesson, mut start: Start, cancel: &Cancel) -> Result<Stepper, Failure> {
    // By point, it would leave `start` for the lesson's goal.
    if start.by == Unit::Point {
        start.by = Unit::Line;
    }
    Ok(Stepper::open(Lesson { start, ..lesson.clone() }, cancel.clone())?)
}

/// Grows with every step forward.
fn rank(place: &Start) -> (usize, u64) {
    (place.move_number, place.steps.iter().sum())
}

/// The moments that pressing Step would show.
pub struct Walk<'a> {
    lesson: &'a Lesson,
    pub first: Moment,
    /// None for the end of the lesson.
    to: Option<Start>,
    cancel: &'a Cancel,
}

impl<'a> Walk<'a> {
    pub fn from(lesson: &'a Lesson, start: Start, cancel: &'a Cancel) -> Result<Self, Failure> {
        let first = looked_ahead(open(lesson, start, cancel)?).moment()?;
        Ok(Self { lesson, first, to: None, cancel })
    }

    pub fn until(self, to: Option<&Point>) -> Result<Self, Failure> {
        // Counting the pages of a long game on a large board would mean playing it first.
        let first = &self.first.place;
        let last = match to {
            None => self.lesson.game.as_ref().map_or(1, |game| game.play.most_moves()),
            Some(Point::Opening) => self.lesson.start.move_number,
            Some(Point::Move(number) | Point::Step(number, _) | Point::Label(number, _)) => *number,
        };
        if !self.first.playhead.is_whole && last.saturating_sub(first.move_number) > MAX_PAGES {
            return Err(Failure::TooLong);
        }
        let to = to.map(|to| to.locate(self.lesson, End::Last, self.cancel)).transpose()?;
        if to.as_ref().is_some_and(|to| rank(to) < rank(first)) {
            return Err(Failure::Request(msg!("export-backwards")));
        }
        Ok(Self { to, ..self })
    }

    fn session(&self, by: Unit) -> Result<Stepper, Failure> {
        open(self.lesson, Start { by, ..self.first.place.clone() }, self.cancel)
    }

    /// How many moments there are, or None if more than `limit`.
    pub fn count(&self, by: Unit, limit: usize) -> Result<Option<usize>, Failure> {
        let mut session = self.session(by)?;
        for count in 1..=limit {
            let here = rank(&session.place());
            if self.to.as_ref().is_some_and(|to| here >= rank(to)) {
                return Ok(Some(count));
            }
            session.apply(Command::Step(Way::Forward))?;
            if rank(&session.place()) == here {
                return Ok(Some(count));
            }
        }
        Ok(None)
    }

    /// They go on for ever: take as many as were counted.
    pub fn moments(
        &self,
        by: Unit,
    ) -> Result<impl Iterator<Item = Result<Moment, Failure>>, Failure> {
        let (mut session, cancel) = (looked_ahead(self.session(by)?), self.cancel);
        Ok((0..).map(move |nth| {
            cancel.check()?;
            if nth > 0 {
                session.apply(Command::Step(Way::Forward))?;
            }
            Ok(session.moment()?)
        }))
    }
}

fn looked_ahead(mut session: Stepper) -> Stepper {
    (0..LOOKS_AHEAD).take_while(|_| session.look_ahead()).for_each(drop);
    session
}
