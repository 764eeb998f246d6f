//! A program's graphics window, and whether that or its terminal is on show.

use super::{Bounds, Canvas, Console, Form, Rgb, Shape};

/// Of a message box: the width of a column of its text, in pixels, and its colours.
const BOX_COLUMN: i32 = 10;
const BOX_EDGE: Rgb = Rgb(0x404040);
const BOX_PAPER: Rgb = Rgb(0xf0f0f0);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Graphics {
    canvas: Option<Canvas>,
    /// The step that closed the window.
    closed_at: Option<u64>,
    /// A copy of the canvas, with a message box over it.
    boxed: Option<Canvas>,
}

impl Console {
    /// The canvas, if it is on show in the terminal's place. A closed one stays until the program
    /// prints, so that a game's last frame is not lost.
    pub fn canvas(&self) -> Option<&Canvas> {
        let has_printed_since = |step| {
            self.terminal().rows().flatten().any(|cell| cell.step >= step && cell.letter != ' ')
        };
        let is_hidden = self.graphics.closed_at.is_some_and(has_printed_since);
        self.graphics.boxed.as_ref().or(self.drawing()).filter(|_| !is_hidden)
    }

    /// The words on show: the terminal's rows, or the canvas's texts from the top.
    pub fn text(&self) -> Vec<String> {
        let Some(mut shapes) = self.canvas().map(Canvas::shapes) else {
            return self.terminal().text();
        };
        shapes.sort_by_key(|shape| (shape.bounds.top, shape.bounds.left));
        let text =
            |form: &Form| if let Form::Text(text) = form { Some(text.to_string()) } else { None };
        shapes.iter().filter_map(|shape| text(&shape.form)).collect()
    }

    /// The canvas, on show or not.
    pub fn drawing(&self) -> Option<&Canvas> {
        self.graphics.canvas.as_ref()
    }

    pub fn open_canvas(&mut self, canvas: Canvas) {
        self.graphics = Graphics { canvas: Some(canvas), ..Graphics::default() };
        self.note_change();
    }

    pub fn show_canvas(&mut self, is_shown: bool) {
        self.graphics.closed_at = (!is_shown).then_some(self.step);
    }

    /// Lays a message box with these lines over the canvas, or takes it away if there are none.
    pub(super) fn box_canvas(&mut self, lines: &[Vec<char>]) {
        self.graphics.boxed = self.drawing().filter(|_| !lines.is_empty()).cloned();
        let Some(canvas) = &mut self.graphics.boxed else { return };
        let width = |line: &[char]| line.iter().map(|&it| Shape::columns(it) as i32).sum::<i32>();
        let columns = lines.iter().map(|line| width(line)).max().unwrap_or(0) + 4;
        let (rows, area) = (lines.len() as i32 + 1, canvas.bounds());
        let unit = BOX_COLUMN.min(area.right / columns).min(area.bottom / rows / 2).max(1);
        let (left, top) = ((area.right - columns * unit) / 2, area.bottom / 2 - rows * unit);
        let cells = |column: i32, row: i32, columns: i32, rows: i32| {
            let (left, top) = (left + column * unit, top + 2 * row * unit);
            Bounds::new(left, top, left + columns * unit, top + 2 * rows * unit)
        };
        let paper = cells(0, 0, columns, rows);
        canvas.flush(false);
        canvas.draw(Shape::block(paper.grown(1), BOX_EDGE, self.step));
        canvas.draw(Shape::block(paper, BOX_PAPER, self.step));
        for (row, line) in (1..).zip(lines) {
            let form = Form::Text(String::from_iter(line).into());
            canvas.draw(Shape {
                form,
                ..Shape::block(cells(2, row, width(line), 1), Rgb(0), self.step)
            });
        }
    }

    /// `change` says whether it can be seen. With no canvas, nothing happens.
    pub fn change_canvas(&mut self, change: impl FnOnce(&mut Canvas) -> bool) {
        if self.graphics.canvas.as_mut().is_some_and(change) {
            self.note_change();
        }
    }
}
