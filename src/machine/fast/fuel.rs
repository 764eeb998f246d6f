//! Counts steps for a host that need not hear of each, with one subtraction.

use crate::machine::{Host, Machine};

/// From the top: effort in 32 bits, then steps and steps that call in 16 bits each.
const EFFORT_SHIFT: u32 = 32;
const STEPS_SHIFT: u32 = 16;
const MOST: u64 = u16::MAX as u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost(i64);

impl Cost {
    pub fn of_step(calls: bool) -> Self {
        Self((1 << EFFORT_SHIFT) - (1 << STEPS_SHIFT) - i64::from(calls))
    }

    pub fn of_charge(steps: u32) -> Self {
        Self(i64::from(steps).min(MOST as i64 + 1) << EFFORT_SHIFT)
    }
}

/// Effort that may be spent without a word to the host. It counts down, and the steps count up.
pub struct Fuel {
    granted: u64,
    counts: i64,
}

impl Fuel {
    #[inline(always)]
    pub fn new(machine: &Machine, host: &impl Host) -> Self {
        let granted = host.leeway(machine.effort).min(machine.allowance).min(MOST);
        Self { granted, counts: (granted as i64) << EFFORT_SHIFT }
    }

    /// False, and nothing is spent, if there is not enough.
    #[inline(always)]
    pub fn spend(&mut self, cost: Cost) -> bool {
        self.counts -= cost.0;
        if self.counts < 0 {
            std::hint::cold_path();
            self.counts += cost.0;
            return false;
        }
        true
    }

    /// Enters what has been spent in the machine's accounts and the host's.
    #[inline(always)]
    pub fn settle(self, machine: &mut Machine, host: &mut impl Host) {
        let effort = self.granted - (self.counts >> EFFORT_SHIFT) as u64;
        if effort > 0 {
            machine.effort += effort;
            machine.allowance -= effort;
            host.passed(self.counts as u64 >> STEPS_SHIFT & MOST, self.counts as u64 & MOST);
        }
    }
}
