//! Every point of the course, as the back row sees it.

use emath::{Pos2, Rect, Vec2, vec2};

use super::stress::Stress;
use crate::diagram::tests::{flaw, labels, true_width};
use crate::diagram::{Face, Pen, Scene, Shape, Subject};
use crate::lesson::{About, Lesson, Note, Unit, course};
use crate::screen::tests::assert_orderly;
use crate::screen::tokens::code::CHARACTER_WIDTH;
use crate::screen::tokens::{GAP, ITEM_GAP, lane};
use crate::screen::*;
use crate::session::tests::open;
use crate::session::{Command, Moment, PointKind, Way};
use crate::text::Language;

const LEAST: f32 = 18.0;
/// What the window's margins leave of 1024×768, and of 1920×1080 at its zoom.
const SIZES: [Vec2; 2] = [vec2(1008.0, 752.0), vec2(1355.0, 755.0)];

struct Fonts;

impl Measure for Fonts {
    fn width(&self, text: &str, face: Face, size: f32) -> f32 {
        true_width(text, face, size)
    }
}

fn told(lesson: Lesson) -> Vec<Moment> {
    let mut session = open(lesson);
    session.after(Command::AskQuestions(true));
    session.after(Command::SetUnit(Unit::Point));
    let mut moments = vec![session.after(Command::GoToPoint(0))];
    while !moments.last().unwrap().tour.unwrap().is_at_last() {
        moments.push(session.after(Command::Step(Way::Forward)));
    }
    moments
}

fn lesson(number: usize) -> Lesson {
    course::lessons().into_iter().nth(number - 1).unwrap()
}

fn projected<R>(moment: &Moment, language: Language, with: impl FnOnce(&Input) -> R) -> R {
    let (choices, listings) = (Choices::for_moment(moment), Listings::default());
    let input = Input::new(moment, &choices, &Fonts, &listings);
    with(&Input { medium: Medium::Projector, language, ..input })
}

fn parts(input: &Input, size: Vec2) -> Vec<(Rect, Part)> {
    let panes = Screen::arrange(input, Rect::from_min_size(Pos2::ZERO, size)).panes;
    panes.into_iter().flat_map(|pane| pane.parts).collect()
}

fn said(moment: &Moment) -> String {
    let text = |(_, part)| if let Part::Passage(it) = part { Some(it.text) } else { None };
    let parts = projected(moment, Language::English, |input| parts(input, SIZES[0]));
    parts.into_iter().filter_map(text).collect()
}

