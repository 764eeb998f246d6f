//! A lesson's teaching points: the places at which a lecturer has something to say.
//!
//! They are its goal, each note, each line of a note's stretch, each question and its answer, a
//! problem and its cause, and the takeaway. Several may share a position, so a session remembers
//! which of them it is at.

use super::cursor::{Cursor, Pace};
use super::lane::Clock;
use super::timeline::{Position, Spot, Timeline};
use crate::lesson::{Lesson, MAX_STRETCH, Note, Unit};

/// So many moments show the way from one point to the next.
const STOPS: u64 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub kind: PointKind,
    /// The lane that it is about, if it is about one.
    pub lane: Option<usize>,
    pub(super) position: Position,
    /// That lane's very step, which may lie inside a helper.
    pub(super) step: Option<u64>,
}

/// The indices are among the lesson's notes and questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointKind {
    Goal,
    Note(usize),
    /// A later line of the note's stretch.
    Line(usize),
    Question(usize),
    Answer(usize),
    Problem,
    Cause,
    Takeaway,
}

/// Where a moment lies among its lesson's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tour {
    /// It grows by two if the run turns out to end in a problem.
    pub count: usize,
    /// How many have been come to, the present one included.
    pub passed: usize,
    /// None between points.
    pub point: Option<Point>,
}

impl Tour {
    pub fn is_at_first(&self) -> bool {
        self.passed == 0 || self.point.is_some_and(|point| point.kind == PointKind::Goal)
    }

    pub fn is_at_last(&self) -> bool {
        self.point.is_some_and(|point| point.kind == PointKind::Takeaway)
    }
}

impl Point {
    fn at(kind: PointKind, position: Position) -> Self {
        Self { kind, lane: None, position, step: None }
    }

    fn on(kind: PointKind, Spot { position, lane, step }: Spot) -> Self {
        Self { kind, lane: Some(lane), position, step: Some(step) }
    }
}

/// The points that a lesson's author has placed, in order, and where the lesson opens.
pub struct Placed {
    pub points: Vec<Point>,
    pub opening: Position,
}

impl Placed {
    pub async fn of(lesson: &Lesson, cursor: &Cursor) -> Self {
        let (timeline, mut opened) = (cursor.timeline(), cursor.clone());
        let mut pace = Pace { unit: Unit::Line, helpers: lesson.start.helpers };
        pace.set_unit(lesson.start.by, timeline);
        opened.go_to_start(&lesson.start, pace).await;
        timeline.reach_move(lesson.anchors().map(|it| it.move_number).max().unwrap_or(0)).await;
        timeline.locate_all(lesson.anchors()).await;

        let (mut points, opening) = (pinned(lesson, timeline).await, opened.position());
        let unplaced = lesson.notes.iter().enumerate().filter(|(_, note)| is_general(note));
        // What is said of the whole lesson is said where it opens, unless that is past a point.
        let first = match points.iter().map(|point| point.position).min() {
            Some(earliest) if earliest <= opening && unplaced.clone().count() > 0 => {
                Position::default()
            }
            earliest => earliest.map_or(opening, |earliest| earliest.min(opening)),
        };
        let general = unplaced.map(|(index, note)| Point {
            lane: lane_of(note, lesson),
            ..Point::at(PointKind::Note(index), first)
        });
        points.splice(..0, std::iter::once(Point::at(PointKind::Goal, first)).chain(general));
        points.extend(stretches(&points, lesson, timeline).await);
        points.sort_by_key(|point| (point.position, matches!(point.kind, PointKind::Question(_))));
        Self { points: with_answers(points, answers(lesson, timeline).await), opening }
    }
}

fn is_general(note: &Note) -> bool {
    note.move_number == 0 && note.at.is_none()
}

fn lane_of(note: &Note, lesson: &Lesson) -> Option<usize> {
    lesson.programs.iter().position(|name| Some(name) == note.lane.as_ref())
}

/// The notes and questions that have a place of their own in this run.
async fn pinned(lesson: &Lesson, timeline: &Timeline) -> Vec<Point> {
    let mut points = Vec::new();
    for (index, note) in lesson.notes.iter().enumerate().filter(|(_, note)| !is_general(note)) {
        let (kind, named) = (PointKind::Note(index), lane_of(note, lesson));
        points.extend(timeline.locate(&note.anchor()).await.map(|spot| match note.at {
            Some(_) if named.is_none_or(|named| named == spot.lane) => Point::on(kind, spot),
            _ => Point { lane: named, ..Point::at(kind, spot.position) },
        }));
    }
    for (index, question) in lesson.questions.iter().enumerate() {
        if let Some(spot) = timeline.locate(&question.anchor()).await
            && !timeline.is_unanswerable(question).await
        {
            let asked = Point::at(PointKind::Question(index), timeline.before(spot.position));
            points.push(Point { lane: Some(spot.lane), ..asked });
        }
    }
    points
}

