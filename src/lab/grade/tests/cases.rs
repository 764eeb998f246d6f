//! Plain programs, against inputs and outputs.

use super::*;
use crate::lab::grade::output::difference;
use crate::lesson::Matching;

const REVERSE: &str = r#"#include <stdio.h>
#include <stdlib.h>
typedef struct Node { int value; struct Node *next, *other; } Node;
int main(void) {
  Node *top = NULL;
  for (int value; scanf("%d", &value) == 1;) {
    Node *fresh = calloc(1, sizeof *fresh);
    fresh->value = value;
    fresh->next = top;
    top = fresh;
  }
  while (top) {
    Node *old = top;
    printf("%d ", top->value);
    top = top->next;
    free(old);
  }
}"#;

pub fn lesson(more: &str) -> Lesson {
    let cases = r#"[(input: "7", output: "7"), (input: "1 2 3 4", output: "4 3 2 1"),
        (input: "5\n-6\n", output: "-6 5\n")]"#;
    let text = format!(
        r#"Lesson(version: 1, title: "", programs: ["a"], sources: {{"a": "int main() {{}}"}},
        grading: ({more} marks: (correct: 8, no_leaks: 1.5), cases: {cases}))"#
    );
    Lesson::parse(&text).unwrap()
}

fn exam(more: &str) -> Exam {
    Exam::new(lesson(more), 10, 1, 100_000).unwrap()
}

#[test]
fn each_case_earns_its_share() {
    let exam = exam("");
    let null = Mistake::Problem(ProblemKind::NullDereference);
    for (old, new, mistakes, marks) in [
        ("", "", &[][..], 9.5),
        ("free(old);", "", &[Mistake::Leak], 8.0),
        ("= value;", "= abs(value);", &[Mistake::Output], 5.33),
        ("top = top->next;", "top = top->next; old->value = top->value;", &[null], 0.0),
        ("while (top) {", "fputs(\"note\", stderr); while (top) {", &[], 9.5),
    ] {
        let graded = exam.grade(&mine(&REVERSE.replace(old, new)));
        assert_eq!((&graded.mistakes(None)[..], total(&exam, &graded)), (mistakes, marks), "{new}");
    }
    assert!(matches!(exam.grade(&mine(STARTER)).verdict, Verdict::Refused(..)));
}

#[test]
fn an_endless_case_leaves_budget_for_the_others() {
    let endless = REVERSE.replace("top = fresh;", "top = fresh; while (value == 7);");
    let graded = exam("budget: 50000,").grade(&mine(&endless));
    assert_eq!((graded.mistakes(None), graded.cases_passed), (vec![Mistake::Budget], Some(2)));
}

#[test]
fn a_wrong_output_is_handed_back_where_it_is_printed_with_only_its_own_case() {
    let graded = exam("").grade(&mine(&REVERSE.replace("= value;", "= value == 2 ? 9 : value;")));
    let (moment, code) = handed_back(&graded);
    assert!(code.starts_with("printf"));
    assert_eq!(moment.lanes[0].now.machine.console().output().bytes(), b"4 3 9 ");
    assert!(!graded.hand_back.unwrap().to_ron().unwrap().contains("-6"));
}

#[test]
fn a_required_structure_must_be_built_in_some_case() {
    let array = "#include <stdio.h>\nint a[9], n;
        int main() { while (scanf(\"%d\", a + n) == 1) n++; while (n--) printf(\"%d \", a[n]); }";
    let with = |code: &str| REVERSE.replace("  while (top) {", &format!("{code}\nwhile (top) {{"));
    let doubly = with("for (Node *p = top; p->next; p = p->next) p->next->other = p;");
    let ring = with("Node *p = top; while (p->next) p = p->next; p->next = top; p->next = 0;");
    let tree = with("Node leaf = {0}; top->other = &leaf; top->other = 0;");
    for (source, shapes) in [
        (array, &[][..]),
        (REVERSE, &[Shape::List]),
        (&doubly, &[Shape::List, Shape::Doubly]),
        (&ring, &[Shape::List, Shape::Circular]),
        (&tree, &[Shape::List, Shape::Tree]),
    ] {
        for shape in [Shape::List, Shape::Circular, Shape::Doubly, Shape::Tree] {
            let exam = exam(&format!("requires: {shape:?},"));
            let marks = if shapes.contains(&shape) { 9.5 } else { 0.0 };
            assert_eq!(total(&exam, &exam.grade(&mine(source))), marks, "{shape:?}\n{source}");
        }
    }
}

#[test]
fn each_way_of_matching_forgives_only_what_it_says() {
    for (printed, expected, passes) in [
        ("\n1 2 \r\n3\n\n", "1 2\n3", [true, true, true]),
        ("1  2 3", "1 2\n3", [false, true, true]),
        ("n? 结果：1 2", "1 2", [false, false, true]),
        ("15", "5", [false; 3]),
        ("不是", "是", [false; 3]),
        ("-5", "5", [false; 3]),
        ("1 2 3", "1 2", [false; 3]),
        ("", "1", [false; 3]),
    ] {
        let ways = [Matching::Lines, Matching::Words, Matching::Ending];
        assert_eq!(ways.map(|it| difference(printed, expected, it).is_none()), passes, "{printed}");
    }
    assert_eq!(difference("n?=0 2", "1 2", Matching::Ending).unwrap().offset, 3);
    let found = difference("a\n甲乙丙", "a\n甲丁", Matching::Lines).unwrap();
    let words = "The output has “甲乙丙” where “甲丁” is expected, on its line 2.";
    assert_eq!((found.offset, &*found.message.say(Language::English)), (5, words));
}
