//! The functions of bytes and of strings.

use super::numerals::{self, Field};
use super::{Misuse, SCAN_COST};
use crate::c::{Int, Scalar, TextCall};
use crate::console::Reader;
use crate::machine::pointer::Pointer;
use crate::machine::{Effect, Fault, Host, Machine};

const EINVAL: i64 = 22;
const ERANGE: i64 = 34;

impl Machine {
    pub(super) fn text_call<H: Host>(
        &mut self,
        call: TextCall,
        arguments: [i64; 4],
        host: &mut H,
    ) -> Result<i64, Fault> {
        let [first, second, third, _] = arguments;
        let size = u32::try_from(third).unwrap_or(u32::MAX);
        let found = |at: usize| Pointer::advance(first, at as i64, 1).unwrap_or(0);
        Ok(match call {
            TextCall::Memcpy | TextCall::Memmove | TextCall::Memset if size == 0 => first,
            TextCall::Memcmp | TextCall::Memchr | TextCall::Strncmp if size == 0 => 0,
            TextCall::Memcpy => self.move_bytes(first, second, size, false, host)?,
            TextCall::Memmove => self.move_bytes(first, second, size, true, host)?,
            TextCall::Memset => {
                let address = self.reach(first, 0, size, true)?;
                self.fill(address, size, second as u8, host).map(|()| first)?
            }
            TextCall::Memcmp => self.compare_bytes(first, second, size)?,
            TextCall::Memchr => {
                let before = self.scan(first, size, Some(second as u8))?.len();
                if before < size as usize { found(before) } else { 0 }
            }
            TextCall::Strlen => self.string(first)?.len() as i64,
            TextCall::Strnlen => {
                self.scan(first, u32::try_from(second).unwrap_or(u32::MAX), Some(0))?.len() as i64
            }
            TextCall::Strcmp => self.compare_strings(first, second, u32::MAX)?,
            TextCall::Strncmp => self.compare_strings(first, second, size)?,
            TextCall::Strcpy => {
                let size = self.string(second)?.len() as u32 + 1;
                self.move_bytes(first, second, size, false, host)?
            }
            TextCall::Strstr => {
                let (text, part) = (self.string(first)?, self.string(second)?);
                memchr::memmem::find(&text, &part).map_or(0, found)
            }
            TextCall::ToInteger { .. } | TextCall::ToFloat(_) => {
                self.convert_string(call, arguments, host)?
            }
        })
    }

    /// `strtol` and its kin.
    fn convert_string<H: Host>(
        &mut self,
        call: TextCall,
        [start, end, errno, base]: [i64; 4],
        host: &mut H,
    ) -> Result<i64, Fault> {
        let text = self.numeral_at(start)?;
        let blanks = text.iter().take_while(|&&byte| numerals::is_space(byte)).count();
        let text = &text[blanks..];
        let number = match call {
            TextCall::ToFloat(float) => numerals::real(text, float),
            _ if base == 1 || !(0..=36).contains(&base) => {
                return self.put(errno, Int::I32.into(), EINVAL, host).map(|()| 0);
            }
            _ => {
                let signed = call == TextCall::ToInteger { signed: true };
                let mut reader = Reader::new(&[], text);
                numerals::integer(&mut Field::new(&mut reader, None), base as u32, signed)
            }
        };
        if number.is_some_and(|it| it.is_out_of_range) {
            self.put(errno, Int::I32.into(), ERANGE, host)?;
        }
        if end != 0 {
            let length = number.map_or(0, |it| blanks + it.length);
            let after = Pointer::advance(start, length as i64, 1).ok_or(Fault::Wild)?;
            self.put(end, Scalar::Pointer, after, host)?;
        }
        Ok(number.map_or(0, |it| it.bits))
    }

