use super::*;
use crate::lesson::course;
use crate::ui::control::Control;

impl Window {
    /// Presses a key, lets it repeat once, and lets go.
    fn hold(&mut self, key: Key) -> &mut Self {
        for _ in 0..2 {
            self.0.key_down(key);
            self.settle();
        }
        self.0.key_up(key);
        self.settle()
    }
}

#[test]
fn no_shortcut_hides_another() {
    for control in Control::ALL {
        for keys in control.shortcuts() {
            assert_eq!(Control::for_key(keys.logical_key, keys.modifiers), Some(control));
        }
    }
}

#[test]
fn a_held_key_steps_on_but_toggles_once() {
    let mut window = Window::open(None);
    let step = window.moment().playhead.step;
    assert_eq!(window.hold(Key::ArrowRight).moment().playhead.step, step + 2);
    assert_eq!(window.hold(Key::F9).lesson().breakpoints.len(), 1);
    window.hold(Key::F2).shows("C source").hold(Key::F2).lacks("C source");
    window.hold(Key::F5).lacks("Lessons").hold(Key::F5).shows("Lessons");
    window.hold(Key::Space).shows("Pause");
}

#[test]
fn a_held_enter_answers_one_question() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) =
        (folder.path().join("a.ron"), course::opening().to_ron().unwrap() + "// mine");
    std::fs::write(&path, text).unwrap();
    let mut window = Window::open(Some(&path));
    window.press(&[Key::F9]).chord(Modifiers::COMMAND, Key::S).shows("loses its comments");
    window.hold(Key::Enter).shows("Save the lesson, at this step");
}

#[test]
fn both_usual_chords_redo() {
    let mut window = Window::open(None);
    window.press(&[Key::F9]);
    for (modifiers, key) in [(Modifiers::NONE, Key::Y), (Modifiers::SHIFT, Key::Z)] {
        assert_eq!(window.chord(Modifiers::COMMAND, Key::Z).lesson().breakpoints.len(), 0);
        assert_eq!(window.chord(Modifiers::COMMAND | modifiers, key).lesson().breakpoints.len(), 1);
    }
}

#[test]
fn typing_goes_to_a_new_watch_condition_or_note() {
    let mut window = Window::open(None);
    window
        .press(&[Key::ArrowRight; 6])
        .press(&[Key::F7])
        .type_text("len")
        .type_text("gth")
        .click("OK");
    assert_eq!(window.lesson().watches, ["length"]);
    window.0.get_by_label("array, line 41").click_secondary();
    window.settle().type_text("grow").click("OK");
    assert_eq!(window.lesson().breakpoints[0].when.as_deref(), Some("grow"));
    window.click("Edit").click("Pin a note to this step").type_text("Mind this");
    assert_eq!(window.lesson().notes.last().unwrap().text.get(Language::English), "Mind this");
}
