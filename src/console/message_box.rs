//! Windows' message box, shown over the screen or the canvas.

use super::{Console, Position, Style};

/// Its top left, the letters in one of its lines, its lines, and its colours.
const BOX_CORNER: Position = Position { column: 4, row: 4 };
const BOX_LETTERS: usize = 40;
const BOX_LINES: usize = 24;
const BOX_COLORS: u8 = 0xf0;

impl Console {
    /// Lays a message box with these paragraphs over the screen, which stays as it is beneath.
    pub fn open_box(&mut self, paragraphs: &[Vec<u8>]) {
        let (mut screen, style) =
            (self.screens[self.shown].clone(), Style::of_attribute(BOX_COLORS));
        let (charset, mut lines) = (screen.charset(), Vec::new());
        for bytes in paragraphs.iter().filter(|bytes| !bytes.is_empty()) {
            let letters: Vec<char> = charset.letters(bytes).filter(|&it| it != '\r').collect();
            let parts = letters.split(|&it| it == '\n').flat_map(|line| line.chunks(BOX_LETTERS));
            lines.extend(parts.take(BOX_LINES).map(<[char]>::to_vec).chain([Vec::new()]));
        }
        let width = |line: &Vec<char>| line.iter().map(|&it| charset.width(it)).sum::<usize>();
        let right = BOX_CORNER.column + lines.iter().map(width).max().unwrap_or(0) + 4;
        screen.set_step(self.step);
        for (row, line) in (BOX_CORNER.row..).zip([Vec::new()].iter().chain(&lines)) {
            let mut at = Position { row, ..BOX_CORNER };
            for &letter in [' '; 2].iter().chain(line).chain([' '].iter().cycle()).take(right) {
                at.column += if at.column < right { screen.write(at, letter, style) } else { 0 };
            }
        }
        self.boxed = Some(screen);
        self.box_canvas(&lines);
        self.note_change();
    }

    pub fn close_box(&mut self) {
        self.boxed = None;
        self.box_canvas(&[]);
        self.note_change();
    }
}
