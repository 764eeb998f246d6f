//! Reads one function's code straight through, with descriptions of operands in place of values.

use std::ops::Range;

use super::path::Path;
use crate::c::{BinaryOp, Function, FunctionId, Int, Keep, Op, Place, Program, Scalar, Span};

/// `a[j + 1]` is indexed by `j`, but `count[c - 'a']` is not by `c`.
const NEAR: u64 = 2;
const MOST_SUMMED: usize = 4;
/// Of each kind, in one function. Only a generated one has more.
pub const MOST_FINDINGS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Term {
    #[default]
    Unknown,
    Const(i64),
    Address(Path),
    /// What a place holds, plus a constant.
    Value(Path, Scalar, i64),
    /// The address of an element. It has the number of its [`Subscript`], if it has one.
    Element(Option<usize>),
    /// Several variables, added up and perhaps halved.
    Sum(Vec<Path>, bool),
    /// A variable plus a constant, modulo something.
    Wrapped(Path, i64),
    /// Twice a variable, plus a constant.
    Doubled(i64),
}

#[derive(Debug)]
pub struct Subscript {
    pub array: Path,
    /// 0 for a container.
    pub stride: u32,
    pub index: Term,
    pub is_written: bool,
    pub at: usize,
}

/// An assignment that takes a variable round to 0.
#[derive(Debug)]
pub struct Wrap {
    pub variable: Path,
    pub is_forward: bool,
    pub at: usize,
}

#[derive(Default)]
pub struct Scan {
    pub subscripts: Vec<Subscript>,
    pub wraps: Vec<Wrap>,
    /// Variables that are given twice something plus this.
    pub doubled: Vec<(Path, i64)>,
    /// If the first is an index, so is the second.
    pub kin: Vec<(Path, Path, Int)>,
    pub calls: Vec<(FunctionId, Vec<Term>, usize)>,
    /// Pointers that are moved along.
    pub cursors: Vec<Path>,
    /// Whether characters are taken one at a time.
    pub takes_letters: bool,
    loops: Vec<(Range<usize>, Span)>,
    operands: Vec<Term>,
    /// The variable that was last compared with a limit.
    tested: Option<Path>,
}

impl Term {
    /// The place that it points to.
    pub fn address(self) -> Option<Path> {
        match self {
            Self::Address(path) => Some(path),
            Self::Value(path, Scalar::Pointer, 0) => path.followed(),
            _ => None,
        }
    }

    /// The integer variable that it is, or is next to.
    pub fn variable(&self) -> Option<(&Path, Int)> {
        match self {
            Self::Value(path, Scalar::Int(int), plus) if plus.unsigned_abs() <= NEAR => {
                Some((path, *int))
            }
            _ => None,
        }
    }

    fn summed(self) -> Option<(Vec<Path>, bool)> {
        match self {
            Self::Value(path, ..) => Some((vec![path], false)),
            Self::Sum(paths, is_halved) if paths.len() < MOST_SUMMED => Some((paths, is_halved)),
            _ => None,
        }
    }

    fn apply(op: BinaryOp, left: Self, right: Self) -> Option<Self> {
        use BinaryOp::{Add, Divide, Multiply, Remainder, ShiftLeft, ShiftRight, Subtract};
        Some(match (op, left, right) {
            (Subtract, left, Self::Const(it)) => {
                Self::apply(Add, left, Self::Const(it.checked_neg()?))?
            }
            (Add, Self::Value(path, scalar, plus), Self::Const(it))
            | (Add, Self::Const(it), Self::Value(path, scalar, plus)) => {
                Self::Value(path, scalar, plus.checked_add(it)?)
            }
            (Add, Self::Doubled(plus), Self::Const(it)) => Self::Doubled(plus.checked_add(it)?),
            (Add, sum @ Self::Sum(..), Self::Const(_)) => sum,
            (Multiply, Self::Const(2), Self::Value(.., plus))
            | (Multiply, Self::Value(.., plus), Self::Const(2))
            | (ShiftLeft, Self::Value(.., plus), Self::Const(1)) => {
                Self::Doubled(plus.checked_mul(2)?)
            }
            (Add | Subtract, left, right) => {
                let ((left, one), (right, other)) = (left.summed()?, right.summed()?);
                Self::Sum([left, right].concat(), one || other)
            }
            (Divide, Self::Sum(paths, _), Self::Const(2))
            | (ShiftRight, Self::Sum(paths, _), Self::Const(1)) => Self::Sum(paths, true),
            (Remainder, Self::Value(path, _, plus), _) => Self::Wrapped(path, plus),
            (Remainder, Self::Sum(paths, false), _) => Self::Wrapped(paths.into_iter().next()?, 0),
            _ => return None,
        })
    }
}

