//! Whether the change from one sequence of cells to the next is a snake's move.
//!
//! It is if some slot has a cell beside the old head, and the slots that follow it hold the old
//! body. That is so whether cells are copied along, nodes are relinked or a ring's indices move.

use crate::game::Cell;

/// No neighbours lie further apart.
const WIDEST_PITCH: u32 = 100;

/// How far neighbours lie apart along each axis, once that has been seen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pitch([Option<u32>; 2]);

/// The axis along which alone two cells differ, and by how much.
fn stride(one: Cell, other: Cell) -> Option<(usize, u32)> {
    match (one.x.abs_diff(other.x), one.y.abs_diff(other.y)) {
        (across @ 1.., 0) => Some((0, across)),
        (0, down @ 1..) => Some((1, down)),
        _ => None,
    }
}

impl Pitch {
    pub fn joins(self, one: Cell, other: Cell) -> bool {
        stride(one, other).is_some_and(|(axis, length)| match (self.0[axis], self.0[1 - axis]) {
            (Some(pitch), _) => length == pitch,
            // A console's cell may be two columns wide.
            (None, Some(pitch)) => [pitch, pitch * 2, pitch / 2].contains(&length),
            (None, None) => length <= WIDEST_PITCH,
        })
    }

    /// After a move from one cell to the other.
    fn after(mut self, from: Cell, to: Cell) -> Self {
        if let Some((axis, length)) = stride(from, to).filter(|_| self.joins(from, to)) {
            self.0[axis] = Some(length);
        }
        self
    }
}

/// The slots of a sequence that a snake lies in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub head: usize,
    /// Whether the indices rise towards the tail.
    pub rises: bool,
    /// Indices go round at this number, if they do.
    pub wrap: Option<usize>,
    pub length: usize,
}

impl Stretch {
    /// From the head on, past the tail and as far as there are any.
    pub fn onward(self) -> impl Iterator<Item = usize> {
        let after = move |&index: &usize| match (self.rises, self.wrap) {
            (true, Some(wrap)) => Some((index + 1) % wrap),
            (true, None) => Some(index + 1),
            (false, wrap) => index.checked_sub(1).or(wrap.map(|wrap| wrap - 1)),
        };
        std::iter::successors(Some(self.head), after).take(self.wrap.unwrap_or(usize::MAX))
    }

    pub fn indices(self) -> impl Iterator<Item = usize> {
        self.onward().take(self.length)
    }

    /// From the head on, with their indices, as far as they are set.
    fn chain(self, cells: &[Option<Cell>]) -> impl Iterator<Item = (usize, Cell)> {
        self.onward().map_while(|index| Some((index, (*cells.get(index)?)?)))
    }

    /// Head first.
    pub fn cells(self, cells: &[Option<Cell>]) -> Vec<Cell> {
        self.chain(cells).take(self.length).map(|(_, cell)| cell).collect()
    }
}

/// A sequence at the ends of two frames.
pub struct Change<'a> {
    pub old: &'a [Option<Cell>],
    pub new: &'a [Option<Cell>],
    /// Where the snake was, if that is known.
    pub was: Option<Stretch>,
    pub pitch: Pitch,
    /// Whether it has slots to spare.
    pub is_array: bool,
    pub goes_round: bool,
}

