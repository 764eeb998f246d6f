//! Moving about in a run. Time travel is replay from the nearest snapshot.

use super::history::RoundEnd;
use super::lane::{Clock, Lane};
use super::run::{Compiled, Run};
use super::{Cancel, Cancelled, Command, Way};
use crate::lesson::{Lesson, Refusal, Start, Unit};
use crate::machine::DEFAULT_STEP_LIMIT;

#[derive(Debug)]
pub struct Session {
    pub(super) run: Run,
    /// The lanes as they are on show. At least one has begun `round`, unless that is 0.
    pub(super) lanes: Vec<Lane>,
    pub(super) round: usize,
    pub(super) unit: Unit,
    pub(super) helpers: bool,
    pub(super) cancel: Cancel,
}

#[derive(Debug, PartialEq)]
pub enum Failure {
    Refused(Refusal),
    Cancelled,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Cancelled> for Failure {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Where a lane is to go, or none for it to stay.
type Goal = Option<(Clock, u64)>;

impl Session {
    /// Opens `lesson` at its start position.
    pub fn open(lesson: Lesson, cancel: Cancel) -> Result<Self, Failure> {
        let start = lesson.start.clone();
        let run = Run::start(Compiled::new(lesson)?, DEFAULT_STEP_LIMIT, &cancel)?;
        let lanes = run.tracks.iter().map(|track| track.lane.clone()).collect();
        let mut session =
            Self { run, lanes, round: 0, unit: Unit::Line, helpers: start.helpers, cancel };
        session.go_to_start(&start)?;
        session.set_unit(start.by);
        (0..start.then).try_for_each(|_| session.apply(Command::Step(Way::Forward)))?;
        Ok(session)
    }

    /// A command that fails changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<(), Failure> {
        match command {
            Command::Step(way) if self.unit == Unit::Move => self.step_move(way)?,
            Command::Step(way) => self.step(way, self.clock(self.unit), None)?,
            Command::StepLane(lane, way) => self.step(way, self.clock(Unit::Line), Some(lane))?,
            Command::Jump(Way::Back) => self.go_to_end_of(0)?,
            Command::Jump(Way::Forward) => self.go_to_end_of(usize::MAX)?,
            Command::Scrub(moves) => self.scrub(moves)?,
            Command::SetUnit(unit) => self.set_unit(unit),
            Command::ShowHelpers(shown) => self.helpers = shown,
            Command::Steer(moves) => self.steer(&moves)?,
            Command::SetLanes(programs) => *self = self.with_lanes(programs)?,
        }
        Ok(())
    }

    /// Runs ahead for a moment. False once there is no more to run.
    pub fn look_ahead(&mut self) -> bool {
        self.run.advance(&self.cancel).is_ok() && self.run.outcome.is_none()
    }

    pub(super) fn units(&self) -> Vec<Unit> {
        let searches =
            self.lanes.iter().any(|lane| lane.steers && lane.program.description.search.is_some());
        let all = [Unit::Line, Unit::Call, Unit::Cell, Unit::Layer, Unit::Move];
        all.into_iter()
            .filter(|unit| searches || !matches!(unit, Unit::Cell | Unit::Layer))
            .collect()
    }

    fn set_unit(&mut self, unit: Unit) {
        if self.units().contains(&unit) {
            self.unit = unit;
        }
    }

    pub(super) fn clock(&self, unit: Unit) -> Clock {
        match (unit, self.helpers) {
            (Unit::Line, true) => Clock::Step,
            (Unit::Line, false) => Clock::Line,
            (Unit::Call, true) => Clock::AnyCall,
            (Unit::Call, false) => Clock::Call,
            (Unit::Cell, _) => Clock::Cell,
            (Unit::Layer | Unit::Move, _) => Clock::Layer,
        }
    }

    pub(super) fn end(&self, lane: usize, round: usize) -> &RoundEnd {
        &self.run.tracks[lane].history.ends[round]
    }

    pub(super) fn is_done(&self, lane: usize, round: usize) -> bool {
        self.lanes[lane].step() >= self.end(lane, round).clocks[Clock::Step]
    }

    pub(super) fn is_round_over(&self) -> bool {
        (0..self.lanes.len()).all(|lane| self.is_done(lane, self.round))
    }

    pub(super) fn move_number(&self) -> usize {
        self.run.tape.stage(self.round).move_number()
    }

    /// The rounds that end just before a move, and with it.
    pub(super) fn bounds(&self, move_number: usize) -> (usize, usize) {
        let last_round = |number: usize| self.run.tape.last_round(number).min(self.run.rounds);
        (last_round(move_number.saturating_sub(1)), last_round(move_number))
    }

    /// Makes sure that a move has been run, and gives the nearest that exists.
    pub(super) fn reach_move(&mut self, move_number: usize) -> Result<usize, Cancelled> {
        let round = self.run.reach(self.run.tape.last_round(move_number), &self.cancel)?;
        Ok(self.run.tape.stage(round).move_number())
    }

    /// Sends each lane to its goal, which lies in `round` or at its start.
    pub(super) fn go(
        &mut self,
        round: usize,
        goal: impl Fn(&Self, usize) -> Goal,
    ) -> Result<(), Cancelled> {
        let seek = |(index, lane): (usize, &Lane)| {
            let history = &self.run.tracks[index].history;
            goal(self, index)
                .map(|goal| history.seek(lane, goal, &self.run.tape, &self.cancel))
                .transpose()
        };
        let sought: Vec<Option<Lane>> =
            self.lanes.iter().enumerate().map(seek).collect::<Result<_, _>>()?;
        for (lane, sought) in self.lanes.iter_mut().zip(sought) {
            if let Some(sought) = sought {
                *lane = sought;
            }
        }
        let begun = |lane: usize| {
            round > 0 && self.lanes[lane].step() > self.end(lane, round - 1).clocks[Clock::Step]
        };
        self.round = if (0..self.lanes.len()).any(begun) { round } else { round.saturating_sub(1) };
        Ok(())
    }

    pub(super) fn go_to_end_of(&mut self, move_number: usize) -> Result<(), Cancelled> {
        let reached = self.reach_move(move_number)?;
        let (_, round) = self.bounds(reached);
        self.go(round, |this, lane| Some((Clock::Step, this.end(lane, round).clocks[Clock::Step])))
    }

    fn step_move(&mut self, way: Way) -> Result<(), Cancelled> {
        let number = self.move_number();
        let is_over = self.is_round_over() && self.round == self.bounds(number).1;
        self.go_to_end_of(match way {
            Way::Back => number.saturating_sub(1),
            Way::Forward => number + usize::from(is_over),
        })
    }

    /// One tick of `clock`, for every lane or for `only` one.
    fn step(&mut self, way: Way, clock: Clock, only: Option<usize>) -> Result<(), Cancelled> {
        let takes_part = |lane| only.is_none_or(|only| only == lane);
        if way == Way::Forward {
            let wanted = self.round + usize::from(self.is_round_over());
            self.reach_move(self.run.tape.stage(wanted).move_number())?;
            let round = wanted.min(self.run.rounds);
            return self.go(round, |this, lane| {
                (takes_part(lane) && !this.is_done(lane, round))
                    .then(|| (clock, this.lanes[lane].progress.clocks[clock] + 1))
            });
        }
        // A lane that finished early waits, on the way back too, until the others are level.
        let ticks: Vec<u64> =
            (0..self.lanes.len()).map(|lane| self.ticks(lane, self.round, clock)).collect();
        let most = ticks.iter().copied().max().unwrap_or(0);
        self.go(self.round, |this, lane| {
            let waits = only.is_none() && this.is_done(lane, this.round) && ticks[lane] < most;
            (takes_part(lane) && ticks[lane] > 0 && !waits)
                .then(|| (clock, this.lanes[lane].progress.previous(clock)))
        })
    }

    /// How many ticks of `clock` a lane has begun in `round`.
    pub(super) fn ticks(&self, lane: usize, round: usize, clock: Clock) -> u64 {
        let start = self.end(lane, round.saturating_sub(1)).clocks;
        let current = &self.lanes[lane];
        if current.step() <= start[Clock::Step] {
            return 0;
        }
        (current.progress.previous(clock) + 1).min(self.end(lane, round).clocks[clock])
            - start[clock]
    }

    /// How many ticks of `clock` a lane takes over `round`.
    pub(super) fn length(&self, lane: usize, round: usize, clock: Clock) -> u64 {
        self.end(lane, round).clocks[clock] - self.end(lane, round.saturating_sub(1)).clocks[clock]
    }

    pub(super) fn longest(&self, round: usize, clock: Clock) -> u64 {
        (0..self.lanes.len()).map(|lane| self.length(lane, round, clock)).max().unwrap_or(0)
    }

    fn scrub(&mut self, moves: f64) -> Result<(), Cancelled> {
        let number = self.reach_move(moves.ceil() as usize)?;
        let ((before, last), clock) = (self.bounds(number), self.clock(Unit::Line));
        let total: u64 = (before + 1..=last).map(|round| self.longest(round, clock)).sum();
        let share = (moves + 1.0 - number as f64).clamp(0.0, 1.0);
        self.go_to_tick(number, (share * total as f64).round() as u64, clock)
    }

    /// To where so many steps from the start of a move would lead.
    fn go_to_tick(
        &mut self,
        move_number: usize,
        mut ticks: u64,
        clock: Clock,
    ) -> Result<(), Cancelled> {
        let (before, last) = self.bounds(move_number);
        let mut round = (before + 1).min(last);
        while round < last && ticks > self.longest(round, clock) {
            ticks -= self.longest(round, clock);
            round += 1;
        }
        self.go(round, |this, lane| {
            let left = this.length(lane, round, clock).saturating_sub(ticks);
            Some((clock, this.end(lane, round).clocks[clock] - left))
        })
    }

    fn go_to_start(&mut self, start: &Start) -> Result<(), Cancelled> {
        let number = self.reach_move(start.move_number)?;
        let (before, last) = self.bounds(number);
        if let Some(label) = &start.at {
            let clock = self.clock(Unit::Line);
            let total: u64 = (before + 1..=last).map(|round| self.longest(round, clock)).sum();
            // A label stays passed for the rest of its move, so halving finds its first step.
            let (mut short, mut enough) = (0, total);
            while enough - short > 1 {
                let middle = short.midpoint(enough);
                self.go_to_tick(number, middle, clock)?;
                *(if self.has_passed(label) { &mut enough } else { &mut short }) = middle;
            }
            self.go_to_tick(number, enough, clock)?;
            return if self.has_passed(label) { Ok(()) } else { self.go_to_tick(number, 0, clock) };
        }
        let step = |this: &Self, lane: usize, round| {
            let wanted = start.steps.get(lane).copied().unwrap_or(0);
            let first = this.end(lane, before).clocks[Clock::Step];
            first.saturating_add(wanted).min(this.end(lane, round).clocks[Clock::Step])
        };
        // While the pilot is still choosing, nobody has moved.
        let round = (before + 1..last)
            .find(|&round| {
                (0..self.lanes.len())
                    .any(|lane| step(self, lane, last) < self.end(lane, round).clocks[Clock::Step])
            })
            .unwrap_or(last);
        self.go(round, |this, lane| Some((Clock::Step, step(this, lane, round))))
    }

    /// Whether any lane has run a line with this label in the present move.
    pub(super) fn has_passed(&self, label: &str) -> bool {
        let (before, _) = self.bounds(self.move_number());
        self.lanes.iter().enumerate().any(|(index, lane)| {
            lane.step() > self.end(index, before).clocks[Clock::Step]
                && lane
                    .progress
                    .labelled
                    .iter()
                    .any(|&line| lane.program.label_of(line) == Some(label))
        })
    }

    /// The start position that reopens here.
    pub(super) fn place(&self) -> Start {
        let (before, _) = self.bounds(self.move_number());
        let taken = |(index, lane): (usize, &Lane)| {
            lane.step() - self.end(index, before).clocks[Clock::Step]
        };
        let steps = self.lanes.iter().enumerate().map(taken).collect();
        Start {
            move_number: self.move_number(),
            at: None,
            then: 0,
            steps,
            by: self.unit,
            helpers: self.helpers,
        }
    }
}
