//! How a program uses its arrays: which variables index them, and whether they are rings or heaps.
//!
//! It is read from the compiled code, and is a guess. So it may only choose where things are
//! drawn: an index that stands at a slot has that slot's number, whatever the program meant by it.

mod path;
mod scan;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::c::{Definition, Function, Int, Program, Span, Type, Types};
use crate::machine::{Location, Machine, Object};
use path::{Path, Root};
use scan::{MOST_FINDINGS, Scan, Subscript, Term};

/// What a function does with its parameters is passed on to its callers, so many calls out.
const ROUNDS: usize = 4;

/// Something that is known of one array in memory.
#[derive(Clone, Debug)]
pub struct Usage {
    /// The element that the code calls number 0.
    pub zeroth: Location,
    /// 0 for a container, which is itself at `zeroth`.
    pub stride: u32,
    pub role: ArrayRole,
}

#[derive(Clone, Debug)]
pub enum ArrayRole {
    Index { name: String, variable: Object, end: Option<QueueEnd> },
    Hint(Hint),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Ring,
    /// With the index of its root.
    Heap(usize),
}

/// One of the two indices that go round a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueueEnd {
    pub is_rear: bool,
    /// Whether it moves before its slot is used.
    pub moves_first: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Fact {
    array: Path,
    stride: u32,
    about: About,
}

#[derive(Clone, Debug, PartialEq)]
enum About {
    Index(Index),
    Hint(Hint),
}

#[derive(Clone, Debug, PartialEq)]
struct Index {
    path: Path,
    int: Int,
    name: String,
    /// The outermost loop in which it is so used.
    within: Option<Span>,
    end: Option<QueueEnd>,
}

#[derive(Debug, Default)]
pub struct Indexing {
    /// By where a function's code starts.
    of_calls: HashMap<usize, Vec<Fact>>,
    /// About globals and structs, whichever function is running.
    lasting: Vec<Fact>,
    cursors: HashSet<Arc<str>>,
    indexed: HashSet<Arc<str>>,
    /// Whether the program takes strings apart, or else only handles them whole.
    pub takes_letters: bool,
}

fn start_of(function: &Function) -> Option<usize> {
    if let Definition::Code(start) = function.body { Some(start) } else { None }
}

fn note(facts: &mut Vec<Fact>, fact: Fact) {
    if facts.len() < MOST_FINDINGS && !facts.contains(&fact) {
        facts.push(fact);
    }
}

/// What one subscript says.
fn facts_of(types: &Types, scan: &Scan, subscript: &Subscript) -> Vec<About> {
    let Subscript { array, index, at, .. } = subscript;
    let own = || scan.subscripts.iter().filter(|other| other.array == *array);
    let wrap_of = |index: &Term| {
        scan.wraps.iter().find(|wrap| index.variable().is_some_and(|it| *it.0 == wrap.variable))
    };
    // One local that wraps is more likely to probe a hash table.
    let lasts = |path: &Path| matches!(path.root, Root::Global(_)) || path.ty.int().is_none();
    let is_ring = wrap_of(index).is_some_and(|wrap| {
        let mut others = own().filter_map(|other| wrap_of(&other.index));
        lasts(&wrap.variable) || others.any(|other| other.variable != wrap.variable)
    });
    let doublings = |index: &Term| -> Vec<i64> {
        let is_it = |path| index.variable().is_some_and(|it| it.0 == path);
        let assigned = scan.doubled.iter().filter(|(path, _)| is_it(path)).map(|&(_, plus)| plus);
        assigned.chain(if let Term::Doubled(plus) = index { Some(*plus) } else { None }).collect()
    };
    let mut facts = Vec::from_iter(is_ring.then_some(About::Hint(Hint::Ring)));
    if !doublings(index).is_empty() {
        let all: Vec<i64> = own().flat_map(|other| doublings(&other.index)).collect();
        facts.push(About::Hint(Hint::Heap(usize::from(all.contains(&0) && !all.contains(&2)))));
    }
    let end = wrap_of(index).filter(|wrap| wrap.is_forward && matches!(index, Term::Value(.., 0)));
    let end =
        end.map(|wrap| QueueEnd { is_rear: subscript.is_written, moves_first: wrap.at < *at });
    facts.extend(index.variable().map(|(path, int)| {
        let (name, within) = (path.name(types).unwrap_or_default(), scan.loop_around(*at));
        About::Index(Index { path: path.clone(), int, name, within, end })
    }));
    facts
}

