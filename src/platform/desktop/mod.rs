//! The desktop's side: a file system and threads.

pub mod files;
pub mod picker;
pub mod store;

use std::thread::Builder;

const DEEP_STACK_BYTES: usize = 64 << 20;
const TASK_STACK_BYTES: usize = 16 << 20;

/// Runs `work` with room for the deepest nesting allowed, whatever thread the caller is on.
pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let builder = Builder::new().stack_size(DEEP_STACK_BYTES);
        let thread = builder.spawn_scoped(scope, work).expect("a thread to compile on");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

pub fn spawn(work: impl FnOnce() + Send + 'static) {
    Builder::new().stack_size(TASK_STACK_BYTES).spawn(work).expect("a thread for the task");
}

pub fn spawn_task<F: Future<Output = ()>>(start: impl FnOnce() -> F + Send + 'static) {
    spawn(|| futures_lite::future::block_on(start()));
}
