//! The page for a lesson that cannot run yet: the C at fault, and what is wrong with it.

use egui::{Align, Align2, Button, FontId, Label, RichText, Shape, Ui, vec2};

use super::action::Edit;
use super::control::Control;
use super::source::{self, FONT_SIZE, Page, SourceField};
use super::tabs;
use super::theme::{BODY, GAP, HEADER_HEIGHT};
use super::widgets::{Env, cut_bottom, cut_top, row, row_from_right};
use super::workbench::Workbench;
use crate::c::FileId;
use crate::lesson::{Place, Refusal};
use crate::text::msg;

const GUTTER: f32 = 52.0;
const STATUS_HEIGHT: f32 = 64.0;

pub struct Mending {
    pub program: String,
    refusal: Refusal,
    /// The one on show. With none, that of the error.
    pub file: Option<FileId>,
    /// Whether the cursor has been put on the error.
    is_placed: bool,
    /// Whether the description that ends the program shows, as it does once an error is in it.
    shows_all: bool,
}

impl Mending {
    pub fn new(program: String, refusal: Refusal) -> Self {
        Self { program, refusal, file: None, is_placed: false, shows_all: false }
    }

    /// The cursor goes to the next error too, unless the user `is_typing` in that program.
    pub fn update(&mut self, program: String, refusal: Refusal, is_typing: bool) {
        self.is_placed &= is_typing && program == self.program;
        self.file.take_if(|_| !self.is_placed);
        (self.program, self.refusal) = (program, refusal);
    }

    /// The error's line, and the column after what it marks, which is where a `;` is missing.
    fn spot(&self) -> Option<(usize, usize)> {
        match &self.refusal.place {
            Place::Text { line, column, excerpt, marked, .. } => {
                Some((*line, column + excerpt[marked.clone()].chars().count()))
            }
            _ => None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, bench: &Workbench) {
        let (mut inner, palette) = (env.card(ui, ui.max_rect()), env.palette);
        let rest = row_from_right(ui, cut_top(&mut inner, HEADER_HEIGHT, GAP / 2.0), |ui| {
            ui.spacing_mut().button_padding = vec2(GAP, 3.0);
            ui.add_enabled_ui(bench.can(&Edit::Undo), |ui| {
                env.control_with(ui, Control::Undo, Button::new(env.say("control-undo")))
            });
        });
        let (name, lesson) = (self.program.clone(), env.lesson);
        let Some(sources) = &lesson.typed(&name) else { return };
        let wrong = Page::file_of(sources, &self.refusal);
        if sources.files.len() > 1 {
            let (strip, shown) =
                (cut_top(&mut inner, HEADER_HEIGHT, GAP / 2.0), self.file.or(wrong));
            let tabs =
                |ui: &mut Ui| tabs::show(ui, env, &sources.files, shown.unwrap_or_default(), wrong);
            if let Some(clicked) = row(ui, strip, tabs) {
                (self.file, self.is_placed) = (Some(clicked), false);
            }
        }
        let page = Page {
            program: &name,
            sources,
            file: *self.file.get_or_insert(wrong.unwrap_or_default()),
        };
        let is_blank = sources.text().trim().is_empty();
        let (title, hint) = match &*sources.file(page.file).name {
            title if title.contains('.') => (title.into(), "mending-hint"),
            _ => (env.say("sources-untitled"), "sources-paste-hint"),
        };
        row(ui, rest, |ui| {
            ui.add(Label::new(RichText::new(title).heading()).truncate());
            ui.add_space(GAP);
            ui.add(Label::new(env.muted(env.say(hint), BODY)).truncate());
        });
        let cause = self.refusal.cause.clone();
        let said = match self.spot() {
            _ if is_blank => Ok(msg!("sources-blank")),
            Some((line, _)) => Err(source::with_file(
                &self.refusal,
                msg!("mending-error", line = line, cause = cause),
            )),
            None => Err(cause),
        };
        page.status(ui, env, cut_bottom(&mut inner, STATUS_HEIGHT, GAP / 2.0), said);
        source::well(ui, palette, inner, page, |ui| self.text(ui, env, page));
    }

    fn text(&mut self, ui: &mut Ui, env: &mut Env, page: Page) {
        let (text, palette) = (&*page.sources.file(page.file).text, env.palette);
        let (parts, spot) = (page.parts(), page.line_of(&self.refusal).and(self.spot()));
        self.shows_all |=
            !self.is_placed && spot.is_some_and(|(line, _)| line > parts.0.lines().count());
        let parts = if self.shows_all { (text, "") } else { parts };
        let field = SourceField::show(ui, env, page, parts, GUTTER);
        for (number, place) in field.visible_lines(ui) {
            if spot.is_some_and(|(line, _)| line == number as usize) {
                field.paint_under(ui, vec![Shape::rect_filled(place, 0.0, palette.wrong.pale)]);
            }
            let (at, font) = (vec2(GUTTER - 1.5 * GAP, 0.0), FontId::monospace(FONT_SIZE - 1.5));
            ui.painter().text(
                place.left_center() + at,
                Align2::RIGHT_CENTER,
                number,
                font,
                palette.muted,
            );
        }
        if !std::mem::replace(&mut self.is_placed, true) {
            let (line, column) = spot.unwrap_or((1, 1));
            field.focus_at(ui, line, column);
            field.scroll_to(ui, line as u32, Some(Align::Center));
        }
    }
}
