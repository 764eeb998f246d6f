//! Checked memory: one arena of statics, stack and heap, reached through a table of blocks.

mod heap;

use std::collections::{BTreeMap, VecDeque};
use std::num::NonZeroU8;
use std::ops::Range;

use super::Fault;
use super::pointer::{BlockId, Location, MAX_SLOTS, Pointer};
use crate::c::{Allocator, BinaryOp, Float, Int, Scalar, Static};

pub const MAX_BYTES: u32 = 16 << 20;
const UNSET: u8 = 0;
/// Not 0, so that two small `int`s side by side never look like a pointer.
const FIRST_GENERATION: u16 = 1;
const REMEMBERED_WINDOWS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Vacant,
    Variable,
    Literal,
    Heap,
    /// An array inside a struct, in the block at this slot.
    Window(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot {
    generation: u16,
    role: Role,
    /// What [`Memory::outlives_calls`] says of its bytes, which never changes.
    outlives: bool,
    start: u32,
    size: u32,
}

impl Slot {
    const VACANT: Self =
        Self { generation: 0, role: Role::Vacant, outlives: false, start: 0, size: 0 };
}

/// How a heap block came to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub allocator: Allocator,
    /// The index in the code of the user's call that made it.
    pub made_at: u32,
    /// That of the operation that gave it its type. No code starts with one, so 0 is for none.
    pub claimed_at: u32,
}

/// The bytes that a pointer may reach.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The address of the whole block around them, which no other live block has.
    pub block_start: u32,
    pub start: u32,
    pub size: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    bytes: Vec<u8>,
    /// For each byte, the ink that it was written in, or [`UNSET`].
    marks: Vec<u8>,
    ink: u8,
    stack_start: u32,
    stack_top: u32,
    heap_start: u32,
    heap_in_use: u32,
    slots: Vec<Slot>,
    /// By slot, for those that have held a heap block.
    origins: Vec<Origin>,
    vacant: Vec<u32>,
    /// The window onto (owner's slot, offset, size).
    windows: BTreeMap<(u32, u32, u32), BlockId>,
    /// The windows that were retired last, each with the block that it was onto.
    shut: VecDeque<(BlockId, BlockId)>,
    /// Heap blocks and their addresses, in order. Freed ones stay until the heap is packed.
    placed: Vec<(BlockId, u32)>,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            bytes: Vec::new(),
            marks: Vec::new(),
            ink: 1,
            stack_start: 0,
            stack_top: 0,
            heap_start: 0,
            heap_in_use: 0,
            slots: vec![Slot::VACANT],
            origins: Vec::new(),
            vacant: Vec::new(),
            windows: BTreeMap::new(),
            shut: VecDeque::new(),
            placed: Vec::new(),
        }
    }
}

fn range(address: u32, size: u32) -> Range<usize> {
    address as usize..address as usize + size as usize
}

fn windows_onto(block: BlockId) -> Range<(u32, u32, u32)> {
    (block.slot, 0, 0)..(block.slot + 1, 0, 0)
}

impl Memory {
    pub fn footprint(&self) -> usize {
        self.bytes.len() * 2
            + size_of_val(&self.slots[..])
            + size_of_val(&self.origins[..])
            + size_of_val(&self.vacant[..])
            + size_of_val(&self.placed[..])
            + (self.windows.len() + self.shut.len()) * 32
    }

    pub fn set_ink(&mut self, ink: NonZeroU8) {
        self.ink = ink.get();
    }

    /// Statics come first and in order, so that [`Self::static_pointer`] can find them.
    pub fn add_static(&mut self, object: &Static) -> Result<(), Fault> {
        let (start, size) = (object.extent.offset, object.extent.size);
        let end = (start + size.max(1)).next_multiple_of(8).max(self.stack_start);
        if end > MAX_BYTES {
            return Err(Fault::MemoryFull);
        }
        self.resize(end);
        (self.stack_start, self.stack_top, self.heap_start) = (end, end, end);
        self.fill(start, size, 0);
        if let Some(text) = &object.literal {
            self.bytes[range(start, text.len() as u32)].copy_from_slice(text);
        }
        let role = if object.literal.is_some() { Role::Literal } else { Role::Variable };
        self.register(role, start, size).map(drop)
    }

    pub fn static_pointer(index: u32) -> i64 {
        Pointer::to(BlockId { slot: index + 1, generation: FIRST_GENERATION }).bits()
    }

