//! The shape of the crate, and what the tests of several folders share.

mod imports;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

/// So many cases of a property, the same in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The product's Rust files, without the tests, each with its path under `src`.
pub fn sources() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut unread, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(path) = unread.pop() {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if path.is_dir() {
            unread.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            sources.push((path.strip_prefix(&root).unwrap().into(), text));
        }
    }
    sources
}

#[test]
fn a_folder_uses_only_the_folders_before_it_and_only_ui_knows_egui() {
    let order = [
        "text", "platform", "game", "c", "console", "machine", "lesson", "session", "lab",
        "diagram", "screen", "export", "ui", "cli",
    ];
    for (path, text) in sources() {
        let Some(rank) = order.iter().position(|folder| path.starts_with(folder)) else {
            continue;
        };
        for later in &order[rank + 1..] {
            assert!(!text.contains(&format!("crate::{later}::")), "{path:?} uses {later}");
        }
        let knows_egui = text.contains("egui::") || text.contains("eframe::");
        assert!(path.starts_with("ui") || !knows_egui, "{path:?} knows egui");
        let knows_no_snake = ["c", "console", "machine"].iter().any(|it| path.starts_with(it));
        assert!(!knows_no_snake || !text.contains("crate::game"), "{path:?} knows the game");
    }
}

#[test]
fn the_modules_of_ui_use_each_other_in_no_circle() {
    let mut uses = BTreeMap::<String, String>::new();
    for (path, text) in sources() {
        let Ok(path) = path.strip_prefix("ui") else { continue };
        let module = Path::new(path.iter().next().unwrap()).with_extension("");
        let is_top = path.iter().count() == 1 || path.iter().skip(1).eq(["mod.rs"]);
        let text = if is_top { text.replace("super::", "crate::ui::") } else { text };
        // A module's name follows `crate::ui::`, alone or in braces.
        let named = text.split("crate::ui::").skip(1).map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap(),
            None => rest.split([':', ';']).next().unwrap(),
        });
        uses.entry(module.display().to_string())
            .or_default()
            .extend(named.flat_map(|it| [it, ","]));
    }
    let is_leaf = |(module, used): (&String, &String), all: &BTreeMap<String, String>| {
        used.split(',').map(str::trim).all(|other| other == module || !all.contains_key(other))
    };
    while let Some((leaf, _)) = uses.iter().find(|entry| is_leaf(*entry, &uses)) {
        uses.remove(&leaf.clone());
    }
    assert!(uses.is_empty(), "a circle among {:?}", uses.keys());
}
