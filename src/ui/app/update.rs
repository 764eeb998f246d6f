//! The one place where actions change the window's state.

use std::time::Duration;

use egui::Context;

use super::session::Awaited;
use super::talk::is_at_takeaway;
use super::{App, PATIENCE_SECONDS};
use crate::lesson::{Lesson, MAX_TYPED_BYTES, Unit};
use crate::session::{Command, Moment, Way};
use crate::text::msg;
use crate::ui::action::{Action, Edit, Tab, ViewAction};
use crate::ui::dialog::Dialog;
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
    let is_piloted = before.game.as_ref().is_some_and(|game| game.play.piloted().is_some());
    is_piloted && before.programs != after.programs && sorted(before) == sorted(after)
}

/// Whether `after` is `before` with other input or keys, or another limit to what it may do.
fn only_runs_on(before: &Lesson, after: &Lesson) -> bool {
    let Lesson { input, keys, carry_on, max_steps, .. } = after.clone();
    *after == Lesson { input, keys, carry_on, max_steps, ..before.clone() }
}

impl App {
    pub(super) fn apply_queue(&mut self, context: &Context) {
        while let Some(action) = self.next_action() {
            context.request_repaint();
            match action {
                Action::Session(command) => self.command(command),
                Action::Clicker(_) if self.tab == Tab::Lecture => self.toggle_presenting(context),
                Action::Clicker(way) => self.click(way),
                Action::Edit(Edit::Undo) if self.tab == Tab::Lecture => self.outline.undo(),
                Action::Edit(Edit::Redo) if self.tab == Tab::Lecture => self.outline.redo(),
                Action::Edit(edit) => self.edit(edit),

                Action::Type { text, ends } => self.type_input(&text, ends),
                Action::Game(action) => self.apply_game(action),
                Action::Lecture(action) => self.apply_lecture(action, context),
                Action::File(action) if self.is_presenting() => self.file_in_talk(action, context),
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
            self.hold_dialogs();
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
        if self.live.is_some() {
            return self.next_action_in_play();
        }
        let front = self.queue.front()?;
        // In a talk, what a press does depends on where the one before has led.
        let is_press = matches!(front, Action::Session(_) | Action::Clicker(_));
        let is_held = if front.needs_the_place()
            || matches!(front, Action::Clicker(_)) && self.is_presenting()
        {
            if !self.worker.is_busy() {
                self.update_session();
            }
            self.worker.is_busy()
        } else {
            let replaces = |it: &Awaited| matches!(it, Awaited::File(..) | Awaited::Open(_));
            is_press && self.awaited.values().any(replaces)
        };
        if !is_held {
            return self.queue.pop_front();
        }
        // A projector has no Cancel, so the way out of a long wait there is to stop presenting.
        let is_stuck = self.is_presenting() && self.now - self.idle_at > PATIENCE_SECONDS;
        let stop = Action::View(ViewAction::TogglePresenting);
        if let Some(index) = self.queue.iter().position(|it| is_stuck && *it == stop) {
            let passed: Vec<_> = self.queue.drain(..=index).filter(Action::is_urgent).collect();
            passed.into_iter().rev().for_each(|action| self.queue.push_front(action));
            self.worker.cancel();
            return Some(stop);
        }
        self.queue.remove(self.queue.iter().position(Action::is_urgent)?)
    }

    fn edit(&mut self, edit: Edit) {
        // Its lesson is on its way out, and whether to save it has been asked already.
        if self.is_opening() {
            return;
        }
        let before = self.bench.lesson().clone();
        self.bench.apply(edit, self.now);
        self.is_from_file = false;
        // Nobody expects to be asked to save what they typed to a program, unless it is a lesson file's.
        let is_running = self.document.path.is_none() && only_runs_on(&before, self.bench.lesson());
        if is_running || swaps_pilots(&before, self.bench.lesson()) {
            self.document.follow(&before, self.bench.lesson());
        }
    }

    fn type_input(&mut self, text: &str, ends: bool) {
        let mut lesson = Lesson::clone(self.bench.lesson());
        if !lesson.input.add(text) {
            return self.notify(msg!("input-too-long", limit = MAX_TYPED_BYTES / 1024));
        }
        lesson.input.is_ended |= ends;
        self.edit(Edit::Change(lesson.into(), None));
    }

    pub(super) fn command(&mut self, command: Command) {
        match command {
            Command::Step(way) if self.talk_off_lesson().is_some() => self.turn(way),
            _ if self.talk_off_lesson().is_some() => {}
            // In a talk the unit is the clicker's.
            Command::Step(way) if self.is_presenting() => {
                let by_frame =
                    self.talk.as_ref().map(|talk| talk.unit).filter(|&it| it == Unit::Frame);
                self.apply(Command::StepBy(by_frame.unwrap_or(Unit::Line), way))
            }
            command => self.apply(command),
        }
    }

    pub(super) fn apply(&mut self, command: Command) {
        self.next_step_at
            .take_if(|_| !matches!(command, Command::SetUnit(_) | Command::ShowHelpers(_)));
        if self.tab == Tab::Step {
            self.preferences.hint.follow(&command, &mut self.hint_ignored);
        }
        self.update_session();
        self.update_questions();
        self.send(command);
    }

    #[cfg(not(target_family = "wasm"))]
    fn show_export(&mut self) {
        use crate::ui::export::ExportDialog;
        let (background, picker) = (&self.system.background, &self.system.picker);
        let (dark, lane) = (self.preferences.dark, self.step.focused());
        let export = if self.tab == Tab::Lecture {
            let (lecture, file) = (self.outline.lecture(), self.outline.path.as_deref());
            Some(ExportDialog::of_lecture(lecture, file, dark, background, picker))
        } else {
            let (moment, file) = (self.moment.as_ref(), self.document.path.as_deref());
            moment.map(|now| ExportDialog::new(now, lane, file, dark, background, picker))
        };
        (self.dialog, self.next_step_at) = (export.map(Box::new).map(Dialog::Export), None);
    }

    fn apply_view(&mut self, action: ViewAction, context: &Context) {
        let is_off_lesson = self.mending.is_some() || self.talk_off_lesson().is_some();
        let (preferences, system) = (&mut self.preferences, &self.system);
        match action {
            ViewAction::ShowTab(Tab::Present) if self.tab == Tab::Present => {}
            ViewAction::ShowTab(Tab::Present) | ViewAction::TogglePresenting => {
                self.toggle_presenting(context)
            }
            ViewAction::ShowTab(tab) => self.show_tab(tab, context),
            ViewAction::ToggleRunning | ViewAction::PlayFromHere if is_off_lesson => {}
            ViewAction::PlayFromHere => {
                let moment = self.moment.as_ref();
                if let Some(play) = moment.and_then(|it| PlayTab::from(&system.background, it)) {
                    self.play = Some(play);
                    self.show_tab(Tab::Play, context);
                }
            }
            ViewAction::Export =>
            {
                #[cfg(not(target_family = "wasm"))]
                self.show_export()
            }
            ViewAction::ShowInput => self.dialog = Some(Dialog::Input { is_new: true }),
            ViewAction::ShowKeys => self.dialog = Some(Dialog::Keys),
            ViewAction::ShowWatches => self.dialog = Some(Dialog::Watches(Some(Field::NewWatch))),
            ViewAction::ShowCondition(index) => {
                self.dialog = Some(Dialog::Watches(Some(Field::Condition(index))))
            }
            ViewAction::ToggleRunning if self.next_step_at.take().is_some() => {}
            ViewAction::ToggleRunning => {
                let is_at_end = |it: &Moment| {
                    is_at_takeaway(it) || it.footage.is_some() && it.outcome.is_some()
                };
                if self.moment.as_deref().is_some_and(is_at_end) && !self.worker.is_busy() {
                    self.send(Command::Jump(Way::Back));
                }
                self.next_step_at = Some(self.now);
            }
            ViewAction::SetSpeed(speed) => preferences.speed = speed,
            ViewAction::Zoom(0) => preferences.zoom = Zoom::default(),
            ViewAction::Zoom(steps) => preferences.zoom = preferences.zoom.plus(steps),
            ViewAction::ToggleLanguage => self.preferences.language = Some(self.language().other()),
            ViewAction::ToggleTheme => preferences.dark ^= true,
            ViewAction::ToggleMotion => preferences.still ^= true,
            ViewAction::ToggleQuestions => preferences.skips_questions ^= true,
            ViewAction::AskQuestions => preferences.skips_questions = false,
            ViewAction::CancelWork => self.worker.cancel(),
        }
    }
}
