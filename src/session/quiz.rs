//! Pausing to ask a lesson's questions.

use std::collections::BTreeMap;

use super::SourceLine;
use super::cursor::Cursor;
use super::timeline::{Position, Solution, Solved};
use crate::lesson::Question;

#[derive(Clone, Debug, Default)]
pub struct Quiz {
    /// Whether stepping pauses at questions.
    is_on: bool,
    /// For each question that has been dealt with, whether its reply was right, if it had one.
    marks: BTreeMap<usize, Option<bool>>,
    asked: Option<Asked>,
}

/// The question on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Asked {
    /// Among the lesson's questions.
    pub index: usize,
    pub lane: usize,
    /// The line that is about to run.
    pub line: Option<SourceLine>,
    /// None until it is answered.
    pub verdict: Option<Verdict>,
    /// Whether the last of the steps that bear its answer out is on show.
    pub is_played_out: bool,
    /// It stays on show from here, where it is asked, up to the last of those steps.
    span: [Position; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// None if the answer was just asked for.
    pub reply: Option<String>,
    pub is_right: bool,
    pub solution: Solution,
    /// Whether it takes further steps to see the answer come about.
    pub unfolds: bool,
}

impl Quiz {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn asked(&self) -> Option<&Asked> {
        self.asked.as_ref()
    }

    pub fn is_asking(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.verdict.is_none())
    }

    /// How many questions were answered rightly, and how many were answered.
    pub fn marks(&self) -> (usize, usize) {
        let replies = || self.marks.values().flatten();
        (replies().filter(|&&is_right| is_right).count(), replies().count())
    }

    pub fn put_away(&mut self) {
        self.asked = None;
    }

    /// Puts away a question that the user has moved off.
    pub fn follow(&mut self, here: Position) {
        self.asked.take_if(|Asked { span: [first, last], .. }| !(*first..=*last).contains(&here));
        if let Some(asked) = &mut self.asked {
            asked.is_played_out = asked.verdict.is_some() && here == asked.span[1];
        }
    }

    /// The first question that has been passed without being asked.
    pub async fn missed(&self, questions: &[Question], cursor: &Cursor) -> Option<usize> {
        let (position, index) = self.first_open(Position::default(), questions, cursor).await?;
        (position <= cursor.position()).then_some(index)
    }

    /// Goes back to the first open question that a step from `from` has come to, or passed.
    pub async fn stop_at_question(
        &mut self,
        from: Position,
        questions: &[Question],
        cursor: &mut Cursor,
    ) {
        // Another may be about the step that was just revealed.
        let from = self.asked.as_ref().map_or(from, |asked| asked.span[0]);
        if let Some((_, index)) = self.first_open(from, questions, cursor).await {
            self.pose(index, questions, cursor).await
        }
    }

    /// The first that would be asked between `from` and the cursor, with its step's position.
    async fn first_open(
        &self,
        from: Position,
        questions: &[Question],
        cursor: &Cursor,
    ) -> Option<(Position, usize)> {
        let (timeline, mut passed) = (cursor.timeline(), Vec::new());
        let moves = timeline.stage(from.round).move_number()..=cursor.move_number();
        for (index, question) in questions.iter().enumerate() {
            if self.is_on
                && !self.marks.contains_key(&index)
                && moves.contains(&question.move_number)
                && let Some(spot) = timeline.locate(&question.anchor()).await
                && (from..=cursor.position()).contains(&timeline.before(spot.position))
                && !timeline.is_unanswerable(question).await
            {
                passed.push((spot.position, index));
            }
        }
        passed.into_iter().min()
    }

    /// Goes to just before a question's step, and asks it.
    pub async fn pose(&mut self, index: usize, questions: &[Question], cursor: &mut Cursor) {
        let Some(question) = questions.get(index) else { return };
        let timeline = cursor.timeline();
        timeline.reach_move(question.move_number).await;
        let Some(Solved { spot, line, .. }) = timeline.solve(question).await else {
            return cursor.go_to_anchor(&question.anchor()).await;
        };
        cursor.go_to_position(timeline.before(spot.position)).await;
        let (lane, span) = (spot.lane, [cursor.position(); 2]);
        self.asked = Some(Asked { index, lane, line, verdict: None, is_played_out: false, span });
    }

    pub async fn pose_from(&mut self, first: usize, questions: &[Question], cursor: &mut Cursor) {
        for (index, question) in questions.iter().enumerate().skip(first) {
            cursor.timeline().reach_move(question.move_number).await;
            if !cursor.timeline().is_unanswerable(question).await {
                return self.pose(index, questions, cursor).await;
            }
        }
        self.put_away();
        cursor.go_to_end_of(usize::MAX).await
    }

    /// Judges a reply, and takes the step that was asked about.
    pub async fn answer(
        &mut self,
        reply: Option<String>,
        questions: &[Question],
        cursor: &mut Cursor,
    ) {
        if let Some(asked) = self.asked.as_mut().filter(|asked| asked.verdict.is_none())
            && let Some(solved) = cursor.timeline().solve(&questions[asked.index]).await
        {
            let Solved { solution, spot, until, .. } = solved;
            cursor.go_to_spot(spot).await;
            let is_right = reply.as_ref().is_some_and(|reply| solution.accepts(reply));
            let mark = self.marks.entry(asked.index).or_default();
            *mark = reply.is_some().then_some(is_right).or(*mark);
            asked.span[1] = until;
            asked.verdict =
                Some(Verdict { reply, is_right, solution, unfolds: until > spot.position });
        }
    }
}
