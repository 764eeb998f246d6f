use std::collections::HashSet;

use ron::extensions::Extensions;

use super::*;
use crate::export::pose::Posed;
use crate::export::sheet::Sheet;
use crate::game::Cell;
use crate::lesson::Answer;
use crate::lesson::course::Number;
use crate::session::Solution;

/// Lesson 2 with other questions.
fn asking(questions: &str) -> Lesson {
    let questions = file::parse_ron(questions, 0..questions.len(), Extensions::empty()).unwrap();
    Lesson { questions, ..course::opening() }
}

fn deal(lesson: &Lesson, seed: u64, count: usize) -> Vec<Vec<Posed>> {
    let never = Cancel::default();
    let mut dealer = Dealer::new(lesson, seed, &never).unwrap();
    (0..count).map(|_| dealer.deal().unwrap()).collect()
}

/// The snake in a question's picture, tail first.
fn snake(posed: &Posed) -> Vec<Cell> {
    posed.moment.snake().unwrap().segments.iter().map(|segment| segment.cell).collect()
}

fn said(pages: Vec<Sheet>) -> String {
    pages.iter().map(|page| words_of(&page.to_svg(page.size))).collect()
}

#[test]
fn a_worksheet_asks_and_only_its_key_answers() {
    let lesson = asking(
        r#"[
        (move: 1, at: "splice", ask: "Is it K?", answer: Node("rear->next"), why: "Because."),
        (move: 1, at: "nowhere", ask: "Lost?", answer: Number("1")),
        (move: 2, at: "draw", ask: "How much?", answer: Number("grow + 4710 + 1")),
        (move: 3, at: "draw", ask: "Which?", answer: Choice([(text: "Fasts"), (text: "Eats", when: "grow")])),
    ]"#,
    );
    let (fonts, variant) = (Fonts::with(Database::new), Some(Variant { number: 7, seed: 815 }));
    let studio = Studio { fonts: &fonts, palette: &LIGHT, language: Language::English };
    let posed = deal(&lesson, 815, 1).remove(0);
    let sheet = said(worksheet::worksheet(&lesson, &posed, variant, studio));
    assert_says(&sheet, &["Sheet 7", "1. Is it K?", "2. How much?", "3. Which?", "Fasts"]);
    assert_says(&sheet, &["rear->next = fresh;"]);
    assert!(!["Because", "4711", "Lost", "seed"].iter().any(|secret| sheet.contains(secret)));
    let key = said(worksheet::key(&lesson, &posed, variant, studio));
    assert_says(&key, &["Sheet 7", "seed 815", "1. Is it K? K Because.", "2. How much? 4711"]);
    assert_says(&key, &["3. Which? Eats"]);
    let made = make(&request(Format::Key), &lesson).unwrap();
    assert_eq!(made.contents, Contents::Sheets { lost: 1, different: 1 });
    let silent = Lesson { questions: Vec::new(), ..lesson };
    assert!(refusal(&request(Format::Worksheet), &silent).contains("no questions"));
}

#[test]
fn the_key_s_answers_are_those_of_the_printed_positions() {
    let lesson = asking(
        r#"[
        (move: 2, at: "draw", ask: "Copies?", answer: Count("shift")),
        (move: 2, at: "unlink", ask: "New tail?", answer: Node("rear->next")),
        (move: 2, at: "unlink", ask: "Head?", answer: Cell("rear->cell")),
    ]"#,
    );
    let mut answers: [HashSet<String>; 3] = Default::default();
    for sheet in deal(&lesson, 1, 12) {
        let [count, node, cell] = &sheet[..] else { panic!() };
        // A picture of a move has the old tail and the new head.
        assert_eq!(count.solution, Solution::Number(snake(count).len() as i128 - 2));
        assert_eq!(node.solution, Solution::Node(node.moment.snake().unwrap().segments[1].name()));
        assert_eq!(cell.solution, Solution::Cell(*snake(cell).last().unwrap()));
        for (posed, seen) in sheet.iter().zip(&mut answers) {
            seen.insert(posed.solution.spell(posed.question(), Language::English));
        }
    }
    assert!(answers.iter().all(|seen| seen.len() >= 3), "{answers:?}");
}

#[test]
fn sheets_differ_and_a_seed_deals_the_same_ones_again() {
    let lesson = course::opening();
    let snakes = |seed, count| -> Vec<_> {
        deal(&lesson, seed, count).iter().flatten().map(snake).collect()
    };
    let (five, other) = (snakes(1, 5), snakes(2, 5));
    assert_eq!(five.iter().chain(&other).collect::<HashSet<_>>().len(), 2 * five.len());
    assert!(five.starts_with(&snakes(1, 2)));
    let keys = make(&Request { variants: Some(4), ..request(Format::Key) }, &lesson).unwrap();
    assert_eq!(keys.contents, Contents::Sheets { lost: 0, different: 4 });
    assert_eq!(String::from_utf8_lossy(&keys.bytes).matches("/MediaBox").count(), 4);
    let plain = course::lesson(Number(22)).unwrap();
    let same = make(&Request { variants: Some(4), ..request(Format::Key) }, &plain).unwrap();
    assert_eq!(same.contents, Contents::Sheets { lost: 0, different: 1 });
}

#[test]
fn every_question_of_the_course_is_asked_on_a_position_of_its_own() {
    let has_questions = |it: &Lesson| it.game.is_some() && !it.questions.is_empty();
    for lesson in course::lessons().into_iter().filter(has_questions) {
        let sheet = deal(&lesson, USUAL_SEED, 1).remove(0);
        let snakes: HashSet<_> = sheet.iter().map(snake).collect();
        assert_eq!(snakes.len(), lesson.questions.len(), "{:?}", lesson.title);
        let is_varied = |posed: &Posed| posed.moment.lesson.game != lesson.game;
        assert!(sheet.iter().all(is_varied), "{:?}", lesson.title);
        for posed in sheet.iter().filter(|it| it.question().answer == Answer::Path) {
            let search = posed.moment.lanes[0].search.as_ref().unwrap();
            let left =
                (search.slots.as_ref().unwrap().first, search.waiting.len(), search.path.len());
            assert_eq!(left, (0, 0, 0), "{:?}", lesson.title);
        }
    }
}

#[test]
fn a_question_that_names_a_cell_keeps_the_lesson_s_position() {
    let lesson = asking(
        r#"[
        (move: 1, at: "draw", ask: {"en": "Is it there?", "zh": "是（3，4）吗？"}, answer: Number("1")),
        (move: 1, at: "draw", ask: "Is it there (yes, no)?", answer: Number("1")),
    ]"#,
    );
    let sheet = deal(&lesson, 1, 1).remove(0);
    let is_kept = sheet.iter().map(|posed| posed.moment.lesson.game == lesson.game);
    assert_eq!(is_kept.collect::<Vec<_>>(), [true, false]);
}
