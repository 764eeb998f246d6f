//! The built-in lessons, lectures and programs, as the window offers them.

use std::cell::LazyCell;

use egui::{Button, Ui};

use super::theme::SMALL;
use super::widgets::Env;
use crate::lesson::course::{self, Chapter, Number};
use crate::lesson::{Lecture, Lesson, MAX_LANES, Page};
use crate::session::{Way, program_title, search_title};
use crate::text::{Language, Text};

pub struct Catalogue {
    pub chapters: LazyCell<Vec<Chapter>>,
    pub lectures: LazyCell<Vec<Lecture>>,
    titles: LazyCell<Vec<Option<Text>>>,
}

impl Default for Catalogue {
    fn default() -> Self {
        let titles =
            || course::programs().map(|name| program_title(course::program(name)?)).collect();
        Self {
            chapters: LazyCell::new(course::chapters),
            lectures: LazyCell::new(course::lectures),
            titles: LazyCell::new(titles),
        }
    }
}

/// The lesson before or after one of the course.
pub fn neighbour(number: Number, way: Way) -> Option<Number> {
    let index = course::numbers().position(|known| known == number)?;
    course::numbers().nth(index.checked_add_signed(if way == Way::Back { -1 } else { 1 })?)
}

impl Catalogue {
    /// A page's lesson, without parsing it again.
    pub fn of<'a>(&'a self, page: &'a Page) -> Option<&'a Lesson> {
        let mut lessons = self.chapters.iter().flat_map(|chapter| &chapter.lessons);
        match page {
            Page::Course(number) => lessons.find(|it| it.0 == *number).map(|it| &it.1),
            Page::Lesson(lesson) => Some(lesson),
            Page::Study(_) => None,
        }
    }

    pub fn page_title(&self, page: &Page, language: Language) -> String {
        let title = self.of(page).map(|lesson| lesson.title.get(language).replace('\n', " "));
        title.unwrap_or_else(|| page.title(language))
    }

    pub fn title<'a>(&'a self, program: &'a str, language: Language) -> &'a str {
        let known = course::programs().position(|name| name == program);
        known
            .and_then(|index| self.titles[index].as_ref())
            .map_or(program, |title| title.get(language))
    }

    /// The entries of a menu that adds a lane.
    pub fn lane_offers(&self, ui: &mut Ui, env: &mut Env) {
        let lesson = env.lesson;
        for program in lesson.available_programs() {
            if ui
                .add_enabled(lesson.programs.len() < MAX_LANES, self.entry(env, lesson, program))
                .clicked()
            {
                // A second pilot would otherwise sit out every search.
                let searches = lesson.source(program).and_then(|it| search_title(program, it));
                env.edit(None, |lesson| {
                    lesson.programs.push(program.into());
                    if let Some(game) = lesson.game.as_mut().filter(|_| searches.is_some()) {
                        game.compare |= game.play.piloted().is_some();
                    }
                });
            }
        }
    }

    /// A menu entry for one of a lesson's programs.
    pub fn entry(&self, env: &Env, lesson: &Lesson, program: &str) -> Button<'static> {
        if lesson.sources.contains_key(program) {
            return Button::new(program.to_owned())
                .right_text(env.muted(env.say("lanes-own"), SMALL));
        }
        Button::new(self.title(program, env.language).to_owned())
            .right_text(env.muted(program.into(), SMALL))
    }
}
