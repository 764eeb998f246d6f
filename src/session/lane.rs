//! One program running in a world. A clone is a snapshot.

use std::sync::Arc;

use futures_lite::future::yield_now;

use super::Reason;
use super::description::Ends;
use super::finder::Finder;
use super::program::LaneProgram;
use super::search::{SearchState, Taken};
use super::world::{Call, Painting, Stage, World};
use crate::c::{FunctionId, SiteId};
use crate::console::milliseconds;
use crate::game::{Board, Cell};
use crate::machine::{Effect, Fault, Host, Machine, Stop};

/// A lane runs for at most this much effort at a time, which takes about a millisecond.
pub const SLICE: u64 = 20_000;

/// The ways of counting a lane's progress. The end of a round counts on all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Step,
    /// A step outside the helpers.
    Line,
    AnyCall,
    /// A step outside the helpers that makes or enters a call.
    Call,
    Cell,
    Layer,
    /// A step in which a frame of a game ends.
    Frame,
}

impl Clock {
    const ALL: [Self; 7] =
        [Self::Step, Self::Line, Self::AnyCall, Self::Call, Self::Cell, Self::Layer, Self::Frame];
}

/// The step at which a clock first shows a count.
pub type Reading = (Clock, u64);

/// One that never comes.
pub const ONWARD: Reading = (Clock::Step, u64::MAX);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clocks([u64; Clock::ALL.len()]);

impl std::ops::Index<Clock> for Clocks {
    type Output = u64;

    fn index(&self, clock: Clock) -> &u64 {
        &self.0[clock as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Paused(SiteId),
    /// Between rounds, with what the last call answered.
    Idle(Option<i64>),
    Faulted(Fault),
    Exited(i32),
    /// For more input, in the middle of a step. Until that comes, the step counts as its last.
    Waiting,
}

/// The part of a lane that follows its steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub clocks: Clocks,
    /// For each clock, whether it has ticked at the present step.
    ticked: [bool; Clock::ALL.len()],
    /// The depth of the helper that is running.
    folded_at: Option<usize>,
    /// How many cells will have been taken when the next layer starts.
    layer_end: usize,
    /// Whether a frame has ended in the step that is under way.
    ends_frame: bool,
    /// The steps at which the last two frames ended, the later one last.
    frame_ends: [u64; 2],
}

impl Progress {
    #[inline]
    fn tick(&mut self, clock: Clock, ticks: bool) {
        if clock == Clock::Step {
            self.ticked = Default::default();
        }
        if ticks {
            self.clocks.0[clock as usize] += 1;
            self.ticked[clock as usize] = true;
        }
    }

    /// Steps outside any helper, none of which is paused at.
    fn pass(&mut self, steps: u64, calling: u64) {
        use Clock::*;
        for (clock, ticks) in [(Step, steps), (Line, steps), (AnyCall, calling), (Call, calling)] {
            self.clocks.0[clock as usize] += ticks;
        }
    }

    #[cold]
    fn end_frame(&mut self) {
        self.ends_frame = false;
        self.frame_ends = [self.frame_ends[1], self.clocks[Clock::Step]];
        self.tick(Clock::Frame, true);
    }

    /// Whether the present step is the last of its frame.
    pub fn is_at_frame_end(&self) -> bool {
        self.ticked[Clock::Frame as usize]
    }

    /// How many steps of the present frame have been taken.
    pub fn steps_in_frame(&self) -> u64 {
        let step = self.clocks[Clock::Step];
        step - self.frame_ends[usize::from(self.frame_ends[1] < step)]
    }

    /// Whether a helper is running.
    pub fn is_folded(&self) -> bool {
        self.folded_at.is_some()
    }

