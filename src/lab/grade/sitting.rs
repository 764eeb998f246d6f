//! One program's run of one game or case, and what went wrong in it.

use std::sync::Arc;

use super::shape::Survey;
use super::{Fail, Mistake, budget, output};
use crate::c::Span;
use crate::console::Channel;
use crate::lesson::{Lesson, Matching, Note, Shape, Start};
use crate::session::{Clock, Compiled, Lane, Mismatch, Problem, Run};
use crate::text::{Message, Text, msg};

/// A plain program's memory is looked at after each step at first, and later this many times
/// less often than it has taken steps.
const LOOKS: u64 = 256;
/// Looking at so many objects may cost as much as a step.
const OBJECTS_PER_STEP: u64 = 16;

pub struct Sitting {
    trial: usize,
    lesson: Arc<Lesson>,
    /// None if the budget ended during the set-up.
    pub run: Option<Run>,
    pub is_over_budget: bool,
}

/// Something to show a student, and the step at which to show it.
pub struct Flaw {
    pub fail: Fail,
    step: u64,
}

impl Sitting {
    pub fn new(
        trial: usize,
        compiled: &Compiled,
        step_limit: u64,
        allows: impl Fn(u64) -> bool,
    ) -> Self {
        let mut run = budget::start(compiled, step_limit, &allows);
        let is_done = run.as_mut().is_some_and(|run| budget::reach(run, usize::MAX, &allows));
        Self { trial, lesson: compiled.lesson.clone(), run, is_over_budget: !is_done }
    }

    /// As it ended.
    fn lane(&self) -> Option<&Lane> {
        Some(&self.run.as_ref()?.tracks[0].lane)
    }

    pub fn steps(&self) -> Option<u64> {
        Some(self.lane()?.machine.effort())
    }

    pub fn leaked_blocks(&self) -> usize {
        self.lane().map_or(0, leaked)
    }

    fn move_of(&self, step: u64) -> usize {
        let of = |run: &Run| run.world.stage(run.tracks[0].history.round_of(step)).move_number();
        self.run.as_ref().map_or(0, of)
    }

    fn flaw(
        &self,
        mistake: Mistake,
        step: u64,
        place: Option<(String, u32)>,
        message: Message,
    ) -> Flaw {
        // All of a plain program is move 0 in a table, as it is to `run`.
        let move_number = if self.lesson.game.is_some() { self.move_of(step) } else { 0 };
        Flaw { fail: Fail { trial: self.trial, mistake, place, move_number, message }, step }
    }

    pub fn over_budget(&self, budget: u64) -> Flaw {
        let (step, message) =
            (self.lane().map_or(0, Lane::step), msg!("grade-budget", budget = budget));
        self.flaw(Mistake::Budget, step, self.lane().map(last_place), message)
    }

    pub fn problem(&self) -> Option<Flaw> {
        let Problem { kind, file, line, move_number, message, mismatch } =
            self.run.as_ref()?.tracks[0].problem.clone()?;
        let mistake = match mismatch {
            Some(Mismatch::Painting(_)) => Mistake::Picture,
            Some(Mismatch::Structure { .. }) => Mistake::Data,
            None => Mistake::Problem(kind),
        };
        let lane = self.lane()?;
        let place = Some((lane.program.code.source.file(file).name.to_string(), line));
        Some(Flaw {
            fail: Fail { trial: self.trial, mistake, place, move_number, message },
            step: lane.step(),
        })
    }

    /// At the step that printed the first wrong character.
    pub fn misprint(&self, expected: &str, matching: Matching) -> Option<Flaw> {
        let end = self.lane()?;
        let whole = printed(end);
        let output::Difference { offset, message } =
            output::difference(&whole, expected, matching)?;
        if offset == whole.len() {
            return Some(self.flaw(Mistake::Output, end.step(), None, message));
        }
        let lane = first_where(self.run.as_ref()?, |lane| printed(lane).len() > offset);
        Some(self.flaw(Mistake::Output, lane.step(), Some(last_place(&lane)), message))
    }

    /// At the step that loses the first block.
    pub fn leak(&self) -> Option<Flaw> {
        let run = self.run.as_ref().filter(|_| self.leaked_blocks() > 0)?;
        let lane = first_where(run, |lane| leaked(lane) > 0);
        let made = lane.machine.made_at(*lane.machine.leaked_blocks().first()?);
        let made = made.map(|span| spell(&self.lesson, &place(&lane, span)));
        let lost = match made {
            Some(made) => msg!("grade-leak-made", place = made),
            None => msg!("grade-leak-lost"),
        };
        let message = msg!("grade-leak", count = self.leaked_blocks(), lost = lost);
        Some(self.flaw(Mistake::Leak, lane.step(), Some(last_place(&lane)), message))
    }

