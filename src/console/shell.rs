//! `system`, which starts nothing. The commands that concern the console are carried out here.

use super::{Blocked, CodePage, Console, Size, Style};

/// In one line. Each may go over the whole screen.
const MAX_COMMANDS: usize = 32;

impl Console {
    /// Commands may be joined by `&` or `;`. A `pause` among them comes last, so that only it waits.
    pub fn obey(&mut self, line: &[u8]) -> Result<(), Blocked> {
        if !self.is_pausing {
            self.keep_pace()?;
            line.split(|byte| b"&;".contains(byte))
                .take(MAX_COMMANDS)
                .for_each(|it| self.command(it.trim_ascii()));
        }
        if self.is_pausing {
            self.answer_prompt()?;
            self.is_pausing = false;
            if !line.contains(&b'>') {
                self.terminal_mut().print_letter('\n');
            }
        }
        Ok(())
    }

    fn command(&mut self, command: &[u8]) {
        let text = String::from_utf8_lossy(command).to_ascii_lowercase();
        // Of `cls||clear`, the first works.
        let is_gap = |letter: char| letter.is_whitespace() || "=:,>|".contains(letter);
        let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let Some((name, words)) = words.split_first() else { return };
        let name = name.trim_start_matches('@').trim_start_matches("/bin/");
        let rest = command.splitn(2, u8::is_ascii_whitespace).nth(1).unwrap_or_default();
        match (name, words) {
            ("cls" | "clear" | "reset", _) | ("tput", ["clear"]) => self.clear_by_command(),
            ("tput", [word @ ("civis" | "cnorm")]) => {
                self.terminal_mut().show_cursor(*word == "cnorm")
            }
            ("pause", _) => self.pause(text.contains('>')),
            ("title", _) => self.set_title(rest.trim_ascii()),
            ("color", _) => self.color(words.first().unwrap_or(&"07")),
            ("mode", _) => self.mode(words),
            ("chcp", [number, ..]) => {
                if let Some(page) = number.parse().ok().and_then(CodePage::numbered) {
                    self.terminal_mut().set_code_page(page);
                }
            }
            ("stty", _) => words.iter().for_each(|word| self.stty(word)),
            _ => self.ignore(&format!("system(\"{name}\")")),
        }
    }

    /// Only a game waits. Coursework ends with this to keep its window open.
    fn pause(&mut self, is_silent: bool) {
        self.is_pausing = self.is_game;
        if self.is_game && !is_silent {
            let terminal = self.terminal_mut();
            terminal.charset().pause_prompt().chars().for_each(|it| terminal.print_letter(it));
        }
    }

    fn color(&mut self, digits: &str) {
        // Windows refuses letters in the colour of their background.
        if let Some(attribute) = u8::from_str_radix(digits, 16).ok().filter(|it| it >> 4 != it & 15)
        {
            self.terminal_mut().recolor(Style::of_attribute(attribute));
        }
    }

    /// `mode con cols=80 lines=25`, or `mode 80,25`.
    fn mode(&mut self, words: &[&str]) {
        let number = |at: usize| words.get(at)?.parse().ok();
        let after = |name| number(words.iter().position(|&word| word == name)? + 1);
        let (columns, rows) = match number(0) {
            Some(columns) => (Some(columns), number(1)),
            None => (after("cols"), after("lines")),
        };
        let size = Size { columns: columns.unwrap_or(0), rows: rows.unwrap_or(0) };
        if size != Size::default() {
            let terminal = self.terminal_mut();
            terminal.clear();
            terminal.resize(size);
        }
    }

    fn stty(&mut self, word: &str) {
        let mode = &mut self.typing.mode;
        match word {
            "raw" | "cbreak" | "-icanon" | "-cooked" => mode.is_raw = true,
            "-raw" | "-cbreak" | "icanon" | "cooked" => mode.is_raw = false,
            "echo" | "-echo" => mode.hides_echo = word == "-echo",
            "sane" => *mode = Default::default(),
            _ => {}
        }
    }
}
