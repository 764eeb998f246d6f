//! A syntax tree to code, resolving names, types and offsets on the way.
//!
//! All units share one file scope, so linking is by name. A header's items are compiled when they
//! are first met. The library's names lie in a scope outside the file's, where the user's hide them.

mod assignment;
mod call;
mod cpp;
mod declaration;
mod expression;
mod function;
mod initializer;
mod jump;
mod link;
mod operator;
mod probe;
mod scope;
mod statement;
mod structure;
mod typing;
mod value;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::names::{Symbol, tag_key};
use super::syntax::{Expr, Item, Name};
use super::types::MAX_SIZE;
use super::*;
pub use probe::probe;
pub use scope::Scope;
use value::Code;

/// How much work may be done that the length of the source does not bound.
const MAX_EFFORT: usize = 5_000_000;

/// One tree stays within this, at a level for each precedence. Templates put one inside another.
/// A browser has a call stack of its own, of about 1 MB, which a page cannot enlarge.
const MAX_DEPTH: usize = if crate::platform::IS_BROWSER { 5 } else { 15 } * MAX_NESTING;

pub fn compile(
    source: Source,
    dialect: Dialect,
    system: System,
    units: &[Vec<Item>],
) -> Result<Program> {
    let mut compiler = Compiler::new(source, dialect);
    compiler.program.system = system;
    match compiler.units(units) {
        Ok(()) => Ok(compiler.program),
        Err(error) => Err(compiler.program.source.blame(error)),
    }
}

/// The value of an expression that names nothing.
pub fn constant(expr: &Expr) -> Result<i64> {
    Compiler::new(Source::new(""), Dialect::C).constant(expr)
}

/// When the expression being compiled will be evaluated.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Time {
    Running,
    /// Before the program starts, so it must be a constant.
    Startup,
    /// Before `main`, where C++ may run any code.
    Launch,
    /// Never: it is the operand of `sizeof`.
    Never,
    /// From outside, on a machine that must not change.
    Paused,
}

struct Compiler {
    program: Program,
    /// The library's, the file's, and then those that are open.
    scopes: Vec<Scope>,
    /// Whether what is being compiled is from one of our headers.
    in_library: bool,
    /// Whether parameters' types are being read for a signature, where lengths do not matter.
    in_prototype: bool,
    linker: link::Linker,
    cpp: cpp::State,
    literals: HashMap<Vec<u8>, Storage>,
    /// The values of `const` variables that have constant ones.
    constants: HashMap<(Option<FunctionId>, u32), i64>,
    time: Time,
    effort: usize,
    depth: usize,
    static_size: u32,
    /// Gives the static objects their constant values.
    startup: Code,
    /// Then gives them those that C++ has to work out.
    launch: Code,
    /// The function being compiled.
    body: function::Builder,
}

impl Compiler {
    fn new(source: Source, dialect: Dialect) -> Self {
        let program = Program {
            source,
            dialect,
            encoding: encoding_rs::UTF_8,
            has_foreign_strings: false,
            system: System::default(),
            habits: Habits::default(),
            types: Types::default(),
            code: Vec::new(),
            spans: Vec::new(),
            assigned: HashMap::new(),
            arguments: HashMap::new(),
            sites: Vec::new(),
            functions: Vec::new(),
            statics: Vec::new(),
            globals: Vec::new(),
            names: Names::default(),
            macros: Default::default(),
            probes: Default::default(),
            startup: FunctionId(0),
        };
        let mut compiler = Self {
            program,
            scopes: vec![Scope::until(u32::MAX), Scope::until(u32::MAX)],
            in_library: false,
            in_prototype: false,
            linker: link::Linker::default(),
            cpp: cpp::State::default(),
            literals: HashMap::new(),
            constants: HashMap::new(),
            time: Time::Startup,
            effort: 0,
            depth: 0,
            static_size: 0,
            startup: Code::default(),
            launch: Code::default(),
            body: function::Builder::new(FunctionId(0), Kind::Void.into(), false),
        };
        compiler.program.startup =
            compiler.add_function("".into(), Kind::Void.into(), Span::default());
        compiler
    }

    fn item(&mut self, item: &Item) -> Result<()> {
        match item {
            Item::Declaration(declaration) => self.declaration(declaration).map(drop),
            Item::Function(definition) if self.is_cpp() => self.cpp_function(definition),
            Item::Function(definition) => self.function(definition),
            Item::Template(template) => self.template(template),
            Item::Assert(test) => self.assert(test),
        }
    }

    fn assert(&mut self, test: &Expr) -> Result<()> {
        if self.constant(test)? == 0 { Err(test.span.error(msg!("c-assertion"))) } else { Ok(()) }
    }

    fn is_cpp(&self) -> bool {
        self.program.dialect == Dialect::Cpp
    }

    fn spend(&mut self, effort: usize, span: Span) -> Result<()> {
        self.effort += effort;
        if self.effort > MAX_EFFORT { Err(span.error(msg!("c-too-involved"))) } else { Ok(()) }
    }

    fn deeper<T>(
        &mut self,
        levels: usize,
        span: Span,
        compile: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.depth += levels;
        let compiled = if self.depth > MAX_DEPTH { Err(too_deep(span)) } else { compile(self) };
        self.depth -= levels;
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

    fn size_of(&self, ty: &Type, span: Span) -> Result<u32> {
        let size = self.program.types.size(ty);
        size.ok_or_else(|| span.error(msg!("c-incomplete", ty = self.program.types.name(ty))))
    }

    /// Room for an object: in the frame, unless it has to outlive the call.
    fn allocate(&mut self, ty: &Type, span: Span) -> Result<Storage> {
        let size = self.size_of(ty, span)?;
        match self.time {
            Time::Running => claim(&mut self.body.frame.size, size, span).map(Storage::Local),
            Time::Startup | Time::Launch => self.allocate_static(size, None, span),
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

/// Even an empty object takes room, so that no two start at one byte.
fn claim(used: &mut u32, size: u32, span: Span) -> Result<Extent> {
    let offset = *used;
    *used = (offset + size.max(1)).next_multiple_of(8);
    if *used > MAX_SIZE { Err(too_large(span)) } else { Ok(Extent { offset, size }) }
}

fn too_large(span: Span) -> CompileError {
    span.error(msg!("c-too-large"))
}

fn redefined(name: &Name) -> CompileError {
    name.span.error(msg!("c-redefined", name = &*name.text))
}

fn conflicting(name: &Name) -> CompileError {
    name.span.error(msg!("c-conflicting", name = &*name.text))
}
