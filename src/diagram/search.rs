//! A search: its queue, its path stack, and its marks on the board.

use std::collections::{HashMap, HashSet};

use emath::{Align2, Rect, Vec2, vec2};

use super::drawing::Diagram;
use super::fit::Grid;
use super::pilot::{draw_neighbour, ghost};
use super::scene::Scene;
use super::shape::{Id, Label, Shape};
use super::squares::Squares;
use super::strip::{Placed, Profile, SLOT_WIDTH, Strip, index_pin};
use super::style::{Face, Ink, Pen, Tone};
use super::tokens::{
    COPIES, LEAST_FOR_ARROWS, LEAST_FOR_CODES, MARK_INSET_SHARE, MARK_RADIUS_SHARE, SEARCH_CODE,
    TEXTS_FOR_CODES,
};
use crate::game::{Cell, Direction};
use crate::session::{Formula, SearchState, Slots, Stage};

const PROFILE: Profile = Profile { width: SLOT_WIDTH, above: 0.0, slot: 38.0, below: 33.0 };

pub fn queue(scene: Scene) -> Diagram {
    match scene.lane.search(scene.moment).zip(scene.lane.now.program.description.search.as_ref()) {
        Some((state, names)) if state.queue.first + state.queue.count > 0 => {
            row(scene, state.queue, Tone::Frontier, &[&names.front, &names.rear])
        }
        _ => scene.notice(scene.language.say("diagram-queue-empty")),
    }
}

pub fn stack(scene: Scene) -> Diagram {
    match scene.lane.search(scene.moment).zip(scene.lane.now.program.description.search.as_ref()) {
        Some((state, names)) if state.stack.count > 0 => {
            row(scene, state.stack, Tone::Path, &[&names.top])
        }
        _ => scene.notice(scene.language.say("diagram-stack-empty")),
    }
}

/// The slots in use, with the one before them and the one after.
fn row(scene: Scene, slots: Slots, in_use: Tone, indices: &[&Formula]) -> Diagram {
    let range = slots.first.saturating_sub(1)..(slots.first + slots.count + 1).min(slots.room);
    // One size however many there are, so that the slots do not breathe.
    let corner = scene.moment.snake().map(|it| Cell::new(it.board.cols - 1, it.board.rows - 1));
    let profile = Profile { width: scene.tile_width(SLOT_WIDTH, corner.into_iter()), ..PROFILE };
    let (pitch, least) = (profile.pitch(), scene.least_scale());
    let scale = (scene.size.y / pitch.y).clamp(0.1, least.max(1.0));
    let count = scene.size.x / (pitch.x * (scale * 0.9).max(least.min(scale)));
    let rows = if scene.least_text > 0.0 { (scene.size.y / pitch.y) as usize } else { 1 };
    let grid = Grid::fit(count as usize * rows.max(1), scene.area(), pitch, least);
    let pins = indices.iter().filter_map(|index| index_pin(scene, index)).collect();
    let mut diagram = Diagram::default();
    let strip = Strip { machine: scene.lane.machine(), slots, range, in_use, is_body: false, pins };
    strip.draw(scene, grid, profile, &mut Placed::new(), &mut diagram);
    diagram
}

/// What a search puts on the board, in layers around the snake.
pub struct Overlay<'a> {
    scene: Scene<'a>,
    squares: Squares,
    state: SearchState,
    marks: Vec<(Cell, i64, Tone)>,
    /// How many times each cell is in the queue.
    waiting: HashMap<Cell, usize>,
    /// None while a ghost is shown in place of the snake.
    head: Option<Cell>,
}

impl<'a> Overlay<'a> {
    pub fn new(scene: Scene<'a>, squares: Squares) -> Option<Self> {
        let (lane, machine) = (scene.lane, scene.lane.machine());
        let state = lane.search(scene.moment).filter(|_| lane.is_deciding(scene.moment))?;
        let mut waiting: HashMap<Cell, usize> = HashMap::new();
        state
            .queue
            .cells(machine)
            .flatten()
            .for_each(|cell| *waiting.entry(cell).or_default() += 1);
        let path: HashSet<Cell> = state.path(machine).into_iter().collect();
        let is_choosing = matches!(scene.moment.stage, Stage::Choose(_));
        let ghost: HashSet<Cell> = ghost(scene).into_iter().collect();
        let mark = |cell: Cell| {
            let (entry, code) = (state.entry(cell)?, state.code(machine, cell));
            let tone = match () {
                () if code == 0 && !waiting.contains_key(&cell)
                    || ghost.contains(&cell) && state.goal != Some(cell) =>
                {
                    return None;
                }
                () if path.contains(&cell) => Tone::Path,
                // Once the snake moves, only the path still matters.
                () if !is_choosing => return None,
                () if lane.wrote(&entry) => Tone::Written,
                () if waiting.contains_key(&cell) => Tone::Frontier,
                () => Tone::Stale,
            };
            Some((cell, code, tone))
        };
        let marks = scene.moment.snake()?.board.cells().filter_map(mark).collect();
        let head = scene.moment.snake()?.segments.last().filter(|_| ghost.is_empty());
        Some(Self { scene, squares, state, marks, waiting, head: head.map(|head| head.cell) })
    }

