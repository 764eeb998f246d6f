//! Making a link to the step on show, and opening one.

use egui::Context;

use super::App;
use super::opening::Opening;
use crate::lesson::{Lesson, Link, Refusal};
use crate::session::Command;
use crate::text::msg;
use crate::ui::dialog::Dialog;
use crate::ui::document::Document;

impl Opening {
    pub fn of_link(text: &str) -> Result<Self, Refusal> {
        let Link { lesson, built_in, place } = Link::parse(text)?;
        let is_at_step = place.is_some();
        let commands = place.into_iter().map(Command::GoToPlace).collect();
        Ok(Self { commands, is_at_step, ..Self::new(lesson, Document::of_built_in(built_in)) })
    }
}

impl App {
    /// That of the open lesson, as it was last typed.
    pub(in crate::ui) fn fragment(&self) -> Option<Result<String, Refusal>> {
        let link = self.is_open().then(|| Link {
            lesson: Lesson::clone(self.bench.lesson()),
            built_in: self.document.built_in,
            place: self.moment.as_ref().map(|moment| moment.place.clone()),
        });
        link.as_ref().map(Link::to_fragment)
    }

    /// Goes on from where a page was left, unless its unsaved work has come back.
    #[cfg(target_family = "wasm")]
    pub(in crate::ui) fn resume(&mut self, fragment: &str) {
        if !self.is_open()
            && !self.is_opening()
            && let Ok(opening) = Opening::of_link(fragment)
        {
            self.open(Opening { reason: super::opening::Reason::Resumed, ..opening });
        }
    }

    pub(super) fn copy_link(&mut self, context: &Context) {
        match self.fragment() {
            Some(Ok(fragment)) => {
                context.copy_text(format!("{}{fragment}", self.system.site));
                self.notify(msg!("link-copied"));
            }
            Some(Err(refusal)) => {
                self.dialog = Some(Dialog::refused(msg!("link-cannot-copy"), None, refusal))
            }
            None => {}
        }
    }

    pub(super) fn cannot_follow(&mut self, refusal: Refusal) {
        let (title, file) = (msg!("link-cannot-open"), Some(self.language().say("link-this")));
        self.dialog = Some(Dialog::Refused { title, file, refusal });
    }
}
