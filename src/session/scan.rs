//! Searching a lane's run for a step, by replaying it.

use std::ops::Range;

use super::lane::{Clock, Lane, Observer, Status};
use super::{Cancelled, Session};
use crate::c::{Expression, SiteId};
use crate::machine::{BlockId, Effect, Location};

/// The kind of step that is looked for.
pub enum Quarry {
    /// At one of these sites, while its condition holds.
    Sites(Vec<(SiteId, Option<Expression>)>),
    /// No more calls deep than this, or the end of a round.
    Shallow(usize),
    /// One that writes to these bytes, or allocates them.
    Write(Location, u32),
    Allocation(BlockId),
    Free(BlockId),
}

impl Quarry {
    pub fn at(sites: impl IntoIterator<Item = SiteId>) -> Self {
        Self::Sites(sites.into_iter().map(|site| (site, None)).collect())
    }

    pub fn stops_at(&self, lane: &Lane) -> bool {
        // A misspelt condition must not make its breakpoint vanish.
        let holds = |condition: &Expression| lane.machine.number(condition) != Some(0);
        matches!(self, Self::Sites(sites) if sites.iter().any(|(site, condition)| {
            lane.site() == Some(*site) && condition.as_ref().is_none_or(holds)
        }))
    }

    /// Runs `lane` on to the next such step. False if there is none up to step `last`.
    pub fn hunt(&self, lane: &mut Lane, last: u64, session: &Session) -> Result<bool, Cancelled> {
        let (tape, cancel, until) = (&session.run.tape, &session.cancel, (Clock::Step, last));
        while lane.step() < last && !lane.is_stopped() {
            let is_found = match self {
                Self::Sites(_) => {
                    lane.proceed(tape, until, &mut Hound::<false>::after(self), cancel)?;
                    self.stops_at(lane)
                }
                Self::Shallow(_) => {
                    let mut hound = Hound::<false>::after(self);
                    lane.proceed(tape, until, &mut hound, cancel)?;
                    hound.has_scent || !matches!(lane.status, Status::Paused(_))
                }
                _ => {
                    let mut hound = Hound::<true>::after(self);
                    lane.proceed(tape, until, &mut hound, cancel)?;
                    hound.has_scent
                }
            };
            if is_found {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Pauses a lane at each step that may be its quarry.
struct Hound<'a, const EFFECTS: bool> {
    quarry: &'a Quarry,
    has_scent: bool,
}

impl<'a, const EFFECTS: bool> Hound<'a, EFFECTS> {
    fn after(quarry: &'a Quarry) -> Self {
        Self { quarry, has_scent: false }
    }
}

impl<const EFFECTS: bool> Observer for Hound<'_, EFFECTS> {
    const OBSERVES: bool = EFFECTS;

    fn note(&mut self, effect: Effect, _: usize) {
        self.has_scent |= match (self.quarry, effect) {
            (Quarry::Write(at, _), Effect::Allocated(block)) => at.block == Some(block),
            (&Quarry::Write(at, size), _) => {
                effect.written().is_some_and(|(to, written)| to.overlaps(written, at, size))
            }
            (Quarry::Allocation(wanted), Effect::Allocated(block))
            | (Quarry::Free(wanted), Effect::Freed(block)) => *wanted == block,
            _ => false,
        };
    }

    fn flags(&mut self, site: SiteId, depth: usize) -> bool {
        self.has_scent |= match self.quarry {
            Quarry::Sites(sites) => sites.iter().any(|(wanted, _)| *wanted == site),
            &Quarry::Shallow(most) => depth <= most,
            _ => false,
        };
        self.has_scent
    }
}

impl Session {
    /// A lane as it was after `step`.
    pub(super) fn lane_at(&self, lane: usize, step: u64) -> Result<Lane, Cancelled> {
        let history = &self.run.tracks[lane].history;
        history.seek(&self.lanes[lane], (Clock::Step, step), &self.run.tape, &self.cancel)
    }

    /// Each such step after `steps.start`, up to and with `steps.end`.
    pub(super) fn find_all<'a>(
        &'a self,
        lane: usize,
        steps: Range<u64>,
        quarry: &'a Quarry,
    ) -> Result<impl Iterator<Item = Result<u64, Cancelled>> + 'a, Cancelled> {
        let mut lane = self.lane_at(lane, steps.start)?;
        Ok(std::iter::from_fn(move || {
            let found = quarry.hunt(&mut lane, steps.end, self);
            found.map(|found| found.then(|| lane.step())).transpose()
        }))
    }

    pub(super) fn find_first(
        &self,
        lane: usize,
        steps: Range<u64>,
        quarry: &Quarry,
    ) -> Result<Option<u64>, Cancelled> {
        self.find_all(lane, steps, quarry)?.next().transpose()
    }

    /// The last such step, up to and with `last`.
    pub(super) fn find_last(
        &self,
        lane: usize,
        mut last: u64,
        quarry: &Quarry,
    ) -> Result<Option<u64>, Cancelled> {
        for snapshot in self.run.tracks[lane].history.snapshots_before(last) {
            let mut found = self.find_all(lane, snapshot.step()..last, quarry)?;
            if let Some(step) = found.try_fold(None, |_, step| step.map(Some))? {
                return Ok(Some(step));
            }
            last = snapshot.step();
        }
        Ok(None)
    }

    /// The first of `steps` after which `holds`, given that it holds from then on and at their end.
    pub(super) fn bisect(
        &self,
        lane: usize,
        steps: Range<u64>,
        holds: impl Fn(&Lane) -> bool,
    ) -> Result<u64, Cancelled> {
        let Range { start: mut short, end: mut enough } = steps;
        while enough - short > 1 {
            let middle = short.midpoint(enough);
            *(if holds(&self.lane_at(lane, middle)?) { &mut enough } else { &mut short }) = middle;
        }
        Ok(enough)
    }
}
