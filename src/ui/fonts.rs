//! The typefaces. All are built in, and the system's stand behind them for rare characters.

use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Painter};

use crate::diagram::Face;
use crate::screen::Measure;
use crate::text::Language;

const BOLD: &str = "bold";

pub fn install(context: &Context) {
    speak(context, Language::of_system());
}

/// Quotes and ellipses take the shape that they have in `language`. Cheap unless it has changed.
pub fn speak(context: &Context, language: Language) {
    let id = egui::Id::unique("language of the fonts");
    if context.data(|data| data.get_temp(id)) != Some(language) {
        context.data_mut(|data| data.insert_temp(id, language));
        context.set_fonts(definitions(language));
    }
}

fn definitions(language: Language) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    // The fixed-width face has the arrows and signs that a text face lacks.
    let signs = fonts.families[&FontFamily::Monospace].clone();
    for face in [Face::Sans, Face::Bold, Face::Mono] {
        let mut add = |name: &str, bytes| {
            let name = format!("{name} {face:?}");
            fonts.font_data.insert(name.clone(), FontData::from_static(bytes).into());
            name
        };
        let mut names = Vec::new();
        if face != Face::Mono {
            names.extend((language == Language::Chinese).then(|| add("Marks", marks(face))));
            names.push(add("Inter", face.font()));
        }
        names.extend(signs.iter().cloned().chain([add("Chinese", face.chinese_font())]));
        fonts.families.insert(of(face, 0.0).family, names);
    }
    fonts
}

/// The marks that Inter has too, but that Chinese sets a full character wide.
fn marks(face: Face) -> &'static [u8] {
    match face {
        Face::Bold => include_bytes!("../../assets/fonts/NotoSansSC-Bold-Marks.otf"),
        _ => include_bytes!("../../assets/fonts/NotoSansSC-Regular-Marks.otf"),
    }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn of(face: Face, size: f32) -> FontId {
    match face {
        Face::Sans => FontId::proportional(size),
        Face::Bold => bold(size),
        Face::Mono => FontId::monospace(size),
    }
}

impl Measure for Painter {
    fn width(&self, text: &str, face: Face, size: f32) -> f32 {
        self.layout_no_wrap(text.into(), of(face, size), Color32::PLACEHOLDER).size().x
    }
}

#[cfg(test)]
mod tests {
    use egui::epaint::text::{Fonts, TextOptions};

    use super::*;

    #[test]
    fn chinese_stands_on_inter_s_baseline_and_has_its_own_quotes() {
        let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
            let mut fonts = Fonts::new(TextOptions::default(), definitions(language));
            let mut view = fonts.with_pixels_per_point(1.0);
            view.layout_no_wrap("a“链".into(), bold(20.0), Color32::WHITE)
        });
        assert_eq!(english.size().y, chinese.size().y);
        for (galley, is_wide) in [(english, false), (chinese, true)] {
            let [letter, quote, character] = &galley.rows[0].glyphs[..] else { panic!() };
            assert_eq!([quote.pos.y, character.pos.y], [letter.pos.y; 2]);
            assert_eq!(character.advance_width.round(), 20.0);
            assert_eq!(quote.advance_width.round() == 20.0, is_wide);
        }
    }
}
