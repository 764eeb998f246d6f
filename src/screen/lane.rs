//! A lane's card, in each of its forms.

use emath::{Rect, vec2};

use super::code::Code;
use super::files;
use super::input::Input;
use super::pane::{Frame, Pane, Part};
use super::row::{Inline, Row, Widget, Words};
use super::state::{
    counts, locals, output, output_heading, phase, said, sentence, structure, variables,
};
use super::terms::Terms;
use super::tokens::lane::*;
use super::tokens::{GAP, HALF_GAP, ITEM_GAP, desk};
use crate::diagram::{Face, cut_bottom, cut_left, cut_top};
use crate::text::msg;

/// Its picture, over its code, its sentence and its variables.
pub fn full(input: &Input, rect: Rect, lane: usize) -> Pane {
    let ((mut pane, mut inner), tokens) = (card(input, rect, lane), input.tokens());
    let line = cut_top(&mut inner, tokens.header_height, 0.0);
    pane.add(line, Part::Row(header(input, line.width(), lane)));
    let (share, rows) = if rect.height() < LOW { tokens.low_lane } else { (DETAILS_SHARE, 2.0) };
    let height = (inner.height() * share).min(TALLEST_DETAILS);
    let mut details = cut_bottom(&mut inner, height, HALF_GAP);
    picture_and_output(input, &mut pane, inner, lane);
    let width = details.width();
    let width = (width * CODE_SHARE).max(NARROWEST_CODE).min(width * MOST_CODE_SHARE);
    files::code(input, &mut pane, cut_left(&mut details, width, GAP), lane);
    let rows = if height > ROOMY_DETAILS { 2.0 * rows } else { rows };
    let height = (height - rows * tokens.variable_height - HALF_GAP).min(TALLEST_SENTENCE);
    pane.add(cut_top(&mut details, height, HALF_GAP), sentence(input, lane));
    pane.with(details, variables(input, lane, locals(input, lane)))
}

/// A pilot, whose pictures are elsewhere.
pub fn pilot(input: &Input, rect: Rect, lane: usize) -> Pane {
    let ((mut pane, mut inner), tokens) = (card(input, rect, lane), input.tokens());
    let (view, language) = (&input.moment.lanes[lane], input.language);
    let mut right = phase(input, lane);
    right.extend(input.widget(Widget::EditCode { lane }));
    let header = Row { left: vec![menu(input, lane, purpose(input, lane))], right };
    pane.add(cut_top(&mut inner, tokens.header_height, 0.0), Part::Row(header));

    let reason = view.reason(input.moment).filter(|_| !input.moment.is_asking());
    let why = input.quote(reason.and_then(|reason| reason.why.as_ref())).unwrap_or_default();
    let (line, why) =
        (cut_top(&mut inner, tokens.line_height, HALF_GAP), Words::plain(why, tokens.caption));
    // Going by the longest reason keeps the code from jumping when the reason changes.
    let reasons = &view.now.program.description.reasons;
    let is_tight = reasons.iter().filter_map(|reason| reason.why.as_ref()).any(|why| {
        let width = input.measure.width(why.get(language), Face::Sans, tokens.caption);
        width + COUNTS_WIDTH > line.width()
    });
    let counts = Row { left: Vec::new(), right: Vec::from_iter(counts(input, lane)) };
    if is_tight {
        pane.add(line, Part::Row(Row::of(why)));
        pane.add(cut_top(&mut inner, tokens.line_height - HALF_GAP, HALF_GAP), Part::Row(counts));
    } else {
        pane.add(line, Part::Row(Row { left: vec![why.into()], ..counts }));
    }

    let rows = if inner.height() > ROOMY_PILOT { 2.0 } else { 1.0 };
    let room = cut_bottom(&mut inner, rows * tokens.variable_height, HALF_GAP);
    pane.add(room, variables(input, lane, locals(input, lane)));
    pane.add(cut_bottom(&mut inner, PILOT_SENTENCE_HEIGHT, HALF_GAP), sentence(input, lane));
    files::code(input, &mut pane, inner, lane);
    pane
}

/// A lane whose code is elsewhere, under `header`. With no `variables`, it has no row for them.
pub fn memory(
    input: &Input,
    rect: Rect,
    lane: usize,
    header: Row,
    variables: Option<Part>,
) -> Pane {
    let ((mut pane, mut inner), tokens) = (card(input, rect, lane), input.tokens());
    pane.add(cut_top(&mut inner, tokens.header_height, HALF_GAP), Part::Row(header));
    if let Some(variables) = variables {
        pane.add(cut_bottom(&mut inner, tokens.variable_height, HALF_GAP), variables);
    }
    pane.add(cut_bottom(&mut inner, MEMORY_SENTENCE_HEIGHT, GAP), sentence(input, lane));
    picture_and_output(input, &mut pane, inner, lane);
    pane
}

