//! A lesson being stepped through: its lanes, its referee, its timeline and what to say.

mod change;
mod description;
mod history;
mod lane;
mod moment;
mod narration;
mod navigate;
mod plain;
mod problem;
mod program;
mod run;
mod structure;
mod tape;
#[cfg(test)]
pub mod tests;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use description::{ArrayBody, Body, End, Formula, ListBody, Reason, program_title};
pub use moment::{Activity, LaneView, Moment, Phase, Timeline};
pub use narration::{direction_word, outcome_sentence, outcome_word};
pub use navigate::{Failure, Session};
pub use plain::PlainProgram;
pub use problem::Problem;
pub use program::LaneProgram;
pub use run::{Compiled, Run};
pub use structure::{SearchState, Slots, cell_of, coordinates};
pub use tape::{Segment, Stage};
pub use worker::{Event, STACK_BYTES, Worker};

use crate::game::Direction;
use crate::lesson::Unit;

/// Everything that a user can ask of an open lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Step(Way),
    StepLane(usize, Way),
    /// To the very start, or the very end.
    Jump(Way),
    /// To a point on the timeline, counted in moves.
    Scrub(f64),
    SetUnit(Unit),
    ShowHelpers(bool),
    SetLanes(Vec<String>),
    /// Adds moves to a lesson of `Moves`, and goes to its end.
    Steer(Vec<Direction>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

/// Lets another thread call off long work.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Cancel {
    pub fn set(&self, cancelled: bool) {
        self.0.store(cancelled, Ordering::Relaxed);
    }

    #[inline]
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }
}
