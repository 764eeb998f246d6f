//! One structure, followed from frame to frame, and the evidence that it is a snake.

use std::collections::VecDeque;
use std::sync::Arc;

use super::gauge::{self, Gauges, Meaning};
use super::glance::Glance;
use super::mapping::Mapper;
use super::motion::{Change, Pitch, Stretch};
use super::path::Path;
use super::sighting::Sighting;
use super::store::{Cells, Store};
use super::survey::Number;
use crate::game::Cell;
use crate::machine::Machine;

/// A move counts once for each cell that makes it, up to this, which is also enough for a claim.
const CONVINCING: usize = 3;
const MOST_EVIDENCE: usize = 12;
/// What a change that is no move takes away. A game that starts again makes one.
const DOUBT: usize = 4;
/// So many moves may be made within one frame.
const MOST_SKIPPED: usize = 4;
/// A body may have so many cells more than the screen shows: one that erases, and one to come.
const MOST_SPARE: usize = 2;
const EARLY_MOVES: usize = 3;
/// An array of fewer slots than this is not taken for a snake of one cell.
const ROOM_TO_GROW: usize = 16;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub store: Arc<Store>,
    cells: Arc<Cells>,
    /// All the slots that hold the snake or where it has been.
    stretch: Option<Stretch>,
    pitch: Pitch,
    /// The numbers that hold the head, where that is kept apart from the body.
    apart: Option<Arc<[Path; 2]>>,
    /// Those that seemed to at the last move. Once may be chance.
    seems_apart: Option<Arc<[Path; 2]>>,
    /// The moves that it has made with no head apart.
    moves_whole: usize,
    /// Where the head has been, the newest first.
    trail: VecDeque<Cell>,
    /// How many of the slots are the snake's.
    length: usize,
    /// The head's, among all that it has had.
    number: usize,
    /// By how many the moves that took the head to another slot outnumber the others.
    slides: i32,
    /// Whether an array was last seen to move more cells than are on the screen.
    has_spare: bool,
    gauges: Gauges,
    mapper: Mapper,
    pub evidence: usize,
    /// How often others have moved since it did.
    pub idle: usize,
}

/// What a structure did in a frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Nothing,
    Moved,
    Changed,
}

fn cell_in(machine: &Machine, [x, y]: &[Path; 2]) -> Option<Cell> {
    Some(Cell::new(x.number(machine)?, y.number(machine)?))
}

impl Candidate {
    pub fn new(machine: &Machine, store: Store) -> Self {
        Self {
            cells: store.cells(machine).into(),
            store: store.into(),
            stretch: None,
            pitch: Pitch::default(),
            apart: None,
            seems_apart: None,
            moves_whole: 0,
            trail: VecDeque::new(),
            length: 0,
            number: 0,
            slides: 0,
            has_spare: false,
            gauges: Gauges::default(),
            mapper: Mapper::default(),
            evidence: 0,
            idle: 0,
        }
    }

