use super::*;

const WHOLE: &str = "int main(void) { return 0; }";
const MAIN: &str = "#include \"list.h\"\nint main(void) { return length(); }";
const HEADER: &str = "int length(void);";
const PART: &str = "#include \"list.h\"\nint length(void) { return 0; }";
const SNAKE: &str = "#include \"snake.h\"
void snake_place(int x, int y) {}
void snake_move(int direction, int grow) {}";

/// A name that ends in `/` is a folder.
fn items(files: &[(&str, &str)]) -> Vec<Item> {
    let item = |&(path, text): &(&str, &str)| match path.strip_suffix('/') {
        Some(folder) => Item { path: folder.into(), content: Content::Folder },
        None => Item { path: path.into(), content: Content::of(path, || Ok(text.into())) },
    };
    files.iter().map(item).collect()
}

/// Each as its student, its path and its files.
fn spelt(rows: Vec<Submission>) -> Vec<String> {
    let spell = |Submission { student, path, sources }: Submission| {
        let files = sources.iter().flat_map(|it: &Sources| &it.files).map(|file| &*file.name);
        let path = path.display().to_string().replace('\\', "/");
        format!("{student}: {path} [{}]", Vec::from_iter(files).join(" "))
    };
    rows.into_iter().map(spell).collect()
}

fn class(files: &[(&str, &str)]) -> Vec<String> {
    spelt(of_class(Path::new("c"), &items(files)))
}

#[test]
fn every_entry_of_a_class_gets_a_row() {
    let rows = class(&[
        ("ann.c", WHOLE),
        ("bo.CPP", WHOLE),
        ("cy.c.txt", WHOLE),
        ("di.txt", WHOLE),
        ("ed.docx", ""),
        ("flo.rar", ""),
        ("gus/", ""),
        ("hal.h", HEADER),
        ("ivy.v2/report.pdf", ""),
        ("jo.c", "int"),
    ]);
    let wanted = [
        "ann: c/ann.c [ann.c]",
        "bo: c/bo.CPP [bo.CPP]",
        "cy: c/cy.c.txt [cy.c]",
        "di: c/di.txt [di]",
        "ed: c/ed.docx []",
        "flo: c/flo.rar []",
        "gus: c/gus []",
        "hal: c/hal.h []",
        "ivy.v2: c/ivy.v2 []",
        "jo: c/jo.c [jo.c]",
    ];
    assert_eq!(rows, wanted);
}

#[test]
fn files_that_need_each_other_are_one_program_and_whole_ones_keep_a_row_each() {
    let rows = class(&[
        ("ann/list.c", PART),
        ("ann/list.h", HEADER),
        ("ann/main.c", MAIN),
        ("ann/old/first.c", WHOLE),
        ("ann/old/scrap.c", "int x"),
        ("ann/report.txt", WHOLE),
        ("bo/a/b/headers/list.h", HEADER),
        ("bo/a/b/sources/list.c", PART),
        ("bo/a/main.c", MAIN),
        ("cy/common/list.c", PART),
        ("cy/common/list.h", HEADER),
        ("cy/one/main.c", MAIN),
        ("cy/two/main.c", MAIN),
    ]);
    let wanted = [
        "ann: c/ann/main.c [main.c list.h list.c]",
        "ann: c/ann/old/first.c [old/first.c]",
        "ann: c/ann/old/scrap.c [old/scrap.c]",
        "bo: c/bo/a/main.c [a/main.c a/b/sources/list.c a/b/headers/list.h]",
        "cy: c/cy/one/main.c [one/main.c common/list.h common/list.c]",
        "cy: c/cy/two/main.c [two/main.c common/list.h common/list.c]",
    ];
    assert_eq!(rows, wanted);
}

#[test]
fn a_snake_s_own_harness_is_no_part_of_it() {
    let harness = "void snake_move(int, int);\nint main(void) { snake_move(1, 0); }";
    let rows =
        class(&[("ann/snake.c", SNAKE), ("ann/snake.h", "#define ROWS 3"), ("ann/try.c", harness)]);
    assert_eq!(rows, ["ann: c/ann/snake.c [snake.c]"]);
}

#[test]
fn nobody_can_include_another_student_s_files() {
    let rows = class(&[
        ("ann/list.h", HEADER),
        ("ann/main.c", WHOLE),
        ("bo.c", WHOLE),
        ("eve/mine.c", "#include \"../ann/main.c\"\n#include \"../bo.c\""),
        ("fay.c", "#include \"bo.c\"\n#include \"ann/list.h\""),
    ]);
    assert_eq!(rows[2..], ["eve: c/eve/mine.c [mine.c]", "fay: c/fay.c [fay.c]"]);
}

#[test]
fn loose_parts_get_rows_unless_the_folder_is_one_program() {
    let parts = [("list.c", PART), ("list.h", HEADER), ("main.c", MAIN), ("zed.c", WHOLE)];
    assert_eq!(class(&parts[..3]), ["c: c/main.c [main.c list.h list.c]"]);
    let rows = class(&parts);
    assert_eq!((rows.len(), &*rows[2]), (4, "main: c/main.c [main.c list.h list.c]"));
}

#[test]
fn a_zip_is_one_student_s_or_a_whole_class_s() {
    let zip = |files| spelt(of_archive(Path::new("ann.zip"), &items(files)));
    assert_eq!(zip(&[("hw/a.c", WHOLE), ("hw/a.docx", "")]), ["ann: ann.zip/hw/a.c [hw/a.c]"]);
    let rows = zip(&[("all/", ""), ("all/bo/a.c", WHOLE), ("all/cy.c", WHOLE), ("all/di.doc", "")]);
    let wanted = [
        "bo: ann.zip/all/bo/a.c [a.c]",
        "cy: ann.zip/all/cy.c [cy.c]",
        "di: ann.zip/all/di.doc []",
    ];
    assert_eq!(rows, wanted);
}
