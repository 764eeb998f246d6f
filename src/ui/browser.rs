//! The system's own dialog for choosing a file. The window carries on while it is up.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use egui::Ui;
use rfd::{AsyncFileDialog, FileHandle};

use super::widgets::Env;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Open,
    Save,
}

#[derive(Default)]
pub struct Browser(Option<Pin<Box<dyn Future<Output = Option<FileHandle>>>>>);

impl Browser {
    /// The button that brings it up, at `path`.
    pub fn button(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        errand: Errand,
        path: &Path,
        endings: &[&str],
    ) {
        if !ui.add_enabled(self.0.is_none(), env.button(env.say("dialog-browse"), false)).clicked()
        {
            return;
        }
        let mut system = AsyncFileDialog::new().add_filter(endings.join(", "), endings);
        if let Some(folder) = path.parent().filter(|folder| folder.is_dir()) {
            system = system.set_directory(folder);
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        self.0 = Some(match errand {
            Errand::Open => Box::pin(system.pick_file()),
            Errand::Save => Box::pin(system.set_file_name(name).save_file()),
        });
    }

    /// Once it has closed, what was picked in it, if anything.
    pub fn poll(&mut self, ui: &Ui) -> Option<Option<PathBuf>> {
        let Poll::Ready(picked) =
            self.0.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        else {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
            return None;
        };
        self.0 = None;
        Some(picked.map(|file| file.path().into()))
    }
}
