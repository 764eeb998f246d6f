//! Going to the step that a user is after: a breakpoint, a call's end, a value's origin.

use super::anchor::Spot;
use super::lane::{Clock, Lane};
use super::scan::Quarry;
use super::{Cancelled, Session, Way};
use crate::c;
use crate::lesson::Breakpoint;
use crate::machine::Location;
use crate::text::{Message, msg};

/// How far to step one lane. The others keep level with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// One step, even into a helper.
    Into,
    Over,
    Out,
}

impl Session {
    pub(super) fn breakpoints(&self, lane: &Lane) -> Option<Quarry> {
        let site = |breakpoint: &Breakpoint| {
            let condition =
                breakpoint.when.as_ref().and_then(|when| c::parse_expression(when).ok());
            Some((lane.program.site_on(breakpoint.line)?, condition))
        };
        let own =
            self.run.lesson.breakpoints.iter().filter(|found| found.program == lane.program.name);
        let sites: Vec<_> = own.filter_map(site).collect();
        (!sites.is_empty()).then_some(Quarry::Sites(sites))
    }

    /// To the nearest breakpoint, or else to that end of the run.
    pub(super) fn resume(&mut self, way: Way) -> Result<(), Cancelled> {
        let quarries: Vec<_> = self.lanes.iter().map(|lane| self.breakpoints(lane)).collect();
        let found = match way {
            Way::Back => self.last_break(&quarries)?,
            Way::Forward => self.next_break(&quarries)?,
        };
        match found {
            Some(spot) => {
                self.go_to_spot(spot).map(|()| self.remark = self.void_condition(spot.lane))
            }
            None => self.go_to_end_of(if way == Way::Back { 0 } else { usize::MAX }),
        }
    }

    /// A word about a condition that has stopped a lane only because it has no value.
    fn void_condition(&self, lane: usize) -> Option<Message> {
        let lane = &self.lanes[lane];
        let is_here = |found: &&Breakpoint| {
            found.program == lane.program.name && lane.program.site_on(found.line) == lane.site()
        };
        let when = self.run.lesson.breakpoints.iter().find(is_here)?.when.as_ref()?;
        let value = c::parse_expression(when).ok().and_then(|expr| lane.machine.number(&expr));
        value.is_none().then(|| msg!("remark-void-condition", code = when))
    }

    fn last_break(&self, quarries: &[Option<Quarry>]) -> Result<Option<Spot>, Cancelled> {
        let mut spots = Vec::new();
        for (lane, quarry) in quarries.iter().enumerate() {
            let Some(quarry) = quarry else { continue };
            let step = self.find_last(lane, self.lanes[lane].step().saturating_sub(1), quarry)?;
            spots.extend(step.map(|step| self.spot(lane, step)).transpose()?);
        }
        Ok(spots.into_iter().max())
    }

    /// Looks ever further ahead, so that a near breakpoint does not wait for a long run to end.
    fn next_break(&mut self, quarries: &[Option<Quarry>]) -> Result<Option<Spot>, Cancelled> {
        let (mut from, mut ahead): (Vec<u64>, usize) =
            (self.lanes.iter().map(Lane::step).collect(), 1);
        loop {
            let wanted = self.move_number() + ahead;
            let (number, mut spots) = (self.reach_move(wanted)?, Vec::new());
            for (lane, quarry) in quarries.iter().enumerate() {
                let Some(quarry) = quarry else { continue };
                let last = self.steps_in(lane, number).end;
                let step =
                    self.find_first(lane, std::mem::replace(&mut from[lane], last)..last, quarry)?;
                spots.extend(step.map(|step| self.spot(lane, step)).transpose()?);
            }
            if !spots.is_empty() || number < wanted {
                return Ok(spots.into_iter().min());
            }
            ahead *= 2;
        }
    }

    pub(super) fn stride(
        &mut self,
        lane: usize,
        stride: Stride,
        way: Way,
    ) -> Result<(), Cancelled> {
        let Some((step, depth)) = self.lanes.get(lane).map(|now| (now.step(), now.machine.depth()))
        else {
            return Ok(());
        };
        let depth = match stride {
            Stride::Into => usize::MAX,
            Stride::Over => depth.max(1),
            Stride::Out => depth.saturating_sub(1),
        };
        let quarry = Quarry::Shallow(depth);
        let found = match way {
            Way::Back => self.find_last(lane, step.saturating_sub(1), &quarry)?.or(Some(0)),
            Way::Forward => {
                let number = self.reach_move(self.move_number() + 1)?;
                self.find_first(lane, step..self.steps_in(lane, number).end, &quarry)?
            }
        };
        found.map_or(Ok(()), |step| self.go_to_step(lane, step))
    }

    /// To the step that gave these bytes their value or, from that step, to the one before it.
    pub(super) fn trace(&mut self, lane: usize, at: Location, size: u32) -> Result<(), Cancelled> {
        let Some(now) = self.lanes.get(lane).map(Lane::step) else {
            return Ok(());
        };
        match self.find_last(lane, now.saturating_sub(1), &Quarry::Write(at, size))? {
            Some(step) => self.go_to_step(lane, step),
            None => {
                self.remark = Some(msg!("remark-never-written"));
                Ok(())
            }
        }
    }

    pub(super) fn go_to_step(&mut self, lane: usize, step: u64) -> Result<(), Cancelled> {
        if lane >= self.lanes.len() {
            return Ok(());
        }
        let last = self.end(lane, self.run.rounds).clocks[Clock::Step];
        self.go_to_spot(self.spot(lane, step.min(last))?)
    }
}
