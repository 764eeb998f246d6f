//! Function definitions, and the code that their statements are gathered into.

use std::rc::Rc;

use super::jump::Lives;
use super::typing::name_of;
use super::*;
use crate::c::syntax::{FunctionDefinition, StorageClass, TypeName};

/// A step of more operations than this is charged as several.
const OPS_PER_STEP: usize = 256;

pub struct Builder {
    pub id: FunctionId,
    pub result: Type,
    /// It has no steps.
    pub hidden: bool,
    pub code: Code,
    /// Works out the lengths of the variable arrays in the type that was read last.
    pub lengths: Code,
    pub frame: FrameLayout,
    pub exits: Vec<statement::Exits>,
    pub lives: Lives,
    /// It is inside a `({ ... })`, which cannot be jumped out of.
    pub in_expression: bool,
    pub addresses: HashMap<Extent, u32>,
    /// Those of the full expression that is being compiled.
    pub temporaries: Vec<cpp::Temporary>,
    /// Where the caller wants the result made, if it is of a managed class.
    pub made_result: Option<Storage>,
    /// The one name that every `return` gives.
    pub named_result: Option<Arc<str>>,
    ops_since_step: usize,
}

impl Builder {
    pub fn new(id: FunctionId, result: Type, hidden: bool) -> Self {
        Self {
            id,
            result,
            hidden,
            code: Code::default(),
            lengths: Code::default(),
            frame: FrameLayout::default(),
            exits: Vec::new(),
            lives: Lives::default(),
            in_expression: false,
            addresses: HashMap::new(),
            temporaries: Vec::new(),
            made_result: None,
            named_result: None,
            ops_since_step: 0,
        }
    }

    /// An addressed local that has no bytes until the frame is extended for it.
    pub fn new_handle(&mut self) -> u32 {
        self.frame.addressed.push(Extent { offset: 0, size: 0 });
        self.frame.addressed.len() as u32 - 1
    }

    /// The index by which the code asks for a pointer to `extent`.
    pub fn address_of(&mut self, extent: Extent) -> u32 {
        *self.addresses.entry(extent).or_insert_with(|| {
            self.frame.addressed.push(extent);
            self.frame.addressed.len() as u32 - 1
        })
    }

    pub fn emit(&mut self, code: Code, span: Span) {
        self.charge(code.0.len(), span);
        self.code.append(code);
    }

    pub fn charge(&mut self, ops: usize, span: Span) {
        self.ops_since_step += ops;
        if self.ops_since_step > OPS_PER_STEP {
            // A usual step is about a dozen operations.
            self.code.push(Op::Charge(std::mem::take(&mut self.ops_since_step) as u32 / 12), span);
        }
    }

    /// Appends a jump whose distance [`Self::aim`] gives later.
    pub fn jump(&mut self, op: Op, span: Span) -> i32 {
        self.code.push(op, span);
        self.code.length() - 1
    }

    pub fn aim(&mut self, jump: i32, target: i32) {
        if let Op::Jump(by) | Op::JumpIf(by) | Op::JumpUnless(by) | Op::Case(_, by) =
            &mut self.code.0[jump as usize].op
        {
            *by = target - jump - 1;
        }
    }

    /// Aims `jumps` at whatever is appended next.
    pub fn land(&mut self, jumps: impl IntoIterator<Item = i32>) {
        for jump in jumps {
            self.aim(jump, self.code.length());
        }
    }
}

impl Compiler {
    pub(super) fn function(&mut self, definition: &Rc<FunctionDefinition>) -> Result<()> {
        let header = &definition.header;
        let (name, ty) = (name_of(&header.declarator)?, self.type_named(header)?);
        if header.specifiers.class == Some(StorageClass::Static) {
            self.keep_in_unit(name);
        }
        let id = self.prototype(name, ty.clone())?;
        let declared = self.program.function(id);
        if matches!(declared.body, Definition::Code(_)) {
            return Err(redefined(name));
        }
        if declared.ty.signature().map(|it| it.parameters.len()) != Some(parameters(header).len()) {
            return Err(conflicting(name));
        }
        if self.in_library {
            self.program.functions[id.0 as usize].body = Definition::Undefined;
            self.linker.waiting.insert(id, definition.clone());
            return Ok(());
        }
        self.define(id, definition)
    }

