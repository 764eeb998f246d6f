//! A lane's whole source, while it is being edited.

use egui::{Align, Button, Label, Rect, RichText, Ui, vec2};

use super::code::{CHARACTER_WIDTH, GUTTER, gutter, mark_line};
use crate::lesson::{Place, course};
use crate::session::{Moment, split_description};
use crate::text::msg;
use crate::ui::action::Edit;
use crate::ui::control::Control;
use crate::ui::source::{self, FONT_SIZE, SourceField};
use crate::ui::theme::{GAP, HEADER_HEIGHT, RADIUS, SMALL};
use crate::ui::widgets::{Env, column, cut_bottom, cut_top, fitted_text, row, row_from_right};
use crate::ui::workbench::Workbench;

const STATUS_HEIGHT: f32 = 64.0;

#[derive(Default)]
pub struct Editor {
    /// The line that it last scrolled to.
    scrolled_to: Option<u32>,
}

/// The editor while it is being shown.
pub struct SourceCard<'a, 'b> {
    pub editor: &'a mut Editor,
    pub env: &'a mut Env<'b>,
    pub moment: &'a Moment,
    pub bench: &'a Workbench,
}

impl SourceCard<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, lane: usize) {
        let (mut inner, moment) = (self.env.card(ui, rect), self.moment);
        let (name, header) =
            (&moment.lanes[lane].now.program.name, cut_top(&mut inner, HEADER_HEIGHT, GAP / 2.0));
        let rest = row_from_right(ui, header, |ui| self.editor_buttons(ui, name));
        row(ui, rest, |ui| {
            ui.add(Label::new(RichText::new(format!("{name}.c")).heading()).truncate())
        });
        self.compiler_says(ui, cut_bottom(&mut inner, STATUS_HEIGHT, GAP / 2.0), name);
        source::well(ui, self.env.palette, inner, name, |ui| self.text_area(ui, lane, name));
    }

    fn editor_buttons(&mut self, ui: &mut Ui, name: &str) {
        let (env, lesson) = (&mut *self.env, self.bench.lesson());
        let original = course::program(name).or(self.bench.first().source(name));
        ui.spacing_mut().button_padding = vec2(GAP, 3.0);
        env.control_with(
            ui,
            Control::EditCode,
            env.button(env.say("editor-done"), true).min_size(vec2(60.0, 0.0)),
        );
        let original = original
            .filter(|_| lesson.drafts.contains_key(name) || lesson.source(name) != original);
        if let (true, Some(original)) = (
            ui.add_enabled(original.is_some(), Button::new(env.say("editor-original"))).clicked(),
            original,
        ) {
            env.edit(None, |lesson| lesson.set_source(name, original.into()));
        }
        ui.add_enabled_ui(self.bench.can(&Edit::Undo), |ui| {
            env.control_with(ui, Control::Undo, Button::new(env.say("control-undo")))
        });
    }

    fn error_line(&self, name: &str) -> Option<u32> {
        match self.bench.error(name)?.place {
            Place::Text { line, .. } => Some(line as u32),
            _ => None,
        }
    }

    fn compiler_says(&self, ui: &mut Ui, rect: Rect, name: &str) {
        let (env, cause) =
            (&*self.env, self.bench.error(name).map(|refusal| refusal.cause.clone()));
        let (fill, ink) = if cause.is_some() {
            (env.palette.wrong.pale, env.palette.text)
        } else {
            (env.palette.card, env.palette.muted)
        };
        let said = match (cause, self.error_line(name)) {
            (Some(cause), Some(line)) => msg!("editor-error", line = line, cause = cause),
            (cause, _) => cause.unwrap_or(msg!("editor-hint")),
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
        column(ui, rect.shrink2(vec2(GAP, 4.0)), |ui| {
            fitted_text(ui, "compiler", &env.tell(said), &[14.5, SMALL], ink)
        });
    }

    fn text_area(&mut self, ui: &mut Ui, lane: usize, name: &str) {
        let (lesson, palette) = (self.env.lesson, self.env.palette);
        let draft = lesson.drafts.get(name).map(String::as_str);
        let (code, description) =
            split_description(draft.or(lesson.source(name)).unwrap_or_default());
        let indent = GUTTER * FONT_SIZE * CHARACTER_WIDTH;
        let field = SourceField::show(ui, self.env, name, (code, description), indent);
        let (moment, error, mut marks) = (self.moment, self.error_line(name), Vec::new());
        for (number, place) in field.visible_lines(ui) {
            if error == Some(number) {
                marks.push(egui::Shape::rect_filled(place, 0.0, palette.wrong.pale));
            } else if draft.is_none() {
                marks.extend(mark_line(self.env, moment, lane, number, place));
            }
            gutter(
                ui,
                self.env,
                (lane, &moment.lanes[lane].now.program),
                number,
                place.with_max_x(place.left() + indent - 2.0),
                FONT_SIZE,
            );
        }
        field.paint_under(ui, marks);
        let view = &moment.lanes[lane];
        let entry = view
            .now
            .program
            .code
            .source
            .line_of(view.now.program.code.function(view.entry(moment)).span);
        let wanted = error.or(view.line()).unwrap_or(entry);
        let before = self.editor.scrolled_to.replace(wanted);
        match (before, field.typed_line()) {
            (None, typed) => field.scroll_to(ui, typed.unwrap_or(wanted), Some(Align::Center)),
            (Some(before), None) if before != wanted => field.scroll_to(ui, wanted, None),
            _ => {}
        }
    }
}
