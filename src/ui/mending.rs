//! The page for a lesson that cannot run yet: the C at fault, and what is wrong with it.

use egui::{Align, Align2, Button, FontId, Label, RichText, Shape, Ui, vec2};

use super::action::Edit;
use super::control::Control;
use super::source::{self, FONT_SIZE, SourceField};
use super::theme::{BODY, GAP, HEADER_HEIGHT, RADIUS, SMALL};
use super::widgets::{Env, column, cut_bottom, cut_top, fitted_text, row, row_from_right};
use super::workbench::Workbench;
use crate::lesson::{Place, Refusal};
use crate::session::split_description;
use crate::text::msg;

const GUTTER: f32 = 52.0;
const STATUS_HEIGHT: f32 = 64.0;

pub struct Mending {
    pub program: String,
    refusal: Refusal,
    /// Whether the cursor has been put on the error.
    is_placed: bool,
    /// Whether the description that ends the program shows, as it does once an error is in it.
    shows_all: bool,
}

impl Mending {
    pub fn new(program: String, refusal: Refusal) -> Self {
        Self { program, refusal, is_placed: false, shows_all: false }
    }

    /// The cursor goes to the next error too, unless the user `is_typing` in that program.
    pub fn update(&mut self, program: String, refusal: Refusal, is_typing: bool) {
        self.is_placed &= is_typing && program == self.program;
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
        let name = self.program.clone();
        row(ui, rest, |ui| {
            ui.add(Label::new(RichText::new(format!("{name}.c")).heading()).truncate());
            ui.add_space(GAP);
            ui.add(Label::new(env.muted(env.say("mending-hint"), BODY)).truncate());
        });
        let (status, cause) =
            (cut_bottom(&mut inner, STATUS_HEIGHT, GAP / 2.0), &self.refusal.cause);
        let said = match self.spot() {
            Some((line, _)) => msg!("mending-error", line = line, cause = cause.clone()),
            None => cause.clone(),
        };
        ui.painter().rect_filled(status, RADIUS, palette.wrong.pale);
        column(ui, status.shrink2(vec2(GAP, 4.0)), |ui| {
            fitted_text(ui, "compiler", &env.tell(said), &[BODY, SMALL], palette.text)
        });
        source::well(ui, palette, inner, &name, |ui| self.text(ui, env));
    }

    fn text(&mut self, ui: &mut Ui, env: &mut Env) {
        let (text, palette) = (env.lesson.text(&self.program).unwrap_or_default(), env.palette);
        let parts = split_description(text);
        self.shows_all |=
            !self.is_placed && self.spot().is_some_and(|(line, _)| line > parts.0.lines().count());
        let parts = if self.shows_all { (text, "") } else { parts };
        let field = SourceField::show(ui, env, &self.program, parts, GUTTER);
        for (number, place) in field.visible_lines(ui) {
            if self.spot().is_some_and(|(line, _)| line == number as usize) {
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
            let (line, column) = self.spot().unwrap_or((1, 1));
            field.focus_at(ui, line, column);
            field.scroll_to(ui, line as u32, Some(Align::Center));
        }
    }
}
