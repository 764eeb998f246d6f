//! The row along the top: the board or what was printed, and the focused lane's code.

use emath::{Rect, Vec2, vec2};

use super::stress::Stress;
use crate::diagram::{cut_bottom, cut_left, cut_top};
use crate::screen::code::Code;
use crate::screen::files;
use crate::screen::input::Input;
use crate::screen::pane::{Frame, Pane, Part};
use crate::screen::prose::Paragraph;
use crate::screen::row::{Row, Words};
use crate::screen::tokens::lane::SENTENCE_PADDING;
use crate::screen::tokens::projector::*;
use crate::screen::tokens::{GAP, HALF_GAP};
use crate::screen::{console, lane, side, state};
use crate::session::SnakeView;

pub fn panes(input: &Input, stress: Stress, mut rect: Rect) -> Vec<Pane> {
    let (focused, width, mut panes) = (input.choices.focused(), rect.width(), Vec::new());
    let view = &input.destination.lanes[focused];
    if let Some(snake) = input.moment.snake() {
        let [least, greatest] = input.tokens().code;
        let (share, size) = match stress {
            Stress::Board => (LARGE_BOARD_SHARE, least),
            Stress::Code => (BOARD_SHARE_FOR_CODE, (least + greatest) / 2.0),
            _ if view.now.chooses => (PILOT_BOARD_SHARE, least),
            _ => (BOARD_SHARE, least),
        };
        let for_code = match input.choices.folds_code {
            true => NARROWEST_SENTENCE,
            false => Code::width(input, focused, size),
        };
        let most = (width - for_code - 3.0 * GAP).max(width * share);
        let wanted = board_width(input, snake, rect.height());
        let room = cut_left(&mut rect, wanted.min(most), GAP);
        panes.push(side::board(input, snake, room, has_legend(input)));
    } else if !view.machine().output().is_empty() || input.moment.has_input() {
        panes.push(console::output(input, cut_left(&mut rect, width * OUTPUT_SHARE, GAP)));
    }
    panes.push(code(input, rect, focused));
    panes
}

/// The board has one line under it. A vast board's marks are specks, so it keeps its score.
pub fn has_legend(input: &Input) -> bool {
    input.arrived().is_searching() && !side::is_vast(input)
}

/// What the board's card has a use for, at `height`.
pub fn board_width(input: &Input, snake: &SnakeView, height: f32) -> f32 {
    let line = if height >= BOARD_WITH_FACTS.y { input.tokens().line_height } else { -GAP };
    let cells = (height - BOARD_MARGINS.y - line) / snake.board.rows as f32;
    (cells * snake.board.cols as f32 + BOARD_MARGINS.x).max(LOWEST_TOP)
}

/// What the board's card has a use for when the point is about it, on a screen of `width`.
pub fn large_board_height(input: &Input, width: f32) -> f32 {
    input.moment.snake().map_or(LOWEST_TOP, |snake| {
        let side = (width * LARGE_BOARD_SHARE - BOARD_MARGINS.x) / snake.board.cols as f32;
        side * snake.board.rows as f32 + BOARD_MARGINS.y + input.tokens().line_height
    })
}

/// The sentence goes under the code or beside it, unless too few lines would then be left.
fn code(input: &Input, rect: Rect, lane: usize) -> Pane {
    let ((mut pane, _), tokens) = (card(input, rect, lane), input.tokens());
    let (mut inner, [least, greatest]) = (rect.shrink(GAP), tokens.code);
    purpose(input, lane, &mut pane, &mut inner);
    if input.choices.folds_code {
        return pane.with(inner, state::sentence(input, lane));
    }
    let (size, needed) = (inner.size(), |room| sentence_height(input, lane, room));
    let sized = (least * size.y / Code::height(AMPLE_CODE_ROWS, least)).clamp(least, greatest);
    let beside = (size.x - Code::width(input, lane, sized) - GAP).min(WIDEST_SENTENCE);
    let most = size.y - Code::height(FEWEST_CODE_ROWS, least) - HALF_GAP;
    let usual = (size.y * SENTENCE_SHARE).clamp(LOWEST_SENTENCE, SENTENCE_BESIDE_BOARD).min(most);
    let under = needed(vec2(size.x, usual)).max(usual);
    let is_low = size.y < TOP_OVER_DATA + LOWEST_SENTENCE;
    if is_low && beside >= NARROWEST_SENTENCE && needed(vec2(beside, size.y)) <= size.y {
        let room = cut_left(&mut inner, size.x - beside - GAP, GAP);
        pane.add(std::mem::replace(&mut inner, room), state::sentence(input, lane));
    } else if under <= most && most > 0.0 {
        pane.add(cut_bottom(&mut inner, under, HALF_GAP), state::sentence(input, lane));
    }
    files::code(input, &mut pane, inner, lane);
    pane
}

/// What a pilot is trying to do. It takes its room from the top of `rect`.
pub fn purpose(input: &Input, lane: usize, pane: &mut Pane, rect: &mut Rect) {
    if input.moment.lanes[lane].now.chooses {
        let tokens = input.tokens();
        let purpose = Row::of(Words::bold(lane::purpose(input, lane), tokens.lane_title));
        let line = cut_top(rect, tokens.header_height, HALF_GAP).shrink2(vec2(HALF_GAP, 0.0));
        pane.add(line, Part::Row(purpose));
    }
}

/// At the largest size that keeps it within `room`, or else at the least.
pub fn sentence_height(input: &Input, lane: usize, room: Vec2) -> f32 {
    let (said, room) = (state::said(&input.arrived(), lane), room - 2.0 * SENTENCE_PADDING);
    let paragraph = Paragraph::fit(input.measure, &said, input.tokens().sentence, room);
    paragraph.height() + 2.0 * SENTENCE_PADDING.y
}

/// Among several lanes, a stripe down the whole side ties the focused one to its code.
pub fn card(input: &Input, rect: Rect, lane: usize) -> (Pane, Rect) {
    let (mut pane, inner) = lane::card(input, rect, lane);
    match &mut pane.frame {
        _ if input.moment.lanes.len() == 1 => pane.frame = Frame::Card,
        Frame::Lane { stripe, .. } if lane == input.choices.focused() => {
            stripe.max.y = rect.bottom() - GAP
        }
        _ => {}
    }
    (pane, inner)
}
