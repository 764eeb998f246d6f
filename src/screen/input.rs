//! All that a screen is made from.

use super::choices::Choices;
use super::listing::Listings;
use super::row::{Inline, Widget};
use super::tokens::{Medium, Tokens};
use crate::diagram::Face;
use crate::lesson::{Answer, Lesson, Question};
use crate::session::{Asked, Moment, PointKind, Stage};
use crate::text::{Language, Message, Text};

/// Each painter has its own fonts.
pub trait Measure {
    /// Of one line.
    fn width(&self, text: &str, face: Face, size: f32) -> f32;
}

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub moment: &'a Moment,
    /// The same, unless that is passing: then the point that it leads to, whose layout it has.
    pub destination: &'a Moment,
    /// With every edit so far, which the moment may not have yet.
    pub lesson: &'a Lesson,
    /// The lesson before any edit. Its takeaway is about that run.
    pub original: &'a Lesson,
    pub has_next_lesson: bool,
    pub language: Language,
    pub medium: Medium,
    pub choices: &'a Choices,
    /// Whether the focused lane's code is being edited.
    pub is_editing: bool,
    pub measure: &'a dyn Measure,
    pub listings: &'a Listings,
}

impl<'a> Input<'a> {
    /// For a slide, in English, of a lesson that stands alone and is not being edited.
    pub fn new(
        moment: &'a Moment,
        choices: &'a Choices,
        measure: &'a dyn Measure,
        listings: &'a Listings,
    ) -> Self {
        Self {
            moment,
            destination: moment,
            lesson: &moment.lesson,
            original: &moment.lesson,
            has_next_lesson: false,
            language: Language::English,
            medium: Medium::Slide,
            choices,
            is_editing: false,
            measure,
            listings,
        }
    }

    pub(super) fn tokens(&self) -> &'static Tokens {
        self.medium.tokens()
    }

    pub(super) fn say(&self, key: &'static str) -> String {
        self.language.say(key)
    }

    pub(super) fn tell(&self, message: Message) -> String {
        message.say(self.language)
    }

    /// What an author wrote.
    pub(super) fn quote(&self, text: Option<&Text>) -> Option<String> {
        text.map(|text| text.get(self.language).into())
    }

    pub(super) fn takes_input(&self) -> bool {
        matches!(self.medium, Medium::Desk | Medium::Projector)
    }

    /// None where it could not be pressed.
    pub(super) fn widget(&self, widget: Widget) -> Option<Inline> {
        self.takes_input().then_some(widget.into())
    }

    /// As it will be once the way there has been played.
    pub(super) fn arrived(&self) -> Self {
        Self { moment: self.destination, ..*self }
    }

    /// The kind of the teaching point on show.
    pub(super) fn point(&self) -> Option<PointKind> {
        Some(self.moment.tour?.point?.kind)
    }

    /// Whether the focused pilot's queue and stack are about the choice that is being made.
    /// Until its search begins they are the last move's, which would spoil a question.
    pub(super) fn is_searching(&self) -> bool {
        let (moment, view) = (self.moment, &self.moment.lanes[self.choices.focused()]);
        let asks_path = self.question().is_some_and(|(_, it)| it.answer == Answer::Path);
        matches!(moment.stage, Stage::Choose(_))
            && view.search.is_some()
            && view.is_deciding(moment)
            && !(asks_path && moment.is_asking())
    }

    /// The question on show, answered or not.
    pub(super) fn question(&self) -> Option<(&'a Asked, &'a Question)> {
        let asked = self.moment.asked.as_ref()?;
        Some((asked, self.moment.lesson.questions.get(asked.index)?))
    }
}
