//! Names with `::`, `<...>` or `operator` in them.

use super::*;
use crate::c::lex::Piece;

/// A path that lies ahead.
pub struct Sighting {
    /// How far ahead the token after it is.
    pub end: usize,
    pub is_type: bool,
    pub has_owner: bool,
}

impl Parser {
    /// Past any `::` and namespaces that start `ahead`, and what they mean.
    fn after_root(&self, mut ahead: usize) -> (usize, Root) {
        let mut root = Root::Here;
        if self.text(ahead) == "::" {
            (ahead, root) = (ahead + 1, Root::Global);
        }
        while self.text(ahead + 1) == "::" {
            root = match self.text(ahead) {
                "std" => Root::Library,
                name if self.cpp.namespaces.contains(name) && root == Root::Library => root,
                name if self.cpp.namespaces.contains(name) => Root::Global,
                _ => break,
            };
            ahead += 2;
        }
        (ahead, root)
    }

    /// It stops short of an `operator` or a `~`.
    pub(in crate::c::parse) fn sight_path(&self, ahead: usize) -> Sighting {
        let ((mut end, root), mut owner) = (self.after_root(ahead), None);
        while self.is_name(end) {
            let name = self.text(end);
            let mut is_type = match (owner, root) {
                (None, Root::Here) => self.is_type_name(name),
                _ => self.cpp.types.contains(name) && owner != Some(name),
            };
            end += 1;
            if self.takes_angles(end - 1, root) {
                // If they are never closed, reading them will say so.
                end = self.angles_end(end).unwrap_or(end + 1);
                is_type = self.cpp.class_templates.contains(name);
            }
            if self.text(end) != "::" {
                return Sighting { end, is_type, has_owner: owner.is_some() };
            }
            (end, owner) = (end + 1, Some(name));
        }
        Sighting { end, is_type: false, has_owner: owner.is_some() }
    }

    /// Whether a `<` after the name `ahead` opens a template's arguments.
    fn takes_angles(&self, ahead: usize, root: Root) -> bool {
        let (name, first) = (self.text(ahead), self.text(ahead + 2));
        if self.text(ahead + 1) != "<" {
            return false;
        }
        if self.cpp.class_templates.contains(name) {
            return root == Root::Library || self.is_undeclared(ahead) || self.is_type_name(name);
        }
        // A variable may be called `max` or `count`, but nothing is less than a type.
        self.cpp.function_templates.contains(name)
            && (self.is_type_word(first)
                || self.is_type_name(first)
                || first == "std"
                || self.cpp.namespaces.contains(first)
                || self.cpp.class_templates.contains(first) && self.text(ahead + 3) == "<"
                || self.text(ahead + 3) == ">" && self.text(ahead + 4) == "(")
    }

    /// Past the `>` that closes the `<` which lies `ahead`.
    pub(super) fn angles_end(&self, ahead: usize) -> Option<usize> {
        const FARTHEST: usize = 2000;
        let (mut angles, mut round) = (0, 0);
        for at in ahead..ahead + FARTHEST {
            match self.text(at) {
                ";" | "{" | "" => break,
                "(" => round += 1,
                ")" => round -= 1,
                "<" if round == 0 => angles += 1,
                close @ (">" | ">>") if round == 0 => angles -= close.len() as i32,
                _ => {}
            }
            if angles <= 0 {
                return Some(at + 1);
            }
        }
        None
    }

