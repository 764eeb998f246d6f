use std::sync::LazyLock;

use emath::{Pos2, Rect, Vec2, vec2};

use super::shape::{Id, Label};
use super::*;
use crate::game::{Board, Cell, Direction};
use crate::lesson::{Anchor, Lesson, Marking, Play, Start, Unit, course};
use crate::session::tests::{finder, open, random_lesson, searches};
use crate::session::{Activity, Command, Moment, Stage, Way};
use crate::text::Language;

/// A lane's room at 1024×768 beside another, and alone in a large window.
const SIZES: [Vec2; 2] = [vec2(680.0, 140.0), vec2(930.0, 330.0)];
/// The board's room beside the lanes at 1024×768, and beside a pilot in a large window.
const BOARD_SIZES: [Vec2; 2] = [vec2(276.0, 235.0), vec2(700.0, 420.0)];

fn boxes(diagram: &Diagram) -> Vec<(Id, Rect)> {
    let rect = |item: &Item| match item.shape {
        Shape::Box { rect, .. } => Some((item.id, rect)),
        _ => None,
    };
    diagram.items.iter().filter_map(rect).collect()
}

pub fn labels(diagram: &Diagram) -> impl Iterator<Item = &Label> {
    diagram.items.iter().filter_map(|item| match &item.shape {
        Shape::Label(label) => Some(label),
        _ => None,
    })
}

/// By the face's own font. A letter that it lacks is taken to be square.
pub fn true_width(text: &str, face: Face, size: f32) -> f32 {
    static FONTS: LazyLock<[ttf_parser::Face; 3]> = LazyLock::new(|| {
        [Face::Sans, Face::Bold, Face::Mono]
            .map(|it| ttf_parser::Face::parse(it.font(), 0).unwrap())
    });
    let font = &FONTS[face as usize];
    let advance = |letter| {
        let units = font.glyph_index(letter).and_then(|glyph| font.glyph_hor_advance(glyph));
        f32::from(units.unwrap_or(font.units_per_em())) / f32::from(font.units_per_em())
    };
    text.chars().map(advance).sum::<f32>() * size
}

/// Where a label's letters are.
fn inked(label: &Label) -> Rect {
    let size = vec2(true_width(&label.text, label.face, label.size), 1.2 * label.size);
    label.align.anchor_size(label.at, size).shrink2(vec2(0.5, 0.22 * label.size))
}

/// The first thing that is wrong with a picture.
pub fn flaw(diagram: &Diagram, size: Vec2) -> Option<String> {
    let labels: Vec<_> = labels(diagram).filter(|it| !it.text.is_empty()).collect();
    let (inked, area): (Vec<_>, _) = (
        labels.iter().map(|it| inked(it)).collect(),
        Rect::from_min_size(Pos2::ZERO, size).expand(1.0),
    );
    if labels.is_empty() {
        return Some("it says nothing".into());
    }
    for (nth, (Label { text, size, .. }, rect)) in labels.iter().zip(&inked).enumerate() {
        if *size < 7.0 {
            return Some(format!("{text:?} is too small"));
        }
        if !area.contains_rect(*rect) {
            return Some(format!("{text:?} is clipped"));
        }
        if let Some(other) = inked[..nth].iter().position(|other| other.intersects(*rect)) {
            return Some(format!("{text:?} is written over {:?}", labels[other].text));
        }
    }
    // On the board, things lie on one another by design.
    let is_layered = diagram.squares.is_some();
    let boxes = boxes(diagram);
    for (nth, (_, rect)) in boxes.iter().enumerate() {
        if !area.contains_rect(*rect) {
            return Some(format!("a box at {rect} is clipped"));
        }
        if is_layered {
            continue;
        }
        if boxes[..nth].iter().any(|(_, other)| other.intersects(rect.shrink(0.5))) {
            return Some(format!("boxes overlap at {rect}"));
        }
        let crosses = |it: &Rect| rect.intersects(*it) && !rect.expand(1.0).contains_rect(*it);
        if let Some(label) = inked.iter().position(crosses) {
            return Some(format!("{:?} crosses the edge of a box", labels[label].text));
        }
    }
    for item in &diagram.items {
        let Shape::Arrow { points, target: Some(target), .. } = &item.shape else { continue };
        let (start, tip) = (points[0], *points.last()?);
        // A node's pointer fields, or a slot's index, lie between its box and the arrow.
        let is_near = |rect: &Rect| rect.distance_to_pos(tip) < rect.height().max(34.0);
        if !boxes.iter().any(|(id, rect)| id == target && is_near(rect)) {
            return Some(format!("an arrow ends at {tip}, away from its target"));
        }
        let along =
            points.array_windows().flat_map(|[a, b]| (0..8).map(|n| a.lerp(*b, n as f32 / 8.0)));
        let crosses = |point: Pos2| {
            diagram.items.iter().any(|item| match item.shape {
                Shape::Box { rect, radius, .. } => {
                    let inside = rect.shrink(radius.max(1.5)).distance_to_pos(point) < radius - 1.5;
                    inside && !rect.expand(0.1).contains(start)
                }
                _ => false,
            })
        };
        if let Some(point) = along.into_iter().find(|point| crosses(*point)) {
            return Some(format!("an arrow from {start} to {tip} runs through a box at {point}"));
        }
    }
    None
}

