//! A checked machine that runs compiled C one step at a time. Knows nothing of snakes.
//!
//! It is deterministic, and a clone is a snapshot. What each part holds to:
//!
//! - `memory` knows of every byte whether it is set, and of every pointer which block it is for. A
//!   block's identity is never used again. Addresses are private, since the heap moves: outside, a
//!   byte is a [`Location`].
//! - `execute`, the plain loop, alone defines results, effects and faults. It trusts the compiler
//!   for the number and kind of operands, and for nothing that a program can get wrong.
//! - `fast` does all that the plain loop would or nothing, and leaves an equal machine.
//! - `inspect` and `probe` take `&self`, so looking changes nothing. Where the program would fault,
//!   they answer `None`.
//! - All work is charged as steps, and memory, calls and output have limits, so no program hangs the
//!   machine or makes it panic. After a [`Fault`] it can be looked at, but not run.

mod calls;
mod containers;
mod evidence;
mod execute;
mod fast;
mod fault;
mod fitting;
mod inspect;
mod lenience;
mod library;
mod memory;
mod pointer;
mod probe;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

pub use fault::{Fault, ProblemKind};
pub use inspect::{Object, Target};
pub use lenience::{Lenience, PassedOver};
pub use memory::MAX_BYTES;
pub use pointer::{BlockId, Location};
pub use probe::Value;

use crate::c::{FunctionId, Program, Scalar, SiteId, Span};
use crate::console::Console;
use memory::Memory;

pub const DEFAULT_STEP_LIMIT: u64 = 100_000_000;
const MAX_CALL_DEPTH: usize = 10_000;
/// So many bytes handled in bulk cost as much as a step, so that the step limit bounds time.
const BYTES_PER_STEP: u64 = 256;

/// Whoever drives the machine.
pub trait Host {
    /// Whether [`Host::effect`] is wanted. Running ahead is faster without.
    const OBSERVES: bool = false;

    /// A step has ended, `depth` calls deep, with [`Machine::effort`] at `effort`. True pauses.
    fn step(&mut self, site: SiteId, depth: usize, effort: u64) -> bool;

    /// For how much more effort no step would pause, and [`Host::passed`] would do for them all.
    fn leeway(&self, _effort: u64) -> u64 {
        0
    }

    /// So many steps have ended within the leeway, so many of them making or entering a call.
    fn passed(&mut self, _steps: u64, _calling: u64) {}

    /// The number of the step that is under way, for the screen to remember.
    fn step_number(&self) -> u64 {
        0
    }

    /// A game's frame has ended, in the step that is under way.
    fn frame_ended(&mut self) {}

    /// A call to a function of the extra header.
    fn foreign(&mut self, _function: FunctionId, _arguments: &[i64]) -> Result<i64, Fault> {
        Ok(0)
    }

    /// Something that the operation at `code_index` did to memory.
    fn effect(&mut self, _effect: Effect, _code_index: usize) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Read(Location, u32),
    Wrote(Location, u32),
    Copied { from: Location, to: Location, size: u32 },
    Allocated(BlockId),
    Freed(BlockId),
}

impl Effect {
    /// The bytes that it changed.
    pub fn written(self) -> Option<(Location, u32)> {
        match self {
            Self::Wrote(at, size) | Self::Copied { to: at, size, .. } => Some((at, size)),
            _ => None,
        }
    }
}

/// Why [`Machine::run`] came back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Paused(SiteId),
    /// The outermost call is over.
    Returned(Option<i64>),
    Exited(i32),
    /// A call needs more input or keys than the console has been given. Running again tries it again.
    Waiting,
}

/// What a program has done so far. Bulk work counts once for every 8 bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Writes to anything that outlives a call: globals and the heap.
    pub writes: u64,
    /// Reads and writes of their elements and fields, plus each `malloc` and `free`.
    pub operations: u64,
}

