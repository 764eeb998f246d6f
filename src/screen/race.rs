//! Searches side by side: a card for each, with its own board.
//!
//! ```text
//! ┌ title ─ cells taken ┐┌─────────┐┌─────────┐
//! │ board               ││         ││         │
//! │ rule, waiting cells ││         ││         │
//! │ code, sentence      ││         ││         │
//! ┌ guide ──────────────────────────── marking ┐
//! ```
//!
//! Cards that are too narrow for code leave it to one beside the guide, for the focused lane.

use emath::{Rect, Vec2, vec2};

use super::code::Code;
use super::input::Input;
use super::pane::{Pane, Part, Sentence};
use super::prose::Paragraph;
use super::row::{Inline, Row, Words};
use super::tokens::lane::{LIFT, SENTENCE_PADDING};
use super::tokens::race::*;
use super::tokens::{GAP, HALF_GAP, ITEM_GAP, PADDING};
use super::{guide, lane, marking, side, state};
use crate::diagram::{Ink, Subject, cut_bottom, cut_left, cut_top, shows_numbers};
use crate::session::{Activity, Frontier, SnakeView, Stage};
use crate::text::msg;

/// Whether the lanes' searches are to be shown together.
pub fn is_on(input: &Input) -> bool {
    let is_racing = input.moment.lanes[input.choices.focused()].now.chooses;
    input.moment.is_race() && is_racing && !input.choices.is_alone
}

/// The lanes that get a card, the focused one among them, and the others.
fn racers(input: &Input, width: f32) -> (Vec<usize>, Vec<usize>) {
    let (lanes, focused) = (&input.moment.lanes, input.choices.focused());
    let most = ((width / input.tokens().narrowest_racer) as usize).clamp(2, MOST_CARDS);
    let others = (0..lanes.len()).filter(|&lane| lane != focused && lanes[lane].now.chooses);
    let shown: Vec<usize> = others.take(most - 1).chain([focused]).collect();
    (0..lanes.len()).partition(|lane| shown.contains(lane))
}

/// For the desk, and for a slide.
pub fn panes(input: &Input, snake: &SnakeView, mut rect: Rect) -> Vec<Pane> {
    let (shown, others) = racers(input, rect.width());
    let width = card_width(rect, shown.len()) - 2.0 * HALF_GAP;
    let least = input.tokens().code[0];
    let has_code = shown.iter().all(|&lane| Code::width(input, lane, least) <= width);
    let mut panes = if has_code {
        let height = if guide::needs_room(input.destination) { ROOMY_GUIDE } else { GUIDE };
        let mut under = cut_bottom(&mut rect, height, GAP);
        let width = under.width() - MARKING_WIDTH - GAP;
        let guide = guide::pane(input, cut_left(&mut under, width, GAP));
        vec![guide, marking::pane(input, under, side::legend(input))]
    } else {
        let (focused, height) = (input.choices.focused(), rect.height() * UNDER_SHARE);
        let mut under = cut_bottom(&mut rect, height, GAP);
        let code = cut_left(&mut under, rect.width() * CODE_SHARE, GAP);
        let (line, mut legend) =
            (input.tokens().line_height + 2.0 * GAP, marking::row(input, focused));
        if legend.right.is_empty() {
            legend.right = side::legend(input);
        }
        let (pane, inner) = Pane::card(cut_bottom(&mut under, line, GAP));
        vec![
            lane::source(input, code, focused),
            pane.with(inner, Part::Row(legend)),
            guide::pane(input, under),
        ]
    };
    panes.extend(lane::folded_rows(input, &mut rect, &others));
    panes.extend(cards(input, snake, rect, &shown, has_code));
    panes
}

