//! The system's own dialog for choosing a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rfd::AsyncFileDialog;
use winit::window::Window;

/// Its dialogs stay in front of the window, if it has one.
#[derive(Clone, Default)]
pub struct Picker(Option<Arc<Window>>);

impl Picker {
    pub fn over(window: Option<Arc<Window>>) -> Self {
        Self(window)
    }

    fn dialog(&self, near: &Path, endings: &[&str]) -> AsyncFileDialog {
        let mut dialog = AsyncFileDialog::new().add_filter(endings.join(", "), endings);
        if let Some(window) = &self.0 {
            dialog = dialog.set_parent(window);
        }
        match near.parent().filter(|folder| folder.is_dir()) {
            Some(folder) => dialog.set_directory(folder),
            None => dialog,
        }
    }

    /// Files to read.
    pub fn open(
        &self,
        near: &Path,
        endings: &[&str],
    ) -> impl Future<Output = Vec<PathBuf>> + use<> {
        let picked = self.dialog(near, endings).pick_files();
        async { picked.await.iter().flatten().map(|file| file.path().into()).collect() }
    }

    /// A name to write to. The system asks before it names a file that exists.
    pub fn save(
        &self,
        suggestion: &Path,
        endings: &[&str],
    ) -> impl Future<Output = Option<PathBuf>> + use<> {
        let name = suggestion.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let picked = self.dialog(suggestion, endings).set_file_name(name).save_file();
        async { Some(picked.await?.path().into()) }
    }
}
