//! A session's moment as boxes, arrows and labels with stable ids. Layout is pure data.
//!
//! A [`Scene`] is one lane of a moment and the room for it. Each shape (`array`, `list`, `board`,
//! `frontier`, `heap`, `memory`) draws a scene as a [`Diagram`], with the sizes in `tokens`. The files that
//! they share know none of them, and nothing here imports from this file.

mod arcade;
mod array;
mod badge;
mod board;
mod cells;
mod console;
mod drawing;
mod eyes;
mod fit;
mod found;
mod frontier;
mod geometry;
mod handles;
mod heap;
mod list;
mod memory;
mod palette;
mod pilot;
mod poster;
mod reply;
mod route;
mod scene;
mod search;
mod shape;
mod squares;
mod strip;
mod style;
#[cfg(test)]
pub mod tests;
mod tile;
mod tokens;
mod tween;

pub use arcade::Arcade;
pub use board::shows_numbers;

pub use console::{canvas_shape, console_shape};
pub use drawing::Diagram;
pub use geometry::{cut_bottom, cut_left, cut_top};
pub use handles::{Menu, Pin};
pub use palette::{DARK, Hue, LIGHT, Palette};
pub use poster::{Axis, Curve, Poster};
pub use reply::Reply;
pub use scene::{Scene, Subject};
pub use shape::{Item, Shape};
pub use squares::Squares;
pub use style::{Face, Ink, Pen, Tone};

use crate::lesson::Marking;
use crate::session::Body;

impl Scene<'_> {
    /// Whether `subject` is drawn as all of the lane's memory.
    pub fn is_memory(self, subject: Subject) -> bool {
        let is_known =
            self.lane.now.program.description.body.is_some() || self.lane.snakes.found.is_some();
        subject == Subject::Memory || subject == Subject::Body && !is_known
    }

    /// A picture of memory with some of its folds open. It may be larger than its room.
    pub fn draw_opened(self, pins: &[Pin]) -> Diagram {
        memory::draw_opened(self, pins)
    }

    pub fn draw(self, subject: Subject) -> Diagram {
        match (subject, &self.lane.now.program.description.body) {
            (Subject::Board, _) => self.draw(Subject::Search(Marking::Code)),
            (Subject::Search(marking), _) => {
                self.moment.snake().map(|it| board::draw(self, it, marking)).unwrap_or_default()
            }
            (Subject::Console, _) => console::draw(self),
            (Subject::Frontier, _) => frontier::whole(self),
            (Subject::Waiting, _) => frontier::line(self),
            (Subject::Stack, _) => frontier::stack(self),
            (Subject::Body, _) if let Some(it) = &self.lane.snakes.found => found::draw(self, it),
            (Subject::Body, Some(Body::Array(array))) => array::draw(self, array),
            (Subject::Body, Some(Body::List(list))) => list::draw(self, list),
            (Subject::Body, None) | (Subject::Memory, _) => memory::draw(self),
        }
    }
}
