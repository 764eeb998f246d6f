//! Lessons that earlier releases saved open whole, and at the place where they were left.

use std::path::Path;

use super::*;

#[test]
fn a_released_lesson_opens_at_its_place_and_saves_as_itself() {
    let files = Path::new("tests/cases/released").read_dir().unwrap().map(|it| it.unwrap().path());
    let lessons: Vec<_> = files.filter(|path| path.extension().unwrap() == "ron").collect();
    assert_eq!(lessons.len(), 7);
    for path in lessons {
        let read = |ending| std::fs::read_to_string(path.with_extension(ending)).unwrap();
        let expected: serde_json::Value = serde_json::from_str(&read("json")).unwrap();
        let lesson = Lesson::parse(&read("ron")).unwrap();
        assert_eq!(lesson.to_ron().unwrap(), read("ron"), "{path:?}");

        let mut session = open(lesson);
        let moment = session.moment().unwrap();
        let place = format!("{}:{}", moment.stage.move_number(), moment.playhead.step);
        assert_eq!(place, expected["opens_at"], "{path:?}");
        let end = session.after(Command::Jump(Way::Forward));
        assert_eq!((end.lost_notes, end.lost_questions), (vec![], vec![]), "{path:?}");
    }
}

#[test]
fn a_plain_program_sheds_the_board_that_it_was_saved_with() {
    let saved = Lesson::parse(include_str!("../../../tests/cases/released/plain-program.ron"));
    let moment = open(saved.unwrap()).moment().unwrap();
    assert!(moment.snake().is_none() && moment.lesson.game.is_none());
    let text = moment.to_lesson().to_ron().unwrap();
    assert!(!text.contains("board"), "{text}");
    assert_eq!(open(Lesson::parse(&text).unwrap()).place(), moment.place);
}
