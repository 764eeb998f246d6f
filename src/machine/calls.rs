//! Entering and leaving functions.

use super::pointer::Pointer;
use super::{Fault, Frame, Host, MAX_BYTES, MAX_CALL_DEPTH, Machine, Stop};
use crate::c::{
    Call, Definition, Function, FunctionId, Int, Kind, Library, Op, Program, Scalar, Type,
};

impl Machine {
    /// Carries out a call or a return, and says so if that ends the outermost call.
    pub(super) fn transfer<H: Host>(
        &mut self,
        op: Op,
        program: &Program,
        host: &mut H,
    ) -> Result<Option<Stop>, Fault> {
        match op {
            Op::Call(id, call) => self.call(id, program.function(id), call, host),
            Op::CallPointer(call) => {
                let index =
                    self.pop().checked_sub(1).filter(|&index| index != -1).ok_or(Fault::Null)?;
                let expected = program.assigned.get(&(self.next - 1));
                let function =
                    usize::try_from(index).ok().and_then(|index| program.functions.get(index));
                let function = function.filter(|f| expected.is_some_and(|ty| passes_as(&f.ty, ty)));
                self.call(
                    FunctionId(index as u32),
                    function.ok_or(Fault::WrongFunction)?,
                    call,
                    host,
                )
            }
            _ => self.leave(op == Op::Return { value: true }),
        }
    }

    fn call<H: Host>(
        &mut self,
        id: FunctionId,
        function: &Function,
        call: Call,
        host: &mut H,
    ) -> Result<Option<Stop>, Fault> {
        let count = usize::from(call.arguments);
        let first = self.operands.len() - count;
        let result = match function.body {
            Definition::Code(_) if count == function.frame.parameters.len() => {
                return self.enter(id, function, call.result_is_used).map(|()| None);
            }
            Definition::Code(_) | Definition::Undefined => return Err(Fault::WrongFunction),
            Definition::Library(Library::Exit) => return Ok(Some(Stop::Exited(self.pop() as i32))),
            Definition::Library(library) => self.library(library, count, host)?,
            Definition::Foreign => {
                self.operands[first..].reverse();
                host.foreign(id, &self.operands[first..])?
            }
        };
        self.operands.truncate(first);
        self.operands.extend(call.result_is_used.then_some(result));
        Ok(None)
    }

    /// Makes a frame from the arguments among the operands.
    pub(super) fn enter(
        &mut self,
        id: FunctionId,
        function: &Function,
        result_is_used: bool,
    ) -> Result<(), Fault> {
        let (Definition::Code(start), layout) = (function.body, &function.frame) else {
            return Err(Fault::WrongFunction);
        };
        if self.frames.len() == MAX_CALL_DEPTH {
            return Err(Fault::TooDeep);
        }
        // Operands that wait for a call to return are memory too.
        if size_of_val(&self.operands[..]) > MAX_BYTES as usize {
            return Err(Fault::MemoryFull);
        }
        let base = self.memory.push_frame(layout.size)?;
        self.charge_bytes(layout.size)?;
        self.charge(layout.addressed.len() as u64 / 8)?;
        for &(extent, scalar) in &layout.parameters {
            let argument = self.pop();
            match scalar {
                Some(scalar) => self.memory.store(base + extent.offset, scalar, argument),
                None => self.memory.copy(argument as u32, base + extent.offset, extent.size),
            }
        }
        let first_handle = self.handles.len();
        for extent in &layout.addressed {
            self.handles.push(self.memory.expose(base + extent.offset, extent.size)?);
        }
        self.frames.push(Frame {
            function: id,
            return_to: self.next,
            base,
            first_handle,
            result_is_used,
        });
        self.next = start;
        Ok(())
    }

    fn leave(&mut self, has_result: bool) -> Result<Option<Stop>, Fault> {
        let result = has_result.then(|| self.pop());
        let Some(frame) = self.frames.pop_if(|frame| has_result || !frame.result_is_used) else {
            return Err(Fault::NoResult);
        };
        for handle in self.handles.drain(frame.first_handle..) {
            self.memory.retire(Pointer::from_bits(handle).block);
        }
        self.memory.pop_frame(frame.base);
        if self.frames.is_empty() {
            return Ok(Some(Stop::Returned(result)));
        }
        self.operands.extend(result.filter(|_| frame.result_is_used));
        self.next = frame.return_to;
        Ok(None)
    }
}

/// Whether a function of type `actual` can be called as one of type `expected`.
fn passes_as(actual: &Type, expected: &Type) -> bool {
    let (Kind::Function(actual), Kind::Function(expected)) = (&actual.kind, &expected.kind) else {
        return false;
    };
    let is_address =
        |ty: &Type| matches!(ty.scalar(), Some(Scalar::Pointer | Scalar::Int(Int::U64)));
    let alike =
        |one: &Type, other: &Type| one.kind == other.kind || is_address(one) && is_address(other);
    actual.parameters.len() == expected.parameters.len()
        && actual.parameters.iter().zip(&expected.parameters).all(|(one, other)| alike(one, other))
        && (expected.result.kind == Kind::Void || alike(&actual.result, &expected.result))
}
