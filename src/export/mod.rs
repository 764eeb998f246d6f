//! A lesson as pictures, slides and animations, made with no display from the window's screens.

mod animation;
mod binder;
mod code;
mod deck;
mod fonts;
mod outcome;
mod paint;
mod pose;
mod prose;
mod render;
mod sheet;
mod slide;
#[cfg(test)]
mod tests;
mod walk;
mod worksheet;

use std::ops::RangeInclusive;
use std::path::Path;

use emath::{Vec2, vec2};

pub use outcome::{Failure, MAX_PAGES, Progress};
pub use render::icon;
pub use walk::Point;

use crate::diagram::{DARK, LIGHT};
use crate::lesson::{Lecture, Lesson, Page, Unit, file};
use crate::screen::Terms;
use crate::session::Cancel;
use crate::text::{Language, Message, msg};
use animation::Animation;
use binder::{Binder, Binding};
use fonts::Fonts;
use pose::Dealer;
use render::{Drawing, Pdf};
use sheet::Studio;
use slide::Slideshow;
use walk::{End, Walk};
use worksheet::Variant;

/// In pixels.
pub const SIDES: RangeInclusive<u16> = 240..=4096;
/// In steps a second.
pub const SPEEDS: RangeInclusive<f32> = 0.1..=25.0;
/// How many worksheets one file may hold.
pub const VARIANTS: RangeInclusive<usize> = 1..=300;
pub const USUAL_SEED: u64 = 1;
/// A point has words to be read.
const POINTS_A_SECOND: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Pdf,
    Gif,
    /// The lesson's questions, as a PDF to print.
    Worksheet,
    /// Their answers.
    Key,
}

impl Format {
    pub const ALL: [Self; 6] =
        [Self::Png, Self::Svg, Self::Pdf, Self::Gif, Self::Worksheet, Self::Key];

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf | Self::Worksheet | Self::Key => "pdf",
            Self::Gif => "gif",
        }
    }

    /// Whether it holds a range of steps.
    pub fn is_range(self) -> bool {
        matches!(self, Self::Pdf | Self::Gif)
    }

    pub fn is_paper(self) -> bool {
        matches!(self, Self::Worksheet | Self::Key)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub format: Format,
    /// The step of a picture, or else where the lesson opens. The start of a range, or else of
    /// the lesson.
    pub from: Option<Point>,
    pub to: Option<Point>,
    /// None for the lesson's own unit, or a coarser one if that would make a great many pages.
    /// By point, the whole lesson is told.
    pub by: Option<Unit>,
    /// Until another lane meets a problem. None for the one that steers, or else the first.
    pub focus: Option<usize>,
    pub language: Language,
    pub dark: bool,
    /// Each within [`SIDES`]. A PDF has a point for every two pixels.
    pub size: Option<[u16; 2]>,
    /// Within [`SPEEDS`].
    pub speed: Option<f32>,
    /// So many numbered worksheets, or their keys, within [`VARIANTS`]. None for a single one.
    pub variants: Option<usize>,
    /// It decides the positions on worksheets.
    pub seed: u64,
}

/// What is exported.
#[derive(Clone, Debug)]
pub enum Material {
    Lesson(Box<Lesson>),
    /// It is always told by point.
    Lecture(Lecture),
}

#[derive(Debug)]
struct Exported {
    bytes: Vec<u8>,
    contents: Contents,
}

#[derive(Debug, PartialEq)]
enum Contents {
    Picture,
    Steps(usize, Unit),
    /// How many questions had to be left out, and how many of the sheets differ.
    Sheets {
        lost: usize,
        different: usize,
    },
}

pub fn unit_word(unit: Unit) -> &'static str {
    match unit {
        Unit::Line => "unit-line",
        Unit::Call => "unit-call",
        Unit::Cell => "unit-cell",
        Unit::Layer => "unit-layer",
        Unit::Move => "unit-move",
        Unit::Frame => "unit-frame",
        Unit::Point => "unit-point",
    }
}

impl Request {
    pub fn new(format: Format, language: Language) -> Self {
        Self {
            format,
            from: None,
            to: None,
            by: None,
            focus: None,
            language,
            dark: false,
            size: None,
            speed: None,
            variants: None,
            seed: USUAL_SEED,
        }
    }

