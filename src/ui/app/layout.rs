//! The bars, the open tab, and what floats over them.

use std::time::Duration;

use egui::{Align2, Area, CentralPanel, Frame, Id, Label, Panel, Spinner, Ui, vec2};

use super::talk::Talk;
use super::{App, PATIENCE_SECONDS};
use crate::lesson::Page;
use crate::text::msg;
use crate::ui::action::{Action, Tab, ViewAction};
use crate::ui::lecture::{Composer, closing_page};
use crate::ui::lessons::LessonsPage;
use crate::ui::play::PlayTab;
use crate::ui::step::{Setting, transport};
use crate::ui::theme::{GAP, PADDING};
use crate::ui::top_bar::TopBar;
use crate::ui::widgets::Env;

const SPINNER: f32 = 22.0;

impl App {
    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let moment = self.moment.clone();
        let bar = TopBar {
            moment: moment.as_deref(),
            catalogue: &self.catalogue,
            preferences: &self.preferences,
            bench: &self.bench,
            outline: &self.outline,
            tab: self.tab,
            is_edited: self.is_edited(),
            is_mending: self.mending.is_some(),
        };
        let strip = Frame::new().fill(env.palette.card).inner_margin(vec2(GAP, GAP - 1.0));
        if self.tab != Tab::Present {
            Panel::top("top")
                .frame(strip)
                .show_separator_line(false)
                .show(ui, |ui| bar.show(ui, env));
        }
        let (running, speed) = (self.next_step_at.is_some(), self.preferences.speed);
        let is_at_prompt = moment.as_ref().is_some_and(|moment| moment.is_at_prompt());
        let hint = match moment.as_ref().and_then(|moment| moment.footage.as_ref()) {
            Some(_) => (!self.has_clicked_screen).then_some("footage-hint"),
            None => self.preferences.hint.words().filter(|_| !is_at_prompt),
        };
        let hint = hint.filter(|_| self.tab == Tab::Step);
        if let (Tab::Step | Tab::Edit, Some(moment)) = (self.tab, &moment)
            && !(moment.is_live() && self.live.is_some())
        {
            let panel = Panel::bottom("transport").frame(strip).show_separator_line(false);
            panel.show(ui, |ui| transport(ui, env, moment, running, speed, hint));
        }
        let page =
            CentralPanel::no_frame().frame(Frame::new().fill(env.palette.page).inner_margin(GAP));
        page.show(ui, |ui| match (self.tab, &moment) {
            _ if self.talk_off_lesson().is_some() => self.show_other_page(ui, env),
            (Tab::Lessons, _) => {
                let Self { catalogue, preferences, outline, .. } = self;
                LessonsPage { catalogue, preferences, outline }.show(ui, env)
            }
            (Tab::Lecture, moment) => {
                let Self { catalogue, outline, .. } = self;
                Composer { outline, catalogue, has_open_lesson: moment.is_some() }.show(ui, env)
            }
            (Tab::Play, _) => {
                let play = self.play.get_or_insert_with(|| {
                    PlayTab::new(&self.system.background, &self.preferences)
                });
                play.show(ui, env, &self.catalogue, &mut self.preferences);
            }
            (Tab::Arena, moment) => self.arena.show(ui, env, moment.as_deref()),
            (Tab::Cost, _) => self.cost.show(ui, env, &self.catalogue),
            (tab, Some(moment)) => {
                let (catalogue, bench, running) =
                    (&self.catalogue, &self.bench, running.then_some(speed));
                self.step.show(ui, env, Setting { moment, catalogue, bench, tab, running });
            }
            (_, None) => self.mending.iter_mut().for_each(|it| it.show(ui, env, &self.bench)),
        });
        let is_watched =
            self.tab == Tab::Play && self.dialog.is_none() && ui.input(|input| input.focused);
        self.play.iter_mut().filter(|_| !is_watched).for_each(PlayTab::hold);
        if self.is_presenting() {
            self.prepare_posters();
            return self.show_waiting(ui, env);
        }
        self.show_status(ui, env);
        self.dialog.take_if(|dialog| !dialog.show(ui, env, &self.preferences.recent));
    }

    /// A study, a lecture's closing page, or nothing while its first lesson opens.
    fn show_other_page(&mut self, ui: &mut Ui, env: &Env) {
        let Some(Talk { title, pages, index, .. }) = &self.talk else { return };
        match (pages.get(*index), title) {
            (Some(Page::Study(study)), _) => self.posters.show(ui, env, study),
            (None, Some(title)) => {
                let titles = pages.iter().map(|it| self.catalogue.page_title(it, env.language));
                closing_page(ui, env, title, &titles.collect::<Vec<_>>())
            }
            _ => {}
        }
    }

    /// The next page's graph is worked out while the class is busy with this one.
    fn prepare_posters(&mut self) {
        let next = self.talk.as_ref().and_then(|talk| talk.pages.get(talk.index + 1));
        if let Some(Page::Study(study)) = next {
            self.posters.graph(study);
        }
    }

    /// All that a projector shows of long work.
    fn show_waiting(&self, ui: &Ui, env: &Env) {
        if self.now - self.idle_at > PATIENCE_SECONDS {
            let corner = Align2::RIGHT_BOTTOM;
            let rect =
                corner.align_size_within_rect([SPINNER; 2].into(), ui.max_rect().shrink(SPINNER));
            Spinner::new().color(env.palette.muted).paint_at(ui, rect);
        } else if self.worker.is_busy() {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(PATIENCE_SECONDS));
        }
    }

    /// Long work with its Cancel, or a passing notice.
    fn show_status(&mut self, ui: &Ui, env: &mut Env) {
        self.notice.take_if(|(_, until)| self.now > *until);
        let waited = self.now - self.idle_at;
        if self.worker.is_busy() || self.notice.is_some() {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(PATIENCE_SECONDS));
        }
        let text = match &self.notice {
            _ if waited > PATIENCE_SECONDS => msg!("notice-working", seconds = waited as u64),
            Some((notice, _)) => notice.clone(),
            None => return,
        };
        Area::new(Id::unique("status")).anchor(Align2::CENTER_TOP, [0.0, 56.0]).show(
            ui.ctx(),
            |ui| {
                Frame::popup(ui.style()).inner_margin(PADDING).show(ui, |ui| {
                    ui.horizontal(|ui| {
                        ui.add(Label::new(env.tell(text)).extend());
                        if waited > PATIENCE_SECONDS {
                            env.on_click(&ui.button(env.say("answer-cancel")), || {
                                Action::View(ViewAction::CancelWork)
                            });
                        }
                    })
                })
            },
        );
    }
}
