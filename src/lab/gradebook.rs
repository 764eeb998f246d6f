//! A class's verdicts, as a table that a spreadsheet opens.

use serde::Serialize;

use super::grade::Verdict;
use crate::lesson::Place;
use crate::machine::ProblemKind;
use crate::text::Language;

/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel in East Asia takes the wide forms for the narrow ones.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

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
}

impl Row {
    pub fn new(file: &str, verdict: &Verdict, hand_back: &str, language: Language) -> Self {
        let named = Self { file: inert(file), hand_back: inert(hand_back), ..Self::default() };
        match verdict {
            Verdict::Pass(pass) => Self {
                verdict: "pass",
                leaked_blocks: Some(pass.leaked_blocks),
                growth: pass.growth.map_or("", |it| if it.grows() { "grows" } else { "constant" }),
                short_length: pass.growth.map(|growth| growth.short.length),
                short_steps: pass.growth.map(|growth| growth.short.steps),
                long_length: pass.growth.map(|growth| growth.long.length),
                long_steps: pass.growth.map(|growth| growth.long.steps),
                score: Some(pass.score),
                games_lost: Some(pass.mishaps),
                ..named
            },
            Verdict::Fail(fail) => Self {
                verdict: "fail",
                problem: Some(fail.problem.kind),
                line: Some(fail.problem.line as usize),
                move_number: Some(fail.problem.move_number),
                variation: Some(fail.variation),
                message: inert(&fail.problem.message.say(language)),
                leaked_blocks: Some(fail.leaked_blocks),
                ..named
            },
            Verdict::Refused(refusal) => Self {
                verdict: "refused",
                line: if let Place::Text { line, .. } = refusal.place { Some(line) } else { None },
                message: inert(&refusal.cause.say(language)),
                ..named
            },
        }
    }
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
