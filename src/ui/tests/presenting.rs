//! The clicker, and what is kept off the projector.

use super::*;
use crate::lesson::course::{self, Number};
use crate::lesson::{Lecture, Page, Unit};
use crate::session::{PointKind, Request};
use crate::ui::action::{Action, Destination, FileAction};

pub const THE_END: &str = "End of the lecture";

impl Window {
    pub(super) fn point(&self) -> Option<PointKind> {
        Some(self.moment().tour?.point?.kind)
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.0.state().dialog.is_some()
    }

    /// What the projector shows: a lesson's title with its point, or another page.
    fn slide(&self) -> (String, Option<PointKind>) {
        assert!(!self.has_dialog() && !self.has("File ▾"), "at {:?}", self.labels());
        let other = [THE_END, "What does a move cost? ", "Which pilot is best? "];
        match other.into_iter().find(|words| self.has(words)) {
            Some(words) => (words.trim().into(), None),
            None => (self.lesson().title.get(Language::English).into(), self.point()),
        }
    }

    /// Every slide from this one on, until `key` changes nothing.
    pub(super) fn walk(&mut self, key: Key) -> Vec<(String, Option<PointKind>)> {
        let mut slides = Vec::new();
        loop {
            let slide = (self.slide(), self.moment().tour.map(|tour| tour.passed));
            if slides.last() == Some(&slide) {
                return slides.into_iter().map(|(slide, _)| slide).collect();
            }
            assert!(slides.len() < MOST_FRAMES);
            slides.push(slide);
            self.press(&[key]);
        }
    }

    fn on_to_takeaway(&mut self) -> &mut Self {
        let is_there = |window: &Self| window.point() == Some(PointKind::Takeaway);
        self.repeat(|window| _ = window.press(&[Key::PageDown]), is_there)
    }
}

fn give(lecture: &Lecture) {
    let (mut window, title) = (Window::open(None), lecture.title.get(Language::English));
    let forth = window.click("Lessons").click(&format!("Present {title}")).walk(Key::PageDown);
    let pages: Vec<_> = forth.chunk_by(|one, next| one.0 == next.0).collect();
    let titles = lecture.pages.iter().map(|page| page.title(Language::English));
    assert!(pages.iter().map(|page| page[0].0.clone()).eq(titles.chain([THE_END.into()])));
    for (page, slides) in lecture.pages.iter().zip(pages) {
        if let Page::Course(number) = page {
            let ends = [slides[0].1, slides[slides.len() - 1].1];
            assert_eq!(ends, [PointKind::Goal, PointKind::Takeaway].map(Some), "{number:?}");
            assert!(window.0.state().preferences.finished.contains(number));
        }
    }
    let mut back = window.walk(Key::PageUp);
    back.reverse();
    assert_eq!(back, forth);
    assert!(!window.press(&[Key::Escape]).shows("File ▾").has_dialog());
}

#[test]
fn the_lecture_on_lists_is_walked_both_ways_with_the_clicker_alone() {
    give(&course::lectures()[0]);
}

#[test]
fn so_is_the_one_on_search() {
    give(&course::lectures()[1]);
}

#[test]
fn so_is_the_one_on_bugs() {
    give(&course::lectures()[2]);
}

#[test]
fn the_clicker_goes_by_point_the_arrows_by_line_and_the_unit_comes_back() {
    let mut window = Window::open(None);
    assert_eq!(window.click("Move").click("Present").point(), Some(PointKind::Goal));
    let step = window.press(&[Key::ArrowRight]).moment().playhead.step;
    assert_eq!(window.press(&[Key::ArrowRight]).moment().playhead.step, step + 1);
    assert_eq!(window.point(), None);
    assert!(window.press(&[Key::PageDown]).point().is_some());
    assert_eq!(window.press(&[Key::Escape]).moment().place.by, Unit::Move);
}

#[test]
fn no_press_is_lost_or_doubled_between_lessons() {
    let mut window = Window::open(None);
    assert!(window.press(&[Key::F5]).0.state().preferences.finished.is_empty());
    assert_eq!(window.on_to_takeaway().0.state().preferences.finished, [Number(2)].into());
    assert_eq!(window.press(&[Key::PageDown; 3]).slide().0, "The array alone");
    assert_eq!(window.moment().tour.unwrap().passed, 3);
    let count = window.press(&[Key::PageUp; 4]).moment().tour.unwrap().count;
    assert_eq!(window.lesson().title, course::opening().title);
    assert_eq!(window.moment().tour.unwrap().passed, count - 1);
}

