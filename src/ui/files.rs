//! Opening and saving, and asking before anything is lost.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::action::{Action, Contents, Destination, FileAction, Purpose, Tab, ViewAction};
use super::dialog::Dialog;
use crate::lesson::{Lesson, Refusal, Start, course, file, validate};
use crate::session::{Command, Compiled, LaneProgram, Moment, Role};
use crate::text::{Message, msg};

/// Where the open lesson came from, and how it stood when it was opened or saved.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub path: Option<PathBuf>,
    /// The file's text, as it was read or written.
    text: String,
    /// None while there is no copy of it anywhere.
    saved: Option<Arc<Lesson>>,
    place: Start,
    /// The C files that some of its programs were read from.
    linked: Vec<PathBuf>,
    pub is_recovered: bool,
    /// What to do once it is open.
    pub then: Vec<Action>,
}

/// Unsaved work, as it is kept against a crash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recovery {
    path: Option<PathBuf>,
    text: String,
    lesson: String,
    linked: Vec<PathBuf>,
    /// On the timeline. It is gone to after opening, so that a run without end can be cancelled.
    position: f64,
}

/// What the window is to do next.
pub enum Next {
    Stay(Option<Message>),
    Ask(Dialog),
    Open(Box<Lesson>, Document),
    /// An edit to the open lesson, with a word about it.
    Change(Box<Lesson>, Message),
    Quit,
    Written(PathBuf, Option<Destination>),
}

impl Document {
    pub fn settle_at(&mut self, lesson: &Lesson, moment: &Moment) {
        (self.saved, self.place) = (Some(lesson.clone().into()), moment.place.clone());
    }

    /// The file to name it by.
    pub fn origin(&self) -> Option<&Path> {
        self.path.as_ref().or(self.linked.first()).map(PathBuf::as_path)
    }

    /// The files that it is reloaded from.
    pub fn files(&self) -> Vec<PathBuf> {
        self.path.iter().chain(&self.linked).cloned().collect()
    }

    fn is_edited(&self, lesson: &Lesson) -> bool {
        self.saved.as_deref() != Some(lesson)
    }

    /// Stepping through a built-in lesson is not work, but a file's place is part of the file.
    pub fn is_modified(&self, lesson: &Lesson, moment: &Moment) -> bool {
        let has_moved = (self.place.move_number, &self.place.steps)
            != (moment.place.move_number, &moment.place.steps);
        self.is_edited(lesson) || self.path.is_some() && has_moved
    }

    pub fn recovery(&self, lesson: &Lesson, moment: &Moment) -> Option<Recovery> {
        let start = Start { by: moment.place.by, ..Start::default() };
        let lesson =
            self.is_edited(lesson).then(|| Lesson { start, ..lesson.clone() }.to_ron())?.ok()?;
        // The store is text, so it cannot hold other names.
        let is_text = |path: &PathBuf| path.to_str().is_some();
        let (path, linked) = (
            self.path.clone().filter(is_text),
            self.linked.iter().filter(|path| is_text(path)).cloned().collect(),
        );
        Some(Recovery {
            path,
            text: self.text.clone(),
            lesson,
            linked,
            position: moment.playhead.position,
        })
    }

