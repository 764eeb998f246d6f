//! Breakpoints, strides, traces, edits, and the causes of problems.

use super::*;
use crate::lesson::Breakpoint;
use crate::text::Language;

const SQUARES: &str = "int total;
int square(int n) {
  int result = n * n;
  return result;
}
int main(void) {
  for (int i = 0; i < 40000; i++) {
    total = square(i % 10);
  }
  return total;
}";

fn plain(source: &str) -> Lesson {
    Lesson::of_program("mine", source.into())
}

fn value(moment: &Moment, expression: &str) -> String {
    moment.watch(moment.lanes[0].machine(), expression, Language::English).unwrap().0
}

#[test]
fn a_conditional_breakpoint_stops_both_ways_across_snapshots() {
    let mut lesson = plain(SQUARES);
    let when = Some("i % 15000 == 7".into());
    lesson.breakpoints.push(Breakpoint { when, ..Breakpoint::at("mine", 8) });
    let mut session = open(lesson);
    let mut resume = |way| session.after(Command::Continue(way));
    for wanted in ["7", "15007", "30007"] {
        let moment = resume(Way::Forward);
        assert!(moment.lanes[0].is_at_breakpoint);
        assert_eq!((value(&moment, "i"), value(&moment, "total")), (wanted.into(), "49".into()));
    }
    assert_eq!(resume(Way::Forward).lanes[0].now.exit_code(), Some(81));
    for wanted in ["30007", "15007", "7"] {
        assert_eq!(value(&resume(Way::Back), "i"), wanted);
    }
    assert_eq!(resume(Way::Back).stage, Stage::SetUp);
}

#[test]
fn strides_go_into_over_and_out_of_calls() {
    let mut session = open(plain(SQUARES));
    let mut line =
        |stride| session.after(Command::Stride(0, stride, Way::Forward)).lanes[0].line().unwrap();
    while line(Stride::Over) != 8 {}
    while line(Stride::Into) == 7 {}
    assert_eq!([Stride::Into, Stride::Out, Stride::Over].map(line), [3, 8, 7]);
}

#[test]
fn a_value_is_traced_to_the_step_that_wrote_it() {
    let mut session = open(course::opening());
    let moment = session.after(Command::Scrub(5.0));
    let capacity = moment.lanes[0].machine().variable("capacity").unwrap();
    let there = session.after(Command::Trace(0, capacity.at, 4));
    assert_eq!((line_on_show(&there), there.stage), ("capacity = bigger;", Stage::Move(3)));
    let again = session.after(Command::Trace(0, capacity.at, 4));
    assert_eq!((again.place, again.remark.is_some()), (there.place, true));
}

#[test]
fn an_edit_returns_to_the_same_move_and_breakpoints_keep_to_their_lines() {
    let mut lesson = course::opening();
    lesson.toggle_breakpoint(crate::lesson::Breakpoint::at("array", 40));
    let mut session = open(lesson.clone());
    let before = session.after(Command::Scrub(4.5));
    lesson.set_source("array", format!("// mine\n\n{}", course::program("array").unwrap()));
    let after = session.edit(lesson);
    assert_eq!((after.stage, line_on_show(&after)), (before.stage, line_on_show(&before)));
    assert_eq!(
        line_on_show(&session.after(Command::Continue(Way::Back))),
        "body[i] = body[i + 1];"
    );
}

