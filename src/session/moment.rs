//! Everything that there is to show about one place in a session.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::history::replay;
use super::lane::{Clock, Lane, Observer, Status};
use super::structure::{cell_of, coordinates};
use super::{Cancelled, Problem, Reason, SearchState, Segment, Session, Slots, Stage};
use crate::c::{Site, SiteKind};
use crate::game::{Cell, Direction, Game, Outcome};
use crate::lesson::{Lesson, Note, Start, Unit};
use crate::machine::{Effect, Location, Machine, Object};
use crate::text::Text;

/// A step that does more than this is shown in part.
const MAX_EFFECTS: usize = 20_000;
const CHARTED_MOVES: usize = 10;

#[derive(Debug)]
pub struct Moment {
    pub lesson: Arc<Lesson>,
    /// The start position that reopens here.
    pub place: Start,
    pub units: Vec<Unit>,
    pub stage: Stage,
    /// Whether every lane has finished the stage.
    pub is_over: bool,
    /// The snake as the move found it, and then its new head. Tail first.
    pub segments: Vec<Segment>,
    /// Whether the first of `segments` leaves in this stage.
    pub drops_tail: bool,
    pub food: Option<Cell>,
    pub length: usize,
    pub score: usize,
    pub heading: Option<Direction>,
    /// The moves that are over.
    pub settled: Vec<Direction>,
    /// Whether a pilot chooses the present move.
    pub is_piloted: bool,
    /// Only at the very end.
    pub outcome: Option<Outcome>,
    pub crash: Option<Cell>,
    pub lanes: Vec<LaneView>,
    pub timeline: Timeline,
    /// The moves that [`LaneView::writes_per_move`] covers.
    pub charted: RangeInclusive<usize>,
    note: Option<usize>,
    newest_at: HashMap<Cell, Segment>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timeline {
    /// In moves.
    pub position: f64,
    pub moves: usize,
    /// Whether `moves` is final.
    pub is_whole: bool,
    /// Steps into the present move.
    pub step: u64,
}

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
    pub total: u64,
}

#[derive(Debug)]
pub struct LaneView {
    pub now: Lane,
    /// Memory before the last line.
    pub before: Machine,
    /// Memory as the stage began.
    pub outset: Machine,
    /// What the last line did, each with the index of its operation.
    pub effects: Vec<(Effect, usize)>,
    /// What was written since the previous stop of the chosen unit.
    written: Vec<(Location, u32)>,
    pub activity: Activity,
    pub phase: Option<Phase>,
    pub steps: Count,
    pub writes: Count,
    pub writes_per_move: Vec<u64>,
    pub problem: Option<Problem>,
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

impl Session {
    pub fn moment(&self) -> Result<Moment, Cancelled> {
        let (run, tape) = (&self.run, &self.run.tape);
        let (stage, is_over) = (tape.stage(self.round), self.is_round_over());
        let found = stage.move_number().saturating_sub(1);
        let made = matches!(stage, Stage::Move(_)).then(|| tape.moves[found]);
        let settled = found + usize::from(made.is_some() && is_over);
        let mut segments = tape.snake(found).to_vec();
        segments.extend(made.and_then(|_| tape.snake(found + 1).last()));
        let moves = tape.stage(run.rounds).move_number();
        let last_charted = (stage.move_number() + CHARTED_MOVES / 2).max(CHARTED_MOVES).min(moves);
        let charted = last_charted.saturating_sub(CHARTED_MOVES) + 1..=last_charted;
        let is_last = is_over && self.round == run.rounds;
        let facing = || run.lesson.snake.get(1)?.direction_to(run.lesson.snake[0]);
        Ok(Moment {
            lesson: run.lesson.clone(),
            place: self.place(),
            units: self.units(),
            stage,
            is_over,
            newest_at: segments.iter().map(|segment| (segment.cell, *segment)).collect(),
            segments,
            drops_tail: made.is_some_and(|made| !made.grows),
            food: tape.standings[settled].food,
            length: tape.snake(settled).len(),
            score: tape.snake(settled).len() - run.lesson.snake.len(),
            heading: made
                .or(tape.moves[..found].last().copied())
                .map(|made| made.direction)
                .or_else(facing),
            settled: tape.moves[..settled].iter().map(|made| made.direction).collect(),
            is_piloted: tape.lead.is_some_and(|lead| stage.move_number() > lead),
            outcome: run.outcome.filter(|_| is_last),
            crash: run.crash.filter(|_| is_last),
            lanes: (0..self.lanes.len())
                .map(|lane| self.view(lane, &charted))
                .collect::<Result<_, _>>()?,
            timeline: self.timeline(moves),
            charted,
            note: self.note(),
        })
    }

    fn timeline(&self, moves: usize) -> Timeline {
        let (number, clock) = (self.move_number(), self.clock(Unit::Line));
        let (before, last) = self.bounds(number);
        let foremost = |round| {
            (0..self.lanes.len()).map(|lane| self.ticks(lane, round, clock)).max().unwrap_or(0)
        };
        let step: u64 = (before + 1..=last).map(foremost).sum();
        let total: u64 = (before + 1..=last).map(|round| self.longest(round, clock)).sum();
        let position = number.saturating_sub(1) as f64 + step as f64 / total.max(1) as f64;
        Timeline { position, moves, is_whole: self.run.outcome.is_some(), step }
    }

    /// The last note whose place has been reached, or else the first.
    fn note(&self) -> Option<usize> {
        let (notes, number) = (&self.run.lesson.notes, self.move_number());
        let reached = |note: &Note| {
            note.move_number < number
                || note.move_number == number
                    && note.at.as_ref().is_none_or(|label| self.has_passed(label))
        };
        let reached = notes.iter().enumerate().filter(|(_, note)| reached(note));
        reached
            .max_by_key(|(_, note)| note.move_number)
            .map(|(index, _)| index)
            .or((!notes.is_empty()).then_some(0))
    }

