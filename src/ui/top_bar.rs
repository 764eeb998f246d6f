//! The bar along the top: lessons, tabs, lanes, files, language and theme.

use std::cell::LazyCell;

use egui::{Button, Label, RichText, Ui};

use super::action::{Action, Control, Destination, FileAction, Tab, ViewAction};
use super::theme::{CONTROL_HEIGHT, GAP, PADDING, SMALL};
use super::widgets::{Env, menu, row, row_from_right};
use crate::lesson::{Lesson, MAX_LANES, course};
use crate::session::{Command, Moment, program_title};
use crate::text::{Language, Text};

/// The built-in lessons, and the built-in programs' titles.
pub struct Catalogue {
    lessons: LazyCell<Vec<Lesson>>,
    titles: LazyCell<[Option<Text>; course::PROGRAMS.len()]>,
}

impl Default for Catalogue {
    fn default() -> Self {
        let titles = || course::PROGRAMS.map(|name| program_title(course::program(name)?));
        Self { lessons: LazyCell::new(course::lessons), titles: LazyCell::new(titles) }
    }
}

impl Catalogue {
    pub fn title<'a>(&'a self, program: &'a str, language: Language) -> &'a str {
        let known = course::PROGRAMS.iter().position(|name| *name == program);
        known
            .and_then(|index| self.titles[index].as_ref())
            .map_or(program, |title| title.get(language))
    }

    /// A menu entry for one of a lesson's programs.
    pub fn entry(&self, env: &Env, lesson: &Lesson, program: &str) -> Button<'static> {
        if lesson.sources.contains_key(program) {
            return Button::new(program.to_owned())
                .right_text(env.muted(env.say("lanes-own"), SMALL));
        }
        Button::new(self.title(program, env.language).to_owned())
            .right_text(env.muted(program.into(), SMALL))
    }
}

pub struct TopBar<'a> {
    pub moment: Option<&'a Moment>,
    pub catalogue: &'a Catalogue,
    pub tab: Tab,
    pub is_modified: bool,
    pub has_chinese: bool,
    pub is_dark: bool,
}

impl TopBar<'_> {
    pub fn show(&self, ui: &mut Ui, env: &mut Env) {
        let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), CONTROL_HEIGHT));
        let rest = row_from_right(ui, rect, |ui| {
            self.settings(ui, env);
            menu(ui, env.button(env.say("menu-file"), false), |ui| {
                [Control::Open, Control::Save, Control::SaveAs]
                    .into_iter()
                    .for_each(|control| env.menu_control(ui, control));
                env.on_click(&ui.button(env.say("control-export")), || {
                    Action::View(ViewAction::Export)
                });
            });
            ui.add_space(PADDING);
            for (tab, label) in [
                (Tab::Arena, "tab-arena"),
                (Tab::Cost, "tab-cost"),
                (Tab::Play, "tab-play"),
                (Tab::Step, "tab-step"),
            ] {
                env.on_click(&env.choice(ui, env.say(label), self.tab == tab), || {
                    Action::View(ViewAction::ShowTab(tab))
                });
            }
        });
        row(ui, rest, |ui| {
            menu(ui, env.button(env.say("menu-lessons"), false), |ui| self.lessons(ui, env));
            let title = match self.moment.filter(|_| self.tab == Tab::Step) {
                Some(moment) => {
                    menu(ui, env.button(env.say("menu-lanes"), false), |ui| {
                        self.lanes(ui, env, moment)
                    });
                    let mark = if self.is_modified { " •" } else { "" };
                    moment.lesson.title.get(env.language).replace('\n', " ") + mark
                }
                None if self.tab == Tab::Cost => env.say("cost-title"),
                None if self.tab == Tab::Play => env.say("play-title"),
                None if self.tab == Tab::Arena => env.say("arena-title"),
                None => return,
            };
            ui.add_space(GAP);
            ui.add(Label::new(RichText::new(title).heading()).truncate());
        });
    }

    fn settings(&self, ui: &mut Ui, env: &mut Env) {
        let theme = env.say(if self.is_dark { "theme-light" } else { "theme-dark" });
        env.on_click(&ui.add(env.button(theme, false)), || Action::View(ViewAction::ToggleTheme));
        let other = if self.has_chinese {
            env.language.other().say("language-name")
        } else {
            env.say("language-chinese")
        };
        env.on_click(&ui.add(env.button(other, false)), || {
            Action::View(ViewAction::ToggleLanguage)
        });
    }

    fn lessons(&self, ui: &mut Ui, env: &mut Env) {
        for (number, lesson) in (1..).zip(self.catalogue.lessons.iter()) {
            let is_open = self.moment.is_some_and(|moment| moment.lesson.title == lesson.title);
            let entry = Button::new(format!("{number}.  {}", lesson.title.get(env.language)))
                .selected(is_open);
            env.on_click(&ui.add(entry), || {
                Action::File(FileAction::Leave(Destination::Debug(lesson.clone().into())))
            });
        }
    }

    fn lanes(&self, ui: &mut Ui, env: &mut Env, moment: &Moment) {
        let (lesson, mut helpers) = (&moment.lesson, moment.place.helpers);
        let response = ui.checkbox(&mut helpers, env.say("lanes-helpers"));
        env.on_click(&response, || Action::Session(Command::ShowHelpers(helpers)));
        ui.separator();
        ui.label(env.muted(env.say("lanes-add"), SMALL));
        for program in lesson.available_programs() {
            let response = ui.add_enabled(
                lesson.programs.len() < MAX_LANES,
                self.catalogue.entry(env, lesson, program),
            );
            env.on_click(&response, || {
                Action::Session(Command::Edit(
                    Lesson {
                        programs: [&lesson.programs[..], &[program.into()]].concat(),
                        ..(**lesson).clone()
                    }
                    .into(),
                ))
            });
        }
    }
}
