//! What fits in one of the machine's operands.

use super::{ArithmeticError, Float, Int};

/// What the 64 bits of an operand mean. Loads, stores and operators are keyed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int(Int),
    Float(Float),
    /// A block and an offset. NULL alone is 0.
    Pointer,
}

impl Scalar {
    #[inline]
    pub fn size(self) -> u32 {
        match self {
            Self::Int(int) => int.size(),
            Self::Float(float) => float.size(),
            Self::Pointer => 8,
        }
    }

    /// Whether it fills an operand, and so is stored just as it is held.
    #[inline(always)]
    pub fn is_word(self) -> bool {
        matches!(self, Self::Int(Int::I64 | Int::U64) | Self::Float(Float::F64) | Self::Pointer)
    }

    /// A value of this type as one of another. What does not fit in an integer is an overflow.
    #[inline]
    pub fn cast(self, to: Self, bits: i64) -> Result<i64, ArithmeticError> {
        let fitted = |int: Int, number: i128| {
            let converted = int.convert(number as i64);
            (int.number(converted) == number).then_some(converted).ok_or(ArithmeticError::Overflow)
        };
        match (self, to) {
            (Self::Float(_), Self::Float(float)) => Ok(float.bits(Float::number(bits))),
            (Self::Float(_), Self::Int(Int::Bool)) => Ok((Float::number(bits) != 0.0).into()),
            (Self::Float(_), _) if Float::number(bits).is_nan() => Err(ArithmeticError::Overflow),
            (Self::Float(_), Self::Int(int)) => fitted(int, Float::number(bits) as i128),
            (Self::Int(int), Self::Float(Float::F32)) => {
                Ok(Float::F32.bits((int.number(bits) as f32).into()))
            }
            (Self::Int(int), Self::Float(float)) => Ok(float.bits(int.number(bits) as f64)),
            (Self::Pointer, Self::Int(int)) => fitted(int, int.number(bits)),
            _ => Ok(bits),
        }
    }

    /// The low bits of what [`Self::cast`] finds too large.
    pub fn wrapped(self, to: Self, bits: i64) -> i64 {
        let whole =
            if let Self::Float(_) = self { Float::number(bits) as i128 as i64 } else { bits };
        if let Self::Int(int) = to { int.convert(whole) } else { whole }
    }
}

impl From<Int> for Scalar {
    #[inline(always)]
    fn from(int: Int) -> Self {
        Self::Int(int)
    }
}
