//! Runs the compiler's code for an expression from outside, through a shared reference.
//!
//! To take an address or confine a pointer, the running program registers a block, which changes
//! the machine. Here a pointer carries its bounds along instead.

use super::memory::Bounds;
use super::pointer::Pointer;
use super::{Machine, Object, Target};
use crate::c::{
    BinaryOp, Expression, Float, Int, Kind, Length, NameId, Op, Place, ProbeCode, Scalar, Type,
};

/// What an expression comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64, Int),
    Real(i64, Float),
    Object(Object),
    /// A pointer into live memory, and what it points to if that is within its bounds.
    Address(Option<Object>),
    /// A pointer that is NULL, dangling or wild.
    Nowhere(Target),
}

#[derive(Clone, Copy)]
enum Operand {
    /// An integer, or a pointer into no live block.
    Bits(i64),
    /// A pointer so many bytes into these bounds.
    Within(Bounds, i64),
}

impl Operand {
    /// A live pointer is only ever tested, so it may as well be 1.
    fn bits(self) -> i64 {
        if let Self::Bits(bits) = self { bits } else { 1 }
    }

    /// A live pointer has no number here.
    fn number(self) -> Option<i64> {
        if let Self::Bits(bits) = self { Some(bits) } else { None }
    }

    fn advanced(self, count: i64, stride: i64) -> Option<Self> {
        Some(match self {
            Self::Bits(bits) => Self::Bits(Pointer::advance(bits, count, stride)?),
            Self::Within(bounds, offset) => {
                Self::Within(bounds, Pointer::advance_offset(offset, count, stride)?)
            }
        })
    }

    /// The `size` bytes that lie `past` bytes on, if they are within bounds.
    fn part(self, past: u32, size: u32) -> Option<Bounds> {
        let Self::Within(bounds, offset) = self else {
            return None;
        };
        let offset = u32::try_from(offset + i64::from(past)).ok()?;
        let fits = size <= bounds.size.checked_sub(offset)?;
        fits.then_some(Bounds { start: bounds.start + offset, size, ..bounds })
    }
}

impl Machine {
    /// None if it does not compile here, or if it would fault, call or assign.
    pub fn evaluate(&self, expression: &Expression) -> Option<Value> {
        self.carry_out(&self.program.probe(expression, self.places()).code)
    }

    /// To count or test with. A pointer counts as 1, unless it is NULL.
    pub fn number(&self, expression: &Expression) -> Option<i64> {
        self.exact_number(expression).map(|number| number as i64)
    }

    /// The same to show, since the largest `unsigned long`s stay positive.
    pub fn exact_number(&self, expression: &Expression) -> Option<i128> {
        match self.evaluate(expression)? {
            Value::Number(bits, int) => Some(int.number(bits)),
            Value::Real(..) => None,
            Value::Object(object) => match object.ty.kind {
                Kind::Array(..) => Some(1),
                Kind::Pointer(_) => self.read(&object).map(|bits| (bits != 0).into()),
                _ => self.number_in(&object),
            },
            Value::Address(_) => Some(1),
            Value::Nowhere(target) => Some((target != Target::Null).into()),
        }
    }

    /// Whether it compiles here, even if it has no value now.
    pub fn understands(&self, expression: &Expression) -> bool {
        !matches!(self.program.probe(expression, self.places()).code, ProbeCode::Nothing)
    }

    pub fn object(&self, expression: &Expression) -> Option<Object> {
        if let Value::Object(object) = self.evaluate(expression)? { Some(object) } else { None }
    }

    fn carry_out(&self, code: &ProbeCode) -> Option<Value> {
        Some(match code {
            ProbeCode::Nothing => return None,
            ProbeCode::Choice(test, branches) => {
                self.carry_out(&branches[usize::from(self.compute(test)?.bits() == 0)])?
            }
            ProbeCode::Object(code, ty) => Value::Object(self.object_at(self.compute(code)?, ty)?),
            ProbeCode::Value(code, ty) => match (self.compute(code)?, ty.pointee()) {
                (number, None) if let Some(float) = ty.float() => Value::Real(number.bits(), float),
                (number, None) => Value::Number(number.bits(), ty.int()?),
                (Operand::Bits(bits), Some(_)) => Value::Nowhere(self.target_of(bits)),
                (pointer, Some(pointee)) => Value::Address(self.object_at(pointer, pointee)),
            },
        })
    }

