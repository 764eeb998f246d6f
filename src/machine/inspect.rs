//! Reading a machine's memory from outside, without changing it.

use std::num::NonZeroU8;

use super::pointer::Pointer;
use super::{BlockId, Fault, Frame, Location, Machine};
use crate::c::{
    CallPlace, Calls, Function, Int, Kind, NameId, Place, Span, Storage, Type, Variable,
};

/// Typed memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub ty: Type,
    pub at: Location,
}

/// Where a pointer leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Unset,
    Null,
    Live(Location),
    /// Into a block that is gone.
    Dangling(BlockId),
    /// Outside any block.
    Wild,
}

impl Location {
    pub fn start_of(block: BlockId) -> Self {
        Self { block: Some(block), offset: 0 }
    }
}

impl Machine {
    /// The calls under way, outermost first, each with its variables that are in scope.
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = (&Function, Vec<(&str, Object)>)> {
        (0..self.frames.len()).map(|depth| {
            let frame = &self.frames[depth];
            let variables =
                self.locals(depth).map(|local| (&*local.name, object(local, Some(frame))));
            (self.program.function(frame.function), variables.collect())
        })
    }

    /// The local variable that lies at `at`, and how deep its call is, counted from 1.
    pub fn local_at(&self, at: Location) -> Option<(&Variable, usize)> {
        self.frames.iter().enumerate().find_map(|(index, frame)| {
            let is_there = |local: &&Variable| {
                object(local, Some(frame)).at.overlaps(self.size_of(&local.ty), at, 1)
            };
            Some((self.locals(index).find(is_there)?, index + 1))
        })
    }

    /// The call that the innermost function is answering, unless that came from outside.
    pub fn call_span(&self) -> Option<Span> {
        Some(self.place_of(self.frames.len().checked_sub(2)?).span)
    }

    /// How many calls are under way.
    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    pub fn globals(&self) -> impl Iterator<Item = (&str, Object)> {
        self.program.globals.iter().map(|global| (&*global.name, object(global, None)))
    }

    fn locals(&self, depth: usize) -> impl Iterator<Item = &Variable> {
        let CallPlace { function, span } = self.place_of(depth);
        let variables = &self.program.function(function).frame.variables;
        variables.iter().filter(move |local| local.scope.overlaps(span))
    }

    fn place_of(&self, depth: usize) -> CallPlace {
        let span = match self.frames.get(depth + 1) {
            Some(callee) => self.program.spans[callee.return_to - 1],
            None => self.span(),
        };
        CallPlace { function: self.frames[depth].function, span }
    }

    pub(super) fn places(&self) -> impl Calls {
        (0..self.frames.len()).rev().map(|depth| self.place_of(depth))
    }

    /// The variable that a name means here, or else a caller's of that name.
    pub fn variable(&self, name: &str) -> Option<Object> {
        let (ty, at, _) = self.find(self.program.names.id(name)?)?;
        Some(Object { ty: ty.clone(), at })
    }

    /// A variable's type, place and size.
    pub(super) fn find(&self, name: NameId) -> Option<(&Type, Location, u32)> {
        let (ty, storage, calls_out) = self.program.names.variable(name, self.places())?;
        let (base, extent) = match storage {
            Storage::Local(extent) => (self.frames.iter().nth_back(calls_out)?.base, extent),
            Storage::Static(_, extent) => (0, extent),
        };
        Some((ty, Location { block: None, offset: base + extent.offset }, extent.size))
    }

    pub fn size_of(&self, ty: &Type) -> u32 {
        self.program.types.size(ty).unwrap_or(0)
    }

    /// A scalar's bits, if it exists and is set.
    pub fn read(&self, object: &Object) -> Option<i64> {
        let scalar = object.ty.scalar()?;
        self.memory.load(self.memory.address(object.at, scalar.size())?, scalar).ok()
    }

    /// An integer's value, with the sign of its type.
    pub fn number_in(&self, object: &Object) -> Option<i128> {
        Some(object.ty.int()?.number(self.read(object)?))
    }

    pub fn ink(&self, at: Location) -> Option<NonZeroU8> {
        self.memory.ink_at(self.memory.address(at, 1)?)
    }

    pub fn member(&self, whole: &Object, name: &str) -> Option<Object> {
        let member = self.program.types.member(&whole.ty, name)?;
        Some(Object { ty: member.ty.clone(), at: whole.at.plus(member.offset) })
    }

    pub fn target(&self, pointer: &Object) -> Target {
        self.read(pointer).map_or(Target::Unset, |bits| self.target_of(bits))
    }

    pub(super) fn target_of(&self, bits: i64) -> Target {
        match self.memory.target(bits) {
            Ok(location) => Target::Live(location),
            Err(_) if bits == 0 => Target::Null,
            Err(Fault::Dangling) => Target::Dangling(Pointer::from_bits(bits).block),
            Err(_) => Target::Wild,
        }
    }

    pub fn follow(&self, pointer: &Object) -> Option<Object> {
        let (ty, Target::Live(at)) = (pointer.ty.pointee()?.clone(), self.target(pointer)) else {
            return None;
        };
        Some(Object { ty, at })
    }

    /// The first element of an array, or of what a pointer points to, and how many there are.
    pub fn elements(&self, array: &Object) -> Option<(Object, u32)> {
        if let Kind::Array(element, length) = &array.ty.kind {
            return Some((Object { ty: Type::clone(element), at: array.at }, (*length)?));
        }
        let first = self.follow(array)?;
        let count =
            self.memory.room_after(self.read(array)?).checked_div(self.size_of(&first.ty))?;
        Some((first, count))
    }

    pub fn element(&self, array: &Object, index: i64) -> Option<Object> {
        let (first, count) = self.elements(array)?;
        let index = u32::try_from(index).ok().filter(|&index| index < count)?;
        Some(Object { at: first.at.plus(index * self.size_of(&first.ty)), ..first })
    }

    /// The start of the text that a `char` pointer leads to.
    pub fn text_at(&self, pointer: &Object) -> Option<String> {
        const MOST_BYTES: i64 = 40;
        pointer.ty.pointee().filter(|ty| ty.int() == Some(Int::I8))?;
        let codes = (0..MOST_BYTES).map_while(|index| self.read(&self.element(pointer, index)?));
        let bytes: Vec<u8> = codes.take_while(|&code| code != 0).map(|code| code as u8).collect();
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub fn block_size(&self, block: BlockId) -> Option<u32> {
        self.memory.heap_block_size(block)
    }

    /// The live heap blocks, oldest first.
    pub fn heap_blocks(&self) -> impl DoubleEndedIterator<Item = BlockId> {
        self.memory.heap_blocks()
    }

    pub fn leaked_blocks(&self) -> Vec<BlockId> {
        self.memory.leaked(&self.operands)
    }
}

fn object(variable: &Variable, frame: Option<&Frame>) -> Object {
    let offset = match variable.place {
        Place::Local(offset) => frame.map_or(0, |frame| frame.base) + offset,
        Place::Global(offset) | Place::Pointed(offset) => offset,
    };
    Object { ty: variable.ty.clone(), at: Location { block: None, offset } }
}
