//! The files that the user last picked or dropped, as a little file system. To write is to download.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::host::{self, Handed};
use crate::platform::FileError;

pub type Stamp = u64;

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, Result<Vec<u8>, FileError>>> = RefCell::default();
}

/// Gives the names of the files and folders that were chosen. Earlier ones are forgotten, or one
/// program would be joined by the files of another.
pub(super) fn receive(handed: Vec<Handed>) -> Vec<PathBuf> {
    let entry = |file: &Handed| {
        let error = || file.error().map_or(FileError::TooLarge, FileError::Other);
        (PathBuf::from(file.path()), file.bytes().ok_or_else(error))
    };
    let files: BTreeMap<_, _> = handed.iter().map(entry).collect();
    if files.is_empty() {
        return Vec::new();
    }
    FILES.set(files);
    list(Path::new("")).into_iter().map(|(name, _)| name.into()).collect()
}

pub fn is_file(path: &Path) -> bool {
    FILES.with_borrow(|files| files.contains_key(&absolute(path)))
}

pub fn is_folder(path: &Path) -> bool {
    !list(path).is_empty()
}

/// The names in a folder, and whether each is a folder.
pub fn list(folder: &Path) -> Vec<(OsString, bool)> {
    let folder = absolute(folder);
    let entry = |path: &PathBuf| {
        let mut parts = path.strip_prefix(&folder).ok()?.iter();
        Some((parts.next()?.to_owned(), parts.next().is_some()))
    };
    let entries: BTreeSet<_> = FILES.with_borrow(|files| files.keys().filter_map(entry).collect());
    entries.into_iter().collect()
}

/// With no `.` or `..` in it.
pub fn absolute(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in path.iter().filter(|part| *part != ".") {
        if part != ".." || !whole.pop() {
            whole.push(part);
        }
    }
    whole
}

/// The page has only a copy, which no editor changes.
pub fn stamp(_: &Path) -> Option<Stamp> {
    None
}

pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    FILES.with_borrow(|files| match files.get(&absolute(path)) {
        None => Err(FileError::NotFound),
        Some(Ok(bytes)) if bytes.len() > limit => Err(FileError::TooLarge),
        Some(contents) => contents.clone(),
    })
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    host::download(&path.file_name().ok_or(FileError::NotAFile)?.to_string_lossy(), bytes);
    Ok(())
}

pub fn check_writable(path: &Path) -> Result<(), FileError> {
    path.file_name().map(drop).ok_or(FileError::NotAFile)
}
