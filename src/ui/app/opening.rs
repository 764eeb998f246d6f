//! A lesson on its way into the window.
//!
//! The session opens it, and is given its first commands one by one. Only then does it replace the
//! open lesson, so the places that it passes through are never seen.

use std::collections::VecDeque;
use std::sync::Arc;

use super::App;
use super::programs::joined;
use super::session::{Awaited, blamed, cause};
use super::talk::{Aside, beyond};
use crate::lesson::{Lesson, Play, course};
use crate::platform::Slot;
use crate::session::{Command, Failure, Moment, Request, Way};
use crate::text::msg;
use crate::ui::action::{Action, GameAction, Tab, ViewAction};
use crate::ui::bookmark::{Bookmark, Source};
use crate::ui::dialog::Dialog;
use crate::ui::document::{Document, read_link};
use crate::ui::keeper::Work;
use crate::ui::step::StepTab;
use crate::ui::workbench::Workbench;

pub struct Opening {
    pub lesson: Arc<Lesson>,
    pub document: Document,
    pub reason: Reason,
    /// What to do before it is shown.
    pub commands: VecDeque<Command>,
    /// What to do once it is open.
    pub then: Vec<Action>,
    /// Where a dead window left it, unsaved.
    pub slot: Option<Slot>,
    /// Whether it is the lesson that a talk has set aside.
    pub is_aside: bool,
    /// How far the session has come with it.
    pub reached: Option<Arc<Moment>>,
    /// Whether its commands have told the session to pause at questions.
    pub asks: bool,
    /// Whether it is opened to show one step, so that a game must not start to play.
    pub is_at_step: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Asked,
    /// Nobody has asked for it, so the tab stays and a failure is not told of.
    Resumed,
    /// The clicker has come to this page of the talk.
    Page(usize, Way),
}

impl Opening {
    pub fn new(lesson: Lesson, document: Document) -> Self {
        Self {
            lesson: lesson.into(),
            document,
            reason: Reason::Asked,
            commands: VecDeque::new(),
            then: Vec::new(),
            slot: None,
            is_aside: false,
            reached: None,
            asks: false,
            is_at_step: false,
        }
    }

    pub fn of_built_in(number: course::Number) -> Option<Self> {
        Some(Self::new(course::lesson(number)?, Document::of_built_in(Some(number))))
    }

    pub fn of_aside(aside: &Aside) -> Self {
        let lesson = Lesson::clone(aside.bench.lesson());
        Self { is_aside: true, ..Self::new(lesson, aside.document.clone()) }
    }

    /// None if what it marks has gone.
    fn of_bookmark(Bookmark { source, position, by, helpers }: Bookmark) -> Option<Self> {
        let opening = match source {
            Source::BuiltIn(number) => Self::of_built_in(number)?,
            Source::Lesson(path) => Document::read(&path).map(|it| Self::new(it.0, it.1)).ok()?,
            Source::Program { path, others, is_plain } => {
                let paths = [vec![path], others].concat();
                let (link, mut document) = (read_link(&paths).ok()?, Document::default());
                let lesson = match is_plain {
                    true => link.lesson(),
                    false => joined(&course::opening(), &link.name(), link.sources.clone()).ok()?,
                };
                document.link(link);
                Self::new(lesson, document)
            }
        };
        let commands =
            [Command::ShowHelpers(helpers), Command::SetUnit(by), Command::Scrub(position)];
        Some(Self { commands: commands.into(), ..opening })
    }
}

impl App {
    pub(super) fn open(&mut self, mut opening: Opening) {
        // Questions are among a lesson's points.
        if let Reason::Page(..) = opening.reason {
            opening.asks = !self.preferences.skips_questions;
            opening.commands.push_front(Command::AskQuestions(opening.asks));
        }
        self.ask(Request::Open(opening.lesson.clone()), Awaited::Open(opening.into()));
    }

    pub(super) fn is_opening(&self) -> bool {
        self.awaited.values().any(|it| matches!(it, Awaited::Open(_)))
    }

    /// With no lesson asked for, or none to be had: where the user left off, or the opening lesson.
    pub(super) fn open_something(&mut self) {
        if self.is_open()
            || self.is_busy()
            || self.is_presenting()
            || matches!(self.dialog, Some(Dialog::Panicked(_)))
        {
            return;
        }
        let resumed = self.bookmark.take().and_then(Opening::of_bookmark);
        if let Some(opening) = resumed.or_else(|| Opening::of_built_in(course::OPENING)) {
            self.open(Opening { reason: Reason::Resumed, ..opening });
        }
    }

