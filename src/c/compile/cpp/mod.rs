//! C++, lowered to the same code as C. The rest of the compiler asks here wherever C++ could differ.
//!
//! - A method is a function whose first parameter is `this`. A reference is a pointer that is
//!   followed whenever it is named.
//! - A class is *managed* if copying or destroying it runs code. As under g++, the caller then makes
//!   each argument and passes its address, and passes the address of the result before all others.
//! - A [`Value`](super::value::Value) of a class with no home is *unplaced*: its code ends in a call
//!   that still lacks that address. So an object is made where it belongs, with no copy.
//! - Bodies in a template or in the library are compiled only once they are used, in the
//!   [`Context`] where they were written.

mod call;
mod class;
mod conversion;
mod deduction;
mod heap;
mod name;
mod object;
mod operator;
mod overload;
mod routine;
mod special;
mod template;
mod temporary;
mod variable;

use std::rc::Rc;

use super::scope::{OUTER_SCOPES, ScopeKind};
use super::value::{Home, Value};
use super::*;
use crate::c::names::{Callee, TemplateId};
use crate::c::syntax::cpp::{CONSTRUCTOR, CONVERSION, CppExpr, DESTRUCTOR};
use crate::c::syntax::{self, ExprKind, Initializer};
use crate::c::types::StructId;
pub use call::unplaced;
pub use object::Target;
pub use temporary::Temporary;

/// How deep templates and default arguments may call for each other.
const MAX_CONTEXTS: usize = 24;

#[derive(Default)]
pub struct State {
    classes: HashMap<StructId, class::Class>,
    routines: HashMap<FunctionId, routine::Routine>,
    templates: Vec<template::Template>,
    /// The members of class templates that are defined outside them.
    outside: Vec<template::Outside>,
    contexts: usize,
}

/// The scopes that were open where something was written, apart from the outer ones.
#[derive(Clone, Default)]
struct Context {
    scopes: Vec<Scope>,
    in_library: bool,
}

impl Context {
    fn is_lazy(&self) -> bool {
        self.in_library || self.scopes.iter().any(|scope| scope.kind == ScopeKind::Arguments)
    }
}

/// An argument before its parameter is known.
enum Arg<'a> {
    /// It may be unplaced.
    Value(Value),
    Braces(&'a Initializer),
}

impl Arg<'_> {
    fn span(&self) -> Span {
        match self {
            Self::Value(value) => value.span,
            Self::Braces(list) => list.span(),
        }
    }
}

impl Compiler {
    fn context(&self) -> Context {
        let mut scopes = self.scopes[OUTER_SCOPES..].to_vec();
        for scope in &mut scopes {
            let is_local = |it: &Symbol| {
                matches!(it, Symbol::Variable(_, Storage::Local(_) | Storage::Indirect(_)))
                    || it.as_type().is_some_and(Type::has_variable_array)
            };
            scope.names.retain(|_, symbol| !is_local(symbol));
        }
        Context { scopes, in_library: self.in_library }
    }

    fn within<T>(
        &mut self,
        context: Context,
        span: Span,
        compile: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.spend(context.scopes.iter().map(|scope| scope.names.len() + 10).sum(), span)?;
        if self.cpp.contexts == MAX_CONTEXTS {
            return Err(span.error(msg!("c-too-deep", limit = MAX_CONTEXTS)));
        }
        let scopes: Vec<Scope> = self.scopes.splice(OUTER_SCOPES.., context.scopes).collect();
        let outer = (self.in_library, self.in_prototype);
        (self.in_library, self.in_prototype) = (context.in_library, false);
        self.cpp.contexts += 1;
        let compiled = compile(self);
        self.cpp.contexts -= 1;
        (self.in_library, self.in_prototype) = outer;
        self.scopes.splice(OUTER_SCOPES.., scopes);
        compiled.map_err(|error| self.brought_to(span, error))
    }

    /// An error in the library is the fault of the line that called for it.
    pub(super) fn brought_to(&self, span: Span, error: CompileError) -> CompileError {
        let is_ours = |span: Span| self.program.source.is_header(span.file);
        if is_ours(error.span) && !is_ours(span) { CompileError { span, ..error } } else { error }
    }

    pub(super) fn cpp_value(&mut self, expr: &CppExpr, span: Span) -> Result<Value> {
        match expr {
            CppExpr::Path(path) => self.path_value(path, span),
            CppExpr::New(new) => self.new_object(new, span),
            CppExpr::Delete { is_array, pointer } => self.delete(*is_array, pointer, span),
            CppExpr::Construct(specifiers, initializer) => {
                let ty = self.base_type(specifiers)?.unqualified();
                self.constructed(&ty, initializer, span)
            }
            CppExpr::Braces(_) => Err(span.error(msg!("c-late-initializer"))),
        }
    }

    fn arg<'a>(&mut self, expr: &'a Expr) -> Result<Arg<'a>> {
        match &expr.kind {
            ExprKind::Cpp(cpp) if let CppExpr::Braces(list) = &**cpp => Ok(Arg::Braces(list)),
            _ => self.raw(expr).map(Arg::Value),
        }
    }

    fn args<'a>(&mut self, exprs: &'a [Expr]) -> Result<Vec<Arg<'a>>> {
        let arg = |expr: &'a Expr| match expr.kind {
            ExprKind::Cpp(_) => self.arg(expr),
            _ => self.lvalue(expr).map(Arg::Value),
        };
        exprs.iter().map(arg).collect()
    }

    /// What stands in an initializer's braces or parentheses.
    fn items<'a>(&mut self, initializer: &'a Initializer) -> Result<Vec<Arg<'a>>> {
        match initializer {
            Initializer::Single(expr) => Ok(vec![self.arg(expr)?]),
            Initializer::Arguments(exprs, _) => self.args(exprs),
            Initializer::List(items, _) => {
                items.iter().map(|(_, item)| self.as_arg(item)).collect()
            }
        }
    }

    fn as_arg<'a>(&mut self, initializer: &'a Initializer) -> Result<Arg<'a>> {
        match initializer {
            Initializer::Single(expr) => self.arg(expr),
            _ => Ok(Arg::Braces(initializer)),
        }
    }
}
