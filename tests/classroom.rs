//! `export` and `grade`, as a teacher runs them: in a folder of their own, with no display.
//!
//! Windows has no way to give one process another language, so these pass in either.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::fs;
use std::io::{Cursor, Write};
use std::process::Command;

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const RING: &str = include_str!("../lessons/programs/ring.c");
const STARTER: &str = include_str!("../assignment/snake.c");

const LIST: &str = include_str!("../lessons/programs/circular.c");
const ASSIGNMENT: &str = include_str!("../assignment/assignment.ron");

struct Desk(TempDir);

#[track_caller]
fn assert_says(printed: &str, wordings: &[&str]) {
    assert!(wordings.iter().any(|words| printed.contains(words)), "{printed}");
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text.as_bytes()));
        desk
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.0.path().join(folder).read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs a command that must end with `status`, and gives all that it printed.
    #[track_caller]
    fn run(&self, status: i32, arguments: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snakestep"));
        command.args(arguments.split(' ')).current_dir(&self.0).env("SNAKESTEP_LANG", "en");
        for variable in ["DISPLAY", "WAYLAND_DISPLAY"] {
            command.env_remove(variable);
        }
        let output = command.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn column(&self, table: &str, name: &str) -> Vec<String> {
        let mut reader = csv::Reader::from_path(self.0.path().join(table)).unwrap();
        let index = reader.headers().unwrap().iter().position(|header| header == name).unwrap();
        reader.records().map(|row| row.unwrap()[index].replace('\\', "/")).collect()
    }
}

#[test]
fn export_writes_the_kind_that_the_name_asks_for() {
    let desk = Desk::with(&[]);
    for (name, magic) in
        [("a.svg", "<svg"), ("a.PNG", "PNG"), ("a.pdf", "%PDF"), ("a.gif", "GIF89a")]
    {
        desk.run(0, &format!("export 2 -o {name} --at 1:shift --size 640x360"));
        assert!(String::from_utf8_lossy(&desk.read(name)[..8]).contains(magic), "{name}");
    }
    desk.run(0, "export 2 -o zh.svg --lang zh");
    assert!(String::from_utf8(desk.read("zh.svg")).unwrap().contains("数组与循环链表的对比"));
}

#[test]
fn export_makes_a_deck_of_a_lesson_or_of_a_lecture_file() {
    let lecture = r#"Lecture(version: 1, title: "Mine", pages: [Course(22), Course(22)])"#;
    let desk = Desk::with(&[("mine.ron", lecture)]);
    let pages = |name| String::from_utf8_lossy(&desk.read(name)).matches("/MediaBox").count();
    assert!(
        desk.run(0, "export 22 -o one.pdf --by point --lang en").contains("one for each point")
    );
    desk.run(0, "export mine.ron -o two.pdf");
    assert_eq!(pages("two.pdf"), 2 * pages("one.pdf"));
}

#[test]
fn a_seed_makes_the_same_sheets_again() {
    let desk = Desk::with(&[]);
    for (name, seed) in [("a", 5), ("b", 5), ("c", 6)] {
        let command =
            format!("export 2 -o {name}.pdf --worksheet --variants 2 --seed {seed} --lang en");
        assert!(desk.run(0, &command).contains("2 sheets, all different"));
    }
    assert!(desk.read("a.pdf") == desk.read("b.pdf") && desk.read("a.pdf") != desk.read("c.pdf"));
}

