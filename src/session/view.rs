//! One lane at one place: its memory, and what its last step did.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::cursor::{Cursor, Pace};
use super::description::Ends;
use super::lane::{Clock, Lane, Observer};
use super::turn::Turn;
use super::{
    Frontier, Moment, Problem, Reason, Role, SearchState, Slots, Snakes, SourceLine, Stage,
    Transcript,
};
use crate::c::{FunctionId, Site, SiteKind};
use crate::game::Cell;
use crate::lesson::Unit;
use crate::machine::{BlockId, Effect, Location, Machine, Object};
use crate::text::{Language, Text};

/// A step that does more than this is shown in part.
const MAX_EFFECTS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// It has not begun this stage, or has no part in it.
    Waiting,
    Working,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Picture,
    Data,
}

/// How far a count has got in this move, and how far it will go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub so_far: u64,
    /// 0 while that is not known.
    pub total: u64,
}

#[derive(Debug)]
pub struct LaneView {
    pub now: Arc<Lane>,
    /// Memory before the last line.
    pub before: Machine,
    /// The step that it is after.
    before_step: u64,
    outset: Arc<Lane>,
    /// What the last line did, each with the index of its operation.
    pub effects: Vec<(Effect, usize)>,
    /// What was written since the previous stop of the chosen unit.
    written: Vec<(Location, u32)>,
    pub transcript: Transcript,
    pub activity: Activity,
    pub phase: Option<Phase>,
    pub steps: Count,
    pub writes: Count,
    pub writes_per_move: Vec<u64>,
    pub problem: Option<Problem>,
    /// The heap blocks that nothing leads to.
    pub leaked: Vec<BlockId>,
    /// How many of those the last line lost.
    pub lost: usize,
    pub is_at_breakpoint: bool,
    /// In a game of its own that is paused.
    pub snakes: Snakes,
    /// None unless it is asked for moves, and describes a search.
    pub search: Option<SearchState>,
    /// None unless it is being stepped by more than lines, and has come to the end of a cell.
    turn: Option<Turn>,
}

impl Observer for Vec<(Effect, usize)> {
    const OBSERVES: bool = true;

    fn note(&mut self, effect: Effect, code_index: usize) {
        // The last write is the statement's own, so it always gets a place.
        self.truncate(MAX_EFFECTS);
        self.push((effect, code_index));
    }
}

impl Observer for Vec<(Location, u32)> {
    const OBSERVES: bool = true;

    fn note(&mut self, effect: Effect, _: usize) {
        if let Some(write) = effect.written()
            && self.len() < MAX_EFFECTS
            && !self.iter().rev().take(16).any(|recent| *recent == write)
        {
            self.push(write);
        }
    }
}

/// The snake that a pilot imagines, tail first.
fn ghost_of(lane: &Lane) -> Vec<Cell> {
    let ghost = lane.program.description.ghost.as_ref();
    let slots = ghost.and_then(|ghost| Slots::of_body(&lane.machine, ghost));
    slots.iter().flat_map(|slots| slots.cells(&lane.machine)).flatten().collect()
}

/// With its steps counted from the head, as the cursor's move found it.
fn search_of(lane: &Lane, cursor: &Cursor) -> Option<SearchState> {
    let run = cursor.timeline().run();
    let world = run.world.snake().filter(|_| lane.chooses)?;
    let mut search = lane.search(&world.setup.board)?;
    let head = world.tape.snake(cursor.move_number().saturating_sub(1)).last()?.cell;
    // A ghost's head is marked by the search that it walked along, and not by its own.
    let imagined = ghost_of(lane).pop().filter(|&cell| search.code(cell) == 0);
    search.count_steps(imagined.unwrap_or(head));
    if lane.site().is_some_and(|site| lane.program.marks(site).ends.is_some()) {
        // At the loop's test, the variable that held the cell has gone.
        search.at = search.at.or(lane.taken.last.filter(|&cell| search.steps(cell).is_some()));
    }
    Some(search)
}

