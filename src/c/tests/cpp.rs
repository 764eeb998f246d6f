//! What is refused in C++.

use super::{expect, nested, refusal};

const IN_FILE: &str =
    "// C++\n#include <iostream>\n#include <algorithm>\nusing namespace std;\n@\n";
const IN_MAIN: &str = "// C++\n#include <iostream>\n#include <algorithm>\n#include <map>\n\
    using namespace std;\nclass A { int secret; public: A(int) {} void f(int &) {} } a(1), b[2] = {1, 2};\n\
    int main() {\n@\n}\n";

#[test]
fn what_we_lack_is_refused_by_name_with_the_way_round() {
    expect(
        IN_FILE,
        &[
            ("struct A {\nvirtual void f(); //!\n};\nstruct B : A {};", "`virtual`"),
            ("struct A {}; struct B {};\nstruct C : A, B {}; //!", "more than one base"),
            ("void f(int &&n); //!", "`const T &`"),
            ("auto f() { return 1; } //!", "`auto`"),
            ("template <class T> void f(T);\ntemplate <> void f(int); //!", "overload"),
            ("template <class... T> void f(); //!", "`typename...`"),
        ],
    );
    expect(
        IN_MAIN,
        &[
            ("try {} catch (...) {} //!", "`try`"),
            ("if (int n = 1) {} //!", "line above"),
            ("throw 1; //!", "`throw`"),
            ("auto f = [](int n) { return n; }; //!", "lambdas"),
            ("map<int, int> m; //!", "`std::map`"),
            ("std::set<int> s; //!", "`std::set`"),
        ],
    );
}

#[test]
fn common_slips_are_explained() {
    expect(
        IN_MAIN,
        &[
            ("a.secret = 1; //!", "`secret`"),
            ("a.f(1); //!", "name a variable"),
            ("long n = 1;\na.f(n); //!", "`int &`"),
            ("a.f; //!", "`()`"),
            ("A c; //!", "No `A` takes"),
            ("cout << a; //!", "`<<`"),
            ("max(1, 2.0); //!", "`(int, double)`"),
            ("vector<int> v; //!", "`#include <vector>`"),
            ("int &r; //!", "`r`"),
            ("int *p = 1; //!", "`int *`"),
            ("sort(b, b + 2); //!", "`<`"),
        ],
    );
    expect(IN_FILE, &[("struct A { void f(); };\nvoid A::f(int) {} //!", "`A::f(int)`")]);
}

#[test]
fn runaway_templates_and_constructors_are_refused() {
    let deep = |parts| nested(parts, 3_000);
    for code in [
        "template <class T> struct A { A<T *> more; }; A<int> a;".into(),
        "template <class T> struct P {}; template <class T, class U> struct Q {};
            template <class T> void f() { f<Q<T, T> >(); } int main() { f<int>(); }"
            .into(),
        "struct A { A() {} A(A other) {} }; A a, b = a;".into(),
        "int f(int n); int f(int n = f() + f()) { return n; } int a = f();".into(),
        deep(["template <class T> struct A {}; @ a;", "A<", "int", ">"]),
        deep(["struct A { typedef A B; }; void f() { @ a; }", "", "A", "::B"]),
        deep(["int *p = @;", "new int(*", "p", ")"]),
        deep(["@", "template <class T>", "void f();", ""]),
    ] {
        let (_, [english, _]) = refusal(&format!("// C++\n{code}"));
        assert!(english.contains("limit"), "{english}");
    }
}
