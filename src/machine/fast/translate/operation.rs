//! Chooses the instructions for one operation.

use super::operands::MOST_OPERANDS;
use super::*;
use crate::c::{BinaryOp, Extent, Float, Int, Place, Scalar};
use crate::machine::BYTES_PER_STEP;
use crate::machine::memory::Memory;
use crate::machine::pointer::Pointer;

/// A size for which nothing is charged.
fn small(size: u32) -> Option<u8> {
    u8::try_from(size).ok().filter(|&size| size > 0 && u64::from(size) < BYTES_PER_STEP)
}

impl Translator<'_> {
    /// Gives the operation that follows in this block, unless it has ended.
    pub(super) fn operation(&mut self, op: Op) -> Option<usize> {
        let at = self.position.next;
        self.push_operands(MOST_OPERANDS);
        // A store may want the old value first.
        if !matches!(op, Op::Store(..)) {
            self.forget(op);
        }
        match op {
            Op::Const(value) => self.constant(value),
            Op::StaticAddress(index) => self.constant(Memory::static_pointer(index)),
            Op::FunctionAddress(function) => self.constant(Pointer::to_function(function)),
            Op::LocalAddress(index) => self.local_address(index),
            Op::Duplicate => {
                self.gather(1);
                self.position.operands.extend(self.position.operands.last().copied());
            }
            Op::Raise(over) if usize::from(over) < MOST_OPERANDS => {
                self.gather(usize::from(over) + 1);
                let from = self.position.operands.len() - 1 - usize::from(over);
                self.position.operands[from..].rotate_left(1);
            }
            Op::Pop => {
                self.gather(1);
                self.position.operands.pop();
            }
            Op::Load(place, scalar) => self.load(place, scalar),
            Op::Store(place, scalar, keep) => self.store(place, scalar, keep),
            Op::Locate(place, size) if let Some(size) = small(size) => self.locate(place, size),
            Op::Copy(place, size) if let Some(size) = small(size) => self.copy(place, size),
            Op::Unset(Place::Local(offset), size) if small(size).is_some() => {
                self.emit(Work::Chore(Chore::Unset(Extent { offset, size })));
            }
            Op::Offset(bytes) => self.offset(bytes),
            Op::Index { length, stride, may_reach_end, .. } => {
                self.index(length.saturating_add(may_reach_end.into()), stride);
            }
            Op::Advance(stride) => self.advance(stride),
            Op::Distance(stride) => {
                self.binary(|three| Work::Chore(Chore::Distance(three, stride)))
            }
            Op::Narrow(size) => self.unary(|to, from| Work::Chore(Chore::Narrow(to, from, size))),
            Op::Binary(op, scalar) => self.arithmetic(op, scalar),
            Op::Convert(int) => self.convert(int),
            Op::Cast(Scalar::Int(int), Scalar::Float(Float::F64)) if int != Int::U64 => {
                self.unary(Work::ToDouble);
            }
            Op::Cast(old, new) => {
                self.unary(|to, from| Work::Chore(Chore::Cast(to, from, old, new)))
            }
            Op::Within { may_reach_end, .. } => {
                let [index, length] = self.take();
                self.position.operands.push(Operand::In(index));
                self.emit(Work::Within(index, length, may_reach_end.into()));
            }
            Op::Claim => {
                let [pointer] = self.take();
                self.position.operands.push(Operand::In(pointer));
                self.emit(Work::Chore(Chore::Claim(pointer, at as u32)));
            }
            Op::Expire(handle) => {
                let [] = self.take();
                self.emit(Work::Chore(Chore::Expire(handle)));
            }
            Op::Jump(by) => {
                self.prepare_loop();
                return Some(target(at, by));
            }
            Op::JumpIf(by) => return self.branch([at + 1, target(at, by)]),
            Op::JumpUnless(by) => return self.branch([target(at, by), at + 1]),
            Op::Case(value, by) => return self.case(value, [at + 1, target(at, by)]),
            Op::Call(id, call) => return self.call(id, call),
            Op::CallPointer(_) => return self.plain_call(),
            Op::Return { value } => return self.leave(value),
            Op::Step(site) => {
                let calls = self.program.site(site).makes_or_enters_call();
                self.toll(Toll::Step(site), Cost::of_step(calls));
            }
            Op::Charge(steps) => self.toll(Toll::Charge(steps), Cost::of_charge(steps)),
            _ => self.plain(),
        }
        Some(at + 1)
    }

    /// Leaves the operation to the plain loop, and with it all the operands.
    pub(super) fn plain(&mut self) {
        let [] = self.take();
        self.emit(Work::Plain);
        self.position.operands.clear();
        self.is_open = false;
    }

    fn toll(&mut self, toll: Toll, cost: Cost) {
        if self.last().is_none() {
            self.emit(Work::Nothing);
        }
        let last = self.code.instructions.len() - 1;
        self.code.instructions[last].cost = cost;
        self.code.exits[last].toll = Some((toll, self.position.clone()));
    }

    fn constant(&mut self, value: i64) {
        self.position.operands.push(Operand::Constant(value));
    }

    fn unary(&mut self, work: impl FnOnce(Register, Register) -> Work) {
        let ([from], to) = (self.take(), self.result());
        self.emit(work(to, from));
    }

    fn binary(&mut self, work: impl FnOnce(Three) -> Work) {
        let three = self.three();
        self.emit(work(three));
    }

    fn advance(&mut self, stride: i32) {
        // A count that may be negative is rare where an element is wanted at once.
        let is_forward = stride > 0 && self.constant_under(0).is_none_or(|count| count >= 0);
        match self.program.code[self.position.next + 1] {
            Op::Load(Place::Pointed(_), _) | Op::Locate(Place::Pointed(_), _) if is_forward => {
                self.index(u32::MAX, stride.unsigned_abs());
            }
            _ => self.binary(|three| Work::Advance(three, stride)),
        }
    }

    fn convert(&mut self, int: Int) {
        let top = self.position.operands.last().copied();
        match (self.last(), top) {
            (
                Some(Work::Compare(three, _) | Work::Binary(three, _, Scalar::Pointer)),
                Some(top),
            ) if top == Operand::In(three.to) => {}
            (_, Some(Operand::Constant(value))) => {
                self.position.operands.pop();
                self.constant(int.convert(value));
            }
            _ if int == Int::Bool => {
                let right = Register::ZERO;
                self.unary(|to, left| {
                    Work::Compare(Three { to, left, right }, Comparison::Unequal)
                });
            }
            _ => self.unary(|to, from| Work::Convert(to, from, int)),
        }
    }

    fn arithmetic(&mut self, op: BinaryOp, scalar: Scalar) {
        // Equal pointers may differ in their bits, but NULL has only one form.
        let has_zero = [0, 1].map(|others| self.constant_under(others)).contains(&Some(0));
        let equates = matches!(scalar, Scalar::Int(_)) || scalar == Scalar::Pointer && has_zero;
        let orders = matches!(scalar, Scalar::Int(int) if int != Int::U64);
        let negated = self.constant_under(0).and_then(i64::checked_neg);
        let three = self.three();
        let swapped = Three { left: three.right, right: three.left, ..three };
        let work = match (op, scalar) {
            (BinaryOp::Equal, _) if equates => Work::Compare(three, Comparison::Equal),
            (BinaryOp::NotEqual, _) if equates => Work::Compare(three, Comparison::Unequal),
            (BinaryOp::Less, _) if orders => Work::Compare(three, Comparison::Less),
            (BinaryOp::LessOrEqual, _) if orders => Work::Compare(three, Comparison::AtMost),
            (BinaryOp::Greater, _) if orders => Work::Compare(swapped, Comparison::Less),
            (BinaryOp::GreaterOrEqual, _) if orders => Work::Compare(swapped, Comparison::AtMost),
            // Only sums are joined to what follows.
            (BinaryOp::Subtract, INT)
                if let Some(right) = negated.and_then(|it| self.pooled(it)) =>
            {
                Work::Binary(Three { right, ..three }, BinaryOp::Add, INT)
            }
            _ => Work::Binary(three, op, scalar),
        };
        self.emit(work);
    }
}
