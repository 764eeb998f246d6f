//! The search that a description names, read from a machine's memory.

use std::collections::VecDeque;

use super::description::{Formula, Frontier, Search};
use super::structure::{Slots, cell_of};
use crate::game::{Board, Cell, Direction};
use crate::machine::{Machine, Object};

/// An array with an entry for each cell, row by row.
#[derive(Debug, Default)]
pub struct CellArray(Vec<Slots>);

impl CellArray {
    fn of(machine: &Machine, formula: &Formula, board: &Board) -> Option<Self> {
        let grid = machine.object(&formula.expr)?;
        let row = |y: i32| Slots::of(machine, &machine.element(&grid, y.into())?);
        Some(Self((0..board.rows).map_while(row).collect()))
    }

    pub fn entry(&self, cell: Cell) -> Option<Object> {
        let row = self.0.get(cell.y as usize)?;
        ((cell.x as u32) < row.room).then(|| row.slot(cell.x as u32))
    }

    pub fn number(&self, machine: &Machine, cell: Cell) -> Option<i128> {
        machine.number_in(&self.entry(cell)?)
    }
}

/// A cell in a frontier, and the memory that holds it.
#[derive(Clone, Debug)]
pub struct Waiting {
    /// None while it is not set.
    pub cell: Option<Cell>,
    pub object: Object,
}

impl Frontier {
    /// The array that holds it, if one does.
    fn slots(&self, machine: &Machine) -> Option<Slots> {
        let number = |formula: &Formula| machine.number(&formula.expr);
        match self {
            Self::Queue(queue) => {
                let slots = Slots::of(machine, &machine.object(&queue.of.expr)?)?;
                let (front, rear) = (number(&queue.front)?, number(&queue.rear)?);
                let wrap = queue.wrap.as_ref().and_then(number);
                // Only a circular queue has its rear before its front.
                let wrap = wrap.or((rear < front).then_some(slots.room.into()));
                let count = queue.count.as_ref().and_then(number);
                let between = rear.saturating_sub(front);
                Some(match wrap.and_then(|it| u32::try_from(it).ok()).filter(|&it| it > 0) {
                    Some(wrap) if between < 0 => {
                        slots.ring(front, count.unwrap_or(between + i64::from(wrap)), wrap)
                    }
                    Some(wrap) => slots.ring(front, count.unwrap_or(between), wrap),
                    None => slots.between(front, front.saturating_add(count.unwrap_or(between))),
                })
            }
            Self::Stack(it) | Self::Heap(it) | Self::Pool(it) => filled(machine, &it.of, &it.count),
            Self::List(_) | Self::Calls(_) => None,
        }
    }

    /// In the order of its memory: from the front, index 0, the first node or the outermost call.
    pub(super) fn waiting(&self, machine: &Machine) -> Vec<Waiting> {
        let held = |object: Object| Waiting { cell: cell_of(machine, &object), object };
        match self {
            Self::List(list) => list.nodes(machine).into_iter().map(held).collect(),
            Self::Calls(_) => self.calls(machine).collect(),
            _ => self.slots(machine).iter().flat_map(Slots::used).map(held).collect(),
        }
    }

    pub(super) fn count(&self, machine: &Machine) -> usize {
        self.slots(machine).map_or_else(|| self.waiting(machine).len(), |it| it.count as usize)
    }

    /// Empty unless it is made of calls.
    fn calls(&self, machine: &Machine) -> impl DoubleEndedIterator<Item = Waiting> {
        machine.calls().filter_map(move |(function, locals)| {
            let Self::Calls(calls) = self else { return None };
            let local = |name: &str| {
                let found = locals.iter().find(|(local, _)| *local == name);
                found.map(|(_, object)| object.clone()).filter(|_| *function.name == *calls.of)
            };
            let number = |name| Some(machine.read(&local(name)?)? as i32);
            let (cell, object) = match &calls.cell {
                Some(name) => (cell_of(machine, &local(name)?), local(name)?),
                None => (number("x").zip(number("y")).map(Cell::from), local("x")?),
            };
            Some(Waiting { cell, object })
        })
    }
}

/// The first `count` slots of an array.
fn filled(machine: &Machine, array: &Formula, count: &Formula) -> Option<Slots> {
    let slots = Slots::of(machine, &machine.object(&array.expr)?)?;
    Some(slots.between(0, machine.number(&count.expr)?))
}

fn named_cell(machine: &Machine, formula: Option<&Formula>) -> Option<Cell> {
    let object = machine.object(&formula?.expr)?;
    cell_of(machine, &machine.follow(&object).unwrap_or(object))
}

impl Search {
    /// The cell whose neighbours are being tried.
    pub(super) fn at(&self, machine: &Machine) -> Option<Cell> {
        match (&self.at, &self.frontier) {
            (None, Frontier::Calls(_)) => self.frontier.calls(machine).next_back()?.cell,
            (at, _) => named_cell(machine, at.as_ref()),
        }
    }

