//! Long work in the background, which reports as it goes.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use egui::{ProgressBar, Ui};

use super::widgets::Env;
use crate::platform::Background;
use crate::session::{Cancel, Worker};

/// A session that is served in the background.
pub fn spawn_worker(background: &Background) -> Worker {
    let (worker, server) = Worker::new(background.waker());
    background.spawn(|| server.serve());
    worker
}

/// Dropping it calls it off. One that panics has ended, and the window says so.
pub struct Job<T> {
    reports: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    /// Where there are no threads, the window waits for `work` until its next `await`.
    pub fn spawn(
        background: &Background,
        work: impl AsyncFnOnce(&Cancel, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Self {
        let ((sender, reports), cancel) = (channel(), Cancel::default());
        let (wake, shared) = (background.waker(), cancel.clone());
        background.spawn(async move || {
            let report = |report| sender.send(report).map_or((), |()| wake());
            _ = shared.unless(work(&shared, &report)).await;
        });
        Self { reports, cancel }
    }

    /// What a job has reported since it was last asked. One that has ended is taken away.
    pub fn collect(job: &mut Option<Self>) -> Vec<T> {
        let mut collected = Vec::new();
        while let Some(running) = job {
            match running.reports.try_recv() {
                Ok(report) => collected.push(report),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => *job = None,
            }
        }
        collected
    }

    /// A Cancel button, and a bar that is `share` full.
    pub fn show_progress(job: &mut Option<Self>, ui: &mut Ui, env: &Env, share: f32) {
        if ui.add(env.button(env.say("answer-cancel"), false)).clicked() {
            *job = None;
        }
        ui.add(
            ProgressBar::new(share)
                .desired_width(160.0)
                .desired_height(10.0)
                .fill(env.palette.read.strong),
        );
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.set(true);
    }
}
