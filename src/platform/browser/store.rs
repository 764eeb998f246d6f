//! What outlives a page: texts that all tabs share, and a slot for each one's unsaved work.
//!
//! The slot is in the session's storage, which the browser keeps apart for each tab, and brings
//! back with it after a reload or a crash.

use web_sys::Storage;

use crate::platform::FileError;

const UNSAVED: &str = "snakestep/unsaved";

#[derive(Clone, Debug)]
pub struct Store {
    shared: Storage,
    own: Storage,
}

#[derive(Debug)]
pub struct Slot(Storage);

impl Store {
    /// None if the browser forbids storage.
    pub fn of_page() -> Option<Self> {
        let window = web_sys::window()?;
        Some(Self { shared: window.local_storage().ok()??, own: window.session_storage().ok()?? })
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.shared.get_item(&format!("snakestep/{name}")).ok()?
    }

    pub fn update(
        &self,
        name: &str,
        change: impl FnOnce(Option<String>) -> Result<String, FileError>,
    ) -> Result<(), FileError> {
        Ok(self.shared.set_item(&format!("snakestep/{name}"), &change(self.get(name))?)?)
    }

    pub fn claim(&self) -> Result<Slot, FileError> {
        Ok(Slot(self.own.clone()))
    }

    /// What this tab left before it was loaded again.
    pub fn abandoned(&self) -> impl Iterator<Item = (Slot, String)> + use<> {
        let text = self.own.get_item(UNSAVED).ok().flatten();
        text.map(|text| (Slot(self.own.clone()), text)).into_iter()
    }
}

impl Slot {
    pub fn keep(&self, text: &str) -> Result<(), FileError> {
        Ok(self.0.set_item(UNSAVED, text)?)
    }

    pub fn clear(&self) -> Result<(), FileError> {
        Ok(self.0.remove_item(UNSAVED)?)
    }
}
