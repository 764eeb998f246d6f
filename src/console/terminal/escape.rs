//! ANSI escapes: those that move the cursor, wipe and colour.

use std::ops::Range;
use std::sync::Arc;

use vte::{Params, Parser, Perform};

use super::{Cell, Color, LARGEST, Pen, Position, Size, Terminal, USUAL_HEIGHT};

pub const START: u8 = 0x1b;
/// One that has not ended by then, or by the end of its line, is dropped.
const LONGEST: usize = 300;

impl Terminal {
    /// Obeys the escape that `bytes` start with, and gives its length. None if more of it must come.
    /// A parser cannot be cloned, so none is kept from one escape to the next.
    pub(super) fn escape(&mut self, bytes: &[u8]) -> Option<usize> {
        let bytes = &bytes[..bytes.len().min(LONGEST)];
        let line_end = bytes.iter().position(|&byte| byte == b'\n');
        let bytes = &bytes[..line_end.unwrap_or(bytes.len())];
        let mut escape = Escape { terminal: self, has_ended: false };
        let length = Parser::<LONGEST>::default().advance_until_terminated(&mut escape, bytes);
        // An escape may be ended by the start of the next.
        let is_cut_short = length > 1 && bytes[length - 1] == START;
        let is_over = escape.has_ended || line_end.is_some() || length == LONGEST;
        is_over.then_some(length - usize::from(is_cut_short))
    }

    /// On Windows, an ESC that starts no escape is the letter ←.
    pub(super) fn is_arrow(&self, bytes: &[u8]) -> bool {
        self.charset.is_windows && bytes.get(1).is_some_and(|next| !b"[]78c(\\".contains(next))
    }

    fn wipe(&mut self, row: usize, columns: Range<usize>) {
        let blank = Cell::blank(self.pen.colors, self.step);
        let printed = self.rows.get(row).map_or(0, |cells| cells.len());
        let is_plain = blank.style.background == self.blank.background;
        let end = columns.end.min(if is_plain { printed } else { self.size.columns });
        self.swept += end.saturating_sub(columns.start) as u64;
        (columns.start..end).for_each(|column| self.put(Position { column, row }, blank));
    }

    /// So many from the top. They then share their cells.
    fn wipe_rows(&mut self, count: usize) {
        let is_plain = self.pen.colors.background == self.blank.background;
        let columns = if is_plain { 0 } else { self.size.columns };
        let blank = Arc::new(vec![Cell::blank(self.pen.colors, self.step); columns]);
        if !is_plain && self.rows.len() < count {
            self.rows.resize(count, blank.clone());
        }
        self.rows.iter_mut().take(count).for_each(|row| *row = blank.clone());
        self.swept += (count + columns) as u64;
        self.has_changed = true;
    }

    /// A row that no screen has, such as 999, means the bottom.
    fn move_towards(&mut self, column: usize, row: usize) {
        let row = if row < LARGEST.rows { row } else { self.height.max(USUAL_HEIGHT) - 1 };
        self.move_cursor(Position { column: column.min(self.size.columns - 1), row });
    }

    fn select_colors(&mut self, mut numbers: impl Iterator<Item = u16>) {
        let usual = if self.charset.is_windows { self.blank } else { Default::default() };
        while let Some(number) = numbers.next() {
            let mut next = || numbers.next().unwrap_or(0) as u8;
            let colors = &mut self.pen.colors;
            let (color, usual_color) = match number {
                40..50 | 100.. => (&mut colors.background, usual.background),
                _ => (&mut colors.foreground, usual.foreground),
            };
            match number {
                0 => self.pen = Pen { colors: usual, ..Pen::default() },
                1 | 22 => self.pen.is_bold = number == 1,
                7 | 27 => self.pen.is_reversed = number == 7,
                30..38 | 40..48 => *color = Color::Indexed(number as u8 % 10),
                90..98 | 100..108 => *color = Color::Indexed(number as u8 % 10 + 8),
                38 | 48 if next() == 5 => *color = Color::Indexed(next()),
                38 | 48 => *color = Color::Rgb([next(), next(), next()]),
                39 | 49 => *color = usual_color,
                _ => {}
            }
        }
    }
}

