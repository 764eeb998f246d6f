//! What a pilot keeps besides a search: its cycle, its ghost snake, and the cell that it tries.

use emath::{Rect, Vec2, vec2};

use super::drawing::Diagram;
use super::eyes;
use super::scene::Scene;
use super::shape::{Id, Label, Shape, text_width};
use super::squares::Squares;
use super::style::{Face, Ink, Pen, Tone};
use super::tokens::{
    CYCLE_NUMBER, GHOST_HEAD_SHARE, GHOST_SHARE, LEAST_FOR_NUMBERS, MARK_INSET_SHARE,
    MARK_RADIUS_SHARE, OUTLINE_RADIUS, TAG_SIZE, TEXTS_FOR_CODES, TILE_RADIUS, TRAILING,
};
use crate::game::Cell;
use crate::session::{Stage, cell_of};

const TAG_PADDING: Vec2 = vec2(10.0, 7.0);
const NUMBER_PADDING: Vec2 = vec2(5.0, 3.0);

/// Each cell with its place on the pilot's cycle.
fn places(scene: Scene) -> Option<Vec<(i64, Cell)>> {
    let (machine, cycle) =
        (scene.lane.machine(), scene.lane.now.program.description.cycle.as_ref()?);
    let grid = machine.object(&cycle.order.expr)?;
    let place = |cell: Cell| {
        let entry = machine.element(&machine.element(&grid, cell.y.into())?, cell.x.into())?;
        Some((machine.read(&entry)?, cell))
    };
    let mut places: Vec<_> = scene.moment.snake()?.board.cells().filter_map(place).collect();
    places.sort_by_key(|&(place, _)| place);
    Some(places)
}

pub fn draw_cycle(scene: Scene, squares: Squares, diagram: &mut Diagram) {
    let mut places = places(scene).unwrap_or_default();
    places.dedup_by_key(|(place, _)| *place);
    draw_tour(&places.iter().map(|&(_, cell)| cell).collect::<Vec<_>>(), squares, diagram);
}

/// A closed line through the middles of `cells`.
pub fn draw_tour(cells: &[Cell], squares: Squares, diagram: &mut Diagram) {
    let pen = Pen { ink: Ink::Tour, width: (squares.side * 0.07).max(1.0), dashed: false };
    let points = cells.iter().chain(cells.first()).map(|&cell| squares.rect(cell).center());
    if cells.len() > 1 {
        diagram.add(Id::of("tour"), Shape::Line { points: points.collect(), pen });
    }
}

/// The cycle's numbers, and the neighbour that the pilot is weighing.
pub fn draw_choice(scene: Scene, squares: Squares, diagram: &mut Diagram) {
    let (machine, cycle) = (scene.lane.machine(), &scene.lane.now.program.description.cycle);
    let tried = || cell_of(machine, &machine.object(&cycle.as_ref()?.to.as_ref()?.expr)?);
    let tried = tried().filter(|_| matches!(scene.moment.stage, Stage::Choose(_)));
    tried.into_iter().for_each(|to| draw_outline(scene, squares, to, diagram));
    let least = LEAST_FOR_NUMBERS.max(scene.least_text * TEXTS_FOR_CODES);
    let numbered = places(scene).filter(|_| squares.side >= least);
    for (place, cell) in numbered.into_iter().flatten() {
        let (at, size) =
            (squares.rect(cell).min + vec2(1.5, 0.5), scene.legible(CYCLE_NUMBER.at(squares.side)));
        let (text, id) = (place.to_string(), Id::of(("place", cell)));
        let rect = Rect::from_min_size(at, vec2(text_width(&text, size), size) + NUMBER_PADDING);
        // Where a name and a large number cannot both be read, the cycle is what matters.
        diagram.items.retain(|item| scene.least_text == 0.0 || !item.is_label_in(rect));
        diagram.add(
            id.with("backing"),
            Shape::Box { rect, tone: Tone::Stale, radius: OUTLINE_RADIUS },
        );
        diagram.label(id, Label::new(text, rect.center(), size, Face::Sans, Ink::Normal));
    }
    tried.into_iter().for_each(|to| draw_tag(scene, squares, to, diagram));
}

