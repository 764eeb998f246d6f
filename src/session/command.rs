//! Everything that a user can ask of an open lesson.

use super::Tick;
use crate::game::Direction;
use crate::lesson::{Anchor, Start, Unit};
use crate::machine::Location;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Step(Way),
    /// A step by another unit than the chosen one.
    StepBy(Unit, Way),
    StepLane(usize, Way),
    Stride(usize, Stride, Way),
    /// To the nearest breakpoint.
    Continue(Way),
    /// To the step at which a lane last wrote so many bytes there.
    Trace(usize, Location, u32),
    GoToStep(usize, u64),
    GoTo(Anchor),
    /// To a moment's place, to go on by its unit.
    GoToPlace(Start),
    /// To the point with this index, or else to the last.
    GoToPoint(usize),
    /// Asks for the anchor of a lane's present step.
    Pin(usize),
    /// To the very start, or the very end.
    Jump(Way),
    /// To the end. With a long plain program, only as far as it has been run, and the worker then
    /// keeps up with it.
    Follow,
    /// To a point on the timeline, counted in moves, or in a game's frames.
    Scrub(f64),
    SetUnit(Unit),
    ShowHelpers(bool),
    /// Whether stepping pauses at questions. Either way, their marks are wiped.
    AskQuestions(bool),
    /// Asks the question with this index.
    Pose(usize),
    /// Asks the first that can be asked, from this index on. With none, goes to the end.
    PoseFrom(usize),
    /// To the question on show. None asks for the answer.
    Answer(Option<String>),
    /// Adds moves to a lesson of `Moves`, and goes to its end. They have been played, so the run
    /// keeps them even if the rest is called off.
    Steer(Vec<Direction>),
    /// Plays a game for a tick. If it is paused, it goes on from here, and its later tape is dropped.
    Play(Tick),
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

/// How far to step one lane. The others keep level with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// One step, even into a helper.
    Into,
    Over,
    Out,
}
