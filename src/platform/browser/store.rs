//! What outlives a page: texts that all tabs share, and slots for each one's unsaved work.

use super::host;
use crate::platform::FileError;

/// Where the browser forbids storage, it is empty and every write fails.
#[derive(Clone, Debug)]
pub struct Store;

#[derive(Debug)]
pub struct Slot(String);

impl Store {
    pub fn get(&self, name: &str) -> Option<String> {
        host::get_shared(name)
    }

    pub fn update(
        &self,
        name: &str,
        change: impl FnOnce(Option<String>) -> Result<String, FileError>,
    ) -> Result<(), FileError> {
        Ok(host::set_shared(name, &change(self.get(name))?)?)
    }

    pub fn claim(&self) -> Result<Slot, FileError> {
        Ok(Slot(host::new_slot()))
    }

    /// What this tab left before it was loaded again, or else what closed tabs have left.
    pub fn abandoned(&self) -> impl Iterator<Item = (Slot, String)> + use<> {
        let read = |name: String| host::get_slot(&name).map(|text| (Slot(name), text));
        host::left_slots().into_iter().filter_map(read)
    }
}

impl Slot {
    pub fn keep(&self, text: &str) -> Result<(), FileError> {
        Ok(host::set_slot(&self.0, Some(text))?)
    }

    pub fn clear(&self) -> Result<(), FileError> {
        Ok(host::set_slot(&self.0, None)?)
    }
}
