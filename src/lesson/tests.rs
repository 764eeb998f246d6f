use proptest::prelude::*;

use super::*;
use crate::text::Language;

const CLEAN: &str = r#"Lesson(
    version: 1,
    title: "转弯",
    board: (rows: 5, cols: 6, walls: [(5, 4)]),
    snake: [(2, 1), (1, 1)],
    food: [(3, 1)],
    programs: ["array"],
    play: Moves([Right, Up]),
)"#;

fn load(bytes: &[u8]) -> Result<Lesson, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    std::fs::write(&path, bytes).unwrap();
    Lesson::load(&path).map_err(|refusal| refusal.headline("a.ron", Language::English))
}

#[test]
fn marks_line_ends_utf_16_and_comments_change_nothing() {
    let marked = format!("\u{feff}{CLEAN}");
    let variants: [Vec<u8>; 5] = [
        marked.clone().into(),
        CLEAN.replace('\n', "\r\n").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("/* 注释 */{}// end", CLEAN.replace('\n', " // note\n")).into(),
    ];
    for variant in variants {
        assert_eq!(load(&variant).unwrap(), Lesson::parse(CLEAN).unwrap());
    }
}

#[test]
fn a_c_file_may_end_its_lines_in_any_way() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.c");
    std::fs::write(&path, "// one\rint a;\r\nint b;\n").unwrap();
    assert_eq!(file::read_source(&path).unwrap(), "// one\nint a;\nint b;\n");
}

#[test]
fn a_refusal_names_file_place_and_cause() {
    let nine_lanes = format!("{:?}", ["array"; 9]);
    for (old, new, expected) in [
        ("[(2, 1), (1, 1)]", "[]", "a.ron: snake: The snake is empty"),
        ("(1, 1)]", "(0, 1)]", "a.ron: snake: The snake is broken"),
        ("(1, 1)]", "(1, 1), (2, 1)]", "a.ron: snake: The snake overlaps itself at (2,1)"),
        ("(2, 1), (1, 1)", "(6, 1)", "a.ron: snake: (6,1) is off the board"),
        ("(2, 1), (1, 1)", "(5, 4)", "a.ron: snake: (5,4) is on a wall"),
        ("(3, 1)", "(3, -1)", "a.ron: food: (3,-1) is off the board"),
        ("(3, 1)", "(5, 4)", "a.ron: food: (5,4) is on a wall"),
        ("rows: 5", "rows: 101", "a.ron: board.rows: 101 is past the limit"),
        ("\"array\"", "\"heap\"", "a.ron: programs: Unknown program `heap`"),
        ("[\"array\"]", &nine_lanes, "a.ron: programs: 9 lanes are past the limit"),
        ("Moves([Right, Up])", "Pilot(moves: 100001)", "a.ron: play: 100001 moves are past"),
        ("version: 1,", "version: 2, new: 0,", "a.ron: version: This lesson is of version 2"),
        ("    snake: [(2, 1), (1, 1)],\n", "", "a.ron:8:1: The field `snake` is missing"),
        ("food:", "foods:", "a.ron:6:5: Unknown field `foods`"),
        ("Up]", "North]", "a.ron:8:25: Unknown word `North`"),
        ("rows: 5,", "rows: 5", "a.ron:4:21: A `,` is missing"),
    ] {
        let refusal = load(CLEAN.replace(old, new).as_bytes()).unwrap_err();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn gbk_and_oversized_files_are_refused() {
    let refusal = load(&encoding_rs::GBK.encode(CLEAN).0).unwrap_err();
    assert!(refusal.starts_with("a.ron:3:") && refusal.contains("UTF-8"), "{refusal}");
    assert!(load(&vec![b' '; (4 << 20) + 1]).unwrap_err().contains("4 MB"));
}

#[test]
fn a_failed_write_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    file::write(&path, b"old").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    assert!(file::write(&path, b"new").is_err());
    assert!(file::write(&path.join("below.ron"), b"new").is_err());
    assert_eq!(std::fs::read(&path).unwrap(), b"old");
}

#[test]
fn every_built_in_lesson_saves_and_opens_as_itself() {
    for lesson in course::lessons() {
        assert_eq!(Lesson::parse(&lesson.to_ron().unwrap()), Ok(lesson));
    }
}

proptest! {
    #![proptest_config(crate::tests::seeded(300))]

    #[test]
    fn save_then_load_is_identity(words in r##"["#\\r\r\n\t(){},:'é蛇\x00\x{feff} ]{0,12}"##, seed: u64) {
        let mut lesson = Lesson::parse(CLEAN).unwrap();
        lesson.title = Text::Plain(words.clone());
        lesson.game.as_mut().unwrap().seed = seed;
        lesson.set_source(&words, words.clone());
        prop_assert_eq!(load(lesson.to_ron().unwrap().as_bytes()), Ok(lesson));
    }

    #[test]
    fn a_damaged_lesson_opens_or_is_refused_by_name(at in 0..CLEAN.len(), cut in 0..6usize, junk: Vec<u8>) {
        let (before, after) = CLEAN.as_bytes().split_at(at);
        match load(&[before, &junk[..junk.len().min(3)], &after[cut.min(after.len())..]].concat()) {
            Ok(lesson) => prop_assert!(lesson.validate().is_ok()),
            Err(refusal) => prop_assert!(refusal.starts_with("a.ron:")),
        }
    }
}
