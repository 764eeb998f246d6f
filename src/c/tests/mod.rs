//! What is refused, where, and in what words. What runs is tested with the machine.

mod cpp;

use super::{MAX_NESTING, MAX_SOURCE_BYTES, Source, compile, parse_expression};
use crate::text::Language;

/// The line of the refusal, and its words in English and Chinese.
fn refusal(source: &str) -> (u32, [String; 2]) {
    let start: String = source.chars().take(200).collect();
    let file = super::File::new(if source.starts_with("// C++") { "a.cpp" } else { "a.c" }, source);
    let error =
        super::compile_files(&[file], None).err().unwrap_or_else(|| panic!("accepted: {start}"));
    let words = [Language::English, Language::Chinese].map(|language| error.message.say(language));
    assert!(!words[1].is_ascii() || words[1].contains("#error"), "{words:?}");
    (Source::new(source).line_of(error.span), words)
}

/// Each case is refused at the line that ends in `//!`, in words that have the given ones in them.
/// Quoted code must be in the Chinese too.
fn expect(frame: &str, cases: &[(&str, &str)]) {
    for (code, words) in cases {
        let source = frame.replace('@', code);
        let marked = source.lines().position(|line| line.ends_with("//!")).unwrap() as u32 + 1;
        let (line, [english, chinese]) = refusal(&source);
        assert!(line == marked && english.contains(words), "{code}\nline {line}: {english}");
        assert!(!words.starts_with('`') || chinese.contains(words), "{code}\n{chinese}");
    }
}

const IN_FILE: &str = "@\n";
const IN_MAIN: &str =
    "#include <stdio.h>\nstruct Node { int x; } n, *p; int a, b[2];\nint main() {\n@\n}\n";

#[test]
fn a_missing_semicolon_is_blamed_on_the_line_that_lacks_it() {
    let statements = [
        "a = 1",
        "a++",
        "int c",
        "int c[] = {1}",
        "puts(\"\")",
        "return a",
        "do {} while (a)",
        "p = NULL",
    ];
    for statement in statements {
        for next in ["", "a = 2;", "int d;", "if (a) {}", "\n/* far */\nreturn 0;", "puts(\"\");"] {
            expect(IN_MAIN, &[(&format!("{statement} //!\n{next}"), "`;`")]);
        }
    }
    expect(IN_MAIN, &[("return //!", "`;`"), ("for (a = 0, a < 2, a++) {} //!", "`;`")]);
    for declaration in [
        "struct A { int x; }",
        "enum { A }",
        "typedef struct { int x; } A",
        "int f(void)",
        "int g = 1",
    ] {
        for next in
            ["", "int main() {}", "struct B { int y; };", "T *h;", "const int c;", "typedef int U;"]
        {
            expect(IN_FILE, &[(&format!("typedef int T;\n{declaration} //!\n{next}"), "`;`")]);
        }
    }
    expect(IN_FILE, &[("struct A {\nint x //!\nint y;\n};", "`;`")]);
}

#[test]
fn full_width_characters_are_named() {
    expect(
        IN_MAIN,
        &[
            ("a = 1； //!", "`；`"),
            ("a = 1； //!", "`;`"),
            ("if （a) {} //!", "`（`"),
            ("int c，d; //!", "`，`"),
            ("puts(“你好”); //!", "`“`"),
            ("puts(\"你好”); //!", "full-width quote"),
            ("int\u{3000}c; //!", "full-width or non-breaking space"),
        ],
    );
    expect(
        IN_FILE,
        &[
            ("#include <assert.h>\nvoid f() { assert(1）; } //!", "`）`"),
            ("#include ＜stdio.h> //!", "`＜`"),
            ("#define N （3)\nint a[N]; //!", "`（`"),
        ],
    );
}

#[test]
fn cpp_is_told_from_c() {
    expect(
        IN_FILE,
        &[
            ("typedef int *List;\nint Init(List &L) { return 0; } //!", "`*L`"),
            ("void f(int *&p); //!", "`&p`"),
            ("#include <iostream> //!", "`iostream`"),
            ("using namespace std; //!", "is C++"),
            ("class A {}; //!", "is C++"),
            ("struct Node {\nNode *next; //!\n};", "`struct Node`"),
        ],
    );
    expect(
        IN_MAIN,
        &[
            ("p = new Node; //!", "`new`"),
            ("int *q = new int[3]; //!", "`new`"),
            ("delete p; //!", "`delete`"),
            ("delete[] p; //!", "`delete`"),
            ("cout << a << endl; //!", "`cout`"),
            ("std::cout << a; //!", "is C++"),
            ("int &r = a; //!", "C++ reference"),
            ("Node *q; //!", "`struct Node`"),
            ("p = (Node *)p; //!", "`struct Node`"),
            ("a = sizeof(Node); //!", "`struct Node`"),
        ],
    );
}

