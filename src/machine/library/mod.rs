//! The part of the standard library that is not written in C, on checked memory.

mod arguments;
mod canvas;
mod cells;
mod console;
mod digits;
mod heap;
mod misuse;
mod numerals;
mod printf;
mod random;
mod scanf;
mod streams;
mod text;
mod wide;

use std::time::Duration;

use heap::allocator;
pub use misuse::Misuse;
pub use random::Random;

use super::{Fault, Host, Machine, Stop};
use crate::c::{Allocator, ArithmeticError, Float, Library};
use crate::console::Blocked;

/// A byte that is examined on its own is charged as this many copied ones.
const SCAN_COST: u32 = 16;
/// Wiping or recolouring so many cells of a screen is charged as one step.
const CELLS_PER_STEP: u64 = 16;
const EOF: i64 = -1;

/// Why a call gives no result.
pub(super) enum Break {
    Fault(Fault),
    Stop(Stop),
    /// It is to be made again once the alarm's handler has run.
    Alarm,
}

impl<T: Into<Fault>> From<T> for Break {
    fn from(fault: T) -> Self {
        Self::Fault(fault.into())
    }
}

impl From<Blocked> for Break {
    fn from(blocked: Blocked) -> Self {
        match blocked {
            Blocked::Waiting => Self::Stop(Stop::Waiting),
            Blocked::Alarm => Self::Alarm,
            Blocked::InputFull => Misuse::InputFull.into(),
            Blocked::FilesFull => Misuse::FilesFull.into(),
            Blocked::OutputFull => Fault::OutputFull.into(),
        }
    }
}

impl Machine {
    /// Runs `function` on the top `count` operands, which it leaves in place. One that has to wait
    /// has changed nothing.
    pub(super) fn library<H: Host>(
        &mut self,
        function: Library,
        count: usize,
        host: &mut H,
    ) -> Result<i64, Break> {
        let charged = (self.allowance, self.effort);
        self.console.begin_call(host.step_number(), self.effort);
        // A sleep that the alarm has interrupted is over.
        if self.is_back_from_alarm() && function == Library::Sleep {
            return Ok(0);
        }
        let result = loop {
            let result = self.dispatch(function, count, host);
            if !matches!(result, Err(Break::Stop(Stop::Waiting))) {
                break result;
            }
            (self.allowance, self.effort) = charged;
            match self.console.type_ahead() {
                Ok(true) => {}
                Ok(false) => break result,
                Err(blocked) => break Err(blocked.into()),
            }
        };
        let has_gone_on = matches!(result, Ok(_) | Err(Break::Alarm));
        if has_gone_on && self.console.take_frame() {
            host.frame_ended();
        }
        if has_gone_on {
            let swept = self.console.take_swept();
            self.charge(swept / CELLS_PER_STEP)?;
        }
        // A game may go on for ever, so its limit is on the steps between two calls to its console.
        if has_gone_on && self.console.is_in_play() && self.effort < self.renews_until {
            self.allowance = self.step_limit;
        }
        result
    }

    fn dispatch<H: Host>(
        &mut self,
        function: Library,
        count: usize,
        host: &mut H,
    ) -> Result<i64, Break> {
        let mut operands = self.operands.iter().rev().take(count).copied();
        let all: [i64; 6] = std::array::from_fn(|_| operands.next().unwrap_or_default());
        let [arguments @ .., _, _] = all;
        let [first, second, ..] = arguments;
        let malloc = Allocator::Malloc;
        Ok(match function {
            Library::Malloc => self.allocate(first as u64, malloc, false, host)?,
            Library::Calloc => {
                self.allocate((first as u64).saturating_mul(second as u64), malloc, true, host)?
            }
            Library::Realloc if first == 0 => self.allocate(second as u64, malloc, false, host)?,
            Library::Realloc if second != 0 => self.reallocate(first, second as u64, host)?,
            Library::Free | Library::Realloc => self.free(first, malloc, host).map(|()| 0)?,
            Library::Allocate => self.allocate(first as u64, allocator(second), false, host)?,
            Library::Release => self.free(first, allocator(second), host).map(|()| 0)?,
            Library::BlockSize => {
                let block = self.freeable(first, allocator(second))?;
                self.memory.heap_block_size(block).unwrap_or(0).into()
            }
            Library::NoSuchItem => Err(Fault::NoSuchItem { index: first, count: second })?,
            Library::Text(call) => self.text_call(call, arguments, host)?,
            Library::Print(call) => self.printf(call, count, host)?,
            Library::Scan(call) => self.scanf(call, count, host)?,
            Library::Stream(call) => self.stream_call(call, arguments, host)?,
            Library::Console(call) => self.console_call(call, all, host)?,
            Library::Canvas(call) => self.canvas_call(call, count, host)?,
            Library::Cells(call) => self.cell_call(call, all)?,
            Library::Recode { widens } => self.recode(widens, arguments, host)?,
            Library::Math(function) => self.charge(2).map(|()| function.apply(first, second))?,
            Library::Abs => match (first as i32).checked_abs() {
                Some(size) => size.into(),
                None => self.excuse(ArithmeticError::Overflow.into(), first, host.step_number())?,
            },
            Library::AssertFail => Err(Fault::Assertion)?,
            Library::Abort => Err(Misuse::Abort)?,
            Library::Exit => return Err(Break::Stop(Stop::Exited(first as i32))),
            Library::Rand => self.random.next().into(),
            Library::Srand => {
                self.random = Random::seeded(first as u32, self.program.system);
                self.charge(16).map(|()| 0)?
            }
            Library::Now => self.console.poll_time()?.as_micros().try_into().unwrap_or(i64::MAX),
            Library::Sleep => {
                let time = Duration::try_from_secs_f64(Float::number(first));
                self.console.sleep(time.unwrap_or_default()).map(|()| 0)?
            }
        })
    }
}