    fn object_at(&self, pointer: Operand, ty: &Type) -> Option<Object> {
        let length_of = |length: Length| self.number_in(&self.find(length.name)?)?.try_into().ok();
        let ty = ty.settled(&length_of);
        let bytes = pointer.part(0, self.program.types.size(&ty)?)?;
        Some(Object { ty, at: self.memory.location(bytes.start) })
    }

    /// The operand that `code` leaves. An operation that is not listed would change something.
    fn compute(&self, code: &[Op]) -> Option<Operand> {
        let (mut operands, mut next): (Vec<Operand>, usize) = (Vec::new(), 0);
        while let Some(&op) = code.get(next) {
            next += 1;
            let mut pop = || operands.pop();
            let result = match op {
                Op::Const(value) => Operand::Bits(value),
                Op::FunctionAddress(function) => Operand::Bits(Pointer::to_function(function)),
                Op::LocalAddress(name) => self.address_of(NameId(name))?,
                Op::Load(Place::Pointed(past), scalar) => self.fetch(pop()?, past, scalar)?,
                Op::Locate(Place::Pointed(past), size) => {
                    Operand::Within(pop()?.part(past, size)?, 0)
                }
                Op::Offset(bytes) => pop()?.advanced(1, bytes.into())?,
                Op::Narrow(size) => {
                    let pointer = pop()?;
                    pointer.part(0, size).map_or(pointer, |bounds| Operand::Within(bounds, 0))
                }
                Op::Index { length, stride, may_reach_end, .. } => {
                    let end = i64::from(length) + i64::from(may_reach_end);
                    let index = Some(pop()?.bits()).filter(|index| (0..end).contains(index))?;
                    pop()?.advanced(index, stride.into())?
                }
                Op::Within { may_reach_end, .. } => {
                    let end = pop()?.bits() + i64::from(may_reach_end);
                    Some(pop()?).filter(|index| (0..end).contains(&index.bits()))?
                }
                Op::Advance(stride) => {
                    let count = pop()?.bits();
                    pop()?.advanced(count, stride.into())?
                }
                Op::Distance(stride) => {
                    let (right, left) = (pop()?, pop()?);
                    Operand::Bits(self.distance(left, right)?.checked_div(stride.into())?)
                }
                Op::Binary(op, scalar) => {
                    let (right, left) = (pop()?, pop()?);
                    Operand::Bits(self.apply(op, scalar, left, right)?)
                }
                Op::Convert(Int::Bool) => Operand::Bits((pop()?.bits() != 0).into()),
                Op::Convert(int) => Operand::Bits(int.convert(pop()?.number()?)),
                Op::Cast(from, to) => Operand::Bits(from.cast(to, pop()?.number()?).ok()?),
                Op::Pop => {
                    pop()?;
                    continue;
                }
                Op::Jump(by) | Op::JumpUnless(by) => {
                    if op == Op::Jump(by) || pop()?.bits() == 0 {
                        next += usize::try_from(by).ok()?;
                    }
                    continue;
                }
                _ => return None,
            };
            operands.push(result);
        }
        operands.pop()
    }

    fn address_of(&self, name: NameId) -> Option<Operand> {
        let Object { ty, at } = self.find(name)?;
        let size = self.size_of(&ty);
        let start = self.memory.address(at, size)?;
        Some(Operand::Within(Bounds { block_start: start, start, size }, 0))
    }

    fn fetch(&self, pointer: Operand, past: u32, scalar: Scalar) -> Option<Operand> {
        let bits = self.memory.load(pointer.part(past, scalar.size())?.start, scalar).ok()?;
        Some(match scalar {
            Scalar::Pointer if let Some(bounds) = self.memory.bounds(bits) => {
                Operand::Within(bounds, Pointer::from_bits(bits).offset)
            }
            _ => Operand::Bits(bits),
        })
    }

    fn apply(&self, op: BinaryOp, scalar: Scalar, left: Operand, right: Operand) -> Option<i64> {
        match scalar {
            Scalar::Int(int) => op.apply(int, left.bits(), right.bits()).ok(),
            Scalar::Float(float) => Some(float.apply(op, left.bits(), right.bits())),
            Scalar::Pointer => Pointer::compare(op, self.distance(left, right)).ok(),
        }
    }

    /// How many bytes `left` lies past `right`, if they point into one block.
    fn distance(&self, left: Operand, right: Operand) -> Option<i64> {
        match (left, right) {
            (Operand::Bits(left), Operand::Bits(right)) => self.memory.distance(left, right).ok(),
            (Operand::Within(one, left), Operand::Within(other, right))
                if one.block_start == other.block_start =>
            {
                Some(i64::from(one.start) + left - i64::from(other.start) - right)
            }
            _ => None,
        }
    }
}
