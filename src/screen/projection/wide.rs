//! A large board on a narrow screen, where code beside it would wrap.
//!
//! ```text
//! ┌ board ────┐┌ sentence ──┐
//! │           │┌ structure ─┐
//! ┌ code ───────────────────┐
//! ```
//!
//! A heap changes places with the board, on a screen of any width, unless the point is about that.

use emath::{Rect, vec2};

use super::stress::Stress;
use super::strips::{self, Strip};
use super::top;
use crate::diagram::{cut_bottom, cut_left, cut_top};
use crate::screen::code::Code;
use crate::screen::input::Input;
use crate::screen::pane::{Pane, Part};
use crate::screen::tokens::projector::*;
use crate::screen::tokens::{GAP, HALF_GAP};
use crate::screen::{side, state};

/// None where the usual layout serves better.
pub fn panes(input: &Input, stress: Stress, mut rect: Rect) -> Option<Vec<Pane>> {
    let (arrived, lane, snake) = (input.arrived(), input.choices.focused(), input.moment.snake()?);
    let (view, least) = (&arrived.moment.lanes[lane], input.tokens().code[0]);
    let strip = strips::of_pilot(&arrived).unwrap_or(Strip::Lane(lane));
    let is_of_heap = strip.is_heap(&arrived) && matches!(stress, Stress::Data | Stress::Even);
    let rows = match stress {
        Stress::Board => CODE_ROWS_UNDER_BOARD,
        Stress::Even | Stress::Data if view.now.chooses => FEWEST_CODE_ROWS,
        _ => return None,
    };
    let beside = rect.width() * (1.0 - PILOT_BOARD_SHARE);
    if beside >= Code::width(input, lane, least) && !is_of_heap
        || input.choices.folds_code
        || strip.shows_memory(&arrived)
    {
        return None;
    }
    let under = cut_bottom(&mut rect, Code::height(rows, least) + 2.0 * GAP, GAP);
    let useful =
        if is_of_heap { f32::INFINITY } else { top::board_width(input, snake, rect.height()) };
    let width = useful.min(rect.width() * LARGE_BOARD_SHARE);
    let large = cut_left(&mut rect, width, GAP);

    let has_header = view.now.chooses && !is_of_heap;
    let header = if has_header { input.tokens().header_height + HALF_GAP } else { 0.0 };
    let room = vec2(rect.width() - 2.0 * GAP, SENTENCE_BESIDE_BOARD);
    let height = top::sentence_height(input, lane, room).max(room.y) + header + 2.0 * GAP;
    let over = cut_top(&mut rect, height, GAP);
    let ((mut sentence, _), mut inner) = (Pane::card(over), over.shrink(GAP));
    if has_header {
        top::purpose(input, lane, &mut sentence, &mut inner);
    }
    let (board, structure) = if is_of_heap { (rect, large) } else { (large, rect) };
    let ((code, _), room) = (top::card(input, under, lane), under.shrink(GAP));
    Some(vec![
        side::board(input, snake, board, top::has_legend(input)),
        sentence.with(inner, state::sentence(input, lane)),
        strip.pane(input, structure)?,
        code.with(room, Part::Code(Code::of(input, room, lane))),
    ])
}
