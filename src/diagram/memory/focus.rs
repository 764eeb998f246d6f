//! What must stay in view, and how the rest of a long sequence folds around it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::graph::{Aim, Graph};
use crate::diagram::fit::fold;
use crate::diagram::handles::{Bytes, Pin};
use crate::machine::{Effect, Location};
use crate::session::LaneView;

/// Of a step that writes or reads more, as a library call may, the last so many places.
const MOST_TOUCHED: usize = 8;
/// Pointers are followed from so many members of a struct variable.
const MOST_MEMBERS: usize = 8;
const MOST_POINTED: usize = 24;

pub struct Focus {
    /// What the step wrote, then what it read.
    pub touched: Vec<Bytes>,
    /// What the variables in hand point to.
    pub pointed: Vec<Bytes>,
    /// The arrays that they point just past, by where those end.
    pub ends: Vec<Location>,
    pub pins: Vec<Pin>,
}

impl Focus {
    pub fn of(lane: &LaneView, graph: &Graph, pins: &[Pin]) -> Self {
        let effects = || lane.effects.iter().rev().map(|&(effect, _)| effect);
        let read = |effect| match effect {
            Effect::Read(at, size) | Effect::Copied { from: at, size, .. } => Some((at, size)),
            _ => None,
        };
        let mut touched = Vec::new();
        for (at, size) in effects().filter_map(Effect::written).chain(effects().filter_map(read)) {
            if touched.len() < MOST_TOUCHED && !touched.contains(&Bytes { at, size }) {
                touched.push(Bytes { at, size });
            }
        }
        let variables = graph.things.iter().take_while(|thing| thing.is_variable());
        let in_hand: Vec<_> = variables
            .filter(|it| graph.is_prominent(it) && it.object.ty.element().is_none())
            .collect();
        let leaves = in_hand.iter().rev().flat_map(|it| graph.leaves.of(&it.object, MOST_MEMBERS));
        let (mut pointed, mut ends) = (Vec::new(), Vec::new());
        for aim in leaves.filter_map(|leaf| graph.aim(&leaf.object)) {
            match aim {
                Aim::At(bytes) if pointed.len() < MOST_POINTED => pointed.push(bytes),
                Aim::End(at) => ends.push(at),
                _ => {}
            }
        }
        Self { touched, pointed, ends, pins: pins.into() }
    }

    pub fn pinned(&self) -> impl Iterator<Item = Location> {
        self.pins.iter().filter_map(|pin| if let Pin::At(at) = pin { Some(*at) } else { None })
    }

    /// The most important first.
    pub fn places(&self) -> impl Iterator<Item = Location> {
        self.touched.iter().chain(&self.pointed).map(|bytes| bytes.at).chain(self.pinned())
    }

    pub fn is_in(&self, bytes: Bytes) -> bool {
        self.places().any(|at| bytes.holds(at))
    }

    /// How far into `bytes` each of its places there is.
    pub fn offsets_in(&self, bytes: Bytes) -> impl Iterator<Item = u32> {
        self.places().filter(move |&at| bytes.holds(at)).map(move |at| at.offset - bytes.at.offset)
    }
}

/// Runs that cover `0..count`, of which any longer than 1 is folded away.
///
/// Each of `kept` is a run of its own. So are as many others before `limit` as `room` allows.
pub fn runs(count: usize, limit: usize, room: usize, kept: &[usize]) -> Vec<Range<usize>> {
    let limit = limit.min(count);
    let room = room.saturating_sub((limit < count).into()).max(1);
    let shown = fold(limit, room, kept.iter().copied()).into_iter().filter(|run| run.len() == 1);
    let shown = shown.map(|run| run.start).chain(kept.iter().copied().filter(|&it| it < count));
    let cuts: BTreeSet<usize> = shown.flat_map(|it| [it, it + 1]).chain([0, count]).collect();
    cuts.iter().zip(cuts.iter().skip(1)).map(|(&start, &end)| start..end).collect()
}

/// Whether any of the first `limit` is folded away.
pub fn is_cut(runs: &[Range<usize>], limit: usize) -> bool {
    runs.iter().any(|run| run.len() > 1 && run.start < limit)
}
