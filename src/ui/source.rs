//! A field for one of a program's files, with room for a gutter.

use egui::layers::ShapeIdx;
use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::TextEditOutput;
use egui::{
    Align, FontId, Frame, Id, Key, Margin, Rect, ScrollArea, Shape, TextBuffer, TextEdit,
    TextFormat, Ui, vec2,
};

use super::action::{Action, FileAction};
use super::theme::{BODY, GAP, Palette, RADIUS, SMALL, padding};
use super::widgets::{Env, column, fitted_text, name_field, row_from_right};
use crate::c::{self, Dialect, FileId, MAX_SOURCE_BYTES};
use crate::lesson::{Place, Refusal, Sources};
use crate::platform::IS_BROWSER;
use crate::screen::coloured;
use crate::session::split_description;
use crate::text::{Message, msg};

pub const FONT_SIZE: f32 = 14.0;

/// The field, once it has been laid out.
pub struct SourceField {
    output: TextEditOutput,
    under: ShapeIdx,
}

fn highlight(text: &str, dialect: Dialect, palette: &Palette) -> LayoutJob {
    let (mut job, font) = (LayoutJob::default(), FontId::monospace(FONT_SIZE));
    for (piece, span) in coloured(text, dialect) {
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

/// The file on show, of a program as it was last typed.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub program: &'a str,
    pub sources: &'a Sources,
    pub file: FileId,
}

impl Page<'_> {
    /// The file that `error` is in.
    pub fn file_of(sources: &Sources, error: &Refusal) -> Option<FileId> {
        matches!(error.place, Place::Text { .. }).then(|| sources.id_of(error.file.as_deref()))
    }

    /// The line of `error`, if it is on this page.
    pub fn line_of(&self, error: &Refusal) -> Option<u32> {
        let Place::Text { line, .. } = error.place else { return None };
        (Self::file_of(self.sources, error) == Some(self.file)).then_some(line as u32)
    }

    /// Its code, and the description that ends a program's first file.
    pub fn parts(&self) -> (&str, &str) {
        let text = &self.sources.file(self.file).text;
        if self.file == FileId::default() { split_description(text) } else { (text, "") }
    }

    /// What the compiler says, and the way back to the files that the program was read from.
    pub fn status(&self, ui: &mut Ui, env: &mut Env, rect: Rect, said: Result<Message, Message>) {
        let palette = env.palette;
        let (fill, ink, said) = match said {
            Ok(hint) => (palette.card, palette.muted, hint),
            Err(error) => (palette.wrong.pale, palette.text, error),
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
        let mut room = rect.shrink2(vec2(GAP, 4.0));
        let link = env.links.iter().find(|link| link.name() == self.program && !IS_BROWSER);
        let edited: Vec<_> = link.iter().flat_map(|link| link.edited(self.sources)).collect();
        if let [first, others @ ..] = &edited[..] {
            let file = crate::lesson::sources::last_part(&first.name);
            let label = env.tell(msg!("sources-save", file = file, count = others.len() + 1));
            room = row_from_right(ui, room, |ui| {
                ui.spacing_mut().button_padding = padding::NARROW;
                let save = || Action::File(FileAction::SaveProgram(self.program.into()));
                env.on_click(&ui.add(env.button(label, false)), save);
            });
        }
        column(ui, room, |ui| fitted_text(ui, "compiler", &env.tell(said), &[BODY, SMALL], ink));
    }
}

/// `error`, with the file that it is in if there are several.
pub fn with_file(error: &Refusal, said: Message) -> Message {
    match &error.file {
        Some(file) => msg!("refusal-file", file = &**file, cause = said),
        None => said,
    }
}

/// The well that the field scrolls in.
pub fn well(ui: &mut Ui, palette: &Palette, rect: Rect, page: Page, content: impl FnOnce(&mut Ui)) {
    ui.painter().rect_filled(rect, RADIUS, palette.well);
    column(ui, rect, |ui| {
        ui.spacing_mut().scroll.fade.strength = 0.0;
        let area = ScrollArea::both().id_salt(("editor", page.program, page.file));
        area.auto_shrink(false).animated(false).show(ui, content);
    });
}

impl SourceField {
    /// Typing makes a draft of the page's program. The file ends with `hidden`.
    pub fn show(
        ui: &mut Ui,
        env: &mut Env,
        Page { program, sources, file }: Page,
        (code, hidden): (&str, &str),
        gutter: f32,
    ) -> Self {
        let (mut text, palette) = (c::with_line_feeds(code).replace("\r\n", "\n"), env.palette);
        // The lines' marks go under the text, which has to be laid out first.
        let under = ui.painter().add(Shape::Noop);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
            ui.painter().layout_job(highlight(text.as_str(), sources.dialect(), palette))
        };
        let margin = Margin { left: gutter as i8, right: 8, top: 4, bottom: 4 };
        let mut output = TextEdit::multiline(&mut text)
            // The same wherever it is shown, so that it keeps the focus and the cursor.
            .id(Id::unique(("source", program, file)))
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
                let draft = sources.clone().with_text(file, text + gap + hidden);
                lesson.drafts.insert(program.into(), draft);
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

    pub fn is_changed(&self) -> bool {
        self.output.response.response.changed()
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
