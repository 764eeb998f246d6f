//! A lesson's run, to be asked about. It grows as far as a question needs, and what it has once
//! answered stays true, so none of its caches is ever cleared.
//!
//! A plain program is one round, however long. While that is under way, the timeline ends where the
//! run has got to, and whoever would go further has it run further first.
//!
//! Time travel is replay from the nearest snapshot. The run is borrowed for one slice at a time,
//! and never across a pause.

mod anchor;
mod cause;
pub mod search;
mod solution;

use std::cell::{Ref, RefCell};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use futures_lite::future::yield_now;

pub use anchor::{Position, Spot};
pub use cause::Finding;
pub use search::Query;
pub use solution::{Solution, Solved, cells_in};

use super::description::{Frontier, Search};
use super::finder::Remarks;
use super::history::RoundEnd;
use super::lane::{Clock, Lane, Observer, Reading};
use super::lockstep::Axis;
use super::{Compiled, Run, Stage};
use crate::console::Keys;
use crate::game::{Direction, Outcome};
use crate::lesson::{Anchor, Answer, Question, Refusal, Setup, Unit};

/// A plain program that is shorter than this is run whole before any of it is shown.
const SHORT_RUN: u64 = 1_000_000;

/// A large memory has few snapshots. A replay of more ticks than this leaves a waypoint.
const LONG_REPLAY: u64 = 250_000;
/// So many ticks before its end.
const WAYPOINT_LEAD: u64 = 20_000;

pub struct Timeline {
    run: RefCell<Run>,
    /// One more snapshot, a little before where the last long replay led, to step back from.
    waypoint: RefCell<Option<Arc<Lane>>>,
    /// Only for moves that have been run to their ends.
    spots: RefCell<HashMap<Anchor, Option<Spot>>>,
    unanswerable: RefCell<HashMap<(Anchor, Answer), bool>>,
    /// With the number of rounds after which the run ended so.
    finding: RefCell<Option<(usize, Option<Finding>)>>,
    pub(super) remarks: Remarks,
}

/// How far the run has got.
impl Timeline {
    pub async fn start(compiled: Compiled) -> Self {
        Self::of(Run::start(&compiled, compiled.lesson.step_limit()).await)
    }

    fn of(run: Run) -> Self {
        let (waypoint, spots, unanswerable, finding, remarks) = Default::default();
        Self { run: run.into(), waypoint, spots, unanswerable, finding, remarks }
    }

    /// For the same plain program, with other input, other keys or another step limit.
    pub async fn retyped(&self, compiled: Compiled) -> Self {
        let continued = self.run().continued(&compiled.lesson);
        match continued {
            Some(run) => Self::of(run),
            None => Self::start(compiled).await,
        }
    }

