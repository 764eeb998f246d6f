//! A lesson, a place in its run, and how commands change them.

use std::sync::Arc;

use super::cursor::{Cursor, Pace};
use super::guide::Guide;
use super::lane::Clock;
use super::live::{self, Halt, Tick};
use super::quiz::Quiz;
use super::timeline::{Position, Timeline};
use super::{Command, Compiled, Moment, PointKind, Resume, Way, debugger, points};
use crate::game::Direction;
use crate::lesson::{Anchor, Lesson, Refusal, Start, Unit};
use crate::text::{Message, msg};

/// A clone is cheap, and shares the timeline.
#[derive(Clone)]
pub struct Session {
    lesson: Arc<Lesson>,
    cursor: Cursor,
    pace: Pace,
    quiz: Quiz,
    guide: Guide,
    /// A word about the last command.
    remark: Option<Message>,
    /// The anchor of the present step, if the last command asked for it.
    pin: Option<Anchor>,
    /// Where the last command set out from, if it went on to a point.
    came_from: Option<Position>,
    /// The command that ran on until here. More input, or more steps, let it go on.
    running: Option<Command>,
}

impl Session {
    /// At the lesson's start position.
    pub async fn open(compiled: Compiled) -> Self {
        let start = compiled.lesson.start.clone();
        let mut session = Self::open_at(compiled, &start).await;
        session.set_unit(start.by).await;
        session
    }

    async fn open_at(compiled: Compiled, start: &Start) -> Self {
        let lesson = compiled.lesson.clone();
        let mut cursor = Cursor::new(Timeline::start(compiled).await);
        let mut pace = Pace { unit: Unit::Line, helpers: start.helpers };
        pace.set_unit(start.by, cursor.timeline());
        cursor.go_to_start(start, pace).await;
        Self {
            lesson,
            cursor,
            pace,
            quiz: Quiz::default(),
            guide: Guide::default(),
            remark: None,
            pin: None,
            came_from: None,
            running: None,
        }
    }

    pub fn timeline(&self) -> &Timeline {
        self.cursor.timeline()
    }

    /// The start position that reopens here.
    pub fn place(&self) -> Start {
        self.cursor.place(self.pace)
    }

    pub async fn moment(&self) -> Moment {
        let Self { lesson, cursor, pace, quiz, guide, .. } = self;
        if self.is_live() {
            return Moment::live(lesson, cursor, *pace);
        }
        let mut moment = Moment::at(lesson, cursor, *pace, quiz).await;
        (moment.remark, moment.pin) = (self.remark.clone(), self.pin.clone());
        moment.is_following = self.is_following() && moment.outcome.is_none();
        if pace.unit == Unit::Point {
            let tour = moment.tour.insert(guide.tour(lesson, cursor, quiz).await);
            if let Some(PointKind::Note(note)) = tour.point.map(|point| point.kind) {
                moment.note = Some(note);
            }
        }
        moment
    }

    fn is_live(&self) -> bool {
        matches!(self.running, Some(Command::Play(_)))
    }

    pub fn is_following(&self) -> bool {
        self.running == Some(Command::Follow) && self.lesson.game.is_none()
    }

    /// [`Command::Follow`], if `command` would run a plain program to its end.
    pub fn watching(&self, command: Command) -> Command {
        let is_plain = self.timeline().run().world.snake().is_none();
        match command {
            Command::Jump(Way::Forward) if is_plain => Command::Follow,
            Command::Continue(Way::Forward) if is_plain && self.lesson.breakpoints.is_empty() => {
                Command::Follow
            }
            command => command,
        }
    }

    /// The moments on the way to the point that the last command went on to.
    pub async fn approach(&self) -> Vec<Arc<Moment>> {
        let (mut cursor, mut moments) = (self.cursor.clone(), Vec::new());
        let here = cursor.position();
        for stop in points::between(self.came_from.unwrap_or(here), here, self.timeline()) {
            cursor.go_to_position(stop).await;
            let moment = Moment::at(&self.lesson, &cursor, self.pace, &Quiz::default()).await;
            moments.push(Moment { is_passing: true, ..moment }.into());
        }
        moments
    }

