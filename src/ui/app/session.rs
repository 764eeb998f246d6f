//! Asking the session, and taking in its answers.
//!
//! Each request that is more than a step is noted under its revision as an [`Awaited`], so an
//! answer is never taken for another's. The window changes only when the answer comes: a lesson
//! that is refused, or whose opening is called off, leaves the open one as it was.

use std::path::PathBuf;
use std::sync::Arc;

use super::App;
use super::files::Consent;
use super::opening::Opening;
use super::programs::Kind;
use super::talk::is_at_takeaway;
use crate::lesson::{Lesson, OnDisk, Page, Refusal};
use crate::session::{Command, Event, Failure, Moment, News, Request, Resume, Role};
use crate::text::msg;
use crate::ui::action::{Action, Tab};
use crate::ui::dialog::Dialog;

pub enum Awaited {
    Open(Box<Opening>),
    /// The workbench's lesson, as it was sent.
    Edit(Arc<Lesson>, Resume),
    /// What kind of program a C file has.
    File(OnDisk, Consent),
    /// The same, for a C file that is being mended.
    Kind(Arc<Lesson>),
    /// Whether a file's lesson compiles, so that it may join the lecture.
    Page(PathBuf, Arc<Lesson>),
    /// Whether a lesson that is being mended runs.
    Mended(Arc<Lesson>),
    /// That stepping is to pause at questions, or not to.
    Questions(bool),
}

pub fn blamed(lesson: &Lesson, refusal: &Refusal) -> Option<String> {
    lesson.programs.iter().find(|name| refusal.is_in_source(name)).cloned()
}

/// What to show beside C that did not come to run.
pub fn cause(failure: Failure) -> Refusal {
    match failure {
        Failure::Refused(refusal) => refusal,
        Failure::Cancelled | Failure::Panicked(_) => Refusal::of_file(msg!("editor-stopped")),
    }
}

impl App {
    pub(super) fn ask(&mut self, request: Request, awaited: Awaited) {
        self.awaited.insert(self.worker.send(request), awaited);
    }

    pub(super) fn send(&mut self, command: Command) {
        // The session may still have the lesson from before the one that is being mended.
        if self.mending.is_none() {
            self.worker.send(Request::Apply(command));
        }
    }

    /// Tells the session of what has changed in the window.
    pub(super) fn update_session(&mut self) {
        if self.is_opening() {
            return;
        }
        match self.bench.take_unsent() {
            Some(lesson) if self.mending.is_some() => self.try_mended(lesson),
            Some(lesson) => self.send_edit(lesson, Resume::Here),
            None => {}
        }
    }

    pub(super) fn update_questions(&mut self) {
        let asks = !self.preferences.skips_questions && self.tab != Tab::Edit;
        if self.moment.is_some() && std::mem::replace(&mut self.asks, asks) != asks {
            self.ask(Request::Apply(Command::AskQuestions(asks)), Awaited::Questions(asks));
        }
    }

    fn send_edit(&mut self, lesson: Arc<Lesson>, resume: Resume) {
        self.ask(Request::Edit(lesson.clone(), resume), Awaited::Edit(lesson, resume));
    }

    pub(super) fn receive(&mut self) {
        while let Some(Event { revision, news }) = self.worker.poll() {
            if let News::Failed(Failure::Panicked(detail)) | News::Stopped(detail) = &news {
                self.queue.push_front(Action::Panicked(detail.clone()));
            }
            match (self.awaited.remove(&revision), news) {
                (awaited, News::Failed(failure)) => self.fail(awaited, failure),
                (Some(Awaited::Open(opening)), News::Opened(moment) | News::Moved(moment)) => {
                    self.go_on_opening(opening, moment)
                }
                (Some(Awaited::Mended(sent)), News::Opened(moment)) => self.mended(&sent, moment),
                (Some(Awaited::Edit(sent, _)), News::Moved(moment)) => self.edited(&sent, moment),
                (Some(Awaited::File(link, consent)), News::Compiled(role)) => {
                    let kind = if let Role::Main(_) = role { Kind::Plain } else { Kind::Snake };
                    self.place_program(link, kind, consent);
                }
                (Some(Awaited::Page(_, lesson)), News::Compiled(_)) => {
                    self.add(vec![Page::Lesson(Arc::unwrap_or_clone(lesson).into())])
                }
                (Some(Awaited::Kind(sent)), News::Compiled(role)) => self.place_mended(sent, role),
                (None, News::Moved(moment)) => {
                    self.follow_play(&moment);
                    self.moved(moment)
                }
                (_, News::Moved(moment)) => self.moved(moment),
                // It may be of the lesson that is not on show yet.
                (_, News::LookedAhead(_)) if self.is_opening() => {}
                (_, News::LookedAhead(moment)) => self.follow(moment),
                (_, News::Opened(_) | News::Compiled(_) | News::Stopped(_)) => {}
            }
        }
        self.queue.extend(self.system.background.take_panic().map(Action::Panicked));
        if !self.worker.is_busy() {
            self.idle_at = self.now;
        }
        self.return_to_desk();
    }

