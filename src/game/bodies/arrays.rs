//! The shifting arrays and the ring buffer.

use super::{Body, Cell, Direction, erase};

const INCREMENT: usize = 5;

/// A read and a write for each element, one allocation and one release.
fn realloc_operations(elements: usize) -> u64 {
    2 * elements as u64 + 2
}

pub struct Shifting {
    cells: Vec<Cell>,
    capacity: usize,
}

impl Shifting {
    pub fn new(tail: Cell, rest: impl Iterator<Item = Cell>, room: Option<usize>) -> Self {
        let mut cells: Vec<Cell> = std::iter::once(tail).chain(rest).collect();
        let capacity = room
            .filter(|&room| room >= cells.len())
            .unwrap_or(cells.len().next_multiple_of(INCREMENT));
        cells.reserve_exact(capacity - cells.len());
        Self { cells, capacity }
    }
}

impl Body for Shifting {
    fn advance(&mut self, direction: Direction, grow: bool) -> u64 {
        let length = self.cells.len();
        let head = self.cells[length - 1].beside(direction);
        let mut operations = 2;
        if !grow {
            // One `memmove`, which is what an optimizing compiler makes of the C's loop.
            erase(self.cells.remove(0));
            operations += 1 + 2 * (length as u64 - 1);
        } else if length == self.capacity {
            self.cells.reserve_exact(INCREMENT);
            self.capacity += INCREMENT;
            operations += realloc_operations(length);
        }
        self.cells.push(head);
        operations
    }

    #[cfg(test)]
    fn cells(&self) -> Vec<Cell> {
        self.cells.iter().rev().copied().collect()
    }
}

pub struct Ring {
    slots: Vec<Cell>,
    front: usize,
    rear: usize,
}

impl Ring {
    pub fn new(tail: Cell, rest: impl Iterator<Item = Cell>) -> Self {
        let mut slots: Vec<Cell> = std::iter::once(tail).chain(rest).collect();
        let rear = slots.len();
        slots.resize((rear + 1).next_power_of_two(), Cell::default());
        Self { slots, front: 0, rear }
    }

    /// The capacity is a power of two.
    fn wrap(&self, index: usize) -> usize {
        index & (self.slots.len() - 1)
    }

    fn enlarge(&mut self) -> u64 {
        let capacity = self.slots.len();
        self.slots.resize(2 * capacity, Cell::default());
        let wrapped = if self.rear < self.front { self.rear } else { 0 };
        self.slots.copy_within(..wrapped, capacity);
        if self.rear < self.front {
            self.rear += capacity;
        }
        realloc_operations(capacity) + 2 * wrapped as u64
    }
}

impl Body for Ring {
    fn advance(&mut self, direction: Direction, grow: bool) -> u64 {
        let head = self.slots[self.wrap(self.rear.wrapping_sub(1))].beside(direction);
        let mut operations = 2;
        if !grow {
            erase(self.slots[self.front]);
            self.front = self.wrap(self.front + 1);
            operations += 1;
        }
        if self.wrap(self.rear + 1) == self.front {
            operations += self.enlarge();
        }
        self.slots[self.rear] = head;
        self.rear = self.wrap(self.rear + 1);
        operations
    }

    #[cfg(test)]
    fn cells(&self) -> Vec<Cell> {
        let count = self.wrap(self.rear.wrapping_sub(self.front));
        (0..count).rev().map(|nth| self.slots[self.wrap(self.front + nth)]).collect()
    }
}
