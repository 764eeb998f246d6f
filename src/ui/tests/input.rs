//! Typing to a program.

use super::*;

const MENU: &str = r#"#include <stdio.h>
int main(void) {
  int n;
  while (printf("n? "), scanf("%d", &n) == 1)
    printf("twice %d\n", 2 * n);
  return 0;
}"#;

fn at_prompt(folder: &tempfile::TempDir) -> Window {
    std::fs::write(folder.path().join("menu.c"), MENU).unwrap();
    let mut window = Window::open(Some(&folder.path().join("menu.c")));
    window.until("Run to input").click("Run to input").shows("is waiting for input");
    window
}

#[test]
fn a_prompt_takes_letters_and_leaves_the_arrows_to_stepping_while_it_is_empty() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = at_prompt(&folder);
    window.type_text("1").press(&[Key::ArrowLeft]).type_text("2").press(&[Key::Enter]);
    window.shows("n? 21\ntwice 42\nn? ").lacks("•");
    window.press(&[Key::ArrowLeft]).lacks("waiting for input").shows("twice 42");
    window.press(&[Key::ArrowLeft; 2]).lacks("n? 21").press(&[Key::ArrowRight]).shows("n? 21");
    window.press(&[Key::End]).0.event(Event::Paste("3\r\n4\r\n5".into()));
    window.settle().shows("twice 8").lacks("twice 10").press(&[Key::Enter]).shows("twice 10");
    window.chord(Modifiers::COMMAND, Key::Z).lacks("twice 10").shows("waiting for input");
    window
        .type_text("9")
        .press(&[Key::Escape, Key::Escape])
        .press(&[Key::ArrowLeft])
        .lacks("waiting for input");
    window.press(&[Key::End]).chord(Modifiers::CTRL, Key::D).shows("The program has ended");
}

#[test]
fn input_is_changed_in_its_form_and_saved_with_the_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = (at_prompt(&folder), folder.path().join("menu.ron"));
    window.type_text("1").press(&[Key::Enter]).click("All input…").fill("Input", "7\n8");
    window.click("OK").lacks("twice 2").shows("twice 16").click("End input");
    window.chord(Modifiers::COMMAND, Key::S).answer_path(&path);
    Window::open(Some(&path)).shows("n? 8\ntwice 16").shows("The program has ended");
}

#[test]
fn at_the_step_limit_it_offers_to_run_on() {
    let folder = tempfile::tempdir().unwrap();
    let source =
        "int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); } int main(void) { return f(13); }";
    let lesson = Lesson { max_steps: Some(500), ..Lesson::of_program("slow", source.into()) };
    std::fs::write(folder.path().join("a.ron"), lesson.to_ron().unwrap()).unwrap();
    let mut window = Window::open(Some(&folder.path().join("a.ron")));
    window.press(&[Key::End]).shows("It may need more").click("Run on").shows("with status 233");
}
