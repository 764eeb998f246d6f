//! The board, as the lane's program has painted it.

use emath::{Vec2, pos2, vec2};

use super::drawing::Diagram;
use super::pilot;
use super::scene::Scene;
use super::search::Overlay;
use super::shape::{Id, Label, Shape};
use super::squares::Squares;
use super::style::{Face, Ink, Pen, Tone};
use super::tokens::{
    AXIS_NUMBER, BODY_SHARE, FOOD_SHARE, HEAD_SHARE, LEAST_FOR_AXIS, LEAST_FOR_GRID,
    LEAST_FOR_NAMES, MISSING_SHARE, NAME_SHARE, OUTLINE_RADIUS, SEGMENT_NAME,
};
use crate::game::{Board, Cell};
use crate::session::{Activity, Mismatch, Painting, Segment, SnakeView, Stage};

/// From the edge of the board to the middle of its numbers.
const AXIS_OFFSET: Vec2 = vec2(11.0, 10.0);

pub fn draw(scene: Scene, game: &SnakeView) -> Diagram {
    let board = &game.board;
    let (squares, mut diagram) = (Squares::new(board, scene.size), Diagram::default());
    diagram.squares = Some(squares);
    grid(board, squares, &mut diagram);
    draw_walls(board, squares, &mut diagram);
    pilot::draw_cycle(scene, squares, &mut diagram);
    let overlay = Overlay::new(scene, squares);
    overlay.iter().for_each(|overlay| overlay.draw_under(&mut diagram));
    if let Some(food) = game.food {
        diagram.add(Id::of(("food", food)), squares.pill(food, food, FOOD_SHARE, Tone::Food));
    }
    let ghost = pilot::ghost(scene);
    if ghost.is_empty() {
        snake(scene, game, squares, &mut diagram);
    } else {
        // The search takes no notice of the real snake now, so only its trace is left.
        let points = game.segments.iter().map(|segment| squares.rect(segment.cell).center());
        diagram.add(
            Id::of("real"),
            Shape::Line { points: points.collect(), pen: Pen { ink: Ink::Path, ..Pen::GHOST } },
        );
        pilot::draw_ghost(&ghost, squares, &mut diagram);
    }
    pilot::draw_choice(scene, squares, &mut diagram);
    overlay.iter().for_each(|overlay| overlay.draw_over(&mut diagram));
    draw_crash(game.crash, squares, &mut diagram);
    draw_missing(scene, game, squares, &mut diagram);
    diagram
}

fn grid(board: &Board, squares: Squares, diagram: &mut Diagram) {
    let (bounds, pen) = (squares.bounds(), Pen::GRID);
    let every = [1, 2, 5, 10]
        .into_iter()
        .find(|&every| every as f32 * squares.side >= LEAST_FOR_AXIS)
        .unwrap_or(20);
    let size = AXIS_NUMBER.at(squares.side);
    for (is_column, count) in [(true, board.cols), (false, board.rows)] {
        for index in 0..=count {
            let square = squares.rect(Cell::new(index, index));
            let (points, number_at) = if is_column {
                (
                    vec![pos2(square.left(), bounds.top()), pos2(square.left(), bounds.bottom())],
                    pos2(square.center().x, bounds.top() - AXIS_OFFSET.y),
                )
            } else {
                (
                    vec![pos2(bounds.left(), square.top()), pos2(bounds.right(), square.top())],
                    pos2(bounds.left() - AXIS_OFFSET.x, square.center().y),
                )
            };
            let id = Id::of(("grid", is_column, index));
            if squares.side >= LEAST_FOR_GRID || index % every == 0 || index == count {
                diagram.add(id, Shape::Line { points, pen });
            }
            if index < count && index % every == 0 {
                diagram.label(
                    id.with("number"),
                    Label::new(index.to_string(), number_at, size, Face::Sans, Ink::Muted),
                );
            }
        }
    }
}

/// Whether the program's painting shows a segment. The new head may share the old tail's cell.
fn is_shown(scene: Scene, game: &SnakeView, nth: usize) -> bool {
    let (segments, Some(painting)) = (&game.segments, &scene.lane.now.painting) else {
        return false;
    };
    let (cell, last) = (segments[nth].cell, segments.len() - 1);
    let shares = last > 0 && segments[0].cell == segments[last].cell;
    let head_has_it = scene.lane.activity != Activity::Waiting && painting.drawn == Some(cell);
    painting.cells.contains(cell)
        && !(shares && (nth == 0 && head_has_it || nth == last && !head_has_it))
}