    fn fail(&mut self, awaited: Option<Awaited>, failure: Failure) {
        (self.next_step_at, self.live) = (None, None);
        match (awaited, failure) {
            (Some(Awaited::Open(opening)), failure) => self.fail_to_open(*opening, failure),
            (Some(Awaited::Edit(sent, resume)), failure) => {
                self.fail_to_edit(sent, resume, failure)
            }
            (Some(Awaited::File(link, consent)), Failure::Refused(refusal)) => {
                self.place_program(link, Kind::Broken(refusal), consent)
            }
            (Some(Awaited::Kind(sent) | Awaited::Mended(sent)), failure) => {
                let (refusal, is_latest) = (cause(failure), self.is_latest(&sent));
                if let Some(mending) = self.mending.as_mut().filter(|_| is_latest) {
                    let shown = sent.programs.iter().find(|name| **name == mending.program);
                    let program = blamed(&sent, &refusal)
                        .unwrap_or(shown.unwrap_or(&sent.programs[0]).clone());
                    mending.update(program, refusal, !std::mem::take(&mut self.is_from_file));
                }
            }
            (Some(Awaited::Page(path, _)), Failure::Refused(refusal)) => {
                self.cannot_add(&path, refusal)
            }
            (None, Failure::Refused(refusal)) => {
                self.dialog = Some(Dialog::refused(msg!("dialog-cannot-change"), None, refusal))
            }
            (Some(Awaited::Questions(asks)), Failure::Cancelled) => self.asks = !asks,
            (None | Some(Awaited::File(..) | Awaited::Page(..) | Awaited::Questions(_)), _) => {}
        }
    }

    /// Whether no edit has been made since `sent`.
    pub(super) fn is_latest(&self, sent: &Arc<Lesson>) -> bool {
        Arc::ptr_eq(sent, self.bench.lesson())
    }

    fn fail_to_edit(&mut self, sent: Arc<Lesson>, resume: Resume, failure: Failure) {
        let is_edit = |awaited: &Awaited| matches!(awaited, Awaited::Edit(..));
        // A later edit has this one in it.
        let is_last = self.bench.due_at().is_none() && !self.awaited.values().any(is_edit);
        let Some(runs) = self.moment.as_ref().filter(|_| is_last).map(|it| it.lesson.clone())
        else {
            return;
        };
        match failure {
            Failure::Cancelled if resume == Resume::Here => self.send_edit(sent, Resume::AtStart),
            Failure::Refused(refusal) => match blamed(&sent, &refusal) {
                Some(name) if sent.files(&name) != runs.files(&name) => self.mend(name, refusal),
                // A file that has been reloaded cannot be taken back.
                blamed if !self.is_edited() => {
                    self.mend(blamed.unwrap_or(sent.programs[0].clone()), refusal)
                }
                _ => {
                    self.bench.fall_back(&runs);
                    // What was typed along with it has yet to be tried.
                    if ![&sent, &runs].contains(&self.bench.lesson()) {
                        self.send_edit(self.bench.lesson().clone(), Resume::Here);
                    }
                    self.dialog =
                        Some(Dialog::refused(msg!("dialog-cannot-change"), None, refusal));
                }
            },
            stopped if !self.is_edited() && !sent.runs_as(&runs) => {
                self.mend(sent.programs[0].clone(), cause(stopped))
            }
            stopped => {
                let refusal = cause(stopped);
                let untried = sent
                    .drafts
                    .iter()
                    .filter(|(name, draft)| runs.drafts.get(*name) != Some(draft));
                self.bench.errors.extend(untried.map(|(name, _)| (name.clone(), refusal.clone())));
                self.bench.fall_back(&runs);
            }
        }
    }

    /// Takes what the session has made of a lesson. Compiling a draft is no edit.
    pub(super) fn accept(&mut self, sent: &Arc<Lesson>, moment: &Moment) {
        self.bench.accept(sent, &moment.lesson);
        self.document.follow(sent, &moment.lesson);
    }

    fn edited(&mut self, sent: &Arc<Lesson>, moment: Arc<Moment>) {
        if self.is_latest(sent) && std::mem::take(&mut self.is_from_file) {
            self.step.edit_draft(&moment.lesson);
        }
        self.accept(sent, &moment);
        self.bench.errors = moment.draft_errors.clone();
        self.moved(moment);
    }

    fn moved(&mut self, moment: Arc<Moment>) {
        let is_held = moment.lanes.iter().any(|lane| lane.is_at_breakpoint)
            || moment.is_asking()
            || moment.asked.as_ref().is_some_and(|asked| asked.is_played_out);
        self.next_step_at.take_if(|_| is_held);
        self.keep_pace(&moment);
        moment.remark.iter().for_each(|remark| self.notify(remark.clone()));
        self.follow(moment);
    }

    fn follow(&mut self, moment: Arc<Moment>) {
        let Some(before) = &self.moment else { return };
        if is_at_takeaway(&moment) {
            self.next_step_at = None;
            self.preferences.finished.extend(self.document.built_in);
        }
        self.step.follow_lanes(Some(before), &moment);
        self.moment = Some(moment);
    }
}
