//! Expressions that name, reach or assign objects.

use super::value::{Home, Value};
use super::*;
use crate::c::syntax::{ExprKind, Infix, TypeName, UnaryOp};

/// What an element is wanted for. A pointer that comes of it must not leave its array.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Value,
    Address,
    /// It is a row that is indexed at once.
    Indexed,
}

impl Compiler {
    pub(super) fn value(&mut self, expr: &Expr) -> Result<Value> {
        let span = expr.span;
        let value = match &expr.kind {
            ExprKind::Number(value, ty) => Value::new(ty.clone(), Op::Const(*value), span),
            ExprKind::String(bytes) => self.string(bytes, span)?,
            ExprKind::Name(name) => self.named(name, span)?,
            ExprKind::Unary(UnaryOp::Address, operand) => {
                let object = match &operand.kind {
                    ExprKind::Index(array, index) => {
                        self.index(array, index, Use::Address, span)?
                    }
                    _ => self.value(operand)?,
                };
                self.address(object)?
            }
            ExprKind::Unary(UnaryOp::Dereference, operand) => {
                let pointer = self.rvalue(operand)?;
                self.dereference(pointer)?
            }
            ExprKind::Unary(op, operand) => self.unary(*op, operand, span)?,
            ExprKind::Chain(first, rest) if matches!(rest[..], [(Infix::Comma, _), ..]) => {
                self.sequence(first, rest, true)?
            }
            ExprKind::Chain(first, rest) => self.chain(first, rest)?,
            ExprKind::Conditional(parts) => self.conditional(parts, true, span)?,
            ExprKind::Assign(target, op, value) => self.assign(target, *op, value, Keep::New)?,
            ExprKind::Bump { op, postfix, target } => {
                self.bump(*op, target, if *postfix { Keep::Old } else { Keep::New }, span)?
            }
            ExprKind::Index(array, index) => self.index(array, index, Use::Value, span)?,
            ExprKind::Member(whole, name) => self.member(whole, name)?,
            ExprKind::Call(callee, arguments) => self.call(callee, arguments, true, span)?,
            ExprKind::Cast(name, operand) => self.cast(name, operand)?,
            ExprKind::Compound(name, initializer) => self.compound_literal(name, initializer)?,
            ExprKind::SizeOfType(name) => {
                let ty = self.type_named(name)?;
                let lengths = std::mem::take(&mut self.body.lengths);
                self.size_in_bytes(&ty, span)?.after(lengths)
            }
            ExprKind::SizeOf(operand) => {
                let ty = self.at_time(Time::Never, |this| this.value(operand))?.ty;
                self.size_in_bytes(&ty, span)?
            }
            ExprKind::AlignOf(name) => {
                let ty = self.type_named(name)?;
                self.size_of(&ty, span)?;
                let alignment = self.program.types.layout(&ty).map_or(1, |layout| layout.1);
                Value::new(Int::U64, Op::Const(alignment.into()), span)
            }
            ExprKind::Statements(statements) => self.statements(statements, span)?,
        };
        Ok(Value { span, ..value })
    }

    pub(super) fn rvalue(&mut self, expr: &Expr) -> Result<Value> {
        let value = self.value(expr)?;
        self.loaded(value)
    }

    /// A scalar that is true unless its bits are 0.
    pub(super) fn condition(&mut self, expr: &Expr) -> Result<Value> {
        let value = self.rvalue(expr)?;
        self.truth(value)
    }

    pub(super) fn truth(&mut self, value: Value) -> Result<Value> {
        match value.ty.scalar() {
            Some(Scalar::Float(_)) => Ok(value.cast_to(Int::Bool)),
            Some(_) => Ok(value),
            None => Err(self.wrong_operand(&value)),
        }
    }

    /// An integer after the promotions, with its type.
    pub(super) fn integer(&mut self, expr: &Expr) -> Result<(Value, Int)> {
        let value = self.rvalue(expr)?;
        let int = value.ty.int().ok_or_else(|| self.wrong_operand(&value))?.promoted();
        Ok((value.typed(int), int))
    }

