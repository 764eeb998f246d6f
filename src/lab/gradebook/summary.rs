//! How a class did, and which mistakes to talk about in the next lecture.

use std::collections::BTreeMap;

use super::{mark, mistake_word};
use crate::lab::class::Submission;
use crate::lab::grade::{Graded, Mistake, Verdict};
use crate::lesson::Grading;
use crate::machine::ProblemKind;
use crate::text::{Message, msg};

/// For one mistake. The table has them all.
const MOST_NAMES: usize = 8;

/// The lines to print once `table` is written. The commonest mistake comes first.
pub fn summary(table: &str, class: &[(Submission, Graded)], grading: &Grading) -> Vec<Message> {
    let count =
        |is_it: fn(&Verdict) -> bool| class.iter().filter(|it| is_it(&it.1.verdict)).count();
    let mut lines = vec![msg!(
        "grade-summary",
        file = table,
        passed = count(|verdict| matches!(verdict, Verdict::Pass(_))),
        failed = count(|verdict| matches!(verdict, Verdict::Fail(_))),
        refused = count(|verdict| matches!(verdict, Verdict::Refused(..))),
    )];
    let (mut best, mut made) = (BTreeMap::new(), BTreeMap::new());
    for (Submission { student, .. }, graded) in class {
        let total = graded.earned(grading.marks.unwrap_or_default(), grading.cases.len()).total();
        best.entry(student).and_modify(|best: &mut f64| *best = best.max(total)).or_insert(total);
        for mistake in graded.mistakes(grading.marks) {
            let (_, students) = made.entry(mistake_word(mistake)).or_insert((mistake, Vec::new()));
            students.extend((students.last() != Some(&student)).then_some(student));
        }
    }
    if let Some(marks) = grading.marks {
        let (mean, most) =
            (mark(best.values().sum::<f64>() / best.len() as f64), mark(marks.total()));
        lines.push(msg!("grade-marks", count = best.len(), mean = mean, most = most));
    }
    let mut made = Vec::from_iter(made);
    made.sort_by_key(|(_, (_, students))| std::cmp::Reverse(students.len()));
    lines.extend((!made.is_empty()).then(|| msg!("grade-mistakes")));
    lines.extend(made.into_iter().map(|(word, (mistake, students))| {
        let (count, meaning) = (format!("{:>4}", students.len()), meaning(mistake));
        let shown =
            students.iter().take(MOST_NAMES).map(|name| name.replace(char::is_control, " "));
        let names = Vec::from_iter(shown).join(", ");
        let names: crate::text::Argument = match students.len().saturating_sub(MOST_NAMES) {
            0 => names.into(),
            more => msg!("grade-names-and-more", names = names, count = more).into(),
        };
        msg!("grade-mistake", count = count, word = word, meaning = meaning, names = names)
    }));
    lines
}

fn meaning(mistake: Mistake) -> Message {
    match mistake {
        Mistake::NoProgram => msg!("grade-is-no-program"),
        Mistake::DoesNotCompile => msg!("grade-is-uncompiled"),
        Mistake::Picture => msg!("grade-is-picture"),
        Mistake::Data => msg!("grade-is-data"),
        Mistake::Output => msg!("grade-is-output"),
        Mistake::Structure => msg!("grade-is-structure"),
        Mistake::Budget => msg!("grade-is-budget"),
        Mistake::Leak => msg!("grade-is-leak"),
        Mistake::Grows => msg!("grade-is-grows"),
        Mistake::Problem(ProblemKind::NullDereference) => msg!("grade-is-null"),
        Mistake::Problem(ProblemKind::UseAfterFree) => msg!("grade-is-dangling"),
        Mistake::Problem(ProblemKind::DoubleFree) => msg!("grade-is-double-free"),
        Mistake::Problem(ProblemKind::InvalidFree) => msg!("grade-is-invalid-free"),
        Mistake::Problem(ProblemKind::OutOfBounds) => msg!("grade-is-outside"),
        Mistake::Problem(ProblemKind::Uninitialized) => msg!("grade-is-unset"),
        Mistake::Problem(ProblemKind::DivisionByZero) => msg!("grade-is-division"),
        Mistake::Problem(ProblemKind::Overflow) => msg!("grade-is-overflow"),
        Mistake::Problem(ProblemKind::StackOverflow) => msg!("grade-is-too-deep"),
        Mistake::Problem(ProblemKind::OutOfMemory) => msg!("grade-is-memory"),
        Mistake::Problem(ProblemKind::StepLimit) => msg!("grade-is-endless"),
        Mistake::Problem(ProblemKind::Assertion) => msg!("grade-is-assertion"),
        Mistake::Problem(ProblemKind::Diverged) => msg!("grade-is-diverged"),
    }
}
