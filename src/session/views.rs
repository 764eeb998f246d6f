//! How much of a game's screen is worth showing, frame by frame.

use super::lane::{Clock, Lane};
use crate::console::Size;

/// A frame that covers less of the view than this begins another scene.
const NEW_SCENE_SHARE: f64 = 0.5;

pub fn both(one: Size, other: Size) -> Size {
    Size { columns: one.columns.max(other.columns), rows: one.rows.max(other.rows) }
}

/// The cells that each frame is shown with. Within a scene they only grow, so the picture keeps its
/// scale while it is wiped and printed again.
#[derive(Clone, Debug, Default)]
pub struct Views(Vec<(u64, Size)>);

impl Views {
    /// A lane has just ended a frame.
    pub fn note(&mut self, lane: &Lane) {
        let (frame, extent) =
            (lane.progress.clocks[Clock::Frame], lane.machine.console().terminal().extent());
        let (view, area) = (self.of(frame), |it: Size| (it.columns * it.rows) as f64);
        let is_new = area(extent) > 0.0 && area(extent) < area(view) * NEW_SCENE_SHARE;
        let next = if is_new { extent } else { both(view, extent) };
        self.0.extend((next != view).then_some((frame, next)));
    }

    /// Forgets the frames after that one.
    pub fn cut(&mut self, frame: u64) {
        self.0.truncate(self.0.partition_point(|&(first, _)| first <= frame));
    }

    pub fn of(&self, frame: u64) -> Size {
        let begun = &self.0[..self.0.partition_point(|&(first, _)| first <= frame)];
        begun.last().map(|&(_, view)| view).unwrap_or_default()
    }

    /// That of the longest spell, among so many frames.
    pub fn usual(&self, frames: u64) -> Option<Size> {
        let ends = self.0.iter().skip(1).map(|&(first, _)| first).chain([frames]);
        let spells =
            self.0.iter().zip(ends).map(|(&(first, view), end)| (end.saturating_sub(first), view));
        spells.max_by_key(|&(length, _)| length).map(|(_, view)| view)
    }
}