    /// The reading of `clock` at its last tick before the present step.
    pub fn previous(&self, clock: Clock) -> u64 {
        self.clocks[clock].saturating_sub(self.ticked[clock as usize].into())
    }
}

#[derive(Clone, Debug)]
pub struct Lane {
    /// Among the lesson's lanes.
    pub index: usize,
    pub program: Arc<LaneProgram>,
    pub machine: Machine,
    /// None where there is no board.
    pub painting: Option<Painting>,
    pub progress: Progress,
    /// While it waits, its progress without the step that it waits in.
    before_wait: Option<Progress>,
    pub status: Status,
    pub steers: bool,
    /// Whether it is asked for each move: it steers, or is compared with the lane that does.
    pub chooses: bool,
    pub taken: Taken,
    /// Only running ahead keeps it up to date, so a run goes on from its front or from a snapshot.
    pub finder: Arc<Finder>,
    /// The round that it is in, or took part in last.
    round: usize,
}

/// Follows a lane as it runs. `()` takes no notice, and costs nothing.
pub trait Observer {
    /// Whether it wants effects, which makes running slower.
    const OBSERVES: bool = false;
    /// Whether it may flag a step, and so must hear of each.
    const FLAGS: bool = true;

    fn note(&mut self, _effect: Effect, _code_index: usize) {}

    /// Whether to pause after a step that is `depth` calls deep, and may have entered the last.
    fn flags(&mut self, _site: SiteId, _depth: usize, _enters: bool) -> bool {
        false
    }
}

impl Observer for () {
    const FLAGS: bool = false;
}

impl Lane {
    /// A lane that is ready for round 1, or stopped by whatever went wrong on the way.
    pub async fn set_up(
        index: usize,
        program: Arc<LaneProgram>,
        world: &World,
        machine: Machine,
    ) -> Self {
        let mut lane = Self {
            machine,
            painting: world.first_painting(),
            progress: Progress::default(),
            before_wait: None,
            status: Status::Idle(None),
            steers: world.pilot() == Some(index),
            chooses: world.choosers().contains(&index),
            taken: Taken::default(),
            finder: Arc::default(),
            index,
            program,
            round: 0,
        };
        let booted = lane.add_data().and_then(|()| lane.machine.boot());
        lane.run_to_end(booted, world).await;
        for call in world.set_up_calls(lane.program.role) {
            if !lane.is_stopped() {
                let begun = lane.begin(call);
                lane.run_to_end(begun, world).await;
            }
        }
        (lane.progress, lane.before_wait) = Default::default();
        lane.painting.iter_mut().for_each(|it| (it.drawn, it.last_step) = (None, 0));
        lane
    }

    fn add_data(&mut self) -> Result<(), Fault> {
        self.program.sources.data.iter().try_for_each(|(name, bytes)| {
            let name = self.program.code.encoding.encode(name).0;
            self.machine
                .console_mut()
                .add_file(&name, bytes.to_vec())
                .map_err(|_| Fault::MemoryFull)
        })
    }

    /// Takes the longer input, the longer tape, the lenience and the higher step limit that a `later` state has been given.
    pub fn inherit(&mut self, later: &Self) {
        self.machine.console_mut().set_input(later.machine.console().input().clone());
        self.machine.console_mut().set_keys(later.machine.console().keys().clone());
        self.machine.set_lenience(later.machine.lenience().clone());
        self.machine.raise_step_limit(later.machine.step_limit());
    }

    async fn run_to_end(&mut self, begun: Result<(), Fault>, world: &World) {
        self.run(begun, world, ONWARD, &mut ());
        yield_now().await;
        while self.site().is_some() {
            self.run(Ok(()), world, ONWARD, &mut ());
            yield_now().await;
        }
    }

    pub fn step(&self) -> u64 {
        self.progress.clocks[Clock::Step]
    }

    /// Its clock, as a tape counts.
    pub fn millisecond(&self) -> u32 {
        milliseconds(self.machine.time())
    }

    /// The frame that its step lies in, from 1, or 0 before the first step.
    pub fn frame(&self) -> u64 {
        self.progress.previous(Clock::Frame) + u64::from(self.step() > 0)
    }

    /// Whether it is at `reading`, or has yet to come to it.
    pub fn leads_to(&self, (clock, count): Reading) -> bool {
        self.progress.previous(clock) < count || self.step() == 0
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.status, Status::Faulted(_) | Status::Exited(_))
    }

