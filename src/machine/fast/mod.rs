//! Running ahead, several operations at a time.
//!
//! A fused operation either does all that the plain ones would, or nothing. Whatever is unusual,
//! and every fault, is left to the plain loop, which alone defines what the machine does.

mod fuse;

use fuse::{Delivery, Operand, Operation, Variable, Work};
pub use fuse::{Fused, fuse};

use super::pointer::Pointer;
use super::{Host, Machine};
use crate::c::{Int, Place, Scalar, SiteId};

/// A fused operation's changes, held back until it is sure to succeed.
struct Draft<'a> {
    machine: &'a Machine,
    base: u32,
    popped: usize,
    operations: u64,
}

/// How a fused operation has ended.
struct Done {
    next: usize,
    /// The step that ends with it, and its value if it is a test.
    step: Option<(SiteId, Option<i64>)>,
}

impl Machine {
    /// Runs until the host pauses at a site, or the next operation is one for the plain loop.
    #[inline(never)]
    pub(super) fn run_ahead<H: Host>(&mut self, code: &[Fused], host: &mut H) -> Option<SiteId> {
        let (base, mut next) = (self.frame_base(), self.next);
        while self.allowance > 0
            && let Some(fused) = code.get(next)
            && let Some(done) = self.attempt(fused, base)
        {
            next = done.next;
            let Some((site, test)) = done.step else {
                continue;
            };
            self.allowance -= 1;
            self.effort += 1;
            if host.step(site, self.frames.len(), self.effort) {
                // A test pauses before its branch, with its value on top.
                self.operands.extend(test);
                self.next = fused.next as usize - usize::from(test.is_some());
                return Some(site);
            }
        }
        self.next = next;
        None
    }

    #[inline(always)]
    fn attempt(&mut self, fused: &Fused, base: u32) -> Option<Done> {
        let next = fused.next as usize;
        let Work::Compute(ref operand, ref operation, ref delivery) = fused.work else {
            // Keeps the usual case out of the table of jumps.
            std::hint::cold_path();
            return match fused.work {
                Work::Jump => Some(Done { next, step: None }),
                Work::Step(site) => Some(Done { next, step: Some((site, None)) }),
                Work::Decided { value, site, target } => {
                    Some(Done { next: target as usize, step: Some((site, Some(value))) })
                }
                Work::Plain | Work::Compute(..) => None,
            };
        };
        let mut draft = Draft { machine: self, base, popped: 0, operations: 0 };
        let value = draft.compute(operand, operation)?;
        Some(match *delivery {
            Delivery::Push => {
                self.commit(draft.changes());
                self.operands.push(value);
                Done { next, step: None }
            }
            Delivery::Store(scalar, place, site) => {
                let address = draft.destination(place, scalar)?;
                self.commit(draft.changes());
                self.tally.writes += u64::from(self.memory.outlives_calls(address));
                self.memory.store(address, scalar, value);
                Done { next, step: site.map(|site| (site, None)) }
            }
            Delivery::Branch(targets) => {
                self.commit(draft.changes());
                Done { next: choose(value, targets), step: None }
            }
            Delivery::Test(site, targets) => {
                self.commit(draft.changes());
                Done { next: choose(value, targets), step: Some((site, Some(value))) }
            }
        })
    }

    #[inline(always)]
    fn commit(&mut self, (popped, operations): (usize, u64)) {
        if popped > 0 {
            self.operands.truncate(self.operands.len() - popped);
        }
        self.tally.operations += operations;
    }
}

#[inline(always)]
fn choose(value: i64, [if_zero, otherwise]: [u32; 2]) -> usize {
    if value == 0 {
        // Keeps this a branch, which the processor can predict and run past.
        std::hint::cold_path();
        return if_zero as usize;
    }
    otherwise as usize
}

impl Draft<'_> {
    /// How many operands to pop, and how many operations to add to the tally.
    #[inline(always)]
    fn changes(&self) -> (usize, u64) {
        (self.popped, self.operations)
    }

    #[inline(always)]
    fn compute(&mut self, operand: &Operand, operation: &Operation) -> Option<i64> {
        let right = self.take(operand)?;
        match *operation {
            Operation::Offset(bytes) => Pointer::advance(right, 1, bytes.into()),
            Operation::None => Some(right),
            Operation::Convert(int) => Some(int.convert(right)),
            Operation::Equal { ref left, wanted } => {
                Some(((self.take(left)? == right) == wanted).into())
            }
            Operation::Binary { ref left, op, int: Int::I32 } => {
                op.apply(Int::I32, self.take(left)?, right).ok()
            }
            Operation::Binary { ref left, op, int } => op.apply(int, self.take(left)?, right).ok(),
            Operation::ComparePointers { ref left, op } => {
                self.machine.memory.compare(op, self.take(left)?, right).ok()
            }
            Operation::Index { ref left, length, stride } => {
                let index = u32::try_from(right).ok().filter(|&index| index < length)?;
                Pointer::advance(self.take(left)?, index.into(), stride.into())
            }
            Operation::Advance { ref left, stride } => {
                Pointer::advance(self.take(left)?, right, stride.into())
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, operand: &Operand) -> Option<i64> {
        match *operand {
            Operand::Top => self.machine.operands.last().copied(),
            Operand::Popped => self.pop(),
            Operand::Const(value) => Some(value),
            Operand::Int(variable) => self.variable(variable, Int::I32.into()),
            Operand::Word(variable) => self.variable(variable, Int::I64.into()),
            Operand::Variable(variable, scalar) => self.variable(variable, scalar),
            Operand::IntField(pointer, past) => {
                self.field(self.variable(pointer, Scalar::Pointer)?, past, Int::I32.into())
            }
            Operand::WordField(pointer, past) => {
                self.field(self.variable(pointer, Scalar::Pointer)?, past, Int::I64.into())
            }
            Operand::PastPopped(past, scalar) => {
                let pointer = self.pop()?;
                self.field(pointer, past, scalar)
            }
            Operand::LocalAddress(index) => Some(self.machine.handle(index)),
        }
    }

    #[inline(always)]
    fn variable(&self, variable: Variable, scalar: Scalar) -> Option<i64> {
        self.machine.memory.load(variable.address(self.base), scalar).ok()
    }

    #[inline(always)]
    fn field(&mut self, pointer: i64, past: u32, scalar: Scalar) -> Option<i64> {
        let address = self.reach(pointer, past, scalar, false)?;
        self.machine.memory.load(address, scalar).ok()
    }

    #[inline(always)]
    fn destination(&mut self, place: Place, scalar: Scalar) -> Option<u32> {
        match place {
            Place::Local(offset) => Some(self.base + offset),
            Place::Global(offset) => Some(offset),
            Place::Pointed(past) => {
                let pointer = self.pop()?;
                self.reach(pointer, past, scalar, true)
            }
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<i64> {
        self.popped += 1;
        let operands = &self.machine.operands;
        operands.get(operands.len().wrapping_sub(self.popped)).copied()
    }

    #[inline(always)]
    fn reach(&mut self, pointer: i64, past: u32, scalar: Scalar, writing: bool) -> Option<u32> {
        let memory = &self.machine.memory;
        let address = memory.resolve(pointer, past, scalar.size(), writing).ok()?;
        self.operations += u64::from(memory.outlives_calls(address));
        Some(address)
    }
}
