//! The ways in which a program reads the tape of keys.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::{Awaited, Blocked, Console, Key, Press, StreamId, milliseconds};

/// A key stays down for so many milliseconds.
const HOLD: u32 = 80;
/// Or for up to so many, until a game that seldom looks has seen it.
const LONGEST_HOLD: u32 = 500;
/// A game that polls for so long, with no key left and nothing drawn, is waiting for one.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Keyboard {
    /// How many presses have been read.
    taken: usize,
    /// The rest of the bytes that `getch` gives for the last of them.
    pending: VecDeque<u8>,
    /// What the program has seen of each virtual key whose state it has asked for.
    watched: BTreeMap<u8, Watch>,
    /// The presses before this one were made while it asked for states, and were meant for that.
    overheard: usize,
    /// Those before this one were typed at a prompt, and have no state to ask for.
    spent: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Watch {
    /// How many presses, of any key, had been made when it last asked.
    seen: usize,
    /// The key is down before this time.
    released_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyState {
    pub is_down: bool,
    /// Since the program last asked.
    pub was_pressed: bool,
}

impl Keyboard {
    pub fn footprint(&self) -> usize {
        self.watched.len() * 2 * size_of::<Watch>()
    }
}

impl Console {
    /// The next key if it is due within `patience`, or whenever it is due if there is none. The
    /// clock moves on to it. It stays to be taken.
    pub fn peek_key(&mut self, patience: Option<Duration>) -> Result<Option<Key>, Blocked> {
        self.press_at(self.next_key(), patience)
    }

    /// The index of the next press to be read.
    fn next_key(&self) -> usize {
        let unread = self.keys.presses().iter().skip(self.keyboard.taken);
        self.keyboard.taken + unread.take_while(|press| press.key.is_click()).count()
    }

    /// As [`Self::peek_key`], for any press on the tape, a click too.
    pub fn press_at(
        &mut self,
        index: usize,
        patience: Option<Duration>,
    ) -> Result<Option<Key>, Blocked> {
        let next = self.keys.presses().get(index).copied();
        let due = |press: Press| Duration::from_millis(press.at.into());
        let end = patience.map(|patience| self.now().saturating_add(patience));
        let found = next.filter(|&press| end.is_none_or(|end| due(press) <= end));
        let until = match (found, end) {
            (Some(press), _) => self.reach(press.at + 1).map(|()| due(press))?,
            (None, Some(end)) => self.know_keys_until(end).map(|()| end)?,
            (None, None) => {
                self.ring_before(u32::MAX)?;
                return Err(self.wait_for(Awaited::Key));
            }
        };
        if patience == Some(Duration::ZERO) {
            self.poll()
        } else {
            self.wait_until(until)
        }
        Ok(found.map(|press| press.key))
    }

    /// As [`Self::peek_key`], but it is taken.
    pub fn take_key(&mut self, patience: Option<Duration>) -> Result<Option<Key>, Blocked> {
        let (now, next) = (self.millisecond(), self.next_key());
        let key = match self.keys.presses().get(next).copied() {
            // To take a key that is there already is no wait, and ends no frame.
            Some(Press { at, key }) if at <= now && self.is_polling => {
                self.reach(at + 1).map(|()| Some(key))?
            }
            _ => self.peek_key(patience)?,
        };
        self.keyboard.taken = key.map_or(self.keyboard.taken, |_| next + 1);
        self.is_polling = false;
        Ok(key)
    }

    /// As `kbhit`.
    pub fn has_key(&mut self) -> Result<bool, Blocked> {
        if self.keyboard.pending.is_empty() {
            self.is_polling = self.peek_key(Some(Duration::ZERO))?.is_some();
            return Ok(self.is_polling);
        }
        self.poll();
        Ok(true)
    }

    /// As `getch`. A program that is no game gets the next byte of its input, if there is one.
    pub fn key_byte(&mut self) -> Result<Option<u8>, Blocked> {
        if !self.is_game {
            return Ok(self.read(StreamId::STDIN, |reader| reader.take_if(|_| true))?.0);
        }
        if self.keyboard.pending.is_empty()
            && let Some(key) = self.take_key(None)?
        {
            let letter = key.letter().map(|letter| self.terminal().charset().encode(letter));
            self.keyboard.pending.extend(letter.unwrap_or_else(|| key.scan_codes().into()));
        }
        Ok(self.keyboard.pending.pop_front())
    }

    /// As `ungetch`.
    pub fn put_back_key_byte(&mut self, byte: u8) {
        self.keyboard.pending.truncate(3);
        self.keyboard.pending.push_front(byte);
    }

    /// As `GetAsyncKeyState`. It takes no key from those who read them.
    pub fn key_state(&mut self, virtual_key: u8) -> Result<KeyState, Blocked> {
        self.know_keys_until(self.now())?;
        let now = self.millisecond();
        let made = self.keys.before(now.saturating_add(1));
        let watch = self.keyboard.watched.entry(virtual_key).or_default();
        let fresh = made.get(watch.seen.max(self.keyboard.spent)..).unwrap_or_default();
        let is_it = |press: &&Press| virtual_key != 0 && press.key.virtual_key() == virtual_key;
        let last = fresh.iter().rfind(is_it);
        if let Some(press) = last.filter(|press| now - press.at < LONGEST_HOLD) {
            watch.released_at = (press.at + HOLD).max(now + 2);
        }
        let state = KeyState { is_down: now < watch.released_at, was_pressed: last.is_some() };
        (watch.seen, self.keyboard.overheard) = (made.len(), made.len());
        self.poll();
        Ok(state)
    }

    /// Throws away the keys that have been pressed and not read.
    pub fn drop_keys(&mut self) -> Result<(), Blocked> {
        let now = self.millisecond();
        self.reach(now)?;
        self.keyboard.taken = self.keyboard.taken.max(self.keys.before(now).len());
        self.keyboard.pending.clear();
        self.typing.drop_unread();
        Ok(())
    }

    /// Waits for a key at a prompt. The keys that steered a game do not answer it.
    pub fn answer_prompt(&mut self) -> Result<Key, Blocked> {
        self.keyboard.taken = self.keyboard.taken.max(self.keyboard.overheard);
        let key = self.take_key(None)?.ok_or(Blocked::Waiting)?;
        self.keyboard.spent = self.keyboard.taken;
        Ok(key)
    }

    /// Waits unless it is known which keys are pressed up to `time`, and any may still matter.
    fn know_keys_until(&mut self, time: Duration) -> Result<(), Blocked> {
        self.reach(milliseconds(time).saturating_add(1))?;
        if self.keys.horizon().is_some() {
            return Ok(());
        }
        self.look_for_change();
        let last = self.keys.presses().last().map_or(0, |press| press.at.into());
        let idle = self.now().saturating_sub(self.frames.drawn_at.max(Duration::from_millis(last)));
        if idle > PATIENCE { Err(self.wait_for(Awaited::Key)) } else { Ok(()) }
    }
}
