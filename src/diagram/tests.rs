use emath::vec2;

use super::*;
use crate::game::{Board, Cell, Direction};
use crate::lesson::{Lesson, Play, Start, course};
use crate::session::tests::{open, random_lesson};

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

fn assert_tidy(moment: &Moment) {
    for (lane, size) in moment.lanes.iter().flat_map(|lane| SIZES.map(|size| (lane, size))) {
        for subject in [Subject::Body, Subject::Queue, Subject::Stack] {
            let diagram = Scene { moment, lane, language: Language::English, size }.draw(subject);
            let place = (&lane.now.program.name, moment.stage, lane.line(), subject, size);
            assert_eq!(flaw(&diagram, size), None, "{place:?}");
        }
    }
}

#[test]
fn every_step_of_every_lesson_is_tidy() {
    for lesson in course::lessons() {
        open(lesson).walk().take(1500).for_each(|moment| assert_tidy(&moment));
    }
}

#[test]
fn snakes_of_any_length_stay_tidy_and_fold() {
    for length in [1, 2, 40, 2000] {
        let zigzag = |nth: i32| {
            Cell::new(if nth / 50 % 2 == 0 { nth % 50 } else { 49 - nth % 50 }, nth / 50)
        };
        let lesson = Lesson {
            board: Board { rows: 50, cols: 50, walls: Vec::new() },
            snake: (0..length).rev().map(zigzag).collect(),
            play: Play::Moves(vec![Direction::Down]),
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
