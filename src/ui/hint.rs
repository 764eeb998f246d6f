//! The hints by the Step button, which teach stepping one press at a time.

use serde::{Deserialize, Serialize};

use crate::session::{Command, Way};

/// A hint that so many commands have ignored gives way to the next.
const PATIENCE: u8 = 25;

/// In the order in which they come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hint {
    #[default]
    Step,
    Back,
    Unit,
    Done,
}

impl Hint {
    /// The catalogue's key for its words.
    pub fn words(self) -> Option<&'static str> {
        match self {
            Self::Step => Some("hint-step"),
            Self::Back => Some("hint-back"),
            Self::Unit => Some("hint-unit"),
            Self::Done => None,
        }
    }

    /// Moves on if `command` does what it says. `ignored` counts the commands that have not.
    pub fn follow(&mut self, command: &Command, ignored: &mut u8) {
        let (is_taken, next) = match self {
            Self::Step => (*command == Command::Step(Way::Forward), Self::Back),
            Self::Back => (*command == Command::Step(Way::Back), Self::Unit),
            Self::Unit | Self::Done => (matches!(command, Command::SetUnit(_)), Self::Done),
        };
        *ignored += 1;
        if is_taken || *ignored >= PATIENCE {
            (*self, *ignored) = (next, 0);
        }
    }
}
