//! A session on a thread of its own, so that the window never waits.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::{Duration, Instant};

use super::navigate::Failure;
use super::{Cancel, Command, Moment, Session};
use crate::lesson::{Lesson, Refusal};

/// How often the timeline is brought up to date while the run is still growing.
const REPORT_EVERY: Duration = Duration::from_millis(250);
/// For a thread that runs sessions.
pub const STACK_BYTES: usize = 16 << 20;

enum Request {
    Open(Box<Lesson>),
    Apply(Command),
}

#[derive(Debug)]
pub enum Event {
    Opened(Arc<Moment>),
    Moved(Arc<Moment>),
    /// The same place, with more of the run known.
    LookedAhead(Arc<Moment>),
    Refused(Refusal),
    Cancelled,
}

/// Requests are served in order, and each gets one answer.
pub struct Worker {
    requests: Sender<Request>,
    events: Receiver<Event>,
    unanswered: usize,
    cancel: Cancel,
}

impl Worker {
    /// `wake` is called whenever there is an event to poll for.
    pub fn spawn(wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, inbox), (outbox, events), cancel) =
            (channel(), channel(), Cancel::default());
        let shared = cancel.clone();
        let report = move |event| {
            if outbox.send(event).is_ok() {
                wake();
            }
        };
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn(move || serve(&inbox, &shared, report)).expect("a thread for the session");
        Self { requests, events, unanswered: 0, cancel }
    }

    pub fn open(&mut self, lesson: Lesson) {
        self.request(Request::Open(lesson.into()));
    }

    pub fn apply(&mut self, command: Command) {
        self.request(Request::Apply(command));
    }

    fn request(&mut self, request: Request) {
        self.unanswered += usize::from(self.requests.send(request).is_ok());
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    /// Calls off every request that has not been answered.
    pub fn cancel(&self) {
        self.cancel.set(self.is_busy());
    }

    pub fn poll(&mut self) -> Option<Event> {
        let event = self.events.try_recv().ok()?;
        self.unanswered -= usize::from(!matches!(event, Event::LookedAhead(_)));
        if !self.is_busy() {
            self.cancel.set(false);
        }
        Some(event)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel.set(true);
    }
}

fn serve(inbox: &Receiver<Request>, cancel: &Cancel, report: impl Fn(Event)) {
    let mut session: Option<Session> = None;
    while let Some(request) = next_request(inbox, session.as_mut(), &report) {
        report(match answer(request, &mut session, cancel) {
            Ok(event) => event,
            Err(Failure::Refused(refusal)) => Event::Refused(refusal),
            Err(Failure::Cancelled) => Event::Cancelled,
        });
    }
}

/// Runs ahead while nothing is asked.
fn next_request(
    inbox: &Receiver<Request>,
    session: Option<&mut Session>,
    report: &impl Fn(Event),
) -> Option<Request> {
    if let Some(session) = session {
        let mut reported = Instant::now();
        while session.run.outcome.is_none() {
            match inbox.try_recv() {
                Err(TryRecvError::Empty) => {}
                received => return received.ok(),
            }
            if !session.look_ahead() || reported.elapsed() > REPORT_EVERY {
                session
                    .moment()
                    .into_iter()
                    .for_each(|moment| report(Event::LookedAhead(moment.into())));
                reported = Instant::now();
            }
        }
    }
    inbox.recv().ok()
}

fn answer(
    request: Request,
    session: &mut Option<Session>,
    cancel: &Cancel,
) -> Result<Event, Failure> {
    cancel.check()?;
    match (request, session) {
        (Request::Open(lesson), session) => {
            let opened = Session::open(*lesson, cancel.clone())?;
            let moment = opened.moment()?;
            *session = Some(opened);
            Ok(Event::Opened(moment.into()))
        }
        (Request::Apply(command), Some(session)) => {
            session.apply(command)?;
            Ok(Event::Moved(session.moment()?.into()))
        }
        (Request::Apply(_), None) => Err(Failure::Cancelled),
    }
}