/// What has happened to a search since it last stopped, if it has stopped again.
async fn turn_of(
    [outset, now]: [&Lane; 2],
    search: Option<&SearchState>,
    cursor: &Cursor,
    unit: Unit,
) -> Option<Turn> {
    let clock = match unit {
        Unit::Cell | Unit::Point => Clock::Cell,
        Unit::Layer => Clock::Layer,
        Unit::Line | Unit::Call | Unit::Move | Unit::Frame => return None,
    };
    let (search, site, timeline) = (search?, now.site()?, cursor.timeline());
    let ends =
        now.program.marks(site).ends.filter(|_| matches!(cursor.stage(), Stage::Choose(_)))?;
    let before = timeline.seek(outset, (clock, now.progress.previous(clock))).await;
    // Until it is called again, a lane has the last move's count.
    let taken = now.taken.count - before.site().map_or(0, |_| before.taken.count);
    let is_looping = ends != Ends::Layer && now.program.code.site(site).kind == SiteKind::Test;
    Turn::between([&search_of(&before, cursor)?, search], taken, is_looping)
}

impl LaneView {
    /// A lane at the cursor, with all that it wrote since the last stop at `pace`.
    pub(super) async fn of(
        now: &Arc<Lane>,
        cursor: &Cursor,
        pace: Pace,
        charted: Option<RangeInclusive<usize>>,
    ) -> Self {
        let (timeline, round, line) = (cursor.timeline(), cursor.round(), pace.line());
        let [start, end] = [round.saturating_sub(1), round].map(|it| timeline.end(now.index, it));
        let activity = match now.step() {
            step if step == start.clocks[Clock::Step] => Activity::Waiting,
            _ if timeline.is_done(now, round) && !now.is_waiting() => Activity::Done,
            _ => Activity::Working,
        };
        let outset = timeline.share(now, start.clocks[Clock::Step]).await;
        let (mut effects, mut written) = (Vec::<(Effect, usize)>::new(), Vec::new());
        let mut before = match pace.clock().filter(|_| activity != Activity::Waiting) {
            Some(unit) => timeline.seek(&outset, (unit, now.progress.previous(unit))).await,
            None => Lane::clone(&outset),
        };
        if activity != Activity::Waiting {
            timeline.replay(&mut before, (line, now.progress.previous(line)), &mut written).await;
            timeline.replay(&mut before.clone(), (Clock::Step, now.step()), &mut effects).await;
            written.extend(effects.iter().filter_map(|(effect, _)| effect.written()));
        }
        let ends = |number| {
            let (before, last) = timeline.bounds(number);
            (timeline.end(now.index, before), timeline.end(now.index, last))
        };
        let (first, last) = ends(cursor.move_number());
        let is_whole = !timeline.is_under_way() && !timeline.run().is_waiting();
        let count = |first: u64, now: u64, last: u64| Count {
            so_far: now - first,
            total: if is_whole { last - first } else { 0 },
        };
        let is_moving = activity == Activity::Working && matches!(cursor.stage(), Stage::Move(_));
        // A helper that paints is one step of its caller, so the line before it decides.
        let phase = if before.step() < end.last_paint { Phase::Picture } else { Phase::Data };
        let leaked = now.machine.leaked_blocks();
        let lost = match leaked.len() {
            0 => 0,
            count => count.saturating_sub(before.machine.leaked_blocks().len()),
        };
        let is_last = round == timeline.rounds() && timeline.is_done(now, round);
        let charted = charted.into_iter().flatten().map(ends);
        let search = search_of(now, cursor);
        Self {
            turn: turn_of([&outset, now], search.as_ref(), cursor, pace.unit).await,
            search,
            transcript: Transcript::of(&now.machine),
            activity,
            leaked,
            lost,
            is_at_breakpoint: false,
            snakes: Snakes::default(),
            phase: is_moving.then_some(phase),
            steps: count(first.clocks[line], now.progress.clocks[line], last.clocks[line]),
            writes: count(first.writes, now.machine.tally().writes, last.writes),
            writes_per_move: charted.map(|(first, last)| last.writes - first.writes).collect(),
            problem: timeline.run().tracks[now.index].problem.clone().filter(|_| is_last),
            now: now.clone(),
            before_step: before.step(),
            before: before.machine,
            outset,
            effects,
            written,
        }
    }

    /// A lane as it is, with nothing said of how it came to be so.
    pub(super) fn passing(now: &Arc<Lane>) -> Self {
        let uncounted = Count { so_far: 0, total: 0 };
        Self {
            now: now.clone(),
            before: now.machine.clone(),
            before_step: now.step(),
            outset: now.clone(),
            effects: Vec::new(),
            written: Vec::new(),
            transcript: Transcript::default(),
            activity: Activity::Working,
            phase: None,
            steps: uncounted,
            writes: uncounted,
            writes_per_move: Vec::new(),
            problem: None,
            leaked: Vec::new(),
            lost: 0,
            is_at_breakpoint: false,
            snakes: Snakes::default(),
            search: None,
            turn: None,
        }
    }

