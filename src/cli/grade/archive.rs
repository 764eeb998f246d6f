//! The items in a zip. It is read in memory, within limits, and nothing of it reaches the disk.

use std::io::{Cursor, Read, Seek};

use zip::ZipArchive;
use zip::result::ZipError;

use super::collect::{is_litter, too_long};
use crate::c::MAX_SOURCE_BYTES;
use crate::lab::class::{Content, Item, extension};
use crate::lesson::Refusal;
use crate::lesson::sources::decode;
use crate::text::msg;

/// Of text and inner zips together. Other entries are not unpacked at all.
const MAX_UNPACKED_BYTES: usize = 256 << 20;
/// Of the text alone, which stays in memory.
const MAX_TEXT_BYTES: usize = 32 << 20;
const MAX_INNER_BYTES: usize = 64 << 20;
const MAX_ENTRIES: usize = 50_000;
/// A class's zip of students' zips of their projects' zips.
const MAX_DEPTH: usize = 3;

/// What is left of the limits of one zip and those inside it.
struct Unpacker {
    bytes: usize,
    text_bytes: usize,
    entries: usize,
}

/// Each item's path begins with `prefix`.
pub fn items(zip: impl Read + Seek, prefix: &str) -> Result<Vec<Item>, Refusal> {
    let (bytes, text_bytes, entries) = (MAX_UNPACKED_BYTES, MAX_TEXT_BYTES, MAX_ENTRIES);
    Unpacker { bytes, text_bytes, entries }.unpack(zip, prefix, 1)
}

fn damaged(error: impl Into<ZipError>) -> Refusal {
    Refusal::of_file(match error.into() {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => msg!("grade-zip-locked"),
        error => msg!("grade-zip-damaged", detail = error.to_string()),
    })
}

fn too_large() -> Refusal {
    Refusal::of_file(msg!("grade-zip-large"))
}

/// Each entry's path, in parts that cannot lead out of the zip.
fn paths(zip: &ZipArchive<impl Read + Seek>) -> Vec<String> {
    // Windows writes them in its code page, and does not say which.
    let raw: Vec<&[u8]> = zip.file_names_raw().collect();
    let legacy = raw.iter().filter(|name| str::from_utf8(name).is_err());
    let encoding = decode("", &legacy.copied().collect::<Vec<_>>().join(&b'\n')).encoding;
    let path = |raw: &&[u8]| {
        let name = str::from_utf8(raw).map_or_else(|_| encoding.decode(raw).0, Into::into);
        let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        parts.collect::<Vec<_>>().join("/")
    };
    raw.iter().map(path).collect()
}

impl Unpacker {
    fn unpack(
        &mut self,
        zip: impl Read + Seek,
        prefix: &str,
        depth: usize,
    ) -> Result<Vec<Item>, Refusal> {
        let mut zip = ZipArchive::new(zip).map_err(damaged)?;
        self.entries = self.entries.checked_sub(zip.len()).ok_or_else(too_large)?;
        let mut items = Vec::new();
        for (index, name) in paths(&zip).into_iter().enumerate() {
            if name.is_empty() || name.split('/').any(is_litter) {
                continue;
            }
            let path = format!("{prefix}{name}");
            let content = if zip.by_index_data(index).is_ok_and(|entry| entry.is_dir()) {
                Content::Folder
            } else if extension(&name) == "zip" {
                let inner = match depth < MAX_DEPTH {
                    true => self.read(&mut zip, index, MAX_INNER_BYTES, too_large),
                    false => Err(Refusal::of_file(msg!("grade-zip-deep", limit = MAX_DEPTH))),
                };
                let unpack =
                    |bytes| self.unpack(Cursor::new(bytes), &format!("{path}/"), depth + 1);
                let inner = inner.and_then(unpack).map(|inner| items.extend(inner));
                inner.map_or_else(Content::Unreadable, |()| Content::Folder)
            } else {
                Content::of(&path, || {
                    let bytes = self.read(&mut zip, index, MAX_SOURCE_BYTES, too_long)?;
                    self.text_bytes =
                        self.text_bytes.checked_sub(bytes.len()).ok_or_else(too_large)?;
                    Ok(bytes)
                })
            };
            items.push(Item { path, content });
        }
        Ok(items)
    }

    /// The size that an entry claims is not trusted.
    fn read(
        &mut self,
        zip: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        limit: usize,
        past_limit: fn() -> Refusal,
    ) -> Result<Vec<u8>, Refusal> {
        let (most, mut bytes) = (limit.min(self.bytes), Vec::new());
        let entry = zip.by_index(index).map_err(damaged)?;
        let read = entry.take(most as u64 + 1).read_to_end(&mut bytes);
        self.bytes = self.bytes.saturating_sub(bytes.len());
        match read.map_err(damaged)? {
            length if length <= most => Ok(bytes),
            _ if most == limit => Err(past_limit()),
            _ => Err(too_large()),
        }
    }
}
