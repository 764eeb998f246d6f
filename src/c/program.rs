//! A compiled program: code for a stack machine, and what a debugger needs to explain it.

use std::collections::HashMap;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::macros::History;
use super::probe::Cache;
use super::{
    BinaryOp, Dialect, Habits, Int, Library, Names, Scalar, Source, Span, Storage, System, Type,
    Types,
};

#[derive(Debug)]
pub struct Program {
    pub source: Source,
    pub dialect: Dialect,
    /// That of its strings, and so of what it prints and reads.
    pub encoding: &'static Encoding,
    /// Whether any of its strings has a letter that ASCII lacks.
    pub has_foreign_strings: bool,
    pub system: System,
    pub habits: Habits,
    pub types: Types,
    pub code: Vec<Op>,
    /// Where each of `code` came from.
    pub spans: Vec<Span>,
    /// By the index in `code`: the type that a store or a copy assigns, that an [`Op::Claim`]
    /// claims, or that a call through a pointer expects.
    pub assigned: HashMap<usize, Type>,
    /// All the arguments of each call to a function with `...`, by the call's index in `code`.
    pub arguments: HashMap<usize, Vec<(Type, Span)>>,
    pub sites: Vec<Site>,
    pub functions: Vec<Function>,
    /// Every object of static storage, string literals included.
    pub statics: Vec<Static>,
    pub globals: Vec<Variable>,
    pub names: Names,
    pub(super) macros: History,
    pub(super) probes: Cache,
    /// Gives the static objects their first values.
    pub startup: FunctionId,
}

impl Program {
    /// Whether it draws on a screen or polls the keys, and so is played and not only run.
    pub fn is_game(&self) -> bool {
        self.habits.is_game()
    }

    pub fn wchar(&self) -> Int {
        if self.system.is_windows() { Int::U16 } else { Int::I32 }
    }

    /// A function that the program itself defines.
    pub fn function_named(&self, name: &str) -> Option<FunctionId> {
        let defines =
            |f: &Function| &*f.name == name && !f.hidden && matches!(f.body, Definition::Code(_));
        self.functions.iter().position(defines).map(|index| FunctionId(index as u32))
    }

    /// Where the code first calls, or takes the address of, a function with this kind of body.
    pub fn first_use(&self, body: Definition) -> Option<(&Function, Span)> {
        self.code.iter().zip(&self.spans).find_map(|(op, span)| match *op {
            Op::Call(id, _) | Op::FunctionAddress(id) if self.function(id).body == body => {
                Some((self.function(id), *span))
            }
            _ => None,
        })
    }

    pub fn function(&self, id: FunctionId) -> &Function {
        &self.functions[id.0 as usize]
    }

