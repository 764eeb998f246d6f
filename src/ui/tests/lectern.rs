//! The way to a point, the pen, and what an author says of a note.

use egui::{Shape, pos2, vec2};

use super::*;
use crate::lesson::About;

const ONE_NOTE: &str = r#"Lesson(version: 1, title: "Mine", board: (rows: 5, cols: 9),
    snake: [(3, 1), (2, 1)], food: [(0, 0)], programs: ["circular"], play: Moves([Right]),
    start: (move: 1, at: "link"), notes: [(move: 1, at: "link", text: "Linked")])"#;

impl Window {
    fn pen_strokes(&self) -> usize {
        let is_stroke = |shape: &Shape| matches!(shape, Shape::Path(it) if it.stroke.width > 4.0);
        self.0.output().shapes.iter().filter(|it| is_stroke(&it.shape)).count()
    }
}

#[test]
fn a_drag_on_the_projector_draws_until_the_next_step_and_edits_nothing() {
    let mut window = Window::open(None);
    let lesson = window.press(&[Key::F5]).lesson().clone();
    let board = window.0.get_by_label("Picture of the board").rect();
    for y in [0.25, 0.3, 0.35] {
        let points = [0.6, 0.7, 0.8, 0.9].map(|x| board.lerp_inside(vec2(x, y)));
        window.drag_through(&points).settle();
    }
    assert_eq!(window.pen_strokes(), 3);
    assert_eq!(*window.lesson(), lesson);
    assert_eq!(window.press(&[Key::PageDown]).pen_strokes(), 0);
}

#[test]
fn the_projectors_controls_come_with_the_pointer_and_go_when_it_rests() {
    let mut window = Window::open(None);
    let way_out = Language::English.say("control-stop-presenting");
    window.press(&[Key::F5]).lacks(&way_out);
    for x in [500.0, 520.0] {
        window.0.event(Event::PointerMoved(pos2(x, 300.0)));
        window.frame();
    }
    window.until(&way_out).repeat(Window::frame, |window| !window.has(&way_out));
}

#[test]
fn a_points_words_wait_until_the_way_there_is_played_which_takes_under_a_second() {
    let mut window = Window::open(None);
    window.press(&[Key::F5]);
    let has_way = |window: &Window| window.moment().approach.len() > 3;
    window.repeat(|window| _ = window.press(&[Key::PageDown]), has_way);
    let passing = window.labels();
    (0..50).for_each(|_| window.frame());
    let arrived = window.labels();
    assert_ne!(passing, arrived);
    (0..50).for_each(|_| window.frame());
    assert_eq!(window.labels(), arrived);
    // Back is there at once.
    let back = window.press(&[Key::PageDown]).press(&[Key::PageUp]).labels();
    assert_eq!(back, arrived);
}

#[test]
fn an_author_ends_a_note_at_a_step_and_says_what_it_is_about() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    std::fs::write(&path, ONE_NOTE).unwrap();
    let mut window = Window::open(Some(&path));
    window.click("Edit").press(&[Key::ArrowRight]).press(&[Key::ArrowRight]);
    window.click("Until the next note").click("End it at this step");
    window.click("Until a step of move 1").click("Line by line");
    window.click("About anything").click("About the code");
    let note = &window.lesson().notes[0];
    assert_eq!(note.until.as_ref().unwrap().at.as_deref(), Some("advance"));
    assert_eq!((note.by_line, note.about), (true, Some(About::Code)));
    assert!(window.moment().note().is_none());
}
