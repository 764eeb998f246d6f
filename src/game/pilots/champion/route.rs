//! Finds a way to the food that is short and leaves the board tidy.
//!
//! The search goes forward one move at a time, with the tail moving too, and keeps the cheapest
//! walk to each spot. A spot can be reached again at a later move, so a walk may bide its time
//! until the tail opens a way.

use std::iter::successors;
use std::ops::Range;

use super::footprint::Footprint;
use super::lanes::{Lanes, Spot};
use super::outlook::wait_for_next_meal;

/// The price of a move, of each side that it leaves bare, and of a move to the meal after this.
const MOVE_COST: usize = 50;
const BARE_SIDE_COST: usize = 20;
const NEXT_MEAL_COST: usize = 200;

/// How many moves longer than the shortest a route may be, where the budget allows.
const PATIENCE: usize = 50;
/// Steps for one search, shared equally among the spots. It keeps a move quick on a large board.
const BUDGET: usize = 25_000;
/// So many walks go on even where the budget is spent, lest all of them die out.
const FEWEST_WALKS: usize = 4;

/// The spots from the next step to the food, for a `body` given tail first. Every move is legal.
pub fn find(lanes: &Lanes, body: &[Spot], food: Spot) -> Option<Vec<Spot>> {
    let mut search = Search::new(lanes, body, food);
    // Patience brings more arrivals, and each is judged by a flood of the whole board.
    let patience = PATIENCE.min(4 * BUDGET / lanes.area());
    let (mut best, mut deadline) = (None, lanes.area());
    while search.moves <= deadline && !search.walks.is_empty() {
        for arrival in search.arrivals() {
            deadline = deadline.min(search.moves + patience);
            best = best.into_iter().chain([arrival]).min();
        }
        search.advance();
    }
    best.map(|(_, route)| route)
}

/// The last step of a walk.
#[derive(Clone, Copy)]
struct Step {
    spot: Spot,
    parent: usize,
    cost: usize,
}

struct Search<'a> {
    lanes: &'a Lanes,
    body: &'a [Spot],
    food: Spot,
    /// For each spot: its index in `body`, or 0.
    places: Vec<usize>,
    /// A tree, with the head at index 0.
    steps: Vec<Step>,
    /// The steps that end the walks of `moves` moves.
    walks: Range<usize>,
    moves: usize,
    /// One for each walk.
    footprints: Vec<Footprint>,
    /// The footprints of the move before, kept for their allocations.
    spares: Vec<Footprint>,
    /// For each spot: the latest step onto it, and how many there have been.
    latest: Vec<usize>,
    visits: Vec<usize>,
}

impl<'a> Search<'a> {
    fn new(lanes: &'a Lanes, body: &'a [Spot], food: Spot) -> Self {
        let mut places = vec![0; lanes.area()];
        for (place, &spot) in body.iter().enumerate() {
            places[spot] = place;
        }
        Self {
            lanes,
            body,
            food,
            places,
            steps: vec![Step { spot: body[body.len() - 1], parent: 0, cost: 0 }],
            walks: 0..1,
            moves: 0,
            footprints: vec![Footprint::of(lanes, body)],
            spares: Vec::new(),
            latest: vec![0; lanes.area()],
            visits: vec![0; lanes.area()],
        }
    }

    /// The spots of a walk, last first.
    fn trace(&self, walk: usize) -> impl Iterator<Item = Spot> {
        successors(Some(&self.steps[walk]), |step| Some(&self.steps[step.parent]))
            .take(self.moves)
            .map(|step| step.spot)
    }

