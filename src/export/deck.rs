//! A lesson told by its teaching points, a slide for each.

use super::binder::Binder;
use super::outcome::Failure;
use super::slide::Slideshow;
use super::walk::open;
use crate::lesson::{Lesson, Unit};
use crate::session::{Cancel, Command, Stepper};

/// A lesson that has been run to its end, so that all its points are known.
pub struct Points {
    session: Stepper,
    pub count: usize,
}

impl Points {
    pub fn of(lesson: &Lesson, cancel: &Cancel) -> Result<Self, Failure> {
        let mut session = open(lesson, lesson.start.clone(), cancel)?;
        session.apply(Command::AskQuestions(true))?;
        session.apply(Command::SetUnit(Unit::Point))?;
        session.apply(Command::GoToPoint(usize::MAX))?;
        let count = session.moment()?.tour.map_or(0, |tour| tour.count);
        Ok(Self { session, count })
    }

    pub fn bind(mut self, mut slides: Slideshow, binder: &mut Binder) -> Result<(), Failure> {
        for index in 0..self.count {
            self.session.apply(Command::GoToPoint(index))?;
            binder.add(slides.slide(self.session.moment()?))?;
        }
        Ok(())
    }
}
