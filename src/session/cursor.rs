//! One place in a timeline, and the ways of moving from it.

use std::rc::Rc;
use std::sync::Arc;

use super::lane::{Clock, Lane, Reading};
use super::timeline::{Position, Spot, Timeline};
use super::{Playhead, Stage, Way};
use crate::lesson::{Anchor, Start, Unit};

/// How far one press goes.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub unit: Unit,
    /// Whether the steps inside helpers count.
    pub helpers: bool,
}

impl Pace {
    /// A unit that makes no sense in this run is not taken.
    pub fn set_unit(&mut self, unit: Unit, timeline: &Timeline) {
        if timeline.units().contains(&unit) {
            self.unit = unit;
        }
    }

    /// The clock that counts the lines on show.
    pub fn line(self) -> Clock {
        if self.helpers { Clock::Step } else { Clock::Line }
    }

    /// None for whole moves, which no lane counts. A point is always on a line.
    pub fn clock(self) -> Option<Clock> {
        Some(match self.unit {
            Unit::Line | Unit::Point => self.line(),
            Unit::Call if self.helpers => Clock::AnyCall,
            Unit::Call => Clock::Call,
            Unit::Cell => Clock::Cell,
            Unit::Layer => Clock::Layer,
            Unit::Frame => Clock::Frame,
            Unit::Move => return None,
        })
    }
}

/// A clone is cheap.
#[derive(Clone)]
pub struct Cursor {
    timeline: Rc<Timeline>,
    /// At least one has begun `round`, unless that is 0.
    lanes: Vec<Arc<Lane>>,
    round: usize,
}

