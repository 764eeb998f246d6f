//! A lane's variables and watches, and what it has printed.

use egui::text::LayoutJob;
use egui::{
    Button, Color32, FontId, Label, Rect, RichText, ScrollArea, Stroke, TextFormat, Ui, vec2,
};

use super::View;
use crate::machine::Object;
use crate::ui::fonts;
use crate::ui::theme::{BODY, SMALL};
use crate::ui::widgets::column;

pub const VARIABLE_ROW: f32 = 19.0;
const MOST_VARIABLES: usize = 40;
/// Of more output than this, only the end is shown.
const MOST_OUTPUT_BYTES: usize = 8000;

struct Chip {
    name: String,
    value: String,
    object: Option<Object>,
    is_watch: bool,
}

impl View<'_, '_> {
    fn chips(&self, lane: usize, with_locals: bool) -> Vec<Chip> {
        let (moment, language) = (self.moment, self.env.language);
        let machine = moment.lanes[lane].machine();
        let locals = machine
            .calls()
            .next_back()
            .filter(|_| with_locals)
            .map(|(_, locals)| locals)
            .unwrap_or_default();
        let newest =
            locals[locals.len().saturating_sub(MOST_VARIABLES)..].iter().map(|(name, object)| {
                Chip {
                    name: (*name).into(),
                    value: moment.spell(machine, object, language),
                    object: Some(object.clone()),
                    is_watch: false,
                }
            });
        let watches =
            self.env.lesson.watches.iter().filter(|watch| !watch.trim().is_empty()).map(|watch| {
                let (value, object) =
                    moment.watch(machine, watch, language).unwrap_or(("–".into(), None));
                Chip { name: watch.clone(), value, object, is_watch: true }
            });
        newest.chain(watches).collect()
    }

    /// Where they cannot all fit, the rest is a scroll away and the last stay in view.
    pub(super) fn variables(&mut self, ui: &mut Ui, rect: Rect, lane: usize, with_locals: bool) {
        let area = ScrollArea::vertical()
            .id_salt(("variables", lane))
            .min_scrolled_height(0.0)
            .stick_to_bottom(true);
        let rect =
            rect.with_max_y(rect.top() + (rect.height() / VARIABLE_ROW).floor() * VARIABLE_ROW);
        column(ui, rect, |ui| {
            area.auto_shrink(false).show(ui, |ui| {
                let spacing = ui.spacing_mut();
                (spacing.item_spacing, spacing.button_padding) = (vec2(3.0, 0.0), vec2(4.0, 0.0));
                spacing.interact_size.y = VARIABLE_ROW;
                ui.horizontal_wrapped(|ui| {
                    self.chips(lane, with_locals)
                        .into_iter()
                        .for_each(|chip| self.chip(ui, lane, chip))
                });
            });
        });
    }

    fn chip(&mut self, ui: &mut Ui, lane: usize, Chip { name, value, object, is_watch }: Chip) {
        let (palette, font, mut job) =
            (self.env.palette, FontId::monospace(SMALL), LayoutJob::default());
        job.append(
            &format!("{name} "),
            0.0,
            TextFormat::simple(
                font.clone(),
                if is_watch { palette.read.strong } else { palette.muted },
            ),
        );
        job.append(&value, 0.0, TextFormat::simple(font, palette.text));
        let is_written =
            object.as_ref().is_some_and(|object| self.moment.lanes[lane].wrote(object));
        let (fill, edge) = if is_written {
            (palette.written.pale, palette.written.strong)
        } else {
            (Color32::TRANSPARENT, Color32::TRANSPARENT)
        };
        let response = ui.add(
            Button::new(ui.painter().layout_job(job))
                .fill(fill)
                .stroke(Stroke::new(1.0, edge))
                .corner_radius(4),
        );
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect,
                4,
                Stroke::new(1.5, palette.read.strong),
                egui::StrokeKind::Inside,
            );
        }
        if let Some(object) = object {
            self.trace(&response.on_hover_text(self.env.say("trace-tip")), lane, &object);
        }
    }

    pub(super) fn output(&self, ui: &mut Ui, rect: Rect, lane: usize) {
        let bytes = self.moment.lanes[lane].machine().output();
        let text = String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(MOST_OUTPUT_BYTES)..]);
        let text: String = text
            .chars()
            .filter(|letter| !letter.is_control() || matches!(letter, '\n' | '\t'))
            .collect();
        column(ui, rect, |ui| {
            ui.label(RichText::new(self.env.say("card-output")).font(fonts::bold(BODY)));
            let area = ScrollArea::vertical()
                .id_salt(("output", lane))
                .min_scrolled_height(0.0)
                .stick_to_bottom(true);
            area.auto_shrink(false).show(ui, |ui| match text.strip_suffix('\n').unwrap_or(&text) {
                "" => ui.label(self.env.muted(self.env.say("card-no-output"), SMALL)),
                text => ui.add(
                    Label::new(RichText::new(text).font(FontId::monospace(BODY))).selectable(true),
                ),
            });
        });
    }
}
