//! A lesson, a place in its run, and how commands change them.

use std::sync::Arc;

use super::cursor::{Cursor, Pace};
use super::lane::Clock;
use super::quiz::Quiz;
use super::timeline::Timeline;
use super::{Command, Compiled, Moment, Resume, Way, debugger};
use crate::game::Direction;
use crate::lesson::{Anchor, Lesson, Refusal, Start, Unit};
use crate::text::Message;

/// A clone is cheap, and shares the timeline.
#[derive(Clone)]
pub struct Session {
    lesson: Arc<Lesson>,
    cursor: Cursor,
    pace: Pace,
    quiz: Quiz,
    /// A word about the last command.
    remark: Option<Message>,
    /// The anchor of the present step, if the last command asked for it.
    pin: Option<Anchor>,
}

impl Session {
    /// At the lesson's start position.
    pub async fn open(compiled: Compiled) -> Self {
        let start = compiled.lesson.start.clone();
        Self::open_at(compiled, &start).await
    }

    async fn open_at(compiled: Compiled, start: &Start) -> Self {
        let lesson = compiled.lesson.clone();
        let mut cursor = Cursor::new(Timeline::start(compiled).await);
        let mut pace = Pace { unit: Unit::Line, helpers: start.helpers };
        pace.set_unit(start.by, cursor.timeline());
        cursor.go_to_start(start, pace).await;
        Self { lesson, cursor, pace, quiz: Quiz::default(), remark: None, pin: None }
    }

    pub fn timeline(&self) -> &Timeline {
        self.cursor.timeline()
    }

    /// The start position that reopens here.
    pub fn place(&self) -> Start {
        self.cursor.place(self.pace)
    }

    pub async fn moment(&self) -> Moment {
        let moment = Moment::at(&self.lesson, &self.cursor, self.pace, &self.quiz).await;
        Moment { remark: self.remark.clone(), pin: self.pin.clone(), ..moment }
    }

    /// The session as `command` leaves it.
    pub async fn after(&self, command: Command) -> Result<Self, Refusal> {
        let mut next = Self { remark: None, pin: None, ..self.clone() };
        let Self { lesson, cursor, pace, quiz, remark, pin } = &mut next;
        let (questions, from) = (&self.lesson.questions, self.cursor.position());
        match command {
            Command::Step(Way::Forward) if quiz.is_asking() => {
                quiz.answer(None, questions, cursor).await
            }
            Command::Step(Way::Forward) => {
                cursor.press(*pace, 1).await;
                quiz.stop_at_question(from, questions, cursor).await
            }
            Command::Step(Way::Back) => cursor.press_back(*pace).await,
            Command::StepLane(lane, way) => cursor.step_lane(lane, way, pace.line()).await,
            Command::Stride(lane, stride, way) => debugger::stride(cursor, lane, stride, way).await,
            Command::Continue(way) => *remark = debugger::resume(cursor, lesson, way).await,
            Command::Trace(lane, at, size) => {
                *remark = debugger::trace(cursor, lane, at, size).await
            }
            Command::GoToStep(lane, step) => cursor.go_to_step(lane, step).await,
            Command::GoTo(anchor) => cursor.go_to_anchor(&anchor).await,
            Command::Pin(lane) => *pin = Some(cursor.anchor(lane).await),
            Command::Jump(Way::Back) => cursor.go_to_end_of(0).await,
            Command::Jump(Way::Forward) => cursor.go_to_end_of(usize::MAX).await,
            Command::Scrub(moves) => cursor.scrub(moves, pace.line()).await,
            Command::SetUnit(unit) => pace.set_unit(unit, cursor.timeline()),
            Command::ShowHelpers(shown) => pace.helpers = shown,
            Command::AskQuestions(is_on) => *quiz = Quiz::new(is_on),
            Command::Pose(index) => quiz.pose(index, questions, cursor).await,
            Command::PoseFrom(index) => quiz.pose_from(index, questions, cursor).await,
            Command::Answer(reply) => quiz.answer(reply, questions, cursor).await,
            Command::Steer(moves) => next.steer(&moves).await?,
        }
        next.quiz.follow(next.cursor.position());
        Ok(next)
    }

    async fn steer(&mut self, moves: &[Direction]) -> Result<(), Refusal> {
        self.timeline().reach_move(usize::MAX).await;
        if let Some(setup) = self.timeline().extend(moves)? {
            Arc::make_mut(&mut self.lesson).game = Some(setup);
        }
        self.cursor.go_to_end_of(usize::MAX).await;
        Ok(())
    }

    /// The session with another version of its lesson.
    pub async fn edited(&self, compiled: Compiled, resume: Resume) -> Self {
        let (lesson, mut quiz) = (compiled.lesson.clone(), self.quiz.clone());
        if self.lesson.questions != lesson.questions {
            quiz = Quiz::new(quiz.is_on());
        }
        if self.lesson.runs_as(&lesson) {
            return Self { lesson, quiz, remark: None, pin: None, ..self.clone() };
        }
        quiz.put_away();
        let mut old = self.clone();
        if resume == Resume::AtStart {
            old.cursor.go_to_end_of(0).await;
        }
        Self { quiz, ..old.rerun(compiled).await }
    }

    /// Lanes that run as before keep their steps, and the others join level with the foremost.
    async fn rerun(&self, compiled: Compiled) -> Self {
        let (old, lesson) = (&self.lesson, compiled.lesson.clone());
        let stays = |(index, name): (usize, &String)| {
            let mut lanes = std::iter::once(index).chain(0..old.programs.len());
            let is_same = old.plays_as(&lesson) && old.source(name) == lesson.source(name);
            lanes.find(|&lane| is_same && old.programs.get(lane) == Some(name))
        };
        let kept: Vec<Option<usize>> = lesson.programs.iter().enumerate().map(stays).collect();
        let mut start = self.place();
        start.steps = kept.iter().map(|old| old.map_or(0, |old| start.steps[old])).collect();
        let mut new = Self::open_at(compiled, &start).await;
        // Counted in the unit on show, a search that is redone stands at the same layer or cell.
        let clock = match self.pace.clock() {
            Some(clock @ (Clock::Cell | Clock::Layer)) => clock,
            _ => self.pace.line(),
        };
        new.cursor.go_level_with(&self.cursor, &kept, clock).await;
        new
    }

    #[cfg(test)]
    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }
}
