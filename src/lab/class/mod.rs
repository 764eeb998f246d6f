//! What a class has handed in, sorted into students and programs. Nobody is left out.
//!
//! Each file, folder or zip directly inside the class's folder is a student's. A program is given
//! only files from its own student's, so that is all that it can include.

mod pool;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pool::Pool;

use crate::lesson::Refusal;
use crate::lesson::sources::{Sources, is_code, is_data};
use crate::text::msg;

const SEALED_ARCHIVES: [&str; 7] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

/// Something inside a folder, at any depth. A zip counts as a folder.
#[derive(Clone, Debug)]
pub struct Item {
    /// Its path from that folder, with `/` between the parts.
    pub path: String,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// Code, or text that may be code or a program's data.
    Bytes(Arc<[u8]>),
    /// It may have held a program.
    Unreadable(Refusal),
    Folder,
    Other,
}

/// One row of the table.
#[derive(Clone, Debug)]
pub struct Submission {
    pub student: String,
    /// The file that the program starts in, or whatever was handed in instead.
    pub path: PathBuf,
    pub sources: Result<Sources, Refusal>,
}

pub fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A source's or a header's name, without the `.txt` that Notepad adds.
fn code_name(path: &str) -> Option<&str> {
    let (name, ending) = path.rsplit_once('.')?;
    Some(if ending.eq_ignore_ascii_case("txt") { name } else { path }).filter(|name| is_code(name))
}

/// The last part of a path, without its ending.
pub fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    let name = Path::new(code_name(&name).unwrap_or(&name));
    name.file_stem().unwrap_or(name.as_os_str()).to_string_lossy().into()
}

impl Content {
    /// Of a file, which is `read` only if a program may need it.
    pub fn of(path: &str, read: impl FnOnce() -> Result<Vec<u8>, Refusal>) -> Self {
        let (ending, bytes) = (extension(path), |bytes: Vec<u8>| Self::Bytes(bytes.into()));
        if code_name(path).is_some() {
            read().map_or_else(Self::Unreadable, bytes)
        } else if is_data(path) || ending.is_empty() {
            read().map_or(Self::Other, bytes)
        } else if SEALED_ARCHIVES.contains(&&*ending) {
            Self::Unreadable(Refusal::of_file(msg!("grade-sealed", ending = ending)))
        } else {
            Self::Other
        }
    }
}

impl Item {
    /// The first part of its path.
    fn top(&self) -> &str {
        self.path.split('/').next().unwrap_or_default()
    }

    /// The same, as seen from inside that.
    fn inside(&self) -> Option<Self> {
        Some(Self { path: self.path.split_once('/')?.1.into(), content: self.content.clone() })
    }

    /// Why it is no program.
    fn refusal(&self) -> Refusal {
        match &self.content {
            Content::Unreadable(refusal) => refusal.clone(),
            _ if code_name(&self.path).is_some() => Refusal::of_file(msg!("grade-lone-part")),
            _ => Refusal::of_file(msg!("grade-not-code")),
        }
    }
}

impl Submission {
    /// For a folder or a zip that gives no other row.
    pub fn of_nothing(folder: &Path, refusal: Refusal) -> Self {
        Self { student: owner(folder), path: folder.into(), sources: Err(refusal) }
    }
}

/// The student whose folder or zip this is. A folder's name may have dots in it.
fn owner(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy();
    if extension(&name) == "zip" { stem(folder) } else { name.into() }
}

/// In order, and never none.
fn finish(folder: &Path, mut rows: Vec<Submission>) -> Vec<Submission> {
    rows.sort_by(|one, other| one.path.cmp(&other.path));
    if rows.is_empty() {
        rows.push(Submission::of_nothing(folder, Refusal::of_file(msg!("grade-no-c"))));
    }
    rows
}

/// The rows for one student's folder.
fn of_student(folder: &Path, items: &[Item]) -> Vec<Submission> {
    let pool = Pool::new(items, false);
    let mut programs = pool.programs(|_| true);
    // Beside a whole program, a text file with code in it is a report.
    if pool.whole_programs() == 0 {
        programs.extend(items.iter().filter_map(|item| pool.pasted(item)));
    }
    let row = |item: &Item, sources| {
        let path = item.path.split('/').fold(folder.to_owned(), |whole, part| whole.join(part));
        Submission { student: owner(folder), path, sources }
    };
    let unreadable = items.iter().filter(|item| matches!(item.content, Content::Unreadable(_)));
    let unreadable = unreadable.map(|item| row(item, Err(item.refusal())));
    finish(
        folder,
        programs.into_iter().map(|it| row(it.item, it.sources)).chain(unreadable).collect(),
    )
}

/// The row of each of the `named` among the files that lie `loose` in a folder, by its name. Where
/// the named make up just one program, its other parts need none.
pub fn of_files(
    folder: &Path,
    loose: &[Item],
    named: &BTreeSet<&str>,
) -> BTreeMap<String, Submission> {
    let (pool, is_named) = (Pool::new(loose, true), |item: &Item| named.contains(&*item.path));
    let mut programs = pool.programs(is_named);
    programs
        .extend(loose.iter().filter(|item| is_named(item)).filter_map(|item| pool.pasted(item)));
    let row = |item: &Item| {
        let own = programs.iter().find(|program| program.item.path == item.path);
        let user = programs.iter().find(|program| program.parts.contains(&&*item.path));
        let sources = match (own, user) {
            (Some(own), _) => own.sources.clone(),
            (None, Some(_)) if programs.len() == 1 => return None,
            (None, Some(user)) => Err(Refusal::of_file(msg!("grade-part", file = &user.item.path))),
            (None, None) => Err(item.refusal()),
        };
        let path = folder.join(&item.path);
        Some((item.path.clone(), Submission { student: stem(&path), path, sources }))
    };
    loose.iter().filter(|item| is_named(item)).filter_map(row).collect()
}

/// The rows for a class's folder.
pub fn of_class(folder: &Path, items: &[Item]) -> Vec<Submission> {
    let (mut folders, mut loose) = (BTreeMap::<&str, Vec<Item>>::new(), Vec::new());
    for item in items {
        match (item.inside(), &item.content) {
            (None, Content::Bytes(_) | Content::Unreadable(_) | Content::Other) => {
                loose.push(item.clone())
            }
            (inside, _) => folders.entry(item.top()).or_default().extend(inside),
        }
    }
    let named = loose.iter().map(|item| &*item.path).collect();
    let mut rows: Vec<_> = of_files(folder, &loose, &named).into_values().collect();
    // Only the parts of one program go without rows, and then the folder is its author's.
    if rows.len() < loose.len() && folder.file_name().is_some() {
        rows.iter_mut()
            .filter(|row| row.sources.is_ok())
            .for_each(|row| row.student = owner(folder));
    }
    rows.extend(folders.iter().flat_map(|(name, items)| of_student(&folder.join(name), items)));
    finish(folder, rows)
}

/// The rows for a zip: a class's if it holds several programs, and otherwise one student's.
pub fn of_archive(path: &Path, items: &[Item]) -> Vec<Submission> {
    if Pool::new(items, false).whole_programs() < 2 {
        return of_student(path, items);
    }
    // Whoever zips a folder gets that folder inside the zip.
    match items.iter().all(|item| item.top() == items[0].top()) {
        true => of_class(
            &path.join(items[0].top()),
            &Vec::from_iter(items.iter().filter_map(Item::inside)),
        ),
        false => of_class(path, items),
    }
}
