//! Finding the snake in a game that does not describe itself.
//!
//! As the run goes ahead, a [`Finder`] looks at memory at the end of each frame:
//!
//! 1. `survey` lists every `store` that could hold cells, going by types and never by names.
//! 2. Each is a `candidate`, whose changes `motion` takes for a snake's moves or not. Walls and food
//!    do not move so, and a pilot's queue or a copy of the body does so less well than the body.
//! 3. `mapping` holds the moves against a `glance` at the screen. That places the letters, and with
//!    the variables of `gauge` it says where a snake ends among an array's stale cells.
//!
//! What it sees goes into the run's [`Sightings`], so a replay costs nothing more. A place shows the
//! last sighting before it as a [`Found`], with the `remarks` that a replay of its last moves bears
//! out. Nothing later counts, so a place looks the same however it was reached.

mod candidate;
mod found;
mod gauge;
mod glance;
mod mapping;
mod motion;
mod path;
mod remarks;
mod sighting;
mod store;
mod survey;

use std::cmp::Reverse;
use std::sync::Arc;

pub use found::{Found, Linking, Snakes};
pub use remarks::{Remark, Remarks};
pub use sighting::Sightings;

use crate::console::Canvas;
use crate::game::Cell;
use crate::machine::Machine;
use candidate::{Candidate, Event};
use glance::Glance;
use sighting::Sighting;
use survey::{Number, Survey};

/// A candidate that has lain still while others made more moves than this is no longer in play.
const MOST_IDLE: usize = 3;
const MOST_KEPT: usize = 8;
const MOST_OFFERED: usize = 4;
/// Work is counted in numbers read. A look at an object of a survey is worth so many.
const OBJECT_WORK: usize = 20;
/// So much of a canvas's weight is worth one.
const WEIGHT_PER_WORK: u64 = 8;
/// For each millisecond of the game's own clock, which keeps the finder's share of its time small.
const WORK_PER_MILLISECOND: u64 = 400;
const WORK_IN_HAND: u64 = 2_000_000;
/// A look ends its survey at this much.
const MOST_WORK: usize = 150_000;

#[derive(Clone, Debug, Default)]
pub struct Finder {
    candidates: Vec<Candidate>,
    /// The indices of those that are convincing, the likeliest first.
    ranking: Vec<usize>,
    numbers: Vec<Number>,
    /// As of the last move.
    glance: Arc<Glance>,
    /// The frames since the likeliest moved, and between its last two moves.
    rest: usize,
    pace: usize,
    /// The likeliest as it was last seen, head first.
    snake: Vec<Cell>,
    /// How much of the work that the clock has paid for is spent.
    spent: u64,
}

impl Finder {
    /// At the end of a frame. Gives the snakes that it sees, unless they are as they were.
    pub fn look(&mut self, machine: &Machine) -> Option<Vec<Sighting>> {
        let earned = machine.time().as_millis() as u64 * WORK_PER_MILLISECOND + machine.effort();
        if self.spent > earned + WORK_IN_HAND {
            return None;
        }
        self.spent = self.spent.max(earned);
        let had_any = !self.ranking.is_empty();
        let has_news = self.follow(machine);
        let objects = if self.is_settled() { self.narrow() } else { self.widen(machine) };
        self.rank(machine);
        self.numbers.iter_mut().for_each(|it| it.value = it.path.number(machine));
        if let Some(best) = self.best() {
            self.snake = best.snake().collect();
        }
        let read = self.candidates.iter().map(Candidate::size).sum::<usize>() + self.numbers.len();
        self.spent += (read + objects * OBJECT_WORK) as u64;
        (has_news || had_any && self.ranking.is_empty()).then(|| self.sightings(machine))
    }

    /// The snake where a run has stopped, head first. If that is in the middle of a move, or its
    /// memory is gone, it is the one that the last frame had.
    pub fn last_snake(&self, machine: &Machine) -> Option<Vec<Cell>> {
        let mut later = Self { spent: 0, ..self.clone() };
        later.look(machine);
        let is_whole = later.best().is_some_and(|best| {
            let is_as_long = self.best().is_none_or(|old| best.reach() >= old.reach());
            is_as_long && (later.rest == 0 || best.snake().next() == self.snake.first().copied())
        });
        Some(if is_whole { later.snake } else { self.snake.clone() }).filter(|it| !it.is_empty())
    }

