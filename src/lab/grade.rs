//! Grading: one program against a lesson's game and its variations, or against its cases.

mod budget;
mod growth;
mod output;
mod shape;
mod sitting;
#[cfg(test)]
mod tests;
mod verdict;

use std::sync::{Arc, OnceLock};

pub use growth::Growth;
pub use verdict::{Check, Fail, Graded, Mistake, Pass, Verdict};

use self::sitting::{Flaw, Sitting};
use super::class::{self, Submission};
use crate::game::Outcome;
use crate::lesson::sources::Sources;
use crate::lesson::{Case, Grading, Lesson, Refusal, Setup, Typed};
use crate::session::{Compiled, LaneProgram, Role, Run, SnakeWorld};
use crate::text::msg;

/// So much of the budget is kept, in equal parts, for the cases that follow an endless one.
const RESERVED_PART: u64 = 4;

/// What every program of a class is put through.
pub struct Exam {
    lesson: Lesson,
    /// The lesson's game and then its variations, or else its cases.
    trials: Vec<Trial>,
    step_limit: u64,
    /// What the lesson's own programs take for them all.
    own_steps: OnceLock<u64>,
}

enum Trial {
    Game(Setup),
    Case(Case),
}

impl Trial {
    fn set(&self, lesson: Lesson) -> Lesson {
        match self {
            Self::Game(game) => Lesson { game: Some(game.clone()), ..lesson },
            Self::Case(case) => {
                // Whoever types a line ends it, and programs that wait for that would never end.
                let text = case.input.lines().flat_map(|line| [line, "\n"]).collect();
                let input = Typed { text, is_ended: true };
                Lesson { game: None, input, ..lesson }
            }
        }
    }
}

impl Exam {
    /// The variations' seeds count up from `seed`.
    pub fn new(
        lesson: Lesson,
        variations: u16,
        seed: u64,
        step_limit: u64,
    ) -> Result<Self, Refusal> {
        let trials = match (&lesson.game, &lesson.grading.cases[..]) {
            (None, []) => return Err(Refusal::of_field("grading.cases", msg!("grade-no-cases"))),
            (Some(game), []) if game.play.most_moves() == 0 => {
                return Err(Refusal::of_field("play", msg!("grade-no-moves")));
            }
            (Some(game), []) => {
                let varied = (0..variations).map(|nth| game.varied(seed.wrapping_add(nth.into())));
                let games = [game.clone()].into_iter().chain(varied);
                games.map(|game| Trial::Game(Setup { keeps_position: false, ..game })).collect()
            }
            (_, cases) => cases.iter().cloned().map(Trial::Case).collect(),
        };
        Ok(Self { lesson, trials, step_limit, own_steps: OnceLock::new() })
    }

    pub fn grading(&self) -> &Grading {
        &self.lesson.grading
    }

    pub fn grade(&self, Submission { student, path, sources }: &Submission) -> Graded {
        let refused = |mistake, refusal| Graded::new(Verdict::Refused(mistake, refusal));
        match sources {
            Ok(sources) => self
                .sit(student, &class::stem(path), sources)
                .unwrap_or_else(|refusal| refused(Mistake::DoesNotCompile, refusal)),
            Err(refusal) => refused(Mistake::NoProgram, refusal.clone()),
        }
    }

    fn sit(&self, student: &str, name: &str, sources: &Sources) -> Result<Graded, Refusal> {
        let program = Arc::new(LaneProgram::of_sources(name, sources, self.lesson.board())?);
        let lacking = match (&self.trials[0], program.role) {
            (Trial::Case(_), Role::Snake { .. }) => Some("int main(void)"),
            (Trial::Game(_), Role::Main(_)) => Some("void snake_move(int direction, int grow)"),
            (Trial::Game(game), Role::Snake { choose: None, .. }) => {
                game.play.piloted().map(|_| "int snake_choose(void)")
            }
            _ => None,
        };
        if let Some(prototype) = lacking {
            return Err(Refusal::of_file(msg!("program-lacks", prototype = prototype)));
        }
        // It has one lane, and nothing of what the lesson says about its own.
        let lesson = Lesson {
            max_steps: self.lesson.max_steps,
            ..Lesson::of_sources(name, sources.clone())
        };
        let mut paper = Paper::new(self, student, &program);
        for (index, trial) in self.trials.iter().enumerate() {
            let compiled =
                Compiled::with_programs(trial.set(lesson.clone()), vec![program.clone()])?;
            paper.take(index, &compiled);
            // A game stops at the first problem, but each case earns its own marks.
            if matches!((trial, &paper.graded.verdict), (Trial::Game(_), Verdict::Fail(_))) {
                break;
            }
        }
        let mut graded = paper.finish();
        if let (Verdict::Pass(pass), Trial::Game(game)) = (&mut graded.verdict, &self.trials[0]) {
            pass.growth = self.growth(&lesson, game);
        }
        Ok(graded)
    }
}

