//! The rows of the editor's form.

use egui::{Align, Id, Layout, TextEdit, Ui, vec2};

use crate::text::{Language, Text};
use crate::ui::theme::{GAP, SMALL};
use crate::ui::widgets::{Env, name_field};

const LABEL_WIDTH: f32 = 84.0;
const ROW_HEIGHT: f32 = 28.0;

pub fn field<R>(ui: &mut Ui, label: String, content: impl FnOnce(&mut Ui) -> R) -> R {
    let row = |ui: &mut Ui| {
        let (_, place) = ui.allocate_space(vec2(LABEL_WIDTH, ROW_HEIGHT));
        let label = egui::Label::new(egui::RichText::new(label).size(SMALL + 1.0)).truncate();
        crate::ui::widgets::row(ui, place, |ui| ui.add(label));
        let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
        ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW_HEIGHT), layout, content).inner
    };
    ui.horizontal_top(row).inner
}

/// A field for the window's language, or one for each. Gives the changed text.
pub fn text(
    ui: &mut Ui,
    env: &Env,
    label: &'static str,
    text: &Text,
    is_bilingual: bool,
) -> Option<(Id, Text)> {
    main_text(ui, env, label, text, is_bilingual, false)
}

/// The same, for the field that typing is to go to while `is_new`.
pub fn main_text(
    ui: &mut Ui,
    env: &Env,
    label: &'static str,
    text: &Text,
    is_bilingual: bool,
    is_new: bool,
) -> Option<(Id, Text)> {
    let (languages, mut changed) =
        (if is_bilingual { &Language::ALL[..] } else { &[env.language] }, None);
    for &language in languages {
        let name =
            if language == languages[0] { env.say(label) } else { env.say("language-chinese") };
        let mut words = text.get(language).to_owned();
        let area = TextEdit::multiline(&mut words)
            .id_salt((label, language.code()))
            .desired_rows(1)
            .desired_width(f32::INFINITY);
        let response = field(ui, name.clone(), |ui| ui.add(area.margin(vec2(GAP, 5.0))));
        name_field(&response, &name);
        if is_new && language == languages[0] {
            response.request_focus();
        }
        if response.changed() {
            changed = Some((
                response.id,
                if is_bilingual {
                    text.with(language, words)
                } else {
                    text.reworded(language, words)
                },
            ));
        }
    }
    changed
}

/// The same, for a text that is left out while it is empty.
pub fn optional_text(
    ui: &mut Ui,
    env: &Env,
    label: &'static str,
    optional: &Option<Text>,
    is_bilingual: bool,
) -> Option<(Id, Option<Text>)> {
    let (id, text) =
        text(ui, env, label, optional.as_ref().unwrap_or(&Text::default()), is_bilingual)?;
    Some((id, text.versions().iter().any(|words| !words.is_empty()).then_some(text.clone())))
}
