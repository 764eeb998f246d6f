//! Noticing that another program has saved a file.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::Background;
use super::side::files::{Stamp, stamp};

/// With threads, one of them looks while the window sleeps. Without, each frame looks.
#[derive(Default)]
pub struct Watcher {
    paths: Vec<PathBuf>,
    files: Arc<Mutex<Vec<Watched>>>,
}

struct Watched {
    stamp: Option<Stamp>,
    is_changing: bool,
    has_changed: bool,
}

/// True if one of `paths` has changed, and has been left alone since the last look.
fn look(paths: &[PathBuf], files: &Mutex<Vec<Watched>>) -> bool {
    // A network drive may be slow to answer, so the lock is taken afterwards.
    let stamps: Vec<_> = paths.iter().map(|path| stamp(path)).collect();
    let Ok(mut files) = files.lock() else { return false };
    for (file, stamp) in files.iter_mut().zip(stamps) {
        let is_changing = std::mem::replace(&mut file.stamp, stamp) != stamp;
        // An editor may write a file in several goes.
        file.has_changed |= file.is_changing && !is_changing && stamp.is_some();
        file.is_changing = is_changing;
    }
    files.iter().any(|file| file.has_changed)
}

impl Watcher {
    /// Those of `paths` that have changed since it was last asked about them.
    pub fn changes(&mut self, background: &Background, paths: Vec<PathBuf>) -> Vec<PathBuf> {
        if self.paths != paths {
            let watched = |path: &PathBuf| Watched {
                stamp: stamp(path),
                is_changing: false,
                has_changed: false,
            };
            *self = Self { files: Mutex::new(paths.iter().map(watched).collect()).into(), paths };
            #[cfg(not(target_family = "wasm"))]
            if background.has_threads() && !self.paths.is_empty() {
                self.look_from_a_thread(background.waker());
            }
        }
        if !background.has_threads() {
            look(&self.paths, &self.files);
        }
        let Ok(mut files) = self.files.lock() else { return Vec::new() };
        let changed = self.paths.iter().zip(files.iter_mut());
        changed
            .filter_map(|(path, file)| std::mem::take(&mut file.has_changed).then(|| path.clone()))
            .collect()
    }

    #[cfg(not(target_family = "wasm"))]
    fn look_from_a_thread(&self, wake: impl Fn() + Send + 'static) {
        let (paths, files) = (self.paths.clone(), Arc::downgrade(&self.files));
        super::side::spawn(move || {
            while let Some(has_changed) = files.upgrade().map(|files| look(&paths, &files)) {
                if has_changed {
                    wake();
                }
                std::thread::sleep(std::time::Duration::from_millis(250));
            }
        });
    }
}
