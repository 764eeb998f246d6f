//! Files as a name and bytes: those that the user has picked, and those that the page has written.
//! Writing one also downloads it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use web_sys::js_sys::{Array, Uint8Array};
use web_sys::wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlElement, Url};

use crate::platform::FileError;

/// How many times the page has been given a file of that name.
pub type Stamp = u64;

thread_local! {
    static FILES: RefCell<HashMap<PathBuf, (Stamp, Vec<u8>)>> = RefCell::default();
    /// The last download's address, which holds its bytes until it is revoked.
    static DOWNLOAD: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(super) fn remember(path: &Path, bytes: Vec<u8>) {
    let stamp = stamp(path).unwrap_or(0) + 1;
    FILES.with_borrow_mut(|files| files.insert(path.into(), (stamp, bytes)));
}

pub fn is_file(path: &Path) -> bool {
    stamp(path).is_some()
}

/// A page has no folders.
pub fn is_folder(_: &Path) -> bool {
    false
}

pub fn list(_: &Path) -> Vec<(OsString, bool)> {
    FILES.with_borrow(|files| files.keys().map(|name| (name.into(), false)).collect())
}

pub fn absolute(path: &Path) -> PathBuf {
    path.file_name().unwrap_or_default().into()
}

pub fn stamp(path: &Path) -> Option<Stamp> {
    FILES.with_borrow(|files| Some(files.get(&absolute(path))?.0))
}

pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    FILES.with_borrow(|files| match files.get(&absolute(path)) {
        None => Err(FileError::NotFound),
        Some((_, bytes)) if bytes.len() > limit => Err(FileError::TooLarge),
        Some((_, bytes)) => Ok(bytes.clone()),
    })
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    check_writable(path)?;
    let name = absolute(path);
    let page = web_sys::window().and_then(|window| window.document()).ok_or(FileError::Denied)?;
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let (address, link) = (Url::create_object_url_with_blob(&blob)?, page.create_element("a")?);
    link.set_attribute("href", &address)?;
    link.set_attribute("download", &name.to_string_lossy())?;
    link.unchecked_into::<HtmlElement>().click();
    remember(&name, bytes.into());
    DOWNLOAD.replace(Some(address)).map(|last| Url::revoke_object_url(&last)).transpose()?;
    Ok(())
}

pub fn check_writable(path: &Path) -> Result<(), FileError> {
    path.file_name().map(drop).ok_or(FileError::NotAFile)
}