/// One program's results so far.
struct Paper<'a> {
    exam: &'a Exam,
    student: &'a str,
    graded: Graded,
    /// The first case that a plain program passed, while none has shown the required structure.
    shapeless: Option<(Sitting, Flaw)>,
    has_shape: bool,
}

impl<'a> Paper<'a> {
    fn new(exam: &'a Exam, student: &'a str, program: &LaneProgram) -> Self {
        let mut graded = Graded::new(Verdict::Pass(Pass::default()));
        match exam.trials[0] {
            Trial::Game(_) => {
                let data = program.description.body.as_ref().map(|_| Check::Data);
                graded.checked.extend([Check::Picture].into_iter().chain(data));
            }
            Trial::Case(_) => {
                (graded.checked, graded.cases_passed) = (vec![Check::Output], Some(0))
            }
        }
        graded.checked.extend(exam.grading().requires.map(Check::Shape));
        Self { exam, student, graded, shapeless: None, has_shape: false }
    }

    fn take(&mut self, index: usize, compiled: &Compiled) {
        let (exam, trial, spent) = (self.exam, &self.exam.trials[index], self.graded.steps);
        let reserve = match trial {
            Trial::Game(_) => 0,
            Trial::Case(_) => exam.least_budget() / RESERVED_PART / exam.trials.len() as u64,
        };
        let kept = reserve * (exam.trials.len() - index - 1) as u64;
        let allows = |steps| steps <= reserve || exam.allows(spent + steps + kept);
        let sitting = Sitting::new(index, compiled, exam.step_limit, allows);
        self.graded.steps = sitting.steps().map_or_else(|| exam.budget(), |steps| spent + steps);

        let Grading { requires, matching, .. } = *exam.grading();
        let flaw = match trial {
            _ if sitting.is_over_budget => Some(sitting.over_budget(exam.budget())),
            _ if let Some(flaw) = sitting.problem() => Some(flaw),
            Trial::Game(_) => requires.filter(|&it| !sitting.shows(it)).map(|it| sitting.lacks(it)),
            Trial::Case(case) => sitting.misprint(&case.output, matching),
        };
        self.graded.leaked_blocks = self.graded.leaked_blocks.max(sitting.leaked_blocks());
        match flaw {
            Some(flaw) => self.fail(&sitting, flaw),
            None => self.pass(sitting),
        }
    }

    fn fail(&mut self, sitting: &Sitting, flaw: Flaw) {
        if let Verdict::Pass(_) = self.graded.verdict {
            self.graded.hand_back = Some(sitting.hand_back(&flaw, self.student));
            self.graded.verdict = Verdict::Fail(flaw.fail);
        }
    }

    fn pass(&mut self, sitting: Sitting) {
        let Graded { verdict, hand_back, cases_passed, .. } = &mut self.graded;
        if hand_back.is_none() {
            *hand_back = sitting.leak().map(|flaw| sitting.hand_back(&flaw, self.student));
        }
        if let (Verdict::Pass(pass), Some(Run { world, outcome, .. })) = (verdict, &sitting.run) {
            pass.score += world.snake().map_or(0, SnakeWorld::score);
            pass.mishaps += usize::from(outcome.is_some_and(Outcome::is_mishap));
        }
        let Some(passed) = cases_passed else { return };
        *passed += 1;
        // A case may be too small to need the structure, so one that shows it is enough.
        if let Some(shape) = self.exam.grading().requires.filter(|_| !self.has_shape) {
            self.has_shape = sitting.shows(shape);
            if self.shapeless.is_none() {
                let flaw = sitting.lacks(shape);
                self.shapeless = Some((sitting, flaw));
            }
        }
    }

    fn finish(mut self) -> Graded {
        if let Some((sitting, flaw)) = self.shapeless.take().filter(|_| !self.has_shape) {
            self.fail(&sitting, flaw);
            self.graded.cases_passed = Some(0);
        }
        self.graded
    }
}
