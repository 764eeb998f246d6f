//! Tracing a problem, or a leak, back to the step that caused it.

use super::{Query, Timeline, search};
use crate::game::Cell;
use crate::machine::{Effect, Fault, Location};
use crate::session::lane::{Clock, Lane, Status};
use crate::session::problem::quote;
use crate::session::{Mismatch, Problem, SourceLine, Stage};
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
    pub line: SourceLine,
    pub message: Message,
}

/// A step, and how to speak of it given its place.
type Lead = Option<(u64, Box<dyn Fn(Message) -> Message>)>;

fn lead(step: Option<u64>, say: impl Fn(Message) -> Message + 'static) -> Lead {
    Some((step?, Box::new(say)))
}

/// The first lane with a problem, or else with a leak, of a run that is over.
pub async fn find(timeline: &Timeline) -> Option<Finding> {
    let (end, mut problem) = {
        let tracks = &timeline.run().tracks;
        let leaky = || tracks.iter().find(|track| leaked(&track.lane) > 0);
        let track = tracks.iter().find(|track| track.problem.is_some()).or_else(leaky)?;
        (track.lane.clone(), track.problem.clone())
    };
    let cause = Inquiry { timeline, end: &end }.cause(problem.as_ref()).await;
    // A wrong snake is noticed after the call, but it was a line that made it so.
    if let (Some(Problem { file, line, mismatch: Some(_), .. }), Some(cause)) =
        (&mut problem, &cause)
    {
        (*file, *line) = (cause.line.file, cause.line.number);
    }
    Some(Finding { lane: end.index, problem, step: end.step(), leaked: leaked(&end), cause })
}

fn leaked(lane: &Lane) -> usize {
    lane.machine.leaked_blocks().len()
}

/// A look back from the state in which a lane ended.
struct Inquiry<'a> {
    timeline: &'a Timeline,
    end: &'a Lane,
}