    pub fn run(&self) -> Ref<'_, Run> {
        self.run.borrow()
    }

    /// Runs on for one slice. False once there is no more to run.
    pub fn look_ahead(&self) -> bool {
        self.run.borrow_mut().advance_to(usize::MAX) && self.outcome().is_none()
    }

    /// Makes sure that a move has been run, and gives the nearest that exists.
    pub async fn reach_move(&self, move_number: usize) -> usize {
        let round = self.run().world.last_round(move_number);
        while self.run.borrow_mut().advance_to(round) {
            yield_now().await;
        }
        self.stage(round.min(self.rounds())).move_number()
    }

    /// The same, but a plain program is only run until it is past a reading.
    pub async fn reach_past(&self, move_number: usize, (clock, count): Reading) -> usize {
        if move_number == 0 || self.run().world.snake().is_some() {
            return self.reach_move(move_number).await;
        }
        let is_short = || {
            self.effort() < SHORT_RUN || self.run().tracks[0].lane.progress.clocks[clock] <= count
        };
        while is_short() && self.look_ahead() {
            yield_now().await;
        }
        self.moves()
    }

    pub fn extend(&self, moves: &[Direction]) -> Result<Option<Setup>, Refusal> {
        self.run.borrow_mut().extend(moves)
    }

    /// Gives a game a tape that continues its own. What lies past the old one is not known yet.
    pub fn record(&self, keys: Keys) {
        self.run.borrow_mut().tracks[0].lane.machine.console_mut().set_keys(keys);
        (_, _, _) = (self.spots.take(), self.unanswerable.take(), self.finding.take());
    }

    pub fn keys(&self) -> Keys {
        self.run().tracks[0].lane.machine.console().keys().clone()
    }

    /// Whether its program is a game of its own.
    pub fn is_game(&self) -> bool {
        self.run().is_game()
    }

    /// How many frames of a game have been begun.
    pub fn frames(&self) -> u64 {
        self.run().tracks[0].lane.frame()
    }

    /// A game's clock, as far as it has been run.
    pub fn time(&self) -> Duration {
        self.run().tracks[0].lane.machine.time()
    }

    /// The last round that every lane has finished, or that a plain program has begun.
    pub fn rounds(&self) -> usize {
        let run = self.run();
        let has_begun = run.world.snake().is_none() && run.tracks[0].lane.step() > 0;
        run.rounds.max(has_begun.into())
    }

    /// Whether its last round has more to come.
    pub fn is_under_way(&self) -> bool {
        self.outcome().is_none() && self.rounds() > self.run().rounds
    }

    /// The last move that has been begun.
    pub fn moves(&self) -> usize {
        self.stage(self.rounds()).move_number()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let run = self.run();
        run.outcome.or(run.is_waiting().then_some(Outcome::Waiting))
    }

    /// A measure of the time that running ahead has taken.
    pub fn effort(&self) -> u64 {
        self.run().tracks.iter().map(|track| track.lane.machine.effort()).sum()
    }

    /// Whether all of a move that will be run has been.
    pub fn has_run(&self, move_number: usize) -> bool {
        self.outcome().is_some() || self.run().rounds >= self.run().world.last_round(move_number)
    }
}

/// Its rounds, and the lanes' clocks in them.
impl Timeline {
    pub fn lanes(&self) -> Range<usize> {
        0..self.run().tracks.len()
    }

    /// Those by which it can be stepped.
    pub fn units(&self) -> Vec<Unit> {
        let run = self.run();
        let programs = run.world.choosers().iter().map(|&lane| &run.tracks[lane].lane.program);
        let searches: Vec<_> = programs.filter_map(|it| it.description.search.as_ref()).collect();
        let mut units = vec![Unit::Line, Unit::Call];
        if !searches.is_empty() {
            // Only a search that takes its oldest cell goes layer by layer.
            let has_layers =
                |it: &&Search| matches!(it.frontier, Frontier::Queue(_) | Frontier::List(_));
            units.push(Unit::Cell);
            units.extend(searches.iter().all(has_layers).then_some(Unit::Layer));
        }
        units.extend(run.world.snake().map(|_| Unit::Move));
        units.extend(run.is_game().then_some(Unit::Frame));
        units.push(Unit::Point);
        units
    }

    pub fn stage(&self, round: usize) -> Stage {
        self.run().world.stage(round)
    }

    /// The rounds that end just before a move, and with it.
    pub fn bounds(&self, move_number: usize) -> (usize, usize) {
        let last_round = |number: usize| self.run().world.last_round(number).min(self.rounds());
        (last_round(move_number.saturating_sub(1)), last_round(move_number))
    }

    pub fn end(&self, lane: usize, round: usize) -> RoundEnd {
        let track = &self.run().tracks[lane];
        track.history.ends.get(round).copied().unwrap_or_else(|| RoundEnd::at(&track.lane))
    }

    pub fn last_step(&self, lane: usize) -> u64 {
        self.end(lane, self.rounds()).clocks[Clock::Step]
    }

    /// A lane's steps in a move that has been run: after the first, up to and with the last.
    pub fn steps_in(&self, lane: usize, move_number: usize) -> Range<u64> {
        let (before, last) = self.bounds(move_number);
        self.end(lane, before).clocks[Clock::Step]..self.end(lane, last).clocks[Clock::Step]
    }

