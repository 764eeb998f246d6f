//! The first stage: memory as things, each with the type that the program gave it, and where
//! their pointers lead.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::ops::Range;

use super::leaves::Leaves;
use crate::c::{Function, Int, Kind, Shown, Static, Storage, Type};
use crate::diagram::handles::Bytes;
use crate::machine::{BlockId, Location, Machine, Object, Target};
use crate::session::{Indexing, LaneView};

/// The heap blocks past so many are only counted, unless the step touched them.
const MOST_BLOCKS: usize = 50_000;
/// Only so many of the innermost calls have their arrays drawn, and their pointers as tags.
const PROMINENT_CALLS: usize = 8;
/// Heap blocks are named through so many members of a struct, and to this length.
const NAMING_LEAVES: usize = 32;
const LONGEST_NAME: usize = 24;

/// A variable, a heap block or a literal.
pub struct Thing {
    /// Void for bytes that have no type.
    pub object: Object,
    pub size: u32,
    pub home: Home,
    /// A variable's name, or the way to a block from one.
    pub name: Option<String>,
    /// For a block, the thing that holds the last pointer on that way.
    pub namer: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Global,
    Call(usize),
    Heap,
    /// A heap block that nothing leads to.
    Leaked,
    /// A string literal that is being taken apart.
    Literal,
}

pub struct Call<'a> {
    pub function: &'a Function,
    pub locals: Vec<(&'a str, Object)>,
    pub things: Range<usize>,
    /// Whether it is `main`, or one of the innermost and not yet called again.
    pub is_prominent: bool,
}

/// Where a pointer leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Unset,
    Null,
    Dangling,
    Wild,
    Function,
    /// As many bytes as its type says.
    At(Bytes),
    /// Just past an array, which ends here.
    End(Location),
}

pub struct Graph<'a> {
    pub machine: &'a Machine,
    pub leaves: Leaves<'a>,
    /// Globals, then locals from the outermost call in, then blocks from the oldest on.
    pub things: Vec<Thing>,
    pub globals: Range<usize>,
    pub calls: Vec<Call<'a>>,
    pub uncharted: Vec<Bytes>,
    by_offset: BTreeMap<u32, usize>,
    by_block: HashMap<BlockId, usize>,
}

impl Thing {
    pub fn bytes(&self) -> Bytes {
        Bytes { at: self.object.at, size: self.size }
    }

    pub fn is_variable(&self) -> bool {
        matches!(self.home, Home::Global | Home::Call(_))
    }
}

impl<'a> Graph<'a> {
    pub fn of(lane: &'a LaneView) -> Self {
        let machine = lane.machine();
        let (things, globals, calls, uncharted, by_offset, by_block) = Default::default();
        let leaves = Leaves::new(machine);
        let mut graph =
            Self { machine, leaves, things, globals, calls, uncharted, by_offset, by_block };
        graph.add_globals();
        graph.add_calls();
        let leaked: HashSet<BlockId> = lane.leaked.iter().copied().collect();
        let touched: HashSet<BlockId> = lane.touched().filter_map(|at| at.block).collect();
        for (nth, block) in machine.heap_blocks().enumerate() {
            let bytes = Bytes {
                at: Location::start_of(block),
                size: machine.block_size(block).unwrap_or(0),
            };
            if nth < MOST_BLOCKS || touched.contains(&block) {
                graph.by_block.insert(block, graph.things.len());
                let home = if leaked.contains(&block) { Home::Leaked } else { Home::Heap };
                graph.add_block(bytes, machine.made_as(block), home);
            } else {
                graph.uncharted.push(bytes);
            }
        }
        graph.add_literals(&lane.now.program.indexing);
        graph.name_blocks();
        graph
    }

    fn add_variable(&mut self, name: String, object: Object, home: Home) {
        let size = self.machine.size_of(&object.ty);
        // A static local is among the globals already.
        if size > 0 && !self.by_offset.contains_key(&object.at.offset) {
            self.by_offset.insert(object.at.offset, self.things.len());
            self.things.push(Thing { object, size, home, name: Some(name), namer: None });
        }
    }

