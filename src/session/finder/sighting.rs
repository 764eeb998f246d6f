//! What the finder has seen, for any place in a run to look up.

use std::collections::VecDeque;
use std::sync::Arc;

use super::mapping::Mapping;
use super::motion::{Pitch, Stretch};
use super::path::Path;
use super::store::Store;
use crate::game::Cell;

/// Some 40 MB. A longer game forgets where its snake was at first.
const MOST_SIGHTINGS: usize = 200_000;

/// Where a snake lay at the end of a frame. Its cells are in that step's memory.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub store: Arc<Store>,
    pub stretch: Stretch,
    pub pitch: Pitch,
    /// The numbers that hold its head, where that is kept apart from the body.
    pub apart: Option<Arc<[Path; 2]>>,
    /// Its head's, counted from the first tail.
    pub number: usize,
    /// The cells that its tail left last.
    pub behind: [Option<Cell>; 2],
    /// Whether its head takes another slot at each move.
    pub is_ring: bool,
    /// The variable that says where it ends.
    pub gauge: Option<Arc<Path>>,
    pub mapping: Option<Mapping>,
}

/// Each with its step. Those of one step are the likeliest first, and None says that there are none.
#[derive(Clone, Debug, Default)]
pub struct Sightings(VecDeque<(u64, Option<Sighting>)>);

impl Sightings {
    pub fn record(&mut self, step: u64, sightings: Vec<Sighting>) {
        self.0.extend(sightings.is_empty().then_some((step, None)));
        self.0.extend(sightings.into_iter().map(|sighting| (step, Some(sighting))));
        while self.0.len() > MOST_SIGHTINGS {
            self.0.drain(..self.count_to(self.0[0].0));
        }
    }

    /// Forgets those after `step`.
    pub fn cut(&mut self, step: u64) {
        self.0.truncate(self.count_to(step));
    }

    pub fn has_any(&self) -> bool {
        self.0.iter().any(|(_, sighting)| sighting.is_some())
    }

    fn count_to(&self, step: u64) -> usize {
        self.0.partition_point(|&(at, _)| at <= step)
    }

    /// The last that were made up to and with `step`, and the step that they were made at.
    pub fn at(&self, step: u64) -> Option<(u64, Vec<Sighting>)> {
        let end = self.count_to(step);
        let made = self.0.get(end.checked_sub(1)?)?.0;
        let start = self.0.partition_point(|&(at, _)| at < made);
        Some((made, self.0.range(start..end).filter_map(|(_, it)| it.clone()).collect()))
    }

    /// The ends of the frames in which a snake made its last moves up to `step`, the oldest first.
    pub fn moves(&self, store: &Arc<Store>, step: u64, most: usize) -> Vec<(u64, Sighting)> {
        const MOST_SEARCHED: usize = 200;
        let mut moves: Vec<(u64, Sighting)> = Vec::new();
        for (at, sighting) in self.0.range(..self.count_to(step)).rev().take(MOST_SEARCHED) {
            let Some(sighting) = sighting.as_ref().filter(|it| Arc::ptr_eq(&it.store, store))
            else {
                continue;
            };
            match moves.last().map(|(_, later)| later.number) {
                Some(later) if later == sighting.number => _ = moves.pop(),
                Some(later) if later != sighting.number + 1 || moves.len() == most => break,
                _ => {}
            }
            moves.push((*at, sighting.clone()));
        }
        moves.reverse();
        moves
    }
}
