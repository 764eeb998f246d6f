use super::*;
use crate::lesson::course;
use crate::session::split_description;

impl Window {
    /// Opens the editor on `circular`, and types it again with `old` replaced by `new`.
    fn break_circular(&mut self, old: &str, new: &str) -> &mut Self {
        let (code, _) = split_description(course::program("circular").unwrap());
        assert!(code.contains(old));
        self.open_lesson("The circular list alone")
            .click("Edit C")
            .fill("C source", &code.replace(old, new))
    }
}

#[test]
fn four_ways_to_break_the_ring_each_lead_to_their_cause() {
    for (old, new, cause) in [
        (
            "  fresh->next = rear->next;\n  rear->next = fresh;",
            "  rear->next = fresh;\n  fresh->next = rear->next;",
            "written on line 48, in move 1",
        ),
        (
            "    rear->next = tail->next;\n    free(tail);",
            "    free(tail);\n    rear->next = tail->next;",
            "freed on line 52, in move 4",
        ),
        (
            "  fresh->next = rear->next;\n  rear->next = fresh;\n  rear = fresh;\n  if",
            "  rear->next = fresh;\n  rear = fresh;\n  if",
            "was never set in the block that was allocated on line 26",
        ),
        ("    free(tail);", "", "The last pointer to a block was lost"),
    ] {
        let mut window = Window::open(None);
        window.break_circular(old, new).press(&[Key::Escape]).press(&[Key::End]);
        window.click(if new.is_empty() { "leak: go there" } else { "Go to the cause" });
        window.shows("This step is the cause").shows(cause);
        window.click("Original");
        assert_eq!(window.lesson().sources.len(), 0);
        assert_eq!(window.press(&[Key::End]).moment().finding, None);
    }
}

#[test]
fn code_that_does_not_compile_is_explained_saved_and_undone() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = (Window::open(None), folder.path().join("draft.ron"));
    window.break_circular("free(tail);", "free(tail)").shows("Line 53:");
    window.chord(Modifiers::COMMAND, Key::S).answer_path(&path);
    Window::open(Some(&path)).shows("Line 53:");
    assert_eq!(window.click("Undo").lesson().drafts.len(), 0);
}

#[test]
fn breakpoints_conditions_watches_and_traces_work_from_the_window() {
    let mut window = Window::open(None);
    window.press(&[Key::ArrowRight; 6]);
    window.click("array, line 41").press(&[Key::F7]).fill("Condition", "length > 9");
    window.fill("Expression to watch", "capacity").click("OK").press(&[Key::F8]);
    window.shows("Move 4 of 8").click("capacity 15").shows("capacity is now 15");
}

#[test]
fn a_c_file_opens_alone_or_as_a_lane_and_reloads_when_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (alone, lane) = (folder.path().join("hello.c"), folder.path().join("mine.c"));
    let hello = |word| format!("#include <stdio.h>\nint main(void) {{\n  puts(\"{word}\");\n}}");
    std::fs::write(&alone, hello("first")).unwrap();
    let mut window = Window::open(Some(&alone));
    window.shows("Nothing has been printed").press(&[Key::End]);
    std::fs::write(&alone, hello("and then")).unwrap();
    window.until("Reloaded hello.c").settle();
    assert_eq!(window.moment().lanes[0].machine().output(), b"and then\n");
    std::fs::write(&alone, "int main(void) {\n  return x;\n}").unwrap();
    window.until("Line 2:");

    std::fs::write(&lane, course::program("ring").unwrap()).unwrap();
    assert_eq!(Window::open(Some(&lane)).moment().lesson.programs, ["array", "circular", "mine"]);
}

#[test]
fn an_endless_edit_is_cancelled_even_behind_a_save_and_the_run_goes_back_to_its_start() {
    let mut window = Window::open(None);
    let (code, _) = split_description(course::program("circular").unwrap());
    window
        .open_lesson("The circular list alone")
        .press(&[Key::ArrowRight; 5])
        .click("Edit C")
        .0
        .get_by_label("C source")
        .focus();
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.0.event(Event::Text(code.replace("  draw(to);", "  for (;;) grow++, grow--;")));
    window.repeat(Window::frame, |window| window.has("Cancel"));
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::S);
    window.0.step();
    window.click("Cancel").shows("Save the lesson").shows("Before move 1");
    assert!(window.moment().lesson.runs_as(window.lesson()) && !window.lesson().sources.is_empty());
}

#[test]
fn an_edit_that_is_cancelled_even_in_its_set_up_changes_nothing_and_its_typing_stays() {
    let mut window = Window::open(None);
    let (code, _) = split_description(course::program("circular").unwrap());
    let place = "void snake_place(int x, int y) {";
    let endless = code.replace(place, &format!("{place} for (;;) x++, x--;"));
    window.open_lesson("The circular list alone").press(&[Key::ArrowRight; 3]).click("Edit C");
    let before = window.moment().to_lesson();
    window.0.get_by_label("C source").focus();
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.0.event(Event::Text(endless.clone()));
    window.repeat(Window::frame, |window| window.has("Cancel"));
    window.0.get_by_label("Cancel").click();
    window.0.run_steps(5);
    window.click("Cancel").shows("stopped before it ran");
    assert_eq!(window.moment().to_lesson(), before);
    assert!(window.lesson().drafts["circular"].text().starts_with(&endless));
}

#[test]
fn an_answer_to_an_earlier_edit_keeps_what_was_typed_since() {
    let mut bench = crate::ui::workbench::Workbench::of(course::opening().into());
    let mut sent = ["first", "second"].map(|text| {
        let mut lesson = course::opening();
        lesson.drafts.insert("array".into(), crate::lesson::Sources::single("array", text));
        bench.apply(crate::ui::action::Edit::Change(lesson.into(), None), 0.0);
        bench.take_unsent()
    });
    let mut runs = course::opening();
    runs.set_source("array", "first".into());
    bench.accept(&sent[0].take().unwrap(), &runs.into());
    let lesson = bench.lesson();
    assert_eq!((lesson.source("array"), lesson.drafts["array"].text()), (Some("first"), "second"));
}
