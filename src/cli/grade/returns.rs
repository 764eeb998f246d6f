//! The folder of hand-backs, kept true to the last grading.

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use crate::cli::Refused;
use crate::lab::class::{self, Submission};
use crate::lab::grade::{Graded, Verdict};
use crate::lesson::file;
use crate::text::Language;

const FAILED: &str = ".failed.ron";
const LEAKED: &str = ".leaked.ron";
/// In bytes, which leaves room for an ending in any file system's 255.
const LONGEST_NAME: usize = 200;

pub fn is_hand_back(name: &str) -> bool {
    name.ends_with(FAILED) || name.ends_with(LEAKED)
}

/// A hand-back's first line, by which it is known when its student's files have other names.
fn label(student: &str) -> String {
    format!("// Handed back to {student:?}\n")
}

/// Saves each row's hand-back, and removes these students' older ones. Gives where each row's is.
/// What cannot be done is reported and passed over, since the table matters more.
pub fn renew(folder: &Path, rows: &[(Submission, Graded)], language: Language) -> Vec<String> {
    let names = distinct_names(rows.iter().map(|(submission, _)| submission));
    let target = |((_, graded), name): (&(Submission, Graded), &String)| {
        let ending = if matches!(graded.verdict, Verdict::Pass(_)) { LEAKED } else { FAILED };
        folder.join(format!("{name}{ending}"))
    };
    let save = |(row, name): (&(Submission, Graded), &String)| {
        let (path, text) = (target((row, name)), row.1.hand_back.as_ref()?.to_ron());
        let saved = text.and_then(|text| {
            let labelled = label(&row.0.student) + &text;
            let text = if labelled.len() <= file::MAX_LESSON_BYTES { labelled } else { text };
            file::write(&path, text.as_bytes())
        });
        saved.map_err(|refusal| Refused::at(&path)(refusal).report(language)).ok().map(|()| path)
    };
    let saved: Vec<Option<PathBuf>> = rows.iter().zip(&names).map(save).collect();

    // Windows and macOS take no notice of case.
    let key = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let fresh: HashSet<String> = saved.iter().flatten().map(|path| key(path)).collect();
    let ours = names.iter().flat_map(|name| [FAILED, LEAKED].map(|it| name.to_lowercase() + it));
    let ours: HashSet<String> = ours.collect();
    let labels: HashSet<String> = rows.iter().map(|(it, _)| label(&it.student)).collect();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = key(&path);
        if is_hand_back(&name)
            && !fresh.contains(&name)
            && path.is_file()
            && (ours.contains(&name) || first_line(&path).is_some_and(|it| labels.contains(&it)))
            && let Err(error) = fs::remove_file(&path)
        {
            Refused::at(&path)(file::refusal(error.into())).report(language);
        }
    }
    saved
        .iter()
        .map(|path| path.as_ref().map_or(String::new(), |it| it.display().to_string()))
        .collect()
}

fn first_line(path: &Path) -> Option<String> {
    let (file, mut line) = (fs::File::open(path).ok()?, String::new());
    BufReader::new(file.take(file::MAX_LESSON_BYTES as u64)).read_line(&mut line).ok().map(|_| line)
}

/// For each, the student's name and the file's, as any system can spell them.
fn distinct_names<'a>(submissions: impl Iterator<Item = &'a Submission>) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |Submission { student, path, .. }: &Submission| {
        let stem = class::stem(path);
        let base = if stem == *student { stem } else { format!("{student}-{stem}") };
        let base = base[..base.floor_char_boundary(LONGEST_NAME)]
            .replace(|it: char| it.is_control() || r#"<>:"/\|?*"#.contains(it), "_");
        let mut names = [base.clone()].into_iter().chain((2..).map(|nth| format!("{base}-{nth}")));
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    submissions.map(name).collect()
}
