use super::*;
use crate::lesson::{Link, course};

impl Window {
    fn link(&self) -> String {
        format!("https://a.example/{}", self.0.state().fragment().unwrap().unwrap())
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.0.event(Event::Paste(text.into()));
        self.settle()
    }

    #[track_caller]
    fn opens_alike_by_its_link(&self) {
        let mut other = Self::open(None);
        other.paste(&self.link());
        assert_eq!(other.lesson(), self.lesson());
        assert_eq!(other.moment().place, self.moment().place);
        assert!(other.0.state().live.is_none() && !other.0.state().is_edited());
    }
}

#[test]
fn a_pasted_link_opens_at_the_very_step_by_any_unit() {
    let mut window = Window::with(Some(Origin::Link("#9".into())), None);
    assert_eq!(Some(window.lesson()), course::lesson(course::Number(9)).as_ref());
    for unit in ["Line", "Point"] {
        window.click(unit).press(&[Key::ArrowRight; 2]).opens_alike_by_its_link();
    }
}

#[test]
fn a_link_has_the_code_the_input_and_the_keys() {
    let mut window = Window::open(None);
    let sum = "#include <stdio.h>\nint main(void) { int a; scanf(\"%d\", &a);\nreturn a + 1; }";
    window.paste(sum).press(&[Key::End]).type_text("41").press(&[Key::Enter]);
    assert_eq!(window.lesson().input.text, "41\n");
    window.opens_alike_by_its_link();

    let game = "#include <conio.h>\n#include <windows.h>\n#include <stdio.h>\n\
        int main(void) { for (;;) { system(\"cls\"); putchar(kbhit() ? getch() : '.'); Sleep(100); } }";
    let mut lesson = Lesson::of_pasted(game);
    lesson.keys = "250:s".parse().unwrap();
    lesson.keys.set_horizon(Some(900));
    let link = Link { lesson, built_in: None, place: None }.to_fragment().unwrap();
    let mut window = Window::with(Some(Origin::Link(link)), None);
    window.press(&[Key::End, Key::ArrowLeft]).opens_alike_by_its_link();
    assert_eq!(window.lesson().keys.to_string(), "250:s");
}

#[test]
fn a_damaged_link_is_refused_and_a_sound_one_asks_before_edits_are_lost() {
    let mut window = Window::open(None);
    let link = window.link();
    window.press(&[Key::F9]).paste(&link[..link.len() - 5]).shows("cut short").click("OK");
    window.paste(&link).shows("Save this lesson first?").click("Cancel");
    assert_eq!(window.lesson().breakpoints.len(), 1);
    window.chord(Modifiers::COMMAND, Key::O).fill("Path", &link).press(&[Key::Enter]);
    assert!(window.click("Don't save").lesson().breakpoints.is_empty());
}

#[test]
fn code_that_does_not_compile_goes_by_link_too() {
    let mut window = Window::open(None);
    let link = window.paste("int main(void) { return lost; }").link();
    Window::open(None).paste(&link).shows("lost has not been declared");
}
