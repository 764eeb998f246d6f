//! A lecture: lessons and studies in the order in which they are given, as one file.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::course::{self, Number};
use super::{Lesson, Refusal, file, validate};
use crate::c::{self, Piece};
use crate::game::Board;
use crate::game::bodies::Structure;
use crate::game::pilots::Pilot;
use crate::text::{Language, Message, Text, msg};

const MAX_PAGES: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lecture {
    pub version: u32,
    pub title: Text,
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Page {
    Course(Number),
    /// The lecturer's own, whole.
    Lesson(Box<Lesson>),
    Study(Study),
}

/// A comparison for the back row. It counts and does not time, so it is the same on any computer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Study {
    Cost { structures: Vec<String> },
    Arena { pilots: Vec<String>, rows: i32, cols: i32, games: usize },
}

impl Lecture {
    /// Whether a file's text says that it is one, whatever else is wrong with it.
    pub fn is_in(text: &str) -> bool {
        let is_blank = |piece| matches!(piece, Piece::Space | Piece::Newline | Piece::Comment);
        let first = c::pieces(text).find(|(piece, _)| !is_blank(*piece));
        first.is_some_and(|(_, span)| &text[span.range()] == "Lecture")
    }

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let lecture: Self = file::parse_versioned(text, "Lecture")?;
        lecture.validate().map(|()| lecture)
    }

    /// The text of a file that opens as this lecture.
    pub fn to_ron(&self) -> Result<String, Refusal> {
        self.validate()?;
        file::to_ron(self, "Lecture", 5)
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        validate::version(self.version)?;
        validate::require((1..=MAX_PAGES).contains(&self.pages.len()), "pages", || {
            msg!("lecture-pages", found = self.pages.len(), limit = MAX_PAGES)
        })?;
        self.pages.iter().enumerate().try_for_each(|(index, page)| {
            page.validate().map_err(|refusal| refusal.under(&format!("pages[{index}]")))
        })
    }
}

impl Page {
    pub fn lesson(&self) -> Option<Lesson> {
        match self {
            Self::Course(number) => course::lesson(*number),
            Self::Lesson(lesson) => Some(Lesson::clone(lesson)),
            Self::Study(_) => None,
        }
    }

    pub fn title(&self, language: Language) -> String {
        match self {
            Self::Course(number) => {
                course::lesson(*number).unwrap_or_default().title.get(language).into()
            }
            Self::Lesson(lesson) => lesson.title.get(language).into(),
            Self::Study(study) => study.title().say(language),
        }
    }

    fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Course(number) if course::numbers().any(|known| known == *number) => Ok(()),
            Self::Course(Number(number)) => {
                let count = course::numbers().count();
                Err(Refusal::of_file(msg!("lecture-no-lesson", number = *number, count = count)))
            }
            Self::Lesson(lesson) => lesson.validate(),
            Self::Study(study) => study.validate(),
        }
    }
}

impl Study {
    /// More lines than this cannot be told apart from the back row.
    pub const SERIES: RangeInclusive<usize> = 2..=3;
    /// A class waits while an arena's games are played.
    pub const SIDES: RangeInclusive<i32> = 4..=20;
    pub const GAMES: RangeInclusive<usize> = 1..=100;

    pub fn cost() -> Self {
        let usual = [Structure::Array, Structure::Circular];
        Self::Cost { structures: usual.map(|it| it.program().into()).into() }
    }

    pub fn arena() -> Self {
        let Board { rows, cols, .. } = Board::CLASSIC;
        let pilots = [Pilot::Bfs, Pilot::Virtual, Pilot::Cycle].map(|it| it.name().into()).into();
        Self::Arena { pilots, rows, cols, games: 10 }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Cost { .. } => msg!("cost-title"),
            Self::Arena { .. } => msg!("arena-title"),
        }
    }

    /// The names that its series may have.
    pub fn choices(&self) -> Vec<&'static str> {
        match self {
            Self::Cost { .. } => Structure::unbounded().map(Structure::program).collect(),
            Self::Arena { .. } => Pilot::ALL.map(Pilot::name).into(),
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        let (field, names) = match self {
            Self::Cost { structures } => ("structures", structures),
            Self::Arena { pilots, .. } => ("pilots", pilots),
        };
        let known = self.choices();
        let found = known.iter().filter(|known| names.iter().any(|name| name == *known)).count();
        validate::require(found == names.len() && Self::SERIES.contains(&found), field, || {
            msg!("study-series", known = known.join(", "))
        })?;
        let &Self::Arena { rows, cols, games, .. } = self else { return Ok(()) };
        let within = |field, found: i64, [least, most]: [i64; 2]| {
            validate::require((least..=most).contains(&found), field, || {
                msg!("study-range", least = least, most = most)
            })
        };
        let sides = [*Self::SIDES.start(), *Self::SIDES.end()].map(i64::from);
        within("rows", rows.into(), sides)?;
        within("cols", cols.into(), sides)?;
        within("games", games as i64, [*Self::GAMES.start() as i64, *Self::GAMES.end() as i64])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(pages: &str) -> String {
        let text = format!("// mine\nLecture(version: 1, title: \"\", pages: [{pages}])");
        assert!(Lecture::is_in(&text));
        Lecture::parse(&text).unwrap_err().headline("a.ron", Language::English)
    }

    #[test]
    fn a_lecture_saves_and_opens_as_itself_with_its_own_lessons_in_it() {
        let mut lectures = course::lectures();
        assert_eq!(lectures.len(), 3);
        lectures[0].pages.extend(course::lessons().into_iter().map(|it| Page::Lesson(it.into())));
        for lecture in lectures {
            let text = lecture.to_ron().unwrap();
            assert!(Lecture::is_in(&text));
            assert_eq!(Lecture::parse(&text), Ok(lecture));
        }
        assert!(!Lecture::is_in(&course::opening().to_ron().unwrap()));
    }

    #[test]
    fn a_refusal_names_the_page_and_the_cause() {
        let snakeless = r#"Lesson(Lesson(version: 1, title: "", board: (rows: 3, cols: 3),
            snake: [], programs: ["ring"], play: Keys))"#;
        for (pages, expected) in [
            ("", "a.ron: pages: A lecture has from 1 to 100 pages"),
            ("Course(1), Course(999)", "a.ron: pages[1]: There is no lesson 999"),
            (snakeless, "a.ron: pages[0].snake: The snake is empty"),
            (
                r#"Study(Cost(structures: ["ring", "ring"]))"#,
                "a.ron: pages[0].structures: Name two",
            ),
            (
                r#"Study(Cost(structures: ["ring", "heap"]))"#,
                "a.ron: pages[0].structures: Name two",
            ),
            (
                r#"Study(Arena(pilots: ["bfs", "cycle"], rows: 99, cols: 9, games: 1))"#,
                "a.ron: pages[0].rows: It must be from 4 to 20",
            ),
            ("Slide(1)", "a.ron:2:40: Unknown word `Slide`"),
        ] {
            assert!(refusal(pages).starts_with(expected), "{}", refusal(pages));
        }
        let newer = Lecture::parse("Lecture(version: 9, slides: [])").unwrap_err();
        assert!(newer.headline("a.ron", Language::English).contains("needs a newer Snakestep"));
    }
}
