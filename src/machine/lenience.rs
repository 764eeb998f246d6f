//! Carrying on past the mistakes that real programs live with: an unset number counts as 0, and an
//! overflow wraps. The fast loop leaves every fault to the plain one, so it knows nothing of this.

use std::sync::Arc;

use super::{Fault, Machine};
use crate::c::{ArithmeticError, FileId, Span};

/// So many places are listed.
const MOST_PASSED: usize = 100;

/// Where the machine carries on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Lenience {
    #[default]
    Nowhere,
    /// On these lines of the user's files.
    Lines(Arc<[(FileId, u32)]>),
    Everywhere,
}

impl Lenience {
    fn allows(&self, line: (FileId, u32)) -> bool {
        match self {
            Self::Nowhere => false,
            Self::Lines(lines) => lines.contains(&line),
            Self::Everywhere => true,
        }
    }

    /// Whether it carries on wherever `other` does.
    pub fn covers(&self, other: &Self) -> bool {
        match other {
            Self::Nowhere => true,
            Self::Lines(lines) => lines.iter().all(|&line| self.allows(line)),
            Self::Everywhere => self == other,
        }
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
        let span = self.span();
        let line = self.program.source.line_of(span);
        if !self.lenience.allows((span.file, line)) {
            self.could_carry_on = true;
            return Err(fault);
        }
        let has_room = self.passed_over.len() < MOST_PASSED;
        let is_same =
            |it: &&mut PassedOver| (it.span.file, it.line, it.fault) == (span.file, line, fault);
        match self.passed_over.iter_mut().find(is_same) {
            Some(known) => known.count += 1,
            None if has_room => {
                self.passed_over.push(PassedOver { fault, span, line, step, count: 1 })
            }
            None => {}
        }
        self.unset_at = None;
        Ok(value)
    }
}
