//! A game's standard input, made from its keys as a terminal makes it: a line at a time, with
//! Backspace and an echo, or in raw mode a key at a time.

use std::time::Duration;

use super::{Blocked, Console, Key, Position};

const MAX_LINE_LETTERS: usize = 4096;
/// Bytes that a program only asks about, and never reads, are kept up to so many.
const MAX_UNREAD_BYTES: usize = 1 << 16;

/// As `termios.h` and `fcntl.h` set it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineMode {
    /// Each key can be read at once.
    pub is_raw: bool,
    pub hides_echo: bool,
    /// How long a read waits for a key before it gives up, if it ever does.
    pub patience: Option<Duration>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Typing {
    pub mode: LineMode,
    /// The line that is being typed, with where the cursor stood before each letter.
    line: Vec<(char, Position)>,
    /// What can be read.
    pub unread: Vec<u8>,
    /// Whether the read that is under way has waited as long as it will.
    pub has_given_up: bool,
}

impl Typing {
    pub fn drop_unread(&mut self) {
        self.unread.clear();
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.line[..]) + self.unread.len()
    }
}

impl Console {
    pub fn line_mode_mut(&mut self) -> &mut LineMode {
        &mut self.typing.mode
    }

    /// Whether a read that has begun would go on without waiting for a key.
    pub fn has_unread(&self) -> bool {
        !self.is_typed() || !self.typing.unread.is_empty()
    }

    /// Whether standard input comes from the keys.
    pub(super) fn is_typed(&self) -> bool {
        let mode = self.typing.mode;
        let has_no_input = self.input.bytes().is_empty() && !self.input.is_open();
        let wants_keys = mode.is_raw || mode.patience.is_some() || !self.typing.unread.is_empty();
        self.is_game && (wants_keys || has_no_input)
    }

    /// Types on, for a read that has found too little. False if no key could help it.
    ///
    /// Where this has to wait, what was typed so far stays typed and echoed. It goes on from there,
    /// and so ends as if it had never waited.
    pub fn type_ahead(&mut self) -> Result<bool, Blocked> {
        if self.awaited != Some(super::Awaited::Input) || !self.is_typed() {
            return Ok(false);
        }
        self.awaited = None;
        match self.typing.mode {
            LineMode { is_raw: false, patience: None, .. } => while !self.type_in_line()? {},
            LineMode { patience, .. } => self.typing.has_given_up = !self.type_raw(patience)?,
        }
        Ok(true)
    }

    /// How many bytes a read could take, after waiting so long for the first, as `select` does.
    pub fn readable(&mut self, patience: Option<Duration>) -> Result<usize, Blocked> {
        if self.typing.unread.is_empty() {
            self.type_raw(patience)?;
        } else {
            self.poll();
        }
        Ok(self.typing.unread.len())
    }

    /// Throws away the rest of the line that is being read, as `fflush(stdin)` does on Windows.
    pub fn drop_line(&mut self) {
        self.typing.drop_unread();
        let (read, rest) = self.input.bytes().split_at(self.reading.consumed);
        if read.last().is_some_and(|&last| last != b'\n') {
            let line = rest.split_inclusive(|&byte| byte == b'\n').next();
            self.reading.consumed += line.map_or(0, <[u8]>::len);
            self.reading.needed = self.reading.needed.max(self.reading.consumed);
        }
    }

    /// False if no key came in time.
    fn type_raw(&mut self, patience: Option<Duration>) -> Result<bool, Blocked> {
        let Some(key) = self.take_key(patience)? else { return Ok(false) };
        for letter in key.sequence().chars() {
            self.add_typed(letter);
        }
        if let (Key::Letter(letter), false) = (key, self.typing.mode.hides_echo) {
            self.terminal_mut().print_letter(letter);
        }
        Ok(true)
    }

    /// Takes one key, and says whether that has ended the line.
    fn type_in_line(&mut self) -> Result<bool, Blocked> {
        let (key, cursor) = (self.answer_prompt()?, self.screens[0].cursor());
        let echoes = !self.typing.mode.hides_echo;
        let letter = match key {
            Key::Letter(letter) if self.typing.line.len() < MAX_LINE_LETTERS => letter,
            Key::Enter => '\n',
            Key::Backspace => {
                if let Some((_, start)) = self.typing.line.pop().filter(|_| echoes) {
                    let terminal = self.terminal_mut();
                    terminal.write(start, ' ', terminal.style());
                    terminal.move_cursor(start);
                }
                return Ok(false);
            }
            _ => return Ok(false),
        };
        self.typing.line.push((letter, cursor));
        if echoes {
            self.terminal_mut().print_letter(letter);
        }
        if key == Key::Enter {
            std::mem::take(&mut self.typing.line).into_iter().for_each(|it| self.add_typed(it.0));
        }
        Ok(key == Key::Enter)
    }

    fn add_typed(&mut self, letter: char) {
        if self.typing.unread.len() < MAX_UNREAD_BYTES {
            self.typing.unread.extend(self.screens[0].charset().encode(letter));
        }
    }
}
