//! The program as instructions on registers, and the ways back from them to the plain code.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::fuel::Cost;
use super::work::Work;
use crate::c::{Extent, FunctionId, Scalar, SiteId};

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

/// Something of the running function's that a register can hold a copy of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Local {
    /// At this offset in the frame, where no pointer can reach it.
    Scalar(u32, Scalar),
    /// The pointer to an addressed local.
    Address(u32),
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
