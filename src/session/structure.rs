//! The structures that a description names, read from a machine's memory.

use std::collections::HashSet;
use std::sync::Arc;

use super::description::{ArrayBody, Body, End, Formula, ListBody};
use crate::c::Type;
use crate::game::Cell;
use crate::machine::{Location, Machine, Object};

/// The `x` and `y` of a struct, or of a struct directly inside it.
pub fn coordinates(machine: &Machine, object: &Object) -> Option<(Object, Object)> {
    let own = |object: &Object| machine.member(object, "x").zip(machine.member(object, "y"));
    own(object).or_else(|| {
        let mut members = machine.program().types.members(&object.ty).iter();
        members.find_map(|member| own(&machine.member(object, &member.name)?))
    })
}

pub fn cell_of(machine: &Machine, object: &Object) -> Option<Cell> {
    let (x, y) = coordinates(machine, object)?;
    Some(Cell::new(machine.read(&x)? as i32, machine.read(&y)? as i32))
}

/// An array, and the run of it that is in use.
#[derive(Clone, Debug)]
pub struct Slots {
    zeroth: Object,
    stride: u32,
    pub room: u32,
    pub first: u32,
    pub count: u32,
    wrap: u32,
    /// Where each slot is, if they do not lie side by side.
    places: Option<Arc<[Location]>>,
}

impl Slots {
    /// With no slot in use.
    pub fn of(machine: &Machine, array: &Object) -> Option<Self> {
        let (zeroth, room) = machine.elements(array)?;
        Some(Self::even(machine, zeroth, room))
    }

    pub(super) fn even(machine: &Machine, zeroth: Object, room: u32) -> Self {
        let stride = machine.size_of(&zeroth.ty);
        Self { stride, zeroth, room, first: 0, count: 0, wrap: u32::MAX, places: None }
    }

    /// All in use. None if there are none.
    pub(super) fn scattered(machine: &Machine, ty: Type, places: Vec<Location>) -> Option<Self> {
        let (zeroth, count) = (Object { ty, at: *places.first()? }, places.len() as u32);
        Some(Self { count, places: Some(places.into()), ..Self::even(machine, zeroth, count) })
    }

    pub fn of_body(machine: &Machine, body: &ArrayBody) -> Option<Self> {
        let index = |formula: &Formula| u32::try_from(machine.number(&formula.expr)?).ok();
        let slots = Self::of(machine, &machine.object(&body.of.expr)?)?;
        Some(Self {
            first: body.first.as_ref().and_then(index).unwrap_or(0),
            count: index(&body.count).unwrap_or(0),
            wrap: body.wrap.as_ref().and_then(index).filter(|&wrap| wrap > 0).unwrap_or(u32::MAX),
            ..slots
        })
    }

    /// With those from `first` up to `end` in use.
    pub(super) fn between(self, first: i64, end: i64) -> Self {
        let [first, end] = [first, end].map(|index| index.clamp(0, self.room.into()) as u32);
        Self { first, count: end.saturating_sub(first), ..self }
    }

    /// With `count` in use from `first` on, going round at `wrap`.
    pub(super) fn ring(self, first: i64, count: i64, wrap: u32) -> Self {
        let first = first.rem_euclid(wrap.into()) as u32;
        Self { first, count: count.clamp(0, wrap.min(self.room).into()) as u32, wrap, ..self }
    }

    /// How many slots its indices go round, if they do.
    pub fn round(&self) -> Option<u32> {
        (self.wrap != u32::MAX).then_some(self.wrap.min(self.room))
    }

    /// The slots in use, in order.
    pub fn used(&self) -> impl Iterator<Item = Object> {
        (0..self.count).map_while(|nth| self.nth(nth))
    }

    pub fn slot(&self, index: u32) -> Object {
        let place = self.places.as_ref().and_then(|places| places.get(index as usize).copied());
        let at = place.unwrap_or(self.zeroth.at.plus(index.saturating_mul(self.stride)));
        Object { at, ty: self.zeroth.ty.clone() }
    }

    /// The slot that `at` lies in.
    pub fn index_at(&self, at: Location) -> Option<u32> {
        if let Some(places) = &self.places {
            return places
                .iter()
                .position(|it| it.overlaps(self.stride, at, 1))
                .map(|it| it as u32);
        }
        let past = at
            .offset
            .checked_sub(self.zeroth.at.offset)
            .filter(|_| at.block == self.zeroth.at.block)?;
        past.checked_div(self.stride).filter(|&index| index < self.room)
    }

    /// The index of the `nth` slot in use.
    pub fn index(&self, nth: u32) -> u32 {
        self.first.wrapping_add(nth) % self.wrap
    }

    /// The `nth` slot in use, if the array has it.
    fn nth(&self, nth: u32) -> Option<Object> {
        (nth < self.count && self.index(nth) < self.room).then(|| self.slot(self.index(nth)))
    }

    pub fn in_use(&self, index: u32) -> bool {
        let past_first = if index >= self.first {
            Some(index - self.first)
        } else {
            index.checked_add(self.wrap.saturating_sub(self.first))
        };
        index < self.wrap && past_first.is_some_and(|nth| nth < self.count)
    }

    /// The cells in use, in order.
    pub fn cells(&self, machine: &Machine) -> impl Iterator<Item = Option<Cell>> {
        let indices = (0..self.count.min(self.room + 1)).map(|nth| self.index(nth));
        indices.map(|index| cell_of(machine, &self.slot(index)).filter(|_| index < self.room))
    }
}