/// What a picture must show, and does not.
fn omission(scene: Scene, subject: Subject, diagram: &Diagram) -> Option<String> {
    let Scene { moment, lane, .. } = scene;
    let has = |tones: &[Tone]| {
        let is_one =
            |item: &Item| matches!(item.shape, Shape::Box { tone, .. } if tones.contains(&tone));
        diagram.items.iter().any(is_one)
    };
    let has_moved = matches!(moment.stage, Stage::Move(_))
        && lane.activity == Activity::Done
        && lane.problem.is_none();
    let shows_head = || {
        let head = moment.game().segments.last().map(|head| head.number);
        diagram.items.iter().any(|item| item.segment == head)
    };
    let (search, is_bare) = (lane.search.as_ref(), boxes(diagram).is_empty());
    let missing = match subject {
        Subject::Board if moment.game().food.is_some() && !has(&[Tone::Food]) => "the food",
        // Without a description, nothing says which part of memory is the head.
        Subject::Body if scene.is_memory(subject) => return None,
        Subject::Board | Subject::Body if has_moved && !shows_head() => "the head",
        Subject::Frontier if is_bare && search.is_some_and(|it| !it.waiting.is_empty()) => {
            "the queue"
        }
        Subject::Stack if is_bare && search.is_some_and(|it| !it.path.is_empty()) => "the stack",
        Subject::Memory if is_bare && lane.machine().heap_blocks().next().is_some() => "the heap",
        _ => return None,
    };
    Some(format!("{missing} is missing"))
}

/// Draws every picture that the moment has, and says what is wrong with each.
fn flaws(moment: &Moment, subjects: &[Subject]) -> Vec<String> {
    let mut flaws = Vec::new();
    for lane in &moment.lanes {
        for &subject in subjects {
            let sizes = if subject.kind() == Subject::Board { BOARD_SIZES } else { SIZES };
            for (size, language) in sizes.into_iter().zip(Language::ALL) {
                let scene = Scene { moment, lane, language, size, least_text: 0.0 };
                let diagram = scene.draw(subject);
                let found = flaw(&diagram, size).or_else(|| omission(scene, subject, &diagram));
                flaws.extend(found.map(|flaw| {
                    let (title, place) =
                        (moment.lesson.title.get(Language::English), moment.playhead);
                    let (name, number) = (&lane.now.program.name, moment.stage.move_number());
                    format!(
                        "{title}, {name}, {subject:?} in {size} at {number}:{}: {flaw}",
                        place.step
                    )
                }));
            }
        }
        Language::ALL.into_iter().for_each(|it| assert_ne!(lane.sentence(moment, it), ""));
    }
    flaws
}

fn all_flaws(moment: Moment) -> Vec<String> {
    match moment.snake() {
        Some(_) => {
            flaws(&moment, &[Subject::Board, Subject::Body, Subject::Frontier, Subject::Stack])
        }
        None => flaws(&moment, &[Subject::Memory]),
    }
}

#[track_caller]
fn assert_none(flaws: impl IntoIterator<Item = String>) {
    let flaws: Vec<_> = flaws.into_iter().collect();
    assert!(flaws.is_empty(), "{}", flaws.join("\n"));
}

