//! Native pilots. All but the champion are twins of C programs, and make the same moves.

mod champion;
mod cycle;
mod search;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Game};
use champion::Champion;
use cycle::Cycle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pilot {
    Bfs,
    Virtual,
    Cycle,
    Champion,
}

impl Pilot {
    pub const ALL: [Self; 4] = [Self::Bfs, Self::Virtual, Self::Cycle, Self::Champion];

    /// Also the name of its C program, if it has one.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Virtual => "virtual",
            Self::Cycle => "cycle",
            Self::Champion => "champion",
        }
    }

    /// None if it cannot steer from this position.
    pub fn take_over(self, game: &Game) -> Option<Helm> {
        let steering = match self {
            Self::Bfs => Steering::Bfs,
            Self::Virtual => Steering::Virtual,
            Self::Cycle => Steering::Cycle(Cycle::take_over(game)?),
            Self::Champion => Steering::Champion(Champion::take_over(game)?.into()),
        };
        Some(Helm { steering })
    }
}

/// Why a pilot goes the way it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    Food,
    Tail,
    Wander,
    SafeFood,
    Detour,
    Shortcut,
    Follow,
    Join,
    Reshape,
}

/// What a pilot has in mind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub motive: Motive,
    /// From the next step on.
    pub path: Vec<Cell>,
    /// The cycle that it keeps to, if any.
    pub cycle: Vec<Cell>,
}

/// A pilot that is steering one game.
#[derive(Clone, Debug)]
pub struct Helm {
    steering: Steering,
}

#[derive(Clone, Debug)]
enum Steering {
    Bfs,
    Virtual,
    Cycle(Cycle),
    Champion(Box<Champion>),
}

impl Helm {
    /// The next move, which must be made before it is asked again.
    pub fn choose(&mut self, game: &Game) -> Option<Direction> {
        match &mut self.steering {
            Steering::Cycle(cycle) => cycle.choose(game).map(|(direction, _)| direction),
            Steering::Champion(champion) => champion.choose(game),
            _ => game.snake()[0].direction_to(*self.plan(game)?.path.first()?),
        }
    }

    pub fn plan(&self, game: &Game) -> Option<Plan> {
        let searched = |(motive, path)| Plan { motive, path, cycle: Vec::new() };
        match &self.steering {
            Steering::Bfs => search::greedy(game).map(searched),
            Steering::Virtual => search::careful(game).map(searched),
            Steering::Cycle(cycle) => cycle.plan(game),
            Steering::Champion(champion) => {
                let cycle = champion.cycle();
                let food = cycle.iter().position(|&cell| game.food() == Some(cell));
                let path = cycle.iter().skip(1).take(food.unwrap_or(1)).copied().collect();
                Some(Plan { motive: Motive::Reshape, path, cycle })
            }
        }
    }
}
