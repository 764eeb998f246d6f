//! What the window remembers between runs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::play::Field;
use crate::text::Language;

const RECENT_FILES: usize = 6;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// None follows the system.
    pub language: Option<Language>,
    pub dark: bool,
    pub zoom: Zoom,
    /// Whether motion is turned off.
    pub still: bool,
    pub skips_questions: bool,
    /// The built-in lessons that have been taken to their ends.
    pub done: BTreeSet<String>,
    pub speed: Speed,
    pub field: Field,
    pub best: BTreeMap<Field, usize>,
    /// Newest first.
    pub recent: Vec<PathBuf>,
}

impl Preferences {
    pub fn remember(&mut self, path: &Path) {
        // The store is text, so it cannot hold other names.
        if path.to_str().is_some() {
            self.recent.retain(|recent| recent != path);
            self.recent.insert(0, path.into());
            self.recent.truncate(RECENT_FILES);
        }
    }
}

/// Steps a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed(pub u8);

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl Speed {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(4), Self(8), Self(20), Self(60)];

    pub fn seconds_per_step(self) -> f64 {
        1.0 / f64::from(self.0.max(1))
    }
}

/// Steps from the size that suits the window.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Zoom(i8);

impl Zoom {
    pub fn plus(self, steps: i8) -> Self {
        Self(self.0.saturating_add(steps).clamp(-3, 4))
    }

    pub fn factor(self) -> f32 {
        1.0 + 0.1 * f32::from(self.plus(0).0)
    }
}
