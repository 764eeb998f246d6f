//! Paints the chart of writes.

use egui::{Rect, Sense, Stroke, StrokeKind, Ui};

use crate::diagram::Pen;
use crate::screen::Chart;
use crate::screen::tokens::chart::{EDGE, EDGE_TINT, TINT};
use crate::ui::fonts;
use crate::ui::widgets::{Env, describe};

pub fn show(ui: &Ui, env: &Env, rect: Rect, chart: &Chart) {
    let (painter, palette) = (ui.painter(), env.palette);
    describe(ui, rect, "chart", &chart.name);
    for &level in &chart.levels {
        painter.line_segment(level, Stroke::new(Pen::GRID.width, palette.line));
    }
    for bar in &chart.bars {
        let color = palette.series[bar.lane];
        let edge = Stroke::new(EDGE, color.gamma_multiply(EDGE_TINT));
        painter.rect(bar.whole, 0.0, color.gamma_multiply(TINT), edge, StrokeKind::Inside);
        painter.rect_filled(bar.done, 0.0, color);
        let column = Rect::from_x_y_ranges(bar.whole.x_range(), rect.y_range());
        if let Some(tip) = bar.tip.as_ref().filter(|_| ui.rect_contains_pointer(column)) {
            let id = ui.scope_id().with(("bar", tip));
            ui.interact(column, id, Sense::hover()).on_hover_text(tip);
        }
    }
    for (at, align, words) in &chart.numbers {
        let font = fonts::of(words.face, words.size);
        painter.text(*at, *align, &words.text, font, palette.ink(words.ink));
    }
}
