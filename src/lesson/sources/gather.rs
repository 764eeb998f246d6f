//! From the files that a user names to all those that the program needs.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::outline::Outline;
use super::{Sources, decode, is_code, is_data, last_part, stem};
use crate::c::{Dialect, File, MAX_FILES, MAX_SOURCE_BYTES};
use crate::lesson::{Refusal, file};
use crate::platform::FileError;
use crate::text::msg;

/// A whole disk may be dropped on the window by mistake.
const MOST_FOLDERS: usize = 200;
const MOST_SOURCES_READ: usize = 4 * MAX_FILES;
/// Where a project's settings usually say that its headers are.
const HEADER_FOLDERS: [&str; 4] = ["", "include/", "inc/", "../include/"];
/// What tools put beside a program, with sources of their own.
const MADE_FOLDERS: [&str; 3] = [".", "CMakeFiles", "__MACOSX"];

/// The modes in which `fopen` takes no notice of what a file held.
const WRITING: [&str; 6] = ["w", "wb", "wt", "w+", "wb+", "w+b"];

/// Files by name, with `/` between folders. Nothing else is looked at.
pub trait Folder {
    /// The names directly inside `folder`, which is empty or ends in `/`, as a folder's name does.
    fn list(&self, folder: &str) -> Vec<String>;

    /// At most [`MAX_SOURCE_BYTES`].
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError>;
}

impl Folder for BTreeMap<String, Vec<u8>> {
    fn list(&self, folder: &str) -> Vec<String> {
        let inside = self.keys().filter_map(|name| name.strip_prefix(folder));
        let mut names: Vec<String> =
            inside.filter_map(|name| Some(name.split_inclusive('/').next()?.into())).collect();
        names.dedup();
        names
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        let bytes = self.get(name).ok_or(FileError::NotFound)?;
        if bytes.len() > MAX_SOURCE_BYTES { Err(FileError::TooLarge) } else { Ok(bytes.clone()) }
    }
}

struct Found {
    file: File,
    outline: Outline,
    /// Whether it is there only for the header beside it.
    is_companion: bool,
}

struct Gatherer<'a> {
    folder: &'a dyn Folder,
    /// Where else to look for a header.
    folders: Vec<String>,
    found: Vec<Found>,
}

fn parent(name: &str) -> &str {
    &name[..name.rfind('/').map_or(0, |at| at + 1)]
}

fn is_source(name: &str) -> bool {
    Dialect::of(name).is_some()
}

fn too_many() -> Refusal {
    Refusal::of_file(msg!("sources-too-many", limit = MAX_FILES))
}

impl Sources {
    /// The program that the files `names` belong to. With none, the one in the whole folder.
    ///
    /// A file brings those that it includes, the sources that define what it lacks, and the data
    /// files that it may open.
    pub fn gather(folder: &dyn Folder, names: &[String]) -> Result<Self, Refusal> {
        let folders = HEADER_FOLDERS.map(String::from).into();
        let mut gatherer = Gatherer { folder, folders, found: Vec::new() };
        let (data, code): (Vec<_>, Vec<_>) = names.iter().cloned().partition(|it| is_data(it));
        gatherer.found = match names {
            [] => gatherer.whole_folder()?,
            _ => code.iter().map(|name| gatherer.read(name)).collect::<Result<_, _>>()?,
        };
        gatherer.put_entry_first()?;
        gatherer.complete()?;
        let data = gatherer.data(data)?;
        Ok(Self { files: gatherer.found.into_iter().map(|found| found.file).collect(), data })
    }
}

