//! The circular list, with whichever pointers into it are kept.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Body, Cell, Direction, erase};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    First,
    Last,
    Both,
}

struct Node {
    cell: Cell,
    next: RefCell<Option<Rc<Node>>>,
}

impl Node {
    fn new(cell: Cell, next: Option<Rc<Self>>) -> Rc<Self> {
        Rc::new(Self { cell, next: RefCell::new(next) })
    }

    fn next(&self) -> Rc<Self> {
        self.next.borrow().clone().expect("the ring is closed")
    }

    fn link(&self, next: &Rc<Self>) {
        self.next.replace(Some(next.clone()));
    }
}

/// The first node is the tail, and the last the head.
pub struct Circular {
    kept: Kept,
    /// The first node if only that is kept, and otherwise the last.
    anchor: Rc<Node>,
    /// The first node, if both are kept.
    first: Option<Rc<Node>>,
}

impl Circular {
    pub fn new(tail: Cell, rest: impl Iterator<Item = Cell>, kept: Kept) -> Self {
        let first = Node::new(tail, None);
        let last = rest.fold(first.clone(), |last, cell| {
            let node = Node::new(cell, None);
            last.link(&node);
            node
        });
        last.link(&first);
        let mut list = Self { kept, anchor: first.clone(), first: None };
        list.keep(first, last);
        list
    }

    fn keep(&mut self, first: Rc<Node>, last: Rc<Node>) {
        (self.anchor, self.first) = match self.kept {
            Kept::First => (first, None),
            Kept::Last => (last, None),
            Kept::Both => (last, Some(first)),
        };
    }

    /// The first and the last node, and the operations that the walk to the last took.
    fn ends(&self) -> (Rc<Node>, Rc<Node>, u64) {
        if self.kept != Kept::First {
            return (
                self.first.clone().unwrap_or_else(|| self.anchor.next()),
                self.anchor.clone(),
                0,
            );
        }
        let (mut last, mut operations) = (self.anchor.clone(), 1);
        loop {
            let next = last.next();
            if Rc::ptr_eq(&next, &self.anchor) {
                return (next, last, operations);
            }
            last = next;
            operations += 2;
        }
    }
}

impl Body for Circular {
    fn advance(&mut self, direction: Direction, grow: bool) -> u64 {
        let (mut first, last, mut operations) = self.ends();
        // With only `rear`, each use of the first node is one more read.
        let via_rear = u64::from(self.kept == Kept::Last);
        let fresh = Node::new(last.cell.beside(direction), Some(first.clone()));
        last.link(&fresh);
        operations += 5 + via_rear;
        if !grow {
            erase(first.cell);
            first = first.next();
            fresh.link(&first);
            operations += 4 + 2 * via_rear;
        }
        self.keep(first, fresh);
        operations
    }

    #[cfg(test)]
    fn cells(&self) -> Vec<Cell> {
        let (first, last, _) = self.ends();
        let nodes = std::iter::successors(Some(first), |node| {
            (!Rc::ptr_eq(node, &last)).then(|| node.next())
        });
        let mut cells: Vec<Cell> = nodes.map(|node| node.cell).collect();
        cells.reverse();
        cells
    }
}

impl Drop for Circular {
    // A ring of `Rc` never frees itself.
    fn drop(&mut self) {
        let mut next = self.anchor.next.take();
        while let Some(node) = next {
            next = node.next.take();
        }
    }
}
