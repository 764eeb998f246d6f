//! The parts of a picture of memory that a viewer can take hold of: folds, and objects' menus.

use emath::{Rect, Vec2};

use crate::lesson::Form;
use crate::machine::{Location, Machine, Object};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Handles {
    /// How far the picture reaches.
    pub extent: Vec2,
    pub folds: Vec<(Rect, Fold)>,
    pub menus: Vec<(Rect, Menu)>,
}

/// What is counted in place of being drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fold {
    pub count: usize,
    /// What it counts: each of these, or so many elements or fields in each.
    pub hides: Vec<Bytes>,
    /// What goes with those, such as the variables of the calls that it counts.
    pub beyond: Vec<Bytes>,
    /// What a click on it brings into view.
    pub pins: Vec<Pin>,
}

/// Something that stays in view, however little room there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pin {
    At(Location),
    /// With its depth, from 0.
    Call(usize),
}

/// The shapes that an object can take.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    /// What the lesson calls it: an array's name, or the type of some nodes.
    pub name: String,
    pub forms: Vec<Form>,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bytes {
    pub at: Location,
    pub size: u32,
}

impl Fold {
    /// One click opens so many.
    pub(super) const OPENED: usize = 24;

    pub(super) fn of_each(hides: Vec<Bytes>) -> Self {
        let pins = hides.iter().take(Self::OPENED).map(|it| Pin::At(it.at)).collect();
        Self { count: hides.len(), hides, beyond: Vec::new(), pins }
    }

    pub(super) fn holds(&self, at: Location) -> bool {
        self.hides.iter().chain(&self.beyond).any(|bytes| bytes.holds(at))
    }
}

impl Bytes {
    pub(super) fn of(machine: &Machine, object: &Object) -> Self {
        Self { at: object.at, size: machine.size_of(&object.ty) }
    }

    pub(super) fn end(self) -> Location {
        self.at.plus(self.size)
    }

    pub(super) fn holds(self, at: Location) -> bool {
        self.at.overlaps(self.size, at, 1)
    }
}