/// The ghost's cells, tail first, while it is in use.
pub fn ghost(scene: Scene) -> Vec<Cell> {
    let is_choosing =
        matches!(scene.moment.stage, Stage::Choose(_)) && scene.lane.is_deciding(scene.moment);
    let on_board = |cell: &Cell| is_choosing && scene.is_on_board(*cell);
    scene.lane.ghost().into_iter().filter(on_board).collect()
}

pub fn draw_ghost(cells: &[Cell], squares: Squares, diagram: &mut Diagram) {
    for &[one, next] in
        cells.array_windows().filter(|[one, next]| one.direction_to(*next).is_some())
    {
        diagram
            .add(Id::of(("ghost", one, next)), squares.pill(one, next, GHOST_SHARE, Tone::Ghost));
    }
    if let Some(&head) = cells.last() {
        diagram
            .add(Id::of("ghost head"), squares.pill(head, head, GHOST_HEAD_SHARE, Tone::GhostHead));
        let facing = cells.iter().rev().nth(1).and_then(|neck| neck.direction_to(head));
        eyes::draw(Id::of("ghost head"), squares.rect(head), facing, Ink::Read, diagram);
    }
}

/// The neighbour being tried, and the word for why it is turned down.
pub fn draw_neighbour(scene: Scene, squares: Squares, to: Cell, diagram: &mut Diagram) {
    draw_outline(scene, squares, to, diagram);
    draw_tag(scene, squares, to, diagram);
}

/// Past the edge there is room for only a sliver of the cell.
fn outline(squares: Squares, to: Cell) -> Rect {
    let near = squares.bounds().expand(TRAILING);
    let wanted = squares.rect(to).shrink(squares.side * MARK_INSET_SHARE);
    Rect::from_min_max(near.clamp(wanted.min), near.clamp(wanted.max))
}

fn draw_outline(scene: Scene, squares: Squares, to: Cell, diagram: &mut Diagram) {
    let tone = if scene.lane.rejection().is_some() { Tone::Wrong } else { Tone::Tried };
    let (rect, radius) = (outline(squares, to), squares.side * MARK_RADIUS_SHARE);
    diagram.add(Id::of("to"), Shape::Box { rect, tone, radius });
}

fn draw_tag(scene: Scene, squares: Squares, to: Cell, diagram: &mut Diagram) {
    let Some(word) = scene.lane.rejection().map(|word| word.get(scene.language)) else { return };
    let (text_size, cell) = (scene.legible(TAG_SIZE), outline(squares, to));
    let size = vec2(text_width(word, text_size), text_size) + TAG_PADDING;
    let room = scene.area().shrink2((size / 2.0).min(scene.size / 2.0));
    let placed = |shift: Vec2| Rect::from_center_size(room.clamp(cell.center() + shift), size);
    // It stays with its cell, but keeps off the head if it can.
    let (aside, below) =
        (Vec2::X * (size.x - cell.width()).max(0.0), Vec2::Y * (size.y + squares.side));
    let head = scene.snake_cells().last().filter(|&head| head != to);
    let is_clear = |it: &Rect| head.is_none_or(|head| !outline(squares, head).intersects(*it));
    let places = [Vec2::ZERO, aside, -aside, below, -below].map(|shift| placed(shift / 2.0));
    let rect = places.into_iter().find(is_clear).unwrap_or(places[0]);
    // Half a letter beside the tag would read as another.
    diagram.items.retain(|item| !item.is_label_in(rect));
    diagram.add(Id::of(("tag", to)), Shape::Box { rect, tone: Tone::Tag, radius: TILE_RADIUS });
    let label = Label::new(word, rect.center(), text_size, Face::Bold, Ink::OnStrong);
    diagram.label(Id::of(("word", to)), label);
}
