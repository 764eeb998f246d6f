//! One program playing the game. A clone is a snapshot.

use std::sync::Arc;

use super::description::Ends;
use super::program::LaneProgram;
use super::tape::{Stage, Tape};
use super::{Cancel, Cancelled};
use crate::c::SiteId;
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
    Exited,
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
#[derive(Clone, Debug)]
pub struct Progress {
    pub clocks: Clocks,
    /// For each clock, the step at which it last ticked.
    ticked_at: Clocks,
    /// The depth of the helper that is running.
    folded_at: Option<usize>,
    /// Where in the queue the next layer starts.
    layer_end: i64,
    /// The labelled lines that this move has passed.
    pub labelled: Vec<usize>,
}

impl Progress {
    #[inline]
    fn tick(&mut self, clock: Clock, ticks: bool) {
        if ticks {
            self.clocks.0[clock as usize] += 1;
            self.ticked_at.0[clock as usize] = self.clocks[Clock::Step];
        }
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

/// Takes note of effects while a lane runs. `()` takes none, and costs nothing.
pub trait Observer {
    const OBSERVES: bool;
    fn note(&mut self, effect: Effect, code_index: usize);
}

impl Observer for () {
    const OBSERVES: bool = false;
    fn note(&mut self, _: Effect, _: usize) {}
}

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
        let (clocks, ticked_at, labelled) = Default::default();
        let fresh = Progress { clocks, ticked_at, folded_at: None, layer_end: 0, labelled };
        let mut lane = Self {
            machine: Machine::new(program.code.clone(), step_limit),
            painting: Painting { cells: painted, stray: None, drawn: None, last_step: 0 },
            progress: fresh.clone(),
            status: Status::Idle(None),
            program,
            steers,
            round: 0,
        };
        let booted = lane.machine.boot();
        lane.run(booted, tape, (Clock::Step, u64::MAX), &mut (), cancel)?;
        for segment in tape.snake(0) {
            if !matches!(lane.status, Status::Idle(_)) {
                break;
            }
            lane.machine.set_ink(segment.ink);
            let begun = lane
                .machine
                .begin(lane.program.place, &[segment.cell.x.into(), segment.cell.y.into()]);
            lane.run(begun, tape, (Clock::Step, u64::MAX), &mut (), cancel)?;
        }
        lane.progress = fresh;
        (lane.painting.drawn, lane.painting.last_step) = (None, 0);
        Ok(lane)
    }

    pub fn step(&self) -> u64 {
        self.progress.clocks[Clock::Step]
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.status, Status::Faulted(_) | Status::Exited)
    }

    /// Whether it has work left in `round`.
    pub fn is_due(&self, round: usize, tape: &Tape) -> bool {
        match self.status {
            Status::Paused(_) => true,
            Status::Idle(_) => self.next_round(tape) <= round,
            Status::Faulted(_) | Status::Exited => false,
        }
    }

    fn next_round(&self, tape: &Tape) -> usize {
        let sits_out = !self.steers && matches!(tape.stage(self.round + 1), Stage::Choose(_));
        self.round + 1 + usize::from(sits_out)
    }

    /// Runs until a clock has a reading, or the round is over. An idle lane starts its next.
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
        let earlier = tape.stage(self.round).move_number();
        self.round = self.next_round(tape);
        let stage = tape.stage(self.round);
        if stage.move_number() != earlier {
            self.progress.labelled.clear();
        }
        self.painting.drawn = None;
        match (stage, self.program.choose) {
            (Stage::Choose(_), Some(choose)) => self.machine.begin(choose, &[]),
            _ => {
                let (made, snake) =
                    (tape.moves[stage.move_number() - 1], tape.snake(stage.move_number()));
                self.machine.set_ink(snake[snake.len() - 1].ink);
                self.machine
                    .begin(self.program.make_move, &[made.direction.code(), made.grows.into()])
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
                cancel,
            };
            self.status = match begun.and_then(|()| machine.run(&mut driver)) {
                Ok(Stop::Paused(site)) => Status::Paused(site),
                Ok(Stop::Returned(answer)) => Status::Idle(answer),
                Ok(Stop::Exited(_)) => Status::Exited,
                Err(fault) => Status::Faulted(fault),
            };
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
            if self.progress.clocks[until.0] >= until.1 {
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
    cancel: &'a Cancel,
}

impl<O: Observer> Host for Driver<'_, O> {
    const OBSERVES: bool = O::OBSERVES;

    #[inline]
    fn step(&mut self, site: SiteId, depth: usize) -> bool {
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
        if let Some(line) = marks.labelled.filter(|line| !progress.labelled.contains(line)) {
            progress.labelled.push(line);
        }
        progress.clocks[self.until.0] >= self.until.1
            || marks.ends == Some(Ends::Dequeue)
            || self.cancel.check().is_err()
    }

    fn foreign(&mut self, name: &str, arguments: &[i64]) -> Result<i64, Fault> {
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
