//! Beside the course: the user's own code, the lectures, and recent files.

use std::path::Path;

use egui::{Label, Rect, RichText, Ui, vec2};

use super::{LessonsPage, card};
use crate::lesson::Lecture;
use crate::text::msg;
use crate::ui::action::{Action, Destination, FileAction, LectureAction, Tab, ViewAction};
use crate::ui::control::Control;
use crate::ui::fonts;
use crate::ui::lecture::Outline;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, HEADER_HEIGHT, PADDING, SMALL, padding};
use crate::ui::widgets::{Env, column, named, row, row_from_right};

/// Of a card with two lines.
const ENTRY_HEIGHT: f32 = 56.0;
const OWN_CODE_HEIGHT: f32 = 42.0;

fn leave(to: Destination) -> Action {
    Action::File(FileAction::Leave(to))
}

fn heading(ui: &mut Ui, title: String, on_the_right: impl FnOnce(&mut Ui)) {
    ui.add_space(GAP / 2.0);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEADER_HEIGHT));
    let rest = row_from_right(ui, rect, on_the_right);
    row(ui, rest, |ui| ui.heading(title));
}

fn two_lines(ui: &mut Ui, env: &Env, rect: Rect, first: &str, second: String) {
    column(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Label::new(RichText::new(first).font(fonts::bold(BODY))).truncate());
        ui.add(Label::new(env.muted(second, SMALL)).truncate());
    });
}

impl LessonsPage<'_> {
    pub(super) fn side(&self, ui: &mut Ui, env: &mut Env) {
        ui.add_space(GAP / 2.0);
        let own_code = env.button(env.say("lessons-own-code"), true);
        let response = ui.add_sized(vec2(ui.available_width(), OWN_CODE_HEIGHT), own_code);
        env.on_click(&response, || Control::Open.action());
        let about =
            if env.takes_drops { "lessons-own-code-drop" } else { "lessons-own-code-about" };
        ui.label(env.muted(env.say(about), SMALL));

        heading(ui, env.say("lessons-lectures"), |ui| {
            ui.spacing_mut().button_padding = padding::LOW;
            let new = ui.button(RichText::new(env.say("lecture-new")).size(SMALL));
            let blank = || Destination::Lecture(Outline::default().lecture().clone().into());
            env.on_click(&new, || leave(blank()));
        });
        let (open, shipped) = (self.outline.lecture(), &self.catalogue.lectures);
        if !open.pages.is_empty() && !shipped.contains(open) {
            self.lecture(ui, env, open);
        }
        shipped.iter().for_each(|lecture| self.lecture(ui, env, lecture));

        if !self.preferences.recent.is_empty() {
            heading(ui, env.say("lessons-recent"), |_| {});
        }
        self.preferences.recent.iter().for_each(|path| recent(ui, env, path));
    }

    fn lecture(&self, ui: &mut Ui, env: &mut Env, lecture: &Lecture) {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ENTRY_HEIGHT));
        let (title, is_open) = (lecture.title.get(env.language), lecture == self.outline.lecture());
        let name = env.tell(msg!("lessons-open-lecture", title = title));
        env.on_click(&card(ui, env, rect, id, &name, is_open), || match is_open {
            true => Action::View(ViewAction::ShowTab(Tab::Lecture)),
            false => leave(Destination::Lecture(lecture.clone().into())),
        });
        let rest = row_from_right(ui, rect.shrink2(vec2(PADDING, GAP + 1.0)), |ui| {
            ui.spacing_mut().button_padding = padding::SIGN;
            let name = env.tell(msg!("lessons-present-lecture", title = title));
            let response = named(
                ui.add(env.button(String::new(), false).min_size([CONTROL_HEIGHT; 2].into())),
                &name,
            );
            let corners = [vec2(-4.0, -6.5), vec2(7.0, 0.0), vec2(-4.0, 6.5)];
            let corners = corners.map(|corner| response.rect.center() + corner).into();
            let color = env.palette.read.strong;
            ui.painter().add(egui::Shape::convex_polygon(corners, color, egui::Stroke::NONE));
            env.on_click(&response.on_hover_text(name), || {
                Action::Lecture(LectureAction::Present(lecture.clone().into(), 0))
            });
        });
        let pages = env.tell(msg!("lessons-pages", count = lecture.pages.len()));
        let mark = if is_open && self.outline.is_edited() { " •" } else { "" };
        two_lines(ui, env, rest, &format!("{title}{mark}"), pages);
    }
}

fn recent(ui: &mut Ui, env: &mut Env, path: &Path) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ENTRY_HEIGHT));
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let name = env.tell(msg!("lessons-open-file", file = &*file));
    env.on_click(&card(ui, env, rect, id, &name, false), || leave(Destination::File(path.into())));
    let folder = path.parent().unwrap_or(path).display().to_string();
    two_lines(ui, env, rect.shrink2(vec2(PADDING, GAP + 1.0)), &file, folder);
}