    fn stack(&self, machine: &Machine) -> Option<Slots> {
        self.path.as_ref().and_then(|path| filled(machine, &path.of, &path.count))
    }

    /// From the next step to the goal.
    pub(super) fn path(&self, machine: &Machine) -> Vec<Cell> {
        let stack = self.stack(machine);
        let mut path: Vec<Cell> = stack.iter().flat_map(|it| it.cells(machine)).flatten().collect();
        path.reverse();
        path
    }
}

/// The cells that a lane has taken from its frontier while choosing one move.
#[derive(Clone, Debug, Default)]
pub struct Taken {
    pub count: u32,
    pub last: Option<Cell>,
    /// For each cell, the count when it was last taken, or 0. Empty until one has been.
    turns: Vec<u32>,
}

impl Taken {
    pub(super) fn note(&mut self, cell: Option<Cell>, board: &Board) {
        (self.count, self.last) = (self.count.saturating_add(1), cell);
        if let Some(index) = cell.and_then(|cell| board.index_of(cell)) {
            self.turns.resize(board.area(), 0);
            self.turns[index] = self.count;
        }
    }

    /// Counted from 1.
    pub fn turn_of(&self, cell: Cell, board: &Board) -> Option<u32> {
        self.turns.get(board.index_of(cell)?).copied().filter(|&turn| turn > 0)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.turns[..])
    }
}

/// A search, as it stands.
#[derive(Debug)]
pub struct SearchState {
    pub grid: CellArray,
    /// What the next cell is chosen by. It has no entries if the description names none.
    pub keys: CellArray,
    /// The frontier's array, if it has one.
    pub slots: Option<Slots>,
    pub waiting: Vec<Waiting>,
    pub stack: Option<Slots>,
    /// From the next step to the goal.
    pub path: Vec<Cell>,
    pub at: Option<Cell>,
    pub to: Option<Cell>,
    pub goal: Option<Cell>,
    /// Only its size.
    board: Board,
    codes: Vec<i64>,
    steps: Vec<Option<u32>>,
}

impl SearchState {
    /// With no cell's steps counted yet.
    pub(super) fn read(machine: &Machine, search: &Search, board: &Board) -> Option<Self> {
        let grid = CellArray::of(machine, &search.grid, board)?;
        let keys = search.key.as_ref().and_then(|key| CellArray::of(machine, key, board));
        let code = |cell| grid.entry(cell).and_then(|entry| machine.read(&entry)).unwrap_or(0);
        Some(Self {
            codes: board.cells().map(code).collect(),
            steps: vec![None; board.area()],
            board: Board { walls: Vec::new(), ..*board },
            grid,
            keys: keys.unwrap_or_default(),
            slots: search.frontier.slots(machine),
            waiting: search.frontier.waiting(machine),
            stack: search.stack(machine),
            path: search.path(machine),
            at: search.at(machine),
            to: named_cell(machine, search.to.as_ref()),
            goal: named_cell(machine, search.goal.as_ref()),
        })
    }

    /// Counts the steps to every cell whose arrows lead back to `head`.
    pub(super) fn count_steps(&mut self, head: Cell) {
        let mut reached = VecDeque::from([(head, 0)]);
        while let Some((cell, steps)) = reached.pop_front() {
            let Some(index) = self.board.index_of(cell).filter(|&it| self.steps[it].is_none())
            else {
                continue;
            };
            self.steps[index] = Some(steps);
            let neighbours = Direction::ALL.into_iter().map(|way| cell.beside(way));
            let children = neighbours.filter(|&child| self.parent(child) == Some(cell));
            reached.extend(children.map(|child| (child, steps + 1)));
        }
    }

    /// 0 where nothing is set.
    pub fn code(&self, cell: Cell) -> i64 {
        self.board.index_of(cell).map_or(0, |index| self.codes[index])
    }

    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        Direction::from_code(self.code(cell)).map(|way| cell.beside(way))
    }

    /// How many arrows lead from `cell` back to the head, if they do.
    pub fn steps(&self, cell: Cell) -> Option<u32> {
        self.steps[self.board.index_of(cell)?]
    }

    /// From `cell` to the head, with both. Empty if its arrows do not lead there.
    pub fn way_back(&self, cell: Cell) -> Vec<Cell> {
        let length = self.steps(cell).map_or(0, |steps| steps as usize + 1);
        std::iter::successors(Some(cell), |&cell| self.parent(cell)).take(length).collect()
    }

    pub fn waiting_cells(&self) -> impl Iterator<Item = Cell> {
        self.waiting.iter().filter_map(|waiting| waiting.cell)
    }
}
