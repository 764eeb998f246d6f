mod cases;

use super::*;
use crate::lab::gradebook::{Row, to_csv};
use crate::lesson::{Play, Shape, course};
use crate::machine::ProblemKind;
use crate::session::Moment;
use crate::session::tests::open;
use crate::text::Language;

const STARTER: &str = include_str!("../../../../assignment/snake.c");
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

/// The snake in two arrays, with no word of where it is.
const ARRAYS: &str = r#"#include "snake.h"
int across[200], down[200], first, last;
void snake_place(int x, int y) { across[last] = x; down[last] = y; last = (last + 1) % 20; }
void snake_move(int way, int grow) {
  int at = (last + 19) % 20;
  int x = across[at] + (way == RIGHT) - (way == LEFT), y = down[at] + (way == DOWN) - (way == UP);
  if (!grow) { erase_cell(across[first], down[first]); first = (first + 1) % 20; }
  draw_cell(x, y);
  snake_place(x, y);
}"#;

fn assignment() -> Lesson {
    Lesson::parse(include_str!("../../../../assignment/assignment.ron")).unwrap()
}

fn exam_with(variations: u16, change: impl FnOnce(&mut Grading)) -> Exam {
    let mut lesson = assignment();
    change(&mut lesson.grading);
    Exam::new(lesson, variations, 1, 100_000).unwrap()
}

fn exam() -> Exam {
    exam_with(10, |_| ())
}

fn mine(source: &str) -> Submission {
    let sources = Ok(Sources::single("mine", source));
    Submission { student: "ann".into(), path: "ann/mine.c".into(), sources }
}

fn total(exam: &Exam, graded: &Graded) -> f64 {
    graded.earned(exam.grading().marks.unwrap(), exam.grading().cases.len()).total()
}

/// Where its hand-back opens, and the code of that line.
fn handed_back(graded: &Graded) -> (Moment, String) {
    let text = graded.hand_back.as_ref().unwrap().to_ron().unwrap();
    let moment = open(Lesson::parse(&text).unwrap()).moment().unwrap();
    let (lane, line) = (&moment.lanes[0].now, moment.lanes[0].now.site());
    let code = &lane.program.code;
    let code = line.map_or("", |site| code.source.excerpt(code.site(site).span)).into();
    (moment, code)
}

/// The starter file, finished, and then with one slip.
fn solved(right: &str, wrong: &str) -> String {
    let opening = "beside(head->cell, direction);";
    STARTER.replace(opening, &format!("{opening}{}", SOLUTION.replacen(right, wrong, 1)))
}

