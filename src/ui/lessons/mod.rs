//! The Lessons page: the course as cards, and beside it the user's own code, lectures and files.

mod course;
mod side;

use egui::{Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui};

use super::catalogue::Catalogue;
use super::lecture::Outline;
use super::preferences::Preferences;
use super::theme::{FOCUS_EDGE, GAP, PADDING, RADIUS};
use super::widgets::{Env, column, cut_left, named};

const SIDE_SHARE: f32 = 0.23;
const LEAST_SIDE_WIDTH: f32 = 250.0;

pub struct LessonsPage<'a> {
    pub catalogue: &'a Catalogue,
    pub preferences: &'a Preferences,
    pub outline: &'a Outline,
}

impl LessonsPage<'_> {
    pub fn show(&self, ui: &mut Ui, env: &mut Env) {
        let mut side = ui.max_rect().shrink2([GAP, 0.0].into());
        let width = side.width() - (side.width() * SIDE_SHARE).max(LEAST_SIDE_WIDTH) - GAP;
        let main = cut_left(&mut side, width, GAP);
        let scrolled = |salt| ScrollArea::vertical().id_salt(salt).auto_shrink(false);
        ui.spacing_mut().item_spacing = [GAP, GAP].into();
        column(ui, main, |ui| {
            scrolled("course").show(ui, |ui| {
                // The scroll bar has this strip to itself.
                ui.set_width(width - PADDING);
                self.course(ui, env)
            })
        });
        column(ui, side, |ui| scrolled("side").show(ui, |ui| self.side(ui, env)));
    }
}

/// A card that is one button.
fn card(ui: &Ui, env: &Env, rect: Rect, id: egui::Id, name: &str, is_open: bool) -> Response {
    let response = named(ui.interact(rect, id, Sense::click()), name);
    let edge = match is_open || response.has_focus() {
        true => Stroke::new(FOCUS_EDGE + 0.5, env.palette.read.strong),
        false if response.hovered() => Stroke::new(FOCUS_EDGE, env.palette.muted),
        false => Stroke::NONE,
    };
    ui.painter().rect(rect, RADIUS, env.palette.card, edge, StrokeKind::Inside);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
