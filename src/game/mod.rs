//! The rules of Snake, in plain Rust. They referee every C program.

mod board;
pub mod bodies;
mod food;
pub mod pilots;
mod rules;
#[cfg(test)]
pub mod tests;

pub use board::{Board, Cell, CellSet, Direction};
pub use rules::{Game, Move, Outcome};