    /// The session as `command` leaves it.
    pub async fn after(&self, command: Command) -> Result<Self, Refusal> {
        let mut next = Self { remark: None, pin: None, came_from: None, ..self.clone() };
        if self.is_live() {
            // A tick that was called off may have been recorded.
            Arc::make_mut(&mut next.lesson).keys = self.timeline().keys();
        }
        match command {
            Command::Follow | Command::Continue(Way::Forward) => {
                next.running = Some(command.clone())
            }
            Command::SetUnit(_)
            | Command::ShowHelpers(_)
            | Command::AskQuestions(_)
            | Command::Play(_) => {}
            _ => next.running = None,
        }
        let Self { lesson, cursor, pace, quiz, guide, remark, pin, .. } = &mut next;
        let questions = &self.lesson.questions;
        match command {
            Command::Step(way) => next.step(self.pace.unit, way).await,
            Command::StepBy(unit, way) => next.step(unit, way).await,
            Command::StepLane(lane, way) => cursor.step_lane(lane, way, pace.line()).await,
            Command::Stride(lane, stride, way) => debugger::stride(cursor, lane, stride, way).await,
            Command::Continue(way) => *remark = debugger::resume(cursor, lesson, way).await,
            Command::Trace(lane, at, size) => {
                *remark = debugger::trace(cursor, lane, at, size).await
            }
            Command::GoToStep(lane, step) => cursor.go_to_step(lane, step).await,
            Command::GoTo(anchor) => cursor.go_to_anchor(&anchor).await,
            Command::GoToPlace(place) => {
                pace.helpers = place.helpers;
                pace.set_unit(place.by, cursor.timeline());
                cursor.go_to_start(&place, *pace).await
            }
            Command::GoToPoint(index) => guide.go_to(index, lesson, cursor, quiz).await,
            Command::Pin(lane) => *pin = Some(cursor.anchor(lane).await),
            Command::Jump(Way::Back) => cursor.go_to_end_of(0).await,
            Command::Jump(Way::Forward) => cursor.go_to_end_of(usize::MAX).await,
            Command::Follow => cursor.go_to_front().await,
            Command::Scrub(moves) => cursor.scrub(moves, pace.line()).await,
            Command::SetUnit(unit) => next.set_unit(unit).await,
            Command::ShowHelpers(shown) => pace.helpers = shown,
            Command::AskQuestions(is_on) => *quiz = Quiz::new(is_on),
            Command::Pose(index) => quiz.pose(index, questions, cursor).await,
            Command::PoseFrom(index) => quiz.pose_from(index, questions, cursor).await,
            Command::Answer(reply) => quiz.answer(reply, questions, cursor).await,
            Command::Steer(moves) => next.steer(&moves).await?,
            Command::Play(tick) if cursor.timeline().is_game() => next.play(tick).await,
            Command::Play(_) | Command::Pause => {}
        }
        next.quiz.follow(next.cursor.position());
        Ok(next)
    }

    async fn step(&mut self, unit: Unit, way: Way) {
        let Self { lesson, cursor, quiz, guide, .. } = self;
        let (pace, from) = (Pace { unit, ..self.pace }, cursor.position());
        match (unit, way) {
            (Unit::Point, _) => {
                guide.step(way, lesson, cursor, quiz).await;
                self.came_from = (from < cursor.position() && way == Way::Forward).then_some(from);
            }
            (_, Way::Back) => cursor.press_back(pace).await,
            _ if quiz.is_asking() => quiz.answer(None, &lesson.questions, cursor).await,
            _ => {
                cursor.press(pace, 1).await;
                quiz.stop_at_question(from, &lesson.questions, cursor).await
            }
        }
    }

    async fn set_unit(&mut self, unit: Unit) {
        self.pace.set_unit(unit, self.cursor.timeline());
        if unit == Unit::Point {
            self.guide.begin(&self.lesson, &mut self.cursor, &mut self.quiz).await
        }
    }