    fn view(&self, index: usize, charted: &RangeInclusive<usize>) -> Result<LaneView, Cancelled> {
        let (now, track, tape, cancel) =
            (&self.lanes[index], &self.run.tracks[index], &self.run.tape, &self.cancel);
        let (line, step) = (self.clock(Unit::Line), now.step());
        let (start, end) =
            (self.end(index, self.round.saturating_sub(1)), self.end(index, self.round));
        let activity = match step {
            _ if step == start.clocks[Clock::Step] => Activity::Waiting,
            _ if step == end.clocks[Clock::Step] => Activity::Done,
            _ => Activity::Working,
        };
        let outset =
            track.history.seek(now, (Clock::Step, start.clocks[Clock::Step]), tape, cancel)?;
        let (mut before, mut effects, mut written) = (outset.clone(), Vec::new(), Vec::new());
        if activity != Activity::Waiting {
            if self.unit != Unit::Move {
                let unit = self.clock(self.unit);
                before = track.history.seek(
                    &outset,
                    (unit, now.progress.previous(unit)),
                    tape,
                    cancel,
                )?;
            }
            replay(&mut before, (line, now.progress.previous(line)), tape, &mut written, cancel)?;
            replay(&mut before.clone(), (Clock::Step, step), tape, &mut effects, cancel)?;
            written.extend(
                effects.iter().filter_map(|(effect, _): &(Effect, usize)| effect.written()),
            );
        }
        let ends = |number| {
            let (before, last) = self.bounds(number);
            (self.end(index, before), self.end(index, last))
        };
        let (first, last) = ends(self.move_number());
        let count =
            |first: u64, now: u64, last: u64| Count { so_far: now - first, total: last - first };
        let is_moving =
            activity == Activity::Working && matches!(tape.stage(self.round), Stage::Move(_));
        // A helper that paints is one step of its caller, so the line before it decides.
        let phase = if before.step() < end.last_paint { Phase::Picture } else { Phase::Data };
        Ok(LaneView {
            activity,
            phase: is_moving.then_some(phase),
            steps: count(first.clocks[line], now.progress.clocks[line], last.clocks[line]),
            writes: count(first.writes, now.machine.tally().writes, last.writes),
            writes_per_move: charted
                .clone()
                .map(ends)
                .map(|(first, last)| last.writes - first.writes)
                .collect(),
            problem: track
                .problem
                .clone()
                .filter(|_| step == track.lane.step() && self.round == self.run.rounds),
            now: now.clone(),
            before: before.machine,
            outset: outset.machine,
            effects,
            written,
        })
    }
}

impl Moment {
    pub fn note(&self) -> Option<&Note> {
        self.lesson.notes.get(self.note?)
    }

    /// The game as the present move found it, or as it left it once it is over.
    pub fn game(&self) -> Game {
        let mut game = self.lesson.new_game();
        self.settled
            .iter()
            .try_for_each(|&way| game.advance(way).map(drop))
            .expect("they were made");
        game
    }

    /// The lesson as it would be saved now.
    pub fn to_lesson(&self) -> Lesson {
        Lesson { start: self.place.clone(), ..Lesson::clone(&self.lesson) }
    }

    /// The segment whose coordinates `object` holds.
    pub fn segment_in(&self, machine: &Machine, object: &Object) -> Option<Segment> {
        let newest = *self.newest_at.get(&cell_of(machine, object)?)?;
        let tail = self.segments[0];
        let ink = coordinates(machine, object).and_then(|(x, _)| machine.ink(x.at));
        Some(if tail.cell == newest.cell && ink != Some(newest.ink) { tail } else { newest })
    }
}

impl LaneView {
    pub fn machine(&self) -> &Machine {
        &self.now.machine
    }

    /// The site whose effect is on show.
    pub fn site(&self) -> Option<&Site> {
        let Status::Paused(site) = self.now.status else {
            return None;
        };
        Some(self.now.program.code.site(site))
    }

    /// The line to highlight.
    pub fn line(&self) -> Option<u32> {
        let source = &self.now.program.code.source;
        self.problem
            .as_ref()
            .map(|problem| problem.line)
            .or(self.site().map(|site| source.line_of(site.span)))
    }

    /// Why the search has just turned a neighbour down.
    pub fn rejection(&self) -> Option<&Text> {
        let Status::Paused(site) = self.now.status else {
            return None;
        };
        let holds = self.site()?.kind == SiteKind::Test && self.machine().top() != 0;
        self.now.program.line(site)?.rejects.as_ref().filter(|_| holds)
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

    pub fn search(&self, moment: &Moment) -> Option<SearchState> {
        self.now.search(&moment.lesson.board).filter(|_| self.now.steers)
    }

    /// The snake that the pilot imagines, tail first.
    pub fn ghost(&self) -> Vec<Cell> {
        let ghost = self.now.program.description.ghost.as_ref();
        let slots = ghost.and_then(|ghost| Slots::of_body(self.machine(), ghost));
        slots.iter().flat_map(|slots| slots.cells(self.machine())).flatten().collect()
    }

    /// Whether what the pilot's memory holds is about the present move.
    pub fn is_deciding(&self, moment: &Moment) -> bool {
        let just_called = self.site().is_some_and(|site| {
            site.kind == SiteKind::Entry && Some(site.function) == self.now.program.choose
        });
        self.now.steers && moment.is_piloted && !just_called
    }
}
