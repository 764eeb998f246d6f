//! A lane's past: snapshots to replay from, and where each round ended.

use std::sync::Arc;

use super::finder::Sightings;
use super::lane::{Clock, Clocks, Lane, Reading};
use super::views::Views;

/// Replaying this many steps takes about a millisecond.
const LEAST_SPACING: u64 = 50_000;
/// With so many snapshots, they are thinned early, while a step back still fits in a frame.
const PLENTY: usize = 400;
const EASY_SPACING: u64 = 200_000;

#[derive(Clone, Copy, Debug)]
pub struct RoundEnd {
    pub clocks: Clocks,
    pub writes: u64,
    /// The last step so far that drew or erased.
    pub last_paint: u64,
}

impl RoundEnd {
    pub fn at(lane: &Lane) -> Self {
        let (clocks, writes) = (lane.progress.clocks, lane.machine.tally().writes);
        let last_paint = lane.painting.as_ref().map_or(0, |painting| painting.last_step);
        Self { clocks, writes, last_paint }
    }
}

#[derive(Clone, Debug)]
pub struct History {
    pub ends: Vec<RoundEnd>,
    pub views: Views,
    pub sightings: Sightings,
    snapshots: Vec<Arc<Lane>>,
    /// The effort between two snapshots.
    spacing: u64,
    bytes: usize,
    budget: usize,
}

fn footprint(lane: &Lane) -> usize {
    // A painting of the largest board, and the lane's own fields.
    lane.machine.footprint() + lane.taken.bytes() + lane.finder.footprint() + 2048
}

impl History {
    /// Keeps at most `budget` bytes of snapshots, besides the first.
    pub fn new(lane: &Lane, budget: usize) -> Self {
        let mut history = Self {
            ends: Vec::new(),
            views: Views::default(),
            sightings: Sightings::default(),
            snapshots: vec![lane.clone().into()],
            spacing: LEAST_SPACING,
            bytes: 0,
            budget,
        };
        history.end_round(lane);
        history
    }

    pub fn end_round(&mut self, lane: &Lane) {
        self.ends.push(RoundEnd::at(lane));
    }

    /// A plain program's, without the end that it came to, and the last state before that which `holds`.
    pub fn reopened(&self, holds: impl Fn(&Lane) -> bool) -> (Self, Lane) {
        let mut history = self.clone();
        history.ends.truncate(1);
        let later =
            history.snapshots[1..].iter().take_while(|it| it.site().is_some() && holds(it)).count();
        history.snapshots.truncate(1 + later);
        let last = Lane::clone(&history.snapshots[later]);
        history.bytes = history.snapshots[1..].iter().map(|lane| footprint(lane)).sum();
        history.views.cut(last.progress.clocks[Clock::Frame]);
        history.sightings.cut(last.step());
        (history, last)
    }

    /// Takes a snapshot if one is due, and drops every other one when they grow too big.
    pub fn consider(&mut self, lane: &Lane) {
        let last = self.snapshots.last().map_or(0, |last| last.machine.effort());
        // Copying a large memory often would cost more than the replays that it saves.
        let spacing = self.spacing.max(footprint(lane) as u64 / 16);
        if lane.machine.effort() - last < spacing || lane.is_waiting() {
            return;
        }
        self.bytes += footprint(lane);
        self.snapshots.push(lane.clone().into());
        // A game's steps print, and so are slower to replay.
        let easy = if lane.machine.console().is_game() { 0 } else { EASY_SPACING };
        while self.bytes > self.budget || self.snapshots.len() > PLENTY && self.spacing < easy {
            self.snapshots = std::mem::take(&mut self.snapshots).into_iter().step_by(2).collect();
            self.bytes = self.snapshots[1..].iter().map(|lane| footprint(lane)).sum();
            self.spacing = self.spacing.max(spacing).saturating_mul(2);
        }
    }

    /// The last snapshot that is not past `reading`.
    pub fn snapshot_for(&self, reading: Reading) -> &Arc<Lane> {
        &self.snapshots[self.snapshots.partition_point(|lane| lane.leads_to(reading)) - 1]
    }

    /// The round in which `step` is taken.
    pub fn round_of(&self, step: u64) -> usize {
        self.ends.partition_point(|end| end.clocks[Clock::Step] < step)
    }

    #[cfg(test)]
    pub fn snapshot_bytes(&self) -> usize {
        self.bytes
    }
}
