use super::*;
use crate::lesson::course::{self, Number};

const BROKEN: &str = "int main(void) {\n  return x;\n}\n";

#[test]
fn a_c_file_that_does_not_compile_opens_at_its_error_and_is_mended_there() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.c");
    std::fs::write(&path, BROKEN).unwrap();
    let mut window = Window::open(Some(&path));
    assert!(window.shows("Line 2:").lacks("•").0.state().moment.is_none());
    window.press(&[Key::Backspace]).type_text("7 + ").shows("Line 2:").shows("•").type_text("1");
    window.lacks("Line 2:").type_text("0");
    assert_eq!(window.moment().lesson.sources["mine"].text(), BROKEN.replace('x', "7 + 10"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), BROKEN);
}

#[test]
fn a_snakes_program_that_is_mended_outside_joins_the_lesson_that_was_open() {
    let folder = tempfile::tempdir().unwrap();
    let (path, ring) = (folder.path().join("mine.c"), course::program("ring").unwrap());
    std::fs::write(&path, format!("\nint;;(\n{ring}")).unwrap();
    let mut window = Window::open(None);
    window.open_lesson("The array alone").open_file(&path).shows("Line ").lacks("Dynamic array");
    std::fs::write(&path, ring).unwrap();
    window.until("The array alone");
    assert_eq!(window.moment().lesson.programs, ["array", "mine"]);
}

#[test]
fn a_lesson_whose_c_does_not_compile_opens_saves_and_reloads() {
    let folder = tempfile::tempdir().unwrap();
    let (path, sound) = (folder.path().join("a.ron"), course::lesson(Number(3)).unwrap());
    let broken = Lesson {
        sources: Lesson::of_program("array", "\n\nint a = ;".into()).sources,
        ..sound.clone()
    };
    std::fs::write(&path, broken.to_ron().unwrap()).unwrap();
    let mut window = Window::open(Some(&path));
    window
        .shows("Line 3:")
        .press(&[Key::Backspace])
        .type_text("b;")
        .chord(Modifiers::COMMAND, Key::S)
        .shows("Saved a.ron");
    assert_eq!(Lesson::load(&path).unwrap().typed("array").unwrap().text(), "\n\nint a = b;");
    Window::open(Some(&path)).shows("Line 3:").shows("b has not been declared");
    std::fs::write(&path, sound.to_ron().unwrap()).unwrap();
    assert_eq!(*window.until("Dynamic array").lacks("•").moment().lesson, sound);
}

#[test]
fn a_lesson_with_no_board_that_is_mended_into_a_snakes_keeps_what_it_says() {
    let folder = tempfile::tempdir().unwrap();
    let source = "void snake_place(int x, int y) {}\nvoid snake_move(int d, int g) { x; }";
    let goal = Some(crate::text::Text::Plain("Mine alone".into()));
    let lesson = Lesson { goal: goal.clone(), ..Lesson::of_program("mine", source.into()) };
    let path = folder.path().join("a.ron");
    std::fs::write(&path, lesson.to_ron().unwrap()).unwrap();
    let mut window = Window::open(Some(&path));
    window.shows("Line 2:").press(&[Key::Backspace]).type_text("d").lacks("Line 2:");
    assert_eq!(window.moment().lesson.goal, goal);
    assert_eq!(window.moment().lesson.programs, ["mine"]);
    assert!(window.moment().snake().is_some());
}
