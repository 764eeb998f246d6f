//! What outlives a window. Dropping one is a kill: it has no time to store anything more.

use eframe::App as _;
use egui::{RawInput, ViewportCommand, ViewportEvent, ViewportId, ViewportInfo, vec2};

use super::*;
use crate::lesson::course::Number;

const RESTORED: &str = "has been restored";

impl Window {
    fn in_store(folder: &tempfile::TempDir) -> Self {
        Self::with(None, Some(folder.path()))
    }

    /// Lets a little over two seconds pass.
    fn pause(&mut self) -> &mut Self {
        self.0.run_steps(110);
        self
    }

    fn watch(&mut self, expression: &str) -> &mut Self {
        self.press(&[Key::F7]).type_text(expression).click("OK")
    }

    fn viewport(&mut self) -> &mut ViewportInfo {
        self.0.input_mut().viewports.entry(ViewportId::ROOT).or_default()
    }

    /// Whether the window agrees. A minimized one has no frames, and must bring itself back.
    pub(super) fn asks_to_close(&mut self, is_minimized: bool) -> bool {
        let (mut input, context) = (RawInput::default(), self.0.ctx.clone());
        let window = input.viewports.entry(ViewportId::ROOT).or_default();
        (window.minimized, window.events) = (Some(is_minimized), vec![ViewportEvent::Close]);
        let mut output = context.run_logic(&input, |context| {
            self.0.state_mut().logic(context, &mut eframe::Frame::_new_kittest())
        });
        let commands = output.viewport_commands.remove(&ViewportId::ROOT).unwrap_or_default();
        let stays = commands.contains(&ViewportCommand::CancelClose);
        assert_eq!(commands.contains(&ViewportCommand::Minimized(false)), stays && is_minimized);
        self.settle();
        !stays
    }
}

#[test]
fn unsaved_work_survives_a_kill_at_its_step_until_it_is_given_up() {
    let store = tempfile::tempdir().unwrap();
    let mut window = Window::in_store(&store);
    let place =
        window.press(&[Key::ArrowRight; 3]).watch("capacity").pause().moment().place.clone();
    drop(window);
    drop(Window::in_store(&store));
    let mut window = Window::in_store(&store);
    assert_eq!(window.shows(RESTORED).lesson().watches, ["capacity"]);
    assert_eq!(window.moment().place, place);
    window.open_lesson("The array alone").click("Don't save");
    drop(window);
    Window::in_store(&store).lacks(RESTORED);
}

#[test]
fn two_windows_keep_their_own_work_and_add_up_their_settings() {
    let store = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (Window::in_store(&store), Window::in_store(&store));
    first.click("View ▾").click("Dark").press(&[Key::Escape]).press(&[Key::End]).watch("1").pause();
    assert_eq!(Window::in_store(&store).lacks(RESTORED).pause().lesson().watches, [""; 0]);
    second.open_lesson("The array alone").press(&[Key::End]).watch("2").pause();
    drop((first, second));

    let windows = [Window::in_store(&store), Window::in_store(&store)];
    let mut watches = windows.each_ref().map(|window| window.lesson().watches.concat());
    watches.sort();
    assert_eq!(watches, ["1", "2"]);
    let preferences = &windows[0].0.state().preferences;
    assert!(preferences.dark);
    assert_eq!(preferences.finished, [Number(2), Number(3)].into());
}

#[test]
fn the_store_of_the_first_release_is_read_once() {
    let store = tempfile::tempdir().unwrap();
    std::fs::copy("tests/cases/store/app.ron", store.path().join("app.ron")).unwrap();
    let mut window = Window::in_store(&store);
    assert_eq!(window.shows(RESTORED).lesson().watches, ["length + 1"]);
    window.open_lesson("The array alone").click("Don't save");
    drop(window);
    let mut window = Window::in_store(&store);
    let preferences = &window.lacks(RESTORED).0.state().preferences;
    assert_eq!((&preferences.finished, preferences.zoom.factor()), (&[Number(2)].into(), 0.9));
}

#[test]
fn a_store_that_cannot_be_written_is_told_of() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("unsaved"), "in the way").unwrap();
    Window::in_store(&folder).watch("1").until("no copy can be kept");
}

#[test]
fn closing_asks_about_edits_alone_even_while_minimized() {
    for is_minimized in [false, true] {
        let mut window = Window::open(None);
        assert!(window.press(&[Key::ArrowRight]).asks_to_close(is_minimized));
        assert!(!window.press(&[Key::F9]).asks_to_close(is_minimized));
        window.shows("Save this lesson first?");
    }
}

#[test]
fn the_size_that_is_kept_is_neither_zoomed_nor_that_of_the_full_screen() {
    let store = tempfile::tempdir().unwrap();
    let mut window = Window::in_store(&store);
    window.0.set_size(vec2(1200.0, 700.0));
    window.settle().chord(Modifiers::COMMAND, Key::Plus);
    let zoom = window.0.ctx.zoom_factor();
    assert!(zoom > 1.0);
    // The harness gives its size in the window's own points.
    window.0.set_size(vec2(1200.0, 700.0) / zoom);
    window.pause().press(&[Key::F5]).viewport().fullscreen = Some(true);
    window.pause();
    let kept = Keeper::open(Some(Store::at(store.path().into()))).preferences.geometry;
    assert_eq!((kept.size, kept.is_maximized), ([1200, 700], false));
}
