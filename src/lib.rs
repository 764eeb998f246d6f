//! Snakestep: a step debugger that teaches data structures through the game Snake.
//!
//! The library offers only [`main`]. `docs/architecture.md` is the map of what lies behind it.

// A browser has no command line and no export, and so no use for what only those call.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

#[cfg(feature = "bench")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
#[doc(hidden)]
pub mod bench;
mod c;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod console;
mod diagram;
#[cfg(not(target_family = "wasm"))]
mod export;
mod game;
mod lab;
mod lesson;
mod machine;
mod platform;
mod screen;
mod session;
#[cfg(test)]
mod tests;
mod text;
mod ui;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;
#[cfg(target_family = "wasm")]
pub use ui::page::main;
