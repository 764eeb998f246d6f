//! What is said of a cell's turn: how a search's frontier has changed since its last stop.

use std::collections::HashMap;

use super::description::Frontier;
use super::search::SearchState;
use crate::game::Cell;
use crate::text::{Language, Message, msg};

/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 4;

#[derive(Debug, Default)]
pub struct Turn {
    /// How many cells were taken. With none, `joined` is the whole frontier.
    taken: u32,
    left: Vec<Cell>,
    joined: Vec<Cell>,
    /// Those that are still waiting, now fewer steps from the head.
    shortened: Vec<Cell>,
    /// The goal, if it has just been marked.
    found: Option<Cell>,
    /// The cell that has just been pushed on the path.
    pushed: Option<Cell>,
    is_exhausted: bool,
}

/// Those of `one`'s waiting cells that `other` lacks. Each copy counts.
fn beyond(one: &SearchState, other: &SearchState) -> Vec<Cell> {
    let mut copies: HashMap<Cell, i32> = HashMap::new();
    other.waiting_cells().for_each(|cell| *copies.entry(cell).or_default() += 1);
    let is_extra = |cell: &Cell| {
        let left = copies.entry(*cell).or_default();
        *left -= 1;
        *left < 0
    };
    one.waiting_cells().filter(is_extra).collect()
}

impl Turn {
    /// At a stop of the search's loop, `is_looping`, the frontier is about to be looked at.
    /// None if there is nothing to say of the frontier or the path.
    pub(super) fn between(
        [before, now]: [&SearchState; 2],
        taken: u32,
        is_looping: bool,
    ) -> Option<Self> {
        if taken == 0 && is_looping {
            let joined: Vec<Cell> = now.waiting_cells().collect();
            return Some(Self { is_exhausted: joined.is_empty(), joined, ..Self::default() });
        }
        if taken == 0 {
            let has_grown = now.path.len() == before.path.len() + 1;
            return has_grown
                .then(|| Self { pushed: now.path.first().copied(), ..Self::default() });
        }
        let is_nearer =
            |&cell: &Cell| now.steps(cell).is_some_and(|it| Some(it) < before.steps(cell));
        // A heap has them in another order than that in which they were tried.
        let mut joined = beyond(now, before);
        let way = |&cell: &Cell| Some(now.parent(cell)?.direction_to(cell)?.code());
        joined.sort_by_key(|cell| way(cell).filter(|_| taken == 1));
        Some(Self {
            taken,
            left: beyond(before, now),
            joined,
            shortened: now.waiting_cells().filter(is_nearer).collect(),
            found: now.goal.filter(|&goal| now.code(goal) != 0 && before.code(goal) == 0),
            pushed: None,
            is_exhausted: is_looping && now.waiting.is_empty(),
        })
    }

    pub fn sentence(&self, frontier: &Frontier, language: Language) -> String {
        let (name, cells) = (frontier_name(frontier), |cells: &[Cell]| listed(cells, language));
        let (left, joined) = (self.left.len(), self.joined.len());
        let mut clauses: Vec<Message> = Vec::new();
        match (frontier, self.pushed) {
            (_, Some(cell)) => clauses.push(msg!("turn-pushed", cell = cell.to_string())),
            (Frontier::Calls(_), _) => {
                let returned = msg!("turn-returned", cells = cells(&self.left), count = left);
                let called = msg!("turn-called", cells = cells(&self.joined), count = joined);
                clauses.extend(
                    [(left, returned), (joined, called)]
                        .into_iter()
                        .filter_map(|(count, clause)| (count > 0).then_some(clause)),
                );
            }
            _ if self.taken == 0 => clauses.extend((joined > 0).then(|| {
                msg!("turn-starts", cells = cells(&self.joined), frontier = name.clone())
            })),
            // Over several turns, a cell may have joined and left again.
            _ if (self.taken as usize) != left => {
                clauses.push(msg!("turn-many", count = self.taken, frontier = name.clone()));
            }
            _ => {
                let (named, frontier) = (cells(&self.left), name.clone());
                clauses.push(msg!("turn-leaves", cells = named, count = left, frontier = frontier));
                clauses.extend(match joined {
                    0 => self.found.is_none().then(|| msg!("turn-none-joins")),
                    _ => Some(msg!("turn-joins", cells = cells(&self.joined), count = joined)),
                });
            }
        }
        if let count @ 1.. = self.shortened.len() {
            clauses.push(msg!("turn-shortened", cells = cells(&self.shortened), count = count));
        }
        clauses.extend(self.found.map(|goal| msg!("turn-found", cell = goal.to_string())));
        clauses.extend(self.is_exhausted.then(|| msg!("turn-exhausted", frontier = name)));
        let both =
            |first: Message, second: Message| msg!("turn-both", first = first, second = second);
        let said = clauses.into_iter().reduce(both).unwrap_or_else(|| msg!("turn-no-change"));
        capitalized(&msg!("turn-sentence", said = said).say(language))
    }
}

fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn frontier_name(frontier: &Frontier) -> Message {
    match frontier {
        Frontier::Queue(_) => msg!("turn-queue"),
        Frontier::Stack(_) | Frontier::Calls(_) => msg!("turn-stack"),
        Frontier::Heap(_) => msg!("turn-heap"),
        Frontier::Pool(_) => msg!("turn-pool"),
        Frontier::List(_) => msg!("turn-list"),
    }
}

fn listed(cells: &[Cell], language: Language) -> String {
    let named: Vec<String> = cells.iter().take(MOST_NAMED).map(Cell::to_string).collect();
    match &named[..] {
        _ if cells.len() > MOST_NAMED => msg!("count-cells", count = cells.len()).say(language),
        [] | [_] => named.concat(),
        [first @ .., last] => {
            let comma = |first: String, second: String| {
                msg!("turn-comma", first = first, second = second).say(language)
            };
            let first = first.iter().cloned().reduce(comma).unwrap_or_default();
            msg!("turn-and", first = first, second = last).say(language)
        }
    }
}
