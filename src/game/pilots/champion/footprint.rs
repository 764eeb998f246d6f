//! The rule of the lanes: where a body may go next and still be part of a cycle.

use super::lanes::{Lanes, Link, Spot};

/// The spots that a body covers and then the rings that it touches, a bit each.
#[derive(Clone, Default)]
pub struct Footprint(Vec<u64>);

impl Footprint {
    pub fn of(lanes: &Lanes, body: &[Spot]) -> Self {
        let mut footprint = Self(vec![0; (lanes.area() + lanes.ring_count).div_ceil(64)]);
        for &spot in body {
            footprint.enter(lanes, spot);
        }
        footprint
    }

    /// Like `clone`, but keeps the allocation.
    pub fn copy(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    pub fn covers(&self, spot: Spot) -> bool {
        self.bit(spot)
    }

    /// On both of its rings, `spot` must be the first to be covered or the next in order.
    pub fn admits(&self, lanes: &Lanes, spot: Spot) -> bool {
        self.admits_after(lanes, spot, |_| false)
    }

    /// The same, for a head that may have passed through some other spots on its way.
    pub fn admits_after(&self, lanes: &Lanes, spot: Spot, passed: impl Fn(Spot) -> bool) -> bool {
        let is_in_turn = |link: &Link| {
            self.covers(link.before) || passed(link.before) || !self.bit(lanes.area() + link.ring)
        };
        !self.covers(spot) && lanes.links[spot].iter().all(is_in_turn)
    }

    pub fn enter(&mut self, lanes: &Lanes, head: Spot) {
        self.put(head, true);
        for link in &lanes.links[head] {
            self.put(lanes.area() + link.ring, true);
        }
    }

    pub fn leave(&mut self, lanes: &Lanes, tail: Spot) {
        self.put(tail, false);
        for link in &lanes.links[tail] {
            self.put(lanes.area() + link.ring, self.covers(link.after));
        }
    }

    fn bit(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    fn put(&mut self, index: usize, value: bool) {
        let word = &mut self.0[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }
}