impl Cursor {
    /// At the very start.
    pub fn new(timeline: Timeline) -> Self {
        let lanes = timeline.first_lanes();
        Self { timeline: timeline.into(), lanes, round: 0 }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn lanes(&self) -> &[Arc<Lane>] {
        &self.lanes
    }

    pub fn round(&self) -> usize {
        self.round
    }

    pub fn stage(&self) -> Stage {
        self.timeline.stage(self.round)
    }

    pub fn move_number(&self) -> usize {
        self.stage().move_number()
    }

    pub fn is_round_over(&self) -> bool {
        self.lanes.iter().all(|lane| self.timeline.is_done(lane, self.round))
    }

    /// How many ticks of `clock` the foremost lane has begun in `round`.
    fn ticks(&self, round: usize, clock: Clock) -> u64 {
        self.lanes.iter().map(|lane| self.timeline.ticks(lane, round, clock)).max().unwrap_or(0)
    }

    pub fn position(&self) -> Position {
        Position { round: self.round, lines: self.ticks(self.round, Clock::Line) }
    }

    pub fn playhead(&self, clock: Clock) -> Playhead {
        let (number, timeline) = (self.move_number(), &self.timeline);
        if timeline.is_game() {
            let lane = &self.lanes[0];
            let is_within = lane.step() > 0 && !lane.progress.is_at_frame_end();
            return Playhead {
                position: lane.frame() as f64 - if is_within { 0.5 } else { 0.0 },
                moves: timeline.frames() as usize,
                is_whole: timeline.outcome().is_some(),
                step: self.ticks(1, clock),
            };
        }
        let (before, last) = timeline.bounds(number);
        let step: u64 = (before + 1..=last).map(|round| self.ticks(round, clock)).sum();
        let total: u64 = (before + 1..=last).map(|round| timeline.longest(round, clock)).sum();
        Playhead {
            position: number.saturating_sub(1) as f64 + step as f64 / total.max(1) as f64,
            moves: timeline.moves(),
            is_whole: timeline.outcome().is_some(),
            step,
        }
    }

    /// The start position that reopens here.
    pub fn place(&self, Pace { unit: by, helpers }: Pace) -> Start {
        let move_number = self.move_number();
        let taken =
            |lane: &Arc<Lane>| lane.step() - self.timeline.steps_in(lane.index, move_number).start;
        let steps = self.lanes.iter().map(taken).collect();
        Start { move_number, steps, by, helpers, ..Start::default() }
    }

    /// The anchor that names a lane's present step.
    pub async fn anchor(&self, lane: usize) -> Anchor {
        let lane = &self.lanes[lane.min(self.lanes.len() - 1)];
        self.timeline.anchor_of(lane, self.move_number()).await
    }

    /// Sends each lane to its reading, which lies in `round` or at its start. With none it stays.
    async fn go(&mut self, round: usize, goal: impl Fn(&Timeline, &Lane) -> Option<Reading>) {
        let timeline = &self.timeline;
        for lane in &mut self.lanes {
            if let Some(reading) = goal(timeline, lane) {
                *lane = timeline.seek(lane, reading).await.into();
            }
        }
        let has_begun = self.lanes.iter().any(|lane| timeline.ticks(lane, round, Clock::Step) > 0);
        self.round = if has_begun { round } else { round.saturating_sub(1) };
    }

    pub async fn go_to_end_of(&mut self, move_number: usize) {
        let reached = self.timeline.reach_move(move_number).await;
        let (_, round) = self.timeline.bounds(reached);
        self.go_to_tick(round, u64::MAX, Clock::Step).await
    }

    /// To a plain program's `step`, or to its end if that comes first.
    pub async fn run_to_step(&mut self, step: u64) {
        self.timeline.reach_past(1, (Clock::Step, step)).await;
        self.go_to_step(0, step).await
    }

    /// To the end, or as far as a long plain program has been run.
    pub async fn go_to_front(&mut self) {
        self.timeline.reach_past(usize::MAX, (Clock::Step, 0)).await;
        self.go_to_tick(self.timeline.rounds(), u64::MAX, Clock::Step).await
    }

    /// With every lane so many ticks into `round`, or at its end.
    async fn go_to_tick(&mut self, round: usize, ticks: u64, clock: Clock) {
        self.go(round, |timeline, lane| Some(timeline.level(lane.index, round, ticks, clock))).await
    }

    pub async fn go_to_position(&mut self, Position { round, lines }: Position) {
        self.go_to_tick(round, lines, Clock::Line).await
    }

    /// Goes to a step, with the other lanes level.
    pub async fn go_to_spot(&mut self, spot: Spot) {
        let Position { round, lines } = spot.position;
        let goal = |timeline: &Timeline, lane: &Lane| match lane.index {
            index if index == spot.lane => Some((Clock::Step, spot.step)),
            index => Some(timeline.level(index, round, lines, Clock::Line)),
        };
        self.go(round, goal).await
    }

    pub async fn go_to_step(&mut self, lane: usize, step: u64) {
        let Some(near) = self.lanes.get(lane) else { return };
        let last = self.timeline.last_step(lane);
        let there = self.timeline.seek(near, (Clock::Step, step.min(last))).await;
        self.go_to_lane(there).await
    }

    /// The same, for a state that has been found already.
    pub async fn go_to_lane(&mut self, lane: Lane) {
        let spot = self.timeline.spot(&lane);
        self.lanes[spot.lane] = lane.into();
        self.go_to_spot(spot).await
    }

    /// At a plain program's `lane`, with no replay.
    pub fn stand_at(&mut self, lane: Lane) {
        (self.round, self.lanes) = (usize::from(lane.step() > 0), vec![lane.into()]);
    }

    /// To the start of its move, if the run has no such place.
    pub async fn go_to_anchor(&mut self, anchor: &Anchor) {
        let number = self.timeline.reach_move(anchor.move_number).await;
        match self.timeline.locate(anchor).await {
            Some(spot) => self.go_to_spot(spot).await,
            None => self.go_to_end_of(number.min(anchor.move_number.saturating_sub(1))).await,
        }
    }

    pub async fn go_to_start(&mut self, start: &Start, pace: Pace) {
        let move_number = self
            .timeline
            .reach_past(start.move_number, (Clock::Step, start.steps.first().copied().unwrap_or(0)))
            .await;
        match start.at.clone() {
            Some(at) => {
                self.go_to_anchor(&Anchor { move_number, at: Some(at), nth: start.nth }).await
            }
            None => self.go_into_move(move_number, &start.steps).await,
        }
        self.press(pace, start.then).await
    }

    /// With each lane so many steps into a move.
    async fn go_into_move(&mut self, move_number: usize, steps: &[u64]) {
        let (timeline, lanes) = (self.timeline.clone(), 0..self.lanes.len());
        let (before, last) = timeline.bounds(move_number);
        let end = |lane: usize, round| timeline.end(lane, round).clocks[Clock::Step];
        let wanted = |lane: usize| end(lane, before).saturating_add(*steps.get(lane).unwrap_or(&0));
        // While the pilot is still choosing, nobody has moved.
        let round = (before + 1..last)
            .find(|&round| lanes.clone().any(|lane| wanted(lane) < end(lane, round)))
            .unwrap_or(last);
        let step = |lane: usize| wanted(lane).min(end(lane, round));
        self.go(round, |_, lane| Some((Clock::Step, step(lane.index)))).await
    }

    /// To where `old` stands in another run. `kept` says which of its lanes each lane was, if that
    /// one runs as before: those stay where they are.
    pub async fn go_level_with(&mut self, old: &Self, kept: &[Option<usize>], clock: Clock) {
        let ticks = if old.is_round_over() { u64::MAX } else { old.ticks(old.round, clock) };
        self.timeline.reach_past(old.move_number(), (clock, ticks)).await;
        let (before, last) = self.timeline.bounds(old.move_number());
        let same_stage = |round: &usize| self.timeline.stage(*round) == old.stage();
        let Some(round) = (before..=last).rfind(same_stage) else {
            return self.go_to_end_of(old.move_number()).await;
        };
        let goal = |timeline: &Timeline, lane: &Lane| {
            let [first, last] = [round.saturating_sub(1), round]
                .map(|round| timeline.end(lane.index, round).clocks[Clock::Step]);
            let stays = kept[lane.index]
                .is_some_and(|kept| old.lanes[kept].chooses == lane.chooses)
                && (first..=last).contains(&lane.step());
            (!stays).then(|| timeline.level(lane.index, round, ticks, clock))
        };
        self.go(round, goal).await
    }

    /// To a point on the timeline, counted in moves, or in a game's frames.
    pub async fn scrub(&mut self, moves: f64, clock: Clock) {
        if self.timeline.is_game() {
            let frame = moves.round() as u64;
            self.timeline.reach_past(1, (Clock::Frame, frame)).await;
            // The last may not have ended.
            let (ticks, clock) = if frame < self.timeline.frames() {
                (frame, Clock::Frame)
            } else {
                (u64::MAX, Clock::Step)
            };
            return self.go_to_tick(1, ticks, clock).await;
        }
        let number = self.timeline.reach_past(moves.ceil() as usize, (clock, 0)).await;
        let (before, last) = self.timeline.bounds(number);
        let length = |round| self.timeline.longest(round, clock);
        let share = (moves + 1.0 - number as f64).clamp(0.0, 1.0);
        let mut ticks =
            (share * (before + 1..=last).map(length).sum::<u64>() as f64).round() as u64;
        let mut round = (before + 1).min(last);
        while round < last && ticks > length(round) {
            ticks -= length(round);
            round += 1;
        }
        self.go_to_tick(round, ticks, clock).await
    }

    /// Steps forward so many times.
    pub async fn press(&mut self, pace: Pace, presses: u64) {
        match pace.clock() {
            _ if presses == 0 => {}
            Some(clock) => self.tick(clock, presses, None).await,
            None => {
                let number = self.move_number();
                let is_over = self.is_round_over() && self.round == self.timeline.bounds(number).1;
                let further = usize::try_from(presses - u64::from(!is_over)).unwrap_or(usize::MAX);
                self.go_to_end_of(number.saturating_add(further)).await
            }
        }
    }

    pub async fn press_back(&mut self, pace: Pace) {
        match pace.clock() {
            Some(clock) => self.tick_back(clock, None).await,
            None => self.go_to_end_of(self.move_number().saturating_sub(1)).await,
        }
    }

    pub async fn step_lane(&mut self, lane: usize, way: Way, clock: Clock) {
        match way {
            Way::Forward => self.tick(clock, 1, Some(lane)).await,
            Way::Back => self.tick_back(clock, Some(lane)).await,
        }
    }

    /// So many ticks of `clock` on, for every lane or for `only` one.
    async fn tick(&mut self, clock: Clock, mut ticks: u64, only: Option<usize>) {
        while ticks > 0 {
            let wanted = self.round + usize::from(self.is_round_over());
            let goal = (clock, self.lanes[0].progress.clocks[clock].saturating_add(ticks));
            self.timeline.reach_past(self.timeline.stage(wanted).move_number(), goal).await;
            let (timeline, round) = (self.timeline.clone(), wanted.min(self.timeline.rounds()));
            if only.is_none() && timeline.axis(round, clock).is_some() {
                let (here, end) = (self.ticks(round, clock), timeline.longest(round, clock));
                let taken = (end - here).min(ticks);
                self.go_to_tick(round, here + taken, clock).await;
                ticks = if taken == 0 { 0 } else { ticks - taken };
                continue;
            }
            let left = |lane: &Lane| {
                let end = timeline.end(lane.index, round).clocks[clock];
                let takes_part = only.is_none_or(|only| only == lane.index);
                if takes_part { end - lane.progress.clocks[clock] } else { 0 }
            };
            let taken = self.lanes.iter().map(|lane| left(lane)).max().unwrap_or(0).min(ticks);
            if taken == 0 {
                return;
            }
            let reading = |lane: &Lane| lane.progress.clocks[clock] + left(lane).min(taken);
            self.go(round, |_, lane| (left(lane) > 0).then(|| (clock, reading(lane)))).await;
            ticks -= taken;
        }
    }

    async fn tick_back(&mut self, clock: Clock, only: Option<usize>) {
        let (round, most) = (self.round, self.ticks(self.round, clock));
        if only.is_none() && self.timeline.axis(round, clock).is_some() {
            return self.go_to_tick(round, most.saturating_sub(1), clock).await;
        }
        let goal = |timeline: &Timeline, lane: &Lane| {
            let ticks = timeline.ticks(lane, round, clock);
            // A lane that finished early waits, on the way back too, until the others are level.
            let moves = match only {
                Some(only) => only == lane.index,
                None => ticks == most || !timeline.is_done(lane, round),
            };
            (moves && ticks > 0).then(|| (clock, lane.progress.previous(clock)))
        };
        self.go(round, goal).await
    }
}
