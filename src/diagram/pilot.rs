//! What a pilot keeps besides a search: its cycle, and its ghost snake.

use emath::{Rect, vec2};

use super::board::Squares;
use super::search::draw_neighbour;
use super::{Diagram, Face, Id, Ink, Label, Pen, Scene, Shape, Tone, text_width};
use crate::game::Cell;
use crate::session::{Stage, cell_of};

const LEAST_FOR_NUMBERS: f32 = 30.0;

/// Each cell with its place on the pilot's cycle.
fn places(scene: Scene) -> Option<Vec<(i64, Cell)>> {
    let (machine, cycle) =
        (scene.lane.machine(), scene.lane.now.program.description.cycle.as_ref()?);
    let grid = machine.object(&cycle.order.expr)?;
    let place = |cell: Cell| {
        let entry = machine.element(&machine.element(&grid, cell.y.into())?, cell.x.into())?;
        Some((machine.read(&entry)?, cell))
    };
    let mut places: Vec<_> = scene.moment.lesson.board().cells().filter_map(place).collect();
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
    if let Some(to) = tried().filter(|_| matches!(scene.moment.stage, Stage::Choose(_))) {
        draw_neighbour(scene, squares, to, diagram);
    }
    let numbered = places(scene).filter(|_| squares.side >= LEAST_FOR_NUMBERS);
    for (place, cell) in numbered.into_iter().flatten() {
        let (at, size) =
            (squares.rect(cell).min + vec2(1.5, 0.5), (squares.side * 0.25).clamp(9.5, 14.0));
        let (text, id) = (place.to_string(), Id::of(("place", cell)));
        let rect = Rect::from_min_size(at, vec2(text_width(&text, size) + 5.0, size + 3.0));
        diagram.add(id.with("backing"), Shape::Box { rect, tone: Tone::Stale, radius: 3.0 });
        diagram.label(id, Label::new(text, rect.center(), size, Face::Sans, Ink::Normal));
    }
}

/// The ghost's cells, tail first, while it is in use.
pub fn ghost(scene: Scene) -> Vec<Cell> {
    let is_choosing =
        matches!(scene.moment.stage, Stage::Choose(_)) && scene.lane.is_deciding(scene.moment);
    let on_board = |cell: &Cell| is_choosing && scene.moment.lesson.board().contains(*cell);
    scene.lane.ghost().into_iter().filter(on_board).collect()
}

pub fn draw_ghost(cells: &[Cell], squares: Squares, diagram: &mut Diagram) {
    for &[one, next] in
        cells.array_windows().filter(|[one, next]| one.direction_to(*next).is_some())
    {
        diagram.add(Id::of(("ghost", one, next)), squares.pill(one, next, 0.62, Tone::Ghost));
    }
    if let Some(&head) = cells.last() {
        diagram.add(Id::of("ghost head"), squares.pill(head, head, 0.86, Tone::GhostHead));
    }
}
