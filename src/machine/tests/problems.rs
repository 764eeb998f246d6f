//! Every kind of problem, at its line: the one marked `//!`.

use super::{Run, program};
use crate::machine::ProblemKind::{self, *};
use crate::machine::{DEFAULT_STEP_LIMIT, Fault, Machine, Stop};

const TYPES: &str = "typedef struct Node { int x, y; struct Node *next; } Node;\n\
    typedef struct { int before, data[3], after; char names[2][4]; int last; } List;\n";

fn source(code: &str) -> String {
    TYPES.to_owned() + &program(code)
}

fn expect_within(step_limit: u64, kind: ProblemKind, cases: &[&str]) {
    for code in cases {
        let source = source(code);
        let line = source.lines().position(|line| line.ends_with("//!")).unwrap() as u32 + 1;
        assert_eq!(Run::limited(&source, step_limit).problem(), Some((kind, line)), "{code}");
    }
}

fn expect(kind: ProblemKind, cases: &[&str]) {
    expect_within(DEFAULT_STEP_LIMIT, kind, cases);
}

#[test]
fn null_dereference() {
    expect(
        NullDereference,
        &[
            "int *p = NULL;\n*p = 1; //!",
            "Node n = {0}, *p = &n;\nint x = 1 +\np->next->y; //!",
            "List *l = 0;\nl->data[2]++; //!",
            "Node *p = 0, n;\nn = *p; //!",
            "Node *p = 0; int *y = &p->y;\nreturn *y; //!",
            "void (*f)(void) = NULL;\nf(); //!",
            "char *s = NULL;\nprintf(\"%s\", s); //!",
            "memset(NULL, 0, 4); //!",
        ],
    );
}

#[test]
fn use_after_free() {
    expect(
        UseAfterFree,
        &[
            "Node *p = calloc(1, sizeof *p); free(p);\np = p->next; //!",
            "int *p = malloc(4); free(p); int *q = malloc(4); *q = 1;\n*p = 2; //!",
            "int *p = calloc(1, 4), *q = realloc(p, 4);\nreturn *p; //!",
            "List *l = calloc(1, sizeof *l); int *d = l->data; free(l);\nd[0] = 1; //!",
            "char *s = calloc(1, 4); free(s);\nputs(s); //!",
            "int *f(void) { int x = 1; return &x; }\nint main() {\nreturn *f(); //!\n}",
            "int *f(int x) { return &x; }\nint g(int *p) { int y = 2, *q = &y;\n\
            return *p; //!\n} int main() { g(f(1)); }",
            "int *f(void) { List l = {0}; return l.data; }\nint main() {\nf()[1] = 1; //!\n}",
            // More reuses than a slot has generations.
            "int *p = malloc(4); free(p);\nfor (int i = 0; i < 65534; i++) free(malloc(4));\n\
            int *q = calloc(1, 4);\nreturn *p; //!",
        ],
    );
}

#[test]
fn double_free() {
    expect(
        DoubleFree,
        &[
            "int *p = malloc(4), *q = p; free(p); malloc(4);\nfree(q); //!",
            "int *p = malloc(4); realloc(p, 8);\nfree(p); //!",
            "int *p = malloc(4); free(p);\nrealloc(p, 8); //!",
        ],
    );
}

#[test]
fn invalid_free() {
    expect(
        InvalidFree,
        &[
            "int x;\nfree(&x); //!",
            "static int a[2];\nrealloc(a, 16); //!",
            "free(\"text\"); //!",
            "int *p = malloc(8);\nfree(p + 1); //!",
            "List *l = malloc(sizeof *l);\nfree(l->data); //!",
        ],
    );
}

#[test]
fn out_of_bounds() {
    expect(
        OutOfBounds,
        &[
            "int a[3], i = 3;\na[i] = 0; //!",
            "static int a[3], b[3];\nreturn b[-1]; //!",
            "int chess[3][4] = {0};\nreturn chess[0][4]; //!",
            "int chess[3][4] = {0};\nreturn chess[1][-1]; //!",
            "int f(int g[][4]) {\nreturn g[0][4]; //!\n} int main() { int g[3][4] = {0}; f(g); }",
            "int (*g)[4] = calloc(3, sizeof *g);\ng[3][0] = 1; //!",
            "List l = {0};\nl.data[3] = 1; //!",
            "List l = {0}; int *p = l.data;\np[3] = 1; //!",
            "List *l = calloc(1, sizeof *l); int *p = &l->data[0];\nreturn *--p; //!",
            "List l = {0};\nmemset(l.data, 0, 16); //!",
            "List l = {0};\nstrcpy(l.names[1], \"four\"); //!",
            "List l = {0}; char *p = &l.names[1][3];\np[1] = 0; //!",
            "int *p = malloc(3);\n*p = 1; //!",
            "Node *p = malloc(sizeof(Node *)); p->y = 1;\np->next = p; //!",
            "int x = 1, y = 2, *p = &x;\nreturn p[1]; //!",
            "int a[2], *p = a;\np[1L << 26] = 1; //!",
            "int a[2], *p = a;\np[1L << 62] = 1; //!",
            "char s[2] = \"ab\";\nstrlen(s); //!",
            "char *s = \"ab\";\ns[0] = 'x'; //!",
            "char s[8] = \"abc\";\nmemcpy(s + 1, s, 3); //!",
            "char s[8] = \"abc\";\nmemcmp(s, \"abc\", 5); //!",
            "int a[2], b[2];\nreturn a - b; //!",
            "int f(int x) { return x; } int main() { int (*g)(void) = f;\ng(); //!\n}",
        ],
    );
}

