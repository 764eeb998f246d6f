//! A large board on a narrow screen, where code beside it would wrap.
//!
//! ```text
//! ┌ board ────┐┌ sentence ──┐
//! │           │┌ structure ─┐
//! ┌ code ───────────────────┐
//! ```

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
    let rows = match stress {
        Stress::Board => CODE_ROWS_UNDER_BOARD,
        Stress::Even | Stress::Data if view.now.steers => FEWEST_CODE_ROWS,
        _ => return None,
    };
    let strip = strips::of_pilot(&arrived).unwrap_or(Strip::Lane(lane));
    let beside = rect.width() * (1.0 - PILOT_BOARD_SHARE);
    if beside >= Code::width(input, lane, least)
        || input.choices.folds_code
        || strip.shows_memory(&arrived)
    {
        return None;
    }
    let under = cut_bottom(&mut rect, Code::height(rows, least) + 2.0 * GAP, GAP);
    let width = top::board_width(input, snake, rect.height()).min(rect.width() * LARGE_BOARD_SHARE);
    let board = cut_left(&mut rect, width, GAP);

    let header = if view.now.steers { input.tokens().header_height + HALF_GAP } else { 0.0 };
    let room = vec2(rect.width() - 2.0 * GAP, SENTENCE_BESIDE_BOARD);
    let height = top::sentence_height(input, lane, room).max(room.y) + header + 2.0 * GAP;
    let over = cut_top(&mut rect, height, GAP);
    let ((mut sentence, _), mut inner) = (Pane::card(over), over.shrink(GAP));
    top::purpose(input, lane, &mut sentence, &mut inner);
    let ((code, _), room) = (top::card(input, under, lane), under.shrink(GAP));
    Some(vec![
        side::board(input, snake, board, top::has_legend(input)),
        sentence.with(inner, state::sentence(input, lane)),
        strip.pane(input, rect)?,
        code.with(room, Part::Code(Code::of(input, room, lane))),
    ])
}
