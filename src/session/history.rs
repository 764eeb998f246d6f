//! A lane's past: snapshots to replay from, and where each round ended.

use super::lane::{Clock, Clocks, Lane, Observer};
use super::tape::Tape;
use super::{Cancel, Cancelled};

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

#[derive(Debug)]
pub struct History {
    pub ends: Vec<RoundEnd>,
    snapshots: Vec<Lane>,
    /// The effort between two snapshots.
    spacing: u64,
    bytes: usize,
    budget: usize,
}

fn footprint(lane: &Lane) -> usize {
    // A painting of the largest board, and the lane's own fields.
    lane.machine.footprint() + 2048
}

impl History {
    /// Keeps at most `budget` bytes of snapshots, besides the first.
    pub fn new(lane: &Lane, budget: usize) -> Self {
        let mut history = Self {
            ends: Vec::new(),
            snapshots: vec![lane.clone()],
            spacing: LEAST_SPACING,
            bytes: 0,
            budget,
        };
        history.end_round(lane);
        history
    }

    pub fn end_round(&mut self, lane: &Lane) {
        let (clocks, writes) = (lane.progress.clocks, lane.machine.tally().writes);
        self.ends.push(RoundEnd { clocks, writes, last_paint: lane.painting.last_step });
    }

    /// Takes a snapshot if one is due, and drops every other one when they grow too big.
    pub fn consider(&mut self, lane: &Lane) {
        let last = self.snapshots.last().map_or(0, |last| last.machine.effort());
        // Copying a large memory often would cost more than the replays that it saves.
        if lane.machine.effort() - last < self.spacing.max(footprint(lane) as u64 / 16) {
            return;
        }
        self.bytes += footprint(lane);
        self.snapshots.push(lane.clone());
        while self.bytes > self.budget
            || self.snapshots.len() > PLENTY && self.spacing < EASY_SPACING
        {
            self.snapshots = std::mem::take(&mut self.snapshots).into_iter().step_by(2).collect();
            self.bytes = self.snapshots[1..].iter().map(footprint).sum();
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    /// The lane when `clock` first had `reading`. `near` is a state that may be a shortcut.
    pub fn seek(
        &self,
        near: &Lane,
        (clock, reading): (Clock, u64),
        tape: &Tape,
        cancel: &Cancel,
    ) -> Result<Lane, Cancelled> {
        let not_past = |lane: &Lane| lane.progress.previous(clock) < reading || lane.step() == 0;
        let snapshot = &self.snapshots[self.snapshots.partition_point(not_past) - 1];
        let mut lane =
            if not_past(near) && near.step() > snapshot.step() { near } else { snapshot }.clone();
        replay(&mut lane, (clock, reading), tape, &mut (), cancel).map(|()| lane)
    }

    /// The states before `step` from which a replay is quick, latest first.
    pub fn snapshots_before(&self, step: u64) -> impl Iterator<Item = &Lane> {
        self.snapshots.iter().rev().filter(move |snapshot| snapshot.step() < step)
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

/// Runs on to a reading that the lane is known to reach.
pub fn replay(
    lane: &mut Lane,
    until: (Clock, u64),
    tape: &Tape,
    observer: &mut impl Observer,
    cancel: &Cancel,
) -> Result<(), Cancelled> {
    while lane.progress.clocks[until.0] < until.1 && !lane.is_stopped() {
        lane.proceed(tape, until, observer, cancel)?;
    }
    Ok(())
}
