//! An expression evaluated from outside means what it would in the program.

use super::{Run, program};
use crate::c::parse_expression;

const SET_UP: &str = "struct Stack { int room[4], *base, *top; } s = {{10, 20, 30, 40}};
    unsigned none = 0; char letter = 'a'; int grid[2][3] = {{1, 2, 3}, {4, 5, 6}}, unset;
    int *heap = calloc(3, sizeof(int)), *freed = malloc(4), *stale = freed, *null = NULL;
    s.base = s.room; s.top = s.base + 3; heap[2] = 7; free(freed);";

/// The program prints `expression`, and then stops with its variables still there.
fn evaluated(expression: &str, printed: &str) -> (Option<i64>, String) {
    let run =
        Run::of(&program(&format!("{SET_UP} printf(\"%ld\", (long)({printed})); *null = 0;")));
    (run.machine.number(&parse_expression(expression).unwrap()), run.output())
}

#[test]
fn it_comes_to_what_the_program_prints() {
    let expressions = "*(s.top - 1); s.top[-3]; 2[heap]; s.top - s.base; s.top > s.room; \
        s.top == &s.room[3]; &s.room[4] - s.room; *(*(grid + 1) + 2); (&s)->room[1]; *&letter; \
        heap == s.base; heap != NULL; !heap; null == 0; null == NULL; stale == freed; \
        null && *null; heap && heap[2]; none - 1; -1 < none; ~letter; -none; +letter; letter << 8; \
        (char)300; (unsigned char)-1; sizeof grid / sizeof grid[0]; sizeof(long); 7 / -2; (none, 3)";
    for expression in expressions.split(';') {
        let (found, printed) = evaluated(expression, expression);
        assert_eq!(found, Some(printed.parse().unwrap()), "{expression}");
    }
}

#[test]
fn what_would_fault_or_change_memory_has_no_value() {
    let expressions = "unset; *null; *stale; s.top[1]; s.base[-1]; grid[0][3]; heap - s.base; \
        heap < s.base; heap * 2; 1 / none; 2147483647 + 1; heap + 9223372036854775807; \
        none = 1; none++; abs(1); s; &3; nobody";
    for expression in expressions.split(';') {
        assert_eq!(evaluated(expression, "0").0, None, "{expression}");
    }
}