#[test]
fn a_spoilt_picture_is_not_tidy() {
    let moment = open(course::opening()).moment().unwrap();
    let spoilt = |subject, spoil: &dyn Fn(&mut Shape)| {
        let (lane, size) = (&moment.lanes[0], SIZES[1]);
        let mut diagram =
            Scene { moment: &moment, lane, language: Language::English, size, least_text: 0.0 }
                .draw(subject);
        diagram.items.iter_mut().for_each(|item| spoil(&mut item.shape));
        flaw(&diagram, size).unwrap_or_default()
    };
    let move_labels = |to: fn(Pos2) -> Pos2| {
        move |shape: &mut Shape| {
            if let Shape::Label(label) = shape {
                label.at = to(label.at);
            }
        }
    };
    assert_eq!(flaw(&Diagram::default(), SIZES[0]).unwrap(), "it says nothing");
    for subject in [Subject::Board, Subject::Body] {
        assert_eq!(spoilt(subject, &|_| ()), "");
        assert!(spoilt(subject, &move_labels(|at| at + SIZES[1])).contains("clipped"));
        assert!(spoilt(subject, &move_labels(|_| Pos2::new(99.0, 99.0))).contains("written over"));
    }
    assert!(spoilt(Subject::Body, &move_labels(|at| at + vec2(0.0, 22.0))).contains("crosses"));
}

/// A pilot's game is too long to walk by line to its end, so it goes on by the lesson's own unit.
#[test]
fn every_step_of_every_lesson_is_tidy() {
    let walk = |lesson: Lesson| -> Vec<String> {
        let is_recorded = !lesson.keys.presses().is_empty();
        if !is_recorded && lesson.game.as_ref().is_none_or(|game| game.play.piloted().is_none()) {
            return open(lesson).walk().flat_map(all_flaws).collect();
        }
        let by = |by| {
            open(Lesson { start: Start { by, ..lesson.start.clone() }, ..lesson.clone() }).walk_on()
        };
        let coarse = if is_recorded { Unit::Frame } else { Unit::Move };
        let own = if lesson.start.by == Unit::Line { coarse } else { lesson.start.by };
        by(Unit::Line).take(300).chain(by(own)).flat_map(all_flaws).collect()
    };
    assert_none(course::lessons().into_iter().flat_map(walk));
}

#[test]
fn every_kind_of_frontier_and_every_marking_is_tidy() {
    let markings = [Marking::Steps, Marking::Order, Marking::Key].map(Subject::Search);
    let subjects = [&markings[..], &[Subject::Frontier, Subject::Waiting]].concat();
    let lessons =
        searches::students().into_iter().chain([searches::race(&["dfs", "greedy", "astar"], 4, 1)]);
    let by_cell = |it| Lesson { start: Start { by: Unit::Cell, ..Start::default() }, ..it };
    let moments = lessons.flat_map(|lesson| open(by_cell(lesson)).walk().step_by(5));
    assert_none(moments.flat_map(|moment| flaws(&moment, &subjects)));
}

#[test]
fn a_swap_in_a_heap_moves_both_cells_in_the_tree_and_in_the_array() {
    let drawn = |moment: &Moment| {
        let (lane, language, size) = (&moment.lanes[0], Language::English, SIZES[1]);
        boxes(&Scene { moment, lane, language, size, least_text: 0.0 }.draw(Subject::Frontier))
    };
    let mut session = open(course::lesson(course::Number(26)).unwrap());
    let at = Anchor { move_number: 1, at: Some("rise".into()), nth: Some(5) };
    let after = drawn(&session.after(Command::GoTo(at)));
    let before = drawn(&session.after(Command::StepBy(Unit::Line, Way::Back)));
    let moved: Vec<_> = after.iter().filter(|it| !before.contains(it)).collect();
    assert_eq!((after.len(), moved.len()), (12, 4));
    assert!(moved.iter().all(|(id, _)| before.iter().any(|old| old.0 == *id)));
}

#[test]
fn a_cell_that_is_pointed_at_lights_its_way_back_and_its_slot_even_when_that_is_folded() {
    let start = Start {
        move_number: 1,
        at: Some("search".into()),
        then: 30,
        by: Unit::Cell,
        ..Start::default()
    };
    let moment =
        open(Lesson { start, ..course::lesson(course::Number(9)).unwrap() }).moment().unwrap();
    let (lane, language) = (&moment.lanes[0], Language::English);
    let search = lane.search.as_ref().unwrap();
    for cell in search.waiting_cells() {
        let lit = |subject, size| {
            let scene = Scene { moment: &moment, lane, language, size, least_text: 0.0 };
            scene.draw(subject).lit(search, cell).items.len()
        };
        assert_eq!(lit(Subject::Board, BOARD_SIZES[1]), search.steps(cell).unwrap() as usize + 1);
        assert_eq!(
            [Subject::Frontier, Subject::Waiting].map(|it| lit(it, vec2(300.0, 80.0))),
            [1, 1]
        );
    }
}

