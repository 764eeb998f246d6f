//! The calls that a program made in vain.

use super::Console;

const MAX_IGNORED: usize = 16;
const MAX_NAME_LETTERS: usize = 32;

impl Console {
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
