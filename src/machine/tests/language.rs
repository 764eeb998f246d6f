//! What C99 and C++ add is checked, can be looked at, and may lie in several files.

use std::sync::Arc;

use super::{CPP, Pacer, Run, program};
use crate::c::{self, Expression, File, Kind, Shown};
use crate::machine::ProblemKind::{self, *};
use crate::machine::{DEFAULT_STEP_LIMIT, Machine};

fn cpp(code: &str) -> String {
    let headers = "#include <algorithm>\n#include <queue>\n#include <stack>\n#include <string>\n";
    format!("{CPP}{headers}using namespace std;\n{}", program(code))
}

/// Each stops at the line that is marked `//!`.
fn expect(source: fn(&str) -> String, cases: &[(ProblemKind, &str)]) {
    for (kind, code) in cases {
        let source = source(code);
        let line = source.lines().position(|line| line.ends_with("//!")).unwrap() as u32 + 1;
        assert_eq!(Run::of(&source).problem(), Some((*kind, line)), "{code}");
    }
}

#[test]
fn the_rest_of_c_is_checked() {
    expect(
        program,
        &[
            (OutOfBounds, "int n = 2, a[n];\na[n] = 0; //!"),
            (OutOfBounds, "int n = 2, a[n][n];\na[0][n] = 0; //!"),
            (OutOfBounds, "int n = -1;\nint a[n]; //!"),
            (OutOfMemory, "int n = 1 << 23;\nint a[n]; //!"),
            (Uninitialized, "int n = 2, a[n];\nreturn a[1]; //!"),
            (UseAfterFree, "int n = 2, *p; { int a[n]; p = a; }\n*p = 0; //!"),
            (UseAfterFree, "int *p; while (1) { int a; p = &a; break; }\n*p = 0; //!"),
            (Overflow, "double large = 1e10;\nint n = large; //!"),
            (Overflow, "char *s = \"a\";\nchar c = s; //!"),
            (NullDereference, "int *p = 5;\n*p = 0; //!"),
            (Uninitialized, "union { char c; int n; } u; u.c = 1;\nreturn u.n; //!"),
            (Uninitialized, "int main() { return f(); }\nint f(int n) { return n; } //!"),
        ],
    );
    let reused = Run::of(&program("for (int n = 0; n < 40; n++) { char a[n + (1 << 20)]; }"));
    assert_eq!(reused.problem(), None);
}

#[test]
fn a_mistake_in_cpp_is_blamed_on_the_users_line() {
    expect(
        cpp,
        &[
            (InvalidFree, "int *p = new int[2];\ndelete p; //!"),
            (InvalidFree, "string *p = new string;\ndelete[] p; //!"),
            (InvalidFree, "int *p = new int;\nfree(p); //!"),
            (InvalidFree, "int a, *p = &a;\ndelete p; //!"),
            (DoubleFree, "string *p = new string; delete p;\ndelete p; //!"),
            (OutOfBounds, "queue<int> q;\nq.front(); //!"),
            (OutOfBounds, "stack<int> s; s.push(1); s.pop();\ns.pop(); //!"),
            (OutOfBounds, "vector<int> v(2); v.reserve(9);\nv[2] = 1; //!"),
            (OutOfBounds, "string s = \"ab\";\ns.substr(3); //!"),
            (UseAfterFree, "vector<int> v(1); int &r = v[0]; v.push_back(1);\nr++; //!"),
            (UseAfterFree, "queue<int> q; q.push(1); int &r = q.front(); q.pop();\nr++; //!"),
            (UseAfterFree, "int &f() { int a = 1; return a; }\nint main() { return f(); } //!"),
            (Uninitialized, "int a[2], n;\nsort(a, a + 2); //!"),
            (Uninitialized, "struct A { int n; A() {} } a;\nreturn a.n; //!"),
            (
                NullDereference,
                "struct A { int n;\nint f() { return n; } //!\n}; int main() { A *p = 0; return p->f(); }",
            ),
            (
                DoubleFree,
                "struct A { int *p = new int;\n~A() { delete p; } //!\n}; int main() { A a, b = a; }",
            ),
        ],
    );
}