fn snake(scene: Scene, game: &SnakeView, squares: Squares, diagram: &mut Diagram) {
    let moment = scene.moment;
    let shown: Vec<&Segment> = game
        .segments
        .iter()
        .enumerate()
        .filter(|(nth, _)| is_shown(scene, game, *nth))
        .map(|(_, s)| s)
        .collect();
    let name = |diagram: &mut Diagram, segment: &Segment, face, ink| {
        let label = Label::new(
            segment.name(),
            squares.rect(segment.cell).center(),
            SEGMENT_NAME.at(squares.side),
            face,
            ink,
        );
        let label = label.within(squares.side * NAME_SHARE);
        if squares.side >= LEAST_FOR_NAMES {
            diagram.label(Id::of(("name", segment.number)), label);
        }
    };
    let tail = &game.segments[0];
    if game.drops_tail
        && scene.lane.now.painting.as_ref().is_some_and(|it| !it.cells.contains(tail.cell))
    {
        diagram
            .add(
                Id::of(("erased", tail.number)),
                squares.pill(tail.cell, tail.cell, BODY_SHARE, Tone::Vacant),
            )
            .segment = Some(tail.number);
        name(diagram, tail, Face::Sans, Ink::Muted);
    }
    for [one, next] in shown.array_windows().filter(|[one, next]| one.number + 1 == next.number) {
        diagram.add(
            Id::of(("link", one.number)),
            squares.pill(one.cell, next.cell, BODY_SHARE, Tone::Snake),
        );
    }
    for (nth, segment) in shown.iter().enumerate() {
        let (share, tone, ink) = if nth + 1 == shown.len() {
            (HEAD_SHARE, Tone::Head, Ink::OnStrong)
        } else {
            (BODY_SHARE, Tone::Snake, Ink::Normal)
        };
        diagram
            .add(
                Id::of(("segment", segment.number)),
                squares.pill(segment.cell, segment.cell, share, tone),
            )
            .segment = Some(segment.number);
        // A search's own mark goes there, when the tail is its goal.
        let is_marked = nth == 0
            && scene.lane.search(moment).is_some_and(|search| {
                matches!(moment.stage, Stage::Choose(_))
                    && scene.lane.is_deciding(moment)
                    && search.code(scene.lane.machine(), segment.cell) != 0
            });
        if !is_marked {
            name(diagram, segment, Face::Bold, ink);
        }
    }
    misprints(scene, game, squares, diagram);
}

/// Outlines what is painted but is not snake and, once the move is over, the reverse.
fn misprints(scene: Scene, game: &SnakeView, squares: Squares, diagram: &mut Diagram) {
    let (moment, Some(Painting { cells: painted, .. })) = (scene.moment, &scene.lane.now.painting)
    else {
        return;
    };
    let is_over = scene.lane.activity == Activity::Done && matches!(moment.stage, Stage::Move(_));
    let staying = &game.segments[usize::from(is_over && game.drops_tail)..];
    let snake = game.board.set_of(&staying.iter().map(|segment| segment.cell).collect::<Vec<_>>());
    for cell in game.board.cells().filter(|&cell| painted.contains(cell) != snake.contains(cell)) {
        if painted.contains(cell) && game.segments[0].cell != cell {
            diagram.add(Id::of(("stray", cell)), squares.pill(cell, cell, BODY_SHARE, Tone::Snake));
        }
        if painted.contains(cell) || is_over {
            diagram.add(
                Id::of(("wrong", cell)),
                Shape::Box { rect: squares.rect(cell), tone: Tone::Wrong, radius: OUTLINE_RADIUS },
            );
        }
    }
}

/// Outlines the cells of the snake that the lane's structure does not hold.
fn draw_missing(scene: Scene, game: &SnakeView, squares: Squares, diagram: &mut Diagram) {
    let mismatch = scene.lane.problem.as_ref().and_then(|problem| problem.mismatch.as_ref());
    if let Some(Mismatch::Structure { wanted, held }) = mismatch {
        let held = game.board.set_of(&held.iter().flatten().copied().collect::<Vec<_>>());
        for &cell in wanted.iter().filter(|&&cell| !held.contains(cell)) {
            diagram.add(
                Id::of(("missing", cell)),
                squares.pill(cell, cell, MISSING_SHARE, Tone::Wrong),
            );
        }
    }
}

pub fn draw_walls(board: &Board, squares: Squares, diagram: &mut Diagram) {
    let walls = board.set_of(&board.walls);
    for wall in board.cells().filter(|&cell| walls.contains(cell)) {
        let rect = squares.rect(wall).shrink(squares.side * 0.03);
        diagram.add(
            Id::of(("wall", wall)),
            Shape::Box { rect, tone: Tone::Wall, radius: squares.side * 0.1 },
        );
    }
}

/// A cross where the fatal move would have led.
pub fn draw_crash(crash: Option<Cell>, squares: Squares, diagram: &mut Diagram) {
    let Some(at) = crash.map(|cell| squares.bounds().clamp(squares.rect(cell).center())) else {
        return;
    };
    let pen = Pen { ink: Ink::Wrong, width: (squares.side * 0.11).max(2.0), dashed: false };
    for (nth, arm) in [vec2(0.17, 0.17), vec2(0.17, -0.17)].into_iter().enumerate() {
        let points = vec![at - arm * squares.side, at + arm * squares.side];
        diagram.add(Id::of(("crash", nth)), Shape::Line { points, pen });
    }
}
