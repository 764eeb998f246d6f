//! The button for the system's own file dialog. The window carries on while that is up.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use egui::Ui;

use super::widgets::Env;
use crate::platform::Picker;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Open,
    Save,
}

pub struct BrowseButton {
    picker: Picker,
    picking: Option<Pin<Box<dyn Future<Output = Vec<PathBuf>>>>>,
}

impl BrowseButton {
    pub fn new(picker: &Picker) -> Self {
        Self { picker: picker.clone(), picking: None }
    }

    /// A click brings the dialog up at `path`.
    pub fn show(&mut self, ui: &mut Ui, env: &Env, access: Access, path: &Path, endings: &[&str]) {
        let button = env.button(env.say("dialog-browse"), false);
        if ui.add_enabled(self.picking.is_none(), button).clicked() {
            self.start(access, path, endings);
        }
    }

    pub fn start(&mut self, access: Access, path: &Path, endings: &[&str]) {
        self.picking = Some(match access {
            Access::Open => Box::pin(self.picker.open(path, endings)),
            Access::Save => {
                let picked = self.picker.save(path, endings);
                Box::pin(async { Vec::from_iter(picked.await) })
            }
        });
    }

    /// Once the dialog has closed, what was picked in it, if anything.
    pub fn poll(&mut self, ui: &Ui) -> Option<Vec<PathBuf>> {
        let Poll::Ready(picked) =
            self.picking.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        else {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
            return None;
        };
        self.picking = None;
        Some(picked)
    }
}
