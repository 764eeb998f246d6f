//! The instructions that are too long to lie in the loop: calls, returns and chores.

use super::code::*;
use super::fuel::Cost;
use super::work::*;
use crate::machine::{Frame, MAX_BYTES, MAX_CALL_DEPTH, Machine};

impl Machine {
    /// Gives the base of the new frame.
    #[inline(never)]
    pub(super) fn call_as(&mut self, plan: &CallPlan, r: &mut Registers) -> Option<u32> {
        let waiting = (self.operands.len() + plan.arguments.len()) * size_of::<i64>();
        if self.frames.len() >= MAX_CALL_DEPTH
            || waiting > MAX_BYTES as usize
            || !self.memory.has_slots(plan.addressed.len())
        {
            return None;
        }
        let base = self.memory.push_frame(plan.frame_size).ok()?;
        for &Argument { from, to, parameter, scalar } in &plan.arguments {
            match scalar {
                Some(scalar) => r[to] = self.keep(base + parameter.offset, scalar, r[from]),
                None => self.memory.copy(r[from] as u32, base + parameter.offset, parameter.size),
            }
        }
        self.frames.push(Frame {
            function: plan.function,
            return_to: plan.return_to,
            base,
            first_handle: self.handles.len(),
            result_is_used: plan.result_is_used,
        });
        for extent in &plan.addressed {
            self.handles.extend(self.memory.expose(base + extent.offset, extent.size));
        }
        Some(base)
    }

    /// Gives the instruction to go on with.
    #[inline(never)]
    pub(super) fn return_with(
        &mut self,
        result: Option<Register>,
        code: &Code,
        r: &mut Registers,
    ) -> Option<u32> {
        let &[.., _, frame] = &self.frames[..] else { return None };
        let Some(Entry { mut start, held: 0 }) = code.entries[frame.return_to] else { return None };
        if frame.result_is_used {
            let (result, first) = (r[result?], &code.instructions[start as usize]);
            match first.work {
                // What the caller would pop at once need not be pushed.
                Work::Pop(to) if first.cost == Cost::default() => {
                    (r[to], start) = (result, start + 1)
                }
                _ => self.operands.push(result),
            }
        }
        self.frames.pop();
        self.release(&frame);
        Some(start)
    }

    #[inline(never)]
    pub(super) fn attend_to(&mut self, chore: &Chore, r: &mut Registers, base: u32) -> Option<()> {
        match *chore {
            Chore::Push(from) => self.operands.push(r[from]),
            Chore::Unset(extent) => self.memory.unset(base + extent.offset, extent.size),
            Chore::Exchange(to, from, scalar, ref at) => {
                let (pointer, past) = r.spot(at)?;
                let (address, outlives) = self.memory.find(pointer, past, scalar.size(), true)?;
                let old = self.memory.load(address, scalar).ok()?;
                self.tally.count(outlives, 1, true);
                self.memory.store(address, scalar, r[from]);
                r[to] = old;
            }
            Chore::Copy(from, size, Field { pointer, past }) => {
                let (to, outlives) =
                    self.memory.find(r[pointer], past.into(), size.into(), true)?;
                self.tally.count(outlives, size.into(), true);
                self.memory.copy(r[from] as u32, to, size.into());
            }
            Chore::CopyToVariable(from, size, variable) => {
                self.tally.writes += u64::from(variable.is_global()) * u64::from(size.div_ceil(8));
                self.memory.copy(r[from] as u32, variable.address(base), size.into());
            }
            Chore::Distance(Three { to, left, right }, stride) => {
                r[to] = self.memory.distance(r[left], r[right]).ok()?.checked_div(stride.into())?;
            }
            Chore::Narrow(to, from, size) => r[to] = self.memory.narrow(r[from], size).ok()?,
            Chore::Cast(to, from, old, new) => r[to] = old.cast(new, r[from]).ok()?,
            Chore::Claim(pointer, code_index) => self.memory.claim(r[pointer], code_index),
            Chore::Expire(handle) if self.memory.has_slots(1) => self.expire(handle).ok()?,
            Chore::Expire(_) => return None,
        }
        Some(())
    }
}