    /// The cost and the route of each walk that can eat with its next move.
    fn arrivals(&self) -> Vec<(usize, Vec<Spot>)> {
        let (lanes, food) = (self.lanes, self.food);
        let can_eat = |&(walk, footprint): &(usize, &Footprint)| {
            lanes.exits(self.steps[walk].spot).contains(&food) && footprint.admits(lanes, food)
        };
        let appraise = |(walk, footprint): (usize, &Footprint)| {
            let mut route: Vec<Spot> = std::iter::once(food).chain(self.trace(walk)).collect();
            route.reverse();
            let mut footprint = footprint.clone();
            footprint.enter(lanes, food);
            let grown = &[self.body, &route].concat()[self.moves..];
            let outlook = wait_for_next_meal(lanes, grown, &footprint) * NEXT_MEAL_COST as f64;
            (self.steps[walk].cost + outlook as usize, route)
        };
        self.walks.clone().zip(&self.footprints).filter(can_eat).map(appraise).collect()
    }

    /// Takes every walk one move further, without eating.
    fn advance(&mut self) {
        let Range { start, end } = self.walks;
        // A walk that outlasts the body keeps all its cells, which errs on the safe side.
        let tail = self.body.get(self.moves).copied();
        for walk in start..end {
            if let Some(tail) = tail {
                self.footprints[walk - start].leave(self.lanes, tail);
            }
            for spot in self.lanes.exits(self.steps[walk].spot) {
                let footprint = &self.footprints[walk - start];
                let is_neck = self.body.len() == 2 && Some(spot) == tail;
                if spot != self.food && !is_neck && footprint.admits(self.lanes, spot) {
                    let cost = self.steps[walk].cost + self.cost(spot, footprint);
                    self.offer(Step { spot, parent: walk, cost });
                }
            }
        }
        self.thin_out();
        self.walks = end..self.steps.len();
        self.moves += 1;
        std::mem::swap(&mut self.footprints, &mut self.spares);
        self.footprints.resize(self.footprints.len().max(self.walks.len()), Footprint::default());
        for (footprint, step) in self.footprints.iter_mut().zip(&self.steps[end..]) {
            footprint.copy(&self.spares[step.parent - start]);
            footprint.enter(self.lanes, step.spot);
        }
    }

    /// Hugging the body keeps the free space compact. Its newest part is best to hug: cells that
    /// are laid together are freed together, and make a wide space instead of a corridor.
    fn cost(&self, spot: Spot, footprint: &Footprint) -> usize {
        let free = self.lanes.area() - self.body.len();
        let side_cost = |side: Spot| match self.places[side] {
            _ if !footprint.covers(side) => BARE_SIDE_COST,
            place if place <= self.moves => 0,
            place => BARE_SIDE_COST * (self.body.len() + self.moves - place).min(free) / free,
        };
        let sides = self.lanes.links[spot].iter().flat_map(|link| [link.before, link.after]);
        MOVE_COST + sides.map(side_cost).sum::<usize>()
    }

    /// Keeps `step` if it is the cheapest onto its spot at this move.
    fn offer(&mut self, step: Step) {
        let latest = self.latest[step.spot];
        match self.steps.get_mut(latest) {
            Some(rival) if latest >= self.walks.end && rival.spot == step.spot => {
                if step.cost < rival.cost {
                    *rival = step;
                }
            }
            _ => {
                self.visits[step.spot] += 1;
                self.latest[step.spot] = self.steps.len();
                self.steps.push(step);
            }
        }
    }

    /// Drops new steps onto spots that have had their share, but for a few near the food.
    fn thin_out(&mut self) {
        let share = BUDGET / self.lanes.area();
        let is_spent = |step: &Step| self.visits[step.spot] > share;
        let new = &mut self.steps[self.walks.end..];
        let kept = new.iter().filter(|step| !is_spent(step)).count() + FEWEST_WALKS;
        if kept < new.len() {
            let food = self.lanes.cell(self.food);
            new.sort_by_cached_key(|step| {
                let cell = self.lanes.cell(step.spot);
                (is_spent(step), cell.x.abs_diff(food.x) + cell.y.abs_diff(food.y))
            });
            self.steps.truncate(self.walks.end + kept);
        }
    }
}
