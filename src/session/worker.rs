//! A session served in the background, so that the window never waits.
//!
//! The window keeps the [`Worker`], and has the [`Server`]'s future polled: by a thread, or by its
//! frame loop. Requests are served in order. Each has a [`Revision`], and gets exactly one answer
//! with that revision. One that fails, is called off or panics leaves the session as it was. While
//! nothing is asked, the server runs the lesson ahead.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::Poll;

use async_channel::{Receiver, Sender, unbounded};
use futures_lite::FutureExt;
use futures_lite::future::{pending, poll_fn, yield_now};

use super::compiler::{Compiler, DraftErrors};
use super::state::Session;
use super::{Command, Failure, Moment, Role};
use crate::game::Board;
use crate::lesson::{Lesson, Sources};
use crate::platform::panic_words;

/// While the run grows, the window is told after so many steps: a few times a second.
const REPORT_EVERY: u64 = 5_000_000;

/// Which request something is about. A later request has a greater one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(u64);

#[derive(Debug)]
pub enum Request {
    /// Opens a lesson at its start position. Drafts that compile take their programs' places, here
    /// and in an edit: the moment has the lesson that results, and the errors of the others.
    Open(Arc<Lesson>),
    /// Replaces the lesson. It is run again only if its game or its C has changed.
    Edit(Arc<Lesson>, Resume),
    Apply(Command),
    /// Compiles a program, which a later request then need not.
    Compile {
        name: String,
        sources: Sources,
        board: Board,
    },
    /// Compiles a lesson, and leaves the open one as it is.
    Check(Arc<Lesson>),
    #[cfg(test)]
    Panic,
}

/// Where an edited lesson is taken up, if it has to be run again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    Here,
    /// Which is quick, even if the first move never ends.
    AtStart,
}

#[derive(Debug)]
pub struct Event {
    /// Of the request that this answers. For [`News::LookedAhead`] and [`News::Stopped`], which
    /// answer none, of the last one that was answered.
    pub revision: Revision,
    pub news: News,
}

#[derive(Debug)]
pub enum News {
    Opened(Arc<Moment>),
    /// After an edit or a command.
    Moved(Arc<Moment>),
    /// With the role of the program, or of the lesson's first.
    Compiled(Role),
    Failed(Failure),
    /// The same place, with more of the run known.
    LookedAhead(Arc<Moment>),
    /// Running ahead has panicked, with this message.
    Stopped(String),
}

pub struct Worker {
    requests: Sender<(Revision, Request)>,
    events: Receiver<Event>,
    sent: Revision,
    answered: Revision,
    /// Every request up to this revision is called off.
    cancelled: Arc<AtomicU64>,
}

impl Worker {
    /// `wake` is called whenever there is an event to poll for.
    pub fn new(wake: impl Fn() + Send + 'static) -> (Self, Server) {
        let ((requests, inbox), (outbox, events)) = (unbounded(), unbounded());
        let (cancelled, none) = (Arc::<AtomicU64>::default(), Revision::default());
        let server = Server { inbox, outbox, cancelled: cancelled.clone(), wake: Box::new(wake) };
        (Self { requests, events, sent: none, answered: none, cancelled }, server)
    }

    pub fn send(&mut self, request: Request) -> Revision {
        self.sent.0 += 1;
        if self.requests.try_send((self.sent, request)).is_err() {
            self.answered = self.sent;
        }
        self.sent
    }

    pub fn is_busy(&self) -> bool {
        self.answered < self.sent
    }

    /// Calls off every request that has not been answered.
    pub fn cancel(&self) {
        self.cancelled.store(self.sent.0, Ordering::Relaxed);
    }

    pub fn poll(&mut self) -> Option<Event> {
        let event = self.events.try_recv().ok()?;
        self.answered = self.answered.max(event.revision);
        Some(event)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
    }
}

pub struct Server {
    inbox: Receiver<(Revision, Request)>,
    outbox: Sender<Event>,
    cancelled: Arc<AtomicU64>,
    wake: Box<dyn Fn() + Send>,
}

