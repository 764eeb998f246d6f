//! What is said of a step and of a value, and what the expressions of a lesson mean.

use super::*;
use crate::lesson::{Breakpoint, Typed};
use crate::text::Language;

fn plain(source: &str) -> Lesson {
    Lesson::of_program("mine", source.into())
}

fn sentences(lesson: Lesson, language: Language) -> Vec<String> {
    open(lesson).walk().map(|moment| moment.lanes[0].sentence(&moment, language)).collect()
}

#[track_caller]
fn assert_says(source: &str, wanted: &[&str]) {
    assert_lesson_says(plain(source), wanted);
}

#[track_caller]
pub fn assert_lesson_says(lesson: Lesson, wanted: &[&str]) {
    let said = sentences(lesson, Language::English);
    for sentence in wanted {
        assert!(said.iter().any(|it| it == sentence), "{sentence} is not in {said:#?}");
    }
}

#[test]
fn a_result_keeps_all_its_digits_and_its_sign() {
    for (source, number) in [
        (include_str!("../../../tests/cases/sentences/large-result.c"), "`2880067194370816120`"),
        (
            include_str!("../../../tests/cases/sentences/unsigned-result.c"),
            "`18446744073709551615`",
        ),
        ("long f(void) { return 1L << 63; } int main(void) { f(); }", "`-9223372036854775808`"),
        ("unsigned f(void) { return -1; } int main(void) { f(); }", "`4294967295`"),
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
            "`a` becomes `(1,-2)`.",
            "`b` becomes `{x: 4294967296, y: 2}`.",
            "`c` becomes `{x: 4294967295, y: 0}`.",
            "`d` becomes `{n: 7, at: (1,2)}`.",
        ],
    );
}

#[test]
fn only_what_is_unset_is_said_to_have_no_value() {
    assert_says(
        "#include <stdlib.h>
        int main(void) {
            int n = 700, *p; void *fresh, *any; struct { int a, b; } *s, half;
            p = malloc(4); fresh = malloc(4); any = &n; s = malloc(8); half = *s; free(s); half.a = 1; s = &half;
        }",
        &[
            "`p` now points to a new `int`, which has no value yet.",
            "`fresh` now points to memory that has no value yet.",
            "`any` now points to `n`.",
            "`half` has no value yet.",
            "`s` now points to `half`.",
        ],
    );
}

#[test]
fn a_pointer_is_told_by_the_name_or_the_contents_of_what_it_leads_to() {
    assert_says(
        r#"#include <stdlib.h>
        typedef struct Tree { int key; struct Tree *left, *right; } Tree;
        Tree *leaf(int key) { Tree *t = calloc(1, sizeof *t); t->key = key; return t; }
        int add(int a, int b) { return a + b; }
        void aim(int *p) { int *q = p + 1; }
        int main(void) {
            Tree *root = leaf(6); root->left = leaf(4);
            Tree copy = *root;
            int a[3] = {1, 2, 3}, *end = a + 3;
            aim(a);
            int *row = malloc(5 * sizeof(int));
            int *third = row + 2;
            int (*f)(int, int) = add;
            const char *word = "snake";
            free(root->left);
            free(row); free(root);
        }"#,
        &[
            "leaf is called with `key = 6`.",
            "leaf returns a pointer to the node that holds `6`.",
            "`root->left` now points to the node that holds `4`.",
            "`copy` becomes `{key: 6, left: →node 4, right: NULL}`.",
            "`a` becomes `{1, 2, 3}`. `end` now points to the place just past the end of `a`.",
            "aim is called with `p = →a[0] in main`.",
            "`q` now points to `a[1]` in main.",
            "`row` now points to a new array of 5 `int`.",
            "`third` now points to index 2 of an array of 5 `int`.",
            "`f` now points to the function add.",
            "`word` now points to `\"snake\"`.",
            "This frees the node that holds `4`. Pointers to it now dangle.",
            "This frees an array of 5 `int`. Pointers to it now dangle.",
        ],
    );
}

