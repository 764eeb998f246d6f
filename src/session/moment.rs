//! Everything that there is to show about one place in a session.

use std::sync::Arc;

use super::compiler::DraftErrors;
use super::cursor::{Cursor, Pace};
use super::quiz::Quiz;
use super::timeline::Spot;
use super::{
    Asked, Finding, Footage, LaneView, Segment, SnakeView, Snakes, Stage, Tour, World, WorldView,
    debugger,
};
use crate::game::Outcome;
use crate::lesson::{Anchor, CarryOn, Lesson, Note, Start, Typed, Unit};
use crate::machine::{Machine, Object};
use crate::text::Message;

/// To find all that a frame of more steps has written would take too long for a step back.
const LONGEST_MARKED: u64 = 20_000;

#[derive(Debug)]
pub struct Moment {
    pub lesson: Arc<Lesson>,
    /// The start position that reopens here.
    pub place: Start,
    /// The same, but just before a question's step where this is just after it.
    pub opening: Start,
    pub units: Vec<Unit>,
    /// Only while the unit is the point.
    pub tour: Option<Tour>,
    /// After a press that went on to a point, the moments to play on the way here.
    pub approach: Vec<Arc<Moment>>,
    /// Whether it is one of those.
    pub is_passing: bool,
    pub stage: Stage,
    /// Whether every lane has finished the stage.
    pub is_over: bool,
    pub world: WorldView,
    /// None unless the program is a game of its own.
    pub footage: Option<Footage>,
    /// Only at the very end.
    pub outcome: Option<Outcome>,
    /// Whether the run ends, here or later, by waiting for input.
    pub awaits_input: bool,
    /// Whether it is the front of a long run, which the next moment will be further into.
    pub is_following: bool,
    pub lanes: Vec<LaneView>,
    pub playhead: Playhead,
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
    pub draft_errors: DraftErrors,
    pub(super) note: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    /// In moves, or in a game's frames.
    pub position: f64,
    pub moves: usize,
    /// Whether `moves` is final.
    pub is_whole: bool,
    /// Steps into the present move.
    pub step: u64,
}

/// The last note whose place has been reached, unless it has ended. One that is lost shows from its move's start.
async fn note_at(notes: &[Note], cursor: &Cursor) -> Option<usize> {
    let (mut last, may_be_lost) = (None, cursor.timeline().outcome() != Some(Outcome::Waiting));
    for (index, note) in notes.iter().enumerate() {
        let spot = cursor.timeline().locate(&note.anchor()).await;
        let is_passed = |spot: Spot| cursor.lanes()[spot.lane].step() >= spot.step;
        if note.move_number <= cursor.move_number()
            && (note.at.is_none() || spot.map_or(may_be_lost, is_passed))
        {
            last = last.max(Some((note.move_number, spot.map(|spot| spot.position), index)));
        }
    }
    let (.., index) = last?;
    let end = match &notes[index].until {
        Some(until) => cursor.timeline().locate(until).await,
        None => None,
    };
    end.is_none_or(|end| cursor.lanes()[end.lane].step() < end.step).then_some(index)
}

/// The cursor, or the line before it if a lesson that opened here would give an answer away.
async fn unspoilt(lesson: &Lesson, cursor: &Cursor) -> Cursor {
    let (timeline, here, mut unspoilt) = (cursor.timeline(), cursor.position(), cursor.clone());
    for question in &lesson.questions {
        if timeline.locate(&question.anchor()).await.is_some_and(|spot| spot.position == here) {
            unspoilt.go_to_position(timeline.before(here)).await;
        }
    }
    unspoilt
}

/// The indices of the items for which `holds`.
async fn indices<T>(items: &[T], holds: impl AsyncFn(&T) -> bool) -> Vec<usize> {
    let mut indices = Vec::new();
    for (index, item) in items.iter().enumerate() {
        indices.extend(holds(item).await.then_some(index));
    }
    indices
}

