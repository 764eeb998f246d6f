//! Judges a position by how soon the next food could be reached.

use super::footprint::Footprint;
use super::lanes::{Lanes, Spot};

/// An estimate of the mean number of moves to a free spot, for a `body` given tail first. It floods
/// the lanes from the head while the tail draws back.
pub fn wait_for_next_meal(lanes: &Lanes, body: &[Spot], footprint: &Footprint) -> f64 {
    let free = (lanes.area() - body.len()).max(1);
    let mut receding = footprint.clone();
    let mut is_flooded = vec![false; lanes.area()];
    let (mut front, mut next_front) = (body[body.len() - 1..].to_vec(), Vec::new());
    // No free spot is further than this even along the cycle, so it is the price of a dry one.
    let mut total = free * free;
    for moves in 0..free {
        if let Some(&tail) = body.get(moves) {
            receding.leave(lanes, tail);
        }
        for spot in front.drain(..).flat_map(|spot| lanes.exits(spot)) {
            if !is_flooded[spot] && receding.admits_after(lanes, spot, |other| is_flooded[other]) {
                is_flooded[spot] = true;
                next_front.push(spot);
                total -= if footprint.covers(spot) { 0 } else { free - moves };
            }
        }
        if next_front.is_empty() {
            break;
        }
        std::mem::swap(&mut front, &mut next_front);
    }
    total as f64 / free as f64
}
