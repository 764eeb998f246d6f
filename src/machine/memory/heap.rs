//! The heap: blocks are placed at its end, and slide together when it is mostly gaps.

use super::*;

/// Packing is not worth it for fewer wasted bytes than this.
const TOLERATED_WASTE: u32 = 4096;

/// What a block takes of the memory limit.
fn cost(size: u32) -> u32 {
    size.next_multiple_of(8).max(8)
}

impl Memory {
    pub fn allocate(&mut self, size: u64, origin: Origin) -> Result<(BlockId, u32), Fault> {
        let size = self.admit(size, 0)?;
        self.tidy();
        let start = self.bytes.len() as u32;
        Ok((self.place(start, size, origin)?, start))
    }

    /// A new block with the contents of `old`, which is freed. Also says how many bytes it
    /// took over, and how many of those really had to be moved.
    pub fn reallocate(&mut self, old: BlockId, size: u64) -> Result<(BlockId, u32, u32), Fault> {
        let Slot { start, size: old_size, .. } = *self.live(old)?;
        let size = self.admit(size, cost(old_size))?;
        let (kept, origin) = (size.min(old_size), self.origins[old.slot as usize]);
        // The last block keeps its bytes and changes only its identity.
        let is_last = self.placed.pop_if(|last| last.0 == old).is_some();
        self.free(old);
        let new_start = if is_last { start } else { self.bytes.len() as u32 };
        let new = self.place(new_start, size, origin)?;
        if !is_last {
            self.copy(start, new_start, kept);
        }
        self.unset(new_start + kept, size - kept);
        self.tidy();
        Ok((new, kept, if is_last { size - kept } else { size }))
    }

    /// Gives the block that starts at `bits` the type that the operation at `code_index` claims.
    #[inline]
    pub fn claim(&mut self, bits: i64, code_index: u32) {
        let Pointer { block, offset } = Pointer::from_bits(bits);
        if offset == 0 && self.origin(block).is_some_and(|origin| origin.claimed_at == 0) {
            self.origins[block.slot as usize].claimed_at = code_index;
        }
    }

    /// None unless it is a live heap block.
    #[inline]
    pub fn origin(&self, block: BlockId) -> Option<Origin> {
        self.heap_block_size(block).map(|_| self.origins[block.slot as usize])
    }

    /// The block that `bits` may give back to `allocator`.
    pub fn freeable(&self, bits: i64, allocator: Allocator) -> Result<BlockId, Fault> {
        let pointer = self.widen(bits);
        match self.live(pointer.block) {
            Ok(slot) if slot.role == Role::Heap && pointer.offset == 0 => {
                let maker = self.origins[pointer.block.slot as usize].allocator;
                if maker == allocator { Ok(pointer.block) } else { Err(Fault::WrongFree(maker)) }
            }
            Err(Fault::Dangling) => Err(Fault::DoubleFree),
            _ => Err(Fault::InvalidFree),
        }
    }

    pub fn free(&mut self, block: BlockId) {
        self.heap_in_use -= cost(self.slots[block.slot as usize].size);
        self.retire(block);
    }

    pub fn heap_block_size(&self, block: BlockId) -> Option<u32> {
        self.live(block).ok().filter(|slot| slot.role == Role::Heap).map(|slot| slot.size)
    }

    /// The live heap blocks, oldest first.
    pub fn heap_blocks(&self) -> impl DoubleEndedIterator<Item = BlockId> {
        self.placed.iter().map(|&(block, _)| block).filter(|&block| self.live(block).is_ok())
    }

    /// Heap blocks that no chain of pointers reaches from the statics, the stack or `operands`.
    pub fn leaked(&self, operands: &[i64]) -> Vec<BlockId> {
        if self.heap_in_use == 0 {
            return Vec::new();
        }
        let mut reached = vec![false; self.slots.len()];
        let words = |start: u32, size: u32| {
            let word = move |nth| self.load(start + nth * 8, Scalar::Pointer).ok();
            (0..size / 8).filter_map(word).filter(|&bits| bits != 0)
        };
        let mut unscanned: Vec<i64> =
            words(0, self.stack_top).chain(operands.iter().copied()).collect();
        while let Some(block) = unscanned.pop().map(|bits| self.widen(bits).block) {
            if let Ok(slot) = self.live(block)
                && slot.role == Role::Heap
                && !std::mem::replace(&mut reached[block.slot as usize], true)
            {
                unscanned.extend(words(slot.start, slot.size));
            }
        }
        self.heap_blocks().filter(|block| !reached[block.slot as usize]).collect()
    }

    /// `size`, if there is room for it once `released` bytes are given back.
    fn admit(&self, size: u64, released: u32) -> Result<u32, Fault> {
        let size =
            u32::try_from(size).ok().filter(|&size| size <= MAX_BYTES).ok_or(Fault::MemoryFull)?;
        self.ensure_room(cost(size).saturating_sub(released)).map(|()| size)
    }

    fn place(&mut self, start: u32, size: u32, origin: Origin) -> Result<BlockId, Fault> {
        let block = self.register(Role::Heap, start, size)?;
        self.origins.resize(self.slots.len(), Origin::default());
        self.origins[block.slot as usize] = origin;
        self.resize(start + cost(size));
        self.heap_in_use += cost(size);
        self.placed.push((block, start));
        Ok(block)
    }

    fn tidy(&mut self) {
        if self.bytes.len() as u32 - self.heap_start > 2 * self.heap_in_use + TOLERATED_WASTE {
            self.pack(self.heap_start);
        }
    }

    /// Moves the live blocks together, to start at `heap_start`.
    pub(super) fn pack(&mut self, heap_start: u32) {
        let mut end = self.heap_start;
        let shift = heap_start - self.heap_start;
        let blocks: Vec<BlockId> = self.heap_blocks().collect();
        self.placed.clear();
        for block in blocks {
            let Slot { start, size, .. } = self.slots[block.slot as usize];
            self.copy(start, end, size);
            self.slots[block.slot as usize].start = end + shift;
            self.placed.push((block, end + shift));
            for (&(_, offset, _), window) in self.windows.range(windows_onto(block)) {
                self.slots[window.slot as usize].start = end + shift + offset;
            }
            end += cost(size);
        }
        self.resize(end + shift);
        self.copy(self.heap_start, heap_start, end - self.heap_start);
        self.heap_start = heap_start;
    }
}
