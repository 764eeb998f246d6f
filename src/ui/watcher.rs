//! Noticing that another program has saved a file. The window sleeps meanwhile.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use egui::Context;

use super::job::Job;

const LOOK_EVERY: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Watcher {
    paths: Vec<PathBuf>,
    job: Option<Job<PathBuf>>,
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

impl Watcher {
    /// Those of `paths` that have changed since it was last asked about them.
    pub fn changes(&mut self, context: &Context, paths: Vec<PathBuf>) -> Vec<PathBuf> {
        if self.paths != paths {
            let mut files: Vec<_> =
                paths.iter().map(|path| (path.clone(), stamp(path), false)).collect();
            self.job = (!paths.is_empty()).then(|| {
                Job::spawn(context, move |cancel, report| {
                    while cancel.check().is_ok() {
                        std::thread::sleep(LOOK_EVERY);
                        for (path, known, was_changing) in &mut files {
                            let is_changing = std::mem::replace(known, stamp(path)) != *known;
                            // An editor may write a file in several goes.
                            if std::mem::replace(was_changing, is_changing)
                                && !is_changing
                                && known.is_some()
                            {
                                report(path.clone());
                            }
                        }
                    }
                })
            });
            self.paths = paths;
        }
        Job::collect(&mut self.job)
    }
}