    /// How many numbers a look at it reads.
    pub fn size(&self) -> usize {
        match &*self.store {
            Store::Ages(grid) => (grid.rows * grid.columns) as usize,
            _ => 1 + self.cells.len() * 2,
        }
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.cells[..]) + self.trail.len() * size_of::<Cell>()
    }

    pub fn is_convincing(&self) -> bool {
        self.evidence >= CONVINCING && self.stretch.is_some()
    }

    pub fn is_certain(&self) -> bool {
        self.evidence == MOST_EVIDENCE
    }

    /// Head first.
    pub fn snake(&self) -> impl Iterator<Item = Cell> {
        self.trail.iter().copied().take(self.length + usize::from(self.apart.is_some()))
    }

    /// How many slots hold the snake, or cells that it has left.
    pub fn reach(&self) -> usize {
        self.stretch.map_or(0, |stretch| stretch.length)
    }

    /// Whether it only repeats `other`, a move late.
    pub fn trails(&self, other: &Self) -> bool {
        let own_head = self.trail.get(usize::from(self.apart.is_some()));
        let is_longer = other.length > 1 || self.length <= 1;
        other.apart.is_none() && is_longer && own_head.is_some() && own_head == other.trail.get(1)
    }

    /// How good a snake it is, among several that move.
    pub fn merit(&self, machine: &Machine) -> impl Ord + use<> {
        let (path, head) = (self.store.path(), self.trail.front().copied().unwrap_or_default());
        let is_ring = self.slides > 0 && self.store.is_array(machine);
        let is_gauged = self.stretch.and_then(|it| self.gauges.length(machine, path, it)).is_some();
        // Until it turns, any constant would do for its other coordinate. Those are mostly small.
        let least = head.x.unsigned_abs().min(head.y.unsigned_abs()).min(3);
        let is_head_first = self.stretch.is_some_and(|it| it.rises);
        let shown = (self.snake().count(), self.mapper.mapping().is_some());
        (is_gauged || !is_ring, self.evidence, shown, least, !is_ring, is_head_first)
    }

    /// Looks at it again. `numbers` are as they were at the last look.
    pub fn follow(&mut self, machine: &Machine, numbers: &[Number]) -> Event {
        let new = self.store.cells(machine);
        if new == *self.cells {
            return Event::Nothing;
        }
        let old = std::mem::replace(&mut self.cells, new.into());
        let (is_array, goes_round) = (self.store.is_array(machine), self.store.goes_round(machine));
        let (new, was, pitch) = (&self.cells.clone(), self.stretch, self.pitch);
        let change = Change { old: &old, new, was, pitch, is_array, goes_round };
        let Some((stretch, pitch)) = change.as_move() else {
            self.settle(machine, change.in_place());
            return Event::Changed;
        };
        let body = stretch.cells(new);
        let has_slid = was.map_or_else(
            || stretch.onward().nth(1).is_some_and(|neck| old.get(neck) == new.get(neck)),
            |was| was.head != stretch.head,
        );
        self.slides = (self.slides + if has_slid && body.len() > 1 { 1 } else { -1 }).clamp(-4, 4);
        (self.stretch, self.pitch, self.idle) = (Some(stretch), pitch, 0);
        self.follow_head(machine, numbers, &body);
        // The old tail is where the screen is erased.
        let behind = was.map_or_else(
            || Stretch { wrap: None, ..stretch }.cells(&old).last().copied(),
            |was| was.cells(&old).get(body.len() - 1).copied(),
        );
        self.lay(machine, body.into_iter().chain(behind.filter(|_| !has_slid)).collect());
        self.length = stretch.length;
        let moved = stretch.length + usize::from(self.apart.is_some());
        if moved > 1 || !is_array || new.len() >= ROOM_TO_GROW {
            self.evidence = (self.evidence + moved.min(CONVINCING)).min(MOST_EVIDENCE);
        }
        Event::Moved
    }

    /// After a change that is no move. It may have lost or gained a tail, or be another snake.
    fn settle(&mut self, machine: &Machine, stretch: Option<Stretch>) {
        let body = stretch.map_or(Vec::new(), |stretch| stretch.cells(&self.cells));
        let old = self.trail.iter().skip(usize::from(self.apart.is_some()));
        let is_same = !body.is_empty() && old.zip(&body).take(2).all(|(old, new)| old == new);
        let is_array = self.store.is_array(machine);
        if !is_same {
            self.evidence = self.evidence.saturating_sub(DOUBT);
            if self.evidence == 0 {
                (self.pitch, self.apart, self.moves_whole) = Default::default();
            }
        }
        // In an array, only the first slot stays the head's.
        let is_lost =
            is_array && !is_same && stretch.is_some_and(|it| !it.rises || self.slides > 0);
        self.stretch = stretch.filter(|_| !is_lost && self.evidence > 0);
        if let Some(stretch) = self.stretch {
            self.lay(machine, body);
            self.length = self.gauged(machine, stretch);
        }
    }

    /// Makes the trail start with the head and `body`, and counts the moves that have brought it.
    fn lay(&mut self, machine: &Machine, body: Vec<Cell>) {
        let head = self.apart.as_ref().and_then(|apart| cell_in(machine, apart));
        let mut trail: VecDeque<Cell> = head.into_iter().chain(body).collect();
        let is_old_head = |cell| Some(cell) == self.trail.front();
        match trail.iter().take(MOST_SKIPPED).position(is_old_head) {
            Some(moves) => {
                self.number += moves;
                let further = self.trail.iter().skip(trail.len() - moves).take(2);
                trail.extend(further.collect::<Vec<_>>());
            }
            None => self.number = trail.len() - 1,
        }
        self.trail = trail;
    }

    /// A head that is kept apart is so from the start, so numbers that only fit later do so by chance.
    fn follow_head(&mut self, machine: &Machine, numbers: &[Number], body: &[Cell]) {
        let is_early = self.moves_whole < EARLY_MOVES;
        let seems = is_early.then(|| self.head_apart(machine, numbers, body)).flatten();
        let apart = seems.clone().filter(|_| seems == self.seems_apart);
        if apart.is_some() != self.apart.is_some() {
            self.mapper = Mapper::default();
        }
        self.moves_whole = if apart.is_some() { 0 } else { self.moves_whole + 1 };
        (self.apart, self.seems_apart) = (apart, seems);
    }

    /// Two numbers side by side that held the body's new first cell, and have moved on from it.
    fn head_apart(
        &self,
        machine: &Machine,
        numbers: &[Number],
        body: &[Cell],
    ) -> Option<Arc<[Path; 2]>> {
        let first = *body.first()?;
        if self.apart.is_some() && self.trail.front() == Some(&first) {
            return self
                .apart
                .clone()
                .filter(|it| cell_in(machine, it).is_some_and(|it| it != first));
        }
        let mut pairs = numbers.array_windows().flat_map(|[one, next]| [[one, next], [next, one]]);
        pairs.find_map(|[x, y]| {
            (x.value == Some(first.x) && y.value == Some(first.y)).then_some(())?;
            let paths = [x.path.clone(), y.path.clone()];
            let head = cell_in(machine, &paths).filter(|head| body.get(1) != Some(head))?;
            self.pitch.joins(first, head).then(|| paths.into())
        })
    }

    /// After a move, learns what it can from the screen before and after.
    pub fn measure(&mut self, machine: &Machine, numbers: &[Number], glances: [&Glance; 2]) {
        let apart = usize::from(self.apart.is_some());
        let drawn = self.mapper.follow(&self.trail, glances).map(|drawn| drawn - apart);
        let Some(stretch) = self.stretch.filter(|_| self.store.is_array(machine)) else { return };
        if let Some(drawn) = drawn {
            self.has_spare = drawn < stretch.length;
        }
        let unaided = match self.slides {
            1 if self.evidence <= CONVINCING => Some(gauge::first_guess(machine, numbers, stretch)),
            ..=0 if !self.has_spare => Some(stretch.length),
            _ => None,
        };
        let meanings = Meaning::all(self.slides > 0, self.apart.is_some());
        let is_late = self.mapper.mapping().is_some_and(|mapping| mapping.lag > 0);
        self.gauges.follow(machine, numbers, stretch, drawn.or(unaided), is_late, &meanings);
        self.length = self.gauged(machine, stretch);
        // With no variable to go by, an array may be a record of all that the head has done.
        if let Some(drawn) = drawn.filter(|drawn| drawn + MOST_SPARE < self.length) {
            self.length = drawn;
        }
    }

    /// How many slots of `stretch` are the snake's.
    fn gauged(&self, machine: &Machine, stretch: Stretch) -> usize {
        let is_loose = self.store.is_array(machine) && (self.has_spare || self.slides > 0);
        let said = self.gauges.length(machine, self.store.path(), stretch).filter(|_| is_loose);
        let least = usize::from(self.apart.is_none());
        said.map_or(stretch.length, |said| said.clamp(least, stretch.length))
    }

    pub fn sighting(&self) -> Option<Sighting> {
        Some(Sighting {
            store: self.store.clone(),
            stretch: Stretch { length: self.length, ..self.stretch? },
            pitch: self.pitch,
            apart: self.apart.clone(),
            number: self.number,
            behind: [0, 1].map(|nth| self.trail.get(self.snake().count() + nth).copied()),
            is_ring: self.slides > 0,
            gauge: self.gauges.variable(self.store.path()).cloned(),
            mapping: self.mapper.mapping(),
        })
    }
}
