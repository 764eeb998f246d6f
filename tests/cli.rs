//! The command line, as scripts rely on it.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{}", self.stderr))
    }
}

fn snakestep(arguments: &[&dyn AsRef<OsStr>]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snakestep"));
    command.args(arguments).env("SNAKESTEP_LANG", "en");
    let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = Path::new(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn write(folder: &tempfile::TempDir, name: &str, text: &str) -> PathBuf {
    std::fs::write(folder.path().join(name), text).unwrap();
    folder.path().join(name)
}

const CORNER: &str = "tests/cases/lessons/corner.ron";

#[test]
fn every_worked_case_gives_its_expected_values() {
    let cases = files("tests/cases/lessons", "ron");
    assert!(cases.len() >= 14);
    for case in cases {
        let ran = snakestep(&[&"run", &case, &"--json"]);
        let expected = std::fs::read_to_string(case.with_extension("json")).unwrap();
        for (key, value) in serde_json::from_str::<Value>(&expected).unwrap().as_object().unwrap() {
            assert_eq!(&ran.json()[key], value, "{key} of {case:?}");
        }
        assert_eq!(ran.status, 0);
    }
}

#[test]
fn check_passes_the_course_and_refuses_by_file_line_and_column() {
    for file in [files("lessons/5-find-the-bug", "ron"), files("lessons/programs", "c")].concat() {
        assert_eq!(snakestep(&[&"check", &file]).status, 0, "{file:?}");
    }
    let folder = tempfile::tempdir().unwrap();
    let bad = write(&folder, "bad.c", "int main(void) {\n  int a = 1\n  return a;\n}\n");
    let ran = snakestep(&[&"check", &bad, &CORNER, &"missing.ron"]);
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains("bad.c:2:") && ran.stderr.contains("missing.ron: "));
    assert!(ran.stdout.contains("corner.ron"));
}

#[test]
fn standard_input_is_read_only_when_the_program_asks() {
    let folder = tempfile::tempdir().unwrap();
    let source = r#"#include <stdio.h>
        int main(void) { int n; printf("n? "); scanf("%d", &n); fputs("!", stderr); printf("%d", n * 2); }"#;
    let file = write(&folder, "twice.c", source);
    let mut command = Command::new(env!("CARGO_BIN_EXE_snakestep"));
    command
        .env("SNAKESTEP_LANG", "en")
        .arg("run")
        .arg(&file)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, mut prompt) = (child.stdin.take().unwrap(), [0; 3]);
    child.stdout.as_mut().unwrap().read_exact(&mut prompt).unwrap();
    input.write_all(b"21\n").unwrap();
    // The input is still open when the program ends.
    let rest = child.wait_with_output().unwrap();
    assert_eq!([&prompt[..], &rest.stdout, &rest.stderr], [&b"n? "[..], b"42", b"!"]);

    let mut child = command.arg("--json").spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"4").unwrap();
    let report: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!([&report["stdout"], &report["stderr"]], ["n? 8", "!"]);
}

#[test]
fn a_program_with_a_problem_exits_with_1() {
    let folder = tempfile::tempdir().unwrap();
    let source = "void snake_place(int x, int y) {}\nvoid snake_move(int d, int g) {\n int *p = 0;\n *p = d;\n}";
    let ran =
        snakestep(&[&"run", &CORNER, &"--program", &write(&folder, "mine.c", source), &"--json"]);
    let problem = &ran.json()["lanes"][0]["problem"];
    assert_eq!((ran.status, &ran.json()["outcome"]), (1, &json!("problem")));
    assert_eq!(
        json!([problem["kind"], problem["line"], problem["move"]]),
        json!(["null-dereference", 4, 1])
    );
}

