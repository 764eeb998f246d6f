//! The tape of keys, and how they are written: `250:s 650:Left`.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::text::{Message, msg};

pub const MAX_PRESSES: usize = 200_000;
/// The latest time on a tape, in milliseconds: ten hours.
pub const MAX_TIME: u32 = 36_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Any that types a letter, the space bar among them.
    Letter(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    Insert,
    Delete,
    /// F1 to F12.
    Function(u8),
    /// Of the left button, on this pixel of the canvas. Only a graphics window's messages have it.
    Click {
        x: u16,
        y: u16,
    },
}

/// A key that has a name: that, its virtual key and scan code on Windows, and what xterm sends.
const NAMED: [(Key, &str, u8, u8, &str); 27] = [
    (Key::Up, "Up", 0x26, 72, "\x1b[A"),
    (Key::Down, "Down", 0x28, 80, "\x1b[B"),
    (Key::Left, "Left", 0x25, 75, "\x1b[D"),
    (Key::Right, "Right", 0x27, 77, "\x1b[C"),
    (Key::Letter(' '), "Space", 0x20, 57, " "),
    (Key::Enter, "Enter", 0x0d, 28, "\n"),
    (Key::Esc, "Esc", 0x1b, 1, "\x1b"),
    (Key::Tab, "Tab", 0x09, 15, "\t"),
    (Key::Backspace, "Backspace", 0x08, 14, "\x7f"),
    (Key::Home, "Home", 0x24, 71, "\x1b[H"),
    (Key::End, "End", 0x23, 79, "\x1b[F"),
    (Key::PageUp, "PageUp", 0x21, 73, "\x1b[5~"),
    (Key::PageDown, "PageDown", 0x22, 81, "\x1b[6~"),
    (Key::Insert, "Insert", 0x2d, 82, "\x1b[2~"),
    (Key::Delete, "Delete", 0x2e, 83, "\x1b[3~"),
    (Key::Function(1), "F1", 0x70, 59, "\x1bOP"),
    (Key::Function(2), "F2", 0x71, 60, "\x1bOQ"),
    (Key::Function(3), "F3", 0x72, 61, "\x1bOR"),
    (Key::Function(4), "F4", 0x73, 62, "\x1bOS"),
    (Key::Function(5), "F5", 0x74, 63, "\x1b[15~"),
    (Key::Function(6), "F6", 0x75, 64, "\x1b[17~"),
    (Key::Function(7), "F7", 0x76, 65, "\x1b[18~"),
    (Key::Function(8), "F8", 0x77, 66, "\x1b[19~"),
    (Key::Function(9), "F9", 0x78, 67, "\x1b[20~"),
    (Key::Function(10), "F10", 0x79, 68, "\x1b[21~"),
    (Key::Function(11), "F11", 0x7a, 133, "\x1b[23~"),
    (Key::Function(12), "F12", 0x7b, 134, "\x1b[24~"),
];

/// The marks of a US keyboard, plain and shifted, and the virtual key of each.
const MARKS: [&[u8]; 3] = [
    b"0123456789;=,-./`[\\]'",
    b")!@#$%^&*(:+<_>?~{|}\"",
    b"0123456789\xba\xbb\xbc\xbd\xbe\xbf\xc0\xdb\xdc\xdd\xde",
];

impl Key {
    fn entry(self) -> Option<(Key, &'static str, u8, u8, &'static str)> {
        NAMED.into_iter().find(|entry| entry.0 == self)
    }

