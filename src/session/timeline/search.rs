//! Searching a lane's run for a step, by replaying it.

use std::ops::Range;

use super::Timeline;
use crate::c::{Expression, SiteId, SiteKind, Span};
use crate::machine::{BlockId, Effect, Location};
use crate::session::lane::{Clock, Lane, Observer};

/// The kind of step that is looked for.
pub enum Query {
    /// At one of these sites, while its condition holds.
    Sites(Vec<(SiteId, Option<Expression>)>),
    /// No more calls deep than this, or the end of a round.
    Shallow(usize),
    /// One that writes to these bytes, allocates them, or enters their frame, at that depth.
    Write {
        at: Location,
        size: u32,
        frame: Option<usize>,
    },
    /// One that enters a call at this depth.
    Entry(usize),
    Allocation(BlockId),
    Free(BlockId),
}

impl Query {
    pub fn at(sites: impl IntoIterator<Item = SiteId>) -> Self {
        Self::Sites(sites.into_iter().map(|site| (site, None)).collect())
    }

    /// A write to bytes that `lane` has now.
    pub fn write(lane: &Lane, at: Location, size: u32) -> Self {
        Self::Write { at, size, frame: frame_of(lane, at) }
    }

    pub fn stops_at(&self, lane: &Lane) -> bool {
        // A misspelt condition must not make its breakpoint vanish.
        let holds = |condition: &Expression| lane.machine.number(condition) != Some(0);
        matches!(self, Self::Sites(sites) if sites.iter().any(|(site, condition)| {
            lane.site() == Some(*site) && condition.as_ref().is_none_or(holds)
        }))
    }
}

/// The depth of the call that has a variable at `at`.
fn frame_of(lane: &Lane, at: Location) -> Option<usize> {
    lane.machine.local_at(at).map(|(_, depth)| depth)
}

/// Pauses a lane at each step that may match.
struct Matcher<'a, const EFFECTS: bool> {
    query: &'a Query,
    is_hit: bool,
}

impl<const EFFECTS: bool> Matcher<'_, EFFECTS> {
    /// Runs `lane` for a slice, or up to a hit.
    async fn hits(timeline: &Timeline, lane: &mut Lane, last: u64, query: &Query) -> bool {
        let mut matcher = Matcher::<EFFECTS> { query, is_hit: false };
        timeline.proceed(lane, (Clock::Step, last), &mut matcher).await;
        matcher.is_hit
    }
}

impl<const EFFECTS: bool> Observer for Matcher<'_, EFFECTS> {
    const OBSERVES: bool = EFFECTS;

    fn note(&mut self, effect: Effect, _: usize) {
        self.is_hit |= match (self.query, effect) {
            (Query::Write { at, .. }, Effect::Allocated(block)) => at.block == Some(block),
            (&Query::Write { at, size, .. }, _) => {
                effect.written().is_some_and(|(to, written)| to.overlaps(written, at, size))
            }
            (Query::Allocation(wanted), Effect::Allocated(block))
            | (Query::Free(wanted), Effect::Freed(block)) => *wanted == block,
            _ => false,
        };
    }

    fn flags(&mut self, site: SiteId, depth: usize, enters: bool) -> bool {
        self.is_hit |= match self.query {
            Query::Sites(sites) => sites.iter().any(|(wanted, _)| *wanted == site),
            &Query::Shallow(most) => depth <= most,
            &Query::Entry(wanted) => enters && wanted == depth,
            &Query::Write { frame, .. } => enters && frame == Some(depth),
            _ => false,
        };
        self.is_hit
    }
}

/// Runs `lane` on to the next such step. False if there is none up to step `last`.
pub async fn next(timeline: &Timeline, lane: &mut Lane, last: u64, query: &Query) -> bool {
    while lane.step() < last && !lane.is_stopped() {
        let is_found = match query {
            Query::Sites(_) => {
                Matcher::<false>::hits(timeline, lane, last, query).await && query.stops_at(lane)
            }
            Query::Shallow(_) => {
                Matcher::<false>::hits(timeline, lane, last, query).await || lane.site().is_none()
            }
            _ => Matcher::<true>::hits(timeline, lane, last, query).await,
        };
        if is_found {
            return true;
        }
    }
    false
}

/// How many such steps there are after `steps.start`, up to and with `steps.end`, and the last.
pub async fn count(
    timeline: &Timeline,
    lane: usize,
    steps: Range<u64>,
    query: &Query,
) -> (u32, Option<u64>) {
    let (mut lane, mut found) = (timeline.lane_at(lane, steps.start).await, (0, None));
    while next(timeline, &mut lane, steps.end, query).await {
        found = (found.0 + 1, Some(lane.step()));
    }
    found
}

/// The last such step, up to and with `last`.
pub async fn last(timeline: &Timeline, lane: usize, mut last: u64, query: &Query) -> Option<u64> {
    while last > 0 {
        let from = timeline.snapshot_for(lane, (Clock::Step, last - 1)).step();
        if let (_, Some(step)) = count(timeline, lane, from..last, query).await {
            return Some(step);
        }
        last = from;
    }
    None
}

/// Where some bytes got their value.
pub struct Origin {
    pub step: u64,
    /// If they are a parameter, and that step enters its function, the call that passed them.
    pub call: Option<Span>,
}

/// The origin of bytes that `lane` has now, up to and with step `until`. What an earlier call left
/// in the same place on the stack does not count.
pub async fn origin(
    timeline: &Timeline,
    lane: &Lane,
    until: u64,
    at: Location,
    size: u32,
) -> Option<Origin> {
    let frame = frame_of(lane, at);
    let enters = |lane: &Lane| {
        let kind = lane.site().map(|site| lane.program.code.site(site).kind);
        kind == Some(SiteKind::Entry) && Some(lane.machine.depth()) == frame
    };
    if enters(lane) && until < lane.step() {
        return None;
    }
    let step = last(timeline, lane.index, until, &Query::Write { at, size, frame }).await?;
    let then = timeline.seek(lane, (Clock::Step, step)).await;
    // On entry, only the parameters are in scope.
    let call = then.machine.call_span().filter(|_| enters(&then));
    (!enters(&then) || frame_of(&then, at) == frame).then_some(Origin { step, call })
}

/// The first of `steps` after which `holds`, given that it holds from then on and at their end.
pub async fn bisect(
    timeline: &Timeline,
    lane: usize,
    steps: Range<u64>,
    holds: impl Fn(&Lane) -> bool,
) -> u64 {
    let Range { start: mut short, end: mut enough } = steps;
    while enough - short > 1 {
        let middle = short.midpoint(enough);
        *(if holds(&timeline.lane_at(lane, middle).await) { &mut enough } else { &mut short }) =
            middle;
    }
    enough
}