    /// Whether what a game printed or drew in `step` is the last line's doing.
    pub fn has_just_drawn(&self, step: u64) -> bool {
        step > self.before_step
    }

    /// Memory as the stage began.
    pub fn outset(&self) -> &Machine {
        &self.outset.machine
    }

    pub fn machine(&self) -> &Machine {
        &self.now.machine
    }

    /// The site whose effect is on show.
    pub fn site(&self) -> Option<&Site> {
        Some(self.now.program.code.site(self.now.site()?))
    }

    /// The function that is called from outside: now, next or last.
    pub fn entry(&self, moment: &Moment) -> FunctionId {
        let is_choosing = self.now.chooses && !matches!(moment.stage, Stage::Move(_));
        match self.now.program.role {
            Role::Snake { choose: Some(choose), .. } if is_choosing => choose,
            Role::Snake { make_move, .. } => make_move,
            Role::Main(main) => main,
        }
    }

    /// The line to highlight.
    pub fn source_line(&self) -> Option<SourceLine> {
        let ran = || self.now.site().map(|site| self.now.program.line_of(site));
        let read = || SourceLine::of(&self.now.program.code, self.machine().waiting_span());
        let stopped = self.problem.as_ref().map(Problem::source_line);
        stopped.or_else(|| self.now.is_waiting().then(read)).or_else(ran)
    }

    /// Its number.
    #[cfg(test)]
    pub fn line(&self) -> Option<u32> {
        self.source_line().map(|line| line.number)
    }

    /// Why the search has just turned a neighbour down.
    pub fn rejection(&self) -> Option<&Text> {
        let holds = self.site()?.kind == SiteKind::Test && self.machine().top() != 0;
        self.now.program.line(self.now.site()?)?.rejects.as_ref().filter(|_| holds)
    }

    /// Where the last line copied `object` from.
    pub fn source_of(&self, object: &Object) -> Option<Location> {
        self.effects.iter().rev().find_map(|(effect, _)| match *effect {
            Effect::Copied { from, to, size } if to.overlaps(size, object.at, 1) => {
                Some(from.plus(object.at.offset - to.offset))
            }
            _ => None,
        })
    }

    /// The locations that the last line read or wrote, writes first.
    pub fn touched(&self) -> impl Iterator<Item = Location> {
        let effects = || self.effects.iter().rev().map(|(effect, _)| *effect);
        let read = |effect| if let Effect::Read(at, _) = effect { Some(at) } else { None };
        effects().filter_map(Effect::written).map(|(at, _)| at).chain(effects().filter_map(read))
    }

    pub fn wrote(&self, object: &Object) -> bool {
        let size = self.machine().size_of(&object.ty);
        self.written.iter().any(|&(at, written)| at.overlaps(written, object.at, size))
    }

    pub fn read(&self, object: &Object) -> bool {
        let size = self.machine().size_of(&object.ty);
        self.effects.iter().any(|(effect, _)| matches!(*effect, Effect::Read(at, read) if at.overlaps(read, object.at, size)))
    }

    /// None until the pilot has had a chance to set it for this move.
    pub fn reason(&self, moment: &Moment) -> Option<&Reason> {
        self.is_deciding(moment).then(|| self.now.reason())?
    }

    /// What holds its search's waiting cells.
    pub fn frontier(&self) -> Option<&Frontier> {
        Some(&self.now.program.description.search.as_ref().filter(|_| self.now.chooses)?.frontier)
    }

    /// What has happened to the cell whose turn has just ended.
    pub(super) fn turn_sentence(&self, language: Language) -> Option<String> {
        Some(self.turn.as_ref()?.sentence(self.frontier()?, language))
    }

    /// The snake that the pilot imagines, tail first.
    pub fn ghost(&self) -> Vec<Cell> {
        ghost_of(&self.now)
    }

    /// Whether what the pilot's memory holds is about the present move.
    pub fn is_deciding(&self, moment: &Moment) -> bool {
        let just_called = self.site().is_some_and(|site| {
            site.kind == SiteKind::Entry && Some(site.function) == self.now.program.choose()
        });
        let is_behind =
            self.activity == Activity::Waiting && matches!(moment.stage, Stage::Choose(_));
        let is_piloted = moment.snake().is_some_and(|snake| snake.is_piloted);
        self.now.chooses && is_piloted && !just_called && !is_behind
    }
}