impl Indexing {
    pub fn of(program: &Program) -> Self {
        let mut starts: Vec<_> =
            program.functions.iter().filter_map(|it| Some((start_of(it)?, it))).collect();
        starts.sort_by_key(|&(start, _)| start);
        let ends = starts.iter().skip(1).map(|&(start, _)| start).chain([program.code.len()]);
        let own = starts.iter().zip(ends).filter(|((_, function), _)| !function.hidden);
        let scans: Vec<_> =
            own.map(|(&(start, it), end)| (start, Scan::of(program, it, start..end))).collect();
        let mut indexing = Self::default();
        for (start, scan) in &scans {
            indexing.takes_letters |= scan.takes_letters;
            indexing.cursors.extend(scan.cursors.iter().filter_map(|path| match &path.root {
                Root::Local(name) | Root::Global(name) if path.offsets == [0] => Some(name.clone()),
                _ => None,
            }));
            for it in &scan.subscripts {
                for about in facts_of(&program.types, scan, it) {
                    let fact = Fact { array: it.array.clone(), stride: it.stride, about };
                    indexing.learn(program, (*start, scan), fact);
                }
            }
        }
        for (start, scan) in (0..ROUNDS).flat_map(|_| &scans) {
            let passed_on = indexing.passed_on(program, scan);
            for fact in passed_on.into_iter().chain(indexing.kindred(&program.types, *start, scan))
            {
                indexing.learn(program, (*start, scan), fact);
            }
        }
        let facts = indexing.of_calls.values().flatten().chain(&indexing.lasting);
        indexing.indexed.extend(facts.filter_map(|fact| match &fact.array.root {
            Root::Local(name) | Root::Global(name) => Some(name.clone()),
            Root::Struct => None,
        }));
        indexing
    }

    fn learn(&mut self, program: &Program, (start, scan): (usize, &Scan), fact: Fact) {
        let is_global = |path: &Path| matches!(path.root, Root::Global(_));
        let beside = |index: &Path| fact.array.beside(index, &program.types);
        let lasts = match &fact.about {
            About::Index(index) if let Some((array, path, name)) = beside(&index.path) => {
                let about = About::Index(Index { path, name, within: None, ..index.clone() });
                return note(&mut self.lasting, Fact { array, about, ..fact });
            }
            About::Index(index) if index.name.is_empty() => return,
            About::Index(index) => is_global(&index.path) && is_global(&fact.array),
            About::Hint(hint) => {
                let mut wraps = scan.wraps.iter().filter(|_| *hint == Hint::Ring);
                if let Some((array, ..)) = wraps.find_map(|wrap| beside(&wrap.variable)) {
                    return note(&mut self.lasting, Fact { array, ..fact });
                }
                is_global(&fact.array)
            }
        };
        note(if lasts { &mut self.lasting } else { self.of_calls.entry(start).or_default() }, fact);
    }

    /// The variables that an index is copied from or to, or is the middle of.
    fn kindred(&self, types: &Types, start: usize, scan: &Scan) -> Vec<Fact> {
        let mut found = Vec::new();
        for fact in self.of_calls.get(&start).into_iter().flatten() {
            let About::Index(index) = &fact.about else { continue };
            let kin = scan.kin.iter().filter(|(from, ..)| *from == index.path);
            for &(_, ref path, int) in kin {
                let (name, within) = (path.name(types).unwrap_or_default(), index.within);
                let index = Index { path: path.clone(), int, name, within, end: None };
                found.push(Fact { about: About::Index(index), ..fact.clone() });
            }
        }
        found
    }