    pub fn site(&self, id: SiteId) -> &Site {
        &self.sites[id.0 as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SiteId(pub u32);

#[derive(Debug)]
pub struct Function {
    pub name: Arc<str>,
    pub ty: Type,
    pub span: Span,
    pub body: Definition,
    /// It is the library's, or the compiler's. It has no steps, and its frame is never shown.
    pub hidden: bool,
    pub frame: FrameLayout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Definition {
    /// Starts at this index in the program's code.
    Code(usize),
    Library(Library),
    /// Declared by the extra header, for the host to supply.
    Foreign,
    Undefined,
}

#[derive(Debug, Default)]
pub struct FrameLayout {
    pub size: u32,
    /// For a struct there is no `Scalar`: its argument is the address of a copy.
    pub parameters: Vec<(Extent, Option<Scalar>)>,
    /// The objects that pointers can reach, in the order of [`Op::LocalAddress`].
    pub addressed: Vec<Extent>,
    pub variables: Vec<Variable>,
    /// Which of `addressed` stands for the arguments that `...` takes, 8 bytes to each.
    pub rest: Option<u32>,
}

/// Bytes in a frame or in static storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    pub offset: u32,
    pub size: u32,
}

#[derive(Debug)]
pub struct Static {
    pub extent: Extent,
    pub span: Span,
    /// A string literal's bytes, which cannot be changed.
    pub literal: Option<Vec<u8>>,
}

#[derive(Debug)]
pub struct Variable {
    pub name: Arc<str>,
    pub ty: Type,
    pub storage: Storage,
    /// Where in the source it can be named.
    pub scope: Span,
}

/// Where a step ends.
#[derive(Debug)]
pub struct Site {
    pub kind: SiteKind,
    pub span: Span,
    pub function: FunctionId,
    pub calls: bool,
}

impl Site {
    pub fn makes_or_enters_call(&self) -> bool {
        self.calls || self.kind == SiteKind::Entry
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    /// A function has been entered.
    Entry,
    Statement,
    /// The condition's value is the top operand.
    Test,
    /// The result is the top operand.
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Local(u32),
    Global(u32),
    /// This far past a pointer, which is popped.
    Pointed(u32),
}

impl Place {
    pub(super) fn shifted(self, by: u32) -> Self {
        match self {
            Self::Local(offset) => Self::Local(offset.saturating_add(by)),
            Self::Global(offset) => Self::Global(offset.saturating_add(by)),
            Self::Pointed(offset) => Self::Pointed(offset.saturating_add(by)),
        }
    }
}

/// Who made a heap block, and so who may free it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Allocator {
    #[default]
    Malloc,
    New,
    NewArray,
    /// One of the library's containers, for its insides.
    Container,
}

/// What a store leaves as its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Nothing,
    New,
    Old,
}

/// Arguments are pushed last first, which is gcc's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub arguments: u16,
    pub result_is_used: bool,
}

/// Jumps are counted from the next operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Const(i64),
    Duplicate,
    /// Brings to the top the operand that lies under so many others.
    Raise(u8),
    Pop,
    Load(Place, Scalar),
    Store(Place, Scalar, Keep),
    /// Pushes the checked address of so many bytes, for a copy or a call to take.
    Locate(Place, u32),
    Copy(Place, u32),
    Zero(Place, u32),
    Unset(Place, u32),
    LocalAddress(u32),
    StaticAddress(u32),
    FunctionAddress(FunctionId),
    /// Moves a pointer to a member.
    Offset(u32),
    /// Confines a pointer to so many bytes: an array inside a struct.
    Narrow(u32),
    /// Adds an index of type `int` to an array's address, which it must not exceed.
    Index {
        int: Int,
        length: u32,
        stride: u32,
        may_reach_end: bool,
    },
    /// Pops a variable array's length, which the index of type `int` on top must not exceed.
    Within {
        int: Int,
        may_reach_end: bool,
    },
    /// Pops a size, adds so many bytes to the frame for this addressed local, and points to them.
    Extend(u32),
    /// An addressed local's block is over, so pointers to it dangle.
    Expire(u32),
    /// If the top operand points to a heap block with no type yet, that takes the assigned type.
    Claim,
    /// Adds a count of elements of this size to a pointer.
    Advance(i32),
    /// Subtracts two pointers to elements of this size.
    Distance(u32),
    /// For pointers, only a comparison.
    Binary(BinaryOp, Scalar),
    /// From any integer or pointer, keeping the low bits.
    Convert(Int),
    /// To or from a floating type, or from a pointer that must fit.
    Cast(Scalar, Scalar),
    Jump(i32),
    JumpIf(i32),
    JumpUnless(i32),
    /// Pops and jumps if the top operand has this value.
    Case(i64, i32),
    Call(FunctionId, Call),
    /// Calls the function that is popped, which must have this assigned type.
    CallPointer(Call),
    Return {
        value: bool,
    },
    Step(SiteId),
    /// Charges for a very long step, so that the step limit also bounds time.
    Charge(u32),
}

impl Op {
    pub fn is_call(self) -> bool {
        matches!(self, Self::Call(..) | Self::CallPointer(_))
    }
}
