//! Completes a path to a Hamiltonian cycle.

use std::collections::{HashMap, VecDeque};

use super::lanes::{Lanes, Spot};

/// A Hamiltonian cycle.
#[derive(Clone, Debug)]
pub struct Tour {
    next: Vec<Spot>,
}

impl Tour {
    /// A cycle that contains `path`. One is always found for a path that keeps the rule of the
    /// lanes, and often for others.
    pub fn through(lanes: &Lanes, path: &[Spot]) -> Option<Self> {
        let mut loops = Loops::blocks(lanes);
        for step in path.windows(2) {
            loops.pin(step[0], step[1])?;
        }
        loops.merge().then_some(Self { next: loops.next })
    }

    pub fn after(&self, spot: Spot) -> Spot {
        self.next[spot]
    }

    /// One lap, beginning with `start`.
    pub fn lap(&self, start: Spot) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(start), move |&spot| {
            Some(self.next[spot]).filter(|&next| next != start)
        })
    }

    /// Whether a snake can follow this cycle for ever, although the first `loose` spots of its
    /// `body`, which is given tail first, may stray from it.
    pub fn is_safe_for(&self, body: &[Spot], loose: usize, food: Option<Spot>) -> bool {
        let turns_back = matches!(*body, [neck, head] if self.next[head] == neck);
        !turns_back && (self.has_in_order(body) || self.draws_in(body, loose, food))
    }

    /// Then the only part that the head can meet is the tail, wherever food appears.
    fn has_in_order(&self, body: &[Spot]) -> bool {
        let mut lap = self.lap(body[0]);
        body.iter().all(|&part| lap.any(|spot| spot == part))
    }

    /// Whether the loose spots are left behind before the head meets one of them, or grows.
    fn draws_in(&self, body: &[Spot], loose: usize, food: Option<Spot>) -> bool {
        let mut ahead = self.lap(body[body.len() - 1]).enumerate().skip(1).take(loose);
        ahead.all(|(moves, spot)| Some(spot) != food && !body[moves..].contains(&spot))
    }
}

/// Loops that cover the board between them.
struct Loops<'a> {
    lanes: &'a Lanes,
    next: Vec<Spot>,
    previous: Vec<Spot>,
    /// Whether the step out of a spot must stay.
    is_pinned: Vec<bool>,
}

impl<'a> Loops<'a> {
    fn blocks(lanes: &'a Lanes) -> Self {
        Self {
            lanes,
            next: lanes.links.iter().map(|[block, _]| block.after).collect(),
            previous: lanes.links.iter().map(|[block, _]| block.before).collect(),
            is_pinned: vec![false; lanes.area()],
        }
    }

    /// Exchanges the successors of two spots, which splits a loop or splices two.
    fn exchange(&mut self, one: Spot, other: Spot) {
        self.next.swap(one, other);
        self.previous[self.next[one]] = one;
        self.previous[self.next[other]] = other;
    }

    /// Makes `to` follow `from` for good.
    fn pin(&mut self, from: Spot, to: Spot) -> Option<()> {
        let displaced = self.previous[to];
        if self.is_pinned[from] || self.is_pinned[displaced] {
            return None;
        }
        self.is_pinned[from] = true;
        if displaced == from {
            return Some(());
        }
        self.exchange(from, displaced);
        self.lanes.are_neighbours(from, to).then_some(())?;
        self.mend(displaced)
    }

    /// Gives `broken` a successor beside it, by the shortest chain of spots that each take the
    /// successor of the next: an augmenting path, as in bipartite matching.
    fn mend(&mut self, broken: Spot) -> Option<()> {
        let orphan = self.next[broken];
        let (mut queue, mut robbed_by) = (VecDeque::new(), HashMap::new());
        let mut spot = broken;
        while !self.lanes.are_neighbours(spot, orphan) {
            for wanted in self.lanes.exits(spot).into_iter().chain(self.lanes.neighbours(spot)) {
                let owner = self.previous[wanted];
                if owner != broken && !self.is_pinned[owner] && !robbed_by.contains_key(&owner) {
                    robbed_by.insert(owner, spot);
                    queue.push_back(owner);
                }
            }
            spot = queue.pop_front()?;
        }
        while spot != broken {
            self.exchange(spot, broken);
            spot = robbed_by[&spot];
        }
        Some(())
    }

    /// Splices loops wherever two run side by side. True if that leaves only one.
    fn merge(&mut self) -> bool {
        let lanes = self.lanes;
        let mut groups = Groups::of(self);
        for spot in lanes.spots() {
            for to in lanes.exits(spot) {
                self.splice(spot, to, &mut groups);
            }
        }
        while groups.count > 1 {
            let count = groups.count;
            for spot in lanes.spots() {
                for to in lanes.neighbours(spot) {
                    self.splice(spot, to, &mut groups);
                }
            }
            if groups.count == count {
                return false;
            }
        }
        true
    }

    /// Makes `to` follow `from`, if that joins two loops and harms nothing.
    fn splice(&mut self, from: Spot, to: Spot, groups: &mut Groups) {
        let other = self.previous[to];
        if other != from
            && !self.is_pinned[from]
            && !self.is_pinned[other]
            && groups.leader(from) != groups.leader(other)
            && self.lanes.are_neighbours(other, self.next[from])
        {
            self.exchange(from, other);
            groups.unite(from, other);
        }
    }
}

/// Which spots share a loop: a union-find forest.
struct Groups {
    parents: Vec<Spot>,
    count: usize,
}

impl Groups {
    fn of(loops: &Loops) -> Self {
        const UNSEEN: Spot = Spot::MAX;
        let mut groups = Self { parents: vec![UNSEEN; loops.next.len()], count: 0 };
        for leader in loops.lanes.spots() {
            groups.count += usize::from(groups.parents[leader] == UNSEEN);
            let mut spot = leader;
            while groups.parents[spot] == UNSEEN {
                groups.parents[spot] = leader;
                spot = loops.next[spot];
            }
        }
        groups
    }

    fn leader(&mut self, mut spot: Spot) -> Spot {
        while self.parents[spot] != spot {
            self.parents[spot] = self.parents[self.parents[spot]];
            spot = self.parents[spot];
        }
        spot
    }

    fn unite(&mut self, one: Spot, other: Spot) {
        let (one, other) = (self.leader(one), self.leader(other));
        self.parents[one.max(other)] = one.min(other);
        self.count -= 1;
    }
}
