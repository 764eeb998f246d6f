//! Putting a lecture together.

use super::presenting::THE_END;
use super::*;
use crate::lesson::course::{self, Number};
use crate::lesson::{Lecture, Page, Study};

impl Window {
    fn new_lecture(&mut self) -> &mut Self {
        self.click("Lessons").click("New lecture")
    }

    fn lecture(&self) -> &Lecture {
        self.0.state().outline.lecture()
    }
}

#[test]
fn a_lecture_is_put_together_saved_and_given_without_the_files_it_was_made_from() {
    let folder = tempfile::tempdir().unwrap();
    let [own, path] = ["own.ron", "week 3.ron"].map(|name| folder.path().join(name));
    let mine = Lesson::of_program("mine", "int main(void) { return 0; }".into());
    std::fs::write(&own, mine.to_ron().unwrap()).unwrap();
    let mut window = Window::open(None);
    window.press(&[Key::F7]).type_text("length").click("OK").new_lecture().fill("Title", "Week 3");
    window.click("A Cost page").click("Compare ▾").click("Doubly linked list");
    window.press(&[Key::Escape]).click("Add The array alone").click("An Arena page");
    window.click("The open lesson").click("A lesson file…").answer_path(&own);
    window.click("Remove page 1").chord(Modifiers::COMMAND, Key::Z);
    window.click("Remove page 3").click("Move page 1 down").click("Move page 4 up");
    window.shows("Lecture •").chord(Modifiers::COMMAND, Key::S).answer_path(&path).lacks("•");
    std::fs::remove_file(own).unwrap();

    let mut window = Window::open(Some(&path));
    let Lecture { title, pages, .. } = window.lecture();
    assert_eq!(title.versions(), ["Week 3"]);
    let structures = ["array", "circular", "doubly"].map(String::from).into();
    let first = [Page::Course(Number(3)), Page::Study(Study::Cost { structures })];
    assert_eq!((&pages[..2], pages[2].lesson(), pages.len()), (&first[..], Some(mine), 4));
    assert_eq!(pages[3].lesson().unwrap().watches, ["length"]);
    window.shows("Add a page").press(&[Key::PageDown]).walk(Key::PageDown);
    window.shows(THE_END).shows("Week 3").press(&[Key::Escape]).shows("Add a page");
}

#[test]
fn a_lecture_and_a_lesson_are_each_asked_about_before_they_are_lost() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = (Window::open(None), folder.path().join("a.ron"));
    window.new_lecture().click("A Cost page").new_lecture().shows("Save this lecture first?");
    assert_eq!(window.click("Cancel").lecture().pages.len(), 1);
    window.click("Open the lecture Finding bugs").click("Don't save");
    assert_eq!(*window.lecture(), course::lectures()[2]);

    window.click("Remove page 1").click("Debug").press(&[Key::F7]).type_text("1").click("OK");
    assert!(!window.asks_to_close(false));
    window.shows("Save this lecture first?").click("Save file").answer_path(&path);
    window.shows("Save this lesson first?");
    assert_eq!(Lecture::parse(&std::fs::read_to_string(path).unwrap()).unwrap(), *window.lecture());
}

#[test]
fn a_bad_lecture_or_page_is_refused_by_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = (Window::open(None), folder.path().join("a.ron"));
    std::fs::write(&path, r#"Lecture(version: 1, title: "", pages: [Course(99)])"#).unwrap();
    window.open_file(&path).shows("pages[0]: There is no lesson 99").click("OK");
    std::fs::write(&path, Lesson::of_program("a", "int main(".into()).to_ron().unwrap()).unwrap();
    window.new_lecture().click("A lesson file…").answer_path(&path).shows("Nothing was added");
    assert_eq!(window.lecture().pages, []);
}

#[test]
fn an_unsaved_lecture_survives_a_kill_until_it_is_given_up() {
    let store = tempfile::tempdir().unwrap();
    let mut window = Window::with(None, Some(store.path()));
    window.new_lecture().click("Add The array alone").0.run_steps(110);
    drop(window);
    let mut window = Window::with(None, Some(store.path()));
    assert_eq!(window.shows("Lecture •").lecture().pages, [Page::Course(Number(3))]);
    window.new_lecture().click("Don't save");
    drop(window);
    assert_eq!(Window::with(None, Some(store.path())).lecture().pages, []);
}

#[test]
fn the_lecture_on_show_is_what_is_exported() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = (Window::open(None), folder.path().join("talk.pdf"));
    window.new_lecture().click("A Cost page").click("Export").shows("Export this lecture");
    window.fill("Path", path.to_str().unwrap()).click("Export file").until("Wrote");
    assert!(std::fs::read(path).unwrap().starts_with(b"%PDF"));
}
