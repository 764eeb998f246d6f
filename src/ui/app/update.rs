//! The one place where actions change the window's state.

use std::time::Duration;

use egui::{Context, ViewportCommand};

use super::session::Awaited;
use super::{App, PATIENCE_SECONDS};
use crate::lesson::Lesson;
use crate::lesson::course::Number;
use crate::session::{Command, Stage, Way};
use crate::ui::action::{Action, Destination, Edit, FileAction, Tab, ViewAction};
use crate::ui::catalogue::neighbour;
use crate::ui::dialog::Dialog;
use crate::ui::export::ExportDialog;
use crate::ui::play::PlayTab;
use crate::ui::preferences::Zoom;
use crate::ui::watches::Field;

/// Whether `after` is `before` with its lanes in another order, so that another pilot steers.
fn swaps_pilots(before: &Lesson, after: &Lesson) -> bool {
    let sorted = |lesson: &Lesson| {
        let mut lesson = lesson.clone();
        lesson.programs.sort();
        lesson
    };
    before.programs != after.programs && sorted(before) == sorted(after)
}

impl App {
    pub(super) fn apply_queue(&mut self, context: &Context) {
        while let Some(action) = self.next_action() {
            context.request_repaint();
            match action {
                Action::Session(command) => self.command(command),
                Action::Edit(edit) => self.edit(edit),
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
                    let play = self.play.as_mut();
                    self.queue
                        .extend(play.and_then(|play| play.apply(action, &mut self.preferences)));
                }
                Action::Panicked(detail) => {
                    (self.dialog, self.next_step_at) = (Some(Dialog::Panicked(detail)), None)
                }
            }
        }
        match self.bench.due_at().map(|due| due - self.now) {
            Some(wait) if wait > 0.0 => {
                context.request_repaint_after(Duration::from_secs_f64(wait))
            }
            _ if !self.worker.is_busy() => {
                self.update_session();
                self.update_questions();
            }
            // Nobody wants to see the end of a run that has been edited since.
            Some(_) if self.now - self.idle_at > PATIENCE_SECONDS => self.worker.cancel(),
            _ => {}
        }
    }

    /// While one action waits for the session, only the urgent ones pass it.
    fn next_action(&mut self) -> Option<Action> {
        let is_held = match self.queue.front()? {
            Action::Session(_) => self.awaited.values().any(|it| matches!(it, Awaited::File(..))),
            action if action.needs_the_place() => {
                if !self.worker.is_busy() {
                    self.update_session();
                }
                self.worker.is_busy()
            }
            _ => false,
        };
        self.queue.remove(if is_held { self.queue.iter().position(Action::is_urgent)? } else { 0 })
    }

    fn edit(&mut self, edit: Edit) {
        let before = self.bench.lesson().clone();
        self.bench.apply(edit, self.now);
        self.is_from_file = false;
        if swaps_pilots(&before, self.bench.lesson()) {
            self.document.follow(&before, self.bench.lesson());
        }
    }

    fn command(&mut self, command: Command) {
        self.next_step_at
            .take_if(|_| !matches!(command, Command::SetUnit(_) | Command::ShowHelpers(_)));
        self.update_session();
        self.update_questions();
        match self.lesson_beyond(&command).map(Destination::BuiltIn) {
            Some(lesson) => self.queue.push_front(Action::File(FileAction::Leave(lesson))),
            None => self.send(command),
        }
    }

    /// A clicker has only two keys, so in a talk they lead on past a lesson's ends.
    fn lesson_beyond(&self, command: &Command) -> Option<Number> {
        let moment =
            self.moment.as_ref().filter(|_| self.tab == Tab::Present && !self.worker.is_busy())?;
        let way = match command {
            Command::Step(Way::Forward) if moment.outcome.is_some() => Way::Forward,
            Command::Step(Way::Back) if moment.stage == Stage::SetUp => Way::Back,
            _ => return None,
        };
        neighbour(self.document.built_in?, way)
    }

    fn show_tab(&mut self, tab: Tab, context: &Context) {
        if (self.tab == Tab::Present) != (tab == Tab::Present) {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(tab == Tab::Present));
        }
        (self.tab, self.next_step_at) = (tab, None);
    }

    fn apply_view(&mut self, action: ViewAction, context: &Context) {
        let (preferences, system) = (&mut self.preferences, &self.system);
        match action {
            ViewAction::ShowTab(tab) => self.show_tab(tab, context),
            ViewAction::TogglePresenting if self.tab == Tab::Present => {
                self.show_tab(Tab::Step, context)
            }
            ViewAction::TogglePresenting | ViewAction::ToggleRunning if self.mending.is_some() => {}
            ViewAction::TogglePresenting => self.show_tab(Tab::Present, context),
            ViewAction::PlayFromHere => {
                let moment = self.moment.as_ref();
                if let Some(play) = moment.and_then(|it| PlayTab::from(&system.background, it)) {
                    self.play = Some(play);
                    self.show_tab(Tab::Play, context);
                }
            }
            ViewAction::Export => {
                let (file, lane) = (self.document.path.as_deref(), self.step.focused());
                let export = self.moment.as_ref().map(|now| {
                    ExportDialog::new(
                        now,
                        lane,
                        file,
                        preferences.dark,
                        &system.background,
                        &system.picker,
                    )
                });
                (self.dialog, self.next_step_at) = (export.map(Box::new).map(Dialog::Export), None);
            }
            ViewAction::ShowKeys => self.dialog = Some(Dialog::Keys),
            ViewAction::ShowWatches => self.dialog = Some(Dialog::Watches(Some(Field::NewWatch))),
            ViewAction::ShowCondition(index) => {
                self.dialog = Some(Dialog::Watches(Some(Field::Condition(index))))
            }
            ViewAction::ToggleRunning if self.next_step_at.take().is_some() => {}
            ViewAction::ToggleRunning => {
                if self.moment.as_ref().is_some_and(|moment| moment.outcome.is_some())
                    && !self.worker.is_busy()
                {
                    self.send(Command::Jump(Way::Back));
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
