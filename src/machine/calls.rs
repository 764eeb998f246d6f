//! Entering and leaving functions.

use super::library::Break;
use super::pointer::Pointer;
use super::{BYTES_PER_STEP, Fault, Frame, Host, MAX_BYTES, MAX_CALL_DEPTH, Machine, Stop};
use crate::c::{Call, Definition, FrameLayout, Function, FunctionId, Int, Op, Program, Type};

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
                let function = function.filter(|f| passes_as(&f.ty, expected));
                let lacks = |f: &&Function| f.frame.parameters.len() > call.arguments.into();
                let function = function.filter(|f| !lacks(f));
                self.call(
                    FunctionId(index as u32),
                    function.ok_or(Fault::WrongFunction)?,
                    call,
                    host,
                )
            }
            _ => self.leave(op == Op::Return { value: true }, host),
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
            Definition::Code(_) => return self.enter_loosely(id, function, call).map(|()| None),
            Definition::Undefined => return Err(Fault::WrongFunction),
            Definition::Library(library) => match self.library(library, count, host) {
                Ok(result) => result,
                Err(Break::Fault(fault)) => return Err(fault),
                Err(Break::Stop(stop)) => return Ok(Some(self.break_off(id, stop))),
                Err(Break::Alarm) => {
                    self.break_off(id, Stop::Waiting);
                    return self.ring().map(|()| None);
                }
            },
            Definition::Foreign => {
                self.operands[first..].reverse();
                host.foreign(id, &self.operands[first..])?
            }
        };
        self.operands.truncate(first);
        self.operands.extend(call.result_is_used.then_some(result));
        Ok(None)
    }

    /// A call that has to wait is taken back, so that it is made again.
    #[cold]
    fn break_off(&mut self, id: FunctionId, stop: Stop) -> Stop {
        if stop == Stop::Waiting {
            self.next -= 1;
            let is_pointed = matches!(self.program.code[self.next], Op::CallPointer(_));
            self.operands.extend(is_pointed.then(|| Pointer::to_function(id)));
        }
        stop
    }

    /// `pointer` leads to the library's function that calls the alarm's handler.
    pub(super) fn set_alarm_call(&mut self, pointer: i64) {
        let takes_nothing = |it: &&Function| it.frame.parameters.is_empty();
        let function = self.function_at(pointer).filter(takes_nothing);
        self.alarm_call = function.map(|_| FunctionId(pointer as u32 - 1));
        self.console.listen_for_alarm(self.alarm_depth.is_none());
    }

    /// Makes that call, which returns to the one that the alarm has interrupted.
    #[cold]
    fn ring(&mut self) -> Result<(), Fault> {
        let (program, id) = (self.program.clone(), self.alarm_call.ok_or(Fault::WrongFunction)?);
        self.alarm_depth = Some(self.frames.len());
        self.enter(id, program.function(id), false)
    }

    /// Whether the call that is being made is one that the alarm had interrupted.
    #[inline]
    pub(super) fn is_back_from_alarm(&mut self) -> bool {
        let is_back = self.alarm_depth.take_if(|depth| self.frames.len() <= *depth).is_some();
        if is_back {
            self.console.listen_for_alarm(true);
        }
        is_back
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
        self.charge(entry_charge(layout))?;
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

    /// With fewer arguments than parameters, which leaves the others unset, or with more.
    fn enter_loosely(
        &mut self,
        id: FunctionId,
        function: &Function,
        call: Call,
    ) -> Result<(), Fault> {
        let (layout, given) = (&function.frame, usize::from(call.arguments));
        let (first, wanted) = (self.operands.len() - given, layout.parameters.len());
        let further = given.saturating_sub(wanted);
        let padding = std::iter::repeat_n(0, wanted.saturating_sub(given));
        let rest: Vec<i64> = self.operands.splice(first..first + further, padding).collect();
        self.enter(id, function, call.result_is_used)?;
        for (extent, _) in layout.parameters.iter().skip(given) {
            self.memory.unset(self.frame_base() + extent.offset, extent.size);
        }
        if let Some(handle) = layout.rest {
            let start = self.extend_frame(handle, 8 * further as u32)?;
            for (address, &word) in (start..).step_by(8).zip(rest.iter().rev()) {
                self.memory.store(address, Int::I64.into(), word);
            }
        }
        Ok(())
    }

    /// Adds unset bytes to the frame for one of its addressed locals, and gives their address.
    pub(super) fn extend_frame(&mut self, handle: u32, size: u32) -> Result<u32, Fault> {
        let start = self.memory.push_frame(size.clamp(1, MAX_BYTES).next_multiple_of(8))?;
        self.charge_bytes(size)?;
        self.renew(handle, start, size).map(|()| start)
    }

    pub(super) fn expire(&mut self, handle: u32) -> Result<(), Fault> {
        let Some(&Frame { function, base, .. }) = self.frames.last() else { return Ok(()) };
        let layout = &self.program.function(function).frame;
        let bounds = self.memory.bounds(self.handle(handle));
        if let Some(extension) = bounds.filter(|bounds| bounds.start >= base + layout.size) {
            self.memory.pop_frame(extension.start);
        }
        let extent = layout.addressed[handle as usize];
        self.renew(handle, base + extent.offset, extent.size)
    }

    /// Gives an addressed local a new identity, so that the pointers to it so far dangle.
    fn renew(&mut self, handle: u32, start: u32, size: u32) -> Result<(), Fault> {
        let index = self.frames.last().map_or(0, |frame| frame.first_handle) + handle as usize;
        self.memory.retire(Pointer::from_bits(self.handles[index]).block);
        self.handles[index] = self.memory.expose(start, size)?;
        Ok(())
    }

    /// If the library's code is running, the frame that the user's code called.
    pub(super) fn first_hidden_frame(&self) -> Option<&Frame> {
        let is_hidden = |frame: &&Frame| self.program.function(frame.function).hidden;
        self.frames.iter().rev().take_while(is_hidden).last()
    }

    fn leave(&mut self, has_result: bool, host: &impl Host) -> Result<Option<Stop>, Fault> {
        let mut result = has_result.then(|| self.pop());
        let &frame = self.frames.last().ok_or(Fault::NoResult)?;
        if frame.result_is_used && !has_result {
            let signature = self.program.function(frame.function).ty.signature();
            signature.filter(|it| it.result.is_arithmetic()).ok_or(Fault::NoResult)?;
            result = Some(self.excuse(Fault::NoResult, 0, host.step_number())?);
        }
        self.frames.pop();
        self.release(&frame);
        if self.frames.is_empty() {
            return Ok(Some(Stop::Returned(result)));
        }
        self.operands.extend(result.filter(|_| frame.result_is_used));
        self.next = frame.return_to;
        Ok(None)
    }

    /// Gives back the memory of a frame that has been popped.
    #[inline(always)]
    pub(super) fn release(&mut self, frame: &Frame) {
        if self.handles.len() > frame.first_handle {
            for handle in self.handles.drain(frame.first_handle..) {
                self.memory.retire(Pointer::from_bits(handle).block);
            }
        }
        self.memory.pop_frame(frame.base);
    }
}

/// The steps that making such a frame is charged as.
pub(super) fn entry_charge(layout: &FrameLayout) -> u64 {
    u64::from(layout.size) / BYTES_PER_STEP + layout.addressed.len() as u64 / 8
}

fn passes_as(actual: &Type, expected: Option<&Type>) -> bool {
    let signatures = actual.signature().zip(expected.and_then(Type::signature));
    signatures.is_some_and(|(actual, expected)| actual.passes_as(expected))
}
