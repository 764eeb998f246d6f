//! The C around a lane's present line: how large, which rows, and which are marked.

use std::sync::Arc;

use emath::Rect;

use super::input::Input;
use super::listing::Listing;
use super::tokens::code::{CHARACTER_WIDTH, GUTTER, LINE_HEIGHT, MARGIN, PADDING};
use crate::diagram::{Hue, Palette};
use crate::session::Moment;

pub struct Code {
    pub lane: usize,
    pub listing: Arc<Listing>,
    /// The listing's rows that are in view, until the user scrolls.
    pub rows: std::ops::Range<usize>,
    pub row_height: f32,
    pub size: f32,
    pub marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Its effect is on show.
    Ran,
    /// It met a problem, or leaked.
    Wrong,
    /// A question is about it.
    Next,
}

/// By line number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub present: Option<(u32, Mark)>,
    pub next: Option<u32>,
}

impl Mark {
    pub fn hue(self, palette: &Palette) -> Hue {
        match self {
            Self::Ran => palette.written,
            Self::Wrong => palette.wrong,
            Self::Next => palette.read,
        }
    }
}

impl Marks {
    pub fn of(moment: &Moment, lane: usize) -> Self {
        let view = &moment.lanes[lane];
        let mark = if view.problem.is_some() || view.lost > 0 { Mark::Wrong } else { Mark::Ran };
        let asked = moment.asked.as_ref().filter(|it| it.lane == lane && moment.is_asking());
        Self { present: view.line().map(|line| (line, mark)), next: asked.and_then(|it| it.line) }
    }

    pub fn at(self, number: u32) -> Option<Mark> {
        let present = self.present.filter(|&(line, _)| line == number).map(|(_, mark)| mark);
        (self.next == Some(number)).then_some(Mark::Next).or(present)
    }
}

impl Code {
    pub fn of(input: &Input, rect: Rect, lane: usize) -> Self {
        let (view, marks) = (&input.moment.lanes[lane], Marks::of(input.moment, lane));
        let (listing, [least, greatest]) =
            (input.listings.of(&view.now.program), input.tokens().code);
        let fitting = rect.width() / (listing.widest as f32 + GUTTER + MARGIN) / CHARACTER_WIDTH;
        let (size, height) = (fitting.clamp(least, greatest), rect.height() - 2.0 * PADDING);
        let count = ((height / (size * LINE_HEIGHT)) as usize).max(1);
        let mut first = listing.first_row(input.moment, view, count);
        if let Some(row) = marks.next.map(|next| listing.row_of(next)) {
            first = first.clamp((row + 1).saturating_sub(count), row);
        }
        Self {
            lane,
            listing,
            rows: first..first + count,
            row_height: (height / count as f32).max(1.0),
            // Whole and half sizes only, to keep the glyph cache small.
            size: (size * 2.0).floor() / 2.0,
            marks,
        }
    }

    /// From the left edge to the text.
    pub fn indent(&self) -> f32 {
        GUTTER * self.size * CHARACTER_WIDTH
    }
}
