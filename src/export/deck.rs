//! Lessons told by their teaching points, a slide for each, and the studies between them.

use emath::Vec2;

use super::binder::Binder;
use super::outcome::{Failure, MAX_PAGES};
use super::sheet::Studio;
use super::slide::Slideshow;
use super::walk::open;
use crate::lab::Graph;
use crate::lesson::{Lesson, Page, Unit};
use crate::session::{Cancel, Command, Moment, Stepper};
use crate::text::msg;

/// How many slides `pages` make.
pub fn count(pages: &[Page], cancel: &Cancel) -> Result<usize, Failure> {
    let mut count = 0;
    for (index, page) in pages.iter().enumerate() {
        count += match page.lesson().map(|lesson| Points::of(&lesson, cancel)) {
            Some(Err(Failure::Lesson(refusal))) if pages.len() > 1 => {
                return Err(Failure::Lesson(refusal.under(&format!("pages[{index}]"))));
            }
            Some(points) => points?.count,
            None => 1,
        };
    }
    if count > MAX_PAGES {
        return Err(Failure::Request(msg!("export-many-points", count = count, limit = MAX_PAGES)));
    }
    Ok(count)
}

/// Adds their slides, with a bookmark for each page. A run may be large, so only one is held.
pub fn bind(
    pages: &[Page],
    (studio, size): (Studio, Vec2),
    cancel: &Cancel,
    binder: &mut Binder,
) -> Result<(), Failure> {
    for page in pages {
        let mut slides = Slideshow::new(studio, size, None);
        binder.bookmark(&page.title(studio.language));
        if let Page::Study(study) = page {
            binder.add(slides.poster(&cancel.finish(Graph::of(study))?))?;
        } else if let Some(lesson) = page.lesson() {
            for moment in Points::of(&lesson, cancel)?.moments() {
                binder.add(slides.slide(moment?))?;
            }
        }
    }
    Ok(())
}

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

    pub fn moments(mut self) -> impl Iterator<Item = Result<Moment, Failure>> {
        (0..self.count).map(move |index| {
            self.session.apply(Command::GoToPoint(index))?;
            Ok(self.session.moment()?)
        })
    }
}
