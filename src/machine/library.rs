//! The standard library, on checked memory.

use super::memory::Origin;
use super::pointer::{BlockId, Location, Pointer};
use super::{Effect, Fault, Host, MAX_OUTPUT_BYTES, Machine};
use crate::c::{Allocator, ArithmeticError, Int, Library};

/// What `time` always answers, so that `srand(time(NULL))` repeats.
const TIME: i64 = 1_700_000_000;
/// A byte that is examined on its own is charged as this many copied ones.
const SCAN_COST: u32 = 16;

/// The additive generator that glibc's `rand` uses, so that output matches gcc's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random {
    state: [u32; 31],
    rear: usize,
}

impl Random {
    pub fn seeded(seed: u32) -> Self {
        let mut word = i64::from(seed.max(1) as i32);
        let state = std::array::from_fn(|_| {
            let current = word as u32;
            word = (word * 16807).rem_euclid(i32::MAX.into());
            current
        });
        let mut random = Self { state, rear: 0 };
        for _ in 0..310 {
            random.next();
        }
        random
    }

    fn next(&mut self) -> u32 {
        let front = (self.rear + 3) % 31;
        self.state[front] = self.state[front].wrapping_add(self.state[self.rear]);
        self.rear = (self.rear + 1) % 31;
        self.state[front] >> 1
    }
}

impl Machine {
    /// Runs `function` on the top `count` operands, which it leaves in place.
    pub(super) fn library<H: Host>(
        &mut self,
        function: Library,
        count: usize,
        host: &mut H,
    ) -> Result<i64, Fault> {
        let mut arguments = self.operands.iter().rev().take(count).copied();
        if function == Library::Printf {
            let arguments: Vec<i64> = arguments.collect();
            return self.printf(&arguments);
        }
        let [first, second, third] = std::array::from_fn(|_| arguments.next().unwrap_or_default());
        let size = u32::try_from(third).unwrap_or(u32::MAX);
        Ok(match function {
            Library::Malloc => self.allocate(first as u64, Allocator::Malloc, false, host)?,
            Library::Calloc => self.allocate(
                (first as u64).saturating_mul(second as u64),
                Allocator::Malloc,
                true,
                host,
            )?,
            Library::Realloc if first == 0 => {
                self.allocate(second as u64, Allocator::Malloc, false, host)?
            }
            Library::Realloc if second != 0 => self.reallocate(first, second as u64, host)?,
            Library::Free | Library::Realloc => {
                self.free(first, Allocator::Malloc, host).map(|()| 0)?
            }
            Library::Allocate => self.allocate(first as u64, allocator(second), false, host)?,
            Library::Release => self.free(first, allocator(second), host).map(|()| 0)?,
            Library::BlockSize => {
                let block = self.freeable(first, allocator(second))?;
                self.memory.heap_block_size(block).unwrap_or(0).into()
            }
            Library::NoSuchItem => return Err(Fault::NoSuchItem { index: first, count: second }),
            Library::Memcpy | Library::Memmove | Library::Memset if size == 0 => first,
            Library::Memcmp | Library::Memchr if size == 0 => 0,
            Library::Memcpy => self.move_bytes(first, second, size, false, host)?,
            Library::Memmove => self.move_bytes(first, second, size, true, host)?,
            Library::Memset => {
                let address = self.reach(first, 0, size, true)?;
                self.fill(address, size, second as u8, host).map(|()| first)?
            }
            Library::Memcmp => self.compare_bytes(first, second, size)?,
            Library::Memchr => {
                let before = self.scan(first, size, Some(second as u8))?.len() as i64;
                Pointer::advance(first, before, 1).filter(|_| before < size.into()).unwrap_or(0)
            }
            Library::Strlen => self.string(first)?.len() as i64,
            Library::Strcmp => difference(&self.string(first)?, &self.string(second)?),
            Library::Strcpy => {
                let size = self.string(second)?.len() as u32 + 1;
                self.move_bytes(first, second, size, false, host)?
            }
            Library::Puts => {
                let mut line = self.string(first)?;
                line.push(b'\n');
                self.print(&line).map(|()| line.len() as i64)?
            }
            Library::Putchar => self.print(&[first as u8]).map(|()| first & 0xff)?,
            Library::Abs => (first as i32).checked_abs().ok_or(ArithmeticError::Overflow)?.into(),
            Library::AssertFail => return Err(Fault::Assertion),
            Library::Rand => self.random.next().into(),
            Library::Srand => {
                self.random = Random::seeded(first as u32);
                self.charge(16).map(|()| 0)?
            }
            Library::Time => {
                if first != 0 {
                    let address = self.reach(first, 0, 8, true)?;
                    self.memory.store(address, Int::I64.into(), TIME);
                    self.report(host, |memory| Effect::Wrote(memory.location(address), 8));
                }
                TIME
            }
            Library::Printf | Library::Exit => 0,
        })
    }

