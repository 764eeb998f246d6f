//! Which font draws each character, and how wide it is.

use std::cell::{LazyCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use resvg::usvg::fontdb::{self, Database, FaceInfo, ID, Source, Weight};

use crate::diagram::Face;
use crate::screen::Measure;
use crate::text::Language;

/// No font of the system has this name, so none is taken for the other.
const CHINESE_FAMILY: &str = "Snakestep Chinese";
/// What an SVG viewer may use for Chinese. A character is as wide in all of them.
const CHINESE_STAND_INS: &str = "'Microsoft YaHei', 'PingFang SC', 'Noto Sans CJK SC', sans-serif";
/// Inter has these too, but Chinese sets them a full character wide.
const CHINESE_MARKS: [char; 3] = ['“', '”', '…'];

/// The system's fonts with the Simplified shapes, the best first. Any other that has a character comes after.
const CHINESE: [&str; 10] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "WenQuanYi Micro Hei",
    "SimHei",
    "SimSun",
];

/// In the order of the first entries of [`Loaded::fonts`], each with what an SVG viewer may use
/// in its place. The two Chinese faces follow them.
pub const BUILT_IN: [(Face, &str, &str); 3] = [
    (Face::Sans, "Inter", "'Segoe UI', Arial, sans-serif"),
    (Face::Bold, "Inter", "'Segoe UI', Arial, sans-serif"),
    (Face::Mono, "Hack", "'DejaVu Sans Mono', Menlo, 'Courier New', monospace"),
];

/// The built-in fonts, and those of the system that some text has needed.
pub struct Fonts {
    /// Listing them takes a while, and only rare characters need them.
    system: LazyCell<Database>,
    language: Language,
    loaded: RefCell<Loaded>,
}

#[derive(Default)]
struct Loaded {
    database: Arc<Database>,
    fonts: Vec<Font>,
    /// Which of `fonts` each of the system's faces has become.
    adopted: HashMap<ID, usize>,
    glyphs: HashMap<(usize, char), Glyph>,
    lacking: Option<char>,
}

struct Font {
    id: ID,
    /// As CSS lists them.
    families: String,
    weight: u16,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub font: usize,
    /// At size 1.
    pub advance: f32,
}

pub fn weight(face: Face) -> Weight {
    if face == Face::Bold { Weight::SEMIBOLD } else { Weight::NORMAL }
}

impl Fonts {
    pub fn of_system() -> Self {
        Self::with(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        })
    }

    pub fn with(system: fn() -> Database) -> Self {
        let mut loaded = Loaded::default();
        let latin = BUILT_IN.map(|(face, family, others)| (face, face.font(), family, others));
        let chinese = [Face::Sans, Face::Bold]
            .map(|face| (face, face.chinese_font(), CHINESE_FAMILY, CHINESE_STAND_INS));
        for (face, bytes, family, others) in latin.into_iter().chain(chinese) {
            let mut file = Database::new();
            file.load_font_source(Source::Binary(Arc::new(bytes)));
            for info in file.faces() {
                loaded.add(FaceInfo { weight: weight(face), ..info.clone() }, family, others);
            }
        }
        Self { system: LazyCell::new(system), language: Language::English, loaded: loaded.into() }
    }

    /// With the quotes and the ellipsis of `language`.
    pub fn speaking(mut self, language: Language) -> Self {
        self.loaded.get_mut().glyphs.clear();
        Self { language, ..self }
    }

    pub fn glyph(&self, face: Face, letter: char) -> Glyph {
        let mut loaded = self.loaded.borrow_mut();
        if let Some(known) = loaded.glyphs.get(&(face as usize, letter)) {
            return *known;
        }
        let chinese = BUILT_IN.len() + usize::from(face == Face::Bold);
        let is_wide = self.language == Language::Chinese && CHINESE_MARKS.contains(&letter);
        let first = if is_wide && face != Face::Mono { chinese } else { face as usize };
        // The fixed-width face has the arrows and signs that a text face lacks.
        let built_in = [first, Face::Mono as usize, chinese].into_iter().find_map(|font| {
            Some(Glyph { font, advance: advance(&loaded.database, loaded.fonts[font].id, letter)? })
        });
        let found = built_in.or_else(|| self.borrow_glyph(&mut loaded, face, letter));
        if found.is_none() && matches!(letter, '\u{4e00}'..='\u{9fa5}') {
            loaded.lacking.get_or_insert(letter);
        }
        let glyph = found.unwrap_or(Glyph { font: face as usize, advance: 1.0 });
        loaded.glyphs.insert((face as usize, letter), glyph);
        glyph
    }

    fn borrow_glyph(&self, loaded: &mut Loaded, face: Face, letter: char) -> Option<Glyph> {
        let system = &*self.system;
        let mut faces: Vec<&FaceInfo> = system.faces().collect();
        faces.sort_by_key(|&info| {
            let is_named = |name: &&str| info.families.iter().any(|(family, _)| family == name);
            let rank = CHINESE.iter().position(is_named).unwrap_or(CHINESE.len());
            // A variable font is drawn at its default weight, which may be a hairline.
            let miss = info.weight.0.abs_diff(weight(face).0);
            (info.style as u8, miss.max(100), rank, miss, &info.post_script_name)
        });
        let (id, advance) =
            faces.iter().find_map(|info| Some((info.id, advance(system, info.id, letter)?)))?;
        if !loaded.adopted.contains_key(&id) {
            let info = system.face(id)?;
            let bytes = system.with_face_data(id, |bytes, _| bytes.to_vec())?;
            let family = info.families.first()?.0.replace(['\'', '\\'], "");
            let own = FaceInfo { source: Source::Binary(Arc::new(bytes)), ..info.clone() };
            loaded.adopted.insert(id, loaded.fonts.len());
            loaded.add(own, &family, CHINESE_STAND_INS);
        }
        Some(Glyph { font: loaded.adopted[&id], advance })
    }

    /// The families and the weight that name a [`Glyph::font`] in SVG.
    pub fn name(&self, font: usize) -> (String, u16) {
        let font = &self.loaded.borrow().fonts[font];
        (font.families.clone(), font.weight)
    }

    /// Enough to draw all the text that has been measured.
    pub fn database(&self) -> Arc<Database> {
        self.loaded.borrow().database.clone()
    }

    /// The first Chinese character of any text that no font has.
    pub fn lacking(&self) -> Option<char> {
        self.loaded.borrow().lacking
    }
}

impl Measure for Fonts {
    fn width(&self, text: &str, face: Face, size: f32) -> f32 {
        text.chars().map(|letter| self.glyph(face, letter).advance).sum::<f32>() * size
    }
}

impl Loaded {
    fn add(&mut self, info: FaceInfo, family: &str, others: &str) {
        let (weight, families) =
            (info.weight.0, vec![(family.into(), fontdb::Language::English_UnitedStates)]);
        let id = Arc::make_mut(&mut self.database).push_face_info(FaceInfo { families, ..info });
        self.fonts.push(Font { id, families: format!("'{family}', {others}"), weight });
    }
}

/// None unless the font has an outline for `letter` that can be read.
fn advance(database: &Database, id: ID, letter: char) -> Option<f32> {
    database.with_face_data(id, |bytes, index| {
        let font = ttf_parser::Face::parse(bytes, index).ok()?;
        let glyph = font.glyph_index(letter)?;
        let is_drawn = letter.is_whitespace() || font.glyph_bounding_box(glyph).is_some();
        let advance = font.glyph_hor_advance(glyph).filter(|_| is_drawn)?;
        Some(f32::from(advance) / f32::from(font.units_per_em()))
    })?
}
