//! Input, the headers, and what the library stops a program for.

use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Pacer, Run, at_main, program};
use crate::c::{self, Definition, File};
use crate::console::{Channel, Input, MAX_INPUT_BYTES};
use crate::machine::{DEFAULT_STEP_LIMIT, Fault, Machine, ProblemKind, Stop};
use crate::text::Language;

fn proceed(machine: &mut Machine) -> Result<Stop, Fault> {
    machine.run(&mut Pacer::<false> { steps: 0, pace: u64::MAX })
}

fn with_open_input(code: &str) -> Machine {
    let mut machine = at_main(&program(code), DEFAULT_STEP_LIMIT);
    machine.console_mut().set_input(Input::open());
    machine
}

#[test]
fn a_run_that_waited_equals_one_that_had_all_its_input() {
    let source = include_str!("../../../tests/cases/c/reading.c");
    let whole = Run::of(source);
    for seed in 0..8 {
        let mut random = Pcg64::seed_from_u64(seed);
        let mut machine = at_main(source, DEFAULT_STEP_LIMIT);
        machine.console_mut().set_input(Input::open());
        let (mut rest, mut waits) = (whole.machine.console().input().bytes(), 0);
        let mut ending = proceed(&mut machine);
        while ending == Ok(Stop::Waiting) {
            let before = machine.clone();
            assert_eq!(proceed(&mut machine), Ok(Stop::Waiting));
            assert!(machine == before, "waiting changes nothing");
            match rest.split_off(..random.random_range(1..=1 + 2 * seed as usize).min(rest.len())) {
                Some([]) | None => machine.console_mut().input_mut().close(),
                Some(more) => machine.console_mut().input_mut().extend(more),
            }
            (ending, waits) = (proceed(&mut machine), waits + 1);
        }
        let mut unhindered = at_main(source, DEFAULT_STEP_LIMIT);
        assert_eq!((ending, proceed(&mut unhindered)), (whole.ending, whole.ending));
        assert!(waits > 10 && machine == unhindered);
    }
}

#[test]
fn a_line_is_echoed_where_it_was_first_needed() {
    let mut machine = with_open_input(
        "int a, b; printf(\"a? \"); scanf(\"%d\", &a); printf(\"b? \"); scanf(\"%d\", &b);\n\
        printf(\"more? \");\ngetch();\ngetch();",
    );
    machine.console_mut().input_mut().extend(b"1\n\n2\n");
    assert_eq!(proceed(&mut machine), Ok(Stop::Waiting));
    let (console, source) = (machine.console(), &machine.program().source);
    let echoes: Vec<_> = console.echoes().map(|echo| (echo.at, echo.line)).collect();
    assert_eq!(echoes, [(3, &b"1\n"[..]), (6, b"\n"), (6, b"2\n")]);
    assert_eq!((console.consumed(), console.needed()), (5, 5));
    let span = machine.waiting_span();
    assert_eq!((source.excerpt(span), source.line_of(span)), ("getch()", 10));
}

#[test]
fn stderr_is_shown_in_place_and_kept_apart() {
    let run =
        Run::of(&program("printf(\"a\"); fopen(\"none\", \"r\"); perror(\"x\"); puts(\"b\");"));
    let output = run.machine.console().output();
    assert_eq!(output.bytes(), b"ax: No such file or directory\nb\n");
    assert_eq!(output.of(Channel::Stdout), b"ab\n");
    assert_eq!(
        output.pieces(29).collect::<Vec<_>>(),
        [(Channel::Stderr, &b"\n"[..]), (Channel::Stdout, b"b\n")]
    );
}

#[test]
fn a_program_finds_the_files_that_it_is_given() {
    let mut machine = with_open_input(
        "int n; fscanf(fopen(\"data/in.txt\", \"r\"), \"%d\", &n);\n\
        return n + !fopen(\"data/out.txt\", \"w\") + !!fopen(\"/etc/passwd\", \"r\");",
    );
    machine.console_mut().add_file(b"data/in.txt", b"42".into()).unwrap();
    assert_eq!(proceed(&mut machine), Ok(Stop::Returned(Some(42))));
    assert_eq!(machine.leaked_blocks(), []);
}

