//! Finding the steps that notes and questions are pinned to.

use std::collections::HashSet;

use super::{Query, Timeline, search};
use crate::lesson::Anchor;
use crate::session::lane::Lane;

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

/// For each of `anchors`, which share a move, the first lane to get there, and where.
pub async fn locate(timeline: &Timeline, anchors: &[Anchor]) -> Vec<Option<Spot>> {
    let mut spots = vec![None; anchors.len()];
    for lane in timeline.lanes() {
        locate_in(timeline, lane, anchors, &mut spots).await;
    }
    spots
}

/// Replays a lane's move, and notes where it gets to an anchor before any other lane has.
async fn locate_in(
    timeline: &Timeline,
    index: usize,
    anchors: &[Anchor],
    spots: &mut [Option<Spot>],
) {
    let steps = timeline.steps_in(index, anchors[0].move_number);
    let mut lane = timeline.lane_at(index, steps.start).await;
    let sites = |anchor: &Anchor| match &anchor.at {
        Some(name) => lane.program.sites_named(name),
        None => lane.program.sites().collect(),
    };
    let mut awaited: Vec<_> = (anchors.iter().zip(spots))
        .map(|(anchor, spot)| (sites(anchor), anchor.nth.unwrap_or(1).max(1), spot))
        .filter(|(sites, ..)| !sites.is_empty())
        .collect();
    while !awaited.is_empty() {
        let sites: HashSet<_> = awaited.iter().flat_map(|(sites, ..)| sites).copied().collect();
        let query = Query::at(sites);
        while awaited.iter().all(|(_, left, _)| *left > 0) {
            if !search::next(timeline, &mut lane, steps.end, &query).await {
                return;
            }
            for (sites, left, _) in &mut awaited {
                *left -= u32::from(lane.site().is_some_and(|site| sites.contains(&site)));
            }
        }
        for (.., spot) in awaited.extract_if(.., |(_, left, _)| *left == 0) {
            *spot = spot.iter().copied().chain([timeline.spot(&lane)]).min();
        }
    }
}

/// The anchor that names a lane's step, which lies in that move.
pub async fn of(timeline: &Timeline, lane: &Lane, move_number: usize) -> Anchor {
    let start = timeline.steps_in(lane.index, move_number).start;
    let site = match lane.site() {
        // Between calls no line is on show, so the one that ran last stands in.
        None if lane.step() > start => timeline.lane_at(lane.index, lane.step() - 1).await.site(),
        site => site,
    };
    let Some(name) = site.map(|site| lane.program.anchor_name(site)) else {
        return Anchor { move_number, ..Anchor::default() };
    };
    // Searches share most of their lines, and the first to get to one would count.
    let is_compared = timeline.run().world.choosers().len() > 1;
    let name = if is_compared { format!("{}: {name}", lane.program.name) } else { name };
    let query = Query::at(lane.program.sites_named(&name));
    let (nth, _) = search::count(timeline, lane.index, start..lane.step(), &query).await;
    Anchor { move_number, at: Some(name), nth: (nth > 1).then_some(nth) }
}
