//! Where the next food goes.

use rand::Rng;
use rand_pcg::Pcg32;

use super::Cell;

/// The PCG reference stream. Changing it would change every saved game.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

#[derive(Clone, Debug)]
pub struct FoodSupply {
    listed: std::vec::IntoIter<Cell>,
    generator: Pcg32,
}

impl FoodSupply {
    pub fn new(listed: Vec<Cell>, seed: u64) -> Self {
        Self { listed: listed.into_iter(), generator: Pcg32::new(seed, STREAM) }
    }

    /// The next listed cell that is free, or else a random free one of `cells`.
    pub fn serve(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        is_free: impl Fn(&Cell) -> bool,
    ) -> Option<Cell> {
        self.listed.find(&is_free).or_else(|| {
            let free: Vec<Cell> = cells.filter(is_free).collect();
            // Not `random_range`, whose results may change between releases of `rand`.
            let index = self.generator.next_u64().checked_rem(free.len() as u64)?;
            Some(free[index as usize])
        })
    }
}
