//! `snakestep check`.

use std::path::{Path, PathBuf};

use super::{Refused, Status, compile, is_program, load, read_lecture, read_program, say};
use crate::game::Board;
use crate::lesson::{Lecture, OnDisk, Refusal};
use crate::platform::files::absolute;
use crate::session::Compiled;
use crate::text::{Language, msg};

/// Files that make one program are checked as one. Otherwise each stands for its own program.
pub fn check(paths: &[PathBuf], language: Language) -> Status {
    let is_one = paths.len() > 1 && check_program(paths).is_ok();
    let programs = paths.chunks(1).filter_map(|path| OnDisk::read(path).ok());
    let parts: Vec<_> = programs.flat_map(|it| it.files().skip(1).collect::<Vec<_>>()).collect();
    let is_part = |path: &Path| parts.iter().any(|part| absolute(part) == absolute(path));
    let has_whole = !paths.iter().all(|path| is_part(path));
    let report = |path: &PathBuf| match if is_one { Ok(()) } else { check_one(path) } {
        Ok(()) => {
            say(&msg!("cli-ok", file = path.display().to_string()), language);
            Status::Done
        }
        Err(refused) => refused.report(language),
    };
    let checked = paths.iter().filter(|path| is_one || !(has_whole && is_part(path)));
    checked.map(report).max().unwrap_or(Status::Done)
}

fn check_one(path: &PathBuf) -> Result<(), Refused> {
    let paths = std::slice::from_ref(path);
    match read_lecture(path) {
        Some(lecture) => lecture.and_then(check_lecture).map_err(Refused::at(path)),
        None if is_program(paths) => check_program(paths),
        None => load(path).and_then(Compiled::new).map(drop).map_err(Refused::at(path)),
    }
}

fn check_program(paths: &[PathBuf]) -> Result<(), Refused> {
    compile(&read_program(paths)?, &Board::CLASSIC).map(drop)
}

fn check_lecture(lecture: Lecture) -> Result<(), Refusal> {
    for (index, page) in lecture.pages.iter().enumerate() {
        let compiled = page.lesson().map(Compiled::new).transpose();
        compiled.map_err(|refusal| refusal.under(&format!("pages[{index}]")))?;
    }
    Ok(())
}
