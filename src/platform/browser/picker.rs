//! The browser's own dialog for choosing files.

use std::path::{Path, PathBuf};

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::{files, host};

#[derive(Clone, Default)]
pub struct Picker(());

impl Picker {
    /// Files to read, which the page keeps until it is given others.
    pub fn open(
        &self,
        _near: &Path,
        endings: &[&str],
    ) -> impl Future<Output = Vec<PathBuf>> + use<> {
        let picked = JsFuture::from(host::pick(&format!(".{}", endings.join(",."))));
        async {
            let picked = picked.await.ok().map(JsCast::unchecked_into::<host::Happening>);
            picked.and_then(|it| it.files()).map(files::receive).unwrap_or_default()
        }
    }

    /// A name to write to. Where the file goes, the browser asks when it is downloaded.
    pub fn save(
        &self,
        suggestion: &Path,
        _endings: &[&str],
    ) -> impl Future<Output = Option<PathBuf>> + use<> {
        std::future::ready(Some(suggestion.into()))
    }
}