    /// `main`'s `argv`: an empty program name, then NULL.
    pub fn program_arguments(&mut self) -> Result<i64, Fault> {
        let start = self.push_frame(24)?;
        self.fill(start, 24, 0);
        let name = self.expose(start + 16, 1)?;
        self.store(start, Scalar::Pointer, name);
        self.expose(start, 16)
    }

    /// Room for a frame, all unset.
    #[inline]
    pub fn push_frame(&mut self, size: u32) -> Result<u32, Fault> {
        self.ensure_room(size)?;
        let base = self.stack_top;
        if base + size > self.heap_start {
            let wanted = base + size;
            self.pack((wanted + (wanted - self.stack_start)).min(MAX_BYTES));
        }
        self.stack_top += size;
        self.unset(base, size);
        Ok(base)
    }

    pub fn pop_frame(&mut self, base: u32) {
        self.stack_top = self.stack_top.min(base);
    }

    /// A pointer to a local, good until [`Self::retire`].
    pub fn expose(&mut self, start: u32, size: u32) -> Result<i64, Fault> {
        self.register(Role::Variable, start, size).map(|block| Pointer::to(block).bits())
    }

    /// Ends a block's life, and that of the windows onto it.
    pub fn retire(&mut self, block: BlockId) {
        let slot = &mut self.slots[block.slot as usize];
        *slot = Slot { generation: slot.generation + 1, ..Slot::VACANT };
        if slot.generation < u16::MAX {
            self.vacant.push(block.slot);
        }
        if !self.windows.is_empty() {
            let windows: Vec<_> =
                self.windows.extract_if(windows_onto(block), |_, _| true).collect();
            for (_, window) in windows {
                self.retire(window);
                self.shut.push_front((window, block));
            }
            self.shut.truncate(REMEMBERED_WINDOWS);
        }
    }

    /// The whole block that a pointer belongs to, if that is gone or on the heap.
    pub fn culprit(&self, bits: i64) -> Option<BlockId> {
        let block = self.widen(bits).block;
        match self.live(block) {
            Ok(slot) => (slot.role == Role::Heap).then_some(block),
            Err(Fault::Dangling) => {
                let shut = self.shut.iter().find(|(window, _)| *window == block);
                Some(shut.map_or(block, |&(_, owner)| owner))
            }
            Err(_) => None,
        }
    }

    fn register(&mut self, role: Role, start: u32, size: u32) -> Result<BlockId, Fault> {
        let slot = self.vacant.pop().unwrap_or(self.slots.len() as u32);
        if slot as usize == self.slots.len() {
            if self.slots.len() == MAX_SLOTS {
                return Err(Fault::MemoryFull);
            }
            self.slots.push(Slot { generation: FIRST_GENERATION, ..Slot::VACANT });
        }
        let outlives = self.outlives_calls(start);
        let entry = &mut self.slots[slot as usize];
        *entry = Slot { role, outlives, start, size, ..*entry };
        Ok(BlockId { slot, generation: entry.generation })
    }

    fn ensure_room(&self, size: u32) -> Result<(), Fault> {
        if size > MAX_BYTES - self.stack_top - self.heap_in_use {
            Err(Fault::MemoryFull)
        } else {
            Ok(())
        }
    }

    fn resize(&mut self, end: u32) {
        self.bytes.resize(end as usize, 0);
        self.marks.resize(end as usize, UNSET);
    }

    #[inline(always)]
    fn live(&self, block: BlockId) -> Result<&Slot, Fault> {
        match self.slots.get(block.slot as usize) {
            Some(slot) if slot.generation == block.generation && slot.role != Role::Vacant => {
                Ok(slot)
            }
            Some(_) if block.slot == 0 => Err(Fault::Null),
            Some(slot) if (FIRST_GENERATION..slot.generation).contains(&block.generation) => {
                Err(Fault::Dangling)
            }
            _ => Err(Fault::Wild),
        }
    }