    pub fn is_done(&self, lane: &Lane, round: usize) -> bool {
        lane.step() >= self.end(lane.index, round).clocks[Clock::Step]
            && !(round > 0 && self.is_under_way())
    }

    /// Where searches are kept level by cell, the ticks that they share.
    pub fn axis(&self, round: usize, clock: Clock) -> Option<Ref<'_, Axis>> {
        Ref::filter_map(self.run(), |run| run.lockstep.axis(round, clock)).ok()
    }

    /// How many ticks of `clock` into `round` a lane has come, counting one that it has begun.
    pub fn ticks(&self, lane: &Lane, round: usize, clock: Clock) -> u64 {
        let start = self.end(lane.index, round.saturating_sub(1)).clocks;
        if lane.step() <= start[Clock::Step] {
            return 0;
        }
        let end = self.end(lane.index, round).clocks[clock];
        let own = (lane.progress.previous(clock) + 1).min(end) - start[clock];
        self.axis(round, clock).map_or(own, |axis| axis.shared(lane.index, own))
    }

    /// How many ticks of `clock` a lane takes over `round`.
    fn length(&self, lane: usize, round: usize, clock: Clock) -> u64 {
        self.end(lane, round).clocks[clock] - self.end(lane, round.saturating_sub(1)).clocks[clock]
    }

    pub fn longest(&self, round: usize, clock: Clock) -> u64 {
        match self.axis(round, clock) {
            Some(axis) => axis.length(),
            None => self.lanes().map(|lane| self.length(lane, round, clock)).max().unwrap_or(0),
        }
    }

    /// A lane's reading once it has had so many ticks of `round`, or all that it takes.
    pub fn level(&self, lane: usize, round: usize, ticks: u64, clock: Clock) -> Reading {
        let ticks = self.axis(round, clock).map_or(ticks, |axis| axis.own(lane, ticks));
        let left = self.length(lane, round, clock).saturating_sub(ticks);
        (clock, self.end(lane, round).clocks[clock] - left)
    }

    /// One line earlier.
    pub fn before(&self, Position { round, lines }: Position) -> Position {
        match (round.saturating_sub(1), lines) {
            (round, ..2) => Position { round, lines: self.longest(round, Clock::Line) },
            _ => Position { round, lines: lines - 1 },
        }
    }

    pub fn spot(&self, lane: &Lane) -> Spot {
        let round = self.run().tracks[lane.index].history.round_of(lane.step());
        let lines = self.ticks(lane, round, Clock::Line);
        Spot { position: Position { round, lines }, lane: lane.index, step: lane.step() }
    }
}

/// Replays.
impl Timeline {
    pub fn first_lanes(&self) -> Vec<Arc<Lane>> {
        self.lanes().map(|lane| self.snapshot_for(lane, (Clock::Step, 0))).collect()
    }

    fn snapshot_for(&self, lane: usize, reading: Reading) -> Arc<Lane> {
        let snapshot = self.run().tracks[lane].history.snapshot_for(reading).clone();
        let is_nearer = |it: &Arc<Lane>| {
            it.index == lane && it.leads_to(reading) && it.step() > snapshot.step()
        };
        self.waypoint.borrow().clone().filter(is_nearer).unwrap_or(snapshot)
    }

    /// A lane as it was after `step`.
    pub async fn lane_at(&self, lane: usize, step: u64) -> Lane {
        self.seek(&self.snapshot_for(lane, (Clock::Step, step)), (Clock::Step, step)).await
    }

    /// The lane of `near` at a reading. `near` may be a shortcut.
    pub async fn seek(&self, near: &Lane, reading: Reading) -> Lane {
        let snapshot = self.snapshot_for(near.index, reading);
        let is_nearer = near.leads_to(reading) && near.step() > snapshot.step();
        let mut lane = Lane::clone(if is_nearer { near } else { &snapshot });
        let (clock, count) = reading;
        if count.saturating_sub(lane.progress.clocks[clock]) > LONG_REPLAY {
            self.replay(&mut lane, (clock, count - WAYPOINT_LEAD), &mut ()).await;
            self.waypoint.replace(Some(lane.clone().into()));
        }
        self.replay(&mut lane, reading, &mut ()).await;
        lane
    }

