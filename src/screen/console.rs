//! Where the panes of a plain program go.

use emath::Rect;

use super::input::Input;
use super::pane::{Pane, Part};
use super::paper::Pictures;
use super::row::{Inline, Offer, Row, Widget, Words};
use super::tokens::{GAP, HALF_GAP, Medium, desk, paper};
use super::{guide, lane, state};
use crate::diagram::{Subject, cut_bottom, cut_left, cut_top};

pub const ON_PAPER: Pictures = Pictures { beside: (Subject::Memory, paper::MEMORY), under: None };

/// The source over the output, beside the memory over the guide.
pub fn panes(input: &Input, mut rect: Rect) -> Vec<Pane> {
    let (focused, size) = (input.choices.focused(), rect.size());
    let width = (size.x * desk::SOURCE_SHARE).max(desk::NARROWEST_SOURCE);
    let mut left = cut_left(&mut rect, width, GAP);
    let share = if input.moment.has_input() && !input.is_editing {
        desk::TERMINAL_SHARE
    } else {
        desk::OUTPUT_SHARE
    };
    let mut panes = vec![output(input, cut_bottom(&mut left, size.y * share, GAP))];
    if guide::has_news(input) {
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
    let ((mut pane, mut inner), lane) = (Pane::card(rect), input.choices.focused());
    let (heading, right) = (state::output_heading(input), buttons(input));
    if right.is_empty() {
        return pane.with(inner, state::output(input, lane, Some(heading)));
    }
    let header = Row { right, ..Row::of(heading) };
    pane.add(cut_top(&mut inner, input.tokens().header_height, HALF_GAP), Part::Row(header));
    pane.with(inner, state::output(input, lane, None))
}

fn buttons(input: &Input) -> Vec<Inline> {
    let (moment, step) = (input.moment, input.moment.lanes[0].now.step());
    let next = match moment.awaits_input {
        _ if moment.is_following => Some(("control-pause", Offer::GoTo { lane: 0, step }, true)),
        _ if moment.is_at_prompt() => Some(("input-end", Offer::EndInput, false)),
        true => Some(("input-go-to-prompt", Offer::GoToPrompt, true)),
        false => None,
    };
    let edit = moment.has_input().then_some(("input-edit", Offer::EditInput, false));
    let button =
        |(label, offer, is_strong)| Widget::Offer { offer, label: input.say(label), is_strong };
    let offers = next.into_iter().chain(edit).filter(|_| input.medium == Medium::Desk);
    offers.map(button).map(Inline::from).collect()
}
