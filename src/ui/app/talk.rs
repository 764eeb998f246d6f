//! Presenting: the pages that a clicker walks, and what waits until the talk is over.
//!
//! A press is judged only once the session has answered the one before, so none is lost or doubled.
//! Nothing is asked on the projector: dialogs and file actions are held, and an edited lesson that
//! the clicker leaves is set [`Aside`], to come back when the talk ends.

use std::collections::VecDeque;

use egui::{Context, ViewportCommand};

use super::App;
use super::opening::{Opening, Reason};
use crate::lesson::{Lecture, Page, Study, Unit, course};
use crate::session::{Command, Moment, Stage, Way};
use crate::text::{Text, msg};
use crate::ui::action::{Action, Tab};
use crate::ui::dialog::Dialog;
use crate::ui::document::Document;
use crate::ui::workbench::Workbench;

pub struct Talk {
    /// Only a lecture has one, and with it a closing page.
    pub title: Option<Text>,
    pub pages: Vec<Page>,
    /// The page on show. The closing page is one past the last.
    pub index: usize,
    /// The page whose lesson is the open one.
    pub open: Option<usize>,
    /// What that lesson is stepped by outside the talk.
    pub unit: Unit,
    /// The tab that it began in.
    home: Tab,
}

/// A lesson with unsaved edits, while the talk is on another.
pub struct Aside {
    pub bench: Workbench,
    pub document: Document,
    pub position: f64,
    pub unit: Unit,
    /// Its page, if it is one of the talk's.
    page: Option<usize>,
}

/// What is kept off the projector.
#[derive(Default)]
pub struct Held {
    pub actions: Vec<Action>,
    dialogs: VecDeque<Dialog>,
}

impl Held {
    /// A page that the clicker passes again and again is told of once.
    pub fn add(&mut self, dialog: Dialog) {
        let is_same = |held: &Dialog| match (held, &dialog) {
            (
                Dialog::Refused { title, refusal, .. },
                Dialog::Refused { title: new, refusal: why, .. },
            ) => (title, refusal) == (new, why),
            (Dialog::Panicked(held), Dialog::Panicked(new)) => held == new,
            _ => false,
        };
        if !self.dialogs.iter().any(is_same) {
            self.dialogs.push_back(dialog);
        }
    }
}

/// The index after this one, going that way.
pub fn beyond(index: usize, way: Way) -> Option<usize> {
    index.checked_add_signed(if way == Way::Back { -1 } else { 1 })
}

/// Whether a lesson has nothing more to show that way.
fn is_at_end(moment: &Moment, way: Way) -> bool {
    match (moment.tour, way) {
        (Some(tour), Way::Forward) => tour.is_at_last(),
        (Some(tour), Way::Back) => tour.is_at_first(),
        (None, Way::Forward) => moment.outcome.is_some(),
        (None, Way::Back) => moment.stage == Stage::SetUp,
    }
}

pub fn is_at_takeaway(moment: &Moment) -> bool {
    // A recording may end anywhere, so only its last point is the end of its lesson.
    let is_told = moment.footage.is_some() && moment.tour.is_some();
    is_at_end(moment, Way::Forward) && (is_told || !moment.is_at_prompt())
}

impl App {
    pub fn is_presenting(&self) -> bool {
        self.tab == Tab::Present
    }

    /// The talk, while the projector shows something other than the open lesson.
    pub(super) fn talk_off_lesson(&self) -> Option<&Talk> {
        self.talk.as_ref().filter(|talk| self.is_presenting() && talk.open != Some(talk.index))
    }

    pub(super) fn study_on_show(&self) -> Option<&Study> {
        match self.talk_off_lesson().and_then(|talk| talk.pages.get(talk.index)) {
            Some(Page::Study(study)) => Some(study),
            _ => None,
        }
    }