impl Inquiry<'_> {
    async fn lane_at(&self, step: u64) -> Lane {
        self.timeline.lane_at(self.end.index, step).await
    }

    async fn last(&self, query: Query) -> Option<u64> {
        search::last(self.timeline, self.end.index, self.end.step(), &query).await
    }

    async fn cause(&self, problem: Option<&Problem>) -> Option<Cause> {
        let (step, say) = match (problem, self.end.status) {
            _ if self.end.step() == 0 => None,
            (None, _) => self.leak_since(0).await,
            (_, Status::Faulted(fault)) => self.of_fault(fault).await,
            (Some(problem), _) => self.of_mismatch(problem).await,
        }?;
        let then = self.lane_at(step).await;
        let span =
            then.site().map_or(then.machine.span(), |site| then.program.code.site(site).span);
        let line = SourceLine::of(&then.program.code, span);
        let spelt = line.spell(&then.program.code);
        let place = match self.timeline.stage(self.timeline.spot(&then).position.round) {
            Stage::Main => msg!("cause-line", line = spelt),
            stage => msg!("cause-line-and-move", line = spelt, number = stage.move_number()),
        };
        Some(Cause { step, line, message: say(place) })
    }

    /// The first step after `start` that loses a block.
    async fn leak_since(&self, start: u64) -> Lead {
        let already = leaked(&self.lane_at(start).await);
        let (steps, has_lost) = (start..self.end.step(), |lane: &Lane| leaked(lane) > already);
        has_lost(self.end).then_some(())?;
        let step = search::bisect(self.timeline, self.end.index, steps, has_lost).await;
        lead(Some(step), |place| msg!("cause-leak", place = place))
    }

    async fn of_fault(&self, fault: Fault) -> Lead {
        let found = match (fault, self.end.machine.culprit(), self.end.machine.unset_at()) {
            (Fault::Dangling | Fault::DoubleFree, Some(block), _) => {
                let step = self.last(Query::Free(block)).await;
                lead(step, |place| msg!("cause-freed", place = place))
            }
            (Fault::OutsideBlock { .. }, Some(block), _) => {
                let step = self.last(Query::Allocation(block)).await;
                lead(step, |place| msg!("cause-allocated", place = place))
            }
            (Fault::Unset, _, Some(at)) => return self.of_unset(at).await,
            (Fault::StepLimit(_) | Fault::TooDeep | Fault::MemoryFull | Fault::OutputFull, ..) => {
                return self.of_repetition().await;
            }
            _ => None,
        };
        if found.is_some() { found } else { self.of_operand().await }
    }

    async fn of_repetition(&self) -> Lead {
        let query = Query::at(self.lane_at(self.end.step() - 1).await.site());
        let steps = self.timeline.steps_in(self.end.index, self.timeline.moves());
        let mut lane = self.lane_at(steps.start).await;
        let is_found = search::next(self.timeline, &mut lane, steps.end, &query).await;
        lead(is_found.then(|| lane.step()), |place| msg!("cause-began", place = place))
    }

    async fn of_unset(&self, at: Location) -> Lead {
        let Some((variable, depth)) = self.end.machine.local_at(at) else {
            let step = self.last(Query::write(self.end, at, 1)).await;
            return lead(step, |place| msg!("cause-unset", place = place));
        };
        let (step, code) = (self.last(Query::Entry(depth)).await, &self.end.program.code);
        let (name, line) =
            (variable.name.to_string(), SourceLine::of(code, variable.scope).spell(code));
        lead(step, move |place| {
            msg!("cause-declared", name = &name, line = line.clone(), place = place)
        })
    }

    /// Where the value that the failing operation read last came from.
    async fn of_operand(&self) -> Lead {
        let (program, earlier) = (&self.end.program.code, self.end.step() - 1);
        let (mut lane, mut effects) = (self.lane_at(earlier).await, Vec::<(Effect, usize)>::new());
        self.timeline.replay(&mut lane, (Clock::Step, self.end.step()), &mut effects).await;
        let read = |&(effect, operation): &(Effect, usize)| match effect {
            Effect::Read(at, size) => Some((at, size, program.spans[operation])),
            _ => None,
        };
        let (reads, failed): (Vec<_>, _) =
            (effects.iter().filter_map(read).collect(), self.end.machine.span());
        let inside = reads.iter().rfind(|(.., span)| failed.to(*span) == failed);
        let &(at, size, span) = inside.or(reads.last())?;
        let (origin, code) = (
            search::origin(self.timeline, self.end, earlier, at, size).await?,
            quote(program, span),
        );
        let Some(call) = origin.call else {
            let say = move |place: Message| msg!("cause-value", code = &code, place = place);
            return lead(Some(origin.step), say);
        };
        let (line, call) = (SourceLine::of(program, call).spell(program), quote(program, call));
        lead(Some(origin.step), move |_| {
            msg!("cause-argument", code = &code, call = &call, line = line.clone())
        })
    }

    async fn of_mismatch(&self, problem: &Problem) -> Lead {
        let steps = self.timeline.steps_in(self.end.index, problem.move_number);
        let found = match &problem.mismatch {
            Some(Mismatch::Painting(cell)) => self.of_painting(*cell, steps.start).await,
            Some(Mismatch::Structure { wanted, .. }) => {
                self.of_structure(wanted, steps.start).await
            }
            None => None,
        };
        let parting = (!steps.is_empty()).then_some(steps.start + 1);
        found.or_else(|| lead(parting, |place| msg!("cause-parting", place = place)))
    }

    /// The last line after step `start` that made `cell` wrong.
    async fn of_painting(&self, cell: Cell, start: u64) -> Lead {
        let is_painted = |lane: &Lane| lane.painting.as_ref().map(|it| it.cells.contains(cell));
        let is_right = |lane: &Lane| is_painted(lane) != is_painted(self.end);
        let (every, mut line) = (Query::Shallow(usize::MAX), None);
        let mut lane = self.lane_at(start).await;
        let mut was_right = is_right(&lane);
        while search::next(self.timeline, &mut lane, self.end.step(), &every).await {
            if std::mem::replace(&mut was_right, is_right(&lane)) && !was_right {
                line =
                    Some(lane.progress.clocks[Clock::Line] + u64::from(lane.progress.is_folded()));
            }
        }
        let step = self.timeline.seek(self.end, (Clock::Line, line?)).await.step();
        lead(Some(step), move |place| msg!("cause-painted", cell = cell.to_string(), place = place))
    }

    /// The write after step `start` that spoilt the first wrong link or slot.
    async fn of_structure(&self, wanted: &[Cell], start: u64) -> Lead {
        let (body, machine) = (self.end.program.description.body.as_ref(), &self.end.machine);
        if let Some(flaw) = body.and_then(|body| body.first_flaw(machine, wanted))
            && let query = Query::write(self.end, flaw.at, machine.size_of(&flaw.ty))
            && let step @ Some(_) = self.last(query).await.filter(|&step| step > start)
        {
            return match flaw.ty.scalar().is_some() && machine.read(&flaw).is_none() {
                true => lead(step, |place| msg!("cause-flaw-unset", place = place)),
                false => lead(step, |place| msg!("cause-flaw", place = place)),
            };
        }
        self.leak_since(start).await
    }
}
