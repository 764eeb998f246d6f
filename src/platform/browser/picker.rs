//! The browser's own dialog for choosing a file.

use std::path::{Path, PathBuf};

use rfd::AsyncFileDialog;

use super::files;

#[derive(Clone, Default)]
pub struct Picker(());

impl Picker {
    /// Files to read, which the page keeps from then on.
    pub fn open(
        &self,
        _near: &Path,
        endings: &[&str],
    ) -> impl Future<Output = Vec<PathBuf>> + use<> {
        let picked = AsyncFileDialog::new().add_filter(endings.join(", "), endings).pick_files();
        async {
            let mut names = Vec::new();
            for file in picked.await.unwrap_or_default() {
                let name = PathBuf::from(file.file_name());
                files::remember(&name, file.read().await);
                names.push(name);
            }
            names
        }
    }

    /// A name to write to. Where the file goes, the browser asks when it is downloaded.
    pub fn save(
        &self,
        suggestion: &Path,
        _endings: &[&str],
    ) -> impl Future<Output = Option<PathBuf>> + use<> {
        std::future::ready(Some(files::absolute(suggestion)))
    }
}
