//! A tab for each of a program's files.

use egui::{Button, RichText, TextStyle, Ui};

use super::theme::{GAP, SMALL_BUTTON, padding};
use super::widgets::{Env, menu, named};
use crate::c::{File, FileId};
use crate::diagram::Face;
use crate::lesson::sources::last_part;
use crate::screen::Measure;

/// Without its folders, unless another would look the same.
fn label<'a>(files: &[File], file: &'a File) -> &'a str {
    let short = last_part(&file.name);
    let alike = files.iter().filter(|other| last_part(&other.name) == short);
    if alike.count() > 1 { &file.name } else { short }
}

/// Gives the one that was clicked. Those that do not fit are in a menu. `wrong` has an error.
pub fn show(
    ui: &mut Ui,
    env: &Env,
    files: &[File],
    shown: FileId,
    wrong: Option<FileId>,
) -> Option<FileId> {
    (ui.spacing_mut().button_padding, ui.spacing_mut().item_spacing.x) =
        (padding::SMALL, GAP / 2.0);
    let mut tabs: Vec<_> = (0..).map(FileId).zip(files.iter().map(|it| label(files, it))).collect();
    let width = |name: &str| {
        ui.painter().width(name, Face::Sans, SMALL_BUTTON) + 2.0 * padding::SMALL.x + GAP
    };
    let total = |tabs: &[(FileId, &str)]| tabs.iter().map(|it| width(it.1)).sum::<f32>();
    let (room, mut rest) = (ui.available_width(), Vec::new());
    let for_menu = width("+00") + TextStyle::Button.resolve(ui.style()).size;
    while total(&tabs) + if rest.is_empty() { 0.0 } else { for_menu } > room
        && let Some(last) = tabs.iter().rposition(|(id, _)| *id != shown)
    {
        rest.insert(0, tabs.remove(last));
    }
    let mut clicked = None;
    let mut tab = |ui: &mut Ui, (id, name): (FileId, &str)| {
        let ink = match (Some(id) == wrong, id == shown) {
            (_, true) => env.palette.card,
            (true, _) => env.palette.wrong.strong,
            _ => env.palette.text,
        };
        let button = Button::new(RichText::new(name).size(SMALL_BUTTON).color(ink)).truncate();
        let response = ui.add(if id == shown { button.fill(env.palette.text) } else { button });
        let role = egui::Role::RadioButton;
        response.widget_info(|| egui::WidgetInfo::selected(role, true, id == shown, name));
        clicked = clicked.or(response.clicked().then_some(id));
    };
    tabs.into_iter().for_each(|it| tab(ui, it));
    if !rest.is_empty() {
        let more = Button::new(RichText::new(format!("+{}", rest.len())).size(SMALL_BUTTON));
        let list = |ui: &mut Ui| rest.into_iter().for_each(|it| tab(ui, it));
        named(menu(ui, more, list), &env.say("sources-more"));
    }
    clicked
}