    fn allocate<H: Host>(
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

    fn reallocate<H: Host>(&mut self, pointer: i64, size: u64, host: &mut H) -> Result<i64, Fault> {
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

    fn free<H: Host>(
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

    fn freeable(&mut self, pointer: i64, allocator: Allocator) -> Result<BlockId, Fault> {
        self.memory.freeable(pointer, allocator).map_err(|fault| self.accuse(pointer, fault))
    }

    fn move_bytes<H: Host>(
        &mut self,
        to: i64,
        from: i64,
        size: u32,
        may_overlap: bool,
        host: &mut H,
    ) -> Result<i64, Fault> {
        let (source, target) = (self.reach(from, 0, size, false)?, self.reach(to, 0, size, true)?);
        if !may_overlap && source != target && source.abs_diff(target) < size {
            return Err(Fault::Overlap);
        }
        self.copy(source, target, size, host).map(|()| to)
    }

    /// Bytes after the first that differ need not be set.
    fn compare_bytes(&mut self, left: i64, right: i64, size: u32) -> Result<i64, Fault> {
        let (left, right) =
            (self.resolve(left, 0, size, false)?, self.resolve(right, 0, size, false)?);
        let pairs = self.memory.set_bytes(left, size).zip(self.memory.set_bytes(right, size));
        let same = pairs.take_while(|(one, other)| one == other).count() as u32;
        self.charge_bytes(same * SCAN_COST)?;
        if same == size {
            return Ok(0);
        }
        Ok(self.load(left + same, Int::U8.into())? - self.load(right + same, Int::U8.into())?)
    }

    pub(super) fn string(&mut self, pointer: i64) -> Result<Vec<u8>, Fault> {
        self.scan(pointer, u32::MAX, Some(0))
    }

    /// The bytes at `pointer` before `end`, or the first `most`.
    pub(super) fn scan(
        &mut self,
        pointer: i64,
        most: u32,
        end: Option<u8>,
    ) -> Result<Vec<u8>, Fault> {
        let address = self.resolve(pointer, 0, 0, false)?;
        let available = self.memory.set_bytes(address, self.memory.room_after(pointer).min(most));
        let bytes: Vec<u8> = available.take_while(|&byte| Some(byte) != end).collect();
        let length = bytes.len() as u32;
        if length < most {
            // Whatever stopped the scan must be a byte that can be read: `end` itself.
            let stop = self.resolve(pointer, length, 1, false)?;
            self.load(stop, Int::U8.into())?;
        }
        self.charge_bytes(length * SCAN_COST)?;
        Ok(bytes)
    }

    pub(super) fn print(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        if self.output.len() + bytes.len() > MAX_OUTPUT_BYTES {
            return Err(Fault::OutputFull);
        }
        self.output.extend_from_slice(bytes);
        Ok(())
    }
}

fn allocator(number: i64) -> Allocator {
    let all = [Allocator::Malloc, Allocator::New, Allocator::NewArray, Allocator::Container];
    all.into_iter().find(|&it| it as i64 == number).unwrap_or_default()
}

/// As glibc compares: the difference of the first bytes that differ.
fn difference(left: &[u8], right: &[u8]) -> i64 {
    let pairs = left.iter().chain(&[0]).zip(right.iter().chain(&[0]));
    pairs
        .map(|(&one, &other)| i64::from(one) - i64::from(other))
        .find(|&apart| apart != 0)
        .unwrap_or(0)
}
