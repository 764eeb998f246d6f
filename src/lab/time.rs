//! Timing moves on this computer.

use std::hint::black_box;
use std::time::Duration;

use super::HEADING;
use crate::game::bodies::Body;
use crate::platform::Stopwatch;
use crate::session::{Cancel, Cancelled};

const BATCHES: usize = 13;
/// Long enough that reading the clock does not matter.
const LEAST_BATCH: Duration = Duration::from_millis(3);

/// Nanoseconds for one move: the median batch, and the quartiles around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

pub fn moves(body: &mut dyn Body, cancel: &Cancel) -> Result<Timing, Cancelled> {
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