    /// About how many bytes a snapshot takes.
    pub fn footprint(&self) -> usize {
        self.candidates.iter().map(Candidate::footprint).sum::<usize>()
            + size_of_val(&self.numbers[..])
            + self.glance.size() * size_of::<(Cell, u64)>()
    }

    fn best(&self) -> Option<&Candidate> {
        Some(&self.candidates[*self.ranking.first()?])
    }

    /// Whether a snake that is beyond doubt is keeping its pace.
    fn is_settled(&self) -> bool {
        self.best().is_some_and(Candidate::is_certain) && self.rest <= 2 * self.pace
    }

    /// Has each candidate look. True if one that is convincing has changed.
    fn follow(&mut self, machine: &Machine) -> bool {
        let Self { candidates, numbers, .. } = self;
        let events: Vec<_> = candidates.iter_mut().map(|it| it.follow(machine, numbers)).collect();
        let convincing = || candidates.iter().zip(&events).filter(|(it, _)| it.is_convincing());
        let has_moved = convincing().any(|(_, &event)| event == Event::Moved);
        let has_news = convincing().any(|(_, &event)| event != Event::Nothing)
            || self.ranking.iter().any(|&index| events[index] != Event::Nothing);
        self.rest += 1;
        if has_moved {
            self.pace = std::mem::take(&mut self.rest);
        }
        if has_moved || self.ranking.is_empty() {
            let old =
                std::mem::replace(&mut self.glance, Glance::at_screen(machine.console()).into());
            let weight = machine.console().canvas().map_or(0, Canvas::weight);
            self.spent += self.glance.size() as u64 + weight / WEIGHT_PER_WORK;
            for (candidate, event) in candidates.iter_mut().zip(events) {
                match event {
                    Event::Moved => candidate.measure(machine, numbers, [&old, &self.glance]),
                    _ => candidate.idle += usize::from(has_moved),
                }
            }
        }
        has_news
    }

    /// Keeps only the likeliest. Gives the number of objects that it looked at, as `widen` does.
    fn narrow(&mut self) -> usize {
        let kept = &self.ranking[..self.ranking.len().min(MOST_KEPT)];
        let mut indices = 0..;
        self.candidates.retain(|_| indices.next().is_some_and(|index| kept.contains(&index)));
        0
    }

    /// Takes on all that a new survey finds, and keeps the convincing ones that it does not.
    fn widen(&mut self, machine: &Machine) -> usize {
        let Survey { stores, numbers, objects, .. } = Survey::of(machine);
        let (mut old, mut work) = (std::mem::take(&mut self.candidates), 0);
        for store in stores {
            let candidate = match old.iter().position(|it| *it.store == store) {
                Some(index) => old.remove(index),
                None if work > MOST_WORK => continue,
                None => Candidate::new(machine, store),
            };
            work += candidate.size();
            self.candidates.push(candidate);
        }
        self.candidates.extend(old.into_iter().filter(Candidate::is_convincing).take(MOST_KEPT));
        self.numbers = numbers;
        objects
    }

    fn rank(&mut self, machine: &Machine) {
        let all = &self.candidates;
        let mut ranking: Vec<_> = (0..all.len()).filter(|&nth| all[nth].is_convincing()).collect();
        let in_play: Vec<_> =
            ranking.iter().map(|&nth| &all[nth]).filter(|it| it.idle == 0).collect();
        ranking.sort_by_cached_key(|&nth| {
            let is_copy = in_play.iter().any(|other| all[nth].trails(other));
            (all[nth].idle > MOST_IDLE, is_copy, Reverse(all[nth].merit(machine)))
        });
        self.ranking = ranking;
    }

    /// One for each structure: not for another pointer into a list, or other fields of its nodes.
    fn sightings(&self, machine: &Machine) -> Vec<Sighting> {
        let (mut sightings, mut taken) = (Vec::<Sighting>::new(), Vec::new());
        for sighting in self.ranking.iter().filter_map(|&nth| self.candidates[nth].sighting()) {
            let places = sighting.store.places(machine);
            let is_new = places.get(sighting.stretch.head).is_some_and(|it| !taken.contains(it))
                && sightings.iter().all(|it| it.store.name() != sighting.store.name());
            if is_new && sightings.len() < MOST_OFFERED {
                taken.extend(places);
                sightings.push(sighting);
            }
        }
        sightings
    }
}
