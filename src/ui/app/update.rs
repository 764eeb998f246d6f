//! The one place where actions change the window's state.

use std::time::Duration;

use egui::{Context, ViewportCommand};

use super::{App, KEEP_EVERY, PATIENCE_SECONDS};
use crate::lesson::Lesson;
use crate::session::{Command, Request, Resume, Stage, Way};
use crate::text::msg;
use crate::ui::action::{Action, Destination, FileAction, Tab, ViewAction};
use crate::ui::dialog::Dialog;
use crate::ui::export::ExportDialog;
use crate::ui::files::{Next, file_name};
use crate::ui::play::PlayTab;
use crate::ui::preferences::Zoom;
use crate::ui::workbench::Edit;

impl App {
    pub(super) fn apply_queue(&mut self, context: &Context) {
        while let Some(action) = self.next_action() {
            context.request_repaint();
            match action {
                Action::Session(command) => self.command(command),
                Action::Edit(edit) => self.bench.apply(edit, self.now),
                Action::File(action) => self.apply_file(action, context),
                Action::View(action) => self.apply_view(action, context),
                Action::Step(action) => {
                    let asked = self
                        .moment
                        .as_ref()
                        .and_then(|moment| self.step.apply(action, moment, self.bench.lesson()));
                    asked.into_iter().for_each(|action| self.queue.push_front(action));
                }
                Action::Play(action) => {
                    let asked = self
                        .play
                        .as_mut()
                        .and_then(|play| play.apply(action, context, &mut self.preferences));
                    self.queue.extend(asked);
                }
            }
        }
        if let Some(wait) = self.bench.wait(self.now) {
            context.request_repaint_after(Duration::from_secs_f64(wait));
        }
        if self.now - self.bench.changed_at() < KEEP_EVERY.as_secs_f64() {
            // Work is stored only at the end of a frame.
            context.request_repaint_after(KEEP_EVERY);
        }
        if !self.worker.is_busy() {
            self.update_session();
        } else if self.bench.is_unsent() && self.now - self.idle_at > PATIENCE_SECONDS {
            // Nobody wants to see the end of a run that has been edited since.
            self.worker.cancel();
        }
    }

    /// While one action waits for the session, only the urgent ones pass it.
    fn next_action(&mut self) -> Option<Action> {
        let is_held = self.queue.front()?.needs_the_place() && self.worker.is_busy();
        self.queue.remove(if is_held { self.queue.iter().position(Action::is_urgent)? } else { 0 })
    }

    /// Tells the session of what has changed in the window.
    fn update_session(&mut self) {
        if self.moment.is_none() || self.opening.is_some() {
            return;
        }
        if self.bench.is_unsent() && self.bench.wait(self.now).is_none() {
            self.bench.send(&mut self.worker, Resume::Here);
        }
        let asks = !self.preferences.skips_questions && self.tab != Tab::Edit;
        if std::mem::replace(&mut self.asks, asks) != asks {
            self.worker.send(Request::Apply(Command::AskQuestions(asks)));
        }
    }

    fn command(&mut self, command: Command) {
        self.next_step_at
            .take_if(|_| !matches!(command, Command::SetUnit(_) | Command::ShowHelpers(_)));
        self.update_session();
        match self.lesson_beyond(&command) {
            Some(lesson) => self
                .queue
                .push_front(Action::File(FileAction::Leave(Destination::Debug(lesson.into())))),
            None => drop(self.worker.send(Request::Apply(command))),
        }
    }

    /// A clicker has only two keys, so in a talk they lead on past a lesson's ends.
    fn lesson_beyond(&self, command: &Command) -> Option<Lesson> {
        let moment =
            self.moment.as_ref().filter(|_| self.tab == Tab::Present && !self.worker.is_busy())?;
        let way = match command {
            Command::Step(Way::Forward) if moment.outcome.is_some() => Way::Forward,
            Command::Step(Way::Back) if moment.stage == Stage::SetUp => Way::Back,
            _ => return None,
        };
        self.catalogue.neighbour(&moment.lesson, way).cloned()
    }

