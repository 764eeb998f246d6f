//! The board, as the lane's program has painted it.

use emath::{Vec2, pos2, vec2};

use super::drawing::Diagram;
use super::scene::Scene;
use super::search::{Overlay, holds_numbers};
use super::shape::{Id, Label, Shape, text_width};
use super::squares::Squares;
use super::style::{Face, Ink, Pen, Tone};
use super::tokens::{
    AXIS_NUMBER, BODY_SHARE, FOOD_SHARE, HEAD_SHARE, LEAST_FOR_AXIS, LEAST_FOR_CODES,
    LEAST_FOR_GRID, LEAST_FOR_NAMES, MISSING_SHARE, NAME_SHARE, OUTLINE_RADIUS, SEARCH_CODE,
    SEGMENT_NAME, TEXTS_FOR_AXIS, TEXTS_FOR_NAMES,
};
use super::{eyes, pilot};
use crate::game::{Board, Cell};
use crate::lesson::Marking;
use crate::session::{Activity, LaneView, Mismatch, Painting, Segment, SnakeView, Stage};

/// From the edge of the board to the middle of its numbers.
const AXIS_OFFSET: Vec2 = vec2(11.0, 10.0);
/// The middle and the width of a name that a search has pushed aside, in parts of a cell's side.
const CORNER: Vec2 = vec2(0.73, 0.28);
const CORNER_SHARE: f32 = 0.31;

/// Where the cells go, and whether that leaves no room for the numbers around them.
fn squares(board: &Board, size: Vec2, least_text: f32) -> (Squares, bool) {
    let (numbered, bare) = (Squares::new(board, size, least_text), Squares::bare(board, size));
    // The segments' names matter more than those numbers.
    let is_bare = numbered.side < least_text * 1.25 && bare.side >= least_text * TEXTS_FOR_NAMES;
    (if is_bare { bare } else { numbered }, is_bare)
}

/// Whether a search's numbers can be read on a board of this size.
pub fn shows_numbers(board: &Board, size: Vec2, least_text: f32) -> bool {
    holds_numbers(squares(board, size, least_text).0.side, least_text)
}

