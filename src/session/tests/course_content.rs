//! The built-in course: its notes, its questions and its bugs.

use super::*;
use crate::lesson::{Anchor, Answer};
use crate::machine::ProblemKind;
use crate::text::{Language, Text};

fn numbered(number: usize) -> Lesson {
    course::lessons().swap_remove(number - 1)
}

/// Each lesson's answers as they would be typed, worked out from its C and its board.
const ANSWERS: [&[&str]; 36] = [
    &["120", "G", "1"],
    &["9", "C", "10"],
    &["D", "1", "5", "0"],
    &["A", "E", "C", "3"],
    &["15", "3"],
    &["9", "C"],
    &["C", "10", "3"],
    &["0", "D"],
    &["5,1", "4", "8,4", "9,3 9,2 8,2 7,2 6,2 5,2 4,2 3,2 2,2"],
    &["2,5", "2,4 2,3 2,2 2,1 2,0"],
    &["16", "2"],
    &["1"],
    &["4,3"],
    &["5"],
    &[],
    &["3"],
    &["5"],
    &["F"],
    &["3,3"],
    &["1"],
    &["1,3", "9,4"],
    &["5"],
    &["2,5", "1,7"],
    &["4,4", "2"],
    &["10", "3"],
    &["2", "3,3"],
    &["2"],
    &["4", "8"],
    &["8", "1"],
    &["1", "2"],
    &["1", "2"],
    &["3", "3"],
    &["2", "25", "3"],
    &["4", "7"],
    &["4", "5"],
    &["2"],
];

fn verdict(session: &mut Stepper, question: usize, reply: Option<&str>) -> Verdict {
    assert!(session.after(Command::Pose(question)).is_asking(), "question {question}");
    session.after(Command::Answer(reply.map(Into::into))).asked.unwrap().verdict.unwrap()
}

#[test]
fn every_lesson_has_a_goal_a_takeaway_and_a_place_for_all_that_it_says_in_both_languages() {
    for lesson in course::lessons() {
        let mut texts =
            vec![&lesson.title, lesson.goal.as_ref().unwrap(), lesson.takeaway.as_ref().unwrap()];
        texts.extend(lesson.notes.iter().flat_map(|note| note.title.iter().chain([&note.text])));
        for question in &lesson.questions {
            texts.extend([&question.ask, question.why.as_ref().unwrap()]);
            if let Answer::Choice(choices) = &question.answer {
                texts.extend(choices.iter().map(|choice| &choice.text));
            }
        }
        for text in texts {
            assert!(
                matches!(text, Text::Translated(both) if both.keys().eq(["en", "zh"])),
                "{text:?}"
            );
        }
        let mut session = open(lesson.clone());
        let opening = session.session.cursor().position();
        let end = session.after(Command::Jump(Way::Forward));
        assert_eq!((end.lost_notes, end.lost_questions), (vec![], vec![]), "{:?}", lesson.title);
        let timeline = session.session.cursor().timeline();
        let place = |anchor: &Anchor| block_on(timeline.locate(anchor)).map(|spot| spot.position);
        for note in &lesson.notes {
            // One that is lost has no place, which is less than any.
            let ends_later = |until: &Anchor| place(until) > place(&note.anchor());
            assert!(note.until.as_ref().is_none_or(ends_later), "{:?}", note.title);
        }
        let mut places = vec![opening];
        for index in 0..lesson.questions.len() {
            session.after(Command::Pose(index));
            places.push(session.session.cursor().position());
        }
        assert!(places.is_sorted(), "{:?} {places:?}", lesson.title);
    }
}

#[test]
fn every_question_has_the_answer_that_was_worked_out_for_it() {
    assert_eq!(course::lessons().len(), ANSWERS.len());
    for (number, answers) in (1..).zip(ANSWERS) {
        assert_eq!(numbered(number).questions.len(), answers.len(), "lesson {number}");
        let mut session = open(numbered(number));
        for (index, answer) in answers.iter().enumerate() {
            let Verdict { is_right, solution, .. } = verdict(&mut session, index, Some(answer));
            assert!(is_right, "lesson {number}: {answer} against {solution:?}");
            assert!(!verdict(&mut session, index, Some("99")).is_right);
        }
    }
}

