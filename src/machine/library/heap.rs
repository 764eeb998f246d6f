//! `malloc` and its kin.

use crate::c::Allocator;
use crate::machine::memory::Origin;
use crate::machine::pointer::Pointer;
use crate::machine::{BlockId, Effect, Fault, Host, Location, Machine};

impl Machine {
    pub(super) fn allocate<H: Host>(
        &mut self,
        size: u64,
        allocator: Allocator,
        zeroed: bool,
        host: &mut H,
    ) -> Result<i64, Fault> {
        let origin = Origin { allocator, made_at: self.users_operation() as u32, claimed_at: 0 };
        let (block, address) = self.memory.allocate(size, origin)?;
        self.tally.operations += 1;
        if allocator != Allocator::Container {
            self.report(host, |_| Effect::Allocated(block));
        }
        self.charge_bytes(size as u32)?;
        if zeroed {
            self.memory.fill(address, size as u32, 0);
        }
        Ok(Pointer::to(block).bits())
    }

    pub(super) fn reallocate<H: Host>(
        &mut self,
        pointer: i64,
        size: u64,
        host: &mut H,
    ) -> Result<i64, Fault> {
        let old = self.freeable(pointer, Allocator::Malloc)?;
        let (new, kept, moved) = self.memory.reallocate(old, size)?;
        let words = u64::from(kept.div_ceil(8));
        self.tally.writes += words;
        self.tally.operations += 2 * words + 2;
        let [from, to] = [old, new].map(|block| Location { block: Some(block), offset: 0 });
        for effect in
            [Effect::Allocated(new), Effect::Copied { from, to, size: kept }, Effect::Freed(old)]
        {
            self.report(host, |_| effect);
        }
        self.charge_bytes(moved)?;
        Ok(Pointer::to(new).bits())
    }

    pub(super) fn free<H: Host>(
        &mut self,
        pointer: i64,
        allocator: Allocator,
        host: &mut H,
    ) -> Result<(), Fault> {
        if pointer != 0 {
            let block = self.freeable(pointer, allocator)?;
            self.memory.free(block);
            self.tally.operations += 1;
            if allocator != Allocator::Container {
                self.report(host, |_| Effect::Freed(block));
            }
        }
        Ok(())
    }

    pub(super) fn freeable(
        &mut self,
        pointer: i64,
        allocator: Allocator,
    ) -> Result<BlockId, Fault> {
        self.memory.freeable(pointer, allocator).map_err(|fault| self.accuse(pointer, fault))
    }
}

pub fn allocator(number: i64) -> Allocator {
    let all = [Allocator::Malloc, Allocator::New, Allocator::NewArray, Allocator::Container];
    all.into_iter().find(|&it| it as i64 == number).unwrap_or_default()
}
