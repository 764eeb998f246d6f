//! Experiments over many runs: what a move costs, how pilots fare, and which programs pass.

pub mod arena;
pub mod class;
mod count;
pub mod grade;
pub mod gradebook;
mod graph;
mod report;
#[cfg(test)]
mod tests;
mod time;

pub use count::Footprint;
pub use graph::{Graph, pilot_name};
pub use report::{Measure, Report, grouped};
pub use time::Timing;

use serde::Serialize;

use crate::game::bodies::Structure;
use crate::game::{Cell, Direction};
use crate::session::{Cancel, Cancelled};

pub const USUAL_LONGEST: usize = 1_000_000;
pub const LONGEST: usize = 10_000_000;
/// Up to here, the usual claim goes, an array is fine.
pub const CLAIMED_LIMIT: usize = 100_000;
/// Every measured move goes this way, with no meal.
const HEADING: Direction = Direction::Right;

/// One move of one structure at one length.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    pub structure: Structure,
    pub length: usize,
    pub operations: u64,
    /// None past the machine's memory, where the twin did the counting.
    pub footprint: Option<Footprint>,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Counter {
    Machine,
    Twin,
}

impl Point {
    pub fn counted_by(&self) -> Counter {
        if self.footprint.is_some() { Counter::Machine } else { Counter::Twin }
    }
}

/// The structures that can hold a snake of any length.
pub fn structures() -> impl Iterator<Item = Structure> {
    Structure::unbounded()
}

/// The powers of ten from 10 to `longest`.
pub fn lengths(longest: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(10), |length| Some(length * 10))
        .take_while(move |&length| length <= longest)
}

/// What to measure, shortest first, so that a chart fills in from the left.
pub fn plan(longest: usize) -> Vec<(Structure, usize)> {
    lengths(longest)
        .flat_map(|length| structures().map(move |structure| (structure, length)))
        .collect()
}

/// A straight snake, tail first.
fn straight(length: usize) -> impl Iterator<Item = Cell> {
    (0..length as i32).map(|x| Cell::new(x, 0))
}

/// The C is run in slices, and the twin is timed in one.
pub async fn measure(
    structure: Structure,
    length: usize,
    cancel: &Cancel,
) -> Result<Point, Cancelled> {
    let on_machine = cancel.unless(count::on_machine(structure, length)).await?;
    let mut twin = structure.build(Cell::default(), straight(length).skip(1));
    let in_twin = twin.advance(HEADING, false);
    Ok(Point {
        structure,
        length,
        operations: on_machine.map_or(in_twin, |(operations, _)| operations),
        footprint: on_machine.map(|(_, footprint)| footprint),
        timing: time::moves(twin.as_mut(), cancel)?,
    })
}
