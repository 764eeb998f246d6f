//! `snakestep grade`.

mod archive;
mod collect;
mod returns;

use std::path::PathBuf;

use clap::value_parser;
use indicatif::ProgressBar;
use rayon::prelude::*;

use self::collect::Collector;
use super::{Refused, Status, help, say};
use crate::lab::grade::Exam;
use crate::lab::gradebook::{self, Row};
use crate::lesson::{Refusal, file};
use crate::machine::DEFAULT_STEP_LIMIT;
use crate::text::{Language, msg};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = help("help-lesson"))]
    lesson: PathBuf,
    #[arg(required = true, value_name = "PROGRAM.c", help = help("help-grade-programs"))]
    programs: Vec<PathBuf>,
    #[arg(short, long, value_name = "OUT.csv", help = help("help-output"))]
    output: PathBuf,
    #[arg(long, value_name = "FOLDER", help = help("help-grade-hand-back"))]
    hand_back: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 10, help = help("help-grade-variations"))]
    #[arg(value_parser = value_parser!(u16).range(..=1000))]
    variations: u16,
    #[arg(long, default_value_t = 1, help = help("help-grade-seed"))]
    seed: u64,
    #[arg(long, value_name = "N")]
    #[arg(help = format!("{} [{DEFAULT_STEP_LIMIT}]", help("help-max-steps")))]
    max_steps: Option<u64>,
    #[arg(long, value_name = "N", help = help("help-grade-budget"))]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    budget: Option<u64>,
}

pub fn grade(arguments: Arguments, language: Language) -> Result<Status, Refused> {
    let Arguments { ref lesson, ref output, variations, seed, max_steps, .. } = arguments;
    // `-o *.c` must not put the table in place of a student's work.
    if !output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        return Err(Refused::at(output)(Refusal::of_file(msg!("grade-not-csv"))));
    }
    let exam = super::load(lesson).and_then(|mut lesson| {
        lesson.grading.budget = arguments.budget.or(lesson.grading.budget);
        let step_limit = max_steps.unwrap_or(lesson.step_limit());
        Exam::new(lesson, variations, seed, step_limit)
    });
    let exam = exam.map_err(Refused::at(lesson))?;
    if let Some(folder) = &arguments.hand_back {
        let created = std::fs::create_dir_all(folder);
        created.map_err(|error| Refused::at(folder)(file::refusal(error.into())))?;
    }
    file::check_writable(output).map_err(Refused::at(output))?;

    let ours = [lesson, output].into_iter().chain(&arguments.hand_back);
    let collector = Collector { ours: ours.filter_map(|path| path.canonicalize().ok()).collect() };
    let submissions = collector.submissions(&arguments.programs);
    let bar = ProgressBar::new(submissions.len() as u64);
    let grade = |submission| {
        let graded = exam.grade(&submission);
        bar.inc(1);
        (submission, graded)
    };
    let class: Vec<_> = submissions.into_par_iter().with_max_len(1).map(grade).collect();
    bar.finish_and_clear();

    let handed = match &arguments.hand_back {
        Some(folder) => returns::renew(folder, &class, language),
        None => vec![String::new(); class.len()],
    };
    let rows = class.iter().zip(&handed).map(|((submission, graded), handed)| {
        Row::new(submission, graded, exam.grading(), handed, language)
    });
    file::write(output, &gradebook::to_csv(&Vec::from_iter(rows))).map_err(Refused::at(output))?;
    for line in gradebook::summary(&output.display().to_string(), &class, exam.grading()) {
        say(&line, language);
    }
    Ok(Status::Done)
}
