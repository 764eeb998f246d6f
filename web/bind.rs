//! Writes the JavaScript that joins the module to its page: `bind MODULE FOLDER`.
//!
//! It is the one part of `wasm-bindgen-cli` that `web/build` needs, and much quicker to build.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bind MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    // The functions' names would be a sixth of the download, and a panic says its own place.
    bindgen.demangle(false).remove_name_section(true);
    Ok(bindgen.input_path(module).web(true)?.generate(folder)?)
}
