//! Finding the steps that notes and questions are pinned to.

use std::collections::{HashMap, HashSet};

use super::lane::{Clock, Lane};
use super::scan::Quarry;
use super::{Cancelled, Session};
use crate::lesson::{Anchor, Note, Question};

/// Where all lanes stand together: so many lines into a round. It has begun that round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub round: usize,
    pub lines: u64,
}

/// One step of one lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub position: Position,
    pub lane: usize,
    pub step: u64,
}

impl Session {
    pub(super) fn position(&self) -> Position {
        let lines = (0..self.lanes.len()).map(|lane| self.ticks(lane, self.round, Clock::Line));
        Position { round: self.round, lines: lines.max().unwrap_or(0) }
    }

    /// One line earlier.
    pub(super) fn before(&self, Position { round, lines }: Position) -> Position {
        match (round.saturating_sub(1), lines) {
            (round, ..2) => Position { round, lines: self.longest(round, Clock::Line) },
            _ => Position { round, lines: lines - 1 },
        }
    }

    pub(super) fn spot(&self, lane: usize, step: u64) -> Result<Spot, Cancelled> {
        Ok(self.spot_of(&self.lane_at(lane, step)?, lane))
    }

    fn spot_of(&self, state: &Lane, lane: usize) -> Spot {
        let round = self.run.tracks[lane].history.round_of(state.step());
        let lines = self.ticks_of(state, lane, round, Clock::Line);
        Spot { position: Position { round, lines }, lane, step: state.step() }
    }

    /// Goes to a step, with the other lanes level.
    pub(super) fn go_to_spot(&mut self, spot: Spot) -> Result<(), Cancelled> {
        let Position { round, lines } = spot.position;
        self.go(round, |this, lane| {
            Some(if lane == spot.lane {
                (Clock::Step, spot.step)
            } else {
                this.level(lane, round, lines, Clock::Line)
            })
        })
    }

    pub(super) fn go_to_position(
        &mut self,
        Position { round, lines }: Position,
    ) -> Result<(), Cancelled> {
        self.go(round, |this, lane| Some(this.level(lane, round, lines, Clock::Line)))
    }

    /// A lane's steps in a move that has been run: after the first, up to and with the last.
    pub(super) fn steps_in(&self, lane: usize, move_number: usize) -> std::ops::Range<u64> {
        let (before, last) = self.bounds(move_number);
        self.end(lane, before).clocks[Clock::Step]..self.end(lane, last).clocks[Clock::Step]
    }

    /// Whether all of a move that will ever be run has been.
    pub(super) fn has_run(&self, move_number: usize) -> bool {
        self.run.outcome.is_some() || self.run.rounds >= self.run.tape.last_round(move_number)
    }

    /// The first lane to get to `anchor`, and where. Its move must have been run.
    pub(super) fn locate(&self, anchor: &Anchor) -> Result<Option<Spot>, Cancelled> {
        if anchor.move_number == 0 {
            return Ok(anchor.at.is_none().then(Spot::default));
        }
        if !self.located.borrow().contains_key(anchor) {
            // One replay serves every anchor in the move.
            let lesson = &self.run.lesson;
            let pinned = lesson
                .notes
                .iter()
                .map(Note::anchor)
                .chain(lesson.questions.iter().map(Question::anchor));
            let is_due = |other: &Anchor| {
                other.move_number == anchor.move_number
                    && !self.located.borrow().contains_key(other)
            };
            let mut found: HashMap<Anchor, Option<Spot>> = pinned
                .chain([anchor.clone()])
                .filter(is_due)
                .map(|anchor| (anchor, None))
                .collect();
            (0..self.lanes.len())
                .try_for_each(|lane| self.locate_in(lane, anchor.move_number, &mut found))?;
            self.located.borrow_mut().extend(found);
        }
        Ok(self.located.borrow().get(anchor).copied().flatten())
    }

