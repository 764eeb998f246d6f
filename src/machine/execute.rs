//! The plain loop, which carries out one operation at a time.

use std::sync::Arc;

use super::memory::Memory;
use super::pointer::Pointer;
use super::{Effect, Fault, Host, Machine, Stop};
use crate::c::{Keep, Op, Place, Program, Scalar};

impl Machine {
    /// Goes on with the call that was begun, until the host pauses or the call is over.
    pub fn run<H: Host>(&mut self, host: &mut H) -> Result<Stop, Fault> {
        let program = Arc::clone(&self.program);
        if !H::OBSERVES {
            return self.run_ahead(&program, &Arc::clone(&self.fast), host);
        }
        loop {
            if let Some(stop) = self.execute(&program, host)? {
                return Ok(stop);
            }
        }
    }

    /// Carries out the next operation.
    #[inline(never)]
    pub(super) fn execute<H: Host>(
        &mut self,
        program: &Program,
        host: &mut H,
    ) -> Result<Option<Stop>, Fault> {
        let (op, base) = (program.code[self.next], self.frame_base());
        self.next += 1;
        match op {
            Op::Const(value) => self.operands.push(value),
            Op::Duplicate => self.operands.push(self.top()),
            Op::Raise(over) => {
                let from = self.operands.len() - 1 - usize::from(over);
                self.operands[from..].rotate_left(1);
            }
            Op::Pop => drop(self.pop()),
            Op::Load(place, scalar) => {
                let value = match self.reading(place, base, scalar.size(), host) {
                    Ok(address) => self
                        .load(address, scalar)
                        .or_else(|it| self.unless_dropped(it))
                        .or_else(|it| self.as_zero(it, scalar, host))?,
                    Err(fault) => self.excuse_read(fault, scalar, host.step_number())?,
                };
                self.operands.push(value);
            }
            Op::Store(place, scalar, keep) => {
                let value = self.pop();
                let address = self.writing(place, base, scalar.size())?;
                match keep {
                    Keep::Nothing => {}
                    Keep::New => self.operands.push(value),
                    Keep::Old => {
                        let old = self.memory.load(address, scalar);
                        let old = old.or_else(|it| self.as_zero(it, scalar, host))?;
                        self.operands.push(old);
                    }
                }
                self.memory.store(address, scalar, value);
                self.report(host, |memory| Effect::Wrote(memory.location(address), scalar.size()));
            }
            Op::Locate(place, size) => {
                let address = self.reading(place, base, size, host)?;
                self.operands.push(address.into());
            }
            Op::Copy(place, size) => {
                let from = self.pop() as u32;
                let to = self.writing(place, base, size)?;
                self.copy(from, to, size, host)?;
            }
            Op::Zero(place, size) => {
                let address = self.writing(place, base, size)?;
                self.fill(address, size, 0, host)?;
            }
            Op::Unset(place, size) => {
                let address = self.writing(place, base, size)?;
                self.charge_bytes(size)?;
                self.memory.unset(address, size);
            }
            Op::LocalAddress(index) => self.operands.push(self.handle(index)),
            Op::StaticAddress(index) => self.operands.push(Memory::static_pointer(index)),
            Op::FunctionAddress(function) => self.operands.push(Pointer::to_function(function)),
            Op::Offset(bytes) => self.move_pointer(1, bytes.into())?,
            Op::Narrow(size) => {
                let pointer = self.pop();
                self.operands.push(self.memory.narrow(pointer, size)?);
            }
            Op::Index { int, length, stride, may_reach_end } => {
                let index = self.pop();
                if index as u64 >= u64::from(length) + u64::from(may_reach_end) {
                    let fault = self.accuse(self.top(), Fault::Index { index, int, length });
                    self.excuse_index(fault, host.step_number())?;
                } else {
                    self.move_pointer(index, stride.into())?;
                }
            }
            Op::Within { int, may_reach_end } => {
                let (length, index) = (self.pop(), self.top());
                if index as u64 >= length as u64 + u64::from(may_reach_end) {
                    return Err(Fault::Index { index, int, length: length as u32 });
                }
            }
            Op::Extend(handle) => {
                let size = u32::try_from(self.top()).map_err(|_| Fault::ArrayLength)?;
                self.pop();
                self.extend_frame(handle, size)?;
                self.operands.push(self.handle(handle));
            }
            Op::Expire(handle) => self.expire(handle)?,
            Op::Claim => self.memory.claim(self.top(), self.next as u32 - 1),
            Op::Advance(stride) => {
                let count = self.pop();
                self.move_pointer(count, stride.into())?;
            }
            Op::Distance(stride) => {
                let (right, left) = (self.pop(), self.pop());
                self.operands.push(self.memory.distance(left, right)? / i64::from(stride));
            }
            Op::Binary(op, Scalar::Pointer) => {
                let (right, left) = (self.pop(), self.pop());
                self.operands.push(self.memory.compare(op, left, right)?);
            }
            Op::Binary(op, Scalar::Int(int)) => {
                let (right, left) = (self.pop(), self.pop());
                let value = op.apply(int, left, right).or_else(|error| {
                    self.excuse(error.into(), op.wrapped(int, left, right), host.step_number())
                })?;
                self.operands.push(value);
            }
            Op::Binary(op, Scalar::Float(float)) => {
                let (right, left) = (self.pop(), self.pop());
                self.operands.push(float.apply(op, left, right));
            }
            Op::Cast(from, to) => {
                let value = self.pop();
                let value = from.cast(to, value).or_else(|error| {
                    self.excuse(error.into(), from.wrapped(to, value), host.step_number())
                })?;
                self.operands.push(value);
            }
            Op::Convert(int) => {
                let value = self.pop();
                self.operands.push(int.convert(value));
            }
            Op::Jump(by) => self.jump(true, by),
            Op::JumpIf(by) | Op::JumpUnless(by) => {
                let holds = self.pop() != 0;
                self.jump(holds == matches!(op, Op::JumpIf(_)), by);
            }
            Op::Case(value, by) => {
                let matched = self.operands.pop_if(|top| *top == value).is_some();
                self.jump(matched, by);
            }
            Op::Call(..) | Op::CallPointer(_) | Op::Return { .. } => {
                return self.transfer(op, program, host);
            }
            Op::Step(site) => {
                self.charge(1)?;
                if host.step(site, self.frames.len(), self.effort) {
                    return Ok(Some(Stop::Paused(site)));
                }
            }
            Op::Charge(steps) => self.charge(steps.into())?,
        }
        Ok(None)
    }