#[test]
fn a_snakes_memory_gets_a_tidy_picture() {
    let moments = open(course::opening()).walk().take(90).step_by(3);
    assert_none(moments.flat_map(|moment| flaws(&moment, &[Subject::Memory])));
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
            let lane = &moment.lanes[0];
            let scene = Scene {
                moment: &moment,
                lane,
                language: Language::English,
                size: SIZES[1],
                least_text: 0.0,
            };
            let is_folded =
                labels(&scene.draw(Subject::Body)).any(|label| label.text.starts_with('+'));
            assert_eq!(is_folded, length == 2000);
            assert_none(all_flaws(moment));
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
        least_text: 0.0,
    };
    let diagram = scene.draw(Subject::Body);
    let (slots, setting_out) = (boxes(&diagram), boxes(&diagram.tween(&Diagram::default(), 0.0)));
    assert_eq!(labels(&diagram).filter(|label| label.text == "B").count(), 2);
    let (_, gliding) = setting_out.iter().find(|(id, _)| *id == slots[0].0).unwrap();
    assert!(gliding.center().distance(slots[1].1.center()) < 0.1);
}

#[test]
fn head_and_tail_are_written_only_under_the_boards_own_head_and_tail() {
    let (mut said, mut unsaid) = (0, 0);
    for moment in open(random_lesson(&["array", "ring"], 1, 6)).walk() {
        for lane in &moment.lanes {
            let (language, size) = (Language::English, SIZES[1]);
            let scene = Scene { moment: &moment, lane, language, size, least_text: 0.0 };
            let (board, body) = (scene.draw(Subject::Board), scene.draw(Subject::Body));
            let painted = board.items.iter().filter_map(|item| match item.shape {
                Shape::Box { tone: Tone::Snake | Tone::Head, .. } => item.segment,
                _ => None,
            });
            for (word, segment) in [("tail", painted.clone().min()), ("head", painted.max())] {
                let Some(label) = labels(&body).find(|label| label.text == word) else {
                    unsaid += 1;
                    continue;
                };
                let mut above =
                    (0..label.at.y as usize).rev().map(|y| Pos2::new(label.at.x, y as f32));
                let slot = above.find_map(|point| body.boxes_at(point).next());
                assert_eq!(slot.unwrap().segment, segment, "{word} at {:?}", moment.playhead);
                said += 1;
            }
        }
    }
    assert!(said > 20 && unsaid > 0);
}

/// A game of `defined` at the end of a frame, and then at so many lines.
fn lines_of_game(defined: &[&str], frame: usize, lines: usize) -> Vec<Moment> {
    let mut session = open(finder::game(defined));
    (0..frame).for_each(|_| session.apply(Command::Step(Way::Forward)).unwrap());
    session.apply(Command::SetUnit(Unit::Line)).unwrap();
    session.walk_on().take(lines).collect()
}

fn body_picture(moment: &Moment) -> Diagram {
    let (lane, language) = (&moment.lanes[0], Language::English);
    Scene { moment, lane, language, size: SIZES[1], least_text: 0.0 }.draw(Subject::Body)
}

#[test]
fn a_found_snake_is_tidy_and_true_at_each_line_of_a_move() {
    for (body, ..) in finder::BODIES {
        for moment in lines_of_game(&[body], 9, 30) {
            assert_none(flaws(&moment, &[Subject::Body]).iter().map(|it| format!("{body}: {it}")));
            let (lane, diagram) = (&moment.lanes[0], body_picture(&moment));
            assert!(diagram.items.iter().any(|item| item.segment.is_some()), "{body}");
            for item in &diagram.items {
                let (Shape::Box { tone, .. }, Some(object)) = (&item.shape, &item.object) else {
                    continue;
                };
                let is_marked = [Tone::Written, Tone::Stale, Tone::Leaked].contains(tone);
                assert!(is_marked || !lane.wrote(object), "{body}: a write is not marked");
            }
        }
    }
}

#[test]
fn a_long_found_snake_folds_and_its_leaked_nodes_are_counted() {
    let route =
        format!("ROUTE \"{}D{}D{}dllllll\"", "R".repeat(14), "L".repeat(17), "R".repeat(17));
    for (body, boxes) in [("LEAKY", 53 + 7), ("DEQUE", 53)] {
        let moment = lines_of_game(&[body, &route], 58, 1).remove(0);
        assert_none(flaws(&moment, &[Subject::Body]));
        let diagram = body_picture(&moment);
        let folded: usize =
            diagram.words().filter_map(|it| it.strip_prefix('+')?.parse::<usize>().ok()).sum();
        let drawn = diagram.words().filter(|word| word.contains(',')).count();
        assert!(
            folded + drawn == boxes && (folded > 0 || body == "DEQUE"),
            "{body}: {folded} + {drawn}"
        );
    }
}
