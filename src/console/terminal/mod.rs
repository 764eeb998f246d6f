//! The screen: a grid of cells that a program prints on.
//!
//! A row holds only as many cells as have been printed, and snapshots share the rows that have not
//! changed. A wide letter lies in one cell and covers the next.

mod charset;
mod escape;
mod style;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

pub use charset::{Charset, CodePage};
pub use style::{Color, Style};

use style::Pen;

/// What a program is told until it sets a size: that of a new console on Windows.
const USUAL_SIZE: Size = Size { columns: 120, rows: 30 };
const LARGEST: Size = Size { columns: 300, rows: 200 };
/// Windows keeps the rows that have left its window, and games draw on them. So many are kept here.
const USUAL_HEIGHT: usize = 60;
const TAB: usize = 8;
const MAX_TITLE_BYTES: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

/// From 0, at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub column: usize,
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub letter: char,
    /// In columns: 1 or 2, or 0 where the wide letter to its left covers it.
    pub width: u8,
    pub style: Style,
    /// The step that printed it, as the machine's host counts them. 0 if none did.
    pub step: u64,
}

impl Cell {
    fn blank(style: Style, step: u64) -> Self {
        Self { letter: ' ', width: 1, style, step }
    }

    fn looks_like(self, other: Self) -> bool {
        Self { step: other.step, ..self } == other
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terminal {
    rows: VecDeque<Arc<Vec<Cell>>>,
    size: Size,
    /// A line feed on the last of so many rows scrolls.
    height: usize,
    /// Its column is one past the last when a row is full.
    cursor: Position,
    saved_cursor: Position,
    shows_cursor: bool,
    pen: Pen,
    /// That of the cells where nothing has been printed.
    blank: Style,
    title: String,
    charset: Charset,
    /// The start of a letter or of an escape, whose end is yet to be printed.
    unfinished: Vec<u8>,
    /// The step that is printing.
    step: u64,
    has_changed: bool,
    is_wiped: bool,
    /// The cells that have been wiped or recoloured, and not yet charged for.
    swept: u64,
}

/// What is on it.
impl Terminal {
    pub fn new(charset: Charset) -> Self {
        Self {
            rows: VecDeque::new(),
            size: USUAL_SIZE,
            height: USUAL_HEIGHT,
            cursor: Position::default(),
            saved_cursor: Position::default(),
            shows_cursor: true,
            pen: Pen::default(),
            blank: Style::default(),
            title: String::new(),
            charset,
            unfinished: Vec::new(),
            step: 0,
            has_changed: false,
            is_wiped: false,
            swept: 0,
        }
    }

    /// As the program is told it. There may be more [rows](Self::rows).
    pub fn size(&self) -> Size {
        self.size
    }

    /// From the top, each with a cell for every column up to the last that has been printed.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.rows.iter().map(|row| &row[..])
    }

    pub fn cell(&self, Position { column, row }: Position) -> Cell {
        let printed = self.rows.get(row).and_then(|row| row.get(column));
        printed.copied().unwrap_or(Cell::blank(self.blank, 0))
    }

    /// The colours wherever nothing has been printed.
    pub fn blank(&self) -> Style {
        self.blank
    }

    /// From the top left, the columns and rows that hold all that can be seen.
    pub fn extent(&self) -> Size {
        let is_seen = |it: &Cell| {
            it.letter != ' ' || it.width == 0 || it.style.background != self.blank.background
        };
        self.rows().enumerate().fold(Size::default(), |extent, (index, row)| {
            row.iter().rposition(is_seen).map_or(extent, |last| Size {
                columns: extent.columns.max(last + 1),
                rows: index + 1,
            })
        })
    }

    /// Its rows, without the spaces that end each, and without the empty ones at the bottom.
    pub fn text(&self) -> Vec<String> {
        let spelled = |row: &[Cell]| {
            let text: String = row.iter().filter(|it| it.width > 0).map(|it| it.letter).collect();
            text.trim_end_matches(' ').to_owned()
        };
        let mut rows: Vec<String> = self.rows().map(spelled).collect();
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        rows
    }

    pub fn cursor(&self) -> Position {
        Position { column: self.cursor.column.min(self.size.columns - 1), ..self.cursor }
    }

    pub fn shows_cursor(&self) -> bool {
        self.shows_cursor
    }

    /// Empty unless the program has set one.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The colours that the next letter gets.
    pub fn style(&self) -> Style {
        self.pen.style()
    }

    pub fn charset(&self) -> Charset {
        self.charset
    }

    /// At most how many bytes a snapshot takes.
    pub fn footprint(&self) -> usize {
        let rows = self.rows.iter().map(|row| 48 + row.capacity() * size_of::<Cell>());
        size_of::<Self>() + rows.sum::<usize>() + self.title.len() + self.unfinished.len()
    }
}

/// What a program does to it.
impl Terminal {
    /// Bytes in its code page, with controls and escapes. A letter may be split between calls.
    pub fn print(&mut self, bytes: &[u8]) {
        let joined;
        let mut rest = bytes;
        if !self.unfinished.is_empty() {
            joined = [&std::mem::take(&mut self.unfinished), bytes].concat();
            rest = &joined;
        }
        while !rest.is_empty() {
            let taken = match rest[0] {
                escape::START if !self.is_arrow(rest) => self.escape(rest),
                _ => self.charset.decode(rest).map(|(letter, length)| {
                    self.print_letter(letter);
                    length
                }),
            };
            let Some(length) = taken else { return self.unfinished = rest.into() };
            rest = &rest[length..];
        }
    }

