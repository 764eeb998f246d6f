//! Macro definitions and their expansion.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::lex::{self, Piece, Token};
use super::{FileId, MAX_NESTING, Result, Source, Span, too_deep};
use crate::text::msg;

const VARIADIC: &str = "__VA_ARGS__";

/// How much more text expansion may handle, so that runaway macros are refused quickly.
pub struct Budget {
    bytes: usize,
    depth: usize,
}

impl Budget {
    pub fn new() -> Self {
        Self { bytes: 8_000_000, depth: 0 }
    }

    pub fn spend(&mut self, tokens: &[Token], at: Span) -> Result<()> {
        let cost: usize = tokens.iter().map(|token| token.text.len()).sum();
        let left = self.bytes.checked_sub(cost + 1);
        self.bytes = left.ok_or_else(|| at.error(msg!("c-macro-runaway")))?;
        Ok(())
    }
}

#[derive(Debug)]
struct Macro {
    parameters: Option<Parameters>,
    /// The parameter that takes all further arguments.
    rest: Option<Arc<str>>,
    body: Vec<Token>,
}

/// Each parameter's position, by name.
type Parameters = HashMap<Arc<str>, usize>;

#[derive(Debug, Default)]
pub struct Macros {
    defined: HashMap<Arc<str>, Arc<Macro>>,
}

/// Every `#define` and `#undef` of a program, in order.
#[derive(Debug, Default)]
pub struct History {
    changes: Vec<Change>,
    /// For each of the user's files as it was first read: how many changes came before each offset.
    marks: HashMap<FileId, Vec<(u32, usize)>>,
}

#[derive(Debug)]
struct Change {
    name: Arc<str>,
    definition: Option<Arc<Macro>>,
}

impl History {
    /// Notes what `name` has just become.
    pub fn record(&mut self, name: &Arc<str>, macros: &Macros) {
        let definition = macros.defined.get(name).cloned();
        self.changes.push(Change { name: name.clone(), definition });
    }

    /// Notes that reading has come to `place`.
    pub fn mark(&mut self, place: Span) {
        let marks = self.marks.entry(place.file).or_default();
        if marks.last().is_none_or(|&(last, _)| last < place.start) {
            marks.push((place.start, self.changes.len()));
        }
    }

    /// No place means the end of the source.
    pub fn changes_before(&self, place: Option<Span>) -> usize {
        let marked = place.and_then(|place| {
            let marks = self.marks.get(&place.file)?;
            marks[..marks.partition_point(|&(at, _)| at <= place.start)].last()
        });
        marked.map_or(self.changes.len(), |&(_, changes)| changes)
    }

    /// The macros after so many changes. `NULL` is always among them, and so is one that is first
    /// defined further down, unless its name `is_taken`.
    pub fn after(&self, changes: usize, is_taken: impl Fn(&str) -> bool) -> Macros {
        let (earlier, later) = self.changes.split_at(changes);
        let later = later.iter().rev().filter(|change| !is_taken(&change.name));
        let mut macros = Macros::default();
        for Change { name, definition, .. } in later.chain(earlier) {
            match definition {
                Some(definition) => drop(macros.defined.insert(name.clone(), definition.clone())),
                None => macros.undefine(name),
            }
        }
        macros.defined.entry("NULL".into()).or_insert_with(|| {
            let body = lex::tokens("((void *)0)", FileId::default()).unwrap_or_default();
            Macro { parameters: None, rest: None, body }.into()
        });
        macros
    }
}

/// What is left to scan, last first.
enum Pending {
    Token(Token),
    EndOf(Arc<str>),
}

/// The macros that are being expanded, and so do not expand again.
type Active = HashSet<Arc<str>>;

