//! A lesson being stepped through: its lanes, its referee, its timeline and what to say.

mod anchor;
mod cause;
mod change;
mod debugger;
mod description;
mod history;
mod lane;
mod moment;
mod narration;
mod navigate;
mod quiz;
mod scan;
mod solution;
mod view;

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

pub use cause::Finding;
pub use debugger::Stride;
pub use description::{ArrayBody, Body, End, Formula, ListBody, Reason, program_title};
pub use moment::{Moment, Timeline};
pub use narration::{direction_word, outcome_sentence, outcome_word};
pub use navigate::{Failure, Session};
pub use problem::{Mismatch, Problem};
pub use program::{LaneProgram, Role};
pub use quiz::{Asked, Verdict};
pub use run::{Compiled, Run, Track};
pub use solution::{Solution, cells_in};
pub use structure::{SearchState, Slots, cell_of, coordinates};
pub use tape::{Segment, Stage};
pub use view::{Activity, LaneView, Phase};
pub use worker::{Event, STACK_BYTES, Worker};

use crate::game::Direction;
use crate::lesson::{Anchor, Lesson, Unit};
use crate::machine::Location;

/// Everything that a user can ask of an open lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Step(Way),
    StepLane(usize, Way),
    Stride(usize, Stride, Way),
    /// To the nearest breakpoint.
    Continue(Way),
    /// To the step at which a lane last wrote so many bytes there.
    Trace(usize, Location, u32),
    GoToStep(usize, u64),
    GoTo(Anchor),
    /// Asks for the anchor of a lane's present step.
    Pin(usize),
    /// To the very start, or the very end.
    Jump(Way),
    /// To a point on the timeline, counted in moves.
    Scrub(f64),
    SetUnit(Unit),
    ShowHelpers(bool),
    /// Whether stepping pauses at questions. Either way, their marks are wiped.
    AskQuestions(bool),
    /// Asks the question with this index.
    Pose(usize),
    /// To the question on show. None asks for the answer.
    Answer(Option<String>),
    /// Replaces the lesson, and keeps the place.
    Edit(Arc<Lesson>),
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
