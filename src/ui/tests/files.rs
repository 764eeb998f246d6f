use super::*;
use crate::lesson::course;

#[test]
fn a_saved_lesson_reopens_at_its_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my café.ron");
    let mut window = Window::open(None);
    window
        .press(&[Key::ArrowRight; 2])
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
    window.click("Lessons ▾").click("The array alone").shows("Save this lesson first?");
    window.click("Save file").shows("loses its comments").click("Cancel");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    assert_eq!(window.moment().lanes.len(), 3);
}