impl Scan {
    pub fn of(program: &Program, function: &Function, code: Range<usize>) -> Self {
        let mut scan = Self::default();
        for at in code {
            let counts = [&scan.subscripts.len(), &scan.calls.len(), &scan.kin.len()];
            if counts.into_iter().all(|&count| count < MOST_FINDINGS) {
                scan.read(program, function, at);
            }
        }
        scan
    }

    /// The outermost loop around an operation.
    pub fn loop_around(&self, at: usize) -> Option<Span> {
        self.loops.iter().rev().find(|(code, _)| code.contains(&at)).map(|&(_, span)| span)
    }

    fn pop(&mut self) -> Term {
        self.operands.pop().unwrap_or_default()
    }

    fn read(&mut self, program: &Program, function: &Function, at: usize) {
        let variable = |is_local, offset| {
            let path = Path::at(program, function, (is_local, offset), program.spans[at]);
            path.map_or(Term::Unknown, Term::Address)
        };
        let address = |scan: &mut Self, place| match place {
            Place::Local(offset) => variable(true, offset),
            Place::Global(offset) => variable(false, offset),
            Place::Pointed(past) => match scan.pop() {
                element @ Term::Element(_) => element,
                pointer => {
                    pointer.address().map_or(Term::Unknown, |it| Term::Address(it.plus(past)))
                }
            },
        };
        let result = match program.code[at] {
            Op::Const(number) => Term::Const(number),
            Op::Duplicate => self.operands.last().cloned().unwrap_or_default(),
            Op::Raise(under) => match self.operands.len().checked_sub(usize::from(under) + 1) {
                Some(index) => self.operands.remove(index),
                None => Term::Unknown,
            },
            Op::LocalAddress(index) => {
                let extent = function.frame.addressed.get(index as usize);
                extent.map_or(Term::Unknown, |extent| variable(true, extent.offset))
            }
            Op::StaticAddress(index) => {
                variable(false, program.statics[index as usize].extent.offset)
            }
            Op::Offset(past) => address(self, Place::Pointed(past)),
            Op::Load(place, scalar) => match address(self, place) {
                Term::Address(path) => Term::Value(path, scalar, 0),
                _ => Term::Unknown,
            },
            Op::Locate(place, _) => address(self, place),
            Op::Store(place, scalar, keep) => {
                let (value, target) = (self.pop(), address(self, place));
                let result = self.store(target, value, at).map(|it| Term::Value(it, scalar, 0));
                return self
                    .operands
                    .extend((keep != Keep::Nothing).then(|| result.unwrap_or_default()));
            }
            Op::Copy(place, _) => {
                let (_, target) = (self.pop(), address(self, place));
                return drop(self.store(target, Term::Unknown, at));
            }
            Op::Zero(place, _) | Op::Unset(place, _) => return drop(address(self, place)),
            Op::Index { stride, .. } => self.subscript(stride, at),
            Op::Advance(stride) => self.subscript(stride.unsigned_abs(), at),
            Op::Binary(op, _) => {
                let (right, left) = (self.pop(), self.pop());
                if let (BinaryOp::Equal | BinaryOp::GreaterOrEqual, Term::Const(2..)) = (op, &right)
                {
                    self.tested = left.variable().map(|(path, _)| path.clone());
                }
                Term::apply(op, left, right).unwrap_or_default()
            }
            Op::Distance(_) => {
                self.operands.truncate(self.operands.len().saturating_sub(2));
                Term::Unknown
            }
            Op::Call(id, call) => {
                let callee = program.function(id);
                let mut arguments: Vec<Term> = (0..call.arguments).map(|_| self.pop()).collect();
                if callee.hidden && callee.name.ends_with("operator[]") && arguments.len() == 2 {
                    self.operands.append(&mut arguments);
                    self.subscript(0, at)
                } else {
                    self.calls.extend((!callee.hidden).then_some((id, arguments, at)));
                    return self.operands.extend(call.result_is_used.then_some(Term::Unknown));
                }
            }
            Op::CallPointer(call) => {
                (0..=call.arguments).for_each(|_| drop(self.pop()));
                return self.operands.extend(call.result_is_used.then_some(Term::Unknown));
            }
            // A jump forward ends the first of two branches, of which only the second counts.
            Op::Jump(by) | Op::JumpIf(by) | Op::JumpUnless(by) => {
                if let Some(top) = at.checked_add_signed(by as isize + 1).filter(|_| by < 0) {
                    let spans = program.spans[top..at].iter();
                    let span = spans.fold(program.spans[at], |all, span| all.to(*span));
                    self.loops.push((top..at, span));
                }
                return drop(self.pop());
            }
            Op::Pop | Op::Within { .. } => return drop(self.pop()),
            Op::FunctionAddress(_) => Term::Unknown,
            Op::Step(_) => return self.operands.clear(),
            _ => return,
        };
        self.operands.push(result);
    }

