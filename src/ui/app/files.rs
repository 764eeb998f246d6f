//! Opening, saving and reloading, and asking before anything is lost.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};

use super::App;
use super::opening::{Opening, Reason};
use crate::lesson::{Lecture, Lesson, OnDisk, Refusal, Start, Unit, file};
use crate::platform::{IS_BROWSER, files};
use crate::session::{Command, Way};
use crate::text::{Message, msg};
use crate::ui::action::{
    Action, Contents, Destination, Edit, FileAction, Purpose, Tab, ViewAction,
};
use crate::ui::dialog::Dialog;
use crate::ui::document::Document;
use crate::ui::lecture::Outline;

/// Whether the user has agreed to lose what an action would lose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    Given,
    Unasked,
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn holds_lecture(path: &Path) -> bool {
    file::read_lesson_text(path).is_ok_and(|text| Lecture::is_in(&text))
}

impl App {
    /// Whatever could have a question to ask waits until the talk is over.
    pub(super) fn file_in_talk(&mut self, action: FileAction, context: &Context) {
        match action {
            FileAction::Leave(Destination::Quit) | FileAction::LeaveAnyway(Destination::Quit) => {
                self.toggle_presenting(context);
                self.apply_file(action, context);
            }
            FileAction::Leave(Destination::BuiltIn(_)) => self.turn(Way::Forward),
            FileAction::Leave(Destination::Practice(seed)) => {
                let index = self.talk.as_ref().map_or(0, |talk| talk.index);
                let commands = [Command::SetUnit(Unit::Point)].into();
                let reason = Reason::Page(index, Way::Forward);
                self.open(Opening { commands, reason, ..self.practice(seed) });
            }
            action => {
                let action = Action::File(action);
                self.held.actions.retain(|held| *held != action);
                self.held.actions.push(action);
            }
        }
    }

    pub(super) fn apply_file(&mut self, action: FileAction, context: &Context) {
        // These come unasked or several at once, and must not wipe a refusal.
        if !matches!(action, FileAction::Reload(_) | FileAction::DropOnLecture(_)) {
            (self.next_step_at, self.dialog) = (None, None);
        }
        let is_lecture = self.tab == Tab::Lecture;
        match action {
            FileAction::Choose(Purpose::Write(Contents::Lesson { then: None })) if is_lecture => {
                self.choose(Purpose::Write(Contents::Lecture { then: None }))
            }
            FileAction::Save(None) if is_lecture => self.save_lecture(None),
            FileAction::Save(None) if let Some(name) = self.program_to_save() => {
                self.save_program(&name)
            }
            FileAction::SaveProgram(name) => self.save_program(&name),
            FileAction::SaveLecture(then) => self.save_lecture(Some(then)),
            FileAction::DiscardLecture(to) => {
                self.outline = Outline::default();
                self.leave(to, Consent::Unasked, context)
            }
            FileAction::DropOnLecture(path) if holds_lecture(&path) => {
                self.leave(Destination::File(path), Consent::Unasked, context)
            }
            FileAction::DropOnLecture(path) | FileAction::AddPages(path) => self.add_pages(&path),
            FileAction::Choose(purpose) => self.choose(purpose),
            FileAction::CopyLink => self.copy_link(context),
            FileAction::Leave(to) => self.leave(to, Consent::Unasked, context),
            FileAction::LeaveAnyway(to) => self.leave(to, Consent::Given, context),
            FileAction::Save(then) => match self.document.path.clone() {
                Some(path) => self.write(path, Contents::Lesson { then }, Consent::Unasked),
                None => self.choose(Purpose::Write(Contents::Lesson { then })),
            },
            FileAction::Write(path, contents) => self.write(path, contents, Consent::Unasked),
            FileAction::WriteAnyway(path, contents) => self.write(path, contents, Consent::Given),
            FileAction::Reload(path) => self.reload(&path, Consent::Unasked),
            FileAction::ReloadAnyway(path) => self.reload(&path, Consent::Given),
        }
    }

    fn save_lecture(&mut self, then: Option<Destination>) {
        match self.outline.path.clone() {
            Some(path) => self.write(path, Contents::Lecture { then }, Consent::Unasked),
            None => self.choose(Purpose::Write(Contents::Lecture { then })),
        }
    }

    fn choose(&mut self, purpose: Purpose) {
        let here = || files::absolute(Path::new("lesson.ron"));
        let lesson = self.document.path.clone().unwrap_or_else(here);
        let suggestion = match purpose {
            Purpose::Open | Purpose::AddPages => PathBuf::new(),
            Purpose::Write(Contents::Lecture { .. }) => {
                self.outline.path.clone().unwrap_or_else(|| lesson.with_file_name("lecture.ron"))
            }
            Purpose::Write(Contents::Lesson { .. }) => lesson,
            Purpose::Write(Contents::Table(_)) => lesson.with_file_name("cost.csv"),
        };
        match purpose {
            // The browser asks where a download goes, if its user wants to be asked.
            Purpose::Write(contents) if IS_BROWSER => {
                self.write(suggestion, contents, Consent::Unasked)
            }
            _ => self.dialog = Some(Dialog::choose(&suggestion, purpose, &self.system.picker)),
        }
    }

