//! Taking hold of a picture of memory.

use egui::{Rect, Vec2};

use super::*;
use crate::diagram::Diagram;
use crate::lesson::Form;

const LONG: &str = "int a[900];
int main(void) { for (int i = 0; i < 900; i++) a[i] = i + 1000; return a[900]; }";

impl Window {
    fn at_the_end_of(source: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.c");
        std::fs::write(&path, source).unwrap();
        let mut window = Self::open(Some(&path));
        window.press(&[Key::End]);
        window
    }

    /// Where the picture is, and how it is drawn before anything is done to it.
    fn memory(&self) -> (Rect, Diagram) {
        let (rect, moment) = (self.0.get_by_label("Picture of the memory").rect(), self.moment());
        let (lane, language) = (&moment.lanes[0], Language::English);
        let scene = Scene { moment, lane, language, size: rect.size(), least_text: 0.0 };
        (rect, scene.draw(Subject::Memory))
    }

    fn memory_words(&self) -> String {
        let node = self.0.get_by_label("Picture of the memory");
        egui_kittest::kittest::NodeT::accesskit_node(&node).description().unwrap()
    }

    fn click_at(&mut self, pos: Pos2, button: PointerButton) -> &mut Self {
        let press =
            |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        for event in [Event::PointerMoved(pos), press(true), press(false)] {
            self.0.event(event);
            self.frame();
        }
        self.settle()
    }
}

#[test]
fn a_click_opens_a_fold_and_fit_closes_it() {
    let mut window = Window::at_the_end_of(LONG);
    let ((rect, diagram), closed) = (window.memory(), window.memory_words());
    assert!(window.0.query_by_label("Fit").is_none());
    let (fold, _) = diagram.handles.folds[0];
    window.click_at(fold.center() + rect.min.to_vec2(), PointerButton::Primary);
    assert_ne!(window.memory_words(), closed);
    assert_eq!(window.click("Fit").memory_words(), closed);
}

#[test]
fn the_menu_on_an_array_changes_its_shape_and_the_lesson_remembers() {
    let mut window = Window::at_the_end_of(LONG);
    let (rect, diagram) = window.memory();
    let on_it = diagram.handles.menus[0].0.min + rect.min.to_vec2() + Vec2::splat(5.0);
    window.click_at(on_it, PointerButton::Secondary).click("A ring");
    assert_eq!(window.moment().lesson.shapes, [("a".into(), Form::Ring)].into());
    assert_eq!(window.memory().1.handles.menus[0].1.form, Form::Ring);
    let saved = ron::to_string(&*window.moment().lesson).unwrap();
    assert_eq!(ron::from_str::<Lesson>(&saved).unwrap().shapes["a"], Form::Ring);
    let whole = window.memory_words();
    window
        .click_at(rect.left_bottom() + egui::vec2(4.0, -4.0), PointerButton::Secondary)
        .click("Zoom in");
    assert_eq!(window.memory_words(), whole);
    assert!(window.0.query_by_label("Fit").is_some());
}