#[test]
fn export_refuses_with_the_way_out_and_writes_nothing() {
    let desk = Desk::with(&[]);
    for (arguments, advice) in [
        ("export 9 -o a.pdf --by line", "--from 1 --to 2"),
        ("export 2 -o a.jpg", "a.jpg: The name must end in .pdf|a.jpg：文件名必须以 .pdf"),
        ("export 2 -o a.png --to 3", "--at"),
        ("export 2 -o a.png --worksheet", ".pdf"),
        ("export 2 -o a.png --size 0x0", "1280x720"),
        ("export 2 -o a.gif --speed nan", "steps a second|每秒"),
        ("export 2 -o nowhere/a.png", "no such file or folder|找不到这个文件"),
        ("export 2 -o a.pdf --by point --to 3", "leave out --from and --to|去掉 --from 和 --to"),
        ("export lists -o a.png", "A lecture is exported whole|讲义只能按要点整体导出"),
        ("export bugs -o a.pdf --by line", "A lecture is exported whole|讲义只能按要点整体导出"),
        ("export 2 -o a.pdf --variants 3", "--worksheet"),
        ("export 2 -o a.pdf --seed 3", "--worksheet"),
        ("export 2 -o a.pdf --key --variants 0", "from 1 to 300|1 到 300"),
        ("export 2 -o a.pdf --key --worksheet", "cannot be used with"),
        ("export 99 -o a.png", "snakestep lessons"),
    ] {
        assert_says(&desk.run(2, arguments), &Vec::from_iter(advice.split('|')));
    }
    assert_eq!(desk.0.path().read_dir().unwrap().count(), 0);
}

#[test]
fn grade_gives_every_file_its_row_in_order() {
    let endless = STARTER.replace("  Point to =", "  for (;;);\n  Point to =");
    let desk = Desk::with(&[("张三.c", RING), ("broken.c", "\nint x"), ("endless.c", &endless)]);
    desk.run(0, "grade 2 endless.c broken.c missing.c 张三.c -o marks.csv --max-steps 100000");
    assert!(desk.read("marks.csv").starts_with("\u{feff}file,verdict,".as_bytes()));
    let column = |name| desk.column("marks.csv", name);
    assert_eq!(column("file"), ["endless.c", "broken.c", "missing.c", "张三.c"]);
    assert_eq!(column("verdict"), ["fail", "refused", "refused", "pass"]);
    assert_eq!(column("problem"), ["step-limit", "", "", ""]);
    assert_eq!(column("line")[1], "2");
    assert_eq!(column("growth"), ["", "", "", "constant"]);
}

#[test]
fn grade_takes_a_folder_and_hands_each_failure_back_under_its_own_name() {
    let desk = Desk::with(&[
        ("class/ann/snake.c", STARTER),
        ("class/ann/._snake.c", ""),
        ("class/bo/snake.c", STARTER),
        ("class/cy/snake.c", RING),
    ]);
    desk.run(0, "grade 2 class -o marks.csv --hand-back back");
    let handed = desk.column("marks.csv", "hand_back");
    assert_eq!(handed, ["back/ann-snake.failed.ron", "back/bo-snake.failed.ron", ""]);
    assert!(desk.run(1, "run back/bo-snake.failed.ron --json").contains("\"move\":1"));
}

