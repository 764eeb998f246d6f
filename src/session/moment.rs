//! Everything that there is to show about one place in a session.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::tape::Names;
use super::{Asked, Cancelled, Finding, LaneView, Segment, Session, Stage};
use crate::game::{Cell, Direction, Game, Outcome};
use crate::lesson::{Anchor, Lesson, Note, Start, Unit};
use crate::machine::{Machine, Object};
use crate::text::Message;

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
    /// Every food that has been placed so far.
    pub foods: Vec<Cell>,
    pub finding: Option<Finding>,
    pub asked: Option<Asked>,
    /// How many questions were answered rightly, and how many were answered.
    pub marks: (usize, usize),
    /// The indices of the notes that have no place in this run.
    pub lost_notes: Vec<usize>,
    /// The same for questions, with those that have no answer.
    pub lost_questions: Vec<usize>,
    pub missed_question: Option<usize>,
    pub remark: Option<Message>,
    pub pin: Option<Anchor>,
    note: Option<usize>,
    names: Names,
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

impl Session {
    pub fn moment(&self) -> Result<Moment, Cancelled> {
        let (run, tape) = (&self.run, &self.run.tape);
        let (stage, is_over) = (tape.stage(self.round), self.is_round_over());
        let found = stage.move_number().saturating_sub(1);
        let made = matches!(stage, Stage::Move(_)).then(|| tape.moves[found]);
        let settled = found + usize::from(made.is_some() && is_over);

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
            names: tape.names(self.round),
            segments: tape.segments_in(self.round).to_vec(),
            foods: tape.foods(settled),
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
            note: self.note()?,
            finding: self.finding()?,
            asked: self.quiz.asked.clone(),
            marks: (
                self.quiz.marks.values().flatten().filter(|&&is_right| is_right).count(),
                self.quiz.marks.values().flatten().count(),
            ),
            lost_notes: indices(run.lesson.notes.len(), |note| {
                self.is_lost(&run.lesson.notes[note].anchor())
            })?,
            lost_questions: indices(run.lesson.questions.len(), |question| {
                self.is_unanswerable(question)
            })?,
            missed_question: self.missed_question()?,
            remark: self.remark.clone(),
            pin: self.pin.clone(),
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
}

fn indices(
    count: usize,
    holds: impl Fn(usize) -> Result<bool, Cancelled>,
) -> Result<Vec<usize>, Cancelled> {
    (0..count)
        .filter_map(|index| holds(index).map(|holds| holds.then_some(index)).transpose())
        .collect()
}

impl Moment {
    /// Whether it is of a plain C program, with no board.
    pub fn is_plain(&self) -> bool {
        self.lanes[0].now.program.is_plain()
    }

    /// Whether a question is waiting for its answer.
    pub fn is_asking(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.verdict.is_none())
    }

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
        self.names.segment_in(machine, object)
    }
}
