//! The window. Views read state and push actions; [`app::App`] applies them.
//!
//! No two of these modules use each other, even by way of others. `action` is at the bottom, then
//! come `widgets`, the views, and `app`.

mod action;
mod app;
mod arena;
mod axis;
mod bookmark;
mod browse;
mod canvas;
mod catalogue;
mod control;
mod cost;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod dialog;
mod document;
#[cfg(not(target_family = "wasm"))]
mod export;
mod field;
mod fonts;
mod gamepad;
mod geometry;
#[cfg(feature = "bench")]
pub mod headless;
mod hint;
mod input;
mod job;
mod keeper;
mod keys;
mod lecture;
mod lessons;
mod mending;
mod migration;
#[cfg(target_family = "wasm")]
pub mod page;
mod play;
mod preferences;
mod source;
mod step;
mod tabs;
#[cfg(test)]
mod tests;
mod theme;
mod thumbnail;
mod top_bar;
mod viewport;
mod watches;
mod widgets;
mod workbench;

#[cfg(not(target_family = "wasm"))]
pub use {app::NAME, desktop::open_window};
