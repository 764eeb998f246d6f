//! How far an export has got, and why one can fail.

use crate::lesson::Refusal;
use crate::session::{self, Cancelled};
use crate::text::{Message, msg};

pub const MAX_PAGES: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub pages: usize,
}

#[derive(Debug, PartialEq)]
pub enum Failure {
    Lesson(Refusal),
    /// What was asked for cannot be made.
    Request(Message),
    /// It would have more than [`MAX_PAGES`].
    TooLong,
    Output(Refusal),
    Cancelled,
}

impl Failure {
    pub(super) fn of_library(error: impl std::fmt::Debug) -> Self {
        Self::Request(msg!("export-failed", detail = format!("{error:?}")))
    }
}

impl From<Cancelled> for Failure {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<session::Failure> for Failure {
    fn from(failure: session::Failure) -> Self {
        match failure {
            session::Failure::Refused(refusal) => Self::Lesson(refusal),
            session::Failure::Cancelled => Self::Cancelled,
            session::Failure::Panicked(message) => Self::of_library(message),
        }
    }
}
