//! The tree that the parser builds.
//!
//! Chains such as `a + b + c` and `else if` are lists, so the tree is only as deep as the nesting.

pub mod cpp;

use std::rc::Rc;
use std::sync::Arc;

use super::{BinaryOp, Span, Type};

#[derive(Clone, Debug)]
pub struct Name {
    pub text: Arc<str>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExprKind {
    /// With the bits of an operand.
    Number(i64, Type),
    String(Vec<u8>),
    /// These two hold code points.
    WideString(Vec<u32>),
    WideLetter(u32),
    Name(Arc<str>),
    Unary(UnaryOp, Box<Expr>),
    /// `++` and `--`.
    Bump {
        op: BinaryOp,
        postfix: bool,
        target: Box<Expr>,
    },
    /// Operators applied from left to right.
    Chain(Box<Expr>, Vec<(Infix, Expr)>),
    Assign(Box<Expr>, Option<BinaryOp>, Box<Expr>),
    Conditional(Box<[Expr; 3]>),
    Index(Box<Expr>, Box<Expr>),
    /// `p->x` is parsed as `(*p).x`.
    Member(Box<Expr>, Name),
    Call(Box<Expr>, Vec<Expr>),
    Cast(Box<TypeName>, Box<Expr>),
    Compound(Box<TypeName>, Box<Initializer>),
    SizeOfType(Box<TypeName>),
    SizeOf(Box<Expr>),
    AlignOf(Box<TypeName>),
    /// gcc's `({ ... })`.
    Statements(Vec<Stmt>),
    Cpp(Box<cpp::CppExpr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Plus,
    Minus,
    Not,
    Complement,
    Address,
    Dereference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Infix {
    Binary(BinaryOp),
    And,
    Or,
    Comma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageClass {
    Typedef,
    Static,
    Extern,
}

#[derive(Debug)]
pub struct Specifiers {
    pub class: Option<StorageClass>,
    pub constant: bool,
    /// Of a constructor: it converts nothing unasked.
    pub explicit: bool,
    pub base: Base,
    pub span: Span,
}

impl Specifiers {
    pub fn of(ty: Type, span: Span) -> Self {
        Self { class: None, constant: false, explicit: false, base: Base::Basic(ty), span }
    }
}

#[derive(Debug)]
pub enum Base {
    Basic(Type),
    Named(Name),
    TypeOf(Box<Expr>),
    Struct { is_union: bool, tag: Option<Name>, members: Option<Vec<Declaration>> },
    Enum(Option<Name>, Option<Vec<(Name, Option<Expr>)>>),
    Auto,
    Path(Box<cpp::Path>),
    Class(Rc<cpp::Class>),
}

#[derive(Debug)]
pub struct Declarator {
    pub name: Option<Name>,
    /// The class in `List::insert`.
    pub owner: Option<Box<cpp::Path>>,
    /// In the order in which they apply to the base type.
    pub derivations: Vec<Derivation>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Derivation {
    Pointer { constant: bool },
    Array(Option<Expr>),
    Function { parameters: Vec<TypeName>, variadic: bool, constant: bool },
    Reference,
}

/// A type, with a name if it is a parameter's.
#[derive(Debug)]
pub struct TypeName {
    pub specifiers: Specifiers,
    pub declarator: Declarator,
    /// A parameter's default argument.
    pub default: Option<Rc<Expr>>,
}

#[derive(Debug)]
pub struct Declaration {
    pub specifiers: Specifiers,
    pub items: Vec<(Declarator, Option<Initializer>)>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Initializer {
    Single(Expr),
    List(Vec<(Vec<Designator>, Initializer)>, Span),
    /// `(a, b)`, for a constructor.
    Arguments(Vec<Expr>, Span),
}

impl Initializer {
    pub fn span(&self) -> Span {
        match self {
            Self::Single(expr) => expr.span,
            Self::List(_, span) | Self::Arguments(_, span) => *span,
        }
    }
}

#[derive(Debug)]
pub enum Designator {
    Member(Name),
    Index(Expr),
}

#[derive(Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum StmtKind {
    Expr(Expr),
    Declaration(Declaration),
    Block(Vec<Stmt>),
    If(Vec<(Expr, Stmt)>, Option<Box<Stmt>>),
    /// `for`, and `while` as a `for` with only a test.
    Loop {
        header: Span,
        setup: Option<Box<Stmt>>,
        test: Option<Expr>,
        advance: Option<Expr>,
        body: Box<Stmt>,
    },
    DoWhile(Box<Stmt>, Expr),
    Switch(Expr, Box<Stmt>),
    /// `case` with its value, or with the two ends of a range; `default` with neither.
    Case(Option<(Expr, Option<Expr>)>),
    Label(Name),
    Goto(Name),
    Assert(Expr),
    /// The set-up of a range `for`.
    Range(Expr),
    Break,
    Continue,
    Return(Option<Expr>),
}

#[derive(Debug)]
pub enum Item {
    Declaration(Declaration),
    Function(Rc<FunctionDefinition>),
    Assert(Expr),
    Template(Rc<cpp::Template>),
}

#[derive(Debug)]
pub struct FunctionDefinition {
    pub header: TypeName,
    /// A constructor's, for its members.
    pub initializers: Vec<(Name, Initializer)>,
    pub body: Vec<Stmt>,
    pub span: Span,
}

impl Item {
    pub fn span(&self) -> Span {
        match self {
            Self::Declaration(declaration) => declaration.span,
            Self::Function(function) => function.span,
            Self::Assert(test) => test.span,
            Self::Template(template) => template.span,
        }
    }

    /// The first that it has, with what comes before that.
    pub fn heading(&self) -> Option<(&Specifiers, &Declarator)> {
        match self {
            Self::Declaration(it) => Some((&it.specifiers, &it.items.first()?.0)),
            Self::Function(it) => Some((&it.header.specifiers, &it.header.declarator)),
            Self::Assert(_) => None,
            Self::Template(template) => template.item.heading(),
        }
    }

    pub fn declarator(&self) -> Option<&Declarator> {
        self.heading().map(|(_, declarator)| declarator)
    }
}

impl Declarator {
    /// None unless it declares a function.
    pub fn parameters(&self) -> Option<&[TypeName]> {
        match self.derivations.last()? {
            Derivation::Function { parameters, .. } => Some(parameters),
            _ => None,
        }
    }
}
