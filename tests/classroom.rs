//! `export` and `grade`, as a teacher runs them: in a folder of their own, with no display.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::fs;
use std::process::Command;

use tempfile::TempDir;

const RING: &str = include_str!("../lessons/programs/ring.c");
const STARTER: &str = include_str!("../assignment/snake.c");

struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    /// Runs a command that must end with `status`, and gives all that it printed.
    #[track_caller]
    fn run(&self, status: i32, arguments: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snakestep"));
        command.args(arguments.split(' ')).current_dir(&self.0).env("LC_ALL", "en_US.UTF-8");
        for variable in ["LANGUAGE", "DISPLAY", "WAYLAND_DISPLAY"] {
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
    assert!(desk.run(0, "export 22 -o one.pdf --by point").contains("one for each point"));
    desk.run(0, "export mine.ron -o two.pdf");
    assert_eq!(pages("two.pdf"), 2 * pages("one.pdf"));
}

#[test]
fn a_seed_makes_the_same_sheets_again() {
    let desk = Desk::with(&[]);
    for (name, seed) in [("a", 5), ("b", 5), ("c", 6)] {
        let command = format!("export 2 -o {name}.pdf --worksheet --variants 2 --seed {seed}");
        assert!(desk.run(0, &command).contains("2 sheets, all different"));
    }
    assert!(desk.read("a.pdf") == desk.read("b.pdf") && desk.read("a.pdf") != desk.read("c.pdf"));
}

#[test]
fn export_refuses_with_the_way_out_and_writes_nothing() {
    let desk = Desk::with(&[]);
    for (arguments, advice) in [
        ("export 9 -o a.pdf --by line", "--from 1 --to 2"),
        ("export 2 -o a.jpg", "a.jpg: The name must end in .pdf"),
        ("export 2 -o a.png --to 3", "--at"),
        ("export 2 -o a.png --worksheet", ".pdf"),
        ("export 2 -o a.png --size 0x0", "1280x720"),
        ("export 2 -o a.gif --speed nan", "steps a second"),
        ("export 2 -o nowhere/a.png", "no such file or folder"),
        ("export 2 -o a.pdf --by point --to 3", "leave out --from and --to"),
        ("export lists -o a.png", "A lecture is exported whole"),
        ("export bugs -o a.pdf --by line", "A lecture is exported whole"),
        ("export 2 -o a.pdf --variants 3", "--worksheet"),
        ("export 2 -o a.pdf --seed 3", "--worksheet"),
        ("export 2 -o a.pdf --key --variants 0", "from 1 to 300"),
        ("export 2 -o a.pdf --key --worksheet", "cannot be used with"),
        ("export 99 -o a.png", "snakestep lessons"),
    ] {
        let printed = desk.run(2, arguments);
        assert!(printed.contains(advice), "{printed}");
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
    assert!(desk.run(1, "run back/bo-snake.failed.ron").contains("move 1"));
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
        assert!(desk.run(0, arguments).contains("Examples:"));
    }
    assert!(desk.run(0, "--version").contains(env!("CARGO_PKG_VERSION")));
}
