//! Which moments of a lesson are exported.

use std::str::FromStr;

use super::Failure;
use crate::lesson::{Lesson, Start, Unit};
use crate::session::{Cancel, Command, Moment, Session, Way};
use crate::text::{Message, msg};

/// How much of the lesson is run in order to say how many moves it has.
const LOOKS_AHEAD: usize = 5000;

/// A place in a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    /// Where the lesson opens.
    Opening,
    /// The start of a move where a range begins, and its end anywhere else.
    Move(usize),
    /// So many lines into a move, as the window counts them.
    Step(usize, u16),
    /// The first step of a move on a line with this label.
    Label(usize, String),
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
    pub fn locate(&self, lesson: &Lesson, begins: bool, cancel: &Cancel) -> Result<Start, Failure> {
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
        let (moves, found) = (moment.timeline.moves, moment.stage.move_number());
        Err(Failure::Request(match *self {
            // The first move of a lesson that has none is still a fine place to begin.
            Self::Move(number) | Self::Step(number, _) | Self::Label(number, _)
                if number > moves.max(begins.into()) =>
            {
                msg!("export-no-move", number = number, moves = moves)
            }
            Self::Step(number, step @ 1..)
                if (found, moment.timeline.step) != (number, step.into()) =>
            {
                msg!("export-no-step", number = number, step = u32::from(step))
            }
            Self::Label(number, ref label) if found != number => {
                msg!("export-no-label", number = number, label = label)
            }
            _ => return Ok(moment.place),
        }))
    }
}

fn open(lesson: &Lesson, start: Start, cancel: &Cancel) -> Result<Session, Failure> {
    Ok(Session::open(Lesson { start, ..lesson.clone() }, cancel.clone())?)
}

/// Grows with every step forward.
fn rank(place: &Start) -> (usize, u64) {
    (place.move_number, place.steps.iter().sum())
}

/// The moments that pressing Step would show.
#[derive(Clone)]
pub struct Walk<'a> {
    lesson: &'a Lesson,
    from: Start,
    /// None for the end of the lesson.
    to: Option<Start>,
    cancel: &'a Cancel,
}

impl<'a> Walk<'a> {
    pub fn new(
        lesson: &'a Lesson,
        from: Start,
        to: Option<Start>,
        cancel: &'a Cancel,
    ) -> Result<Self, Failure> {
        if to.as_ref().is_some_and(|to| rank(to) < rank(&from)) {
            return Err(Failure::Request(msg!("export-backwards")));
        }
        Ok(Self { lesson, from, to, cancel })
    }

    pub fn first(&self) -> Result<Moment, Failure> {
        Ok(self.session(self.from.by)?.moment()?)
    }

    fn session(&self, by: Unit) -> Result<Session, Failure> {
        let mut session = open(self.lesson, Start { by, ..self.from.clone() }, self.cancel)?;
        (0..LOOKS_AHEAD).take_while(|_| session.look_ahead()).count();
        Ok(session)
    }

    /// Shows `visit` each moment, for as long as it answers true.
    pub fn each(
        &self,
        by: Unit,
        mut visit: impl FnMut(&Moment) -> Result<bool, Failure>,
    ) -> Result<(), Failure> {
        let (mut session, mut last) = (self.session(by)?, None);
        loop {
            self.cancel.check()?;
            let moment = session.moment()?;
            let here = rank(&moment.place);
            let is_stuck = last.replace(here) == Some(here);
            if is_stuck || !visit(&moment)? || self.to.as_ref().is_some_and(|to| here >= rank(to)) {
                return Ok(());
            }
            session.apply(Command::Step(Way::Forward))?;
        }
    }

    /// How many moments there are, or None if more than `limit`.
    pub fn count(&self, by: Unit, limit: usize) -> Result<Option<usize>, Failure> {
        let mut count = 0;
        self.each(by, |_| {
            count += 1;
            Ok(count <= limit)
        })?;
        Ok((count <= limit).then_some(count))
    }
}
