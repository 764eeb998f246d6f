//! Expressions that are asked of a paused machine.

use super::value::Value;
use super::*;
use crate::c::syntax::ExprKind;

/// `expr`, which is from `source` and names what `scope` holds of `program`.
pub fn probe(program: &Program, source: Source, scope: Scope, expr: &Expr) -> Option<ProbeCode> {
    let mut compiler = Compiler::new(source, program.dialect);
    compiler.program.system = program.system;
    let heading = |function: &Function| Function {
        name: function.name.clone(),
        ty: function.ty.clone(),
        frame: FrameLayout::default(),
        ..*function
    };
    compiler.program.functions = program.functions.iter().map(heading).collect();
    compiler.program.types = program.types.clone();
    (compiler.scopes, compiler.time) =
        (vec![Scope::default(), scope, Scope::default()], Time::Paused);
    let code = compiler.probe(expr).ok()?;
    // The machine would not know a struct that only this expression declares.
    (compiler.program.types.count() == program.types.count()).then_some(code)
}

impl Compiler {
    fn probe(&mut self, expr: &Expr) -> Result<ProbeCode> {
        match &expr.kind {
            ExprKind::Conditional(parts) => {
                let [test, yes, no] = &**parts;
                let branches =
                    [yes, no].map(|branch| self.probe(branch).unwrap_or(ProbeCode::Nothing));
                let ints = int_of(&branches[0]).zip(int_of(&branches[1]));
                if ints.is_none_or(|(one, other)| one == other) {
                    return Ok(ProbeCode::Choice(ops(self.condition(test)?), branches.into()));
                }
            }
            // A pointer that is only cast is still the same object, which a picture can follow.
            ExprKind::Cast(name, operand) => {
                let (ty, operand) = (self.type_named(name)?, self.value(operand)?);
                if ty.pointee().and(operand.ty.pointee()).is_some() {
                    return self.outcome(operand.typed(ty));
                }
            }
            _ => {}
        }
        let value = self.value(expr)?;
        self.outcome(value)
    }

    fn outcome(&mut self, value: Value) -> Result<ProbeCode> {
        let ty = value.ty.clone();
        let is_code = |ty: &Type| matches!(ty.kind, Kind::Function(_));
        Ok(match value.home {
            Some(_) if !is_code(&ty) => ProbeCode::Object(ops(self.address(value)?), ty),
            None if ty.scalar().is_some() && !ty.pointee().is_some_and(is_code) => {
                ProbeCode::Value(ops(value), ty)
            }
            _ => ProbeCode::Nothing,
        })
    }

    /// `items[index]` for a container whose items lie side by side, since a probe calls nothing.
    pub(super) fn probed_item(
        &mut self,
        container: Value,
        index: &Expr,
        span: Span,
    ) -> Result<Value> {
        let name = |text: &str| Name { text: text.into(), span };
        let twin = Value { ty: container.ty.clone(), code: container.code.clone(), ..container };
        let count = self.member_of(twin, &name("__count")).and_then(|it| self.loaded(it))?;
        let items = self.member_of(container, &name("__items")).and_then(|it| self.loaded(it))?;
        let (mut index, int) = self.integer(index)?;
        self.spend(count.code.0.len() * 100, span)?;
        index.code.append(count.code);
        let item = self.binary(
            BinaryOp::Add,
            items,
            index.then(Op::Within { int, may_reach_end: false }),
        )?;
        self.dereference(item)
    }

    /// An operand that is not always evaluated. In a probe it need not make sense until it is, as
    /// when `found && at.x` is asked where there is no `at`.
    pub(super) fn guarded(&mut self, used: bool, expr: &Expr) -> Result<Value> {
        match self.rvalue_if(used, expr) {
            Err(_) if self.time == Time::Paused => {
                Ok(Value::new(Int::I32, Op::Return { value: false }, expr.span))
            }
            value => value,
        }
    }
}

fn ops(value: Value) -> Vec<Op> {
    value.code.0.into_iter().map(|part| part.op).collect()
}

/// The integer type that it always comes to, if there is one.
fn int_of(code: &ProbeCode) -> Option<Int> {
    match code {
        ProbeCode::Nothing => None,
        ProbeCode::Value(_, ty) | ProbeCode::Object(_, ty) => ty.int(),
        ProbeCode::Choice(_, branches) => int_of(&branches[0]).and(int_of(&branches[1])),
    }
}
