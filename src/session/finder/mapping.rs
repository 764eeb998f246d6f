//! From a program's coordinates to its screen: a mapping is right if, move after move, the screen
//! changes where it puts the head.

use std::collections::VecDeque;

use super::glance::{Glance, Look};
use crate::game::Cell;

/// So many moves are held against a mapping.
const MOVES: usize = 6;
/// A move that changes more has drawn a new screen.
const MOST_CHANGES: usize = 256;
/// With more changes than this beside the snake, such as a score, any of them might pass for its tail.
const MOST_ASIDE: usize = 12;
const MOST_SCALES: usize = 8;
/// The columns and rows that a coordinate may stand for on a console.
const CONSOLE_SCALES: [[i64; 2]; 4] = [[1, 1], [2, 1], [3, 1], [4, 2]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapping {
    /// Whether the first coordinate runs down the screen.
    is_swapped: bool,
    scale: [i64; 2],
    offset: [i64; 2],
    /// By how many moves the screen is behind memory, when a frame ends.
    pub lag: usize,
    /// That of the head.
    pub look: Option<Look>,
    /// What the tail leaves behind it.
    pub ground: Option<Look>,
}

/// Until a snake turns, a screen that is one move behind looks like one that is one cell out.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Proof {
    Ambiguous,
    /// Only one of the two has offsets that a program would use.
    Plain,
    Turned,
}

#[derive(Clone, Debug)]
struct Sample {
    /// The head, and where it came from.
    heads: [Cell; 2],
    changes: Vec<Cell>,
}

/// Works out a snake's mapping from its moves.
#[derive(Clone, Debug, Default)]
pub struct Mapper {
    /// The newest first.
    samples: VecDeque<Sample>,
    best: Option<(Mapping, Proof)>,
    /// For how many moves in a row that has been wrong.
    errors: usize,
}

impl Mapping {
    fn scaled(self, cell: Cell) -> [i64; 2] {
        let [x, y] = if self.is_swapped { [cell.y, cell.x] } else { [cell.x, cell.y] };
        [i64::from(x) * self.scale[0], i64::from(y) * self.scale[1]]
    }

    /// A column and a row, or a pixel.
    pub fn place(self, cell: Cell) -> Cell {
        let [x, y] = self.scaled(cell);
        Cell::new((x + self.offset[0]) as i32, (y + self.offset[1]) as i32)
    }

    /// Whether a coordinate stands for several columns, so that a letter has room beside its own.
    pub fn is_spaced(self) -> bool {
        self.scale[0] > 1
    }

    fn explains(self, sample: &Sample) -> bool {
        sample.changes.contains(&self.place(sample.heads[self.lag]))
    }

    /// The way on the screen from one cell to another.
    fn way(self, from: Cell, to: Cell) -> [i64; 2] {
        let (from, to) = (self.scaled(from), self.scaled(to));
        [0, 1].map(|axis| (to[axis] - from[axis]).signum())
    }
}

impl Mapper {
    pub fn mapping(&self) -> Option<Mapping> {
        self.best.filter(|&(_, proof)| proof > Proof::Ambiguous).map(|(mapping, _)| mapping)
    }

    /// After a move between two glances. `trail` is where the head has been, the newest first.
    /// Gives the number of cells on the screen, if the move has erased a tail.
    pub fn follow(&mut self, trail: &VecDeque<Cell>, glances: [&Glance; 2]) -> Option<usize> {
        let changes = glances[1].changes_since(glances[0]);
        if changes.is_empty() || changes.len() > MOST_CHANGES {
            return None;
        }
        let sample = Sample { heads: [*trail.front()?, *trail.get(1)?], changes };
        let holds = self.best.is_some_and(|(mapping, _)| mapping.explains(&sample));
        self.samples.push_front(sample);
        self.samples.truncate(MOVES);
        self.errors = if holds { 0 } else { self.errors + 1 };
        if !holds || self.best.is_some_and(|(_, proof)| proof < Proof::Turned) {
            let ground = self.best.and_then(|(mapping, _)| mapping.ground);
            let mut solved = self.solve(glances[1].is_canvas);
            // The oldest moves may be of another game, or from before anything was drawn.
            while solved.is_none() && self.best.is_none() && self.samples.len() > MOVES / 2 {
                self.samples.pop_back();
                solved = self.solve(glances[1].is_canvas);
            }
            let solved = solved.map(|(mapping, proof)| (Mapping { ground, ..mapping }, proof));
            // A head that is drawn like the food changes nothing where it eats.
            self.best = solved.or(self.best.filter(|_| self.errors < MOVES / 2));
        }
        self.erased(trail, glances)
    }