#[test]
fn every_kind_of_problem_names_its_cause() {
    let start = "#include <stdlib.h>\n#include <assert.h>\nint deep(int n) { return deep(n); }\nint main(void) {\nint *p = malloc(8), a[2], n = 1;\n";
    for (body, cause) in [
        ("free(p);\nn = 2;\n*p = 1;", "That block was freed on line 6."),
        ("free(p);\nfree(p);", "That block was freed on line 6."),
        ("free(p); p = NULL;\n*p = 1;", "`p` got its value on line 6."),
        ("p++;\nfree(p);", "`p` got its value on line 6."),
        ("n = 2;\na[n] = 1;", "`n` got its value on line 6."),
        ("p[2] = 1;", "That block got its size on line 5."),
        ("n = p[1];", "That memory came to be on line 5,"),
        ("n = a[1];", "`a` is declared on line 5 with no value"),
        ("int *q = NULL;\nn = 7;\n*q = n;", "`q` got its value on line 6."),
        ("n = 0;\nn = 7 / n;", "`n` got its value on line 6."),
        ("n = 2147483647;\nn = n + 1;", "`n` got its value on line 6."),
        ("n = 3;\nassert(n == 1);", "`n` got its value on line 6."),
        ("deep(1);", "This repetition began on line 3."),
        ("for (;;) p = malloc(1 << 20);", "This repetition began on line 6."),
        ("n = 2;\np = &n;", "The last pointer to a block was lost on line 7."),
    ] {
        let mut session = open(plain(&format!("{start}{body}\nreturn 0;\n}}")));
        let found =
            session.after(Command::Jump(Way::Forward)).finding.and_then(|found| found.cause);
        let said = found.map(|found| found.message.say(Language::English)).unwrap_or_default();
        assert!(said.starts_with(cause), "{body}: {said}");
    }
}

#[test]
fn a_cause_is_not_taken_from_another_variable_in_the_same_place_or_of_the_same_name() {
    for (source, cause) in [
        (
            include_str!("../../../tests/cases/sentences/parameter-origin.c"),
            "`n` got its value from the call `b(0)` on line 3.",
        ),
        (
            include_str!("../../../tests/cases/sentences/two-of-a-name.c"),
            "`x` is declared on line 3",
        ),
    ] {
        let finding = open(plain(source)).after(Command::Jump(Way::Forward)).finding.unwrap();
        let said = finding.cause.unwrap().message.say(Language::English);
        assert!(said.starts_with(cause), "{said}");
    }
}

#[test]
fn a_trace_does_not_lead_into_an_earlier_call_that_used_the_same_memory() {
    let source = "void a(void) {\nint t = 5, u = 6;\n}\nint b(int n) {\nint unset;\nreturn n;\n}\nint main(void) { a(); return b(0); }";
    let in_b = open(plain(source)).walk().find(|moment| moment.lanes[0].line() == Some(6)).unwrap();
    let traced = |name| {
        let at = in_b.lanes[0].machine().variable(name).unwrap().at;
        let moment = open(in_b.to_lesson()).after(Command::Trace(0, at, 4));
        (moment.lanes[0].line(), moment.remark.is_some())
    };
    assert_eq!([traced("n"), traced("unset")], [(Some(4), false), (Some(6), true)]);
}

#[test]
fn a_leak_is_marked_at_its_step_but_a_pointer_in_passing_is_none() {
    let source = "#include <stdlib.h>
        void *make(void) { return malloc(4); }
        void *first(void *a, void *b) { return a; }
        void *kept;
        int main(void) { kept = first(make(), make()); return 0; }";
    let lost: Vec<_> = open(plain(source)).walk().map(|moment| moment.lanes[0].lost).collect();
    assert_eq!(lost, [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0]);
}

#[test]
fn expressions_mean_what_they_would_in_c_or_have_no_value() {
    let source = "int n = 100, room[4], *base = room, *top = room + 3;
        void inner(void) { *(char *)0 = 0; }
        int main(void) { int n = 1, own = 2; inner(); }";
    let moment = open(plain(source)).after(Command::Jump(Way::Forward));
    assert_eq!(
        ["top - base", "n", "own", "top > base"].map(|it| value(&moment, it)),
        ["3", "100", "2", "1"]
    );
    assert_eq!(
        ["&own", "top + 1", "sizeof n - 5"].map(|it| value(&moment, it)),
        ["→own in main", "→?", "18446744073709551615"]
    );
    assert!(moment.watch(moment.lanes[0].machine(), "top[1]", Language::English).is_none());
}

#[test]
fn a_misspelt_condition_stops_and_says_so() {
    let mut lesson = plain(SQUARES);
    lesson.breakpoints.push(Breakpoint {
        file: None,
        program: "mine".into(),
        line: 8,
        when: Some("totl > 5".into()),
    });
    let remark = open(lesson).after(Command::Continue(Way::Forward)).remark.unwrap();
    assert!(remark.say(Language::English).contains("totl > 5"));
}
