//! Running ahead, on a translation of the program for a machine with registers.
//!
//! An instruction stands for a few operations, and does all that they would or nothing. Whatever
//! is unusual, and every fault, is left to the plain loop, which alone defines what the machine does.
//!
//! Registers hold the top operands, and copies of the locals that no pointer can reach. Every store
//! goes to memory as well, so handing over to the plain loop is only pushing those operands.

mod chores;
mod code;
mod fuel;
mod perform;
mod translate;
mod work;

pub use code::Code;
use code::{Local, Operand, Position, Register, Registers, Toll};
use fuel::Fuel;
use perform::{Core, Way};
pub use translate::translate;
use work::Work;

use super::{Fault, Host, Machine, Stop, Tally};
use crate::c::{Program, SiteId};

/// Why instructions have stopped.
enum Halt {
    Paused(SiteId),
    /// The next operation is for the plain loop. After it, this instruction may go on.
    Interrupted(usize),
    Abandoned,
}

impl Machine {
    /// [`Machine::run`] for a host that wants no effects.
    pub(super) fn run_ahead<H: Host>(
        &mut self,
        program: &Program,
        code: &Code,
        host: &mut H,
    ) -> Result<Stop, Fault> {
        let (mut registers, mut resume) = (code.registers.clone(), None);
        loop {
            let start = resume.take().or_else(|| self.entry(code, &mut registers));
            match start.map(|start| self.hurry(code, &mut registers, start, host)) {
                Some(Halt::Paused(site)) => return Ok(Stop::Paused(site)),
                Some(Halt::Interrupted(onward)) => resume = Some(onward),
                Some(Halt::Abandoned) | None => {}
            }
            let straight_on = (self.next + 1, self.frames.len());
            if let Some(stop) = self.execute(program, host)? {
                return Ok(stop);
            }
            resume.take_if(|_| (self.next, self.frames.len()) != straight_on);
        }
    }

    /// The instruction that takes over from the plain loop here, if one does.
    fn entry(&self, code: &Code, registers: &mut Registers) -> Option<usize> {
        let (entry, frame) = (code.entries[self.next]?, self.frames.last()?);
        let (locals, mut wanted) = (&code.locals[frame.function.0 as usize], entry.held);
        while wanted != 0 {
            let register = Register(wanted.trailing_zeros() as u8);
            registers[register] = match locals[usize::from(register.0)] {
                Local::Scalar(offset, scalar) => {
                    self.memory.load(frame.base + offset, scalar).ok()?
                }
                Local::Address(index) => self.handle(index),
            };
            wanted &= wanted - 1;
        }
        Some(entry.start as usize)
    }

    #[inline(never)]
    fn hurry<H: Host>(
        &mut self,
        code: &Code,
        registers: &mut Registers,
        start: usize,
        host: &mut H,
    ) -> Halt {
        let instructions = &code.instructions[..];
        let (mut rest, mut fuel) = (instructions[start..].iter(), Fuel::new(self, host));
        let (base, tally) = (self.frame_base(), Tally::default());
        let mut core = Core { machine: self, r: registers, base, tally };
        let (halt, position) = loop {
            let instruction = rest.next().expect("a block ends by leaving");
            let at = || instructions.element_offset(instruction).unwrap_or_default();
            match core.perform(&instruction.work, code) {
                Some(Way::Onward) => {}
                Some(Way::To(target)) => rest = instructions[target as usize..].iter(),
                None => {
                    fuel.settle(core.machine, host);
                    let is_planned = matches!(instruction.work, Work::Plain);
                    let halt =
                        if is_planned { Halt::Interrupted(at() + 1) } else { Halt::Abandoned };
                    break (halt, &code.exits[at()].before);
                }
            }
            if !fuel.spend(instruction.cost) {
                fuel.settle(core.machine, host);
                if let Some((toll, position)) = &code.exits[at()].toll
                    && let Some(halt) = core.machine.pay(*toll, host)
                {
                    break (halt, position);
                }
                fuel = Fuel::new(core.machine, host);
            }
        };
        let Tally { writes, operations } = core.tally;
        self.tally.writes += writes;
        self.tally.operations += operations;
        self.hand_over(position, registers);
        self.next += usize::from(matches!(halt, Halt::Paused(_)));
        halt
    }

    /// Takes a step or a charge as the plain loop does, unless that would be past the limit.
    #[inline(always)]
    fn pay(&mut self, toll: Toll, host: &mut impl Host) -> Option<Halt> {
        let steps = if let Toll::Charge(steps) = toll { steps.into() } else { 1 };
        if steps > self.allowance {
            return Some(Halt::Abandoned);
        }
        self.allowance -= steps;
        self.effort += steps;
        let Toll::Step(site) = toll else { return None };
        host.step(site, self.frames.len(), self.effort).then_some(Halt::Paused(site))
    }

    fn hand_over(&mut self, position: &Position, registers: &Registers) {
        self.next = position.next;
        self.operands.extend(position.operands.iter().map(|operand| match *operand {
            Operand::Constant(value) => value,
            Operand::In(register) => registers[register],
        }));
    }
}