    #[cold]
    fn as_zero(&mut self, fault: Fault, scalar: Scalar, host: &impl Host) -> Result<i64, Fault> {
        if scalar == Scalar::Pointer {
            Err(fault)
        } else {
            self.excuse(fault, 0, host.step_number())
        }
    }

    /// At the end of a test or a `return`, its value.
    pub fn top(&self) -> i64 {
        self.operands.last().copied().unwrap_or_default()
    }

    #[inline]
    pub(super) fn pop(&mut self) -> i64 {
        self.operands.pop().unwrap_or_default()
    }

    /// The pointer to one of the running function's addressed locals.
    #[inline]
    pub(super) fn handle(&self, index: u32) -> i64 {
        self.handles[self.frames.last().map_or(0, |frame| frame.first_handle) + index as usize]
    }

    #[inline]
    pub(super) fn frame_base(&self) -> u32 {
        self.frames.last().map_or(0, |frame| frame.base)
    }

    #[inline]
    fn jump(&mut self, taken: bool, by: i32) {
        if taken {
            self.next = self.next.wrapping_add_signed(by as isize);
        }
    }

    #[inline]
    fn move_pointer(&mut self, count: i64, stride: i64) -> Result<(), Fault> {
        let pointer = self.pop();
        let moved = Pointer::advance(pointer, count, stride);
        let moved = moved.ok_or_else(|| self.accuse(pointer, Fault::Wild))?;
        self.operands.push(moved);
        Ok(())
    }

    #[inline(always)]
    fn reading<H: Host>(
        &mut self,
        place: Place,
        base: u32,
        size: u32,
        host: &mut H,
    ) -> Result<u32, Fault> {
        let address = match place {
            Place::Local(offset) => base + offset,
            Place::Global(offset) => offset,
            Place::Pointed(past) => {
                let pointer = self.pop();
                self.reach(pointer, past, size, false)?
            }
        };
        self.report(host, |memory| Effect::Read(memory.location(address), size));
        Ok(address)
    }

    #[inline(always)]
    fn writing(&mut self, place: Place, base: u32, size: u32) -> Result<u32, Fault> {
        match place {
            Place::Local(offset) => Ok(base + offset),
            Place::Global(offset) => {
                self.tally.writes += u64::from(size.div_ceil(8));
                Ok(offset)
            }
            Place::Pointed(past) => {
                let pointer = self.pop();
                self.reach(pointer, past, size, true)
            }
        }
    }

    /// Checks and counts an access through a pointer.
    #[inline(always)]
    pub(super) fn reach(
        &mut self,
        pointer: i64,
        past: u32,
        size: u32,
        writing: bool,
    ) -> Result<u32, Fault> {
        let address = self.resolve(pointer, past, size, writing)?;
        self.tally.count(self.memory.outlives_calls(address), size, writing);
        Ok(address)
    }

    #[inline(always)]
    pub(super) fn report<H: Host>(&self, host: &mut H, effect: impl FnOnce(&Memory) -> Effect) {
        if H::OBSERVES {
            self.report_seen(host, effect(&self.memory));
        }
    }

    /// What a hidden function does is the doing of the user's call, apart from its own locals.
    fn report_seen<H: Host>(&self, host: &mut H, effect: Effect) {
        let Some(hidden) = self.first_hidden_frame() else {
            return host.effect(effect, self.next - 1);
        };
        let is_unseen = match effect {
            Effect::Read(at, _) | Effect::Wrote(at, _) | Effect::Copied { to: at, .. } => {
                at.block.is_none() && at.offset >= hidden.base
            }
            Effect::Allocated(_) | Effect::Freed(_) => false,
        };
        if !is_unseen {
            host.effect(effect, hidden.return_to.saturating_sub(1));
        }
    }

    pub(super) fn copy<H: Host>(
        &mut self,
        from: u32,
        to: u32,
        size: u32,
        host: &mut H,
    ) -> Result<(), Fault> {
        self.charge_bytes(size)?;
        self.memory.copy(from, to, size);
        self.report(host, |memory| Effect::Copied {
            from: memory.location(from),
            to: memory.location(to),
            size,
        });
        Ok(())
    }

    pub(super) fn fill<H: Host>(
        &mut self,
        address: u32,
        size: u32,
        byte: u8,
        host: &mut H,
    ) -> Result<(), Fault> {
        self.charge_bytes(size)?;
        self.memory.fill(address, size, byte);
        self.report(host, |memory| Effect::Wrote(memory.location(address), size));
        Ok(())
    }
}
