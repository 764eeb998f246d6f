//! C's floating types and their arithmetic.
//!
//! A value of either type is held as the bits of an `f64`, so passing a `float` to `...` changes
//! nothing.

use super::BinaryOp;

/// The NaN that x86 makes, which prints as `-nan`. Other processors make other ones.
const MADE_NAN: u64 = 0xfff8 << 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Float {
    F32,
    F64,
}

impl Float {
    #[inline]
    pub fn size(self) -> u32 {
        match self {
            Self::F32 => 4,
            Self::F64 => 8,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::F32 => "float",
            Self::F64 => "double",
        }
    }

    /// The number that an operand stands for.
    #[inline(always)]
    pub fn number(bits: i64) -> f64 {
        f64::from_bits(bits as u64)
    }

    /// The operand for the nearest number of this type.
    #[inline(always)]
    pub fn bits(self, number: f64) -> i64 {
        (if self == Self::F32 { f64::from(number as f32) } else { number }).to_bits() as i64
    }

    /// The fewest digits that tell a value from its neighbours. Whatever is shown goes through this.
    pub fn spell(self, bits: i64) -> String {
        match self {
            Self::F32 => format!("{:?}", Self::number(bits) as f32),
            Self::F64 => format!("{:?}", Self::number(bits)),
        }
    }

    /// `left op right`. The compiler allows only the four operations and comparisons.
    #[inline]
    pub fn apply(self, op: BinaryOp, left: i64, right: i64) -> i64 {
        let (left, right) = (Self::number(left), Self::number(right));
        // A `double` has digits enough that rounding twice gives a `float`'s own result.
        let result = match op {
            BinaryOp::Add => left + right,
            BinaryOp::Subtract => left - right,
            BinaryOp::Multiply => left * right,
            BinaryOp::Divide => left / right,
            BinaryOp::Less => return (left < right).into(),
            BinaryOp::LessOrEqual => return (left <= right).into(),
            BinaryOp::Greater => return (left > right).into(),
            BinaryOp::GreaterOrEqual => return (left >= right).into(),
            _ => return ((left == right) == (op == BinaryOp::Equal)).into(),
        };
        if result.is_nan() {
            let given = [left, right].into_iter().find(|side| side.is_nan());
            return given.map_or(MADE_NAN, f64::to_bits) as i64;
        }
        self.bits(result)
    }
}
