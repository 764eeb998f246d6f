//! The typefaces. Chinese comes from the system's fonts.

use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Painter};

use crate::diagram::Face;
use crate::screen::Measure;
use crate::text::Language;

const BOLD: &str = "bold";

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    // The fixed-width face has the arrows and signs that a text face lacks.
    let fallbacks = fonts.families[&FontFamily::Monospace].clone();
    for (name, family, bytes) in [
        ("Inter", FontFamily::Proportional, Face::Sans.font()),
        ("Inter SemiBold", FontFamily::Name(BOLD.into()), Face::Bold.font()),
    ] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    context.set_fonts(fonts);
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

pub fn can_show_chinese(context: &Context) -> bool {
    context.fonts_mut(|fonts| {
        fonts.has_glyphs(&FontId::default(), &Language::Chinese.say("language-name"))
    })
}
