//! Users' own programs: several files, other encodings, and pasted code.

use encoding_rs::GBK;

use super::*;

const MAIN: &str = "#include \"half.h\"\nint main(void) {\n  return half(0);\n}\n";
const HALF: &str = "#include \"half.h\"\n// 删除结点\nint half(int n) {\n  return 2 / n;\n}\n";

fn project() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("main.c", MAIN), ("half.c", HALF), ("half.h", "int half(int n);\n")] {
        std::fs::write(folder.path().join(name), GBK.encode(text).0).unwrap();
    }
    folder
}

#[test]
fn the_tabs_follow_the_step_and_breakpoints_and_problems_know_their_file() {
    let folder = project();
    let mut window = Window::open(Some(folder.path()));
    window.shows("return half(0);").click("half.c").shows("删除结点").lacks("return half(0);");
    window.click("half.c, line 3").press(&[Key::ArrowRight]).shows("return half(0);");
    window.press(&[Key::F8]).shows("half is called").shows("删除结点");
    window.press(&[Key::End]).shows("half.c, line 4: ").shows("on line 3 of main.c");
    let path = folder.path().join("saved.ron");
    window.chord(Modifiers::COMMAND, Key::S).answer_path(&path);
    std::fs::remove_file(folder.path().join("half.c")).unwrap();
    Window::open(Some(&path)).shows("half.c, line 4: ").shows("删除结点");
}

#[test]
fn an_edit_goes_back_to_its_file_in_gbk_and_a_header_that_changes_is_reloaded() {
    let (folder, mended) = (project(), HALF.replace("2 / n", "n / 2"));
    let mut window = Window::open(Some(&folder.path().join("main.c")));
    window.click("Edit C").click("half.c").fill("C source", &mended).shows("•");
    window.click("Save half.c").lacks("•").lacks("Save half.c");
    assert_eq!(std::fs::read(folder.path().join("half.c")).unwrap(), &*GBK.encode(&mended).0);
    std::fs::write(folder.path().join("half.h"), "\nint half(int n) int").unwrap();
    window.until("half.h: Line 2: ");
}

#[test]
fn the_editor_takes_the_keys_at_the_line_on_show_and_save_writes_the_c_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, source) =
        (folder.path().join("a.c"), "int main(void) {\n  int n = 1;\n  return n;\n}\n");
    std::fs::write(&path, source).unwrap();
    let mut window = Window::open(Some(&path));
    window.press(&[Key::End, Key::ArrowLeft]);
    let line = window.moment().lanes[0].source_line().unwrap().number as usize;
    window.click("Edit C").type_text("/* here */").shows("Save a.c");
    window.chord(Modifiers::COMMAND, Key::S).shows("Saved a.c").lacks("•");
    let saved = std::fs::read_to_string(&path).unwrap();
    assert_eq!(saved.replace("/* here */", ""), source);
    assert!(saved.lines().nth(line - 1).unwrap().trim_start().starts_with("/* here */"), "{saved}");
}

#[test]
fn an_error_opens_the_file_that_it_is_in() {
    let folder = project();
    std::fs::write(folder.path().join("half.c"), HALF.replace("/ n", "/ m")).unwrap();
    let mut window = Window::open(Some(folder.path()));
    window.shows("half.c: Line 4: ").fill("C source", HALF).shows("Done");
    assert_eq!(window.moment().lesson.sources["main"].text(), MAIN);
}

#[test]
fn pasted_code_runs_as_c_or_else_as_cpp() {
    let mut window = Window::open(None);
    window.click("File ▾").click("New program").shows("Paste or type");
    window.type_text("int main(void) { int new = 1; return new; }").click("Done").shows("main.c");
    window.0.event(Event::Paste("int main() { delete new int; }".into()));
    window.settle().click("Don't save").shows("main.cpp").shows("•");
}
