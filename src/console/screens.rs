//! The screens that a program draws on.

use super::{Console, Terminal};

const MAX_SCREENS: usize = 8;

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

    pub fn set_title(&mut self, title: &[u8]) {
        self.screens.iter_mut().for_each(|screen| screen.set_title(title));
    }

    /// How many cells have been wiped or recoloured since this was last asked.
    #[inline]
    pub fn take_swept(&mut self) -> u64 {
        self.screens.iter_mut().map(Terminal::take_swept).sum()
    }
}