impl Server {
    /// Does at most one slice of work each time it is polled, and ends when its worker is dropped.
    pub async fn serve(self) {
        let (mut desk, mut answered) = (Desk::default(), Revision::default());
        loop {
            let ahead = async {
                let report = |moment| self.report(answered, News::LookedAhead(moment));
                if let Err(panic) = guarded(desk.look_ahead(report)).await {
                    desk.has_stopped = true;
                    self.report(answered, News::Stopped(panic));
                }
                pending().await
            };
            let Ok((revision, request)) = self.inbox.recv().or(ahead).await else { return };
            // The work beside it asks to be polled again after every slice.
            let called_off = poll_fn(|_| match self.cancelled.load(Ordering::Relaxed) {
                last if last >= revision.0 => Poll::Ready(Err(Failure::Cancelled)),
                _ => Poll::Pending,
            });
            let work = async { guarded(desk.answer(request)).await.map_err(Failure::Panicked)? };
            self.report(revision, called_off.or(work).await.unwrap_or_else(News::Failed));
            answered = revision;
            yield_now().await;
        }
    }

    fn report(&self, revision: Revision, news: News) {
        if self.outbox.try_send(Event { revision, news }).is_ok() {
            (self.wake)();
        }
    }
}

/// The error is the message of a panic in `work`.
async fn guarded<T>(work: impl Future<Output = T>) -> Result<T, String> {
    AssertUnwindSafe(work).catch_unwind().await.map_err(|panic| panic_words(&*panic))
}

/// What the server keeps from one request to the next.
#[derive(Default)]
struct Desk {
    compiler: Compiler,
    session: Option<Session>,
    draft_errors: DraftErrors,
    /// Whether the window has had a moment since the run came to its end.
    is_told_all: bool,
    /// Whether running this version of the lesson ahead has panicked.
    has_stopped: bool,
}

impl Desk {
    async fn answer(&mut self, request: Request) -> Result<News, Failure> {
        self.has_stopped &= !matches!(request, Request::Open(_) | Request::Edit(..));
        Ok(match (request, self.session.clone()) {
            (Request::Open(lesson), _) | (Request::Edit(lesson, _), None) => {
                let (compiled, errors) = self.compiler.drafts(Arc::unwrap_or_clone(lesson))?;
                News::Opened(self.show(Session::open(compiled).await, errors).await.into())
            }
            (Request::Edit(lesson, resume), Some(session)) => {
                let (compiled, errors) = self.compiler.drafts(Arc::unwrap_or_clone(lesson))?;
                News::Moved(self.show(session.edited(compiled, resume).await, errors).await.into())
            }
            (Request::Apply(command), Some(session)) => {
                let next = session.after(session.watching(command)).await?;
                let approach = next.approach().await;
                let moment = self.show(next, self.draft_errors.clone()).await;
                News::Moved(Moment { approach, ..moment }.into())
            }
            (Request::Apply(_), None) => News::Failed(Failure::Cancelled),
            (Request::Compile { name, sources, board }, _) => {
                News::Compiled(self.compiler.program(&name, &sources, &board)?.role)
            }
            (Request::Check(lesson), _) => {
                News::Compiled(self.compiler.lesson(Arc::unwrap_or_clone(lesson))?.programs[0].role)
            }
            #[cfg(test)]
            (Request::Panic, _) => panic!("asked to"),
        })
    }

    /// Takes `session` for its own only once there is a moment to show for it.
    async fn show(&mut self, session: Session, draft_errors: DraftErrors) -> Moment {
        let moment = Moment { draft_errors: draft_errors.clone(), ..session.moment().await };
        self.is_told_all = moment.playhead.is_whole || moment.is_live();
        (self.session, self.draft_errors) = (Some(session), draft_errors);
        moment
    }

    async fn look_ahead(&mut self, report: impl Fn(Arc<Moment>)) {
        while let Some(session) =
            self.session.clone().filter(|_| !self.is_told_all && !self.has_stopped)
        {
            let timeline = session.timeline();
            let until = timeline.effort() + REPORT_EVERY;
            while timeline.look_ahead() && timeline.effort() < until {
                yield_now().await;
            }
            yield_now().await;
            let session = match session.is_following() {
                true => session.after(Command::Follow).await.unwrap_or(session),
                false => session,
            };
            report(self.show(session, self.draft_errors.clone()).await.into());
        }
    }
}
