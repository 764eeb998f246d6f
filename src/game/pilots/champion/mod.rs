//! The champion: few moves to a full board, and never a loss.
//!
//! It always holds a Hamiltonian cycle that the snake could follow for ever, and moves only along
//! it. A search proposes a route to the food, and the cycle is rebuilt to take that route in. So a
//! poor route costs moves, but never the game.

mod footprint;
mod lanes;
mod outlook;
mod route;
#[cfg(test)]
mod tests;
mod tour;

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::iter::successors;

use crate::game::{Cell, Direction, Game};
use footprint::Footprint;
use lanes::{Lanes, Spot};
use tour::Tour;

#[derive(Clone, Debug)]
pub struct Champion {
    lanes: Lanes,
    tour: Tour,
    head: Spot,
    /// On an odd board, which of the twins the cycle passes through.
    twin: Option<Cell>,
    /// What is left of the way to the food, from the next step on.
    route: VecDeque<Spot>,
    moves_since_meal: usize,
}

/// Tail first.
fn body(lanes: &Lanes, game: &Game) -> Vec<Spot> {
    game.snake().iter().rev().map(|&cell| lanes.spot(cell)).collect()
}

impl Champion {
    /// None if there are walls, or if it finds no cycle that is safe for this body.
    pub fn take_over(game: &Game) -> Option<Self> {
        if !game.board().walls.is_empty() {
            return None;
        }
        let mut layouts: Vec<Lanes> = Lanes::layouts(game.board()).collect();
        layouts.sort_by_cached_key(|lanes| {
            let body = body(lanes, game);
            Reverse(body.windows(2).filter(|step| lanes.exits(step[0]).contains(&step[1])).count())
        });
        // Some bodies, such as one that lies across a thin board, are part of no cycle. A cycle
        // through the front will do, if it is safe to follow until the rest has been drawn in.
        let length = game.snake().len();
        successors(Some(length), |&held| (held > 1).then_some(held * 2 / 3)).find_map(|held| {
            layouts.iter().find_map(|lanes| Self::holding(lanes, game, length - held))
        })
    }

    /// With a cycle through all of the body but `loose` cells at the tail.
    fn holding(lanes: &Lanes, game: &Game, loose: usize) -> Option<Self> {
        let body = body(lanes, game);
        let tour = Tour::through(lanes, &body[loose..])?;
        tour.is_safe_for(&body, loose, game.food().map(|food| lanes.spot(food))).then(|| Self {
            lanes: lanes.clone(),
            tour,
            head: lanes.spot(game.snake()[0]),
            twin: lanes.twin_for(game),
            route: VecDeque::new(),
            moves_since_meal: 0,
        })
    }

    /// The next move, which must be made before it is asked again.
    pub fn choose(&mut self, game: &Game) -> Option<Direction> {
        let (head, food) = (game.snake()[0], game.food()?);
        // The last meal of an odd board is the cell that the cycle leaves out.
        if game.snake().len() + 1 == self.lanes.area() && head.direction_to(food).is_some() {
            self.head = self.lanes.spot(food);
            return head.direction_to(food);
        }
        // Left alone, the cycle leads to any food within two laps, so the snake cannot stall.
        if self.moves_since_meal < self.lanes.area() {
            self.steer(game, self.lanes.spot(food));
        }
        self.head = self.tour.after(self.head);
        self.twin = self.lanes.twin_for(game);
        let next = self.cell(self.head);
        self.moves_since_meal += 1;
        if next == food {
            self.moves_since_meal = 0;
            self.route.clear();
        }
        head.direction_to(next)
    }

    /// The cycle that it holds, from the head onward.
    pub fn cycle(&self) -> Vec<Cell> {
        self.tour.lap(self.head).map(|spot| self.cell(spot)).collect()
    }

    fn cell(&self, spot: Spot) -> Cell {
        self.twin.filter(|&twin| self.lanes.spot(twin) == spot).unwrap_or(self.lanes.cell(spot))
    }

    /// Makes the cycle's next step that of the route, or else drops the route.
    fn steer(&mut self, game: &Game, food: Spot) {
        if self.route.is_empty() {
            let route = route::find(&self.lanes, &body(&self.lanes, game), food);
            self.route = route.unwrap_or_default().into();
        }
        if let Some(step) = self.route.pop_front()
            && step != self.tour.after(self.head)
        {
            match self.reshaped(game, step, step == food) {
                Some(tour) => self.tour = tour,
                None => self.route.clear(),
            }
        }
    }

    /// A cycle through the body as `step` leaves it, and through as much of the route as is open.
    fn reshaped(&self, game: &Game, step: Spot, grows: bool) -> Option<Tour> {
        let mut path = body(&self.lanes, game);
        // A lone head stays in the path, for the cycle to lead from it to `step`.
        if !grows && path.len() > 1 {
            path.remove(0);
        }
        path.push(step);
        let required = path.len();
        let mut footprint = Footprint::of(&self.lanes, &path);
        for &spot in &self.route {
            if !footprint.admits(&self.lanes, spot) {
                break;
            }
            footprint.enter(&self.lanes, spot);
            path.push(spot);
        }
        Tour::through(&self.lanes, &path).or_else(|| Tour::through(&self.lanes, &path[..required]))
    }
}