#[test]
fn text_is_shown_as_text_and_what_is_left_out_is_marked() {
    assert_says(
        r#"#include <stdio.h>
        #include <string.h>
        typedef struct { char name[12]; double mark; } Pupil;
        int main(void) {
            Pupil bob = {"Bob", 9.5}, class[2], *p = class + 1;
            strcpy(p->name, "张三");
            char c = 'x';
            char flags[3] = {0, 1, 1};
            int many[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
            memset(many, 0, sizeof many);
            printf("%s: `%d`\n", bob.name, 3);
            printf("%50d", 1);
        }"#,
        &[
            "`bob` becomes `{name: \"Bob\", mark: 9.5}`. `p` now points to `class[1]`.",
            "`class[1].name` becomes `\"张三\"`.",
            "`c` becomes `'x'`.",
            "`flags` becomes `{'\\0', 1, 1}`.",
            "`many` becomes `{1, 2, 3, 4, 5, …, 9}`.",
            "`many` becomes `{0, 0, 0, 0, 0, …, 0}`.",
            "`\"Bob: \\x603\\x60\\n\"` is printed.",
            &format!("`\"{}\"…` is printed.", " ".repeat(40)),
        ],
    );
}

#[test]
fn floats_unions_and_jumps_are_told() {
    assert_says(
        "float half(float x) { return x / 2; }
        int main(void) {
            union { int i; float f; } u = {.f = 1};
            double d = half(0.2f) > 0 ? 0.1 : 0;
            for (int i = 0; ; i++) {
                if (i == 0)
                    continue;
                break;
            }
            int room[(int)d + 9];
            char key = 'q';
            switch (key) { case 'q': goto done; }
            done: return 0;
        }",
        &[
            "`u` becomes `{i: 1065353216 | f: 1.0}`.",
            "half is called with `x = 0.2`.",
            "half returns `0.1`.",
            "`d` becomes `0.1`.",
            "`continue` skips the rest of this turn of the loop.",
            "`break` leaves the nearest loop or `switch`.",
            "`room` has no value yet.",
            "`key` is `'q'`, and the `switch` goes by that.",
            "`goto` jumps to the label `done`.",
        ],
    );
}

#[test]
fn structs_that_lead_to_each_other_are_spelled_in_a_few_words() {
    assert_says(
        "#include <stdlib.h>
        struct A { struct B *b; struct A *next; }; struct B { struct A *a; struct B *next; };
        int main(void) {
            struct A *a = calloc(1, sizeof *a); a->b = calloc(1, sizeof *a->b);
            a->b->a = a;
        }",
        &["`a->b->a` now points to the node that holds `→node →node …`."],
    );
}

#[test]
fn an_unset_result_that_is_dropped_is_no_problem_and_is_given_no_value() {
    assert_says(
        include_str!("../../../tests/cases/sentences/ignored-result.c"),
        &[
            "peek returns a value that was never set. Its caller does not use it.",
            "`\"done\\n\"` is printed.",
            "The program has ended, with status 0.",
        ],
    );
}

#[test]
fn a_read_says_what_it_stored_and_where() {
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        struct { int *marks; char name[9]; } list;
        int main(void) {
            int n; float f;
            list.marks = malloc(12);
            scanf("%d %f", &n, &f);
            scanf("%d %s", &list.marks[2], list.name);
            while (scanf("%d", &n) == 1) {}
            getchar();
        }"#;
    let input = Typed { text: "3 0.5 70 Bob 8 x".into(), is_ended: true };
    assert_lesson_says(
        Lesson { input, ..plain(source) },
        &[
            "Read from the input: `n = 3`, `f = 0.5`.",
            "Read from the input: `list.marks[2] = 70`, `list.name = \"Bob\"`.",
            "Read from the input: `n = 8`. `while (scanf(\"%d\", &n) == 1)`: the test holds.",
            "`getchar()` reads from the input, and stores nothing.",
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
    assert_eq!(
        ["i", "*(Node *)any", "(char)(MAX * 50)"].map(watch),
        ["2", "{data: 6, next: NULL}", "44"]
    );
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