#[test]
fn every_lesson_is_told_whole_in_thirty_presses_with_each_note_on_show_at_its_point() {
    for lesson in course::lessons() {
        let (moments, mut notes, mut answers) = (points::told(lesson.clone()), Vec::new(), 0);
        assert!(moments.len() - 1 <= 30, "{:?}: {}", lesson.title, moments.len() - 1);
        for moment in &moments {
            match moment.tour.unwrap().point.unwrap().kind {
                PointKind::Note(index) => notes.push((index, moment.note)),
                PointKind::Line(index) => assert_eq!(moment.note, Some(index)),
                PointKind::Answer(_) => answers += 1,
                _ => {}
            }
        }
        let in_order: Vec<_> = (0..lesson.notes.len()).map(|index| (index, Some(index))).collect();
        assert_eq!((notes, answers), (in_order, lesson.questions.len()), "{:?}", lesson.title);
    }
}

#[test]
fn a_note_is_short_enough_for_the_back_row_and_says_what_it_is_about() {
    for note in course::lessons().into_iter().flat_map(|lesson| lesson.notes) {
        assert!(note.about.is_some(), "{:?}", note.title);
        for (language, title, text) in [(Language::English, 30, 130), (Language::Chinese, 16, 55)] {
            for (said, most) in [(note.title.as_ref().unwrap(), title), (&note.text, text)] {
                let said = said.get(language);
                assert!(said.chars().count() <= most && !said.contains('\n'), "{said}");
            }
        }
    }
}

#[test]
fn the_first_lesson_on_show_opens_before_anything_is_written() {
    let moment = open(course::opening()).moment().unwrap();
    assert!(moment.lanes.iter().all(|lane| lane.writes.so_far == 0));
}

#[test]
fn stepping_by_any_unit_stops_at_a_question_once_and_a_step_reveals_it() {
    for unit in [Unit::Line, Unit::Call, Unit::Move] {
        let mut session = open(course::opening());
        session.after(Command::SetUnit(unit));
        session.after(Command::AskQuestions(true));
        let (mut moment, mut solutions) = (session.moment().unwrap(), Vec::new());
        while moment.outcome.is_none() {
            let was_asking = moment.is_asking();
            moment = session.after(Command::Step(Way::Forward));
            solutions.extend(
                was_asking.then(|| moment.asked.clone().unwrap().verdict.unwrap().solution),
            );
        }
        assert_eq!(
            solutions,
            [Solution::Number(9), Solution::Node("C".into()), Solution::Number(10)]
        );
        assert_eq!(moment.marks, (0, 0));
    }
}

#[test]
fn answers_follow_the_board() {
    let mut shorter = course::opening();
    shorter.setup().snake.truncate(4);
    assert_eq!(verdict(&mut open(shorter), 0, None).solution, Solution::Number(3));
}

#[test]
fn any_shortest_path_counts_and_no_other() {
    let mut lesson = numbered(9);
    let game = lesson.setup();
    (game.snake, game.food) = (vec![(1, 1).into(), (0, 1).into()], vec![(4, 2).into()]);
    game.board.walls = vec![(4, 1).into()];
    lesson.questions.drain(..3);
    lesson.questions[0].move_number = 1;
    let mut session = open(lesson);
    for (path, is_right) in [
        ("1,2 2,2 3,2 4,2", true),
        ("1,1 2,1 3,1 3,2 4,2", true),
        ("2,1 3,1 4,1 4,2", false),
        ("1,2 1,3 2,3 3,3 3,2 4,2", false),
        ("1,2 3,2 2,2 4,2", false),
    ] {
        assert_eq!(verdict(&mut session, 0, Some(path)).is_right, is_right, "{path}");
    }
}

#[test]
fn a_note_survives_an_edit_and_is_reported_once_its_line_is_gone() {
    let lesson = numbered(4);
    let mut session = open(lesson.clone());
    let mut edit = |old: &str, new: &str| {
        let mut edited = lesson.clone();
        edited.set_source("circular", course::program("circular").unwrap().replacen(old, new, 1));
        session.edit(edited);
        session.after(Command::Jump(Way::Forward))
    };
    assert_eq!(edit("  draw(to);", "  int more = 1;\n  draw(to);").lost_notes, [0; 0]);
    let lost = edit("rear->next = tail->next;", "(*rear).next = tail->next;");
    assert_eq!((lost.lost_notes, lost.lesson.notes.len()), (vec![6], 8));
}

