//! The chart of writes per move. Bars fill in as the lanes write.

use std::cmp::Ordering;

use emath::{Align2, Rect, pos2, vec2};

use super::input::Input;
use super::pane::{Bar, Chart, Pane, Part};
use super::row::{Inline, Row, Words};
use super::tokens::chart::{AXIS_WIDTH, BAR_SHARE, BARS_SHARE, HEADROOM, MOST_LEVELS};
use super::tokens::{GAP, HALF_GAP, ITEM_GAP, PADDING, side};
use crate::diagram::{Face, cut_bottom, cut_top};
use crate::session::SnakeView;
use crate::text::msg;

pub fn pane(input: &Input, snake: &SnakeView, rect: Rect) -> Pane {
    let ((mut pane, inner), tokens) = (Pane::card(rect), input.tokens());
    let mut inner = inner.expand2(side::CHART_REACH);
    let title = Row::of(Words::bold(input.say("chart-writes"), tokens.caption));
    let legend = input.medium.is_projected().then(|| legend(input, inner.width()));
    for row in std::iter::once(title).chain(legend.into_iter().flatten()) {
        pane.add(cut_top(&mut inner, tokens.line_height, ITEM_GAP), Part::Row(row));
    }
    pane.with(inner, Part::Chart(plot(input, snake, inner)))
}

/// Each lane's colour and title, in as many rows as they need.
fn legend(input: &Input, width: f32) -> Vec<Row> {
    let (size, mut rows, mut used) = (input.tokens().body, Vec::<Row>::new(), f32::INFINITY);
    for (lane, view) in input.moment.lanes.iter().enumerate() {
        let title = view.now.program.title(input.language);
        let needed = input.measure.width(title, Face::Sans, size) + side::SWATCH + 2.0 * PADDING;
        if used + needed > width {
            rows.push(Row::default());
            used = 0.0;
        }
        used += needed;
        let entry =
            [Inline::Series(lane), Words::plain(title, size).into(), Inline::Space(PADDING)];
        rows.last_mut().into_iter().for_each(|row| row.left.extend(entry.clone()));
    }
    rows
}

fn plot(input: &Input, snake: &SnakeView, mut rect: Rect) -> Chart {
    let (lanes, size) = (&input.moment.lanes, input.tokens().tick);
    let width = |number: u64| input.measure.width(&number.to_string(), Face::Sans, size);
    let most = lanes.iter().flat_map(|lane| &lane.writes_per_move).copied().max().unwrap_or(0);
    let top = most.max(2) as f64 * HEADROOM;
    let under = cut_bottom(&mut rect, size, HALF_GAP).center().y;
    rect.min += vec2((width(top as u64) + GAP).max(AXIS_WIDTH), size / 2.0);
    let (first, last) = (*snake.charted.start(), (*snake.charted.end()).max(1));
    let pitch = rect.width() / (last + 1).saturating_sub(first).max(1) as f32;
    let x = |moves: f64| rect.left() + pitch * (moves - first as f64 + 0.5) as f32;
    let y = |writes: u64| rect.bottom() - rect.height() * (writes as f64 / top) as f32;

    let (mut levels, mut bars, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
    let tick = |number: u64| Words::muted(number.to_string(), size);
    let every = round_step(f64::from((width(last as u64) + HALF_GAP) / pitch), 1.0) as usize;
    for number in (first..=last).filter(|number| number.is_multiple_of(every)) {
        numbers.push((pos2(x(number as f64), under), Align2::CENTER_CENTER, tick(number as u64)));
    }
    for level in (0..=top as u64).step_by(round_step(top, MOST_LEVELS) as usize) {
        levels.push([rect.left(), rect.right()].map(|x| pos2(x, y(level))));
        numbers.push((pos2(rect.left() - ITEM_GAP, y(level)), Align2::RIGHT_CENTER, tick(level)));
    }
    let (present, share) = (input.moment.stage.move_number(), BARS_SHARE / lanes.len() as f64);
    let is_figured = input.medium.is_projected() && width(most) + 2.0 < pitch * share as f32;
    for (lane, view) in lanes.iter().enumerate() {
        let title = view.now.program.title(input.language);
        for (number, &whole) in snake.charted.clone().zip(&view.writes_per_move) {
            let middle = number as f64 - BARS_SHARE / 2.0 + share * (lane as f64 + 0.5);
            let across = x(middle - share * BAR_SHARE / 2.0)..=x(middle + share * BAR_SHARE / 2.0);
            let up_to = |writes| Rect::from_x_y_ranges(across.clone(), y(writes)..=y(0));
            let done = match number.cmp(&present) {
                Ordering::Less => whole,
                Ordering::Equal => view.writes.so_far,
                Ordering::Greater => 0,
            };
            let tip = input.tell(msg!("chart-tip", title = title, number = number, writes = whole));
            let tip = Some(tip).filter(|_| !input.medium.is_projected());
            bars.push(Bar { lane, whole: up_to(whole), done: up_to(done), tip });
            if is_figured {
                let figure = Words::plain(whole.to_string(), size);
                numbers.push((pos2(x(middle), y(whole)), Align2::CENTER_BOTTOM, figure));
            }
        }
    }
    Chart { name: input.say("picture-chart"), levels, bars, numbers }
}

/// 1, 2 or 5 times a power of ten, which reaches `top` in at most `most` steps.
pub fn round_step(top: f64, most: f64) -> f64 {
    let least = (top / most).max(1.0);
    let power = 10f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0].map(|factor| factor * power).into_iter().find(|&step| step >= least);
    step.unwrap_or(10.0 * power)
}