#[test]
fn uninitialized() {
    expect(
        Uninitialized,
        &[
            "int x;\nif (x) return 1; //!",
            "int x;\nx++; //!",
            "int x, y;\ny = x; //!",
            "int x = x + 1; //!",
            "Node *p;\np->x = 1; //!",
            "Node *p = malloc(sizeof *p); p->x = 1;\nwhile (p->next) {} //!",
            "Node a, b; a.x = 1; b = a; b.x++;\nreturn b.y; //!",
            "int f(Node n) {\nreturn n.y; //!\n} int main() { Node n; n.x = 1; return f(n); }",
            "int a[2], b[2] = {0}; memcpy(b, a, 8);\nreturn b[1]; //!",
            "int *p = calloc(1, 4); p = realloc(p, 8); p[0]++;\np[1]++; //!",
            "int *p = calloc(1, 8); p = realloc(p, 4); p = realloc(p, 8);\np[1]++; //!",
            "free(calloc(9000, 1)); char *p = malloc(8);\nreturn *p; //!",
            "long x; memset(&x, 1, 7);\nreturn x; //!",
            "for (int i = 0; i < 2; i++) { int x; if (!i) x = 1;\nx++; //!\n}",
            "int f(int set) { int x; if (set) x = 1;\nreturn x; //!\n} int main() { f(1); return f(0); }",
            "int f(void) { int x;\nreturn x + 1; //!\n} int main() { f(); }",
            "int x;\nreturn x; //!",
            "char s[4]; s[0] = 'a';\nputs(s); //!",
            "char s[4]; s[0] = 'a';\nmemcmp(s, \"abc\", 4); //!",
            "int f(int x) { if (x) return 1;\n} //!\nint main() { return f(0); }",
            "printf(\"%d %d\", 1); //!",
        ],
    );
}

#[test]
fn division_by_zero() {
    expect(
        DivisionByZero,
        &["int z = 0;\nz = 1 / z; //!", "unsigned long z = 0;\nz %= z; //!", "return 1 % 0; //!"],
    );
}

#[test]
fn overflow() {
    expect(
        Overflow,
        &[
            "int x = INT_MAX;\nx++; //!",
            "int x = INT_MIN;\nx -= 1; //!",
            "int x = INT_MIN;\nx = -x; //!",
            "int x = INT_MIN;\nx %= -1; //!",
            "long x = LONG_MIN;\nx /= -1; //!",
            "long x = 1L << 32;\nx *= x; //!",
            "long x = 65536 * 65536; //!",
            "unsigned short x = 65535;\nreturn x * x; //!",
            "int n = 32;\nreturn 1u << n; //!",
            "int n = -1;\nreturn 1L >> n; //!",
            "abs(INT_MIN); //!",
        ],
    );
}

#[test]
fn calls_nest_ten_thousand_deep() {
    let descent = |depth| {
        format!("void f(int n) {{\nif (n > 1) f(n - 1); //!\n}} int main() {{ f({depth}); }}")
    };
    assert_eq!(Run::of(&source(&descent(9_999))).problem(), None);
    expect(StackOverflow, &[&descent(10_000)]);
}

#[test]
fn out_of_memory() {
    let waiting = format!(
        "int f(void) {{\nreturn printf(\"\", f(){}); //!\n}} int main() {{ f(); }}",
        ",0".repeat(2000)
    );
    expect(
        OutOfMemory,
        &[
            "malloc(17 << 20); //!",
            "malloc(-1); //!",
            "calloc(1L << 32, 1L << 32); //!",
            "for (;;)\nmalloc(1 << 20); //!",
            "char *p = malloc(1);\nrealloc(p, 1L << 32); //!",
            "void f(void) { char a[1 << 20];\nf(); //!\n} int main() { f(); }",
            "for (;;)\nprintf(\"%1000d\", 1); //!",
            "printf(\"%*d\", INT_MIN, 1); //!",
            "printf(\"%.99999999999999999999d\", 1); //!",
            &waiting,
        ],
    );
}

