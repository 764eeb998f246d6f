//! Standard input: what has been given, and how far it has been read.

use std::sync::Arc;

pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// Bytes in the program's encoding. Cheap to clone. The default is empty and closed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    bytes: Arc<Vec<u8>>,
    is_open: bool,
}

impl Input {
    /// Nothing yet, with more to come.
    pub fn open() -> Self {
        Self { is_open: true, ..Self::default() }
    }

    /// All that there will be.
    #[cfg(test)]
    pub fn closed(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: Arc::new(bytes.into()), is_open: false }
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        Arc::make_mut(&mut self.bytes).extend_from_slice(bytes);
    }

    /// From now on, a read past its end finds `EOF` and does not wait.
    pub fn close(&mut self) {
        self.is_open = false;
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// A line of input, where a terminal would have shown it being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Echo<'a> {
    /// How many bytes had been printed when it was first needed.
    pub at: usize,
    /// With its line feed, if it has one.
    pub line: &'a [u8],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub consumed: usize,
    pub needed: usize,
    /// The [`Echo::at`] of each line.
    printed: Vec<u32>,
}

impl Reading {
    /// The first `needed` of `bytes` have been looked at, with so many bytes `printed`.
    pub fn note(&mut self, bytes: &[u8], needed: usize, printed: usize) {
        let starts = (self.needed..needed).filter(|&at| at == 0 || bytes[at - 1] == b'\n');
        self.printed.extend(starts.map(|_| printed as u32));
        self.needed = self.needed.max(needed);
    }

    pub fn echoes<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Echo<'a>> {
        let lines = input.bytes.split_inclusive(|&byte| byte == b'\n');
        self.printed.iter().zip(lines).map(|(&at, line)| Echo { at: at as usize, line })
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.printed[..])
    }
}

/// A read under way. It changes nothing, so that it can be given up.
pub struct Reader<'a> {
    /// What `ungetc` has put back, the next byte last.
    put_back: &'a [u8],
    bytes: &'a [u8],
    taken: usize,
    /// How many bytes it has asked to see.
    asked: usize,
}

impl<'a> Reader<'a> {
    pub fn new(put_back: &'a [u8], bytes: &'a [u8]) -> Self {
        Self { put_back, bytes, taken: 0, asked: 0 }
    }

    pub fn peek(&mut self) -> Option<u8> {
        self.asked = self.taken + 1;
        match self.taken.checked_sub(self.put_back.len()) {
            Some(at) => self.bytes.get(at).copied(),
            None => Some(self.put_back[self.put_back.len() - 1 - self.taken]),
        }
    }

    pub fn take_if(&mut self, wanted: impl FnOnce(u8) -> bool) -> Option<u8> {
        self.peek().filter(|&byte| wanted(byte)).inspect(|_| self.taken += 1)
    }

    /// At most `most` bytes, and none after the first that is `last`.
    pub fn take_until(&mut self, most: usize, last: Option<u8>) -> Vec<u8> {
        let mut bytes = Vec::new();
        while bytes.len() < most
            && (last.is_none() || bytes.last() != last.as_ref())
            && let Some(byte) = self.take_if(|_| true)
        {
            bytes.push(byte);
        }
        bytes
    }

    pub fn taken(&self) -> usize {
        self.taken
    }

    pub(super) fn asked(&self) -> usize {
        self.asked
    }
}
