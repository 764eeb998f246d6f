//! The files that a user gives the compiler, and how one finds another.

use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use super::lex::{self, Piece, Token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its path within the program, with `/` between folders.
    pub name: Arc<str>,
    pub text: String,
    /// How it was stored. Its strings hold those bytes, or for UTF-16, the bytes of UTF-8.
    pub encoding: &'static Encoding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    C,
    Cpp,
}

const CPP_KEYWORDS: &str = "bool catch class const_cast constexpr decltype delete dynamic_cast \
    explicit false friend mutable namespace new noexcept nullptr operator private protected public \
    reinterpret_cast static_cast template this throw true try typename using virtual";

impl Dialect {
    /// That of a source file of this name. None for a header, or any other file.
    pub fn of(name: &str) -> Option<Self> {
        match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            _ => None,
        }
    }

    /// One file of C++ makes them all C++, as it does under g++.
    pub fn of_all(files: &[File]) -> Self {
        let has_cpp = files.iter().any(|file| Self::of(&file.name) == Some(Self::Cpp));
        if has_cpp { Self::Cpp } else { Self::C }
    }

    /// Whether it keeps for itself a word that to C is a name.
    pub fn reserves(self, word: &str) -> bool {
        self == Self::Cpp && CPP_KEYWORDS.split(' ').any(|keyword| keyword == word)
    }

    pub(super) fn mark_keywords(self, tokens: &mut [Token]) {
        for token in
            tokens.iter_mut().filter(|it| it.piece == Piece::Name && self.reserves(&it.text))
        {
            token.piece = Piece::Keyword;
        }
    }
}

impl File {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into(), encoding: UTF_8 }
    }

    /// The paths in its `#include "..."` lines, whether or not an `#if` keeps them.
    pub fn includes(&self) -> Vec<String> {
        let is_token = |(piece, _): &(Piece, _)| !matches!(piece, Piece::Space | Piece::Comment);
        let texts: Vec<&str> =
            lex::pieces(&self.text).filter(is_token).map(|it| &self.text[it.1.range()]).collect();
        let quoted = texts.windows(3).filter_map(|words| match words {
            ["#", "include", path] => path.strip_prefix('"')?.strip_suffix('"'),
            _ => None,
        });
        quoted.map(|path| self.beside(path)).collect()
    }

    /// The name of what this file calls `path`.
    pub(super) fn beside(&self, path: &str) -> String {
        let mut parts: Vec<&str> = self.name.split('/').collect();
        parts.pop();
        for part in path.split(['/', '\\']).filter(|part| !["", "."].contains(part)) {
            if part != ".." || parts.pop_if(|last| *last != "..").is_none() {
                parts.push(part);
            }
        }
        parts.join("/")
    }
}

/// The file of this name, in any case, as on Windows. Failing that, one so named in another folder,
/// which a project's settings would have put on the path.
pub(super) fn find(files: &[File], name: &str) -> Option<usize> {
    let last = |name: &str| name.rsplit('/').next().unwrap_or(name).to_ascii_lowercase();
    let position = |is_it: &dyn Fn(&str) -> bool| files.iter().position(|file| is_it(&file.name));
    position(&|it| it == name)
        .or_else(|| position(&|it| it.eq_ignore_ascii_case(name)))
        .or_else(|| position(&|it| last(it) == last(name)))
}

/// The files to compile: each source that no other includes, or else the first file.
pub(super) fn units(files: &[File]) -> Vec<usize> {
    let included: Vec<usize> =
        files.iter().flat_map(File::includes).filter_map(|name| find(files, &name)).collect();
    let is_unit = |at: &usize| Dialect::of(&files[*at].name).is_some() && !included.contains(at);
    let units: Vec<usize> = (0..files.len()).filter(is_unit).collect();
    if units.is_empty() { vec![0] } else { units }
}