    /// Writes the whole file or nothing, and says what it wrote.
    pub fn write(
        &self,
        material: &Material,
        path: &Path,
        cancel: &Cancel,
        report: &dyn Fn(Progress),
    ) -> Result<Message, Failure> {
        file::check_writable(path).map_err(Failure::Output)?;
        let fonts = &Fonts::of_system().speaking(self.language);
        let Exported { bytes, contents } = match material {
            Material::Lesson(lesson) => self.make(lesson, fonts, cancel, report),
            Material::Lecture(lecture) => self.make_lecture(lecture, fonts, cancel, report),
        }?;
        cancel.check()?;
        file::write(path, &bytes).map_err(Failure::Output)?;
        let file = path.display().to_string();
        Ok(match contents {
            Contents::Picture => msg!("export-wrote", file = file),
            Contents::Steps(count, Unit::Point) => {
                msg!("export-wrote-points", file = file, count = count)
            }
            Contents::Steps(count, by) => {
                let unit = Message::new(unit_word(by), Vec::new());
                msg!("export-wrote-steps", file = file, count = count, unit = unit)
            }
            Contents::Sheets { lost, different } => {
                let count = self.variants.unwrap_or(1);
                let wrote = match self.variants {
                    None => msg!("export-wrote", file = file),
                    _ if different == count => {
                        msg!("export-wrote-sheets", file = file, count = count)
                    }
                    _ => msg!(
                        "export-wrote-repeats",
                        file = file,
                        count = count,
                        different = different
                    ),
                };
                if lost == 0 {
                    wrote
                } else {
                    msg!("export-wrote-questions", wrote = wrote, count = lost)
                }
            }
        })
    }

    fn make(
        &self,
        lesson: &Lesson,
        fonts: &Fonts,
        cancel: &Cancel,
        report: &dyn Fn(Progress),
    ) -> Result<Exported, Failure> {
        let (studio, title) = (self.studio(fonts), lesson.title.get(self.language));
        if self.format.is_paper() {
            return self.sheets(lesson, studio, cancel, report);
        }
        if self.format.is_range() && self.by == Some(Unit::Point) {
            let pages = [Page::Lesson(lesson.clone().into())];
            return self.deck(title, &pages, studio, cancel, report);
        }
        let (walk, size) = (self.walk(lesson, cancel)?, self.size());
        let mut slides = Slideshow::new(studio, size, self.focus);
        if !self.format.is_range() {
            let sheet = slides.slide(walk.first).flatten();
            let bytes = match self.format {
                Format::Svg => sheet.to_svg_file(size, title).into_bytes(),
                _ => Drawing::of(&sheet, size)?
                    .to_pixels()?
                    .encode_png()
                    .map_err(Failure::of_library)?,
            };
            return Ok(Exported { bytes, contents: Contents::Picture });
        }
        let (by, pages) = self.pace(lesson, &walk)?;
        let (mut binder, mut marked) =
            (Binder::new(self.binding(title, by, studio)?, pages, report), 0);
        let (keeps_pace, mut time) = (by == Unit::Frame && self.speed.is_none(), None);
        for moment in walk.moments(by)?.take(pages) {
            let moment = moment?;
            if let (Some(gif), Some(footage), true) =
                (binder.animation(), &moment.footage, keeps_pace)
            {
                gif.set_pace(footage.hold_after(time.replace(footage.time).unwrap_or_default()));
            }
            let number = moment.stage.move_number();
            if std::mem::replace(&mut marked, number) != number && Terms::of(&moment).has_moves {
                binder.bookmark(&msg!("export-move", number = number).say(self.language));
            }
            binder.add(slides.slide(moment))?;
        }
        Ok(Exported { bytes: binder.finish()?, contents: Contents::Steps(pages, by) })
    }

    fn make_lecture(
        &self,
        lecture: &Lecture,
        fonts: &Fonts,
        cancel: &Cancel,
        report: &dyn Fn(Progress),
    ) -> Result<Exported, Failure> {
        if !self.format.is_range() || self.by.is_some_and(|by| by != Unit::Point) {
            return Err(Failure::Request(msg!("export-lecture-is-deck")));
        }
        let title = lecture.title.get(self.language);
        self.deck(title, &lecture.pages, self.studio(fonts), cancel, report)
    }