impl Change<'_> {
    fn differs(&self, index: usize) -> bool {
        self.old.get(index) != self.new.get(index)
    }

    fn wrap_of(&self, cells: &[Option<Cell>]) -> Option<usize> {
        let learnt = self.was.and_then(|was| was.wrap).filter(|_| self.is_array);
        let is_same = self.old.len() == self.new.len();
        let wrap = learnt.filter(|_| is_same).unwrap_or(cells.len());
        (self.goes_round && wrap > 0).then_some(wrap)
    }

    /// The longest snake that can have made a move, and the pitch that it then has.
    pub fn as_move(&self) -> Option<(Stretch, Pitch)> {
        let changed: Vec<_> = (0..self.new.len()).filter(|&index| self.differs(index)).collect();
        let (first, last) = match self.is_array {
            true => (*changed.first()?, *changed.last()?),
            false => (0, self.new.len().checked_sub(1)?),
        };
        // At either end there may be a slot that is none of the snake's, such as a dummy node.
        let heads = [first, first + 1, last, last.saturating_sub(1)];
        let mut best: Option<(Stretch, Pitch)> = None;
        let rises = self.was.is_none_or(|was| was.rises);
        for (head, rises) in [rises, !rises].into_iter().flat_map(|way| heads.map(|it| (it, way))) {
            let now = Stretch { head, rises, wrap: self.wrap_of(self.new), length: 0 };
            let known = self.was.filter(|was| was.rises == rises).map(|was| was.head);
            let from_end = (head + self.old.len()).checked_sub(self.new.len());
            let neck = now.onward().nth(1);
            for old_head in [known, Some(head), neck, from_end].into_iter().flatten() {
                let found = self.moved(now, old_head).filter(|(stretch, _)| {
                    let is_alone = changed == [head] && old_head == head;
                    (stretch.length > 1 || is_alone) && (!self.is_array || self.differs(head))
                });
                let length = |it: &Option<(Stretch, _)>| it.as_ref().map(|(it, _)| it.length);
                if length(&found) > length(&best) {
                    best = found;
                }
            }
        }
        let fills = |length: usize| self.is_array || 2 * length + 1 >= self.new.len();
        best.filter(|&(stretch, _)| fills(stretch.length) && !self.is_rigid(&changed))
    }

    /// Whether the cells that changed all went the same way, though they are not in a line along it.
    /// A falling block or a sliding title does so, and some line in it would pass for a snake.
    fn is_rigid(&self, changed: &[usize]) -> bool {
        let both = |&index: &usize| (*self.old.get(index)?).zip(self.new[index]);
        let Some(pairs) = changed.iter().map(both).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let way =
            |(from, to): &(Cell, Cell)| (to.x.wrapping_sub(from.x), to.y.wrapping_sub(from.y));
        let is_aside = |[one, next]: &[(Cell, Cell); 2]| match way(one) {
            (0, _) => one.1.x != next.1.x,
            _ => one.1.y != next.1.y,
        };
        pairs.array_windows().all(|[one, next]| way(one) == way(next))
            && pairs.array_windows().any(is_aside)
    }

    /// The snake whose head has come to that of `now` from the slot `old_head`.
    fn moved(&self, mut now: Stretch, old_head: usize) -> Option<(Stretch, Pitch)> {
        let mut before = Stretch { head: old_head, wrap: self.wrap_of(self.old), ..now };
        let known = self.was.filter(|was| (was.head, was.rises) == (old_head, now.rises));
        // A ring may go round before its array ends.
        let ends = if now.rises { (old_head, now.head) } else { (now.head, old_head) };
        if let (0, last @ 2..) = ends
            && self.is_array
            && known.is_some()
        {
            (now.wrap, before.wrap) = (Some(last + 1), Some(last + 1));
        }
        let (mut new, mut old) = (now.chain(self.new), before.chain(self.old).peekable());
        let ((_, head), &(_, neck)) = (new.next()?, old.peek()?);
        let (pitch, known) = (self.pitch.after(neck, head), known.map_or(0, |was| was.length));
        let (mut last, mut is_shifted) = (head, true);
        now.length = 1;
        for (index, cell) in new {
            is_shifted &= old.next().is_some_and(|(_, old)| old == cell);
            let is_near = pitch.joins(last, cell) || last == cell;
            let belongs = match self.is_array {
                _ if now.length == 1 && !is_shifted => false,
                _ if is_shifted && now.length <= known => true,
                false => is_near,
                true if self.differs(index) => is_near,
                true => is_shifted && pitch.joins(last, cell) && cell != Cell::default(),
            };
            if !belongs {
                break;
            }
            (now.length, last) = (now.length + 1, cell);
        }
        // A snake that leaves by one edge may come back by the other.
        let crosses = known > 0 && now.length >= known.min(2) && stride(neck, head).is_some();
        (pitch.joins(neck, head) || crosses).then_some((now, pitch))
    }

    /// Where the snake would lie if its head kept its slot, or its distance from the end.
    pub fn in_place(&self) -> Option<Stretch> {
        let was = self.was?;
        let head = match self.is_array || was.head == 0 || was.rises {
            true => was.head,
            false => (was.head + self.new.len()).checked_sub(self.old.len())?,
        };
        let now = Stretch { head, wrap: self.wrap_of(self.new), ..was };
        let cells: Vec<Cell> = now.chain(self.new).map(|(_, cell)| cell).collect();
        let old = was.cells(self.old);
        let is_joined = |&[one, next]: &[Cell; 2]| {
            self.pitch.joins(one, next) || one == next || old.windows(2).any(|it| it == [one, next])
        };
        let most = if self.is_array { was.length } else { usize::MAX };
        let length =
            1 + cells.array_windows().take(most - 1).take_while(|it| is_joined(it)).count();
        (!cells.is_empty()).then_some(Stretch { length, ..now })
    }
}
