//! Opening the lecture that is put together, and adding to it.

use std::path::Path;
use std::sync::Arc;

use egui::Context;

use super::App;
use super::session::Awaited;
use crate::lesson::{Lecture, Lesson, Page, Refusal, course, file};
use crate::session::Request;
use crate::text::msg;
use crate::ui::action::{Destination, LectureAction, Tab};
use crate::ui::dialog::Dialog;
use crate::ui::lecture::Outline;

impl App {
    pub(super) fn apply_lecture(&mut self, action: LectureAction, context: &Context) {
        match action {
            LectureAction::Change(lecture) => self.change_lecture(*lecture),
            LectureAction::AddOpenLesson => self.add(vec![self.open_page()]),
            LectureAction::Present(..) if self.is_presenting() => {}
            LectureAction::Present(lecture, from) => self.present_lecture(*lecture, from, context),
        }
    }

    /// A lecture may be emptied on the way, but is otherwise always one that can be saved.
    fn change_lecture(&mut self, lecture: Lecture) {
        let has_grown = lecture.pages.len() > self.outline.lecture().pages.len();
        match has_grown.then(|| lecture.to_ron()) {
            Some(Err(refusal)) => {
                let (title, file) = (msg!("dialog-cannot-add"), lecture.title.get(self.language()));
                self.dialog = Some(Dialog::Refused { title, file: Some(file.into()), refusal })
            }
            _ => self.outline.change(lecture),
        }
    }

    pub(super) fn add(&mut self, pages: Vec<Page>) {
        let mut lecture = self.outline.lecture().clone();
        lecture.pages.extend(pages);
        self.change_lecture(lecture);
    }

    /// The open lesson: by its number if it is the course's own, or else whole, as Save would write it.
    fn open_page(&self) -> Page {
        let lesson = &**self.bench.lesson();
        match self.document.built_in.filter(|&it| course::lesson(it).as_ref() == Some(lesson)) {
            Some(number) => Page::Course(number),
            None => Page::Lesson(Lesson { start: self.place(), ..lesson.clone() }.into()),
        }
    }

    /// A lesson is compiled first, so that it is refused here and not in front of a class.
    pub(super) fn add_pages(&mut self, path: &Path) {
        let read = file::read_lesson_text(path).and_then(|text| {
            if Lecture::is_in(&text) {
                self.add(Lecture::parse(&text)?.pages);
            } else {
                let lesson = Arc::new(Lesson::parse(&text)?);
                self.ask(Request::Check(lesson.clone()), Awaited::Page(path.into(), lesson));
            }
            Ok(())
        });
        read.unwrap_or_else(|refusal| self.cannot_add(path, refusal))
    }

    pub(super) fn cannot_add(&mut self, path: &Path, refusal: Refusal) {
        self.dialog = Some(Dialog::refused(msg!("dialog-cannot-add"), Some(path), refusal))
    }

    /// False if it has had to ask.
    pub(super) fn may_leave_lecture(&mut self, to: &Destination) -> bool {
        if self.outline.is_edited() {
            self.dialog = Some(Dialog::UnsavedLecture(to.clone()));
        }
        !self.outline.is_edited()
    }

    pub(super) fn open_lecture(&mut self, outline: Outline, to: &Destination) {
        if self.may_leave_lecture(to) {
            outline.path.iter().for_each(|path| self.preferences.remember(path));
            (self.outline, self.tab, self.talk) = (outline, Tab::Lecture, None);
        }
    }
}
