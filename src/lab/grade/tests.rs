use super::*;
use crate::lab::gradebook::{Row, to_csv};
use crate::lesson::course;
use crate::machine::ProblemKind;
use crate::session::tests::open;
use crate::text::Language;

const STARTER: &str = include_str!("../../../assignment/snake.c");
const SOLUTION: &str = "
  if (!grow) erase_cell(tail->cell.x, tail->cell.y);
  draw_cell(to.x, to.y);
  snake_place(to.x, to.y);
  if (!grow) {
    Node *old = tail;
    tail = tail->next;
    free(old);
  }
";

fn exam() -> Exam {
    let lesson = Lesson::parse(include_str!("../../../assignment/assignment.ron")).unwrap();
    Exam::new(lesson, 10, 1, 100_000).unwrap()
}

/// The starter file, finished, and then with one slip.
fn solved(right: &str, wrong: &str) -> String {
    let opening = "beside(head->cell, direction);";
    STARTER.replace(opening, &format!("{opening}{}", SOLUTION.replacen(right, wrong, 1)))
}

fn pass(source: &str) -> Pass {
    match exam().grade("mine", source) {
        Verdict::Pass(pass) => pass,
        other => panic!("{other:?}"),
    }
}

fn fail(source: &str) -> Fail {
    match exam().grade("mine", source) {
        Verdict::Fail(fail) => *fail,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_starter_fails_until_it_is_finished() {
    assert_eq!(fail(STARTER).problem.move_number, 1);
    let finished = pass(&solved("", ""));
    assert_eq!((finished.leaked_blocks, finished.mishaps), (0, 0));
    assert!(!finished.growth.unwrap().grows());
    assert_eq!(pass(&solved("free(old);", "")).leaked_blocks, 17);
}

#[test]
fn the_assignment_catches_drawing_before_erasing() {
    let slip = fail(&solved(
        "Node *old = tail;",
        "Node *old = tail; erase_cell(old->cell.x, old->cell.y);",
    ));
    assert_eq!((slip.variation, slip.problem.move_number), (0, 5));
}

#[test]
fn a_variation_catches_what_the_lesson_does_not() {
    let slip = fail(&solved("draw_cell", "if (to.x < 10 && to.y > 1) draw_cell"));
    assert!(slip.variation > 0);
}

#[test]
fn growth_tells_the_structures_apart() {
    let grows = |source: &str| pass(source).growth.unwrap().grows();
    for name in ["array", "static-array", "singly", "circular-head"] {
        assert!(grows(course::program(name).unwrap()), "{name}");
    }
    for name in ["ring", "circular", "circular-both", "doubly"] {
        assert!(!grows(course::program(name).unwrap()), "{name}");
    }
    let moved_at_once = "static Point all[200];
        memmove(all, all + 1, placed * sizeof(Point)); draw_cell";
    let source = solved("draw_cell", moved_at_once)
        .replace("Node *tail;", "#include <string.h>\nint placed; Node *tail;")
        .replace("fresh->next = NULL;", "fresh->next = NULL; placed++;");
    assert!(grows(&source));
}

#[test]
fn a_hand_back_opens_on_the_failing_step() {
    for (right, wrong, kind) in [
        ("tail = tail->next;", "free(tail); tail = tail->next;", ProblemKind::UseAfterFree),
        ("draw_cell", "if (!grow) draw_cell", ProblemKind::Diverged),
    ] {
        let Fail { problem, hand_back, .. } = fail(&solved(right, wrong));
        assert_eq!(problem.kind, kind);
        let moment = open(Lesson::parse(&hand_back.to_ron().unwrap()).unwrap()).moment().unwrap();
        assert_eq!(moment.lanes[0].problem, Some(problem));
    }
}

#[test]
fn a_program_that_never_ends_fails_and_one_that_cannot_run_is_refused() {
    assert_eq!(
        fail(&solved("draw_cell", "for (;;) draw_cell")).problem.kind,
        ProblemKind::StepLimit
    );
    assert!(matches!(exam().grade("mine", &solved(";", "")), Verdict::Refused(_)));
    let piloted = course::opening().with_game(|game| game.play = Play::pilot(5));
    let exam = Exam::new(piloted, 2, 1, 100_000).unwrap();
    assert!(matches!(exam.grade("mine", STARTER), Verdict::Refused(_)));
    assert!(matches!(exam.grade("bfs", course::program("bfs").unwrap()), Verdict::Pass(_)));
}

#[test]
fn no_cell_of_the_table_can_become_a_formula() {
    let names = [
        "=1+1.c", "+a.c", "-a.c", "@a.c", " =a.c", "\t=a.c", "\r=a.c", "＝a.c", "a;=b.c", "a,=b.c",
    ];
    let verdict = exam().grade("mine", "#error =cmd");
    let table = to_csv(&names.map(|name| Row::new(name, &verdict, name, Language::English)));
    let mut reader = csv::Reader::from_reader(&table[..]);
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), names.len());
    for cell in rows.iter().flatten().flat_map(|cell| cell.split(';')) {
        assert!(!cell.trim_start().starts_with(['=', '+', '-', '@', '＝']), "{cell}");
    }
}
