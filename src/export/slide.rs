//! Moments as slides, one after another.

use emath::{Pos2, Vec2};

use super::paint::Placed;
use super::sheet::{Sheet, Studio};
use crate::lab::Graph;
use crate::screen::tokens::slide::DESIGN;
use crate::screen::{Choices, Input, Listings, Medium, Screen, poster};
use crate::session::Moment;

pub struct Slide<'a> {
    /// Everything but the diagrams, which an animation paints many times.
    pub backdrop: Sheet<'a>,
    pub diagrams: Vec<Placed>,
}

/// Makes slides in order, and turns to a lane when the window would.
pub struct Slideshow<'a> {
    studio: Studio<'a>,
    /// Slides have its shape.
    size: Vec2,
    focus: Option<usize>,
    /// What the last slide was made from.
    last: Option<(Moment, Choices)>,
    listings: Listings,
}

impl<'a> Slide<'a> {
    pub fn flatten(mut self) -> Sheet<'a> {
        self.diagrams.iter().for_each(|it| self.backdrop.diagram(it.rect.min, &it.diagram));
        self.backdrop
    }
}

impl<'a> Slideshow<'a> {
    /// `focus` is for the first slide.
    pub fn new(studio: Studio<'a>, size: Vec2, focus: Option<usize>) -> Self {
        Self { studio, size, focus, last: None, listings: Listings::default() }
    }

    fn blank(&self) -> Sheet<'a> {
        let mut sheet = Sheet::new(self.studio, self.size / (self.size / DESIGN).min_elem());
        sheet.fill(sheet.area(), 0.0, self.studio.palette.page);
        sheet
    }

    pub fn poster(&self, graph: &Graph) -> Slide<'a> {
        let (mut backdrop, Studio { fonts, language, .. }) = (self.blank(), self.studio);
        backdrop.diagram(Pos2::ZERO, &poster(graph, language, backdrop.size, fonts));
        Slide { backdrop, diagrams: Vec::new() }
    }

    pub fn slide(&mut self, moment: Moment) -> Slide<'a> {
        let (before, choices) = self.last.take().unzip();
        let mut choices = choices.unwrap_or_else(|| Choices::for_moment(&moment));
        match self.focus.take().filter(|&lane| lane < moment.lanes.len()) {
            Some(lane) => choices.focus(lane),
            None => choices.follow(before.as_ref(), &moment, false),
        }
        let slide = self.paint(&moment, &moment, &choices);
        self.last = Some((moment, choices));
        slide
    }

    /// A moment on the way to the last slide, in that one's layout.
    pub fn passing(&self, moment: &Moment) -> Option<Slide<'a>> {
        self.last.as_ref().map(|(destination, choices)| self.paint(moment, destination, choices))
    }

    /// A point is shown as the projector shows it.
    fn paint(&self, moment: &Moment, destination: &Moment, choices: &Choices) -> Slide<'a> {
        let Studio { fonts, language, .. } = self.studio;
        let medium = if destination.tour.is_some() { Medium::Deck } else { Medium::Slide };
        let input = Input::new(moment, choices, fonts, &self.listings);
        let mut backdrop = self.blank();
        let screen =
            Screen::arrange(&Input { language, medium, destination, ..input }, backdrop.area());
        let diagrams = screen.panes.iter().flat_map(|pane| backdrop.pane(pane, moment)).collect();
        Slide { backdrop, diagrams }
    }
}
