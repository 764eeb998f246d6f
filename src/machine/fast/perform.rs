//! What each instruction does. It changes nothing until it is sure to succeed.

use super::code::*;
use crate::c::{BinaryOp, Int, Scalar};
use crate::machine::pointer::Pointer;
use crate::machine::{Frame, MAX_BYTES, MAX_CALL_DEPTH, Machine};

impl Machine {
    /// Gives the instruction to go on with, which is `next` unless this one jumps.
    #[inline(always)]
    pub(super) fn perform(
        &mut self,
        work: &Work,
        next: usize,
        code: &Code,
        r: &mut Registers,
        base: &mut u32,
    ) -> Option<usize> {
        match *work {
            Work::Plain => return None,
            Work::Nothing => {}
            Work::Push(from) => self.operands.push(r[from]),
            Work::Pop(to) => r[to] = self.pop(),
            Work::Constant(to, value) => r[to] = value,
            Work::Move(to, from) => r[to] = r[from],
            Work::LocalAddress(to, index) => r[to] = self.handle(index),

            Work::GetInt(to, variable) => r[to] = self.get(variable, *base, INT)?,
            Work::GetWord(to, variable) => r[to] = self.get(variable, *base, WORD)?,
            Work::Get(to, scalar, variable) => r[to] = self.get(variable, *base, scalar)?,
            Work::SetInt(to, from, variable) => r[to] = self.set(variable, *base, INT, r[from]),
            Work::SetWord(to, from, variable) => r[to] = self.set(variable, *base, WORD, r[from]),
            Work::Set(to, from, scalar, variable) => {
                r[to] = self.set(variable, *base, scalar, r[from]);
            }
            Work::SetSum(three, offset) => {
                r.compute(three, BinaryOp::Add, Int::I32)?;
                self.memory.store(*base + offset, INT, r[three.to]);
            }
            Work::Unset(offset, size) => self.memory.unset(*base + offset, size),

            Work::LoadInt(to, ref address) => r[to] = self.load_at(address, r, INT)?,
            Work::LoadWord(to, ref address) => r[to] = self.load_at(address, r, WORD)?,
            Work::Load(to, scalar, ref address) => r[to] = self.load_at(address, r, scalar)?,
            Work::StoreInt(from, ref address) => self.store_at(address, r, INT, r[from])?,
            Work::StoreWord(from, ref address) => self.store_at(address, r, WORD, r[from])?,
            Work::Store(from, scalar, ref address) => self.store_at(address, r, scalar, r[from])?,
            Work::Exchange(to, from, scalar, ref address) => {
                let old = self.memory.load(self.find_at(address, r, scalar.size(), true)?, scalar);
                let old = old.ok()?;
                self.store_at(address, r, scalar, r[from])?;
                r[to] = old;
            }
            Work::Locate(to, size, ref address) => {
                let address = self.find_at(address, r, size.into(), false)?;
                self.count(address, size.into(), false);
                r[to] = address.into();
            }
            Work::Copy(from, size, ref address) => {
                let address = self.find_at(address, r, size.into(), true)?;
                self.count(address, size.into(), true);
                self.memory.copy(r[from] as u32, address, size.into());
            }
            Work::LocateVariable(to, variable) => r[to] = variable.address(*base).into(),
            Work::CopyToVariable(from, size, variable) => {
                self.tally.writes += u64::from(variable.is_global()) * u64::from(size.div_ceil(8));
                self.memory.copy(r[from] as u32, variable.address(*base), size.into());
            }

            Work::Point(to, ref address) => {
                r[to] = Pointer::advance(r[address.pointer], r.distance(address)?, 1)?;
            }
            Work::Advance(Three { to, left, right }, stride) => {
                r[to] = Pointer::advance(r[left], r[right], stride.into())?;
            }
            Work::Distance(Three { to, left, right }, stride) => {
                r[to] = self.memory.distance(r[left], r[right]).ok()?.checked_div(stride.into())?;
            }
            Work::Narrow(to, from, size) => r[to] = self.memory.narrow(r[from], size).ok()?,
            Work::ComparePointers(Three { to, left, right }, op) => {
                r[to] = self.memory.compare(op, r[left], r[right]).ok()?;
            }

            Work::Convert(to, from, int) => r[to] = int.convert(r[from]),
            Work::Add(three) => r.compute(three, BinaryOp::Add, Int::I32)?,
            Work::Subtract(three) => r.compute(three, BinaryOp::Subtract, Int::I32)?,
            Work::Multiply(three) => r.compute(three, BinaryOp::Multiply, Int::I32)?,
            Work::Int(three, op) => r.compute(three, op, Int::I32)?,
            Work::Unsigned(three, op) => r.compute(three, op, Int::U32)?,
            Work::Long(three, op) => r.compute(three, op, Int::I64)?,
            Work::UnsignedLong(three, op) => r.compute(three, op, Int::U64)?,
            Work::Compare(three, comparison) => r[three.to] = r.holds(three, comparison).into(),

            Work::Jump(target) => return Some(target as usize),
            Work::IfEqual(three, ref ways) => return r.branch(three, Comparison::Equal, ways),
            Work::IfUnequal(three, ref ways) => return r.branch(three, Comparison::Unequal, ways),
            Work::IfLess(three, ref ways) => return r.branch(three, Comparison::Less, ways),
            Work::IfAtMost(three, ref ways) => return r.branch(three, Comparison::AtMost, ways),
            Work::Call(plan) => return self.call_as(&code.calls[plan as usize], r, base),
            Work::Return(result) => return self.return_with(result, code, r, base),
        }
        Some(next)
    }

