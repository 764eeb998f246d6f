//! What follows a format, one argument at a time.

use super::Misuse;
use crate::c::format::Specifier;
use crate::c::{Formatted, Int, Passing, Program, Scalar, Span, Type, windows};
use crate::machine::{Fault, Machine};

/// In steps, for each argument that is printed or read.
const CONVERSION_COST: u64 = 4;

#[derive(Clone, Copy)]
pub struct Argument<'a> {
    pub value: i64,
    /// Its type and its source, unless it has come through a `va_list`.
    written: Option<&'a (Type, Span)>,
}

impl<'a> Argument<'a> {
    pub fn ty(self) -> Option<&'a Type> {
        self.written.map(|(ty, _)| ty)
    }
}

pub struct Arguments<'a> {
    /// What is printed to or read from, and for a buffer, its size.
    pub medium: [i64; 2],
    pub format: Argument<'a>,
    rest: Rest<'a>,
}

enum Rest<'a> {
    /// The next is last.
    Given(Vec<Argument<'a>>),
    Listed {
        words: i64,
        taken: u32,
    },
}

impl Machine {
    /// The top `count` operands, as the arguments of the call that is being made.
    pub(super) fn arguments<'a>(
        &self,
        call: Formatted,
        count: usize,
        program: &'a Program,
    ) -> Arguments<'a> {
        let written = program.arguments.get(&(self.next - 1));
        let argument = |(&value, index): (&i64, usize)| Argument {
            value,
            written: written.and_then(|all| all.get(index)),
        };
        let operands = &self.operands[self.operands.len() - count..];
        let mut given: Vec<_> = operands.iter().zip((0..count).rev()).map(argument).collect();
        let mut next = || given.pop().unwrap_or(Argument { value: 0, written: None });
        let medium = [0, 1].map(|at| if at < call.format_position() { next().value } else { 0 });
        let format = next();
        let rest = match call.passing {
            Passing::VaList => Rest::Listed { words: next().value, taken: 0 },
            Passing::Dots | Passing::WithSizes => Rest::Given(given),
        };
        Arguments { medium, format, rest }
    }

    /// Its bytes, as glibc would have to be given them.
    pub(super) fn format(&mut self, format: Argument) -> Result<Vec<u8>, Fault> {
        let bytes = self.string(format.value)?;
        Ok(if self.program.system.is_windows() { windows::format(bytes) } else { bytes })
    }

    /// Lays a fault on an argument, if it is the user who wrote that.
    pub(super) fn blame(&mut self, argument: Argument, misuse: Misuse) -> Fault {
        let span = argument.written.map(|&(_, span)| span);
        self.blamed = span.filter(|span| !self.program.source.is_header(span.file));
        misuse.into()
    }
}

impl<'a> Arguments<'a> {
    /// The one that `specifier` is for.
    pub fn take(
        &mut self,
        machine: &mut Machine,
        specifier: Specifier,
    ) -> Result<Argument<'a>, Fault> {
        machine.charge(CONVERSION_COST)?;
        let next = match &mut self.rest {
            Rest::Given(given) => given.pop(),
            Rest::Listed { words, taken } => {
                let address = match machine.memory.resolve(*words, *taken * 8, 8, false) {
                    Err(Fault::OutsideBlock { .. }) => Err(Misuse::NoArgument(specifier))?,
                    address => address?,
                };
                *taken += 1;
                let value = machine.memory.load(address, Int::I64.into())?;
                Some(Argument { value, written: None })
            }
        };
        Ok(next.ok_or(Misuse::NoArgument(specifier))?)
    }

    /// Passes over the size that follows an array, if one does.
    pub fn skip_size(&mut self) {
        if let Rest::Given(given) = &mut self.rest {
            given.pop_if(|next| matches!(next.ty().and_then(Type::scalar), Some(Scalar::Int(_))));
        }
    }

    pub fn are_left(&self) -> bool {
        matches!(&self.rest, Rest::Given(given) if !given.is_empty())
    }
}