#[test]
fn what_we_lack_is_refused_by_name() {
    expect(
        IN_FILE,
        &[
            ("#include <mysql.h> //!", "`mysql.h`"),
            ("#include \"mine.h\" //!", "`mine.h`"),
            ("#include <st dio.h> //!", "`st dio.h`"),
            ("long double f(void); //!", "`double`"),
            ("struct A { int x : 3; }; //!", "bit-fields"),
            ("struct A { int x; } __attribute__((packed)); //!", "`__attribute__((packed))`"),
            ("#pragma pack(1) //!", "`#pragma pack`"),
            ("void f(int n, ...);\nstruct { int x; } s;\nvoid g() { f(1, s); } //!", "`...`"),
        ],
    );
    expect(
        IN_MAIN,
        &[
            ("fork(); //!", "`fork`"),
            ("a = 0x1.8p-1; //!", "hexadecimal"),
            ("goto end; //!", "`end`"),
            ("int c[a] = {0}; //!", "`memset`"),
            ("a = u'x'; //!", "`char16_t`"),
            ("a = ({ return 1; 1; }); //!", "`({ ... })`"),
        ],
    );
}

#[test]
fn common_slips_are_explained() {
    expect(
        IN_FILE,
        &[
            ("#define N 3;\nint a[N]; //!", "`#define`"),
            ("void f() { if (1) {}\nint main() {} //!", "`}`"),
            ("int main() { //!\nif (1) {}", "never closed"),
            ("/* open //!\nint a;", "`*/`"),
            ("#include <stdio.h //!", "`>`"),
            ("#if 1 //!", "`#endif`"),
            ("void f();\nint main() { f(1); } //!\nvoid f(double x) {}", "List them"),
            ("void f(void);\nint main() { f(); } //!", "never defined"),
            ("int f();\nchar f(int x) { return x; } //!", "another type"),
            ("void f(void); //!\n{}", "heading and its body"),
            ("void f(int a int b); //!", "`,`"),
            (
                "typedef struct { struct N *next; } N;\nvoid f(N *n) { n->next->next = 0; } //!",
                "`struct N {`",
            ),
            ("int a = 1;\nint a = 2; //!", "already defined"),
            ("int a;\nint b = a; //!", "constant"),
        ],
    );
    expect(
        IN_MAIN,
        &[
            ("bool c; //!", "`#include <stdbool.h>`"),
            ("a = (uint8_t)a; //!", "`#include <stdint.h>`"),
            ("p.x = 1; //!", "`->x`"),
            ("n->x = 1; //!", "`struct Node`"),
            ("p->y = 1; //!", "`y`"),
            ("b = 0; //!", "array cannot be assigned"),
            ("a += p; //!", "`struct Node *`"),
            ("puts(); //!", "takes 1 argument,"),
            ("puts(\"open); //!", "`\"`"),
            ("if (a);\na++;\nelse a--; //!", "`if (...)`"),
            ("b = {1, 2}; //!", "one by one"),
            ("puts(char *s); //!", "`f(int x)`"),
            ("printf(\"%d\" a); //!", "`,`"),
            ("printf(\"%d\", a //!\na++;", "`)`"),
            ("break; //!", "`break`"),
            ("switch (a) { case 1:\ncase 1:; } //!", "already defined"),
        ],
    );
}

#[test]
fn a_span_knows_its_header_and_is_shown_at_the_users_line() {
    let header =
        super::Header { name: "own.h", text: "\n\n#include <stdlib.h>\nint own(void);".into() };
    let program = compile("int a;\n#include \"own.h\"\nint f(void);", Some(&header)).unwrap();
    let source = &program.source;
    let [malloc, own, f] = ["malloc", "own", "f"].map(|name| {
        let span = program.functions.iter().find(|f| &*f.name == name).unwrap().span;
        assert_eq!(source.excerpt(span), name);
        span
    });
    assert!(malloc.file != own.file && own.file != f.file && f.file != malloc.file);
    assert_eq!([malloc, own, f].map(|span| source.line_of(span)), [2, 2, 3]);
    assert_eq!(source.excerpt(source.shown(malloc)), "\"own.h\"");
}

