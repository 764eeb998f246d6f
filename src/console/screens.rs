//! The screens that a program draws on, and the frames that it shows.

use super::{Console, Position, Style, Terminal};

const MAX_SCREENS: usize = 8;
/// A message box: its top left, the letters in one of its lines, its lines, and its colours.
const BOX_CORNER: Position = Position { column: 4, row: 4 };
const BOX_LETTERS: usize = 40;
const BOX_LINES: usize = 24;
const BOX_COLORS: u8 = 0xf0;
const MAX_IGNORED: usize = 16;
const MAX_NAME_LETTERS: usize = 32;

impl Console {
    /// The screen that is on show.
    pub fn terminal(&self) -> &Terminal {
        self.boxed.as_ref().unwrap_or(&self.screens[self.shown])
    }

    /// The one that `stdout` prints on.
    pub fn terminal_mut(&mut self) -> &mut Terminal {
        self.screens[0].set_step(self.step);
        &mut self.screens[0]
    }

    /// The same, for letters that an earlier step wrote and that are shown only now.
    pub fn terminal_as_of(&mut self, step: u64) -> &mut Terminal {
        self.screens[0].set_step(step);
        &mut self.screens[0]
    }

    /// Screen 0 is that of `stdout`. A program that would not flicker draws on others in turn.
    pub fn screen_mut(&mut self, number: usize) -> Option<&mut Terminal> {
        let screen = self.screens.get_mut(number)?;
        screen.set_step(self.step);
        Some(screen)
    }

    /// Gives its number, unless there are too many.
    pub fn add_screen(&mut self) -> Option<usize> {
        let number = Some(self.screens.len()).filter(|&count| count < MAX_SCREENS)?;
        let mut screen = Terminal::new(self.terminal().charset());
        screen.resize(self.terminal().size());
        self.screens.push(screen);
        Some(number)
    }

    pub fn show_screen(&mut self, number: usize) {
        if number < self.screens.len() && number != self.shown {
            self.shown = number;
            self.note_change();
        }
    }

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

    pub fn set_title(&mut self, title: &[u8]) {
        self.screens.iter_mut().for_each(|screen| screen.set_title(title));
    }

    /// The calls that were made and did nothing, such as those for sound, by their names.
    pub fn ignored(&self) -> &[String] {
        &self.ignored
    }

    pub fn ignore(&mut self, name: &str) {
        let name = name.chars().filter(char::is_ascii_graphic).take(MAX_NAME_LETTERS).collect();
        if self.ignored.len() < MAX_IGNORED && !self.ignored.contains(&name) {
            self.ignored.push(name);
        }
    }
}
