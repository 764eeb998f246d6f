//! What a file declares, defines and uses, as far as its tokens tell without compiling it.

use std::collections::HashSet;

use crate::c::{self, Piece};

#[derive(Default)]
pub struct Outline {
    /// Functions with a prototype. Members go by their own names, and operators by `operator`.
    pub declared: HashSet<String>,
    /// Functions with a body, other than `static` ones.
    pub defined: HashSet<String>,
    /// The same for those that name their class, as `Wall::draw` does, each with its class.
    pub members: HashSet<(String, String)>,
    /// The names in those bodies.
    pub used: HashSet<String>,
    /// What stands between the quotes of its strings, in macros too.
    pub strings: Vec<String>,
    /// Whether it has a `snake_move` of two `int`s.
    moves_as_lane: bool,
}

type Token<'a> = (Piece, &'a str);

/// Those outside the directives.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let all = c::pieces(text).map(|(piece, span)| (piece, &text[span.range()]));
    let all: Vec<_> = all.filter(|it| !matches!(it.0, Piece::Space | Piece::Comment)).collect();
    let lines = all.split(|(piece, _)| *piece == Piece::Newline);
    lines.filter(|line| line.first().is_some_and(|it| it.1 != "#")).flatten().copied().collect()
}

/// What is inside the bracket that `tokens` start with, and what follows it.
fn bracketed<'a, 'b>(tokens: &'b [Token<'a>]) -> (&'b [Token<'a>], &'b [Token<'a>]) {
    let mut depth = 0;
    let close = tokens.iter().position(|(_, text)| {
        depth += i32::from(matches!(*text, "(" | "{")) - i32::from(matches!(*text, ")" | "}"));
        depth == 0
    });
    tokens.split_at(close.map_or(tokens.len(), |at| at + 1))
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let strings = c::pieces(text).filter(|(piece, _)| *piece == Piece::String);
        let strings = strings.map(|(_, span)| text[span.range()].trim_matches('"').into());
        let mut outline = Self { strings: strings.collect(), ..Self::default() };
        let (tokens, mut is_static) = (tokens(text), false);
        let mut rest = &tokens[..];
        while let [(piece, name), after @ ..] = rest {
            let before = &tokens[..tokens.len() - rest.len()];
            rest = after;
            is_static = *name == "static" || is_static && !matches!(*name, ";" | "}");
            let is_function = *piece == Piece::Name
                && (*name == "operator" || matches!(after, [(_, "("), (_, it), ..] if *it != "*"));
            if !is_function {
                continue;
            }
            let end = rest.iter().position(|(_, text)| matches!(*text, ";" | "{"));
            rest = &rest[end.unwrap_or(rest.len())..];
            // An old `main(argc, argv)` declares its parameters before its body.
            if rest.first().is_some_and(|(_, text)| *text == ";") && *name != "main" {
                outline.declared.insert((*name).into());
                continue;
            }
            if let [.., (_, class), (_, "::")] = before {
                outline.members.insert(((*class).into(), (*name).into()));
            }
            outline.moves_as_lane |= *name == "snake_move"
                && matches!(after, [_, (_, "int"), _, (_, ","), (_, "int"), _, (_, ")"), ..]);
            let body;
            (body, rest) = bracketed(rest);
            let names = body.iter().filter(|(piece, _)| *piece == Piece::Name);
            outline.used.extend(names.map(|(_, name)| (*name).into()));
            outline.defined.extend((!std::mem::take(&mut is_static)).then(|| (*name).into()));
        }
        outline
    }

    pub fn is_snake(&self) -> bool {
        // A whole game may well have a `snake_move` of its own.
        let has = |name| self.defined.contains(name);
        has("snake_move") && (has("snake_place") || self.moves_as_lane && !has("main"))
    }

    /// Whether a program starts in it.
    pub fn is_entry(&self) -> bool {
        self.defined.contains("main") || self.is_snake()
    }

    pub fn opens_files(&self) -> bool {
        let openers = ["fopen", "fopen_s", "freopen", "freopen_s", "fstream", "ifstream", "open"];
        openers.iter().any(|name| self.used.contains(*name))
    }
}
