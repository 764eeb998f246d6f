//! A game's screen, as large as its room lets it be.

mod canvas;
mod clip;
mod mark;
mod signs;
#[cfg(test)]
mod tests;

use ecolor::Color32;
use emath::{Rect, Vec2, vec2};

use super::cells::Cells;
use super::drawing::Diagram;
use super::scene::Scene;
use super::shape::{Id, Label, Shape};
use super::style::{Face, Ink, Pen, Tone};
use super::tokens::{LETTER_WIDTH, TILE_RADIUS, WIDE_LETTER_SHARE};
use crate::console::{Cell, Color, Position, Size, Terminal};
pub use canvas::canvas_shape;
use mark::{MARK, outline};
use signs::{Stamp, solid};

/// A cell is half as wide as it is high, so a wide letter is square.
const CELL: Vec2 = vec2(1.0, 2.0);
const WIDEST_COLUMN: f32 = 18.0;
/// Less is shown as so much, or the first word that is printed would fill the pane.
const LEAST_SHOWN: Size = Size { columns: 32, rows: 12 };
const MARGIN: f32 = 10.0;
/// Of a row's height.
const CURSOR_SHARE: f32 = 0.14;
const BADGE_INSET_SHARE: f32 = 0.03;
const ROUND_LETTERS: &str = "●○◎⊙◉";

/// The width and height of so many cells, in columns.
pub fn console_shape(Size { columns, rows }: Size) -> Vec2 {
    vec2(columns.max(LEAST_SHOWN.columns) as f32, rows.max(LEAST_SHOWN.rows) as f32) * CELL
}

fn rgb(color: Color) -> Color32 {
    let [red, green, blue] = color.rgb();
    Color32::from_rgb(red, green, blue)
}

pub fn draw(scene: Scene) -> Diagram {
    let Some(footage) = &scene.moment.footage else { return Diagram::default() };
    if let Some(canvas) = scene.lane.machine().console().canvas() {
        return canvas::draw(scene, canvas, footage.is_live);
    }
    let terminal = scene.lane.machine().console().terminal();
    let shape = console_shape(footage.view);
    let room = (scene.size - Vec2::splat(2.0 * MARGIN)).max(Vec2::splat(1.0));
    let column = (room / shape).min_elem().min(WIDEST_COLUMN);
    let cells =
        Cells { corner: scene.area().center() - shape * column / 2.0, pitch: CELL * column };
    let diagram = Diagram { cells: Some(cells), ..Diagram::default() };
    let mut screen = Screen { terminal, cells, area: scene.area(), diagram };
    screen.grounds();
    screen.letters();
    screen.cursor();
    if !footage.is_live {
        screen.name_segments(scene);
        screen.mark(scene);
    }
    screen.diagram
}

struct Screen<'a> {
    terminal: &'a Terminal,
    cells: Cells,
    area: Rect,
    diagram: Diagram,
}

impl Screen<'_> {
    /// Nothing on a console glides, so its shapes need no ids of their own.
    fn add(&mut self, shape: Shape) {
        self.diagram.add(Id::of("console"), shape);
    }

    /// Each stretch of a row whose cells have the same `key`, as far as it is in the picture.
    fn stretches<K: PartialEq>(&self, key: impl Fn(&Cell) -> Option<K>) -> Vec<(Rect, K)> {
        let mut stretches = Vec::new();
        for (row, cells) in self.terminal.rows().enumerate() {
            let mut column = 0;
            for run in cells.chunk_by(|one, next| key(one) == key(next)) {
                let rect = self.cells.rect(column, row, run.len()).intersect(self.area);
                stretches.extend(key(&run[0]).filter(|_| rect.is_positive()).map(|it| (rect, it)));
                column += run.len();
            }
        }
        stretches
    }

    fn grounds(&mut self) {
        let blank = self.terminal.blank().background;
        self.add(Shape::Box {
            rect: self.area,
            tone: Tone::Solid(rgb(blank)),
            radius: TILE_RADIUS,
        });
        for (rect, color) in
            self.stretches(|cell| Some(cell.style.background).filter(|&it| it != blank))
        {
            self.add(solid(rect, rgb(color)));
        }
    }

    fn letters(&mut self) {
        for (row, cells) in self.terminal.rows().enumerate() {
            for (column, cell) in
                cells.iter().enumerate().filter(|(_, it)| !it.letter.is_whitespace())
            {
                let rect = self.cells.rect(column, row, cell.width.into());
                let (color, ground) = (rgb(cell.style.foreground), rgb(cell.style.background));
                match (Stamp { rect, color, ground }).sign(cell.letter) {
                    Some(shapes) => shapes.into_iter().for_each(|shape| self.add(shape)),
                    None => {
                        let size =
                            (rect.width() / LETTER_WIDTH).min(rect.height() * WIDE_LETTER_SHARE);
                        let ink = Ink::Exact(color);
                        self.add(Shape::Label(Label::new(
                            cell.letter,
                            rect.center(),
                            size,
                            Face::Mono,
                            ink,
                        )));
                    }
                }
            }
        }
    }

    /// None if it is outside the picture.
    fn cursor_rect(&self) -> Option<Rect> {
        let Position { column, row } = self.terminal.cursor();
        Some(self.cells.rect(column, row, 1)).filter(|&rect| self.area.contains_rect(rect))
    }

    fn cursor(&mut self) {
        if let Some(rect) = self.cursor_rect().filter(|_| self.terminal.shows_cursor()) {
            let bar = rect.with_min_y(rect.bottom() - rect.height() * CURSOR_SHARE);
            self.add(solid(bar, rgb(self.terminal.style().foreground)));
        }
    }

    /// Puts its letter on each segment of the snake that has been found.
    fn name_segments(&mut self, scene: Scene) {
        let Some(found) = &scene.lane.snakes.found else { return };
        for (place, segment) in found.on_screen(scene.lane.machine()) {
            let (column, row) = (place.x as usize, place.y as usize);
            let [cell, right] =
                [column, column + 1].map(|column| self.terminal.cell(Position { column, row }));
            let is_block = cell.letter == ' ';
            let color = if is_block { cell.style.background } else { cell.style.foreground };
            // A block of colour is mostly two spaces, which make a square.
            let width = if is_block && right == cell { 2 } else { cell.width.into() };
            let spare = if width == 1 && found.is_spaced() { self.cells.pitch.x } else { 0.0 };
            let rect = self.cells.rect(column, row, width).expand2(vec2(spare / 2.0, 0.0));
            if self.area.contains_rect(rect) {
                let rect = rect.shrink2(rect.size() * BADGE_INSET_SHARE);
                self.diagram.badge(segment, rect, rgb(color), ROUND_LETTERS.contains(cell.letter));
            }
        }
    }

    /// Outlines what the last line printed, or else where it has put the cursor.
    fn mark(&mut self, scene: Scene) {
        let printed = self.stretches(|cell| scene.lane.has_just_drawn(cell.step).then_some(()));
        let has_moved = scene.lane.before.console().terminal().cursor() != self.terminal.cursor();
        let cursor = self.cursor_rect().filter(|_| has_moved && printed.is_empty());
        let marks = printed.into_iter().map(|(rect, ())| (rect, false));
        for (rect, dashed) in marks.chain(cursor.map(|rect| (rect, true))) {
            self.add(outline(rect.expand(MARK.width / 2.0), Pen { dashed, ..MARK }));
        }
    }
}
