//! The C around a lane's present line: how large, which rows, and which are marked.

use std::sync::Arc;

use emath::Rect;

use super::input::Input;
use super::listing::Listing;
use super::tokens::code::*;
use super::tokens::projector::AMPLE_CODE_ROWS;
use crate::c::FileId;
use crate::diagram::{Hue, Palette};
use crate::session::{Moment, SourceLine};

pub struct Code {
    pub lane: usize,
    pub listing: Arc<Listing>,
    /// The listing's rows that are in view, until the user scrolls.
    pub rows: std::ops::Range<usize>,
    pub row_height: f32,
    pub size: f32,
    pub number_size: f32,
    pub marks: Marks,
    /// Whether it is only to be looked at: it does not scroll, and takes no breakpoint.
    pub is_projected: bool,
    /// In characters.
    gutter: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Its effect is on show.
    Ran,
    /// It met a problem, or leaked.
    Wrong,
    /// A question is about it, or it waits for input.
    Next,
}

/// By line number, in one file.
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
    pub fn of(moment: &Moment, lane: usize, file: FileId) -> Self {
        let view = &moment.lanes[lane];
        let mark = if view.problem.is_some() || view.lost > 0 { Mark::Wrong } else { Mark::Ran };
        let mark = if moment.is_at_prompt() { Mark::Next } else { mark };
        let asked = moment.asked.as_ref().filter(|it| it.lane == lane && moment.is_asking());
        let here = |line: Option<SourceLine>| Some(line.filter(|it| it.file == file)?.number);
        let present = here(view.source_line()).map(|line| (line, mark));
        Self { present, next: here(asked.and_then(|it| it.line)) }
    }

    pub fn at(self, number: u32) -> Option<Mark> {
        let present = self.present.filter(|&(line, _)| line == number).map(|(_, mark)| mark);
        (self.next == Some(number)).then_some(Mark::Next).or(present)
    }
}

impl Code {
    pub fn of(input: &Input, rect: Rect, lane: usize) -> Self {
        let file = input.choices.file_of(input.moment, lane);
        let (view, marks) = (&input.moment.lanes[lane], Marks::of(input.moment, lane, file));
        let ((gutter, widest), [least, greatest]) = (columns(input, lane), input.tokens().code);
        let (is_projected, height) = (input.medium.is_projected(), rect.height() - 2.0 * PADDING);
        let mut fitting = rect.width() / (gutter + widest + MARGIN) / CHARACTER_WIDTH;
        if is_projected {
            fitting = fitting.min(height / AMPLE_CODE_ROWS / LINE_HEIGHT);
        }
        // Whole and half sizes only, to keep the glyph cache small.
        let size = (fitting.clamp(least, greatest) * 2.0).floor() / 2.0;
        // Nobody scrolls a projector, so there a long line wraps.
        let room = (rect.width() / (size * CHARACTER_WIDTH) - gutter - MARGIN) as usize;
        let listing = input.listings.of(&view.now.program, file, is_projected.then_some(room));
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
            size,
            number_size: (size - NUMBER_IS_SMALLER_BY).max(input.tokens().least_text),
            is_projected,
            gutter,
            marks,
        }
    }

    /// From the left edge to the text.
    pub fn indent(&self) -> f32 {
        self.gutter * self.size * CHARACTER_WIDTH
    }

    /// How wide a lane's code is at `size`, if no line that is stepped through wraps.
    pub(super) fn width(input: &Input, lane: usize, size: f32) -> f32 {
        let (gutter, widest) = columns(input, lane);
        (gutter + widest + MARGIN) * size * CHARACTER_WIDTH + 0.1
    }

    pub(super) fn height(rows: f32, size: f32) -> f32 {
        rows * size * LINE_HEIGHT + 2.0 * PADDING + 0.1
    }
}

/// For the line numbers, and for the text.
fn columns(input: &Input, lane: usize) -> (f32, f32) {
    let file = input.choices.file_of(input.moment, lane);
    let listing = input.listings.of(&input.moment.lanes[lane].now.program, file, None);
    let digits = listing.lines.last().map_or(1, |line| line.number.ilog10() + 1);
    match input.medium.is_projected() {
        true => (digits as f32 + PROJECTED_GUTTER, listing.widest as f32),
        false => (GUTTER, listing.widest.max(FEWEST_COLUMNS) as f32),
    }
}
