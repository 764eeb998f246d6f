//! No source may make the compiler or the machine panic, hang or overflow the stack, and running
//! ahead must end as the plain loop does. Its last lines are also asked of the machine as watches.
//!
//! Each text is tried as C and as C++. A form feed starts its header, `own.h`, and the lines that
//! begin with `//<` are its input.

#![no_main]
#![expect(dead_code, unused_imports, reason = "the app uses the rest of these modules")]

#[path = "../src/c/mod.rs"]
mod c;
#[path = "../src/console/mod.rs"]
mod console;
#[path = "../src/machine/mod.rs"]
mod machine;
#[path = "../src/text/mod.rs"]
mod text;

/// All that the compiler needs of the app's, which has many dependencies.
mod platform {
    pub const IS_BROWSER: bool = false;

    pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
        let builder = std::thread::Builder::new().stack_size(64 << 20);
        std::thread::scope(|scope| builder.spawn_scoped(scope, work).unwrap().join().unwrap())
    }
}

use std::sync::Arc;

use c::{Expression, File, FunctionId, Program, SiteId};
use console::Input;
use machine::{Fault, Host, Machine, Stop};
use text::Language;

const STEP_LIMIT: u64 = 3_000;
const WATCHED_LINES: usize = 8;

struct Idle<const OBSERVES: bool>;

impl<const OBSERVES: bool> Host for Idle<OBSERVES> {
    const OBSERVES: bool = OBSERVES;

    fn step(&mut self, _: SiteId, _: usize, _: u64) -> bool {
        false
    }
}

fn run(machine: &mut Machine, main: FunctionId, host: &mut impl Host) -> Result<Stop, Fault> {
    machine.boot()?;
    machine.run(host)?;
    machine.begin_main(main)?;
    machine.run(host)
}

fn compare_loops(program: Arc<Program>, main: FunctionId) {
    let mut ahead = Machine::new(program.clone(), STEP_LIMIT);
    let lines = program.source.text().split_inclusive('\n');
    let input: String = lines.filter_map(|line| line.strip_prefix("//<")).collect();
    let mut closed = Input::open();
    closed.extend(input.as_bytes());
    closed.close();
    ahead.console_mut().set_input(closed);
    let mut plain = ahead.clone();
    let ending = run(&mut ahead, main, &mut Idle::<false>);
    assert_eq!(ending, run(&mut plain, main, &mut Idle::<true>));
    assert!(ahead == plain);
    ahead.leaked_blocks();
    if let Err(fault) = ending {
        fault.explain(program.source.excerpt(ahead.span())).1.say(Language::Chinese);
    }
    for (_, object) in ahead.calls().flat_map(|(_, locals)| locals).chain(ahead.globals()) {
        ahead.elements(&object);
        ahead.real_in(&object);
        ahead.follow(&object);
        ahead.item_count(&object).and_then(|count| ahead.item(&object, count / 2));
    }
    for line in program.source.text().lines().rev().take(WATCHED_LINES) {
        let text = line.trim().trim_start_matches("//").trim_end_matches(';');
        ahead.number(&c::parse_expression(text).unwrap_or_else(|_| Expression::new(text)));
    }
}

fn try_files(files: &[File]) {
    match c::compile_files(files, None) {
        Ok(program) => {
            if let Some(main) = program.function_named("main") {
                compare_loops(program.into(), main);
            }
        }
        Err(error) => {
            assert!(files[error.span.file.0 as usize].text.get(error.span.range()).is_some());
            error.message.say(Language::English);
            error.message.say(Language::Chinese);
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (source, header) = text.split_once('\x0c').unwrap_or((&text, ""));
    for name in ["main.c", "main.cpp"] {
        try_files(&[File::new(name, source), File::new("own.h", header)]);
    }
});