    pub(super) fn define(&mut self, id: FunctionId, definition: &FunctionDefinition) -> Result<()> {
        let FunctionDefinition { header, initializers, body, span } = definition;
        self.build(id, *span, |this| {
            this.unwritten_parameters(body, header.declarator.span)?;
            parameters(header).iter().try_for_each(|parameter| this.parameter(parameter))?;
            let lengths = std::mem::take(&mut this.body.lengths);
            this.step(lengths, SiteKind::Entry, header.declarator.span)?;
            this.begin_members(initializers, header.declarator.span)?;
            body.iter().try_for_each(|statement| this.statement(statement))
        })
    }

    /// Makes the code of a function from the parameters and statements that `compile` gives it.
    pub(super) fn build(
        &mut self,
        id: FunctionId,
        span: Span,
        compile: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let function = &mut self.program.functions[id.0 as usize];
        function.span = span;
        let signature = function.ty.signature();
        let result = signature.map_or(Kind::Void.into(), |it| it.result.clone());
        let mut builder = Builder::new(id, result, function.hidden);
        if signature.is_some_and(|it| it.variadic && !it.is_unspecified()) {
            builder.frame.rest = Some(builder.new_handle());
        }
        let outer = std::mem::replace(&mut self.body, builder);
        let compiled = self.at_time(Time::Running, |this| {
            this.scoped(span, compile)?;
            let end = Span { start: span.end.saturating_sub(1), ..span };
            this.depart_and_return(false, end)?;
            this.land_gotos()
        });
        let built = std::mem::replace(&mut self.body, outer);
        compiled.map(|()| self.install(id, built.code, built.frame))
    }

    pub(super) fn parameter(&mut self, parameter: &TypeName) -> Result<()> {
        let (ty, span) = (self.parameter_type(parameter)?, parameter.declarator.span);
        let storage = match self.is_managed(&ty) {
            true => Storage::Indirect(self.unnamed_parameter(&ty.clone().pointer(), span)?.place()),
            false => self.unnamed_parameter(&ty, span)?,
        };
        parameter.declarator.name.as_ref().map_or(Ok(()), |name| self.list(name, &ty, storage))
    }

    pub(super) fn unnamed_parameter(&mut self, ty: &Type, span: Span) -> Result<Storage> {
        let size = self.size_of(ty, span)?;
        let extent = claim(&mut self.body.frame.size, size, span)?;
        self.body.frame.parameters.push((extent, ty.scalar()));
        Ok(Storage::Local(extent))
    }

    /// Emits `code` as one step. Where there are none, a loop or a call is still charged.
    pub(super) fn step(&mut self, code: Code, kind: SiteKind, span: Span) -> Result<()> {
        let code = self.completed(code, span)?;
        let calls = code.calls();
        self.body.emit(code, span);
        if self.body.hidden || self.body.in_expression {
            if matches!(kind, SiteKind::Entry | SiteKind::Test) {
                self.body.code.push(Op::Charge(1), span);
            }
            return Ok(());
        }
        self.body.code.push(Op::Step(SiteId(self.program.sites.len() as u32)), span);
        self.body.ops_since_step = 0;
        self.program.sites.push(Site { kind, span, function: self.body.id, calls });
        Ok(())
    }

    pub(super) fn install(&mut self, id: FunctionId, code: Code, frame: FrameLayout) {
        self.note_uses(&code);
        let program = &mut self.program;
        let function = &mut program.functions[id.0 as usize];
        (function.body, function.frame) = (Definition::Code(program.code.len()), frame);
        for part in code.0 {
            program.assigned.extend(part.assigned.map(|ty| (program.code.len(), ty)));
            program.arguments.extend(part.arguments.map(|all| (program.code.len(), all.into())));
            program.code.push(part.op);
            program.spans.push(part.span);
        }
    }
}

fn parameters(header: &TypeName) -> &[TypeName] {
    header.declarator.parameters().unwrap_or_default()
}
