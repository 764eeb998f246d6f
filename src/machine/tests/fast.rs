//! Programs that strain the translation for registers. Every `Run` compares it with the plain loop.

use std::fs;
use std::path::Path;

use super::{Run, program};
use crate::machine::{Fault, ProblemKind};

fn joined(count: usize, between: &str, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect::<Vec<_>>().join(between)
}

/// What `expression` adds up to over `i` from 0 to 3.
fn total(declarations: &str, expression: &str) -> String {
    let code = format!(
        "long total = 0; {declarations}
        for (int i = 0; i < 4; i++) total += {expression};
        printf(\"%ld\", total);"
    );
    Run::of(&program(&code)).output()
}

#[test]
fn there_may_be_more_locals_constants_and_operands_than_registers() {
    let locals = joined(100, "", |nth| format!("int v{nth} = {nth};"));
    assert_eq!(total(&locals, &joined(100, "+", |nth| format!("v{nth}++"))), "20400");
    assert_eq!(total("", &joined(300, "+", |nth| format!("i * {nth}"))), "269100");
    let nested = joined(60, "+(", |nth| format!("i * {nth}")) + &")".repeat(59);
    assert_eq!(total("", &nested), "10620");
}

#[test]
fn many_choices_in_one_expression_make_little_code() {
    let choices = joined(200, "+", |nth| format!("(i > {} ? i : 1)", nth % 4));
    assert_eq!(total("", &choices), "1200");
    assert_eq!(total("", &joined(200, "&&", |nth| format!("i != {}", nth + 2))), "2");
    let run = Run::of(&program(&format!("int i = 2; return {choices};")));
    assert!(run.machine.fast.instructions.len() < 10 * run.machine.program.code.len());
}

#[test]
fn a_fault_in_a_loop_that_has_run_well_is_found() {
    for (body, kind) in [
        ("int x; if (i < 8) x = i; row[0] = x;", ProblemKind::Uninitialized),
        ("row[i + 1] = i;", ProblemKind::OutOfBounds),
        ("row[0] = row[0] + heap[7 - i];", ProblemKind::OutOfBounds),
        ("row[i < 8 ? 0 : INT_MAX - 7 + i] = 0;", ProblemKind::Overflow),
        ("if (i == 8) free(heap); heap[1] = i;", ProblemKind::UseAfterFree),
    ] {
        let code = format!(
            "int row[9] = {{0}}, *heap = calloc(9, 4); for (int i = 0; i < 9; i++) {{ {body} }}"
        );
        assert_eq!(Run::of(&program(&code)).problem().map(|it| it.0), Some(kind), "{body}");
    }
}

#[test]
fn the_benchmarks_programs_start_alike_in_both_loops() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/c/speed");
    for entry in fs::read_dir(folder).unwrap() {
        let source = fs::read_to_string(entry.unwrap().path()).unwrap();
        assert_eq!(Run::limited(&source, 20_000).ending, Err(Fault::StepLimit(20_000)));
    }
}