    fn write(&mut self, path: PathBuf, contents: Contents, consent: Consent) {
        let loss = match contents {
            _ if consent == Consent::Given || IS_BROWSER => None,
            Contents::Lesson { .. } => self.document.loss_at(&path),
            Contents::Lecture { .. } => self.outline.loss_at(&path),
            Contents::Table(_) => files::is_file(&path)
                .then(|| msg!("overwrite-other", file = path.display().to_string())),
        };
        if let Some(warning) = loss {
            return self.dialog = Some(Dialog::Overwrite { path, contents, warning });
        }
        let is_table = matches!(contents, Contents::Table(_));
        let written = match contents {
            Contents::Table(bytes) => file::write(&path, &bytes).map(|()| None),
            Contents::Lesson { then } => {
                let saved = self.document.save(&path, self.bench.lesson(), self.place());
                saved.map(|()| then.map(FileAction::LeaveAnyway))
            }
            // The lesson may have yet to be asked about.
            Contents::Lecture { then } => {
                self.outline.save(&path).map(|()| then.map(FileAction::Leave))
            }
        };
        match written {
            Ok(then) => {
                self.notify(msg!("notice-saved", file = file_name(&path)));
                if !is_table {
                    self.preferences.remember(&files::absolute(&path));
                }
                self.queue.extend(then.map(Action::File));
            }
            Err(refusal) => {
                self.dialog =
                    Some(Dialog::refused(msg!("dialog-cannot-save"), Some(&path), refusal))
            }
        }
    }

    pub(super) fn cannot_open(&mut self, path: Option<&Path>, refusal: Refusal) {
        self.dialog = Some(Dialog::refused(msg!("dialog-cannot-open"), path, refusal));
    }

    /// False if it has had to ask.
    pub(super) fn may_leave(&mut self, to: Destination, consent: Consent) -> bool {
        let must_ask = consent == Consent::Unasked && self.has_unsaved_lesson();
        if must_ask {
            self.dialog = Some(Dialog::Unsaved(to));
        }
        !must_ask
    }

    fn leave(&mut self, to: Destination, consent: Consent, context: &Context) {
        let with_no_file = |lesson| Opening::new(lesson, Document::default());
        // Nobody should be asked to give up work for a file that will not open.
        let opening = match to.clone() {
            Destination::Quit => {
                self.may_close = self.may_leave_lecture(&to) && self.may_leave(to, consent);
                if self.may_close {
                    context.send_viewport_cmd(ViewportCommand::Close);
                }
                return;
            }
            Destination::BuiltIn(number) => match Opening::of_built_in(number) {
                Some(opening) => opening,
                None => return,
            },
            Destination::Debug(lesson) => with_no_file(*lesson),
            Destination::Edit(lesson) => Opening {
                then: vec![Action::View(ViewAction::ShowTab(Tab::Edit))],
                ..with_no_file(*lesson)
            },
            Destination::Practice(seed) => self.practice(seed),
            Destination::Link(text) => match Opening::of_link(&text) {
                Ok(opening) => opening,
                Err(refusal) => return self.cannot_follow(refusal),
            },
            Destination::Lecture(lecture) => return self.open_lecture(Outline::of(*lecture), &to),
            Destination::File(path) if holds_lecture(&path) => {
                return match Outline::read(&path) {
                    Ok(outline) => self.open_lecture(outline, &to),
                    Err(refusal) => self.cannot_open(Some(&path), refusal),
                };
            }
            Destination::Files(paths) => return self.open_program(&paths, consent),
            Destination::File(path) if OnDisk::is_program(std::slice::from_ref(&path)) => {
                return self.open_program(&[path], consent);
            }
            Destination::Pasted(text) if self.may_leave(to.clone(), consent) => {
                return self.open_pasted(&text);
            }
            Destination::Pasted(_) => return,
            Destination::File(path) => match Document::read(&path) {
                Ok((lesson, document)) => Opening::new(lesson, document),
                Err(refusal) => return self.cannot_open(Some(&path), refusal),
            },
        };
        if self.may_leave(to, consent) {
            self.open(opening);
        }
    }

    fn practice(&self, seed: u64) -> Opening {
        // Notes speak of the board that they were written for.
        let lesson = Lesson {
            notes: Vec::new(),
            start: Start::default(),
            ..self.bench.lesson().varied(seed)
        };
        let then =
            vec![Action::View(ViewAction::AskQuestions), Action::Session(Command::PoseFrom(0))];
        Opening { then, ..Opening::new(lesson, Document::of_built_in(self.document.built_in)) }
    }

    fn reload(&mut self, path: &Path, consent: Consent) {
        if !self.document.files().iter().any(|file| file == path) {
            return;
        }
        let link = self.document.links().iter().find(|it| it.files().any(|file| file == path));
        let reloaded = match link.map(|link| link.paths.clone()) {
            Some(paths) => self.reload_program(&paths, path, consent),
            None => self.reload_lesson(path),
        };
        match reloaded {
            Ok(None) => {}
            Ok(Some(lesson)) => {
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::Refused { .. }));
                self.change(lesson, msg!("notice-reloaded", file = file_name(path)));
            }
            Err(refusal) => self.cannot_open(Some(path), refusal),
        }
    }

    fn reload_lesson(&mut self, path: &Path) -> Result<Option<Lesson>, Refusal> {
        if !self.document.has_changed()? {
            return Ok(None);
        } else if self.is_edited() {
            self.notify(msg!("notice-not-reloaded", file = file_name(path)));
            return Ok(None);
        }
        self.document.reload(path).map(Some)
    }

    /// An edit that comes from a file, with a word about it.
    pub(super) fn change(&mut self, lesson: Lesson, notice: Message) {
        self.bench.apply(Edit::Change(lesson.into(), None), self.now);
        self.is_from_file = true;
        self.notify(notice);
        if !self.tab.shows_lesson() && self.tab != Tab::Lecture {
            self.tab = Tab::Step;
        }
    }
}
