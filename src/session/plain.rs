//! A C program with a `main`, which runs with no board.

use std::sync::Arc;

use super::problem::Problem;
use super::program;
use crate::c::{Body, FunctionId, Kind, Program, SiteId, Span};
use crate::game::Board;
use crate::lesson::Refusal;
use crate::machine::{Fault, Host, Machine, Stop};
use crate::text::msg;

pub struct PlainProgram {
    code: Arc<Program>,
    main: FunctionId,
}

pub struct PlainRun {
    pub machine: Machine,
    pub steps: u64,
    /// The exit status, as a shell would see it.
    pub ending: Result<u8, Problem>,
}

struct StepCounter(u64);

impl Host for StepCounter {
    #[inline]
    fn step(&mut self, _: SiteId, _: usize) -> bool {
        self.0 += 1;
        false
    }
}

impl PlainProgram {
    /// None if the source compiles but has no `main`.
    pub fn compile(source: &str) -> Result<Option<Self>, Refusal> {
        let code = program::compile(source, &Board::CLASSIC)?;
        let Some(main) = code.function_named("main") else {
            return Ok(None);
        };
        let refuse = |span: Span, cause| Err(Refusal::in_text(source, span.range(), cause));
        if let Some((_, span)) = code.first_use(Body::Foreign) {
            return refuse(span, msg!("program-no-board"));
        }
        let usual = matches!(&code.function(main).ty.kind, Kind::Function(signature) if match &signature.parameters[..] {
            [] => true,
            [count, words] => count.int().is_some() && words.pointee().is_some(),
            _ => false,
        });
        if !usual {
            return refuse(
                code.function(main).span,
                msg!("program-shape", prototype = "int main(void)"),
            );
        }
        Ok(Some(Self { code: code.into(), main }))
    }

    pub fn run(&self, step_limit: u64) -> PlainRun {
        let (mut machine, mut counter) =
            (Machine::new(self.code.clone(), step_limit), StepCounter(0));
        let mut run = || -> Result<Stop, Fault> {
            machine.boot()?;
            machine.run(&mut counter)?;
            machine.begin_main(self.main)?;
            machine.run(&mut counter)
        };
        let ending = match run() {
            Ok(Stop::Returned(Some(status))) => Ok(status as u8),
            Ok(Stop::Exited(status)) => Ok(status as u8),
            Ok(_) => Ok(0),
            Err(fault) => Err(Problem::of_fault(fault, &machine, 0)),
        };
        PlainRun { machine, steps: counter.0, ending }
    }
}
