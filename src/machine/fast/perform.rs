//! What each instruction does. It changes nothing until it is sure to succeed.

use std::hint::cold_path;

use super::code::*;
use crate::c::{BinaryOp, Float, Int, Scalar};
use crate::machine::pointer::Pointer;
use crate::machine::{Machine, Tally};

/// Where an instruction leads.
pub enum Way {
    Onward,
    To(u32),
}

impl Machine {
    #[inline(always)]
    pub(super) fn perform(
        &mut self,
        work: &Work,
        code: &Code,
        r: &mut Registers,
        base: &mut u32,
        tally: &mut Tally,
    ) -> Option<Way> {
        match *work {
            Work::Nothing => {}
            Work::Pop(to) => r[to] = self.pop(),
            Work::Constant(to, value) => r[to] = value,
            Work::Move(to, from) => r[to] = r[from],
            Work::LocalAddress(to, index) => r[to] = self.handle(index),

            Work::GetInt(to, variable) => r[to] = self.get(variable, *base, INT)?,
            Work::GetWord(to, variable) => r[to] = self.get(variable, *base, WORD)?,
            Work::Get(to, scalar, variable) => r[to] = self.get(variable, *base, scalar)?,
            Work::SetInt(to, from, variable) => {
                r[to] = self.set(variable, *base, INT, r[from], tally)
            }
            Work::SetWord(to, from, variable) => {
                r[to] = self.set(variable, *base, WORD, r[from], tally)
            }
            Work::Set(to, from, scalar, variable) => {
                r[to] = self.set(variable, *base, scalar, r[from], tally);
            }
            Work::SetSum(ref three, offset) => {
                r.compute(three, BinaryOp::Add, Int::I32)?;
                self.memory.store(*base + offset, INT, r[three.to]);
            }

            Work::LoadInt(to, ref address) => r[to] = self.load_at(address, r, INT, tally)?,
            Work::LoadWord(to, ref address) => r[to] = self.load_at(address, r, WORD, tally)?,
            Work::Load(to, scalar, ref address) => {
                r[to] = self.load_at(address, r, scalar, tally)?
            }
            Work::StoreInt(from, ref address) => self.store_at(address, r, INT, r[from], tally)?,
            Work::StoreWord(from, ref address) => {
                self.store_at(address, r, WORD, r[from], tally)?
            }
            Work::Store(from, scalar, ref address) => {
                self.store_at(address, r, scalar, r[from], tally)?
            }
            Work::Locate(to, size, ref address) => {
                let address = self.find_at(address, r, size.into(), false)?;
                tally.count(self.memory.outlives_calls(address), size.into(), false);
                r[to] = address.into();
            }
            Work::LocateVariable(to, variable) => r[to] = variable.address(*base).into(),

            Work::Point(to, ref address) => {
                r[to] = Pointer::forward(r[address.pointer], r.distance(address)?)?;
            }
            Work::Advance(Three { to, left, right }, stride) => {
                r[to] = Pointer::advance(r[left], r[right], stride.into())?;
            }
            Work::Within(index, length, more) => {
                ((r[index] as u64) < r[length] as u64 + u64::from(more)).then_some(())?;
            }
            Work::ComparePointers(Three { to, left, right }, op) => {
                r[to] = self.memory.compare(op, r[left], r[right]).ok()?;
            }

            Work::Convert(to, from, int) => r[to] = int.convert(r[from]),
            Work::ToDouble(to, from) => r[to] = Float::F64.bits(r[from] as f64),
            Work::Add(ref three) => r.compute(three, BinaryOp::Add, Int::I32)?,
            Work::Subtract(ref three) => r.compute(three, BinaryOp::Subtract, Int::I32)?,
            Work::Multiply(ref three) => r.compute(three, BinaryOp::Multiply, Int::I32)?,
            Work::Int(ref three, op) => r.compute(three, op, Int::I32)?,
            Work::Unsigned(ref three, op) => r.compute(three, op, Int::U32)?,
            Work::Long(ref three, op) => r.compute(three, op, Int::I64)?,
            Work::UnsignedLong(ref three, op) => r.compute(three, op, Int::U64)?,
            Work::Real(Three { to, left, right }, op, float) => {
                r[to] = float.apply(op, r[left], r[right]);
            }
            Work::Compare(ref three, comparison) => r[three.to] = r.holds(three, comparison).into(),

            Work::Jump(target) => return Some(Way::To(target)),
            Work::IfEqual(ref three, ref ways) => return r.branch(three, Comparison::Equal, ways),
            Work::IfUnequal(ref three, ref ways) => {
                return r.branch(three, Comparison::Unequal, ways);
            }
            Work::IfLess(ref three, ref ways) => return r.branch(three, Comparison::Less, ways),
            Work::IfAtMost(ref three, ref ways) => {
                return r.branch(three, Comparison::AtMost, ways);
            }
            Work::Call(plan) => {
                cold_path();
                let plan = &code.calls[plan as usize];
                *base = self.call_as(plan, r)?;
                return Some(Way::To(plan.start));
            }
            Work::Return(result) => {
                cold_path();
                let next = self.return_with(result, code, r)?;
                *base = self.frame_base();
                return Some(Way::To(next));
            }
            Work::Chore(ref chore) => {
                cold_path();
                self.attend_to(chore, r, *base)?;
            }
            Work::Plain => return None,
        }
        Some(Way::Onward)
    }