    pub fn is_waiting(&self) -> bool {
        self.status == Status::Waiting
    }

    /// A plain program's status once it has ended, as a shell would see it.
    pub fn exit_code(&self) -> Option<u8> {
        match self.status {
            Status::Idle(answer) => Some(answer.unwrap_or(0) as u8),
            Status::Exited(status) => Some(status as u8),
            Status::Paused(_) | Status::Waiting | Status::Faulted(_) => None,
        }
    }

    /// The site whose step has just ended.
    pub fn site(&self) -> Option<SiteId> {
        if let Status::Paused(site) = self.status { Some(site) } else { None }
    }

    pub fn reason(&self) -> Option<&Reason> {
        let holds = |reason: &&Reason| {
            self.machine.number(&reason.when.expr).is_some_and(|value| value != 0)
        };
        self.program.description.reasons.iter().find(holds)
    }

    pub fn search(&self, board: &Board) -> Option<SearchState> {
        SearchState::read(&self.machine, self.program.description.search.as_ref()?, board)
    }

    /// The path that its search has found, from the next step to the goal.
    pub fn path(&self) -> Vec<Cell> {
        self.program.description.search.as_ref().map_or(Vec::new(), |it| it.path(&self.machine))
    }

    /// Whether it has work left in `round`.
    pub fn is_due(&self, round: usize, world: &World) -> bool {
        match self.status {
            Status::Paused(_) | Status::Waiting => true,
            Status::Idle(_) => self.next_round(world) <= round,
            Status::Faulted(_) | Status::Exited(_) => false,
        }
    }

    fn next_round(&self, world: &World) -> usize {
        let sits_out = !self.chooses && matches!(world.stage(self.round + 1), Stage::Choose(_));
        self.round + 1 + usize::from(sits_out)
    }

    /// Runs until it has a reading, a step is flagged, the round is over or a slice is used up.
    /// An idle lane starts its next round.
    pub fn proceed(&mut self, world: &World, until: Reading, observer: &mut impl Observer) {
        let mut begun = Ok(());
        self.progress = self.before_wait.take().unwrap_or(self.progress);
        if matches!(self.status, Status::Idle(_)) {
            self.round = self.next_round(world);
            self.painting.iter_mut().for_each(|painting| painting.drawn = None);
            begun = self.begin(world.call(world.stage(self.round), self.program.role));
        }
        self.run(begun, world, until, observer)
    }

    fn begin(&mut self, call: Call) -> Result<(), Fault> {
        match call {
            Call::Main(main) => self.machine.begin_main(main),
            Call::Choose(choose) => {
                (self.taken, self.progress.layer_end) = (Taken::default(), 0);
                self.machine.begin(choose, &[])
            }
            Call::Store(function, arguments, ink) => {
                self.machine.set_ink(ink);
                self.machine.begin(function, &arguments)
            }
        }
    }

    fn run<O: Observer>(
        &mut self,
        begun: Result<(), Fault>,
        world: &World,
        until: Reading,
        observer: &mut O,
    ) {
        let (stage, slice_end) = (world.stage(self.round), self.machine.effort() + SLICE);
        loop {
            let Self { program, painting, progress, machine, .. } = self;
            let mut driver = Driver {
                program,
                painting,
                progress,
                world,
                stage,
                until,
                slice_end,
                observer,
                flagged: false,
            };
            self.status = match begun.and_then(|()| machine.run(&mut driver)) {
                Ok(Stop::Paused(site)) => Status::Paused(site),
                Ok(Stop::Returned(answer)) => Status::Idle(answer),
                Ok(Stop::Exited(status)) => Status::Exited(status),
                Ok(Stop::Waiting) => Status::Waiting,
                Err(fault) => Status::Faulted(fault),
            };
            let flagged = driver.flagged;
            let Status::Paused(site) = self.status else {
                self.before_wait = self.is_waiting().then_some(self.progress);
                self.progress.folded_at = None;
                return Clock::ALL.into_iter().for_each(|clock| self.progress.tick(clock, true));
            };
            self.follow_search(site, world);
            if flagged
                || self.progress.clocks[until.0] >= until.1
                || self.machine.effort() >= slice_end
            {
                return;
            }
        }
    }

