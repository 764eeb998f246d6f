//! Where the panes of a plain program go.

use emath::Rect;

use super::input::Input;
use super::pane::Pane;
use super::paper::Pictures;
use super::row::{Row, Words};
use super::tokens::{GAP, desk, paper};
use super::{guide, lane, state};
use crate::diagram::{Subject, cut_bottom, cut_left};

pub const ON_PAPER: Pictures = Pictures { beside: (Subject::Memory, paper::MEMORY), under: None };

/// The source over the output, beside the memory over the guide.
pub fn panes(input: &Input, mut rect: Rect) -> Vec<Pane> {
    let (focused, size) = (input.choices.focused(), rect.size());
    let width = (size.x * desk::SOURCE_SHARE).max(desk::NARROWEST_SOURCE);
    let mut left = cut_left(&mut rect, width, GAP);
    let mut panes = vec![output(input, cut_bottom(&mut left, size.y * desk::OUTPUT_SHARE, GAP))];
    if guide::has_news(input.moment) {
        let height = (size.y * desk::GUIDE_SHARE).max(desk::LOWEST_GUIDE);
        panes.push(guide::pane(input, cut_bottom(&mut rect, height, GAP)));
    }
    let header = Row::of(Words::bold(input.say("card-memory"), input.tokens().lane_title));
    // Its variables are in the picture.
    let watches =
        (!input.lesson.watches.is_empty()).then(|| state::variables(input, focused, Vec::new()));
    panes.push(lane::source(input, left, focused));
    panes.push(lane::memory(input, rect, focused, header, watches));
    panes
}

pub fn output(input: &Input, rect: Rect) -> Pane {
    let (pane, inner) = Pane::card(rect);
    pane.with(inner, state::output(input, input.choices.focused()))
}
