//! C's types and their layout.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Float, Int, NameId, Scalar};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Type {
    pub kind: Kind,
    pub constant: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Void,
    Int(Int),
    Float(Float),
    Pointer(Arc<Type>),
    /// Another name for an object. In memory it is a pointer.
    Reference(Arc<Type>),
    Array(Arc<Type>, Option<u32>),
    /// An array whose length is known only at run time. To those who look at a machine, it is an
    /// `Array` of the length that it has.
    VariableArray(Arc<Type>, Option<Length>),
    Struct(StructId),
    Function(Arc<Signature>),
}

/// The unseen local `long` that holds a variable array's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    pub offset: u32,
    pub name: NameId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StructId(usize);

/// C's `f()`, which says nothing of its parameters, is variadic and has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub result: Type,
    pub parameters: Vec<Type>,
    pub variadic: bool,
}

impl Signature {
    /// With no result.
    pub fn of(parameters: Vec<Type>) -> Self {
        Self { result: Kind::Void.into(), parameters, variadic: false }
    }

    pub fn is_unspecified(&self) -> bool {
        self.variadic && self.parameters.is_empty()
    }

    /// Whether such a function works under gcc when it is called as one of type `expected`.
    pub fn passes_as(&self, expected: &Self) -> bool {
        let alike = |one: &Type, other: &Type| match (one.scalar(), other.scalar()) {
            (Some(Scalar::Float(_)), Some(Scalar::Float(_))) => true,
            (Some(Scalar::Int(_) | Scalar::Pointer), Some(Scalar::Int(_) | Scalar::Pointer)) => {
                true
            }
            _ => one.kind == other.kind,
        };
        let results = [&self.result, &expected.result];
        let is_dropped = results.iter().any(|ty| ty.kind == Kind::Void)
            && !results.iter().any(|ty| ty.is_aggregate());
        self.parameters.iter().zip(&expected.parameters).all(|(one, other)| alike(one, other))
            && (is_dropped || alike(&self.result, &expected.result))
    }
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

impl From<Float> for Type {
    fn from(float: Float) -> Self {
        Kind::Float(float).into()
    }
}

impl From<Signature> for Type {
    fn from(signature: Signature) -> Self {
        Kind::Function(signature.into()).into()
    }
}

impl Type {
    pub fn pointer(self) -> Self {
        Kind::Pointer(self.into()).into()
    }

    pub fn pointee(&self) -> Option<&Self> {
        if let Kind::Pointer(target) = &self.kind { Some(target) } else { None }
    }

    /// What a reference is a name for.
    pub fn referent(&self) -> Option<&Self> {
        if let Kind::Reference(target) = &self.kind { Some(target) } else { None }
    }

    pub fn element(&self) -> Option<&Self> {
        match &self.kind {
            Kind::Array(element, _) | Kind::VariableArray(element, _) => Some(element),
            _ => None,
        }
    }

    pub fn signature(&self) -> Option<&Signature> {
        if let Kind::Function(signature) = &self.kind { Some(signature) } else { None }
    }

    pub fn int(&self) -> Option<Int> {
        if let Kind::Int(int) = self.kind { Some(int) } else { None }
    }

    pub fn float(&self) -> Option<Float> {
        if let Kind::Float(float) = self.kind { Some(float) } else { None }
    }

    pub fn is_arithmetic(&self) -> bool {
        matches!(self.kind, Kind::Int(_) | Kind::Float(_))
    }

    pub fn scalar(&self) -> Option<Scalar> {
        match self.kind {
            Kind::Int(int) => Some(int.into()),
            Kind::Float(float) => Some(Scalar::Float(float)),
            Kind::Pointer(_) | Kind::Reference(_) => Some(Scalar::Pointer),
            _ => None,
        }
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self.kind, Kind::Array(..) | Kind::VariableArray(..) | Kind::Struct(_))
    }

    pub fn qualified(self, constant: bool) -> Self {
        Self { constant: self.constant || constant, ..self }
    }

    pub fn unqualified(&self) -> Self {
        self.kind.clone().into()
    }

    /// With each variable array as one of the length that it has now.
    pub fn settled(&self, length_of: &impl Fn(Length) -> Option<u32>) -> Self {
        let kind = match &self.kind {
            _ if !self.has_variable_array() => return self.clone(),
            Kind::VariableArray(element, length) => {
                Kind::Array(element.settled(length_of).into(), length.and_then(length_of))
            }
            Kind::Pointer(target) => Kind::Pointer(target.settled(length_of).into()),
            Kind::Reference(target) => Kind::Reference(target.settled(length_of).into()),
            Kind::Array(element, length) => Kind::Array(element.settled(length_of).into(), *length),
            kind => kind.clone(),
        };
        Self { kind, ..*self }
    }

    pub(super) fn has_variable_array(&self) -> bool {
        match &self.kind {
            Kind::Pointer(inner) | Kind::Reference(inner) | Kind::Array(inner, _) => {
                inner.has_variable_array()
            }
            kind => matches!(kind, Kind::VariableArray(..)),
        }
    }