    /// What the functions that one calls do with its arguments.
    fn passed_on(&self, program: &Program, scan: &Scan) -> Vec<Fact> {
        let mut found = Vec::new();
        for (callee, arguments, at) in &scan.calls {
            let callee = program.function(*callee);
            let argument = |path: &Path| {
                let is_it = |(extent, _): &(crate::c::Extent, _)| {
                    let own = Path::at(program, callee, (true, extent.offset), Span::default());
                    own.is_some_and(|own| own.root == path.root)
                };
                arguments.get(callee.frame.parameters.iter().position(is_it)?)
            };
            let for_caller = |fact: &Fact| {
                let array = match fact.array.root {
                    Root::Global(_) => fact.array.clone(),
                    _ => fact.array.for_caller(&argument(&fact.array)?.clone().address()?)?,
                };
                let about = match &fact.about {
                    About::Index(index) => {
                        let (path, int) = argument(&index.path)?.variable()?;
                        let (name, within) = (path.name(&program.types)?, scan.loop_around(*at));
                        About::Index(Index { path: path.clone(), int, name, within, end: None })
                    }
                    hint => hint.clone(),
                };
                Some(Fact { array, stride: fact.stride, about })
            };
            let facts = start_of(callee).and_then(|start| self.of_calls.get(&start));
            found.extend(facts.into_iter().flatten().filter_map(for_caller));
        }
        found
    }

    /// Whether some pointer of this name is moved along an array.
    pub fn is_cursor(&self, name: &str) -> bool {
        self.cursors.contains(name)
    }

    /// Whether some array or pointer of this name is indexed by a variable.
    pub fn is_indexed(&self, name: &str) -> bool {
        self.indexed.contains(name)
    }

    /// For a call that stands at `span`. In a loop, a variable indexes only what it does there.
    pub fn in_call(
        &self,
        machine: &Machine,
        (function, locals): (&Function, &[(&str, Object)]),
        span: Span,
    ) -> Vec<Usage> {
        let facts = start_of(function).and_then(|start| self.of_calls.get(&start));
        usages(machine, facts.map_or(&[], |it| it), span, |path| match &path.root {
            Root::Local(name) => locals.iter().rfind(|it| it.0 == &**name).map(|it| it.1.at),
            _ => global(machine, path),
        })
    }

    pub fn of_globals(&self, machine: &Machine) -> Vec<Usage> {
        usages(machine, &self.lasting, machine.span(), |path| global(machine, path))
    }

    pub fn in_struct(&self, machine: &Machine, object: &Object) -> Vec<Usage> {
        let is_own = |path: &Path| path.root == Root::Struct && path.ty.kind == object.ty.kind;
        usages(machine, &self.lasting, machine.span(), |path| is_own(path).then_some(object.at))
    }
}

fn global(machine: &Machine, path: &Path) -> Option<Location> {
    let Root::Global(name) = &path.root else { return None };
    machine.globals().find(|global| global.0 == &**name).map(|global| global.1.at)
}

fn usages(
    machine: &Machine,
    facts: &[Fact],
    span: Span,
    root: impl Fn(&Path) -> Option<Location>,
) -> Vec<Usage> {
    let locate = |path: &Path| path.locate(machine, root(path)?);
    let is_here = |index: &Index| index.within.is_some_and(|within| within.overlaps(span));
    let is_busy = |path: &Path| {
        facts
            .iter()
            .any(|it| matches!(&it.about, About::Index(it) if it.path == *path && is_here(it)))
    };
    let usage = |fact: &Fact| {
        let zeroth = locate(&fact.array)?;
        let role = match &fact.about {
            About::Index(index) if !is_here(index) && is_busy(&index.path) => return None,
            About::Index(Index { path, int, name, end, .. }) => {
                let variable = Object { ty: Type::from(*int), at: locate(path)? };
                ArrayRole::Index { name: name.clone(), variable, end: *end }
            }
            About::Hint(hint) => ArrayRole::Hint(*hint),
        };
        Some(Usage { zeroth, stride: fact.stride, role })
    };
    facts.iter().filter_map(usage).collect()
}