    pub fn print_letter(&mut self, letter: char) {
        let (column, last) = (self.cursor.column, self.size.columns - 1);
        match letter {
            '\n' => self.new_line(),
            '\r' => self.cursor.column = 0,
            '\x08' => self.cursor.column = column.min(last).saturating_sub(1),
            '\t' => {
                let stop = (column / TAB * TAB + TAB).min(last + 1);
                // Windows wipes what a tab passes over.
                if self.charset.is_windows {
                    (column..stop).for_each(|_| self.print_letter(' '));
                }
                self.cursor.column = stop;
            }
            '\x07' => {}
            _ => {
                let Some((letter, width)) = self.charset.glyph(letter) else { return };
                if column + usize::from(width) > last + 1 {
                    self.new_line();
                }
                self.put(self.cursor, Cell { letter, width, style: self.style(), step: self.step });
                self.cursor.column += usize::from(width);
            }
        }
    }

    /// Sets a cell, and leaves the cursor alone. Gives the columns that the letter takes, which are
    /// none if it does not fit.
    pub fn write(&mut self, at: Position, letter: char, style: Style) -> usize {
        let (letter, width) = self.charset.glyph(letter).unwrap_or((' ', 1));
        if !self.has(Position { column: at.column.saturating_add(usize::from(width) - 1), ..at }) {
            return 0;
        }
        self.put(at, Cell { letter, width, style, step: self.step });
        width.into()
    }

    /// Gives a cell's letter other colours.
    pub fn paint(&mut self, at: Position, style: Style) {
        match self.cell(at) {
            Cell { width: 0, .. } => {}
            cell if self.has(at) => self.put(at, Cell { style, ..cell }),
            _ => {}
        }
    }

    /// Gives a stretch of cells a letter, colours or both. A wide letter goes in every other one.
    pub fn fill(&mut self, at: Position, count: usize, letter: Option<char>, style: Option<Style>) {
        let is_wide = letter.is_some_and(|letter| self.charset.width(letter) == 2);
        let mut covered = None;
        for at in self.stretch(at, count) {
            if covered == Some(at) {
                continue;
            }
            covered = is_wide.then_some(Position { column: at.column + 1, ..at });
            let old = self.cell(at);
            let style = style.unwrap_or(old.style);
            match letter {
                Some(new) if new != old.letter => drop(self.write(at, new, style)),
                _ if style != old.style => self.paint(at, style),
                _ => {}
            }
        }
    }

    /// So many cells from `at` on, row by row, as far as the screen reaches.
    pub fn stretch(&self, at: Position, count: usize) -> impl Iterator<Item = Position> + use<> {
        let (columns, rows) = (self.size.columns, self.size.rows.max(self.rows.len()));
        let start = if self.has(at) { at.row * columns + at.column } else { usize::MAX };
        let indices = (start..columns * rows.max(at.row.min(LARGEST.rows) + 1)).take(count);
        indices.map(move |index| Position { column: index % columns, row: index / columns })
    }

