//! The way from a variable to an object, which can be followed again at a later step.

use std::sync::Arc;

use crate::c::{Float, Member, Scalar, Type};
use crate::machine::{Location, Machine, Object, Target};

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// As the program would write it.
    pub code: String,
    pub ty: Type,
    root: Location,
    /// The variable's name, if it is a local.
    local: Option<Arc<str>>,
    /// So many bytes on, with a pointer followed between each and the next.
    offsets: Vec<u32>,
}

/// A whole number that fits a coordinate.
pub fn number_at(machine: &Machine, at: Location, scalar: Scalar) -> Option<i32> {
    let bits = machine.read_at(at, scalar)?;
    match scalar {
        Scalar::Int(int) => int.number(bits).try_into().ok(),
        Scalar::Float(_) => {
            let number = Float::number(bits);
            (f64::from(number as i32) == number).then_some(number as i32)
        }
        Scalar::Pointer => None,
    }
}

pub fn pointed(machine: &Machine, at: Location) -> Option<Location> {
    match machine.target_of(machine.read_at(at, Scalar::Pointer)?) {
        Target::Live(at) => Some(at),
        _ => None,
    }
}

impl Path {
    pub fn of_variable(name: &str, object: Object, is_local: bool) -> Self {
        let (local, offsets) = (is_local.then(|| name.into()), vec![0]);
        Self { code: name.into(), ty: object.ty, root: object.at, local, offsets }
    }

    /// Whether its variable still exists. Another may have taken its place on the stack.
    pub fn is_alive(&self, machine: &Machine) -> bool {
        let is_there = |name| machine.local_at(self.root).is_some_and(|(it, _)| it.name == name);
        self.local.clone().is_none_or(is_there)
    }

    pub fn locate(&self, machine: &Machine) -> Option<Location> {
        let (first, rest) = self.offsets.split_first()?;
        let hop = |at, &offset| Some(pointed(machine, at)?.plus(offset));
        rest.iter().try_fold(self.root.plus(*first), hop)
    }

    pub fn object(&self, machine: &Machine) -> Option<Object> {
        Some(Object { ty: self.ty.clone(), at: self.locate(machine)? })
    }

    pub fn number(&self, machine: &Machine) -> Option<i32> {
        number_at(machine, self.locate(machine)?, self.ty.scalar()?)
    }

    /// Whether both are parts of what one variable is, or leads to.
    pub fn is_beside(&self, other: &Self) -> bool {
        self.root == other.root
    }

    /// Without the way to the struct that it is a member of.
    pub fn last_name(&self) -> &str {
        self.code.rsplit(['.', '>']).next().unwrap_or_default()
    }

    pub fn member(&self, member: &Member) -> Self {
        let code = match self.code.strip_prefix('*') {
            Some("this") => member.name.to_string(),
            Some(pointer) => format!("{}->{}", operand(pointer), member.name),
            None => format!("{}.{}", self.code, member.name),
        };
        self.part(code, &member.ty, member.offset)
    }

    pub fn element(&self, ty: &Type, index: u32, stride: u32) -> Self {
        self.part(format!("{}[{index}]", operand(&self.code)), ty, index * stride)
    }

    /// What it points to or names, taken as a `ty`.
    pub fn follow(&self, ty: Type) -> Self {
        let is_silent = self.ty.referent().is_some() || ty.element().is_some();
        let code = if is_silent { self.code.clone() } else { format!("*{}", self.code) };
        let offsets = self.offsets.iter().copied().chain([0]).collect();
        Self { code, ty, offsets, root: self.root, local: self.local.clone() }
    }

    fn part(&self, code: String, ty: &Type, offset: u32) -> Self {
        let mut offsets = self.offsets.clone();
        offsets.last_mut().into_iter().for_each(|last| *last = last.saturating_add(offset));
        Self { code, ty: ty.clone(), offsets, root: self.root, local: self.local.clone() }
    }
}

/// `code`, fit to stand before `[` or `->`.
fn operand(code: &str) -> String {
    if code.starts_with('*') { format!("({code})") } else { code.into() }
}
