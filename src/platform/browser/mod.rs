//! The browser's side: one thread, and no files but those that the user hands to the page.

pub mod files;
pub mod picker;
pub mod store;

use web_sys::wasm_bindgen::JsValue;

use super::FileError;

/// A page has one stack, whose size is set when it is linked.
pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    work()
}

impl From<JsValue> for FileError {
    fn from(error: JsValue) -> Self {
        Self::Other(web_sys::js_sys::Object::from(error).to_string().into())
    }
}
