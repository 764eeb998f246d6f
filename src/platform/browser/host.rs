//! What the page does for the program. `web/host.js` says how.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Promise;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// A file that the user has handed to the page.
    pub type Handed;
    #[wasm_bindgen(method, getter)]
    pub fn path(this: &Handed) -> String;
    /// None if it is too large, or could not be read.
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Handed) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    pub fn error(this: &Handed) -> Option<String>;

    /// It has files, or a link, or else says that the screen is no longer filled.
    pub type Happening;
    #[wasm_bindgen(method, getter)]
    pub fn files(this: &Happening) -> Option<Vec<Handed>>;
    #[wasm_bindgen(method, getter)]
    pub fn link(this: &Happening) -> Option<String>;

    #[wasm_bindgen(js_name = nextTurn)]
    pub fn next_turn() -> Promise;
    /// Gives a [`Happening`].
    #[wasm_bindgen(js_name = nextHappening)]
    pub fn next_happening() -> Promise;
    /// Gives a [`Happening`] with files.
    pub fn pick(endings: &str) -> Promise;
    pub fn download(name: &str, bytes: &[u8]);
    pub fn font(name: &str) -> Vec<u8>;

    #[wasm_bindgen(js_name = getShared)]
    pub fn get_shared(name: &str) -> Option<String>;
    #[wasm_bindgen(catch, js_name = setShared)]
    pub fn set_shared(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = newSlot)]
    pub fn new_slot() -> String;
    #[wasm_bindgen(js_name = leftSlots)]
    pub fn left_slots() -> Vec<String>;
    #[wasm_bindgen(js_name = getSlot)]
    pub fn get_slot(slot: &str) -> Option<String>;
    #[wasm_bindgen(catch, js_name = setSlot)]
    pub fn set_slot(slot: &str, text: Option<&str>) -> Result<(), JsValue>;

    pub fn canvas() -> JsValue;
    /// The page's address, with no fragment.
    pub fn site() -> String;
    /// The fragment, unless this tab has opened it before.
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = setFragment)]
    pub fn set_fragment(fragment: &str);
    /// The fragment of a link to where the user left off.
    #[wasm_bindgen(js_name = getPlace)]
    pub fn get_place() -> Option<String>;
    #[wasm_bindgen(js_name = setPlace)]
    pub fn set_place(fragment: Option<&str>);
    /// Whether this tab was loaded again because the program had failed.
    #[wasm_bindgen(js_name = hasCrashed)]
    pub fn has_crashed() -> bool;
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = fillScreen)]
    pub fn fill_screen(fills: bool);
    /// What the canvas shows, in words.
    pub fn describe(language: &str, title: &str, step: &str, output: &str);
    #[wasm_bindgen(js_name = setBusy)]
    pub fn set_busy(is_busy: bool);
    /// Covers the canvas with a message: the program cannot go on.
    pub fn fail(detail: &str);
}