    /// The letter that it types on Windows.
    pub(super) fn letter(self) -> Option<char> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Enter | Self::Esc | Self::Tab | Self::Backspace => {
                Some(self.virtual_key().into())
            }
            _ => None,
        }
    }

    /// Its `VK_` number, or 0.
    pub(super) fn virtual_key(self) -> u8 {
        match (self.entry(), self) {
            (Some(entry), _) => entry.2,
            (_, Self::Letter(it)) if it.is_ascii_alphabetic() => it.to_ascii_uppercase() as u8,
            (_, Self::Letter(it)) => {
                let place = |row: &&[u8]| row.iter().position(|&mark| char::from(mark) == it);
                MARKS[..2].iter().find_map(place).map_or(0, |at| MARKS[2][at])
            }
            _ => 0,
        }
    }

    /// The two bytes that `getch` gives for a key which types no letter.
    pub(super) fn scan_codes(self) -> [u8; 2] {
        let prefix = if matches!(self, Self::Function(..=10)) { 0 } else { 224 };
        [prefix, self.entry().map_or(0, |entry| entry.3)]
    }

    /// What a Unix terminal sends.
    pub(super) fn sequence(self) -> String {
        self.entry().map_or_else(|| self.letter().into_iter().collect(), |entry| entry.4.into())
    }

    /// As our headers take it: the virtual key in the low byte, and above that its letter or 0.
    pub fn code(self) -> i64 {
        i64::from(self.letter().map_or(0, u32::from)) << 8 | i64::from(self.virtual_key())
    }

    pub(super) fn is_click(self) -> bool {
        matches!(self, Self::Click { .. })
    }

    /// Whether a tape can be written with it.
    fn is_writable(self) -> bool {
        let is_seen = |letter: char| !letter.is_whitespace() && !letter.is_control();
        self.entry().is_some()
            || self.is_click()
            || matches!(self, Self::Letter(letter) if is_seen(letter))
    }

    fn named(name: &str) -> Option<Self> {
        let mut letters = name.chars();
        match (letters.next(), letters.next()) {
            (Some(letter), None) => Some(Self::Letter(letter)).filter(|key| key.is_writable()),
            _ if let Some(place) = name.strip_prefix("Click(") => {
                let (x, y) = place.strip_suffix(')')?.split_once(',')?;
                Some(Self::Click { x: x.parse().ok()?, y: y.parse().ok()? })
            }
            _ => NAMED.iter().find(|it| it.1.eq_ignore_ascii_case(name)).map(|it| it.0),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match self.entry() {
            Some(entry) => to.write_str(entry.1),
            None if let Self::Click { x, y } = self => write!(to, "Click({x},{y})"),
            None => to.write_str(&self.sequence()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// In milliseconds of the program's clock.
    pub at: u32,
    pub key: Key,
}

/// Cheap to clone. The default has no keys, and none will come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// In order of time.
    presses: Arc<Vec<Press>>,
    horizon: Option<u32>,
}

impl Keys {
    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    /// Every press before this time is on the tape, and a game waits where it would go past it.
    /// With none, the tape is whole.
    pub fn horizon(&self) -> Option<u32> {
        self.horizon
    }

    pub fn set_horizon(&mut self, horizon: Option<u32>) {
        self.horizon = horizon.map(|time| time.min(MAX_TIME));
    }

    /// Adds a press at `at`, or as soon after as leaves the known past alone, and moves the horizon
    /// beyond it. False, with nothing added, if the tape is full or cannot hold such a key.
    pub fn press(&mut self, at: u32, key: Key) -> bool {
        let last = self.presses.last().map_or(0, |press| press.at);
        let at = at.max(last).max(self.horizon.unwrap_or(0));
        let fits = self.presses.len() < MAX_PRESSES && at < MAX_TIME && key.is_writable();
        if fits {
            Arc::make_mut(&mut self.presses).push(Press { at, key });
            self.horizon = self.horizon.map(|_| at + 1);
        }
        fits
    }

    /// Forgets every press from `time` on, and makes that the horizon.
    pub fn cut(&mut self, time: u32) {
        let kept = self.before(time).len();
        Arc::make_mut(&mut self.presses).truncate(kept);
        self.set_horizon(Some(time));
    }

    /// Whether a run with the `earlier` tape would go the same way with this one, as far as it got.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (earlier.horizon, self.horizon) {
            (Some(old), Some(new)) => old <= new && self.before(old) == earlier.before(old),
            _ => self == earlier,
        }
    }

    /// The last millisecond up to which a run with the `other` tape goes as with this one, if there is one.
    pub fn last_shared(&self, other: &Self) -> Option<u32> {
        if self.continues(other) {
            return Some(u32::MAX);
        }
        let shared =
            self.presses.iter().zip(&*other.presses).take_while(|(one, two)| one == two).count();
        let next = [self, other].into_iter().filter_map(|it| it.presses.get(shared));
        next.map(|press| press.at).fold(self.horizon?.min(other.horizon?), u32::min).checked_sub(1)
    }

    pub(super) fn before(&self, time: u32) -> &[Press] {
        &self.presses[..self.presses.partition_point(|press| press.at < time)]
    }
}

/// A whole tape. The presses may come in any order.
impl FromStr for Keys {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let press = |word: &str| {
            let (at, name) = word.split_once(':').ok_or_else(|| msg!("keys-form", word = word))?;
            let at = at.parse().ok().filter(|&at| at < MAX_TIME);
            Ok(Press {
                at: at.ok_or_else(|| msg!("keys-time", word = word, limit = MAX_TIME - 1))?,
                key: Key::named(name).ok_or_else(|| msg!("keys-name", word = word))?,
            })
        };
        let mut presses =
            text.split_whitespace().map(press).collect::<Result<Vec<_>, Message>>()?;
        if presses.len() > MAX_PRESSES {
            return Err(msg!("keys-too-many", limit = MAX_PRESSES));
        }
        presses.sort_by_key(|press| press.at);
        Ok(Self { presses: presses.into(), horizon: None })
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        self.presses.iter().enumerate().try_for_each(|(index, Press { at, key })| {
            write!(to, "{}{at}:{key}", if index == 0 { "" } else { " " })
        })
    }
}
