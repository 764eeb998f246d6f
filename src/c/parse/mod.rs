//! Tokens to a syntax tree, by recursive descent with no backtracking.

mod cpp;
mod declaration;
mod expression;
mod function;
mod statement;

use std::collections::HashMap;
use std::sync::Arc;

use super::lex::{Piece, Token};
use super::syntax::{Expr, Item, Name};
use super::{CompileError, Dialect, MAX_NESTING, Result, Span, absent, too_deep};
use crate::text::msg;

pub fn file(tokens: Vec<Token>, dialect: Dialect) -> Result<Vec<Item>> {
    let mut parser = Parser::new(tokens, dialect);
    let mut items = Vec::new();
    while parser.peek().is_some() {
        if !parser.eat(";") && !parser.pass_framing()? {
            items.push(if parser.is_cpp() { parser.cpp_item(None) } else { parser.item() }?);
        }
    }
    Ok(items)
}

/// `names` says of each name in scope whether it is a type's.
pub fn expression(
    tokens: Vec<Token>,
    dialect: Dialect,
    names: HashMap<Arc<str>, bool>,
) -> Result<Expr> {
    let mut parser = Parser { scopes: vec![names], ..Parser::new(tokens, dialect) };
    let expr = parser.expression()?;
    match parser.peek() {
        Some(_) => Err(parser.unexpected()),
        None => Ok(expr),
    }
}

struct Parser {
    tokens: Vec<Token>,
    dialect: Dialect,
    at: usize,
    depth: usize,
    /// How deep the operand being read reaches. A postfix operator pushes all of it down.
    deepest: usize,
    /// The tags of the structs and enums met so far, each with its keyword.
    tags: HashMap<Arc<str>, &'static str>,
    /// For each name in each open scope, whether it is a type's.
    scopes: Vec<HashMap<Arc<str>, bool>>,
    cpp: cpp::Known,
}

impl Parser {
    fn new(tokens: Vec<Token>, dialect: Dialect) -> Self {
        Self {
            tokens,
            dialect,
            at: 0,
            depth: 0,
            deepest: 0,
            tags: HashMap::new(),
            scopes: vec![HashMap::new()],
            cpp: cpp::Known::default(),
        }
    }

    fn peek(&self) -> Option<&Token> {
        self.tokens.get(self.at)
    }

    /// The text of the token `ahead` of the next one, or "" past the end.
    fn text(&self, ahead: usize) -> &str {
        self.tokens.get(self.at + ahead).map_or("", |token| &token.text)
    }

    fn is_name(&self, ahead: usize) -> bool {
        self.tokens.get(self.at + ahead).is_some_and(|token| token.piece == Piece::Name)
    }

    /// Whether the token `ahead` is no punctuation, and shares a line with the one before it.
    fn is_word_on_line(&self, ahead: usize) -> bool {
        let token = self.tokens.get(self.at + ahead);
        token.is_some_and(|token| token.piece != Piece::Punctuation && !token.starts_line)
    }

    fn here(&self) -> Span {
        self.peek().map_or(self.previous(), |token| token.span)
    }

    fn previous(&self) -> Span {
        self.tokens[..self.at].last().map(|token| token.span).unwrap_or_default()
    }

    fn since(&self, start: Span) -> Span {
        start.to(self.previous())
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.text(0) == text;
        self.at += usize::from(found);
        found
    }

    /// Blames the token before, since that is the line that lacks something.
    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) {
            return Ok(());
        }
        // Tokens share a span only when they come from one macro.
        let ends_macro = self.text(0) == ";" && self.here() == self.previous();
        Err(match self.text(0) {
            _ if ends_macro => self.here().error(msg!("c-macro-semicolon")),
            "::" => self.unexpected(),
            _ => self.previous().error(msg!("c-missing", token = text)),
        })
    }

    fn optional_name(&mut self) -> Option<Name> {
        let token = self.peek().filter(|token| token.piece == Piece::Name)?;
        let name = Name { text: token.text.clone(), span: token.span };
        self.at += 1;
        Some(name)
    }

    fn name(&mut self) -> Result<Name> {
        self.optional_name().ok_or_else(|| self.here().error(msg!("c-needs-name")))
    }

    fn unexpected(&self) -> CompileError {
        match self.text(0) {
            "" => self.here().error(msg!("c-ends-early")),
            "::" if self.dialect == Dialect::C => absent::cpp("::", self.here()),
            _ if let Some(lacking) = self.lacking() => lacking,
            "else" => self.here().error(msg!("c-stray-else")),
            token => self.here().error(msg!("c-unexpected", token = token)),
        }
    }

    /// The next token is a name that is used as a type, and is none.
    fn unknown_type(&self) -> CompileError {
        let name = self.text(if self.text(0) == "std" && self.is_cpp() { 2 } else { 0 });
        match self.tags.get(name) {
            Some(&keyword) => {
                self.here().error(msg!("c-needs-tag", keyword = keyword, name = name))
            }
            None => absent::name(name, self.dialect, self.here()),
        }
    }

    fn reach(&mut self, depth: usize) -> Result<()> {
        self.deepest = self.deepest.max(depth);
        if depth > MAX_NESTING { Err(too_deep(self.previous())) } else { Ok(()) }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        self.reach(self.depth)?;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.scopes.push(HashMap::new());
        let parsed = parse(self);
        self.scopes.pop();
        parsed
    }

    /// Items between commas, up to and including `close`.
    fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        // Only braces allow a comma after the last item.
        while self.text(0) != close || close != "}" && !items.is_empty() {
            items.push(self.nested(&mut item)?);
            if !self.eat(",") {
                break;
            }
        }
        self.expect(if self.is_word_on_line(0) { "," } else { close })?;
        Ok(items)
    }

    fn declare(&mut self, name: Option<&Name>, is_type: bool) {
        if let (Some(scope), Some(name)) = (self.scopes.last_mut(), name) {
            scope.insert(name.text.clone(), is_type);
            self.cpp.types.extend(is_type.then(|| name.text.clone()));
        }
    }

    fn is_undeclared(&self, ahead: usize) -> bool {
        self.is_name(ahead) && !self.scopes.iter().any(|scope| scope.contains_key(self.text(ahead)))
    }

    fn is_type_name(&self, text: &str) -> bool {
        self.scopes.iter().rev().find_map(|scope| scope.get(text)) == Some(&true)
    }
}
