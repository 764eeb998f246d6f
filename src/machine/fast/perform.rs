//! What each instruction does. It changes nothing until it is sure to succeed.

use std::hint::cold_path;

use super::code::{Code, Registers};
use super::work::*;
use crate::c::{BinaryOp, Float, Int, Scalar};
use crate::machine::pointer::Pointer;
use crate::machine::{Machine, Tally};

/// A machine at work. All its methods are inlined, so that its fields stay in the processor.
pub struct Core<'a> {
    pub machine: &'a mut Machine,
    pub r: &'a mut Registers,
    /// That of the running function's frame.
    pub base: u32,
    /// To be added to the machine's own.
    pub tally: Tally,
}

/// Where an instruction leads.
pub enum Way {
    Onward,
    To(u32),
}

/// A pointer, and so many bytes past it.
type Spot = (i64, u64);

impl Core<'_> {
    #[inline(always)]
    pub fn perform(&mut self, work: &Work, code: &Code) -> Option<Way> {
        use Work::*;
        match *work {
            Nothing => {}
            Pop(to) => self.r[to] = self.machine.pop(),
            Constant(to, value) => self.r[to] = value,
            Move(to, from) => self.r[to] = self.r[from],
            LocalAddress(to, index) => self.r[to] = self.machine.handle(index),

            Get(to, scalar, variable) => self.r[to] = self.get(variable, scalar)?,
            GetInt(to, variable) => self.r[to] = self.get(variable, INT)?,
            GetWord(to, variable) => self.r[to] = self.get(variable, WORD)?,
            Set(to, from, scalar, variable) => {
                self.r[to] = self.set(variable, scalar, self.r[from])
            }
            SetInt(to, from, variable) => self.r[to] = self.set(variable, INT, self.r[from]),
            SetWord(to, from, variable) => self.r[to] = self.set(variable, WORD, self.r[from]),
            SetSum(ref three, offset) => {
                self.compute(three, BinaryOp::Add, INT)?;
                self.machine.memory.store(self.base + offset, INT, self.r[three.to]);
            }

            Load(to, scalar, ref at) => self.r[to] = self.load(self.r.spot(at)?, scalar)?,
            LoadChar(to, ref at) => self.r[to] = self.load(self.r.spot(at)?, CHAR)?,
            LoadInt(to, ref at) => self.r[to] = self.load(self.r.spot(at)?, INT)?,
            LoadWord(to, ref at) => self.r[to] = self.load(self.r.spot(at)?, WORD)?,
            LoadIntField(to, at) => self.r[to] = self.load(self.r.field(at), INT)?,
            LoadWordField(to, at) => self.r[to] = self.load(self.r.field(at), WORD)?,
            Store(from, scalar, ref at) => self.store(self.r.spot(at)?, scalar, self.r[from])?,
            StoreChar(from, ref at) => self.store(self.r.spot(at)?, CHAR, self.r[from])?,
            StoreInt(from, ref at) => self.store(self.r.spot(at)?, INT, self.r[from])?,
            StoreIntField(from, at) => self.store(self.r.field(at), INT, self.r[from])?,
            StoreWordField(from, at) => self.store(self.r.field(at), WORD, self.r[from])?,

            Locate(to, size, ref at) => {
                let (pointer, past) = self.r.spot(at)?;
                let (address, outlives) =
                    self.machine.memory.find(pointer, past, size.into(), false)?;
                self.tally.count(outlives, size.into(), false);
                self.r[to] = address.into();
            }
            LocateVariable(to, variable) => self.r[to] = variable.address(self.base).into(),
            Point(to, ref at) => {
                let (pointer, past) = self.r.spot(at)?;
                self.r[to] = Pointer::forward(pointer, past)?;
            }
            Advance(Three { to, left, right }, stride) => {
                self.r[to] = Pointer::advance(self.r[left], self.r[right], stride.into())?;
            }
            Within(index, length, more) => {
                ((self.r[index] as u64) < self.r[length] as u64 + u64::from(more)).then_some(())?;
            }

            Convert(to, from, int) => self.r[to] = int.convert(self.r[from]),
            ToDouble(to, from) => self.r[to] = Float::F64.bits(self.r[from] as f64),
            Binary(ref three, op, scalar) => self.compute(three, op, scalar)?,
            Add(ref three) => self.compute(three, BinaryOp::Add, INT)?,
            Subtract(ref three) => self.compute(three, BinaryOp::Subtract, INT)?,
            Multiply(ref three) => self.compute(three, BinaryOp::Multiply, INT)?,
            Remainder(ref three, mask) => {
                let left = self.r[three.left];
                self.r[three.to] = left.signum() * (left.abs() & i64::from(mask));
            }
            Integer(ref three, op) => self.compute(three, op, INT)?,
            Unsigned(ref three, op) => self.compute(three, op, Int::U32.into())?,
            Long(ref three, op) => self.compute(three, op, Int::I64.into())?,
            UnsignedLong(ref three, op) => self.compute(three, op, Int::U64.into())?,
            Double(ref three, op) => self.compute(three, op, Scalar::Float(Float::F64))?,
            Compare(ref three, how) => self.r[three.to] = self.r.holds(three, how).into(),

            Jump(target) => return Some(Way::To(target)),
            IfEqual(ref three, ref ways) => return self.r.branch(three, Comparison::Equal, ways),
            IfUnequal(ref three, ref ways) => {
                return self.r.branch(three, Comparison::Unequal, ways);
            }
            IfLess(ref three, ref ways) => return self.r.branch(three, Comparison::Less, ways),
            IfAtMost(ref three, ref ways) => return self.r.branch(three, Comparison::AtMost, ways),
            // These are not rare, but the others are to have first call on the processor's registers.
            Call(plan) => {
                cold_path();
                let plan = &code.calls[plan as usize];
                self.base = self.machine.call_as(plan, self.r)?;
                return Some(Way::To(plan.start));
            }
            Return(result) => {
                cold_path();
                let next = self.machine.return_with(result, code, self.r)?;
                self.base = self.machine.frame_base();
                return Some(Way::To(next));
            }
            Chore(ref chore) => {
                cold_path();
                self.machine.attend_to(chore, self.r, self.base)?;
            }
            Plain => return None,
        }
        Some(Way::Onward)
    }

    #[inline(always)]
    fn get(&self, variable: Variable, scalar: Scalar) -> Option<i64> {
        self.machine.memory.load(variable.address(self.base), scalar).ok()
    }

    #[inline(always)]
    fn set(&mut self, variable: Variable, scalar: Scalar, value: i64) -> i64 {
        self.tally.writes += u64::from(variable.is_global());
        self.machine.keep(variable.address(self.base), scalar, value)
    }

    #[inline(always)]
    fn load(&mut self, (pointer, past): Spot, scalar: Scalar) -> Option<i64> {
        let (address, outlives) = self.machine.memory.find(pointer, past, scalar.size(), false)?;
        let value = self.machine.memory.load(address, scalar).ok()?;
        self.tally.count(outlives, 1, false);
        Some(value)
    }

    #[inline(always)]
    fn store(&mut self, (pointer, past): Spot, scalar: Scalar, value: i64) -> Option<()> {
        let (address, outlives) = self.machine.memory.find(pointer, past, scalar.size(), true)?;
        self.tally.count(outlives, 1, true);
        self.machine.memory.store(address, scalar, value);
        Some(())
    }

    #[inline(always)]
    fn compute(&mut self, three: &Three, op: BinaryOp, scalar: Scalar) -> Option<()> {
        let (left, right) = (self.r[three.left], self.r[three.right]);
        self.r[three.to] = match scalar {
            Scalar::Int(int) => op.apply(int, left, right).ok()?,
            Scalar::Float(float) => float.apply(op, left, right),
            Scalar::Pointer => self.machine.memory.compare(op, left, right).ok()?,
        };
        Some(())
    }
}

impl Machine {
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
}

impl Registers {
    /// None if the index is out of bounds.
    #[inline(always)]
    pub fn spot(&self, address: &Address) -> Option<Spot> {
        let index = self[address.index].wrapping_add(address.bias.into()) as u64;
        let past = || index * u64::from(address.stride) + u64::from(address.past);
        (index < address.length.into()).then(|| (self[address.pointer], past()))
    }

    #[inline(always)]
    fn field(&self, field: Field) -> Spot {
        (self[field.pointer], field.past.into())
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
