//! A class's verdicts, as a table that a spreadsheet opens.

mod summary;

use serde::Serialize;

pub use summary::summary;

use super::class::Submission;
use super::grade::{Check, Graded, Mistake, Verdict};
use crate::lesson::{Grading, Marks, Place, Shape};
use crate::machine::ProblemKind;
use crate::text::Language;

/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel in East Asia takes the wide forms for the narrow ones.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Scripts count on the order, so a new column goes at the end.
#[derive(Default, Serialize)]
pub struct Row {
    file: String,
    verdict: &'static str,
    problem: Option<ProblemKind>,
    line: Option<usize>,
    #[serde(rename = "move")]
    move_number: Option<usize>,
    variation: Option<usize>,
    message: String,
    leaked_blocks: Option<usize>,
    growth: &'static str,
    short_length: Option<usize>,
    short_steps: Option<u64>,
    long_length: Option<usize>,
    long_steps: Option<u64>,
    score: Option<usize>,
    games_lost: Option<usize>,
    hand_back: String,
    student: String,
    total: Option<String>,
    out_of: Option<String>,
    marks_correct: Option<String>,
    marks_no_leaks: Option<String>,
    marks_constant_time: Option<String>,
    mistakes: String,
    checked: String,
    case: Option<usize>,
    cases_passed: Option<usize>,
    steps: Option<u64>,
    line_in: String,
    files: String,
}

impl Row {
    pub fn new(
        submission: &Submission,
        graded: &Graded,
        grading: &Grading,
        hand_back: &str,
        language: Language,
    ) -> Self {
        let earned = grading.marks.map(|marks| graded.earned(marks, grading.cases.len()));
        let part = |of: fn(Marks) -> f64| {
            grading.marks.filter(|&marks| of(marks) > 0.0).and(earned).map(|it| mark(of(it)))
        };
        let files = submission.sources.iter().flat_map(|sources| &sources.files);
        let files: Vec<&str> = files.map(|file| &*file.name).collect();
        let mistakes = graded.mistakes(grading.marks).into_iter().map(mistake_word);
        let row = Self {
            file: inert(&submission.path.display().to_string()),
            hand_back: inert(hand_back),
            student: inert(&submission.student),
            total: earned.map(|earned| mark(earned.total())),
            out_of: grading.marks.map(|marks| mark(marks.total())),
            marks_correct: part(|marks| marks.correct),
            marks_no_leaks: part(|marks| marks.no_leaks),
            marks_constant_time: part(|marks| marks.constant_time),
            mistakes: mistakes.collect::<Vec<_>>().join(" "),
            checked: Vec::from_iter(graded.checked.iter().map(|&it| check_word(it))).join(" "),
            cases_passed: graded.cases_passed,
            files: inert(&files.join(" | ")),
            ..Self::default()
        };
        let (leaked_blocks, steps) = (Some(graded.leaked_blocks), Some(graded.steps));
        let is_game = grading.cases.is_empty();
        match &graded.verdict {
            Verdict::Pass(pass) => Self {
                verdict: "pass",
                leaked_blocks,
                growth: pass.growth.map_or("", |it| if it.grows() { "grows" } else { "constant" }),
                short_length: pass.growth.map(|growth| growth.short.length),
                short_steps: pass.growth.map(|growth| growth.short.steps),
                long_length: pass.growth.map(|growth| growth.long.length),
                long_steps: pass.growth.map(|growth| growth.long.steps),
                score: is_game.then_some(pass.score),
                games_lost: is_game.then_some(pass.mishaps),
                steps,
                ..row
            },
            Verdict::Fail(fail) => Self {
                verdict: "fail",
                problem: Some(fail.mistake.kind()),
                line: fail.place.as_ref().map(|(_, line)| *line as usize),
                line_in: fail.place.as_ref().map_or(String::new(), |(file, _)| inert(file)),
                move_number: is_game.then_some(fail.move_number),
                variation: is_game.then_some(fail.trial),
                case: (!is_game).then_some(fail.trial + 1),
                message: inert(&fail.message.say(language)),
                leaked_blocks,
                steps,
                ..row
            },
            Verdict::Refused(_, refusal) => {
                let line =
                    if let Place::Text { line, .. } = refusal.place { Some(line) } else { None };
                let file = refusal.file.as_deref().or(line.and(files.first().copied()));
                Self {
                    verdict: "refused",
                    line,
                    line_in: inert(file.unwrap_or_default()),
                    message: inert(&refusal.cause.say(language)),
                    ..row
                }
            }
        }
    }
}

/// With no more than two decimal places, and none that it can do without.
fn mark(value: f64) -> String {
    ((value * 100.0).round() / 100.0).abs().to_string()
}

fn check_word(check: Check) -> &'static str {
    match check {
        Check::Picture => "picture",
        Check::Data => "data",
        Check::Output => "output",
        Check::Shape(Shape::Array) => "array",
        Check::Shape(Shape::List) => "list",
        Check::Shape(Shape::Circular) => "circular",
        Check::Shape(Shape::Doubly) => "doubly",
        Check::Shape(Shape::Tree) => "tree",
    }
}

fn mistake_word(mistake: Mistake) -> String {
    let word = match mistake {
        Mistake::NoProgram => "no-program",
        Mistake::DoesNotCompile => "does-not-compile",
        Mistake::Picture => "wrong-picture",
        Mistake::Data => "wrong-data",
        Mistake::Output => "wrong-output",
        Mistake::Structure => "wrong-structure",
        Mistake::Budget => "over-budget",
        Mistake::Leak => "leak",
        Mistake::Grows => "grows",
        Mistake::Problem(kind) => {
            return serde_json::json!(kind).as_str().unwrap_or_default().into();
        }
    };
    word.into()
}

/// Text of a student's choosing, made safe from being taken for a formula.
fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let mark =
            if part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS) { "'" } else { "" };
        format!("{mark}{part}")
    };
    // Where the comma is the decimal sign, Excel starts a new cell at each semicolon.
    text.replace(|letter: char| letter.is_control() || letter.is_whitespace(), " ")
        .split_inclusive(';')
        .map(guard)
        .collect()
}

pub fn to_csv(rows: &[Row]) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    rows.iter().try_for_each(|row| writer.serialize(row)).expect("rows are flat");
    writer.into_inner().expect("writing to memory cannot fail")
}
