//! A program's own time, so that a run replays exactly.

use std::time::Duration;

/// Steps take time, so that a loop that waits for the clock ends.
const NANOSECONDS_PER_STEP: u64 = 50;
/// So does asking for the time or a key, so that it ends soon.
const POLL: Duration = Duration::from_micros(100);
/// A game that takes more steps than this between two calls is counting to pass the time. The rest
/// of them are about as quick as the machine's own, or it would crawl.
const LONG_COUNT: u64 = 50_000;
const NANOSECONDS_PER_COUNT: u64 = 4;
/// No program waits longer in all, so that sums with its time cannot overflow. It is 136 years.
const LONGEST_WAIT: Duration = Duration::from_secs(u32::MAX as u64);

/// As a tape counts. Any time that is too late for that is the latest.
pub fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    waited: Duration,
    /// The effort at the last call, and the nanoseconds that it has taken.
    effort: u64,
    worked: u64,
    pub is_game: bool,
}

impl Clock {
    /// The time since the start, once `effort` steps have been charged.
    pub fn at(mut self, effort: u64) -> Duration {
        self.work(effort);
        self.now()
    }

    /// As of the last call.
    pub fn now(self) -> Duration {
        self.waited.saturating_add(Duration::from_nanos(self.worked))
    }

    /// The program makes a call, with so much effort behind it. Says whether it has been counting.
    #[inline]
    pub fn work(&mut self, effort: u64) -> bool {
        let steps = effort - std::mem::replace(&mut self.effort, effort).min(effort);
        let counted = if self.is_game { steps.saturating_sub(LONG_COUNT) } else { 0 };
        self.worked += (steps - counted) * NANOSECONDS_PER_STEP + counted * NANOSECONDS_PER_COUNT;
        counted > 0
    }

    pub fn poll(&mut self) {
        self.sleep(POLL);
    }

    pub fn sleep(&mut self, time: Duration) {
        self.waited = self.waited.saturating_add(time).min(LONGEST_WAIT);
    }
}
