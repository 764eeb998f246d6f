//! The form of all that the guide says: a heading, paragraphs, and offers under them.

use emath::Rect;

use super::input::Input;
use super::pane::{Pane, Part, Passage};
use super::row::{Inline, Offer, Row, Widget, Words};
use super::tokens::{CONTROL_HEIGHT, GAP, HALF_GAP};
use crate::diagram::{Face, Ink, cut_bottom};
use crate::text::Message;

/// An offer, with what its button says.
pub type Labelled = (Message, Offer);

#[derive(Clone)]
pub struct Advice {
    pub heading: Option<String>,
    pub ink: Ink,
    pub paragraphs: Vec<Option<String>>,
    pub offers: Vec<Labelled>,
    /// Whether the first offer is the one to press.
    pub urges: bool,
}

impl Advice {
    pub fn new(heading: Option<String>, ink: Ink, paragraphs: Vec<Option<String>>) -> Self {
        Self { heading, ink, paragraphs, offers: Vec::new(), urges: false }
    }

    /// The offers as buttons, in one row if they fit in `room`, or else in one each.
    pub fn rows(&self, input: &Input, room: f32) -> Vec<Row> {
        let (mut width, mut buttons) = (0.0, Vec::<Inline>::new());
        for (label, offer) in self.offers.iter().filter(|_| input.takes_input()).cloned() {
            let (label, is_strong) = (input.tell(label), self.urges && buttons.is_empty());
            width += input.measure.width(&label, Face::Sans, input.tokens().body) + 3.0 * GAP;
            buttons.push(Widget::Offer { offer, label, is_strong }.into());
        }
        let across = if width <= room { buttons.len().max(1) } else { 1 };
        buttons.chunks(across).map(|line| Row { left: line.into(), right: Vec::new() }).collect()
    }

    /// Fills `rect`.
    pub fn place(self, input: &Input, mut pane: Pane, mut rect: Rect) -> Pane {
        let tokens = input.tokens();
        for row in self.rows(input, rect.width()).into_iter().rev() {
            pane.add(cut_bottom(&mut rect, CONTROL_HEIGHT, HALF_GAP), Part::Row(row));
        }
        let heading = |text| Words { ink: self.ink, ..Words::bold(text, tokens.guide_heading) };
        let passage = Passage {
            heading: self.heading.map(heading),
            text: self.paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n"),
            sizes: tokens.prose,
        };
        pane.with(rect, Part::Passage(passage))
    }
}
