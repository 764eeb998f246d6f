//! Work that must not hold up the window.
//!
//! A task is a future that does a bounded slice of work at each poll. On a desktop each has a
//! thread, and in a browser they take turns. In a test the frame loop polls them, by
//! [`Background::drive`], so it sees the same frames in every run. A panic ends only its own task,
//! and is kept for [`Background::take_panic`], wherever panics unwind.

use std::any::Any;
use std::cell::RefCell;
use std::panic::AssertUnwindSafe;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::task::{Context, Wake, Waker};

use futures_lite::FutureExt;

use super::IS_BROWSER;

/// Its clones share their tasks.
#[derive(Clone)]
pub struct Background {
    driver: Driver,
    tasks: Rc<RefCell<Vec<Task>>>,
    panic: Arc<Mutex<Option<String>>>,
    wake: Waker,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Driver {
    Platform,
    Frames,
}

struct Task {
    future: Pin<Box<dyn Future<Output = ()>>>,
    alarm: Arc<Alarm>,
}

/// Marks a task as ready to go on, and asks for a frame in which it can.
struct Alarm {
    is_ready: AtomicBool,
    wake: Waker,
}

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        self.is_ready.store(true, Ordering::Relaxed);
        self.wake.wake_by_ref();
    }
}

struct Callback<F>(F);

impl<F: Fn()> Wake for Callback<F> {
    fn wake(self: Arc<Self>) {
        self.0();
    }
}

impl Background {
    /// The platform's usual kind. `wake` asks the window for a frame.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::driven_by(Driver::Platform, wake)
    }

    /// One that gives each task one slice in each frame, whatever the clock says.
    #[cfg(test)]
    pub fn in_frames(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::driven_by(Driver::Frames, wake)
    }

    fn driven_by(driver: Driver, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let wake = Arc::new(Callback(wake)).into();
        Self { driver, tasks: Rc::default(), panic: Arc::default(), wake }
    }

    pub fn has_threads(&self) -> bool {
        self.driver == Driver::Platform && !IS_BROWSER
    }

    /// What a task calls when it has something for the window.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let wake = self.wake.clone();
        move || wake.wake_by_ref()
    }

    /// Runs the future that `start` makes, which need not be able to change threads.
    pub fn spawn<F>(&self, start: impl FnOnce() -> F + Send + 'static)
    where
        F: Future<Output = ()> + 'static,
    {
        let (panic, wake) = (self.panic.clone(), self.wake.clone());
        let guarded = move || async move {
            let ended = AssertUnwindSafe(async { start().await }).catch_unwind().await;
            if let (Err(payload), Ok(mut panic)) = (ended, panic.lock()) {
                *panic = Some(panic_words(&*payload));
            }
            wake.wake();
        };
        if self.driver == Driver::Frames {
            let alarm = Alarm { is_ready: true.into(), wake: self.wake.clone() };
            let task = Task { future: Box::pin(guarded()), alarm: alarm.into() };
            self.tasks.borrow_mut().push(task);
            self.wake.wake_by_ref();
        } else {
            super::side::spawn_task(guarded);
        }
    }

    /// Gives one slice to each task that the frames drive.
    pub fn drive(&self) {
        self.tasks.borrow_mut().retain_mut(|Task { future, alarm }| {
            !alarm.is_ready.swap(false, Ordering::Relaxed)
                || future.poll(&mut Context::from_waker(&alarm.clone().into())).is_pending()
        });
    }

    /// What a task said as it panicked, once.
    pub fn take_panic(&self) -> Option<String> {
        self.panic.lock().ok()?.take()
    }
}

/// What a panic said.
pub fn panic_words(payload: &(dyn Any + Send)) -> String {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default().into()
}
