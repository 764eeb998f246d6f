use emath::Pos2;

use super::pane::Mood;
use super::*;
use crate::diagram::{Face, Ink};
use crate::lesson::{Lesson, Unit, course};
use crate::session::tests::{open, own_game, played, random_lesson, searches};
use crate::session::{Command, Moment, Way};
use crate::text::Language;

const MEDIA: [Medium; 3] = [Medium::Desk, Medium::Projector, Medium::Slide];

/// Every letter is as wide as a digit.
struct Typewriter;

impl Measure for Typewriter {
    fn width(&self, text: &str, _: Face, size: f32) -> f32 {
        text.chars().count() as f32 * size * 0.6
    }
}

fn room(size: Vec2) -> Rect {
    Rect::from_min_size(Pos2::ZERO, size)
}

fn parts(moment: &Moment, medium: Medium) -> Vec<Part> {
    let (choices, listings) = (Choices::for_moment(moment), Listings::default());
    let input = Input { medium, ..Input::new(moment, &choices, &Typewriter, &listings) };
    let panes = Screen::arrange(&input, room(slide::DESIGN)).panes;
    panes.into_iter().flat_map(|pane| pane.parts).map(|(_, part)| part).collect()
}

/// Its opening, its first steps, each question before and after its answer, and its end.
fn samples(lesson: Lesson) -> Vec<Moment> {
    let questions = 0..lesson.questions.len();
    let mut session = open(lesson);
    let mut commands = vec![Command::Step(Way::Forward), Command::SetUnit(Unit::Move)];
    commands.push(Command::Step(Way::Forward));
    commands.extend(questions.flat_map(|index| [Command::Pose(index), Command::Answer(None)]));
    commands.extend([Command::Jump(Way::Back), Command::Jump(Way::Forward)]);
    let opening = session.moment().unwrap();
    commands.into_iter().map(|command| session.after(command)).chain([opening]).collect()
}

/// The first of `rects` that is empty, leaves `room` or overlaps another.
fn misplaced(rects: &[Rect], room: Rect) -> Option<Rect> {
    let is_misplaced = |&(nth, rect): &(usize, &Rect)| {
        !rect.is_positive()
            || !room.expand(0.01).contains_rect(*rect)
            || rects[..nth].iter().any(|other| other.intersects(rect.shrink(0.01)))
    };
    rects.iter().enumerate().find(is_misplaced).map(|(_, rect)| *rect)
}

pub(super) fn assert_orderly(input: &Input, size: Vec2) {
    let (panes, moment) = (Screen::arrange(input, room(size)).panes, input.moment);
    let case = (&moment.lesson.title, &moment.place, input.medium, input.choices, size);
    let rects: Vec<_> = panes.iter().map(|pane| pane.rect).collect();
    assert_eq!(misplaced(&rects, room(size)), None, "a pane of {case:?}");
    let covered: f32 = rects.iter().map(Rect::area).sum();
    assert!(covered > 0.9 * room(size).area(), "room is left over in {case:?}");
    for pane in &panes {
        let rects: Vec<_> = pane.parts.iter().map(|(rect, _)| *rect).collect();
        assert!(!rects.is_empty());
        assert_eq!(misplaced(&rects, pane.rect), None, "a part of {case:?}");
    }
}

