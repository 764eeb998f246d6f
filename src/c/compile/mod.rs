//! A syntax tree to code, resolving names, types and offsets on the way.

mod call;
mod declaration;
mod expression;
mod function;
mod initializer;
mod operator;
mod probe;
mod statement;
mod typing;
mod value;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::macros::History;
use super::names::{Symbol, tag_key};
use super::syntax::{Expr, Item, Name};
use super::types::MAX_SIZE;
use super::*;
pub use probe::probe;
use value::Code;

pub fn compile(source: Source, items: &[Item], macros: History) -> Result<Program> {
    let mut compiler = Compiler::new(source, macros);
    match compiler.file(items) {
        Ok(()) => Ok(compiler.program),
        Err(error) => Err(compiler.program.source.blame(error)),
    }
}

/// The value of an expression that names nothing.
pub fn constant(expr: &Expr) -> Result<i64> {
    Compiler::new(Source::new(""), History::default()).constant(expr)
}

#[derive(Default)]
pub struct Scope {
    pub(super) names: HashMap<Arc<str>, Symbol>,
    pub(super) tags: HashMap<Arc<str>, Type>,
    end: u32,
}

/// When the expression being compiled will be evaluated.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Time {
    Running,
    /// Before the program starts, so it must be a constant.
    Startup,
    /// Never: it is the operand of `sizeof`.
    Never,
    /// From outside, on a machine that must not change.
    Paused,
}

struct Compiler {
    program: Program,
    scopes: Vec<Scope>,
    /// Every function that the file defines, however far down.
    defined: HashSet<Arc<str>>,
    /// The globals that have had their initializer.
    initialized: HashSet<Arc<str>>,
    time: Time,
    static_size: u32,
    startup: Code,
    /// The function being compiled.
    body: function::Builder,
}

impl Compiler {
    fn new(source: Source, macros: History) -> Self {
        let program = Program {
            source,
            types: Types::default(),
            code: Vec::new(),
            spans: Vec::new(),
            assigned: HashMap::new(),
            sites: Vec::new(),
            functions: Vec::new(),
            statics: Vec::new(),
            globals: Vec::new(),
            names: Names::default(),
            macros,
            probes: Default::default(),
            startup: FunctionId(0),
        };
        let mut compiler = Self {
            program,
            scopes: vec![Scope { end: u32::MAX, ..Scope::default() }],
            defined: HashSet::new(),
            initialized: HashSet::new(),
            time: Time::Startup,
            static_size: 0,
            startup: Code::default(),
            body: function::Builder::new(FunctionId(0), Kind::Void.into()),
        };
        compiler.program.startup =
            compiler.add_function("".into(), Kind::Void.into(), Span::default());
        compiler
    }

    fn file(&mut self, items: &[Item]) -> Result<()> {
        for item in items {
            if let Item::Function { header, .. } = item {
                self.defined.extend(header.declarator.name.as_ref().map(|name| name.text.clone()));
            }
        }
        for item in items {
            match item {
                Item::Declaration(declaration) => drop(self.declaration(declaration)?),
                Item::Function { header, body, span } => self.function(header, body, *span)?,
            }
        }
        self.link()
    }

    fn link(&mut self) -> Result<()> {
        let mut startup = std::mem::take(&mut self.startup);
        startup.push(Op::Return { value: false }, Span::default());
        self.install(self.program.startup, startup, FrameLayout::default());
        match self.program.first_use(Definition::Undefined) {
            Some((function, span)) => Err(span.error(msg!("c-undefined", name = &*function.name))),
            None => Ok(()),
        }
    }

    fn at_file_scope(&self) -> bool {
        self.scopes.len() == 1
    }

