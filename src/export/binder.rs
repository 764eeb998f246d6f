//! Slides gathered into one file: the pages of a PDF, or the frames of a GIF.

use emath::Vec2;

use super::animation::Animation;
use super::outcome::{Failure, Progress};
use super::render::{Drawing, Pdf};
use super::slide::Slide;

pub enum Binding {
    /// With the size of a page, in points.
    Pdf(Box<Pdf>, Vec2),
    Gif(Box<Animation>),
}

pub struct Binder<'a> {
    binding: Binding,
    progress: Progress,
    report: &'a dyn Fn(Progress),
}

impl<'a> Binder<'a> {
    /// For so many slides.
    pub fn new(binding: Binding, pages: usize, report: &'a dyn Fn(Progress)) -> Self {
        Self { binding, progress: Progress { done: 0, pages }, report }
    }

    /// Lists the next slide in a reader's table of contents.
    pub fn bookmark(&mut self, name: &str) {
        if let Binding::Pdf(pdf, _) = &mut self.binding {
            pdf.bookmark(name);
        }
    }

    /// None for a PDF.
    pub fn animation(&mut self) -> Option<&mut Animation> {
        if let Binding::Gif(gif) = &mut self.binding { Some(gif) } else { None }
    }

    pub fn add(&mut self, slide: Slide) -> Result<(), Failure> {
        (self.report)(self.progress);
        self.progress.done += 1;
        match &mut self.binding {
            Binding::Pdf(pdf, size) => pdf.add_page(&Drawing::of(&slide.flatten(), *size)?),
            Binding::Gif(gif) => gif.add(slide, self.progress.done == self.progress.pages),
        }
    }

    pub fn finish(self) -> Result<Vec<u8>, Failure> {
        match self.binding {
            Binding::Pdf(pdf, _) => pdf.finish(),
            Binding::Gif(gif) => gif.finish(),
        }
    }
}
