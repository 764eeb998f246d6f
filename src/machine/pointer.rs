//! Pointers, as the 64 bits that a program stores.

use super::Fault;
use crate::c::{BinaryOp, FunctionId, Int};

const OFFSET_BITS: u32 = 26;
const GENERATION_BITS: u32 = 16;
const OFFSET_MASK: i64 = (1 << OFFSET_BITS) - 1;
/// Twice a program's memory, either way.
const OFFSET_REACH: i64 = 1 << (OFFSET_BITS - 1);
pub const MAX_SLOTS: usize = 1 << (64 - OFFSET_BITS - GENERATION_BITS);

/// A block's identity, which is never used again. Slot 0 is what NULL points into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockId {
    pub(super) slot: u32,
    pub(super) generation: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub block: BlockId,
    pub offset: i64,
}

impl Pointer {
    pub fn to(block: BlockId) -> Self {
        Self { block, offset: 0 }
    }

    /// The bits of a pointer to a function, which lead into no block.
    pub fn to_function(function: FunctionId) -> i64 {
        i64::from(function.0) + 1
    }

    #[inline]
    pub fn from_bits(bits: i64) -> Self {
        let identity = bits as u64 >> OFFSET_BITS;
        let block =
            BlockId { slot: (identity >> GENERATION_BITS) as u32, generation: identity as u16 };
        Self { block, offset: bits << (64 - OFFSET_BITS) >> (64 - OFFSET_BITS) }
    }

    #[inline]
    pub fn bits(self) -> i64 {
        let identity =
            u64::from(self.block.slot) << GENERATION_BITS | u64::from(self.block.generation);
        (identity << OFFSET_BITS) as i64 | self.offset & OFFSET_MASK
    }

    /// 32 bits that tell most pointers apart, for a program that prints one with `%d`.
    pub fn folded(self) -> i64 {
        let BlockId { slot, generation } = self.block;
        (i64::from(generation) << 24) + (i64::from(slot) << 12) + self.offset
    }

    /// `count` strides on from `bits`. None if that is further than a pointer can say.
    #[inline]
    pub fn advance(bits: i64, count: i64, stride: i64) -> Option<i64> {
        let offset = Self::advance_offset(Self::from_bits(bits).offset, count, stride)?;
        Some(bits & !OFFSET_MASK | offset & OFFSET_MASK)
    }

    /// A quicker [`Self::advance`], which gives up on a pointer before its block's start.
    #[inline(always)]
    pub fn forward(bits: i64, bytes: u64) -> Option<i64> {
        let is_near = Self::forward_offset(bits, bytes) < OFFSET_REACH as u64;
        is_near.then(|| bits + bytes as i64)
    }

    /// The offset of that. From before a block's start, it is past the end of any.
    #[inline(always)]
    pub fn forward_offset(bits: i64, bytes: u64) -> u64 {
        (bits & OFFSET_MASK) as u64 + bytes
    }

    #[inline]
    pub fn advance_offset(offset: i64, count: i64, stride: i64) -> Option<i64> {
        let offset = offset.checked_add(count.checked_mul(stride)?)?;
        (-OFFSET_REACH..OFFSET_REACH).contains(&offset).then_some(offset)
    }

    /// Compares pointers that are so many bytes `apart`. Those into different blocks are unequal,
    /// and have no order.
    #[inline]
    pub fn compare(op: BinaryOp, apart: Option<i64>) -> Result<i64, Fault> {
        let apart = match (apart, op) {
            (None, BinaryOp::Equal | BinaryOp::NotEqual) => 1,
            (apart, _) => apart.ok_or(Fault::UnrelatedPointers)?,
        };
        Ok(op.apply(Int::I64, apart, 0)?)
    }
}

/// A byte of memory, named so that it stays the same from step to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// A heap block, or none for globals and the stack.
    pub block: Option<BlockId>,
    pub offset: u32,
}

impl Location {
    pub fn plus(self, bytes: u32) -> Self {
        Self { offset: self.offset.saturating_add(bytes), ..self }
    }

    /// Whether `size` bytes from here meet `other_size` bytes from `other`.
    pub fn overlaps(self, size: u32, other: Self, other_size: u32) -> bool {
        self.block == other.block
            && self.offset < other.plus(other_size).offset
            && other.offset < self.plus(size).offset
    }
}
