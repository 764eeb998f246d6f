//! A lane's card: its picture, its code, its variables, and what its last step did.

use egui::{Button, Color32, FontId, Label, Rect, RichText, Sense, Ui, vec2};

use super::variables::VARIABLE_ROW;
use super::{StepAction, View};
use crate::session::{Activity, Command, LaneView, Phase, Way};
use crate::text::msg;
use crate::ui::action::{Action, Tab, ViewAction};
use crate::ui::control::Control;
use crate::ui::fonts;
use crate::ui::theme::{BODY, GAP, HEADER_HEIGHT, HEADING, LARGE, PADDING, RADIUS, SMALL};
use crate::ui::widgets::{
    column, cut_bottom, cut_left, cut_top, fitted_text, menu, named, row, row_from_right,
    text_width,
};

const WHY_HEIGHT: f32 = 20.0;
/// Of a pilot's counts, which run to four digits.
const COUNTS_WIDTH: f32 = 220.0;
/// With this much room, a pilot's code can spare a second row for its variables.
const ROOMY_HEIGHT: f32 = 340.0;

impl View<'_, '_> {
    pub(super) fn lane(&mut self, ui: &mut Ui, rect: Rect, lane: usize) {
        let mut inner = self.lane_card(ui, rect, lane);
        let title = self.moment.lanes[lane].now.program.title(self.env.language).to_owned();
        self.header(ui, cut_top(&mut inner, HEADER_HEIGHT, 0.0), lane, title);
        let height = (inner.height() * 0.47).min(330.0);
        let mut details = cut_bottom(&mut inner, height, GAP / 2.0);
        self.picture_and_output(ui, inner, lane);
        let width = (details.width() * 0.56).max(405.0).min(details.width() * 0.7);
        self.code(ui, cut_left(&mut details, width, GAP), lane);
        let rows = if details.height() > 200.0 { 4.0 } else { 2.0 };
        let height = (details.height() - rows * VARIABLE_ROW - GAP / 2.0).min(130.0);
        self.sentence(ui, cut_top(&mut details, height, GAP / 2.0), lane);
        self.variables(ui, details, lane, true);
    }

    /// The card of a lane whose code is elsewhere.
    pub(super) fn memory_card(&mut self, ui: &mut Ui, rect: Rect, lane: usize) {
        let (mut inner, is_plain) = (self.lane_card(ui, rect, lane), self.moment.snake().is_none());
        let header = cut_top(&mut inner, HEADER_HEIGHT, GAP / 2.0);
        if is_plain {
            row(ui, header, |ui| ui.heading(self.env.say("card-memory")));
        } else {
            let rest = row_from_right(ui, header, |ui| self.counts(ui, lane));
            row(ui, rest, |ui| {
                self.title_menu(
                    ui,
                    lane,
                    self.moment.lanes[lane].now.program.title(self.env.language).into(),
                )
            });
        }
        if !is_plain || !self.env.lesson.watches.is_empty() {
            self.variables(ui, cut_bottom(&mut inner, VARIABLE_ROW, GAP / 2.0), lane, !is_plain);
        }
        self.sentence(ui, cut_bottom(&mut inner, 54.0, GAP), lane);
        self.picture_and_output(ui, inner, lane);
    }

    fn picture_and_output(&mut self, ui: &mut Ui, mut rect: Rect, lane: usize) {
        if self.moment.snake().is_none() || self.moment.lanes[lane].machine().output().is_empty() {
            return self.structure_of(ui, rect, lane);
        }
        let width = rect.width() * 0.76;
        self.structure_of(ui, cut_left(&mut rect, width, GAP), lane);
        self.output(ui, rect, lane);
    }

    /// Opens the editor on a lane's code.
    pub(super) fn edit_button(&mut self, ui: &mut Ui, lane: usize) {
        ui.spacing_mut().button_padding = vec2(7.0, 2.0);
        let program = &self.moment.lanes[lane].now.program;
        let word = if self.env.lesson.drafts.contains_key(&program.name) {
            "lane-edit-unfinished"
        } else {
            "lane-edit"
        };
        let button = Button::new(RichText::new(self.env.say(word)).size(SMALL + 0.5));
        if self.env.control_with(ui, Control::EditCode, button).clicked() {
            self.env.actions.extend([
                Action::Step(StepAction::Edit(lane)),
                Action::View(ViewAction::ShowTab(Tab::Step)),
            ]);
        }
    }

