//! The instruction set. The register that takes a result comes first.

use super::code::{Register, Registers};
use crate::c::{BinaryOp, Extent, Float, Int, Scalar};

pub const CHAR: Scalar = Scalar::Int(Int::I8);
pub const INT: Scalar = Scalar::Int(Int::I32);
/// Stands for whatever is stored just as it is held.
pub const WORD: Scalar = Scalar::Int(Int::I64);

/// A plain tag is quicker to match than a packed one.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Work {
    Nothing,
    /// From the machine's operands.
    Pop(Register),
    Constant(Register, i64),
    Move(Register, Register),
    LocalAddress(Register, u32),

    Get(Register, Scalar, Variable),
    /// Stores the second register, and keeps a copy in the first.
    Set(Register, Register, Scalar, Variable),
    /// Stores a sum of `int`s in the local at this offset as well.
    SetSum(Three, u32),
    Load(Register, Scalar, Address),
    Store(Register, Scalar, Address),
    /// Finds so many bytes, for a copy.
    Locate(Register, u8, Address),
    LocateVariable(Register, Variable),
    Point(Register, Address),
    Advance(Three, i32),
    /// Checks that an index is less than a length and so much more.
    Within(Register, Register, u8),

    Convert(Register, Register, Int),
    /// From an integer that an `i64` holds as its value.
    ToDouble(Register, Register),
    Binary(Three, BinaryOp, Scalar),
    /// Of values that compare as `i64`s do.
    Compare(Three, Comparison),

    Jump(u32),
    /// A comparison, and where to go if it fails and if it holds.
    IfEqual(Three, [u32; 2]),
    IfUnequal(Three, [u32; 2]),
    IfLess(Three, [u32; 2]),
    IfAtMost(Three, [u32; 2]),
    /// By the index of its plan.
    Call(u32),
    Return(Option<Register>),
    Chore(Chore),
    /// One operation for the plain loop, which leaves the held locals as they are.
    Plain,

    // The usual forms of the above, which [`Work::specialized`] picks.
    GetInt(Register, Variable),
    GetWord(Register, Variable),
    SetInt(Register, Register, Variable),
    SetWord(Register, Register, Variable),
    LoadChar(Register, Address),
    LoadInt(Register, Address),
    LoadWord(Register, Address),
    LoadIntField(Register, Field),
    LoadWordField(Register, Field),
    StoreChar(Register, Address),
    StoreInt(Register, Address),
    StoreIntField(Register, Field),
    StoreWordField(Register, Field),
    Add(Three),
    Subtract(Three),
    Multiply(Three),
    /// By a power of two, with a mask of the bits below it.
    Remainder(Three, u32),
    Integer(Three, BinaryOp),
    Unsigned(Three, BinaryOp),
    Long(Three, BinaryOp),
    UnsignedLong(Three, BinaryOp),
    Double(Three, BinaryOp),
}

impl Work {
    /// The same work, with fewer choices left to make each time.
    pub fn specialized(self, constants: &Registers) -> Self {
        use Work::*;
        match self {
            Get(to, INT, variable) => GetInt(to, variable),
            Get(to, scalar, variable) if scalar.is_word() => GetWord(to, variable),
            Set(to, from, INT, variable) => SetInt(to, from, variable),
            Set(to, from, scalar, variable) if scalar.is_word() => SetWord(to, from, variable),
            Load(to, scalar, address) => match (scalar, address.field()) {
                (CHAR, _) => LoadChar(to, address),
                (INT, Some(field)) => LoadIntField(to, field),
                (INT, None) => LoadInt(to, address),
                (_, Some(field)) if scalar.is_word() => LoadWordField(to, field),
                (_, None) if scalar.is_word() => LoadWord(to, address),
                _ => self,
            },
            Store(from, scalar, address) => match (scalar, address.field()) {
                _ if scalar.size() == 1 => StoreChar(from, address),
                (INT, Some(field)) => StoreIntField(from, field),
                (INT, None) => StoreInt(from, address),
                (_, Some(field)) if scalar.is_word() => StoreWordField(from, field),
                _ => self,
            },
            Binary(three, BinaryOp::Add, INT) => Add(three),
            Binary(three, BinaryOp::Subtract, INT) => Subtract(three),
            Binary(three, BinaryOp::Multiply, INT) => Multiply(three),
            // Only a constant's register starts as anything but 0.
            Binary(three, BinaryOp::Remainder, INT)
                if let Ok(divisor) = u32::try_from(constants[three.right])
                    && divisor.is_power_of_two() =>
            {
                Remainder(three, divisor - 1)
            }
            Binary(three, op, INT) => Integer(three, op),
            Binary(three, op, Scalar::Int(Int::U32)) => Unsigned(three, op),
            Binary(three, op, Scalar::Int(Int::I64)) => Long(three, op),
            Binary(three, op, Scalar::Int(Int::U64)) => UnsignedLong(three, op),
            Binary(three, op, Scalar::Float(Float::F64)) => Double(three, op),
            _ => self,
        }
    }
}

/// Longer work, which is done outside the loop so as to leave that the processor's registers.
#[derive(Clone, Copy, Debug)]
pub enum Chore {
    /// To the machine's operands.
    Push(Register),
    Unset(Extent),
    /// Stores the second register, and keeps the old value in the first.
    Exchange(Register, Register, Scalar, Address),
    /// Copies so many bytes from the address in the register.
    Copy(Register, u8, Field),
    CopyToVariable(Register, u8, Variable),
    Distance(Three, u32),
    Narrow(Register, Register, u32),
    Cast(Register, Register, Scalar, Scalar),
    /// With the operation's index.
    Claim(Register, u32),
    Expire(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Three {
    pub to: Register,
    pub left: Register,
    pub right: Register,
}

#[derive(Clone, Copy, Debug)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
}

/// A local or a global.
#[derive(Clone, Copy, Debug)]
pub struct Variable {
    offset: u32,
    /// All ones for a local, so that finding it takes no branch.
    base_mask: u32,
}

impl Variable {
    pub fn local(offset: u32) -> Self {
        Self { offset, base_mask: u32::MAX }
    }

    pub fn global(offset: u32) -> Self {
        Self { offset, base_mask: 0 }
    }

    #[inline(always)]
    pub fn address(self, base: u32) -> u32 {
        (base & self.base_mask) + self.offset
    }

    #[inline(always)]
    pub fn is_global(self) -> bool {
        self.base_mask == 0
    }
}

/// `past` bytes and `index + bias` strides on from a pointer, where that sum is less than `length`.
///
/// Neither leads backwards, so if the end is within a pointer's reach, so is all the way there.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub pointer: Register,
    pub index: Register,
    pub bias: i16,
    pub length: u32,
    pub stride: u32,
    pub past: u32,
}

impl Address {
    pub fn of(pointer: Register) -> Self {
        Self { pointer, index: Register::ZERO, bias: 0, length: 1, stride: 0, past: 0 }
    }

    /// None if it has an index that matters.
    pub fn field(self) -> Option<Field> {
        let is_fixed = self.index == Register::ZERO && self.bias == 0 && self.length > 0;
        is_fixed.then_some(Field { pointer: self.pointer, past: self.past })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub pointer: Register,
    pub past: u32,
}