    pub fn perform(
        &mut self,
        action: FileAction,
        lesson: &Lesson,
        moment: Option<&Moment>,
    ) -> Next {
        match action {
            FileAction::Choose(purpose) => {
                Next::Ask(Dialog::choose(self.suggestion(&purpose), purpose))
            }
            FileAction::Leave(destination) => match self.leave(destination.clone(), lesson, moment)
            {
                // Nobody should be asked to give up work for a file that will not open.
                Next::Open(..) | Next::Quit
                    if moment.is_some_and(|moment| self.is_modified(lesson, moment)) =>
                {
                    Next::Ask(Dialog::Unsaved(destination))
                }
                next => next,
            },
            FileAction::LeaveAnyway(destination) => self.leave(destination, lesson, moment),
            FileAction::Save(then) => {
                let contents = Contents::Lesson { then };
                let action = match self.path.clone() {
                    Some(path) => FileAction::Write(path, contents),
                    None => FileAction::Choose(Purpose::Write(contents)),
                };
                self.perform(action, lesson, moment)
            }
            FileAction::Write(path, contents) => match self.loss_at(&path, &contents) {
                Some(warning) => Next::Ask(Dialog::Overwrite { path, contents, warning }),
                None => self.write(path, contents, lesson, moment),
            },
            FileAction::WriteAnyway(path, contents) => self.write(path, contents, lesson, moment),
            FileAction::Reload(path) => self
                .reload(&path, lesson)
                .unwrap_or_else(|refusal| cannot_open(Some(&path), refusal)),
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

    fn write(
        &mut self,
        path: PathBuf,
        contents: Contents,
        lesson: &Lesson,
        moment: Option<&Moment>,
    ) -> Next {
        let written = match (contents, moment) {
            (Contents::Table(bytes), _) => file::write(&path, &bytes).map(|()| None),
            (Contents::Lesson { then }, Some(moment)) => {
                self.save(&path, lesson, moment).map(|()| then)
            }
            (Contents::Lesson { .. }, None) => Err(Refusal::of_file(msg!("file-nothing-open"))),
        };
        match written {
            Ok(then) => Next::Written(path, then),
            Err(refusal) => {
                Next::Ask(Dialog::refused(msg!("dialog-cannot-save"), Some(&path), refusal))
            }
        }
    }

    fn save(&mut self, path: &Path, lesson: &Lesson, moment: &Moment) -> Result<(), Refusal> {
        if file::is_c(path) {
            return Err(Refusal::of_file(msg!("file-not-as-c")));
        }
        Compiled::new(lesson.clone())?;
        let text = Lesson { start: moment.place.clone(), ..lesson.clone() }.to_ron()?;
        file::write(path, text.as_bytes())?;
        (self.path, self.text) = (Some(absolute(path)), text);
        self.settle_at(lesson, moment);
        Ok(())
    }

    fn leave(
        &mut self,
        destination: Destination,
        lesson: &Lesson,
        moment: Option<&Moment>,
    ) -> Next {
        match destination {
            Destination::Quit => Next::Quit,
            Destination::Debug(lesson) => Next::Open(lesson, Self::default()),
            Destination::Edit(lesson) => Next::Open(
                lesson,
                Self {
                    then: vec![Action::View(ViewAction::ShowTab(Tab::Edit))],
                    ..Self::default()
                },
            ),
            Destination::Practice(seed) => {
                // Notes speak of the board that they were written for.
                let lesson =
                    Lesson { notes: Vec::new(), start: Start::default(), ..lesson.varied(seed) };
                let then = vec![
                    Action::View(ViewAction::AskQuestions),
                    Action::Session(Command::PoseFrom(0)),
                ];
                Next::Open(lesson.into(), Self { then, ..Self::default() })
            }
            Destination::Recover(Recovery { path, text, lesson, linked, position }) => {
                let then = vec![Action::Session(Command::Scrub(position))];
                let document =
                    Self { path, text, linked, then, is_recovered: true, ..Self::default() };
                Lesson::parse(&lesson).map_or_else(
                    |refusal| cannot_open(None, refusal),
                    |lesson| Next::Open(lesson.into(), document),
                )
            }
            Destination::File(path) => {
                let host =
                    Some(lesson).filter(|_| moment.is_some_and(|moment| moment.snake().is_some()));
                let read =
                    if file::is_c(&path) { self.read_program(&path, host) } else { read(&path) };
                read.unwrap_or_else(|refusal| cannot_open(Some(&path), refusal))
            }
        }
    }

    /// A program with a `main` opens alone. Any other joins `host`, or else the opening lesson.
    fn read_program(&mut self, path: &Path, host: Option<&Lesson>) -> Result<Next, Refusal> {
        let (name, source) = (file::stem(path), file::read_source(path)?);
        let alone = Self { linked: vec![absolute(path)], ..Self::default() };
        let mut lesson = host.cloned().unwrap_or_else(course::opening);
        if let Role::Main(_) = LaneProgram::compile(&name, &source, lesson.board())?.role {
            return Ok(Next::Open(Lesson::of_program(&name, source).into(), alone));
        }
        if !lesson.programs.contains(&name) {
            validate::lanes(lesson.programs.len() + 1)?;
            lesson.programs.push(name.clone());
        }
        lesson.set_source(&name, source);
        if host.is_none() {
            return Ok(Next::Open(lesson.into(), alone));
        }
        self.linked.retain(|linked| file::stem(linked) != name);
        self.linked.push(absolute(path));
        Ok(Next::Change(lesson.into(), msg!("notice-linked", file = file_name(path))))
    }

    fn reload(&mut self, path: &Path, open: &Lesson) -> Result<Next, Refusal> {
        let (file, was_edited, mut lesson) = (file_name(path), self.is_edited(open), open.clone());
        if file::is_c(path) {
            let (name, source) = (file::stem(path), file::read_source(path)?);
            lesson.set_source(&name, source.clone());
            if Compiled::new(lesson.clone()).is_err() {
                lesson = open.clone();
                lesson.drafts.insert(name, source);
            }
        } else {
            let text = file::read_lesson_text(path)?;
            if text == self.text || was_edited {
                return Ok(Next::Stay(
                    (text != self.text).then(|| msg!("notice-not-reloaded", file = file)),
                ));
            }
            lesson = Lesson::parse(&text)?;
            Compiled::new(lesson.clone())?;
            self.text = text;
        }
        if !was_edited {
            self.saved = Some(lesson.clone().into());
        }
        Ok(Next::Change(lesson.into(), msg!("notice-reloaded", file = file)))
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

fn cannot_open(path: Option<&Path>, refusal: Refusal) -> Next {
    Next::Ask(Dialog::refused(msg!("dialog-cannot-open"), path, refusal))
}

fn read(path: &Path) -> Result<Next, Refusal> {
    let text = file::read_lesson_text(path)?;
    let lesson = Lesson::parse(&text)?.into();
    Ok(Next::Open(lesson, Document { path: Some(absolute(path)), text, ..Document::default() }))
}