    /// Takes one from `budget` for each part of the type. False if that is not enough.
    pub(super) fn fits(&self, budget: &mut usize) -> bool {
        let Some(left) = budget.checked_sub(1) else {
            return false;
        };
        *budget = left;
        match self.signature() {
            Some(it) => it.parameters.iter().chain([&it.result]).all(|ty| ty.fits(budget)),
            None => {
                let inner = self.pointee().or(self.referent()).or(self.element());
                inner.is_none_or(|inner| inner.fits(budget))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Empty for a part that only lends its own members: a base class, or an unnamed struct or union.
    pub name: Arc<str>,
    pub ty: Type,
    pub offset: u32,
    /// It is in a union, so its bytes may be another member's.
    pub overlaid: bool,
}

/// What one of the library's classes is to its user, as its header says. The members behind that
/// are not for show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Text,
    Sequence,
    /// Its first item is its front.
    Queue,
    /// Its last item is its top.
    Stack,
    /// A binary heap in an array.
    Heap,
    /// An iterator, whose first member points at its item.
    Position,
    /// A stream, say.
    Opaque,
}

#[derive(Clone, Debug, Default)]
struct Struct {
    /// As the program would write it.
    name: Option<Arc<str>>,
    is_union: bool,
    shown: Option<Shown>,
    /// As they were declared.
    parts: Vec<Member>,
    /// All that can be named.
    members: Vec<Member>,
    /// Each member's position, by name.
    positions: HashMap<Arc<str>, usize>,
    /// Size and alignment, once the members are known.
    layout: Option<(u32, u32)>,
}

/// A program's structs, unions and classes, which its types refer to.
#[derive(Clone, Debug, Default)]
pub struct Types(Vec<Struct>);

/// Far past any program's memory, and small enough that offsets cannot overflow.
pub(super) const MAX_SIZE: u32 = 1 << 30;

impl Types {
    /// None for a type that is incomplete or too large.
    pub fn size(&self, ty: &Type) -> Option<u32> {
        self.layout(ty).map(|(size, _)| size)
    }

    fn get(&self, ty: &Type) -> Option<&Struct> {
        if let Kind::Struct(id) = ty.kind { self.0.get(id.0) } else { None }
    }

    fn get_mut(&mut self, ty: &Type) -> Option<&mut Struct> {
        if let Kind::Struct(id) = ty.kind { self.0.get_mut(id.0) } else { None }
    }

    /// The named members, those of bases and of unnamed parts among them.
    pub fn members(&self, ty: &Type) -> &[Member] {
        self.get(ty).map_or(&[], |it| &it.members)
    }

    pub fn member(&self, ty: &Type, name: &str) -> Option<&Member> {
        let it = self.get(ty)?;
        it.members.get(*it.positions.get(name)?)
    }

    pub fn shown(&self, ty: &Type) -> Option<Shown> {
        self.get(ty)?.shown
    }

    pub(super) fn parts(&self, ty: &Type) -> &[Member] {
        self.get(ty).map_or(&[], |it| &it.parts)
    }

    pub(super) fn is_union(&self, ty: &Type) -> bool {
        self.get(ty).is_some_and(|it| it.is_union)
    }

    pub fn name(&self, ty: &Type) -> String {
        match &ty.kind {
            Kind::Void => "void".into(),
            Kind::Int(int) => int.name().into(),
            Kind::Float(float) => float.name().into(),
            Kind::Pointer(target) => format!("{} *", self.name(target)).replace("* *", "**"),
            Kind::Reference(target) => format!("{} &", self.name(target)).replace("* &", "*&"),
            Kind::Array(element, _) | Kind::VariableArray(element, _) => {
                format!("{}[]", self.name(element))
            }
            Kind::Struct(id) => match &self.0[id.0] {
                Struct { name: Some(name), .. } => name.to_string(),
                Struct { is_union: true, .. } => "union {...}".into(),
                _ => "struct {...}".into(),
            },
            Kind::Function(signature) => format!("{}()", self.name(&signature.result)),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn declare(&mut self, name: Option<Arc<str>>, is_union: bool) -> Type {
        self.0.push(Struct { name, is_union, ..Struct::default() });
        Kind::Struct(StructId(self.0.len() - 1)).into()
    }

    /// A struct with no tag goes by the first name that a `typedef` gives it.
    pub(super) fn christen(&mut self, ty: &Type, name: &Arc<str>) {
        if let Some(it) = self.get_mut(ty) {
            it.name.get_or_insert_with(|| name.clone());
        }
    }

    /// Lays out the struct `ty`, in no less than `least` bytes. None if it is too large.
    pub(super) fn define(
        &mut self,
        ty: &Type,
        fields: Vec<(Arc<str>, Type)>,
        least: u32,
        shown: Option<Shown>,
    ) -> Option<()> {
        let overlaid = self.is_union(ty);
        let (mut end, mut alignment, mut parts, mut members) = (0u32, 1, Vec::new(), Vec::new());
        for (name, ty) in fields {
            let (size, align) = match &ty.kind {
                Kind::Array(element, None) => (0, self.layout(element)?.1),
                _ => self.layout(&ty)?,
            };
            let offset = if overlaid { 0 } else { end.next_multiple_of(align) };
            end = Some(end.max(offset + size)).filter(|&end| end <= MAX_SIZE)?;
            alignment = alignment.max(align);
            let part = Member { name, ty, offset, overlaid };
            if part.name.is_empty() {
                members.extend(self.members(&part.ty).iter().map(|lent| Member {
                    offset: offset + lent.offset,
                    overlaid: overlaid || lent.overlaid,
                    ..lent.clone()
                }));
            } else {
                members.push(part.clone());
            }
            parts.push(part);
        }
        let it = self.get_mut(ty)?;
        it.positions = members.iter().map(|member| member.name.clone()).zip(0..).collect();
        (it.parts, it.members, it.shown) = (parts, members, shown);
        it.layout = Some((end.next_multiple_of(alignment).max(least), alignment));
        Some(())
    }

    pub(super) fn layout(&self, ty: &Type) -> Option<(u32, u32)> {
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
