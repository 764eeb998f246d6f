use super::*;
use crate::game::Direction::{Left, Right, Up};
use crate::game::Outcome;

#[test]
fn two_turns_in_one_tick_both_count_and_never_reverse_the_snake() {
    let mut window = Window::open(None);
    window.click("Play").press(&[Key::ArrowLeft]).shows("Press an arrow key");
    window.press(&[Key::ArrowUp, Key::ArrowDown, Key::A]).until("The snake ran into a wall");
    window.click("Rewind and debug");
    assert_eq!(window.moment().game().settled[..3], [Up, Left, Left]);
    assert_eq!(window.moment().outcome, Some(Outcome::Wall));
}

#[test]
fn a_game_is_rewound_steered_differently_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = (Window::open(None), folder.path().join("game.ron"));
    window.click("Play").press(&[Key::D]).until("Game over").press(&[Key::Space]);
    window.click("Move").press(&[Key::ArrowLeft; 5]).click("More ▾").click("Steer");
    window.press(&[Key::W]).until("Game over").press(&[Key::Space]);
    window.click("File ▾").click("Save").answer_path(&path);
    assert_eq!(
        Lesson::load(&path).unwrap().game.unwrap().play.recorded(),
        [Right, Up, Up, Up, Up, Up, Up]
    );
}

#[test]
fn a_pilot_takes_over_says_why_and_wins() {
    let mut window = Window::open(None);
    window.click("Play").click("Board ▾").click("6 × 8").click("Champion").shows("cannot lose");
    window.click("Speed ×1 ▾").click("Speed ×500").until("You win!").shows("Best 0");
    window.press(&[Key::Space]);
    assert_eq!((window.moment().outcome, window.moment().game().score), (Some(Outcome::Won), 45));
}

#[test]
fn an_arena_game_opens_in_the_debugger() {
    let mut window = Window::open(None);
    window.click("Arena").until("Open its worst game").click("Cancel");
    window.click("Open its worst game").until("Arena: ");
    assert_eq!(window.moment().outcome, None);
}

#[test]
fn a_search_in_c_takes_over_and_eats() {
    let mut window = Window::open(None);
    window.click("Play").click("Board ▾").click("6 × 8").click("Other searches ▾").click("A*");
    window.until("and found a path of").until("Score 2").shows("Best 0").press(&[Key::Space]);
    assert!(window.moment().game().score >= 2);
}
