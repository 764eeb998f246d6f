//! C's streams, onto the terminal or onto files, as glibc has them.

use super::files::FileId;
use super::{Awaited, Blocked, Channel, Console, MAX_INPUT_BYTES, Reader};

const MAX_STREAMS: usize = 1024;
const MAX_NAME_BYTES: usize = 255;
/// A file gets what is written in blocks of this size, until it is flushed or closed.
const BUFFER_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreamId(usize);

impl StreamId {
    pub const STDIN: Self = Self(0);
    pub const STDOUT: Self = Self(1);
    const STDERR: Self = Self(2);

    pub fn number(self) -> i64 {
        self.0 as i64
    }
}

/// A failure that the program is told of, with its number in `errno.h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errno {
    NoSuchFile = 2,
    Exists = 17,
    Invalid = 22,
    TooManyOpen = 24,
    CannotSeek = 29,
    NameTooLong = 36,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Device {
    #[default]
    Closed,
    Keyboard,
    Screen(Channel),
    File(FileId, Mode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mode {
    reads: bool,
    writes: bool,
    appends: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Stream {
    device: Device,
    /// In a file, where `unwritten` goes.
    position: usize,
    unwritten: Vec<u8>,
    put_back: Vec<u8>,
    is_at_end: bool,
    has_failed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Streams(Vec<Stream>);

impl Default for Streams {
    fn default() -> Self {
        let devices =
            [Device::Keyboard, Device::Screen(Channel::Stdout), Device::Screen(Channel::Stderr)];
        Self(devices.map(|device| Stream { device, ..Stream::default() }).into())
    }
}

impl Streams {
    pub fn footprint(&self) -> usize {
        let held = |it: &Stream| size_of::<Stream>() + it.unwritten.len() + it.put_back.len();
        self.0.iter().map(held).sum()
    }
}

impl Console {
    pub fn stream(&self, number: i64) -> Option<StreamId> {
        usize::try_from(number).ok().filter(|&index| index < self.streams.0.len()).map(StreamId)
    }

    /// As `fopen`, or as `freopen` onto a stream that has been closed.
    pub fn open(
        &mut self,
        name: &[u8],
        mode: &[u8],
        onto: Option<StreamId>,
    ) -> Result<Result<StreamId, Errno>, Blocked> {
        let streams = &self.streams.0;
        let is_free = |&at: &usize| streams.get(at).is_none_or(|it| it.device == Device::Closed);
        let free = || (StreamId::STDERR.0 + 1..MAX_STREAMS).find(is_free).map(StreamId);
        let Some(id) = onto.or_else(free) else { return Ok(Err(Errno::TooManyOpen)) };
        let (kind, updates) = (mode.first().copied().unwrap_or_default(), mode.contains(&b'+'));
        let file = match (kind, self.files.find(name)) {
            _ if name.len() > MAX_NAME_BYTES => return Ok(Err(Errno::NameTooLong)),
            (b'w' | b'a', Some(_)) if mode.contains(&b'x') => return Ok(Err(Errno::Exists)),
            (b'r' | b'w' | b'a', Some(file)) => file,
            (b'w' | b'a', None) if self.files.has_place_for(name) => {
                self.files.create(name, Vec::new())?
            }
            (b'r' | b'w' | b'a', None) => return Ok(Err(Errno::NoSuchFile)),
            _ => return Ok(Err(Errno::Invalid)),
        };
        if kind == b'w' {
            self.files.empty(file);
        }
        let (reads, writes) = (kind == b'r' || updates, kind != b'r' || updates);
        let device = Device::File(file, Mode { reads, writes, appends: kind == b'a' });
        let position = if reads { 0 } else { self.files.bytes(file).len() };
        self.streams.0.resize(self.streams.0.len().max(id.0 + 1), Stream::default());
        self.streams.0[id.0] = Stream { device, position, ..Stream::default() };
        Ok(Ok(id))
    }

    pub fn close(&mut self, id: StreamId) -> Result<(), Blocked> {
        self.flush(id)?;
        if let Device::File(file, _) = std::mem::take(&mut self.streams.0[id.0]).device {
            self.release(file);
        }
        Ok(())
    }

    /// Gives a file another name, or none.
    pub fn rename(&mut self, name: &[u8], new: Option<&[u8]>) -> Result<(), Errno> {
        match new {
            Some(new) if new.len() > MAX_NAME_BYTES => return Err(Errno::NameTooLong),
            Some(new) if !self.files.has_place_for(new) => return Err(Errno::NoSuchFile),
            _ => {}
        }
        let file = self.files.unlink(name).ok_or(Errno::NoSuchFile)?;
        if let Some(nameless) = new.map_or(Some(file), |new| self.files.link(new, file)) {
            self.release(nameless);
        }
        Ok(())
    }

    fn release(&mut self, file: FileId) {
        let has_it = |it: &Stream| matches!(it.device, Device::File(open, _) if open == file);
        if !self.streams.0.iter().any(has_it) {
            self.files.release(file);
        }
    }

    /// Lets `read` take what it wants, and says how many bytes that was. If it asks for input that
    /// may yet come, nothing is taken.
    pub fn read<T>(
        &mut self,
        id: StreamId,
        read: impl FnOnce(&mut Reader) -> T,
    ) -> Result<(T, usize), Blocked> {
        self.flush(id)?;
        if self.streams.0[id.0].device == Device::Keyboard && self.is_typed() {
            return self.read_typed(id, read);
        }
        let (stream, given) = (&mut self.streams.0[id.0], self.input.bytes());
        let (bytes, position) = match stream.device {
            Device::Keyboard => {
                (&given[..given.len().min(MAX_INPUT_BYTES)], &mut self.reading.consumed)
            }
            Device::File(file, mode) if mode.reads => {
                (self.files.bytes(file), &mut stream.position)
            }
            _ => {
                stream.has_failed = true;
                return Ok((read(&mut Reader::new(&[], &[])), 0));
            }
        };
        let start = *position;
        let rest = bytes.get(start..).filter(|_| !stream.is_at_end).unwrap_or_default();
        let mut reader = Reader::new(&stream.put_back, rest);
        let result = read(&mut reader);
        let (taken, put_back) = (reader.taken(), stream.put_back.len());
        let asked = reader.asked().saturating_sub(put_back);
        let (is_short, is_typed) = (asked > rest.len(), stream.device == Device::Keyboard);
        if is_short && is_typed && given.len() > MAX_INPUT_BYTES {
            return Err(Blocked::InputFull);
        } else if is_short && is_typed && self.input.is_open() {
            return Err(self.wait_for(Awaited::Input));
        }
        *position += taken.saturating_sub(put_back);
        stream.put_back.truncate(put_back.saturating_sub(taken));
        stream.is_at_end |= is_short;
        if is_typed {
            let needed = (start + asked).min(bytes.len());
            self.reading.note(bytes, needed, self.output.bytes().len());
        }
        Ok((result, taken))
    }

    /// The same, from what a game's keys have typed. That has no end, but a read may give up.
    fn read_typed<T>(
        &mut self,
        id: StreamId,
        read: impl FnOnce(&mut Reader) -> T,
    ) -> Result<(T, usize), Blocked> {
        let (stream, typing) = (&mut self.streams.0[id.0], &mut self.typing);
        let mut reader = Reader::new(&stream.put_back, &typing.unread);
        let result = read(&mut reader);
        let (taken, put_back) = (reader.taken(), stream.put_back.len());
        let has_given_up = std::mem::take(&mut typing.has_given_up);
        if reader.asked() > put_back + typing.unread.len() && !has_given_up {
            return Err(self.wait_for(Awaited::Input));
        }
        typing.unread.drain(..taken.saturating_sub(put_back));
        stream.put_back.truncate(put_back.saturating_sub(taken));
        Ok((result, taken))
    }

    /// False if there is no room for it.
    pub fn put_back(&mut self, id: StreamId, byte: u8) -> bool {
        let stream = &mut self.streams.0[id.0];
        let fits = stream.put_back.len() < BUFFER_BYTES;
        stream.put_back.extend(fits.then_some(byte));
        stream.is_at_end = false;
        fits
    }

    /// False if the stream is not for writing.
    pub fn write(&mut self, id: StreamId, bytes: &[u8]) -> Result<bool, Blocked> {
        let stream = &mut self.streams.0[id.0];
        match stream.device {
            Device::Screen(channel) => {
                self.keep_pace()?;
                self.output.print(channel, bytes)?;
                self.terminal_mut().print(bytes);
            }
            Device::File(file, mode) if mode.writes => {
                if mode.appends {
                    stream.position = self.files.bytes(file).len();
                }
                stream.unwritten.extend_from_slice(bytes);
                let blocks = stream.unwritten.len().saturating_sub(1) / BUFFER_BYTES;
                self.deliver(id, blocks * BUFFER_BYTES)?;
            }
            _ => {
                stream.has_failed = true;
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn is_file(&self, id: StreamId) -> bool {
        matches!(self.streams.0[id.0].device, Device::File(..))
    }

    pub fn flush(&mut self, id: StreamId) -> Result<(), Blocked> {
        self.deliver(id, self.streams.0[id.0].unwritten.len())
    }

    pub fn flush_all(&mut self) -> Result<(), Blocked> {
        (0..self.streams.0.len()).try_for_each(|index| self.flush(StreamId(index)))
    }

    /// Moves so many bytes from a stream's buffer to its file.
    fn deliver(&mut self, id: StreamId, count: usize) -> Result<(), Blocked> {
        let stream = &mut self.streams.0[id.0];
        if let (Device::File(file, mode), 1..) = (stream.device, count) {
            let at = if mode.appends { self.files.bytes(file).len() } else { stream.position };
            self.files.write(file, at, stream.unwritten.drain(..count).as_slice())?;
            stream.position = at + count;
        }
        Ok(())
    }

    pub fn tell(&self, id: StreamId) -> Result<i64, Errno> {
        let stream = &self.streams.0[id.0];
        let position = (stream.position + stream.unwritten.len()) as i64;
        self.is_file(id).then(|| position - stream.put_back.len() as i64).ok_or(Errno::CannotSeek)
    }

    /// As `fseek`, on a stream that has been flushed. Says how far past the end that leaves it.
    pub fn seek(&mut self, id: StreamId, offset: i64, whence: i64) -> Result<usize, Errno> {
        let (present, stream) = (self.tell(id)?, &mut self.streams.0[id.0]);
        let Device::File(file, _) = stream.device else { return Err(Errno::CannotSeek) };
        let size = self.files.bytes(file).len();
        let origin =
            usize::try_from(whence).ok().and_then(|it| [0, present, size as i64].get(it).copied());
        let position = origin.and_then(|it| i32::try_from(it.checked_add(offset)?).ok());
        stream.position = position.and_then(|it| it.try_into().ok()).ok_or(Errno::Invalid)?;
        stream.put_back.clear();
        stream.is_at_end = false;
        Ok(stream.position.saturating_sub(size))
    }

    pub fn is_at_end(&self, id: StreamId) -> bool {
        self.streams.0[id.0].is_at_end
    }

    pub fn has_failed(&self, id: StreamId) -> bool {
        self.streams.0[id.0].has_failed
    }

    pub fn clear_flags(&mut self, id: StreamId) {
        let stream = &mut self.streams.0[id.0];
        (stream.is_at_end, stream.has_failed) = (false, false);
    }
}