    /// The address of `size` bytes that lie `past` bytes after where `bits` points.
    #[inline(always)]
    pub fn resolve(&self, bits: i64, past: u32, size: u32, writing: bool) -> Result<u32, Fault> {
        let pointer = Pointer::from_bits(bits);
        let slot = self.live(pointer.block)?;
        let offset = pointer.offset + i64::from(past);
        if offset < 0 || offset + i64::from(size) > i64::from(slot.size) {
            let offset = if offset < 0 { offset } else { offset.max(slot.size.into()) };
            return Err(Fault::OutsideBlock { offset, size: slot.size });
        }
        if writing && slot.role == Role::Literal {
            return Err(Fault::ReadOnly);
        }
        Ok(slot.start + offset as u32)
    }

    /// A quicker [`Self::resolve`] for at least one byte, which no vacant slot has. It gives up on a
    /// pointer before its block's start, and also says whether the bytes outlive calls.
    #[inline(always)]
    pub fn find(&self, bits: i64, past: u64, size: u32, writing: bool) -> Option<(u32, bool)> {
        let (block, offset) = (Pointer::from_bits(bits).block, Pointer::forward_offset(bits, past));
        let slot = self.slots.get(block.slot as usize)?;
        let is_allowed = slot.generation == block.generation
            && offset + u64::from(size) <= slot.size.into()
            && !(writing && matches!(slot.role, Role::Literal));
        is_allowed.then(|| (slot.start + offset as u32, slot.outlives))
    }

    /// Whether so many more blocks can surely be made.
    #[inline]
    pub fn has_slots(&self, count: usize) -> bool {
        self.slots.len() + count <= MAX_SLOTS
    }

    /// None unless the pointer's block is live.
    pub fn bounds(&self, bits: i64) -> Option<Bounds> {
        let &Slot { start, size, .. } = self.live(Pointer::from_bits(bits).block).ok()?;
        Some(Bounds { block_start: self.live(self.widen(bits).block).ok()?.start, start, size })
    }

    /// How many bytes of its block lie at and after a pointer that resolves.
    pub fn room_after(&self, bits: i64) -> u32 {
        let pointer = Pointer::from_bits(bits);
        self.live(pointer.block).map_or(0, |slot| slot.size.saturating_sub(pointer.offset as u32))
    }

    /// The same place, in a block of only the next `size` bytes. A bad pointer stays as it is,
    /// to fault when it is used.
    pub fn narrow(&mut self, bits: i64, size: u32) -> Result<i64, Fault> {
        let Ok(start) = self.resolve(bits, 0, size, true) else {
            return Ok(bits);
        };
        let whole = self.widen(bits);
        let key = (whole.block.slot, whole.offset as u32, size);
        if let Some(&window) = self.windows.get(&key) {
            return Ok(Pointer::to(window).bits());
        }
        let window = self.register(Role::Window(key.0), start, size)?;
        self.windows.insert(key, window);
        Ok(Pointer::to(window).bits())
    }

    /// The same place, in the whole block that holds it.
    #[inline]
    pub fn widen(&self, bits: i64) -> Pointer {
        let pointer = Pointer::from_bits(bits);
        let Ok(&Slot { role: Role::Window(slot), start, .. }) = self.live(pointer.block) else {
            return pointer;
        };
        let owner = &self.slots[slot as usize];
        let offset = pointer.offset + i64::from(start - owner.start);
        Pointer { block: BlockId { slot, generation: owner.generation }, offset }
    }

    /// How many bytes `left` lies past `right`.
    #[inline]
    pub fn distance(&self, left: i64, right: i64) -> Result<i64, Fault> {
        let (left, right) = (self.widen(left), self.widen(right));
        if left.block == right.block {
            Ok(left.offset - right.offset)
        } else {
            Err(Fault::UnrelatedPointers)
        }
    }

    #[inline]
    pub fn compare(&self, op: BinaryOp, left: i64, right: i64) -> Result<i64, Fault> {
        Pointer::compare(op, self.distance(left, right).ok())
    }

    #[inline(always)]
    pub fn load(&self, address: u32, scalar: Scalar) -> Result<i64, Fault> {
        // The usual types come first: two tests are quicker than a table of jumps.
        if matches!(scalar, Scalar::Int(Int::I32)) {
            self.read::<4>(address).map(|raw| Int::I32.convert(raw))
        } else if scalar.is_word() {
            self.read::<8>(address)
        } else {
            self.load_unusual(address, scalar)
        }
    }

