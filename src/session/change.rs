//! Changing an open lesson without losing the place in it.

use std::sync::Arc;

use super::Session;
use super::lane::Clock;
use super::navigate::Failure;
use super::quiz::Quiz;
use crate::game::Direction;
use crate::lesson::{Lesson, Unit};

impl Session {
    pub(super) fn steer(&mut self, moves: &[Direction]) -> Result<(), Failure> {
        self.reach_move(usize::MAX)?;
        self.run.extend(moves)?;
        (self.located, self.unanswerable, self.finding) = Default::default();
        Ok(self.go_to_end_of(usize::MAX)?)
    }

    pub(super) fn edit(&mut self, lesson: Arc<Lesson>) -> Result<(), Failure> {
        let old = self.run.lesson.clone();
        let mut quiz = self.quiz.clone();
        if old.runs_as(&lesson) {
            lesson.validate()?;
            self.run.lesson = lesson;
        } else {
            *self = self.rerun(&lesson)?;
            quiz.asked = None;
        }
        if old.questions != self.run.lesson.questions {
            self.unanswerable.take();
            quiz = Quiz { is_on: quiz.is_on, ..Quiz::default() };
        }
        self.quiz = quiz;
        Ok(())
    }

    /// Lanes that run as before keep their steps, and the others join level with the foremost.
    fn rerun(&self, lesson: &Lesson) -> Result<Self, Failure> {
        let (mut start, old) = (self.place(), &self.run.lesson);
        let stays = |(index, name): (usize, &String)| {
            let mut lanes = std::iter::once(index).chain(0..old.programs.len());
            let is_same = old.plays_as(lesson) && old.source(name) == lesson.source(name);
            lanes.find(|&lane| is_same && old.programs.get(lane) == Some(name))
        };
        let kept: Vec<Option<usize>> = lesson.programs.iter().enumerate().map(stays).collect();
        // Counted in the unit on show, a search that is redone stands at the same layer or cell.
        let clock = self.clock(if matches!(self.unit, Unit::Cell | Unit::Layer) {
            self.unit
        } else {
            Unit::Line
        });
        let foremost = (0..self.lanes.len()).map(|lane| self.ticks(lane, self.round, clock)).max();
        let ticks = foremost.filter(|_| !self.is_round_over()).unwrap_or(u64::MAX);
        start.steps = kept.iter().map(|old| old.map_or(0, |old| start.steps[old])).collect();

        let mut new = Self::open(Lesson { start, ..lesson.clone() }, self.cancel.clone())?;
        let stage = self.run.tape.stage(self.round);
        let (before, last) = new.bounds(stage.move_number());
        let round = (before..=last).rfind(|&round| new.run.tape.stage(round) == stage);
        match round {
            Some(round) => new.go(round, |new, lane| {
                let within = new.end(lane, round.saturating_sub(1)).clocks[Clock::Step]
                    ..=new.end(lane, round).clocks[Clock::Step];
                let has_same_role = |old: usize| self.lanes[old].steers == new.lanes[lane].steers;
                let keeps_step = kept[lane].is_some_and(has_same_role)
                    && within.contains(&new.lanes[lane].step());
                (!keeps_step).then(|| new.level(lane, round, ticks, clock))
            })?,
            None => new.go_to_end_of(stage.move_number())?,
        }
        Ok(new)
    }
}
