//! Pausing to ask a lesson's questions.

use std::collections::BTreeMap;

use super::anchor::Position;
use super::solution::{Solution, Solved};
use super::{Cancelled, Session};
use crate::lesson::Answer;

#[derive(Clone, Debug, Default)]
pub struct Quiz {
    pub is_on: bool,
    /// For each question that has been dealt with, whether its reply was right, if it had one.
    pub marks: BTreeMap<usize, Option<bool>>,
    pub asked: Option<Asked>,
}

/// The question on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Asked {
    /// Among the lesson's questions.
    pub index: usize,
    pub lane: usize,
    /// The line that is about to run.
    pub line: Option<u32>,
    /// None until it is answered.
    pub verdict: Option<Verdict>,
    /// Whether the last of the steps that bear its answer out is on show.
    pub is_played_out: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// None if the answer was just asked for.
    pub reply: Option<String>,
    pub is_right: bool,
    pub solution: Solution,
    /// Whether it takes further steps to see the answer come about.
    pub unfolds: bool,
    /// It stays on show between these.
    span: [Position; 2],
}

impl Session {
    pub(super) fn is_asking(&self) -> bool {
        self.quiz.asked.as_ref().is_some_and(|asked| asked.verdict.is_none())
    }

    /// Whether a question is known to have no place in this run, or no answer there.
    pub(super) fn is_unanswerable(&self, index: usize) -> Result<bool, Cancelled> {
        let question = &self.run.lesson.questions[index];
        if self.has_run(question.move_number) && !self.unanswerable.borrow().contains_key(&index) {
            let is_unanswerable = match (&question.answer, self.locate(&question.anchor())?) {
                // Counting would take a replay, and cannot fail.
                (Answer::Count(line), Some(spot)) if spot.step > 0 => {
                    self.lanes[spot.lane].program.lines_named(line).is_empty()
                }
                _ => self.solve(question)?.is_none(),
            };
            self.unanswerable.borrow_mut().insert(index, is_unanswerable);
        }
        Ok(self.unanswerable.borrow().get(&index) == Some(&true))
    }

    /// The first question that has been passed without being asked.
    pub(super) fn missed_question(&self) -> Result<Option<usize>, Cancelled> {
        Ok(self
            .open_questions(Position::default())?
            .into_iter()
            .find(|&(position, _)| position <= self.position())
            .map(|(_, index)| index))
    }

    /// Where to look for questions from. Another may be about the step that was just revealed.
    pub(super) fn unasked_from(&self) -> Position {
        let verdict = self.quiz.asked.as_ref().and_then(|asked| asked.verdict.as_ref());
        verdict.map_or(self.position(), |verdict| verdict.span[0])
    }

    /// Goes back to the first open question between `from` and here.
    pub(super) fn stop_at_question(&mut self, from: Position) -> Result<(), Cancelled> {
        self.open_questions(from)?.first().map_or(Ok(()), |&(_, index)| self.pose(index))
    }

    /// Those that would be asked between `from` and here, in order, each with its step's position.
    fn open_questions(&self, from: Position) -> Result<Vec<(Position, usize)>, Cancelled> {
        let (here, first_move) = (self.position(), self.run.tape.stage(from.round).move_number());
        let mut passed = Vec::new();
        for (index, question) in self.run.lesson.questions.iter().enumerate() {
            if self.quiz.is_on
                && !self.quiz.marks.contains_key(&index)
                && (first_move..=self.move_number()).contains(&question.move_number)
                && let Some(spot) = self.locate(&question.anchor())?
                && (from..=here).contains(&self.before(spot.position))
                && !self.is_unanswerable(index)?
            {
                passed.push((spot.position, index));
            }
        }
        passed.sort();
        Ok(passed)
    }

    /// Goes to just before a question's step, and asks it.
    pub(super) fn pose(&mut self, index: usize) -> Result<(), Cancelled> {
        let Some(question) = self.run.lesson.questions.get(index).cloned() else {
            return Ok(());
        };
        self.reach_move(question.move_number)?;
        let Some(Solved { spot, .. }) = self.solve(&question)? else {
            return self.go_to_anchor(&question.anchor());
        };
        let after = self.lane_at(spot.lane, spot.step)?;
        let code = &after.program.code;
        let line = after.site().map(|site| code.source.line_of(code.site(site).span));
        self.go_to_position(self.before(spot.position))?;
        self.quiz.asked =
            Some(Asked { index, lane: spot.lane, line, verdict: None, is_played_out: false });
        Ok(())
    }

    pub(super) fn pose_from(&mut self, first: usize) -> Result<(), Cancelled> {
        for index in first..self.run.lesson.questions.len() {
            self.reach_move(self.run.lesson.questions[index].move_number)?;
            if !self.is_unanswerable(index)? {
                return self.pose(index);
            }
        }
        self.quiz.asked = None;
        self.go_to_end_of(usize::MAX)
    }

    /// Judges a reply, and takes the step that was asked about.
    pub(super) fn answer(&mut self, reply: Option<String>) -> Result<(), Cancelled> {
        let Some(asked) = self.quiz.asked.clone().filter(|_| self.is_asking()) else {
            return Ok(());
        };
        let Some(Solved { solution, spot, until }) =
            self.solve(&self.run.lesson.questions[asked.index])?
        else {
            return Ok(());
        };
        self.go_to_spot(spot)?;
        let is_right = reply.as_ref().is_some_and(|reply| solution.accepts(reply));
        let (unfolds, span) = (until > spot.position, [self.before(spot.position), until]);
        self.quiz.marks.insert(asked.index, reply.is_some().then_some(is_right));
        self.quiz.asked = Some(Asked {
            verdict: Some(Verdict { reply, is_right, solution, unfolds, span }),
            ..asked
        });
        Ok(())
    }

    /// Puts away a question that the user has moved off.
    pub(super) fn leave_question(&mut self, from: Position) {
        let here = self.position();
        self.quiz.asked.take_if(|asked| match &asked.verdict {
            Some(Verdict { span: [first, last], .. }) => !(first..=last).contains(&&here),
            None => here != from,
        });
        if let Some(Asked { verdict: Some(verdict), is_played_out, .. }) = &mut self.quiz.asked {
            *is_played_out = here == verdict.span[1];
        }
    }
}