/// For the back row, with no code.
pub fn projected(input: &Input, snake: &SnakeView, mut rect: Rect) -> Vec<Pane> {
    let (shown, others) = racers(input, rect.width());
    let mut row = marking::row(input, input.choices.focused());
    let unseen = others.iter().filter(|&&lane| input.moment.lanes[lane].now.chooses).count();
    row.right = match unseen {
        0 => side::legend(input),
        count => vec![small(input, input.tell(msg!("race-unseen", count = count))).into()],
    };
    let under = cut_bottom(&mut rect, input.tokens().line_height + GAP, GAP);
    let (pane, inner) = Pane::card(under);
    let line = Rect::from_x_y_ranges(inner.x_range(), under.y_range());
    let mut panes = cards(input, snake, rect, &shown, false);
    let is_cramped = |(rect, part): &(Rect, Part)| {
        matches!(part, Part::Picture(it) if it.subject.kind() == Subject::Board
            && !shows_numbers(&snake.board, rect.size(), it.least_text))
    };
    if panes.iter().flat_map(|pane| &pane.parts).any(is_cramped) {
        row.left = vec![small(input, input.say("marking-too-small")).into()];
    }
    panes.push(pane.with(line, Part::Row(row)));
    panes
}

fn card_width(rect: Rect, count: usize) -> f32 {
    (rect.width() + GAP) / count as f32 - GAP
}

fn small(input: &Input, text: String) -> Words {
    Words::muted(text, input.tokens().small)
}

/// What all the cards have in common, so that their boards are level and of one size.
#[derive(Clone, Copy)]
struct Plan {
    /// Whether the count of cells has a line under the title.
    is_stacked: bool,
    board: f32,
    frontier: f32,
    /// None where there is no code.
    code: Option<f32>,
}

fn cards(
    input: &Input,
    snake: &SnakeView,
    mut rect: Rect,
    lanes: &[usize],
    has_code: bool,
) -> Vec<Pane> {
    let (tokens, width) = (input.tokens(), card_width(rect, lanes.len()));
    let room = vec2(width - 2.0 * PADDING, rect.height() - 2.0 * GAP + LIFT);
    let measure = |words: Words| input.measure.width(&words.text, words.face, words.size);
    let longest = input.tell(msg!("race-found", count = snake.board.area(), steps = 10));
    let beside = room.x - measure(Words::bold(longest, tokens.small)) - 2.0 * PADDING;
    let is_stacked = lanes.iter().any(|&lane| measure(title(input, lane)) > beside);
    // Going by the destination keeps the boards still on the way to a point.
    let needed = |&lane: &usize| {
        let (text, room) = (said(&input.arrived(), lane), room - 2.0 * SENTENCE_PADDING);
        let size = &tokens.sentence[tokens.sentence.len() - 1..];
        Paragraph::fit(input.measure, &text, size, room).height() + 2.0 * SENTENCE_PADDING.y
    };
    let projected = lanes.iter().filter(|_| input.medium.is_projected()).map(needed);
    let usual = tokens.racer_sentence * if is_stacked { NARROW_SENTENCE } else { 1.0 };
    let sentence = projected.fold(usual, f32::max);
    let code = has_code.then(|| Code::height(CODE_ROWS, tokens.code[0]));
    let lines = if is_stacked { 2.0 } else { 1.0 } * tokens.line_height;
    let fixed = tokens.header_height + lines + tokens.racer_strip + sentence + HALF_GAP;
    let left = room.y - fixed - code.map_or(0.0, |height| height + HALF_GAP);
    let Vec2 { x: across, y: down } = BOARD_MARGINS;
    let useful = (width - across) * snake.board.rows as f32 / snake.board.cols as f32 + down;
    let board = left.min(useful).max(1.0);
    // What the boards have no use for goes to the code, and then to the waiting cells.
    let for_code = code.map_or(0.0, |height| (left - board).min(height));
    let frontier = tokens.racer_strip + left - board - for_code;
    let plan = Plan { is_stacked, board, frontier, code: code.map(|height| height + for_code) };
    let card = |&lane| card(input, snake, cut_left(&mut rect, width, GAP), lane, plan);
    lanes.iter().map(card).collect()
}

