//! Timing moves on this computer.

use std::hint::black_box;
use std::time::Duration;

use super::HEADING;
use crate::game::bodies::Body;
use crate::platform::Stopwatch;
use crate::session::{Cancel, Cancelled};

const BATCHES: usize = 13;
/// On a quiet computer, the upper quartile is within this many times the lower.
const MOST_SPREAD: f64 = 1.25;
const TRIES: usize = 4;
/// Long enough that reading the clock does not matter.
const LEAST_BATCH: Duration = Duration::from_millis(3);

/// Nanoseconds for one move: the median batch, and the quartiles around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

impl Timing {
    fn spread(self) -> f64 {
        self.high / self.low
    }

    /// Whether its batches disagree so much that something else was using the computer.
    pub fn is_noisy(self) -> bool {
        self.spread() > MOST_SPREAD
    }
}

pub fn moves(body: &mut dyn Body, cancel: &Cancel) -> Result<Timing, Cancelled> {
    steadiest(|| batches(body, cancel))
}

/// Measures again while it is noisy, a few times.
pub(super) fn steadiest(
    mut measure: impl FnMut() -> Result<Timing, Cancelled>,
) -> Result<Timing, Cancelled> {
    let mut best = measure()?;
    for _ in 1..TRIES {
        if best.is_noisy() {
            best = std::cmp::min_by(best, measure()?, |a, b| a.spread().total_cmp(&b.spread()));
        }
    }
    Ok(best)
}

fn batches(body: &mut dyn Body, cancel: &Cancel) -> Result<Timing, Cancelled> {
    let mut batch = |count: u32| {
        cancel.check()?;
        let started = Stopwatch::start();
        for _ in 0..count {
            // The optimizer sees neither which structure this is, nor that its result is unused.
            black_box(black_box(&mut *body).advance(black_box(HEADING), black_box(false)));
        }
        Ok(started.elapsed())
    };
    // Finding the batch's size also warms the caches.
    let mut count = 1;
    while batch(count)? < LEAST_BATCH {
        count *= 2;
    }
    let samples = (0..BATCHES).map(|_| Ok(batch(count)?.as_nanos() as f64 / f64::from(count)));
    let mut samples: Vec<f64> = samples.collect::<Result<_, _>>()?;
    samples.sort_by(f64::total_cmp);
    Ok(Timing {
        low: samples[BATCHES / 4],
        median: samples[BATCHES / 2],
        high: samples[BATCHES * 3 / 4],
    })
}
