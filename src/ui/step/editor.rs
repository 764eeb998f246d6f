//! A lane's whole source, to read or to edit.

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::TextEditOutput;
use egui::{
    Align, Button, FontId, Frame, Key, Label, Margin, Rect, RichText, ScrollArea, TextBuffer,
    TextEdit, TextFormat, Ui, vec2,
};

use super::View;
use super::code::{CHARACTER_WIDTH, GUTTER, gutter, mark_line};
use crate::c::{self, MAX_SOURCE_BYTES};
use crate::lesson::{Place, course};
use crate::session::split_description;
use crate::text::msg;
use crate::ui::control::Control;
use crate::ui::theme::{GAP, HEADER_HEIGHT, Palette, RADIUS, SMALL};
use crate::ui::widgets::{
    column, cut_bottom, cut_top, fitted_text, name_field, row, row_from_right,
};

const FONT_SIZE: f32 = 14.0;
const STATUS_HEIGHT: f32 = 64.0;

#[derive(Default)]
pub struct Editor {
    /// The line that it last scrolled to.
    scrolled_to: Option<u32>,
}

fn highlight(text: &str, palette: &Palette) -> LayoutJob {
    let (mut job, font) = (LayoutJob::default(), FontId::monospace(FONT_SIZE));
    for (piece, span) in c::pieces(text) {
        let color =
            palette.syntax(piece, &text[span.range()], text[span.range().end..].starts_with('('));
        job.append(&text[span.range()], 0.0, TextFormat::simple(font.clone(), color));
    }
    if text.is_empty() {
        job.append("", 0.0, TextFormat::simple(font, palette.text));
    }
    job
}

/// After Enter, indents the new line as the one above it is.
fn keep_indent(ui: &Ui, text: &mut String, output: &mut TextEditOutput) {
    let Some(cursor) =
        output.cursor_range.filter(|_| ui.input(|input| input.key_pressed(Key::Enter)))
    else {
        return;
    };
    let before = text.char_range(CCursor::default().index..cursor.primary.index);
    let above =
        before.strip_suffix('\n').and_then(|before| before.rsplit('\n').next()).unwrap_or_default();
    let indent = above[..above.len() - above.trim_start().len()].to_owned()
        + if above.ends_with('{') { "  " } else { "" };
    text.insert_text(&indent, cursor.primary.index);
    output
        .state
        .cursor
        .set_char_range(Some(CCursorRange::one(cursor.primary + indent.chars().count())));
    output.state.clone().store(ui.ctx(), output.response.response.id);
}

impl View<'_, '_> {
    pub(super) fn source_card(&mut self, ui: &mut Ui, rect: Rect, lane: usize) {
        let (mut inner, moment) = (self.env.card(ui, rect), self.moment);
        let (name, header) =
            (&moment.lanes[lane].now.program.name, cut_top(&mut inner, HEADER_HEIGHT, GAP / 2.0));
        let rest = row_from_right(ui, header, |ui| {
            if self.tab.editor.is_none() {
                self.edit_button(ui, lane)
            } else {
                self.editor_buttons(ui, name)
            }
        });
        row(ui, rest, |ui| {
            ui.add(Label::new(RichText::new(format!("{name}.c")).heading()).truncate())
        });
        if self.tab.editor.is_none() {
            return self.code(ui, inner, lane);
        }
        self.compiler_says(ui, cut_bottom(&mut inner, STATUS_HEIGHT, GAP / 2.0), name);
        ui.painter().rect_filled(inner, RADIUS, self.env.palette.well);
        column(ui, inner, |ui| {
            ui.spacing_mut().scroll.fade.strength = 0.0;
            ScrollArea::both()
                .id_salt(("editor", name))
                .auto_shrink(false)
                .animated(false)
                .show(ui, |ui| self.text_area(ui, lane, name));
        });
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
        ui.add_enabled_ui(self.bench.can(&crate::ui::workbench::Edit::Undo), |ui| {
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
        let (mut text, indent) = (code.replace("\r\n", "\n"), GUTTER * FONT_SIZE * CHARACTER_WIDTH);
        // The lines' marks go under the text, which has to be laid out first.
        let under = ui.painter().add(egui::Shape::Noop);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
            ui.painter().layout_job(highlight(text.as_str(), palette))
        };
        let frame =
            Frame::new().inner_margin(Margin { left: indent as i8, right: 8, top: 4, bottom: 4 });
        let field = TextEdit::multiline(&mut text)
            .id_salt(name)
            .code_editor()
            .frame(frame)
            .char_limit(MAX_SOURCE_BYTES);
        let mut output = field
            .desired_width(f32::INFINITY)
            .min_size(ui.available_size())
            .layouter(&mut layouter)
            .show(ui);
        let response = output.response.response.clone();
        name_field(&response, &self.env.say("editor-field"));
        if response.changed() {
            keep_indent(ui, &mut text, &mut output);
            let gap = if description.is_empty() || text.ends_with('\n') { "" } else { "\n" };
            self.env.edit(Some(response.id), |lesson| {
                drop(lesson.drafts.insert(name.into(), text + gap + description))
            });
        }
        let (moment, error) = (self.moment, self.error_line(name));
        let place = |row: &egui::epaint::text::PlacedRow| {
            Rect::from_x_y_ranges(
                response.rect.x_range(),
                row.rect().translate(output.galley_pos.to_vec2()).y_range(),
            )
        };
        let mut marks = Vec::new();
        for (number, place) in (1..)
            .zip(output.galley.rows.iter().map(place))
            .filter(|(_, place)| ui.is_rect_visible(*place))
        {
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
        ui.painter().set(under, marks);
        let view = &moment.lanes[lane];
        let entry = view
            .now
            .program
            .code
            .source
            .line_of(view.now.program.code.function(view.entry(moment)).span);
        let wanted = error.or(view.line()).unwrap_or(entry);
        let before = self.tab.editor.as_mut().and_then(|editor| editor.scrolled_to.replace(wanted));
        if let Some(row) = output
            .galley
            .rows
            .get(wanted as usize - 1)
            .filter(|_| before != Some(wanted) && !response.has_focus())
        {
            let place = place(row);
            ui.scroll_to_rect(
                place.with_max_x(place.left() + 1.0).expand2(vec2(0.0, 40.0)),
                before.is_none().then_some(Align::Center),
            );
        }
    }
}
