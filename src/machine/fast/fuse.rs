//! Joins runs of operations into one: take operands, compute, deliver.
//!
//! The enums are `repr(u8)` because a plain tag is quicker to match than a packed one.

use crate::c::{BinaryOp, Int, Keep, Op, Place, Scalar, SiteId};
use crate::machine::memory::Memory;

/// What the operations from one index on come to.
#[derive(Clone, Copy, Debug)]
pub struct Fused {
    pub work: Work,
    /// The index after the last of them.
    pub next: u32,
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Work {
    /// Left to the plain loop.
    Plain,
    Jump,
    Step(SiteId),
    /// A test that is known to have this value, as one way through `&&` or `||` is.
    Decided {
        value: i64,
        site: SiteId,
        target: u32,
    },
    /// The operand is the right one, if the operation has two.
    Compute(Operand, Operation, Delivery),
}

/// A local or a global.
#[derive(Clone, Copy, Debug)]
pub struct Variable {
    offset: u32,
    /// All ones for a local, so that finding it takes no branch.
    base_mask: u32,
}

impl Variable {
    fn at(place: Place) -> Option<Self> {
        match place {
            Place::Local(offset) => Some(Self { offset, base_mask: u32::MAX }),
            Place::Global(offset) => Some(Self { offset, base_mask: 0 }),
            Place::Pointed(_) => None,
        }
    }