impl Moment {
    pub(super) async fn at(lesson: &Arc<Lesson>, cursor: &Cursor, pace: Pace, quiz: &Quiz) -> Self {
        // Only the whole run tells where notes and questions lie.
        if cursor.timeline().is_under_way() && cursor.round() > 0 && lesson.anchors().count() > 0 {
            cursor.timeline().reach_move(1).await;
        }
        let awaits_input = cursor.timeline().outcome() == Some(Outcome::Waiting);
        let (timeline, stage, is_over) =
            (cursor.timeline(), cursor.stage(), cursor.is_round_over());
        let snake = match &timeline.run().world {
            World::Snake(world) => {
                Some(SnakeView::of(world, cursor.round(), is_over, timeline.rounds()))
            }
            World::Console => None,
        };
        let first = &cursor.lanes()[0];
        // A question is about one line, and a whole search would be all amber.
        let is_by_line = quiz.asked().is_some()
            || pace.unit == Unit::Move && matches!(stage, Stage::Choose(_))
            || pace.unit == Unit::Frame
                && (first.is_stopped() || first.progress.steps_in_frame() > LONGEST_MARKED);
        let marked = if is_by_line { Pace { unit: Unit::Line, ..pace } } else { pace };
        let (mut lanes, finding) = (Vec::new(), timeline.finding().await);
        for lane in cursor.lanes() {
            let charted = snake.as_ref().map(|snake| snake.charted.clone());
            let mut view = LaneView::of(lane, cursor, marked, charted).await;
            if let Some(found) = finding.as_ref().filter(|it| it.lane == lane.index) {
                view.problem = view.problem.and(found.problem.clone());
            }
            view.is_at_breakpoint =
                debugger::breakpoints(lesson, lane).is_some_and(|query| query.stops_at(lane));
            view.snakes = Snakes::at(timeline, lane, &lesson.body).await;
            lanes.push(view);
        }
        timeline.locate_all(lesson.anchors()).await;
        let is_lost = async |note: &Note| {
            !awaits_input
                && timeline.has_run(note.move_number)
                && timeline.locate(&note.anchor()).await.is_none()
        };
        Self {
            opening: unspoilt(lesson, cursor).await.place(pace),
            world: snake.map_or(WorldView::Console, |snake| WorldView::Snake(snake.into())),
            outcome: timeline.outcome().filter(|_| is_over && cursor.round() == timeline.rounds()),
            awaits_input,
            note: note_at(&lesson.notes, cursor).await,
            finding,
            asked: quiz.asked().cloned(),
            marks: quiz.marks(),
            lost_notes: indices(&lesson.notes, is_lost).await,
            lost_questions: indices(&lesson.questions, async |it| {
                !awaits_input && timeline.is_unanswerable(it).await
            })
            .await,
            missed_question: quiz.missed(&lesson.questions, cursor).await,
            ..Self::bare(lesson, cursor, pace, lanes, false)
        }
    }

    /// Of a game while it plays. Nothing is replayed or searched for.
    pub(super) fn live(lesson: &Arc<Lesson>, cursor: &Cursor, pace: Pace) -> Self {
        Self::bare(lesson, cursor, pace, vec![LaneView::passing(&cursor.lanes()[0])], true)
    }

    fn bare(
        lesson: &Arc<Lesson>,
        cursor: &Cursor,
        pace: Pace,
        lanes: Vec<LaneView>,
        is_live: bool,
    ) -> Self {
        Self {
            lesson: lesson.clone(),
            place: cursor.place(pace),
            opening: cursor.place(pace),
            tour: None,
            approach: Vec::new(),
            is_passing: false,
            units: cursor.timeline().units(),
            stage: cursor.stage(),
            is_over: cursor.is_round_over(),
            world: WorldView::Console,
            footage: Footage::at(cursor, is_live),
            outcome: None,
            awaits_input: false,
            is_following: false,
            lanes,
            playhead: cursor.playhead(pace.line()),
            note: None,
            finding: None,
            asked: None,
            marks: (0, 0),
            lost_notes: Vec::new(),
            lost_questions: Vec::new(),
            missed_question: None,
            remark: None,
            pin: None,
            draft_errors: DraftErrors::new(),
        }
    }

    /// The line of the problem on show, if it is a game's and one to carry on past.
    pub fn excusable(&self) -> Option<CarryOn> {
        let lane = self
            .lanes
            .first()
            .filter(|it| self.footage.is_some() && it.machine().could_carry_on())?;
        Some(lane.now.program.carry_on(lane.problem.as_ref()?.source_line()))
    }

    /// Whether it is of a game that is being played.
    pub fn is_live(&self) -> bool {
        self.footage.as_ref().is_some_and(|footage| footage.is_live)
    }

    pub fn snake(&self) -> Option<&SnakeView> {
        match &self.world {
            WorldView::Snake(snake) => Some(snake),
            WorldView::Console => None,
        }
    }

    /// Whether several pilots choose each move, side by side.
    pub fn is_race(&self) -> bool {
        self.lanes.iter().filter(|lane| lane.now.chooses).count() > 1
    }

    /// Whether it is at a read, with nothing left to read.
    pub fn is_at_prompt(&self) -> bool {
        self.outcome == Some(Outcome::Waiting)
    }

    /// Whether the program is known to read input.
    pub fn has_input(&self) -> bool {
        self.awaits_input || self.snake().is_none() && self.lesson.input != Typed::default()
    }

    /// Whether a question is waiting for its answer.
    pub fn is_asking(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.verdict.is_none())
    }

    pub fn note(&self) -> Option<&Note> {
        self.lesson.notes.get(self.note?)
    }

    /// The lesson as it would be saved now.
    #[cfg(test)]
    pub fn to_lesson(&self) -> Lesson {
        Lesson { start: self.opening.clone(), ..Lesson::clone(&self.lesson) }
    }

    /// The segment whose coordinates `object` holds.
    pub fn segment_in(&self, machine: &Machine, object: &Object) -> Option<Segment> {
        match &self.lanes[0].snakes.found {
            Some(found) => found.segment_in(machine, object).filter(|_| found.is_node(object)),
            None => self.snake()?.segment_in(machine, object),
        }
    }
}
