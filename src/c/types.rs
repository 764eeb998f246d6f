//! C's types and their layout.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Int, Scalar};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Type {
    pub kind: Kind,
    pub constant: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Void,
    Int(Int),
    Pointer(Arc<Type>),
    Array(Arc<Type>, Option<u32>),
    Struct(StructId),
    Function(Arc<Signature>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StructId(usize);

#[derive(Debug, PartialEq, Eq)]
pub struct Signature {
    pub result: Type,
    pub parameters: Vec<Type>,
    pub variadic: bool,
}

impl From<Kind> for Type {
    fn from(kind: Kind) -> Self {
        Self { kind, constant: false }
    }
}

impl From<Int> for Type {
    fn from(int: Int) -> Self {
        Kind::Int(int).into()
    }
}

impl Type {
    pub fn pointer(self) -> Self {
        Kind::Pointer(self.into()).into()
    }

    pub fn pointee(&self) -> Option<&Self> {
        if let Kind::Pointer(target) = &self.kind { Some(target) } else { None }
    }

    pub fn int(&self) -> Option<Int> {
        if let Kind::Int(int) = self.kind { Some(int) } else { None }
    }

    pub fn scalar(&self) -> Option<Scalar> {
        match self.kind {
            Kind::Int(int) => Some(int.into()),
            Kind::Pointer(_) => Some(Scalar::Pointer),
            Kind::Void | Kind::Array(..) | Kind::Struct(_) | Kind::Function(_) => None,
        }
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self.kind, Kind::Array(..) | Kind::Struct(_))
    }

    pub fn qualified(self, constant: bool) -> Self {
        Self { constant: self.constant || constant, ..self }
    }

    /// Takes one from `budget` for each part of the type. False if that is not enough.
    pub(super) fn fits(&self, budget: &mut usize) -> bool {
        let Some(left) = budget.checked_sub(1) else {
            return false;
        };
        *budget = left;
        match &self.kind {
            Kind::Pointer(inner) | Kind::Array(inner, _) => inner.fits(budget),
            Kind::Function(signature) => {
                signature.parameters.iter().chain([&signature.result]).all(|ty| ty.fits(budget))
            }
            _ => true,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Member {
    pub name: Arc<str>,
    pub ty: Type,
    pub offset: u32,
}

#[derive(Clone, Debug)]
struct Struct {
    tag: Option<Arc<str>>,
    members: Vec<Member>,
    /// Each member's position, by name.
    positions: HashMap<Arc<str>, usize>,
    /// Size and alignment, once the members are known.
    layout: Option<(u32, u32)>,
}

/// A program's structs, which its types refer to.
#[derive(Clone, Debug, Default)]
pub struct Types(Vec<Struct>);

/// Far past any program's memory, and small enough that offsets cannot overflow.
pub(super) const MAX_SIZE: u32 = 1 << 30;

impl Types {
    /// None for a type that is incomplete or too large.
    pub fn size(&self, ty: &Type) -> Option<u32> {
        self.layout(ty).map(|(size, _)| size)
    }

    pub fn members(&self, ty: &Type) -> &[Member] {
        if let Kind::Struct(id) = ty.kind { &self.0[id.0].members } else { &[] }
    }

    pub fn member(&self, ty: &Type, name: &str) -> Option<&Member> {
        self.members(ty).get(self.position(ty, name)?)
    }

    pub(super) fn position(&self, ty: &Type, name: &str) -> Option<usize> {
        if let Kind::Struct(id) = ty.kind {
            self.0[id.0].positions.get(name).copied()
        } else {
            None
        }
    }

    pub fn name(&self, ty: &Type) -> String {
        match &ty.kind {
            Kind::Void => "void".into(),
            Kind::Int(int) => int.name().into(),
            Kind::Pointer(target) => format!("{} *", self.name(target)).replace("* *", "**"),
            Kind::Array(element, _) => format!("{}[]", self.name(element)),
            Kind::Struct(id) => {
                format!("struct {}", self.0[id.0].tag.as_deref().unwrap_or("{...}"))
            }
            Kind::Function(signature) => format!("{}()", self.name(&signature.result)),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn declare(&mut self, tag: Option<Arc<str>>) -> Type {
        self.0.push(Struct { tag, members: Vec::new(), positions: HashMap::new(), layout: None });
        Kind::Struct(StructId(self.0.len() - 1)).into()
    }

    /// Lays out the struct `ty`. None if it is too large.
    pub(super) fn define(&mut self, ty: &Type, fields: Vec<(Arc<str>, Type)>) -> Option<()> {
        let Kind::Struct(id) = ty.kind else {
            return None;
        };
        let (mut end, mut alignment, mut members) = (0u32, 1, Vec::new());
        for (name, ty) in fields {
            let (size, align) = self.layout(&ty)?;
            let offset = end.next_multiple_of(align);
            end = Some(offset + size).filter(|&end| end <= MAX_SIZE)?;
            alignment = alignment.max(align);
            members.push(Member { name, ty, offset });
        }
        self.0[id.0].positions =
            members.iter().map(|member| member.name.clone()).zip(0..).collect();
        self.0[id.0].members = members;
        self.0[id.0].layout = Some((end.next_multiple_of(alignment), alignment));
        Some(())
    }

    fn layout(&self, ty: &Type) -> Option<(u32, u32)> {
        match &ty.kind {
            Kind::Array(element, length) => {
                let (size, align) = self.layout(element)?;
                Some((size.checked_mul((*length)?).filter(|&size| size <= MAX_SIZE)?, align))
            }
            Kind::Struct(id) => self.0[id.0].layout,
            _ => ty.scalar().map(|scalar| (scalar.size(), scalar.size())),
        }
    }
}
