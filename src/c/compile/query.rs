//! Expressions that are asked of a paused machine.

use super::value::Value;
use super::*;
use crate::c::syntax::ExprKind;

/// `expr`, which is from `source` and names what `scope` holds of `program`.
pub fn query(program: &Program, source: Source, scope: Scope, expr: &Expr) -> Option<Plan> {
    let mut compiler = Compiler::new(source, History::default());
    let heading = |function: &Function| Function {
        name: function.name.clone(),
        ty: function.ty.clone(),
        frame: FrameLayout::default(),
        ..*function
    };
    compiler.program.functions = program.functions.iter().map(heading).collect();
    compiler.program.types = program.types.clone();
    (compiler.scopes, compiler.time) = (vec![scope, Scope::default()], Time::Paused);
    let plan = compiler.query(expr).ok()?;
    // The machine would not know a struct that only this expression declares.
    (compiler.program.types.count() == program.types.count()).then_some(plan)
}

impl Compiler {
    fn query(&mut self, expr: &Expr) -> Result<Plan> {
        match &expr.kind {
            ExprKind::Conditional(parts) => {
                let [test, yes, no] = &**parts;
                let branches = [yes, no].map(|branch| self.query(branch).unwrap_or(Plan::Nothing));
                let ints = int_of(&branches[0]).zip(int_of(&branches[1]));
                if ints.is_none_or(|(one, other)| one == other) {
                    return Ok(Plan::Choice(ops(self.scalar(test)?), branches.into()));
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

    fn outcome(&mut self, value: Value) -> Result<Plan> {
        let ty = value.ty.clone();
        let is_code = |ty: &Type| matches!(ty.kind, Kind::Function(_));
        Ok(match value.home {
            Some(_) if !is_code(&ty) => Plan::Object(ops(self.address(value)?), ty),
            None if ty.scalar().is_some() && !ty.pointee().is_some_and(is_code) => {
                Plan::Value(ops(value), ty)
            }
            _ => Plan::Nothing,
        })
    }

    /// An operand that is not always evaluated. In a query it need not make sense until it is, as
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
fn int_of(plan: &Plan) -> Option<Int> {
    match plan {
        Plan::Nothing => None,
        Plan::Value(_, ty) | Plan::Object(_, ty) => ty.int(),
        Plan::Choice(_, branches) => int_of(&branches[0]).and(int_of(&branches[1])),
    }
}
