//! Stepping from point to point.

use super::travel::picture;
use super::*;
use crate::lesson::{Anchor, Note, Start};
use PointKind::*;

/// Two lanes with three notes and two questions, as the first release would have saved it.
const OLDER: &str = r#"Lesson(version: 1, title: "", board: (rows: 5, cols: 9),
    snake: [(3, 1), (2, 1), (1, 1)], food: [(0, 0)], programs: ["array", "circular"],
    play: Moves([Right, Right, Right, Down, Down, Left]), start: (move: 1, at: "shift"),
    notes: [(text: "all"), (move: 2, at: "splice", text: "spliced"), (move: 6, text: "late"),
        (move: 2, at: "no such line", text: "lost")],
    questions: [(move: 2, at: "unlink", ask: "", answer: Node("rear->next")),
        (move: 1, at: "length--;", ask: "", answer: Number("length"))])"#;

fn by_point(lesson: Lesson) -> Stepper {
    let mut session = open(lesson);
    session.after(Command::AskQuestions(true));
    session.after(Command::SetUnit(Unit::Point));
    session
}

fn kind(moment: &Moment) -> PointKind {
    moment.tour.unwrap().point.unwrap().kind
}

/// Every point of a lesson, with its questions on.
pub fn told(lesson: Lesson) -> Vec<Moment> {
    let mut session = by_point(lesson);
    let mut moments = vec![session.moment().unwrap()];
    while kind(moments.last().unwrap()) != Takeaway {
        assert!(moments.len() < 200);
        moments.push(session.after(Command::Step(Way::Forward)));
    }
    moments
}

#[test]
fn an_older_lesson_gets_its_points_from_its_notes_and_questions() {
    let moments = told(Lesson::parse(OLDER).unwrap());
    assert_eq!(
        moments.iter().map(kind).collect::<Vec<_>>(),
        [Goal, Note(0), Question(1), Answer(1), Note(1), Question(0), Answer(0), Note(2), Takeaway]
    );
    assert_eq!(line_on_show(&moments[0]), "body[i] = body[i + 1];");
    assert!(moments[2].is_asking() && moments[3].asked.as_ref().unwrap().verdict.is_some());
    assert_eq!(moments[4].tour.unwrap().point.unwrap().lane, Some(1));
    assert!(moments[8].outcome.is_some());
    for (nth, moment) in moments.iter().enumerate() {
        assert_eq!((moment.tour.unwrap().passed, moment.tour.unwrap().count), (nth + 1, 9));
    }
}

#[test]
fn going_back_retraces_every_point_of_the_course() {
    for lesson in course::lessons() {
        let (moments, mut session) = (told(lesson.clone()), by_point(lesson));
        session.after(Command::GoToPoint(usize::MAX));
        for earlier in moments.iter().rev().skip(1) {
            let moment = session.after(Command::Step(Way::Back));
            assert_eq!((kind(&moment), picture(&moment)), (kind(earlier), picture(earlier)));
        }
    }
}

#[test]
fn a_stretch_goes_line_by_line_and_its_note_ends_with_it() {
    let mut lesson = Lesson::parse(OLDER).unwrap();
    let until = Some(Anchor { move_number: 3, at: Some("unlink".into()), nth: None });
    let at = Some("new".into());
    lesson.notes = vec![Note { move_number: 3, at, until, by_line: true, ..Note::default() }];
    (lesson.questions, lesson.programs) = (Vec::new(), vec!["circular".into()]);
    lesson.start = Start::default();
    let moments = told(lesson.clone());
    assert_eq!(
        moments[1..moments.len() - 1].iter().map(line_on_show).collect::<Vec<_>>(),
        [
            "Node *fresh = new_node(to);",
            "fresh->next = rear->next;",
            "rear->next = fresh;",
            "rear = fresh;",
            "if (!grow) {",
            "Node *tail = rear->next;"
        ]
    );
    let shown = open(lesson).walk().filter(|moment| moment.note().is_some());
    assert_eq!(shown.count(), 6);
}