    pub(super) fn constant(&mut self, expr: &Expr) -> Result<i64> {
        let (value, _) = self.at_time(Time::Never, |this| this.integer(expr))?;
        value.constant().ok_or_else(|| expr.span.error(msg!("c-needs-constant")))
    }

    /// An expression whose value nobody uses.
    pub(super) fn effect(&mut self, expr: &Expr) -> Result<Code> {
        let value = match &expr.kind {
            ExprKind::Assign(target, op, value) => self.assign(target, *op, value, Keep::Nothing),
            ExprKind::Bump { op, target, .. } => self.bump(*op, target, Keep::Nothing, expr.span),
            ExprKind::Call(callee, arguments) => self.call(callee, arguments, false, expr.span),
            ExprKind::Conditional(parts) => self.conditional(parts, false, expr.span),
            ExprKind::Chain(first, rest) if matches!(rest[..], [(Infix::Comma, _), ..]) => {
                self.sequence(first, rest, false)
            }
            _ => self.value(expr),
        };
        value.map(Value::discarded)
    }

    /// The value of `expr` if it is `used`, and otherwise only its effect.
    pub(super) fn rvalue_if(&mut self, used: bool, expr: &Expr) -> Result<Value> {
        if used {
            return self.rvalue(expr);
        }
        Ok(Value::void(self.effect(expr)?, expr.span))
    }

    /// As in gcc, `void` takes one.
    fn size_in_bytes(&mut self, ty: &Type, span: Span) -> Result<Value> {
        let ty = if ty.kind == Kind::Void { &Int::I8.into() } else { ty };
        Ok(self.size(ty, span)?.typed(Int::U64))
    }

    /// As in gcc, equal literals are one object.
    pub(super) fn string(&mut self, bytes: &[u8], span: Span) -> Result<Value> {
        let size = bytes.len() as u32 + 1;
        let object = match self.literals.get(bytes) {
            Some(known) => *known,
            None => self.allocate_static(size, Some(bytes.to_vec()), span)?,
        };
        self.literals.insert(bytes.to_vec(), object);
        let ty = Kind::Array(Arc::new(Int::I8.into()), Some(size)).into();
        Ok(Value::stored(ty, object, Code::default(), span))
    }

    /// The names that every function has without declaring them.
    fn predefined(&mut self, name: &str, span: Span) -> Result<Value> {
        match (name, self.body.frame.rest) {
            ("__func__", _) => {
                let function = self.program.function(self.body.id).name.clone();
                self.string(function.rsplit("::").next().unwrap_or_default().as_bytes(), span)
            }
            ("__rest", Some(handle)) => {
                Ok(Value::new(Type::from(Int::I64).pointer(), Op::LocalAddress(handle), span))
            }
            _ => Err(self.unknown(name, span)),
        }
    }

    fn named(&mut self, name: &str, span: Span) -> Result<Value> {
        let Some(symbol) = self.lookup(name) else {
            return self.predefined(name, span);
        };
        Ok(match symbol {
            Symbol::Variable(ty, object) => {
                if !matches!(object, Storage::Static(..)) {
                    self.refuse_at_startup(span)?;
                }
                Value::stored(ty.clone(), *object, Code::default(), span)
            }
            Symbol::Sought(ty, name) => {
                let address = Value::new(ty.clone(), Op::LocalAddress(name.0), span);
                Value { home: Some(Home::of(None)), ..address }
            }
            Symbol::Constant(value) => Value::new(Int::I32, Op::Const(*value), span),
            Symbol::Function(id) => {
                let address = Value::new(
                    self.program.function(*id).ty.clone(),
                    Op::FunctionAddress(*id),
                    span,
                );
                Value { home: Some(Home::of(None)), ..address }
            }
            Symbol::Type(_) => return Err(span.error(msg!("c-unexpected", token = name))),
        })
    }

    fn dereference(&self, pointer: Value) -> Result<Value> {
        match pointer.ty.pointee() {
            Some(ty) if ty.kind != Kind::Void => {
                Ok(Value { ty: ty.clone(), home: Some(Home::of(None)), ..pointer })
            }
            _ => Err(pointer
                .span
                .error(msg!("c-not-pointer", ty = self.program.types.name(&pointer.ty)))),
        }
    }

