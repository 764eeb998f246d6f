use super::*;
use crate::lesson::course;

#[test]
fn it_opens_on_the_array_against_the_list_and_says_which_key_to_press() {
    let mut window = Window::open(None);
    window.shows("Array against circular list").shows("Press → to step");
    window.shows("The new head goes one cell right").shows("Circular list with a rear pointer");
}

#[test]
fn keys_pressed_in_one_frame_all_count_and_back_undoes_them() {
    let mut window = Window::open(None);
    window.press(&[Key::ArrowRight; 6]);
    window.press(&[Key::ArrowRight, Key::PageDown, Key::ArrowRight, Key::ArrowRight]);
    window.shows("Slot 2 takes a copy of slot 3");
    window.press(&[Key::ArrowLeft, Key::PageUp]).click("Back").click("Back");
    window.shows("Slot 0 takes a copy of slot 1");
    window.press(&[Key::End]).shows("The lesson is complete");
    window.press(&[Key::Home]).shows("Before move 1 of 8");
}

#[test]
fn running_goes_on_until_it_is_paused_or_comes_to_a_question() {
    let mut window = Window::open(None);
    window.press(&[Key::Space]);
    window.repeat(Window::frame, |window| window.moment().playhead.step >= 10);
    window.click("Pause").shows("Run");
    window.click("Move").press(&[Key::Space]).until("Predict").shows("Run");
}

#[test]
fn lanes_are_added_swapped_and_removed_in_place() {
    let mut window = Window::open(None);
    let step = window.moment().playhead.step;
    window.click("Lanes ▾").click("Doubly linked list").shows("Doubly linked list");
    window.click("Doubly linked list ▾").click("Singly linked list");
    assert_eq!(window.moment().lesson.programs, ["array", "circular", "singly"]);
    window.click("Dynamic array ▾").click("Remove this lane");
    assert_eq!(window.moment().lesson.programs, ["circular", "singly"]);
    assert_eq!(window.moment().playhead.step, step);
}

#[test]
fn a_search_steps_by_layer_and_says_what_it_is_doing() {
    let mut window = Window::open(None);
    window.open_lesson("Search and the chess array").shows("Searching for the food");
    window.click("Layer");
    window.repeat(
        |window| _ = window.press(&[Key::ArrowRight]),
        |window| window.has("The pilot has chosen"),
    );
    assert_eq!(window.moment().stage.move_number(), 1);
}

#[test]
fn every_lesson_opens_from_its_card() {
    let mut window = Window::open(None);
    for lesson in course::lessons() {
        let title = lesson.title.get(Language::English);
        window.open_lesson(title);
        assert_eq!(window.moment().lesson.title, lesson.title);
    }
}

#[test]
fn chinese_needs_no_font_of_the_system() {
    let mut window = Window::open(None);
    window.click("中文").click("课程").shows("打开你自己的代码").click("English").shows("Lectures");
}

#[test]
fn the_cost_lab_fills_in_and_can_be_cancelled() {
    let mut window = Window::open(None);
    window.click("Cost").shows("Operations per move").shows("Measuring length");
    window.click("Cancel").shows("Measure again");
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    let mut window = Window::open(None);
    for tab in ["Debug", "Edit", "Play", "Lessons"] {
        window.click(tab).0.run_steps(300);
        assert!(!window.0.ctx.has_requested_repaint(), "{tab}");
    }
}
