//! Playing a game of one's own, and going back in it.

use std::path::PathBuf;

use super::*;
use crate::session::tests::own_game;

fn write(folder: &tempfile::TempDir, source: &str) -> PathBuf {
    let path = folder.path().join("snake.c");
    std::fs::write(&path, source).unwrap();
    path
}

impl Window {
    fn screen(&self) -> String {
        self.moment().lanes[0].machine().console().text().join("\n")
    }

    /// Lets the game play until `text` is on its screen.
    #[track_caller]
    fn play_until(&mut self, text: &str) -> &mut Self {
        self.repeat(Self::frame, |window| window.screen().contains(text))
    }

    /// Lets go of the keys for a while.
    fn rest(&mut self) -> &mut Self {
        (0..40).for_each(|_| self.frame());
        self
    }

    fn click_cell(&mut self, column: usize, row: usize) -> &mut Self {
        let (rect, moment) = (self.0.get_by_label("Picture of the console").rect(), self.moment());
        let (lane, language) = (&moment.lanes[0], Language::English);
        let scene = Scene { moment, lane, language, size: rect.size(), least_text: 0.0 };
        let cell = scene.draw(Subject::Console).cells.unwrap().rect(column, row, 1);
        self.drag_through(&[cell.center() + rect.min.to_vec2()]).settle()
    }
}

#[test]
fn a_game_plays_as_it_opens_and_after_its_end_a_click_finds_what_printed_a_cell() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(Some(&write(&folder, &own_game())));
    window
        .shows("the keys go to the game")
        .lacks("Step ")
        .lacks("do nothing")
        .lacks("Ctrl+Z")
        .play_until("moves 2");
    window.press(&[Key::F1, Key::Home, Key::ArrowUp]).until("the game has ended");
    assert!(window.0.state().dialog.is_none() && window.screen().ends_with("Game over"));
    assert!(window.lesson().keys.to_string().contains(":F1"));
    // That was still meant for the game.
    window
        .press(&[Key::ArrowLeft])
        .shows("the game has ended")
        .shows("do nothing here: system")
        .lacks("•");
    window.rest().press(&[Key::ArrowLeft; 2]).shows("paused").shows("as the game waits in Sleep");
    window.click_cell(19, 5).shows("★ is printed at column 18, row 5.");
    window.press(&[Key::ArrowLeft]).shows("the test holds");
}

#[test]
fn playing_on_from_an_earlier_frame_is_undone_at_once_and_run_replays_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(Some(&write(&folder, &own_game())));
    window.play_until("moves 4").type_text("w").until("the game has ended").rest();
    let fatal = window.lesson().keys.clone();
    window
        .press(&[Key::ArrowLeft; 5])
        .click("Play on")
        .shows("Ctrl+Z brings back")
        .play_until("moves 15");
    window.click("Pause and rewind").shows("paused");
    assert!(window.lesson().keys.presses().is_empty());
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.lesson().keys, fatal);
    window.press(&[Key::Home, Key::Space]).until("the game has ended");
    assert_eq!(window.lesson().keys, fatal);
    window.press(&[Key::F6]).shows("the keys go to the game").play_until("moves 1");
}

#[test]
fn a_menu_is_typed_into_and_a_saved_game_reopens_paused_at_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let source =
        own_game().replace("delay = 100;", r#"delay; printf("Delay? "); scanf("%d", &delay);"#);
    let (mut window, path) =
        (Window::open(Some(&write(&folder, &source))), folder.path().join("a.ron"));
    window.play_until("Delay?").type_text("59").press(&[Key::Backspace]).type_text("0");
    window.play_until("Delay? 50").press(&[Key::Enter]).play_until("moves 6");
    window.press(&[Key::F6]).press(&[Key::ArrowLeft; 2]).click("Line").press(&[Key::ArrowLeft; 9]);
    window.chord(Modifiers::COMMAND, Key::S).answer_path(&path);
    let mut reopened = Window::open(Some(&path));
    assert_eq!(reopened.shows("paused").screen(), window.screen());
    assert_eq!(reopened.moment().footage, window.moment().footage);
}