/// Stopped at a line that faults, so that all its variables are still there.
fn stopped(code: &str) -> Machine {
    let run = Run::of(&cpp(&code.replace('@', "*(int *)0 = 0;")));
    assert_eq!(run.problem().map(|(kind, _)| kind), Some(NullDereference));
    run.machine
}

#[test]
fn a_container_is_its_items_and_the_library_is_out_of_sight() {
    let machine = stopped(
        "bool order(int a, int b) { @ }
        int main() {
            queue<int> q; for (int i = 0; i < 20; i++) q.push(i); while (q.size() > 3) q.pop();
            vector<int> v = {5, 4}; new string(\"lost\"); sort(v.begin(), v.end(), order);
        }",
    );
    let items = |name| {
        let all = machine.variable(name).unwrap();
        let item = |index| machine.number_in(&machine.item(&all, index).unwrap()).unwrap();
        let items: Vec<i128> = (0..machine.item_count(&all).unwrap()).map(item).collect();
        (machine.program().types.shown(&all.ty).unwrap(), items)
    };
    assert_eq!(items("q"), (Shown::Queue, vec![17, 18, 19]));
    assert_eq!(items("v"), (Shown::Sequence, vec![5, 4]));
    let calls: Vec<&str> = machine.calls().map(|(function, _)| &*function.name).collect();
    assert_eq!(calls, ["main", "order"]);
    let [lost] = machine.leaked_blocks()[..] else { panic!("one leak, without its insides") };
    assert_eq!(machine.program().types.name(machine.made_as(lost).unwrap()), "string");
    assert_eq!(machine.heap_blocks().count(), 1);
}

#[test]
fn a_watch_sees_through_references_this_and_variable_arrays() {
    let machine = stopped(
        "int count = 9;
        struct A { int count = 1; vector<int> v{7, 8}; void f(int &r, string s) { int grid[r][r]; grid[1][2] = 5; @ } };
        int main() { int n = 3; A().f(n, \"hi\"); }",
    );
    let wanted = [("r", Some(3)), ("count", Some(1)), ("this->count", Some(1)), ("v[1]", Some(8))];
    let more =
        [("v[2]", None), ("s[1]", Some(105)), ("grid[1][2]", Some(5)), ("r > 2 == true", Some(1))];
    for (text, value) in wanted.into_iter().chain(more) {
        assert_eq!(machine.number(&Expression::new(text)), value, "{text}");
    }
    assert!(matches!(machine.variable("grid").unwrap().ty.kind, Kind::Array(_, Some(3))));
}

#[test]
fn files_share_a_header_and_keep_their_statics() {
    for ending in ["c", "cpp"] {
        let files = [
            ("main.@", "#include \"lib/List.h\"\n#include <stdio.h>\nstatic int calls = 1;
                static int own(void) { return calls; } typedef struct { int x; } Point; int norm(Point p);
                int main(void) { Node n = {3}; Point p = {4}; printf(\"%d %d %d %d\", size(&n), own(), total, norm(p)); }"),
            ("lib/list.h", "#pragma once\n#include \"../lib/list.h\"\n#include <string.h>
                typedef struct Node { int key; } Node; extern int total; int size(Node *n);"),
            ("lib/list.@", "#include \"list.h\"\nstatic int calls = 20; int total = 7;
                static int own(void) { return calls; } int size(Node *n) { return n->key + own() + strlen(\"\"); }
                typedef struct { int x; } Point; int norm(Point p) { return p.x; }"),
        ];
        let files = files.map(|(name, text)| File::new(&name.replace('@', ending), text));
        let program = Arc::new(c::compile_files(&files, None).unwrap());
        let mut machine = Machine::new(program.clone(), DEFAULT_STEP_LIMIT);
        let mut host = Pacer::<false> { steps: 0, pace: u64::MAX };
        machine.boot().and_then(|()| machine.run(&mut host)).unwrap();
        machine.begin_main(program.function_named("main").unwrap()).unwrap();
        machine.run(&mut host).unwrap();
        assert_eq!(machine.output(), b"23 1 7 4", "{ending}");
    }
}
