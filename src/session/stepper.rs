//! Resumable work done in one go, for callers that may wait: exports, the lab and the command line.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Waker};

use super::state::Session;
use super::{Command, Compiled, Moment};
use crate::lesson::{Lesson, Refusal, Start};

/// Lets another thread call off long work.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Cancel {
    pub fn set(&self, cancelled: bool) {
        self.0.store(cancelled, Ordering::Relaxed);
    }

    #[inline]
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// `work`, which ends before its next slice once it is called off.
    pub async fn unless<T>(&self, work: impl Future<Output = T>) -> Result<T, Cancelled> {
        let mut work = pin!(work);
        poll_fn(|context| {
            self.check()?;
            work.as_mut().poll(context).map(Ok)
        })
        .await
    }

    /// Does `work` slice by slice, unless it is called off.
    pub fn finish<T>(&self, work: impl Future<Output = T>) -> Result<T, Cancelled> {
        let (mut work, mut context) = (pin!(work), Context::from_waker(Waker::noop()));
        loop {
            self.check()?;
            if let Poll::Ready(done) = work.as_mut().poll(&mut context) {
                return Ok(done);
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Refused(Refusal),
    Cancelled,
    /// A fault of ours, with the panic's message.
    Panicked(String),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Cancelled> for Failure {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// A session that finishes each command before it returns.
pub struct Stepper {
    pub(super) session: Session,
    cancel: Cancel,
}

impl Stepper {
    /// Opens `lesson` at its start position.
    pub fn open(lesson: Lesson, cancel: Cancel) -> Result<Self, Failure> {
        let session = cancel.finish(Session::open(Compiled::new(lesson)?))?;
        Ok(Self { session, cancel })
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Failure> {
        self.session = self.cancel.finish(self.session.after(command))??;
        Ok(())
    }

    pub fn moment(&self) -> Result<Moment, Cancelled> {
        self.cancel.finish(self.session.moment())
    }

    /// The start position that reopens here.
    pub fn place(&self) -> Start {
        self.session.place()
    }

    /// Runs ahead for one slice. False once there is no more to run.
    pub fn look_ahead(&mut self) -> bool {
        self.cancel.check().is_ok() && self.session.timeline().look_ahead()
    }
}
