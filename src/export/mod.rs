//! A lesson as pictures, slides and animations, made with no display from the window's diagrams.

mod animation;
mod fonts;
mod prose;
mod render;
mod sheet;
mod slide;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::RangeInclusive;
use std::path::Path;

use emath::{Vec2, vec2};

pub use render::icon;
pub use walk::Point;

use crate::diagram::{DARK, LIGHT};
use crate::lesson::{Lesson, Refusal, Unit, file};
use crate::session::{self, Cancel, Cancelled};
use crate::text::{Language, Message, msg};
use animation::Animation;
use fonts::Fonts;
use render::{Drawing, Pdf};
use sheet::Studio;
use slide::Slide;
use walk::Walk;

pub const MAX_PAGES: usize = 1000;
/// In pixels.
pub const SIDES: RangeInclusive<u16> = 240..=4096;
/// In steps a second.
pub const SPEEDS: RangeInclusive<f32> = 0.1..=25.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Pdf,
    Gif,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Png, Self::Svg, Self::Pdf, Self::Gif];

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
        }
    }

    /// Whether it holds a single step.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg)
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
    pub by: Option<Unit>,
    pub language: Language,
    pub dark: bool,
    /// Each within [`SIDES`]. A PDF has a point for every two pixels.
    pub size: Option<[u16; 2]>,
    /// Within [`SPEEDS`].
    pub speed: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub pages: usize,
}

#[derive(Debug)]
pub struct Exported {
    pub bytes: Vec<u8>,
    pub pages: usize,
    pub by: Unit,
}

#[derive(Debug, PartialEq)]
pub enum Failure {
    Lesson(Refusal),
    /// What was asked for cannot be made.
    Request(Message),
    /// It would have more than [`MAX_PAGES`].
    TooLong,
    Output(Refusal),
    Cancelled,
}

impl Failure {
    fn of_library(error: impl std::fmt::Debug) -> Self {
        Self::Request(msg!("export-failed", detail = format!("{error:?}")))
    }
}

impl From<Cancelled> for Failure {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<session::Failure> for Failure {
    fn from(failure: session::Failure) -> Self {
        match failure {
            session::Failure::Refused(refusal) => Self::Lesson(refusal),
            session::Failure::Cancelled => Self::Cancelled,
        }
    }
}

pub fn unit_word(unit: Unit) -> &'static str {
    match unit {
        Unit::Line => "unit-line",
        Unit::Call => "unit-call",
        Unit::Cell => "unit-cell",
        Unit::Layer => "unit-layer",
        Unit::Move => "unit-move",
    }
}

impl Request {
    pub fn new(format: Format, language: Language) -> Self {
        Self {
            format,
            from: None,
            to: None,
            by: None,
            language,
            dark: false,
            size: None,
            speed: 1.0,
        }
    }

    /// Writes the whole file or nothing, and says what it wrote.
    pub fn write(
        &self,
        lesson: &Lesson,
        path: &Path,
        cancel: &Cancel,
        report: &dyn Fn(Progress),
    ) -> Result<Message, Failure> {
        file::check_writable(path).map_err(Failure::Output)?;
        let Exported { bytes, pages, by } =
            self.make(lesson, &Fonts::of_system(), cancel, report)?;
        cancel.check()?;
        file::write(path, &bytes).map_err(Failure::Output)?;
        let (file, unit) = (path.display().to_string(), Message::new(unit_word(by), Vec::new()));
        Ok(match self.format.is_picture() {
            true => msg!("export-wrote", file = file),
            false => msg!("export-wrote-steps", file = file, count = pages, unit = unit),
        })
    }

    fn make(
        &self,
        lesson: &Lesson,
        fonts: &Fonts,
        cancel: &Cancel,
        report: &dyn Fn(Progress),
    ) -> Result<Exported, Failure> {
        let palette = if self.dark { &DARK } else { &LIGHT };
        let (studio, size) = (Studio { fonts, palette, language: self.language }, self.size());
        let (title, walk) = (lesson.title.get(self.language), self.walk(lesson, cancel)?);
        let (by, pages) = self.pace(lesson, &walk)?;
        let each_slide = |add: &mut dyn FnMut(Slide, usize, bool) -> Result<(), Failure>| {
            let mut done = 0;
            walk.each(by, |moment| {
                report(Progress { done, pages });
                done += 1;
                let number = moment.stage.move_number();
                add(Slide::of(moment, studio, size), number, done == pages).map(|()| done < pages)
            })
        };
        let picture = || Ok::<_, Failure>(Slide::of(&walk.first()?, studio, size).flatten());
        let bytes = match self.format {
            Format::Svg => picture()?.to_svg_file(size, title).into_bytes(),
            Format::Png => {
                let pixels = Drawing::of(&picture()?, size)?.to_pixels()?;
                pixels.encode_png().map_err(Failure::of_library)?
            }
            Format::Pdf => {
                let (mut pdf, mut marked) = (Pdf::new(title, studio), 0);
                each_slide(&mut |slide, number, _| {
                    if std::mem::replace(&mut marked, number) != number {
                        pdf.bookmark(msg!("export-bookmark", number = number).say(self.language));
                    }
                    pdf.add_page(&Drawing::of(&slide.flatten(), size / 2.0)?)
                })?;
                pdf.finish()?
            }
            Format::Gif => {
                let mut animation = Animation::new(size, self.speed)?;
                each_slide(&mut |slide, _, is_last| animation.add(slide, is_last))?;
                animation.finish()?
            }
        };
        Ok(Exported { bytes, pages, by })
    }

    fn size(&self) -> Vec2 {
        let usual = if self.format == Format::Gif { [1366, 768] } else { [1920, 1080] };
        let [width, height] = self.size.unwrap_or(usual);
        vec2(width.into(), height.into())
    }

    fn walk<'a>(&self, lesson: &'a Lesson, cancel: &'a Cancel) -> Result<Walk<'a>, Failure> {
        let is_range = !self.format.is_picture();
        let usual = if is_range { Point::Move(1) } else { Point::Opening };
        let from = self.from.as_ref().unwrap_or(&usual).locate(lesson, is_range, cancel)?;
        let to = self.to.as_ref().map(|to| to.locate(lesson, false, cancel)).transpose()?;
        Walk::new(lesson, from, to, cancel)
    }

    /// The unit to step by, and the number of pages that it makes.
    fn pace(&self, lesson: &Lesson, walk: &Walk) -> Result<(Unit, usize), Failure> {
        if self.format.is_picture() {
            return Ok((lesson.start.by, 1));
        }
        let units = walk.first()?.units;
        if self.by.is_some_and(|by| !units.contains(&by)) {
            return Err(Failure::Request(msg!("export-no-search")));
        }
        let (finest, coarsest) = self.by.map_or((lesson.start.by, Unit::Move), |by| (by, by));
        let comfortable = if self.format == Format::Gif { 100 } else { 300 };
        let between = |unit: &Unit| (finest as u8..=coarsest as u8).contains(&(*unit as u8));
        // Stepping by calls leaves out the very lines that a lesson is about.
        for by in units.into_iter().filter(between).filter(|&by| by != Unit::Call || by == finest) {
            let limit = if by == coarsest { MAX_PAGES } else { comfortable };
            if let Some(pages) = walk.count(by, limit)? {
                return Ok((by, pages));
            }
        }
        Err(Failure::TooLong)
    }
}