    /// `array[index]`. Only its address may be one past the end.
    fn index(&mut self, array: &Expr, index: &Expr, usage: Use, span: Span) -> Result<Value> {
        let array = match &array.kind {
            ExprKind::Index(outer, row) if usage != Use::Address => {
                Value { span: array.span, ..self.index(outer, row, Use::Indexed, array.span)? }
            }
            _ => self.value(array)?,
        };
        let Kind::Array(element, Some(length)) = array.ty.kind.clone() else {
            let mut index = self.rvalue(index)?;
            if let (Kind::VariableArray(_, length), Some(int)) = (&array.ty.kind, index.ty.int()) {
                index.code.append(self.length(*length, span)?.code);
                index.code.push(Op::Within { int, may_reach_end: usage == Use::Address }, span);
            }
            let array = self.loaded(array)?;
            let pointer = self.binary(BinaryOp::Add, array, index)?;
            return self.dereference(pointer);
        };
        let element = Type::clone(&element).qualified(array.ty.constant);
        let stride = self.size_of(&element, span)?;
        let for_address = usage == Use::Address;
        let escapes = for_address || usage == Use::Value && matches!(element.kind, Kind::Array(..));
        let mut pointer =
            if escapes { self.confined_address(array)? } else { self.address(array)? };
        let (index, int) = self.integer(index)?;
        pointer.code.append(index.code);
        pointer.code.push(Op::Index { int, length, stride, may_reach_end: for_address }, span);
        self.dereference(pointer.typed(element.pointer()))
    }

    fn member(&mut self, whole: &Expr, name: &Name) -> Result<Value> {
        let whole = self.value(whole)?;
        let types = &self.program.types;
        let (Some(member), Some(home)) = (types.member(&whole.ty, &name.text), whole.home) else {
            let ty = types.name(&whole.ty);
            return Err(name.span.error(match whole.ty.kind {
                Kind::Pointer(_) => msg!("c-needs-arrow", name = &*name.text),
                Kind::Struct(_) if types.size(&whole.ty).is_none() => {
                    msg!("c-undefined-struct", ty = ty)
                }
                _ => msg!("c-no-member", ty = ty, name = &*name.text),
            }));
        };
        Ok(Value {
            ty: member.ty.clone().qualified(whole.ty.constant),
            home: Some(Home { offset: home.offset + member.offset, is_member: true, ..home }),
            ..whole
        })
    }

    fn cast(&mut self, name: &TypeName, operand: &Expr) -> Result<Value> {
        let ty = self.type_named(name)?;
        if ty.kind == Kind::Void {
            return self.rvalue_if(false, operand);
        }
        let lengths = std::mem::take(&mut self.body.lengths);
        let value = self.rvalue(operand)?.after(lengths);
        match (value.ty.scalar(), ty.scalar()) {
            (Some(Scalar::Pointer), Some(Scalar::Int(int))) => Ok(value.cast_to(int)),
            (Some(Scalar::Int(_)), Some(Scalar::Pointer)) => Ok(value.typed(ty)),
            _ => self.converted(value, &ty),
        }
    }

    fn bump(&mut self, op: BinaryOp, target: &Expr, keep: Keep, span: Span) -> Result<Value> {
        self.assign(
            target,
            Some(op),
            &Expr { kind: ExprKind::Number(1, Int::I32.into()), span },
            keep,
        )
    }

    /// `target = source`, or `target op= source`.
    fn assign(
        &mut self,
        target: &Expr,
        op: Option<BinaryOp>,
        source: &Expr,
        keep: Keep,
    ) -> Result<Value> {
        self.refuse_at_startup(target.span)?;
        let Value { ty, mut code, home, span } = self.value(target)?;
        let home = match (home, &ty.kind) {
            _ if ty.element().is_some() => return Err(span.error(msg!("c-assign-array"))),
            (None, _) | (_, Kind::Function(_)) => return Err(span.error(msg!("c-needs-place"))),
            _ if ty.constant => return Err(span.error(msg!("c-assign-const"))),
            (Some(home), _) => home,
        };
        let mut source = self.rvalue(source)?;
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
}