#[test]
fn an_error_in_a_header_or_its_macro_is_blamed_on_the_users_line() {
    expect(
        IN_FILE,
        &[("#include <assert.h>\nstruct { int x; } s;\nvoid f() { assert(s); } //!", "`struct")],
    );
}

#[test]
fn gbk_comments_hide_no_code() {
    // 链表, then characters whose second byte is a backslash. In the last, the bytes before
    // the backslash happen to be UTF-8.
    let bytes = b"// \xc1\xb4\xb1\xed\r\nint a; // \x81\x5c\r\nint b; /* \xd5\x5c*/\r\n\
        #define N \\\r\n 2 // \xb1\xd5\x81\x5c\r\nint c[N]; // goes on \\\r\nint hidden;\r\n";
    let program = compile(&encoding_rs::UTF_8.decode(bytes).0, None).unwrap();
    let line = |global: &super::Variable| program.source.line_of(global.scope);
    let globals: Vec<_> = program.globals.iter().map(|g| (&*g.name, line(g))).collect();
    assert_eq!(globals, [("a", 2), ("b", 3), ("c", 6)]);
}

#[test]
fn a_line_may_end_in_any_way() {
    let lines =
        "// one|int a; // goes on \\|int hidden;|#define N \\| 2|char b[] = \"x\\|y\";||int c[N];";
    for end in ["\n", "\r\n", "\r"] {
        let source = lines.replace('|', end);
        let program = compile(&source, None).unwrap();
        let line = |global: &super::Variable| program.source.line_of(global.scope);
        let globals: Vec<_> = program.globals.iter().map(|g| (&*g.name, line(g))).collect();
        assert_eq!(globals, [("a", 2), ("b", 6), ("c", 9)], "{end:?}");
        assert_eq!(program.source.text().lines().nth(8), Some("int c[N];"));
        assert_eq!(&source[super::pieces(&source).next().unwrap().1.range()].trim_end(), &"// one");
        assert_eq!(refusal(&format!("{source}{end}int d = e;")).0, 10);
    }
}

#[test]
fn a_string_holds_the_bytes_that_its_file_has() {
    let literal = |text: &str, encoding| {
        let file =
            super::File { encoding, ..super::File::new("a.c", &format!("char *s = {text};")) };
        let program = super::compile_files(&[file], None).map_err(|error| error.message)?;
        Ok(program.statics.into_iter().find_map(|object| object.literal).unwrap())
    };
    // The second byte of 乗 is that of a backslash.
    assert_eq!(literal("\"■乗n\\n\"", encoding_rs::GBK), Ok(b"\xa1\xf6\x81\x5cn\n".to_vec()));
    assert_eq!(literal("\"■\"", encoding_rs::UTF_16LE), Ok("■".as_bytes().to_vec()));
    let refusal: crate::text::Message = literal("\"🐍\"", encoding_rs::GBK).unwrap_err();
    assert!(refusal.say(Language::English).contains("GBK"));
}

/// A frame, and what goes before, in and after each level in place of its `@`.
const NESTINGS: [[&str; 4]; 21] = [
    ["void f(int a) { @; }", "(", "a", ")"],
    ["void f(int a) { @; }", "!", "a", ""],
    ["void f(int a) { @; }", "(int)", "a", ""],
    ["void f(int a) { @; }", "sizeof ", "a", ""],
    ["void f(int a) { @; }", "a=", "a", ""],
    ["void f(int a) { @; }", "a?a:", "a", ""],
    ["void f(int a) { @; }", "a?", "a", ":a"],
    ["void f(int a) { @; }", "(int){", "a", "}"],
    ["void f(int a) { @; }", "(a||a&&a|a^a&a==a<a<<a+a*", "a", ")"],
    ["void f(int *a) { @; }", "a[", "0", "]"],
    ["int f(int a) { @; }", "f(", "a", ")"],
    ["void f(struct N { struct N *n; } *p) { @; }", "", "p", "->n"],
    ["void f(int a) { @ }", "{", "", "}"],
    ["void f(int a) { @ }", "if(a)", ";", ""],
    ["void f(int a) { @ }", "for(;;){", "", "}"],
    ["void f(int a) { @ }", "do ", ";", "while(a);"],
    ["int a = @;", "{", "1", "}"],
    ["int @;", "(", "a", ")"],
    ["@", "struct{", "int a;", "}a;"],
    ["#define F(x) x\nint a = @;", "F(", "1", ")"],
    ["#if @\n#endif", "(", "1", ")"],
];