/// What is too small, is cut, or lies over something else.
fn fault(input: &Input, rect: Rect, part: &Part) -> Option<String> {
    let prose = |text: &str, sizes, room: Vec2| {
        let paragraph = Paragraph::fit(&Fonts, text, sizes, room);
        let is_small = paragraph.lines().flat_map(|(_, runs)| runs).any(|run| run.size < LEAST);
        (is_small || paragraph.height() > room.y + 0.1).then(|| format!("{text:?} does not fit"))
    };
    match part {
        Part::Passage(it) => prose(&it.text, it.sizes, rect.size()),
        Part::Sentence(it) => prose(&it.text, it.sizes, rect.size() - 2.0 * lane::SENTENCE_PADDING),
        Part::Choice(it) => prose(&it.text, it.sizes, rect.size() - vec2(2.0 * GAP, 0.0)),
        Part::Row(row) => {
            let width = |inline: &Inline| match inline {
                Inline::Words(it) | Inline::Explained(it, _) | Inline::Pill(it)
                    if it.size < LEAST =>
                {
                    f32::INFINITY
                }
                Inline::Words(it) | Inline::Explained(it, _) | Inline::Pill(it) => {
                    true_width(&it.text, it.face, it.size) + ITEM_GAP
                }
                Inline::Space(width) => *width,
                Inline::Dots(dots) => dots.width(),
                _ => LEAST,
            };
            let whole: f32 = row.left.iter().chain(&row.right).map(width).sum();
            (whole > rect.width() + ITEM_GAP).then(|| format!("{row:?} does not fit"))
        }
        Part::Code(code) => {
            let text = |row| code.listing.pieces(row).map(|(_, text, _)| text).collect::<String>();
            let is_cut = |text: &String| {
                let width = text.chars().count() as f32 * code.size * CHARACTER_WIDTH;
                code.indent() + width > rect.width()
            };
            let rows = code.rows.clone().filter(|&row| row < code.listing.lines.len());
            let fewest = if Stress::of(input) == Stress::Board { 4 } else { 6 };
            let is_poor = code.rows.len() < fewest || code.size.min(code.number_size) < LEAST;
            rows.map(text).find(is_cut).or(is_poor.then(|| "too little code".into()))
        }
        // A game lays out its own screen.
        Part::Picture(it) if it.subject == Subject::Console => None,
        Part::Picture(it) => {
            let (moment, language, size) = (input.moment, input.language, rect.size());
            let (lane, least_text) = (&moment.lanes[it.lane], it.least_text);
            let diagram = Scene { moment, lane, language, size, least_text }.draw(it.subject);
            let poor = labels(&diagram).find(|it| it.size < LEAST || it.text.ends_with('…'));
            let found = poor.map(|it| format!("{:?} is small or cut", it.text));
            found
                .or_else(|| flaw(&diagram, size))
                .map(|flaw| format!("{:?} in {size}: {flaw}", it.subject))
        }
        Part::Chart(it) => {
            it.numbers.iter().find(|it| it.2.size < LEAST).map(|it| it.2.text.clone())
        }
        Part::Output(it) => {
            (it.heading.iter().chain([&it.text]).any(|it| it.size < LEAST)).then(|| "output".into())
        }
        _ => None,
    }
}

