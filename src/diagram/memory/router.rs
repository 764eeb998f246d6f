//! The fourth stage: the cheapest way for an arrow over a lattice, round boxes and words.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use emath::{Pos2, Rect, Vec2, pos2};

use super::panel::{Panel, Place};

/// Between the lattice's points, and between a line and a box.
const PITCH: f32 = 6.0;
const CLEARANCE: f32 = 3.5;
/// An arrow's last stretch is at least so many points long, for its head.
const RUN_UP: usize = 2;
// What it costs to pass a point, or to turn, where a free point costs 1.
const BOX: u32 = 400;
const WORD: u32 = 40;
const LINE: u32 = 5;
const NEAR_BOX: u32 = 1;
const TURN: u32 = 4;
/// How much more the points count that an arrow's head takes.
const CROWDING: u32 = 2;
/// For arriving from the right, where a node's own arrow leaves.
const FROM_BEHIND: u32 = 24;
const WAYS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

pub struct Router {
    columns: usize,
    rows: usize,
    costs: Vec<u32>,
}

impl Router {
    pub fn new(sheet: &Panel, room: Vec2) -> Self {
        let [columns, rows] = [room.x, room.y].map(|side| (side / PITCH) as usize + 1);
        let mut router = Self { columns, rows, costs: vec![1; columns * rows] };
        for tile in &sheet.tiles {
            router.change(tile.rect.expand(CLEARANCE), |cost| cost + BOX);
            router.change(tile.rect.expand(CLEARANCE + PITCH), |cost| cost + NEAR_BOX);
        }
        for word in &sheet.words {
            router.change(word.label.bounds().expand(CLEARANCE), |cost| cost + WORD);
        }
        sheet.segments().for_each(|segment| router.occupy(segment));
        router
    }

    fn point(&self, index: usize) -> Pos2 {
        pos2((index % self.columns) as f32, (index / self.columns) as f32) * PITCH
    }

    fn nearest(&self, point: Pos2) -> usize {
        let along = |it: f32, count: usize| ((it / PITCH).round() as usize).min(count - 1);
        along(point.y, self.rows) * self.columns + along(point.x, self.columns)
    }

    fn beside(&self, index: usize, way: usize) -> Option<usize> {
        let (dx, dy) = WAYS[way];
        let x = (index % self.columns).checked_add_signed(dx).filter(|&x| x < self.columns)?;
        let y = (index / self.columns).checked_add_signed(dy).filter(|&y| y < self.rows)?;
        Some(y * self.columns + x)
    }

    fn change(&mut self, rect: Rect, change: impl Fn(u32) -> u32) {
        let span = |from: f32, to: f32, count: usize| {
            (from / PITCH).ceil() as usize..((to / PITCH + 1.0) as usize).min(count)
        };
        for y in span(rect.top(), rect.bottom(), self.rows) {
            for x in span(rect.left(), rect.right(), self.columns) {
                self.costs[y * self.columns + x] = change(self.costs[y * self.columns + x]);
            }
        }
    }

    fn occupy(&mut self, [from, to]: [Pos2; 2]) {
        let steps = (from.distance(to) / PITCH).ceil().max(1.0);
        for step in 0..=steps as usize {
            let index = self.nearest(from.lerp(to, step as f32 / steps));
            self.costs[index] += LINE;
        }
    }

    /// Where a last stretch can start: the point, its way, its end and what it costs.
    fn landings(&self, target: &Place) -> Vec<(usize, usize, Pos2, u32)> {
        let mut landings = Vec::new();
        for (way, (dx, dy)) in WAYS.into_iter().enumerate() {
            let (inward, rect) = (Vec2::new(dx as f32, dy as f32), target.rect);
            let half = (rect.size() * inward.rot90()).length() / 2.0;
            let reach = if target.is_round { 0 } else { ((half - PITCH) / PITCH).max(0.0) as i32 };
            for shift in -reach..=reach {
                // A column's index stands between a slot and an arrow from the left.
                let is_numbered = target.toward == Vec2::LEFT && dx > 0;
                let edge = target.edge(-inward)
                    - inward * if is_numbered { target.clearance } else { 0.0 };
                let tip = edge + inward.rot90() * shift as f32 * PITCH;
                let stretch = (1..=RUN_UP).map(|nth| {
                    self.nearest(tip - inward * (CLEARANCE + PITCH * (nth as f32 - 0.45)))
                });
                let start = stretch.clone().next_back().unwrap_or(0);
                // A head is wider than its line.
                let flanks = [1, 3].map(|turn| self.beside(start, (way + turn) % WAYS.len()));
                let flanks = flanks.into_iter().flatten().map(|it| self.costs[it].min(2 * LINE));
                let crowding: u32 = stretch.map(|index| self.costs[index]).chain(flanks).sum();
                let cost = CROWDING * crowding
                    + if dx < 0 { FROM_BEHIND } else { 0 }
                    + shift.unsigned_abs().min(3) * 2;
                let level = self.point(start);
                let tip = if dx == 0 { pos2(level.x, tip.y) } else { pos2(tip.x, level.y) };
                // At the edge of the lattice there may be no room for it.
                if (tip - level).dot(inward) > CLEARANCE {
                    landings.push((start, way, tip - inward, cost));
                }
            }
        }
        landings
    }