#[test]
fn grade_leaves_nobody_out_of_a_messy_class_and_sums_it_up() {
    let leaky = LIST.replace("free(", "(void)(");
    let desk = Desk::with(&[
        ("a.ron", ASSIGNMENT),
        ("class/ann.c.txt", LIST),
        ("class/bo/hw/body.h", LIST),
        ("class/bo/hw/snake.c", "#include \"body.h\""),
        ("class/bo/build/CMakeFiles/id.c", "int main(void) {}"),
        ("class/cy.docx", ""),
        ("class/di/snake.c", RING),
        ("class/ed/snake.c", "#include \"../bo/hw/body.h\""),
        ("class/fay.zip", "not a zip"),
    ]);
    let inner = zipped(&[("../../snake.c", leaky.as_bytes()), ("__MACOSX/._snake.c", b"\0")]);
    desk.write("class/gus.zip", &zipped(&[("hw.zip", &inner), ("report.pdf", b"")]));
    desk.write("class/hal.zip", &zipped(&[("snake.c", &vec![b' '; 1 << 20])]));
    // Twice, since the first table and hand-backs then lie in the class's folder.
    let command =
        "grade a.ron class -o class/m.csv --hand-back class/back --variations 1 --lang en";
    let printed = [desk.run(0, command), desk.run(0, command)].map(|it| it.replace('\\', "/"));
    assert_eq!(printed[0], printed[1]);
    let column = |name| desk.column("class/m.csv", name);
    assert_eq!(column("student"), ["ann", "bo", "cy", "di", "ed", "fay", "gus", "hal"]);
    assert_eq!(column("total"), ["9", "9", "0", "0", "0", "0", "7", "0"]);
    assert_eq!(column("mistakes")[3..5], ["wrong-structure", "does-not-compile"]);
    assert_eq!(column("checked")[0], "picture data list");
    assert_eq!(column("file")[6], "class/gus.zip/hw.zip/snake.c");
    assert_eq!(desk.list("class/back"), ["di-snake.failed.ron", "gus-snake.leaked.ron"]);
    assert_eq!(desk.list(""), ["a.ron", "class"]);
    for words in ["3 passed, 1 failed, 4 refused", "is 3.13 of 9", "3  no-program", "cy, fay, hal"]
    {
        assert_says(&printed[0], &[words]);
    }
}

#[test]
fn grade_reads_a_class_s_zip_whose_names_are_in_gbk() {
    let desk = Desk::with(&[]);
    let mut zip = zipped(&[("AAAA/a.c", RING.as_bytes()), ("BBBB/a.c", RING.as_bytes())]);
    for (plain, name) in [(b"AAAA", "张三"), (b"BBBB", "李四")] {
        while let Some(at) = zip.windows(4).position(|bytes| bytes == plain) {
            zip[at..at + 4].copy_from_slice(&encoding_rs::GBK.encode(name).0);
        }
    }
    desk.write("class.zip", &zip);
    desk.run(0, "grade 2 class.zip -o marks.csv --variations 0");
    assert_eq!(desk.column("marks.csv", "student"), ["张三", "李四"]);
    assert_eq!(desk.column("marks.csv", "verdict"), ["pass", "pass"]);
}

#[test]
fn a_regrade_removes_those_students_old_hand_backs_and_no_others() {
    let desk = Desk::with(&[
        ("class/ann/a.c", STARTER),
        ("class/bo/a.c", STARTER),
        ("back/x.failed.ron", ""),
    ]);
    desk.run(0, "grade 2 class -o marks.csv --hand-back back");
    fs::remove_dir_all(desk.0.path().join("class")).unwrap();
    desk.write("class/ann/mended.c", RING.as_bytes());
    desk.run(0, "grade 2 class -o marks.csv --hand-back back --variations 0");
    assert_eq!(desk.list("back"), ["bo-a.failed.ron", "x.failed.ron"]);
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_a_student_s_folder() {
    let desk = Desk::with(&[("class/ann/a.c", RING), ("class/eve/note.pdf", "")]);
    std::os::unix::fs::symlink("../ann/a.c", desk.0.path().join("class/eve/a.c")).unwrap();
    desk.run(0, "grade 2 class -o marks.csv --variations 0");
    assert_eq!(desk.column("marks.csv", "verdict"), ["pass", "refused"]);
}

#[test]
fn grade_never_writes_its_table_over_a_program() {
    let desk = Desk::with(&[("a.c", RING), ("b.c", RING)]);
    assert!(desk.run(2, "grade 2 b.c -o a.c").contains(".csv"));
    assert_eq!(desk.read("a.c"), RING.as_bytes());
}

#[test]
fn the_help_has_examples_and_the_version_is_the_package_s() {
    let desk = Desk::with(&[]);
    for arguments in ["--help", "export --help", "grade --help"] {
        assert_says(&desk.run(0, arguments), &["Examples:", "示例："]);
    }
    assert!(desk.run(0, "--version").contains(env!("CARGO_PKG_VERSION")));
}
