//! What C++ adds to the tree.

use super::*;

/// What constructors, destructors and conversions are listed under. Operators go by `operator+`.
pub const CONSTRUCTOR: &str = "(constructor)";
pub const DESTRUCTOR: &str = "(destructor)";
pub const CONVERSION: &str = "(conversion)";
/// The unseen variables of a range `for`.
pub const RANGE_AT: &str = "(at)";
pub const RANGE_END: &str = "(end)";

/// A name with `::` or `<...>` in it. Namespaces are not kept apart, except for `std`.
#[derive(Debug)]
pub struct Path {
    pub root: Root,
    pub owners: Vec<Part>,
    pub last: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    Here,
    Global,
    Library,
}

#[derive(Debug)]
pub struct Part {
    pub name: Name,
    pub arguments: Option<Vec<TemplateArgument>>,
}

#[derive(Debug)]
pub enum TemplateArgument {
    Type(TypeName),
    Value(Expr),
}

#[derive(Debug)]
pub enum CppExpr {
    Path(Path),
    New(Box<New>),
    Delete {
        is_array: bool,
        pointer: Expr,
    },
    /// `T(a, b)` or `T{a, b}`.
    Construct(Specifiers, Initializer),
    /// `{a, b}`, which takes its type from where it stands.
    Braces(Initializer),
}

#[derive(Debug)]
pub struct New {
    /// Where to construct it, if that memory is there already.
    pub place: Option<Expr>,
    /// Of one element, if there is a `count`.
    pub ty: TypeName,
    pub count: Option<Expr>,
    pub initializer: Option<Initializer>,
}

#[derive(Debug)]
pub struct Class {
    pub is_union: bool,
    pub tag: Option<Name>,
    pub base: Option<Path>,
    /// The word in a library class's `[[...]]`.
    pub shown: Option<Name>,
    pub members: Vec<ClassMember>,
    /// The names of the classes and functions that are its friends.
    pub friends: Vec<Arc<str>>,
    /// It has `T() = default;`.
    pub keeps_default: bool,
    pub span: Span,
}

#[derive(Debug)]
pub struct ClassMember {
    pub access: Access,
    pub item: Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Public,
    /// Or protected.
    Private,
    /// It is no member, but a friend that is defined inside the class.
    Friend,
}

#[derive(Debug)]
pub struct Template {
    pub parameters: Vec<TemplateParameter>,
    pub item: Item,
    pub span: Span,
}

#[derive(Debug)]
pub struct TemplateParameter {
    pub name: Option<Name>,
    pub default: Option<TemplateArgument>,
}
