//! A lane's whole source, while it is being edited.

use std::borrow::Cow;

use egui::{Align, Button, Label, Rect, RichText, Ui, vec2};

use super::code::{CHARACTER_WIDTH, GUTTER, gutter, mark};
use crate::c::FileId;
use crate::lesson::{Place, Refusal, Sources, course};
use crate::screen::{Choices, Marks};
use crate::session::{Moment, SourceLine};
use crate::text::msg;
use crate::ui::action::{Action, Edit, StepAction};
use crate::ui::control::Control;
use crate::ui::source::{self, FONT_SIZE, Page, SourceField};
use crate::ui::tabs;
use crate::ui::theme::{GAP, HEADER_HEIGHT};
use crate::ui::widgets::{Env, cut_bottom, cut_top, row, row_from_right};
use crate::ui::workbench::Workbench;

const STATUS_HEIGHT: f32 = 64.0;

#[derive(Default)]
pub struct Editor {
    /// The line that it last scrolled to.
    scrolled_to: Option<(FileId, u32)>,
    wants_keys: bool,
}

impl Editor {
    /// For a user who has asked for it, and whose next keys are code.
    pub fn asked_for() -> Self {
        Self { wants_keys: true, ..Self::default() }
    }
}

/// The editor while it is being shown.
pub struct SourceCard<'a, 'b> {
    pub editor: &'a mut Editor,
    pub env: &'a mut Env<'b>,
    pub moment: &'a Moment,
    pub bench: &'a Workbench,
    pub choices: &'a Choices,
}

impl SourceCard<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, lane: usize) {
        let (mut inner, moment) = (self.env.card(ui, rect), self.moment);
        let (program, lesson) = (&moment.lanes[lane].now.program, self.env.lesson);
        let (name, error) = (&*program.name, self.bench.error(&program.name));
        let typed = lesson.typed(name);
        let sources = typed.as_deref().unwrap_or(&program.sources);
        let wrong = error.and_then(|error| Page::file_of(sources, error));
        let chosen = self.choices.file.filter(|it| (it.0 as usize) < sources.files.len());
        let file = chosen.or(wrong).unwrap_or(self.choices.file_of(moment, lane));
        let page = Page { program: name, sources, file };

        let header = cut_top(&mut inner, HEADER_HEIGHT, GAP / 2.0);
        let rest = row_from_right(ui, header, |ui| self.editor_buttons(ui, name));
        if sources.files.len() > 1 {
            let strip = cut_top(&mut inner, HEADER_HEIGHT, GAP / 2.0);
            let clicked =
                row(ui, strip, |ui| tabs::show(ui, self.env, &sources.files, file, wrong));
            self.env.actions.extend(clicked.map(|it| Action::Step(StepAction::ShowFile(lane, it))));
        }
        // Pasted code gets its ending from the compiler.
        let named = if sources.files.len() > 1 {
            sources.file(file)
        } else {
            &program.code.source.files()[0]
        };
        row(ui, rest, |ui| ui.add(Label::new(RichText::new(&*named.name).heading()).truncate()));
        let said = match error {
            Some(error @ Refusal { place: Place::Text { line, .. }, cause, .. }) => Err(
                source::with_file(error, msg!("editor-error", line = *line, cause = cause.clone())),
            ),
            Some(error) => Err(error.cause.clone()),
            None => Ok(msg!("editor-hint")),
        };
        page.status(ui, self.env, cut_bottom(&mut inner, STATUS_HEIGHT, GAP / 2.0), said);
        source::well(ui, self.env.palette, inner, page, |ui| self.text_area(ui, lane, page));
    }

    fn editor_buttons(&mut self, ui: &mut Ui, name: &str) {
        let (env, lesson) = (&mut *self.env, self.bench.lesson());
        let built_in = course::program(name).map(|text| Cow::Owned(Sources::single(name, text)));
        let original = built_in.or(self.bench.first().files(name));
        ui.spacing_mut().button_padding = vec2(GAP, 3.0);
        env.control_with(
            ui,
            Control::EditCode,
            env.button(env.say("editor-done"), true).min_size(vec2(60.0, 0.0)),
        );
        let original = original.filter(|it| {
            lesson.drafts.contains_key(name) || lesson.files(name).as_ref() != Some(it)
        });
        if let (true, Some(original)) = (
            ui.add_enabled(original.is_some(), Button::new(env.say("editor-original"))).clicked(),
            original,
        ) {
            env.edit(None, |lesson| lesson.set_files(name, original.into_owned()));
        }
        ui.add_enabled_ui(self.bench.can(&Edit::Undo), |ui| {
            env.control_with(ui, Control::Undo, Button::new(env.say("control-undo")))
        });
    }

    fn text_area(&mut self, ui: &mut Ui, lane: usize, page: Page) {
        let (moment, palette, file) = (self.moment, self.env.palette, page.file);
        let (view, program) = (&moment.lanes[lane], &*moment.lanes[lane].now.program);
        let indent = GUTTER * FONT_SIZE * CHARACTER_WIDTH;
        let field = SourceField::show(ui, self.env, page, page.parts(), indent);
        // Neither an error elsewhere nor a new run may take the page away.
        if field.is_changed() {
            self.env.actions.push(Action::Step(StepAction::ShowFile(lane, file)));
        }
        let error = self.bench.error(page.program).and_then(|error| page.line_of(error));
        let (marks, mut shapes) = (Marks::of(moment, lane, file), Vec::new());
        for (number, place) in field.visible_lines(ui) {
            if error == Some(number) {
                shapes.push(egui::Shape::rect_filled(place, 0.0, palette.wrong.pale));
            } else if !self.env.lesson.drafts.contains_key(page.program) {
                shapes.extend(mark(palette, marks.at(number), place));
            }
            let place = place.with_max_x(place.left() + indent - 2.0);
            gutter(ui, self.env, (lane, program), SourceLine { file, number }, place, FONT_SIZE);
        }
        field.paint_under(ui, shapes);
        let entry = SourceLine::of(&program.code, program.code.function(view.entry(moment)).span);
        let line = Some(view.source_line().unwrap_or(entry)).filter(|it| it.file == file);
        let wanted = error.or(line.map(|it| it.number)).unwrap_or(1);
        if std::mem::take(&mut self.editor.wants_keys) && field.typed_line().is_none() {
            let text = page.parts().0.lines().nth((wanted as usize).saturating_sub(1));
            let blanks =
                text.map_or(0, |it| it.chars().take_while(|it| it.is_whitespace()).count());
            field.focus_at(ui, wanted as usize, blanks + 1);
        }
        let before = self.editor.scrolled_to.replace((file, wanted)).filter(|it| it.0 == file);
        match (before, field.typed_line()) {
            (None, typed) => field.scroll_to(ui, typed.unwrap_or(wanted), Some(Align::Center)),
            (Some((_, before)), None) if before != wanted => field.scroll_to(ui, wanted, None),
            _ => {}
        }
    }
}
