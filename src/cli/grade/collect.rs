//! What the command line names, read from the disk as submissions.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::OsStr;
use std::fs;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{archive, returns};
use crate::c::MAX_SOURCE_BYTES;
use crate::lab::class::{self, Content, Item, Submission, extension};
use crate::lesson::{Refusal, file};
use crate::platform::{FileError, files};
use crate::text::msg;

/// What systems and tools leave in a folder. CMake's has a C program of its own.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "CMakeFiles", "Thumbs.db", "desktop.ini"].contains(&name)
}

pub struct Collector {
    /// The lesson, the table and the hand-backs' folder, which are nobody's work.
    pub ours: Vec<PathBuf>,
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn unreadable(error: impl Into<FileError>) -> Refusal {
    file::refusal(error.into())
}

pub fn too_long() -> Refusal {
    Refusal::of_file(msg!("c-too-long", limit = MAX_SOURCE_BYTES / 1024))
}

fn read(path: &Path) -> Result<Vec<u8>, Refusal> {
    let refusal = |error| if error == FileError::TooLarge { too_long() } else { unreadable(error) };
    files::read(path, MAX_SOURCE_BYTES).map_err(refusal)
}

fn unzip(path: &Path, prefix: &str) -> Result<Vec<Item>, Refusal> {
    archive::items(BufReader::new(fs::File::open(path).map_err(unreadable)?), prefix)
}

fn is_zip(path: &Path) -> bool {
    extension(&name_of(path)) == "zip" && path.is_file()
}

impl Collector {
    /// In the order given.
    pub fn submissions(&self, paths: &[PathBuf]) -> Vec<Submission> {
        let is_loose = |path: &&PathBuf| !path.is_dir() && !is_zip(path);
        let mut beside = BTreeMap::<&Path, Vec<&Path>>::new();
        for path in paths.iter().filter(is_loose) {
            beside.entry(path.parent().unwrap_or(path)).or_default().push(path);
        }
        let loose: BTreeMap<_, _> =
            beside.iter().map(|(&folder, named)| (folder, self.of_files(folder, named))).collect();
        let rows = |path: &PathBuf| match is_loose(&path) {
            true => {
                let row = loose[path.parent().unwrap_or(path)].get(&name_of(path));
                Vec::from_iter(row.map(|row| Submission { path: path.clone(), ..row.clone() }))
            }
            false => {
                self.of_folder(path).unwrap_or_else(|it| vec![Submission::of_nothing(path, it)])
            }
        };
        let mut rows: Vec<Submission> = paths.iter().flat_map(rows).collect();
        name_by_folders(&mut rows);
        rows
    }

    fn of_folder(&self, path: &Path) -> Result<Vec<Submission>, Refusal> {
        if is_zip(path) {
            return Ok(class::of_archive(path, &unzip(path, "")?));
        }
        let items: Vec<Item> = self.entries(path)?.iter().flat_map(|it| self.walk(it)).collect();
        Ok(class::of_class(path, &items))
    }

    /// A file that is named may use the code beside it, and is read whatever its ending.
    fn of_files(&self, folder: &Path, named: &[&Path]) -> BTreeMap<String, Submission> {
        let names: Vec<String> = named.iter().map(|path| name_of(path)).collect();
        let names: BTreeSet<&str> = names.iter().map(String::as_str).collect();
        let item = |path: &Path| Item {
            content: Content::of(&name_of(path), || read(path)),
            path: name_of(path),
        };
        let given = named.iter().map(|&path| match item(path) {
            Item { path: name, content: Content::Other } => {
                let bytes = |bytes: Vec<u8>| Content::Bytes(bytes.into());
                Item { path: name, content: read(path).map_or_else(Content::Unreadable, bytes) }
            }
            item => item,
        });
        let beside = self.entries(&Path::new(".").join(folder)).unwrap_or_default();
        let is_other = |path: &&PathBuf| !path.is_symlink() && !names.contains(&*name_of(path));
        let others = beside.iter().filter(is_other).map(|path| item(path));
        class::of_files(folder, &given.chain(others).collect::<Vec<_>>(), &names)
    }

    fn entries(&self, folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
        let entries = fs::read_dir(folder).map_err(unreadable)?;
        let paths: Result<BTreeSet<_>, _> = entries.map(|entry| Ok(entry?.path())).collect();
        let paths = paths.map_err(|error: std::io::Error| unreadable(error))?;
        Ok(paths.into_iter().filter(|path| self.is_work(path)).collect())
    }

    fn is_work(&self, path: &Path) -> bool {
        let name = name_of(path);
        let is_ours = |ours: &PathBuf| {
            ours.file_name() == Some(OsStr::new(&name))
                && path.canonicalize().is_ok_and(|path| path == *ours)
        };
        !is_litter(&name) && !returns::is_hand_back(&name) && !self.ours.iter().any(is_ours)
    }

    /// One entry of a class's folder, and all that is in it.
    fn walk(&self, top: &Path) -> Vec<Item> {
        let name = |path: &Path| {
            let parts = path.strip_prefix(top).unwrap_or(path).iter().map(OsStr::to_string_lossy);
            parts.fold(name_of(top), |whole, part| format!("{whole}/{part}"))
        };
        let home = top.canonicalize().unwrap_or_default();
        let leads_out = |entry: &DirEntry| {
            entry.path_is_symlink()
                && !entry.path().canonicalize().is_ok_and(|it| it.starts_with(&home))
        };
        let (mut items, walk) = (Vec::new(), WalkDir::new(top).sort_by_file_name().into_iter());
        for entry in walk.filter_entry(|entry| self.is_work(entry.path())) {
            let path =
                name(entry.as_ref().map_or_else(|it| it.path().unwrap_or(top), DirEntry::path));
            let content = match entry {
                Err(error) => Content::Unreadable(unreadable(std::io::Error::from(error))),
                Ok(entry) if entry.path().is_dir() => Content::Folder,
                Ok(entry) if is_zip(entry.path()) && !leads_out(&entry) => {
                    let inner = unzip(entry.path(), &format!("{path}/")).map(|it| items.extend(it));
                    inner.map_or_else(Content::Unreadable, |()| Content::Folder)
                }
                Ok(entry) => Content::of(&path, || match leads_out(&entry) {
                    true => Err(Refusal::of_file(msg!("grade-link"))),
                    false => read(entry.path()),
                }),
            };
            items.push(Item { path, content });
        }
        items
    }
}

/// Where several folders each have a `snake.c`, it is the folders that name the students.
fn name_by_folders(rows: &mut [Submission]) {
    let is_by_file = |row: &Submission| row.student == class::stem(&row.path);
    let mut folders = HashMap::<String, BTreeSet<PathBuf>>::new();
    for row in rows.iter().filter(|row| is_by_file(row)) {
        folders
            .entry(name_of(&row.path).to_lowercase())
            .or_default()
            .extend(row.path.parent().map(Into::into));
    }
    for row in rows.iter_mut().filter(|row| is_by_file(row)) {
        let is_shared = folders[&name_of(&row.path).to_lowercase()].len() > 1;
        if let Some(folder) = row.path.parent().and_then(Path::file_name).filter(|_| is_shared) {
            row.student = folder.to_string_lossy().into();
        }
    }
}
