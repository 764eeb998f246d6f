//! The elements of an array or of a container, wherever they lie.

use std::ops::Range;

use crate::c::{Int, Kind, Shown, Type};
use crate::diagram::handles::{Bytes, Fold, Pin};
use crate::machine::{Location, Machine, Object};

/// So many elements are looked through for where a blank tail begins, and so many bytes of each.
const MOST_JUDGED: usize = 1024;
const JUDGED_BYTES: u32 = 64;
/// In an array no longer than this, a tail that is all alike is as much its content as the rest.
const LONGEST_UNFILLED: usize = 16;

#[derive(Clone, Debug)]
pub struct Items {
    pub whole: Object,
    pub element: Type,
    pub count: usize,
    pub stride: u32,
    /// None for an array.
    pub shown: Option<Shown>,
    /// Each run of elements that lie side by side: its first index, and where that is.
    runs: Vec<(usize, Location)>,
}

impl Items {
    pub fn of(machine: &Machine, whole: &Object) -> Option<Self> {
        if let Kind::Array(element, Some(count @ 1..)) = &whole.ty.kind {
            return Some(Self::array(machine, whole, element, *count as usize));
        }
        let shown = machine.program().types.shown(&whole.ty);
        let shown = shown.filter(|it| !matches!(it, Shown::Position | Shown::Opaque))?;
        let count = machine.item_count(whole)?;
        let Some(first) = machine.item(whole, 0).filter(|_| count > 0) else {
            return Some(Self {
                shown: Some(shown),
                ..Self::array(machine, whole, &Kind::Void.into(), 0)
            });
        };
        let mut items = Self::array(machine, whole, &first.ty, count as usize);
        (items.shown, items.runs) = (Some(shown), vec![(0, first.at)]);
        if items.at(items.count - 1) != machine.item(whole, count - 1)?.at {
            for index in 1..count {
                let at = machine.item(whole, index)?.at;
                if at != items.at(index as usize) {
                    items.runs.push((index as usize, at));
                }
            }
        }
        Some(items)
    }

    /// An object as an array of one.
    pub fn single(machine: &Machine, object: &Object) -> Self {
        Self::array(machine, object, &object.ty, 1)
    }

    fn array(machine: &Machine, whole: &Object, element: &Type, count: usize) -> Self {
        let (stride, runs) = (machine.size_of(element), vec![(0, whole.at)]);
        Self { whole: whole.clone(), element: element.clone(), count, stride, shown: None, runs }
    }

    pub fn at(&self, index: usize) -> Location {
        let (first, at) = self.runs[self.runs.partition_point(|&(first, _)| first <= index) - 1];
        at.plus((index - first) as u32 * self.stride)
    }

    pub fn get(&self, index: usize) -> Object {
        Object { ty: self.element.clone(), at: self.at(index) }
    }

    pub fn index_of(&self, at: Location) -> Option<usize> {
        self.runs.iter().find_map(|&(first, start)| {
            let past = at.offset.checked_sub(start.offset).filter(|_| at.block == start.block)?;
            let index = first + past.checked_div(self.stride)? as usize;
            (index < self.count && self.at(index).overlaps(self.stride, at, 1)).then_some(index)
        })
    }

    pub fn bytes(&self, range: Range<usize>) -> Vec<Bytes> {
        let inner = self
            .runs
            .iter()
            .map(|&(first, _)| first)
            .filter(|it| *it > range.start && *it < range.end);
        let cuts: Vec<usize> = [range.start].into_iter().chain(inner).chain([range.end]).collect();
        let bytes = |&[start, end]: &[usize; 2]| Bytes {
            at: self.at(start),
            size: (end - start) as u32 * self.stride,
        };
        cuts.array_windows().map(bytes).collect()
    }

    pub fn fold(&self, run: Range<usize>) -> Fold {
        let pins = run.clone().take(Fold::OPENED).map(|index| Pin::At(self.at(index))).collect();
        Fold { count: run.len(), hides: self.bytes(run), beyond: Vec::new(), pins }
    }

    /// How many elements come before its blank tail.
    pub fn used(&self, machine: &Machine) -> usize {
        let is_used = |&index: &usize| self.is_used(machine, self.whole.at, index);
        match self.shown {
            Some(_) => self.count,
            None => (0..self.count.min(MOST_JUDGED)).rfind(is_used).map_or(0, |last| last + 1),
        }
    }

    /// Of such an array at `start`, whether an element is more than blank. In a long one, that is
    /// whatever fills its end: zeros, or a stand-in for infinity.
    pub fn is_used(&self, machine: &Machine, start: Location, index: usize) -> bool {
        let bytes = |index: usize| {
            let at = start.plus(index as u32 * self.stride);
            let byte = move |past| machine.read(&Object { ty: Int::U8.into(), at: at.plus(past) });
            (0..self.stride.min(JUDGED_BYTES)).map(byte)
        };
        let is_long = self.count > LONGEST_UNFILLED;
        bytes(index).flatten().any(|byte| byte != 0 || !is_long)
            && !(is_long && bytes(index).eq(bytes(self.count - 1)))
    }
}
