//! The compiler and the machine together, on whole programs.

mod console;
mod curses;
mod fast;
mod formats;
mod gcc;
pub mod generate;
mod graphics;
mod language;
mod library;
mod probe;
mod problems;
mod record;
mod wide;

use std::num::NonZeroU8;
use std::sync::Arc;

use super::{DEFAULT_STEP_LIMIT, Fault, Host, Machine, ProblemKind, Stop};
use crate::c::{self, SiteId, Source};
use crate::console::{Channel, Input};
use crate::text::Language;

const HEADERS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
    #include <assert.h>\n#include <limits.h>\n";

/// A large memory is compared less often, so that no more bytes than this are read for a pause.
const COMPARED_BYTES: usize = 4096;

/// Pauses at every so many steps. One that `OBSERVES` keeps the machine in its plain loop.
struct Pacer<const OBSERVES: bool> {
    steps: u64,
    pace: u64,
}

impl<const OBSERVES: bool> Host for Pacer<OBSERVES> {
    const OBSERVES: bool = OBSERVES;

    fn step(&mut self, _: SiteId, _: usize, _: u64) -> bool {
        self.steps += 1;
        self.steps.is_multiple_of(self.pace)
    }

    /// It hears of every step in a third of the stretches, so that both ways of counting are tried.
    fn leeway(&self, _: u64) -> u64 {
        let hears_all = (self.steps / self.pace) % 3 == 1;
        if hears_all { 0 } else { self.pace - self.steps % self.pace - 1 }
    }

    fn passed(&mut self, steps: u64, _: u64) {
        self.steps += steps;
    }
}

struct Run {
    machine: Machine,
    ending: Result<Stop, Fault>,
}

impl Run {
    /// Runs `main` both ahead and in the plain loop, which must never be told apart.
    fn of(source: &str) -> Self {
        Self::limited(source, DEFAULT_STEP_LIMIT)
    }

    fn limited(source: &str, step_limit: u64) -> Self {
        Self::from(at_main(source, step_limit), source)
    }

    fn from(mut machine: Machine, source: &str) -> Self {
        let (mut plain, pace) = (machine.clone(), 23);
        let (mut hurried, mut watchful) =
            (Pacer::<false> { steps: 0, pace }, Pacer::<true> { steps: 0, pace });
        let (mut ink, mut credit) = (NonZeroU8::MIN, 0);
        loop {
            ink = ink.checked_add(1).unwrap_or(NonZeroU8::MIN);
            machine.set_ink(ink);
            plain.set_ink(ink);
            let ending = machine.run(&mut hurried);
            assert_eq!(ending, plain.run(&mut watchful), "{source}");
            let state = |machine: &Machine| {
                (machine.next, machine.tally, machine.effort, machine.output().len())
            };
            assert_eq!(
                (state(&machine), &machine.operands),
                (state(&plain), &plain.operands),
                "{source}"
            );
            let is_over = !matches!(ending, Ok(Stop::Paused(_)));
            credit += COMPARED_BYTES;
            if is_over || credit >= machine.footprint() {
                credit = 0;
                assert!(machine == plain, "the loops' memories differ\n{source}");
            }
            if is_over {
                return Self { machine, ending };
            }
        }
    }

    fn output(&self) -> String {
        String::from_utf8_lossy(&self.machine.console().output().of(Channel::Stdout)).into_owned()
    }

    /// The kind and the line of the problem, which must be sayable in every language.
    fn problem(&self) -> Option<(ProblemKind, u32)> {
        let (source, span) = (&self.machine.program().source, self.machine.span());
        let (kind, message) = self.ending.err()?.explain(source.excerpt(span));
        assert_ne!(message.say(Language::English), message.say(Language::Chinese));
        Some((kind, source.line_of(span)))
    }
}

/// A program is C++ if this is its first line.
const CPP: &str = "// C++\n";

fn file_of(source: &str) -> c::File {
    c::File::new(if source.starts_with(CPP) { "case.cpp" } else { "case.c" }, source)
}

/// A machine that has begun `main`.
fn at_main(source: &str, step_limit: u64) -> Machine {
    let program = c::compile_files(&[file_of(source)], None).unwrap_or_else(|error| {
        let line = Source::new(source).line_of(error.span);
        panic!("line {line}: {}\n{source}", error.message.say(Language::English))
    });
    let main = program.function_named("main").unwrap();
    let mut machine = Machine::new(Arc::new(program), step_limit);
    machine.console_mut().set_input(Input::closed(input_of(source)));
    machine.boot().unwrap();
    machine.run(&mut Pacer::<false> { steps: 0, pace: u64::MAX }).unwrap();
    machine.begin_main(main).unwrap();
    machine
}

/// A test program's input is in those of its lines that start with `//<`.
fn input_of(source: &str) -> String {
    source.split_inclusive('\n').filter_map(|line| line.strip_prefix("//<")).collect()
}

/// `code` after the usual headers, and inside `main` unless it has its own.
fn program(code: &str) -> String {
    if code.contains("main(") {
        format!("{HEADERS}{code}")
    } else {
        format!("{HEADERS}int main(void) {{\n{code}\n}}")
    }
}