pub fn draw(scene: Scene, game: &SnakeView, marking: Marking) -> Diagram {
    let (board, mut diagram) = (&game.board, Diagram::default());
    let (squares, is_bare) = squares(board, scene.size, scene.least_text);
    diagram.squares = Some(squares);
    grid(scene, board, (squares, !is_bare), &mut diagram);
    draw_walls(board, squares, &mut diagram);
    pilot::draw_cycle(scene, squares, &mut diagram);
    let overlay = Overlay::new(scene, squares, marking);
    overlay.iter().for_each(|overlay| overlay.draw_under(&mut diagram));
    if let Some(food) = game.food {
        diagram.add(Id::of(("food", food)), squares.pill(food, food, FOOD_SHARE, Tone::Food));
    }
    let ghost = pilot::ghost(scene);
    if ghost.is_empty() {
        snake(scene, game, (squares, marking), &mut diagram);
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

fn grid(
    scene: Scene,
    board: &Board,
    (squares, is_numbered): (Squares, bool),
    diagram: &mut Diagram,
) {
    let (bounds, pen) = (squares.bounds(), Pen::GRID);
    let least = LEAST_FOR_AXIS.max(scene.least_text * TEXTS_FOR_AXIS);
    let every =
        [1, 2, 5, 10].into_iter().find(|&every| every as f32 * squares.side >= least).unwrap_or(20);
    let size = scene.legible(AXIS_NUMBER.at(squares.side));
    let offset = AXIS_OFFSET.max(vec2(0.85, 0.68) * scene.least_text);
    for (is_column, count) in [(true, board.cols), (false, board.rows)] {
        for index in 0..=count {
            let square = squares.rect(Cell::new(index, index));
            let (points, number_at) = if is_column {
                (
                    vec![pos2(square.left(), bounds.top()), pos2(square.left(), bounds.bottom())],
                    pos2(square.center().x, bounds.top() - offset.y),
                )
            } else {
                (
                    vec![pos2(bounds.left(), square.top()), pos2(bounds.right(), square.top())],
                    pos2(bounds.left() - offset.x, square.center().y),
                )
            };
            let id = Id::of(("grid", is_column, index));
            if squares.side >= LEAST_FOR_GRID || index % every == 0 || index == count {
                diagram.add(id, Shape::Line { points, pen });
            }
            if is_numbered && index < count && index % every == 0 {
                diagram.label(
                    id.with("number"),
                    Label::new(index.to_string(), number_at, size, Face::Sans, Ink::Muted),
                );
            }
        }
    }
}

/// Whether the program's painting shows a segment. The new head may share the old tail's cell.
fn is_shown(lane: &LaneView, game: &SnakeView, nth: usize) -> bool {
    let (segments, Some(painting)) = (&game.segments, &lane.now.painting) else {
        return false;
    };
    let (cell, last) = (segments[nth].cell, segments.len() - 1);
    let shares = last > 0 && segments[0].cell == segments[last].cell;
    let head_has_it = lane.activity != Activity::Waiting && painting.drawn == Some(cell);
    painting.cells.contains(cell)
        && !(shares && (nth == 0 && head_has_it || nth == last && !head_has_it))
}

/// The numbers of the segments that are the tail and the head, whichever lane's board is on show.
pub fn ends(scene: Scene) -> [Option<usize>; 2] {
    let Some(game) = scene.moment.snake() else { return [None; 2] };
    let of = |lane: &LaneView| {
        let shown = || (0..game.segments.len()).filter(|&nth| is_shown(lane, game, nth));
        [shown().next(), shown().next_back()].map(|nth| Some(game.segments[nth?].number))
    };
    let (own, lanes) = (of(scene.lane), &scene.moment.lanes);
    let painters = || lanes.iter().filter(|lane| lane.now.painting.is_some());
    [0, 1].map(|end| own[end].filter(|_| painters().all(|lane| of(lane)[end] == own[end])))
}

fn snake(
    scene: Scene,
    game: &SnakeView,
    (squares, marking): (Squares, Marking),
    diagram: &mut Diagram,
) {
    let moment = scene.moment;
    let shown: Vec<&Segment> = game
        .segments
        .iter()
        .enumerate()
        .filter(|(nth, _)| is_shown(scene.lane, game, *nth))
        .map(|(_, s)| s)
        .collect();
    let name = |diagram: &mut Diagram, segment: &Segment, shift: Vec2, face, ink| {
        let (at, side) = (squares.rect(segment.cell).center() + shift, squares.side);
        let label = Label::new(segment.name(), at, SEGMENT_NAME.at(side), face, ink);
        let smaller = label.within(side * NAME_SHARE);
        if side >= LEAST_FOR_NAMES.max(scene.least_text * TEXTS_FOR_NAMES)
            && let Some(label) = scene.fitted(smaller, side * 0.95)
        {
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
        name(diagram, tail, Vec2::ZERO, Face::Sans, Ink::Muted);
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
        let mut shift = Vec2::ZERO;
        if tone == Tone::Head {
            let neck = nth.checked_sub(1).map(|nth| shown[nth].cell);
            let facing = neck.and_then(|neck| neck.direction_to(segment.cell)).or(game.heading);
            let id = Id::of(("eyes", segment.number));
            eyes::draw(id, squares.rect(segment.cell), facing, Ink::Path, diagram);
            // A cycle's numbers leave the name no room to draw back into.
            if scene.lane.now.program.description.cycle.is_none() {
                shift = eyes::name_shift(facing, squares.side);
            }
        }
        // A search's own mark goes there, when the tail is its goal.
        let is_marked = nth == 0
            && marking == Marking::Code
            && scene.lane.search.as_ref().is_some_and(|search| {
                matches!(moment.stage, Stage::Choose(_))
                    && scene.lane.is_deciding(moment)
                    && search.code(segment.cell) != 0
            });
        if !is_marked {
            name(diagram, segment, shift, Face::Bold, ink);
        } else if let Some(label) = corner_name(scene, squares, segment, ink) {
            diagram.label(Id::of(("name", segment.number)), label);
        }
    }
    misprints(scene, game, squares, diagram);
}

/// In the corner that a search's code and arrow leave free, if that is large enough.
fn corner_name(scene: Scene, squares: Squares, segment: &Segment, ink: Ink) -> Option<Label> {
    let (name, side) = (segment.name(), squares.side);
    let at = squares.rect(segment.cell).min + CORNER * side;
    let size = scene.legible(SEARCH_CODE.at(side));
    (side >= LEAST_FOR_CODES && text_width(&name, size) <= side * CORNER_SHARE)
        .then(|| Label::new(name, at, size, Face::Bold, ink))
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