    async fn steer(&mut self, moves: &[Direction]) -> Result<(), Refusal> {
        self.timeline().reach_move(usize::MAX).await;
        if let Some(setup) = self.timeline().extend(moves)? {
            Arc::make_mut(&mut self.lesson).game = Some(setup);
            self.guide = self.guide.renewed();
        }
        self.cursor.go_to_end_of(usize::MAX).await;
        Ok(())
    }

    async fn play(&mut self, tick: Tick) {
        if !self.is_live() {
            let (step, keys) = live::fork(&self.cursor, &self.lesson).await;
            Arc::make_mut(&mut self.lesson).keys = keys;
            let compiled = Compiled::of_plain(self.lesson.clone(), &self.cursor.lanes()[0].program);
            self.cursor = Cursor::new(self.timeline().retyped(compiled).await);
            self.cursor.run_to_step(step).await;
            self.guide = Guide::default();
            self.quiz.put_away();
        }
        let halt = live::play(&mut self.cursor, Arc::make_mut(&mut self.lesson), tick).await;
        self.running = halt.is_none().then(|| Command::Play(Tick::default()));
        self.remark = matches!(halt, Some(Halt::TapeFull)).then(|| msg!("footage-tape-full"));
        if self.pace.unit != Unit::Point {
            self.pace.unit =
                if matches!(halt, Some(Halt::Breakpoint)) { Unit::Line } else { Unit::Frame };
        }
    }

    /// The session with another version of its lesson.
    pub async fn edited(&self, compiled: Compiled, resume: Resume) -> Self {
        let (lesson, mut quiz) = (compiled.lesson.clone(), self.quiz.clone());
        if self.lesson.questions != lesson.questions {
            quiz = Quiz::new(quiz.is_on());
        }
        if self.lesson.runs_as(&lesson) {
            return Self {
                lesson,
                quiz,
                guide: self.guide.renewed(),
                remark: None,
                pin: None,
                came_from: None,
                ..self.clone()
            };
        }
        quiz.put_away();
        let mut old = self.clone();
        if resume == Resume::AtStart {
            old.cursor.go_to_end_of(0).await;
        }
        let is_retyped = lesson.game.is_none() && self.lesson.has_programs_of(&lesson);
        let running = self.running.clone().filter(|_| resume == Resume::Here);
        let new = match is_retyped {
            true => old.retyped(compiled).await,
            false => Self { running, ..old.rerun(compiled).await },
        };
        Self { quiz, guide: self.guide.renewed(), ..new }
    }

    /// At the same step, which is now past its read. What ran on until a prompt or the step limit
    /// stopped it runs on from there.
    async fn retyped(self, compiled: Compiled) -> Self {
        let (lesson, old) = (compiled.lesson.clone(), &self.cursor.lanes()[0]);
        let (step, is_raised) = (old.step(), lesson.step_limit() > self.lesson.step_limit());
        let was_halted = self.running.is_some() && self.cursor.is_round_over();
        let runs_on = step > 0 && (was_halted || is_raised && old.is_stopped());
        let cursor = Cursor::new(self.timeline().retyped(compiled).await);
        let mut new = Self {
            lesson,
            cursor,
            remark: None,
            pin: None,
            came_from: None,
            running: None,
            ..self
        };
        // The read itself may have a breakpoint.
        new.cursor.run_to_step(step - u64::from(runs_on)).await;
        match runs_on {
            true => new.after(new.watching(Command::Continue(Way::Forward))).await.unwrap_or(new),
            false => new,
        }
    }

    /// Lanes that run as before keep their steps, and the others join level with the foremost.
    async fn rerun(&self, compiled: Compiled) -> Self {
        let (old, lesson) = (&self.lesson, compiled.lesson.clone());
        let stays = |(index, name): (usize, &String)| {
            let mut lanes = std::iter::once(index).chain(0..old.programs.len());
            let is_same = old.plays_as(&lesson) && old.files(name) == lesson.files(name);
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
