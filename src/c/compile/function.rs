//! Function definitions, and the code that their statements are gathered into.

use super::typing::name_of;
use super::*;
use crate::c::syntax::{Derivation, Stmt, TypeName};

/// A step of more operations than this is charged as several.
const OPS_PER_STEP: usize = 256;

pub struct Builder {
    pub id: FunctionId,
    pub result: Type,
    pub code: Code,
    pub frame: FrameLayout,
    pub exits: Vec<statement::Exits>,
    addresses: HashMap<Extent, u32>,
    ops_since_step: usize,
}

impl Builder {
    pub fn new(id: FunctionId, result: Type) -> Self {
        let (code, frame, exits, addresses) = Default::default();
        Self { id, result, code, frame, exits, addresses, ops_since_step: 0 }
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
    pub(super) fn function(&mut self, header: &TypeName, body: &[Stmt], span: Span) -> Result<()> {
        let (name, ty) = (name_of(&header.declarator)?, self.type_named(header)?);
        let (Kind::Function(signature), Some(Derivation::Function { parameters, .. })) =
            (&ty.kind, header.declarator.derivations.last())
        else {
            return Err(name.span.error(msg!("c-not-function", name = &*name.text)));
        };
        if signature.variadic {
            return Err(unsupported(name.span, msg!("feature-variadic")));
        }
        let id = self.prototype(name, ty.clone())?;
        let declared = self.program.function(id);
        if matches!(declared.body, Definition::Code(_)) {
            return Err(redefined(name));
        }
        if declared.ty != ty {
            return Err(name.span.error(msg!("c-conflicting", name = &*name.text)));
        }
        self.program.functions[id.0 as usize].span = span;
        self.body = Builder::new(id, signature.result.clone());
        self.at_time(Time::Running, |this| {
            this.scoped(span, |this| {
                parameters.iter().try_for_each(|parameter| this.parameter(parameter))?;
                this.step(Code::default(), SiteKind::Entry, header.declarator.span);
                body.iter().try_for_each(|statement| this.statement(statement))
            })
        })?;
        let (mut code, frame) =
            (std::mem::take(&mut self.body.code), std::mem::take(&mut self.body.frame));
        code.push(Op::Return { value: false }, Span { start: span.end.saturating_sub(1), ..span });
        self.install(id, code, frame);
        Ok(())
    }

    fn parameter(&mut self, parameter: &TypeName) -> Result<()> {
        let ty = self.parameter_type(parameter)?;
        if let Storage::Local(extent) = self.introduce(name_of(&parameter.declarator)?, &ty)? {
            self.body.frame.parameters.push((extent, ty.scalar()));
        }
        Ok(())
    }

    /// Emits `code` as one step.
    pub(super) fn step(&mut self, code: Code, kind: SiteKind, span: Span) {
        let calls = code.calls();
        self.body.emit(code, span);
        self.body.code.push(Op::Step(SiteId(self.program.sites.len() as u32)), span);
        self.body.ops_since_step = 0;
        self.program.sites.push(Site { kind, span, function: self.body.id, calls });
    }

    pub(super) fn install(&mut self, id: FunctionId, code: Code, frame: FrameLayout) {
        let program = &mut self.program;
        let function = &mut program.functions[id.0 as usize];
        (function.body, function.frame) = (Definition::Code(program.code.len()), frame);
        for part in code.0 {
            program.assigned.extend(part.assigned.map(|ty| (program.code.len(), ty)));
            program.code.push(part.op);
            program.spans.push(part.span);
        }
    }
}
