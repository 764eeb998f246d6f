//! The open lesson as it is being edited, with undo. The session follows it.
//!
//! Typed C goes into the lesson's `drafts`. Once the typing pauses, the lesson is sent to the
//! session, which makes programs of the drafts that compile. Its answer is for the lesson that was
//! sent, so [`Workbench::accept`] keeps whatever has been typed since.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Id;

use super::action::Edit;
use crate::console::Keys;
use crate::lesson::{Lesson, Refusal};

const UNDO_DEPTH: usize = 200;
/// Changes of one gesture that come closer together than this are undone together.
const GESTURE_SECONDS: f64 = 1.5;
/// How long typing must pause before the C is compiled.
const TYPING_SECONDS: f64 = 0.35;

pub struct Workbench {
    lesson: Arc<Lesson>,
    /// As it first ran.
    first: Arc<Lesson>,
    undo: Vec<Arc<Lesson>>,
    redo: Vec<Arc<Lesson>>,
    gesture: Option<Id>,
    changed_at: f64,
    /// When it is to be sent, if the session does not have it.
    due_at: Option<f64>,
    take: Take,
    /// Why each draft does not run.
    pub errors: BTreeMap<String, Refusal>,
}

/// A spell of play, which is undone at once.
#[derive(Clone, Copy, PartialEq)]
enum Take {
    None,
    /// Nothing of it has been recorded yet.
    Begun,
    Recorded,
}

impl Workbench {
    pub fn of(lesson: Arc<Lesson>) -> Self {
        let (undo, redo, errors) = Default::default();
        Self {
            first: lesson.clone(),
            lesson,
            undo,
            redo,
            gesture: None,
            changed_at: f64::NEG_INFINITY,
            due_at: None,
            take: Take::None,
            errors,
        }
    }

    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    pub fn first(&self) -> &Lesson {
        &self.first
    }

    pub fn set_first(&mut self, lesson: Arc<Lesson>) {
        self.first = lesson;
    }

    pub fn error(&self, program: &str) -> Option<&Refusal> {
        self.errors.get(program).filter(|_| self.lesson.drafts.contains_key(program))
    }

    pub fn can(&self, edit: &Edit) -> bool {
        !(if *edit == Edit::Redo { &self.redo } else { &self.undo }).is_empty()
    }

    pub fn due_at(&self) -> Option<f64> {
        self.due_at
    }

    pub fn take_unsent(&mut self) -> Option<Arc<Lesson>> {
        self.due_at.take().map(|_| self.lesson.clone())
    }

    pub fn apply(&mut self, edit: Edit, now: f64) {
        let gesture = self.gesture.take().filter(|_| now - self.changed_at < GESTURE_SECONDS);
        let (next, trail) = match edit {
            Edit::Change(lesson, _) if *lesson == *self.lesson => return self.gesture = gesture,
            Edit::Change(lesson, from) => {
                self.redo.clear();
                self.gesture = from;
                (Some(lesson.into()), (from.is_none() || from != gesture).then_some(&mut self.undo))
            }
            Edit::Undo => (self.undo.pop(), Some(&mut self.redo)),
            Edit::Redo => (self.redo.pop(), Some(&mut self.undo)),
        };
        let Some(next) = next else { return };
        let old = std::mem::replace(&mut self.lesson, next);
        trail.into_iter().for_each(|trail| trail.push(old.clone()));
        self.undo.drain(..self.undo.len().saturating_sub(UNDO_DEPTH));
        let is_typing = self.gesture.is_some()
            && (old.drafts != self.lesson.drafts || old.input != self.lesson.input);
        let pause = if is_typing { TYPING_SECONDS } else { 0.0 };
        (self.changed_at, self.due_at) = (now, Some(now + pause));
    }

    pub fn begin_take(&mut self) {
        self.take = Take::Begun;
    }

    /// Whether a game has been played.
    pub fn has_take(&self) -> bool {
        self.take != Take::None
    }

    pub fn forget_take(&mut self) {
        self.take = Take::None;
    }

    /// Takes the tape that the session has recorded, so there is nothing to send.
    pub fn record(&mut self, keys: &Keys) {
        if self.lesson.keys == *keys {
            return;
        }
        if std::mem::replace(&mut self.take, Take::Recorded) == Take::Begun {
            self.undo.push(self.lesson.clone());
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_DEPTH));
            (self.redo, self.gesture) = (Vec::new(), None);
        }
        Arc::make_mut(&mut self.lesson).keys = keys.clone();
    }

    /// The session was `sent` one lesson, and `runs` what it made of it.
    pub fn accept(&mut self, sent: &Arc<Lesson>, runs: &Arc<Lesson>) {
        if Arc::ptr_eq(sent, &self.lesson) {
            return self.lesson = runs.clone();
        }
        for (name, compiled) in &sent.drafts {
            if let Some(typed) = self.lesson.drafts.get(name).cloned()
                && !runs.drafts.contains_key(name)
                && self.lesson.files(name) == sent.files(name)
            {
                let lesson = Arc::make_mut(&mut self.lesson);
                lesson.set_files(name, compiled.clone());
                lesson.drafts.extend((typed != *compiled).then(|| (name.clone(), typed)));
            }
        }
    }

    /// Goes back to the game and the lanes of the lesson that `runs`. Typed C and words stay, and
    /// Redo has the rest.
    pub fn fall_back(&mut self, runs: &Lesson) {
        let Lesson { game, programs, sources, max_steps, .. } = runs.clone();
        let mut lesson =
            Lesson { game, programs, sources, max_steps, ..Lesson::clone(&self.lesson) };
        if lesson.validate().is_err() {
            lesson = Lesson { drafts: lesson.drafts, ..runs.clone() };
        }
        if lesson != *self.lesson {
            self.undo.pop_if(|earlier| **earlier == lesson);
            self.redo.push(std::mem::replace(&mut self.lesson, lesson.into()));
        }
    }
}