/// Each at the last of the steps that bear it out.
async fn answers(lesson: &Lesson, timeline: &Timeline) -> Vec<Point> {
    let mut answers = Vec::new();
    for (index, question) in lesson.questions.iter().enumerate() {
        answers.extend(timeline.solve(question).await.map(|solved| Point {
            lane: Some(solved.spot.lane),
            ..Point::at(PointKind::Answer(index), solved.until)
        }));
    }
    answers
}

/// Puts each answer straight after its question, and no further on than the point after that.
fn with_answers(points: Vec<Point>, answers: Vec<Point>) -> Vec<Point> {
    let mut all = Vec::new();
    for (nth, point) in points.iter().enumerate() {
        all.push(*point);
        let PointKind::Question(index) = point.kind else { continue };
        let next = points[nth..].iter().map(|it| it.position).find(|&it| it > point.position);
        all.extend(answers.iter().filter(|it| it.kind == PointKind::Answer(index)).map(|answer| {
            Point {
                position: next.map_or(answer.position, |it| it.min(answer.position)),
                ..*answer
            }
        }));
    }
    all
}

/// The lines after each note that goes line by line, up to its end, the next note or a move's end.
async fn stretches(points: &[Point], lesson: &Lesson, timeline: &Timeline) -> Vec<Point> {
    let notes = || {
        points.iter().filter_map(|point| match point.kind {
            PointKind::Note(index) => Some((index, point)),
            _ => None,
        })
    };
    let mut lines = Vec::new();
    for (index, point) in notes().filter(|(index, _)| lesson.notes[*index].by_line) {
        timeline.reach_move(timeline.stage(point.position.round).move_number() + 1).await;
        let first = next_line(point.position, timeline).unwrap_or(point.position);
        let number = timeline.reach_move(timeline.stage(first.round).move_number()).await;
        let until = match &lesson.notes[index].until {
            Some(until) => timeline.locate(until).await.map(|spot| spot.position),
            None => None,
        };
        let end = until.unwrap_or(Position { round: timeline.bounds(number).1 + 1, lines: 0 });
        let later = notes().map(|(_, it)| it.position).filter(|&it| it > point.position);
        let end = later.fold(end, Position::min);
        let positions = std::iter::successors(Some(point.position), |&it| next_line(it, timeline));
        lines.extend(
            positions
                .skip(1)
                .take_while(|&it| it < end)
                .take(MAX_STRETCH)
                .map(|at| Point { lane: point.lane, ..Point::at(PointKind::Line(index), at) }),
        );
    }
    lines
}

fn next_line(Position { round, lines }: Position, timeline: &Timeline) -> Option<Position> {
    if lines < timeline.longest(round, Clock::Line) {
        Some(Position { round, lines: lines + 1 })
    } else {
        (round < timeline.rounds()).then_some(Position { round: round + 1, lines: 1 })
    }
}

/// The points that close the run, as far as it is known. The takeaway is told where a fault struck,
/// or at the line that made a snake wrong.
pub async fn closing(cursor: &Cursor) -> Vec<Point> {
    let timeline = cursor.timeline();
    let round = timeline.rounds();
    let lines = timeline.outcome().map_or(u64::MAX, |_| timeline.longest(round, Clock::Line));
    let end = Point::at(PointKind::Takeaway, Position { round, lines });
    let Some(finding) = timeline.finding().await.filter(|it| it.problem.is_some()) else {
        return vec![end];
    };
    let mut points = vec![Point { kind: PointKind::Problem, lane: Some(finding.lane), ..end }];
    if let Some(cause) = finding.cause {
        let spot = timeline.spot(&timeline.lane_at(finding.lane, cause.step).await);
        points.push(Point::on(PointKind::Cause, spot));
    }
    let is_fault = finding.problem.is_some_and(|problem| problem.mismatch.is_none());
    let told = points[if is_fault { 0 } else { points.len() - 1 }];
    points.push(Point { kind: PointKind::Takeaway, ..told });
    points
}

/// A few places between two others, evenly spread: the ends of moves if there are enough of those.
pub fn between(from: Position, to: Position, timeline: &Timeline) -> Vec<Position> {
    let spread = |count: u64| (1..=count.min(STOPS)).map(move |nth| nth * count / count.min(STOPS));
    let end_of = |round| Position { round, lines: timeline.longest(round, Clock::Line) };
    let [first, last] = [from, to].map(|it| timeline.stage(it.round).move_number());
    let mut stops: Vec<Position> = if last > first + 2 {
        let ended = spread((last - first) as u64).map(|nth| first + nth as usize - 1);
        ended.map(|number| end_of(timeline.bounds(number).1)).collect()
    } else {
        let passed: u64 = (from.round..to.round).map(|round| end_of(round).lines).sum();
        let after = |count: u64| {
            let mut at = Position { lines: from.lines + count, ..from };
            while at > end_of(at.round) {
                at = Position { round: at.round + 1, lines: at.lines - end_of(at.round).lines };
            }
            at
        };
        spread((passed + to.lines).saturating_sub(from.lines)).map(after).collect()
    };
    stops.retain(|&stop| from < stop && stop < to);
    stops
}