    /// Where the next launch is to open.
    pub(super) fn update_bookmark(&mut self) {
        let Some(moment) = self.moment.as_ref().filter(|_| self.aside.is_none()) else { return };
        if let Some(source) = Source::of(&self.document, moment.snake().is_none()) {
            let talk = self.talk.as_ref().filter(|_| self.is_presenting());
            let by = talk.map_or(moment.place.by, |talk| talk.unit);
            let (position, helpers) = (moment.playhead.position, moment.place.helpers);
            self.preferences.bookmark = Some(Bookmark { source, position, by, helpers });
        }
    }

    pub(super) fn go_on_opening(&mut self, mut opening: Box<Opening>, moment: Arc<Moment>) {
        match opening.commands.pop_front() {
            Some(command) => {
                opening.reached = Some(moment);
                self.ask(Request::Apply(command), Awaited::Open(opening));
            }
            None => self.enter(*opening, moment),
        }
    }

    pub(super) fn fail_to_open(&mut self, mut opening: Opening, failure: Failure) {
        // The session has let go of the lesson before, so this one is shown where it got to.
        if let Some(moment) = opening.reached.take() {
            return self.enter(Opening { asks: false, ..opening }, moment);
        }
        let refusal = if let Failure::Refused(refusal) = &failure { Some(refusal) } else { None };
        if let Reason::Page(index, way) = opening.reason {
            if let Some(refusal) = refusal.cloned() {
                let title = msg!("dialog-page-skipped", number = index + 1);
                let file = Some(opening.lesson.title.get(self.language()).into());
                self.held.add(Dialog::Refused { title, file, refusal });
            }
            return beyond(index, way).map_or((), |next| self.turn_to(next, way));
        }
        // Unsaved work must open somehow, or it could never be saved.
        let is_unsaved = opening.slot.is_some() || opening.is_aside;
        let anyway = opening.lesson.programs.first().filter(|_| is_unsaved).cloned();
        let is_asked = opening.reason == Reason::Asked;
        let to_mend = refusal.filter(|_| is_asked || is_unsaved || self.tab == Tab::Step);
        match (to_mend.and_then(|it| blamed(&opening.lesson, it)).or(anyway), refusal) {
            (Some(program), _) => self.open_broken(opening, program, cause(failure)),
            (None, Some(refusal)) if is_asked => {
                self.cannot_open(opening.document.origin(), refusal.clone())
            }
            (None, _) => {}
        }
    }

    /// Puts the open lesson away, and gives what is to be done once the new one runs.
    pub(super) fn replace_document(
        &mut self,
        opening: Opening,
        lesson: Arc<Lesson>,
    ) -> Vec<Action> {
        let Opening { document, then, slot, reason, is_aside, .. } = opening;
        let unit = self.aside.as_ref().filter(|_| is_aside).map_or(lesson.start.by, |it| it.unit);
        match reason {
            Reason::Page(index, _) => self.leave_for_page(index, unit),
            Reason::Asked | Reason::Resumed => self.talk = None,
        }
        (self.document, self.host) = (document, None);
        if let Some(aside) = self.aside.take_if(|_| is_aside) {
            self.bench = aside.bench;
            return then;
        }
        self.document.saved = slot.is_none().then(|| lesson.clone());
        if let Some(slot) = slot {
            self.system.keeper.adopt(Work::Lesson, slot);
            self.kept = Some((lesson.clone(), 0.0));
            self.notify(msg!("notice-recovered"));
        }
        self.document.origin().inspect(|path| self.preferences.remember(path));
        self.bench = Workbench::of(lesson);
        then
    }

    fn enter(&mut self, opening: Opening, moment: Arc<Moment>) {
        let (is_asked, asks) = (opening.reason == Reason::Asked, opening.asks);
        let awaits_keys = moment.snake().is_some_and(|snake| snake.setup.play == Play::Keys);
        if is_asked && awaits_keys && opening.document.path.is_some() && opening.slot.is_none() {
            self.queue.push_front(Action::View(ViewAction::PlayFromHere));
        }
        // A lesson is opened to be read, and a recording to be looked into.
        let is_program = opening.document.path.is_none() && opening.document.built_in.is_none();
        if is_asked
            && is_program
            && !opening.is_at_step
            && opening.slot.is_none()
            && moment.footage.is_some()
        {
            self.queue.push_front(Action::Game(GameAction::Restart));
        }
        let then = self.replace_document(opening, moment.lesson.clone());
        then.into_iter().rev().for_each(|action| self.queue.push_front(action));
        self.show_first(moment);
        self.asks = asks;
        if is_asked {
            self.tab = Tab::Step;
        }
    }

    pub(super) fn show_first(&mut self, moment: Arc<Moment>) {
        self.bench.errors = moment.draft_errors.clone();
        (self.step, self.asks, self.mending) = (StepTab::for_moment(&moment), false, None);
        (self.moment, self.is_from_file) = (Some(moment), false);
    }
}
