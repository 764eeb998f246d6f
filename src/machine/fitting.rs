//! The size of the screen for a program that uses curses.
//!
//! Such a program is often written for its author's own large terminal, and cannot ask for one. So
//! its opening is tried on a copy of the machine, with no keys, on larger and larger screens.

use super::{Host, Machine, Stop};
use crate::c::SiteId;
use crate::console::{Input, Keys, Size};

const LARGER: [Size; 3] = [
    Size { columns: 120, rows: 45 },
    Size { columns: 160, rows: 50 },
    Size { columns: 220, rows: 56 },
];
/// A trial ends after so much effort, or at the program's first wait.
const TRIAL_EFFORT: u64 = 200_000;

struct Trial {
    end: u64,
}

impl Host for Trial {
    fn step(&mut self, _: SiteId, _: usize, effort: u64) -> bool {
        effort >= self.end
    }
}

impl Machine {
    /// Comes as `main` begins. What fits no screen keeps the usual one.
    pub(super) fn fit_screen(&mut self) {
        let usual = self.console.terminal().size();
        let fitting = [usual].into_iter().chain(LARGER).find(|&size| self.fits(size));
        if let Some(size) = fitting.filter(|&size| size != usual) {
            self.console.terminal_mut().resize(size);
        }
    }

    /// A program that does not fit writes outside its windows, or gives up at once.
    fn fits(&self, size: Size) -> bool {
        let (mut copy, mut keys) = (self.clone(), Keys::default());
        keys.set_horizon(Some(0));
        copy.console.set_keys(keys);
        copy.console.set_input(Input::open());
        copy.console.terminal_mut().resize(size);
        copy.carry_on_everywhere();
        copy.allowance = 2 * TRIAL_EFFORT;
        let ending = copy.run(&mut Trial { end: self.effort + TRIAL_EFFORT });
        !copy.console.is_cramped && !matches!(ending, Ok(Stop::Exited(_) | Stop::Returned(_)))
    }
}