struct Escape<'a> {
    terminal: &'a mut Terminal,
    has_ended: bool,
}

impl Perform for Escape<'_> {
    fn terminated(&self) -> bool {
        self.has_ended
    }

    fn print(&mut self, _: char) {
        self.has_ended = true;
    }

    fn execute(&mut self, _: u8) {
        self.has_ended = true;
    }

    fn osc_dispatch(&mut self, parts: &[&[u8]], _: bool) {
        self.has_ended = true;
        if let [b"0" | b"2", title] = parts {
            self.terminal.set_title(title);
        }
    }

    fn esc_dispatch(&mut self, marks: &[u8], _: bool, letter: u8) {
        self.has_ended = true;
        let terminal = &mut *self.terminal;
        match (marks, letter) {
            ([], b'7') => terminal.saved_cursor = terminal.cursor(),
            ([], b'8') => drop(terminal.move_cursor(terminal.saved_cursor)),
            ([], b'c') => {
                (terminal.pen, terminal.shows_cursor) = (Pen::default(), true);
                terminal.clear();
            }
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, parameters: &Params, marks: &[u8], _: bool, letter: char) {
        self.has_ended = true;
        let terminal = &mut *self.terminal;
        let mut numbers = parameters.iter().flatten().copied();
        if letter == 'm' && marks.is_empty() {
            return terminal.select_colors(numbers);
        }
        let [first, second, third] = [(); 3].map(|()| usize::from(numbers.next().unwrap_or(0)));
        let (count, Position { column, row }) = (first.max(1), terminal.cursor());
        match (marks, letter, first) {
            ([], 'A', _) => terminal.move_towards(column, row.saturating_sub(count)),
            ([], 'B', _) => terminal.move_towards(column, row + count),
            ([], 'C', _) => terminal.move_towards(column + count, row),
            ([], 'D', _) => terminal.move_towards(column.saturating_sub(count), row),
            ([], 'E', _) => terminal.move_towards(0, row + count),
            ([], 'F', _) => terminal.move_towards(0, row.saturating_sub(count)),
            ([], 'G', _) => terminal.move_towards(count - 1, row),
            ([], 'd', _) => terminal.move_towards(column, count - 1),
            ([], 'H' | 'f', _) => terminal.move_towards(second.max(1) - 1, count - 1),
            ([], 'J' | 'K', 0) => {
                terminal.wipe(row, terminal.cursor.column..usize::MAX);
                if letter == 'J' && terminal.rows.len() > row + 1 {
                    terminal.rows.truncate(row + 1);
                    terminal.has_changed = true;
                }
            }
            ([], 'J' | 'K', 1) => {
                if letter == 'J' && row > 0 {
                    terminal.wipe_rows(row);
                }
                terminal.wipe(row, 0..column + 1);
            }
            ([], 'K', 2) => terminal.wipe(row, 0..usize::MAX),
            ([], 'X', _) => terminal.wipe(row, column..column + count),
            ([], 'J', 2) => {
                terminal.clear();
                terminal.cursor = Position { column, row };
            }
            ([], 's', _) => terminal.saved_cursor = terminal.cursor(),
            ([], 'u', _) => drop(terminal.move_cursor(terminal.saved_cursor)),
            ([], 't', 8) => terminal.resize(Size { columns: third, rows: second }),
            ([b'?'], 'h' | 'l', 25) => terminal.shows_cursor = letter == 'h',
            // The other screen is never left, so that a game's last frame stays on show.
            ([b'?'], 'h', 47 | 1047 | 1049) => terminal.clear(),
            _ => {}
        }
    }
}