#[test]
fn the_clock_is_the_programs_own() {
    let run = Run::of(
        "#include <stdio.h>\n#include <time.h>\n#include <unistd.h>\n#include <windows.h>\n\
        int main(void) { time_t start = time(NULL); sleep(60); Sleep(1500); system(\"pause\");\n\
        while (time(NULL) < start + 62) {} start = time(NULL); printf(\"%s\", ctime(&start)); }",
    );
    assert_eq!(run.output(), "Tue Nov 14 22:14:22 2023\n");
}

#[test]
fn visual_studios_functions_work_unless_the_program_has_its_own() {
    let run = Run::of(&program(
        "//<7 word x\n//<a line\nint itoa(int n) { return n + 1; }\n\
        int main(void) { int n; char word[9], line[20], c; unsigned size = sizeof word;\n\
        scanf_s(\"%d %s %c\\n\", &n, word, size, &c, 1); gets_s(line, 20); strcat_s(line, 20, strrev(word));\n\
        printf_s(\"%d %c %s %s\", itoa(n), c, strupr(line), _itoa(-n, word, 10)); }",
    ));
    assert_eq!(run.output(), "8 x A LINEDROW -7");
}

#[test]
fn a_misused_call_is_explained() {
    use ProblemKind::*;
    let given = "//<-5 toolong\nint n; long big = 0; float f = 1; double d = 1; char c = 0, s[4] = \"a\", *p = s;\n\
        struct { int x; } t = {0}; FILE *file = fopen(\"f\", \"w\");";
    let cases = [
        ("scanf(\"%d\", n);", OutOfBounds, "`n` is a value. Write `&n`."),
        ("scanf_s(\"%d\", t.x);", OutOfBounds, "Write `&t.x`."),
        ("scanf(\"%s\", c);", OutOfBounds, "an array of `char` to store in, but `c`"),
        (
            "scanf(\"%f\", &d);",
            OutOfBounds,
            "`&d` points to type `double`, which `%f` cannot store. Use `%lf`.",
        ),
        ("scanf(\"%lf\", &f);", OutOfBounds, "`float`, which `%lf` cannot store. Use `%f`."),
        ("sscanf(\"1\", \"%d\", &f);", OutOfBounds, "`%d` cannot store"),
        ("scanf(\"%d\", &c);", OutOfBounds, "`char`, which `%d`"),
        ("scanf(\"%d\", &big);", OutOfBounds, "Use `%ld`."),
        ("scanf(\"%c\", &n);", OutOfBounds, "`int`, which `%c`"),
        ("scanf(\"%s\", &p);", OutOfBounds, "`&p` points to a pointer"),
        ("scanf(\"%*d%s\", s);", OutOfBounds, "stores 8 bytes where there is room for only 4"),
        ("gets(s);", OutOfBounds, "`gets(s)` stores 11 bytes"),
        ("scanf(\"%.2f\", &f);", Uninitialized, "`\"%.2f\"` has a conversion"),
        ("scanf(\"%d %d\", &n);", Uninitialized, "no argument left for its `%d`"),
        (
            "printf(\"%d\", d / 2);",
            Uninitialized,
            "`d / 2` has type `double`, which `%d` cannot print. Use `%f`.",
        ),
        (
            "printf(\"%.1f\", 7 / 2);",
            Uninitialized,
            "`7 / 2` has type `int`, which `%f` cannot print. Use `%d`.",
        ),
        ("printf(\"%s\", c);", Uninitialized, "Use `%c`."),
        ("printf(\"%c\", s);", Uninitialized, "`s` is an address"),
        ("printf(\"%ld\", -1);", Uninitialized, "`%ld` cannot print"),
        ("printf(\"%d\", t);", Uninitialized, "`t` is a whole struct"),
        ("printf(\"%m\", s);", Uninitialized, "`%m`, which Snakestep does not run"),
        ("sprintf(s, \"b%s\", s);", OutOfBounds, "still reading"),
        ("strcat(s, \"long\");", OutOfBounds, "`strcat(s, \"long\")` reaches byte 4"),
        ("fgetc(fopen(\"none\", \"r\"));", NullDereference, "Did `fopen` fail?"),
        (
            "fclose(file); fclose(file);",
            UseAfterFree,
            "`fclose(file)` uses a file that has been closed",
        ),
        ("fprintf(\"%d, %d\", s);", OutOfBounds, "needs a `FILE *`"),
        ("abort();", Assertion, "`abort`"),
        ("for (;;) fprintf(file, \"%100000d\", 1);", OutOfMemory, "files take more"),
        (
            "for (int i = 0;; i++) sprintf(s, \"%x\", i), fclose(fopen(s, \"w\"));",
            OutOfMemory,
            "files take more",
        ),
        (
            "fseek(file, 1 << 30, SEEK_SET); fputc(0, file); fclose(file);",
            OutOfMemory,
            "files take more",
        ),
    ];
    for (code, kind, words) in cases {
        let run = Run::of(&program(&format!("\n{given}\n{code}")));
        let (fault, source) = (run.ending.expect_err(code), &run.machine.program().source);
        let said = fault.explain(source.excerpt(run.machine.span())).1.say(Language::English);
        assert!(
            run.problem() == Some((kind, 11)) && said.contains(words),
            "{code}: {:?} {said}",
            run.problem()
        );
    }
}

