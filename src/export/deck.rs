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

/// So many frames of an animation show the way from one point to the next.
const STOPS: u32 = 12;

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
            Points::of(&lesson, cancel)?.bind(&mut slides, binder)?;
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

    pub fn moment(&mut self, index: usize) -> Result<Moment, Failure> {
        self.session.apply(Command::GoToPoint(index))?;
        Ok(self.session.moment()?)
    }

    fn bind(mut self, slides: &mut Slideshow, binder: &mut Binder) -> Result<(), Failure> {
        let mut last = None;
        for index in 0..self.count {
            let moment = self.moment(index)?;
            let here = moment.playhead.position;
            let slide = slides.slide(moment);
            if let Some((from, animation)) = last.replace(here).zip(binder.animation()) {
                let way = self.way(from, here)?;
                way.iter()
                    .filter_map(|it| slides.passing(it))
                    .try_for_each(|it| animation.pass(it))?;
            }
            binder.add(slide)?;
        }
        Ok(())
    }

    /// The moments to play between two places on the timeline. None lead back.
    fn way(&mut self, from: f64, to: f64) -> Result<Vec<Moment>, Failure> {
        let (mut way, mut passed) = (Vec::new(), from);
        for nth in (1..=STOPS).filter(|_| from < to) {
            let share = f64::from(nth) / f64::from(STOPS + 1);
            self.session.apply(Command::Scrub(from + (to - from) * share))?;
            let mut moment = self.session.moment()?;
            if passed < moment.playhead.position && moment.playhead.position < to {
                (passed, moment.tour, moment.is_passing) = (moment.playhead.position, None, true);
                way.push(moment);
            }
        }
        Ok(way)
    }
}
