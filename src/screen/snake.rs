//! Where the panes of a game go.

use emath::Rect;

use super::input::Input;
use super::pane::Pane;
use super::paper::Pictures;
use super::tokens::{GAP, HALF_GAP, desk, paper};
use super::{chart, guide, lane, side, state};
use crate::diagram::{Subject, cut_bottom, cut_left, cut_top};
use crate::session::{SnakeView, Stage};

pub fn panes(input: &Input, snake: &SnakeView, rect: Rect) -> Vec<Pane> {
    match input.moment.lanes[input.choices.focused()].now.steers {
        _ if input.is_editing => editing(input, snake, rect),
        false => lanes(input, snake, rect),
        true => pilot(input, snake, rect),
    }
}

/// The lanes one over another, beside the board, the guide and the chart.
fn lanes(input: &Input, snake: &SnakeView, mut rect: Rect) -> Vec<Pane> {
    let (width, height) = (rect.width() * desk::SIDE_SHARE, rect.height());
    let mut left = cut_left(&mut rect, width, GAP);
    let height = side::board_height(snake, width, height * desk::BOARD_SHARE);
    let mut panes = vec![side::board(input, snake, cut_top(&mut left, height, GAP), false)];
    if !guide::needs_room(input.destination) {
        let height = (left.height() * desk::CHART_SHARE).min(desk::TALLEST_CHART);
        panes.push(chart::pane(input, snake, cut_bottom(&mut left, height, GAP)));
    }
    panes.push(guide::pane(input, left));
    let (full, others) = full_and_folded(input);
    panes.extend(folded(input, &mut rect, &others));
    panes.extend(stacked(rect, full).map(|(rect, lane)| lane::full(input, rect, lane)));
    panes
}

/// A large board, beside the pilot's code and its structures.
fn pilot(input: &Input, snake: &SnakeView, mut rect: Rect) -> Vec<Pane> {
    let (moment, focused) = (input.moment, input.choices.focused());
    let (search, width) =
        (moment.lanes[focused].search(moment), rect.width() * desk::PILOT_SIDE_SHARE);
    let mut left = cut_left(&mut rect, width, GAP);
    let mut under = cut_bottom(&mut left, desk::PILOT_GUIDE_HEIGHT, GAP);
    let mut panes = vec![side::board(input, snake, left, search.is_some())];
    if guide::needs_room(input.destination) {
        panes.push(guide::pane(input, under));
    } else {
        panes.push(guide::pane(input, cut_left(&mut under, width * desk::PILOT_GUIDE_SHARE, GAP)));
        panes.push(chart::pane(input, snake, under));
    }

    let others: Vec<usize> = (0..moment.lanes.len()).filter(|&lane| lane != focused).collect();
    panes.extend(folded(input, &mut rect, &others));
    // While the snake moves, it is the list that changes, and the queue that lies idle.
    let shows_list = input.choices.shows_list || !matches!(moment.stage, Stage::Choose(_));
    // With the list as well, there is room for whichever of the two is at work.
    let from_the_bottom: &[Subject] = match search {
        None => &[Subject::Body],
        Some(_) if moment.is_asking() && !input.is_searching() => &[Subject::Body],
        Some(_) if !shows_list => &[Subject::Stack, Subject::Queue],
        Some(search) if search.stack.count > 0 => &[Subject::Body, Subject::Stack],
        Some(_) => &[Subject::Body, Subject::Queue],
    };
    for &subject in from_the_bottom {
        let height = if subject == Subject::Body { desk::LIST_HEIGHT } else { desk::STRIP_HEIGHT };
        panes.push(side::structure(input, snake, cut_bottom(&mut rect, height, GAP), subject));
    }
    panes.push(lane::pilot(input, rect, focused));
    panes
}

/// One lane, with all of its code beside it.
fn editing(input: &Input, snake: &SnakeView, mut rect: Rect) -> Vec<Pane> {
    let (focused, size) = (input.choices.focused(), rect.size());
    let left = cut_left(&mut rect, (size.x * desk::SOURCE_SHARE).max(desk::NARROWEST_SOURCE), GAP);
    let mut under = cut_bottom(&mut rect, size.y * desk::UNDER_SHARE, GAP);
    let board = cut_left(&mut under, rect.width() * desk::UNDER_BOARD_SHARE, GAP);
    let variables = state::variables(input, focused, state::locals(input, focused));
    vec![
        side::board(input, snake, board, false),
        guide::pane(input, under),
        lane::source(input, left, focused),
        lane::memory(input, rect, focused, lane::short_header(input, focused), Some(variables)),
    ]
}

/// What a worksheet shows for a question about `lane`.
pub fn on_paper(input: &Input, lane: usize) -> Pictures {
    let (moment, view) = (input.moment, &input.moment.lanes[lane]);
    // The step that is asked about is a pilot's choosing, and not yet its move.
    let is_choosing = view.now.steers && matches!(moment.stage, Stage::Choose(_)) != moment.is_over;
    let (board, under) = match view.search(moment) {
        Some(_) if is_choosing => (paper::LARGE_BOARD, Some((Subject::Queue, paper::QUEUE_HEIGHT))),
        None if is_choosing => (paper::LARGE_BOARD, None),
        _ => (paper::SMALL_BOARD, Some((Subject::Body, paper::BODY_HEIGHT))),
    };
    Pictures { beside: (Subject::Board, board), under }
}

fn full_and_folded(input: &Input) -> (Vec<usize>, Vec<usize>) {
    input.choices.full_and_folded(input.moment.lanes.len(), input.tokens().most_full_lanes)
}

/// An equal share of `rect` for each lane, from the top.
fn stacked(mut rect: Rect, lanes: Vec<usize>) -> impl Iterator<Item = (Rect, usize)> {
    let height = (rect.height() + GAP) / lanes.len() as f32 - GAP;
    lanes.into_iter().map(move |lane| (cut_top(&mut rect, height, GAP), lane))
}

/// Takes their room from the bottom of `rect`.
fn folded(input: &Input, rect: &mut Rect, lanes: &[usize]) -> Vec<Pane> {
    let (across, mut panes) = (if lanes.len() > 2 { 2 } else { 1 }, Vec::new());
    for lanes in lanes.chunks(across).rev() {
        let mut row = cut_bottom(rect, desk::FOLDED_HEIGHT, HALF_GAP);
        let width = (row.width() + HALF_GAP) / across as f32 - HALF_GAP;
        for &lane in lanes {
            panes.push(lane::folded(input, cut_left(&mut row, width, HALF_GAP), lane));
        }
    }
    panes
}