#[test]
fn what_works_under_gcc_is_not_stopped() {
    let run = Run::of(&program(
        "//<5 x 6 word 7\nlong wide = 0; int letter = 0; struct { int first; } t; char s[9]; unsigned u;\n\
        scanf(\"%d %c %d %s %d%\", &wide, &letter, &t, &s, &u);\n\
        printf(\"%d %c %ld %s %d %d 100%\\n\", wide, letter, t.first, &s, u, sizeof s, \"spare\");",
    ));
    assert_eq!((run.problem(), &*run.output()), (None, "5 x 6 word 7 9 100%\n"));
}

#[test]
fn reading_is_bounded() {
    let mut machine = with_open_input("scanf(\"%*s\");");
    machine.console_mut().input_mut().extend(&vec![b' '; MAX_INPUT_BYTES + 1]);
    assert_eq!(proceed(&mut machine).unwrap_err().explain("").0, ProblemKind::OutOfMemory);
    let run = Run::limited(&program("for (;;) snprintf(NULL, 0, \"%100000d\", 1);"), 100_000);
    assert_eq!(run.ending, Err(Fault::StepLimit(100_000)));
}

/// A function in a header is compiled only when it is used.
fn use_every_function(file: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/c/include");
    let names =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let others = ["sys/time.h", "sys/stat.h", "setjmp.h", "IO.H"].map(String::from);
    for header in names.filter(|name| name.ends_with(".h")).chain(others) {
        let compile = |code: &str| {
            let source = format!("#include <{header}>\nint main(void) {{ void *used; {code} }}");
            let compiled = c::compile_files(&[File::new(file, &source)], None);
            compiled.unwrap_or_else(|it| panic!("{header}: {}", it.message.say(Language::English)))
        };
        let declared = compile("").functions;
        let is_single = |name: &&str| {
            !name.is_empty()
                && !name.contains("::")
                && declared.iter().filter(|it| &*it.name == *name).count() == 1
        };
        let names = declared.iter().filter(|it| it.hidden).map(|it| &*it.name).filter(is_single);
        let program =
            compile(&names.map(|name| format!("used = (void *){name};")).collect::<String>());
        assert!(program.first_use(Definition::Foreign).is_none(), "{header}");
    }
}

#[test]
fn every_function_of_every_header_compiles() {
    use_every_function("all.c");
    use_every_function("all.cpp");
}

#[test]
fn no_argument_upsets_a_function_of_math_h() {
    let run = Run::of(
        "#include <math.h>\nint main(void) { unsigned long bits = 1; int numbers = 0;\n\
        double (*one[])(double) = {exp, log, log2, log10, sin, cos, tan, asin, acos, atan, tgamma, lgamma, logb};\n\
        double (*two[])(double, double) = {pow, atan2, fmod, remainder, hypot, __scale};\n\
        for (int i = 0; i < 3000; i++) { double x[2];\n\
        for (int j = 0; j < 2; j++) { bits = bits * 6364136223846793005 + 1442695040888963407;\n\
        x[j] = i % 2 ? *(double *)&bits : (long)bits / 1e17; }\n\
        numbers += !isnan(one[i % 13](x[0])) + !isnan(two[i / 2 % 6](x[0], x[1])); }\n\
        return numbers > 4000; }",
    );
    assert_eq!(run.ending, Ok(Stop::Returned(Some(1))));
}
