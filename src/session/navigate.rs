//! Moving about in a run. Time travel is replay from the nearest snapshot.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use super::anchor::Spot;
use super::cause::Finding;
use super::history::RoundEnd;
use super::lane::{Clock, Lane};
use super::quiz::Quiz;
use super::run::{Compiled, Run};
use super::{Cancel, Cancelled, Command, Way};
use crate::lesson::{Anchor, Lesson, Refusal, Start, Unit};
use crate::machine::DEFAULT_STEP_LIMIT;
use crate::text::Message;

#[derive(Debug)]
pub struct Session {
    pub(super) run: Run,
    /// The lanes as they are on show. At least one has begun `round`, unless that is 0.
    pub(super) lanes: Vec<Lane>,
    pub(super) round: usize,
    pub(super) unit: Unit,
    pub(super) helpers: bool,
    pub(super) cancel: Cancel,
    pub(super) quiz: Quiz,
    /// A word about the last command.
    pub(super) remark: Option<Message>,
    /// The anchor of the present step, if the last command asked for it.
    pub(super) pin: Option<Anchor>,
    // What has been worked out about the run already.
    pub(super) unanswerable: RefCell<HashMap<usize, bool>>,
    pub(super) located: RefCell<HashMap<Anchor, Option<Spot>>>,
    pub(super) finding: OnceCell<Option<Finding>>,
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
        let mut session = Self {
            run,
            lanes,
            round: 0,
            unit: Unit::Line,
            helpers: start.helpers,
            cancel,
            quiz: Quiz::default(),
            remark: None,
            pin: None,
            located: RefCell::default(),
            unanswerable: RefCell::default(),
            finding: OnceCell::new(),
        };
        session.go_to_start(&start)?;
        session.set_unit(start.by);
        (0..start.then).try_for_each(|_| session.apply(Command::Step(Way::Forward)))?;
        Ok(session)
    }

    /// A command that fails changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<(), Failure> {
        let from = self.position();
        (self.remark, self.pin) = (None, None);
        match command {
            Command::Step(Way::Forward) if self.is_asking() => return Ok(self.answer(None)?),
            Command::Answer(reply) => return Ok(self.answer(reply)?),
            Command::PoseFrom(question) => return Ok(self.pose_from(question)?),
            Command::Pose(question) => return Ok(self.pose(question)?),
            Command::Step(Way::Forward) => {
                let unasked = self.unasked_from();
                self.step_by_unit(Way::Forward)?;
                self.leave_question(from);
                return Ok(self.stop_at_question(unasked)?);
            }
            Command::Step(Way::Back) => self.step_by_unit(Way::Back)?,
            Command::StepLane(lane, way) => self.step(way, self.clock(Unit::Line), Some(lane))?,
            Command::Stride(lane, stride, way) => self.stride(lane, stride, way)?,
            Command::Continue(way) => self.resume(way)?,
            Command::Trace(lane, at, size) => self.trace(lane, at, size)?,
            Command::GoToStep(lane, step) => self.go_to_step(lane, step)?,
            Command::GoTo(anchor) => self.go_to_anchor(&anchor)?,
            Command::Pin(lane) => {
                self.pin = Some(self.anchor_here(lane.min(self.lanes.len() - 1))?)
            }
            Command::Jump(Way::Back) => self.go_to_end_of(0)?,
            Command::Jump(Way::Forward) => self.go_to_end_of(usize::MAX)?,
            Command::Scrub(moves) => self.scrub(moves)?,
            Command::SetUnit(unit) => self.set_unit(unit),
            Command::ShowHelpers(shown) => self.helpers = shown,
            Command::AskQuestions(is_on) => self.quiz = Quiz { is_on, ..Quiz::default() },
            Command::Steer(moves) => self.steer(&moves)?,
            Command::Edit(lesson) => self.edit(lesson)?,
        }
        self.leave_question(from);
        Ok(())
    }

    fn step_by_unit(&mut self, way: Way) -> Result<(), Cancelled> {
        if self.unit == Unit::Move {
            self.step_move(way)
        } else {
            self.step(way, self.clock(self.unit), None)
        }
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
            .filter(|unit| match unit {
                Unit::Cell | Unit::Layer => searches,
                Unit::Move => !self.run.tape.is_plain,
                _ => true,
            })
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
        self.ticks_of(&self.lanes[lane], lane, round, clock)
    }

    /// The same, for the lane in the state `current`.
    pub(super) fn ticks_of(&self, current: &Lane, lane: usize, round: usize, clock: Clock) -> u64 {
        let start = self.end(lane, round.saturating_sub(1)).clocks;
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
        self.go(round, |this, lane| Some(this.level(lane, round, ticks, clock)))
    }

    /// A lane's reading once it has had so many ticks of `round`, or all that it takes.
    pub(super) fn level(
        &self,
        lane: usize,
        round: usize,
        ticks: u64,
        clock: Clock,
    ) -> (Clock, u64) {
        let left = self.length(lane, round, clock).saturating_sub(ticks);
        (clock, self.end(lane, round).clocks[clock] - left)
    }

    fn go_to_start(&mut self, start: &Start) -> Result<(), Cancelled> {
        let number = self.reach_move(start.move_number)?;
        let (before, last) = self.bounds(number);
        if start.at.is_some() {
            return self.go_to_anchor(&Anchor {
                move_number: number,
                at: start.at.clone(),
                nth: None,
            });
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

    /// The start position that reopens here.
    pub fn place(&self) -> Start {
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
