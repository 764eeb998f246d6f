//! What a stopped machine can tell about its fault, and about a value in passing.

use super::pointer::Pointer;
use super::{BlockId, Fault, Location, Machine, Target};
use crate::c::{Function, Op};

impl Machine {
    /// After a fault, the block that is gone, or the heap block that was overrun.
    pub fn culprit(&self) -> Option<BlockId> {
        self.memory.culprit(self.accused?)
    }

    /// After a fault of a pointer, the start of the bytes that it was allowed.
    pub fn bounds_start(&self) -> Option<Location> {
        Some(self.memory.location(self.memory.bounds(self.accused?)?.start))
    }

    /// After a read of something unset, where that is.
    pub fn unset_at(&self) -> Option<Location> {
        self.unset_at
    }

    /// Whether the last operation was a call, or part of a call to the library.
    pub fn is_in_library(&self) -> bool {
        self.program.code.get(self.users_operation()).is_some_and(|op| op.is_call())
    }

    /// Where a block starts, be it the heap's or a variable's.
    pub fn start_of(&self, block: BlockId) -> Target {
        self.target_of(Pointer::to(block).bits())
    }

    /// Whether a live pointer has no byte left to reach.
    pub fn is_at_end(&self, bits: i64) -> bool {
        self.memory.room_after(bits) == 0
    }

    /// The function that a pointer leads to.
    pub fn function_at(&self, bits: i64) -> Option<&Function> {
        self.program.functions.get(usize::try_from(bits.checked_sub(1)?).ok()?)
    }

    /// An unset value that is loaded only to be returned to a caller that drops it is never used.
    #[cold]
    pub(super) fn unless_dropped(&mut self, fault: Fault) -> Result<i64, Fault> {
        let passes = |op: &&Op| matches!(op, Op::Convert(_) | Op::Step(_) | Op::Expire(_));
        let next = self.program.code[self.next..].iter().find(|op| !passes(op));
        // The outermost call answers to the host, which may well use its result.
        let is_dropped = matches!(self.frames[..], [_, .., frame] if !frame.result_is_used);
        if next != Some(&Op::Return { value: true }) || !is_dropped {
            return Err(fault);
        }
        self.unset_at = None;
        Ok(0)
    }
}
