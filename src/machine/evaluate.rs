//! C expressions evaluated from outside, which change nothing.

use super::pointer::Pointer;
use super::{Location, Machine, Object};
use crate::c::syntax::{Base, Expr, ExprKind, Infix, TypeName, UnaryOp};
use crate::c::{BinaryOp, Int, Kind, Type};

/// What an expression comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64, Int),
    Object(Object),
    /// A pointer into live memory, with the bounds of its array.
    Address(Address),
    /// The bits of a pointer that is NULL, dangling or wild.
    Nowhere(i64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pointee: Type,
    start: Location,
    size: u32,
    offset: i64,
}

impl Address {
    pub fn target(&self) -> Option<Object> {
        let offset = u32::try_from(self.offset).ok().filter(|&offset| offset < self.size)?;
        Some(Object { ty: self.pointee.clone(), at: self.start.plus(offset) })
    }

    /// How many bytes it lies past `other`.
    fn distance(&self, other: &Self) -> Option<i64> {
        let [here, there] = [self, other].map(|it| i64::from(it.start.offset) + it.offset);
        (self.start.block == other.start.block).then_some(here - there)
    }
}

impl From<bool> for Value {
    fn from(holds: bool) -> Self {
        Self::Number(holds.into(), Int::I32)
    }
}

impl Value {
    /// A pointer counts as 1, unless it is NULL.
    fn number(&self) -> Option<i64> {
        match *self {
            Self::Number(number, _) => Some(number),
            Self::Address(_) => Some(1),
            Self::Nowhere(bits) => Some((bits != 0).into()),
            Self::Object(_) => None,
        }
    }
}

impl Machine {
    /// None if it has no value now, or if it calls or assigns.
    pub fn evaluate(&self, expr: &Expr) -> Option<Value> {
        let size = |bytes: u32| Value::Number(bytes.into(), Int::U64);
        Some(match &expr.kind {
            ExprKind::Number(value, int) => Value::Number(*value, *int),
            ExprKind::Name(name) if &**name == "NULL" => Value::Nowhere(0),
            ExprKind::Name(name) => self.variable(name).map(Value::Object).or_else(|| {
                let value = *self.program.constants.get(name)?;
                let int = if i32::try_from(value).is_ok() { Int::I32 } else { Int::I64 };
                Some(Value::Number(value, int))
            })?,
            ExprKind::Member(whole, name) => {
                Value::Object(self.member(&self.object(whole)?, &name.text)?)
            }
            ExprKind::Index(..) | ExprKind::Unary(UnaryOp::Dereference, _) => {
                Value::Object(self.address(expr)?.target()?)
            }
            ExprKind::Unary(UnaryOp::Address, operand) => Value::Address(self.address(operand)?),
            ExprKind::Unary(UnaryOp::Not, operand) => (self.number(operand)? == 0).into(),
            ExprKind::Unary(op, operand) => {
                let (left, op) = match op {
                    UnaryOp::Minus => (0, BinaryOp::Subtract),
                    UnaryOp::Complement => (-1, BinaryOp::BitXor),
                    _ => (0, BinaryOp::Add),
                };
                self.apply(Value::Number(left, Int::I32), op, self.operand(operand)?)?
            }
            ExprKind::Conditional(parts) => {
                self.evaluate(&parts[if self.number(&parts[0])? != 0 { 1 } else { 2 }])?
            }
            ExprKind::Chain(first, rest) => rest
                .iter()
                .try_fold(self.operand(first)?, |left, (op, right)| self.chain(left, *op, right))?,
            ExprKind::Cast(ty, operand) => match (integer_type(ty)?, self.operand(operand)?) {
                (int, Value::Number(number, _)) => Value::Number(int.convert(number), int),
                _ => return None,
            },
            ExprKind::SizeOfType(ty) => size(integer_type(ty)?.size()),
            ExprKind::SizeOf(operand) => size(self.size_of(&self.object(operand)?.ty)),
            _ => return None,
        })
    }

    pub fn number(&self, expr: &Expr) -> Option<i64> {
        self.operand(expr)?.number()
    }

