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

pub struct Advice {
    pub heading: Option<String>,
    pub ink: Ink,
    pub paragraphs: Vec<Option<String>>,
    pub offers: Vec<Labelled>,
    /// Whether the first offer is the one to press.
    pub urges: bool,
}

impl Advice {
    /// Fills `rect`. The offers get one row if they fit, or else one each.
    pub fn place(self, input: &Input, mut pane: Pane, mut rect: Rect) -> Pane {
        let (tokens, mut width, mut buttons) = (input.tokens(), 0.0, Vec::<Inline>::new());
        for (label, offer) in self.offers.into_iter().filter(|_| input.takes_input()) {
            let (label, is_strong) = (input.tell(label), self.urges && buttons.is_empty());
            width += input.measure.width(&label, Face::Sans, tokens.body) + 3.0 * GAP;
            buttons.push(Widget::Offer { offer, label, is_strong }.into());
        }
        let across = if width <= rect.width() { buttons.len().max(1) } else { 1 };
        for line in buttons.chunks(across).rev() {
            let row = Row { left: line.into(), right: Vec::new() };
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
