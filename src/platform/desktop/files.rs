//! Files as a name and bytes.

use std::ffi::OsString;
use std::fs::{DirEntry, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;

use crate::platform::FileError;

/// Differs whenever a file has been saved.
pub type Stamp = (SystemTime, u64);

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            _ => Self::Other(error.to_string()),
        }
    }
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// What is directly inside `folder`, each with whether it is a folder too. A link to one is not, so
/// that no walk goes round in a circle.
pub fn list(folder: &Path) -> Vec<(OsString, bool)> {
    let named = |it: DirEntry| (it.file_name(), it.file_type().is_ok_and(|it| it.is_dir()));
    Path::new(".").join(folder).read_dir().into_iter().flatten().flatten().map(named).collect()
}

/// The name that finds the same file from any folder.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// The whole of a file that has at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    // Opening a pipe could wait for ever.
    if !path.metadata()?.is_file() {
        return Err(FileError::NotAFile);
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(FileError::TooLarge) } else { Ok(bytes) }
}

/// Replaces the file whole, or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    Replacement::of(path)?.commit(bytes)
}

/// Whether [`write`] would refuse, for asking before long work. It changes nothing.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    Replacement::of(path).map(drop)
}

/// A new file beside the one that it is to replace. It is removed unless it takes that one's place.
struct Replacement {
    file: NamedTempFile<File>,
    target: PathBuf,
}

impl Replacement {
    fn of(path: &Path) -> Result<Self, FileError> {
        // The replacement is a rename, which would take no notice of what is there.
        let existing = match path.metadata() {
            Ok(existing) if !existing.is_file() => return Err(FileError::NotAFile),
            Ok(existing) if existing.permissions().readonly() => return Err(FileError::Denied),
            existing => existing.ok(),
        };
        // A link stays a link.
        let target = path.canonicalize().unwrap_or_else(|_| absolute(path));
        let folder = target.parent().ok_or(FileError::NotAFile)?;
        // Made as any file is, and not for its owner alone as a temporary one would be.
        let create = |path: &Path| File::create_new(path);
        let file = tempfile::Builder::new().prefix(".snakestep-").make_in(folder, create)?;
        // A memory stick has neither owners nor permissions, and is written to all the same.
        if let Some(existing) = existing {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                _ = fchown(file.as_file(), Some(existing.uid()), Some(existing.gid()));
            }
            _ = file.as_file().set_permissions(existing.permissions());
        }
        Ok(Self { file, target })
    }

    fn commit(mut self, bytes: &[u8]) -> Result<(), FileError> {
        let file = self.file.as_file_mut();
        file.write_all(bytes).and_then(|()| file.sync_all())?;
        let renamed = self.file.into_temp_path().persist(&self.target);
        renamed.map_err(|failure| FileError::NotReplaced(failure.error.to_string()))
    }
}

#[test]
fn a_rename_that_fails_is_told_apart_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.csv");
    let replacement = Replacement::of(&path).unwrap();
    std::fs::create_dir(&path).unwrap();
    assert!(matches!(replacement.commit(b"new"), Err(FileError::NotReplaced(_))));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
