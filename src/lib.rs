//! Snakestep: a step debugger that teaches data structures through the game Snake.
//!
//! The library offers only [`main`]. `docs/architecture.md` is the map of what lies behind it.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod c;
mod cli;
mod diagram;
mod export;
mod game;
mod lab;
mod lesson;
mod machine;
mod platform;
mod session;
#[cfg(test)]
mod tests;
mod text;
mod ui;

pub use cli::main;
