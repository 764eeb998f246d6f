//! The C that names a piece of memory where the machine stands: `x`, `a[3]`, `list->name`.

use std::collections::VecDeque;
use std::iter::successors;
use std::sync::Arc;

use crate::c::{Kind, Shown};
use crate::machine::{Location, Machine, Object};

/// How many objects are tried for a way to the heap.
const MOST_TRIED: usize = 400;

#[derive(Clone, Debug)]
pub struct Named {
    pub code: String,
    pub object: Object,
    /// The function whose variable it is, unless that is the one running.
    pub caller: Option<Arc<str>>,
}

impl Named {
    fn new((name, object): (&str, Object)) -> Self {
        Self { code: name.into(), object, caller: None }
    }

    /// The variable that `at` lies in.
    pub fn variable_at(machine: &Machine, at: Location) -> Option<Self> {
        at.block.is_none().then_some(())?;
        let is_there = |(_, object): &(&str, Object)| overlaps(machine, object, at);
        machine.globals().find(is_there).map(Self::new).or_else(|| {
            machine.calls().rev().enumerate().find_map(|(out, (function, locals))| {
                let caller = (out > 0).then(|| function.name.clone());
                Some(Self { caller, ..Self::new(locals.into_iter().find(is_there)?) })
            })
        })
    }

    /// What `at` lies in, by the shortest way from the variables that are in scope.
    pub fn reaching(machine: &Machine, at: Location) -> Option<Self> {
        let locals = machine.calls().next_back().map(|(_, locals)| locals).unwrap_or_default();
        let variables = locals.into_iter().rev().chain(machine.globals());
        let mut waiting: VecDeque<Self> = variables.map(Self::new).collect();
        let mut room = MOST_TRIED;
        while let Some(named) = waiting.pop_front() {
            if named.holds(machine, at) {
                return Some(named);
            }
            let further = named.leads(machine, room);
            room -= further.len();
            waiting.extend(further);
        }
        Self::variable_at(machine, at)
    }

    /// It, and each smaller part of it that `at` lies in.
    pub fn down_to(self, machine: &Machine, at: Location) -> impl Iterator<Item = Self> {
        successors(Some(self), move |whole| whole.part_at(machine, at))
    }

    /// A container holds its items too.
    pub fn holds(&self, machine: &Machine, at: Location) -> bool {
        let is_inside = |item: Object| at.block.is_some() && item.at.block == at.block;
        overlaps(machine, &self.object, at) || machine.item(&self.object, 0).is_some_and(is_inside)
    }

    pub fn shown(&self, machine: &Machine) -> Option<Shown> {
        machine.program().types.shown(&self.object.ty)
    }

    fn part_at(&self, machine: &Machine, at: Location) -> Option<Self> {
        let Some(first) = self.slot(machine, 0) else {
            return self.members(machine).find(|member| member.holds(machine, at));
        };
        let offset = at.offset.checked_sub(first.object.at.offset)?;
        let index = offset.checked_div(machine.size_of(&first.object.ty))?;
        self.slot(machine, index).filter(|slot| overlaps(machine, &slot.object, at))
    }

    /// At most `most` of its parts that may lead elsewhere, or what it points to.
    fn leads(&self, machine: &Machine, most: usize) -> Vec<Self> {
        let may_lead = |part: &Self| !part.object.ty.is_arithmetic();
        let slots = (0..).map_while(|index| self.slot(machine, index)).take_while(may_lead);
        let parts = self.members(machine).filter(may_lead).chain(slots);
        self.pointee(machine).into_iter().chain(parts).take(most).collect()
    }

    fn pointee(&self, machine: &Machine) -> Option<Self> {
        let object = machine.follow(&self.object)?;
        Some(match machine.elements(&self.object) {
            _ if self.object.ty.referent().is_some() => self.part(self.code.clone(), object),
            Some((first, count @ 2..)) => {
                let ty = Kind::Array(first.ty.into(), Some(count)).into();
                self.part(self.code.clone(), Object { ty, at: first.at })
            }
            _ => self.part(format!("*{}", self.code), object),
        })
    }

    fn slot(&self, machine: &Machine, index: u32) -> Option<Self> {
        let object = match self.shown(machine) {
            Some(Shown::Sequence | Shown::Text) => machine.item(&self.object, index),
            _ => self.object.ty.element().and_then(|_| machine.element(&self.object, index.into())),
        }?;
        Some(self.part(format!("{}[{index}]", operand(&self.code)), object))
    }

    fn members(&self, machine: &Machine) -> impl Iterator<Item = Self> {
        let members = machine.program().types.members(&self.object.ty);
        members.iter().filter(|_| self.shown(machine).is_none()).filter_map(|member| {
            let code = match self.code.strip_prefix('*') {
                Some("this") => member.name.to_string(),
                Some(pointer) => format!("{}->{}", operand(pointer), member.name),
                None => format!("{}.{}", self.code, member.name),
            };
            Some(self.part(code, machine.member(&self.object, &member.name)?))
        })
    }

    fn part(&self, code: String, object: Object) -> Self {
        Self { code, object, caller: self.caller.clone() }
    }
}

fn overlaps(machine: &Machine, object: &Object, at: Location) -> bool {
    object.at.overlaps(machine.size_of(&object.ty), at, 1)
}

/// `code`, fit to stand before `[` or `->`.
fn operand(code: &str) -> String {
    if code.starts_with('*') { format!("({code})") } else { code.into() }
}
