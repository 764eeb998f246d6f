//! Where the panes of a game go.

use emath::Rect;

use super::input::Input;
use super::pane::Pane;
use super::paper::Pictures;
use super::tokens::{GAP, desk, paper};
use super::{chart, guide, lane, race, side, state};
use crate::diagram::{Subject, cut_bottom, cut_left, cut_top};
use crate::lesson::Marking;
use crate::session::{Frontier, SnakeView, Stage};

pub fn panes(input: &Input, snake: &SnakeView, rect: Rect) -> Vec<Pane> {
    match input.moment.lanes[input.choices.focused()].now.chooses {
        _ if input.is_editing => editing(input, snake, rect),
        _ if race::is_on(input) => race::panes(input, snake, rect),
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
    panes.extend(lane::folded_rows(input, &mut rect, &others));
    panes.extend(stacked(rect, full).map(|(rect, lane)| lane::full(input, rect, lane)));
    panes
}

/// A large board, beside the pilot's code and its structures.
fn pilot(input: &Input, snake: &SnakeView, mut rect: Rect) -> Vec<Pane> {
    let (moment, focused) = (input.moment, input.choices.focused());
    let (view, width) = (&moment.lanes[focused], rect.width() * desk::PILOT_SIDE_SHARE);
    let others: Vec<usize> = (0..moment.lanes.len()).filter(|&lane| lane != focused).collect();
    let has_heap = matches!(view.frontier(), Some(Frontier::Heap(_)));
    let needs_room = guide::needs_room(input.destination);
    let mut left = cut_left(&mut rect, width, GAP);

    // A search's board gives way to the guide only where the other column is full.
    let spare = left.height() - side::board_height(snake, width, f32::INFINITY) - GAP;
    let is_full = has_heap || input.choices.shows_list || others.len() > 1;
    let mut panes = match view.search {
        Some(_) if spare < desk::LOW_GUIDE_HEIGHT && !is_full => {
            vec![guide::pane(input, cut_bottom(&mut rect, desk::PILOT_GUIDE_HEIGHT, GAP))]
        }
        Some(_) if !needs_room => {
            let height = spare.clamp(desk::LOW_GUIDE_HEIGHT, desk::PILOT_GUIDE_HEIGHT);
            vec![guide::pane(input, cut_bottom(&mut left, height, GAP))]
        }
        None if !needs_room => {
            let mut under = cut_bottom(&mut left, desk::PILOT_GUIDE_HEIGHT, GAP);
            let guide = cut_left(&mut under, width * desk::PILOT_GUIDE_SHARE, GAP);
            vec![guide::pane(input, guide), chart::pane(input, snake, under)]
        }
        _ => vec![guide::pane(input, cut_bottom(&mut left, desk::PILOT_GUIDE_HEIGHT, GAP))],
    };
    panes.push(side::board(input, snake, left, view.search.is_some()));
    panes.extend(lane::folded_rows(input, &mut rect, &others));

    let tall = rect.height() * desk::HEAP_SHARE;
    for (nth, subject) in structures(input).into_iter().enumerate() {
        let height = match subject {
            Subject::Body => desk::LIST_HEIGHT,
            Subject::Frontier if has_heap => tall,
            _ => desk::STRIP_HEIGHT,
        };
        if nth == 0 || rect.height() - height >= desk::PILOT_CODE_HEIGHT {
            let (room, is_first) = (cut_bottom(&mut rect, height, GAP), nth == 0);
            panes.push(side::structure(input, snake, room, subject, is_first));
        }
    }
    panes.push(lane::pilot(input, rect, focused));
    panes
}

/// The focused pilot's structures. The one that is at work is first, and always has room.
fn structures(input: &Input) -> Vec<Subject> {
    let moment = input.moment;
    let Some(search) = &moment.lanes[input.choices.focused()].search else {
        return vec![Subject::Body];
    };
    let at_work = if search.path.is_empty() { Subject::Frontier } else { Subject::Stack };
    match moment.stage {
        _ if moment.is_asking() && !input.is_searching() => vec![Subject::Body],
        Stage::Choose(_) if !input.choices.shows_list => match at_work {
            Subject::Stack => vec![at_work, Subject::Frontier],
            _ => vec![at_work],
        },
        // While the snake moves, it is the list that changes, and the frontier that lies idle.
        _ => vec![Subject::Body, at_work],
    }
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
    let is_choosing =
        view.now.chooses && matches!(moment.stage, Stage::Choose(_)) != moment.is_over;
    let has_heap = matches!(view.frontier(), Some(Frontier::Heap(_)));
    let frontier =
        (Subject::Frontier, if has_heap { paper::HEAP_HEIGHT } else { paper::QUEUE_HEIGHT });
    let (size, under) = match &view.now.program.description.search {
        search if is_choosing => (paper::LARGE_BOARD, search.as_ref().map(|_| frontier)),
        _ => (paper::SMALL_BOARD, Some((Subject::Body, paper::BODY_HEIGHT))),
    };
    let has_key = view.now.program.description.search.as_ref().is_some_and(|it| it.key.is_some());
    let board = if has_key { Subject::Search(Marking::Key) } else { Subject::Board };
    Pictures { beside: (board, size), under }
}

fn full_and_folded(input: &Input) -> (Vec<usize>, Vec<usize>) {
    input.choices.full_and_folded(input.moment.lanes.len(), input.tokens().most_full_lanes)
}

/// An equal share of `rect` for each lane, from the top.
fn stacked(mut rect: Rect, lanes: Vec<usize>) -> impl Iterator<Item = (Rect, usize)> {
    let height = (rect.height() + GAP) / lanes.len() as f32 - GAP;
    lanes.into_iter().map(move |lane| (cut_top(&mut rect, height, GAP), lane))
}
