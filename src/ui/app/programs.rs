//! A user's own program: where it belongs, and keeping it in step with its files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use super::files::{Consent, file_name};
use super::opening::Opening;
use super::session::Awaited;
use crate::lesson::{Lesson, OnDisk, Refusal, Sources, course, validate};
use crate::platform::IS_BROWSER;
use crate::session::Request;
use crate::text::msg;
use crate::ui::action::{Destination, FileAction, Tab};
use crate::ui::dialog::Dialog;
use crate::ui::document::{Document, read_link};

/// What the compiler has made of a program.
pub enum Kind {
    Plain,
    Snake,
    Broken(Refusal),
}

/// `host` with a lane for `sources`.
pub fn joined(host: &Lesson, name: &str, sources: Sources) -> Result<Lesson, Refusal> {
    let mut lesson = host.clone();
    if !lesson.programs.iter().any(|program| program == name) {
        validate::lanes(lesson.programs.len() + 1)?;
        lesson.programs.push(name.into());
    }
    lesson.set_files(name, sources);
    Ok(lesson)
}

impl App {
    /// Whether a game is open, for a snake's program to join.
    fn is_hosting(&self) -> bool {
        self.moment.as_ref().is_some_and(|moment| moment.snake().is_some())
    }

    /// Only the compiler can tell where a program belongs.
    pub(super) fn open_program(&mut self, paths: &[PathBuf], consent: Consent) {
        let link = match read_link(paths) {
            Ok(link) => link,
            Err(refusal) => return self.cannot_open(Some(&paths[0]), refusal),
        };
        let host = if self.is_hosting() { self.bench.lesson() } else { &course::opening() };
        let (name, sources, board) = (link.name(), link.sources.clone(), host.board().clone());
        self.ask(Request::Compile { name, sources, board }, Awaited::File(link, consent));
    }

    /// A program with a `main` opens alone. Any other joins the open game, or the opening lesson.
    pub(super) fn place_program(&mut self, link: OnDisk, kind: Kind, consent: Consent) {
        let (name, sources, paths) = (link.name(), link.sources.clone(), link.paths.clone());
        let lesson = match kind {
            Kind::Snake if self.is_hosting() => return self.join(link, consent),
            Kind::Snake => joined(&course::opening(), &name, sources),
            Kind::Plain | Kind::Broken(_) => Ok(link.lesson()),
        };
        let mut opening = match lesson {
            Ok(lesson) => Opening::new(lesson, Document::default()),
            Err(refusal) => return self.cannot_open(Some(&paths[0]), refusal),
        };
        opening.document.link(link);
        match kind {
            _ if !self.may_leave(Destination::Files(paths), consent) => {}
            Kind::Broken(refusal) => {
                let saved = self.document.saved.clone().filter(|_| self.is_hosting());
                let host = saved.map(|lesson| (lesson, self.document.clone())).or(self.host.take());
                self.open_broken(opening, name, refusal);
                self.host = host;
            }
            Kind::Plain | Kind::Snake => self.open(opening),
        }
    }

    fn join(&mut self, link: OnDisk, consent: Consent) {
        let path = link.paths[0].clone();
        if consent == Consent::Unasked && self.document.would_lose(self.bench.lesson(), &link) {
            let anyway = FileAction::LeaveAnyway(Destination::Files(link.paths.clone()));
            return self.dialog = Some(Dialog::Conflict { file: file_name(&path), anyway });
        }
        match joined(self.bench.lesson(), &link.name(), link.sources.clone()) {
            Ok(lesson) => {
                self.document.link(link);
                self.change(lesson, msg!("notice-linked", file = file_name(&path)));
            }
            Err(refusal) => self.cannot_open(Some(&path), refusal),
        }
    }

    /// Reads all of `paths` again, since the file at `path` has changed.
    pub(super) fn reload_program(
        &mut self,
        paths: &[PathBuf],
        path: &Path,
        consent: Consent,
    ) -> Result<Option<Lesson>, Refusal> {
        let (link, before) = (read_link(paths)?, self.bench.lesson().clone());
        if self.document.links().contains(&link) && consent == Consent::Unasked {
            return Ok(None);
        } else if self.document.would_lose(&before, &link) && consent == Consent::Unasked {
            let anyway = FileAction::ReloadAnyway(path.into());
            self.dialog = Some(Dialog::Conflict { file: file_name(path), anyway });
            return Ok(None);
        }
        let with_draft = |lesson: &Lesson| {
            let (mut lesson, name) = (lesson.clone(), link.name());
            // It runs until the new text has compiled.
            before.files(&name).inspect(|running| lesson.set_files(&name, Sources::clone(running)));
            lesson.drafts.insert(name, link.sources.clone());
            lesson
        };
        // What is in a file is not unsaved.
        self.document.saved = self.document.saved.as_deref().map(with_draft).map(Arc::new);
        let lesson = with_draft(&before);
        self.document.link(link);
        Ok(Some(lesson))
    }

    /// The program in the editor, if Save means its own files, since there is no lesson file.
    pub(super) fn program_to_save(&self) -> Option<String> {
        if IS_BROWSER || self.tab != Tab::Step || self.document.path.is_some() {
            return None;
        }
        let name = match &self.mending {
            Some(mending) => &mending.program,
            None => self.bench.lesson().programs.get(self.step.edited_lane()?)?,
        };
        let link = self.document.links().iter().find(|link| link.name() == *name)?;
        let typed = self.bench.lesson().typed(name)?;
        link.edited(&typed).next().map(|_| name.clone())
    }

    pub(super) fn save_program(&mut self, name: &str) {
        match self.document.save_program(self.bench.lesson(), name) {
            Ok(files) => self.notify(msg!("notice-saved", file = files.join(", "))),
            Err(refusal) => {
                self.dialog = Some(Dialog::refused(msg!("dialog-cannot-save"), None, refusal))
            }
        }
    }

    /// It opens in the editor, and leaves that as soon as it compiles.
    pub(super) fn open_pasted(&mut self, text: &str) {
        let lesson = Lesson::of_pasted(text);
        let (name, opening) =
            (lesson.programs[0].clone(), Opening::new(lesson, Document::default()));
        self.open_broken(opening, name, Refusal::of_file(msg!("sources-no-entry")));
        if !text.is_empty() {
            (self.document.saved, self.is_from_file) = (None, true);
            self.try_mended(self.bench.lesson().clone());
        }
    }
}
