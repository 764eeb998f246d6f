//! An expression evaluated from outside means what it would in the program.

use std::sync::Arc;

use proptest::prelude::*;

use super::{Pacer, Run, at_main, program};
use crate::c::{self, Expression, parse_expression};
use crate::machine::{DEFAULT_STEP_LIMIT, Machine, Stop, Target, Value};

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

/// Stops inside `main`, having printed `PRINTED`.
const TYPED: &str = "#define ROWS 3\n#define COLS 5\n#define MAX (ROWS*COLS)\n#define AND &&
#define LARGER(a, b) ((a) > (b) ? (a) : (b))\n#define AS(type, p) ((type *)(p))
#define JOIN(a, b) a##b\n#define SECOND list->next\n#define HUGE_ONE 4000000000u
    typedef struct Node { int data; struct Node *next; char tag[3]; } Node, *List;
    typedef unsigned char Byte; enum Colour { RED, GREEN = 5, BLUE } colour = BLUE;
    int twice(int n) { return 2 * n; }
    int main(void) {
        Node last = {2, NULL, \"ab\"}, first = {1, &last, \"cd\"}; List list = &first;
        void *any = list; int grid[2][3] = {{1, 2, 3}, {4, 5, 6}}, n = 300, *null = NULL;
        int (*op)(int) = twice; unsigned long big = -1; char *text = \"xy\", *tag = last.tag;
        printf(\"%ld\", (long)(PRINTED)); *null = 0;
    }";

fn typed(printed: &str) -> Run {
    Run::of(&program(&TYPED.replace("PRINTED", printed)))
}

fn number(machine: &Machine, text: &str) -> Option<i64> {
    machine.number(&Expression::new(text))
}

#[test]
fn types_enumerators_and_macros_mean_what_they_do_in_the_program() {
    let expressions = "sizeof(Node); sizeof(struct Node); sizeof(List); sizeof(Node *); \
        sizeof(Node[MAX]); sizeof *list; sizeof(n + 1L); sizeof list->next->next->tag; \
        sizeof \"abc\"; sizeof twice(1); ((Node *)any)->data; ((List)any)->next->data; \
        ((const struct Node *)any)->tag[1]; (Byte)n; (Byte)-n; (size_t)n - 301; (enum Colour)6 == colour; \
        *(Byte *)&n; (char *)&first.next - (char *)any; (*(int (*)[6])grid)[4]; GREEN + RED; \
        MAX; 31 % MAX; LARGER(n, MAX); AS(Node, any)->data; JOIN(fir, st).data; SECOND->data; \
        n AND !null; HUGE_ONE + HUGE_ONE; INT_MAX; (n ? first : last).data; (n ? list : NULL)->data; \
        n ? -1 : 1u; n ? -1 : null ? 2 : 1u; op == twice; list->next == &last; any == &first.data; \
        tag == &last.tag[0]; tag + 1 > last.tag; list > 0; NULL == list; text[1]; big > 0; big / 2";
    for expression in expressions.split(';') {
        let run = typed(expression);
        let found = run.machine.number(&parse_expression(expression).expect(expression));
        assert_eq!(found, Some(run.output().parse().unwrap()), "{expression}");
    }
}

#[test]
fn nothing_reaches_past_an_object_or_changes_the_machine() {
    let machine = typed("0").machine;
    let expressions = "*(long *)&n; *(Node *)&n; tag[3]; last.tag[3]; text[3]; (&n)[1]; (long)list; \
        &n < &big; last.next->data; twice(1); op(1); twice; n += 1; --n; first = last; (int){1}; \
        &(int){1}; (void)n; *any; (struct Other *)any; (struct { int x; } *)any; Node; LARGER(1); \
        n && (n = 0); n ? nobody : 1; n n; ; #define X; (n; /*";
    for expression in expressions.split(';') {
        assert_eq!(machine.evaluate(&Expression::new(expression)), None, "{expression}");
    }
    assert_eq!(number(&machine, "n"), Some(300));
}

#[test]
fn a_branch_that_is_not_taken_need_not_make_sense() {
    let machine = typed("0").machine;
    for (expression, wanted) in
        [("null && nobody", 0), ("n || twice(1)", 1), ("(null ? nobody.x : 4) + 1", 5)]
    {
        assert_eq!(number(&machine, expression), Some(wanted), "{expression}");
    }
    let chosen = machine.object(&Expression::new("null ? nobody : !n ? 0 : first"));
    assert_eq!(chosen, Some(machine.variable("first").unwrap()));
}

#[test]
fn a_pointer_says_where_it_leads() {
    let machine = typed("0").machine;
    let value = |text| machine.evaluate(&Expression::new(text)).unwrap();
    assert_eq!(value("&*list->next"), Value::Address(machine.variable("last")));
    assert_eq!(value("list + 1"), Value::Address(None));
    assert_eq!(value("(Node *)NULL"), Value::Nowhere(Target::Null));
    let cast = machine.object(&Expression::new("(Node *)any")).unwrap();
    assert_eq!(machine.follow(&cast), machine.variable("first"));
}

const SCOPES: &str = "int x = 1; enum { K = 7 }; int step(void);
#define N 10
void inner(void) { putchar('i'); }
void deep(int level) { int own = level; if (level) deep(level - 1); else inner(); }
#undef N
#define N 20
int main(void) {
    long x = 2; int step = 4, K = 8, late = 5; typedef char T; enum { LOCAL = 9 };
    putchar('m');
    { char x = 3; typedef int T; putchar('b'); }
    deep(2);
    putchar('e');
}
#define late 99
#define AFTER 6
";

/// The value of `text` at each `putchar` of [`SCOPES`], and once `main` is over.
fn in_each_scope(text: &str) -> Vec<Option<i64>> {
    let (mut machine, mut values) = (at_main(&program(SCOPES), DEFAULT_STEP_LIMIT), Vec::new());
    while let Ok(Stop::Paused(_)) = machine.run(&mut Pacer::<false> { steps: 0, pace: 1 }) {
        if machine.output().len() > values.len() {
            values.push(number(&machine, text));
        }
    }
    values.push(number(&machine, text));
    values
}

#[test]
fn a_name_means_what_it_does_in_its_place_or_else_to_a_caller() {
    for (text, wanted) in [
        ("x", [2, 3, 1, 2, 1]),
        ("sizeof x", [8, 1, 4, 8, 4]),
        ("K", [8, 8, 7, 8, 7]),
        ("N", [20, 20, 10, 20, 20]),
        ("sizeof(T)", [1, 4, 1, 1, 4]),
        ("LOCAL + AFTER", [15; 5]),
        ("late", [5, 5, 5, 5, 99]),
    ] {
        assert_eq!(in_each_scope(text), wanted.map(Some), "{text}");
    }
    assert_eq!(in_each_scope("step"), [Some(4), Some(4), Some(4), Some(4), None]);
    assert_eq!(in_each_scope("own + step"), [None, None, Some(4), None, None]);
}

#[test]
fn null_needs_no_header_and_a_machine_need_not_have_booted() {
    let machine = Run::of("int *p; int main(void) { return 0; }").machine;
    assert_eq!(number(&machine, "p == NULL"), Some(1));
    let unbooted = Machine::new(machine.program().clone(), DEFAULT_STEP_LIMIT);
    assert_eq!(number(&unbooted, "p == NULL"), None);
}

#[test]
fn an_expression_is_compiled_once_for_as_long_as_its_names_mean_the_same() {
    let code = "int n; for (n = 0; n < 3; n++) { int m = n; m++; } { char n = 1; n++; }";
    let (mut machine, mut probes) = (at_main(&program(code), DEFAULT_STEP_LIMIT), Vec::new());
    while let Ok(Stop::Paused(_)) = machine.run(&mut Pacer::<false> { steps: 0, pace: 1 }) {
        probes.push(machine.program().probe(&Expression::new("n + 1"), machine.places()));
    }
    assert!(probes.len() > 10);
    probes.dedup_by(|one, other| Arc::ptr_eq(one, other));
    assert_eq!(probes.len(), 3, "before any `n`, with the first, and with the second");
}

#[test]
fn deep_and_runaway_expressions_end() {
    let ladder: String = (1..60).map(|n| format!("#define a{n} a{0} + a{0}\n", n - 1)).collect();
    let machine = Run::of(&format!("{ladder}int a0 = 1; int main(void) {{ return 0; }}")).machine;
    let nested = |before: &str, after: &str, depth| {
        number(&machine, &format!("{}a0{}", before.repeat(depth), after.repeat(depth)))
    };
    assert_eq!([number(&machine, "a10"), number(&machine, "a59")], [Some(1024), None]);
    for (before, after) in [("(", ")"), ("(long)", ""), ("!a0 ? 0u : ", ""), ("a0 ? ", " : 0L")] {
        assert_eq!([nested(before, after, 199), nested(before, after, 900)], [Some(1), None]);
    }
}

proptest! {
    #![proptest_config(crate::tests::seeded(12))]

    /// Whatever has a value is what the program would print, and nothing panics.
    #[test]
    fn a_random_expression_is_the_programs(texts in prop::collection::vec(expression(), 25)) {
        let machine = typed("0").machine;
        for text in texts {
            let found = number(&machine, &text);
            if c::compile(&program(&TYPED.replace("PRINTED", &text)), None).is_ok() {
                prop_assert_eq!(found, typed(&text).output().parse().ok(), "{}", text);
            }
        }
    }
}

/// Mostly well-typed integers, many of which fault.
fn expression() -> impl Strategy<Value = String> {
    let one_of = |list: &'static str| prop::sample::select(list.split(';').collect::<Vec<_>>());
    let leaves =
        one_of("0;1;2;-1;n;big;MAX;colour;INT_MAX;first.data;!null;*tag").prop_map(String::from);
    leaves.prop_recursive(3, 12, 2, move |inner| {
        let forms = one_of(
            "@ + $;@ - $;@ * $;@ / $;@ % $;@ << $;@ < $;@ == $;@ && $;@ || $;@ ? $ : 2u;@, $;-@;\
            (Byte)@;grid[@][$];*(grid[@] + $);tag[@];text[@];last.tag[@];(list + @)->data;\
            (@ ? first : last).tag[$];tag + @ == &last.tag[$];&grid[1][@] - grid[$];\
            ((Byte *)&n)[@];(@ ? list : last.next)->data;(@ ? tag : text) < tag + $",
        );
        (forms, inner.clone(), inner).prop_map(|(form, one, other)| {
            form.replace('@', &format!("({one})")).replace('$', &format!("({other})"))
        })
    })
}