    /// The card of a pilot, whose pictures are elsewhere.
    pub(super) fn pilot(&mut self, ui: &mut Ui, rect: Rect, lane: usize) {
        let (mut inner, language) = (self.lane_card(ui, rect, lane), self.env.language);
        let view = &self.moment.lanes[lane];
        let reason = view.reason(self.moment);
        let title =
            reason.map_or(view.now.program.title(language), |reason| reason.title.get(language));
        let why = reason
            .and_then(|reason| reason.why.as_ref())
            .filter(|_| !self.moment.is_asking())
            .map_or("", |why| why.get(language));
        let (title, why) = (title.to_owned(), why.to_owned());
        let header = cut_top(&mut inner, HEADER_HEIGHT, 0.0);
        let rest = row_from_right(ui, header, |ui| {
            self.edit_button(ui, lane);
            self.phases(ui, lane);
        });
        row(ui, rest, |ui| self.title_menu(ui, lane, title));
        let line = cut_top(&mut inner, WHY_HEIGHT, GAP / 2.0);
        // Going by the longest reason keeps the code from jumping when the reason changes.
        let reasons = &self.moment.lanes[lane].now.program.description.reasons;
        let is_tight = reasons.iter().filter_map(|reason| reason.why.as_ref()).any(|why| {
            text_width(ui, why.get(language), SMALL + 1.0) + COUNTS_WIDTH > line.width()
        });
        let counts =
            if is_tight { cut_top(&mut inner, WHY_HEIGHT - GAP / 2.0, GAP / 2.0) } else { line };
        let rest = row_from_right(ui, counts, |ui| self.counts(ui, lane));
        row(ui, if is_tight { line } else { rest }, |ui| {
            ui.add(Label::new(RichText::new(why).size(SMALL + 1.0)).truncate())
        });
        let rows = if inner.height() > ROOMY_HEIGHT { 2.0 } else { 1.0 };
        self.variables(ui, cut_bottom(&mut inner, rows * VARIABLE_ROW, GAP / 2.0), lane, true);
        self.sentence(ui, cut_bottom(&mut inner, 50.0, GAP / 2.0), lane);
        self.code(ui, inner, lane);
    }

    pub(super) fn folded_lane(&mut self, ui: &mut Ui, rect: Rect, lane: usize) {
        let (inner, view) = (self.lane_card(ui, rect, lane), &self.moment.lanes[lane]);
        let line = rect.with_min_x(inner.left()).with_max_x(inner.right());
        let rest = row_from_right(ui, line, |ui| self.counts(ui, lane));
        row(ui, rest, |ui| {
            let title =
                RichText::new(view.now.program.title(self.env.language)).font(fonts::bold(BODY));
            ui.add(Label::new(title).truncate());
            if ui.available_width() > 150.0 {
                ui.add_space(GAP);
                ui.add(Label::new(self.env.muted(self.said(lane), SMALL)).truncate());
            }
        });
    }

    /// A card with the lane's colour in the chart down its side. A click on it gives it the focus.
    pub(super) fn lane_card(&mut self, ui: &mut Ui, rect: Rect, lane: usize) -> Rect {
        let inner = self.env.card(ui, rect);
        let title = self.moment.lanes[lane].now.program.title(self.env.language);
        let name = self.env.tell(msg!("lane-focus", title = title));
        let response =
            named(ui.interact(rect, ui.scope_id().with(("lane", lane)), Sense::click()), &name);
        self.env.on_click(&response, || Action::Step(StepAction::Focus(lane)));
        let stripe = Rect::from_min_size(
            rect.min + vec2(0.0, GAP),
            vec2(4.0, (rect.height() - 2.0 * GAP).min(HEADER_HEIGHT - 2.0)),
        );
        ui.painter().rect_filled(stripe, 2.0, self.env.palette.series[lane]);
        inner.with_min_y(inner.top() - 2.0)
    }

    fn header(&mut self, ui: &mut Ui, rect: Rect, lane: usize, title: String) {
        let rest = row_from_right(ui, rect, |ui| {
            self.edit_button(ui, lane);
            if self.moment.lanes.len() > 1 {
                for (way, sign, name) in [
                    (Way::Forward, "→", msg!("lane-step", title = &title)),
                    (Way::Back, "←", msg!("lane-back", title = &title)),
                ] {
                    let name = self.env.tell(name);
                    let response = named(ui.button(sign), &name).on_hover_text(name);
                    self.env.on_click(&response, || Action::Session(Command::StepLane(lane, way)));
                }
            }
            ui.add_space(GAP / 2.0);
            self.counts(ui, lane);
            ui.add_space(GAP / 2.0);
            if rect.width() > 760.0 || self.moment.lanes.len() == 1 {
                self.phases(ui, lane);
            }
        });
        row(ui, rest, |ui| self.title_menu(ui, lane, title));
    }