#[test]
fn panes_fill_the_screen_and_their_parts_keep_to_them_without_overlapping() {
    let programs = ["array", "ring", "singly", "circular", "circular-head", "doubly"];
    let crowds = [3, 6].map(|count| random_lesson(&programs[..count], 1, 4));
    let pilots = ["bfs", "dfs", "greedy", "astar", "cycle", "virtual", "ring", "array"];
    let races = [4, 8].map(|count| searches::race(&pilots[..count], 1, 2));
    let games =
        [own_game(), own_game().replace("moves++", "moves /= dy")].map(|it| played(&it, "", 300));
    let lessons = course::lessons().into_iter().chain(crowds).chain(races).chain(games);
    let listings = Listings::default();
    for moment in lessons.flat_map(samples) {
        let (usual, mut other) = (Choices::for_moment(&moment), Choices::for_moment(&moment));
        (other.shows_list, other.folds_code, other.folds_notes) = (true, true, true);
        other.is_alone = true;
        other.focus(moment.lanes.len() - 1);
        for (choices, language, is_editing) in [
            (&usual, Language::English, false),
            (&usual, Language::English, true),
            (&other, Language::Chinese, false),
        ] {
            let input = Input::new(&moment, choices, &Typewriter, &listings);
            for medium in MEDIA {
                let sizes = match medium {
                    // What the window's bars leave.
                    Medium::Desk => {
                        [vec2(1008.0, 650.0), vec2(1350.0, 650.0), vec2(2400.0, 1300.0)]
                    }
                    Medium::Projector => [1008.0, 1350.0, 1800.0].map(|width| vec2(width, 752.0)),
                    Medium::Slide | Medium::Deck => {
                        [slide::DESIGN, vec2(1366.0, 1024.0), vec2(2000.0, 768.0)]
                    }
                };
                let input = Input { medium, language, is_editing, ..input };
                sizes.into_iter().for_each(|size| assert_orderly(&input, size));
            }
        }
    }
}

#[test]
fn a_leaking_line_is_red_everywhere_and_a_slide_has_the_watches_of_the_desk() {
    let leaky = |it: &Lesson| it.title.get(Language::English) == "A perfect game?";
    let lesson = course::lessons().into_iter().find(leaky).unwrap();
    let lesson = Lesson { watches: vec!["40 + 2".into()], ..lesson };
    let moment = open(lesson).walk().find(|moment| moment.lanes[0].lost > 0).unwrap();
    for medium in MEDIA {
        let (mut moods, mut marks, mut watches) = (Vec::new(), Vec::new(), Vec::new());
        for part in parts(&moment, medium) {
            match part {
                Part::Sentence(sentence) => moods.push(sentence.mood),
                Part::Code(code) => marks.extend(code.marks.present.map(|(_, mark)| mark)),
                Part::Variables(it) => watches.extend(
                    it.chips.into_iter().filter(|it| it.ink == Ink::Read).map(|it| it.value),
                ),
                _ => {}
            }
        }
        // A projector has the focused lane's code alone.
        let lanes = if medium.is_projected() { 1 } else { 2 };
        assert_eq!(moods, [Mood::Wrong, Mood::Working][..lanes], "{medium:?}");
        assert_eq!(marks, [Mark::Wrong, Mark::Ran][..lanes], "{medium:?}");
        assert_eq!(watches, ["42"].repeat(if medium == Medium::Projector { 0 } else { 2 }));
    }
}

#[test]
fn a_slide_says_what_the_guide_says_at_the_desk_and_has_nothing_to_press() {
    let said = |parts: &[Part]| {
        parts.iter().find_map(|part| match part {
            Part::Passage(passage) => Some((passage.heading.clone(), passage.text.clone())),
            _ => None,
        })
    };
    let takes_input = |part: &Part| match part {
        Part::Row(row) => {
            row.left.iter().chain(&row.right).any(|it| matches!(it, Inline::Widget(_)))
        }
        Part::Field(_) | Part::Editor(_) => true,
        _ => false,
    };
    for moment in samples(course::opening()) {
        let [desk, slide] = [Medium::Desk, Medium::Slide].map(|medium| parts(&moment, medium));
        let [(heading, text), on_slide] = [&desk, &slide].map(|parts| said(parts).unwrap());
        let pictures = format!("\n\n{}", Language::English.say("guide-pictures"));
        assert_eq!(on_slide, (heading, text.replace(&pictures, "")));
        assert!(desk.iter().any(takes_input) && !slide.iter().any(takes_input));
    }
}