impl Tally {
    /// An access through a pointer, to bytes that may outlive the call.
    #[inline(always)]
    fn count(&mut self, outlive: bool, size: u32, writing: bool) {
        let words = u64::from(size.div_ceil(8)) * u64::from(outlive);
        self.operations += words;
        self.writes += if writing { words } else { 0 };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Frame {
    function: FunctionId,
    return_to: usize,
    /// The address of its first byte.
    base: u32,
    /// Where its pointers to locals start, in the machine's list of them.
    first_handle: usize,
    result_is_used: bool,
}

#[derive(Clone, Debug)]
pub struct Machine {
    program: Arc<Program>,
    fast: Arc<fast::Code>,
    memory: Memory,
    frames: Vec<Frame>,
    /// A pointer to each local whose address is taken, frame by frame.
    handles: Vec<i64>,
    operands: Vec<i64>,
    next: usize,
    step_limit: u64,
    /// Steps that this call may still take.
    allowance: u64,
    /// The effort up to which a game in play has its allowance renewed.
    renews_until: u64,
    /// All the steps charged so far.
    effort: u64,
    tally: Tally,
    console: Console,
    random: library::Random,
    alarm_call: Option<FunctionId>,
    /// While the alarm's handler runs, how many frames lie beneath it.
    alarm_depth: Option<usize>,
    /// Where the fault is, if no operation is to blame.
    blamed: Option<Span>,
    /// The pointer that is to blame for the fault.
    accused: Option<i64>,
    unset_at: Option<Location>,
    lenience: Lenience,
    passed_over: Vec<PassedOver>,
    could_carry_on: bool,
}

/// Two machines with the same program are equal if nothing can tell them apart, now or later.
impl PartialEq for Machine {
    fn eq(&self, other: &Self) -> bool {
        let counts = |it: &Self| (it.next, it.step_limit, it.allowance, it.effort, it.tally);
        let blame = |it: &Self| (it.blamed, it.accused, it.unset_at, it.could_carry_on);
        counts(self) == counts(other)
            && blame(self) == blame(other)
            && self.renews_until == other.renews_until
            && self.frames == other.frames
            && self.handles == other.handles
            && self.operands == other.operands
            && (&self.lenience, &self.passed_over) == (&other.lenience, &other.passed_over)
            && self.random == other.random
            && (self.alarm_call, self.alarm_depth) == (other.alarm_call, other.alarm_depth)
            && self.console == other.console
            && self.memory == other.memory
    }
}

impl Machine {
    /// A machine with empty memory. [`Machine::boot`] comes next.
    pub fn new(program: Arc<Program>, step_limit: u64) -> Self {
        Self {
            fast: fast::translate(&program).into(),
            console: Console::new(&program),
            random: library::Random::seeded(1, program.system),
            program,
            memory: Memory::default(),
            frames: Vec::new(),
            handles: Vec::new(),
            operands: Vec::new(),
            next: 0,
            step_limit,
            allowance: 0,
            renews_until: u64::MAX,
            effort: 0,
            tally: Tally::default(),
            alarm_call: None,
            alarm_depth: None,
            blamed: None,
            accused: None,
            unset_at: None,
            lenience: Lenience::default(),
            passed_over: Vec::new(),
            could_carry_on: false,
        }
    }

    /// Lays out the static objects, and begins the call that initializes them.
    pub fn boot(&mut self) -> Result<(), Fault> {
        for object in &self.program.statics {
            self.blamed = Some(object.span);
            self.memory.add_static(object)?;
        }
        self.begin(self.program.startup, &[])
    }

    /// Begins an outermost call, for [`Machine::run`] to carry out.
    pub fn begin(&mut self, function: FunctionId, arguments: &[i64]) -> Result<(), Fault> {
        let program = Arc::clone(&self.program);
        self.blamed = Some(program.function(function).span);
        self.allowance = self.step_limit;
        self.operands.extend(arguments.iter().rev());
        self.enter(function, program.function(function), false)?;
        self.blamed = None;
        Ok(())
    }

    /// Begins `main`, with no command-line arguments if it asks for them.
    pub fn begin_main(&mut self, main: FunctionId) -> Result<(), Fault> {
        let count = self.program.function(main).frame.parameters.len();
        let arguments =
            if count == 0 { Vec::new() } else { vec![1, self.memory.program_arguments()?] };
        self.begin(main, &arguments)?;
        if self.program.habits.has_windows {
            self.fit_screen();
        }
        Ok(())
    }

    pub fn step_limit(&self) -> u64 {
        self.step_limit
    }

    /// Once a game has taken its step limit so many times over, the limit no longer counts afresh.
    pub fn limit_renewals(&mut self, times: u64) {
        self.renews_until = self.step_limit.saturating_mul(times);
    }

    /// The present call may then take as many steps as if that had been the limit all along.
    pub fn raise_step_limit(&mut self, limit: u64) {
        let more = limit.saturating_sub(self.step_limit);
        (self.step_limit, self.allowance) = (self.step_limit + more, self.allowance + more);
    }

    /// From now on stores mark their bytes with `ink`, and copies carry the marks along.
    pub fn set_ink(&mut self, ink: std::num::NonZeroU8) {
        self.memory.set_ink(ink);
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Steps taken, with bulk work charged as steps: a measure of time.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// The program's own clock.
    pub fn time(&self) -> std::time::Duration {
        self.console.time(self.effort)
    }

    pub fn console(&self) -> &Console {
        &self.console
    }

    pub fn console_mut(&mut self) -> &mut Console {
        &mut self.console
    }

    /// All that has been printed, to `stderr` too.
    pub fn output(&self) -> &[u8] {
        self.console.output().bytes()
    }

    /// The source of the operation that ran last, or of the user's call if that was the library's.
    pub fn span(&self) -> Span {
        let last = self.program.spans.get(self.users_operation());
        self.program.source.shown(self.blamed.or(last.copied()).unwrap_or_default())
    }

    /// While it is [waiting](Stop::Waiting), the source of the user's call that reads.
    pub fn waiting_span(&self) -> Span {
        let call = self.first_hidden_frame().map_or(self.next, |it| it.return_to.wrapping_sub(1));
        self.program.source.shown(self.program.spans.get(call).copied().unwrap_or_default())
    }

    /// The index of the operation that ran last, or of the user's call.
    fn users_operation(&self) -> usize {
        self.first_hidden_frame().map_or(self.next, |frame| frame.return_to).wrapping_sub(1)
    }

    /// About how many bytes a snapshot takes.
    pub fn footprint(&self) -> usize {
        size_of::<Self>()
            + self.memory.footprint()
            + self.console.footprint()
            + size_of_val(&self.frames[..])
            + size_of_val(&self.passed_over[..])
            + (self.handles.len() + self.operands.len()) * size_of::<i64>()
    }

    /// Notes the `pointer` that has caused `fault`.
    #[cold]
    fn accuse(&mut self, pointer: i64, fault: Fault) -> Fault {
        self.accused = Some(pointer);
        fault
    }

    #[inline]
    fn resolve(&mut self, pointer: i64, past: u32, size: u32, writing: bool) -> Result<u32, Fault> {
        let address = self.memory.resolve(pointer, past, size, writing);
        address.map_err(|fault| self.accuse(pointer, fault))
    }

    #[inline]
    fn load(&mut self, address: u32, scalar: Scalar) -> Result<i64, Fault> {
        let value = self.memory.load(address, scalar);
        value.inspect_err(|_| self.unset_at = Some(self.memory.location(address)))
    }

    #[inline]
    fn charge(&mut self, steps: u64) -> Result<(), Fault> {
        self.effort += steps;
        self.allowance =
            self.allowance.checked_sub(steps).ok_or(Fault::StepLimit(self.step_limit))?;
        Ok(())
    }

    fn charge_bytes(&mut self, bytes: u32) -> Result<(), Fault> {
        self.charge(u64::from(bytes) / BYTES_PER_STEP)
    }
}
