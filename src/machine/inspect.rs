//! Reading a machine's memory from outside, without changing it.

use std::num::NonZeroU8;

use super::pointer::Pointer;
use super::{BlockId, Fault, Location, Machine};
use crate::c::{
    CallPlace, Calls, Function, Kind, Length, NameId, Place, Scalar, Span, Storage, Type, Variable,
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
        self.seen_frames().map(|index| {
            let function = self.program.function(self.frames[index].function);
            (function, self.locals(index).map(|(local, object)| (&*local.name, object)).collect())
        })
    }

    /// The local variable that lies at `at`, and how deep its call is, counted from 1.
    pub fn local_at(&self, at: Location) -> Option<(&Variable, usize)> {
        self.seen_frames().find_map(|index| {
            let is_there = |(_, it): &(_, Object)| it.at.overlaps(self.size_of(&it.ty), at, 1);
            Some((self.locals(index).find(is_there)?.0, index + 1))
        })
    }

    /// The call that the innermost function is answering, unless that came from outside.
    pub fn call_span(&self) -> Option<Span> {
        Some(self.place_of(self.seen_frames().nth_back(1)?).span)
    }

    /// The indices of the frames that are not hidden, outermost first.
    fn seen_frames(&self) -> impl DoubleEndedIterator<Item = usize> + Clone + Send {
        (0..self.frames.len()).filter(|&at| !self.program.function(self.frames[at].function).hidden)
    }

    /// How many calls are under way.
    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    pub fn globals(&self) -> impl Iterator<Item = (&str, Object)> {
        let globals = self.program.globals.iter();
        globals.filter_map(|it| Some((&*it.name, self.stored(&it.ty, it.storage, 0)?)))
    }

    fn locals(&self, index: usize) -> impl Iterator<Item = (&Variable, Object)> {
        let CallPlace { function, span } = self.place_of(index);
        let variables = self.program.function(function).frame.variables.iter();
        let base = self.frames[index].base;
        let in_scope = variables.filter(move |local| local.scope.overlaps(span));
        in_scope.filter_map(move |it| Some((it, self.stored(&it.ty, it.storage, base)?)))
    }

    /// A variable of the frame at `base`. None if it is indirect and has not been made yet.
    fn stored(&self, ty: &Type, storage: Storage, base: u32) -> Option<Object> {
        let word = |address| self.memory.load(address, Scalar::Pointer).ok();
        let at = match storage {
            Storage::Local(extent) => Location { block: None, offset: base + extent.offset },
            Storage::Static(_, extent) => Location { block: None, offset: extent.offset },
            Storage::Indirect(Place::Local(offset)) => {
                self.memory.target(word(base + offset)?).ok()?
            }
            Storage::Indirect(Place::Global(offset) | Place::Pointed(offset)) => {
                self.memory.target(word(offset)?).ok()?
            }
        };
        let length_of = |length: Length| u32::try_from(word(base + length.offset)?).ok();
        Some(Object { ty: ty.settled(&length_of), at })
    }

    fn place_of(&self, depth: usize) -> CallPlace {
        let span = match self.frames.get(depth + 1) {
            Some(callee) => self.program.spans[callee.return_to - 1],
            None => self.span(),
        };
        CallPlace { function: self.frames[depth].function, span }
    }

    pub(super) fn places(&self) -> impl Calls {
        self.seen_frames().rev().map(|index| self.place_of(index))
    }

    /// The variable that a name means here, or else a caller's of that name.
    pub fn variable(&self, name: &str) -> Option<Object> {
        self.find(self.program.names.id(name)?)
    }

    pub(super) fn find(&self, name: NameId) -> Option<Object> {
        let (ty, storage, calls_out) = self.program.names.variable(name, self.places())?;
        let frame = self.seen_frames().nth_back(calls_out);
        self.stored(ty, storage, frame.map_or(0, |index| self.frames[index].base))
    }

    pub fn size_of(&self, ty: &Type) -> u32 {
        self.program.types.size(ty).unwrap_or(0)
    }

    /// A scalar's bits, if it exists and is set.
    pub fn read(&self, object: &Object) -> Option<i64> {
        self.read_at(object.at, object.ty.scalar()?)
    }

    pub fn read_at(&self, at: Location, scalar: Scalar) -> Option<i64> {
        self.memory.load(self.memory.address(at, scalar.size())?, scalar).ok()
    }

    /// An integer's value, with the sign of its type.
    pub fn number_in(&self, object: &Object) -> Option<i128> {
        Some(object.ty.int()?.number(self.read(object)?))
    }

    /// A floating number's value, in the fewest digits that tell it from its neighbours.
    pub fn real_in(&self, object: &Object) -> Option<String> {
        Some(object.ty.float()?.spell(self.read(object)?))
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

    pub fn target_of(&self, bits: i64) -> Target {
        match self.memory.target(bits) {
            Ok(location) => Target::Live(location),
            Err(_) if bits == 0 => Target::Null,
            Err(Fault::Dangling) => Target::Dangling(Pointer::from_bits(bits).block),
            Err(_) => Target::Wild,
        }
    }

    /// What a pointer points to, or a reference names.
    pub fn follow(&self, pointer: &Object) -> Option<Object> {
        let ty = pointer.ty.pointee().or(pointer.ty.referent())?.clone();
        let Target::Live(at) = self.target(pointer) else {
            return None;
        };
        Some(Object { ty, at })
    }

    /// The first element of an array, or of what a pointer points to, and how many there are.
    pub fn elements(&self, array: &Object) -> Option<(Object, u32)> {
        if let Kind::Array(element, length) = &array.ty.kind {
            // A member with no length takes the rest of its block.
            let rest = || self.block_size(array.at.block?)?.checked_sub(array.at.offset);
            let length = length.or_else(|| rest()?.checked_div(self.size_of(element)))?;
            return Some((Object { ty: Type::clone(element), at: array.at }, length));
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

    pub fn block_size(&self, block: BlockId) -> Option<u32> {
        self.memory.heap_block_size(block)
    }

    /// The type of a heap block's elements: what the program first took its `void *` for.
    pub fn made_as(&self, block: BlockId) -> Option<&Type> {
        let claimed_at = Some(self.memory.origin(block)?.claimed_at).filter(|&at| at != 0)?;
        self.program.assigned.get(&(claimed_at as usize))
    }

    /// The user's call that made a heap block.
    pub fn made_at(&self, block: BlockId) -> Option<Span> {
        self.program.spans.get(self.memory.origin(block)?.made_at as usize).copied()
    }

    /// The program's own live heap blocks, oldest first.
    pub fn heap_blocks(&self) -> impl DoubleEndedIterator<Item = BlockId> {
        self.memory.heap_blocks().filter(|&block| !self.is_inner(block))
    }

    pub fn leaked_blocks(&self) -> Vec<BlockId> {
        let leaked = self.memory.leaked(&self.operands).into_iter();
        leaked.filter(|&block| !self.is_inner(block)).collect()
    }
}
