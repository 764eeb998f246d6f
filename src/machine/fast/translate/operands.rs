//! Keeps track of where the top operands are. Those below them are among the machine's own.

use super::*;

/// No more are kept in registers, so that a temporary is always free.
pub const MOST_OPERANDS: usize = 24;

impl Translator<'_> {
    /// Makes sure that the top `count` operands are known.
    pub(super) fn gather(&mut self, count: usize) {
        while self.position.operands.len() < count {
            let to = self.temporary();
            self.emit(Work::Pop(to));
            self.position.operands.insert(0, Operand::In(to));
        }
    }

    /// Hands the machine all operands but the top `kept`.
    pub(super) fn push_operands(&mut self, kept: usize) {
        while self.position.operands.len() > kept {
            let from = self.register_of(0);
            self.emit(Work::Chore(Chore::Push(from)));
            self.position.operands.remove(0);
        }
    }

    /// Pops the operands of an instruction that is about to be written, the top one last.
    pub(super) fn take<const N: usize>(&mut self) -> [Register; N] {
        self.gather(N);
        let first = self.position.operands.len() - N;
        let registers = std::array::from_fn(|nth| self.register_of(first + nth));
        self.before = self.position.clone();
        self.position.operands.truncate(first);
        registers
    }

    /// Pushes a register for an instruction's result.
    pub(super) fn result(&mut self) -> Register {
        let to = self.temporary();
        self.position.operands.push(Operand::In(to));
        to
    }

    pub(super) fn three(&mut self) -> Three {
        let [left, right] = self.take();
        Three { to: self.result(), left, right }
    }

    /// The operand under so many others, if it is a constant.
    pub(super) fn constant_under(&self, others: usize) -> Option<i64> {
        match *self.position.operands.iter().nth_back(others)? {
            Operand::Constant(value) => Some(value),
            Operand::In(_) => None,
        }
    }

    /// The register of the operand at this index, which may have to be loaded for it.
    pub(super) fn register_of(&mut self, index: usize) -> Register {
        match self.position.operands[index] {
            Operand::In(register) => register,
            Operand::Constant(value) => self.pooled(value).unwrap_or_else(|| {
                let to = self.temporary();
                self.emit(Work::Constant(to, value));
                self.position.operands[index] = Operand::In(to);
                to
            }),
        }
    }

    /// The register that always holds `value`, unless all are taken by others.
    pub(super) fn pooled(&mut self, value: i64) -> Option<Register> {
        if let Some(&register) = self.constants.get(&value) {
            return Some(register);
        }
        let register = Register(Register::ZERO.0.checked_add(self.constants.len() as u8)?);
        self.constants.insert(value, register);
        self.code.registers[register] = value;
        Some(register)
    }

    /// Moves the operands that are in a local's register elsewhere, before it changes.
    pub(super) fn vacate(&mut self, register: Register) {
        if self.is_operand(register) {
            let to = self.temporary();
            self.emit(Work::Move(to, register));
            let operands = self.position.operands.iter_mut();
            operands
                .filter(|it| **it == Operand::In(register))
                .for_each(|it| *it = Operand::In(to));
        }
    }

    pub(super) fn is_operand(&self, register: Register) -> bool {
        self.position.operands.contains(&Operand::In(register))
    }

    fn temporary(&self) -> Register {
        let mut temporaries = (Register::LOCALS..Register::SPARE.0).map(Register);
        temporaries.find(|&register| !self.is_operand(register)).expect("there are enough")
    }
}