    fn scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("the file's scope is never closed")
    }

    /// Where a name that is being declared can be used.
    fn scope_of(&mut self, name: &Name) -> Span {
        Span { end: self.scope().end, ..self.program.source.shown(name.span) }
    }

    fn scoped<T>(&mut self, span: Span, compile: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.scopes.push(Scope { end: span.end, ..Scope::default() });
        let compiled = compile(self);
        self.scopes.pop();
        compiled
    }

    fn at_time<T>(
        &mut self,
        time: Time,
        compile: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outer = std::mem::replace(&mut self.time, time);
        let compiled = compile(self);
        self.time = outer;
        compiled
    }

    fn refuse_at_startup(&self, span: Span) -> Result<()> {
        if self.time == Time::Startup { Err(span.error(msg!("c-needs-constant"))) } else { Ok(()) }
    }

    fn lookup(&self, name: &str) -> Option<&Symbol> {
        self.scopes.iter().rev().find_map(|scope| scope.names.get(name))
    }

    fn unknown(&self, name: &str, span: Span) -> CompileError {
        if self.defined.contains(name) {
            return span.error(msg!("c-needs-prototype", name = name));
        }
        match self.tagged(name) {
            Some(Type { kind: Kind::Struct(_), .. }) => {
                span.error(msg!("c-needs-tag", keyword = "struct", name = name))
            }
            _ => absent::name(name, span),
        }
    }

    fn declare(&mut self, name: &Name, symbol: Symbol) -> Result<()> {
        self.record(name.text.clone(), name, symbol.clone());
        match (self.scope().names.insert(name.text.clone(), symbol.clone()), symbol) {
            (None, _) => Ok(()),
            (Some(Symbol::Type(old)), Symbol::Type(new)) if old == new => Ok(()),
            _ => Err(redefined(name)),
        }
    }

    /// Returns whether this scope had no such tag yet.
    fn declare_tag(&mut self, tag: &Name, ty: Type) -> bool {
        self.record(tag_key(&tag.text), tag, Symbol::Type(ty.clone()));
        self.scope().tags.insert(tag.text.clone(), ty).is_none()
    }

    /// Keeps a declaration for probes, which come after its scope is closed.
    fn record(&mut self, key: Arc<str>, name: &Name, symbol: Symbol) {
        let within = CallPlace { function: self.body.id, span: self.scope_of(name) };
        let within = (!self.at_file_scope()).then_some(within);
        self.program.names.record(key, symbol, within);
    }

    fn size_of(&self, ty: &Type, span: Span) -> Result<u32> {
        let size = self.program.types.size(ty);
        size.ok_or_else(|| span.error(msg!("c-incomplete", ty = self.program.types.name(ty))))
    }

    /// Room for an object: in the frame, unless it has to outlive the call.
    fn allocate(&mut self, ty: &Type, span: Span) -> Result<Storage> {
        let size = self.size_of(ty, span)?;
        match self.time {
            Time::Running => claim(&mut self.body.frame.size, size, span).map(Storage::Local),
            Time::Startup => self.allocate_static(size, None, span),
            Time::Paused => Err(span.error(msg!("c-needs-place"))),
            Time::Never => Ok(Storage::Local(Extent { offset: 0, size })),
        }
    }

    fn allocate_static(
        &mut self,
        size: u32,
        literal: Option<Vec<u8>>,
        span: Span,
    ) -> Result<Storage> {
        let extent = claim(&mut self.static_size, size, span)?;
        self.program.statics.push(Static { extent, span, literal });
        Ok(Storage::Static(self.program.statics.len() as u32 - 1, extent))
    }
}

fn claim(used: &mut u32, size: u32, span: Span) -> Result<Extent> {
    let offset = *used;
    *used = (offset + size).next_multiple_of(8);
    if *used > MAX_SIZE { Err(too_large(span)) } else { Ok(Extent { offset, size }) }
}

fn too_large(span: Span) -> CompileError {
    span.error(msg!("c-too-large"))
}

fn redefined(name: &Name) -> CompileError {
    name.span.error(msg!("c-redefined", name = &*name.text))
}
