//! No file of a folder leads back to itself through its imports.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::Peekable;
use std::path::{Path, PathBuf};

use super::sources;

/// A file, as the names on the way to it from the crate's root.
type Module = Vec<String>;

#[test]
fn these_folders_have_no_import_circles() {
    for folder in ["diagram", "screen", "export"] {
        assert_eq!(circle_in(folder, &sources()), None, "in {folder}");
    }
}

#[test]
fn a_circle_is_found_however_it_is_spelled() {
    let circle = |[top, one, two]: [&str; 3]| {
        let files = [("f/mod.rs", top), ("f/one.rs", one), ("f/two/mod.rs", two)];
        circle_in("f", &files.map(|(path, text)| (path.into(), text.into())))
    };
    let (uses_two, both) = ("use super::two::B;", Some("f::one → f::two → f::one"));
    assert_eq!(circle(["pub use one::A;", uses_two, "// super::one::A"]), None);
    assert_eq!(circle(["", uses_two, "use crate::{g::C, f::{one::A}};"]).as_deref(), both);
    assert_eq!(circle(["", uses_two, "fn b() { super::one::a() }"]).as_deref(), both);
    assert_eq!(circle(["use one::A;", "use super::{B, C};", ""]).unwrap(), "f → f::one → f");
}

/// A circle among the files under `folder`. What a `mod.rs` passes on counts as its own.
pub fn circle_in(folder: &str, sources: &[(PathBuf, String)]) -> Option<String> {
    let files = sources.iter().filter(|(path, _)| path.starts_with(folder));
    let files: BTreeMap<Module, &str> = files.map(|(path, text)| (module(path), &**text)).collect();
    assert!(!files.is_empty(), "there is no folder {folder}");
    let imports = |(own, text): (&Module, &&str)| {
        let file_of = |path: Vec<&str>| {
            let path = absolute(own, &path);
            files.keys().filter(|file| path.starts_with(file)).max_by_key(|file| file.len())
        };
        let others = paths(text).into_iter().filter_map(file_of).filter(|file| *file != own);
        (own.join("::"), others.map(|file| file.join("::")).collect())
    };
    let mut graph: BTreeMap<String, BTreeSet<String>> = files.iter().map(imports).collect();
    // What imports nothing that is left is in no circle.
    while let Some(leaf) = graph.iter().find(|(_, to)| to.is_empty()).map(|(it, _)| it.clone()) {
        graph.remove(&leaf);
        graph.values_mut().for_each(|to| _ = to.remove(&leaf));
    }
    let mut walked = vec![graph.keys().next()?.as_str()];
    loop {
        let next = graph[*walked.last()?].first()?;
        if let Some(start) = walked.iter().position(|file| file == next) {
            return Some(format!("{} → {next}", walked[start..].join(" → ")));
        }
        walked.push(next);
    }
}

fn module(path: &Path) -> Module {
    let path = path.with_extension("");
    path.iter().map(|name| name.to_string_lossy().into()).filter(|name| name != "mod").collect()
}

fn absolute(own: &Module, path: &[&str]) -> Module {
    let mut whole = own.clone();
    for &name in path {
        match name {
            "crate" => whole.clear(),
            "super" => drop(whole.pop()),
            "self" => {}
            name => whole.push(name.into()),
        }
    }
    whole
}

/// Every path of more than one name, with the braces of a `use` multiplied out.
fn paths(text: &str) -> Vec<Vec<&str>> {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    for mut rest in text.lines().filter_map(|line| line.split("//").next()) {
        while let Some(first) = rest.chars().next() {
            let length = match first {
                _ if is_letter(first) => rest.find(|it| !is_letter(it)).unwrap_or(rest.len()),
                _ if rest.starts_with("::") => 2,
                _ => first.len_utf8(),
            };
            tokens.extend((!first.is_whitespace()).then_some(&rest[..length]));
            rest = &rest[length..];
        }
    }
    let (mut tokens, mut found) = (tokens.into_iter().peekable(), Vec::new());
    while tokens.peek().is_some() {
        read_path(&mut tokens, Vec::new(), &mut found);
    }
    found
}

fn read_path<'a>(
    tokens: &mut Peekable<impl Iterator<Item = &'a str>>,
    mut path: Vec<&'a str>,
    found: &mut Vec<Vec<&'a str>>,
) {
    match tokens.next() {
        Some("{") if !path.is_empty() => {
            while tokens.peek().is_some() && tokens.next_if_eq(&"}").is_none() {
                read_path(tokens, path.clone(), found);
                tokens.next_if_eq(&",");
            }
        }
        name => {
            path.extend(name);
            match tokens.next_if_eq(&"::") {
                Some(_) => read_path(tokens, path, found),
                None => found.extend((path.len() > 1).then_some(path)),
            }
        }
    }
}