fn nested([frame, before, middle, after]: [&str; 4], depth: usize) -> String {
    frame.replace('@', &format!("{}{middle}{}", before.repeat(depth), after.repeat(depth)))
}

#[test]
fn nesting_is_allowed_up_to_the_limit() {
    for nesting in NESTINGS {
        assert_eq!(compile(&nested(nesting, MAX_NESTING), None).err(), None, "{nesting:?}");
    }
}

#[test]
fn deeper_nesting_is_refused() {
    let types = [["int @;", "*", "a", ""], ["int @;", "", "a", "[1]"], ["@;", "int f(", "", ")"]];
    for nesting in NESTINGS.into_iter().chain(types) {
        for depth in [MAX_NESTING + 1, 9_000] {
            let (_, [english, _]) = refusal(&nested(nesting, depth));
            assert!(english.contains("past the limit"), "{nesting:?}: {english}");
        }
    }
}

#[test]
fn postfix_chains_add_up_through_parentheses() {
    let chain = format!("){}", ".x".repeat(40));
    assert!(parse_expression(&nested(["@", "(", "a", &chain], 4)).is_ok());
    assert!(parse_expression(&nested(["@", "(", "a", &chain], 100)).is_err());
}

#[test]
fn an_expression_is_judged_by_its_form_alone() {
    let sound = "sizeof(T); sizeof(T *); (T)x; (T)(x); (T **)p; (const T *)p; (T const *)p; \
        (struct T *)p; (T (*)[2])p; (T)f(x) + 1; F(int, <); F(); a AND (b); (a) * b; (a * b); p->x";
    for text in sound.split(';') {
        assert_eq!(parse_expression(text).err(), None, "{text}");
    }
    for text in "; a +; a b; p->; (a; f(a; a[1; a = = 1; (T *); a ? b; a，b; ''".split(';') {
        assert!(parse_expression(text).is_err(), "{text}");
    }
}

#[test]
fn long_flat_code_is_not_nesting() {
    let members: String = (0..9_000).map(|index| format!("int m{index};")).collect();
    for source in [
        nested(["int f(int a) { return @; }", "a+", "a", ""], 50_000),
        nested(["void f(int a) { @ }", "if(a);else ", ";", ""], 10_000),
        nested(["char a[] = {@};", "1,", "", ""], 50_000),
        format!("struct {{ {members} }} s; void f() {{ {} }}", "s.m8999=1;".repeat(9_000)),
    ] {
        assert_eq!(compile(&source, None).err(), None);
    }
}

#[test]
fn runaway_macros_and_types_are_refused() {
    let ladder = |rung: &str| -> String {
        (1..300)
            .map(|n| rung.replace('N', &n.to_string()).replace('P', &(n - 1).to_string()))
            .collect()
    };
    for source in [
        ladder("#define aN aP aP\n") + "a60",
        ladder("#define aN aP aP\n") + "#define a0\na60",
        ladder("#define aN aP\n") + "a299",
        ladder("#define fN(x) fP(x##x)\n") + "f60(a)",
        ladder("#define fN(x) fP(#x)\n") + "f60(a)",
        nested(["#define F(x) x x x x\n@", "F(", "1", ")"], 40),
        "typedef int t0;".to_owned() + &ladder("typedef tP (*tN)(tP, tP);"),
        "typedef int t0;".to_owned() + &ladder("typedef struct { tP a, b; } tN;"),
        "int a[1 << 20][1 << 20];".into(),
        "int a[] = {[2000000000] = 1};".into(),
        " ".repeat(MAX_SOURCE_BYTES + 1),
    ] {
        let (_, [english, _]) = refusal(&source);
        assert!(english.contains("limit") || english.contains("does not fit"), "{english}");
    }
}
