//! Opening and saving, and asking before anything is lost.

use std::path::{Path, PathBuf};

use super::action::{Contents, Destination, FileAction, Purpose};
use super::dialog::Dialog;
use crate::lesson::{Lesson, Refusal, Start, file};
use crate::session::Moment;
use crate::text::{Message, msg};

/// Where the open lesson came from, and how it stood when it was opened or saved.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub path: Option<PathBuf>,
    /// The file's text, as it was read or written.
    text: String,
    programs: Vec<String>,
    place: Start,
}

/// What the window is to do next.
pub enum Next {
    Ask(Dialog),
    Open(Box<Lesson>, Document),
    Quit,
    Written(PathBuf, Option<Destination>),
}

impl Document {
    pub fn settle_at(&mut self, moment: &Moment) {
        (self.programs, self.place) = (moment.lesson.programs.clone(), moment.place.clone());
    }

    /// Stepping through a built-in lesson is not work, but a file's place is part of the file.
    pub fn is_modified(&self, moment: &Moment) -> bool {
        let has_moved = (self.place.move_number, &self.place.steps)
            != (moment.place.move_number, &moment.place.steps);
        self.programs != moment.lesson.programs || self.path.is_some() && has_moved
    }

    pub fn perform(&mut self, action: FileAction, moment: Option<&Moment>) -> Next {
        match action {
            FileAction::Choose(purpose) => {
                Next::Ask(Dialog::choose(self.suggestion(&purpose), purpose))
            }
            FileAction::Leave(destination)
                if moment.is_some_and(|moment| self.is_modified(moment)) =>
            {
                // Nobody should be asked to give up work for a file that will not open.
                match leave(destination.clone()) {
                    refused @ Next::Ask(_) => refused,
                    _ => Next::Ask(Dialog::Unsaved(destination)),
                }
            }
            FileAction::Leave(destination) | FileAction::LeaveAnyway(destination) => {
                leave(destination)
            }
            FileAction::Save(then) => {
                let contents = Contents::Lesson { then };
                let action = match self.path.clone() {
                    Some(path) => FileAction::Write(path, contents),
                    None => FileAction::Choose(Purpose::Write(contents)),
                };
                self.perform(action, moment)
            }
            FileAction::Write(path, contents) => match self.loss_at(&path, &contents) {
                Some(warning) => Next::Ask(Dialog::Overwrite { path, contents, warning }),
                None => self.write(path, contents, moment),
            },
            FileAction::WriteAnyway(path, contents) => self.write(path, contents, moment),
        }
    }

    fn suggestion(&self, purpose: &Purpose) -> String {
        let here = || absolute(Path::new("lesson.ron"));
        let lesson = self.path.clone().unwrap_or_else(here);
        match purpose {
            Purpose::Open => String::new(),
            Purpose::Write(Contents::Lesson { .. }) => lesson.display().to_string(),
            Purpose::Write(Contents::Table(_)) => {
                lesson.with_file_name("cost.csv").display().to_string()
            }
        }
    }

    /// What writing to `path` would destroy.
    fn loss_at(&self, path: &Path, contents: &Contents) -> Option<Message> {
        let name = path.display().to_string();
        if !path.is_file() {
            return None;
        }
        if self.path != Some(absolute(path)) || matches!(contents, Contents::Table(_)) {
            return Some(msg!("overwrite-other", file = name));
        }
        if file::read_lesson_text(path).ok().as_ref() != Some(&self.text) {
            return Some(msg!("overwrite-changed", file = name));
        }
        let rewritten = Lesson::parse(&self.text).and_then(|lesson| lesson.to_ron());
        (rewritten.ok().as_ref() != Some(&self.text))
            .then(|| msg!("overwrite-comments", file = name))
    }

    fn write(&mut self, path: PathBuf, contents: Contents, moment: Option<&Moment>) -> Next {
        let written = match (contents, moment) {
            (Contents::Table(bytes), _) => file::write(&path, &bytes).map(|()| None),
            (Contents::Lesson { then }, Some(moment)) => self.save(&path, moment).map(|()| then),
            (Contents::Lesson { .. }, None) => Err(Refusal::of_file(msg!("file-nothing-open"))),
        };
        match written {
            Ok(then) => Next::Written(path, then),
            Err(refusal) => {
                Next::Ask(Dialog::refused(msg!("dialog-cannot-save"), Some(&path), refusal))
            }
        }
    }

    fn save(&mut self, path: &Path, moment: &Moment) -> Result<(), Refusal> {
        let text = moment.to_lesson().to_ron()?;
        file::write(path, text.as_bytes())?;
        (self.path, self.text) = (Some(absolute(path)), text);
        self.settle_at(moment);
        Ok(())
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

fn leave(destination: Destination) -> Next {
    match destination {
        Destination::Quit => Next::Quit,
        Destination::Debug(lesson) => Next::Open(lesson, Document::default()),
        Destination::File(path) => read(&path).unwrap_or_else(|refusal| {
            Next::Ask(Dialog::refused(msg!("dialog-cannot-open"), Some(&path), refusal))
        }),
    }
}

fn read(path: &Path) -> Result<Next, Refusal> {
    let text = file::read_lesson_text(path)?;
    let lesson = Lesson::parse(&text)?.into();
    Ok(Next::Open(lesson, Document { path: Some(absolute(path)), text, ..Document::default() }))
}
