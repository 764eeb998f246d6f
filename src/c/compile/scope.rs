//! What names mean, scope by scope.

use super::*;
use crate::c::types::StructId;

/// How many scopes are always open: the library's and the file's.
pub const OUTER_SCOPES: usize = 2;

#[derive(Clone, Default)]
pub struct Scope {
    pub(in crate::c) names: HashMap<Arc<str>, Symbol>,
    pub(in crate::c) tags: HashMap<Arc<str>, Type>,
    pub(super) kind: ScopeKind,
    end: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ScopeKind {
    #[default]
    Block,
    /// It stands for the class's own, which may still be growing.
    Class(StructId),
    /// A template's.
    Arguments,
}

impl Scope {
    pub(super) fn of(kind: ScopeKind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub(super) fn until(end: u32) -> Self {
        Self { end, ..Self::default() }
    }
}

impl Compiler {
    pub(super) fn at_file_scope(&self) -> bool {
        self.scopes.len() == OUTER_SCOPES
    }

    /// Where what is declared outside any function goes.
    pub(super) fn outer_scope(&mut self) -> &mut Scope {
        &mut self.scopes[usize::from(!self.in_library)]
    }

    pub(super) fn scope(&mut self) -> &mut Scope {
        let innermost = self.scopes.len() - 1;
        match self.scopes[innermost].kind {
            _ if self.at_file_scope() => self.outer_scope(),
            ScopeKind::Class(id) => self.class_scope_mut(id),
            _ => &mut self.scopes[innermost],
        }
    }

    /// Innermost first. The library sees its own names before the user's.
    pub(super) fn visible_scopes(&self) -> impl Iterator<Item = &Scope> {
        let (outer, inner) = self.scopes.split_at(OUTER_SCOPES);
        let own = usize::from(!self.in_library);
        let inner = inner.iter().rev().filter_map(|scope| match scope.kind {
            ScopeKind::Class(id) => self.class_scope(id),
            _ => Some(scope),
        });
        inner.chain([&outer[own], &outer[1 - own]])
    }

    /// Where a name that is being declared can be used.
    pub(super) fn scope_of(&mut self, name: &Name) -> Span {
        Span { end: self.scope().end, ..self.program.source.shown(name.span) }
    }

    pub(super) fn scoped<T>(
        &mut self,
        span: Span,
        compile: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.scopes.push(Scope::until(span.end));
        let compiled = compile(self);
        self.scopes.pop();
        compiled
    }

    pub(super) fn lookup(&self, name: &str) -> Option<&Symbol> {
        self.visible_scopes().find_map(|scope| scope.names.get(name))
    }

    pub(super) fn tagged(&self, tag: &str) -> Option<Type> {
        self.visible_scopes().find_map(|scope| scope.tags.get(tag)).cloned()
    }

    pub(super) fn unknown(&self, name: &str, span: Span) -> CompileError {
        if self.linker.defines(name) {
            return span.error(msg!("c-needs-prototype", name = name));
        }
        match self.tagged(name) {
            Some(ty @ Type { kind: Kind::Struct(_), .. }) if !self.is_cpp() => {
                let keyword = if self.program.types.is_union(&ty) { "union" } else { "struct" };
                span.error(msg!("c-needs-tag", keyword = keyword, name = name))
            }
            _ => absent::name(name, self.program.dialect, span),
        }
    }

    pub(super) fn declare(&mut self, name: &Name, symbol: Symbol) -> Result<()> {
        let is_first = self.is_first_in_unit(name.text.clone());
        self.record(name.text.clone(), name, symbol.clone());
        match (self.scope().names.insert(name.text.clone(), symbol.clone()), symbol) {
            (Some(Symbol::Type(old)), Symbol::Type(new)) if old == new => Ok(()),
            // A variable may hide a class.
            (Some(Symbol::Type(_)), _) if self.is_cpp() && self.tagged(&name.text).is_some() => {
                Ok(())
            }
            (Some(_), _) if !is_first => Err(redefined(name)),
            _ => Ok(()),
        }
    }

    /// Returns whether this scope had no such tag yet.
    pub(super) fn declare_tag(&mut self, tag: &Name, ty: Type) -> bool {
        self.record(tag_key(&tag.text), tag, Symbol::Type(ty.clone()));
        self.scope().tags.insert(tag.text.clone(), ty).is_none()
    }

    /// Keeps a declaration for probes, which come after its scope is closed.
    pub(super) fn record(&mut self, key: Arc<str>, name: &Name, symbol: Symbol) {
        if self.at_file_scope() {
            self.program.names.record_global(key, symbol, name.span.file);
        } else if !self.body.hidden
            && self.scopes.last().is_some_and(|it| it.kind == ScopeKind::Block)
        {
            let within = CallPlace { function: self.body.id, span: self.scope_of(name) };
            self.program.names.record(key, symbol, within);
        }
    }
}