    /// Notes a cell that the step at `site` has taken, and a layer that it has ended.
    fn follow_search(&mut self, site: SiteId, world: &World) {
        let (Some(search), Some(world)) = (&self.program.description.search, world.snake()) else {
            return;
        };
        let (marks, taken) = (self.program.marks(site), self.taken.count as usize);
        if marks.ends == Some(Ends::Dequeue) && taken >= self.progress.layer_end {
            self.progress.layer_end = taken + search.frontier.count(&self.machine);
            self.progress.tick(Clock::Layer, true);
        }
        if marks.takes {
            self.taken.note(search.at(&self.machine), &world.setup.board);
        }
    }
}

/// Counts a lane's steps, and passes its calls on to the world.
struct Driver<'a, O> {
    program: &'a LaneProgram,
    painting: &'a mut Option<Painting>,
    progress: &'a mut Progress,
    world: &'a World,
    stage: Stage,
    until: Reading,
    slice_end: u64,
    observer: &'a mut O,
    flagged: bool,
}

impl<O: Observer> Host for Driver<'_, O> {
    const OBSERVES: bool = O::OBSERVES;

    #[inline]
    fn step(&mut self, site: SiteId, depth: usize, effort: u64) -> bool {
        let (marks, progress) = (self.program.marks(site), &mut *self.progress);
        progress.folded_at.take_if(|folded| depth < *folded || depth == *folded && marks.enters);
        if marks.in_helper && marks.enters {
            progress.folded_at.get_or_insert(depth);
        }
        let shown = progress.folded_at.is_none();
        progress.tick(Clock::Step, true);
        progress.tick(Clock::Line, shown);
        progress.tick(Clock::AnyCall, marks.calls);
        progress.tick(Clock::Call, marks.calls && shown);
        progress.tick(Clock::Cell, marks.ends.is_some());
        if marks.ends == Some(Ends::Layer) {
            progress.tick(Clock::Layer, true);
            progress.layer_end = 0;
        }
        if progress.ends_frame {
            progress.end_frame();
        }
        self.flagged = self.observer.flags(site, depth, marks.enters);
        self.flagged
            || progress.clocks[self.until.0] >= self.until.1
            || marks.ends == Some(Ends::Dequeue)
            || marks.takes
            || effort >= self.slice_end
    }

    #[inline]
    fn leeway(&self, effort: u64) -> u64 {
        if O::FLAGS || self.program.has_marks || self.progress.ends_frame {
            return 0;
        }
        // No clock ticks more than once in a step, and the end of a frame is announced.
        let to_reading = match self.until {
            (Clock::Frame, _) => u64::MAX,
            (clock, count) => count.saturating_sub(self.progress.clocks[clock]),
        };
        to_reading.min(self.slice_end.saturating_sub(effort)).saturating_sub(1)
    }

    fn passed(&mut self, steps: u64, calling: u64) {
        self.progress.pass(steps, calling);
    }

    fn step_number(&self) -> u64 {
        if self.stage == Stage::SetUp { 0 } else { self.progress.clocks[Clock::Step] + 1 }
    }

    fn frame_ended(&mut self) {
        self.progress.ends_frame = true;
    }

    fn foreign(&mut self, function: FunctionId, arguments: &[i64]) -> Result<i64, Fault> {
        let (Some(call), World::Snake(world), Some(painting)) =
            (self.program.host_call(function), self.world, self.painting.as_mut())
        else {
            return Err(Fault::WrongFunction);
        };
        let step = self.progress.clocks[Clock::Step] + 1;
        Ok(call.answer(arguments, &world.tape, self.stage, painting, step))
    }

    fn effect(&mut self, effect: Effect, code_index: usize) {
        self.observer.note(effect, code_index);
    }
}