#[test]
fn a_game_is_played_and_paused_on_the_projector() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(Some(&write(&folder, &own_game())));
    window.play_until("moves 3").click("Present").lacks("the keys go to the game");
    window.press(&[Key::F6]).press(&[Key::Escape]).play_until("moves 8").press(&[Key::F6]);
    let frame = window.moment().playhead.position;
    window.press(&[Key::ArrowLeft]);
    assert!(window.0.state().is_presenting());
    assert_eq!(window.moment().playhead.position, frame - 1.0);
}

#[test]
fn play_outlives_a_crash_but_not_a_window_that_is_closed() {
    let (folder, store) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let origin = Origin::File(write(&folder, &own_game()));
    let mut window = Window::with(Some(origin.clone()), Some(store.path()));
    window.press(&[Key::ArrowRight]).play_until("moves 30");
    drop(window);
    let mut window = Window::with(None, Some(store.path()));
    assert!(window.shows("paused").moment().playhead.position > 10.0);
    assert_eq!(window.lesson().keys.presses().len(), 1);

    let store = tempfile::tempdir().unwrap();
    let mut window = Window::with(Some(origin), Some(store.path()));
    window.press(&[Key::ArrowRight]).play_until("moves 30");
    eframe::App::on_exit(window.0.state_mut(), None);
    drop(window);
    assert!(
        Window::with(None, Some(store.path())).shows("paused").lesson().keys.presses().is_empty()
    );
}

#[test]
fn an_overflow_stops_a_game_until_it_is_carried_on_past_and_then_stays_listed() {
    let folder = tempfile::tempdir().unwrap();
    let source = own_game().replace("moves++;", "srand(++moves * 1000000000);");
    let mut window = Window::open(Some(&write(&folder, &source)));
    window.until("stopped by a problem").shows("does not fit in its type").lacks("passed over");
    window.click("Carry on").play_until("moves 6").press(&[Key::F6]).lacks("•");
    assert_eq!(window.lesson().carry_on.len(), 1);
    window.click("1 mistake passed over").click("times.").shows("Frame 4 of");
    window.click("1 mistake passed over").click("Stop there again").shows("Carry on");
    assert!(window.lesson().carry_on.is_empty());
}

#[test]
fn a_click_on_a_canvas_goes_to_the_game_while_it_plays_and_then_to_the_line_that_drew() {
    let source = r#"#include <graphics.h>
        int main(void) { initgraph(200, 100); outtextxy(0, 0, "Start");
        MOUSEMSG click = GetMouseMsg(); cleardevice(); solidcircle(click.x, click.y, 9);
        outtextxy(0, 0, "Done"); Sleep(100); }"#;
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(Some(&write(&folder, source)));
    window.play_until("Start").click_cell(150, 60).until("the game has ended").rest();
    assert!(window.lesson().keys.to_string().ends_with(":Click(150,60)"));
    window.click_cell(155, 62).shows("A circle is drawn around (150, 60).");
    assert_eq!(window.screen(), "");
}

#[test]
fn a_cell_of_curses_leads_to_the_line_that_wrote_it_and_not_to_the_refresh() {
    let source = "#include <curses.h>\nint main(void) { initscr();\nmvaddch(1, 2, '@');\nrefresh();\nnapms(50); }";
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(Some(&write(&folder, source)));
    window.until("the game has ended").rest().click_cell(2, 1);
    assert_eq!(window.moment().lanes[0].line(), Some(3));
}

#[test]
fn a_paused_game_shows_its_snake_and_the_line_that_loses_its_tail() {
    let folder = tempfile::tempdir().unwrap();
    let lesson = crate::session::tests::finder::game(&["LEAKY"]);
    let mut window = Window::open(Some(&write(&folder, lesson.source("game").unwrap())));
    let title = "Your snake: a singly linked list, from snake.head";
    window.until("the game has ended").rest().press(&[Key::ArrowLeft; 3]).shows(title);
    window.shows("6 segments").shows("walks all 6 nodes").click("One node is lost on every move");
    assert_eq!(window.moment().lanes[0].lost, 1);
    window.click("Show all memory").lacks(title).click("Show all memory").click(title);
    window.click("None of these").lacks(title).lacks("One node is lost");
    assert_eq!(window.lesson().body, crate::lesson::SnakeChoice::Nothing);
    window.click("Memory").click("snake.head").shows(title);
}