    /// Items from `<` to `>`, which may be the first half of a `>>`.
    pub(super) fn angled<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.expect("<")?;
        let mut items = Vec::new();
        while !self.text(0).starts_with('>') && (items.is_empty() || self.eat(",")) {
            items.push(self.nested(&mut item)?);
        }
        if self.text(0) == ">>" {
            self.tokens[self.at] = self.tokens[self.at].replaced(Piece::Punctuation, ">");
        } else {
            self.expect(">")?;
        }
        Ok(items)
    }

    pub(super) fn template_argument(&mut self) -> Result<TemplateArgument> {
        /// Binds more tightly than `>` and `>>`.
        const ADDITION: u8 = 9;
        // In `vector<vector<int>>(3)`, the parentheses are not the inner type's.
        let path = self.sight_path(0);
        if self.starts_type(0) || path.is_type && self.text(path.end - 1) == ">>" {
            self.type_name().map(TemplateArgument::Type)
        } else {
            self.binary(ADDITION).map(TemplateArgument::Value)
        }
    }

    pub(in crate::c::parse) fn path(&mut self) -> Result<Path> {
        let (start, root) = self.after_root(0);
        self.at += start;
        let is_unknown = self.is_undeclared(0) && !self.cpp.class_templates.contains(self.text(0));
        if root == Root::Library && is_unknown && self.text(1) == "<" {
            return Err(self.unknown_type());
        }
        let mut owners: Vec<Part> = Vec::new();
        loop {
            let takes_angles = self.takes_angles(0, root);
            let mut name = self.member_name()?;
            let arguments =
                takes_angles.then(|| self.angled(Self::template_argument)).transpose()?;
            if let Some(owner) = owners.pop_if(|it| self.cpp.enums.contains_key(&it.name.text))
                && self.cpp.enums[&owner.name.text]
            {
                name.text = format!("{}::{}", owner.name.text, name.text).into();
            }
            let last = Part { name, arguments };
            if !self.eat("::") {
                return Ok(Path { root, owners, last });
            }
            owners.push(last);
            self.reach(self.depth + owners.len())?;
        }
    }

    /// A plain name, an operator's, or a destructor's.
    pub(in crate::c::parse) fn member_name(&mut self) -> Result<Name> {
        let start = self.here();
        let text = if self.is_cpp() && self.eat("~") {
            self.name().map(|_| DESTRUCTOR.into())?
        } else if self.is_cpp() && self.eat("operator") {
            let symbol = match self.peek() {
                Some(token) if token.is("(") || token.is("[") => 2,
                Some(token) if token.piece == Piece::Punctuation => 1,
                _ => {
                    let name = format!("operator {}", self.text(0));
                    return Err(unsupported(start, msg!("feature-keyword", name = name)));
                }
            };
            let symbol: Vec<&str> = (0..symbol).map(|ahead| self.text(ahead)).collect();
            let (text, length) = (format!("operator{}", symbol.concat()), symbol.len());
            self.at = self.tokens.len().min(self.at + length);
            text.into()
        } else {
            return self.name();
        };
        Ok(Name { text, span: self.since(start) })
    }

    /// The name in a declarator, and the class that it is a member of if that is spelled out.
    pub(in crate::c::parse) fn declared_name(
        &mut self,
    ) -> Result<(Option<Name>, Option<Box<Path>>)> {
        let is_path = self.is_name(0) && (self.text(1) == "::" || self.sight_path(0).has_owner);
        if !self.is_cpp() || !is_path && self.text(0) != "operator" {
            let is_function = self.cpp.in_template && !self.cpp.in_body && self.text(1) == "(";
            let name = self.optional_name();
            if let Some(name) = name.as_ref().filter(|_| is_function) {
                self.cpp.function_templates.insert(name.text.clone());
                self.scopes[0].entry(name.text.clone()).or_insert(false);
            }
            return Ok((name, None));
        }
        let Path { root, mut owners, last: Part { mut name, .. } } = self.path()?;
        // A friend may name a template's instance as `operator<< <>`.
        if self.text(0) == "<" {
            self.angled(Self::template_argument)?;
        }
        let Some(last) = owners.pop() else {
            return Ok((Some(name), None));
        };
        if name.text == last.name.text {
            name.text = CONSTRUCTOR.into();
        }
        self.reach(self.scopes.len() / 4)?;
        for owner in owners.iter().chain([&last]) {
            self.scopes.push(self.cpp.classes.get(&owner.name.text).cloned().unwrap_or_default());
        }
        Ok((Some(name), Some(Path { root, owners, last }.into())))
    }
}
