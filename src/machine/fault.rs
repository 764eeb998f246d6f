//! What stops a program.

use serde::Serialize;

use super::library::Misuse;
use super::{MAX_BYTES, MAX_CALL_DEPTH};
use crate::c::{Allocator, ArithmeticError, Int};
use crate::console::MAX_OUTPUT_BYTES;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProblemKind {
    NullDereference,
    UseAfterFree,
    DoubleFree,
    InvalidFree,
    OutOfBounds,
    Uninitialized,
    DivisionByZero,
    Overflow,
    StackOverflow,
    OutOfMemory,
    StepLimit,
    Assertion,
    Diverged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Null,
    Dangling,
    DoubleFree,
    InvalidFree,
    /// A block is freed in another way than it was made for.
    WrongFree(Allocator),
    ArrayLength,
    NoSuchItem {
        index: i64,
        count: i64,
    },
    Index {
        index: i64,
        int: Int,
        length: u32,
    },
    OutsideBlock {
        offset: i64,
        size: u32,
    },
    Wild,
    ReadOnly,
    UnrelatedPointers,
    Overlap,
    WrongFunction,
    Unset,
    NoResult,
    Library(Misuse),
    Arithmetic(ArithmeticError),
    TooDeep,
    MemoryFull,
    OutputFull,
    StepLimit(u64),
    Assertion,
}

impl From<ArithmeticError> for Fault {
    fn from(error: ArithmeticError) -> Self {
        Self::Arithmetic(error)
    }
}

impl Fault {
    /// The kind of problem, and its cause in terms of `code`, the C that faulted.
    pub fn explain(self, code: &str) -> (ProblemKind, Message) {
        use ProblemKind as Kind;
        match self {
            Self::Null => (Kind::NullDereference, msg!("fault-null", code = code)),
            Self::Dangling => (Kind::UseAfterFree, msg!("fault-dangling", code = code)),
            Self::DoubleFree => (Kind::DoubleFree, msg!("fault-double-free", code = code)),
            Self::InvalidFree => (Kind::InvalidFree, msg!("fault-invalid-free", code = code)),
            Self::WrongFree(allocator) => {
                let (made, freed) = match allocator {
                    Allocator::New => ("new", "delete"),
                    Allocator::NewArray => ("new[]", "delete[]"),
                    Allocator::Malloc => ("malloc", "free"),
                    Allocator::Container => return Self::InvalidFree.explain(code),
                };
                (
                    Kind::InvalidFree,
                    msg!("fault-wrong-free", code = code, made = made, freed = freed),
                )
            }
            Self::ArrayLength => (Kind::OutOfBounds, msg!("fault-array-length", code = code)),
            Self::NoSuchItem { count: 0, .. } | Self::Index { length: 0, .. } => {
                (Kind::OutOfBounds, msg!("fault-empty", code = code))
            }
            Self::NoSuchItem { index, count } => (
                Kind::OutOfBounds,
                msg!("fault-no-item", code = code, index = index, last = count - 1),
            ),
            Self::Index { index, int, length } => {
                let index = int.number(index);
                let message = msg!("fault-index", code = code, index = index, last = length - 1);
                (Kind::OutOfBounds, message)
            }
            Self::OutsideBlock { offset, size } => (
                Kind::OutOfBounds,
                msg!("fault-outside", code = code, offset = offset, size = size),
            ),
            Self::Wild => (Kind::OutOfBounds, msg!("fault-wild", code = code)),
            Self::ReadOnly => (Kind::OutOfBounds, msg!("fault-read-only", code = code)),
            Self::UnrelatedPointers => (Kind::OutOfBounds, msg!("fault-unrelated", code = code)),
            Self::Overlap => (Kind::OutOfBounds, msg!("fault-overlap", code = code)),
            Self::WrongFunction => (Kind::OutOfBounds, msg!("fault-wrong-function", code = code)),
            Self::Unset => (Kind::Uninitialized, msg!("fault-unset", code = code)),
            Self::NoResult => (Kind::Uninitialized, msg!("fault-no-result")),
            Self::Library(misuse) => misuse.explain(code),
            Self::Arithmetic(ArithmeticError::DivisionByZero) => {
                (Kind::DivisionByZero, msg!("fault-division", code = code))
            }
            Self::Arithmetic(ArithmeticError::Overflow) => {
                (Kind::Overflow, msg!("fault-overflow", code = code))
            }
            Self::Arithmetic(ArithmeticError::Shift) => {
                (Kind::Overflow, msg!("fault-shift", code = code))
            }
            Self::TooDeep => (Kind::StackOverflow, msg!("fault-too-deep", limit = MAX_CALL_DEPTH)),
            Self::MemoryFull => (Kind::OutOfMemory, msg!("fault-memory", limit = MAX_BYTES >> 20)),
            Self::OutputFull => {
                (Kind::OutOfMemory, msg!("fault-output", limit = MAX_OUTPUT_BYTES >> 20))
            }
            Self::StepLimit(limit) => (Kind::StepLimit, msg!("fault-steps", limit = limit)),
            Self::Assertion => (Kind::Assertion, msg!("fault-assertion", code = code)),
        }
    }
}
