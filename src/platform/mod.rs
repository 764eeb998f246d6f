//! What differs between a desktop and a browser.

mod desktop;

pub use desktop::on_deep_stack;
