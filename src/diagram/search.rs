//! A search's marks on the board.

use std::collections::{HashMap, HashSet};

use emath::{Align2, Rect, Vec2, vec2};

use super::drawing::Diagram;
use super::pilot::{draw_neighbour, ghost};
use super::scene::Scene;
use super::shape::{Id, Label, Shape, text_width};
use super::squares::Squares;
use super::style::{Face, Ink, Pen, Tone};
use super::tokens::{
    COPIES, FIELD_RADIUS, LEAST_FOR_ARROWS, LEAST_FOR_CODES, MARK_INSET_SHARE, MARK_RADIUS_SHARE,
    NUMBER_SHARE, SEARCH_CODE, SEARCH_NUMBER, TEXTS_FOR_CODES,
};
use crate::game::{Cell, Direction};
use crate::lesson::Marking;
use crate::session::{SearchState, SnakeView, Stage};

/// Whether cells have room for two digits. A board with less shows no number at all.
pub fn holds_numbers(side: f32, least_text: f32) -> bool {
    text_width("00", SEARCH_NUMBER.at(side).max(least_text)) <= side * NUMBER_SHARE
}

/// What a search puts on the board, in layers around the snake.
pub struct Overlay<'a> {
    scene: Scene<'a>,
    game: &'a SnakeView,
    squares: Squares,
    state: &'a SearchState,
    marking: Marking,
    marks: Vec<(Cell, Tone)>,
    /// How many times each cell is in the frontier.
    waiting: HashMap<Cell, usize>,
    /// The snake's cells. There are none while a ghost is shown in its place.
    named: HashSet<Cell>,
    is_choosing: bool,
}

impl<'a> Overlay<'a> {
    pub fn new(scene: Scene<'a>, squares: Squares, marking: Marking) -> Option<Self> {
        let (lane, game) = (scene.lane, scene.moment.snake()?);
        let state = lane.search.as_ref().filter(|_| lane.is_deciding(scene.moment))?;
        let mut waiting: HashMap<Cell, usize> = HashMap::new();
        state.waiting_cells().for_each(|cell| *waiting.entry(cell).or_default() += 1);
        let path: HashSet<Cell> = state.path.iter().copied().collect();
        let is_choosing = matches!(scene.moment.stage, Stage::Choose(_));
        let ghost: HashSet<Cell> = ghost(scene).into_iter().collect();
        let deepest = (game.board.rows + game.board.cols) as u32 * 2 / 3;
        let shade = |steps: u32| Tone::Layer((steps.min(deepest) * 255 / deepest) as u8);
        let mark = |cell: Cell| {
            let tone = match () {
                () if state.code(cell) == 0 && !waiting.contains_key(&cell)
                    || ghost.contains(&cell) && state.goal != Some(cell) =>
                {
                    return None;
                }
                () if path.contains(&cell) => Tone::Path,
                // Once the snake moves only the path still matters, unless searches are compared.
                () if !is_choosing && !scene.moment.is_race() => return None,
                () if lane.wrote(&state.grid.entry(cell)?) => Tone::Written,
                () if waiting.contains_key(&cell) => Tone::Frontier,
                () => state.steps(cell).map_or(Tone::Stale, shade),
            };
            Some((cell, tone))
        };
        let marks = game.board.cells().filter_map(mark).collect();
        // An erased tail keeps its name, and a new head has none until it is drawn.
        let is_shown = |&cell: &Cell| {
            cell == game.segments[0].cell
                || lane.now.painting.as_ref().is_some_and(|it| it.cells.contains(cell))
        };
        let named = scene.snake_cells().filter(|cell| ghost.is_empty() && is_shown(cell)).collect();
        Some(Self { scene, game, squares, state, marking, marks, waiting, named, is_choosing })
    }

    fn inset(&self, cell: Cell) -> Rect {
        self.squares.rect(cell).shrink(self.squares.side * MARK_INSET_SHARE)
    }

    fn outline(&self, rect: Rect, tone: Tone) -> Shape {
        Shape::Box { rect, tone, radius: self.squares.side * MARK_RADIUS_SHARE }
    }

    /// From `cell` to `other`, for something that glides in from there.
    fn shift(&self, cell: Cell, other: Option<Cell>) -> Vec2 {
        other.map_or(Vec2::ZERO, |it| self.squares.rect(it).min - self.squares.rect(cell).min)
    }

    /// A new mark grows out of its parent, and the path out of the cell that was pushed before.
    pub fn draw_under(&self, diagram: &mut Diagram) {
        let later: HashMap<Cell, Cell> =
            self.state.path.array_windows().map(|&[cell, next]| (cell, next)).collect();
        for &(cell, tone) in &self.marks {
            let (id, from) = match tone {
                Tone::Path => (Id::of(("path", cell)), later.get(&cell).copied()),
                _ => (Id::of(("mark", cell)), self.state.parent(cell)),
            };
            let from = from.filter(|_| matches!(tone, Tone::Path | Tone::Written | Tone::Frontier));
            diagram.add(id, self.outline(self.inset(cell), tone)).arrives_from =
                self.shift(cell, from);
        }
    }

