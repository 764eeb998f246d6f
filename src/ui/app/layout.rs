//! The bars, the open tab, and what floats over them.

use std::time::Duration;

use egui::{Align2, Area, CentralPanel, Frame, Id, Label, Panel, Ui, vec2};

use super::{App, PATIENCE_SECONDS};
use crate::text::msg;
use crate::ui::action::{Action, Tab, ViewAction};
use crate::ui::play::PlayTab;
use crate::ui::step::{Setting, transport};
use crate::ui::theme::{GAP, PADDING};
use crate::ui::top_bar::TopBar;
use crate::ui::widgets::Env;

impl App {
    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let moment = self.moment.clone();
        let bar = TopBar {
            moment: moment.as_deref(),
            catalogue: &self.catalogue,
            preferences: &self.preferences,
            bench: &self.bench,
            tab: self.tab,
            is_edited: self.is_edited(),
            is_mending: self.mending.is_some(),
            has_chinese: self.has_chinese == Some(true),
        };
        let strip = Frame::new().fill(env.palette.card).inner_margin(vec2(GAP, GAP - 1.0));
        if self.tab != Tab::Present {
            Panel::top("top")
                .frame(strip)
                .show_separator_line(false)
                .show(ui, |ui| bar.show(ui, env));
        }
        let (running, speed) = (self.next_step_at.is_some(), self.preferences.speed);
        if let (Tab::Step | Tab::Edit, Some(moment)) = (self.tab, &moment) {
            let panel = Panel::bottom("transport").frame(strip).show_separator_line(false);
            panel.show(ui, |ui| transport(ui, env, moment, running, speed));
        }
        let page =
            CentralPanel::no_frame().frame(Frame::new().fill(env.palette.page).inner_margin(GAP));
        page.show(ui, |ui| match (self.tab, &moment) {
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
        self.show_status(ui, env);
        self.dialog.take_if(|dialog| !dialog.show(ui, env, &self.preferences.recent));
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
