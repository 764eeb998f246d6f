//! Places as the code names them: a variable, and the way from it through members and pointers.

use std::sync::Arc;

use crate::c::{
    Extent, Function, Int, Kind, Member, Place, Program, Span, Storage, Type, Types, Variable,
};
use crate::machine::{Location, Machine, Object, Target};

/// No textbook reaches an array through more pointers.
const MOST_OFFSETS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Root {
    Local(Arc<str>),
    Global(Arc<str>),
    /// Any struct of the path's type.
    Struct,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub root: Root,
    pub ty: Type,
    /// The first is within the root. Before each of the others, a pointer is followed. With none, it
    /// is the unseen pointer to a variable array.
    pub offsets: Vec<u32>,
}

impl Path {
    /// The variable that holds a byte of a frame, or of static storage.
    pub fn at(
        program: &Program,
        function: &Function,
        (is_local, offset): (bool, u32),
        span: Span,
    ) -> Option<Self> {
        let past = |variable: &Variable| {
            let (is_own_local, Extent { offset: start, size }) = match variable.storage {
                Storage::Local(extent) => (true, extent),
                Storage::Static(_, extent) => (false, extent),
                Storage::Indirect(Place::Local(offset)) => (true, Extent { offset, size: 1 }),
                Storage::Indirect(_) => return None,
            };
            offset.checked_sub(start).filter(|&past| past < size && is_local == is_own_local)
        };
        let path = |variable: &Variable, root: fn(Arc<str>) -> Root| {
            let (root, ty) = (root(variable.name.clone()), variable.ty.clone());
            let is_indirect = matches!(variable.storage, Storage::Indirect(_));
            Some(Self {
                root,
                ty,
                offsets: Vec::from_iter((!is_indirect).then_some(past(variable)?)),
            })
        };
        let locals = function.frame.variables.iter().filter(|local| past(local).is_some());
        let local = locals.max_by_key(|local| local.scope.overlaps(span));
        local
            .and_then(|local| path(local, Root::Local))
            .or_else(|| program.globals.iter().find_map(|global| path(global, Root::Global)))
    }

    pub fn plus(mut self, bytes: u32) -> Self {
        self.offsets.last_mut().into_iter().for_each(|last| *last = last.saturating_add(bytes));
        self
    }

    /// Where the pointer at this place leads.
    pub fn followed(mut self) -> Option<Self> {
        self.offsets.push(0);
        (self.offsets.len() <= MOST_OFFSETS).then_some(self)
    }

    /// The same place, if a parameter is its root and that points to `argument`.
    pub fn for_caller(&self, argument: &Self) -> Option<Self> {
        let [0, first, rest @ ..] = &self.offsets[..] else { return None };
        let mut path = argument.clone().plus(*first);
        path.offsets.extend(rest);
        (path.offsets.len() <= MOST_OFFSETS).then_some(path)
    }

    /// What to call it, if it is an integer variable, a member of a variable, or what one points to.
    pub fn name(&self, types: &Types) -> Option<String> {
        let (Root::Local(name) | Root::Global(name)) = &self.root else { return None };
        match (&self.offsets[..], &self.ty.kind) {
            ([0], Kind::Int(_)) => Some(name.to_string()),
            ([offset], Kind::Struct(_)) => {
                let (member, _) = member_at(types, &self.ty, *offset)?;
                member.ty.int().map(|_| format!("{name}.{}", member.name))
            }
            ([0, 0], Kind::Reference(to)) => to.int().map(|_| name.to_string()),
            ([0, 0], Kind::Pointer(to)) => to.int().map(|_| format!("*{name}")),
            _ => None,
        }
    }

    /// This array and `index` as parts of the struct that holds both, and the index's name in it.
    pub fn beside(&self, index: &Self, types: &Types) -> Option<(Self, Self, String)> {
        let (&(mut own), way) = index.offsets.split_last()?;
        let mut array =
            self.offsets.strip_prefix(way).filter(|_| self.root == index.root)?.to_vec();
        let mut ty = &index.ty;
        for &offset in way {
            let pointer = scalar_at(types, ty, offset)?;
            ty = pointer.pointee().or(pointer.referent())?;
        }
        loop {
            let (member, size) = member_at(types, ty, own)?;
            let inside = array.first()?.checked_sub(member.offset).filter(|&past| past < size);
            let Some(inside) = inside else {
                let path = |offsets| Self { root: Root::Struct, ty: ty.unqualified(), offsets };
                return member
                    .ty
                    .int()
                    .map(|_| (path(array), path(vec![own]), member.name.to_string()));
            };
            (ty, own, array[0]) = (&member.ty, own - member.offset, inside);
        }
    }

    /// Where it is now, if its root is at `root`.
    pub fn locate(&self, machine: &Machine, root: Location) -> Option<Location> {
        let (first, rest) = self.offsets.split_first()?;
        rest.iter().try_fold(root.plus(*first), |at, &offset| {
            match machine.target(&Object { ty: Type::from(Int::U8).pointer(), at }) {
                Target::Live(target) => Some(target.plus(offset)),
                _ => None,
            }
        })
    }
}

fn member_at<'a>(types: &'a Types, ty: &Type, offset: u32) -> Option<(&'a Member, u32)> {
    types.members(ty).iter().find_map(|member| {
        let size = types.size(&member.ty)?;
        (offset.checked_sub(member.offset)? < size).then_some((member, size))
    })
}

fn scalar_at<'a>(types: &'a Types, mut ty: &'a Type, mut offset: u32) -> Option<&'a Type> {
    while ty.scalar().is_none() {
        let (member, _) = member_at(types, ty, offset)?;
        (ty, offset) = (&member.ty, offset - member.offset);
    }
    Some(ty)
}
