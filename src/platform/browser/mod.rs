//! The browser's side: one thread, and no files but those that the user hands to the page.

pub mod files;
pub mod host;
pub mod picker;
pub mod store;

use std::path::PathBuf;
use std::pin::pin;
use std::task::{Poll, ready};
use std::time::Duration;

use futures_lite::FutureExt;
use futures_lite::future::poll_fn;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::js_sys::Object;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{FileError, Stopwatch};

/// How long a task may keep input and painting waiting.
const TURN: Duration = Duration::from_millis(8);

/// What the page has to tell, besides keys and pointers.
pub enum News {
    Dropped(Vec<PathBuf>),
    /// The user has changed the address's fragment.
    Link(String),
    /// The browser takes Esc for that, and does not pass it on.
    LeftFullScreen,
}

impl News {
    pub async fn next() -> Option<Self> {
        let news: host::Happening =
            JsFuture::from(host::next_happening()).await.ok()?.unchecked_into();
        let dropped = news.files().map(files::receive).map(Self::Dropped);
        Some(dropped.or(news.link().map(Self::Link)).unwrap_or(Self::LeftFullScreen))
    }
}

/// A page has one stack, whose size is set when it is linked.
pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    work()
}

/// Runs a task in turns, between which the browser does whatever it has to.
pub fn spawn_task<F: Future<Output = ()>>(start: impl FnOnce() -> F + 'static) {
    spawn_local(async {
        let (mut task, mut turn, mut pause) = (pin!(start()), Stopwatch::start(), None);
        let in_turns = poll_fn(|context| -> Poll<()> {
            if turn.elapsed() > TURN {
                let next = pause.get_or_insert_with(|| JsFuture::from(host::next_turn()));
                _ = ready!(next.poll(context));
                (turn, pause) = (Stopwatch::start(), None);
            }
            task.as_mut().poll(context)
        });
        in_turns.await
    });
}

impl From<JsValue> for FileError {
    fn from(error: JsValue) -> Self {
        Self::Other(Object::from(error).to_string().into())
    }
}