#[test]
fn at_every_point_of_the_course_nothing_is_small_or_cut_or_over_anything_else() {
    let mut faults = Vec::new();
    for (number, lesson) in (1..).zip(course::lessons()) {
        for (point, moment) in (1..).zip(told(lesson)) {
            for (language, size) in
                Language::ALL.into_iter().flat_map(|it| SIZES.map(|size| (it, size)))
            {
                projected(&moment, language, |input| {
                    assert_orderly(input, size);
                    let parts = parts(input, size);
                    let found = parts.iter().filter_map(|(rect, part)| fault(input, *rect, part));
                    faults.extend(
                        found.map(|it| format!("{number}.{point} {language:?} {size}: {it}")),
                    );
                });
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn the_room_goes_to_what_a_note_is_about() {
    let room_of = |about, is_it: fn(&Part) -> bool| -> f32 {
        let notes = vec![Note { move_number: 1, about, ..Note::default() }];
        let moment = told(Lesson { notes, questions: Vec::new(), ..lesson(2) }).remove(1);
        let parts = projected(&moment, Language::English, |input| parts(input, SIZES[0]));
        parts.iter().filter(|(_, part)| is_it(part)).map(|(rect, _)| rect.area()).sum()
    };
    let gain = |about, is_it| room_of(Some(about), is_it) / room_of(None, is_it);
    assert!(
        gain(About::Board, |it| matches!(it, Part::Picture(it) if it.subject == Subject::Board))
            > 2.0
    );
    assert!(gain(About::Code, |it| matches!(it, Part::Code(_))) > 1.3);
    assert!(
        room_of(Some(About::Chart), |it| matches!(it, Part::Chart(_)))
            > 0.5 * SIZES[0].x * SIZES[0].y
    );
}

#[test]
fn each_point_has_its_own_words_and_the_way_there_has_none() {
    for moment in told(lesson(2)) {
        let (lesson, said) = (&moment.lesson, said(&moment));
        let wanted = match moment.tour.unwrap().point.unwrap().kind {
            PointKind::Goal => lesson.goal.as_ref().unwrap(),
            PointKind::Note(index) | PointKind::Line(index) => &lesson.notes[index].text,
            PointKind::Question(index) | PointKind::Answer(index) => &lesson.questions[index].ask,
            _ => lesson.takeaway.as_ref().unwrap(),
        };
        assert!(said.starts_with(wanted.get(Language::English).lines().next().unwrap()), "{said}");
        assert!(moment.approach.iter().all(|passing| self::said(passing).is_empty()));
    }
}

/// Of a lesson at 1024×768 in English: each point's moment, and its parts.
fn shown(number: usize) -> impl Iterator<Item = (Moment, Vec<Part>)> {
    told(lesson(number)).into_iter().map(|moment| {
        let parts = projected(&moment, Language::English, |input| parts(input, SIZES[0]));
        (moment, parts.into_iter().map(|(_, part)| part).collect())
    })
}

fn has_words(parts: &[Part], text: &str) -> bool {
    let is_it = |it: &Inline| matches!(it, Inline::Words(it) if it.text.contains(text));
    parts.iter().any(|it| matches!(it, Part::Row(it) if it.left.iter().chain(&it.right).any(is_it)))
}

#[test]
fn a_question_before_a_search_shows_nothing_of_the_last_one() {
    for (number, index) in [(9, 3), (10, 1), (11, 0)] {
        let is_it = |it: &Moment| it.is_asking() && it.asked.as_ref().unwrap().index == index;
        let (_, parts) = shown(number).find(|(moment, _)| is_it(moment)).unwrap();
        assert!(!has_words(&parts, "Queue") && !has_words(&parts, "Path stack"), "{number}");
    }
}

#[test]
fn a_search_has_the_legend_of_its_codes_and_a_vast_board_its_score() {
    let mut searches = shown(9).filter(|(_, parts)| has_words(parts, "Queue")).peekable();
    assert!(searches.peek().is_some());
    assert!(searches.all(|(moment, parts)| {
        let shows_steps = moment.note().is_some_and(|note| note.cells.is_some());
        has_words(&parts, if shows_steps { "steps from the head" } else { "chess: 1 up" })
    }));
    assert!(has_words(&shown(15).last().unwrap().1, "201"));
}

#[test]
fn code_that_has_returned_rests_on_its_last_lines() {
    let (_, parts) = shown(4).last().unwrap();
    let code = parts.iter().find_map(|it| if let Part::Code(it) = it { Some(it) } else { None });
    let code = code.unwrap();
    assert!(code.rows.clone().flat_map(|row| code.listing.pieces(row)).any(|it| it.1 == "free"));
}

#[test]
fn a_ring_that_came_apart_shows_the_pointer_that_dangles() {
    let moments = told(lesson(18));
    let moment = moments
        .iter()
        .find(|it| {
            it.lanes[0].problem.is_some()
                && it.tour.unwrap().point.unwrap().kind == PointKind::Problem
        })
        .unwrap();
    assert!(said(moment).contains("`rear` points to memory that was freed"));
    let (lane, language, size) = (&moment.lanes[0], Language::English, vec2(900.0, 160.0));
    let diagram = Scene { moment, lane, language, size, least_text: LEAST }.draw(Subject::Body);
    let is_dangling = |pen: &Pen| pen.dashed && pen.ink == crate::diagram::Ink::Wrong;
    assert!(diagram.words().any(|word| word == "rear"));
    assert!(
        diagram
            .items
            .iter()
            .any(|it| matches!(&it.shape, Shape::Arrow { pen, .. } if is_dangling(pen)))
    );
}

#[test]
fn no_line_ends_with_an_opening_mark_or_begins_with_a_closing_one_or_parts_a_pair() {
    let text = "请用“改代码”交换（这两行），方向是 (0, −1)。然后 `rear->next` 指向《蛇尾》！";
    for width in 110..500 {
        let paragraph = Paragraph::wrap(&Fonts, text, Face::Sans, 18.0, width as f32);
        let lines: Vec<String> =
            paragraph.lines().map(|(_, runs)| runs.map(|it| it.text).collect()).collect();
        assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '`'], ""));
        for line in &lines {
            assert!(
                !line.ends_with(['“', '（', '《'])
                    && !line.starts_with(['”', '）', '》', '，', '。', '！']),
                "{lines:?}"
            );
        }
        for whole in ["(0, −1)", "rear->next"] {
            assert!(lines.iter().any(|line| line.contains(whole)), "{lines:?}");
        }
    }
}
