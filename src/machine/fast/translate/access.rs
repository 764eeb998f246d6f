//! Loads, stores and the arithmetic of addresses.

use super::*;
use crate::c::{BinaryOp, Keep, Place, Scalar};
use crate::machine::MAX_BYTES;
use crate::machine::pointer::Pointer;

/// The variable at a place, or else how far that lies past its pointer.
fn variable(place: Place) -> Result<Variable, u32> {
    match place {
        Place::Local(offset) => Ok(Variable::local(offset)),
        Place::Global(offset) => Ok(Variable::global(offset)),
        Place::Pointed(past) => Err(past),
    }
}

impl Translator<'_> {
    pub(super) fn load(&mut self, place: Place, scalar: Scalar) {
        match (variable(place), self.local(place, scalar)) {
            (Ok(variable), local) => self.fetch(local, |to| Work::Get(to, scalar, variable)),
            (Err(past), _) => {
                let [pointer] = self.take();
                let (address, to) = (self.address(pointer, past), self.result());
                self.emit(Work::Load(to, scalar, address));
            }
        }
    }

    pub(super) fn store(&mut self, place: Place, scalar: Scalar, keep: Keep) {
        let past = match variable(place) {
            Ok(variable) => return self.set(place, variable, scalar, keep),
            Err(past) => past,
        };
        let [pointer, from] = self.take();
        // The value is an operand for now, so that a pointer that is also the value is still made.
        self.position.operands.push(Operand::In(from));
        let address = self.address(pointer, past);
        self.position.operands.pop_if(|_| keep != Keep::New);
        let work = match keep {
            Keep::Old => Work::Chore(Chore::Exchange(self.result(), from, scalar, address)),
            Keep::New | Keep::Nothing => Work::Store(from, scalar, address),
        };
        self.emit(work);
    }

    fn set(&mut self, place: Place, variable: Variable, scalar: Scalar, keep: Keep) {
        self.gather(1);
        if keep == Keep::Old {
            self.load(place, scalar);
            let count = self.position.operands.len();
            self.position.operands.swap(count - 2, count - 1);
        }
        self.forget(Op::Store(place, scalar, keep));
        let local = self.local(place, scalar);
        local.inspect(|&local| self.hold(local));
        let ([from], to) = (self.take(), local.unwrap_or(Register::SPARE));
        self.position.operands.extend((keep == Keep::New).then_some(Operand::In(from)));
        let work = match (self.sum_in(from), place, scalar) {
            (Some(sum), Place::Local(offset), INT) => {
                self.take_back();
                Work::SetSum(Three { to, ..sum }, offset)
            }
            _ => Work::Set(to, from, scalar, variable),
        };
        self.emit(work);
    }

    /// The last instruction, if it adds two `int`s for nothing but this popped register.
    fn sum_in(&self, register: Register) -> Option<Three> {
        let Work::Binary(sum, BinaryOp::Add, INT) = self.last()? else { return None };
        (sum.to == register && !self.is_operand(register)).then_some(sum)
    }

    pub(super) fn locate(&mut self, place: Place, size: u8) {
        let work = match variable(place) {
            Ok(variable) => Work::LocateVariable(self.result(), variable),
            Err(past) => {
                let [pointer] = self.take();
                let address = self.address(pointer, past);
                Work::Locate(self.result(), size, address)
            }
        };
        self.emit(work);
    }

    pub(super) fn copy(&mut self, place: Place, size: u8) {
        let work = match variable(place) {
            Ok(variable) => Chore::CopyToVariable(self.take::<1>()[0], size, variable),
            Err(past) => {
                let [pointer, from] = self.take();
                Chore::Copy(from, size, Field { pointer, past })
            }
        };
        self.emit(Work::Chore(work));
    }

    pub(super) fn offset(&mut self, bytes: u32) {
        let moved = self.constant_under(0).and_then(|bits| Pointer::advance(bits, bytes.into(), 1));
        if let Some(moved) = moved {
            self.position.operands.pop();
            return self.position.operands.push(Operand::Constant(moved));
        }
        let [pointer] = self.take();
        let (address, to) = (self.address(pointer, bytes), self.result());
        self.emit(Work::Point(to, address));
    }

    /// Adds an index that is less than `length`. One too large for any memory is left to the plain loop.
    pub(super) fn index(&mut self, length: u32, stride: u32) {
        let length = length.min(MAX_BYTES + 1);
        let [pointer, index] = self.take();
        self.position.operands.push(Operand::In(pointer));
        let (index, bias) = self.biased(index);
        self.position.operands.pop();
        self.position.operands.push(Operand::In(index));
        let address = match self.last() {
            Some(Work::Point(_, last)) if last.field().is_some() => self.address(pointer, 0),
            _ => Address::of(pointer),
        };
        self.position.operands.pop();
        let to = self.result();
        self.emit(Work::Point(to, Address { index, bias, length, stride, ..address }));
    }

    /// An index that has been popped, as a register and a little more. A sum that is a valid index
    /// has not overflowed.
    fn biased(&mut self, index: Register) -> (Register, i16) {
        if let Some(Three { left, right, .. }) = self.sum_in(index)
            && right.0 >= Register::ZERO.0
            && let Ok(bias) = self.code.registers[right].try_into()
        {
            self.take_back();
            return (left, bias);
        }
        (index, 0)
    }

    /// `past` bytes on from a pointer that has been popped. If that was just made, it need not be.
    fn address(&mut self, pointer: Register, past: u32) -> Address {
        if let Some(Work::Point(to, address)) = self.last()
            && to == pointer
            && !self.is_operand(pointer)
            && let Some(past) = address.past.checked_add(past)
        {
            self.take_back();
            return Address { past, ..address };
        }
        Address { past, ..Address::of(pointer) }
    }
}
