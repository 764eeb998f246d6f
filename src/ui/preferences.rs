//! What the window remembers between runs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::bookmark::Bookmark;
use super::field::Field;
use super::geometry::Geometry;
use super::hint::Hint;
use crate::lesson::course::Number;
use crate::platform::IS_BROWSER;
use crate::text::Language;

const RECENT_FILES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// None follows the system.
    pub language: Option<Language>,
    pub dark: bool,
    pub zoom: Zoom,
    /// Whether motion is turned off.
    pub still: bool,
    pub skips_questions: bool,
    /// The built-in lessons that have been taken to their takeaways.
    pub finished: BTreeSet<Number>,
    pub speed: Speed,
    pub field: Field,
    pub best: BTreeMap<Field, usize>,
    /// Newest first.
    pub recent: Vec<PathBuf>,
    pub geometry: Geometry,
    pub bookmark: Option<Bookmark>,
    pub hint: Hint,
}

impl Preferences {
    /// These, with what one window has changed from `before` to `after`. Progress only adds up.
    pub fn with_changes(mut self, before: &Self, after: &Self) -> Self {
        macro_rules! take_changed {
            ($($field:ident),+) => {
                // A field that is left out here does not compile.
                let Self { $($field,)+ finished: _, best: _, recent: _, bookmark: _, hint: _ } = *after;
                $(if $field != before.$field {
                    self.$field = $field;
                })+
            };
        }
        take_changed!(language, dark, zoom, still, skips_questions, speed, field, geometry);
        if after.bookmark != before.bookmark {
            self.bookmark.clone_from(&after.bookmark);
        }
        self.hint = self.hint.max(after.hint);
        self.finished.extend(&after.finished);
        for (&field, &score) in &after.best {
            let best = self.best.entry(field).or_default();
            *best = score.max(*best);
        }
        let is_news = |(nth, path): &(usize, &PathBuf)| {
            !before.recent.iter().take(nth + 1).any(|old| old == *path)
        };
        after
            .recent
            .iter()
            .enumerate()
            .filter(is_news)
            .rev()
            .for_each(|(_, path)| self.remember(path));
        self
    }

    pub fn remember(&mut self, path: &Path) {
        // The store is text, so it cannot hold other names. A page cannot open a file by its name.
        if path.to_str().is_some() && !IS_BROWSER {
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Zoom(i8);

impl Zoom {
    pub fn plus(self, steps: i8) -> Self {
        Self(self.0.saturating_add(steps).clamp(-3, 4))
    }

    pub fn factor(self) -> f32 {
        1.0 + 0.1 * f32::from(self.plus(0).0)
    }
}