fn card(input: &Input, snake: &SnakeView, rect: Rect, lane: usize, plan: Plan) -> Pane {
    let ((mut pane, mut inner), tokens) = (lane::card(input, rect, lane), input.tokens());
    let shows_memory = input.choices.shows_memory.contains(&lane);
    let mut header = Row::of(match title(input, lane) {
        title if input.medium.is_projected() => title.into(),
        title => lane::menu(input, lane, &title.text),
    });
    let (line, status) = (cut_top(&mut inner, tokens.header_height, 0.0), status(input, lane));
    if plan.is_stacked {
        let row = Row { left: Vec::from_iter(status), right: Vec::new() };
        pane.add(cut_top(&mut inner, tokens.line_height, 0.0), Part::Row(row));
    } else {
        header.right.extend(status);
    }
    pane.add(line, Part::Row(header));
    let reach = vec2(PADDING - HALF_GAP, 0.0);
    let board = cut_top(&mut inner, plan.board, 0.0).expand2(reach);
    match shows_memory {
        true => pane.add(board, state::structure(input, lane)),
        false => pane.add(board, side::painting(input, snake, lane)),
    }
    let line = cut_top(&mut inner, tokens.line_height, 0.0);
    let strip = cut_top(&mut inner, plan.frontier, HALF_GAP);
    if input.moment.lanes[lane].search.is_some() {
        pane.add(line, Part::Row(rule(input, lane, line.width())));
        let is_heap = matches!(input.moment.lanes[lane].frontier(), Some(Frontier::Heap(_)));
        let is_tree = is_heap && plan.frontier >= LOWEST_TREE;
        let subject = if is_tree { Subject::Frontier } else { Subject::Waiting };
        pane.add(strip, Part::Picture(state::picture(input, lane, subject)));
    }
    if let Some(height) = plan.code {
        let room = cut_top(&mut inner, height, HALF_GAP).expand2(reach);
        pane.add(room, Part::Code(Code::of(input, room, lane)));
    }
    let sentence = match state::sentence(input, lane) {
        Part::Sentence(it) => Part::Sentence(Sentence { text: said(input, lane), ..it }),
        other => other,
    };
    pane.with(inner.expand2(reach), sentence)
}

fn title(input: &Input, lane: usize) -> Words {
    let program = &input.moment.lanes[lane].now.program;
    Words::bold(program.short_title(input.language), input.tokens().lane_title)
}

/// A card may have no line of code for a question to point to.
fn said(input: &Input, lane: usize) -> String {
    match &input.moment.asked {
        Some(asked) if input.moment.is_asking() && asked.lane == lane => input.say("race-asked"),
        _ => state::said(input, lane),
    }
}

/// How many cells it has taken and, once it has one, how long its path is.
fn status(input: &Input, lane: usize) -> Option<Inline> {
    let (moment, view) = (input.moment, &input.moment.lanes[lane]);
    let search =
        view.search.as_ref().filter(|_| view.is_deciding(moment) && !moment.is_asking())?;
    let is_working = view.activity == Activity::Working && matches!(moment.stage, Stage::Choose(_));
    let steps = match is_working {
        true => search.goal.and_then(|goal| search.steps(goal)).map(|steps| steps as usize),
        false => Some(search.path.len()),
    };
    let count = view.now.taken.count;
    let words = match steps.filter(|&steps| steps > 0) {
        Some(steps) => {
            let found = input.tell(msg!("race-found", count = count, steps = steps));
            Words { ink: Ink::Path, ..Words::bold(found, input.tokens().small) }
        }
        None => small(input, input.tell(msg!("race-taken", count = count))),
    };
    Some(words.into())
}

/// Which cell leaves its frontier, and how many wait, as far as there is room.
fn rule(input: &Input, lane: usize, width: f32) -> Row {
    let (view, size) = (&input.moment.lanes[lane], input.tokens().small);
    let measure = |words: &Words| input.measure.width(&words.text, words.face, words.size);
    let rule = side::rule(input, lane).map(|rule| Words::bold(rule, size));
    let name = rule.filter(|rule| measure(rule) <= width);
    let name = name.unwrap_or_else(|| Words::bold(side::frontier_title(input, lane), size));
    let count = view.search.as_ref().map_or(0, |search| search.waiting.len());
    let count = small(input, input.tell(msg!("count-waiting", count = count)));
    let fits = measure(&name) + measure(&count) + 2.0 * ITEM_GAP <= width;
    let right = (fits && !input.moment.is_asking()).then(|| count.into());
    Row { right: Vec::from_iter(right), ..Row::of(name) }
}
