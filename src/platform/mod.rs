//! What differs between a desktop and a browser. Nothing else but `cli` may use the system's
//! clock, threads or files: `clippy.toml` sees to that.
//!
//! | | Desktop | Browser |
//! |---|---|---|
//! | [`files`] | the file system | what the user has handed to the page, and downloads |
//! | [`Store`] | files in the user's data folder | the browser's storage |
//! | [`Background`] | a thread for each task | turns between the browser's own work |
//!
//! Both sides offer the same names, so that their callers need no `cfg`. What the browser
//! has besides is for `ui::page`, and for the fonts that a page fetches.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod background;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(test)]
mod tests;
mod watcher;

use std::time::Duration;

pub use background::{Background, panic_words};
#[cfg(target_family = "wasm")]
use browser as side;
#[cfg(target_family = "wasm")]
pub use browser::{News, host};
#[cfg(not(target_family = "wasm"))]
use desktop as side;
pub use side::picker::Picker;
pub use side::store::{Slot, Store};
pub use side::{files, on_deep_stack};
pub use watcher::Watcher;

/// For leaving out what a page cannot do, or a desktop has no use for.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    NotFound,
    /// A folder, a device or a pipe.
    NotAFile,
    Denied,
    TooLarge,
    /// The new file was written, but the old one would not give way. In the system's words.
    NotReplaced(String),
    /// In the system's words.
    Other(String),
}

/// Measures time from when it was started.
///
/// On a desktop `web_time`'s `Instant` is `std`'s, so lints could not tell the two apart.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(web_time::Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(web_time::Instant::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed()
    }
}

/// A small seed that is another each time, except in tests.
pub fn fresh_seed() -> u64 {
    let now = web_time::UNIX_EPOCH.elapsed().ok().filter(|_| !cfg!(test));
    now.map_or(1, |since| since.as_millis() as u64 % 1_000_000)
}