#[test]
fn a_plain_program_gives_its_output_status_and_leaks() {
    let folder = tempfile::tempdir().unwrap();
    let source = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { malloc(1); puts(\"hi\"); return 3; }";
    let path = write(&folder, "plain.c", source);
    assert_eq!(snakestep(&[&"run", &path]).stdout, "hi\n");
    let report = snakestep(&[&"run", &path, &"--json"]).json();
    assert_eq!(
        json!([report["stdout"], report["exit_code"], report["lanes"][0]["leaked_blocks"]]),
        json!(["hi\n", 3, 1])
    );
    let endless = write(&folder, "endless.c", "int main(void) { for (;;) {} }");
    let report = snakestep(&[&"run", &endless, &"--json", &"--max-steps", &"1000"]).json();
    assert_eq!(report["lanes"][0]["problem"]["kind"], "step-limit");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_says_so_plainly() {
    let ran = snakestep(&[]);
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains("no display") && !ran.stderr.contains("panic"), "{}", ran.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn the_window_takes_a_built_in_lessons_number() {
    let ran = snakestep(&[&"2"]);
    assert!(
        ran.stderr.contains("no display") && !ran.stderr.contains("such file"),
        "{}",
        ran.stderr
    );
    let ran = snakestep(&[&"999"]);
    assert!(
        ran.stderr.starts_with("999: ") && !ran.stderr.contains("no display"),
        "{}",
        ran.stderr
    );
    assert_eq!(ran.status, 2);
}

#[test]
fn the_arena_takes_a_pilot_by_name_or_as_a_c_file() {
    let arena = |pilot: &str| {
        snakestep(&[
            &"arena",
            &"--pilot",
            &pilot,
            &"--rows=4",
            &"--cols=5",
            &"--games=3",
            &"--json",
        ])
    };
    let report = arena("cycle").json();
    assert_eq!(
        json!([report["won"], report["mean_score"], report["outcomes"]]),
        json!([3, 17.0, {"won": 3}])
    );
    assert_eq!(arena("lessons/programs/cycle.c").json(), report);
    assert!(arena("lessons/programs/ring.c").stderr.contains("snake_choose"));
    assert_eq!(arena("nobody").status, 2);
}

#[test]
fn check_takes_a_lecture_and_compiles_its_lessons() {
    let folder = tempfile::tempdir().unwrap();
    let shipped = files("lessons/lectures", "ron");
    assert_eq!(shipped.len(), 3);
    for lecture in &shipped {
        assert_eq!(snakestep(&[&"check", lecture]).status, 0);
    }
    let text = r#"Lecture(version: 1, title: "", pages: [Course(1),
        Lesson((version: 1, title: "", programs: ["a"], sources: {"a": "int main() { b; }"}))])"#;
    let ran = snakestep(&[&"check", &write(&folder, "talk.ron", text)]);
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains(r#"pages[1].sources["a"]"#), "{}", ran.stderr);
    assert!(snakestep(&[&"run", &shipped[0]]).stderr.contains("This is a lecture"));
}

#[test]
fn a_program_is_a_file_with_what_it_needs_or_several_files_or_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let main = write(&folder, "main.c", "#include \"half.h\"\nint main(void) { return half(0); }");
    let half = write(&folder, "half.c", "#include \"half.h\"\nint half(int n) { return 2 / n; }");
    write(&folder, "half.h", "int half(int n);");
    for given in [&[&main as &dyn AsRef<OsStr>][..], &[&half, &main], &[&folder.path()]] {
        let run = |command: &[&dyn AsRef<OsStr>]| snakestep(&[command, given].concat());
        let problem = &run(&[&"run", &"--json"]).json()["lanes"][0]["problem"];
        assert_eq!((&problem["file"], &problem["line"]), (&json!("half.c"), &json!(2)));
        assert!(run(&[&"run"]).stderr.starts_with(&format!("{}:2: ", half.display())));
        assert_eq!(run(&[&"check"]).status, 0);
    }
    let header = write(&folder, "half.h", "\nint half(int n) int");
    let ran = snakestep(&[&"check", &main, &half]);
    assert!(ran.stderr.starts_with(&format!("{}:2:", header.display())), "{}", ran.stderr);
    assert_eq!(snakestep(&[&"run", &"tests/cases/files/own-header"]).status, 0);
    let ran = snakestep(&[&"run", &"tests/cases/files/gbk-string.c", &"--json"]);
    assert_eq!(ran.json()["stdout"], "请输入\n");
}

#[test]
fn a_program_finds_its_data_files_and_a_lesson_gives_it_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let source = r#"#include <stdio.h>
        int main(void) { return fgetc(fopen("in.txt", "r")) - '0' + (getchar() == 'y'); }"#;
    write(&folder, "in.txt", "4");
    let alone = snakestep(&[&"run", &write(&folder, "a.c", source), &"--json"]);
    let files = format!(r#"[(name: "a.c", text: {source:?}), (name: "in.txt", text: "6")]"#);
    let lesson = format!(
        r#"Lesson(version: 1, title: "", programs: ["a"], files: {{"a": {files}}}, input: "y")"#
    );
    let saved = snakestep(&[&"run", &write(&folder, "a.ron", &lesson), &"--json"]);
    assert_eq!([alone, saved].map(|ran| ran.json()["exit_code"].clone()), [4, 7]);
}

const WALKER: &str = r#"#include <stdio.h>
#include <conio.h>
#include <windows.h>
int steps;
void snake_move(int by) { system("cls"); printf("■ %d", steps += by); }
int main(void) {
    int unset, key = getch();
    while (key != 'q') { snake_move(1); Sleep(100); if (kbhit()) key = getch(); }
    return unset + 3;
}"#;

#[test]
fn a_game_waits_runs_or_ends_as_its_keys_and_its_time_have_it() {
    let folder = tempfile::tempdir().unwrap();
    let game = write(&folder, "game.c", WALKER);
    let run = |options: &[&str]| {
        let mut arguments: Vec<&dyn AsRef<OsStr>> = vec![&"run", &game, &"--json"];
        arguments.extend(options.iter().map(|option| option as &dyn AsRef<OsStr>));
        let ran = snakestep(&arguments);
        let report = ran.json();
        let line = &report["lanes"][0]["problem"]["line"];
        json!([ran.status, report["outcome"], report["screen"], line, report["exit_code"]])
    };
    assert_eq!(run(&[]), json!([0, "waiting", [], null, null]));
    assert_eq!(
        run(&["--keys", "0:Up", "--for", "450"]),
        json!([0, "running", ["■ 5"], null, null])
    );
    assert_eq!(run(&["--keys", "0:a 250:q"]), json!([1, "problem", ["■ 3"], 9, null]));
    assert_eq!(
        run(&["--keys", "0:a 250:q", "--keep-going"]),
        json!([1, "finished", ["■ 3"], 9, 3])
    );
    assert_eq!(snakestep(&[&"run", &game, &"--keys", &"0:a", &"--for", &"150"]).stdout, "■ 2\n");
    let refused = snakestep(&[&"run", &game, &"--keys", &"0:a 5:Sideways"]);
    assert!(refused.status == 2 && refused.stderr.contains("`5:Sideways`"), "{}", refused.stderr);
    assert_eq!(snakestep(&[&"run", &CORNER, &"--for", &"5"]).status, 2);
}

#[test]
fn coursework_that_only_holds_its_window_open_still_finishes() {
    let folder = tempfile::tempdir().unwrap();
    let code = "#include <conio.h>\nint main() { puts(\"7\"); system(\"pause\"); getch(); }";
    let report = snakestep(&[&"run", &write(&folder, "sum.c", code), &"--json"]).json();
    assert_eq!(
        json!([report["outcome"], report["stdout"], report["screen"]]),
        json!(["finished", "7\n", ["7"]])
    );
}

#[test]
fn a_games_snake_is_reported_head_first_even_once_its_memory_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let snake = |body: &str, milliseconds: &str| {
        let code = format!("#define {body}\n{}", include_str!("cases/games/bodies.c"));
        let game = write(&folder, "game.c", &code);
        let mut report = snakestep(&[&"run", &game, &"--for", &milliseconds, &"--json"]).json();
        report.as_object_mut().unwrap().remove("snake").unwrap()
    };
    assert_eq!(snake("SINGLY", "450"), json!([[7, 6], [7, 5], [6, 5]]));
    assert_eq!(snake("LOCAL", "9000"), json!([[4, 5], [4, 6], [4, 7], [4, 8], [5, 8], [6, 8]]));
    assert_eq!(snake("NO_SNAKE", "9000"), json!(null));
}
