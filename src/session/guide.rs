//! Leading a cursor and a quiz from point to point.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Way;
use super::cursor::Cursor;
use super::points::{self, Placed, Point, PointKind, Tour};
use super::quiz::Quiz;
use super::timeline::Spot;
use crate::lesson::Lesson;

/// It belongs to one version of a lesson. A clone is cheap.
#[derive(Clone, Default)]
pub struct Guide {
    placed: Rc<OnceCell<Placed>>,
    /// The point that was last gone to, unless the quiz has it.
    last: Option<Point>,
}

impl Guide {
    /// For another version of the lesson. It stays at its point, if that version has it too.
    pub fn renewed(&self) -> Self {
        Self { placed: Rc::default(), last: self.last }
    }

    async fn placed(&self, lesson: &Lesson, cursor: &Cursor) -> &Placed {
        if let Some(placed) = self.placed.get() {
            return placed;
        }
        let placed = Placed::of(lesson, cursor).await;
        self.placed.get_or_init(|| placed)
    }

    async fn points(&self, lesson: &Lesson, cursor: &Cursor, quiz: &Quiz) -> Vec<Point> {
        let placed = &self.placed(lesson, cursor).await.points;
        let is_quiz = |it: &Point| matches!(it.kind, PointKind::Question(_) | PointKind::Answer(_));
        let asked: Vec<_> = placed.iter().filter(|it| quiz.is_on() && is_quiz(it)).collect();
        // A question or an answer shows its line already.
        let is_told = |point: &Point| match point.kind {
            PointKind::Line(_) => asked.iter().all(|asked| asked.position != point.position),
            _ => quiz.is_on() || !is_quiz(point),
        };
        placed.iter().copied().filter(is_told).chain(points::closing(cursor).await).collect()
    }

    fn tour_of(&self, points: &[Point], cursor: &Cursor, quiz: &Quiz) -> Tour {
        let here = cursor.position();
        let is_present = |point: &Point| match quiz.asked() {
            Some(asked) if quiz.is_asking() => point.kind == PointKind::Question(asked.index),
            Some(asked) => point.kind == PointKind::Answer(asked.index),
            None => self.last == Some(*point) && point.position == here,
        };
        // A question and the ending are never just come upon: they take a press of their own.
        let is_behind = |point: &&Point| match point.kind {
            PointKind::Goal | PointKind::Note(_) | PointKind::Line(_) => point.position <= here,
            _ => point.position < here,
        };
        let present = points.iter().position(is_present);
        let behind = || points.iter().take_while(is_behind).count();
        Tour {
            count: points.len(),
            passed: present.map_or_else(behind, |index| index + 1),
            point: present.map(|index| points[index]),
        }
    }

    pub async fn tour(&self, lesson: &Lesson, cursor: &Cursor, quiz: &Quiz) -> Tour {
        self.tour_of(&self.points(lesson, cursor, quiz).await, cursor, quiz)
    }

    /// A lesson that is still where it opens is told from its goal.
    pub async fn begin(&mut self, lesson: &Lesson, cursor: &mut Cursor, quiz: &mut Quiz) {
        if quiz.asked().is_none() && self.placed(lesson, cursor).await.opening == cursor.position()
        {
            self.go_to(0, lesson, cursor, quiz).await
        }
    }

    pub async fn step(&mut self, way: Way, lesson: &Lesson, cursor: &mut Cursor, quiz: &mut Quiz) {
        let points = self.points(lesson, cursor, quiz).await;
        let Tour { passed, point, .. } = self.tour_of(&points, cursor, quiz);
        let index = match (way, point) {
            (Way::Forward, _) => passed,
            (Way::Back, _) if passed == 0 => return,
            (Way::Back, Some(_)) => passed.saturating_sub(2),
            (Way::Back, None) => {
                points[..passed].iter().rposition(|it| it.position < cursor.position()).unwrap_or(0)
            }
        };
        self.go_to(index, lesson, cursor, quiz).await
    }

    /// To the point with this index, or else to the last.
    pub async fn go_to(
        &mut self,
        index: usize,
        lesson: &Lesson,
        cursor: &mut Cursor,
        quiz: &mut Quiz,
    ) {
        let mut points = self.points(lesson, cursor, quiz).await;
        if index >= points.len() - 1 {
            cursor.timeline().reach_move(usize::MAX).await;
            points = self.points(lesson, cursor, quiz).await;
        }
        let (point, questions) = (points[index.min(points.len() - 1)], &lesson.questions);
        match (point.kind, point.lane.zip(point.step)) {
            (PointKind::Question(index), _) => quiz.pose(index, questions, cursor).await,
            (PointKind::Answer(index), _) => {
                quiz.pose(index, questions, cursor).await;
                quiz.answer(None, questions, cursor).await;
                if point.position > cursor.position() {
                    cursor.go_to_position(point.position).await
                }
            }
            (_, Some((lane, step))) => {
                quiz.put_away();
                cursor.go_to_spot(Spot { position: point.position, lane, step }).await
            }
            (_, None) => {
                quiz.put_away();
                cursor.go_to_position(point.position).await
            }
        }
        self.last = Some(point).filter(|_| quiz.asked().is_none());
    }
}