#[test]
fn a_bug_closes_with_its_problem_its_cause_and_the_takeaway_on_the_guilty_line() {
    let moments = told(course::lessons().swap_remove(17));
    let [.., problem, cause, takeaway] = &moments[..] else { panic!() };
    assert_eq!([problem, cause, takeaway].map(kind), [Problem, Cause, Takeaway]);
    assert_eq!([problem, cause, takeaway].map(line_on_show), ["rear->next = node;"; 3]);
}

#[test]
fn from_between_points_a_press_goes_to_the_nearest() {
    let mut session = by_point(Lesson::parse(OLDER).unwrap());
    for (way, nearest) in [(Way::Forward, Question(0)), (Way::Back, Note(1))] {
        session.after(Command::GoToPoint(4));
        let between = session.after(Command::StepBy(Unit::Line, Way::Forward));
        assert_eq!(between.tour.unwrap().point, None);
        assert_eq!(kind(&session.after(Command::Step(way))), nearest);
    }
}

#[test]
fn a_press_forward_plays_the_way_in_order_and_a_press_back_does_not() {
    let mut session = by_point(Lesson::parse(OLDER).unwrap());
    let mut played = 0;
    for way in [[Way::Forward; 8], [Way::Back; 8]].concat() {
        let (from, to) = (session.moment().unwrap(), session.after(Command::Step(way)));
        let approach = block_on(session.session.approach());
        let passed = approach.iter().map(|moment| moment.playhead.position);
        let all: Vec<f64> = [from.playhead.position].into_iter().chain(passed).collect();
        assert!(approach.is_empty() || way == Way::Forward && all.is_sorted_by(|a, b| a < b));
        assert!(
            approach.iter().all(|it| it.is_passing && it.playhead.position < to.playhead.position)
        );
        played += approach.len();
    }
    assert!(played > 20, "{played}");
}

#[test]
fn a_lesson_that_is_saved_on_a_questions_step_opens_before_it() {
    let lesson = Lesson::parse(OLDER).unwrap();
    let pinned = open(lesson.clone()).after(Command::GoTo(lesson.questions[0].anchor()));
    let mut session = open(pinned.to_lesson());
    assert_eq!(session.moment().unwrap().playhead.step, pinned.playhead.step - 1);
    session.after(Command::AskQuestions(true));
    assert!(session.after(Command::Step(Way::Forward)).is_asking());
}

#[test]
fn an_edit_keeps_the_point_and_back_never_goes_forward() {
    let mut lesson = Lesson::parse(OLDER).unwrap();
    let mut session = by_point(lesson.clone());
    lesson.toggle_breakpoint(crate::lesson::Breakpoint::at("array", 40));
    assert_eq!(kind(&session.edit(lesson)), Goal);
    assert_eq!(kind(&session.after(Command::Step(Way::Forward))), Note(0));
    session.after(Command::Jump(Way::Back));
    assert_eq!(session.after(Command::Step(Way::Back)).stage, Stage::SetUp);
}

#[test]
fn a_stretch_has_every_line_once_whether_or_not_a_question_in_it_is_asked() {
    let text = r#"Lesson(version: 1, title: "", programs: ["p"], start: (by: Point),
        notes: [(by_line: true, text: "")],
        questions: [(move: 1, at: "n = 3;", ask: "", answer: Number("n"))],
        sources: {"p": "int main(void) {\nint n = 1;\nn = 2;\nn = 3;\nreturn n;\n}"})"#;
    for asks in [false, true] {
        let mut session = open(Lesson::parse(text).unwrap());
        session.after(Command::AskQuestions(asks));
        let lines = (0..6).map(|_| session.after(Command::Step(Way::Forward)).lanes[0].line());
        assert_eq!(lines.flatten().collect::<Vec<_>>(), [1, 2, 3, 4, 5], "{asks}");
    }
}