/// The elements of a body, in the order in which the structure has them.
pub struct Walk<'a> {
    pub machine: &'a Machine,
    along: Along<'a>,
}

enum Along<'a> {
    Array(Slots, End),
    List(&'a ListBody, Option<Object>),
}

/// While this stays the same, an element that is not written to keeps its successor.
#[derive(Debug, PartialEq, Eq)]
pub enum Layout {
    Array { zeroth: Location, room: u32, wrap: u32 },
    List,
}

impl Walk<'_> {
    /// At which end the snake's head is.
    pub fn head(&self) -> End {
        match self.along {
            Along::Array(_, head) => head,
            Along::List(list, _) => list.head,
        }
    }

    pub fn layout(&self) -> Layout {
        match &self.along {
            Along::Array(Slots { zeroth, room, wrap, .. }, _) => {
                Layout::Array { zeroth: zeroth.at, room: *room, wrap: *wrap }
            }
            Along::List(..) => Layout::List,
        }
    }

    pub fn first(&self) -> Option<Object> {
        match &self.along {
            Along::Array(slots, _) => slots.nth(0),
            Along::List(_, first) => first.clone(),
        }
    }

    /// The one after `element`, which is the `nth`.
    pub fn after(&self, element: &Object, nth: u32) -> Option<Object> {
        match &self.along {
            Along::Array(slots, _) => slots.nth(nth + 1),
            Along::List(list, first) => list.after(self.machine, element, first.as_ref()?.at),
        }
    }

    /// Whether an array says that it holds another number of cells.
    pub fn miscounts(&self, length: usize) -> bool {
        matches!(&self.along, Along::Array(slots, _) if slots.count as usize != length)
    }
}

impl ListBody {
    fn first(&self, machine: &Machine) -> Option<Object> {
        machine.follow(&machine.object(&self.start.expr)?)
    }

    /// None at a pointer that leads nowhere, or back to the start.
    fn after(&self, machine: &Machine, node: &Object, start: Location) -> Option<Object> {
        machine.follow(&machine.member(node, &self.next)?).filter(|next| next.at != start)
    }

    /// It may loop for ever.
    fn endless(&self, machine: &Machine) -> impl Iterator<Item = Object> {
        let first = self.first(machine);
        let start = first.as_ref().map(|first| first.at);
        std::iter::successors(first, move |node| self.after(machine, node, start?))
    }

    /// Each node once, as far as the pointers lead.
    pub fn nodes(&self, machine: &Machine) -> Vec<Object> {
        let mut seen = HashSet::new();
        self.endless(machine).take_while(|node| seen.insert(node.at)).collect()
    }
}

impl Body {
    pub fn walk<'a>(&'a self, machine: &'a Machine) -> Option<Walk<'a>> {
        let along = match self {
            Self::Array(array) => Along::Array(Slots::of_body(machine, array)?, array.head),
            Self::List(list) => Along::List(list, list.first(machine)),
        };
        Some(Walk { machine, along })
    }

    /// The first of the formulas that say where it is to make no sense in this program. One that
    /// only has no value now, as with a dangling pointer, is the program's fault and not its own.
    pub fn void_formula(&self, machine: &Machine) -> Option<&Formula> {
        let formulas = match self {
            Self::Array(it) => {
                vec![Some(&it.of), Some(&it.count), it.first.as_ref(), it.wrap.as_ref()]
            }
            Self::List(list) => vec![Some(&list.start)],
        };
        formulas.into_iter().flatten().find(|formula| !machine.understands(&formula.expr))
    }

    /// The first slot or link at which it stops holding `snake`, which is head first.
    pub fn first_flaw(&self, machine: &Machine, snake: &[Cell]) -> Option<Object> {
        let wanted = |head, nth: usize| {
            snake
                .get(if head == End::First { nth } else { snake.len().checked_sub(nth + 1)? })
                .copied()
        };
        match self {
            Self::Array(array) => {
                let slots = Slots::of_body(machine, array)?;
                let nth = slots
                    .cells(machine)
                    .enumerate()
                    .position(|(nth, cell)| cell != wanted(array.head, nth))?;
                Some(slots.slot(slots.index(nth as u32)))
            }
            Self::List(list) => {
                let mut link = machine.object(&list.start.expr)?;
                for (nth, node) in list.endless(machine).take(snake.len()).enumerate() {
                    if cell_of(machine, &node) != wanted(list.head, nth) {
                        // If the node is none of the snake's, it is the node that is wrong.
                        let is_known =
                            cell_of(machine, &node).is_some_and(|cell| snake.contains(&cell));
                        return if is_known {
                            Some(link)
                        } else {
                            coordinates(machine, &node).map(|(x, _)| x)
                        };
                    }
                    link = machine.member(&node, &list.next)?;
                }
                Some(link)
            }
        }
    }

    /// The cells that it holds, head first, but no more than `most`.
    pub fn cells(&self, machine: &Machine, most: usize) -> Vec<Option<Cell>> {
        let (mut cells, head): (Vec<_>, _) = match self {
            Self::Array(array) => {
                let slots = Slots::of_body(machine, array);
                (
                    slots.iter().flat_map(|slots| slots.cells(machine)).take(most).collect(),
                    array.head,
                )
            }
            Self::List(list) => (
                list.endless(machine).take(most).map(|node| cell_of(machine, &node)).collect(),
                list.head,
            ),
        };
        if head == End::Last {
            cells.reverse();
        }
        cells
    }
}