    #[inline(always)]
    fn get(&self, variable: Variable, base: u32, scalar: Scalar) -> Option<i64> {
        self.memory.load(variable.address(base), scalar).ok()
    }

    #[inline(always)]
    fn set(
        &mut self,
        variable: Variable,
        base: u32,
        scalar: Scalar,
        value: i64,
        tally: &mut Tally,
    ) -> i64 {
        tally.writes += u64::from(variable.is_global());
        self.keep(variable.address(base), scalar, value)
    }

    /// Stores a value, and gives what a load would find.
    #[inline(always)]
    pub(super) fn keep(&mut self, address: u32, scalar: Scalar, value: i64) -> i64 {
        if scalar == INT {
            self.memory.store(address, INT, value);
            return Int::I32.convert(value);
        }
        self.memory.store(address, scalar, value);
        if scalar.is_word() { value } else { self.memory.load(address, scalar).unwrap_or(value) }
    }

    #[inline(always)]
    pub(super) fn find_at(
        &self,
        address: &Address,
        r: &Registers,
        size: u32,
        writing: bool,
    ) -> Option<u32> {
        self.memory.find(r[address.pointer], r.distance(address)?, size, writing)
    }

    #[inline(always)]
    fn load_at(
        &mut self,
        address: &Address,
        r: &Registers,
        scalar: Scalar,
        tally: &mut Tally,
    ) -> Option<i64> {
        let address = self.find_at(address, r, scalar.size(), false)?;
        let value = self.memory.load(address, scalar).ok()?;
        tally.count(self.memory.outlives_calls(address), 1, false);
        Some(value)
    }

    #[inline(always)]
    fn store_at(
        &mut self,
        at: &Address,
        r: &Registers,
        scalar: Scalar,
        value: i64,
        tally: &mut Tally,
    ) -> Option<()> {
        let address = self.find_at(at, r, scalar.size(), true)?;
        tally.count(self.memory.outlives_calls(address), 1, true);
        self.memory.store(address, scalar, value);
        Some(())
    }
}

impl Registers {
    /// How many bytes an address lies past its pointer.
    #[inline(always)]
    fn distance(&self, address: &Address) -> Option<u64> {
        let index = self[address.index].wrapping_add(address.bias.into()) as u64;
        let is_within = index < address.length.into();
        is_within.then(|| index * u64::from(address.stride) + u64::from(address.past))
    }

    #[inline(always)]
    fn compute(&mut self, three: &Three, op: BinaryOp, int: Int) -> Option<()> {
        self[three.to] = op.apply(int, self[three.left], self[three.right]).ok()?;
        Some(())
    }

    #[inline(always)]
    fn holds(&self, &Three { left, right, .. }: &Three, comparison: Comparison) -> bool {
        match comparison {
            Comparison::Equal => self[left] == self[right],
            Comparison::Unequal => self[left] != self[right],
            Comparison::Less => self[left] < self[right],
            Comparison::AtMost => self[left] <= self[right],
        }
    }

    #[inline(always)]
    fn branch(&mut self, three: &Three, comparison: Comparison, ways: &[u32; 2]) -> Option<Way> {
        if self.holds(three, comparison) {
            self[three.to] = 1;
            return Some(Way::To(ways[1]));
        }
        // Keeps this a branch, which the processor can predict and run past.
        cold_path();
        self[three.to] = 0;
        Some(Way::To(ways[0]))
    }
}