    pub(super) fn counts(&self, ui: &mut Ui, lane: usize) {
        let LaneView { steps, writes, .. } = &self.moment.lanes[lane];
        if steps.total > 0 && !self.moment.is_asking() {
            let counts = msg!(
                "lane-counts",
                step = steps.so_far,
                steps = steps.total,
                write = writes.so_far,
                writes = writes.total
            );
            ui.label(self.env.muted(self.env.tell(counts), SMALL))
                .on_hover_text(self.env.say("lane-counts-tip"));
        }
    }

    /// From the right: the two phases of a move, with the present one marked.
    fn phases(&self, ui: &mut Ui, lane: usize) {
        let (Some(present), palette) = (self.moment.lanes[lane].phase, self.env.palette) else {
            return;
        };
        for (phase, word) in [(Phase::Data, "phase-data"), (Phase::Picture, "phase-picture")] {
            let (fill, ink) = if phase == present {
                (palette.read.pale, palette.text)
            } else {
                (Color32::TRANSPARENT, palette.muted)
            };
            let galley =
                ui.painter().layout_no_wrap(self.env.say(word), FontId::proportional(SMALL), ink);
            let (_, chip) = ui.allocate_space(vec2(galley.size().x + PADDING, 21.0));
            ui.painter().rect_filled(chip, chip.height() / 2.0, fill);
            ui.place(chip, Label::new(galley));
        }
    }

    fn title_menu(&mut self, ui: &mut Ui, lane: usize, title: String) {
        let (lesson, env) = (&self.moment.lesson, &mut *self.env);
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
        let button = Button::new(RichText::new(title).font(fonts::bold(HEADING)))
            .frame_when_inactive(false)
            .truncate();
        menu(ui, button, |ui| {
            let response =
                ui.checkbox(&mut self.tab.shows_memory.contains(&lane), env.say("lanes-memory"));
            env.on_click(&response, || Action::Step(StepAction::ToggleMemory(lane)));
            ui.separator();
            ui.label(env.muted(env.say("lanes-swap"), SMALL));
            for program in lesson.available_programs() {
                let entry = self.catalogue.entry(env, lesson, program);
                if ui.add(entry.selected(program == lesson.programs[lane])).clicked() {
                    env.edit(None, |edited| swap_in(&mut edited.programs, lane, program));
                }
            }
            ui.separator();
            if ui
                .add_enabled(lesson.programs.len() > 1, Button::new(env.say("lanes-remove")))
                .clicked()
            {
                env.edit(None, |edited| {
                    if edited.programs.len() > lane.max(1) {
                        edited.programs.remove(lane);
                    }
                });
            }
        });
    }

    pub(super) fn code(&mut self, ui: &mut Ui, rect: Rect, lane: usize) {
        column(ui, rect, |ui| {
            self.tab.code.entry(lane).or_default().show(
                ui,
                self.env,
                self.moment,
                lane,
                self.mode == Tab::Present,
            )
        });
    }

    /// What a lane's last step did, unless that might give an answer away.
    fn said(&self, lane: usize) -> String {
        match self.moment.asked.as_ref().filter(|_| self.moment.is_asking()) {
            Some(asked) if asked.lane == lane => self.env.say("question-next-line"),
            Some(_) => String::new(),
            None => self.moment.lanes[lane].sentence(self.moment, self.env.language),
        }
    }

    /// For prose, the largest first.
    pub(super) fn text_sizes(&self) -> &'static [f32] {
        const SIZES: [f32; 8] = [22.0, 20.0, 18.5, LARGE, 16.0, 15.0, 14.0, SMALL];
        &SIZES[if self.mode == Tab::Present { 0 } else { 3 }..]
    }

    pub(super) fn sentence(&self, ui: &mut Ui, rect: Rect, lane: usize) {
        let (view, palette) = (&self.moment.lanes[lane], self.env.palette);
        let fill = match view.activity {
            _ if self.moment.is_asking() => palette.well,
            _ if view.problem.is_some() || view.lost > 0 => palette.wrong.pale,
            Activity::Working => palette.sentence,
            Activity::Waiting | Activity::Done => palette.well,
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
        let (sentence, salt) = (self.said(lane), format!("sentence {lane}"));
        column(ui, rect.shrink2(vec2(10.0, 5.0)), |ui| {
            fitted_text(ui, &salt, &sentence, self.text_sizes(), palette.text)
        });
    }
}

/// Puts `program` in `lane`. If it had a lane already, the two change places.
fn swap_in(programs: &mut [String], lane: usize, program: &str) {
    match programs.iter().position(|other| other == program) {
        _ if lane >= programs.len() => {}
        Some(other) => programs.swap(lane, other),
        None => programs[lane] = program.into(),
    }
}