#[test]
fn globals_past_the_limit_are_blamed_at_their_line() {
    let program = crate::c::compile("int a;\nchar b[17 << 20];", None).unwrap();
    let mut machine = Machine::new(program.into(), DEFAULT_STEP_LIMIT);
    let run = Run { ending: machine.boot().map(|()| Stop::Returned(None)), machine };
    assert_eq!(run.problem(), Some((OutOfMemory, 2)));
}

#[test]
fn step_limit() {
    expect_within(
        1000,
        StepLimit,
        &[
            "int x = 0;\nfor (;;); //!",
            "int x = 0;\nwhile (x < 1) {} //!",
            "int x = 0;\ndo {} while (x && x || 1); //!",
            // Few steps, but each takes long.
            "static char a[1 << 17];\nfor (int i = 0; i < 9; i++) memset(a, 0, sizeof a); //!",
        ],
    );
}

#[test]
fn the_step_limit_is_exact() {
    let source = source("int i = 0;\nwhile (i < 3) i++;");
    assert_eq!(Run::limited(&source, 9).ending, Ok(Stop::Returned(None)));
    for limit in 1..9 {
        assert_eq!(Run::limited(&source, limit).ending, Err(Fault::StepLimit(limit)));
    }
}

#[test]
fn assertion() {
    expect(Assertion, &["int x = 1; assert(x);\nassert(x == 2 && \"two\"); //!"]);
}

#[test]
fn correct_programs_raise_no_alarm() {
    for code in [
        "Node a, b, *p = malloc(sizeof *p); a.x = 0; b = a; *p = b; return p->x;",
        "Node f(Node n) { Node m = n; return m; } int main() { Node n; n.y = 0; return f(n).y; }",
        "int a[3], *end = &a[3]; return end - (a + 3);",
        "List l; return (char *)&l.data[3] != (char *)&l.after;",
        "List l; int *p = l.data; return p + 1 != &l.data[1] || (void *)p < (void *)&l;",
        "struct { char text[4]; } *p = malloc(4); free(p->text); return 0;",
        "int *p = 0; return p && *p || (p ? *p : 0) || sizeof *p != 4;",
        "unsigned u = UINT_MAX; char c = 127; short s = 32767; c++, s += s; return ++u;",
        "long f(int *p) { return p[1]; } int main() { int a[2]; f(a); (void)f(a); return 0; }",
        "int x, *p = &x; (void)x; *p = 0; return x;",
        "char *f(void) { static char s[2]; return s; } int main() { return *f(); }",
        "for (int i = 0; i < 5; i++) free(malloc(15 << 20)); return 0;",
        "char *p = malloc(9 << 20); p = realloc(p, 15 << 20); return 0;",
        "printf(\"%*s\", 1 << 20, \"\"); return 0;",
        // The stack grows into the heap, and the heap is packed, under a pointer into a member.
        "int f(int n) { char room[999]; free(malloc(999)); return n ? f(n - 1) : 0; }\n\
            int main() { void *gap = malloc(64); List *l = malloc(sizeof *l); int *d = l->data;\n\
            free(gap); d[1] = 7; f(500); d[1] -= 7; return l->data[1]; }",
    ] {
        assert_eq!(Run::of(&source(code)).ending, Ok(Stop::Returned(Some(0))), "{code}");
    }
}

#[test]
fn leaks_are_the_blocks_that_nothing_reaches() {
    for (code, leaked) in [
        ("free(malloc(4));", 0),
        ("void *p = malloc(4);", 1),
        ("void *p = malloc(4); exit(0);", 0),
        ("static Node *p; p = malloc(16); p->next = malloc(16); p->next->next = p;", 0),
        ("static Node *p; p = malloc(16); p->next = malloc(16); free(p);", 1),
        ("Node *p = malloc(16); p->next = malloc(16); p->next->next = p;", 2),
        ("static int *d; List *l = malloc(sizeof *l); d = l->data + 1;", 0),
        ("static int *p; p = malloc(4); realloc(p, 8);", 1),
        // Small numbers are not taken for pointers.
        ("static Node n[99]; malloc(4); for (int i = 0; i < 99; i++) n[i].y = i * 1024;", 1),
    ] {
        let run = Run::of(&source(code));
        assert_eq!((run.problem(), run.machine.leaked_blocks().len()), (None, leaked), "{code}");
    }
}

#[test]
fn an_index_is_told_with_the_sign_of_its_type() {
    for (ty, slot) in
        [("int", "-1"), ("unsigned", "4294967295"), ("size_t", "18446744073709551615")]
    {
        let run = Run::of(&program(&format!("int a[2]; {ty} i = 0; a[i - 1] = 0;")));
        let said = run.ending.unwrap_err().explain("").1.say(crate::text::Language::English);
        assert!(said.contains(&format!("slot {slot},")), "{said}");
    }
}
