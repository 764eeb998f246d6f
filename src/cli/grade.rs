//! `snakestep grade`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::value_parser;
use indicatif::ProgressBar;
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use super::{Refused, Status, help, say};
use crate::lab::grade::{Exam, Verdict};
use crate::lab::gradebook::{self, Row};
use crate::lesson::{Lesson, Refusal, file};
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
    #[arg(long, value_name = "N", default_value_t = DEFAULT_STEP_LIMIT)]
    #[arg(help = help("help-max-steps"))]
    max_steps: u64,
}

pub fn grade(arguments: Arguments, language: Language) -> Result<Status, Refused> {
    let Arguments { ref lesson, ref output, variations, seed, max_steps, .. } = arguments;
    // `-o *.c` must not put the table in place of a student's work.
    if !output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        return Err(Refused::at(output)(Refusal::of_file(msg!("grade-not-csv"))));
    }
    let exam =
        super::load(lesson).and_then(|lesson| Exam::new(lesson, variations, seed, max_steps));
    let exam = exam.map_err(Refused::at(lesson))?;
    if let Some(folder) = &arguments.hand_back {
        let created = std::fs::create_dir_all(folder);
        created.map_err(|error| Refused::at(folder)(file::refusal(error.into())))?;
    }
    file::check_writable(output).map_err(Refused::at(output))?;

    let paths: Vec<PathBuf> =
        arguments.programs.iter().flat_map(|path| programs_at(path)).collect();
    let bar = ProgressBar::new(paths.len() as u64);
    let verdict = |path: &PathBuf| match file::read_source(path) {
        Ok(source) => exam.grade(&file::stem(path), &source),
        Err(_) if path.is_dir() => Verdict::Refused(Refusal::of_file(msg!("grade-no-c"))),
        Err(refusal) => Verdict::Refused(refusal),
    };
    let verdicts: Vec<Verdict> =
        paths.par_iter().with_max_len(1).map(verdict).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();

    let mut rows = Vec::new();
    for ((path, name), verdict) in paths.iter().zip(distinct_names(&paths)).zip(&verdicts) {
        let mut handed = String::new();
        if let (Verdict::Fail(fail), Some(folder)) = (verdict, &arguments.hand_back) {
            let target = folder.join(format!("{name}.failed.ron"));
            match save(&fail.hand_back, &target) {
                Ok(()) => handed = target.display().to_string(),
                // The table matters more, and shows the gap.
                Err(refused) => _ = refused.report(language),
            }
        }
        rows.push(Row::new(&path.display().to_string(), verdict, &handed, language));
    }
    file::write(output, &gradebook::to_csv(&rows)).map_err(Refused::at(output))?;
    let count = |is_it: fn(&&Verdict) -> bool| verdicts.iter().filter(is_it).count();
    let summary = msg!(
        "grade-summary",
        file = output.display().to_string(),
        passed = count(|verdict| matches!(verdict, Verdict::Pass(_))),
        failed = count(|verdict| matches!(verdict, Verdict::Fail(_))),
        refused = count(|verdict| matches!(verdict, Verdict::Refused(_))),
    );
    say(&summary, language);
    Ok(Status::Done)
}

fn save(lesson: &Lesson, path: &Path) -> Result<(), Refused> {
    lesson.to_ron().and_then(|text| file::write(path, text.as_bytes())).map_err(Refused::at(path))
}

/// The C files in a folder, at any depth. Anything else stands for itself, and gets its row.
fn programs_at(path: &Path) -> Vec<PathBuf> {
    // Archives made on a Mac have a hidden `._name.c` beside each file.
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    let program = |entry: Result<DirEntry, walkdir::Error>| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|path| file::is_c(path) && !path.is_dir()),
        Err(error) => error.path().map(Path::to_owned),
    };
    let found: Vec<PathBuf> = entries.filter_map(program).collect();
    if found.is_empty() { vec![path.into()] } else { found }
}

/// A name for each file. Where a whole class hands in `snake.c`, its folder tells it apart.
fn distinct_names(paths: &[PathBuf]) -> Vec<String> {
    // Windows and macOS take no notice of case.
    let stems: Vec<String> = paths.iter().map(|path| file::stem(path).to_lowercase()).collect();
    let mut taken = HashSet::new();
    let name = |(path, stem): (&PathBuf, &String)| {
        let is_shared = stems.iter().filter(|other| *other == stem).count() > 1;
        let base = match path.parent().and_then(Path::file_name).filter(|_| is_shared) {
            Some(folder) => format!("{}-{}", folder.display(), file::stem(path)),
            None => file::stem(path),
        };
        let mut names = [base.clone()].into_iter().chain((2..).map(|nth| format!("{base}-{nth}")));
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    paths.iter().zip(&stems).map(name).collect()
}