    fn apply_file(&mut self, action: FileAction, context: &Context) {
        if !matches!(action, FileAction::Reload(_)) {
            (self.next_step_at, self.dialog) = (None, None);
        }
        match self.document.perform(action, self.bench.lesson(), self.moment.as_deref()) {
            Next::Stay(notice) => notice.into_iter().for_each(|notice| self.notify(notice)),
            Next::Ask(dialog) => self.dialog = Some(dialog),
            Next::Open(lesson, document) => {
                self.opening = Some(document);
                self.worker.send(Request::Open(lesson.into()));
            }
            Next::Change(lesson, notice) => {
                self.bench.apply(Edit::Change(lesson, None), self.now);
                self.step.edit_draft(self.bench.lesson());
                self.notify(notice);
                if !self.tab.shows_lesson() {
                    self.tab = Tab::Step;
                }
            }
            Next::Quit => {
                self.may_close = true;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
            Next::Written(path, then) => {
                self.notify(msg!("notice-saved", file = file_name(&path)));
                self.document.path.iter().for_each(|path| self.preferences.remember(path));
                self.queue.extend(then.map(|to| Action::File(FileAction::LeaveAnyway(to))));
            }
        }
    }

    fn show_tab(&mut self, tab: Tab, context: &Context) {
        if (self.tab == Tab::Present) != (tab == Tab::Present) {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(tab == Tab::Present));
        }
        (self.tab, self.next_step_at) = (tab, None);
    }

    fn apply_view(&mut self, action: ViewAction, context: &Context) {
        let preferences = &mut self.preferences;
        match action {
            ViewAction::ShowTab(tab) => self.show_tab(tab, context),
            ViewAction::TogglePresenting if self.tab == Tab::Present => {
                self.show_tab(Tab::Step, context)
            }
            ViewAction::TogglePresenting => self.show_tab(Tab::Present, context),
            ViewAction::PlayFromHere => {
                if let Some(play) = self.moment.as_ref().and_then(|it| PlayTab::from(context, it)) {
                    self.play = Some(play);
                    self.show_tab(Tab::Play, context);
                }
            }
            ViewAction::Export => {
                let file = self.document.path.as_deref();
                let export = self
                    .moment
                    .as_ref()
                    .map(|now| ExportDialog::new(now, self.step.focused(), file, preferences.dark));
                (self.dialog, self.next_step_at) = (export.map(Box::new).map(Dialog::Export), None);
            }
            ViewAction::ShowKeys => self.dialog = Some(Dialog::Keys),
            ViewAction::ShowWatches => self.dialog = Some(Dialog::Watches),
            ViewAction::ToggleRunning if self.next_step_at.take().is_some() => {}
            ViewAction::ToggleRunning => {
                if self.moment.as_ref().is_some_and(|moment| moment.outcome.is_some())
                    && !self.worker.is_busy()
                {
                    self.worker.send(Request::Apply(Command::Jump(Way::Back)));
                }
                self.next_step_at = Some(self.now);
            }
            ViewAction::SetSpeed(speed) => preferences.speed = speed,
            ViewAction::Zoom(0) => preferences.zoom = Zoom::default(),
            ViewAction::Zoom(steps) => preferences.zoom = preferences.zoom.plus(steps),
            ViewAction::ToggleLanguage if self.has_chinese != Some(true) => {
                self.dialog = Some(Dialog::NoChineseFont)
            }
            ViewAction::ToggleLanguage => self.preferences.language = Some(self.language().other()),
            ViewAction::ToggleTheme => preferences.dark ^= true,
            ViewAction::ToggleMotion => preferences.still ^= true,
            ViewAction::ToggleQuestions => preferences.skips_questions ^= true,
            ViewAction::AskQuestions => preferences.skips_questions = false,
            ViewAction::CancelWork => self.worker.cancel(),
        }
    }
}
