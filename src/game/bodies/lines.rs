//! The singly and the doubly linked list, both from the head.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::{Body, Cell, Direction, erase};

struct Single {
    cell: Cell,
    next: Option<Box<Single>>,
}

pub struct Singly {
    head: Option<Box<Single>>,
}

impl Singly {
    pub fn new(tail: Cell, rest: impl Iterator<Item = Cell>) -> Self {
        let mut list = Self { head: None };
        std::iter::once(tail).chain(rest).for_each(|cell| list.push(cell));
        list
    }

    fn push(&mut self, cell: Cell) {
        self.head = Some(Box::new(Single { cell, next: self.head.take() }));
    }

    fn nodes(&self) -> impl Iterator<Item = &Single> {
        std::iter::successors(self.head.as_deref(), |node| node.next.as_deref())
    }
}

impl Body for Singly {
    fn advance(&mut self, direction: Direction, grow: bool) -> u64 {
        let head = self.nodes().next().map(|head| head.cell.beside(direction)).unwrap_or_default();
        let mut operations = 4;
        if !grow && let Some((before, tail)) = self.nodes().enumerate().last() {
            erase(tail.cell);
            operations += 2 * before as u64 + 2;
        }
        self.push(head);
        if !grow {
            let mut link = &mut self.head;
            while link.as_ref().is_some_and(|node| node.next.is_some()) {
                let Some(node) = link else { break };
                link = &mut node.next;
                operations += 3;
            }
            *link = None;
            operations += 2;
        }
        operations
    }

    #[cfg(test)]
    fn cells(&self) -> Vec<Cell> {
        self.nodes().map(|node| node.cell).collect()
    }
}

impl Drop for Singly {
    // The default would recurse once for each node.
    fn drop(&mut self) {
        while let Some(node) = self.head.take() {
            self.head = node.next;
        }
    }
}

struct Double {
    cell: Cell,
    previous: RefCell<Weak<Double>>,
    next: RefCell<Option<Rc<Double>>>,
}

pub struct Doubly {
    head: Rc<Double>,
    tail: Rc<Double>,
}

impl Doubly {
    pub fn new(tail: Cell, rest: impl Iterator<Item = Cell>) -> Self {
        let tail =
            Rc::new(Double { cell: tail, previous: RefCell::default(), next: RefCell::default() });
        let mut list = Self { head: tail.clone(), tail };
        rest.for_each(|cell| list.push(cell));
        list
    }

    fn push(&mut self, cell: Cell) {
        let next = RefCell::new(Some(self.head.clone()));
        let fresh = Rc::new(Double { cell, previous: RefCell::default(), next });
        self.head.previous.replace(Rc::downgrade(&fresh));
        self.head = fresh;
    }
}

impl Body for Doubly {
    fn advance(&mut self, direction: Direction, grow: bool) -> u64 {
        self.push(self.head.cell.beside(direction));
        let Some(before_tail) = self.tail.previous.borrow().upgrade().filter(|_| !grow) else {
            return 6;
        };
        erase(self.tail.cell);
        before_tail.next.take();
        self.tail = before_tail;
        11
    }

    #[cfg(test)]
    fn cells(&self) -> Vec<Cell> {
        let nodes =
            std::iter::successors(Some(self.head.clone()), |node| node.next.borrow().clone());
        nodes.map(|node| node.cell).collect()
    }
}

impl Drop for Doubly {
    fn drop(&mut self) {
        let mut next = self.head.next.take();
        while let Some(node) = next {
            next = node.next.take();
        }
    }
}
