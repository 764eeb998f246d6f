//! Operators that compute, with constants folded.

use super::value::Value;
use super::*;
use crate::c::syntax::{Infix, UnaryOp};

impl Compiler {
    pub(super) fn unary(&mut self, op: UnaryOp, operand: &Expr, span: Span) -> Result<Value> {
        let symbol = match op {
            UnaryOp::Not => "!",
            UnaryOp::Minus => "-",
            UnaryOp::Complement => "~",
            _ => "+",
        };
        let value = self.rvalue(operand)?;
        self.on_objects(symbol, [value], true, span, |this, [value]| {
            this.plain_unary(op, value, span)
        })
    }

    fn plain_unary(&mut self, op: UnaryOp, value: Value, span: Span) -> Result<Value> {
        let (op, number, value) = match (op, &value.ty.kind) {
            (UnaryOp::Not, _) => (BinaryOp::Equal, 0, self.truth(value)?),
            (UnaryOp::Minus, Kind::Float(_)) => {
                // Only the sign changes, even of a zero or a NaN.
                let (ty, sign) =
                    (value.ty.clone(), Value::new(Int::I64, Op::Const(i64::MIN), span));
                return Ok(self.binary(BinaryOp::BitXor, value.typed(Int::I64), sign)?.typed(ty));
            }
            (UnaryOp::Plus, Kind::Float(_)) => return Ok(value),
            (UnaryOp::Plus, &Kind::Int(int)) => return Ok(value.typed(int.promoted())),
            (UnaryOp::Minus, Kind::Int(_)) => (BinaryOp::Multiply, -1, value),
            (UnaryOp::Complement, Kind::Int(_)) => (BinaryOp::BitXor, -1, value),
            _ => return Err(self.wrong_operand(&value)),
        };
        self.binary(op, value, Value::new(Int::I32, Op::Const(number), span))
    }

    /// Only an operator of a class's is told whether the result is `used`.
    pub(super) fn chain(
        &mut self,
        first: &Expr,
        rest: &[(Infix, Expr)],
        used: bool,
    ) -> Result<Value> {
        let mut left = self.value(first)?;
        for (index, (op, right)) in rest.iter().enumerate() {
            left = if let Infix::Binary(op) = *op {
                let (span, used) = (left.span.to(right.span), used || index + 1 < rest.len());
                let operands = [left, self.raw(right)?];
                self.on_objects(op.symbol(), operands, used, span, |this, [left, right]| {
                    let (left, right) = (this.loaded(left)?, this.loaded(right)?);
                    this.binary(op, left, right)
                })?
            } else {
                let (left, right) = (self.loaded(left)?, self.guarded(true, right)?);
                self.logical(*op == Infix::Or, left, right)?
            };
        }
        Ok(left)
    }

    /// The type of a comparison, or of `&&`.
    fn truth_type(&self) -> Int {
        if self.is_cpp() { Int::Bool } else { Int::I32 }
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
        Ok(self.rvalue_if(used, last)?.after(code))
    }

    /// `||` if a `decisive` left side is true, `&&` if it is false.
    // Inlined, this and `binary` would swell each level of `chain` on a browser's small stack.
    #[inline(never)]
    fn logical(&mut self, decisive: bool, left: Value, right: Value) -> Result<Value> {
        let (left, right) = (self.truth(left)?, self.truth(right)?);
        let span = left.span.to(right.span);
        let decided = Value::new(Int::I32, Op::Const(decisive.into()), span);
        let right = Value { span, ..right.cast_to(Int::Bool).typed(Int::I32) };
        let either =
            if decisive { select(left, decided, right) } else { select(left, right, decided) };
        Ok(either.typed(self.truth_type()))
    }

    pub(super) fn conditional(
        &mut self,
        [test, yes, no]: &[Expr; 3],
        used: bool,
        span: Span,
    ) -> Result<Value> {
        let test = self.condition(test)?;
        let (yes, no) = (self.guarded(used, yes)?, self.guarded(used, no)?);
        if self.is_class(&yes.ty) || self.is_class(&no.ty) {
            return self.either_object(test, yes, no, span);
        }
        self.either(test, yes, no, span)
    }

