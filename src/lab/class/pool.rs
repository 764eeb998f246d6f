//! The programs that one folder's files make up.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::{Content, Item, code_name, stem};
use crate::c::{Dialect, File};
use crate::game::Board;
use crate::lesson::Refusal;
use crate::lesson::sources::{Folder, Outline, Sources, decode, is_code, is_data, last_part};
use crate::platform::FileError;
use crate::session::LaneProgram;

/// Files that may use each other, and can reach no others.
pub struct Pool<'a> {
    /// The code and the data, by the names that the compiler knows.
    files: BTreeMap<&'a str, (&'a Item, &'a [u8])>,
    /// The sources in which a program starts.
    roots: BTreeSet<&'a str>,
    /// Each is a `main` with which its author tried a snake's functions.
    drivers: BTreeSet<&'a str>,
    /// Among several students, so that none may include another's program.
    is_shared: bool,
}

pub struct Program<'a> {
    /// Where it starts.
    pub item: &'a Item,
    pub sources: Result<Sources, Refusal>,
    /// The paths of all its files.
    pub parts: Vec<&'a str>,
}

/// A pool as one of its programs sees it.
struct View<'a> {
    pool: &'a Pool<'a>,
    root: &'a str,
}

impl Folder for View<'_> {
    fn list(&self, folder: &str) -> Vec<String> {
        let Pool { files, roots, is_shared, .. } = self.pool;
        let names = files.range(folder..).map(|(name, _)| *name);
        let names = names.filter(|&name| !is_shared || name == self.root || !roots.contains(name));
        let inside = names.map_while(|name| name.strip_prefix(folder)?.split_inclusive('/').next());
        inside.collect::<BTreeSet<_>>().into_iter().map(String::from).collect()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        self.pool.files.get(name).map(|(_, bytes)| bytes.to_vec()).ok_or(FileError::NotFound)
    }
}

fn is_source(name: &str) -> bool {
    Dialect::of(name).is_some()
}

fn compiles(sources: &Result<Sources, Refusal>) -> bool {
    sources.as_ref().is_ok_and(|it| LaneProgram::of_sources("", it, &Board::CLASSIC).is_ok())
}

impl<'a> Pool<'a> {
    pub fn new(items: &'a [Item], is_shared: bool) -> Self {
        let paths: BTreeSet<&str> = items.iter().map(|item| &*item.path).collect();
        let file = |item: &'a Item| {
            let Content::Bytes(bytes) = &item.content else { return None };
            // Beside `a.c`, `a.c.txt` keeps its own name.
            let name = code_name(&item.path).filter(|name| !paths.contains(name));
            let name = name.unwrap_or(&item.path);
            (is_code(name) || is_data(name)).then_some((name, (item, &bytes[..])))
        };
        let files: BTreeMap<_, _> = items.iter().filter_map(file).collect();
        let sources = files.iter().filter(|(name, _)| is_source(name));
        let outlines =
            sources.map(|(&name, (_, bytes))| (name, Outline::of(&decode(name, bytes).text)));
        let entries: Vec<_> = outlines.filter(|(_, outline)| outline.is_entry()).collect();
        let has_snake = entries.iter().any(|(_, outline)| outline.is_snake());
        let drives = |it: &Outline| has_snake && !it.is_snake() && it.used.contains("snake_move");
        let names = |is_driver| {
            entries.iter().filter(|it| drives(&it.1) == is_driver).map(|it| it.0).collect()
        };
        Self { roots: names(false), drivers: names(true), files, is_shared }
    }

    pub fn whole_programs(&self) -> usize {
        self.roots.len()
    }

    /// Its whole programs, and then what the sources that they leave over come to. Only a source
    /// that `is_wanted` starts one.
    pub fn programs(&'a self, is_wanted: impl Fn(&Item) -> bool) -> Vec<Program<'a>> {
        let starts = |name: &&str| is_source(name) && is_wanted(self.files[name].0);
        let mut programs: Vec<_> =
            self.roots.iter().copied().filter(starts).map(|root| self.program(root)).collect();
        let mut used: BTreeSet<&str> = programs.iter().flat_map(|it| &it.parts).copied().collect();
        let is_left =
            |name: &&str| !used.contains(&*self.files[name].0.path) && !self.drivers.contains(name);
        let left = self.files.keys().copied().filter(starts).filter(is_left);
        let mut left: Vec<_> = left.map(|name| self.program(name)).collect();
        left.sort_by_key(|program| std::cmp::Reverse(program.parts.len()));
        for program in left {
            // In a shared folder, a source that a whole program does not use is somebody's attempt.
            if self.is_shared || !used.contains(&*program.item.path) {
                used.extend(&program.parts);
                programs.push(program);
            }
        }
        programs
    }

    /// That of a file which reads as a program, although its name does not say so.
    pub fn pasted(&self, item: &'a Item) -> Option<Program<'a>> {
        let own = code_name(&item.path).and_then(|name| self.files.get(name));
        let is_code = own.is_some_and(|(own, _)| own.path == item.path);
        let (Content::Bytes(bytes), false) = (&item.content, is_code) else { return None };
        // With no ending, it is tried as C and then as C++.
        let file = decode(&stem(Path::new(&item.path)).replace('.', "_"), bytes);
        let is_program = Outline::of(&file.text).is_entry();
        is_program.then(|| Program {
            item,
            sources: Ok(Sources::of(vec![file])),
            parts: Vec::new(),
        })
    }

    /// One that `sources` include and lack, from the nearest folder that has it.
    fn distant_header(&self, sources: &Sources, root: &str) -> Option<&'a str> {
        let is_alike =
            |one: &str, other: &str| last_part(one).eq_ignore_ascii_case(last_part(other));
        let is_lacking = |wanted: &String| {
            !is_alike(wanted, "snake.h")
                && !sources.files.iter().any(|it| is_alike(&it.name, wanted))
        };
        let shared_folders = |name: &&str| {
            name.split('/').zip(root.split('/')).take_while(|(one, other)| one == other).count()
        };
        sources.files.iter().flat_map(File::includes).filter(is_lacking).find_map(|wanted| {
            let headers =
                self.files.keys().copied().filter(|name| is_code(name) && !is_source(name));
            headers.filter(|name| is_alike(name, &wanted)).rev().max_by_key(shared_folders)
        })
    }

    fn program(&'a self, root: &'a str) -> Program<'a> {
        let view = View { pool: self, root };
        let mut named = vec![root.to_owned()];
        let mut sources = Sources::gather(&view, &named);
        while let Some(header) = sources.as_ref().ok().and_then(|it| self.distant_header(it, root))
        {
            if named.iter().any(|name| name == header) {
                break;
            }
            named.push(header.into());
            sources = Sources::gather(&view, &named);
        }
        // What its includes and prototypes do not lead to, a project's settings may have.
        if self.roots.iter().eq([&root]) {
            let whole = Sources::gather(&view, &[]);
            if whole != sources && !compiles(&sources) && compiles(&whole) {
                sources = whole;
            }
        }
        let names = sources.iter().flat_map(|it| &it.files).map(|file| &*file.name).chain([root]);
        let parts = names.filter_map(|name| Some(&*self.files.get(name)?.0.path));
        let parts = Vec::from_iter(parts.collect::<BTreeSet<_>>());
        Program { item: self.files[root].0, sources, parts }
    }
}
