//! The bar along the top: lessons, lanes, tabs, Present, files, settings and language.

use egui::{Button, Label, RichText, Ui, vec2};

use super::action::{Action, Destination, Edit, FileAction, Tab, ViewAction};
use super::catalogue::Catalogue;
use super::control::Control;
use super::lecture::Outline;
use super::preferences::Preferences;
use super::theme::{CONTROL_HEIGHT, GAP, SMALL};
use super::widgets::{Env, menu, row, row_from_right};
use super::workbench::Workbench;
use crate::lesson::{Lesson, Setup};
use crate::platform::IS_BROWSER;
use crate::session::{Command, Moment};
use crate::text::msg;

pub struct TopBar<'a> {
    pub moment: Option<&'a Moment>,
    pub catalogue: &'a Catalogue,
    pub preferences: &'a Preferences,
    pub bench: &'a Workbench,
    pub outline: &'a Outline,
    pub tab: Tab,
    pub is_edited: bool,
    pub is_mending: bool,
}

impl TopBar<'_> {
    pub fn show(&self, ui: &mut Ui, env: &mut Env) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        if rect.width() < 1200.0 {
            ui.spacing_mut().button_padding.x = 7.0;
            ui.spacing_mut().item_spacing.x = 3.0;
        }
        let rest = row_from_right(ui, rect, |ui| {
            let other = env.language.other().say("language-name");
            env.on_click(&ui.add(env.button(other, false)), || {
                Action::View(ViewAction::ToggleLanguage)
            });
            menu(ui, env.button(env.say("menu-view"), false), |ui| self.view(ui, env));
            menu(ui, env.button(env.say("menu-file"), false), |ui| self.file(ui, env));
            ui.add_space(GAP);
            self.present(ui, env);
            ui.add_space(GAP);
            for (tab, label) in [
                (Tab::Arena, "tab-arena"),
                (Tab::Cost, "tab-cost"),
                (Tab::Play, "tab-play"),
                (Tab::Edit, "tab-edit"),
                (Tab::Step, "tab-step"),
            ] {
                env.on_click(&env.choice(ui, env.say(label), self.tab == tab), || {
                    Action::View(ViewAction::ShowTab(tab))
                });
            }
        });
        row(ui, rest, |ui| {
            let is_chosen = self.tab == Tab::Lessons;
            env.on_click(&env.choice(ui, env.say("tab-lessons"), is_chosen), || {
                Action::View(ViewAction::ShowTab(if is_chosen { Tab::Step } else { Tab::Lessons }))
            });
            let title = match (self.tab, self.moment) {
                (Tab::Lessons, _) => env.say("lessons-title"),
                (Tab::Lecture, _) => {
                    env.say("lecture-title") + if self.outline.is_edited() { " •" } else { "" }
                }
                (Tab::Cost, _) => env.say("cost-title"),
                (Tab::Play, _) => env.say("play-title"),
                (Tab::Arena, _) => env.say("arena-title"),
                (_, None) if !self.is_mending => return,
                (_, moment) => {
                    if let Some(moment) = moment {
                        menu(ui, env.button(env.say("menu-lanes"), false), |ui| {
                            self.lanes(ui, env, moment)
                        });
                    }
                    let mark = if self.is_edited { " •" } else { "" };
                    env.lesson.title.get(env.language).replace('\n', " ") + mark
                }
            };
            ui.add_space(GAP);
            ui.add(Label::new(RichText::new(title).heading()).truncate());
        });
    }

    /// Whether the lecture on show, or else the open lesson, has anything to present or export.
    fn has_pages(&self) -> bool {
        match self.tab {
            Tab::Lecture => !self.outline.lecture().pages.is_empty(),
            _ => self.moment.is_some(),
        }
    }

    /// It presents what the tab has: the lecture, a page of Cost or Arena, or the open lesson.
    fn present(&self, ui: &mut Ui, env: &mut Env) {
        let has_something = matches!(self.tab, Tab::Cost | Tab::Arena) || self.has_pages();
        let words = RichText::new(env.say(Control::Present.label())).color(env.palette.card);
        let button =
            Button::new(words).fill(env.palette.read.strong).min_size(vec2(0.0, CONTROL_HEIGHT));
        ui.add_enabled_ui(has_something, |ui| env.control_with(ui, Control::Present, button));
    }

    fn file(&self, ui: &mut Ui, env: &mut Env) {
        env.on_click(&ui.button(env.say("sources-untitled")), || {
            Action::File(FileAction::Leave(Destination::Pasted(String::new())))
        });
        env.menu_control(ui, Control::New);
        if let Some((moment, snake)) = self.moment.and_then(|it| Some((it, it.snake()?))) {
            env.on_click(&ui.button(env.say("control-new-here")), || {
                let (sources, programs) =
                    (moment.lesson.sources.clone(), moment.lesson.programs.clone());
                let lesson = Lesson {
                    programs,
                    sources,
                    ..Lesson::of_game(&msg!("lesson-untitled"), Setup::at(&snake.game()), "")
                };
                Action::File(FileAction::Leave(Destination::Edit(lesson.into())))
            });
        }
        env.on_click(&ui.button(env.say("lecture-new")), || {
            let blank = Outline::default().lecture().clone();
            Action::File(FileAction::Leave(Destination::Lecture(blank.into())))
        });
        ui.separator();
        [Control::Open, Control::Save, Control::SaveAs, Control::CopyLink]
            .into_iter()
            .filter(|it| it.is_offered() && (*it != Control::CopyLink || it.works_in(self.tab)))
            .for_each(|control| env.menu_control(ui, control));
        if !IS_BROWSER {
            let export = ui.add_enabled(self.has_pages(), Button::new(env.say("control-export")));
            env.on_click(&export, || Action::View(ViewAction::Export));
        }
        ui.separator();
        let can = match self.tab {
            Tab::Lecture => [self.outline.can_undo(), self.outline.can_redo()],
            _ => [Edit::Undo, Edit::Redo].map(|edit| self.bench.can(&edit)),
        };
        for (control, can) in [Control::Undo, Control::Redo].into_iter().zip(can) {
            ui.add_enabled_ui(can, |ui| env.menu_control(ui, control));
        }
    }

    fn view(&self, ui: &mut Ui, env: &mut Env) {
        for (mut is_on, label, action) in [
            (!self.preferences.skips_questions, "view-questions", ViewAction::ToggleQuestions),
            (!self.preferences.still, "view-motion", ViewAction::ToggleMotion),
            (self.preferences.dark, "view-dark", ViewAction::ToggleTheme),
        ] {
            env.on_click(&ui.checkbox(&mut is_on, env.say(label)), || Action::View(action));
        }
        ui.separator();
        [Control::ZoomIn, Control::ZoomOut, Control::ZoomReset]
            .into_iter()
            .for_each(|control| env.menu_control(ui, control));
        ui.separator();
        env.menu_control(ui, Control::Keys);
    }

    fn lanes(&self, ui: &mut Ui, env: &mut Env, moment: &Moment) {
        let mut helpers = moment.place.helpers;
        let response = ui.checkbox(&mut helpers, env.say("lanes-helpers"));
        env.on_click(&response, || Action::Session(Command::ShowHelpers(helpers)));
        if moment.snake().is_none() {
            return;
        }
        let pilots = moment.lanes.iter().filter(|lane| lane.now.program.choose().is_some());
        if let Some(game) = env.lesson.game.as_ref().filter(|it| it.play.piloted().is_some())
            && pilots.count() > 1
        {
            let mut compare = game.compare;
            if ui.checkbox(&mut compare, env.say("race-compare")).changed() {
                env.edit_game(None, |game| game.compare = compare);
            }
        }
        ui.separator();
        ui.label(env.muted(env.say("lanes-add"), SMALL));
        self.catalogue.lane_offers(ui, env);
    }
}
