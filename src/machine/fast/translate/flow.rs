//! Branches, calls and returns, which end a block.

use super::operands::MOST_OPERANDS;
use super::*;
use crate::c::{Call, Extent, Scalar};
use crate::machine::calls::entry_charge;

impl Translator<'_> {
    /// Pops a value, and goes the first way if it is zero.
    pub(super) fn branch(&mut self, ways: [usize; 2]) -> Option<usize> {
        if let Some(value) = self.constant_under(0) {
            self.position.operands.pop();
            return Some(ways[usize::from(value != 0)]);
        }
        let [value] = self.take();
        let ways = ways.map(|next| self.block_at(next));
        match self.code.instructions.last_mut().filter(|_| self.is_open) {
            // A test's step lies between the two, but does not depend on the way.
            Some(last)
                if let Work::Compare(three, comparison) = last.work
                    && three.to == value =>
            {
                last.work = match comparison {
                    Comparison::Equal => Work::IfEqual(three, ways),
                    Comparison::Unequal => Work::IfUnequal(three, ways),
                    Comparison::Less => Work::IfLess(three, ways),
                    Comparison::AtMost => Work::IfAtMost(three, ways),
                };
            }
            _ => {
                let three = Three { to: Register::SPARE, left: value, right: Register::ZERO };
                self.emit(Work::IfUnequal(three, ways));
            }
        }
        None
    }

    pub(super) fn case(&mut self, value: i64, [other, matching]: [usize; 2]) -> Option<usize> {
        self.gather(1);
        self.position.operands.push(Operand::Constant(value));
        let [left, right] = self.take();
        let matching = self.block_at(matching);
        self.position.operands.push(Operand::In(left));
        let ways = [self.block_at(other), matching];
        self.emit(Work::IfEqual(Three { to: Register::SPARE, left, right }, ways));
        None
    }

    pub(super) fn call(&mut self, id: FunctionId, call: Call) -> Option<usize> {
        let (function, count) = (self.program.function(id), usize::from(call.arguments));
        let (frame, return_to) = (&function.frame, self.position.next + 1);
        let Definition::Code(start) = function.body else {
            self.plain();
            return Some(return_to);
        };
        if count != frame.parameters.len() || count > MOST_OPERANDS || entry_charge(frame) > 0 {
            return self.plain_call();
        }
        self.gather(count);
        self.push_operands(count);
        let held = locals::held_parameters(frame);
        let register = |&(Extent { offset, .. }, scalar): &(Extent, Option<Scalar>)| {
            let is_it =
                |&local: &Local| scalar.is_some_and(|it| local == Local::Scalar(offset, it));
            held.iter().position(is_it).map_or(Register::SPARE, |index| Register(index as u8))
        };
        // The first argument is on top. A later one may be in the register that it goes to.
        for (later, parameter) in (0..count).rev().zip(&frame.parameters) {
            if self.position.operands[..later].contains(&Operand::In(register(parameter))) {
                self.vacate(register(parameter));
            }
        }
        let argument = |(index, it): (usize, &(Extent, Option<Scalar>))| {
            let (from, to) = (self.register_of(index), register(it));
            Argument { from, to, parameter: it.0, scalar: it.1 }
        };
        let arguments = (0..count).rev().zip(&frame.parameters).map(argument).collect();
        let [] = self.take();
        self.emit(Work::Call(self.code.calls.len() as u32));
        self.code.calls.push(CallPlan {
            function: id,
            frame_size: frame.size,
            arguments,
            addressed: frame.addressed.clone(),
            result_is_used: call.result_is_used,
            return_to,
            start: start as u32,
        });
        self.await_return()
    }

    pub(super) fn plain_call(&mut self) -> Option<usize> {
        self.plain();
        self.await_return();
        // A pointer may have led to the library, which does not leave this call.
        let onward = self.block_at(self.position.next + 1);
        self.emit(Work::Jump(onward));
        None
    }

    /// The callee has the use of all registers.
    fn await_return(&mut self) -> Option<usize> {
        self.position.operands.clear();
        self.held = 0;
        self.block_at(self.position.next + 1);
        None
    }

    pub(super) fn leave(&mut self, has_result: bool) -> Option<usize> {
        self.gather(has_result.into());
        self.push_operands(has_result.into());
        let result = has_result.then(|| self.register_of(0));
        let [] = self.take();
        self.emit(Work::Return(result));
        None
    }
}
