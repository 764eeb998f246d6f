//! `rand`.

use crate::c::System;

/// The generator of the program's own system, so that its output matches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Random {
    /// An additive one.
    Glibc { state: [u32; 31], rear: usize },
    /// A linear one, which gives 15 bits.
    Microsoft(u32),
}

impl Random {
    pub fn seeded(seed: u32, system: System) -> Self {
        if system.is_windows() {
            return Self::Microsoft(seed);
        }
        let mut word = i64::from(seed.max(1) as i32);
        let state = std::array::from_fn(|_| {
            let current = word as u32;
            word = (word * 16807).rem_euclid(i32::MAX.into());
            current
        });
        let mut random = Self::Glibc { state, rear: 0 };
        for _ in 0..310 {
            random.next();
        }
        random
    }

    pub fn next(&mut self) -> u32 {
        match self {
            Self::Glibc { state, rear } => {
                let front = (*rear + 3) % 31;
                state[front] = state[front].wrapping_add(state[*rear]);
                *rear = (*rear + 1) % 31;
                state[front] >> 1
            }
            Self::Microsoft(state) => {
                *state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
                *state >> 16 & 0x7fff
            }
        }
    }
}
