//! Checking a long snake's structure in the time that its move took, and not in its length.
//!
//! An element that held its cell after the last move still does, and still leads to the same
//! neighbour, unless this move wrote to it or freed it. So an audit remembers where each segment
//! lies, follows what the lane writes, and jumps over the stretches that were left alone. It only
//! ever confirms: when it cannot, the referee reads the whole structure.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::c::Type;
use crate::game::Cell;
use crate::machine::{BlockId, Effect, Location, Machine};
use crate::session::lane::Observer;
use crate::session::structure::{Layout, Walk};
use crate::session::{Body, End, cell_of};

/// A shorter snake is read more quickly than its lane is followed.
const LEAST_LENGTH: usize = 32;

#[derive(Debug, Default)]
pub struct Audit {
    /// None while the lane is not being followed.
    known: Option<Known>,
    /// The lane's effort at the last check.
    effort: Option<u64>,
}

/// A segment is known by the number of the move that made it the head, so the first are negative.
#[derive(Debug)]
struct Known {
    layout: Layout,
    ty: Type,
    size: u32,
    places: BTreeMap<i64, Location>,
    segments: BTreeMap<(Option<BlockId>, u32), i64>,
    /// Those that the lane has written to or freed since the last check.
    touched: BTreeSet<i64>,
}

impl Audit {
    pub fn is_following(&self) -> bool {
        self.known.is_some()
    }

    /// Whether `body` surely holds `snake`, which is head first, after move `number`.
    pub fn confirms(
        &mut self,
        body: &Body,
        machine: &Machine,
        snake: &VecDeque<Cell>,
        number: usize,
    ) -> bool {
        // Following slows a lane down, which does not pay if it passes over the snake anyway.
        let last = self.effort.replace(machine.effort());
        let is_brief = last.is_some_and(|last| machine.effort() - last < snake.len() as u64);
        let known = self.known.take();
        if is_brief && snake.len() >= LEAST_LENGTH {
            self.known = body
                .walk(machine)
                .filter(|walk| !walk.miscounts(snake.len()))
                .and_then(|walk| check(known, &walk, snake, number));
        }
        self.known.is_some()
    }
}

fn check(
    known: Option<Known>,
    walk: &Walk,
    snake: &VecDeque<Cell>,
    number: usize,
) -> Option<Known> {
    let (machine, layout, first) = (walk.machine, walk.layout(), walk.first()?);
    let mut known = known.filter(|it| it.layout == layout && it.ty == first.ty).unwrap_or(Known {
        layout,
        size: machine.size_of(&first.ty),
        ty: first.ty.clone(),
        places: BTreeMap::new(),
        segments: BTreeMap::new(),
        touched: BTreeSet::new(),
    });
    let (head, length) = (number as i64, snake.len() as i64);
    let tail = head + 1 - length;
    let mut unchecked = std::mem::take(&mut known.touched).split_off(&tail);
    unchecked.insert(head);
    for gone in unchecked.iter().chain([&(tail - 1)]) {
        known.forget(*gone);
    }
    let (start, end, way) = match walk.head() {
        End::First => (head, tail, -1),
        End::Last => (tail, head, 1),
    };
    let (mut segment, mut element) = (start, first);
    loop {
        if element.ty != known.ty {
            return None;
        } else if known.places.get(&segment) == Some(&element.at) {
            let next_unchecked = match walk.head() {
                End::First => unchecked.range(..segment).next_back(),
                End::Last => unchecked.range(segment..).next(),
            };
            segment = next_unchecked.map_or(end, |next| next - way);
            element.at = *known.places.get(&segment)?;
        } else if cell_of(machine, &element)? == snake[(head - segment) as usize] {
            known.remember(segment, element.at);
        } else {
            return None;
        }
        let next = walk.after(&element, segment.abs_diff(start) as u32);
        if segment == end {
            return next.is_none().then_some(known);
        }
        (segment, element) = (segment + way, next?);
    }
}

impl Known {
    fn remember(&mut self, segment: i64, at: Location) {
        self.forget(segment);
        self.places.insert(segment, at);
        self.segments.insert((at.block, at.offset), segment);
    }

    fn forget(&mut self, segment: i64) {
        if let Some(at) = self.places.remove(&segment) {
            self.segments.remove(&(at.block, at.offset));
        }
    }
}

impl Observer for Audit {
    const OBSERVES: bool = true;

    fn note(&mut self, effect: Effect, _: usize) {
        let Some(known) = &mut self.known else { return };
        let (block, bytes) = match (effect, effect.written()) {
            (Effect::Freed(block), _) => (Some(block), 0..u32::MAX),
            (_, Some((at, size))) => {
                (at.block, (at.offset + 1).saturating_sub(known.size)..at.offset + size)
            }
            _ => return,
        };
        let hit = known.segments.range((block, bytes.start)..(block, bytes.end.max(bytes.start)));
        known.touched.extend(hit.map(|(_, segment)| segment));
        // A lane that rewrites much of the snake may as well be read whole.
        self.known.take_if(|known| known.touched.len() > LEAST_LENGTH);
    }
}
