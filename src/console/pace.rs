//! A program's time and its frames, and where it must wait for the tape's horizon.

use std::time::Duration;

use super::{Awaited, Blocked, Console, milliseconds};

/// A program that asks so often for the time or a key, and draws nothing meanwhile, is waiting.
const BUSY_POLLS: u32 = 24;
/// One that only counts to pass the time ends a frame at its first poll after so long.
const LONGEST_FRAME: Duration = Duration::from_millis(50);
/// About what `system("cls")` takes on Windows, where it starts a process.
const SLOW_CLEAR: Duration = Duration::from_millis(50);
/// Printing may run so many milliseconds past the horizon, so that a frame is seldom cut in two.
const PRINTING_LEAD: u32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Frames {
    count: u64,
    /// Whether one has ended in the call that is under way.
    has_ended: bool,
    /// Whether anything has been drawn since the last one.
    is_begun: bool,
    /// Since anything was drawn.
    polls: u32,
    /// How often it has cleared the screen and then polled, since it last waited. One that does so
    /// again and again never waits, so each poll may end a frame.
    wipes: u8,
    /// When the program last drew.
    pub drawn_at: Duration,
    /// When it last stopped waiting.
    woke_at: Duration,
}

impl Console {
    /// How many frames have ended. One ends where the program has drawn, and then sleeps, reads a key
    /// or starts to busy-wait, or has counted to pass the time. It is counted once that call is over.
    pub fn frames(&self) -> u64 {
        self.frames.count
    }

    /// Counts the frame that a call has ended, if it has.
    #[inline]
    pub fn take_frame(&mut self) -> bool {
        let has_ended = std::mem::take(&mut self.frames.has_ended);
        self.frames.count += u64::from(has_ended);
        has_ended
    }

    /// The program's clock as of its last call. `Machine::time` has it for the present step.
    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    /// The same in milliseconds, as the tape counts.
    pub(super) fn millisecond(&self) -> u32 {
        milliseconds(self.now())
    }

    /// Something other than a terminal has changed what is on show.
    pub fn note_change(&mut self) {
        self.frames = Frames { is_begun: true, polls: 0, drawn_at: self.now(), ..self.frames };
    }

    /// The program asks the time.
    pub fn poll_time(&mut self) -> Result<Duration, Blocked> {
        self.reach(self.millisecond())?;
        let now = self.now();
        self.poll();
        Ok(now)
    }

    pub fn sleep(&mut self, time: Duration) -> Result<(), Blocked> {
        let end = self.now().saturating_add(time);
        self.reach(milliseconds(end))?;
        self.wait_until(end);
        Ok(())
    }

    /// Comes before any drawing, so that a game that only counts to pass the time keeps its pace.
    pub fn keep_pace(&mut self) -> Result<(), Blocked> {
        self.stay_within(self.millisecond().saturating_sub(PRINTING_LEAD))
    }

    /// Whether a call may last until that time, with neither the alarm nor the horizon in its way.
    pub(super) fn reach(&mut self, millisecond: u32) -> Result<(), Blocked> {
        self.ring_before(millisecond)?;
        self.stay_within(millisecond)
    }

    pub(super) fn stay_within(&mut self, millisecond: u32) -> Result<(), Blocked> {
        match self.keys.horizon() {
            Some(horizon) if self.is_game && millisecond > horizon => {
                Err(self.wait_for(Awaited::Time))
            }
            _ => {
                self.keeps_pace = true;
                Ok(())
            }
        }
    }

    /// Ends the frame, and moves the clock on to `time` unless it is past that.
    pub(super) fn wait_until(&mut self, time: Duration) {
        self.clock.sleep(time.saturating_sub(self.now()));
        self.end_frame();
        self.frames.wipes = 0;
    }

    /// A game that clears and polls, again and again, and has no other way to wait, has its pace
    /// from the slowness of the command.
    pub(super) fn clear_by_command(&mut self) {
        if self.frames.wipes > 1 && !self.can_sleep {
            self.clock.sleep(SLOW_CLEAR);
        }
        // A frame that ended with this call would show nothing.
        self.frames.has_ended = false;
        self.terminal_mut().clear();
    }

    pub(super) fn poll(&mut self) {
        self.look_for_change();
        self.clock.poll();
        let has_wiped = self.screens[self.shown].take_wipe();
        self.frames.wipes = self.frames.wipes.saturating_add(has_wiped.into());
        if self.frames.polls >= BUSY_POLLS {
            self.frames.wipes = 0;
        }
        self.frames.polls = self.frames.polls.saturating_add(1);
        if self.frames.polls >= BUSY_POLLS
            || self.now().saturating_sub(self.frames.woke_at) >= LONGEST_FRAME
            || self.frames.wipes > 1
        {
            self.end_frame();
        }
    }

    pub(super) fn look_for_change(&mut self) {
        if self.screens[self.shown].take_change() {
            self.note_change();
        }
    }

    fn end_frame(&mut self) {
        self.close_frame();
        self.frames.woke_at = self.now();
    }

    pub(super) fn close_frame(&mut self) {
        self.look_for_change();
        self.frames.has_ended |= std::mem::take(&mut self.frames.is_begun);
    }
}
