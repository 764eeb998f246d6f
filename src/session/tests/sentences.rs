//! What is said of a step and of a value, and what the expressions of a lesson mean.

use super::*;
use crate::lesson::Breakpoint;
use crate::text::Language;

fn plain(source: &str) -> Lesson {
    Lesson::of_program("mine", source.into())
}

fn sentences(lesson: Lesson, language: Language) -> Vec<String> {
    open(lesson).walk().map(|moment| moment.lanes[0].sentence(&moment, language)).collect()
}

#[track_caller]
fn assert_says(source: &str, wanted: &[&str]) {
    let said = sentences(plain(source), Language::English);
    for sentence in wanted {
        assert!(said.iter().any(|it| it == sentence), "{sentence} is not in {said:#?}");
    }
}

#[test]
fn a_result_keeps_all_its_digits_and_its_sign() {
    for (source, number) in [
        (include_str!("../../../tests/cases/sentences/large-result.c"), " 2880067194370816120"),
        (include_str!("../../../tests/cases/sentences/unsigned-result.c"), " 18446744073709551615"),
        ("long f(void) { return 1L << 63; } int main(void) { f(); }", " -9223372036854775808"),
        ("unsigned f(void) { return -1; } int main(void) { f(); }", " 4294967295"),
    ] {
        for language in Language::ALL {
            let said = sentences(plain(source), language);
            assert!(said.iter().any(|sentence| sentence.contains(number)), "{said:#?}");
        }
    }
}

#[test]
fn a_pair_is_spelled_as_a_cell_only_if_that_loses_nothing() {
    assert_says(
        "typedef struct { long x, y; } Far; typedef struct { unsigned x, y; } Plus;
        int main(void) {
            Far a, b, near = {1, -2}, far = {1L << 32, 2}; Plus c, plus = {-1, 0};
            struct { int n; Far at; } d, nested = {7, {1, 2}};
            a = near; b = far; c = plus; d = nested;
        }",
        &[
            "`a` becomes (1,-2).",
            "`b` becomes {4294967296, 2}.",
            "`c` becomes {4294967295, 0}.",
            "`d` becomes {7, (1,2)}.",
        ],
    );
}

#[test]
fn only_what_is_unset_is_said_to_have_no_value() {
    assert_says(
        "#include <stdlib.h>
        int main(void) {
            int n = 700, *p; void *fresh, *any; struct { int a, b; } *s, half;
            p = malloc(4); fresh = malloc(4); any = &n; half.a = 1; s = &half;
        }",
        &[
            "`p` now points to memory that has no value yet.",
            "`fresh` now points to memory that has no value yet.",
            "`any` becomes →variable.",
            "`s` now points to {1, ?}.",
        ],
    );
}

const LIST: &str = "#define ROWS 2
#define MAX (ROWS*3)
#define DATA(p) (((Node *)(p))->data)
typedef struct Node { int data; struct Node *next; } Node;
int main(void) {
  Node node = {0}; void *any = &node;
  for (int i = 0; i < 9; i++)
    node.data += 2;
}
/*snakestep
Program(lines: [(code: \"node.data += 2;\", say: \"{old DATA(any)} to {DATA(any)} of {sizeof(Node) + MAX}\")])
*/";

#[test]
fn descriptions_conditions_and_watches_know_types_and_macros() {
    assert_says(LIST, &["0 to 2 of 22", "16 to 18 of 22"]);
    let mut lesson = plain(LIST);
    let when = Some("DATA(any) == MAX".into());
    lesson.breakpoints.push(Breakpoint { when, ..Breakpoint::at("mine", 8) });
    let moment = open(lesson).after(Command::Continue(Way::Forward));
    assert_eq!(moment.remark, None);
    let watch = |text| moment.watch(moment.lanes[0].machine(), text, Language::English).unwrap().0;
    assert_eq!(["i", "*(Node *)any", "(char)(MAX * 50)"].map(watch), ["2", "{6, NULL}", "44"]);
}

#[test]
fn a_lessons_source_may_end_its_lines_in_a_lone_cr() {
    let source = format!("// A list.\n{LIST}");
    let steps = |source: &str| -> Vec<_> {
        let step = |moment: Moment| {
            let lane = &moment.lanes[0];
            let code = lane.line().map(|_| line_on_show(&moment).to_owned());
            (lane.line(), code, lane.sentence(&moment, Language::English))
        };
        open(plain(source)).walk().map(step).collect()
    };
    assert_eq!(steps(&source.replace('\n', "\r")), steps(&source));
    let refusal = Compiled::new(plain("// One.\rint a;\rint b = c;\r")).err().unwrap();
    assert!(format!("{refusal:?}").contains("line: 3, column: 9"), "{refusal:?}");
}
