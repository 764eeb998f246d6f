//! A program's own time, so that a run replays exactly.

use std::time::Duration;

/// Steps take time, so that a loop that waits for the clock ends.
const NANOSECONDS_PER_STEP: u64 = 50;
/// A game may pass the time by counting to millions, so its steps are about as quick as the machine's.
const NANOSECONDS_PER_GAME_STEP: u64 = 4;
/// So does asking for the time or a key, so that it ends soon.
const POLL: Duration = Duration::from_micros(100);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    waited: Duration,
    pub is_game: bool,
}

impl Clock {
    /// The time since the start, once `effort` steps have been charged.
    pub fn now(self, effort: u64) -> Duration {
        let step = if self.is_game { NANOSECONDS_PER_GAME_STEP } else { NANOSECONDS_PER_STEP };
        self.waited.saturating_add(Duration::from_nanos(effort.saturating_mul(step)))
    }

    pub fn poll(&mut self) {
        self.sleep(POLL);
    }

    pub fn sleep(&mut self, time: Duration) {
        self.waited = self.waited.saturating_add(time);
    }
}
