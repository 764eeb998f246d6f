//! Where the panes go for a program that is a game of its own.
//!
//! ```text
//! ┌ console ────────┐┌ code, and its sentence ┐
//! ┌ guide ┐┌ the snake, or all memory ────────┐
//! ```
//!
//! While it plays, the console has all the room.

use emath::{Rect, Vec2};

use super::code::Code;
use super::input::Input;
use super::pane::{Frame, Pane, Part};
use super::row::{Inline, Offer, Row, Widget, Words};
use super::tokens::game::*;
use super::tokens::projector::NARROWEST_SENTENCE;
use super::tokens::{GAP, HALF_GAP, Medium, PADDING};
use super::{files, found, guide, state};
use crate::diagram::{Ink, Subject, canvas_shape, console_shape, cut_bottom, cut_left, cut_top};
use crate::game::Outcome;
use crate::session::Footage;
use crate::text::msg;

/// On a projector, the guide's words have a band of their own.
pub fn panes(input: &Input, footage: &Footage, mut rect: Rect) -> Vec<Pane> {
    if footage.is_live {
        return vec![console(input, footage, rect)];
    }
    let (size, mut panes) = (rect.size(), Vec::new());
    let has_guide = guide::has_news(input) && !input.medium.is_projected();
    let is_of_memory = found::is_of_memory(input);
    let shows_memory =
        is_of_memory || input.choices.shows_memory.contains(&0) || !footage.has_snake;
    let share = if shows_memory && !input.is_editing { MEMORY_SHARE } else { UNDER_SHARE };
    let height = match is_of_memory && input.medium.is_projected() {
        true => size.y * STRESSED_MEMORY_SHARE,
        false => (size.y * share).min(size.y - LOWEST_TOP),
    };
    let mut under = cut_bottom(&mut rect, height.max(LOWEST_UNDER), GAP);
    if has_guide {
        let width = (size.x * GUIDE_SHARE).max(NARROWEST_GUIDE);
        panes.push(guide::pane(input, cut_left(&mut under, width, GAP)));
    }
    let width = console_width(input, footage, rect.size());
    panes.push(console(input, footage, cut_left(&mut rect, width, GAP)));
    panes.push(code(input, rect));
    panes.push(found::pane(input, under));
    panes
}

/// What the picture has a use for. It goes by the whole recording, so stepping moves no pane.
fn console_width(input: &Input, footage: &Footage, room: Vec2) -> f32 {
    if is_code_folded(input) {
        return room.x - NARROWEST_SENTENCE - GAP;
    }
    let shape = footage.canvas.map_or_else(|| console_shape(footage.usual_view), canvas_shape);
    let height = room.y - input.tokens().header_height - CONSOLE_MARGINS.y;
    let [least, most] = CONSOLE_SHARES.map(|share| share * room.x);
    (height * shape.x / shape.y + CONSOLE_MARGINS.x).min(most).max(least)
}

fn console(input: &Input, footage: &Footage, rect: Rect) -> Pane {
    let ((mut pane, mut inner), tokens) = (Pane::card(rect), input.tokens());
    let title = match input.moment.lanes[0].machine().console().terminal().title().trim() {
        "" if input.moment.lanes[0].machine().console().canvas().is_some() => {
            input.say("canvas-title")
        }
        "" => input.say("footage-console"),
        title => title.into(),
    };
    let mut right = vec![Words::muted(status(input, footage), tokens.small).into()];
    right.extend(buttons(input, footage, inner.width()));
    let header = Row { right, ..Row::of(Words::bold(title, tokens.lane_title)) };
    pane.add(cut_top(&mut inner, tokens.header_height, GAP), Part::Row(header));
    if let Some(aside) = aside(input, footage) {
        pane.add(cut_bottom(&mut inner, tokens.line_height, 0.0), Part::Row(aside));
    }
    pane.with(
        inner.with_max_y(inner.bottom() - HALF_GAP),
        Part::Picture(state::picture(input, 0, Subject::Console)),
    )
}

