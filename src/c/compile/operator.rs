//! Operators that compute, with constants folded.

use super::value::Value;
use super::*;
use crate::c::syntax::{Infix, UnaryOp};

impl Compiler {
    pub(super) fn unary(&mut self, op: UnaryOp, operand: &Expr, span: Span) -> Result<Value> {
        let (op, number, value) = match op {
            UnaryOp::Not => (BinaryOp::Equal, 0, self.scalar(operand)?),
            UnaryOp::Minus => (BinaryOp::Multiply, -1, self.integer(operand)?.0),
            UnaryOp::Complement => (BinaryOp::BitXor, -1, self.integer(operand)?.0),
            _ => return Ok(self.integer(operand)?.0),
        };
        self.binary(op, value, Value::new(Int::I32, Op::Const(number), span))
    }

    pub(super) fn chain(&mut self, first: &Expr, rest: &[(Infix, Expr)]) -> Result<Value> {
        let mut left = self.rvalue(first)?;
        for (op, right) in rest {
            left = if let Infix::Binary(op) = op {
                let right = self.rvalue(right)?;
                self.binary(*op, left, right)?
            } else {
                let right = self.guarded(true, right)?;
                self.logical(*op == Infix::Or, left, right)?
            };
        }
        Ok(left)
    }

    /// Expressions between commas, of which at most the last is `used`.
    pub(super) fn sequence(
        &mut self,
        first: &Expr,
        rest: &[(Infix, Expr)],
        used: bool,
    ) -> Result<Value> {
        let (mut code, mut last) = (Code::default(), first);
        for (_, next) in rest {
            code.append(self.effect(std::mem::replace(&mut last, next))?);
        }
        let value = self.rvalue_if(used, last)?;
        code.append(value.code);
        Ok(Value { code, ..value })
    }

    /// `||` if a `decisive` left side is true, `&&` if it is false.
    fn logical(&self, decisive: bool, left: Value, right: Value) -> Result<Value> {
        if let Some(wrong) = [&left, &right].into_iter().find(|side| side.ty.scalar().is_none()) {
            return Err(self.wrong_operand(wrong));
        }
        let span = left.span.to(right.span);
        let decided = Value::new(Int::I32, Op::Const(decisive.into()), span);
        let right = Value { span, ..right.cast_to(Int::Bool).typed(Int::I32) };
        Ok(if decisive { select(left, decided, right) } else { select(left, right, decided) })
    }

    pub(super) fn conditional(
        &mut self,
        [test, yes, no]: &[Expr; 3],
        used: bool,
        span: Span,
    ) -> Result<Value> {
        let test = self.scalar(test)?;
        let (yes, no) = (self.guarded(used, yes)?, self.guarded(used, no)?);
        let ty: Type = match (&yes.ty.kind, &no.ty.kind) {
            (Kind::Int(one), Kind::Int(other)) => one.common(*other).into(),
            (Kind::Void, _) | (_, Kind::Void) => Kind::Void.into(),
            (_, Kind::Pointer(_)) if yes.constant() == Some(0) => no.ty.clone(),
            (kind, _) => kind.clone().into(),
        };
        let mut branch = |value: Value| -> Result<Value> {
            let code = if ty.kind == Kind::Void {
                value.discarded()
            } else {
                let value = self.converted(value, &ty)?;
                self.operand(value)?
            };
            Ok(Value { ty: ty.clone(), code, home: None, span })
        };
        let chosen = select(test, branch(yes)?, branch(no)?);
        if ty.is_aggregate() { self.captured(chosen.code, ty, span) } else { Ok(chosen) }
    }

    /// Both sides are already loaded.
    pub(super) fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Result<Value> {
        match (&left.ty.kind, &right.ty.kind, op) {
            (Kind::Int(one), Kind::Int(other), _) => {
                let (one, other) = (*one, *other);
                Ok(arithmetic(op, left, one, right, other))
            }
            (Kind::Pointer(_), Kind::Int(_), BinaryOp::Add | BinaryOp::Subtract) => {
                let stride = self.stride(&left)? as i32;
                let stride = if op == BinaryOp::Add { stride } else { -stride };
                Ok(joined(left, right, Op::Advance(stride)))
            }
            (Kind::Int(_), Kind::Pointer(_), BinaryOp::Add) => self.binary(op, right, left),
            (Kind::Pointer(_), Kind::Pointer(_), BinaryOp::Subtract) => {
                let stride = self.stride(&left)?;
                Ok(joined(left, right, Op::Distance(stride)).typed(Int::I64))
            }
            (Kind::Pointer(_), Kind::Pointer(_) | Kind::Int(_), _)
            | (Kind::Int(_), Kind::Pointer(_), _)
                if op.is_comparison() =>
            {
                self.compare_pointers(op, left, right)
            }
            (Kind::Int(_), ..) => Err(self.wrong_operand(&right)),
            _ => Err(self.wrong_operand(&left)),
        }
    }

    fn compare_pointers(&mut self, op: BinaryOp, left: Value, right: Value) -> Result<Value> {
        let is_null = |side: &Value| side.constant() == Some(0);
        let pointers = |left, right| joined(left, right, Op::Binary(op, Scalar::Pointer));
        if !is_null(&left) && !is_null(&right) {
            let right = self.converted(right, &left.ty)?;
            return Ok(pointers(left, right).typed(Int::I32));
        }
        let is_known = left.constant().and(right.constant()).is_some();
        if matches!(op, BinaryOp::Equal | BinaryOp::NotEqual) && !is_known {
            return Ok(pointers(left, right).typed(Int::I32));
        }
        // Every other pointer comes after a NULL that is written out, as in `p > 0`.
        Ok(arithmetic(op, left.cast_to(Int::Bool), Int::Bool, right.cast_to(Int::Bool), Int::Bool))
    }

    fn stride(&self, pointer: &Value) -> Result<u32> {
        match pointer.ty.pointee() {
            Some(ty) if ty.kind != Kind::Void => self.size_of(ty, pointer.span),
            _ => Ok(1),
        }
    }
}

fn arithmetic(op: BinaryOp, left: Value, left_int: Int, right: Value, right_int: Int) -> Value {
    let (int, ty) = op.types(left_int, right_int);
    let (left, right) = (left.cast_to(int), if op.is_shift() { right } else { right.cast_to(int) });
    let folded = left.constant().zip(right.constant()).and_then(|(a, b)| op.apply(int, a, b).ok());
    match folded {
        Some(value) => Value::new(ty, Op::Const(value), left.span.to(right.span)),
        None => joined(left, right, Op::Binary(op, int.into())).typed(ty),
    }
}

fn joined(mut left: Value, right: Value, op: Op) -> Value {
    left.span = left.span.to(right.span);
    left.code.append(right.code);
    left.then(op)
}

fn select(test: Value, yes: Value, no: Value) -> Value {
    if let Some(known) = test.constant() {
        return if known != 0 { yes } else { no };
    }
    let mut code = test.then(Op::JumpUnless(yes.code.length() + 1)).code;
    code.append(yes.then(Op::Jump(no.code.length())).code);
    code.append(no.code);
    Value { code, ..no }
}
