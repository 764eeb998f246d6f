//! The open lecture as it is being edited, with its file and undo.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::lesson::{Lecture, Refusal, VERSION, file};
use crate::platform::files;
use crate::text::{Message, Text, msg};
use crate::ui::document::loss_at;

const UNDO_DEPTH: usize = 50;

pub struct Outline {
    lecture: Lecture,
    /// As it was opened or saved.
    saved: Lecture,
    pub path: Option<PathBuf>,
    /// The file's text, as it was read or written.
    text: String,
    undo: Vec<Lecture>,
    redo: Vec<Lecture>,
}

/// An unsaved lecture, as it is kept against a crash.
#[derive(Serialize, Deserialize)]
pub struct Recovery {
    path: Option<PathBuf>,
    text: String,
    lecture: String,
}

impl Default for Outline {
    fn default() -> Self {
        let title = Text::of(&msg!("lecture-new"));
        Self::of(Lecture { version: VERSION, title, pages: Vec::new() })
    }
}

impl Outline {
    pub fn of(lecture: Lecture) -> Self {
        let (text, undo, redo) = Default::default();
        Self { saved: lecture.clone(), lecture, path: None, text, undo, redo }
    }

    pub fn read(path: &Path) -> Result<Self, Refusal> {
        let text = file::read_lesson_text(path)?;
        let outline = Self::of(Lecture::parse(&text)?);
        Ok(Self { path: Some(files::absolute(path)), text, ..outline })
    }

    pub fn recovered(Recovery { path, text, lecture }: Recovery) -> Option<Self> {
        let saved = Lecture::parse(&text).map_or_else(|_| Self::default(), Self::of);
        Some(Self { lecture: Lecture::parse(&lecture).ok()?, path, text, ..saved })
    }

    pub fn recovery(&self) -> Result<Recovery, Refusal> {
        // The store is text, so it cannot hold other names.
        let path = self.path.clone().filter(|path| path.to_str().is_some());
        Ok(Recovery { path, text: self.text.clone(), lecture: self.lecture.to_ron()? })
    }

    pub fn lecture(&self) -> &Lecture {
        &self.lecture
    }

    /// With no pages there is nothing to lose, and nothing that could be saved.
    pub fn is_edited(&self) -> bool {
        !self.lecture.pages.is_empty() && self.lecture != self.saved
    }

    /// The letters of a title are undone together.
    pub fn change(&mut self, lecture: Lecture) {
        let old = std::mem::replace(&mut self.lecture, lecture);
        let has_same_pages = |other: &Lecture| other.pages == old.pages;
        if !(has_same_pages(&self.lecture) && self.undo.last().is_some_and(has_same_pages)) {
            self.undo.push(old);
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_DEPTH));
        }
        self.redo.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.redo.extend(self.undo.pop().map(|it| std::mem::replace(&mut self.lecture, it)));
    }

    pub fn redo(&mut self) {
        self.undo.extend(self.redo.pop().map(|it| std::mem::replace(&mut self.lecture, it)));
    }

    /// What saving to `path` would destroy.
    pub fn loss_at(&self, path: &Path) -> Option<Message> {
        loss_at(path, self.path.as_deref(), &self.text, || self.saved.to_ron())
    }

    pub fn save(&mut self, path: &Path) -> Result<(), Refusal> {
        if file::is_c(path) {
            return Err(Refusal::of_file(msg!("file-not-as-c")));
        }
        let text = self.lecture.to_ron()?;
        file::write(path, text.as_bytes())?;
        (self.path, self.text) = (Some(files::absolute(path)), text);
        self.saved = self.lecture.clone();
        Ok(())
    }
}