    fn erased(&mut self, trail: &VecDeque<Cell>, [old, new]: [&Glance; 2]) -> Option<usize> {
        let ((mapping, _), changes) = (self.best.as_mut()?, &self.samples.front()?.changes);
        let places: Vec<_> = trail.iter().skip(mapping.lag).map(|&it| mapping.place(it)).collect();
        let ahead = old.at(*places.first()?);
        mapping.look = new.at(places[0]);
        if changes.len() > places.len() + MOST_ASIDE {
            return None;
        }
        let is_left =
            |&nth: &usize| changes.contains(&places[nth]) && !places[..nth].contains(&places[nth]);
        let left: Vec<usize> = (1..places.len()).filter(is_left).collect();
        let is_bare = |&&nth: &&usize| [None, ahead].contains(&new.at(places[nth]));
        let is_unlike = |&&nth: &&usize| nth > 1 && new.at(places[nth]) != new.at(places[nth - 1]);
        let &length = left.iter().find(is_bare).or(left.last().filter(is_unlike))?;
        mapping.ground = new.at(places[length]);
        Some(length)
    }

    fn solve(&self, is_canvas: bool) -> Option<(Mapping, Proof)> {
        let fits = [0, 1].map(|lag| self.fit(lag, is_canvas));
        let newest = &self.samples[0];
        let has_turned = |mapping: &Mapping| {
            let heads = self.samples.iter().map(|sample| sample.heads[mapping.lag]);
            let moves_along = |axis: usize| {
                heads.clone().any(|it| mapping.way(it, newest.heads[mapping.lag])[axis] != 0)
            };
            moves_along(0) && moves_along(1)
        };
        let is_plain = |mapping: &&Mapping| {
            let (Mapping { scale, offset, .. }, way) =
                (mapping, mapping.way(newest.heads[1], newest.heads[0]));
            offset[0] * scale[1] == offset[1] * scale[0] || offset[usize::from(way[0] == 0)] == 0
        };
        let mut fitting = fits.into_iter().flatten();
        if let Some(mapping) = fitting.clone().find(has_turned) {
            // Where the head is drawn unlike the body, the neck changes just as a late head would.
            let prompt = Mapping { lag: 0, ..mapping };
            let is_prompt = self.samples.iter().all(|sample| prompt.explains(sample));
            return Some((if is_prompt { prompt } else { mapping }, Proof::Turned));
        }
        match fits.iter().flatten().filter(is_plain).collect::<Vec<_>>()[..] {
            [&mapping] => Some((mapping, Proof::Plain)),
            _ => Some((fitting.next()?, Proof::Ambiguous)),
        }
    }

    /// The mapping with that lag that explains every sample. The neck and the tail change the
    /// screen in step with the head, so it is the foremost.
    fn fit(&self, lag: usize, is_canvas: bool) -> Option<Mapping> {
        let (newest, older) = (self.samples.front()?, self.samples.get(1)?);
        let (from, to) = (older.heads[lag], newest.heads[lag]);
        let scales = match is_canvas {
            true => pixel_scales(older, newest, from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))),
            false => CONSOLE_SCALES.into(),
        };
        let foremost = |(is_swapped, scale)| {
            let bare = Mapping { is_swapped, scale, offset: [0, 0], lag, look: None, ground: None };
            let ([x, y], way) = (bare.scaled(to), bare.way(from, to));
            let anchored =
                |at: &Cell| Mapping { offset: [i64::from(at.x) - x, i64::from(at.y) - y], ..bare };
            let fits = |mapping: &Mapping| self.samples.iter().all(|it| mapping.explains(it));
            let lead = |it: &Mapping| it.offset[0] * way[0] + it.offset[1] * way[1];
            newest.changes.iter().map(anchored).filter(fits).max_by_key(lead)
        };
        let forms = scales.into_iter().flat_map(|scale| [(false, scale), (true, scale)]);
        forms.filter_map(foremost).min_by_key(|it| it.offset[0].abs() + it.offset[1].abs())
    }
}

/// The pixels that a coordinate may stand for, given that the head has moved by `stride`.
fn pixel_scales(older: &Sample, newest: &Sample, stride: u32) -> Vec<[i64; 2]> {
    let pairs = newest.changes.iter().flat_map(|to| older.changes.iter().map(move |at| (at, to)));
    let in_line = pairs.filter(|(from, to)| (from.x == to.x) != (from.y == to.y));
    let gaps = in_line.map(|(from, to)| from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)));
    let mut scales: Vec<u32> =
        gaps.filter(|gap| gap.checked_rem(stride) == Some(0)).map(|gap| gap / stride).collect();
    scales.sort_unstable();
    scales.dedup();
    scales.into_iter().take(MOST_SCALES).map(|scale| [scale.into(); 2]).collect()
}
