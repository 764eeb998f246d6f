//! Loads, stores and the arithmetic of addresses.

use super::*;
use crate::c::{Extent, Keep, Place, Scalar};
use crate::machine::MAX_BYTES;
use crate::machine::pointer::Pointer;

/// The parameters that a function holds from its start, in the order of their registers.
pub fn held_parameters(frame: &FrameLayout) -> Vec<Local> {
    let local =
        |&(extent, scalar): &(Extent, _)| Some(Local { offset: extent.offset, scalar: scalar? });
    let locals = frame.parameters.iter().filter_map(local);
    locals.filter(|local| local.is_private(frame)).take(Register::LOCALS.into()).collect()
}

impl Local {
    fn overlaps(self, Extent { offset, size }: Extent) -> bool {
        self.offset < offset.saturating_add(size)
            && offset < self.offset.saturating_add(self.scalar.size())
    }

    fn is_private(self, frame: &FrameLayout) -> bool {
        !frame.addressed.iter().any(|&extent| self.overlaps(extent))
    }
}

/// The variable at a place, or else how far that lies past its pointer.
fn variable(place: Place) -> Result<Variable, u32> {
    match place {
        Place::Local(offset) => Ok(Variable::local(offset)),
        Place::Global(offset) => Ok(Variable::global(offset)),
        Place::Pointed(past) => Err(past),
    }
}

/// Whichever suits the type: an `int`, a word or any other.
fn by_type(scalar: Scalar, [int, word, other]: [Work; 3]) -> Work {
    match scalar {
        INT => int,
        _ if scalar.is_word() => word,
        _ => other,
    }
}

impl Translator<'_> {
    pub(super) fn load(&mut self, place: Place, scalar: Scalar) {
        use Work::*;
        let work = match (variable(place), self.local(place, scalar)) {
            (Ok(variable), local) => {
                if let Some(local) = local.filter(|local| self.held >> local.0 & 1 == 1) {
                    return self.position.operands.push(Operand::In(local));
                }
                local.inspect(|&local| self.hold(local));
                let [] = self.take();
                let to = local.unwrap_or_else(|| self.result());
                self.position.operands.extend(local.map(Operand::In));
                [GetInt(to, variable), GetWord(to, variable), Get(to, scalar, variable)]
            }
            (Err(past), _) => {
                let [pointer] = self.take();
                let (address, to) = (self.address(pointer, past), self.result());
                [LoadInt(to, address), LoadWord(to, address), Load(to, scalar, address)]
            }
        };
        self.emit(by_type(scalar, work));
    }

    pub(super) fn store(&mut self, place: Place, scalar: Scalar, keep: Keep) {
        use Work::*;
        let past = match variable(place) {
            Ok(variable) => return self.set(place, variable, scalar, keep),
            Err(past) => past,
        };
        let [pointer, from] = self.take();
        // The value is an operand for now, so that the address is not made without it.
        self.position.operands.push(Operand::In(from));
        let address = self.address(pointer, past);
        self.position.operands.pop_if(|_| keep != Keep::New);
        let work = if keep == Keep::Old {
            Chore(super::Chore::Exchange(self.result(), from, scalar, address))
        } else {
            let other = Store(from, scalar, address);
            by_type(scalar, [StoreInt(from, address), StoreWord(from, address), other])
        };
        self.emit(work);
    }

    fn set(&mut self, place: Place, variable: Variable, scalar: Scalar, keep: Keep) {
        use Work::*;
        self.gather(1);
        if keep == Keep::Old {
            self.load(place, scalar);
            let count = self.position.operands.len();
            self.position.operands.swap(count - 2, count - 1);
        }
        self.forget(place, scalar.size());
        let local = self.local(place, scalar);
        local.inspect(|&local| self.hold(local));
        let ([from], to) = (self.take(), local.unwrap_or(Register::SPARE));
        self.position.operands.extend((keep == Keep::New).then_some(Operand::In(from)));
        let work = match (self.last(), place) {
            (Some(Add(sum)), Place::Local(offset))
                if scalar == INT && sum.to == from && !self.is_operand(from) =>
            {
                self.take_back();
                SetSum(Three { to, ..sum }, offset)
            }
            _ => {
                let other = Set(to, from, scalar, variable);
                by_type(scalar, [SetInt(to, from, variable), SetWord(to, from, variable), other])
            }
        };
        self.emit(work);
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
                Chore::Copy(from, size, Address { past, ..Address::of(pointer) })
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
            Some(Work::Point(_, Address { index: Register::ZERO, bias: 0, length: 1.., .. })) => {
                self.address(pointer, 0)
            }
            _ => Address::of(pointer),
        };
        self.position.operands.pop();
        let to = self.result();
        self.emit(Work::Point(to, Address { index, bias, length, stride, ..address }));
    }

    /// An index that has been popped, as a register and a little more. A sum that is a valid index
    /// has not overflowed.
    fn biased(&mut self, index: Register) -> (Register, i16) {
        if let Some(Work::Add(Three { to, left, right })) = self.last()
            && to == index
            && !self.is_operand(index)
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

    /// The register that stands for a local, if one can.
    fn local(&mut self, place: Place, scalar: Scalar) -> Option<Register> {
        let Place::Local(offset) = place else { return None };
        let local = Local { offset, scalar };
        let index = self.locals.iter().position(|&known| known == local).or_else(|| {
            let has_room = self.locals.len() < Register::LOCALS.into();
            (has_room && local.is_private(self.frame)).then(|| self.locals.push(local))?;
            Some(self.locals.len() - 1)
        })?;
        Some(Register(index as u8))
    }

    /// The next instruction gives a local's register its value.
    fn hold(&mut self, local: Register) {
        self.vacate(local);
        self.held |= 1 << local.0;
    }

    /// So many bytes at a place are about to change.
    pub(super) fn forget(&mut self, place: Place, size: u32) {
        if let Place::Local(offset) = place {
            for (index, local) in self.locals.iter().enumerate() {
                self.held &= !(Held::from(local.overlaps(Extent { offset, size })) << index);
            }
        }
    }
}
