//! Where a moment lies in the recording of a game.

use std::time::Duration;

use super::cursor::Cursor;
use super::views::both;
use crate::console::{Bounds, Canvas, Size};
use crate::machine::PassedOver;
use crate::text::{Message, msg};

/// Nobody wants to watch a menu for as long as its player did.
const LONGEST_HOLD: Duration = Duration::from_millis(1200);

#[derive(Clone, Debug, PartialEq)]
pub struct Footage {
    /// Whether it is being played.
    pub is_live: bool,
    /// From 1, or 0 before the first step.
    pub frame: u64,
    pub frames: u64,
    /// How many of the frame's steps have been taken.
    pub step: u64,
    /// By the game's own clock.
    pub time: Duration,
    /// The cells to show, which hold all that can be seen.
    pub view: Size,
    /// Those of most frames.
    pub usual_view: Size,
    /// Whether a snake has been seen, anywhere in the recording.
    pub has_snake: bool,
    /// Its canvas's, if it opens one anywhere in the recording.
    pub canvas: Option<Bounds>,
    /// The calls that have done nothing, anywhere in the recording.
    pub ignored: Vec<String>,
    /// The same for the mistakes that it has carried on past.
    pub passed: Vec<PassedOver>,
}

impl Footage {
    /// None unless the program is a game.
    pub(super) fn at(cursor: &Cursor, is_live: bool) -> Option<Self> {
        let (lane, timeline) = (&cursor.lanes()[0], cursor.timeline());
        if !timeline.is_game() {
            return None;
        }
        let (frame, frames) = (lane.frame(), timeline.frames());
        let (track, console) = (&timeline.run().tracks[0], lane.machine.console());
        let horizon = console.keys().horizon().filter(|_| lane.is_waiting()).unwrap_or(0);
        Some(Self {
            is_live,
            frame,
            frames,
            step: lane.progress.steps_in_frame(),
            time: lane.machine.time().max(Duration::from_millis(horizon.into())),
            view: both(track.history.views.of(frame), console.terminal().extent()),
            usual_view: track.history.views.usual(frames).unwrap_or(console.terminal().extent()),
            canvas: track.lane.machine.console().drawing().map(Canvas::bounds),
            has_snake: track.history.sightings.has_any(),
            ignored: track.lane.machine.console().ignored().into(),
            passed: track.lane.machine.passed_over().into(),
        })
    }

    pub fn seconds(&self) -> String {
        format!("{:.1}", self.time.as_secs_f64())
    }

    pub fn place(&self) -> Message {
        let Self { frame, frames, step, .. } = *self;
        match frame {
            0 => msg!("footage-place-start"),
            _ => msg!(
                "footage-place",
                frame = frame,
                frames = frames,
                step = step,
                seconds = self.seconds()
            ),
        }
    }

    /// How long to show a frame that follows one that ended at the time `earlier`.
    pub fn hold_after(&self, earlier: Duration) -> Duration {
        self.time.saturating_sub(earlier).min(LONGEST_HOLD)
    }
}