/// All of its code, to read or to edit.
pub fn source(input: &Input, rect: Rect, lane: usize) -> Pane {
    if input.is_editing {
        return Pane { rect, frame: Frame::Bare, parts: vec![(rect, Part::Editor(lane))] };
    }
    let ((mut pane, mut inner), tokens) = (Pane::card(rect), input.tokens());
    let header = Row {
        right: Vec::from_iter(input.widget(Widget::EditCode { lane })),
        ..Row::of(files::title(input, lane, tokens.lane_title))
    };
    pane.add(cut_top(&mut inner, tokens.header_height, HALF_GAP), Part::Row(header));
    pane.with(inner, Part::Code(Code::of(input, inner, lane)))
}

/// Takes their room from the bottom of `rect`.
pub fn folded_rows(input: &Input, rect: &mut Rect, lanes: &[usize]) -> Vec<Pane> {
    let (across, mut panes) = (if lanes.len() > 2 { 2 } else { 1 }, Vec::new());
    for lanes in lanes.chunks(across).rev() {
        let mut row = cut_bottom(rect, desk::FOLDED_HEIGHT, HALF_GAP);
        let width = (row.width() + HALF_GAP) / across as f32 - HALF_GAP;
        for &lane in lanes {
            panes.push(folded(input, cut_left(&mut row, width, HALF_GAP), lane));
        }
    }
    panes
}

/// One row.
fn folded(input: &Input, rect: Rect, lane: usize) -> Pane {
    let ((pane, inner), tokens) = (card(input, rect, lane), input.tokens());
    let (title, counts) = (Words::bold(title(input, lane), tokens.body), counts(input, lane));
    let width = |words: &Words| input.measure.width(&words.text, words.face, words.size);
    let counted = if let Some(Inline::Explained(words, _)) = &counts { width(words) } else { 0.0 };
    let spare = inner.width() - counted - GAP - width(&title) - ITEM_GAP;
    let mut row = Row { right: Vec::from_iter(counts), ..Row::of(title) };
    if spare > NARROWEST_ASIDE {
        let aside = Words::muted(said(input, lane).replace('`', ""), tokens.small);
        row.left.extend([Inline::Space(GAP), aside.into()]);
    }
    pane.with(Rect::from_x_y_ranges(inner.x_range(), rect.y_range()), Part::Row(row))
}

/// Its title and its counts.
pub fn short_header(input: &Input, lane: usize) -> Row {
    let left = vec![menu(input, lane, title(input, lane))];
    Row { left, right: Vec::from_iter(counts(input, lane)) }
}

fn header(input: &Input, width: f32, lane: usize) -> Row {
    let mut right = if width > WIDE_HEADER { phase(input, lane) } else { Vec::new() };
    right.push(Inline::Space(HALF_GAP));
    right.extend(counts(input, lane));
    if input.takes_input() {
        right.extend([Inline::Space(HALF_GAP), Widget::EditCode { lane }.into()]);
    }
    Row { left: vec![menu(input, lane, title(input, lane))], right }
}

pub fn title<'a>(input: &Input<'a>, lane: usize) -> &'a str {
    input.moment.lanes[lane].now.program.title(input.language)
}

/// What a pilot is trying to do, or else the lane's title.
pub fn purpose<'a>(input: &Input<'a>, lane: usize) -> &'a str {
    // Among several searches, it matters more which one this is.
    let reason = input.moment.lanes[lane].reason(input.moment).filter(|_| !input.moment.is_race());
    reason.map_or(title(input, lane), |reason| reason.title.get(input.language))
}

/// A title that opens the lane's menu, where it can be pressed.
pub fn menu(input: &Input, lane: usize, title: &str) -> Inline {
    let title = Words::bold(title, input.tokens().lane_title);
    let shows_memory = input.choices.shows_memory.contains(&lane);
    let menu = input.widget(Widget::LaneMenu {
        lane,
        title: title.clone(),
        shows_memory,
        is_alone: input.choices.is_alone,
    });
    menu.unwrap_or(title.into())
}

pub fn card(input: &Input, rect: Rect, lane: usize) -> (Pane, Rect) {
    let (pane, inner) = Pane::card(rect);
    let size = vec2(STRIPE.x, inner.height().min(STRIPE.y));
    let stripe = Rect::from_min_size(rect.min + vec2(0.0, GAP), size);
    let name = input.tell(msg!("lane-focus", title = title(input, lane)));
    (
        Pane { frame: Frame::Lane { lane, stripe, name }, ..pane },
        inner.with_min_y(inner.top() - LIFT),
    )
}

pub fn picture_and_output(input: &Input, pane: &mut Pane, mut rect: Rect, lane: usize) {
    let has_printed = !input.moment.lanes[lane].machine().output().is_empty();
    if has_printed && !Terms::of(input.moment).has_output_pane {
        let width = rect.width() * PICTURE_BESIDE_OUTPUT_SHARE;
        pane.add(cut_left(&mut rect, width, GAP), structure(input, lane));
        pane.add(rect, output(input, lane, Some(output_heading(input))));
    } else {
        pane.add(rect, structure(input, lane));
    }
}
