//! One program playing the game. A clone is a snapshot.

use std::sync::Arc;

use super::description::Ends;
use super::program::{LaneProgram, Role};
use super::tape::{Stage, Tape};
use super::{Cancel, Cancelled};
use crate::c::{FunctionId, SiteId};
use crate::game::{Cell, CellSet};
use crate::machine::{Effect, Fault, Host, Machine, Stop};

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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clocks([u64; 6]);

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
}

/// What a program has painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Painting {
    pub cells: CellSet,
    /// A painted cell that is off the board.
    pub stray: Option<Cell>,
    /// The cell that this round drew last.
    pub drawn: Option<Cell>,
    /// The step at which anything was last drawn or erased.
    pub last_step: u64,
}

/// The part of a lane that follows its steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub clocks: Clocks,
    /// For each clock, the step at which it last ticked.
    ticked_at: Clocks,
    /// The depth of the helper that is running.
    folded_at: Option<usize>,
    /// Where in the queue the next layer starts.
    layer_end: i64,
}

impl Progress {
    #[inline]
    fn tick(&mut self, clock: Clock, ticks: bool) {
        if ticks {
            self.clocks.0[clock as usize] += 1;
            self.ticked_at.0[clock as usize] = self.clocks[Clock::Step];
        }
    }

    /// Whether a helper is running.
    pub fn is_folded(&self) -> bool {
        self.folded_at.is_some()
    }

    /// The reading of `clock` at its last tick before the present step.
    pub fn previous(&self, clock: Clock) -> u64 {
        self.clocks[clock]
            .saturating_sub((self.ticked_at[clock] == self.clocks[Clock::Step]).into())
    }
}

#[derive(Clone, Debug)]
pub struct Lane {
    pub program: Arc<LaneProgram>,
    pub machine: Machine,
    pub painting: Painting,
    pub progress: Progress,
    pub status: Status,
    pub steers: bool,
    /// The round that it is in, or took part in last.
    round: usize,
}

/// Follows a lane as it runs. `()` takes no notice, and costs nothing.
pub trait Observer {
    /// Whether it wants effects, which makes running slower.
    const OBSERVES: bool = false;

    fn note(&mut self, _effect: Effect, _code_index: usize) {}

    /// Whether to pause after a step that is `depth` calls deep.
    fn flags(&mut self, _site: SiteId, _depth: usize) -> bool {
        false
    }
}

impl Observer for () {}

impl Lane {
    /// A lane with its snake placed, or stopped by whatever went wrong on the way.
    pub fn set_up(
        program: Arc<LaneProgram>,
        steers: bool,
        tape: &Tape,
        painted: CellSet,
        step_limit: u64,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut lane = Self {
            machine: Machine::new(program.code.clone(), step_limit),
            painting: Painting { cells: painted, stray: None, drawn: None, last_step: 0 },
            progress: Progress::default(),
            status: Status::Idle(None),
            program,
            steers,
            round: 0,
        };
        let booted = lane.machine.boot();
        lane.run(booted, tape, (Clock::Step, u64::MAX), &mut (), cancel)?;
        for segment in tape.snake(0) {
            let (Status::Idle(_), Role::Snake { place, .. }) = (lane.status, lane.program.role)
            else {
                break;
            };
            lane.machine.set_ink(segment.ink);
            let begun = lane.machine.begin(place, &[segment.cell.x.into(), segment.cell.y.into()]);
            lane.run(begun, tape, (Clock::Step, u64::MAX), &mut (), cancel)?;
        }
        lane.progress = Progress::default();
        (lane.painting.drawn, lane.painting.last_step) = (None, 0);
        Ok(lane)
    }

