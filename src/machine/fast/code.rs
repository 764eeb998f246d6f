//! The program as instructions on registers, and the ways back from them to the plain code.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::fuel::Cost;
use crate::c::{BinaryOp, Extent, Float, FunctionId, Int, Scalar, SiteId};

pub const INT: Scalar = Scalar::Int(Int::I32);
/// Stands for whatever is stored just as it is held.
pub const WORD: Scalar = Scalar::Int(Int::I64);

pub struct Code {
    pub instructions: Vec<Instruction>,
    /// One for each instruction.
    pub exits: Vec<Exit>,
    /// By the index in the plain code.
    pub entries: Vec<Option<Entry>>,
    /// For each function, the local that each of the first registers stands for.
    pub locals: Vec<Vec<Local>>,
    pub calls: Vec<CallPlan>,
    /// With the constants in place.
    pub registers: Registers,
}

impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.instructions.iter().map(|it| it.work)).finish()
    }
}

/// First come the running function's locals, then values on their way, then constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register(pub u8);

impl Register {
    pub const LOCALS: u8 = Held::BITS as u8;
    /// Takes what nobody will read. The temporaries end here.
    pub const SPARE: Self = Self(Self::LOCALS + 32);
    /// The first constant.
    pub const ZERO: Self = Self(Self::SPARE.0 + 1);
}

/// One for every `u8`, so that no index needs a check.
#[derive(Clone, Debug)]
pub struct Registers(pub [i64; 256]);

impl Index<Register> for Registers {
    type Output = i64;

    #[inline(always)]
    fn index(&self, register: Register) -> &i64 {
        &self.0[usize::from(register.0)]
    }
}

impl IndexMut<Register> for Registers {
    #[inline(always)]
    fn index_mut(&mut self, register: Register) -> &mut i64 {
        &mut self.0[usize::from(register.0)]
    }
}

/// A scalar in a frame that no pointer can reach, so that a register can hold a copy of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Local {
    pub offset: u32,
    pub scalar: Scalar,
}

/// A bit for each local whose register is up to date.
pub type Held = u64;

/// An instruction to start at, once some locals are in their registers.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub start: u32,
    pub held: Held,
}

/// An operand that the plain loop would have pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Constant(i64),
    In(Register),
}

/// Where the plain loop would be, and what it would have on top of the machine's operands.
#[derive(Clone, Debug, Default)]
pub struct Position {
    pub next: usize,
    pub operands: Vec<Operand>,
}

#[derive(Debug)]
pub struct Exit {
    pub before: Position,
    /// The step or the charge that follows the instruction, and the position at that operation.
    pub toll: Option<(Toll, Position)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Toll {
    Step(SiteId),
    Charge(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    pub work: Work,
    /// That of its toll.
    pub cost: Cost,
}

/// A plain tag is quicker to match than a packed one. The usual types have variants of their own,
/// which saves a second choice.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Work {
    Nothing,
    /// From the machine's operands.
    Pop(Register),
    Constant(Register, i64),
    Move(Register, Register),
    LocalAddress(Register, u32),

    GetInt(Register, Variable),
    GetWord(Register, Variable),
    Get(Register, Scalar, Variable),
    /// Stores the second register, and keeps a copy in the first.
    SetInt(Register, Register, Variable),
    SetWord(Register, Register, Variable),
    Set(Register, Register, Scalar, Variable),
    /// Stores a sum of `int`s in the local at this offset as well.
    SetSum(Three, u32),

    LoadInt(Register, Address),
    LoadWord(Register, Address),
    Load(Register, Scalar, Address),
    StoreInt(Register, Address),
    StoreWord(Register, Address),
    Store(Register, Scalar, Address),
    /// Finds so many bytes, for a copy.
    Locate(Register, u8, Address),
    LocateVariable(Register, Variable),

    Point(Register, Address),
    Advance(Three, i32),
    /// Checks that an index is less than a length and so much more.
    Within(Register, Register, u8),
    ComparePointers(Three, BinaryOp),

    Convert(Register, Register, Int),
    /// From an integer that an `i64` holds as its value.
    ToDouble(Register, Register),
    Add(Three),
    Subtract(Three),
    Multiply(Three),
    Int(Three, BinaryOp),
    Unsigned(Three, BinaryOp),
    Long(Three, BinaryOp),
    UnsignedLong(Three, BinaryOp),
    Real(Three, BinaryOp, Float),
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
    Copy(Register, u8, Address),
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
}

#[derive(Debug)]
pub struct CallPlan {
    pub function: FunctionId,
    pub frame_size: u32,
    pub arguments: Vec<Argument>,
    pub addressed: Vec<Extent>,
    pub result_is_used: bool,
    pub return_to: usize,
    pub start: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub from: Register,
    pub to: Register,
    pub parameter: Extent,
    /// None for a struct, whose address is in the register.
    pub scalar: Option<Scalar>,
}