    pub fn object(&self, expr: &Expr) -> Option<Object> {
        if let Value::Object(object) = self.evaluate(expr)? { Some(object) } else { None }
    }

    /// A value with any object read, or any array turned into a pointer.
    fn operand(&self, expr: &Expr) -> Option<Value> {
        let object = match self.evaluate(expr)? {
            Value::Object(object) => object,
            value => return Some(value),
        };
        let from = |pointee: &Type, start, size, offset| {
            Value::Address(Address { pointee: pointee.clone(), start, size, offset })
        };
        Some(match &object.ty.kind {
            Kind::Array(element, _) => from(element, object.at, self.size_of(&object.ty), 0),
            Kind::Pointer(pointee) => {
                let bits = self.read(&object)?;
                let Pointer { block, offset } = Pointer::from_bits(bits);
                let first = Pointer::to(block).bits();
                self.memory.target(first).map_or(Value::Nowhere(bits), |start| {
                    from(pointee, start, self.memory.room_after(first), offset)
                })
            }
            _ => Value::Number(self.read(&object)?, object.ty.int()?),
        })
    }

    /// What `&expr` is.
    fn address(&self, expr: &Expr) -> Option<Address> {
        let pointer = match &expr.kind {
            ExprKind::Unary(UnaryOp::Dereference, pointer) => self.operand(pointer)?,
            ExprKind::Index(array, index) => {
                self.apply(self.operand(array)?, BinaryOp::Add, self.operand(index)?)?
            }
            _ => {
                let Object { ty, at } = self.object(expr)?;
                return Some(Address {
                    size: self.size_of(&ty),
                    pointee: ty,
                    start: at,
                    offset: 0,
                });
            }
        };
        if let Value::Address(address) = pointer { Some(address) } else { None }
    }

    fn chain(&self, left: Value, op: Infix, right: &Expr) -> Option<Value> {
        Some(match op {
            Infix::Binary(op) => self.apply(left, op, self.operand(right)?)?,
            Infix::And => (left.number()? != 0 && self.number(right)? != 0).into(),
            Infix::Or => (left.number()? != 0 || self.number(right)? != 0).into(),
            Infix::Comma => self.operand(right)?,
        })
    }

    fn apply(&self, left: Value, op: BinaryOp, right: Value) -> Option<Value> {
        use {BinaryOp::*, Value::*};
        let stride = |address: &self::Address| i64::from(self.size_of(&address.pointee));
        Some(match (left, op, right) {
            (Number(left, one), _, Number(right, other)) => {
                let (int, result) = op.types(one, other);
                let right = if op.is_shift() { right } else { int.convert(right) };
                Number(op.apply(int, int.convert(left), right).ok()?, result)
            }
            (Address(mut address), Add | Subtract, Number(count, _))
            | (Number(count, _), Add, Address(mut address)) => {
                let bytes = count.checked_mul(stride(&address))?;
                let offset = op.apply(Int::I64, address.offset, bytes).ok()?;
                address.offset = i32::try_from(offset).ok()?.into();
                Address(address)
            }
            (Address(left), Subtract, Address(right)) => {
                Number(left.distance(&right)?.checked_div(stride(&left))?, Int::I64)
            }
            (Address(left), _, Address(right))
                if let Some(apart) = left.distance(&right).filter(|_| op.is_comparison()) =>
            {
                Number(op.apply(Int::I64, apart, 0).ok()?, Int::I32)
            }
            (left, Equal | NotEqual, right) => {
                let bits = |value| match value {
                    Nowhere(bits) | Number(bits, _) => Some(bits),
                    _ => None,
                };
                let is_same = bits(left).is_some_and(|left| Some(left) == bits(right));
                (is_same == (op == Equal)).into()
            }
            _ => return None,
        })
    }
}

fn integer_type(ty: &TypeName) -> Option<Int> {
    match ty.specifiers.base {
        Base::Int(int) if ty.declarator.derivations.is_empty() => Some(int),
        _ => None,
    }
}
