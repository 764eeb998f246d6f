//! Expressions that are asked of a paused machine: watches, conditions, answers and descriptions.
//!
//! Such an expression goes through the program's own macros, the parser and the compiler. What its
//! names mean depends on where the machine stands, so a [`Probe`] remembers what they meant, and
//! serves wherever they mean the same.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use super::lex::{self, Piece, Token};
use super::macros::Budget;
use super::names::{Calls, Meaning, NameId, Symbol, tag_key};
use super::{Dialect, FileId, Op, Program, Source, Type, compile, on_deep_stack, parse};

/// After its macros are expanded.
const MAX_TOKENS: usize = 10_000;
/// A cache starts afresh past so many expressions, or so many probes for one.
const MAX_CACHED: usize = 256;

/// A C expression that belongs to no place yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression(Arc<str>);

impl Expression {
    /// Any text will do: what is not an expression never has a value.
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }
}

/// An expression, compiled to look into a machine.
#[derive(Debug)]
pub struct Probe {
    pub code: ProbeCode,
    /// How many `#define`s and `#undef`s came before its place.
    macro_changes: usize,
    meanings: Vec<(NameId, Option<Meaning>)>,
}

/// Code with no loop in it. Its [`Op::LocalAddress`] holds a [`NameId`], and wants that variable.
#[derive(Debug)]
pub enum ProbeCode {
    /// It does not compile here.
    Nothing,
    /// Leaves a scalar.
    Value(Vec<Op>, Type),
    /// Leaves the address of an object.
    Object(Vec<Op>, Type),
    /// Leaves a test, and the first of the two follows if that holds. Unlike the branches of C's `?:`,
    /// these stay objects, and need not be of one type.
    Choice(Vec<Op>, Box<[ProbeCode; 2]>),
}

#[derive(Debug, Default)]
pub(super) struct Cache(RwLock<HashMap<Expression, Vec<Arc<Probe>>>>);

impl Cache {
    fn find(&self, expression: &Expression, fits: impl Fn(&Probe) -> bool) -> Option<Arc<Probe>> {
        let all = self.0.read().unwrap_or_else(PoisonError::into_inner);
        all.get(expression)?.iter().find(|probe| fits(probe)).cloned()
    }

    fn keep(&self, expression: &Expression, probe: Arc<Probe>) {
        let mut all = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if all.len().max(all.get(expression).map_or(0, Vec::len)) >= MAX_CACHED {
            all.clear();
        }
        all.entry(expression.clone()).or_default().push(probe);
    }
}

impl Program {
    /// `expression` as it reads where the innermost of `calls` stands, or with none, at the end of
    /// the source.
    pub fn probe(&self, expression: &Expression, calls: impl Calls) -> Arc<Probe> {
        let here = calls.clone().next().map(|at| self.source.shown(at.span));
        let macro_changes = self.macros.changes_before(here);
        let fits = |probe: &Probe| {
            probe.macro_changes == macro_changes
                && probe
                    .meanings
                    .iter()
                    .all(|&(name, was)| self.meaning(name, calls.clone()) == was)
        };
        self.probes.find(expression, fits).unwrap_or_else(|| {
            let probe = Arc::new(on_deep_stack(move || {
                let mut meanings = Vec::new();
                let code = self.compile_probe(&expression.0, macro_changes, calls, &mut meanings);
                Probe { code: code.unwrap_or(ProbeCode::Nothing), macro_changes, meanings }
            }));
            self.probes.keep(expression, probe.clone());
            probe
        })
    }

    fn class_of_this(&self, calls: impl Calls) -> Option<&Type> {
        let (ty, _, calls_out) = self.names.variable(self.names.id("this")?, calls)?;
        ty.pointee().filter(|_| calls_out == 0 && self.dialect == Dialect::Cpp)
    }

    fn meaning(&self, name: NameId, calls: impl Calls) -> Option<Meaning> {
        self.names.resolve(name, calls).map(|(meaning, _)| meaning)
    }

    /// Notes in `meanings` all that the outcome depends on, even if that is a refusal.
    fn compile_probe(
        &self,
        text: &str,
        macro_changes: usize,
        calls: impl Calls,
        meanings: &mut Vec<(NameId, Option<Meaning>)>,
    ) -> Option<ProbeCode> {
        let source = Source::new(text);
        let macros = self.macros.after(macro_changes, |name| self.names.id(name).is_some());
        let tokens = lex::tokens(source.text(), FileId::default()).ok()?;
        let mut tokens = macros.expand(tokens, &source, &mut Budget::new()).ok()?;
        self.dialect.mark_keywords(&mut tokens);
        if tokens.len() > MAX_TOKENS {
            return None;
        }
        let mut scope = compile::Scope::default();
        let (this, fields) = (Arc::from("this"), self.class_of_this(calls.clone()));
        for (word, is_tag) in words(&tokens).chain([(&this, false)]) {
            let id = if is_tag { self.names.id(&tag_key(word)) } else { self.names.id(word) };
            let Some(id) = id.filter(|id| meanings.iter().all(|(known, _)| known != id)) else {
                continue;
            };
            let meaning = self.meaning(id, calls.clone());
            meanings.push((id, meaning));
            // Only a local of the method's own hides a member.
            let is_own =
                matches!(self.names.resolve(id, calls.clone()), Some((Meaning::Local(_), 0)));
            if !is_tag && !is_own && fields.is_some_and(|ty| self.types.member(ty, word).is_some())
            {
                continue;
            }
            match meaning.and_then(|meaning| self.names.symbol(id, meaning)).cloned() {
                Some(Symbol::Type(ty)) if is_tag => drop(scope.tags.insert(word.clone(), ty)),
                Some(Symbol::Variable(ty, _)) => {
                    scope.names.insert(word.clone(), Symbol::Sought(ty, id));
                }
                symbol => scope.names.extend(symbol.map(|symbol| (word.clone(), symbol))),
            }
        }
        let is_type =
            |(name, symbol): (&Arc<str>, _)| (name.clone(), matches!(symbol, &Symbol::Type(_)));
        let expr =
            parse::expression(tokens, self.dialect, scope.names.iter().map(is_type).collect())
                .ok()?;
        compile::probe(self, source, scope, &expr)
    }
}

/// The names that are not members', and whether each is a tag.
fn words(tokens: &[Token]) -> impl Iterator<Item = (&Arc<str>, bool)> {
    let before = std::iter::once("").chain(tokens.iter().map(|token| &*token.text));
    tokens
        .iter()
        .zip(before)
        .filter(|(token, before)| token.piece == Piece::Name && !matches!(*before, "." | "->"))
        .map(|(token, before)| (&token.text, matches!(before, "struct" | "union" | "enum")))
}
