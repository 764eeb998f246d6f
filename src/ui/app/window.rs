//! The window as the system sees it: its title and size, closing it, and what outlives it.

use std::time::Duration;

use egui::{Context, Theme, UserAttentionType, ViewportCommand};

use super::{App, NAME};
use crate::lesson::{Lecture, Refusal, Start, file};
use crate::platform::IS_BROWSER;
use crate::text::msg;
use crate::ui::action::{Action, Destination, FileAction, Tab};
use crate::ui::keeper::Work;
use crate::ui::theme;

/// How soon a change is safe from a crash. Any panic ends a page, so there typed C is kept before it
/// is compiled.
const KEEP_SECONDS: f64 = if IS_BROWSER { 0.2 } else { 2.0 };

impl App {
    /// Keeps the zoom, the theme and the title in step with the state.
    pub(super) fn dress_window(&mut self, context: &Context) {
        self.place_window(context);
        let size = context.content_rect().size() * context.zoom_factor();
        let is_presenting = self.tab == Tab::Present;
        context.set_zoom_factor(theme::zoom_for(size, self.preferences.zoom, is_presenting));
        context.set_theme(if self.preferences.dark { Theme::Dark } else { Theme::Light });
        let animation =
            if self.preferences.still { 0.0 } else { egui::Style::default().animation_time };
        context.all_styles_mut(|style| style.animation_time = animation);
        let file = self.document.origin().and_then(|path| path.file_name());
        let title = file.map_or(NAME.into(), |file| format!("{} – {NAME}", file.display()));
        if self.title != title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    fn place_window(&mut self, context: &Context) {
        let geometry = &mut self.preferences.geometry;
        match context.cumulative_frame_nr() {
            0 => *geometry = geometry.fitted(context),
            // It is hidden during its first frame, and X11 maximizes only what shows.
            1 if geometry.is_maximized => {
                context.send_viewport_cmd(ViewportCommand::Maximized(true))
            }
            _ if self.tab == Tab::Present => {}
            _ => {
                // A window passes through other sizes on its way to being maximized.
                let kept = self.system.keeper.preferences.geometry;
                let earlier = if geometry.is_maximized { *geometry } else { kept };
                *geometry = earlier.updated(context);
            }
        }
    }

    /// Unlike a frame, this also runs while the window is minimized or covered.
    pub(super) fn attend(&mut self, context: &Context) {
        let window = context.input(|input| input.viewport().clone());
        let has_unsaved = self.has_unsaved_lesson() || self.outline.is_edited();
        if window.close_requested() && !self.may_close && has_unsaved {
            self.worker.cancel();
            self.queue.push_back(Action::File(FileAction::Leave(Destination::Quit)));
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            if window.visible() == Some(false) || window.minimized == Some(true) {
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
                context.send_viewport_cmd(ViewportCommand::Focus);
                // Wayland lets no window bring itself back.
                let urge = ViewportCommand::RequestUserAttention(UserAttentionType::Critical);
                context.send_viewport_cmd(urge);
            }
        }
        if window.visible() == Some(false) {
            self.keep();
        }
    }

    /// The lesson and the place on its timeline, while there is no other copy of it.
    fn unsaved(&self) -> Option<super::Unsaved> {
        let (bench, position) = match &self.aside {
            Some(aside) => (&aside.bench, aside.position),
            None => (&self.bench, self.position()),
        };
        let is_played = bench.has_take() && self.document.path.is_none();
        ((self.has_unsaved_lesson() || is_played) && !self.may_close)
            .then(|| (bench.lesson().clone(), position))
    }

    fn unsaved_lecture(&self) -> Option<&Lecture> {
        self.outline.is_edited().then(|| self.outline.lecture())
    }

    pub(super) fn keep_in_time(&mut self, context: &Context) {
        let unsaved = self.unsaved();
        let lecture = self.unsaved_lecture();
        let is_given_up = unsaved.is_none() && self.kept.is_some()
            || lecture.is_none() && self.kept_lecture.is_some();
        if unsaved == self.kept
            && lecture == self.kept_lecture.as_ref()
            && self.preferences == self.system.keeper.preferences
        {
            return self.keep_at = None;
        }
        let wait = *self.keep_at.get_or_insert(self.now + KEEP_SECONDS) - self.now;
        // Work that has just been saved or given up must not come back.
        if wait <= 0.0 || is_given_up {
            self.keep();
        } else {
            context.request_repaint_after(Duration::from_secs_f64(wait));
        }
    }

    /// Stores what has changed. A store that fails is tried again at the next change.
    pub(in crate::ui) fn keep(&mut self) {
        self.keep_at = None;
        self.system.keeper.keep_preferences(&self.preferences);
        if let Err(refusal) = self.keep_lesson().and(self.keep_lecture())
            && !std::mem::replace(&mut self.has_warned_of_store, true)
        {
            self.notify(msg!("notice-not-kept", cause = refusal.cause));
        }
    }

    fn keep_lecture(&mut self) -> Result<(), Refusal> {
        if self.unsaved_lecture() == self.kept_lecture.as_ref() {
            return Ok(());
        }
        self.kept_lecture = self.unsaved_lecture().cloned();
        let recovery = self.kept_lecture.as_ref().map(|_| self.outline.recovery()).transpose()?;
        self.system.keeper.keep_work(Work::Lecture, recovery.as_ref()).map_err(file::refusal)
    }

    fn keep_lesson(&mut self) -> Result<(), Refusal> {
        let unsaved = self.unsaved();
        if unsaved == self.kept {
            return Ok(());
        }
        let (document, by) = match &self.aside {
            Some(aside) => (&aside.document, aside.unit),
            None => (&self.document, self.place().by),
        };
        let recovery = unsaved.as_ref().map(|(lesson, position)| {
            document.recovery(lesson, Start { by, ..Start::default() }, *position)
        });
        self.kept = unsaved;
        let recovery = recovery.transpose()?;
        self.system.keeper.keep_work(Work::Lesson, recovery.as_ref()).map_err(file::refusal)
    }
}
