//! What a snake's moves cost and lose, measured by replaying the last few.

use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::Arc;

use super::sighting::Sighting;
use super::store::Store;
use crate::machine::{Effect, Location, Machine};
use crate::session::SourceLine;
use crate::session::lane::{Clock, Lane, Observer};
use crate::session::timeline::Timeline;
use crate::text::{Message, msg};

/// So many moves are replayed, and what is said of each move holds for all that kept their length.
const MOVES: usize = 3;
const LEAST_MOVES: usize = 2;
/// Longer moves are not replayed, so that a step never waits for them.
const MOST_STEPS: u64 = 400_000;
/// For a shorter snake, every way of moving costs about the same.
const LEAST_LENGTH: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub message: Message,
    /// For a loss, the step at which the last pointer went.
    pub step: Option<u64>,
}

/// The last that were worked out, which serve every step up to the next move.
#[derive(Default)]
pub struct Remarks(RefCell<Option<Known>>);

struct Known {
    store: Arc<Store>,
    /// The step at which the last of their moves ended.
    end: u64,
    remarks: Vec<Remark>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cost {
    /// Every cell gets another's place.
    Copies,
    /// One end is reached from the other, link by link.
    Walks,
    /// Only one cell is written.
    Constant,
}

/// One move that neither grew nor shrank.
struct Move {
    cost: Option<Cost>,
    lost: usize,
    before: Lane,
    end: u64,
}

/// Notes which of a list's links are read before one of them is written.
struct Walk {
    unread: HashSet<Location>,
    /// The links that may be the one at the end of the walk.
    ends: Vec<Location>,
    has_walked: bool,
}

impl Observer for Walk {
    const OBSERVES: bool = true;
    const FLAGS: bool = false;

    fn note(&mut self, effect: Effect, _: usize) {
        match effect {
            Effect::Read(at, _) => _ = self.unread.remove(&at),
            Effect::Wrote(at, _) => {
                self.has_walked |= self.ends.contains(&at) && self.unread.is_empty()
            }
            _ => {}
        }
    }
}

impl Walk {
    /// None but for a singly linked list.
    fn along(store: &Store, machine: &Machine) -> Option<Self> {
        let Store::List(list) = store else { return None };
        let mut links = list.places(machine);
        links.iter_mut().for_each(|node| *node = node.plus(list.next.offset));
        let ends = links.split_off(links.len().saturating_sub(2));
        let walk = Self { unread: links.into_iter().collect(), ends, has_walked: false };
        list.previous.is_none().then_some(walk)
    }
}

/// How many of the snake's elements were there before, with other numbers.
fn rewritten(sighting: &Sighting, [before, after]: [&Machine; 2]) -> usize {
    let places = sighting.store.places(after);
    let is_rewritten = |&&at: &&Location| {
        let numbers = sighting.store.numbers_at(after, at);
        numbers.iter().any(|it| before.read(it).is_some_and(|old| after.read(it) != Some(old)))
    };
    sighting.stretch.indices().filter_map(|index| places.get(index)).filter(is_rewritten).count()
}

impl Move {
    /// Runs `lane` on to the end of the move that `sighting` saw.
    async fn replay(timeline: &Timeline, lane: &mut Lane, end: u64, sighting: &Sighting) -> Self {
        let (before, length) = (lane.clone(), sighting.stretch.length);
        let mut walk = Walk::along(&sighting.store, &lane.machine);
        match &mut walk {
            Some(walk) => timeline.replay(lane, (Clock::Step, end), walk).await,
            None => timeline.replay(lane, (Clock::Step, end), &mut ()).await,
        }
        let cost = match rewritten(sighting, [&before.machine, &lane.machine]) {
            _ if length + usize::from(sighting.apart.is_some()) < LEAST_LENGTH => None,
            count if count == length => Some(Cost::Copies),
            ..=1 if walk.is_some_and(|walk| walk.has_walked) => Some(Cost::Walks),
            ..=1 => Some(Cost::Constant),
            _ => None,
        };
        Self { cost, lost: leaked(lane).saturating_sub(leaked(&before)), before, end }
    }

