//! What every name in a program means and where, kept for those who look at a paused machine.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Extent, FileId, FunctionId, Place, Span, Type};

#[derive(Clone, Debug)]
pub(super) enum Symbol {
    Variable(Type, Storage),
    /// A variable that a [`probe`](super::probe) names. The machine finds it each time.
    Sought(Type, NameId),
    Function(FunctionId),
    Constant(i64),
    Type(Type),
    /// C++'s functions of one name.
    Overloads(Vec<Callee>),
    /// A class template.
    Template(TemplateId),
    /// A member of `*this`.
    Field,
}

impl Symbol {
    pub fn as_type(&self) -> Option<&Type> {
        if let Self::Type(ty) = self { Some(ty) } else { None }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TemplateId(pub usize);

#[derive(Clone, Copy, Debug)]
pub(super) enum Callee {
    Function(FunctionId),
    Template(TemplateId),
}

impl Callee {
    pub fn function(self) -> Option<FunctionId> {
        if let Self::Function(id) = self { Some(id) } else { None }
    }

    pub fn template(self) -> Option<TemplateId> {
        if let Self::Template(id) = self { Some(id) } else { None }
    }
}

/// A whole variable, literal or temporary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Local(Extent),
    /// With its index among the program's statics.
    Static(u32, Extent),
    /// Wherever the pointer in this place leads: a variable array, or an object that a caller made.
    Indirect(Place),
}

impl Storage {
    /// For one that is indirect, the pointer has to be loaded first.
    pub(super) fn place(self) -> Place {
        match self {
            Self::Indirect(_) => Place::Pointed(0),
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
    Global(usize),
    Local(usize),
}

#[derive(Debug, Default)]
struct Declarations {
    /// Each with its file, since two files may each have a `static` of one name.
    globals: Vec<(FileId, Symbol)>,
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
    fn entry(&mut self, name: Arc<str>) -> (NameId, &mut Declarations) {
        let id = *self.ids.entry(name).or_insert_with(|| {
            self.declarations.push(Declarations::default());
            NameId(self.declarations.len() as u32 - 1)
        });
        (id, &mut self.declarations[id.0 as usize])
    }

    /// `within` is the function and the part of it that can use the name.
    pub(super) fn record(&mut self, name: Arc<str>, symbol: Symbol, within: CallPlace) -> NameId {
        let (CallPlace { function, span }, (id, it)) = (within, self.entry(name));
        let at = it.locals.partition_point(|local| local.function.0 <= function.0);
        it.locals.insert(at, Local { function, scope: span, symbol });
        id
    }

    /// A name of the library's gives way to any of the user's.
    pub(super) fn record_global(&mut self, name: Arc<str>, symbol: Symbol, file: FileId) {
        let globals = &mut self.entry(name).1.globals;
        globals.retain(|(known, _)| *known != file);
        globals.insert(globals.partition_point(|(known, _)| *known < file), (file, symbol));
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
        let Declarations { globals, locals } = &self.declarations[name.0 as usize];
        match meaning {
            Meaning::Global(index) => Some(&globals[index].1),
            Meaning::Local(index) => Some(&locals[index].symbol),
        }
    }

    /// A name means what it does in C. Where C has nothing, it means what it does to the nearest
    /// caller, so that a watch outlasts a step into a helper; and failing that, a type or an
    /// enumerator from anywhere. Only a function gives way to a caller's name.
    pub(super) fn resolve(&self, name: NameId, calls: impl Calls) -> Option<(Meaning, usize)> {
        let Declarations { globals, locals } = &self.declarations[name.0 as usize];
        let here = || calls.clone().next().map(|at| at.span.file);
        let global = match globals.len() {
            0 => None,
            1 => Some(0),
            _ => globals.iter().position(|(file, _)| Some(*file) == here()).or(Some(0)),
        };
        let seen_from = |(calls_out, at): (usize, CallPlace)| {
            let first = locals.partition_point(|local| local.function.0 < at.function.0);
            let end = locals.partition_point(|local| local.function.0 <= at.function.0);
            let index = (first..end).rfind(|&index| locals[index].scope.overlaps(at.span))?;
            Some((Meaning::Local(index), calls_out))
        };
        let searched = match global.map(|index| &globals[index].1) {
            _ if locals.is_empty() => 0,
            None | Some(Symbol::Function(_)) => usize::MAX,
            Some(_) => 1,
        };
        let anywhere = || {
            let is_timeless = |local: &Local| !matches!(local.symbol, Symbol::Variable(..));
            locals.iter().rposition(is_timeless).map(Meaning::Local)
        };
        let elsewhere = || global.map(Meaning::Global).or_else(anywhere);
        calls.take(searched).enumerate().find_map(seen_from).or_else(|| Some((elsewhere()?, 0)))
    }
}
