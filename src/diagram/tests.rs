use emath::{Pos2, Rect, Vec2, vec2};

use super::shape::{Id, Label};
use super::*;
use crate::game::{Board, Cell, Direction};
use crate::lesson::{Lesson, Play, Start, Unit, course};
use crate::session::Moment;
use crate::session::tests::{open, random_lesson};
use crate::text::Language;

/// A lane's room at 1024×768 beside another, and alone in a large window.
const SIZES: [Vec2; 2] = [vec2(680.0, 140.0), vec2(930.0, 330.0)];

fn boxes(diagram: &Diagram) -> Vec<(Id, Rect)> {
    let rect = |item: &Item| match item.shape {
        Shape::Box { rect, .. } => Some((item.id, rect)),
        _ => None,
    };
    diagram.items.iter().filter_map(rect).collect()
}

fn labels(diagram: &Diagram) -> impl Iterator<Item = &Label> {
    diagram.items.iter().filter_map(|item| match &item.shape {
        Shape::Label(label) => Some(label),
        _ => None,
    })
}

/// The first thing that is wrong with a picture.
fn flaw(diagram: &Diagram, size: Vec2) -> Option<String> {
    let (boxes, area) = (boxes(diagram), Rect::from_min_size(Pos2::ZERO, size).expand(1.0));
    for (nth, (_, rect)) in boxes.iter().enumerate() {
        if !area.contains_rect(*rect) {
            return Some(format!("a box at {rect} is clipped"));
        }
        if boxes[..nth].iter().any(|(_, other)| other.intersects(rect.shrink(0.5))) {
            return Some(format!("boxes overlap at {rect}"));
        }
    }
    for item in &diagram.items {
        let Shape::Arrow { points, target: Some(target), .. } = &item.shape else { continue };
        let (start, tip) = (points[0], *points.last()?);
        // A node's pointer fields, or a slot's index, lie between its box and the arrow.
        if !boxes.iter().any(|(id, rect)| id == target && rect.distance_to_pos(tip) < 34.0) {
            return Some(format!("an arrow ends at {tip}, away from its target"));
        }
        let along =
            points.array_windows().flat_map(|[a, b]| (0..8).map(|n| a.lerp(*b, n as f32 / 8.0)));
        let crosses = |point: Pos2| {
            boxes.iter().any(|(_, rect)| rect.shrink(1.0).contains(point) && !rect.contains(start))
        };
        if let Some(point) = along.into_iter().find(|point| crosses(*point)) {
            return Some(format!("an arrow runs through a box at {point}"));
        }
    }
    labels(diagram).find(|label| label.size < 7.0).map(|label| format!("{label:?} is too small"))
}

fn assert_tidy_as(moment: &Moment, subjects: &[Subject]) {
    let settings = SIZES.into_iter().zip(Language::ALL);
    for (lane, (size, language)) in
        moment.lanes.iter().flat_map(|lane| settings.clone().map(move |it| (lane, it)))
    {
        for &subject in subjects {
            let diagram = Scene { moment, lane, language, size }.draw(subject);
            let place =
                (&moment.lesson.title, &lane.now.program.name, &moment.place, subject, size);
            assert_eq!(flaw(&diagram, size), None, "{place:?}");
        }
        Language::ALL
            .into_iter()
            .for_each(|language| assert_ne!(lane.sentence(moment, language), ""));
    }
}

fn assert_tidy(moment: &Moment) {
    assert_tidy_as(moment, &[Subject::Body, Subject::Queue, Subject::Stack]);
}

/// A pilot's game is too long to walk by line to its end, so it goes on by the lesson's own unit.
#[test]
fn every_step_of_every_lesson_is_tidy() {
    for lesson in course::lessons() {
        if lesson.game.as_ref().is_none_or(|game| game.play.piloted().is_none()) {
            open(lesson).walk().for_each(|moment| assert_tidy(&moment));
            continue;
        }
        let by = |by| {
            open(Lesson { start: Start { by, ..lesson.start.clone() }, ..lesson.clone() }).walk_on()
        };
        let own = if lesson.start.by == Unit::Line { Unit::Move } else { lesson.start.by };
        by(Unit::Line).take(300).chain(by(own)).for_each(|moment| assert_tidy(&moment));
    }
}

