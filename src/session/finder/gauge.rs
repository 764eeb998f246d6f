//! The variables that may say where a snake ends in an array, whose spare slots hold old cells.

use std::cmp::Reverse;
use std::sync::Arc;

use super::motion::Stretch;
use super::path::Path;
use super::survey::Number;
use crate::machine::Machine;

/// The screen may show a new length so many moves after a variable has it.
const PATIENCE: u8 = 2;
const MOST_GAUGES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// The number of cells, less this.
    Count(i32),
    /// The index of the tail's slot, less this.
    Tail(i32),
}

#[derive(Clone, Debug)]
struct Gauge {
    path: Arc<Path>,
    meaning: Meaning,
    /// What it said at first.
    length: usize,
    /// What it said at the last move.
    last: usize,
    /// Whether it has since been right about a longer snake.
    has_grown: bool,
    /// For how many moves in a row it has been wrong.
    errors: u8,
}

/// Those that have agreed with the snake so far.
#[derive(Clone, Debug, Default)]
pub struct Gauges(Vec<Gauge>);

impl Meaning {
    /// A ring's index may be one off, and a count may take in a head that is kept apart.
    pub fn all(is_ring: bool, has_head_apart: bool) -> Vec<Self> {
        let tails = [0, 1, -1].map(Self::Tail).into_iter().filter(|_| is_ring);
        tails.chain([Self::Count(0)]).chain(has_head_apart.then_some(Self::Count(-1))).collect()
    }

    fn length(self, value: i32, stretch: Stretch) -> Option<usize> {
        match self {
            Self::Count(more) => value.checked_add(more)?.try_into().ok(),
            Self::Tail(more) => {
                let behind = i64::from(value) + i64::from(more) - stretch.head as i64;
                let behind = if stretch.rises { behind } else { -behind };
                Some(1 + behind.rem_euclid(stretch.wrap? as i64) as usize)
            }
        }
    }
}

/// A ring's length after its first move: up to an index that has moved, or else all but one cell.
pub fn first_guess(machine: &Machine, numbers: &[Number], stretch: Stretch) -> usize {
    let length = |Number { path, value: before }: &Number| {
        let value =
            path.number(machine).filter(|value| before.map(|it| it.abs_diff(*value)) == Some(1))?;
        Meaning::Tail(0).length(value, stretch).filter(|it| (2..stretch.length).contains(it))
    };
    numbers.iter().filter_map(length).max().unwrap_or(stretch.length - 1)
}

impl Gauges {
    /// After a move. `seen` is the length, where something else has shown it, and that may be a
    /// move late. `numbers` are as they were before the move.
    pub fn follow(
        &mut self,
        machine: &Machine,
        numbers: &[Number],
        stretch: Stretch,
        seen: Option<usize>,
        is_late: bool,
        meanings: &[Meaning],
    ) {
        self.0.retain_mut(|gauge| {
            let value = gauge.path.number(machine);
            let Some(length) = value.and_then(|it| gauge.meaning.length(it, stretch)) else {
                return false;
            };
            let last = std::mem::replace(&mut gauge.last, length);
            if let Some(seen) = seen {
                let is_right = seen == length || is_late && seen == last;
                gauge.has_grown |= is_right && seen > gauge.length;
                gauge.errors = if is_right { 0 } else { gauge.errors + 1 };
            }
            // It may be ahead of the screen, but never behind.
            let least = seen.unwrap_or(gauge.length);
            gauge.errors <= PATIENCE
                && (least..=stretch.length + usize::from(PATIENCE)).contains(&length)
        });
        let Some(length) = seen else {
            return;
        };
        for Number { path, value: before } in numbers {
            let Some(value) = path.number(machine) else { continue };
            let has_moved = before.is_some_and(|before| before != value);
            // A tail's index changes at a move, and a count does not.
            let mut meanings =
                meanings.iter().filter(|it| matches!(it, Meaning::Tail(_)) == has_moved);
            if let Some(&meaning) = meanings.find(|it| it.length(value, stretch) == Some(length))
                && self.0.len() < MOST_GAUGES
                && self.0.iter().all(|gauge| *gauge.path != *path)
            {
                let path = path.clone().into();
                self.0.push(Gauge {
                    path,
                    meaning,
                    length,
                    last: length,
                    has_grown: false,
                    errors: 0,
                });
            }
        }
    }

    fn best(&self, array: &Path) -> Option<&Gauge> {
        self.0.iter().min_by_key(|gauge| {
            let is_tail = matches!(gauge.meaning, Meaning::Tail(_));
            (Reverse((gauge.has_grown, gauge.path.is_beside(array))), gauge.errors, !is_tail)
        })
    }

    /// The length that the likeliest gives now.
    pub fn length(&self, machine: &Machine, array: &Path, stretch: Stretch) -> Option<usize> {
        let gauge = self.best(array)?;
        gauge.meaning.length(gauge.path.number(machine)?, stretch)
    }

    /// The likeliest, if there is more for it than one equal number.
    pub fn variable(&self, array: &Path) -> Option<&Arc<Path>> {
        let gauge = self.best(array)?;
        (gauge.has_grown || gauge.path.is_beside(array)).then_some(&gauge.path)
    }
}
