//! A program's graphics window, and whether that or its terminal is on show.

use super::{Canvas, Console, Form};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Graphics {
    canvas: Option<Canvas>,
    /// The step that closed the window.
    closed_at: Option<u64>,
}

impl Console {
    /// The canvas, if it is on show in the terminal's place. A closed one stays until the program
    /// prints, so that a game's last frame is not lost. A message box is shown on the terminal.
    pub fn canvas(&self) -> Option<&Canvas> {
        let has_printed_since = |step| {
            self.terminal().rows().flatten().any(|cell| cell.step >= step && cell.letter != ' ')
        };
        let is_hidden = self.graphics.closed_at.is_some_and(has_printed_since);
        self.drawing().filter(|_| !is_hidden && self.boxed.is_none())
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
        self.graphics = Graphics { canvas: Some(canvas), closed_at: None };
        self.note_change();
    }

    pub fn show_canvas(&mut self, is_shown: bool) {
        self.graphics.closed_at = (!is_shown).then_some(self.step);
    }

    /// `change` says whether it can be seen. With no canvas, nothing happens.
    pub fn change_canvas(&mut self, change: impl FnOnce(&mut Canvas) -> bool) {
        if self.graphics.canvas.as_mut().is_some_and(change) {
            self.note_change();
        }
    }
}