    fn add_globals(&mut self) {
        let machine = self.machine;
        for (name, object) in machine.globals() {
            self.add_variable(name.into(), object, Home::Global);
        }
        for function in machine.program().functions.iter().filter(|it| !it.hidden) {
            for local in &function.frame.variables {
                if let Storage::Static(_, extent) = local.storage {
                    let at = Location { block: None, offset: extent.offset };
                    let name = format!("{}:{}", function.name, local.name);
                    self.add_variable(name, Object { ty: local.ty.clone(), at }, Home::Global);
                }
            }
        }
        self.globals = 0..self.things.len();
    }

    fn add_calls(&mut self) {
        for (depth, (function, locals)) in self.machine.calls().enumerate() {
            let first = self.things.len();
            for (name, object) in &locals {
                self.add_variable((*name).into(), object.clone(), Home::Call(depth));
            }
            let things = first..self.things.len();
            self.calls.push(Call { function, locals, things, is_prominent: depth == 0 });
        }
        let mut seen = HashSet::new();
        for call in self.calls.iter_mut().rev().take(PROMINENT_CALLS) {
            call.is_prominent |= seen.insert(std::ptr::from_ref(call.function));
        }
    }

    /// So many of what it was made as, and then whatever bytes are left over.
    fn add_block(&mut self, Bytes { at, size }: Bytes, made_as: Option<&Type>, home: Home) {
        let machine = self.machine;
        let array = |element: &Type, room: u32| {
            let count = room.checked_div(machine.size_of(element)).filter(|&count| count > 0)?;
            Some(Type::from(Kind::Array(element.clone().into(), Some(count))))
        };
        let last = made_as.and_then(|ty| machine.program().types.members(ty).last());
        let flexible = last.filter(|last| matches!(last.ty.kind, Kind::Array(_, None | Some(0))));
        let mut parts = Vec::new();
        if let Some(ty) = made_as.filter(|ty| (1..=size).contains(&machine.size_of(ty))) {
            let is_one = flexible.is_some() || size < 2 * machine.size_of(ty);
            parts.extend(
                if is_one { Some(ty.clone()) } else { array(ty, size) }.map(|ty| (0, ty, None)),
            );
            parts.extend(flexible.and_then(|last| {
                let ty = array(last.ty.element()?, size - last.offset)?;
                Some((last.offset, ty, Some(last.name.to_string())))
            }));
        }
        let mut end = 0;
        for (offset, ty, name) in parts {
            let size = machine.size_of(&ty);
            end = end.max(offset + size);
            self.things.push(Thing {
                object: Object { ty, at: at.plus(offset) },
                size,
                home,
                name,
                namer: None,
            });
        }
        if end < size || end == 0 {
            let object = Object { ty: Kind::Void.into(), at: at.plus(end) };
            self.things.push(Thing { object, size: size - end, home, name: None, namer: None });
        }
    }

    /// Those that a variable indexes or moves along. The others are only ever text in a box.
    fn add_literals(&mut self, indexing: &Indexing) {
        let statics = &self.machine.program().statics;
        let walks = |thing: &&Thing| {
            thing
                .name
                .as_ref()
                .is_some_and(|name| indexing.is_cursor(name) || indexing.is_indexed(name))
        };
        let variables = self.things.iter().take_while(|thing| thing.is_variable());
        let pointers = variables.filter(|thing| self.is_prominent(thing)).filter(walks);
        let targets: Vec<Bytes> = pointers.filter_map(|thing| self.target(&thing.object)).collect();
        for Bytes { at, .. } in
            targets.into_iter().filter(|it| it.at.block.is_none() && it.size == 1)
        {
            let before = statics.partition_point(|it| it.extent.offset <= at.offset);
            let Some(Static { extent, literal: Some(_), .. }) = statics[..before].last() else {
                continue;
            };
            if at.offset < extent.offset + extent.size && self.thing_at(at).is_none() {
                let ty = Kind::Array(Type::from(Int::I8).into(), Some(extent.size)).into();
                let object = Object { ty, at: Location { offset: extent.offset, ..at } };
                self.by_offset.insert(extent.offset, self.things.len());
                self.things.push(Thing {
                    object,
                    size: extent.size,
                    home: Home::Literal,
                    name: None,
                    namer: None,
                });
            }
        }
    }

