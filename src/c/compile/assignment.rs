//! Assignments, `++` and `--`.

use super::value::Value;
use super::*;

impl Compiler {
    pub(super) fn bump(
        &mut self,
        op: BinaryOp,
        target: &Expr,
        postfix: bool,
        used: bool,
        span: Span,
    ) -> Result<Value> {
        let target = self.target(target)?;
        if self.is_class(&target.ty) {
            return self.object_bump(op, target, postfix, used);
        }
        let keep = match (used, postfix) {
            (false, _) => Keep::Nothing,
            (true, true) => Keep::Old,
            (true, false) => Keep::New,
        };
        self.store(target, Some(op), Value::new(Int::I32, Op::Const(1), span), keep)
    }

    /// `target = source`, or `target op= source`.
    pub(super) fn assign(
        &mut self,
        target: &Expr,
        op: Option<BinaryOp>,
        source: &Expr,
        keep: Keep,
    ) -> Result<Value> {
        let target = self.target(target)?;
        if self.is_cpp() {
            return self.cpp_assign(target, op, source, keep);
        }
        let source = self.value(source)?;
        self.store(target, op, source, keep)
    }

    fn target(&mut self, expr: &Expr) -> Result<Value> {
        self.refuse_at_startup(expr.span)?;
        let target = self.lvalue(expr)?;
        self.placed(target)
    }

    pub(super) fn store(
        &mut self,
        target: Value,
        op: Option<BinaryOp>,
        source: Value,
        keep: Keep,
    ) -> Result<Value> {
        let Value { ty, mut code, home, span } = target;
        let home = match (home, &ty.kind) {
            _ if ty.element().is_some() => return Err(span.error(msg!("c-assign-array"))),
            (None, _) | (_, Kind::Function(_)) => return Err(span.error(msg!("c-needs-place"))),
            _ if ty.constant => return Err(span.error(msg!("c-assign-const"))),
            (Some(home), _) => home,
        };
        let mut source = self.loaded(source)?;
        let could_differ = code.has_effects() || source.code.has_effects();
        if self.is_cpp() && could_differ && op.is_none() && home.object.is_none() {
            // In C++ the right side comes first.
            source = self.early(source, &ty, &mut code)?;
        }
        if op.is_some() && source.code.calls() {
            // In `total += f()` the call comes first, since it may change `total`.
            let early = std::mem::take(&mut source.code);
            source.code.push(Op::Raise(if home.object.is_none() { 2 } else { 1 }), span);
            let late = std::mem::replace(&mut code, early);
            code.append(late);
        }
        let needs_pointer_again = op.is_some() || ty.is_aggregate() && keep != Keep::Nothing;
        if home.object.is_none() && needs_pointer_again {
            code.push(Op::Duplicate, span);
        }
        if let Some(op) = op {
            let old = self.loaded(Value {
                ty: ty.clone(),
                code: Code::default(),
                home: Some(home),
                span,
            })?;
            if old.ty.is_arithmetic() && !source.ty.is_arithmetic() {
                return Err(self.wrong_operand(&source));
            }
            source = self.binary(op, old, source)?;
        }
        let source = self.converted(source, &ty)?;
        code.append(self.operand(source)?);
        match ty.scalar() {
            Some(scalar) => code.push_typed(Op::Store(home.place(), scalar, keep), span, &ty),
            None => self.put(&mut code, home.place(), &ty, span)?,
        }
        Ok(match keep {
            Keep::Nothing => Value::void(code, span),
            _ => Value { home: ty.is_aggregate().then_some(home), ty, code, span },
        })
    }

    /// Has `source` evaluated before the code of a target's pointer. Gives what then brings it back.
    fn early(&mut self, source: Value, ty: &Type, code: &mut Code) -> Result<Value> {
        let span = source.span;
        let mut source = self.converted(source, ty)?;
        if ty.is_aggregate() {
            source = self.captured(self.operand(source)?, ty.clone(), span)?;
        }
        let late = std::mem::replace(code, std::mem::take(&mut source.code));
        code.append(late);
        Ok(if ty.is_aggregate() { source } else { source.then(Op::Raise(1)) })
    }
}