    pub(super) fn show_tab(&mut self, tab: Tab, context: &Context) {
        let (is_ending, is_off_lesson) =
            (self.is_presenting() && tab != Tab::Present, self.talk_off_lesson().is_some());
        if self.is_presenting() != (tab == Tab::Present) {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(tab == Tab::Present));
        }
        (self.tab, self.next_step_at) = (tab, None);
        if is_ending {
            self.end_talk(is_off_lesson);
        }
    }

    pub(super) fn toggle_presenting(&mut self, context: &Context) {
        match self.tab {
            Tab::Present => {
                let home = self.talk_off_lesson().map_or(Tab::Step, |talk| talk.home);
                self.show_tab(home, context)
            }
            Tab::Cost => self.present(None, vec![Page::Study(self.cost.study())], 0, context),
            Tab::Arena => self.present(None, vec![Page::Study(self.arena.study())], 0, context),
            Tab::Lecture => self.present_lecture(self.outline.lecture().clone(), 0, context),
            Tab::Step | Tab::Edit | Tab::Play | Tab::Lessons => self.present_lesson(context),
        }
    }

    pub(super) fn present_lecture(&mut self, lecture: Lecture, from: usize, context: &Context) {
        if from < lecture.pages.len() {
            self.present(Some(lecture.title), lecture.pages, from, context);
        }
    }

    fn present(&mut self, title: Option<Text>, pages: Vec<Page>, index: usize, context: &Context) {
        let (unit, home) = (self.place().by, self.tab);
        self.talk = Some(Talk { title, pages, index, open: None, unit, home });
        self.show_tab(Tab::Present, context);
        self.turn_to(index, Way::Forward);
    }

    /// As a page of the lecture that was left for it, or of the course, or else alone.
    fn present_lesson(&mut self, context: &Context) {
        let Some(unit) = self.moment.as_ref().map(|moment| moment.place.by) else { return };
        let in_course = course::numbers().position(|it| Some(it) == self.document.built_in);
        let (title, pages, index) = match (self.talk.take(), in_course) {
            (Some(paused), _) => (paused.title, paused.pages, paused.index),
            (None, Some(index)) => (None, course::numbers().map(Page::Course).collect(), index),
            (None, None) => (None, Vec::new(), 0),
        };
        self.talk = Some(Talk { title, pages, index, open: Some(index), unit, home: self.tab });
        self.show_tab(Tab::Present, context);
        self.command(Command::SetUnit(Unit::Point));
    }

    fn end_talk(&mut self, is_off_lesson: bool) {
        let Some(talk) = self.talk.take() else { return };
        if self.is_opening() {
            self.worker.cancel();
        }
        if talk.open.is_some() && talk.unit != Unit::Point && self.aside.is_none() {
            self.queue.push_front(Action::Session(Command::SetUnit(talk.unit)));
        }
        // A lecturer who steps out into the debugger goes on from the same page.
        self.talk = Some(talk).filter(|talk| talk.title.is_some() && !is_off_lesson);
        self.queue.extend(std::mem::take(&mut self.held.actions));
        self.return_to_desk();
    }

    /// PageDown or PageUp.
    pub(super) fn click(&mut self, way: Way) {
        let leaves = self.talk_off_lesson().is_some()
            || self.moment.as_ref().is_some_and(|moment| is_at_end(moment, way));
        self.next_step_at = None;
        if self.is_presenting() && leaves {
            self.turn(way);
        } else {
            self.apply(Command::Step(way));
        }
    }

    pub(super) fn turn(&mut self, way: Way) {
        if let Some(index) = self.talk.as_ref().and_then(|talk| beyond(talk.index, way)) {
            self.turn_to(index, way);
        }
    }

    /// A lesson is come to at its goal, or from behind at its last point.
    pub(super) fn turn_to(&mut self, index: usize, way: Way) {
        let Some(talk) = self.talk.as_mut().filter(|_| self.tab == Tab::Present) else { return };
        let page = talk.pages.get(index);
        let Some(lesson) = page.and_then(Page::lesson).filter(|_| talk.open != Some(index)) else {
            if index < talk.pages.len() + usize::from(talk.title.is_some()) {
                talk.index = index;
            }
            return;
        };
        let number = if let Some(Page::Course(number)) = page { Some(*number) } else { None };
        let opening = match self.aside.as_ref().filter(|aside| aside.page == Some(index)) {
            Some(aside) => Opening::of_aside(aside),
            None => Opening::new(lesson, Document::of_built_in(number)),
        };
        let point = if way == Way::Back { usize::MAX } else { 0 };
        let commands = [Command::SetUnit(Unit::Point), Command::GoToPoint(point)].into();
        self.open(Opening { commands, reason: Reason::Page(index, way), ..opening });
    }

    /// Called as the open lesson is about to make way for the talk's page `index`.
    pub(super) fn leave_for_page(&mut self, index: usize, unit: Unit) {
        let (page, chosen) = match &mut self.talk {
            Some(talk) => {
                talk.index = index;
                (talk.open.replace(index), std::mem::replace(&mut talk.unit, unit))
            }
            None => (None, self.place().by),
        };
        if self.aside.is_none() && self.is_edited() {
            let (position, stand_in) =
                (self.position(), Workbench::of(self.bench.lesson().clone()));
            let bench = std::mem::replace(&mut self.bench, stand_in);
            let document = self.document.clone();
            self.aside = Some(Aside { bench, document, position, unit: chosen, page });
        }
    }

    /// Reopens the lesson that was set aside, once the talk is over and the session is free.
    pub(super) fn return_to_desk(&mut self) {
        if let Some(aside) = &self.aside
            && !self.is_presenting()
            && !self.worker.is_busy()
        {
            let commands = [Command::SetUnit(aside.unit), Command::Scrub(aside.position)].into();
            self.open(Opening { commands, reason: Reason::Resumed, ..Opening::of_aside(aside) });
            self.notify(msg!("notice-back-at-edits"));
        }
    }

    /// Takes a dialog off the projector, or brings up the next of those that were.
    pub(super) fn hold_dialogs(&mut self) {
        if self.is_presenting() {
            self.dialog.take().into_iter().for_each(|dialog| self.held.add(dialog));
        } else if self.dialog.is_none() && !self.is_busy() {
            self.dialog = self.held.dialogs.pop_front();
        }
    }
}