    /// Each by the shortest way to it from the outermost variable.
    fn name_blocks(&mut self) {
        let prominent = self.calls.iter().filter(|call| call.is_prominent);
        let variables = self.globals.clone().chain(prominent.flat_map(|call| call.things.clone()));
        let mut unread: VecDeque<usize> = variables.collect();
        while let Some(index) = unread.pop_front() {
            let Thing { object, name, .. } = &self.things[index];
            let Some(name) = name.as_ref().filter(|name| name.len() < LONGEST_NAME) else {
                continue;
            };
            if object.ty.element().is_some() {
                continue;
            }
            let named = |leaf: super::leaves::Leaf| {
                let Some(Aim::At(to)) = self.aim(&leaf.object) else { return None };
                let target =
                    self.thing_at(to.at).filter(|&it| self.things[it].object.at == to.at)?;
                let joint = if self.things[index].is_variable() { "." } else { "->" };
                let joint = if leaf.name.is_empty() { "" } else { joint };
                Some((target, format!("{name}{joint}{}", leaf.name)))
            };
            let found: Vec<_> = self.leaves.of(object, NAMING_LEAVES).filter_map(named).collect();
            for (target, name) in found {
                if self.things[target].name.is_none() {
                    self.things[target].name = Some(name);
                    self.things[target].namer = Some(index);
                    unread.push_back(target);
                }
            }
        }
    }

    pub fn thing_at(&self, at: Location) -> Option<usize> {
        let holds = |&index: &usize| self.things[index].bytes().holds(at);
        let Some(block) = at.block else {
            return self.by_offset.range(..=at.offset).next_back().map(|(_, &it)| it).filter(holds);
        };
        let parts = *self.by_block.get(&block)?..self.things.len();
        parts
            .take_while(|&index| self.things[index].object.at.block == at.block)
            .filter(holds)
            .last()
    }

    pub fn is_prominent(&self, thing: &Thing) -> bool {
        if let Home::Call(depth) = thing.home { self.calls[depth].is_prominent } else { true }
    }

    /// Whether it is a variable of a call that waits for another.
    pub fn is_waiting(&self, thing: &Thing) -> bool {
        matches!(thing.home, Home::Call(depth) if depth + 1 < self.calls.len())
    }

    /// None unless it is a pointer, a reference or an iterator.
    pub fn aim(&self, object: &Object) -> Option<Aim> {
        let (machine, types) = (self.machine, &self.machine.program().types);
        if types.shown(&object.ty) == Some(Shown::Position) {
            let member = types.members(&object.ty).first()?;
            return self.aim(&Object { ty: member.ty.clone(), at: object.at.plus(member.offset) });
        }
        let pointee = object.ty.pointee().or(object.ty.referent())?;
        Some(match machine.target(object) {
            Target::Unset => Aim::Unset,
            Target::Null => Aim::Null,
            _ if self.function_in(object).is_some() => Aim::Function,
            Target::Dangling(_) => Aim::Dangling,
            Target::Live(at) => {
                // The place just past one variable may be the start of the next.
                let bytes = Object { ty: Type::from(Int::U8).pointer(), at: object.at };
                match machine.elements(&bytes) {
                    Some((_, 0)) => Aim::End(at),
                    _ => Aim::At(Bytes { at, size: machine.size_of(pointee) }),
                }
            }
            _ => Aim::Wild,
        })
    }

    pub fn target(&self, pointer: &Object) -> Option<Bytes> {
        if let Some(Aim::At(bytes)) = self.aim(pointer) { Some(bytes) } else { None }
    }

    pub fn function_in(&self, pointer: &Object) -> Option<&'a Function> {
        pointer.ty.pointee()?.signature()?;
        self.machine.function_at(self.machine.read(pointer)?)
    }
}