    #[inline]
    pub fn address(self, base: u32) -> u32 {
        (base & self.base_mask) + self.offset
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Operand {
    Popped,
    /// The top operand, which stays.
    Top,
    Const(i64),
    Int(Variable),
    /// A pointer or a `long`.
    Word(Variable),
    /// So far past where a variable points.
    IntField(Variable, u32),
    WordField(Variable, u32),
    /// Of any other type.
    Variable(Variable, Scalar),
    /// So far past where the popped operand points.
    PastPopped(u32, Scalar),
    LocalAddress(u32),
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Operation {
    None,
    Convert(Int),
    Offset(u32),
    /// `==`, or `!=` if equality is not wanted.
    Equal {
        left: Operand,
        wanted: bool,
    },
    Binary {
        left: Operand,
        op: BinaryOp,
        int: Int,
    },
    ComparePointers {
        left: Operand,
        op: BinaryOp,
    },
    Index {
        left: Operand,
        length: u32,
        stride: u32,
    },
    Advance {
        left: Operand,
        stride: i32,
    },
}

impl Operation {
    fn is_comparison(self) -> bool {
        match self {
            Self::Binary { op, .. } => op.is_comparison(),
            _ => matches!(self, Self::Equal { .. } | Self::ComparePointers { .. }),
        }
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Delivery {
    Push,
    /// A store, and the step that follows it, if one does.
    Store(Scalar, Place, Option<SiteId>),
    /// Where to go if the value is zero, and if not.
    Branch([u32; 2]),
    /// A step and then a branch, which is the operation before [`Fused::next`].
    Test(SiteId, [u32; 2]),
}

/// An entry for every index, so that a jump or a pause may land anywhere.
pub fn fuse(code: &[Op]) -> impl Iterator<Item = Fused> {
    (0..code.len()).map(|at| {
        let mut reader = Reader { code, at };
        let work = reader.work();
        Fused { work, next: reader.at as u32 }
    })
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    code: &'a [Op],
    at: usize,
}

impl Reader<'_> {
    fn work(&mut self) -> Work {
        let start = self.at;
        if let Some(site) = self.step() {
            return Work::Step(site);
        }
        let (operand, operation) = self.attempt(Self::two_operands).unwrap_or_else(|| {
            let operand = self.operand().unwrap_or(Operand::Popped);
            (operand, self.operation(Operand::Popped, operand).unwrap_or(Operation::None))
        });
        if operation.is_comparison() {
            self.take(|op| (op == Op::Convert(Int::Bool)).then_some(()));
        }
        let delivery = self.delivery();
        if self.at != start {
            return match (operand, operation, delivery) {
                (Operand::Const(value), Operation::None, Delivery::Test(site, targets)) => {
                    Work::Decided { value, site, target: targets[usize::from(value != 0)] }
                }
                _ => Work::Compute(operand, operation, delivery),
            };
        }
        self.follow_jumps();
        if self.at == start { Work::Plain } else { Work::Jump }
    }

    /// Reads nothing unless `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// The next operation to run, if `accept` wants it.
    fn take<T>(&mut self, accept: impl FnOnce(Op) -> Option<T>) -> Option<T> {
        self.attempt(|reader| {
            reader.follow_jumps();
            reader.at += 1;
            accept(*reader.code.get(reader.at - 1)?)
        })
    }

    /// Every loop has a step in it, so this ends.
    fn follow_jumps(&mut self) {
        while let Some(&Op::Jump(by)) = self.code.get(self.at) {
            self.at = (self.at + 1).wrapping_add_signed(by as isize);
        }
    }

    fn step(&mut self) -> Option<SiteId> {
        self.take(|op| if let Op::Step(site) = op { Some(site) } else { None })
    }

    fn two_operands(&mut self) -> Option<(Operand, Operation)> {
        let (left, right) = (self.operand()?, self.operand()?);
        let operation = self.operation(left, right)?;
        // These work on what `left` would push, so it has to be pushed.
        let one_only = matches!(right, Operand::Top | Operand::PastPopped(..))
            || matches!(operation, Operation::Convert(_) | Operation::Offset(_));
        (!one_only).then_some((right, operation))
    }

    fn operand(&mut self) -> Option<Operand> {
        let operand = self.take(|op| match op {
            Op::Duplicate => Some(Operand::Top),
            Op::Const(value) => Some(Operand::Const(value)),
            Op::StaticAddress(index) => Some(Operand::Const(Memory::static_pointer(index))),
            Op::LocalAddress(index) => Some(Operand::LocalAddress(index)),
            Op::Load(Place::Pointed(past), scalar) => Some(Operand::PastPopped(past, scalar)),
            Op::Load(place, Scalar::Int(Int::I32)) => Variable::at(place).map(Operand::Int),
            Op::Load(place, scalar) if scalar.is_word() => Variable::at(place).map(Operand::Word),
            Op::Load(place, scalar) => Some(Operand::Variable(Variable::at(place)?, scalar)),
            _ => None,
        })?;
        let field = self.take(|op| match (operand, op) {
            (Operand::Word(pointer), Op::Load(Place::Pointed(past), scalar)) => match scalar {
                Scalar::Int(Int::I32) => Some(Operand::IntField(pointer, past)),
                _ if scalar.is_word() => Some(Operand::WordField(pointer, past)),
                _ => None,
            },
            _ => None,
        });
        field.or(Some(operand))
    }

    fn operation(&mut self, left: Operand, right: Operand) -> Option<Operation> {
        // Equal pointers may differ in their bits, but NULL has only one form.
        let has_zero = [left, right].iter().any(|side| matches!(side, Operand::Const(0)));
        self.take(|op| match op {
            Op::Offset(bytes) => Some(Operation::Offset(bytes)),
            Op::Convert(int) => Some(Operation::Convert(int)),
            Op::Binary(op @ (BinaryOp::Equal | BinaryOp::NotEqual), scalar)
                if has_zero && scalar == Scalar::Pointer || matches!(scalar, Scalar::Int(_)) =>
            {
                Some(Operation::Equal { left, wanted: op == BinaryOp::Equal })
            }
            Op::Binary(op, Scalar::Int(int)) => Some(Operation::Binary { left, op, int }),
            Op::Binary(op, Scalar::Pointer) => Some(Operation::ComparePointers { left, op }),
            Op::Index { length, stride, .. } => Some(Operation::Index { left, length, stride }),
            Op::Advance(stride) => Some(Operation::Advance { left, stride }),
            _ => None,
        })
    }

    fn delivery(&mut self) -> Delivery {
        let store = |op| match op {
            Op::Store(place, scalar, Keep::Nothing) => Some((place, scalar)),
            _ => None,
        };
        self.take(store)
            .map(|(place, scalar)| Delivery::Store(scalar, place, self.step()))
            .or_else(|| self.branch().map(Delivery::Branch))
            .or_else(|| {
                self.attempt(|reader| Some(Delivery::Test(reader.step()?, reader.branch()?)))
            })
            .unwrap_or(Delivery::Push)
    }

    fn branch(&mut self) -> Option<[u32; 2]> {
        let (by, if_true) = self.take(|op| match op {
            Op::JumpIf(by) => Some((by, true)),
            Op::JumpUnless(by) => Some((by, false)),
            _ => None,
        })?;
        let (onward, away) = (self.at as u32, (self.at as u32).wrapping_add_signed(by));
        Some(if if_true { [onward, away] } else { [away, onward] })
    }
}
