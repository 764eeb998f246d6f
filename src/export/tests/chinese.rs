//! Chinese is built in, and the system's fonts serve only for rare characters.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use resvg::usvg::fontdb::{FaceInfo, Language::English_UnitedStates, Weight};

use super::*;

/// It is not in GB 2312.
const RARE: char = '喆';

fn chinese(format: Format) -> Request {
    Request { language: Language::Chinese, ..request(format) }
}

fn titled(title: &str) -> Lesson {
    Lesson { title: Text::Plain(title.into()), ..course::opening() }
}

/// A system with these families and weights, each of which has the rare character.
fn system_with(faces: &[(&str, u16)]) -> Database {
    let (mut file, mut system) = (Database::new(), Database::new());
    file.load_font_file("tests/cases/fonts/one-character.otf").unwrap();
    for &(family, weight) in faces {
        let (families, weight) = (vec![(family.into(), English_UnitedStates)], Weight(weight));
        system.push_face_info(FaceInfo {
            families,
            weight,
            ..file.faces().next().unwrap().clone()
        });
    }
    system
}

#[test]
fn the_built_in_fonts_have_every_character_that_is_built_in() {
    let mut unread = Vec::from(["src/text/zh", "lessons", "assignment/snake.c"].map(PathBuf::from));
    let mut letters = BTreeSet::new();
    while let Some(path) = unread.pop() {
        match path.read_dir() {
            Ok(entries) => unread.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => letters.extend(std::fs::read_to_string(path).unwrap().chars()),
        }
    }
    assert!(letters.len() > 700);
    for face in [Face::Sans, Face::Bold, Face::Mono] {
        let fonts = [face.font(), Face::Mono.font(), face.chinese_font()]
            .map(|bytes| ttf_parser::Face::parse(bytes, 0).unwrap());
        let is_missing = |letter: &&char| fonts.iter().all(|it| it.glyph_index(**letter).is_none());
        let missing: String =
            letters.iter().filter(is_missing).filter(|it| !it.is_control()).collect();
        assert_eq!(missing, "", "in {face:?}");
    }
}

#[test]
fn each_character_is_drawn_as_itself_with_no_font_on_the_system() {
    let picture = |title| make(&chinese(Format::Png), &titled(title)).unwrap().bytes;
    // Blanks, or the boxes of missing glyphs, would all be alike.
    assert_eq!(HashSet::from(["", "数", "组", "链", "表"].map(picture)).len(), 5);
    let slides = Request { by: Some(Unit::Move), ..chinese(Format::Pdf) };
    let pdf = make(&slides, &course::opening()).unwrap().bytes;
    for font in ["NotoSansCJKsc-Regular", "NotoSansCJKsc-Bold"] {
        assert!(String::from_utf8_lossy(&pdf).contains(font), "{font}");
    }
    assert!(pdf.len() < 500_000);
}

#[test]
fn an_svg_keeps_chinese_as_text_and_carries_no_font_for_it() {
    let svg = make(&chinese(Format::Svg), &titled("数组与链表")).unwrap().bytes;
    assert!(svg.len() < 400_000);
    assert_says(&words_of(&String::from_utf8(svg).unwrap()), &["数组与链表"]);
}

#[test]
fn quotes_and_ellipses_are_a_character_wide_only_in_chinese_prose() {
    let [english, chinese] =
        [Language::English, Language::Chinese].map(|it| Fonts::with(Database::new).speaking(it));
    for mark in ['“', '”', '…'] {
        assert_eq!(chinese.glyph(Face::Sans, mark).advance, 1.0);
        assert!(chinese.glyph(Face::Mono, mark).advance < 0.9);
        assert!(english.glyph(Face::Sans, mark).advance < 0.9);
    }
}

#[test]
fn a_rare_character_comes_from_the_system_and_never_as_a_hairline() {
    let fonts = Fonts::with(|| {
        system_with(&[("Noto Sans SC", 100), ("Microsoft YaHei", 400), ("Microsoft YaHei", 700)])
    });
    for (face, wanted) in [(Face::Sans, 400), (Face::Bold, 700)] {
        let (families, weight) = fonts.name(fonts.glyph(face, RARE).font);
        assert_eq!((families.split(',').next(), weight), (Some("'Microsoft YaHei'"), wanted));
    }
    let lesson = titled(&RARE.to_string());
    let drawn = chinese(Format::Png).make(&lesson, &fonts, &Cancel::default(), &|_| ()).unwrap();
    assert!(drawn.bytes != make(&chinese(Format::Png), &titled("")).unwrap().bytes);
    assert!(refusal(&chinese(Format::Png), &lesson).contains("rare character 喆"));
}