#[test]
fn any_memory_gets_a_tidy_picture() {
    for name in ["linked-list", "trees", "stacks", "queues", "graphs", "strings", "declarations"] {
        let source = std::fs::read_to_string(format!("tests/cases/c/{name}.c")).unwrap();
        let moments = open(Lesson::of_program(name, source)).walk().take(600);
        moments.step_by(3).for_each(|moment| assert_tidy_as(&moment, &[Subject::Memory]));
    }
    open(course::opening())
        .walk()
        .take(90)
        .for_each(|moment| assert_tidy_as(&moment, &[Subject::Memory]));
}

#[test]
fn null_dangling_unset_and_leaked_each_look_like_what_they_are() {
    let source = "#include <stdlib.h>
        int main(void) { int *none = NULL, *gone = malloc(4), unset; free(gone); malloc(8); return *none; }";
    let moment = open(Lesson::of_program("mine", source.into())).walk().last().unwrap();
    let scene = Scene {
        moment: &moment,
        lane: &moment.lanes[0],
        language: Language::English,
        size: SIZES[1],
    };
    let words = scene.draw(Subject::Body).words().collect::<Vec<_>>().join(" ");
    assert_eq!(
        words,
        "main() none gone unset Leaked: no pointer leads here ? 0 ? 1 ? NULL dangling"
    );
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_on_whatever_it_is_written() {
    let luminance = |color: ecolor::Color32| {
        let linear = ecolor::Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    for it in [&LIGHT, &DARK] {
        let hues = [it.written, it.read, it.snake, it.frontier, it.wrong];
        let mut pairs = Vec::new();
        for ground in [it.page, it.card, it.well] {
            pairs.extend(hues.map(|hue| (hue.strong, ground)));
        }
        for ground in
            hues.map(|hue| hue.pale).into_iter().chain([it.page, it.card, it.well, it.sentence])
        {
            pairs.extend([(it.text, ground), (it.muted, ground)]);
        }
        // Code on a highlighted line.
        for ground in [it.written.pale, it.read.pale, it.wrong.pale] {
            pairs.extend([it.frontier, it.snake, it.read].map(|hue| (hue.strong, ground)));
        }
        pairs.push((it.wrong.strong, it.wrong.pale));
        let ratio = |&(ink, ground): &(_, _)| {
            (luminance(ink) / luminance(ground)).max(luminance(ground) / luminance(ink))
        };
        let faint: Vec<_> =
            pairs.iter().filter(|pair| ratio(pair) < 4.5).map(|pair| (pair, ratio(pair))).collect();
        assert_eq!(faint, []);
    }
}

#[test]
fn snakes_of_any_length_stay_tidy_and_fold() {
    for length in [1, 2, 40, 2000] {
        let zigzag = |nth: i32| {
            Cell::new(if nth / 50 % 2 == 0 { nth % 50 } else { 49 - nth % 50 }, nth / 50)
        };
        let lesson = Lesson {
            game: Some(crate::lesson::Setup {
                board: Board { rows: 50, cols: 50, walls: Vec::new() },
                snake: (0..length).rev().map(zigzag).collect(),
                play: Play::Moves(vec![Direction::Down]),
                seed: 1,
                ..Default::default()
            }),
            ..random_lesson(
                &["array", "ring", "singly", "circular", "circular-head", "doubly"],
                1,
                0,
            )
        };
        for moment in open(lesson).walk().take(100) {
            assert_tidy(&moment);
            let lane = &moment.lanes[0];
            let scene =
                Scene { moment: &moment, lane, language: Language::English, size: SIZES[1] };
            let is_folded =
                labels(&scene.draw(Subject::Body)).any(|label| label.text.starts_with('+'));
            assert_eq!(is_folded, length == 2000);
        }
    }
}

#[test]
fn a_shifted_element_glides_from_its_neighbours_slot() {
    let mut lesson = course::opening();
    lesson.start = Start { move_number: 1, at: Some("shift".into()), ..Start::default() };
    let moment = open(lesson).moment().unwrap();
    let scene = Scene {
        moment: &moment,
        lane: &moment.lanes[0],
        language: Language::English,
        size: SIZES[0],
    };
    let diagram = scene.draw(Subject::Body);
    let (slots, setting_out) = (boxes(&diagram), boxes(&diagram.tween(&Diagram::default(), 0.0)));
    assert_eq!(labels(&diagram).filter(|label| label.text == "B").count(), 2);
    let (_, gliding) = setting_out.iter().find(|(id, _)| *id == slots[0].0).unwrap();
    assert!(gliding.center().distance(slots[1].1.center()) < 0.1);
}
