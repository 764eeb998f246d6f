//! What every name in a program means and where, kept for those who look at a paused machine.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Extent, FunctionId, Place, Span, Type};

#[derive(Clone, Debug)]
pub(super) enum Symbol {
    Variable(Type, Storage),
    /// A variable that a [`probe`](super::probe) names. The machine finds it each time.
    Sought(Type, NameId),
    Function(FunctionId),
    Constant(i64),
    Type(Type),
}

/// A whole variable, literal or temporary.
#[derive(Clone, Copy, Debug)]
pub enum Storage {
    Local(Extent),
    /// With its index among the program's statics.
    Static(u32, Extent),
}

impl Storage {
    pub(super) fn place(self) -> Place {
        match self {
            Self::Local(extent) => Place::Local(extent.offset),
            Self::Static(_, extent) => Place::Global(extent.offset),
        }
    }
}

/// Where a call that is under way stands.
#[derive(Clone, Copy, Debug)]
pub struct CallPlace {
    pub function: FunctionId,
    pub span: Span,
}

/// The calls under way, innermost first.
pub trait Calls: Iterator<Item = CallPlace> + Clone + Send {}

impl<T: Iterator<Item = CallPlace> + Clone + Send> Calls for T {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameId(pub u32);

/// One of the declarations of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Global,
    Local(usize),
}

#[derive(Debug, Default)]
struct Declarations {
    global: Option<Symbol>,
    /// By function, and then in the order of the source.
    locals: Vec<Local>,
}

#[derive(Debug)]
struct Local {
    function: FunctionId,
    scope: Span,
    symbol: Symbol,
}

#[derive(Debug, Default)]
pub struct Names {
    ids: HashMap<Arc<str>, NameId>,
    declarations: Vec<Declarations>,
}

/// What a struct's or an enum's tag is listed as, apart from the other names.
pub(super) fn tag_key(tag: &str) -> Arc<str> {
    format!("struct {tag}").into()
}

impl Names {
    /// `within` is the function and the part of it that can use the name, unless it is global.
    pub(super) fn record(&mut self, name: Arc<str>, symbol: Symbol, within: Option<CallPlace>) {
        let id = *self.ids.entry(name).or_insert_with(|| {
            self.declarations.push(Declarations::default());
            NameId(self.declarations.len() as u32 - 1)
        });
        let Declarations { global, locals } = &mut self.declarations[id.0 as usize];
        match within {
            Some(CallPlace { function, span }) => {
                let at = locals.partition_point(|local| local.function.0 <= function.0);
                locals.insert(at, Local { function, scope: span, symbol });
            }
            None => *global = Some(symbol),
        }
    }

    pub fn id(&self, name: &str) -> Option<NameId> {
        self.ids.get(name).copied()
    }

    /// The variable that a name means, and how many calls out from the innermost it belongs.
    pub fn variable(&self, name: NameId, calls: impl Calls) -> Option<(&Type, Storage, usize)> {
        let (meaning, calls_out) = self.resolve(name, calls)?;
        match self.symbol(name, meaning)? {
            Symbol::Variable(ty, storage) => Some((ty, *storage, calls_out)),
            _ => None,
        }
    }

    pub(super) fn symbol(&self, name: NameId, meaning: Meaning) -> Option<&Symbol> {
        let Declarations { global, locals } = &self.declarations[name.0 as usize];
        match meaning {
            Meaning::Global => global.as_ref(),
            Meaning::Local(index) => Some(&locals[index].symbol),
        }
    }

    /// A name means what it does in C. Where C has nothing, it means what it does to the nearest
    /// caller, so that a watch outlasts a step into a helper; and failing that, a type or an
    /// enumerator from anywhere. Only a function gives way to a caller's name.
    pub(super) fn resolve(&self, name: NameId, calls: impl Calls) -> Option<(Meaning, usize)> {
        let Declarations { global, locals } = &self.declarations[name.0 as usize];
        let seen_from = |(calls_out, at): (usize, CallPlace)| {
            let first = locals.partition_point(|local| local.function.0 < at.function.0);
            let end = locals.partition_point(|local| local.function.0 <= at.function.0);
            let index = (first..end).rfind(|&index| locals[index].scope.overlaps(at.span))?;
            Some((Meaning::Local(index), calls_out))
        };
        let searched = match global {
            _ if locals.is_empty() => 0,
            None | Some(Symbol::Function(_)) => usize::MAX,
            Some(_) => 1,
        };
        let anywhere = || {
            let is_timeless = |local: &Local| !matches!(local.symbol, Symbol::Variable(..));
            locals.iter().rposition(is_timeless).map(Meaning::Local)
        };
        let elsewhere = || global.as_ref().map(|_| Meaning::Global).or_else(anywhere);
        calls.take(searched).enumerate().find_map(seen_from).or_else(|| Some((elsewhere()?, 0)))
    }
}
