//! Running a program for only so many steps, so that it cannot hold up its class.

use std::pin::pin;

use futures_lite::future::{block_on, poll_once};

use super::Exam;
use crate::machine::{DEFAULT_STEP_LIMIT, Machine};
use crate::session::{Compiled, Run, SLICE};

/// Unless it is given, the budget lets a call reach its own limit, with as much again to spare.
const CALLS: u64 = 2;
/// It also lets a program be so many times slower than the lesson's own.
const SLOWNESS: u64 = 20;

impl Exam {
    /// What the budget is at least.
    pub(super) fn least_budget(&self) -> u64 {
        let usual = self.step_limit.max(DEFAULT_STEP_LIMIT).saturating_mul(CALLS);
        self.lesson.grading.budget.unwrap_or(usual)
    }

    pub(super) fn budget(&self) -> u64 {
        let own = || self.own_steps.get_or_init(|| self.count_own_steps()).saturating_mul(SLOWNESS);
        self.lesson.grading.budget.unwrap_or_else(|| own().max(self.least_budget()))
    }

    /// The lesson's own programs are run only once a student's has taken long.
    pub(super) fn allows(&self, steps: u64) -> bool {
        steps <= self.least_budget() || steps <= self.budget()
    }

    fn count_own_steps(&self) -> u64 {
        let steps = |trial: &super::Trial| {
            let compiled = Compiled::new(trial.set(self.lesson.clone())).ok()?;
            let mut run = block_on(Run::start_with(&compiled, self.step_limit, unattended));
            block_on(run.reach(usize::MAX));
            let is_sound = run.tracks.iter().all(|track| track.problem.is_none());
            run.tracks.iter().map(|track| track.lane.machine.effort()).max().filter(|_| is_sound)
        };
        self.trials.iter().map_while(steps).sum()
    }
}

/// A case has input and no keys, so no program is played as a game.
fn unattended(machine: &mut Machine) {
    machine.console_mut().set_game(false);
}

/// None if the set-up alone takes more steps than `allows` does.
pub fn start(compiled: &Compiled, step_limit: u64, allows: impl Fn(u64) -> bool) -> Option<Run> {
    // Each call of the set-up pauses once, however short it is.
    let calls = compiled.lesson.game.as_ref().map_or(0, |game| game.snake.len() as u64) + 1;
    let mut starting = pin!(Run::start_with(compiled, step_limit, unattended));
    let mut polls = (0_u64..).take_while(|polls| allows(polls.saturating_sub(calls + 1) * SLICE));
    polls.find_map(|_| block_on(poll_once(&mut starting)))
}

/// Runs until `round` is over, or the run is. False if that takes more steps than `allows` does.
pub fn reach(run: &mut Run, round: usize, allows: impl Fn(u64) -> bool) -> bool {
    while run.advance_to(round) {
        let lane = &run.tracks[0].lane;
        if run.outcome.is_none() && !lane.is_stopped() && !allows(lane.machine.effort()) {
            return false;
        }
    }
    true
}