    fn studio<'a>(&self, fonts: &'a Fonts) -> Studio<'a> {
        let palette = if self.dark && !self.format.is_paper() { &DARK } else { &LIGHT };
        Studio { fonts, palette, language: self.language }
    }

    fn sheets(
        &self,
        lesson: &Lesson,
        studio: Studio,
        cancel: &Cancel,
        report: &dyn Fn(Progress),
    ) -> Result<Exported, Failure> {
        let print = if self.format == Format::Key { worksheet::key } else { worksheet::worksheet };
        let mut dealer = Dealer::new(lesson, self.seed, cancel)?;
        let mut pdf = Pdf::new(lesson.title.get(self.language), studio);
        let pages = self.variants.unwrap_or(1);
        for number in 1..=pages {
            report(Progress { done: number - 1, pages });
            let variant = self.variants.map(|_| Variant { number, seed: self.seed });
            if variant.is_some() {
                pdf.bookmark(&msg!("sheet-number-of", number = number).say(self.language));
            }
            for page in print(lesson, &dealer.deal()?, variant, studio) {
                pdf.add_page(&Drawing::of(&page, worksheet::PAPER)?)?;
            }
        }
        let lost = lesson.questions.len() - dealer.questions();
        let contents = Contents::Sheets { lost, different: dealer.different() };
        Ok(Exported { bytes: pdf.finish()?, contents })
    }

    fn deck(
        &self,
        title: &str,
        pages: &[Page],
        studio: Studio,
        cancel: &Cancel,
        report: &dyn Fn(Progress),
    ) -> Result<Exported, Failure> {
        if self.from.is_some() || self.to.is_some() {
            return Err(Failure::Request(msg!("export-points-are-whole")));
        }
        let count = deck::count(pages, cancel)?;
        let mut binder = Binder::new(self.binding(title, Unit::Point, studio)?, count, report);
        deck::bind(pages, (studio, self.size()), cancel, &mut binder)?;
        Ok(Exported { bytes: binder.finish()?, contents: Contents::Steps(count, Unit::Point) })
    }

    fn binding(&self, title: &str, by: Unit, studio: Studio) -> Result<Binding, Failure> {
        let usual = if by == Unit::Point { POINTS_A_SECOND } else { 1.0 };
        Ok(match self.format {
            Format::Gif => {
                Binding::Gif(Animation::new(self.size(), self.speed.unwrap_or(usual))?.into())
            }
            _ => Binding::Pdf(Pdf::new(title, studio).into(), self.size() / 2.0),
        })
    }

    fn size(&self) -> Vec2 {
        let usual = if self.format == Format::Gif { [1366, 768] } else { [1920, 1080] };
        let [width, height] = self.size.unwrap_or(usual);
        vec2(width.into(), height.into())
    }

    fn walk<'a>(&self, lesson: &'a Lesson, cancel: &'a Cancel) -> Result<Walk<'a>, Failure> {
        let is_range = self.format.is_range();
        let usual = if is_range { Point::Move(1) } else { Point::Opening };
        let end = match self.by {
            _ if !is_range => End::Last,
            None | Some(Unit::Frame) => End::First,
            Some(_) => End::FirstOfSteps,
        };
        let from = self.from.as_ref().unwrap_or(&usual).locate(lesson, end, cancel)?;
        let walk = Walk::from(lesson, from, cancel)?;
        if is_range { walk.until(self.to.as_ref()) } else { Ok(walk) }
    }

    /// The unit to step by, and the number of pages that it makes.
    fn pace(&self, lesson: &Lesson, walk: &Walk) -> Result<(Unit, usize), Failure> {
        let units = &walk.first.units;
        if self.by.is_some_and(|by| !units.contains(&by)) {
            return Err(Failure::Request(match self.by {
                Some(Unit::Frame) => msg!("footage-no-game"),
                _ => msg!("export-no-search"),
            }));
        }
        let is_offered = |by: &Unit| units.contains(by) && *by != Unit::Point;
        let own = [Unit::Frame, lesson.start.by].into_iter().find(is_offered).unwrap_or_default();
        // All of a plain program is one move.
        let usual = (own, if Terms::of(&walk.first).has_moves { Unit::Move } else { own });
        let (finest, coarsest) = self.by.map_or(usual, |by| (by, by));
        let comfortable = if self.format == Format::Gif { 100 } else { 300 };
        let between = |unit: &Unit| (finest as u8..=coarsest as u8).contains(&(*unit as u8));
        // Stepping by calls leaves out the very lines that a lesson is about.
        for by in
            units.iter().copied().filter(between).filter(|&by| by != Unit::Call || by == finest)
        {
            let limit = if by == coarsest { MAX_PAGES } else { comfortable };
            if let Some(pages) = walk.count(by, limit)? {
                return Ok((by, pages));
            }
        }
        Err(Failure::TooLong)
    }
}