    /// Whether it holds the snake at the end of a game, or is there at some time in a plain run.
    pub fn shows(&self, shape: Shape) -> bool {
        let Some(run) = &self.run else { return false };
        let end = &run.tracks[0].lane;
        if let Some(world) = run.world.snake() {
            let snake = Vec::from_iter(world.game.snake().iter().copied());
            return Survey::of(&end.machine).holds(shape, &snake, world.game.board());
        }
        let mut lane = lane_at(run, 0);
        loop {
            let survey = Survey::of(&lane.machine);
            let is_there = survey.has(shape);
            if is_there || lane.step() >= end.step() {
                return is_there;
            }
            let stride = (lane.step() / LOOKS).max(survey.work / OBJECTS_PER_STEP).max(1);
            let next = end.step().min(lane.step() + stride);
            replay(run, &mut lane, next);
        }
    }

    pub fn lacks(&self, shape: Shape) -> Flaw {
        let shape = match shape {
            Shape::Array => msg!("grade-shape-array"),
            Shape::List => msg!("grade-shape-list"),
            Shape::Circular => msg!("grade-shape-circular"),
            Shape::Doubly => msg!("grade-shape-doubly"),
            Shape::Tree => msg!("grade-shape-tree"),
        };
        let message = match self.lesson.game {
            Some(_) => msg!("grade-not-held", shape = shape),
            None => msg!("grade-not-built", shape = shape),
        };
        self.flaw(Mistake::Structure, self.lane().map_or(0, Lane::step), None, message)
    }

    /// The lesson that opens on a flaw. It gives away no other game or case.
    pub fn hand_back(&self, Flaw { fail, step }: &Flaw, student: &str) -> Lesson {
        let (cause, is_game) = (fail.message.clone(), self.lesson.game.is_some());
        let trial = match is_game {
            true => msg!("grade-back-move", number = fail.move_number),
            false => msg!("grade-back-case", number = fail.trial + 1),
        };
        let text = match &fail.place {
            Some(at) => msg!(
                "grade-back-note-at",
                trial = trial,
                place = spell(&self.lesson, at),
                cause = cause
            ),
            None => msg!("grade-back-note", trial = trial, cause = cause),
        };
        let (name, file) = (&self.lesson.programs[0], &first_file(&self.lesson));
        let owner = if student == name { file.clone() } else { format!("{student}/{file}") };
        let (title, heading) = match fail.mistake {
            Mistake::Leak => {
                (msg!("grade-back-leak-title", name = owner), msg!("grade-back-leak-heading"))
            }
            _ => (msg!("grade-back-title", name = owner), msg!("grade-back-heading")),
        };
        let move_number = if is_game { fail.move_number } else { 1 };
        let before = self.run.as_ref().and_then(|run| {
            let round = run.world.last_round(move_number.checked_sub(1)?);
            Some(run.tracks[0].history.ends.get(round)?.clocks[Clock::Step])
        });
        let steps = vec![step.saturating_sub(before.unwrap_or(0))];
        Lesson {
            title: Text::of(&title),
            start: Start { move_number, steps, ..Start::default() },
            notes: vec![Note {
                title: Some(Text::of(&heading)),
                text: Text::of(&text),
                ..Note::default()
            }],
            ..Lesson::clone(&self.lesson)
        }
    }
}

fn first_file(lesson: &Lesson) -> String {
    let name = &lesson.sources[&lesson.programs[0]].files[0].name;
    crate::lesson::sources::last_part(name).into()
}

/// A line, with its file if the program has several.
fn spell(lesson: &Lesson, (file, line): &(String, u32)) -> Message {
    match lesson.sources[&lesson.programs[0]].files.len() {
        1 => msg!("grade-line", line = *line),
        _ => msg!("grade-line-of", line = *line, file = file),
    }
}

fn leaked(lane: &Lane) -> usize {
    lane.machine.leaked_blocks().len()
}

fn printed(lane: &Lane) -> String {
    let bytes = lane.machine.console().output().of(Channel::Stdout);
    lane.program.code.encoding.decode(&bytes).0.into_owned()
}

fn place(lane: &Lane, span: Span) -> (String, u32) {
    let source = &lane.program.code.source;
    (source.file(source.shown(span).file).name.to_string(), source.line_of(span))
}

/// That of the step which it has just taken.
fn last_place(lane: &Lane) -> (String, u32) {
    place(lane, lane.site().map_or(lane.machine.span(), |site| lane.program.code.site(site).span))
}

fn replay(run: &Run, lane: &mut Lane, step: u64) {
    while lane.step() < step && !lane.is_stopped() {
        lane.proceed(&run.world, (Clock::Step, step), &mut ());
    }
}

fn lane_at(run: &Run, step: u64) -> Lane {
    let mut lane = Lane::clone(run.tracks[0].history.snapshot_for((Clock::Step, step)));
    replay(run, &mut lane, step);
    lane
}

/// The lane at the first step from which on something holds, as it does at the end.
fn first_where(run: &Run, holds: impl Fn(&Lane) -> bool) -> Lane {
    let (mut low, mut high) = (0, run.tracks[0].lane.step());
    while low < high {
        let middle = low.midpoint(high);
        if holds(&lane_at(run, middle)) { high = middle } else { low = middle + 1 }
    }
    lane_at(run, high)
}
