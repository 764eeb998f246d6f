//! The screen for the back row. Its room goes to what the point is about.
//!
//! ```text
//! ┌ board ─┐┌ code, and its sentence ┐   `top`; or else the chart
//! ┌ a lane's structure ──────────────┐   `strips`; one for each lane, or a pilot's queue
//! ┌ the point's words ───────── ●●○○ ┐   `band`
//! ```
//!
//! The band takes what its words need. `stress` says how the rest is shared, and `wide` and
//! `race` have the other arrangements.

mod band;
mod stress;
mod strips;
#[cfg(test)]
mod tests;
mod top;
mod wide;

use emath::Rect;

use super::input::Input;
use super::pane::Pane;
use super::tokens::GAP;
use super::tokens::projector::MOST_BAND_SHARE;
use super::{chart, game, guide, race};
use crate::diagram::{cut_bottom, cut_top};
use band::Band;
use stress::Stress;

pub fn panes(input: &Input, mut rect: Rect) -> Vec<Pane> {
    let footage = input.moment.footage.as_ref();
    if let Some(footage) = footage.filter(|it| it.is_live || !guide::has_news(input)) {
        return game::panes(input, footage, rect);
    }
    // Pictures glide only while their room stays the same, so the way to a point has its layout.
    let (arrived, width) = (input.arrived(), rect.width());
    let height = Band::of(&arrived, width).height().min(rect.height() * MOST_BAND_SHARE);
    let band = Band::of(input, width).pane(input, cut_bottom(&mut rect, height, GAP));
    let stress = Stress::of(&arrived);
    let mut panes = match input.moment.snake() {
        _ if let Some(footage) = footage => game::panes(input, footage, rect),
        Some(snake) if stress == Stress::Race => race::projected(input, snake, rect),
        _ => wide::panes(input, stress, rect).unwrap_or_else(|| stacked(input, stress, rect)),
    };
    panes.push(band);
    panes
}

fn stacked(input: &Input, stress: Stress, mut rect: Rect) -> Vec<Pane> {
    let strips = strips::share(&input.arrived(), stress, rect.size());
    let left = rect.height() - strips.iter().map(|(_, height)| height + GAP).sum::<f32>();
    let mut panes = match input.moment.snake() {
        _ if left < 1.0 => Vec::new(),
        Some(snake) if stress == Stress::Chart => {
            vec![chart::pane(input, snake, cut_top(&mut rect, left, GAP))]
        }
        _ => top::panes(input, stress, cut_top(&mut rect, left, GAP)),
    };
    for (strip, height) in strips {
        panes.extend(strip.pane(input, cut_top(&mut rect, height, GAP)));
    }
    panes
}