#[test]
fn edits_wait_out_a_talk_and_are_safe_from_a_kill_meanwhile() {
    let store = tempfile::tempdir().unwrap();
    let mut window = Window::with(None, Some(store.path()));
    window.press(&[Key::F7]).type_text("capacity").click("OK").click("Call").press(&[Key::F5]);
    assert!(!window.on_to_takeaway().press(&[Key::PageDown]).shows("The array alone").has_dialog());
    assert_eq!(window.press(&[Key::PageUp]).lesson().watches, ["capacity"]);
    window.press(&[Key::PageDown, Key::Escape]).shows("Array against circular list •");
    assert_eq!(window.moment().place.by, Unit::Call);
    assert!(window.chord(Modifiers::COMMAND, Key::Z).lesson().watches.is_empty());

    window.chord(Modifiers::COMMAND, Key::Y).press(&[Key::F5]).on_to_takeaway();
    window.press(&[Key::PageDown]).shows("The array alone").0.run_steps(110);
    drop(window);
    assert_eq!(Window::with(None, Some(store.path())).lesson().watches, ["capacity"]);
}

#[test]
fn closing_in_a_talk_ends_it_before_it_asks() {
    let mut window = Window::open(None);
    window.press(&[Key::F7]).type_text("1").click("OK").press(&[Key::F5]).on_to_takeaway();
    assert!(!window.press(&[Key::PageDown]).asks_to_close(false));
    assert_eq!(window.shows("Save this lesson first?").shows("File ▾").lesson().watches, ["1"]);
}

#[test]
fn a_panic_a_refusal_and_the_keys_of_dialogs_wait_for_the_end_of_a_talk() {
    let mut window = Window::open(None);
    window.press(&[Key::F5, Key::F1, Key::F7]).chord(Modifiers::COMMAND, Key::S);
    let dropped = FileAction::Leave(Destination::File("none.ron".into()));
    window.0.state_mut().queue.push_back(Action::File(dropped));
    window.0.state_mut().worker.send(Request::Panic);
    assert!(!window.settle().press(&[Key::PageDown]).has_dialog());
    window.press(&[Key::Escape]).shows("no such file").click("OK");
    assert!(!window.shows("Something went wrong").click("OK").has_dialog());
}

#[test]
fn a_page_that_cannot_run_is_skipped_and_told_of_afterwards() {
    let folder = tempfile::tempdir().unwrap();
    let broken = Page::Lesson(Lesson::of_program("mine", "int main(".into()).into());
    let pages = vec![broken, Page::Course(Number(1))];
    let path = folder.path().join("talk.ron");
    let lecture = Lecture { pages, ..course::lectures().remove(0) };
    std::fs::write(&path, lecture.to_ron().unwrap()).unwrap();
    let mut window = Window::open(Some(&path));
    assert!(!window.press(&[Key::F5]).shows("A move is only two cells").has_dialog());
    window.press(&[Key::Escape]).shows("Page 1 could not run");
}

#[test]
fn a_lecture_goes_on_after_a_look_in_the_debugger() {
    let mut window = Window::open(None);
    window.click("Lessons").click("Open the lecture Arrays").click("Present from page 6");
    window.press(&[Key::Escape]).shows("Which pointer to keep").shows("Lanes");
    window.press(&[Key::F5]).on_to_takeaway().press(&[Key::PageDown]);
    window.shows("What does a move cost? ");
}

#[test]
fn presenting_from_cost_shows_its_page_and_goes_back_there() {
    let mut window = Window::open(None);
    window.click("Cost").click("Cancel").press(&[Key::F5, Key::PageDown, Key::ArrowLeft]);
    window.shows("What does a move cost? ").lacks("Array against");
    window.press(&[Key::Escape]).shows("Measure again");
}

#[test]
fn escape_leaves_a_talk_that_waits_for_an_endless_program() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.c");
    std::fs::write(&path, "int main(void) {\n  for (;;) {}\n}").unwrap();
    let mut window = Window::open(Some(&path));
    window.press(&[Key::F5]);
    [Key::PageDown, Key::PageDown, Key::Escape].into_iter().for_each(|key| window.0.key_press(key));
    window.repeat(Window::frame, |window| window.has("File ▾"));
    assert_eq!(window.settle().moment().place.by, Unit::Line);
}