    /// False, and it stays where it is, if there is no such cell.
    pub fn move_cursor(&mut self, to: Position) -> bool {
        let exists = self.has(to);
        if exists {
            self.cursor = to;
            self.make_room(to.row);
        }
        exists
    }

    pub fn show_cursor(&mut self, shows: bool) {
        self.shows_cursor = shows;
    }

    pub fn set_style(&mut self, colors: Style) {
        self.pen = Pen { colors, ..Pen::default() };
    }

    /// Wipes it in the present colours, and takes the cursor to the top left.
    pub fn clear(&mut self) {
        self.has_changed |= !self.rows.is_empty() || self.blank != self.pen.colors;
        self.rows.clear();
        self.is_wiped = true;
        (self.blank, self.cursor) = (self.pen.colors, Position::default());
    }

    /// Gives these colours to every cell, and to what is printed next.
    pub fn recolor(&mut self, style: Style) {
        for row in &mut self.rows {
            self.swept += row.len() as u64;
            Arc::make_mut(row).iter_mut().for_each(|cell| cell.style = style);
        }
        self.set_style(style);
        (self.blank, self.has_changed) = (style, true);
    }

    /// To the nearest size that it can have. What lies to the right of that is lost. A side that is
    /// given as 0 stays as it is.
    pub fn resize(&mut self, asked: Size) {
        if asked == Size::default() {
            return;
        }
        let columns = if asked.columns > 0 { asked.columns } else { self.size.columns };
        let rows = if asked.rows > 0 { asked.rows } else { self.size.rows };
        let size =
            Size { columns: columns.clamp(2, LARGEST.columns), rows: rows.clamp(1, LARGEST.rows) };
        for row in self.rows.iter_mut().filter(|row| row.len() > size.columns) {
            let kept = size.columns - usize::from(row[size.columns].width == 0);
            Arc::make_mut(row).truncate(kept);
        }
        self.height = size.rows.max(self.rows.len()).max(self.cursor.row + 1);
        self.cursor.column = self.cursor.column.min(size.columns);
        (self.size, self.has_changed) = (size, true);
    }

    pub fn set_title(&mut self, bytes: &[u8]) {
        let letters = self.charset.letters(&bytes[..bytes.len().min(MAX_TITLE_BYTES)]);
        self.title = letters.filter(|letter| !letter.is_control()).collect();
    }

    pub fn set_code_page(&mut self, page: CodePage) {
        self.charset.set_page(page);
    }

    pub(super) fn set_step(&mut self, step: u64) {
        self.step = step;
    }

    /// Whether it looks different since this was last asked.
    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// Whether it has been cleared since this was last asked.
    pub(super) fn take_wipe(&mut self) -> bool {
        std::mem::take(&mut self.is_wiped)
    }

    pub(super) fn take_swept(&mut self) -> u64 {
        std::mem::take(&mut self.swept)
    }

    fn has(&self, at: Position) -> bool {
        at.column < self.size.columns && at.row < LARGEST.rows
    }

    /// A program that draws further down expects a taller screen, and a line feed there not to scroll.
    fn make_room(&mut self, row: usize) {
        if row >= self.height {
            self.height = (row + USUAL_SIZE.rows).min(LARGEST.rows);
        }
    }

    fn new_line(&mut self) {
        self.cursor.column = 0;
        if self.cursor.row + 1 < self.height {
            self.cursor.row += 1;
        } else {
            self.has_changed |= self.rows.pop_front().is_some();
        }
    }

    fn put(&mut self, Position { column, row }: Position, cell: Cell) {
        self.make_room(row);
        if self.rows.len() <= row {
            self.rows.resize_with(row + 1, Arc::default);
        }
        let (cells, end) = (Arc::make_mut(&mut self.rows[row]), column + usize::from(cell.width));
        if cells.len() < end {
            cells.resize(end, Cell::blank(self.blank, 0));
        }
        self.has_changed |= !cells[column].looks_like(cell);
        // Half of a wide letter cannot stay.
        if cells[column].width == 0 {
            cells[column - 1] = Cell::blank(cells[column].style, cell.step);
        }
        if cells[end - 1].width == 2 {
            cells[end] = Cell::blank(cells[end].style, cell.step);
        }
        cells[end - 1] = Cell { letter: ' ', width: 0, ..cell };
        cells[column] = cell;
    }
}