    pub fn draw_over(&self, diagram: &mut Diagram) {
        let side = self.squares.side;
        if side >= LEAST_FOR_ARROWS && (self.is_choosing || self.scene.moment.is_race()) {
            self.marks.iter().for_each(|&(cell, tone)| self.draw_mark(cell, tone, diagram));
        }
        if !self.is_choosing {
            return;
        }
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

    /// What the cell shows in place of its code, if it has such a number.
    fn number(&self, cell: Cell, tone: Tone) -> Option<i128> {
        let Scene { lane, .. } = self.scene;
        // A cell that is waiting again, or is the goal, may have been taken by an earlier search.
        let is_taken = tone != Tone::Written && !self.waiting.contains_key(&cell);
        match self.marking {
            Marking::Code => None,
            Marking::Steps => self.state.steps(cell).map(Into::into),
            Marking::Order => {
                lane.now.taken.turn_of(cell, &self.game.board).filter(|_| is_taken).map(Into::into)
            }
            Marking::Key => self.state.keys.number(lane.machine(), cell),
        }
    }

    /// None where it could not be read. Then the arrow stands in.
    fn number_label(&self, cell: Cell, tone: Tone) -> Option<Label> {
        let (side, at) = (self.squares.side, self.inset(cell).center());
        let (size, room) = (self.scene.legible(SEARCH_NUMBER.at(side)), side * NUMBER_SHARE);
        let label =
            Label::new(self.number(cell, tone)?.to_string(), at, size, Face::Mono, Ink::Normal);
        let has_room = holds_numbers(side, self.scene.least_text);
        let label = self.scene.fitted(label, room).filter(|_| has_room)?;
        (label.size >= SEARCH_NUMBER.at(0.0) * 0.75).then_some(label)
    }

    fn draw_mark(&self, cell: Cell, tone: Tone, diagram: &mut Diagram) {
        let (side, id) = (self.squares.side, Id::of(("mark", cell)));
        let is_covered = self.named.contains(&cell);
        if let Some(copies @ 2..) = self.waiting.get(&cell) {
            let (text, at) = (format!("×{copies}"), self.inset(cell).center());
            let label = Label::new(text, at, COPIES.at(side), Face::Bold, Ink::Wrong);
            if let Some(label) = self.scene.fitted(label, side * 0.9).filter(|_| !is_covered) {
                return diagram.label(id.with("copies"), label);
            }
        }
        match self.marking {
            Marking::Code if self.is_choosing || !is_covered => self.draw_code(cell, tone, diagram),
            _ if is_covered || self.game.food == Some(cell) => {}
            _ => match self.number_label(cell, tone) {
                Some(label) => {
                    let from = self.state.parent(cell).filter(|_| tone != Tone::Path);
                    let is_new = matches!(tone, Tone::Written | Tone::Frontier);
                    diagram.add(id.with(self.marking), Shape::Label(label)).arrives_from =
                        self.shift(cell, from.filter(|_| is_new));
                }
                None => self.draw_code(cell, tone, diagram),
            },
        }
    }

    /// Its arrow, and its code too if that is what cells show.
    fn draw_code(&self, cell: Cell, tone: Tone, diagram: &mut Diagram) {
        let (rect, side, id) = (self.inset(cell), self.squares.side, Id::of(("mark", cell)));
        let (code, mut centre) = (self.state.code(cell), rect.center());
        // The last search may have left a mark under the head, whose name must stay legible.
        let is_head = self.game.segments.last().is_some_and(|head| head.cell == cell);
        let is_named = is_head && self.named.contains(&cell);
        let mut reach = 0.23;
        let has_room = side >= LEAST_FOR_CODES.max(self.scene.least_text * TEXTS_FOR_CODES);
        if has_room && code != 0 && self.marking == Marking::Code {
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
            _ if self.game.food == Some(cell) => Ink::Normal,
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

impl Diagram {
    /// What goes over it while `cell` is pointed at: the way back to the head, or the cell's slot.
    pub fn lit(&self, search: &SearchState, cell: Cell) -> Self {
        let way = self.squares.into_iter().flat_map(|squares| {
            search.way_back(cell).into_iter().map(move |cell| squares.rect(cell))
        });
        let slots = self.slots.iter().filter(|(held, _)| *held == cell).map(|&(_, rect)| rect);
        let mut lit = Self::default();
        for (nth, rect) in way.chain(slots).enumerate() {
            let tone = Tone::Reply(Ink::Read);
            lit.add(Id::of(("lit", nth)), Shape::Box { rect, tone, radius: FIELD_RADIUS });
        }
        lit
    }
}
