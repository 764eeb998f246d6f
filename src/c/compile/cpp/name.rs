//! What the names of C++ lead to: paths, members, and sets of functions.

use super::template::Bound;
use super::*;
use crate::c::syntax::cpp::{Part, Path, Root};

impl Compiler {
    pub(in crate::c::compile) fn path_type(&mut self, path: &Path) -> Result<Type> {
        let name = &path.last.name;
        let symbol = match self.resolve(path)? {
            // A function or a variable may hide a class.
            Symbol::Overloads(_) | Symbol::Variable(..) | Symbol::Field => {
                self.tagged(&name.text).map(Symbol::Type)
            }
            symbol => Some(symbol),
        };
        match symbol {
            Some(Symbol::Type(ty)) => Ok(ty),
            Some(Symbol::Template(_)) => Err(template::wrong_arguments(name)),
            _ => Err(name.span.error(msg!("c-bad-type", text = &*name.text))),
        }
    }

    /// A class template with its arguments comes out as a type.
    pub(super) fn resolve(&mut self, path: &Path) -> Result<Symbol> {
        let mut owner = None;
        for part in &path.owners {
            match self.part_in(owner.as_ref(), path.root, part)? {
                Symbol::Type(ty) => owner = Some(ty),
                _ => return Err(part.name.span.error(msg!("c-bad-type", text = &*part.name.text))),
            }
        }
        self.part_in(owner.as_ref(), path.root, &path.last)
    }

    fn part_in(&mut self, owner: Option<&Type>, root: Root, part: &Part) -> Result<Symbol> {
        let Name { text, span } = &part.name;
        let is_template = |it: &&Symbol| matches!(it, Symbol::Template(_) | Symbol::Overloads(_));
        let fits = |it: &&Symbol| part.arguments.is_none() || is_template(it);
        let named = |scope: &Scope| scope.names.get(text).filter(fits).cloned();
        let symbol = match (owner, root) {
            (Some(owner), _) => {
                let missing =
                    || msg!("c-no-member", ty = self.program.types.name(owner), name = &**text);
                Some(
                    self.class(owner)
                        .and_then(|it| named(&it.scope))
                        .ok_or_else(|| span.error(missing()))?,
                )
            }
            (None, Root::Here) => self.visible_scopes().find_map(named),
            (None, Root::Global) => self.scopes[..OUTER_SCOPES].iter().rev().find_map(named),
            (None, Root::Library) => named(&self.scopes[0]),
        };
        match (symbol.ok_or_else(|| self.unknown(text, *span))?, &part.arguments) {
            (Symbol::Template(id), Some(arguments)) => {
                let bounds = self.bounds(arguments)?;
                self.class_instance(id, bounds, &part.name).map(Symbol::Type)
            }
            (symbol, _) => Ok(symbol),
        }
    }

    pub(super) fn path_value(&mut self, path: &Path, span: Span) -> Result<Value> {
        match self.resolve(path)? {
            Symbol::Overloads(callees) => {
                let bounds = self.explicit_bounds(path)?;
                self.only_function(&callees, &bounds, span)
            }
            symbol => self.symbol_value(symbol, &path.last.name.text, span),
        }
    }

    pub(super) fn explicit_bounds(&mut self, path: &Path) -> Result<Vec<Bound>> {
        self.bounds(path.last.arguments.as_deref().unwrap_or_default())
    }

    /// The function that a name means when it is not called.
    pub(in crate::c::compile) fn only_function(
        &mut self,
        callees: &[Callee],
        bounds: &[Bound],
        span: Span,
    ) -> Result<Value> {
        let mut ids = Vec::new();
        for &callee in callees {
            ids.extend(self.candidate(callee, bounds, &[], span)?);
        }
        let name = self.program.source.excerpt(span).to_owned();
        match ids[..] {
            [id] if !self.has_this(id) => self.symbol_value(Symbol::Function(id), &name, span),
            [_] => Err(span.error(msg!("c-needs-call", name = name))),
            _ => Err(span.error(msg!("c-ambiguous", name = name))),
        }
    }

    /// The user's and the library's functions of this name that are in no class.
    pub(super) fn free_functions(&self, name: &str) -> Vec<Callee> {
        self.scopes[..OUTER_SCOPES].iter().rev().flat_map(|it| overloads(it, name)).collect()
    }

    /// None unless the name means functions here.
    pub(super) fn functions_named(&self, name: &str) -> Option<Vec<Callee>> {
        let inner = self.scopes.len() - OUTER_SCOPES;
        let mut scopes = self.visible_scopes().enumerate();
        match scopes.find_map(|(depth, scope)| Some((depth, scope.names.get(name)?)))? {
            (depth, Symbol::Overloads(callees)) if depth < inner => Some(callees.clone()),
            (_, Symbol::Overloads(_)) => Some(self.free_functions(name)),
            _ => None,
        }
    }

    pub(super) fn methods(&self, class: &Type, name: &str) -> Vec<Callee> {
        self.class(class).map_or(Vec::new(), |class| overloads(&class.scope, name))
    }

    /// `*this`, inside a method.
    pub(super) fn this(&mut self, span: Span) -> Option<Value> {
        let symbol = self.lookup("this")?.clone();
        let pointer = self.symbol_value(symbol, "this", span).ok()?;
        let pointer = self.loaded(pointer).ok()?;
        self.dereference(pointer).ok()
    }

    /// A member that a method names with no `this->`.
    pub(in crate::c::compile) fn field(&mut self, name: &str, span: Span) -> Result<Value> {
        let this =
            self.this(span).ok_or_else(|| span.error(msg!("c-needs-object", name = name)))?;
        self.member_of(this, &Name { text: name.into(), span })
    }

    /// A member that takes no room in the object, if `name` is one.
    pub(in crate::c::compile) fn shared_member(
        &mut self,
        whole: &Type,
        name: &Name,
    ) -> Result<Option<Value>> {
        self.check_access(whole, name)?;
        match self.class(whole).and_then(|class| class.scope.names.get(&name.text)).cloned() {
            None | Some(Symbol::Field) => Ok(None),
            Some(symbol) => self.symbol_value(symbol, &name.text, name.span).map(Some),
        }
    }

    /// What a reference names. Anything else stays as it is.
    pub(in crate::c::compile) fn referred(&self, value: Value) -> Value {
        let Some(ty) = value.ty.referent().cloned() else { return value };
        let pointer = match value.home {
            Some(home) => value.then(Op::Load(home.place(), Scalar::Pointer)),
            None => value,
        };
        Value { ty, home: Some(Home::of(None)), ..pointer }
    }
}

pub fn overloads(scope: &Scope, name: &str) -> Vec<Callee> {
    if let Some(Symbol::Overloads(callees)) = scope.names.get(name) {
        callees.clone()
    } else {
        Vec::new()
    }
}