impl Gatherer<'_> {
    fn bytes(&self, name: &str) -> Result<Vec<u8>, Refusal> {
        let refusal = |error| match error {
            FileError::TooLarge => {
                Refusal::of_file(msg!("sources-too-large", limit = MAX_SOURCE_BYTES / 1024))
            }
            error => file::refusal(error),
        };
        self.folder
            .read(name)
            .map_err(|error| Refusal { file: Some(name.into()), ..refusal(error) })
    }

    fn read(&self, name: &str) -> Result<Found, Refusal> {
        let file = decode(name, &self.bytes(name)?);
        Ok(Found { outline: Outline::of(&file.text), file, is_companion: false })
    }

    /// The whole names of the files and folders in `folder`, in order.
    fn list(&self, folder: &str) -> Vec<String> {
        let mut names = self.folder.list(folder);
        names.retain(|name| !MADE_FOLDERS.iter().any(|made| name.starts_with(made)));
        names.sort();
        names.iter().map(|name| format!("{folder}{name}")).collect()
    }

    fn has(&self, name: &str) -> bool {
        self.found.iter().any(|found| found.file.name.eq_ignore_ascii_case(name))
    }

    /// Its sources, down to the folders that hold programs of their own.
    fn whole_folder(&mut self) -> Result<Vec<Found>, Refusal> {
        let (mut folders, mut found) = (vec![String::new()], Vec::<Found>::new());
        let depth = |name: &str| name.matches('/').count();
        for index in 0..MOST_FOLDERS {
            let Some(folder) = folders.get(index).cloned() else { break };
            let names = self.list(&folder);
            let sources = names.iter().filter(|name| is_source(name));
            if found.len() + sources.clone().count() > MOST_SOURCES_READ {
                return Err(too_many());
            }
            let here = sources.map(|name| self.read(name)).collect::<Result<Vec<_>, _>>()?;
            let is_above = |it: &Found| depth(&it.file.name) < depth(&folder);
            let is_taken = found.iter().any(|it| it.outline.is_entry() && is_above(it));
            if !(is_taken && here.iter().any(|it| it.outline.is_entry())) {
                found.extend(here);
                folders.extend(names.into_iter().filter(|name| name.ends_with('/')));
            }
        }
        // A harness for gcc may lie beside a snake's program.
        if found.iter().any(|it| it.outline.is_snake()) {
            found.retain(|it| it.outline.is_snake() || !it.outline.is_entry());
        }
        folders.truncate(MOST_FOLDERS);
        self.folders = folders;
        Ok(found)
    }

    fn put_entry_first(&mut self) -> Result<(), Refusal> {
        self.found.sort_by_key(|it| (!it.outline.is_entry(), !is_source(&it.file.name)));
        let entries = self.found.iter().filter(|it| it.outline.is_entry());
        match &entries.map(|it| &*it.file.name).collect::<Vec<_>>()[..] {
            _ if self.found.is_empty() => Err(Refusal::of_file(msg!("sources-none"))),
            entries @ [first, second, ..] => {
                let cause = msg!(
                    "sources-several",
                    count = entries.len(),
                    first = *first,
                    second = *second
                );
                Err(Refusal::of_file(cause))
            }
            _ => Ok(()),
        }
    }

    fn complete(&mut self) -> Result<(), Refusal> {
        let (mut followed, mut neighbours) = (0, None);
        loop {
            while let Some(found) = self.found.get(followed) {
                for name in found.file.includes() {
                    self.include(&name)?;
                }
                followed += 1;
            }
            if self.found.len() > MAX_FILES {
                return Err(too_many());
            }
            let companion = self.found.iter().find_map(|header| self.companion(header));
            match companion.or_else(|| self.supplier(&mut neighbours)) {
                Some(found) => self.found.push(found),
                None => return Ok(()),
            }
        }
    }

    /// One that is not found is left to the compiler, which has the standard ones.
    fn include(&mut self, name: &str) -> Result<(), Refusal> {
        let is_ours = last_part(name) == "snake.h" && self.found[0].outline.is_snake();
        if !is_code(name) || is_ours || self.has(name) || self.found.len() > MAX_FILES {
            return Ok(());
        }
        let folders = std::iter::once(parent(name)).chain(self.folders.iter().map(|it| &**it));
        let is_it = |other: &String| last_part(other).eq_ignore_ascii_case(last_part(name));
        let mut alike = folders.map(|folder| self.list(folder).into_iter().filter(is_it));
        let nearest = alike.find_map(|alike| alike.min_by_key(|other| other != name));
        if let Some(name) = nearest.filter(|name| !self.has(name)) {
            self.found.push(self.read(&name)?);
        }
        Ok(())
    }

    /// The sources in `folder` that are no part of the program yet, and start no other.
    fn others(&self, folder: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<Found> {
        let mut names = self.list(folder);
        names.retain(|name| is_source(name) && !self.has(name) && is_wanted(name));
        names.sort_by_key(|name| Dialect::of(name) != Dialect::of(&self.found[0].file.name));
        let read = names.iter().take(MOST_SOURCES_READ).filter_map(|name| self.read(name).ok());
        read.filter(|it| !it.outline.is_entry()).collect()
    }

    /// The source of a header's name, if it defines what the header only declares.
    fn companion(&self, header: &Found) -> Option<Found> {
        let name = &*header.file.name;
        let is_alike = |other: &str| stem(other).eq_ignore_ascii_case(stem(name));
        let sources = || self.found.iter().filter(|it| is_source(&it.file.name));
        if sources().any(|it| is_alike(&it.file.name) && !it.outline.is_entry()) {
            return None;
        }
        // Two classes may well have members of the same names.
        let definers = || sources().filter(|it| !it.is_companion).chain([header]);
        let is_lacking = |function: &String| {
            header.outline.declared.contains(function)
                && !definers().any(|it| it.outline.defined.contains(function))
        };
        let lacks_member = |member: &(String, String)| {
            header.outline.declared.contains(&member.1)
                && !definers().any(|it| it.outline.members.contains(member))
        };
        let is_needed = |Found { outline, .. }: &Found| match outline.defined.len() {
            0 => header.file.text.contains("extern"),
            _ => outline.defined.iter().any(is_lacking) || outline.members.iter().any(lacks_member),
        };
        let mut beside = [parent(name), ""].into_iter().flat_map(|it| self.others(it, is_alike));
        let found = if is_source(name) { None } else { beside.find(is_needed) };
        found.map(|found| Found { is_companion: true, ..found })
    }

    /// A source beside the first that defines a function which is declared and used, and no other
    /// that the program has. `neighbours` keeps them, once they are read.
    fn supplier(&self, neighbours: &mut Option<Vec<Found>>) -> Option<Found> {
        let all = |names: fn(&Outline) -> &HashSet<String>| -> HashSet<&String> {
            self.found.iter().flat_map(|it| names(&it.outline)).collect()
        };
        let defined = all(|it| &it.defined);
        let lacking = &(&all(|it| &it.declared) & &all(|it| &it.used)) - &defined;
        if lacking.is_empty() {
            return None;
        }
        let read = || self.others(parent(&self.found[0].file.name), |_| true);
        let neighbours = neighbours.get_or_insert_with(read);
        let supplies = |it: &Found| {
            let has_any =
                |names: &HashSet<_>| it.outline.defined.iter().any(|it| names.contains(it));
            has_any(&lacking) && !has_any(&defined)
        };
        Some(neighbours.remove(neighbours.iter().position(supplies)?))
    }

    /// Those that were `given`, and those that its strings name. A program that opens files and
    /// names none asks for a name or makes one up, so it gets all that fit.
    fn data(&self, mut given: Vec<String>) -> Result<BTreeMap<String, Arc<[u8]>>, Refusal> {
        let (room, mut data) = (MAX_FILES - self.found.len(), BTreeMap::new());
        let home = parent(&self.found[0].file.name);
        let within = |name: &str| name.strip_prefix(home).unwrap_or(last_part(name)).to_owned();
        let mut beside = Vec::new();
        if self.found.iter().any(|it| it.outline.opens_files()) {
            let strings: Vec<_> = self.found.iter().flat_map(|it| &it.outline.strings).collect();
            let is_name = |string: &str| is_data(string) && !string.contains('%');
            if !strings.iter().any(|it| is_name(it)) {
                beside = self.list(home).into_iter().filter(|name| is_data(name)).collect();
            }
            for (at, name) in strings.iter().enumerate().filter(|(_, it)| is_name(it)) {
                let is_written = strings.get(at + 1).is_some_and(|it| WRITING.contains(&&***it));
                let name = format!("{home}{}", name.trim_start_matches("./"));
                let is_there = !name.starts_with('/')
                    && !name.contains("..")
                    && self.list(parent(&name)).contains(&name);
                given.extend((is_there && !is_written).then_some(name));
            }
        }
        for name in &given {
            data.insert(within(name), self.bytes(name)?.into());
        }
        if data.len() > room {
            return Err(too_many());
        }
        let fitting =
            beside.iter().filter_map(|it| Some((within(it), self.bytes(it).ok()?.into())));
        data.extend(fitting.take(room - data.len()));
        Ok(data)
    }
}
