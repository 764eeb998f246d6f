//! What is said of a fault, and of its cause.

use super::*;
use crate::text::Language;

macro_rules! case {
    ($name:literal) => {
        include_str!(concat!("../../../tests/cases/sentences/", $name, ".c"))
    };
}

/// Each program's problem with its line, and then its cause, must start as stated.
#[track_caller]
fn assert_told(cases: &[(&str, &str)]) {
    let told = |source: &str| {
        let end =
            open(Lesson::of_program("mine", source.into())).after(Command::Jump(Way::Forward));
        let finding = end.finding.unwrap();
        let problem = finding.problem.unwrap().sentence(&end.lanes[0].now.program.code);
        let messages = [Some(problem), finding.cause.map(|cause| cause.message)].into_iter();
        let both = messages.flatten().map(|it| Language::ALL.map(|language| it.say(language)));
        both.map(|[english, _]| english).collect::<Vec<_>>().join(" ")
    };
    let said = cases.iter().map(|(source, wanted)| (told(source), wanted));
    let wrong: Vec<_> = said.filter(|(said, wanted)| !said.starts_with(*wanted)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_overrun_is_told_in_elements() {
    assert_told(&[
        (
            case!("index-through-pointer"),
            "Line 1: `a[j]` reaches index -4, in an array of 11: `a` in main.",
        ),
        (
            "#include <stdlib.h>\nint main(void) { long *p = malloc(24); p[3] = 1; }",
            "Line 2: `p[3]` reaches index 3, in an array of 3",
        ),
        (
            "#include <stdlib.h>\nint main(void) { int *p = malloc(10); p[2] = 1; }",
            "Line 2: `p[2]` reaches index 2, in an array of 2. \
            The block from line 2 has 10 bytes, and each `int` needs 4.",
        ),
        (
            "#include <string.h>\nstruct { int n; char name[4]; } a[2];\n\
            int main(void) { strcpy(a[1].name, \"four\"); }",
            "Line 3: `strcpy(a[1].name, \"four\")` reaches index 4, in an array of 4: `a[1].name`.",
        ),
        (
            "int main(void) { int x = 1, *p = &x; return p[1]; }",
            "Line 1: `p[1]` reaches outside `x`, which is a single `int`.",
        ),
        (
            "int main(void) { char *s = \"ab\"; return s[5]; }",
            "Line 1: `s[5]` reaches index 5, in an array of 3",
        ),
    ]);
}

#[test]
fn a_sizeof_is_blamed_only_if_it_measured_a_pointer() {
    let with = |size: &str| case!("sizeof-pointer").replace("sizeof(car)", size);
    let told = |cause: &str| {
        format!(
            "Line 9: `car->behind` lies outside its block: one `struct Car` needs 16 bytes, and \
            line 7 asked for only 8. That block got its size on line 7{cause}"
        )
    };
    assert_told(&[
        (&with("sizeof(car)"), &told(", where `sizeof(car)` measured a pointer")),
        (&with("sizeof car"), &told(", where `sizeof car` measured a pointer")),
        (&with("sizeof(Car *)"), &told(", where `sizeof(Car *)` measured a pointer")),
        (&with("sizeof(long)"), &told(".")),
    ]);
}

#[test]
fn a_local_that_is_gone_is_named_with_its_end() {
    let gone =
        "uses memory that is gone: it was freed, or it was a variable whose block has ended.";
    assert_told(&[
        (
            case!("node-in-loop"),
            &format!(
                "Line 12: `p->key` {gone} That was `fresh`, which ended with its block on line 10."
            ),
        ),
        (
            "int *f(void) {\nint x = 1;\nreturn &x;\n}\nint main(void) { return *f(); }",
            &format!("Line 5: `*f()` {gone} That was `x`, which ended when f returned, on line 3."),
        ),
    ]);
}

#[test]
fn a_missing_result_names_its_function_and_the_call_that_needs_it() {
    assert_told(&[(
        case!("missing-return"),
        "Line 5: `depth` ends on line 5 without returning a value, but its result is used. \
        The call `depth(1)` on line 6 needs that result.",
    )]);
}

#[test]
fn a_string_with_no_end_is_told_from_one_with_no_value() {
    let program = |body: &str| format!("#include <string.h>\nint main(void) {{ {body} }}");
    assert_told(&[
        (
            case!("unended-string"),
            "Line 2: `strlen(s)` reads on past the last character: `s` has no closing `\\0`.",
        ),
        (
            &program("char s[2] = \"ab\"; strlen(s);"),
            "Line 2: `strlen(s)` reaches index 2, in an array of 2: `s`. \
            There is no closing `\\0` in it.",
        ),
        (
            &program("char s[2]; strlen(s);"),
            "Line 2: `strlen(s)` uses `s` before it has been given a value.",
        ),
    ]);
}
