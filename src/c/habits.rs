//! What a program does with its console, as far as its calls tell.

use super::{ConsoleCall, Definition, Formatted, Library, Medium, Op, Program, StreamCall};

/// Whose sizes and values a program gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum System {
    #[default]
    Linux,
    /// For one that includes a header which only Windows has.
    Windows,
}

impl System {
    pub fn is_windows(self) -> bool {
        self == Self::Windows
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// It polls the keys, or draws at a place of its choice.
    plays: bool,
    clears: bool,
    /// It may do so more than once.
    redraws: bool,
    pub sleeps: bool,
    reads_lines: bool,
    /// It waits for a key, whichever that may be.
    pauses: bool,
    /// It waits for a key, and looks at which it is.
    pub reads_keys: bool,
    /// It uses curses.
    pub has_windows: bool,
}

impl Habits {
    pub(super) fn of(program: &Program) -> Self {
        let mut habits = Self::default();
        let main = program.function_named("main").map(|id| program.function(id).span);
        let depths = loop_depths(&program.code);
        for ((op, span), depth) in program.code.iter().zip(&program.spans).zip(depths) {
            let (id, is_used) = match *op {
                Op::StaticAddress(index) if !program.source.is_header(span.file) => {
                    let literal = program.statics[index as usize].literal.as_deref();
                    let clears =
                        habits.note_string(&String::from_utf8_lossy(literal.unwrap_or_default()));
                    habits.clears |= clears;
                    habits.redraws |=
                        clears && (depth > 0 || !main.is_some_and(|it| it.overlaps(*span)));
                    continue;
                }
                Op::Call(id, call) => (id, call.result_is_used),
                Op::FunctionAddress(id) => (id, true),
                _ => continue,
            };
            if let Definition::Library(library) = program.function(id).body {
                habits.note_call(library, is_used);
            }
        }
        habits
    }

    /// Coursework clears the screen between its menus too, so that alone makes no game.
    pub fn is_game(self) -> bool {
        let is_animated = match self.sleeps {
            true => !(self.reads_lines && self.pauses),
            false => self.redraws && !self.reads_lines && !self.pauses,
        };
        self.plays || self.clears && (self.reads_keys || is_animated)
    }

    fn note_call(&mut self, library: Library, result_is_used: bool) {
        match library {
            Library::Console(ConsoleCall::Getch) if result_is_used => self.reads_keys = true,
            Library::Console(ConsoleCall::Getch) => self.pauses = true,
            Library::Console(ConsoleCall::Clear) => self.clears = true,
            Library::Console(call) => self.plays |= call.makes_game(),
            Library::Canvas(_) => self.plays = true,
            Library::Cells(_) => (self.plays, self.has_windows) = (true, true),
            Library::Sleep => self.sleeps = true,
            Library::Scan(Formatted { medium: Medium::Standard | Medium::Stream, .. })
            | Library::Stream(
                StreamCall::Getchar | StreamCall::Gets | StreamCall::Fgets | StreamCall::Fgetc,
            ) => self.reads_lines = true,
            _ => {}
        }
    }

    /// It may be a command for `system`, or hold escapes. Says whether it clears the screen.
    fn note_string(&mut self, text: &str) -> bool {
        let mut clears = false;
        match &*text.trim_end_matches('\0').trim().to_ascii_lowercase() {
            command
                if matches!(command.split('|').next().map(str::trim), Some("cls" | "clear")) =>
            {
                clears = true
            }
            command if command.starts_with("pause") => self.pauses = true,
            command if command.trim_start_matches("/bin/").starts_with("stty ") => {
                self.plays = true
            }
            _ => {}
        }
        for escape in text.split('\x1b').skip(1) {
            match escape.replace("%d", "").chars().find(char::is_ascii_alphabetic) {
                Some('H' | 'f') if escape.contains('%') => self.plays = true,
                Some('H' | 'J' | 'A' | 'c') => clears = true,
                _ => {}
            }
        }
        clears
    }
}

/// For each operation, how many jumps lead back over it.
fn loop_depths(code: &[Op]) -> impl Iterator<Item = i32> {
    let mut changes = vec![0; code.len()];
    for (index, op) in code.iter().enumerate() {
        if let Op::Jump(by @ ..0) | Op::JumpIf(by @ ..0) | Op::JumpUnless(by @ ..0) = *op {
            changes[(index + 1).saturating_add_signed(by as isize)] += 1;
            changes[index] -= 1;
        }
    }
    changes.into_iter().scan(0, |depth, change| {
        *depth += change;
        Some(*depth)
    })
}
