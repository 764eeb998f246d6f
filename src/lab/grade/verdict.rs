//! What grading says of one program.

use super::Growth;
use crate::lesson::{Lesson, Marks, Refusal, Shape};
use crate::machine::ProblemKind;
use crate::text::Message;

#[derive(Debug)]
pub struct Graded {
    pub verdict: Verdict,
    pub checked: Vec<Check>,
    /// The most in any one game or case.
    pub leaked_blocks: usize,
    /// Of a plain program's cases.
    pub cases_passed: Option<usize>,
    pub steps: u64,
    /// Opens on the step that fails, or else on the one that leaks.
    pub hand_back: Option<Lesson>,
}

#[derive(Debug)]
pub enum Verdict {
    Pass(Pass),
    Fail(Fail),
    /// Why, which is `NoProgram` or `DoesNotCompile`.
    Refused(Mistake, Refusal),
}

/// All empty for a plain program.
#[derive(Debug, Default)]
pub struct Pass {
    /// Over all games, as is `mishaps`. They tell pilots apart.
    pub score: usize,
    pub mishaps: usize,
    pub growth: Option<Growth>,
}

#[derive(Debug)]
pub struct Fail {
    /// The game or the case, counted from 0.
    pub trial: usize,
    pub mistake: Mistake,
    /// Its file and its line, if one is to blame.
    pub place: Option<(String, u32)>,
    pub move_number: usize,
    pub message: Message,
}

/// What a program was held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Picture,
    /// The structure that its own description names.
    Data,
    Output,
    Shape(Shape),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NoProgram,
    DoesNotCompile,
    Picture,
    Data,
    Output,
    Structure,
    Budget,
    Problem(ProblemKind),
    Leak,
    Grows,
}

impl Mistake {
    /// What `run` would call it.
    pub fn kind(self) -> ProblemKind {
        match self {
            Self::Problem(kind) => kind,
            Self::Budget => ProblemKind::StepLimit,
            _ => ProblemKind::Diverged,
        }
    }
}

impl Graded {
    pub(super) fn new(verdict: Verdict) -> Self {
        let (checked, leaked_blocks, cases_passed, steps, hand_back) = Default::default();
        Self { verdict, checked, leaked_blocks, cases_passed, steps, hand_back }
    }

    fn grows(&self) -> Option<bool> {
        if let Verdict::Pass(pass) = &self.verdict { pass.growth.map(Growth::grows) } else { None }
    }

    /// A move that grows is a mistake only where the `marks` say so.
    pub fn mistakes(&self, marks: Option<Marks>) -> Vec<Mistake> {
        let wants_constant = marks.is_some_and(|marks| marks.constant_time > 0.0);
        match self.verdict {
            Verdict::Pass(_) => {
                let leak = (self.leaked_blocks > 0).then_some(Mistake::Leak);
                let grows =
                    (wants_constant && self.grows() == Some(true)).then_some(Mistake::Grows);
                leak.into_iter().chain(grows).collect()
            }
            Verdict::Fail(Fail { mistake, .. }) | Verdict::Refused(mistake, _) => vec![mistake],
        }
    }

    /// Its part of the lesson's `marks`, each to two decimal places.
    pub fn earned(&self, marks: Marks, cases: usize) -> Marks {
        let passes = matches!(self.verdict, Verdict::Pass(_));
        let share = self.cases_passed.map_or(passes.into(), |passed| passed as f64 / cases as f64);
        let part = |mark: f64, share: f64| (mark * share * 100.0).round() / 100.0;
        Marks {
            correct: part(marks.correct, share),
            no_leaks: part(marks.no_leaks, (passes && self.leaked_blocks == 0).into()),
            constant_time: part(marks.constant_time, (self.grows() == Some(false)).into()),
        }
    }
}
