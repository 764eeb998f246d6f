//! Any object as a sequence of leaves, which are what gets a box: numbers, pointers, texts
//! and points.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use crate::c::{Int, Kind, Member, StructId, Type};
use crate::diagram::handles::{Bytes, Fold, Pin};
use crate::machine::{Location, Machine, Object};

#[derive(Clone, Debug)]
pub struct Leaf {
    /// The way to it from the whole, as in `hook.next` or `keys[2]`.
    pub name: String,
    pub object: Object,
    /// Whether it is in a union.
    pub is_overlaid: bool,
}

impl Leaf {
    pub fn whole(object: Object) -> Self {
        Self { name: String::new(), object, is_overlaid: false }
    }
}

pub struct Leaves<'a> {
    machine: &'a Machine,
    counts: RefCell<HashMap<StructId, usize>>,
}

pub fn is_text(ty: &Type) -> bool {
    ty.element().is_some_and(|element| element.int() == Some(Int::I8))
}

pub fn joined(whole: &str, member: &str) -> String {
    if whole.is_empty() { member.into() } else { format!("{whole}.{member}") }
}

impl<'a> Leaves<'a> {
    pub fn new(machine: &'a Machine) -> Self {
        Self { machine, counts: RefCell::default() }
    }

    /// Those that are for show, and take room.
    pub fn members(&self, ty: &Type) -> impl Iterator<Item = &'a Member> + use<'a> {
        let types = &self.machine.program().types;
        let members = if types.shown(ty).is_some() { &[] } else { types.members(ty) };
        members.iter().filter(|member| types.size(&member.ty).is_some_and(|size| size > 0))
    }

    pub fn is_leaf(&self, ty: &Type) -> bool {
        match ty.kind {
            Kind::Array(_, Some(1..)) => is_text(ty),
            _ => self.members(ty).next().is_none() || self.is_point(ty),
        }
    }

    /// Whether it is a struct of just the integers `x` and `y`.
    pub fn is_point(&self, ty: &Type) -> bool {
        let is = |member: &Member, name| {
            &*member.name == name && member.ty.int().is_some() && !member.overlaid
        };
        matches!(self.machine.program().types.members(ty), [x, y] if is(x, "x") && is(y, "y"))
    }

    /// The two halves of a point. Another leaf has none.
    pub fn coordinates(&self, point: &Leaf) -> Vec<Leaf> {
        let half = |name| {
            let object = self.machine.member(&point.object, name)?;
            Some(Leaf { name: joined(&point.name, name), object, ..*point })
        };
        ["x", "y"]
            .into_iter()
            .filter(|_| self.is_point(&point.object.ty))
            .filter_map(half)
            .collect()
    }

    pub fn count(&self, ty: &Type) -> usize {
        match &ty.kind {
            _ if self.is_leaf(ty) => 1,
            Kind::Array(element, Some(length)) => {
                self.count(element).saturating_mul(*length as usize)
            }
            Kind::Struct(id) => {
                let known = self.counts.borrow().get(id).copied();
                known.unwrap_or_else(|| {
                    let counts = self.members(ty).map(|member| self.count(&member.ty));
                    let count = counts.fold(0, usize::saturating_add);
                    self.counts.borrow_mut().insert(*id, count);
                    count
                })
            }
            _ => 1,
        }
    }

    pub fn nth(&self, whole: &Object, mut nth: usize) -> Leaf {
        let mut leaf = Leaf::whole(whole.clone());
        while !self.is_leaf(&leaf.object.ty) {
            let Object { ty, at } = &leaf.object;
            leaf.object = if let Some(element) = ty.element() {
                let (index, stride) = (nth / self.count(element), self.machine.size_of(element));
                nth %= self.count(element);
                leaf.name += &format!("[{index}]");
                Object { ty: element.clone(), at: at.plus(index as u32 * stride) }
            } else {
                let holds = |member: &&Member| {
                    nth.checked_sub(self.count(&member.ty)).map(|rest| nth = rest).is_none()
                };
                let Some(member) = self.members(ty).find(holds) else { break };
                leaf.name = joined(&leaf.name, &member.name);
                leaf.is_overlaid |= member.overlaid;
                Object { ty: member.ty.clone(), at: at.plus(member.offset) }
            };
        }
        leaf
    }

    /// The first so many.
    pub fn of(&self, whole: &Object, most: usize) -> impl Iterator<Item = Leaf> {
        (0..self.count(&whole.ty).min(most)).map(move |nth| self.nth(whole, nth))
    }

    /// The number of the first leaf that lies so many bytes into an object.
    pub fn index_at(&self, ty: &Type, offset: u32) -> usize {
        if self.is_leaf(ty) {
            return 0;
        }
        if let Some(element) = ty.element() {
            let stride = self.machine.size_of(element).max(1);
            let before = (offset / stride) as usize * self.count(element);
            return before + self.index_at(element, offset % stride);
        }
        let mut before = 0;
        for member in self.members(ty) {
            if offset < member.offset + self.machine.size_of(&member.ty) {
                return before + self.index_at(&member.ty, offset.saturating_sub(member.offset));
            }
            before += self.count(&member.ty);
        }
        before.saturating_sub(1)
    }

    /// A run of an object's leaves, folded away.
    pub fn fold(&self, whole: &Object, run: Range<usize>) -> Fold {
        let bytes = |nth| Bytes::of(self.machine, &self.nth(whole, nth).object);
        // In a union, neither need be the first or the last leaf's own.
        let ends = || run.clone().take(Fold::OPENED).chain(run.clone().rev().take(Fold::OPENED));
        let start = ends().map(|nth| bytes(nth).at.offset).min().unwrap_or(0);
        let end = ends().map(|nth| bytes(nth).end().offset).max().unwrap_or(0);
        Fold {
            count: run.len(),
            hides: vec![Bytes { at: Location { offset: start, ..whole.at }, size: end - start }],
            beyond: Vec::new(),
            pins: run.clone().take(Fold::OPENED).map(|nth| Pin::At(bytes(nth).at)).collect(),
        }
    }
}
