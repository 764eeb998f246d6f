//! Expressions that name or reach objects.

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
        let value = self.raw(expr)?;
        self.placed(value)
    }

    /// In C++ it may be unplaced.
    pub(super) fn raw(&mut self, expr: &Expr) -> Result<Value> {
        self.deeper(1, expr.span, |this| this.expression(expr))
    }

    fn expression(&mut self, expr: &Expr) -> Result<Value> {
        let span = expr.span;
        let value = match &expr.kind {
            ExprKind::Number(value, ty) => Value::new(ty.clone(), Op::Const(*value), span),
            ExprKind::String(bytes) => self.string(bytes, span)?,
            ExprKind::WideString(letters) => self.wide_string(letters, span)?,
            ExprKind::WideLetter(letter) => {
                let wchar = self.program.wchar();
                Value::new(wchar, Op::Const(wchar.convert((*letter).into())), span)
            }
            ExprKind::Name(name) => self.named(name, span)?,
            ExprKind::Unary(UnaryOp::Address, operand) => {
                let object = match &operand.kind {
                    ExprKind::Index(array, index) => {
                        self.index(array, index, Use::Address, span)?
                    }
                    _ => self.lvalue(operand).and_then(|object| self.placed(object))?,
                };
                self.address(object)?
            }
            ExprKind::Unary(UnaryOp::Dereference, operand) => {
                let pointer = self.rvalue(operand)?;
                match self.is_class(&pointer.ty) {
                    true => self.object_dereference(pointer, span)?,
                    false => self.dereference(pointer)?,
                }
            }
            ExprKind::Unary(op, operand) => self.unary(*op, operand, span)?,
            ExprKind::Chain(first, rest) if matches!(rest[..], [(Infix::Comma, _), ..]) => {
                self.sequence(first, rest, true)?
            }
            ExprKind::Chain(first, rest) => self.chain(first, rest, true)?,
            ExprKind::Conditional(parts) => self.conditional(parts, true, span)?,
            ExprKind::Assign(target, op, value) => self.assign(target, *op, value, Keep::New)?,
            ExprKind::Bump { op, postfix, target } => {
                self.bump(*op, target, *postfix, true, span)?
            }
            ExprKind::Index(array, index) => self.index(array, index, Use::Value, span)?,
            ExprKind::Member(whole, name) => {
                let whole = self.value(whole)?;
                self.member_of(whole, name)?
            }
            ExprKind::Cpp(expr) => self.cpp_value(expr, span)?,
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
        let value = self.unwrapped(value, &Int::Bool.into())?;
        match value.ty.scalar() {
            Some(Scalar::Float(_)) => Ok(value.cast_to(Int::Bool)),
            Some(_) => Ok(value),
            None => Err(self.wrong_operand(&value)),
        }
    }

    /// An integer after the promotions, with its type.
    pub(super) fn integer(&mut self, expr: &Expr) -> Result<(Value, Int)> {
        let value = self.rvalue(expr)?;
        let value = self.unwrapped(value, &Int::I32.into())?;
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
            ExprKind::Bump { op, postfix, target } => {
                self.bump(*op, target, *postfix, false, expr.span)
            }
            ExprKind::Call(callee, arguments) => self.call(callee, arguments, false, expr.span),
            ExprKind::Conditional(parts) => self.conditional(parts, false, expr.span),
            ExprKind::Chain(first, rest) if matches!(rest[..], [(Infix::Comma, _), ..]) => {
                self.sequence(first, rest, false)
            }
            ExprKind::Chain(first, rest) => self.chain(first, rest, false),
            _ => self.value(expr),
        };
        self.placed(value?).map(Value::discarded)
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

    fn wide_string(&mut self, letters: &[u32], span: Span) -> Result<Value> {
        let wchar = self.program.wchar();
        let bytes = wide::bytes(letters.iter().copied().chain([0]), wchar);
        let ty = Kind::Array(Arc::new(wchar.into()), Some(bytes.len() as u32 / wchar.size()));
        Ok(self.string(&bytes[..bytes.len() - 1], span)?.typed(ty))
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
            _ if self.time == Time::Paused && self.lookup("this").is_some() => {
                self.field(name, span)
            }
            _ => Err(self.unknown(name, span)),
        }
    }

    fn named(&mut self, name: &str, span: Span) -> Result<Value> {
        match self.lookup(name) {
            Some(symbol) => self.symbol_value(symbol.clone(), name, span),
            None => self.predefined(name, span),
        }
    }

    pub(super) fn symbol_value(&mut self, symbol: Symbol, name: &str, span: Span) -> Result<Value> {
        let value = match &symbol {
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
            Symbol::Overloads(callees) => self.only_function(callees, &[], span)?,
            Symbol::Field => self.field(name, span)?,
            Symbol::Type(_) | Symbol::Template(_) => {
                return Err(span.error(msg!("c-unexpected", token = name)));
            }
        };
        Ok(self.referred(value))
    }

    pub(super) fn dereference(&self, pointer: Value) -> Result<Value> {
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
        if self.is_class(&array.ty) {
            return self.object_index(array, index, span);
        } else if self.time == Time::Paused && self.program.types.shown(&array.ty).is_some() {
            return self.probed_item(array, index, span);
        }
        let Kind::Array(element, Some(length)) = array.ty.kind.clone() else {
            let index = self.rvalue(index)?;
            let mut index = self.unwrapped(index, &Int::I64.into())?;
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

    pub(super) fn member_of(&mut self, whole: Value, name: &Name) -> Result<Value> {
        if let Some(shared) = self.shared_member(&whole.ty, name)? {
            return Ok(shared.after(whole.discarded()));
        }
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
        Ok(self.referred(Value {
            ty: member.ty.clone().qualified(whole.ty.constant),
            home: Some(Home { offset: home.offset + member.offset, is_member: true, ..home }),
            ..whole
        }))
    }

    fn cast(&mut self, name: &TypeName, operand: &Expr) -> Result<Value> {
        let ty = self.type_named(name)?;
        if ty.kind == Kind::Void {
            return self.rvalue_if(false, operand);
        }
        let lengths = std::mem::take(&mut self.body.lengths);
        if ty.referent().is_some() || self.is_class(&ty) {
            return self.cpp_cast(operand, &ty);
        }
        let value = self.value(operand)?.after(lengths);
        self.explicitly(value, &ty)
    }

    /// What a cast makes of a value.
    pub(super) fn explicitly(&mut self, value: Value, ty: &Type) -> Result<Value> {
        let value = self.loaded(value)?;
        match (value.ty.scalar(), ty.scalar()) {
            (Some(Scalar::Pointer), Some(Scalar::Int(int))) => Ok(value.cast_to(int)),
            (Some(Scalar::Int(_)), Some(Scalar::Pointer)) => Ok(value.typed(ty.clone())),
            _ => self.converted(value, ty),
        }
    }
}
