//! What a first launch shows, and where a later one opens.

use egui_kittest::kittest::NodeT;

use super::*;
use crate::lesson::course::Number;
use crate::lesson::{Unit, course};

/// The first release had 30.
const CONTROLS: usize = 24;

impl Window {
    fn launch(store: &tempfile::TempDir) -> Self {
        Self::with(None, Some(store.path()))
    }

    fn quit(&mut self) {
        eframe::App::on_exit(self.0.state_mut(), None);
    }
}

#[test]
fn the_first_screen_has_few_controls() {
    let window = Window::open(None);
    let roles = [Role::Button, Role::RadioButton, Role::CheckBox, Role::Slider, Role::TextInput];
    let nodes = window.0.root().children_recursive();
    let labels = nodes.filter_map(|node| {
        let node = node.accesskit_node();
        roles.contains(&node.role()).then(|| node.label().unwrap_or_default())
    });
    // A line's number, a variable and a lane's card can be clicked, but do not look like controls.
    let is_drawn =
        |label: &String| !label.starts_with(char::is_lowercase) && !label.ends_with("on the board");
    let controls: Vec<_> = labels.filter(is_drawn).collect();
    assert_eq!(controls.len(), CONTROLS, "{controls:?}");
    assert!(controls.contains(&"Present".into()));
}

#[test]
fn the_hints_move_on_with_the_first_presses_and_then_stay_away() {
    let store = tempfile::tempdir().unwrap();
    let mut window = Window::launch(&store);
    window.shows("Press → to step").press(&[Key::ArrowRight]).shows("Press ← to go back");
    window.press(&[Key::ArrowLeft]).shows("For longer steps").click("Call");
    window.lacks("For longer steps").quit();
    Window::launch(&store).lacks("Press → to step").lacks("For longer steps");
}

#[test]
fn a_launch_opens_where_the_last_left_off() {
    let store = tempfile::tempdir().unwrap();
    let mut window = Window::launch(&store);
    window.open_lesson("The array alone").press(&[Key::ArrowRight; 3]).click("Call").quit();
    let mut next = Window::launch(&store);
    assert_eq!(next.shows("The array alone").lacks("•").moment().place, window.moment().place);
    next.press(&[Key::F5]).quit();
    assert_eq!(Window::launch(&store).moment().place.by, Unit::Call);
    Window::with(Some(Origin::BuiltIn(Number(4))), Some(store.path())).shows("circular list alone");
}

#[test]
fn a_file_is_reopened_and_once_it_has_gone_the_opening_lesson_quietly_stands_in() {
    let store = tempfile::tempdir().unwrap();
    let program = "int main(void) {\n  int a = 1;\n  a++;\n  a++;\n  return a;\n}".to_owned();
    let lesson = course::lesson(Number(4)).unwrap().to_ron().unwrap();
    for (name, text) in [("a.c", program), ("a.ron", lesson)] {
        let path = store.path().join(name);
        std::fs::write(&path, text).unwrap();
        let mut window = Window::launch(&store);
        window.open_file(&path).press(&[Key::ArrowRight; 2]).quit();
        let mut next = Window::launch(&store);
        assert_eq!(
            (next.lesson(), &next.moment().place),
            (window.lesson(), &window.moment().place)
        );
        next.click("Lessons").shows(&format!("Open {name}"));
        std::fs::remove_file(&path).unwrap();
        assert!(!Window::launch(&store).shows("Array against circular list").has_dialog());
    }
}

#[test]
fn the_lessons_page_counts_what_is_done_and_opens_ones_own_code() {
    let mut window = Window::open(None);
    let progress = format!("1 of {} lessons done", course::numbers().count());
    window.press(&[Key::End]).click("Lessons").shows(&progress);
    window.click("Open your own code").shows("Open C or C++");
}
