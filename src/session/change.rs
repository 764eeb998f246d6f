//! Changing an open lesson without losing the place in it.

use super::Session;
use super::lane::Clock;
use super::navigate::Failure;
use crate::game::Direction;
use crate::lesson::{Lesson, Unit};

impl Session {
    pub(super) fn steer(&mut self, moves: &[Direction]) -> Result<(), Failure> {
        self.reach_move(usize::MAX)?;
        self.run.extend(moves)?;
        Ok(self.go_to_end_of(usize::MAX)?)
    }

    /// Lanes that stay keep their steps, and new ones join level with the foremost.
    pub(super) fn with_lanes(&self, programs: Vec<String>) -> Result<Self, Failure> {
        let mut start = self.place();
        let old = &self.run.lesson.programs;
        let stays = |(index, name)| {
            if old.get(index) == Some(name) {
                Some(index)
            } else {
                old.iter().position(|old| old == name)
            }
        };
        let kept: Vec<Option<usize>> = programs.iter().enumerate().map(stays).collect();
        let (round, clock, is_over) = (self.round, self.clock(Unit::Line), self.is_round_over());
        let ticks =
            (0..self.lanes.len()).map(|lane| self.ticks(lane, round, clock)).max().unwrap_or(0);
        start.steps = kept.iter().map(|old| old.map_or(0, |old| start.steps[old])).collect();

        let mut new = Self::open(
            Lesson { programs, start, ..Lesson::clone(&self.run.lesson) },
            self.cancel.clone(),
        )?;
        if round <= new.run.rounds {
            new.go(round, |new, lane| {
                let left =
                    if is_over { 0 } else { new.length(lane, round, clock).saturating_sub(ticks) };
                let step = new.lanes[lane].step();
                let within = new.end(lane, round.saturating_sub(1)).clocks[Clock::Step]
                    ..=new.end(lane, round).clocks[Clock::Step];
                (kept[lane].is_none() || !within.contains(&step))
                    .then(|| (clock, new.end(lane, round).clocks[clock] - left))
            })?;
        }
        Ok(new)
    }
}
