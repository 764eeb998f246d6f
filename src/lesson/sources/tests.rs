use std::path::Path;

use encoding_rs::{GBK, UTF_8, UTF_16LE};
use proptest::prelude::*;

use super::*;
use crate::lesson::Lesson;
use crate::text::Language;

const MAIN: &str = "#include \"list.h\"\nint main(void) { return length(); }\n";
const HEADER: &str = "int length(void);\n";
const LIST: &str = "#include \"list.h\"\nint length(void) { return 0; }\n";
const CHINESE: &str = "// 删除结点\nint main(void) { return 0; }\n";

/// The names of the program's files and then of its data, or why there is no program.
fn gather(folder: &[(&str, &str)], names: &[&str]) -> String {
    let folder = folder.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec()));
    let names: Vec<String> = names.iter().map(|&name| name.into()).collect();
    match Sources::gather(&folder.collect::<BTreeMap<_, _>>(), &names) {
        Ok(Sources { files, data }) => {
            let names = files.iter().map(|it| &*it.name).chain(data.keys().map(|it| &**it));
            names.collect::<Vec<_>>().join(" ")
        }
        Err(refusal) => refusal.headline("it", Language::English),
    }
}

#[test]
fn a_file_brings_its_headers_and_the_sources_that_it_needs() {
    let whole = format!("{MAIN}int length(void) {{ return 1; }}");
    let included = format!("#include \"list.c\"\n{MAIN}");
    let shouted = MAIN.replace("list.h", "LIST.H");
    for (main, other, expected) in [
        (MAIN, ("list.c", LIST), "main.c list.h list.c"),
        (MAIN, ("functions.c", LIST), "main.c list.h functions.c"),
        (&shouted, ("list.c", LIST), "main.c list.h list.c"),
        (&included, ("list.c", LIST), "main.c list.c list.h"),
        (&whole, ("list.c", LIST), "main.c list.h"),
        (MAIN, ("list.c", &whole), "main.c list.h"),
        (MAIN, ("tree.c", "int height(void) { return 0; }"), "main.c list.h"),
        ("#include \"notes.txt\"\n", ("notes.txt", "private"), "main.c"),
    ] {
        assert_eq!(gather(&[("main.c", main), ("list.h", HEADER), other], &["main.c"]), expected);
    }
}

#[test]
fn classes_with_members_of_one_name_each_bring_their_source() {
    let folder = [
        (
            "m.cpp",
            "#include \"a.h\"\n#include \"b.h\"\nvoid push() { A().push(); B().push(); } int main() {}",
        ),
        ("a.h", "struct A { void push(); };"),
        ("a.cpp", "#include \"a.h\"\nvoid A::push() {}"),
        ("include/b.h", "struct B { void push(); };"),
        ("b.cpp", "#include \"b.h\"\nvoid B::push() {}"),
    ];
    assert_eq!(gather(&folder, &["m.cpp"]), "m.cpp a.h include/b.h a.cpp b.cpp");
}

#[test]
fn a_whole_game_may_have_a_snake_move_and_a_snake_h_of_its_own() {
    let folder = [
        ("main.c", "#include \"snake.h\"\nint main(void) { snake_move(); }"),
        ("snake.h", "void snake_move(void);"),
        ("snake.c", "#include \"snake.h\"\nvoid snake_move(void) {}"),
    ];
    assert_eq!(gather(&folder, &["main.c"]), "main.c snake.h snake.c");
}

#[test]
fn a_folder_is_one_program_or_says_why_not() {
    let project = [("src/list.c", LIST), ("src/main.c", MAIN), ("h/list.h", HEADER)];
    let with = |more| gather(&[&project[..], more].concat(), &[]);
    let made = [("build/CMakeFiles/id.c", CHINESE), ("src/old/main.c", CHINESE)];
    assert_eq!(with(&made), "src/main.c src/list.c h/list.h");
    assert!(with(&[("src/two.c", CHINESE)]).contains("2 programs here, such as src/main.c and"));
    assert!(gather(&[("notes.txt", "")], &[]).contains("no C or C++ source"));
    let large = " ".repeat(300_000);
    let refusal = gather(&[("main.c", MAIN), ("list.h", &large)], &["main.c"]);
    assert!(refusal.starts_with("list.h: ") && refusal.contains("256 KB"), "{refusal}");
}

