//! Tracing a problem, or a leak, back to the step that caused it.

use super::history::replay;
use super::lane::{Clock, Lane, Status};
use super::problem::Mismatch;
use super::scan::Quarry;
use super::{Cancelled, Problem, Session, Stage};
use crate::c::{SiteId, SiteKind};
use crate::machine::{Effect, Fault, Location};
use crate::text::{Message, msg};

/// What goes wrong in a run, wherever the user is in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub lane: usize,
    /// None if the lane only leaks.
    pub problem: Option<Problem>,
    /// The lane's last step.
    pub step: u64,
    pub leaked: usize,
    pub cause: Option<Cause>,
}

/// An earlier step, and what it has to do with a problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    pub step: u64,
    pub message: Message,
}

/// A step, and how to speak of it given its place.
type Lead = Option<(u64, Box<dyn Fn(Message) -> Message>)>;

fn lead(step: Option<u64>, say: impl Fn(Message) -> Message + 'static) -> Lead {
    Some((step?, Box::new(say)))
}

impl Session {
    /// None until the run is over, and if all is well.
    pub(super) fn finding(&self) -> Result<Option<Finding>, Cancelled> {
        if self.run.outcome.is_none() {
            return Ok(None);
        }
        if let Some(known) = self.finding.get() {
            return Ok(known.clone());
        }
        let tracks = &self.run.tracks;
        let leaked = |lane: usize| tracks[lane].lane.machine.leaked_blocks().len();
        let lane = tracks.iter().position(|track| track.problem.is_some());
        let found = lane.or_else(|| (0..tracks.len()).find(|&lane| leaked(lane) > 0)).map(|lane| {
            let (problem, step) = (tracks[lane].problem.clone(), tracks[lane].lane.step());
            Ok(Finding { lane, problem, step, leaked: leaked(lane), cause: self.cause(lane)? })
        });
        let found = found.transpose()?;
        Ok(self.finding.get_or_init(|| found).clone())
    }

    fn cause(&self, index: usize) -> Result<Option<Cause>, Cancelled> {
        let track = &self.run.tracks[index];
        let lead = match (&track.problem, track.lane.status) {
            _ if track.lane.step() == 0 => None,
            (None, _) => self.leak_since(index, 0)?,
            (_, Status::Faulted(fault)) => self.lead_of_fault(index, &track.lane, fault)?,
            (Some(problem), _) => self.lead_of_mismatch(index, &track.lane, problem)?,
        };
        let Some((step, say)) = lead else {
            return Ok(None);
        };
        let (then, round) = (self.lane_at(index, step)?, track.history.round_of(step));
        let span =
            then.site().map_or(then.machine.span(), |site| then.program.code.site(site).span);
        let line = then.program.code.source.line_of(span);
        let place = match self.run.tape.stage(round) {
            Stage::Main => msg!("cause-line", line = line),
            stage => msg!("cause-line-and-move", line = line, number = stage.move_number()),
        };
        Ok(Some(Cause { step, message: say(place) }))
    }

    /// The first step after `start` that loses a block.
    fn leak_since(&self, index: usize, start: u64) -> Result<Lead, Cancelled> {
        let leaked = |lane: &Lane| lane.machine.leaked_blocks().len();
        let (end, already) = (&self.run.tracks[index].lane, leaked(&self.lane_at(index, start)?));
        let step = (leaked(end) > already)
            .then(|| self.bisect(index, start..end.step(), |lane| leaked(lane) > already));
        Ok(lead(step.transpose()?, |place| msg!("cause-leak", place = place)))
    }

    fn lead_of_fault(&self, index: usize, lane: &Lane, fault: Fault) -> Result<Lead, Cancelled> {
        let last = |quarry| self.find_last(index, lane.step(), &quarry);
        let found = match (fault, lane.machine.culprit(), lane.machine.unset_at()) {
            (Fault::Dangling | Fault::DoubleFree, Some(block), _) => {
                lead(last(Quarry::Free(block))?, |place| msg!("cause-freed", place = place))
            }
            (Fault::OutsideBlock { .. }, Some(block), _) => {
                lead(last(Quarry::Allocation(block))?, |place| {
                    msg!("cause-allocated", place = place)
                })
            }
            (Fault::Unset, _, Some(at)) => return self.lead_of_unset(index, lane, at),
            (Fault::StepLimit(_) | Fault::TooDeep | Fault::MemoryFull | Fault::OutputFull, ..) => {
                let site = self.lane_at(index, lane.step() - 1)?.site();
                let steps =
                    self.steps_in(index, self.run.tape.stage(self.run.rounds).move_number());
                let first = self.find_first(index, steps, &Quarry::at(site))?;
                return Ok(lead(first, |place| msg!("cause-began", place = place)));
            }
            _ => None,
        };
        found.map_or_else(|| self.lead_of_operand(index, lane), |found| Ok(Some(found)))
    }

