//! What the second stage makes: the things of a memory, sorted into shapes.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::items::Items;
use super::leaves::Leaf;
use crate::c::Type;
use crate::diagram::handles::{Bytes, Menu};
use crate::machine::{Location, Object};

pub struct Figure {
    pub name: Option<String>,
    pub shape: Shape,
    /// The variables and blocks that it shows. A part of a record has none of its own.
    pub things: Vec<Bytes>,
    pub menu: Option<Menu>,
    pub is_leaked: bool,
    /// Whether it is placed with the figure before it, since a field of that group points to it.
    pub follows: bool,
}

pub enum Shape {
    Record(Record),
    Row(Array),
    Ring(Array),
    /// With the index of its root.
    Heap(Array, usize),
    Grid(Array),
    /// An element to a line, and what hangs from some of them.
    Chains(Array, HashMap<usize, Hanging>),
    List(List),
    Tree(Tree),
    /// The nodes of an array of them that are linked to nothing.
    Spare(Vec<Bytes>),
}

pub struct Record {
    pub whole: Bytes,
    pub fields: Vec<Leaf>,
    pub arrays: Vec<Figure>,
}

pub struct Array {
    pub items: Items,
    /// How many come before its blank tail.
    pub used: usize,
    /// Those that must stay in view.
    pub kept: Vec<usize>,
    /// The columns that must, in a grid.
    pub kept_columns: Vec<usize>,
    /// What a ring holds, from its front on. It may run past the end.
    pub queue: Range<usize>,
}

pub struct Hanging {
    /// The number of the element's leaf that points to it.
    pub leaf: usize,
    pub chain: Chain,
}

pub enum Chain {
    List(List),
    Row(Array),
}

/// A member by which one node points to another of its type.
#[derive(Clone, Debug)]
pub struct Link {
    pub leaf: usize,
    pub name: String,
    pub ty: Type,
    pub offset: u32,
    /// How far into the other node it points.
    pub lands: u32,
}

/// How the nodes of one type are linked.
#[derive(Debug)]
pub struct Linkage {
    pub ty: Type,
    pub size: u32,
    /// `next`, or the children.
    pub onward: Vec<Link>,
    /// `prev`, or `parent`.
    pub back: Option<Link>,
    /// For each onward link of a threaded tree, the member that says whether it is a thread.
    pub flags: Vec<Link>,
}

pub struct List {
    pub linkage: Rc<Linkage>,
    pub nodes: Vec<Location>,
    pub kept: Vec<usize>,
}

pub struct Tree {
    pub linkage: Rc<Linkage>,
    /// Each before its children.
    pub nodes: Vec<Branch>,
    pub kept: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Branch {
    pub at: Location,
    /// Its parent, and which of that one's onward links leads here.
    pub parent: Option<(usize, usize)>,
}

impl Link {
    pub fn of(&self, node: Location) -> Object {
        Object { ty: self.ty.clone(), at: node.plus(self.offset) }
    }
}

impl Linkage {
    pub fn node(&self, at: Location) -> Object {
        Object { ty: self.ty.clone(), at }
    }

    pub fn bytes(&self, at: Location) -> Bytes {
        Bytes { at, size: self.size }
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.onward.iter().chain(&self.back)
    }
}

impl Array {
    /// How many come before the tail that folds. It grows by `step`, so that it seldom changes.
    pub fn limit(&self, step: usize) -> usize {
        limit(self.items.count, self.used, &self.kept, step)
    }
}

pub fn limit(count: usize, used: usize, kept: &[usize], step: usize) -> usize {
    const LEAST_SHOWN: usize = 6;
    const LEAST_FOLDED: usize = 4;
    let near = kept.iter().filter(|&&index| index < used.max(LEAST_SHOWN) + 2 * step).max();
    let limit = used.max(near.map_or(0, |index| index + 1)).max(LEAST_SHOWN).next_multiple_of(step);
    if limit + LEAST_FOLDED > count { count } else { limit }
}

impl Hanging {
    pub fn bytes(&self) -> Vec<Bytes> {
        match &self.chain {
            Chain::List(list) => list.nodes.iter().map(|&at| list.linkage.bytes(at)).collect(),
            Chain::Row(array) => array.items.bytes(0..array.items.count),
        }
    }
}