    /// The same after `step`, with no copy made if a snapshot is there.
    pub async fn share(&self, near: &Lane, step: u64) -> Arc<Lane> {
        let reading = (Clock::Step, step);
        let snapshot = self.snapshot_for(near.index, reading);
        if snapshot.step() == step { snapshot } else { self.seek(near, reading).await.into() }
    }

    /// Runs on to a reading that the lane is known to reach.
    pub async fn replay(&self, lane: &mut Lane, until: Reading, observer: &mut impl Observer) {
        while lane.progress.clocks[until.0] < until.1 && !lane.is_stopped() {
            self.proceed(lane, until, observer).await;
        }
    }

    async fn proceed(&self, lane: &mut Lane, until: Reading, observer: &mut impl Observer) {
        lane.inherit(&self.run().tracks[lane.index].lane);
        lane.proceed(&self.run().world, until, observer);
        yield_now().await
    }
}

/// What takes a search to find, and is remembered.
impl Timeline {
    /// Finds those of `anchors` whose moves have been run. One replay serves all in a move.
    pub async fn locate_all(&self, anchors: impl Iterator<Item = Anchor>) {
        let is_due = |anchor: &Anchor| {
            let number = anchor.move_number;
            let exists = (1..=self.moves()).contains(&number) && self.has_run(number);
            exists && !self.spots.borrow().contains_key(anchor)
        };
        let mut due: Vec<Anchor> = anchors.filter(is_due).collect();
        due.sort_by_key(|anchor| anchor.move_number);
        for anchors in due.chunk_by(|one, next| one.move_number == next.move_number) {
            let spots = anchor::locate(self, anchors).await;
            self.spots.borrow_mut().extend(anchors.iter().cloned().zip(spots));
        }
    }

    /// The first lane to get to `anchor`, and where. None too if its move has not been run.
    pub async fn locate(&self, anchor: &Anchor) -> Option<Spot> {
        if anchor.move_number == 0 {
            return anchor.at.is_none().then(Spot::default);
        }
        self.locate_all(std::iter::once(anchor.clone())).await;
        self.spots.borrow().get(anchor).copied().flatten()
    }

    /// The anchor that names a lane's step, which lies in that move.
    pub async fn anchor_of(&self, lane: &Lane, move_number: usize) -> Anchor {
        anchor::of(self, lane, move_number).await
    }

    /// None if the question has no place in this run, or no answer there.
    pub async fn solve(&self, question: &Question) -> Option<Solved> {
        let spot = self.locate(&question.anchor()).await.filter(|spot| spot.step > 0)?;
        solution::solve(self, &question.answer, spot).await
    }

    /// Whether that is known to be so.
    pub async fn is_unanswerable(&self, question: &Question) -> bool {
        let Some(spot) = self.locate(&question.anchor()).await.filter(|spot| spot.step > 0) else {
            return self.has_run(question.move_number);
        };
        let key = (question.anchor(), question.answer.clone());
        if !self.unanswerable.borrow().contains_key(&key) {
            let has_answer = solution::exists(self, &question.answer, spot).await;
            self.unanswerable.borrow_mut().insert(key.clone(), !has_answer);
        }
        self.unanswerable.borrow()[&key]
    }

    /// None until the run is over, and if all is well.
    pub async fn finding(&self) -> Option<Finding> {
        let rounds = self.outcome().map(|_| self.rounds())?;
        if let Some((_, known)) = self.finding.borrow().clone().filter(|(at, _)| *at == rounds) {
            return known;
        }
        let found = cause::find(self).await;
        self.finding.replace(Some((rounds, found.clone())));
        found
    }
}