    pub fn step(&self) -> u64 {
        self.progress.clocks[Clock::Step]
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.status, Status::Faulted(_) | Status::Exited(_))
    }

    /// A plain program's status once it has ended, as a shell would see it.
    pub fn exit_code(&self) -> Option<u8> {
        match self.status {
            Status::Idle(answer) => Some(answer.unwrap_or(0) as u8),
            Status::Exited(status) => Some(status as u8),
            Status::Paused(_) | Status::Faulted(_) => None,
        }
    }

    /// The site whose step has just ended.
    pub fn site(&self) -> Option<SiteId> {
        if let Status::Paused(site) = self.status { Some(site) } else { None }
    }

    /// Whether it has work left in `round`.
    pub fn is_due(&self, round: usize, tape: &Tape) -> bool {
        match self.status {
            Status::Paused(_) => true,
            Status::Idle(_) => self.next_round(tape) <= round,
            Status::Faulted(_) | Status::Exited(_) => false,
        }
    }

    fn next_round(&self, tape: &Tape) -> usize {
        let sits_out = !self.steers && matches!(tape.stage(self.round + 1), Stage::Choose(_));
        self.round + 1 + usize::from(sits_out)
    }

    /// Runs until a clock has a reading, a step is flagged or the round is over.
    /// An idle lane starts its next.
    pub fn proceed<O: Observer>(
        &mut self,
        tape: &Tape,
        until: (Clock, u64),
        observer: &mut O,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let begun =
            if matches!(self.status, Status::Idle(_)) { self.begin_round(tape) } else { Ok(()) };
        self.run(begun, tape, until, observer, cancel)
    }

    fn begin_round(&mut self, tape: &Tape) -> Result<(), Fault> {
        self.round = self.next_round(tape);
        let stage = tape.stage(self.round);

        self.painting.drawn = None;
        match (stage, self.program.role) {
            (_, Role::Main(main)) => self.machine.begin_main(main),
            (Stage::Choose(_), Role::Snake { choose: Some(choose), .. }) => {
                self.machine.begin(choose, &[])
            }
            (_, Role::Snake { make_move, .. }) => {
                let (made, snake) =
                    (tape.moves[stage.move_number() - 1], tape.snake(stage.move_number()));
                self.machine.set_ink(snake[snake.len() - 1].ink);
                self.machine.begin(make_move, &[made.direction.code(), made.grows.into()])
            }
        }
    }

    fn run<O: Observer>(
        &mut self,
        begun: Result<(), Fault>,
        tape: &Tape,
        until: (Clock, u64),
        observer: &mut O,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let food = tape.standings[tape.stage(self.round).move_number().saturating_sub(1)]
            .food
            .unwrap_or_default();
        loop {
            let Self { program, painting, progress, machine, .. } = self;
            let mut driver = Driver {
                program,
                painting,
                progress,
                open: &tape.open,
                food,
                until,
                observer,
                flagged: false,
                cancel,
            };
            self.status = match begun.and_then(|()| machine.run(&mut driver)) {
                Ok(Stop::Paused(site)) => Status::Paused(site),
                Ok(Stop::Returned(answer)) => Status::Idle(answer),
                Ok(Stop::Exited(status)) => Status::Exited(status),
                Err(fault) => Status::Faulted(fault),
            };
            let flagged = driver.flagged;
            let Status::Paused(site) = self.status else {
                self.progress.folded_at = None;
                for clock in [
                    Clock::Step,
                    Clock::Line,
                    Clock::AnyCall,
                    Clock::Call,
                    Clock::Cell,
                    Clock::Layer,
                ] {
                    self.progress.tick(clock, true);
                }
                return Ok(());
            };
            if self.program.marks(site).ends == Some(Ends::Dequeue) {
                self.follow_queue();
            }
            cancel.check()?;
            if flagged || self.progress.clocks[until.0] >= until.1 {
                return Ok(());
            }
        }
    }

    fn follow_queue(&mut self) {
        if let Some(search) = &self.program.description.search
            && let Some(front) = self.machine.number(&search.front.expr)
            && (front == 0 || front >= self.progress.layer_end)
        {
            self.progress.layer_end = self.machine.number(&search.rear.expr).unwrap_or(front);
            self.progress.tick(Clock::Layer, true);
        }
    }
}

/// Counts a lane's steps, and gives it `snake.h`.
struct Driver<'a, O> {
    program: &'a LaneProgram,
    painting: &'a mut Painting,
    progress: &'a mut Progress,
    open: &'a CellSet,
    food: Cell,
    until: (Clock, u64),
    observer: &'a mut O,
    flagged: bool,
    cancel: &'a Cancel,
}

impl<O: Observer> Host for Driver<'_, O> {
    const OBSERVES: bool = O::OBSERVES;

    #[inline]
    fn step(&mut self, site: SiteId, depth: usize, _: u64) -> bool {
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
        progress.tick(Clock::Layer, marks.ends == Some(Ends::Layer));
        self.flagged = self.observer.flags(site, depth);
        self.flagged
            || progress.clocks[self.until.0] >= self.until.1
            || marks.ends == Some(Ends::Dequeue)
            || self.cancel.check().is_err()
    }

    fn foreign(&mut self, function: FunctionId, arguments: &[i64]) -> Result<i64, Fault> {
        let name = &*self.program.code.function(function).name;
        let coordinate = |index: usize| arguments.get(index).map_or(0, |&value| value as i32);
        let cell = Cell::new(coordinate(0), coordinate(1));
        Ok(match name {
            "food_x" => self.food.x.into(),
            "food_y" => self.food.y.into(),
            "is_wall" => (!self.open.contains(cell)).into(),
            _ => {
                self.painting.paint(
                    cell,
                    name == "draw_cell",
                    self.progress.clocks[Clock::Step] + 1,
                );
                0
            }
        })
    }

    fn effect(&mut self, effect: Effect, code_index: usize) {
        self.observer.note(effect, code_index);
    }
}

impl Painting {
    fn paint(&mut self, cell: Cell, as_snake: bool, step: u64) {
        let on_board = self.cells.put(cell, as_snake);
        self.last_step = step;
        if as_snake {
            self.drawn = Some(cell);
            self.stray = self.stray.or((!on_board).then_some(cell));
        } else {
            self.stray.take_if(|stray| *stray == cell);
        }
    }
}