    fn inset(&self, cell: Cell) -> Rect {
        self.squares.rect(cell).shrink(self.squares.side * MARK_INSET_SHARE)
    }

    fn outline(&self, rect: Rect, tone: Tone) -> Shape {
        Shape::Box { rect, tone, radius: self.squares.side * MARK_RADIUS_SHARE }
    }

    pub fn draw_under(&self, diagram: &mut Diagram) {
        for &(cell, _, tone) in &self.marks {
            diagram.add(Id::of(("mark", cell)), self.outline(self.inset(cell), tone));
        }
    }

    pub fn draw_over(&self, diagram: &mut Diagram) {
        let side = self.squares.side;
        if !matches!(self.scene.moment.stage, Stage::Choose(_)) {
            return;
        }
        self.marks
            .iter()
            .filter(|_| side >= LEAST_FOR_ARROWS)
            .for_each(|&mark| self.draw_code(mark, diagram));
        let on_board = |cell: &Cell| self.scene.is_on_board(*cell);
        if let Some(goal) = self.state.goal.filter(on_board) {
            let (centre, pen) =
                (self.squares.rect(goal).center(), Pen { width: 2.0, ..Pen::DANGLING });
            let ring = (0..=32).map(|step| {
                centre + Vec2::angled(step as f32 * std::f32::consts::TAU / 32.0) * side * 0.56
            });
            diagram.add(Id::of("goal"), Shape::Line { points: ring.collect(), pen });
        }
        if let Some(at) = self.state.at.filter(on_board) {
            diagram.add(Id::of("at"), self.outline(self.inset(at), Tone::Current));
        }
        if let Some(to) = self.state.to {
            draw_neighbour(self.scene, self.squares, to, diagram);
        }
    }

    fn draw_code(&self, (cell, code, tone): (Cell, i64, Tone), diagram: &mut Diagram) {
        let (rect, side, id) = (self.inset(cell), self.squares.side, Id::of(("mark", cell)));
        let mut centre = rect.center();
        if let Some(copies @ 2..) = self.waiting.get(&cell) {
            let label =
                Label::new(format!("×{copies}"), centre, COPIES.at(side), Face::Bold, Ink::Wrong);
            if let Some(label) = self.scene.fitted(label, side * 0.9) {
                return diagram.label(id.with("copies"), label);
            }
        }
        // The last search may have left a mark under the head, whose name must stay legible.
        let is_named = self.head == Some(cell);
        let mut reach = 0.23;
        if side >= LEAST_FOR_CODES.max(self.scene.least_text * TEXTS_FOR_CODES) && code != 0 {
            let size = self.scene.legible(SEARCH_CODE.at(side));
            let label = Label::new(
                code.to_string(),
                rect.min + vec2(0.09, 0.05) * side,
                size,
                Face::Mono,
                Ink::Normal,
            );
            let label = Label { align: Align2::LEFT_TOP, ..label };
            if !is_named || !diagram.items.iter().any(|item| item.is_label_in(label.bounds())) {
                diagram.label(id.with("code"), label);
            }
            // A large digit leaves its arrow the other corner.
            let is_large = size > 0.4 * side;
            centre += if is_large { vec2(0.17, 0.16) } else { vec2(0.08, 0.1) } * side;
            reach = if is_large { 0.2 } else { reach };
        }
        let Some((dx, dy)) =
            Direction::from_code(code).filter(|_| !is_named).map(Direction::offset)
        else {
            return;
        };
        let ink = match tone {
            _ if self.scene.moment.snake().is_some_and(|game| game.food == Some(cell)) => {
                Ink::Normal
            }
            Tone::Written => Ink::Written,
            Tone::Frontier => Ink::Frontier,
            Tone::Path => Ink::Path,
            _ => Ink::Muted,
        };
        let (half, pen) = (
            vec2(dx as f32, dy as f32) * side * reach,
            Pen { ink, width: (side * 0.05).max(1.2), dashed: false },
        );
        diagram.add(
            id.with("arrow"),
            Shape::Arrow { points: vec![centre - half, centre + half], pen, target: None },
        );
    }
}