fn status(input: &Input, footage: &Footage) -> String {
    let seconds = footage.seconds();
    input.tell(match input.moment.outcome {
        _ if footage.is_live => msg!("footage-playing", seconds = seconds),
        Some(Outcome::Finished) => msg!("footage-ended", seconds = seconds),
        Some(Outcome::Problem) => msg!("footage-stopped", seconds = seconds),
        _ if input.medium == Medium::Desk => msg!("footage-paused", seconds = seconds),
        _ => msg!("footage-time", seconds = seconds),
    })
}

fn buttons(input: &Input, footage: &Footage, width: f32) -> Vec<Inline> {
    let is_over = matches!(input.moment.outcome, Some(Outcome::Finished | Outcome::Problem));
    let offers: &[_] = match () {
        () if footage.is_live => &[("footage-pause", Offer::PlayOn, true)],
        // The guide offers to carry on.
        () if input.moment.excusable().is_some() => &[("footage-restart", Offer::Restart, false)],
        () if is_over => &[("footage-again", Offer::PlayOn, false)],
        () if input.medium.is_projected() || width < WITH_RESTART => {
            &[("footage-play-on", Offer::PlayOn, false)]
        }
        () => {
            &[("footage-restart", Offer::Restart, false), ("footage-play-on", Offer::PlayOn, false)]
        }
    };
    let button = |&(label, offer, is_strong)| {
        input.widget(Widget::Offer { offer, label: input.say(label), is_strong })
    };
    let buttons = offers.iter().filter_map(button);
    [Inline::Space(HALF_GAP)].into_iter().chain(buttons).collect()
}

/// The line under the picture, if any call did nothing or any mistake was passed over.
fn aside(input: &Input, footage: &Footage) -> Option<Row> {
    let words = |message| Words::muted(input.tell(message), input.tokens().small);
    let mut row = Row::default();
    if !footage.ignored.is_empty() {
        let said = words(msg!("footage-ignored", calls = footage.ignored.join(", ")));
        row.left.push(Inline::Explained(said, input.say("footage-ignored-tip")));
    }
    if let count @ 1.. = footage.passed.len() {
        let title = Words { ink: Ink::Written, ..words(msg!("footage-passed", count = count)) };
        row.right.push(Widget::PassedOver(title).into());
    }
    (input.medium == Medium::Desk && row != Row::default()).then_some(row)
}

fn is_code_folded(input: &Input) -> bool {
    input.medium.is_projected() && input.choices.folds_code
}

fn code(input: &Input, rect: Rect) -> Pane {
    if input.is_editing {
        return Pane { rect, frame: Frame::Bare, parts: vec![(rect, Part::Editor(0))] };
    }
    let ((mut pane, mut inner), tokens) = (Pane::card(rect), input.tokens());
    if is_code_folded(input) {
        return pane.with(inner, state::sentence(input, 0));
    }
    let mut header = Row::of(files::title(input, 0, tokens.lane_title));
    header.right.extend(calls(input, inner.width() * CALLS_SHARE).map(Inline::from));
    if input.medium == Medium::Desk {
        header.right.extend([Inline::Space(HALF_GAP), Widget::EditCode { lane: 0 }.into()]);
    }
    pane.add(cut_top(&mut inner, tokens.header_height, GAP), Part::Row(header));
    if !input.medium.is_projected() {
        let variables = state::variables(input, 0, state::locals(input, 0));
        pane.add(cut_bottom(&mut inner, tokens.variable_height, HALF_GAP), variables);
    }
    let height = SENTENCE_LINES * tokens.body + PADDING;
    pane.add(cut_bottom(&mut inner, height, GAP), state::sentence(input, 0));
    pane.with(inner, Part::Code(Code::of(input, inner, 0)))
}

/// The calls that are under way: as many of the innermost as fit in `width`.
fn calls(input: &Input, width: f32) -> Option<Words> {
    let calls = input.moment.lanes[0].machine().calls().rev().take(MOST_CALLS + 1);
    let mut names: Vec<&str> = calls.map(|(function, _)| &*function.name).collect();
    names.reverse();
    let from = |first: usize| {
        let text = format!("{}{}", if first > 0 { "… › " } else { "" }, names[first..].join(" › "));
        Words::muted(text, input.tokens().small)
    };
    let fits = |it: &Words| input.measure.width(&it.text, it.face, it.size) <= width;
    (names.len().saturating_sub(MOST_CALLS)..names.len()).map(from).find(fits)
}
