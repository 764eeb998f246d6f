//! Keeping settings, progress and unsaved work safe from a crash, and from other windows.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::migration;
use super::preferences::Preferences;
use crate::platform::{FileError, Slot, Store};

const SETTINGS: &str = "settings";

#[derive(Clone, Copy)]
pub enum Work {
    Lesson,
    Lecture,
}

pub struct Keeper {
    /// None where the system has no place for one.
    store: Option<Store>,
    /// One for each kind of work, from when there has been something to put in it.
    slots: [Option<Slot>; 2],
    /// As this window last kept them.
    pub preferences: Preferences,
    /// As they were before the changes that could not be stored, which go with the next.
    unkept: Option<Preferences>,
}

fn to_text(value: &impl Serialize) -> Result<String, FileError> {
    let text = ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new());
    text.map_err(|error| FileError::Other(error.to_string()))
}

fn parse(text: Option<String>) -> Option<Preferences> {
    ron::from_str(&text?).ok()
}

impl Keeper {
    pub fn open(store: Option<Store>) -> Self {
        let preferences = store.as_ref().and_then(|store| {
            parse(store.get(SETTINGS)).or_else(|| {
                let (preferences, unsaved) = migration::read(store)?;
                // Once there are settings it is not read again. Until then, each launch tries.
                _ = store.update(SETTINGS, |settings| {
                    if let (None, Some(unsaved)) = (settings, unsaved) {
                        store.claim()?.keep(&to_text(&unsaved)?)?;
                    }
                    to_text(&preferences)
                });
                Some(preferences)
            })
        });
        Self {
            store,
            slots: [None, None],
            preferences: preferences.unwrap_or_default(),
            unkept: None,
        }
    }

    /// What `read` makes of the work of the last window that died. What this release cannot read is
    /// left for another.
    pub fn abandoned<T: DeserializeOwned, R>(
        &self,
        read: impl Fn(T) -> Option<R>,
    ) -> Option<(Slot, R)> {
        let mut abandoned = self.store.as_ref()?.abandoned();
        abandoned.find_map(|(slot, text)| Some((slot, read(ron::from_str(&text).ok()?)?)))
    }

    /// Makes an abandoned slot this window's own, once its work is open.
    pub fn adopt(&mut self, kind: Work, slot: Slot) {
        self.slots[kind as usize] = Some(slot);
    }

    /// Stores this window's changes, and leaves those of other windows.
    pub fn keep_preferences(&mut self, preferences: &Preferences) {
        let before = std::mem::replace(&mut self.preferences, preferences.clone());
        if let Some(store) = self.store.as_ref().filter(|_| *preferences != before) {
            let before = self.unkept.take().unwrap_or(before);
            let kept = store.update(SETTINGS, |stored| {
                let stored = parse(stored).unwrap_or_else(|| before.clone());
                to_text(&stored.with_changes(&before, preferences))
            });
            self.unkept = kept.is_err().then_some(before);
        }
    }

    pub fn keep_work(
        &mut self,
        kind: Work,
        work: Option<&impl Serialize>,
    ) -> Result<(), FileError> {
        match (work, &mut self.slots[kind as usize], &self.store) {
            (None, slot, _) => slot.iter().try_for_each(Slot::clear),
            (Some(work), Some(slot), _) => slot.keep(&to_text(work)?),
            (Some(work), slot, Some(store)) => slot.insert(store.claim()?).keep(&to_text(work)?),
            (Some(_), None, None) => Ok(()),
        }
    }
}