    /// Replays a lane's move, and notes where it gets to an anchor before any other lane has.
    fn locate_in(
        &self,
        index: usize,
        move_number: usize,
        found: &mut HashMap<Anchor, Option<Spot>>,
    ) -> Result<(), Cancelled> {
        let steps = self.steps_in(index, move_number);
        let mut lane = self.lane_at(index, steps.start)?;
        let program = lane.program.clone();
        let mut awaited: Vec<_> = found
            .iter_mut()
            .map(|(anchor, spot)| {
                let sites = anchor
                    .at
                    .as_ref()
                    .map_or_else(|| program.sites().collect(), |name| program.sites_named(name));
                (sites, anchor.nth.unwrap_or(1).max(1), spot)
            })
            .collect();
        let mut quarry = None;
        loop {
            if awaited.extract_if(.., |(sites, left, _)| sites.is_empty() || *left == 0).count() > 0
            {
                quarry = None;
            }
            let quarry = quarry.get_or_insert_with(|| {
                Quarry::at(
                    awaited
                        .iter()
                        .flat_map(|(sites, ..)| sites.iter().copied())
                        .collect::<HashSet<_>>(),
                )
            });
            if awaited.is_empty() || !quarry.hunt(&mut lane, steps.end, self)? {
                return Ok(());
            }
            for (_, left, spot) in awaited
                .iter_mut()
                .filter(|(sites, ..)| lane.site().is_some_and(|site| sites.contains(&site)))
            {
                *left -= 1;
                if *left == 0 {
                    **spot = spot.iter().copied().chain([self.spot_of(&lane, index)]).min();
                }
            }
        }
    }

    pub(super) fn go_to_anchor(&mut self, anchor: &Anchor) -> Result<(), Cancelled> {
        let number = self.reach_move(anchor.move_number)?;
        match self.locate(anchor)? {
            Some(spot) => self.go_to_spot(spot),
            None => self.go_to_end_of(number.min(anchor.move_number.saturating_sub(1))),
        }
    }

    /// The anchor that names a lane's present step.
    pub(super) fn anchor_here(&self, index: usize) -> Result<Anchor, Cancelled> {
        let (lane, move_number) = (&self.lanes[index], self.move_number());
        let start = self.steps_in(index, move_number).start;
        // Between calls no line is on show, so the one that ran last stands in.
        let earlier = (lane.site().is_none() && lane.step() > start)
            .then(|| self.lane_at(index, lane.step() - 1));
        let earlier = earlier.transpose()?;
        let Some(site) = earlier.as_ref().unwrap_or(lane).site() else {
            return Ok(Anchor { move_number, ..Anchor::default() });
        };
        let name = lane.program.anchor_name(site);
        let quarry = Quarry::at(lane.program.sites_named(&name));
        let nth = self
            .find_all(index, start..lane.step(), &quarry)?
            .try_fold(0, |nth, step| step.map(|_| nth + 1))?;
        Ok(Anchor { move_number, at: Some(name), nth: (nth > 1).then_some(nth) })
    }

    /// Whether there is known to be no such place.
    pub(super) fn is_lost(&self, anchor: &Anchor) -> Result<bool, Cancelled> {
        Ok(self.has_run(anchor.move_number) && self.locate(anchor)?.is_none())
    }

    /// The last note whose place has been reached. One that is lost shows from its move's start.
    pub(super) fn note(&self) -> Result<Option<usize>, Cancelled> {
        let (number, mut reached) = (self.move_number(), Vec::new());
        for (index, note @ Note { move_number, .. }) in self.run.lesson.notes.iter().enumerate() {
            let spot = if *move_number <= number { self.locate(&note.anchor())? } else { continue };
            if spot
                .is_none_or(|spot| note.at.is_none() || self.lanes[spot.lane].step() >= spot.step)
            {
                reached.push((*move_number, spot.map(|spot| spot.position), index));
            }
        }
        Ok(reached.into_iter().max().map(|(.., index)| index))
    }
}
