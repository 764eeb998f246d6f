//! The chart of writes per move. Bars fill in as the lanes write.

use std::cmp::Ordering;

use emath::Rect;

use super::input::Input;
use super::pane::{Bar, Chart, Pane, Part};
use super::row::{Row, Words};
use super::tokens::chart::{BAR_SHARE, BARS_SHARE, HEADROOM, MOST_LEVELS, NARROW};
use super::tokens::{ITEM_GAP, side};
use crate::diagram::cut_top;
use crate::session::SnakeView;
use crate::text::msg;

pub fn pane(input: &Input, snake: &SnakeView, rect: Rect) -> Pane {
    let ((mut pane, inner), tokens) = (Pane::card(rect), input.tokens());
    let (lanes, mut inner) = (&input.moment.lanes, inner.expand2(side::CHART_REACH));
    let title = Row::of(Words::bold(input.say("chart-writes"), tokens.caption));
    pane.add(cut_top(&mut inner, tokens.line_height, ITEM_GAP), Part::Row(title));

    let (present, pitch) = (input.moment.stage.move_number(), BARS_SHARE / lanes.len() as f64);
    let mut bars = Vec::new();
    for (lane, view) in lanes.iter().enumerate() {
        let title = view.now.program.title(input.language);
        bars.extend(snake.charted.clone().zip(&view.writes_per_move).map(|(number, &whole)| Bar {
            lane,
            middle: number as f64 - BARS_SHARE / 2.0 + pitch * (lane as f64 + 0.5),
            whole,
            done: match number.cmp(&present) {
                Ordering::Less => Some(whole),
                Ordering::Equal => Some(view.writes.so_far),
                Ordering::Greater => None,
            },
            tip: input.tell(msg!("chart-tip", title = title, number = number, writes = whole)),
        }));
    }
    let top = bars.iter().map(|bar| bar.whole).max().unwrap_or(0).max(2) as f64 * HEADROOM;
    let (first, last) = (*snake.charted.start(), (*snake.charted.end()).max(1));
    let every = match last {
        100.. => 5.0,
        _ if inner.width() < NARROW => 2.0,
        _ => 1.0,
    };
    let chart = Chart {
        name: input.say("picture-chart"),
        bars,
        bar_width: pitch * BAR_SHARE,
        across: first as f64 - 0.5..=last as f64 + 0.5,
        top,
        steps: [every, round_step(top, MOST_LEVELS)],
        tick_size: tokens.tick,
    };
    pane.with(inner, Part::Chart(chart))
}

/// 1, 2 or 5 times a power of ten, which reaches `top` in at most `most` steps.
pub fn round_step(top: f64, most: f64) -> f64 {
    let least = (top / most).max(1.0);
    let power = 10f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0].map(|factor| factor * power).into_iter().find(|&step| step >= least);
    step.unwrap_or(10.0 * power)
}
