use super::*;
use crate::lesson::course::{self, Number};

#[test]
fn a_saved_lesson_reopens_at_its_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my café.ron");
    let mut window = Window::open(None);
    window
        .press(&[Key::ArrowRight; 8])
        .click("File ▾")
        .click("Save")
        .answer_path(&path.with_extension(""));
    Window::open(Some(&path)).shows("Slot 1 takes a copy of slot 2");
}

#[test]
fn a_failed_open_or_save_says_why_and_leaves_the_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.ron");
    std::fs::write(&path, "Lesson(version: 1,\n  titel: 3)").unwrap();
    let mut window = Window::open(None);
    let place = window.moment().place.clone();
    window
        .click("File ▾")
        .click("Open")
        .answer_path(&path)
        .shows("bad.ron:2:3: Unknown field `titel`")
        .click("OK");
    window.click("File ▾").click("Save as").answer_path(&folder.path().join("nowhere/a.ron"));
    window.shows("Nothing was saved").click("OK").shows("Array against circular list");
    assert_eq!(window.moment().place, place);
}

#[test]
fn it_asks_before_losing_changes_or_comments() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) =
        (folder.path().join("a.ron"), course::opening().to_ron().unwrap() + "// mine");
    std::fs::write(&path, &text).unwrap();
    let mut window = Window::open(Some(&path));
    window.click("Lanes ▾").click("Doubly linked list");
    window.open_lesson("The array alone").shows("Save this lesson first?");
    window.click("Save file").shows("loses its comments").click("Cancel");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    assert_eq!(window.moment().lanes.len(), 3);
}

#[test]
fn stepping_through_a_file_and_letting_the_other_pilot_steer_are_no_edits() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("teachers.ron");
    let lesson = course::lesson(Number(21)).unwrap().with_game(|game| game.compare = false);
    let lesson = Lesson { notes: Vec::new(), questions: Vec::new(), ..lesson };
    std::fs::write(&path, lesson.to_ron().unwrap()).unwrap();
    let mut window = Window::open(Some(&path));
    window.click("Let bfs steer").press(&[Key::ArrowRight; 3]).lacks("•");
    window.chord(Modifiers::COMMAND, Key::Z).lacks("•");
    window.open_lesson("The array alone").lacks("Save this lesson first?").shows("Dynamic array");
}

#[test]
fn a_save_from_another_editor_asks_before_it_replaces_c_that_was_edited_here() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.c");
    let program = |result: &str| format!("int main(void) {{ return {result}; }}");
    std::fs::write(&path, program("1")).unwrap();
    let mut window = Window::open(Some(&path));
    std::fs::write(&path, program("22")).unwrap();
    window.until("Reloaded a.c").lacks("•").click("Edit C").fill("C source", &program("333"));
    for (saved, answer, kept) in [("4444", "Keep my edits", "333"), ("5", "Load the file", "5")] {
        std::fs::write(&path, program(saved)).unwrap();
        window.until("Replace your edits?").click(answer);
        assert_eq!(window.moment().lesson.sources["a"].text(), program(kept));
    }
    assert_eq!(window.lacks("•").click("Undo").moment().lesson.sources["a"].text(), program("333"));
}

#[test]
fn a_built_in_lesson_is_known_by_its_number_and_not_by_its_title() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("same title.ron");
    std::fs::write(&path, course::lesson(Number(3)).unwrap().to_ron().unwrap()).unwrap();
    let mut window = Window::open(Some(&path));
    window.press(&[Key::End]).shows("The lesson is complete").lacks("Next lesson");
    assert_eq!(window.0.state().preferences.finished, [].into());

    let mut window = Window::with(Some(Origin::BuiltIn(Number(3))), None);
    window.shows("The array alone").press(&[Key::End]).click("Next lesson");
    assert_eq!(
        window.shows("The circular list alone").0.state().preferences.finished,
        [Number(3)].into()
    );
}

#[test]
fn the_opening_lesson_stands_in_for_a_file_that_cannot_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(Some(&folder.path().join("none.ron")));
    window.shows("no such file").click("OK").shows("Array against circular list");
}