    /// All three are already loaded.
    pub(super) fn either(
        &mut self,
        test: Value,
        yes: Value,
        no: Value,
        span: Span,
    ) -> Result<Value> {
        let ty: Type = match (&yes.ty.kind, &no.ty.kind) {
            (Kind::Int(one), Kind::Int(other)) if one == other && self.is_cpp() => (*one).into(),
            (Kind::Int(one), Kind::Int(other)) => one.common(*other).into(),
            (Kind::Void, _) | (_, Kind::Void) => Kind::Void.into(),
            (_, Kind::Pointer(_)) if yes.is_null() || yes.ty.int().is_some() => no.ty.clone(),
            _ if let Some(float) = common_float(&yes.ty, &no.ty) => float.into(),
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
    #[inline(never)]
    pub(super) fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Result<Value> {
        let value = self.computed(op, left, right)?;
        Ok(if op.is_comparison() { value.typed(self.truth_type()) } else { value })
    }

    fn computed(&mut self, op: BinaryOp, left: Value, right: Value) -> Result<Value> {
        match (&left.ty.kind, &right.ty.kind, op) {
            (Kind::Int(one), Kind::Int(other), _) => {
                let (one, other) = (*one, *other);
                Ok(arithmetic(op, left, one, right, other))
            }
            _ if let Some(float) = common_float(&left.ty, &right.ty) => {
                use BinaryOp::*;
                if !op.is_comparison() && !matches!(op, Add | Subtract | Multiply | Divide) {
                    let wrong = if left.ty.float().is_some() { &left } else { &right };
                    return Err(self.wrong_operand(wrong));
                }
                Ok(floating(op, float, left.recast(float), right.recast(float)))
            }
            (Kind::Pointer(row), Kind::Int(_), BinaryOp::Add | BinaryOp::Subtract) => {
                let (stride, right) = if let Kind::VariableArray(..) = row.kind {
                    let size = self.size(row, left.span)?;
                    (1, self.binary(BinaryOp::Multiply, right.typed(Int::I64), size)?)
                } else {
                    (self.stride(&left)? as i32, right)
                };
                let stride = if op == BinaryOp::Add { stride } else { -stride };
                Ok(joined(left, right, Op::Advance(stride)))
            }
            (Kind::Int(_), Kind::Pointer(_), BinaryOp::Add) => self.binary(op, right, left),
            (Kind::Pointer(row), Kind::Pointer(_), BinaryOp::Subtract)
                if matches!(row.kind, Kind::VariableArray(..)) =>
            {
                let size = self.size(row, left.span)?;
                let bytes = joined(left, right, Op::Distance(1)).typed(Int::I64);
                self.binary(BinaryOp::Divide, bytes, size)
            }
            (Kind::Pointer(_), Kind::Pointer(_), BinaryOp::Subtract) => {
                let stride = self.stride(&left)?;
                Ok(joined(left, right, Op::Distance(stride.max(1))).typed(Int::I64))
            }
            (Kind::Pointer(_), Kind::Pointer(_) | Kind::Int(_), _)
            | (Kind::Int(_), Kind::Pointer(_), _)
                if op.is_comparison() =>
            {
                self.compare_pointers(op, left, right)
            }
            (Kind::Int(_) | Kind::Float(_), ..) => Err(self.wrong_operand(&right)),
            _ => Err(self.wrong_operand(&left)),
        }
    }

    fn compare_pointers(&mut self, op: BinaryOp, left: Value, right: Value) -> Result<Value> {
        let pointers = |left, right| joined(left, right, Op::Binary(op, Scalar::Pointer));
        if !left.is_null() && !right.is_null() {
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

fn common_float(one: &Type, other: &Type) -> Option<Float> {
    one.float().max(other.float()).filter(|_| one.is_arithmetic() && other.is_arithmetic())
}

fn floating(op: BinaryOp, float: Float, left: Value, right: Value) -> Value {
    let ty: Type = if op.is_comparison() { Int::I32.into() } else { float.into() };
    match left.constant().zip(right.constant()) {
        Some((a, b)) => Value::new(ty, Op::Const(float.apply(op, a, b)), left.span.to(right.span)),
        None => joined(left, right, Op::Binary(op, Scalar::Float(float))).typed(ty),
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
