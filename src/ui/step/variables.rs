//! Paints a lane's variables and watches.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Button, Color32, FontId, Rect, Response, ScrollArea, Stroke, StrokeKind, TextFormat, Ui, vec2,
};

use super::picture::trace;
use crate::screen::tokens::SMALL_RADIUS;
use crate::screen::tokens::lane::{CHIP_EDGE, CHIP_GAP, CHIP_PADDING};
use crate::screen::{Chip, Variables};
use crate::session::Moment;
use crate::ui::theme::{FOCUS_EDGE, Palette};
use crate::ui::widgets::{Env, column};

/// Where they cannot all fit, the rest is a scroll away.
pub fn show(ui: &mut Ui, env: &mut Env, rect: Rect, variables: &Variables, moment: &Moment) {
    let Variables { lane, ref chips, size, row_height } = *variables;
    let area = ScrollArea::vertical()
        .id_salt(("variables", lane))
        .min_scrolled_height(0.0)
        .stick_to_bottom(true)
        .auto_shrink(false);
    let rect = rect.with_max_y(rect.top() + (rect.height() / row_height).floor() * row_height);
    let fill = |ui: &mut Ui| {
        for it in chips {
            let response = chip(ui, env.palette, it, size, rect.width());
            if let Some(object) = &it.object {
                trace(env, moment, &response.on_hover_text(env.say("trace-tip")), lane, object);
            }
        }
    };
    column(ui, rect, |ui| {
        // It would wash out a single row.
        if rect.height() < 2.0 * row_height {
            ui.spacing_mut().scroll.fade.strength = 0.0;
        }
        area.show(ui, |ui| {
            let spacing = ui.spacing_mut();
            spacing.item_spacing = vec2(CHIP_GAP, 0.0);
            spacing.button_padding = vec2(CHIP_PADDING, 0.0);
            spacing.interact_size.y = row_height;
            ui.horizontal_wrapped(fill);
        });
    });
}

/// One that is wider than `room` ends in an ellipsis.
fn chip(ui: &mut Ui, palette: &Palette, chip: &Chip, size: f32, room: f32) -> Response {
    let (format, mut job) =
        (|color| TextFormat::simple(FontId::monospace(size), color), LayoutJob::default());
    job.append(&format!("{} ", chip.name), 0.0, format(palette.ink(chip.ink)));
    job.append(&chip.value, 0.0, format(palette.text));
    job.wrap = TextWrapping::truncate_at_width(room - 2.0 * (CHIP_PADDING + CHIP_GAP));
    let (fill, edge) = match chip.is_written {
        true => (palette.written.pale, palette.written.strong),
        false => (Color32::TRANSPARENT, Color32::TRANSPARENT),
    };
    let button = Button::new(ui.painter().layout_job(job)).corner_radius(SMALL_RADIUS);
    let response = ui.add(button.fill(fill).stroke(Stroke::new(CHIP_EDGE, edge)));
    if response.has_focus() {
        let edge = Stroke::new(FOCUS_EDGE, palette.read.strong);
        ui.painter().rect_stroke(response.rect, SMALL_RADIUS, edge, StrokeKind::Inside);
    }
    response
}
