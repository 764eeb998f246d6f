//! `rand`.

/// The additive generator that glibc's `rand` uses, so that output matches gcc's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random {
    state: [u32; 31],
    rear: usize,
}

impl Random {
    pub fn seeded(seed: u32) -> Self {
        let mut word = i64::from(seed.max(1) as i32);
        let state = std::array::from_fn(|_| {
            let current = word as u32;
            word = (word * 16807).rem_euclid(i32::MAX.into());
            current
        });
        let mut random = Self { state, rear: 0 };
        for _ in 0..310 {
            random.next();
        }
        random
    }

    pub fn next(&mut self) -> u32 {
        let front = (self.rear + 3) % 31;
        self.state[front] = self.state[front].wrapping_add(self.state[self.rear]);
        self.rear = (self.rear + 1) % 31;
        self.state[front] >> 1
    }
}
