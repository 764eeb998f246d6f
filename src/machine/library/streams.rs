//! The rest of `stdio.h`: between a program's memory and its console.

use super::{Break, EOF, Misuse, SCAN_COST};
use crate::c::{Int, StreamCall};
use crate::console::{Errno, MAX_FILE_BYTES, Reader, StreamId};
use crate::machine::{Fault, Host, Machine};

/// In steps, for a call that looks through all the files or all the streams.
const SEARCH_COST: u64 = 64;

/// What `stdio.h` expects of a call that may fail.
fn answer(result: Result<i64, Errno>) -> i64 {
    result.unwrap_or_else(|errno| -(errno as i64))
}

impl Machine {
    pub(super) fn stream_call<H: Host>(
        &mut self,
        call: StreamCall,
        [first, second, third, fourth]: [i64; 4],
        host: &mut H,
    ) -> Result<i64, Break> {
        use StreamCall::*;
        let stream = match call {
            Getchar | Gets => StreamId::STDIN,
            Putchar | Puts => StreamId::STDOUT,
            Fflush if first == 0 => return self.file_call(call, [0; 3]),
            Open | Close | Remove | Rename => return self.file_call(call, [first, second, third]),
            Fgetc | Fflush | Feof | Ferror | Clearerr | Seek | Tell => self.stream(first)?,
            Fputc | Fputs | Ungetc => self.stream(second)?,
            Fgets => self.stream(third)?,
            Fread | Fwrite => self.stream(fourth)?,
        };
        let unless_failed = |has_worked: bool, result: i64| if has_worked { result } else { EOF };
        let size = u32::try_from((second as u64).saturating_mul(third as u64)).unwrap_or(u32::MAX);
        Ok(match call {
            Putchar | Fputc => {
                unless_failed(self.console.write(stream, &[first as u8])?, first & 0xff)
            }
            Puts => {
                let line = [&self.string(first)?, &b"\n"[..]].concat();
                unless_failed(self.console.write(stream, &line)?, line.len() as i64)
            }
            Fputs => {
                let text = self.string(first)?;
                unless_failed(self.console.write(stream, &text)?, 1)
            }
            Fread | Fwrite if size == 0 => 0,
            Fwrite => {
                let bytes = match self.console.is_file(stream) {
                    true => self.record(first, size)?,
                    false => self.scan(first, size, None)?,
                };
                if self.console.write(stream, &bytes)? { third } else { 0 }
            }
            Getchar | Fgetc => self.take(stream, |it| it.take_if(|_| true))?.map_or(EOF, i64::from),
            Ungetc => unless_failed(
                first != EOF && self.console.put_back(stream, first as u8),
                first & 0xff,
            ),
            Fgets if second <= 0 => 0,
            Gets | Fgets => {
                let most = if call == Gets { usize::MAX } else { second as usize - 1 };
                let mut line = self.take(stream, |it| it.take_until(most, Some(b'\n')))?;
                if line.is_empty() && most > 0 {
                    return Ok(0);
                }
                line.pop_if(|last| call == Gets && *last == b'\n');
                self.put_string(first, &line, host).map(|()| first)?
            }
            Fread => {
                let bytes = self.take(stream, |it| it.take_until(size as usize, None))?;
                self.put_bytes(first, &bytes, host)?;
                (bytes.len() as u64 / second as u64) as i64
            }
            Feof => self.console.is_at_end(stream).into(),
            Ferror => self.console.has_failed(stream).into(),
            Tell => answer(self.console.tell(stream)),
            Seek => {
                self.console.flush(stream)?;
                let gap = self.console.seek(stream, second, third);
                self.charge_bytes(gap.unwrap_or(0).min(MAX_FILE_BYTES) as u32)?;
                answer(gap.map(|_| 0))
            }
            Clearerr => {
                self.console.clear_flags(stream);
                0
            }
            Fflush if stream == StreamId::STDIN && self.program.system.is_windows() => {
                self.console.drop_line();
                0
            }
            Fflush | Open | Close | Remove | Rename => self.console.flush(stream).map(|()| 0)?,
        })
    }

    /// A call that concerns more than one stream.
    fn file_call(
        &mut self,
        call: StreamCall,
        [first, second, third]: [i64; 3],
    ) -> Result<i64, Break> {
        self.charge(SEARCH_COST)?;
        Ok(match call {
            StreamCall::Open => {
                let (name, mode) = (self.string(first)?, self.string(second)?);
                let onto = (third != 0).then(|| self.stream(third)).transpose()?;
                answer(self.console.open(&name, &mode, onto)?.map(StreamId::number))
            }
            StreamCall::Close => {
                let stream = self.stream(first)?;
                self.console.close(stream).map(|()| 0)?
            }
            StreamCall::Remove | StreamCall::Rename => {
                let name = self.string(first)?;
                let new = (call == StreamCall::Rename).then(|| self.string(second)).transpose()?;
                answer(self.console.rename(&name, new.as_deref()).map(|()| 0))
            }
            _ => self.console.flush_all().map(|()| 0)?,
        })
    }

    /// What a `FILE *` stands for.
    pub(super) fn stream(&mut self, pointer: i64) -> Result<StreamId, Fault> {
        let number = match self.memory.resolve(pointer, 0, 4, false) {
            Err(Fault::Null) => return Err(Misuse::NullStream.into()),
            Err(Fault::Dangling) => return Err(Misuse::ClosedStream.into()),
            address => address.and_then(|address| self.memory.load(address, Int::I32.into())),
        };
        Ok(number.ok().and_then(|it| self.console.stream(it)).ok_or(Misuse::NotStream)?)
    }

    pub(super) fn take<T>(
        &mut self,
        stream: StreamId,
        read: impl FnOnce(&mut Reader) -> T,
    ) -> Result<T, Break> {
        let (result, count) = self.console.read(stream, read)?;
        self.charge_bytes(count as u32 * SCAN_COST)?;
        Ok(result)
    }

    /// Bytes for a file, where those that are not set, such as a struct's padding, become 0.
    fn record(&mut self, pointer: i64, size: u32) -> Result<Vec<u8>, Fault> {
        let start = self.reach(pointer, 0, size, false)?;
        self.charge_bytes(size * SCAN_COST)?;
        let byte = |address| self.memory.load(address, Int::U8.into()).unwrap_or(0) as u8;
        Ok((start..start + size).map(byte).collect())
    }
}
