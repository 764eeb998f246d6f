//! The timer behind `alarm` and `setitimer`.

use std::time::Duration;

use super::{Blocked, Console};

/// Any shorter interval would leave the program no time of its own.
const LEAST_INTERVAL: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Alarm {
    due: Option<Duration>,
    interval: Duration,
    /// Whether there is a handler, and it is not running.
    is_heard: bool,
}

impl Console {
    /// A `delay` of zero stops it, and an `interval` of zero has it ring once.
    pub fn set_alarm(&mut self, delay: Duration, interval: Duration) {
        self.alarm.due = (!delay.is_zero()).then(|| self.now().saturating_add(delay));
        self.alarm.interval = interval;
    }

    pub fn listen_for_alarm(&mut self, listens: bool) {
        self.alarm.is_heard = listens;
    }

    /// Interrupts a call that would last until `millisecond`, if the alarm rings before that.
    pub(super) fn ring_before(&mut self, millisecond: u32) -> Result<(), Blocked> {
        let Alarm { due: Some(due), interval, is_heard: true } = self.alarm else { return Ok(()) };
        let Some(at) = u32::try_from(due.as_millis()).ok().filter(|&at| at < millisecond) else {
            return Ok(());
        };
        // A key that is pressed by then would end a read first.
        self.stay_within(at + 1)?;
        self.wait_until(due);
        let next = self.now().saturating_add(interval.max(LEAST_INTERVAL));
        self.alarm =
            Alarm { due: (!interval.is_zero()).then_some(next), interval, is_heard: false };
        Err(Blocked::Alarm)
    }
}