    #[inline(always)]
    fn load_unusual(&self, address: u32, scalar: Scalar) -> Result<i64, Fault> {
        let raw = match scalar.size() {
            1 => self.read::<1>(address),
            2 => self.read::<2>(address),
            4 => self.read::<4>(address),
            _ => self.read::<8>(address),
        };
        match scalar {
            Scalar::Int(int) => raw.map(|raw| int.convert(raw)),
            Scalar::Float(Float::F32) => {
                raw.map(|raw| Float::F64.bits(f32::from_bits(raw as u32).into()))
            }
            Scalar::Float(Float::F64) | Scalar::Pointer => raw,
        }
    }

    #[inline(always)]
    fn read<const N: usize>(&self, address: u32) -> Result<i64, Fault> {
        let word = |bytes: &[u8]| {
            let mut word = [0; 8];
            word[..N].copy_from_slice(&bytes[range(address, N as u32)]);
            u64::from_le_bytes(word)
        };
        // Taking 1 from every byte sets the high bit of one that was 0, which is `UNSET`.
        let (marks, ones) = (word(&self.marks), (u64::MAX / 0xff) >> (64 - 8 * N));
        if marks.wrapping_sub(ones) & !marks & ones << 7 != 0 {
            return Err(Fault::Unset);
        }
        Ok(word(&self.bytes) as i64)
    }

    #[inline(always)]
    pub fn store(&mut self, address: u32, scalar: Scalar, value: i64) {
        if scalar.is_word() {
            self.write::<8>(address, value);
        } else if matches!(scalar, Scalar::Int(Int::I32 | Int::U32)) {
            self.write::<4>(address, value);
        } else if matches!(scalar, Scalar::Float(_)) {
            self.write::<4>(address, (Float::number(value) as f32).to_bits().into());
        } else if matches!(scalar, Scalar::Int(Int::I16 | Int::U16)) {
            self.write::<2>(address, value);
        } else {
            self.write::<1>(address, value);
        }
    }

    #[inline(always)]
    fn write<const N: usize>(&mut self, address: u32, value: i64) {
        self.bytes[range(address, N as u32)].copy_from_slice(&value.to_le_bytes()[..N]);
        self.marks[range(address, N as u32)].fill(self.ink);
    }

    /// Up to `size` bytes, ending before the first that is unset.
    pub fn set_bytes(&self, address: u32, size: u32) -> impl Iterator<Item = u8> {
        let pairs = self.bytes[range(address, size)].iter().zip(&self.marks[range(address, size)]);
        pairs.map_while(|(&byte, &mark)| (mark != UNSET).then_some(byte))
    }

    pub fn ink_at(&self, address: u32) -> Option<NonZeroU8> {
        self.marks.get(address as usize).copied().and_then(NonZeroU8::new)
    }

    pub fn copy(&mut self, from: u32, to: u32, size: u32) {
        self.bytes.copy_within(range(from, size), to as usize);
        self.marks.copy_within(range(from, size), to as usize);
    }

    pub fn fill(&mut self, address: u32, size: u32, byte: u8) {
        self.bytes[range(address, size)].fill(byte);
        self.marks[range(address, size)].fill(self.ink);
    }

    pub fn unset(&mut self, address: u32, size: u32) {
        self.marks[range(address, size)].fill(UNSET);
    }

    #[inline]
    pub fn outlives_calls(&self, address: u32) -> bool {
        address.wrapping_sub(self.stack_start) >= self.heap_start - self.stack_start
    }

    pub fn location(&self, address: u32) -> Location {
        let before = self.placed.partition_point(|&(_, start)| start <= address);
        match self.placed[..before].last() {
            Some(&(block, start)) => Location { block: Some(block), offset: address - start },
            None => Location { block: None, offset: address },
        }
    }

    /// The address of `size` bytes at `location`, while they exist.
    pub fn address(&self, location: Location, size: u32) -> Option<u32> {
        match location.block {
            Some(block) => {
                self.resolve(Pointer::to(block).bits(), location.offset, size, false).ok()
            }
            None => (location.plus(size).offset <= self.stack_top).then_some(location.offset),
        }
    }

    /// Where a pointer points, if that is in or just past a live block.
    pub fn target(&self, bits: i64) -> Result<Location, Fault> {
        let address = self.resolve(bits, 0, 0, false)?;
        let whole = self.widen(bits);
        Ok(match self.live(whole.block)?.role {
            Role::Heap => Location { block: Some(whole.block), offset: whole.offset as u32 },
            _ => Location { block: None, offset: address },
        })
    }
}
