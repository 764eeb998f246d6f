//! What the pictures are drawn from: steps, effects, the tally, ink, and what a fault is about.

use std::num::NonZeroU8;

use super::{Pacer, Run, at_main, program};
use crate::c::SiteId;
use crate::machine::{DEFAULT_STEP_LIMIT, Effect, Host, Location, Machine, Stop, Tally, Target};

#[derive(Default)]
struct Recorder(Vec<Effect>);

impl Host for Recorder {
    const OBSERVES: bool = true;

    fn step(&mut self, _: SiteId, _: usize, _: u64) -> bool {
        true
    }

    fn effect(&mut self, effect: Effect, _: usize) {
        self.0.push(effect);
    }
}

fn begun(code: &str) -> Machine {
    at_main(&program(code), DEFAULT_STEP_LIMIT)
}

/// Each step's source and effects.
fn record(code: &str) -> Vec<(String, Vec<Effect>)> {
    let (mut machine, mut recorder, mut steps) = (begun(code), Recorder::default(), Vec::new());
    while let Ok(Stop::Paused(site)) = machine.run(&mut recorder) {
        let text = machine.program().source.excerpt(machine.program().site(site).span);
        steps.push((text.into(), std::mem::take(&mut recorder.0)));
    }
    steps
}

#[test]
fn a_step_is_a_statement_a_test_or_an_entry() {
    let steps = record("int n; n = 0; for (int i = 0; i < 1; i++) if (!i) n++; return n;");
    let header = "for (int i = 0; i < 1; i++)";
    let texts: Vec<&str> = steps.iter().map(|(text, _)| &**text).collect();
    assert_eq!(texts, ["main(void)", "n = 0;", header, "!i", "n++;", header, "return n;"]);
}

#[test]
fn a_step_tells_what_it_did_to_memory() {
    let steps = record("int *p = malloc(8); p[1] = 5; free(p);");
    let [Effect::Allocated(block), Effect::Wrote(p, 8)] = steps[1].1[..] else {
        panic!("{steps:?}");
    };
    let element = Location { block: Some(block), offset: 4 };
    assert_eq!(steps[2].1, [Effect::Read(p, 8), Effect::Wrote(element, 4)]);
    assert_eq!(steps[3].1, [Effect::Read(p, 8), Effect::Freed(block)]);
}

#[test]
fn the_tally_leaves_out_locals() {
    let run = Run::of(&program(
        "static int g; int a[2], *p = malloc(4); a[0] = 1; g = a[0]; *p = g; g = *p;",
    ));
    assert_eq!(run.machine.tally(), Tally { writes: 3, operations: 3 });
}

#[test]
fn stores_take_the_ink_and_copies_carry_it() {
    let mut machine = begun("struct { int x; } a, b; int c; a.x = 1; b = a; c = a.x; return 0;");
    let mut pacer = Pacer::<false> { steps: 0, pace: 2 };
    for ink in [5, 6] {
        machine.set_ink(NonZeroU8::new(ink).unwrap());
        machine.run(&mut pacer).unwrap();
    }
    let ink = |name| machine.ink(machine.variable(name).unwrap().at).unwrap().get();
    assert_eq!(["a", "b", "c"].map(ink), [5, 5, 6]);
}

#[test]
fn the_culprit_is_the_block_that_was_misused() {
    for misuse in [
        "free(p); p->x = 1;",
        "free(p); free(p);",
        "int *d = p->data; free(p); malloc(4); malloc(4); *d = 1;",
        "p[1].x = 1;",
        "p->data[2] = 1;",
        "memset(p->data, 0, 12);",
    ] {
        let code = format!("struct {{ int x, data[2]; }} *p = malloc(12); {misuse}");
        let Effect::Allocated(block) = record(&code)[1].1[0] else {
            panic!("{code}");
        };
        assert_eq!(Run::of(&program(&code)).machine.culprit(), Some(block), "{misuse}");
    }
    assert_eq!(Run::of(&program("int a[2]; a[2] = 1;")).machine.culprit(), None);
}

#[test]
fn the_culprit_may_be_a_local_that_is_gone() {
    let code = "int *f(int x) { return &x; } int main() { int *p = f(1); return *p; }";
    let machine = Run::of(&program(code)).machine;
    let target = machine.target(&machine.variable("p").unwrap());
    assert_eq!(machine.culprit().map(Target::Dangling), Some(target));
}

#[test]
fn an_unset_read_says_where() {
    for code in ["char s[4]; s[0] = 1; return s[1];", "char *s = malloc(4); *s = 1; puts(s);"] {
        let machine = Run::of(&program(code)).machine;
        let second = machine.element(&machine.variable("s").unwrap(), 1).unwrap();
        assert_eq!(machine.unset_at(), Some(second.at), "{code}");
    }
}
