use super::*;
use crate::game::Cell;
use crate::game::Direction::{Down, Right};
use crate::lesson::course;

fn cells(cells: &[(i32, i32)]) -> Vec<Cell> {
    cells.iter().map(|&cell| cell.into()).collect()
}

#[test]
fn a_lesson_with_a_question_is_made_saved_and_reopened_without_ron() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = (Window::open(None), folder.path().join("mine.ron"));
    window.click("File ▾").click("New lesson").fill("Title", "Corners").press(&[Key::Escape]);
    window.drag(&[(1, 1), (3, 1), (3, 2)]).click("Walls").drag(&[(8, 8), (9, 8)]);
    window.click("Food").drag(&[(4, 3)]).click("Moves");
    window.press(&[Key::ArrowDown, Key::ArrowUp, Key::Backspace, Key::ArrowRight]);
    window.press(&[Key::PageUp; 3]).click("Pin a question").click("Pin a note to this step");
    window
        .fill("Text", "Mind <this> \"step\"")
        .chord(Modifiers::COMMAND, Key::S)
        .answer_path(&path);

    let lesson = Lesson::load(&path).unwrap();
    let game = lesson.game.clone().unwrap();
    assert_eq!(game.snake, cells(&[(3, 2), (3, 1), (2, 1), (1, 1)]));
    assert_eq!((game.board.walls, game.food), (cells(&[(8, 8), (9, 8)]), cells(&[(4, 3)])));
    assert_eq!(game.play.recorded(), [Down, Right]);
    let mut window = Window::open(Some(&path));
    window.shows("Corners").lacks("Answer").press(&[Key::ArrowRight]);
    window.shows("Predict").drag(&[(4, 3)]).shows("Right!");
}

#[test]
fn the_board_is_edited_with_the_keys_alone() {
    let mut window = Window::open(None);
    window.chord(Modifiers::COMMAND, Key::N).0.get_by_label("Picture of the board").focus();
    window.settle();
    for key in [Key::ArrowUp, Key::Enter, Key::ArrowRight, Key::ArrowUp, Key::Enter, Key::ArrowUp] {
        window.press(&[key]);
    }
    assert_eq!(window.lesson().game.as_ref().unwrap().snake, cells(&[(8, 3), (8, 4), (7, 4)]));
}

#[test]
fn a_lesson_that_is_edited_by_hand_reloads_unless_that_would_lose_work() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("a.ron"), course::opening().to_ron().unwrap());
    std::fs::write(&path, &text).unwrap();
    let mut window = Window::open(Some(&path));
    std::fs::write(&path, text.replace("seed: 1,", r#"sources: {"array": "int = 1;"},"#)).unwrap();
    window.until("Line 1:").lacks("Dynamic array");
    std::fs::write(&path, "Lesson(").unwrap();
    window.until("could not be opened");
    std::fs::write(&path, text.replace("One snake, stored two ways", "By hand")).unwrap();
    window.until("By hand").click("Edit").fill("Title", "Mine");
    std::fs::write(&path, &text).unwrap();
    window.until("It was not reloaded").shows("Mine");
}
