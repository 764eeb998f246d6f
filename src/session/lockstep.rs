//! Keeping searches that are compared level by cell, whatever they are stepped by.
//!
//! One search takes more lines over a cell than another. So within a cell the lanes go line by
//! line together, one that has fewer waits before its last, and all run their last lines at once.
//! A cell of 3 lines beside one of 5 is then 5 *shared* ticks long:
//!
//! ```text
//! shared   1  2  3  4  5
//! own      1  2  2  2  3
//! ```

use super::lane::{Clock, Clocks};

/// The clocks that are shared. The others are no finer than a cell, or take no notice of one.
const SHARED: [Clock; 2] = [Clock::Step, Clock::Line];

/// One round on one clock. Each list has the ticks into the round at which each cell ends.
#[derive(Debug)]
pub struct Axis {
    shared: Vec<u64>,
    /// For each lane.
    own: Vec<Vec<u64>>,
}

/// The ticks before the cell with this index.
fn start(ends: &[u64], cell: usize) -> u64 {
    cell.checked_sub(1).map_or(0, |before| ends[before])
}

impl Axis {
    fn new(own: Vec<Vec<u64>>) -> Self {
        let (cells, mut total) = (own.iter().map(Vec::len).max().unwrap_or(0), 0);
        let end = |cell: usize| {
            let lengths = own.iter().filter_map(|ends| Some(ends.get(cell)? - start(ends, cell)));
            total += lengths.max().unwrap_or(0);
            total
        };
        Self { shared: (0..cells).map(end).collect(), own }
    }

    pub fn length(&self) -> u64 {
        self.shared.last().copied().unwrap_or(0)
    }

    /// The first shared tick at which a lane has had so many of its own.
    pub fn shared(&self, lane: usize, ticks: u64) -> u64 {
        let ends = &self.own[lane];
        let cell = ends.partition_point(|&end| end < ticks);
        match ends.get(cell) {
            _ if ticks == 0 => 0,
            Some(&end) if end == ticks => self.shared[cell],
            _ => start(&self.shared, cell) + ticks - start(ends, cell),
        }
    }

    /// How many ticks of its own a lane has had by a shared one.
    pub fn own(&self, lane: usize, ticks: u64) -> u64 {
        let ends = &self.own[lane];
        let cell = self.shared.partition_point(|&end| end <= ticks);
        let Some(&end) = ends.get(cell) else { return start(ends, ends.len()) };
        let (first, into) = (start(ends, cell), ticks - start(&self.shared, cell));
        first + into.min((end - first).saturating_sub(1))
    }
}

/// The axes of every round in which several lanes search.
#[derive(Debug, Default)]
pub struct Lockstep {
    /// In the order of their rounds.
    rounds: Vec<(usize, [Axis; SHARED.len()])>,
    /// In the round that is being run, each lane's readings at the ends of its cells.
    stops: Vec<Vec<[u64; SHARED.len()]>>,
    /// In all rounds.
    count: usize,
}

impl Lockstep {
    /// They take 16 MB. In later rounds, lanes are level by line.
    const MOST_STOPS: usize = 500_000;

    pub fn has_room(&self) -> bool {
        self.count < Self::MOST_STOPS
    }

    /// A lane has ended a cell, in a round that it began at `first`.
    pub fn note(&mut self, lane: usize, first: Clocks, now: Clocks) {
        self.stops.resize(self.stops.len().max(lane + 1), Vec::new());
        self.stops[lane].push(SHARED.map(|clock| now[clock] - first[clock]));
        self.count += 1;
    }

    pub fn end_round(&mut self, round: usize, lanes: usize) {
        let mut stops = std::mem::take(&mut self.stops);
        if stops.iter().filter(|it| !it.is_empty()).count() > 1 && self.has_room() {
            stops.resize(lanes, Vec::new());
            let ends = |nth| stops.iter().map(|it| it.iter().map(|at| at[nth]).collect()).collect();
            self.rounds.push((round, std::array::from_fn(|nth: usize| Axis::new(ends(nth)))));
        }
    }

    /// None where each lane goes by its own ticks.
    pub fn axis(&self, round: usize, clock: Clock) -> Option<&Axis> {
        let index = self.rounds.binary_search_by_key(&round, |(round, _)| *round).ok()?;
        Some(&self.rounds[index].1[SHARED.iter().position(|&shared| shared == clock)?])
    }
}
