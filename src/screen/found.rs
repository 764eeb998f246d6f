//! The pane of a game's snake, or of all its memory where no snake has been found.

use emath::Rect;

use super::input::Input;
use super::pane::{Pane, Part};
use super::row::{Inline, Offer, Row, Widget, Words};
use super::state;
use super::tokens::{GAP, HALF_GAP, ITEM_GAP};
use crate::diagram::{Ink, Subject, cut_bottom, cut_top};
use crate::lesson::SnakeChoice;
use crate::session::{Found, Remark};
use crate::text::msg;

/// Whether the note on show asks for all memory.
pub fn is_of_memory(input: &Input) -> bool {
    input.destination.note().is_some_and(|note| note.memory)
}

pub fn pane(input: &Input, rect: Rect) -> Pane {
    let ((mut pane, mut inner), tokens) = (Pane::card(rect), input.tokens());
    let found = input.moment.lanes[0].snakes.found.as_ref().filter(|_| !is_of_memory(input));
    let shows_memory = input.choices.shows_memory.contains(&0);
    let shown = found.filter(|_| !shows_memory);
    let mut right = shown.map_or(Vec::new(), |found| counts(input, found));
    right.extend(found.and_then(|_| input.widget(Widget::ShowMemory { is_on: shows_memory })));
    let header = Row { left: vec![title(input, shown)], right };
    pane.add(cut_top(&mut inner, tokens.header_height, 0.0), Part::Row(header));
    // They might be the very answer.
    if let Some(found) = shown.filter(|_| !input.moment.is_asking()) {
        for row in remarks(input, &found.remarks, inner.width()).into_iter().rev() {
            pane.add(cut_bottom(&mut inner, tokens.line_height, 0.0), Part::Row(row));
        }
    }
    let subject = if shown.is_some() { Subject::Body } else { Subject::Memory };
    pane.with(inner, Part::Picture(state::picture(input, 0, subject)))
}

/// It opens the menu of snakes, if there is anything to choose.
fn title(input: &Input, shown: Option<&Found>) -> Inline {
    let lane = &input.moment.lanes[0];
    let title = shown.map_or(msg!("card-memory"), |found| found.title(lane.machine()));
    let title = Words::bold(input.tell(title), input.tokens().lane_title);
    let has_choice = !lane.snakes.names.is_empty() || input.lesson.body != SnakeChoice::Likeliest;
    let menu = input.widget(Widget::SnakeMenu { title: title.clone() }).filter(|_| has_choice);
    menu.unwrap_or(title.into())
}

fn counts(input: &Input, found: &Found) -> Vec<Inline> {
    let (leaked, size) = (input.moment.lanes[0].leaked.len(), input.tokens().small);
    let mut counts = Vec::new();
    if let Some(count) = found.length(input.moment.lanes[0].machine()) {
        let words = Words::muted(input.tell(msg!("found-length", count = count)), size);
        counts.extend([words.into(), Inline::Space(HALF_GAP)]);
    }
    if leaked > 0 {
        let words = Words::plain(input.tell(msg!("found-leaked", count = leaked)), size);
        counts.extend([Words { ink: Ink::Wrong, ..words }.into(), Inline::Space(HALF_GAP)]);
    }
    counts
}

/// In one row if they fit. There is always one, so that the picture keeps its size.
fn remarks(input: &Input, remarks: &[Remark], width: f32) -> Vec<Row> {
    let words = |remark: &Remark| {
        let ink = if remark.step.is_some() { Ink::Wrong } else { Ink::Normal };
        Words { ink, ..Words::plain(input.tell(remark.message.clone()), input.tokens().body) }
    };
    let inline = |remark: &Remark| {
        let link = |step| {
            let (offer, tip) = (Offer::GoTo { lane: 0, step }, input.say("found-loss-tip"));
            input.widget(Widget::Link { offer, words: words(remark), tip })
        };
        remark.step.and_then(link).unwrap_or(words(remark).into())
    };
    let room = |it: Words| input.measure.width(&it.text, it.face, it.size) + GAP + 2.0 * ITEM_GAP;
    if remarks.iter().map(words).map(room).sum::<f32>() > width {
        return remarks.iter().map(inline).map(Row::of).collect();
    }
    let left = remarks.iter().flat_map(|remark| [inline(remark), Inline::Space(GAP)]).collect();
    vec![Row { left, right: Vec::new() }]
}