    /// The corners of an arrow from a point, which may be `inside` a box.
    pub fn route(&mut self, from: Pos2, inside: Option<Rect>, target: &Place) -> Vec<Pos2> {
        inside.inspect(|own| self.change(own.expand(CLEARANCE), |cost| cost - BOX));
        let mut corners =
            self.search(from, target).unwrap_or_else(|| vec![from, target.rect.clamp(from)]);
        inside.inspect(|own| self.change(own.expand(CLEARANCE), |cost| cost + BOX));
        // The lattice need not pass through the start.
        if let [first, second, _, ..] = &mut corners[..] {
            if first.x == second.x { second.x = from.x } else { second.y = from.y }
        }
        corners[0] = from;
        corners.array_windows().for_each(|segment| self.occupy(*segment));
        corners
    }

    fn search(&self, from: Pos2, target: &Place) -> Option<Vec<Pos2>> {
        let landings = self.landings(target);
        let least = landings.iter().map(|landing| landing.3).min()?;
        let near = target.rect.expand(target.clearance + CLEARANCE + PITCH * (RUN_UP as f32 + 1.0));
        let left = |index: usize| {
            let (point, end) = (self.point(index), near.clamp(self.point(index)));
            (((point.x - end.x).abs() + (point.y - end.y).abs()) / PITCH) as u32
        };
        // A state is a point and the way by which it was reached.
        let mut reached = vec![(u32::MAX, usize::MAX); self.costs.len() * WAYS.len()];
        let (mut open, start) = (BinaryHeap::new(), self.nearest(from));
        for state in (0..WAYS.len()).map(|way| start * WAYS.len() + way) {
            reached[state].0 = 0;
            open.push((Reverse(left(start)), 0, state));
        }
        let mut best: Option<(u32, usize, Pos2)> = None;
        while let Some((Reverse(bound), cost, state)) = open.pop() {
            if best.is_some_and(|best| best.0 <= bound + least) {
                break;
            }
            let (index, way) = (state / WAYS.len(), state % WAYS.len());
            if cost > reached[state].0 {
                continue;
            }
            let turn =
                |next: usize| (next != (way + 2) % 4).then_some(if next == way { 0 } else { TURN });
            for &(_, next, tip, rest) in landings.iter().filter(|it| bound == cost && it.0 == index)
            {
                let total = turn(next).map(|turn| (cost + turn + rest, state, tip));
                best = best.into_iter().chain(total).min_by_key(|it| it.0);
            }
            for next in 0..WAYS.len() {
                let (Some(to), Some(turn)) = (self.beside(index, next), turn(next)) else {
                    continue;
                };
                let (cost, after) = (cost + turn + self.costs[to], to * WAYS.len() + next);
                if cost < reached[after].0 {
                    reached[after] = (cost, state);
                    open.push((Reverse(cost + left(to)), cost, after));
                }
            }
        }
        let (_, last, tip) = best?;
        let states = std::iter::successors(Some(last), |&state| {
            Some(reached[state].1).filter(|&it| it != usize::MAX)
        });
        let mut corners = vec![tip];
        for point in states.map(|state| self.point(state / WAYS.len())) {
            if let [.., before, last] = corners[..]
                && (before.x == last.x && last.x == point.x
                    || before.y == last.y && last.y == point.y)
            {
                corners.pop();
            }
            corners.push(point);
        }
        corners.reverse();
        Some(corners)
    }
}