#[test]
fn a_pinned_anchor_leads_back_to_its_step() {
    for number in [3, 9, 22] {
        let mut session = open(numbered(number));
        for _ in 0..25 {
            let here = session.after(Command::Step(Way::Forward));
            let anchor = session.after(Command::Pin(0)).pin.unwrap();
            let there = open(numbered(number)).after(Command::GoTo(anchor));
            assert!(there.place.steps == here.place.steps || here.lanes[0].site().is_none());
        }
    }
}

#[test]
fn each_suspect_has_its_bug_and_it_is_traced_to_its_line() {
    for (number, kind, culprit) in [
        (16, None, "rear->next = rear->next->next;"),
        (17, Some(ProblemKind::Diverged), "body[i] = body[i + 1];"),
        (18, Some(ProblemKind::Diverged), "rear->next = node;"),
        (19, Some(ProblemKind::Diverged), "erase(rear->next->cell);"),
        (20, Some(ProblemKind::OutOfBounds), "queue[rear++] = to;"),
    ] {
        let mut session = open(numbered(number));
        let finding = session.after(Command::Jump(Way::Forward)).finding.unwrap();
        assert_eq!((finding.lane, finding.problem.map(|problem| problem.kind)), (0, kind));
        let there = session.after(Command::GoToStep(0, finding.cause.unwrap().step));
        assert!(line_on_show(&there).contains(culprit), "{number}: {}", line_on_show(&there));
    }
    let path = |lesson| {
        let mut session = open(lesson);
        let chosen = session.after(Command::Scrub(1.0));
        chosen.lanes[0].search.as_ref().unwrap().path.len()
    };
    assert_eq!(path(Lesson { programs: vec!["bfs".into()], ..numbered(21) }), 9);
    assert!(path(numbered(21)) > 9);
}

#[test]
fn the_pilots_lessons_end_as_they_say() {
    use crate::game::Outcome::{Finished, Trapped, Won};
    for (number, outcome, score) in
        [(12, Trapped, 1), (13, Finished, 1), (14, Won, 33), (15, Finished, 201)]
    {
        let end = open(numbered(number)).after(Command::Jump(Way::Forward));
        assert_eq!(
            (end.outcome, end.game().score.min(score)),
            (Some(outcome), score),
            "{}",
            end.lesson.title.get(Language::English)
        );
    }
}

#[test]
fn two_questions_about_one_step_are_both_asked_and_a_loop_on_one_line_counts_its_turns() {
    let line = "for (int i = 0; i < 3; i++) sum += i;";
    let mut lesson =
        Lesson::of_program("mine", format!("int main(void) {{\nint sum = 5;\n{line}\n}}"));
    let question = |answer| crate::lesson::Question {
        move_number: 1,
        at: Some("int sum = 5;".into()),
        nth: None,
        ask: Text::default(),
        answer,
        why: None,
    };
    lesson.questions =
        [Answer::Number("sum".into()), Answer::Count(line.into())].map(question).into();
    let mut session = open(lesson);
    session.after(Command::AskQuestions(true));
    let verdicts = session.walk().filter_map(|moment| moment.asked?.verdict);
    let mut solutions: Vec<_> = verdicts.map(|verdict| verdict.solution).collect();
    solutions.dedup();
    assert_eq!(solutions, [Solution::Number(5), Solution::Number(3)]);
}

#[test]
fn the_whole_games_end_as_they_say() {
    let end = |number| open(numbered(number)).after(Command::Jump(Way::Forward));
    for (number, last) in [(34, "Game over"), (35, "  Game over")] {
        let end = end(number);
        let text = end.lanes[0].machine().console().text();
        assert_eq!(
            (end.outcome, &text[text.len() - 1][..]),
            (Some(crate::game::Outcome::Finished), last)
        );
    }
    assert_eq!(end(36).lanes[0].problem.as_ref().unwrap().kind, ProblemKind::NullDereference);
    let mut mended = numbered(36);
    let source = mended.sources["crash"].text().replace("prev = node->prev;", "prev = node;");
    mended.set_source("crash", source);
    mended.keys.set_horizon(Some(9000));
    let end = open(mended).after(Command::Jump(Way::Forward));
    assert_eq!(end.outcome, Some(crate::game::Outcome::Finished));
}
