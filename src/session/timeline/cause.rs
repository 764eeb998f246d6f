//! Tracing a problem, or a leak, back to the step that caused it.

use super::{Query, Timeline, search};
use crate::c::{SiteKind, Span};
use crate::game::Cell;
use crate::machine::{BlockId, Effect, Fault, Location, Target};
use crate::session::diagnosis::measured_pointer;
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
        // What a game loses is told move by move.
        let leaky = || tracks.iter().find(|track| !timeline.is_game() && leaked(&track.lane) > 0);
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
                match self.last(Query::Free(block)).await {
                    None => self.of_ended(block).await,
                    step => lead(step, |place| msg!("cause-freed", place = place)),
                }
            }
            (Fault::OutsideBlock { .. }, Some(block), _) => self.of_size(block).await,
            (Fault::NoResult, ..) if let Some(call) = self.end.machine.call_span() => {
                let step = self.last(Query::Entry(self.end.machine.depth())).await;
                let code = &self.end.program.code;
                let (line, call) = (SourceLine::of(code, call).spell(code), quote(code, call));
                lead(step, move |_| msg!("cause-result-used", call = &call, line = line.clone()))
            }
            (Fault::Unset, _, Some(at)) => return self.of_unset(at).await,
            (Fault::StepLimit(_) | Fault::TooDeep | Fault::MemoryFull | Fault::OutputFull, ..) => {
                return self.of_repetition().await;
            }
            _ => None,
        };
        if found.is_some() { found } else { self.of_operand().await }
    }

    /// The last step in the life of a local variable.
    async fn of_ended(&self, block: BlockId) -> Lead {
        let is_gone = |lane: &Lane| matches!(lane.machine.start_of(block), Target::Dangling(_));
        let steps = 0..self.end.step();
        let step = search::bisect(self.timeline, self.end.index, steps, is_gone).await - 1;
        let then = self.lane_at(step).await.machine;
        let Target::Live(at) = then.start_of(block) else { return None };
        let (variable, depth) = then.local_at(at)?;
        let (name, function) = (variable.name.to_string(), then.calls().next_back()?.0);
        let (code, owner) = (&self.end.program.code, function.name.to_string());
        let end = Span { start: variable.scope.end.saturating_sub(1), ..variable.scope };
        let line = SourceLine::of(code, end).spell(code);
        let has_returned = self.has_left(step, depth).await;
        lead(Some(step), move |place| match has_returned {
            true => msg!("cause-returned", name = &name, function = &owner, place = place),
            false => msg!("cause-block-ended", name = &name, line = line.clone()),
        })
    }

    /// Whether the call that is `depth` deep at `step` is over by the next.
    async fn has_left(&self, step: u64, depth: usize) -> bool {
        let next = self.lane_at(step + 1).await;
        let kind = next.site().map(|site| next.program.code.site(site).kind);
        next.machine.depth() < depth + usize::from(kind == Some(SiteKind::Entry))
    }

    async fn of_size(&self, block: BlockId) -> Lead {
        let step = self.last(Query::Allocation(block)).await?;
        let measured =
            measured_pointer(&self.lane_at(step).await.machine, &self.end.machine, block);
        lead(Some(step), move |place| match &measured {
            Some(code) => msg!("cause-measured-pointer", code = code, place = place),
            None => msg!("cause-allocated", place = place),
        })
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
