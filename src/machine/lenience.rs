//! Carrying on past the mistakes that real programs live with: an unset number counts as 0, as does
//! one read from outside its array, and an overflow wraps. The fast loop leaves every fault to the
//! plain one, so it knows nothing of this.

use std::sync::Arc;

use super::{Fault, Machine};
use crate::c::{ArithmeticError, FileId, Op, Place, Scalar, Span};

/// So many places are listed.
const MOST_PASSED: usize = 100;

/// Where the machine carries on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lenience {
    /// On these lines of the user's files.
    pub lines: Arc<[(FileId, u32)]>,
    /// On all others too, but not past a read outside an array, which takes a look at its line.
    pub is_everywhere: bool,
}

impl Lenience {
    /// Whether it carries on wherever `other` does.
    pub fn covers(&self, other: &Self) -> bool {
        self.is_everywhere >= other.is_everywhere
            && other.lines.iter().all(|line| self.lines.contains(line))
    }
}

/// One kind of mistake on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PassedOver {
    pub fault: Fault,
    /// The code that made it first.
    pub span: Span,
    pub line: u32,
    /// The host's step in which it did.
    pub step: u64,
    pub count: u64,
}

impl Machine {
    /// `lenience` must [cover](Lenience::covers) that which the run has had so far.
    pub fn set_lenience(&mut self, lenience: Lenience) {
        self.lenience = lenience;
    }

    pub fn carry_on_everywhere(&mut self) {
        self.lenience.is_everywhere = true;
    }

    pub fn lenience(&self) -> &Lenience {
        &self.lenience
    }

    /// In the order in which each first happened.
    pub fn passed_over(&self) -> &[PassedOver] {
        &self.passed_over
    }

    /// After a fault, whether the machine would have carried on, had its line allowed that. It would
    /// not for an unset pointer, since no address is a harmless one.
    pub fn could_carry_on(&self) -> bool {
        self.could_carry_on
    }

    /// Gives `value` in place of `fault`, if that is one to carry on past, and this is the place.
    #[cold]
    pub(super) fn excuse(&mut self, fault: Fault, value: i64, step: u64) -> Result<i64, Fault> {
        use ArithmeticError::{Overflow, Shift};
        if !matches!(fault, Fault::Unset | Fault::NoResult | Fault::Arithmetic(Overflow | Shift)) {
            return Err(fault);
        }
        self.pass_over(fault, self.lenience.is_everywhere, step).map(|()| value)
    }

    /// Has 0 in place of the number that was to be read at an index outside its array. Whatever else
    /// is done with such an index is not carried on past.
    #[cold]
    pub(super) fn excuse_index(&mut self, fault: Fault, step: u64) -> Result<(), Fault> {
        let ahead = &self.program.code[self.next..];
        let members = ahead.iter().take_while(|op| matches!(op, Op::Offset(_) | Op::Narrow(_)));
        let members = members.count();
        let Some(&Op::Load(Place::Pointed(_), scalar)) = ahead.get(members) else {
            return Err(fault);
        };
        let value = self.excuse_read(fault, scalar, step)?;
        self.next += members + 1;
        self.pop();
        self.operands.push(value);
        Ok(())
    }

    /// Gives 0 for a number that lies outside its array or block.
    #[cold]
    pub(super) fn excuse_read(
        &mut self,
        fault: Fault,
        scalar: Scalar,
        step: u64,
    ) -> Result<i64, Fault> {
        if !is_outside(fault) || scalar == Scalar::Pointer {
            return Err(fault);
        }
        self.pass_over(fault, false, step)?;
        self.accused = None;
        Ok(0)
    }

    fn pass_over(&mut self, fault: Fault, is_allowed: bool, step: u64) -> Result<(), Fault> {
        let span = self.span();
        let line = self.program.source.line_of(span);
        if !is_allowed && !self.lenience.lines.contains(&(span.file, line)) {
            self.could_carry_on = true;
            return Err(fault);
        }
        let has_room = self.passed_over.len() < MOST_PASSED;
        let is_same = |it: &&mut PassedOver| {
            (it.span.file, it.line) == (span.file, line) && is_alike(it.fault, fault)
        };
        match self.passed_over.iter_mut().find(is_same) {
            Some(known) => known.count += 1,
            None if has_room => {
                self.passed_over.push(PassedOver { fault, span, line, step, count: 1 })
            }
            None => {}
        }
        self.unset_at = None;
        Ok(())
    }
}

/// Reads outside an array are one mistake, however far outside each is.
fn is_alike(one: Fault, other: Fault) -> bool {
    one == other || is_outside(one) && is_outside(other)
}

fn is_outside(fault: Fault) -> bool {
    matches!(fault, Fault::Index { .. } | Fault::OutsideBlock { .. })
}
