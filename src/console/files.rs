//! Files, which exist only in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Blocked;

/// For all files together.
pub const MAX_FILE_BYTES: usize = 4 << 20;
/// What an empty file takes of that, which also bounds how many there are.
const FILE_COST: usize = 4096;

/// A file, whatever its name. One that is removed lasts until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileId(u64);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    names: BTreeMap<Vec<u8>, FileId>,
    contents: BTreeMap<FileId, Arc<Vec<u8>>>,
    used: usize,
}

fn plain(mut name: &[u8]) -> &[u8] {
    while let Some(rest) = name.strip_prefix(b"./") {
        name = rest;
    }
    name
}

impl Files {
    pub fn find(&self, name: &[u8]) -> Option<FileId> {
        self.names.get(plain(name)).copied()
    }

    /// Whether a file could be given this name. A folder exists if some file is in it.
    pub fn has_place_for(&self, name: &[u8]) -> bool {
        let name = plain(name);
        let (folder, last) =
            name.split_at(name.iter().rposition(|&byte| byte == b'/').map_or(0, |at| at + 1));
        let is_known = [&b""[..], b"../", b"/tmp/"].contains(&folder)
            || self.names.keys().any(|other| other.starts_with(folder));
        is_known && !last.is_empty()
    }

    pub fn create(&mut self, name: &[u8], bytes: Vec<u8>) -> Result<FileId, Blocked> {
        self.reserve(FILE_COST + bytes.len())?;
        let file = FileId(self.contents.last_key_value().map_or(0, |(last, _)| last.0 + 1));
        self.contents.insert(file, bytes.into());
        self.link(name, file);
        Ok(file)
    }

    /// Gives the file that had the name before.
    pub fn link(&mut self, name: &[u8], file: FileId) -> Option<FileId> {
        self.names.insert(plain(name).into(), file)
    }

    pub fn unlink(&mut self, name: &[u8]) -> Option<FileId> {
        self.names.remove(plain(name))
    }

    /// Forgets a file that is not open, unless it has a name.
    pub fn release(&mut self, file: FileId) {
        if !self.names.values().any(|&named| named == file) {
            self.used -= self.contents.remove(&file).map_or(0, |bytes| FILE_COST + bytes.len());
        }
    }

    pub fn bytes(&self, file: FileId) -> &[u8] {
        self.contents.get(&file).map_or(&[], |bytes| bytes)
    }

    pub fn empty(&mut self, file: FileId) {
        self.used -= self.contents.insert(file, Arc::default()).map_or(0, |bytes| bytes.len());
    }

    /// A gap before `position` is filled with zeros.
    pub fn write(&mut self, file: FileId, position: usize, bytes: &[u8]) -> Result<(), Blocked> {
        let end = position.saturating_add(bytes.len());
        self.reserve(end.saturating_sub(self.bytes(file).len()))?;
        let content = Arc::make_mut(self.contents.entry(file).or_default());
        content.resize(end.max(content.len()), 0);
        content[position..end].copy_from_slice(bytes);
        Ok(())
    }

    pub fn footprint(&self) -> usize {
        self.used
    }

    fn reserve(&mut self, bytes: usize) -> Result<(), Blocked> {
        if bytes > MAX_FILE_BYTES - self.used {
            return Err(Blocked::FilesFull);
        }
        self.used += bytes;
        Ok(())
    }
}