fn fail(source: &str) -> Fail {
    match exam().grade(&mine(source)).verdict {
        Verdict::Fail(fail) => fail,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_starter_fails_until_it_is_finished_and_each_slip_costs_its_marks() {
    let exam = exam();
    for (source, mistakes, marks) in [
        (STARTER, &[Mistake::Picture][..], 0.0),
        (&solved("", ""), &[], 9.0),
        (&solved("free(old);", ""), &[Mistake::Leak], 7.0),
        (course::program("singly").unwrap(), &[Mistake::Grows], 7.0),
        (&solved("tail = tail->next;", "old = 0;"), &[Mistake::Data], 0.0),
        (&solved(";", ""), &[Mistake::DoesNotCompile], 0.0),
        (ARRAYS, &[Mistake::Structure], 0.0),
    ] {
        let graded = exam.grade(&mine(source));
        assert_eq!(graded.mistakes(exam.grading().marks), mistakes);
        assert_eq!(total(&exam, &graded), marks, "{mistakes:?}");
    }
}

#[test]
fn the_assignment_catches_drawing_before_erasing() {
    let slip = fail(&solved(
        "Node *old = tail;",
        "Node *old = tail; erase_cell(old->cell.x, old->cell.y);",
    ));
    assert_eq!((slip.trial, slip.move_number), (0, 5));
}

#[test]
fn a_variation_catches_what_the_lesson_does_not() {
    assert!(fail(&solved("draw_cell", "if (to.x < 10 && to.y > 1) draw_cell")).trial > 0);
}

#[test]
fn a_required_structure_is_found_whatever_the_program_says_of_itself() {
    let undescribed = |name| course::program(name).unwrap().split("/*snakestep").next().unwrap();
    let renamed = undescribed("singly").replace(".x", ".col").replace("int x, y;", "int col, y;");
    let decoy = format!("{ARRAYS}\nstruct N {{ int x, y; struct N *next; }} c, b = {{0, 0, &c}};");
    for (source, shapes) in [
        (ARRAYS, &[Shape::Array][..]),
        (&decoy, &[Shape::Array]),
        (undescribed("array"), &[Shape::Array]),
        (undescribed("ring"), &[Shape::Array]),
        (&renamed, &[Shape::List]),
        (undescribed("circular"), &[Shape::List, Shape::Circular]),
        (undescribed("doubly"), &[Shape::List, Shape::Doubly]),
    ] {
        for shape in [Shape::Array, Shape::List, Shape::Circular, Shape::Doubly] {
            let graded =
                exam_with(1, |grading| grading.requires = Some(shape)).grade(&mine(source));
            let wanted = Vec::from_iter((!shapes.contains(&shape)).then_some(Mistake::Structure));
            assert_eq!(graded.mistakes(None), wanted, "{shape:?}\n{source}");
            assert_eq!(graded.checked, [Check::Picture, Check::Shape(shape)]);
        }
    }
}

#[test]
fn a_list_in_a_class_counts_and_the_library_s_queue_does_not() {
    let own = "template <class T> class queue {
        struct Node { T item; Node *next; } *first = nullptr, *last = nullptr;
      public:
        void push(T item) { last = (first ? last->next : first) = new Node{item, nullptr}; }
        void pop() { Node *old = first; first = first->next; delete old; }
        T front() { return first->item; }
        T back() { return last->item; }
    };";
    let snake = "#include \"snake.h\"
    struct At { int x, y; };
    queue<At> body;
    void snake_place(int x, int y) { body.push(At{x, y}); }
    void snake_move(int way, int grow) {
        int x = body.back().x + (way == RIGHT) - (way == LEFT);
        int y = body.back().y + (way == DOWN) - (way == UP);
        snake_place(x, y);
        if (!grow) { erase_cell(body.front().x, body.front().y); body.pop(); }
        draw_cell(x, y);
    }";
    let exam = exam_with(0, |_| ());
    for (queue, mistakes) in
        [(own, &[][..]), ("#include <queue>\nusing namespace std;", &[Mistake::Structure])]
    {
        let sources =
            Ok(Sources::of(vec![crate::c::File::new("a.cpp", &format!("{queue}\n{snake}"))]));
        let graded = exam.grade(&Submission { sources, ..mine("") });
        assert_eq!(graded.mistakes(exam.grading().marks), mistakes, "{:?}", graded.verdict);
    }
}

#[test]
fn growth_tells_the_structures_apart() {
    let exam = exam_with(0, |grading| grading.requires = None);
    let grows = |source: &str| match exam.grade(&mine(source)).verdict {
        Verdict::Pass(pass) => pass.growth.unwrap().grows(),
        other => panic!("{other:?}"),
    };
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
fn a_hand_back_names_its_student_and_opens_on_the_failing_step() {
    for (right, wrong, kind) in [
        ("tail = tail->next;", "free(tail); tail = tail->next;", ProblemKind::UseAfterFree),
        ("draw_cell", "if (!grow) draw_cell", ProblemKind::Diverged),
    ] {
        let graded = exam().grade(&mine(&solved(right, wrong)));
        let Verdict::Fail(fail) = &graded.verdict else { panic!("{graded:?}") };
        let problem = handed_back(&graded).0.lanes[0].problem.clone().unwrap();
        assert_eq!((problem.kind, &problem.message), (kind, &fail.message));
        let title = graded.hand_back.unwrap().title;
        assert!(title.versions().iter().all(|title| title.contains("ann/mine.c")));
    }
}

#[test]
fn a_leak_is_handed_back_on_the_step_that_loses_the_block() {
    let unlinking = "Node *old = tail;\n    tail = tail->next;\n    free(old);";
    let graded = exam().grade(&mine(&solved(unlinking, "tail = tail->next;")));
    assert_eq!(graded.leaked_blocks, 17);
    assert!(handed_back(&graded).1.starts_with("tail = tail->next"));
}

#[test]
fn a_budget_stops_a_program_whose_calls_each_keep_to_the_limit() {
    let (exam, delay) =
        (exam_with(10, |it| it.budget = Some(200_000)), "for (int i = 0; i < 20000; i++);");
    assert_eq!(exam.grade(&mine(&solved("", ""))).mistakes(None), []);
    let graded = exam.grade(&mine(&solved("draw_cell", &format!("{delay} draw_cell"))));
    assert_eq!(graded.mistakes(None), [Mistake::Budget]);
    assert!((200_000..250_000).contains(&graded.steps));

    let exam = exam_with(10, |it| it.budget = Some(1000));
    let dawdling =
        solved("", "").replace("fresh->next = NULL;", &format!("fresh->next = NULL; {delay}"));
    let graded = exam.grade(&mine(&dawdling));
    assert_eq!(graded.mistakes(None), [Mistake::Budget]);
    assert!(handed_back(&graded).0.lanes[0].problem.is_none());
}

#[test]
fn the_usual_budget_grows_with_what_the_lesson_s_own_program_takes() {
    let exam = exam();
    let own = exam.grade(&mine(course::program("singly").unwrap())).steps;
    assert_eq!((exam.budget(), exam.own_steps.get()), (200_000_000, Some(&own)));
    assert_eq!(Exam { own_steps: 1_000_000_000.into(), ..exam }.budget(), 20_000_000_000);
}

#[test]
fn a_program_that_never_ends_fails_and_one_that_cannot_run_is_refused() {
    let endless = fail(&solved("draw_cell", "for (;;) draw_cell"));
    assert_eq!(endless.mistake, Mistake::Problem(ProblemKind::StepLimit));
    let piloted = course::opening().with_game(|game| game.play = Play::pilot(5));
    let exam = Exam::new(piloted, 2, 1, 100_000).unwrap();
    for source in [STARTER, "int main(void) { return 0; }"] {
        assert!(matches!(exam.grade(&mine(source)).verdict, Verdict::Refused(..)));
    }
    assert!(matches!(exam.grade(&mine(course::program("bfs").unwrap())).verdict, Verdict::Pass(_)));
}

#[test]
fn what_cannot_be_checked_is_refused_by_its_field() {
    let (text, plain) = (assignment().to_ron().unwrap(), cases::lesson("").to_ron().unwrap());
    assert_eq!(Lesson::parse(&text).unwrap(), assignment());
    for (text, old, new, field) in [
        (&text, "requires: List", "requires: Tree", "grading.requires"),
        (&text, "requires: List", "budget: 0", "grading.budget"),
        (&text, "requires: List", "cases: [(output: \"\")]", "grading.cases"),
        (&text, "correct: 5.0", "correct: -1", "grading.marks.correct"),
        (&text, "correct: 5.0", "correct: NaN", "grading.marks.correct"),
        (&plain, "marks:", "requires: Array, marks:", "grading.requires"),
        (&plain, "no_leaks", "constant_time", "grading.marks.constant_time"),
    ] {
        let refusal = Lesson::parse(&text.replace(old, new)).unwrap_err();
        assert_eq!(refusal.place, crate::lesson::Place::Field(field.into()));
    }
}

#[test]
fn no_cell_of_the_table_can_become_a_formula() {
    let names = [
        "=1+1.c", "+a.c", "-a.c", "@a.c", " =a.c", "\t=a.c", "\r=a.c", "＝a.c", "a;=b.c", "a,=b.c",
    ];
    let exam = exam();
    let row = |name: &str| {
        let sources = Ok(Sources::single(name, "#error =cmd"));
        let submission = Submission { student: name.into(), path: name.into(), sources };
        Row::new(&submission, &exam.grade(&submission), exam.grading(), name, Language::English)
    };
    let table = to_csv(&names.map(row));
    let mut reader = csv::Reader::from_reader(&table[..]);
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), names.len());
    for cell in rows.iter().flatten().flat_map(|cell| cell.split(';')) {
        assert!(!cell.trim_start().starts_with(['=', '+', '-', '@', '＝']), "{cell}");
    }
}