impl Macros {
    pub fn is_defined(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    pub fn undefine(&mut self, name: &str) {
        self.defined.remove(name);
    }

    /// `rest` is what follows the name on the `#define` line.
    pub fn define(&mut self, name: &Token, mut rest: &[Token]) -> Result<()> {
        let (mut parameters, mut variadic) = (None, None);
        if rest.first().is_some_and(|open| open.is("(") && !open.follows_space) {
            let malformed = || name.span.error(msg!("c-bad-directive", name = "define"));
            let close = rest.iter().position(|token| token.is(")")).ok_or_else(malformed)?;
            let mut names = Parameters::new();
            for part in rest[1..close].split(|token| token.is(",")).filter(|_| close > 1) {
                let parameter = match part {
                    [name] if name.is_word() => name.text.clone(),
                    [dots] if dots.is("...") => Arc::clone(variadic.insert(VARIADIC.into())),
                    [name, dots] if dots.is("...") => {
                        Arc::clone(variadic.insert(name.text.clone()))
                    }
                    _ => return Err(malformed()),
                };
                if names.insert(parameter, names.len()).is_some() {
                    return Err(malformed());
                }
            }
            parameters = Some(names);
            rest = &rest[close + 1..];
        }
        let definition = Macro { parameters, rest: variadic, body: rest.to_vec() };
        self.defined.insert(name.text.clone(), definition.into());
        Ok(())
    }

    /// `source` is what the tokens are from, for `__LINE__`.
    pub fn expand(
        &self,
        tokens: Vec<Token>,
        source: &Source,
        budget: &mut Budget,
    ) -> Result<Vec<Token>> {
        self.scan(tokens, source, &mut Active::new(), budget)
    }

    fn scan(
        &self,
        tokens: Vec<Token>,
        source: &Source,
        active: &mut Active,
        budget: &mut Budget,
    ) -> Result<Vec<Token>> {
        let mut pending: Vec<_> = tokens.into_iter().rev().map(Pending::Token).collect();
        let mut output = Vec::new();
        while let Some(mut token) = next(&mut pending, active) {
            if token.is("__LINE__") {
                token = token.replaced(Piece::Number, &source.line_of(token.span).to_string());
            } else if token.is("__FILE__") {
                let name = &source.file(source.shown(token.span).file).name;
                token =
                    token.replaced(Piece::String, &format!("\"{}\"", name.replace('"', "\\\"")));
            }
            token.spent |= active.contains(&token.text);
            let Some(found) = self.defined.get(&token.text).filter(|_| !token.spent) else {
                output.push(token);
                continue;
            };
            let mut arguments = Vec::new();
            if let Some(parameters) = &found.parameters {
                match next(&mut pending, active) {
                    Some(open) if open.is("(") => {}
                    other => {
                        pending.extend(other.map(Pending::Token));
                        output.push(token);
                        continue;
                    }
                }
                let variadic = found.rest.is_some();
                arguments =
                    collect_arguments(&mut token, parameters, variadic, &mut pending, active)?;
            }
            let body = self.substitute(found, &token, &arguments, source, active, budget)?;
            active.insert(token.text.clone());
            if active.len() > MAX_NESTING {
                return Err(too_deep(token.span));
            }
            pending.push(Pending::EndOf(token.text));
            pending.extend(body.into_iter().rev().map(Pending::Token));
        }
        Ok(output)
    }

    fn substitute(
        &self,
        found: &Macro,
        usage: &Token,
        arguments: &[Vec<Token>],
        source: &Source,
        active: &mut Active,
        budget: &mut Budget,
    ) -> Result<Vec<Token>> {
        let argument = |token: &Token| arguments.get(*found.parameters.as_ref()?.get(&token.text)?);
        budget.spend(&found.body, usage.span)?;
        budget.depth += 1;
        if budget.depth > MAX_NESTING {
            return Err(too_deep(usage.span));
        }
        let mut output: Vec<Token> = Vec::new();
        let mut body = found.body.iter().peekable();
        let (mut pasting, mut left_is_empty) = (false, true);
        while let Some(token) = body.next() {
            if token.is("##") {
                // gcc's `, ##__VA_ARGS__` pastes nothing, and drops the comma of an empty list.
                let rest = body.peek().filter(|next| found.rest.as_ref() == Some(&next.text));
                let rest = rest.and_then(|next| argument(next));
                match rest.filter(|_| output.last().is_some_and(|last| last.is(","))) {
                    Some(rest) => drop(output.pop_if(|_| rest.is_empty())),
                    None => pasting = true,
                }
                continue;
            }
            let quoted = body.next_if(|next| token.is("#") && argument(next).is_some());
            let mut part = match (quoted.and_then(argument), argument(token)) {
                (Some(tokens), _) => vec![usage.replaced(Piece::String, &quote(tokens))],
                (_, Some(tokens)) if pasting || body.peek().is_some_and(|next| next.is("##")) => {
                    tokens.clone()
                }
                (_, Some(tokens)) => {
                    budget.spend(tokens, usage.span)?;
                    self.scan(tokens.clone(), source, active, budget)?
                }
                _ => vec![Token { span: usage.span, ..token.clone() }],
            };
            if let Some(first) = part.first_mut() {
                first.follows_space = if output.is_empty() { usage } else { token }.follows_space;
            }
            let joins = std::mem::take(&mut pasting) && !left_is_empty;
            left_is_empty = part.is_empty() && !joins;
            if joins
                && let Some(right) = part.first_mut()
                && let Some(left) = output.pop()
            {
                *right = paste(&left, right)?;
            }
            budget.spend(&part, usage.span)?;
            output.append(&mut part);
        }
        budget.depth -= 1;
        Ok(output)
    }
}

fn next(pending: &mut Vec<Pending>, active: &mut Active) -> Option<Token> {
    loop {
        match pending.pop()? {
            Pending::Token(token) => return Some(token),
            Pending::EndOf(name) => active.remove(&name),
        };
    }
}

/// Reads up to the closing parenthesis, and stretches `usage` over it.
fn collect_arguments(
    usage: &mut Token,
    parameters: &Parameters,
    variadic: bool,
    pending: &mut Vec<Pending>,
    active: &mut Active,
) -> Result<Vec<Vec<Token>>> {
    let (mut arguments, mut current, mut depth) = (Vec::new(), Vec::new(), 0);
    loop {
        let token = next(pending, active);
        let token = token.ok_or_else(|| usage.span.error(msg!("c-missing", token = ")")))?;
        match &*token.text {
            ")" if depth == 0 => {
                usage.span = usage.span.to(token.span);
                break;
            }
            "," if depth == 0 && !(variadic && arguments.len() + 1 == parameters.len()) => {
                arguments.push(std::mem::take(&mut current));
                continue;
            }
            "(" => depth += 1,
            ")" => depth -= 1,
            _ => {}
        }
        current.push(token);
    }
    if !(parameters.is_empty() && arguments.is_empty() && current.is_empty()) {
        arguments.push(current);
    }
    if variadic && arguments.len() + 1 == parameters.len() {
        arguments.push(Vec::new());
    }
    if arguments.len() != parameters.len() {
        let (name, wanted, given) = (&*usage.text, parameters.len(), arguments.len());
        let message = msg!("c-argument-count", name = name, wanted = wanted, given = given);
        return Err(usage.span.error(message));
    }
    Ok(arguments)
}

fn quote(tokens: &[Token]) -> String {
    let spell = |token: &Token| {
        let text = match token.piece {
            Piece::String | Piece::Character => {
                token.text.replace('\\', "\\\\").replace('"', "\\\"")
            }
            _ => token.text.to_string(),
        };
        if token.follows_space { format!(" {text}") } else { text }
    };
    format!("\"{}\"", tokens.iter().map(spell).collect::<String>().trim_start())
}

fn paste(left: &Token, right: &Token) -> Result<Token> {
    let text = format!("{}{}", left.text, right.text);
    match lex::tokens(&text, left.span.file).as_deref() {
        Ok([joined]) => Ok(Token { spent: false, ..left.replaced(joined.piece, &text) }),
        _ => Err(left.span.error(msg!("c-bad-literal", text = text))),
    }
}
