//! What outlives a window: texts that all windows share, and a slot for each one's unsaved work.
//!
//! ```text
//! settings.ron    a shared text, replaced whole while settings.lock is held
//! unsaved/1.ron   a slot's text, replaced whole
//! unsaved/1.lock  held for as long as the slot's window lives
//! ```
//!
//! The system lets go of a lock however a process ends, so a slot whose lock can be had is a dead
//! window's. Lock files are never removed, since two windows could then hold one each.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files;
use crate::platform::FileError;

const MAX_BYTES: usize = 64 << 20;
/// How many times, some milliseconds apart, a shared text's lock is tried.
const TRIES: usize = 50;

#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

/// One window's own. Its text stays when it is dropped.
#[derive(Debug)]
pub struct Slot {
    path: PathBuf,
    _lock: File,
}

fn read(path: &Path) -> Option<String> {
    String::from_utf8(files::read(path, MAX_BYTES).ok()?).ok()
}

/// None while another holds the lock that goes with `path`.
fn lock(path: &Path) -> Result<Option<File>, FileError> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = File::create(path.with_extension("lock"))?;
    // A network drive may have no locks, and is still better than no store.
    Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file))
}

impl Store {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name).with_extension("ron")
    }

    pub fn get(&self, name: &str) -> Option<String> {
        read(&self.path(name))
    }

    /// Replaces a shared text. No other window writes between the reading and the writing.
    pub fn update(
        &self,
        name: &str,
        change: impl FnOnce(Option<String>) -> Result<String, FileError>,
    ) -> Result<(), FileError> {
        let path = self.path(name);
        // A window that is stuck must not freeze the others.
        for _ in 0..TRIES {
            if let Some(_lock) = lock(&path)? {
                return files::write(&path, change(read(&path))?.as_bytes());
            }
            std::thread::sleep(Duration::from_millis(4));
        }
        Err(FileError::Other(TryLockError::WouldBlock.to_string()))
    }

    /// A slot that is empty, and nobody's.
    pub fn claim(&self) -> Result<Slot, FileError> {
        let mut number = 0;
        loop {
            number += 1;
            let path = self.path(&format!("unsaved/{number}"));
            if let Some(lock) = lock(&path)?.filter(|_| !path.exists()) {
                return Ok(Slot { path, _lock: lock });
            }
        }
    }

    /// The slots of dead windows with their texts, the newest first.
    pub fn abandoned(&self) -> impl Iterator<Item = (Slot, String)> + use<> {
        let entries = self.folder.join("unsaved").read_dir().into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
        paths.sort_by_cached_key(|path| files::stamp(path));
        paths.into_iter().rev().filter_map(|path| {
            let (lock, text) = (lock(&path).ok()??, read(&path)?);
            Some((Slot { path, _lock: lock }, text))
        })
    }
}

impl Slot {
    pub fn keep(&self, text: &str) -> Result<(), FileError> {
        files::write(&self.path, text.as_bytes())
    }

    pub fn clear(&self) -> Result<(), FileError> {
        match fs::remove_file(&self.path).map_err(FileError::from) {
            Err(FileError::NotFound) => Ok(()),
            removed => removed,
        }
    }
}