    #[inline(always)]
    fn get(&self, variable: Variable, base: u32, scalar: Scalar) -> Option<i64> {
        self.memory.load(variable.address(base), scalar).ok()
    }

    #[inline(always)]
    fn set(&mut self, variable: Variable, base: u32, scalar: Scalar, value: i64) -> i64 {
        self.tally.writes += u64::from(variable.is_global());
        self.keep(variable.address(base), scalar, value)
    }

    /// Stores a value, and gives what a load would find.
    #[inline(always)]
    fn keep(&mut self, address: u32, scalar: Scalar, value: i64) -> i64 {
        if scalar == INT {
            self.memory.store(address, INT, value);
            return Int::I32.convert(value);
        }
        self.memory.store(address, scalar, value);
        if scalar.is_word() { value } else { self.memory.load(address, scalar).unwrap_or(value) }
    }

    #[inline(always)]
    fn find_at(&self, address: &Address, r: &Registers, size: u32, writing: bool) -> Option<u32> {
        self.memory.find(r[address.pointer], r.distance(address)?, size, writing)
    }

    #[inline(always)]
    fn load_at(&mut self, address: &Address, r: &Registers, scalar: Scalar) -> Option<i64> {
        let address = self.find_at(address, r, scalar.size(), false)?;
        let value = self.memory.load(address, scalar).ok()?;
        self.count(address, 1, false);
        Some(value)
    }

    #[inline(always)]
    fn store_at(&mut self, at: &Address, r: &Registers, scalar: Scalar, value: i64) -> Option<()> {
        let address = self.find_at(at, r, scalar.size(), true)?;
        self.count(address, 1, true);
        self.memory.store(address, scalar, value);
        Some(())
    }

    #[inline(always)]
    fn call_as(&mut self, plan: &CallPlan, r: &mut Registers, base: &mut u32) -> Option<usize> {
        let waiting = (self.operands.len() + plan.arguments.len()) * size_of::<i64>();
        if self.frames.len() >= MAX_CALL_DEPTH || waiting > MAX_BYTES as usize {
            return None;
        }
        *base = self.memory.push_frame(plan.frame_size).ok()?;
        for argument in &plan.arguments {
            let address = *base + argument.parameter.offset;
            r[argument.to] = self.keep(address, argument.parameter.scalar, r[argument.from]);
        }
        self.frames.push(Frame {
            function: plan.function,
            return_to: plan.return_to,
            base: *base,
            first_handle: self.handles.len(),
            result_is_used: plan.result_is_used,
        });
        Some(plan.start as usize)
    }

    #[inline(always)]
    fn return_with(
        &mut self,
        result: Option<Register>,
        code: &Code,
        r: &mut Registers,
        base: &mut u32,
    ) -> Option<usize> {
        let &[.., Frame { base: callers_base, .. }, frame] = &self.frames[..] else {
            return None;
        };
        let entry = code.entries.get(frame.return_to).copied()?.filter(|entry| entry.held == 0)?;
        let mut next = entry.start as usize;
        if frame.result_is_used {
            let (result, first) = (r[result?], &code.instructions[next]);
            match first.work {
                // What the caller would pop at once need not be pushed.
                Work::Pop(to) if first.cost == Default::default() => (r[to], next) = (result, next + 1),
                _ => self.operands.push(result),
            }
        }
        self.frames.pop();
        self.release(&frame);
        *base = callers_base;
        Some(next)
    }
}

impl Registers {
    /// How many bytes an address lies past its pointer.
    #[inline(always)]
    fn distance(&self, address: &Address) -> Option<i64> {
        let index = self[address.index];
        let is_within = (index as u64) < address.length.into();
        is_within.then(|| index * i64::from(address.stride) + i64::from(address.past))
    }

    #[inline(always)]
    fn compute(&mut self, Three { to, left, right }: Three, op: BinaryOp, int: Int) -> Option<()> {
        self[to] = op.apply(int, self[left], self[right]).ok()?;
        Some(())
    }

    #[inline(always)]
    fn holds(&self, Three { left, right, .. }: Three, comparison: Comparison) -> bool {
        match comparison {
            Comparison::Equal => self[left] == self[right],
            Comparison::Unequal => self[left] != self[right],
            Comparison::Less => self[left] < self[right],
            Comparison::AtMost => self[left] <= self[right],
        }
    }

    #[inline(always)]
    fn branch(&mut self, three: Three, comparison: Comparison, ways: &[u32; 2]) -> Option<usize> {
        if self.holds(three, comparison) {
            self[three.to] = 1;
            return Some(ways[1] as usize);
        }
        // Keeps this a branch, which the processor can predict and run past.
        std::hint::cold_path();
        self[three.to] = 0;
        Some(ways[0] as usize)
    }
}