#[test]
fn only_a_plain_program_has_a_snake_h_of_its_own() {
    let snake = "#include \"snake.h\"\nvoid snake_move(int direction, int grow) {}";
    let plain = "#include \"snake.h\"\nint main(void) {}";
    let folder = [("mine.c", snake), ("main.c", plain), ("snake.h", "")];
    assert_eq!(gather(&folder, &["main.c"]), "main.c snake.h");
    assert_eq!(gather(&folder, &[]), "mine.c");
}

#[test]
fn a_program_carries_only_the_data_that_it_may_open() {
    for (body, expected) in [
        ("puts(\"in.txt\");", "a.c"),
        ("fopen(\"./in.txt\", \"r\");", "a.c in.txt"),
        ("fopen(\"in.txt\", \"w\");", "a.c"),
        ("fopen(\"data/1.in\", \"r\");", "a.c data/1.in"),
        ("fopen(name, \"r\");", "a.c b.dat in.txt"),
    ] {
        let main = format!("int main(void) {{ {body} }}");
        let folder =
            [("a.c", &*main), ("in.txt", "1"), ("b.dat", "2"), ("c.doc", "3"), ("data/1.in", "4")];
        assert_eq!(gather(&folder, &["a.c"]), expected);
    }
}

#[test]
fn an_edit_is_written_as_its_file_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.c");
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    type Form<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let forms: [(_, Form); 4] = [
        (GBK, &|text| GBK.encode(&text.replace('\n', "\r\n")).0.into()),
        (UTF_8, &|text| text.into()),
        (UTF_8, &|text| format!("\u{feff}{text}").into()),
        (UTF_16LE, &|text| utf_16(&format!("\u{feff}{text}"))),
    ];
    for (encoding, form) in forms {
        std::fs::write(&path, form(CHINESE)).unwrap();
        let mut program = OnDisk::read(std::slice::from_ref(&path)).unwrap();
        let file = program.sources.files[0].clone();
        assert_eq!((&*file.text, file.encoding), (CHINESE, encoding));
        let edited = File { text: CHINESE.replace("删除", "插入"), ..file.clone() };
        program.write(&edited).unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), form(&edited.text));
        assert_eq!(program.write(&File { text: "🐍".into(), ..file }).is_err(), encoding == GBK);
        std::fs::write(&path, "theirs").unwrap();
        assert!(program.write(&edited).is_err());
    }
}

#[test]
fn a_short_comment_or_string_in_gbk_reads_as_chinese() {
    for (name, words) in [("gbk-comment.c", "删除结点"), ("gbk-string.c", "请输入")] {
        let program = OnDisk::read(&[Path::new("tests/cases/files").join(name)]).unwrap();
        assert!(program.sources.text().contains(words), "{}", program.sources.text());
    }
}

proptest! {
    #![proptest_config(crate::tests::seeded(100))]

    #[test]
    fn save_then_load_is_identity(text in r##"["#\\\r\n\t(){}'é蛇\x00 ]{0,12}"##, bytes: Vec<u8>) {
        let files = vec![File { encoding: GBK, ..File::new("a.cpp", &text) }, File::new("b/c.h", "")];
        let data = [("in.txt".into(), text.as_bytes().into()), ("a.dat".into(), bytes.into())].into();
        let mut lesson = Lesson::of_sources("a", Sources { files, data });
        lesson.drafts.insert("a".into(), Lesson::of_pasted(&text).sources["main"].clone());
        prop_assert_eq!(Lesson::parse(&lesson.to_ron().unwrap()), Ok(lesson));
    }

    #[test]
    fn no_text_makes_gathering_panic(text in r#"(main|f|operator|static|#include|"a.h"|[(){};*"\n ]){0,20}"#) {
        gather(&[("a.c", &text), ("a.h", &text), ("b.c", &text)], &["a.c"]);
    }
}
