//! The open lesson as it is being edited, with undo. The session follows it.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Id;

use crate::lesson::{Lesson, Refusal};
use crate::session::{Moment, Request, Resume, Revision, Worker};

const UNDO_DEPTH: usize = 200;
/// Changes of one gesture that come closer together than this are undone together.
const GESTURE_SECONDS: f64 = 1.5;
/// How long typing must pause before the C is compiled.
const TYPING_SECONDS: f64 = 0.35;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// The whole new lesson, and the drag or the field that it comes from.
    Change(Box<Lesson>, Option<Id>),
    Undo,
    Redo,
}

pub struct Workbench {
    lesson: Arc<Lesson>,
    /// As it was opened.
    first: Arc<Lesson>,
    undo: Vec<Arc<Lesson>>,
    redo: Vec<Arc<Lesson>>,
    gesture: Option<Id>,
    changed_at: f64,
    is_unsent: bool,
    /// The request that carries the lesson as it is now, until that is answered.
    sent: Option<(Revision, Resume)>,
    /// Why each draft does not compile.
    errors: BTreeMap<String, Refusal>,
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
            is_unsent: false,
            sent: None,
            errors,
        }
    }

    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    pub fn first(&self) -> &Lesson {
        &self.first
    }

    pub fn error(&self, program: &str) -> Option<&Refusal> {
        self.errors.get(program).filter(|_| self.lesson.drafts.contains_key(program))
    }

    pub fn can(&self, edit: &Edit) -> bool {
        !(if *edit == Edit::Redo { &self.redo } else { &self.undo }).is_empty()
    }

    pub fn changed_at(&self) -> f64 {
        self.changed_at
    }

    pub fn is_busy(&self) -> bool {
        self.is_unsent || self.sent.is_some()
    }

    pub fn is_unsent(&self) -> bool {
        self.is_unsent
    }

    /// How long until typing has paused for long enough to compile what was typed.
    pub fn wait(&self, now: f64) -> Option<f64> {
        let wait = self.changed_at + TYPING_SECONDS - now;
        (self.is_unsent && !self.lesson.drafts.is_empty() && wait > 0.0).then_some(wait)
    }

    pub fn send(&mut self, worker: &mut Worker, resume: Resume) {
        let revision = worker.send(Request::Edit(self.lesson.clone(), resume));
        (self.is_unsent, self.sent) = (false, Some((revision, resume)));
    }

    /// If `revision` carried the lesson as it is now, how it was to be taken up.
    pub fn answered(&mut self, revision: Revision) -> Option<Resume> {
        self.sent.take_if(|(sent, _)| *sent == revision).map(|(_, resume)| resume)
    }

    /// Takes the lesson as the session has compiled it.
    pub fn adopt(&mut self, moment: &Moment) {
        (self.lesson, self.errors) = (moment.lesson.clone(), moment.draft_errors.clone());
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
        (self.changed_at, self.is_unsent, self.sent) = (now, true, None);
    }

    /// Takes back changes until the lesson runs as one that the session has accepted.
    pub fn fall_back(&mut self, accepted: &Arc<Lesson>) {
        while (!self.lesson.runs_as(accepted)
            || self.lesson.drafts != accepted.drafts
            || self.lesson.validate().is_err())
            && let Some(earlier) = self.undo.pop()
        {
            self.redo.push(std::mem::replace(&mut self.lesson, earlier));
        }
    }
}
