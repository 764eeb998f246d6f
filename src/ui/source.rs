//! A field for a program's C, with room for a gutter.

use egui::layers::ShapeIdx;
use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::TextEditOutput;
use egui::{
    Align, FontId, Frame, Id, Key, Margin, Rect, ScrollArea, Shape, TextBuffer, TextEdit,
    TextFormat, Ui, vec2,
};

use super::theme::{Palette, RADIUS};
use super::widgets::{Env, column, name_field};
use crate::c::{self, MAX_SOURCE_BYTES};

pub const FONT_SIZE: f32 = 14.0;

/// The field, once it has been laid out.
pub struct SourceField {
    output: TextEditOutput,
    under: ShapeIdx,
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

/// The well that the field scrolls in.
pub fn well(ui: &mut Ui, palette: &Palette, rect: Rect, name: &str, content: impl FnOnce(&mut Ui)) {
    ui.painter().rect_filled(rect, RADIUS, palette.well);
    column(ui, rect, |ui| {
        ui.spacing_mut().scroll.fade.strength = 0.0;
        let area = ScrollArea::both().id_salt(("editor", name));
        area.auto_shrink(false).animated(false).show(ui, content);
    });
}

impl SourceField {
    /// Typing makes a draft of the program `name`, which ends with `hidden`.
    pub fn show(
        ui: &mut Ui,
        env: &mut Env,
        name: &str,
        (code, hidden): (&str, &str),
        gutter: f32,
    ) -> Self {
        let (mut text, palette) = (c::with_line_feeds(code).replace("\r\n", "\n"), env.palette);
        // The lines' marks go under the text, which has to be laid out first.
        let under = ui.painter().add(Shape::Noop);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
            ui.painter().layout_job(highlight(text.as_str(), palette))
        };
        let margin = Margin { left: gutter as i8, right: 8, top: 4, bottom: 4 };
        let mut output = TextEdit::multiline(&mut text)
            // The same wherever it is shown, so that it keeps the focus and the cursor.
            .id(Id::unique(("source", name)))
            .code_editor()
            .frame(Frame::new().inner_margin(margin))
            .char_limit(MAX_SOURCE_BYTES)
            .desired_width(f32::INFINITY)
            .min_size(ui.available_size())
            .layouter(&mut layouter)
            .show(ui);
        let response = output.response.response.clone();
        name_field(&response, &env.say("editor-field"));
        if response.changed() {
            keep_indent(ui, &mut text, &mut output);
            let gap = if hidden.is_empty() || text.ends_with('\n') { "" } else { "\n" };
            env.edit(Some(response.id), |lesson| {
                drop(lesson.drafts.insert(name.into(), text + gap + hidden))
            });
        }
        Self { output, under }
    }

    fn lines(&self) -> impl Iterator<Item = (u32, Rect)> {
        let TextEditOutput { response, galley, galley_pos, .. } = &self.output;
        (1..).zip(galley.rows.iter().map(|row| {
            let height = row.rect().translate(galley_pos.to_vec2()).y_range();
            Rect::from_x_y_ranges(response.response.rect.x_range(), height)
        }))
    }

    /// The numbers and places of the lines in view.
    pub fn visible_lines(&self, ui: &Ui) -> Vec<(u32, Rect)> {
        self.lines().filter(|(_, place)| ui.is_rect_visible(*place)).collect()
    }

    pub fn paint_under(&self, ui: &Ui, marks: Vec<Shape>) {
        ui.painter().set(self.under, marks);
    }

    /// The cursor's line, while it has the focus.
    pub fn typed_line(&self) -> Option<u32> {
        let output = Some(&self.output).filter(|output| output.response.response.has_focus())?;
        let cursor = output.state.cursor.char_range()?.primary;
        Some(output.galley.layout_from_cursor(cursor).row as u32 + 1)
    }

    pub fn scroll_to(&self, ui: &Ui, line: u32, align: Option<Align>) {
        if let Some((_, place)) = self.lines().find(|(number, _)| *number == line) {
            ui.scroll_to_rect(place.with_max_x(place.left() + 1.0).expand2(vec2(0.0, 40.0)), align);
        }
    }

    /// Takes the focus, with the cursor before a column of a line. Both count from 1.
    pub fn focus_at(&self, ui: &Ui, line: usize, column: usize) {
        let TextEditOutput { response, galley, state, .. } = &self.output;
        let above = galley.text().split_inclusive('\n').take(line.saturating_sub(1));
        let before = above.flat_map(str::chars).count() + column.saturating_sub(1);
        let mut state = state.clone();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::default() + before)));
        state.store(ui.ctx(), response.response.id);
        response.response.request_focus();
    }
}