    fn lead_of_unset(&self, index: usize, lane: &Lane, at: Location) -> Result<Lead, Cancelled> {
        let (code, machine) = (&lane.program.code, &lane.machine);
        let owner = machine.calls().find_map(|(function, locals)| {
            let (name, _) = locals
                .into_iter()
                .find(|(_, local)| local.at.overlaps(machine.size_of(&local.ty), at, 1))?;
            Some((function, function.frame.variables.iter().find(|local| *local.name == *name)?))
        });
        let Some((function, variable)) = owner else {
            let step = self.find_last(index, lane.step(), &Quarry::Write(at, 1))?;
            return Ok(lead(step, |place| msg!("cause-unset", place = place)));
        };
        let enters = |site: &SiteId| {
            code.site(*site).kind == SiteKind::Entry
                && code.function(code.site(*site).function).span == function.span
        };
        let step =
            self.find_last(index, lane.step(), &Quarry::at(lane.program.sites().filter(enters)))?;
        let (name, line) = (variable.name.to_string(), code.source.line_of(variable.scope));
        Ok(lead(step, move |place| {
            msg!("cause-declared", name = &name, line = line, place = place)
        }))
    }

    /// Where the value that the failing operation read last came from.
    fn lead_of_operand(&self, index: usize, lane: &Lane) -> Result<Lead, Cancelled> {
        let (mut effects, earlier): (Vec<(Effect, usize)>, _) = (Vec::new(), lane.step() - 1);
        let until = (Clock::Step, lane.step());
        replay(
            &mut self.lane_at(index, earlier)?,
            until,
            &self.run.tape,
            &mut effects,
            &self.cancel,
        )?;
        let read = |&(effect, operation): &(Effect, usize)| match effect {
            Effect::Read(at, size) => Some((Quarry::Write(at, size), operation)),
            _ => None,
        };
        let (reads, failed): (Vec<_>, _) =
            (effects.iter().filter_map(read).collect(), lane.machine.span());
        let is_inside =
            |(_, operation): &&(_, usize)| failed.to(lane.program.code.spans[*operation]) == failed;
        let Some((quarry, operation)) = reads.iter().rfind(is_inside).or(reads.last()) else {
            return Ok(None);
        };
        let code = super::problem::quote(&lane.program.code, lane.program.code.spans[*operation]);
        let step = self.find_last(index, earlier, quarry)?;
        Ok(lead(step, move |place| msg!("cause-value", code = &code, place = place)))
    }

    fn lead_of_mismatch(
        &self,
        index: usize,
        lane: &Lane,
        problem: &Problem,
    ) -> Result<Lead, Cancelled> {
        let steps = self.steps_in(index, problem.move_number);
        let found = match problem.mismatch {
            Some(Mismatch::Painting(cell)) => {
                let is_painted = |lane: &Lane| lane.painting.cells.contains(cell);
                let (every, mut changed) = (Quarry::Shallow(usize::MAX), None);
                let mut walker = self.lane_at(index, steps.start)?;
                let mut was_right = is_painted(&walker) != is_painted(lane);
                while every.hunt(&mut walker, steps.end, self)? {
                    let is_right = is_painted(&walker) != is_painted(lane);
                    if std::mem::replace(&mut was_right, is_right) && !is_right {
                        changed = Some(
                            walker.progress.clocks[Clock::Line]
                                + u64::from(walker.progress.is_folded()),
                        );
                    }
                }
                let history = &self.run.tracks[index].history;
                let line = changed.map(|line| {
                    history.seek(lane, (Clock::Line, line), &self.run.tape, &self.cancel)
                });
                let step = line.transpose()?.map(|lane| lane.step());
                lead(step, move |place| {
                    msg!("cause-painted", cell = cell.to_string(), place = place)
                })
            }
            Some(Mismatch::Structure { ref wanted, .. }) => {
                let body = lane.program.description.body.as_ref();
                let flaw = body.and_then(|body| body.first_flaw(&lane.machine, wanted));
                let is_unset = flaw.as_ref().is_some_and(|flaw| {
                    flaw.ty.scalar().is_some() && lane.machine.read(flaw).is_none()
                });
                let written = flaw.map(|flaw| {
                    self.find_last(
                        index,
                        steps.end,
                        &Quarry::Write(flaw.at, lane.machine.size_of(&flaw.ty)),
                    )
                });
                match written.transpose()?.flatten().filter(|&step| step > steps.start) {
                    None => self.leak_since(index, steps.start)?,
                    step if is_unset => lead(step, |place| msg!("cause-flaw-unset", place = place)),
                    step => lead(step, |place| msg!("cause-flaw", place = place)),
                }
            }
            None => None,
        };
        let parting = (!steps.is_empty()).then_some(steps.start + 1);
        Ok(found.or_else(|| lead(parting, |place| msg!("cause-parting", place = place))))
    }
}