    fn subscript(&mut self, stride: u32, at: usize) -> Term {
        let (index, array) = (self.pop(), self.pop());
        self.takes_letters |=
            stride == 1 && !matches!((&array, &index), (Term::Address(_), Term::Const(_)));
        // The second index of `grid[y][x]` is one of the whole grid too, with a shorter stride.
        let array = match array {
            Term::Element(row) => {
                row.filter(|_| stride > 0).map(|row| self.subscripts[row].array.clone())
            }
            pointer => pointer.address(),
        };
        Term::Element(array.map(|array| {
            self.subscripts.push(Subscript { array, stride, index, is_written: false, at });
            self.subscripts.len() - 1
        }))
    }

    /// Gives back the variable that is assigned, if it is one.
    fn store(&mut self, target: Term, value: Term, at: usize) -> Option<Path> {
        let was_tested = self.tested.take();
        if let Term::Element(Some(subscript)) = target {
            self.subscripts[subscript].is_written = true;
        }
        let Term::Address(variable) = target else { return None };
        let own = variable.clone();
        match value {
            Term::Wrapped(from, plus) if from == own => {
                self.wraps.push(Wrap { variable: own, is_forward: plus == 1, at })
            }
            Term::Const(0) if was_tested.as_ref() == Some(&own) => {
                self.wraps.push(Wrap { variable: own, is_forward: true, at })
            }
            Term::Doubled(plus) => self.doubled.push((own, plus)),
            Term::Element(_) => self.cursors.push(own),
            Term::Sum(ends, true) => {
                let ends = ends.into_iter().filter_map(|end| Some((end.ty.int()?, end)));
                self.kin.extend(ends.map(|(int, end)| (own.clone(), end, int)))
            }
            Term::Value(other, Scalar::Int(int), -1..=1) if other != own => {
                self.kin.extend(own.ty.int().map(|int| (other.clone(), own.clone(), int)));
                self.kin.push((own, other, int))
            }
            _ => {}
        }
        Some(variable)
    }
}
