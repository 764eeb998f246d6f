//! What fits in one of the machine's operands.

use super::Int;

/// What the 64 bits of an operand mean. Loads, stores and operators are keyed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int(Int),
    /// A block and an offset, which no program can read as a number. NULL alone is 0.
    Pointer,
}

impl Scalar {
    #[inline]
    pub fn size(self) -> u32 {
        match self {
            Self::Int(int) => int.size(),
            Self::Pointer => 8,
        }
    }

    /// Whether it fills an operand, and so is stored just as it is held.
    #[inline(always)]
    pub fn is_word(self) -> bool {
        matches!(self, Self::Int(Int::I64 | Int::U64) | Self::Pointer)
    }
}

impl From<Int> for Scalar {
    #[inline(always)]
    fn from(int: Int) -> Self {
        Self::Int(int)
    }
}
