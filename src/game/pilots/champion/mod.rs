use super::cycle::Cycle;
use crate::game::{Cell, Direction, Game};
#[derive(Clone, Debug)]
pub struct Champion(Cycle);
impl Champion {
    pub fn take_over(game: &Game) -> Option<Self> { Cycle::take_over(game).map(Self) }
    pub fn choose(&mut self, game: &Game) -> Option<Direction> { self.0.choose(game) }
    pub fn cycle(&self) -> Vec<Cell> { Vec::new() }
}
