//! Long work on another thread, which reports as it goes.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use egui::{Context, ProgressBar, Ui};

use super::widgets::Env;
use crate::session::{Cancel, STACK_BYTES, Server, Worker};

/// A session on a thread of its own.
pub fn spawn_worker(context: &Context) -> Worker {
    let context = context.clone();
    let (worker, server): (_, Server) = Worker::new(move || context.request_repaint());
    std::thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || futures_lite::future::block_on(server.serve()))
        .expect("a thread for the session");
    worker
}

/// Dropping it calls it off.
pub struct Job<T> {
    reports: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(
        context: &Context,
        work: impl FnOnce(&Cancel, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Self {
        let ((sender, reports), cancel) = (channel(), Cancel::default());
        let (context, shared) = (context.clone(), cancel.clone());
        let run = move || {
            work(&shared, &|report| {
                if sender.send(report).is_ok() {
                    context.request_repaint();
                }
            });
            drop(sender);
            context.request_repaint();
        };
        std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(run)
            .expect("a thread for the job");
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