    /// The lane at the step in which it lost a block.
    async fn loss(&self, timeline: &Timeline) -> Lane {
        let (mut short, mut enough, already) =
            (self.before.clone(), self.end, leaked(&self.before));
        while enough - short.step() > 1 {
            let (mut lane, middle) = (short.clone(), short.step().midpoint(enough));
            timeline.replay(&mut lane, (Clock::Step, middle), &mut ()).await;
            if leaked(&lane) > already { enough = middle } else { short = lane }
        }
        timeline.replay(&mut short, (Clock::Step, enough), &mut ()).await;
        short
    }
}

fn leaked(lane: &Lane) -> usize {
    lane.machine.leaked_blocks().len()
}

fn cost_of(moves: &[Move], sighting: &Sighting) -> Option<Remark> {
    let (cost, count) = (moves.last()?.cost?, sighting.stretch.length);
    let is_list = matches!(*sighting.store, Store::List(_));
    let message = match cost {
        Cost::Copies if is_list => msg!("found-copies-nodes", count = count),
        Cost::Copies if matches!(*sighting.store, Store::Ages(_)) => {
            msg!("found-ages", count = count)
        }
        Cost::Copies => msg!("found-copies", count = count),
        Cost::Walks if sighting.stretch.rises => msg!("found-walks-to-tail", count = count),
        Cost::Walks => msg!("found-walks-to-head", count = count),
        Cost::Constant => msg!("found-constant"),
    };
    moves.iter().all(|it| it.cost == Some(cost)).then_some(Remark { message, step: None })
}

async fn loss_of(timeline: &Timeline, moves: &[Move], store: &Store) -> Option<Remark> {
    let last = moves.last().filter(|last| last.lost > 0)?;
    moves.iter().all(|it| it.lost == last.lost).then_some(())?;
    let lane = last.loss(timeline).await;
    let (machine, code) = (&lane.machine, &lane.program.code);
    let line = SourceLine::of(code, code.site(lane.site()?).span).spell(code);
    let is_node = machine
        .made_as(*machine.leaked_blocks().last()?)
        .is_some_and(|ty| matches!(store, Store::List(list) if list.node.kind == ty.kind));
    let message = match last.lost {
        1 if is_node => msg!("found-loses-node", line = line),
        1 => msg!("found-loses-block", line = line),
        count => msg!("found-loses-blocks", count = count, line = line),
    };
    Some(Remark { message, step: Some(lane.step()) })
}

impl Remarks {
    /// About the moves that the snake in `store` has made up to `step`.
    pub async fn of(&self, timeline: &Timeline, store: &Arc<Store>, step: u64) -> Vec<Remark> {
        let ends = timeline.run().tracks[0].history.sightings.moves(store, step, MOVES + 1);
        let [(first, _), .., (last, sighting)] = &ends[..] else { return Vec::new() };
        if let Some(known) = &*self.0.borrow()
            && Arc::ptr_eq(&known.store, store)
            && known.end == *last
        {
            return known.remarks.clone();
        } else if last - first > MOST_STEPS {
            return Vec::new();
        }
        let (mut lane, mut moves) = (timeline.lane_at(0, *first).await, Vec::new());
        for [(_, before), (end, after)] in ends.array_windows() {
            let made = Move::replay(timeline, &mut lane, *end, after).await;
            moves.extend((before.stretch.length == after.stretch.length).then_some(made));
        }
        let mut remarks = Vec::new();
        if moves.len() >= LEAST_MOVES {
            remarks.extend(cost_of(&moves, sighting));
            remarks.extend(loss_of(timeline, &moves, store).await);
        }
        self.0.replace(Some(Known { store: store.clone(), end: *last, remarks: remarks.clone() }));
        remarks
    }
}