    /// The start of a string, as far as a number could reach. What follows need not be set.
    fn numeral_at(&mut self, pointer: i64) -> Result<Vec<u8>, Fault> {
        let mut has_begun = false;
        self.scan_while(pointer, u32::MAX, |byte| {
            has_begun |= !numerals::is_space(byte);
            !has_begun || byte.is_ascii_alphanumeric() || b"+-.".contains(&byte)
        })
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

    /// As glibc compares: the difference of the first bytes that differ, after which it reads none.
    fn compare_strings(&mut self, left: i64, right: i64, most: u32) -> Result<i64, Fault> {
        let pairs = self.readable(left, most).zip(self.readable(right, most));
        let same = pairs.take_while(|&(one, other)| one == other && one != 0).count() as u32;
        self.charge_bytes(same * SCAN_COST)?;
        if same == most {
            return Ok(0);
        }
        Ok(self.byte_or_end(left, same)? - self.byte_or_end(right, same)?)
    }

    /// At most so many of the bytes at `pointer`, as far as they are set and within bounds.
    fn readable(&self, pointer: i64, most: u32) -> impl Iterator<Item = u8> {
        let address = self.memory.resolve(pointer, 0, 0, false);
        let size = address.map_or(0, |_| self.memory.room_after(pointer).min(most));
        self.memory.set_bytes(address.unwrap_or(0), size)
    }

    fn byte_at(&mut self, pointer: i64, past: u32) -> Result<i64, Fault> {
        let address = self.resolve(pointer, past, 1, false)?;
        self.load(address, Int::U8.into())
    }

    /// Where the machine carries on, an unset byte ends a string.
    fn byte_or_end(&mut self, pointer: i64, past: u32) -> Result<i64, Fault> {
        self.byte_at(pointer, past).or_else(|fault| self.excuse(fault, 0, self.console.step()))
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
        self.scan_while(pointer, most, |byte| Some(byte) != end)
    }

    fn scan_while(
        &mut self,
        pointer: i64,
        most: u32,
        mut belongs: impl FnMut(u8) -> bool,
    ) -> Result<Vec<u8>, Fault> {
        let bytes: Vec<u8> = self.readable(pointer, most).take_while(|&it| belongs(it)).collect();
        let length = bytes.len() as u32;
        if length < most {
            // Whatever stopped the scan must be a byte that can be read.
            match belongs(0) {
                true => self.byte_at(pointer, length)?,
                false => self.byte_or_end(pointer, length)?,
            };
        }
        self.charge_bytes(length * SCAN_COST)?;
        Ok(bytes)
    }

    /// Stores through a pointer that the program has given.
    pub(super) fn put<H: Host>(
        &mut self,
        pointer: i64,
        scalar: Scalar,
        value: i64,
        host: &mut H,
    ) -> Result<(), Fault> {
        let address = self.reach(pointer, 0, scalar.size(), true)?;
        self.memory.store(address, scalar, value);
        self.report(host, |memory| Effect::Wrote(memory.location(address), scalar.size()));
        Ok(())
    }

    pub(super) fn put_bytes<H: Host>(
        &mut self,
        pointer: i64,
        bytes: &[u8],
        host: &mut H,
    ) -> Result<(), Fault> {
        let size = bytes.len() as u32;
        if size == 0 {
            return Ok(());
        }
        self.resolve(pointer, 0, 0, true)?;
        let room = self.memory.room_after(pointer);
        let too_long = |_| Misuse::TooLong { size, room };
        let address = self.reach(pointer, 0, size, true).map_err(too_long)?;
        self.charge_bytes(size.saturating_mul(SCAN_COST))?;
        for (at, &byte) in (address..).zip(bytes) {
            self.memory.store(at, Int::U8.into(), byte.into());
        }
        self.report(host, |memory| Effect::Wrote(memory.location(address), size));
        Ok(())
    }

    pub(super) fn put_string<H: Host>(
        &mut self,
        pointer: i64,
        text: &[u8],
        host: &mut H,
    ) -> Result<(), Fault> {
        self.put_bytes(pointer, &[text, &[0]].concat(), host)
    }
}
