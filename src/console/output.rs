//! What a program has printed.

use super::Blocked;

pub const MAX_OUTPUT_BYTES: usize = 1 << 20;
/// A game has its screen to show, so only so much of what it has printed is kept for sure.
pub const GAME_TAIL_BYTES: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Stdout,
    Stderr,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    bytes: Vec<u8>,
    /// Where the channel changes. It starts as `stdout`.
    turns: Vec<u32>,
    /// With this, there is no limit, but only the last so many bytes are sure to be kept.
    tail: Option<usize>,
    dropped: usize,
}

impl Output {
    /// Both channels, as a terminal shows them.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many bytes a game has printed before [`Self::bytes`], which are forgotten.
    pub fn dropped(&self) -> usize {
        self.dropped
    }

    /// What has been printed since it was as `earlier`, as far as that is kept.
    pub fn since(&self, earlier: &Self) -> &[u8] {
        let start = (earlier.dropped + earlier.bytes.len()).saturating_sub(self.dropped);
        self.bytes.get(start..).unwrap_or_default()
    }

    /// The stretches of [`Self::bytes`] from `start` on, each with its channel.
    pub fn pieces(&self, start: usize) -> impl Iterator<Item = (Channel, &[u8])> {
        let turn = |index: usize| self.turns.get(index).map_or(self.bytes.len(), |&at| at as usize);
        let first = self.turns.partition_point(|&at| at as usize <= start);
        (first..=self.turns.len()).map(move |index| {
            let from = if index == first { start } else { turn(index - 1) };
            (channel_after(index), &self.bytes[from..turn(index)])
        })
    }

    pub fn of(&self, channel: Channel) -> Vec<u8> {
        let pieces = self.pieces(0).filter(|piece| piece.0 == channel);
        pieces.flat_map(|piece| piece.1).copied().collect()
    }

    pub(super) fn print(&mut self, channel: Channel, bytes: &[u8]) -> Result<(), Blocked> {
        match self.tail {
            None if self.bytes.len() + bytes.len() > MAX_OUTPUT_BYTES => {
                return Err(Blocked::OutputFull);
            }
            Some(tail) if self.bytes.len() >= 2 * tail => self.drop_start(self.bytes.len() - tail),
            _ => {}
        }
        if channel != channel_after(self.turns.len()) && !bytes.is_empty() {
            self.turns.push(self.bytes.len() as u32);
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    pub(super) fn set_tail(&mut self, tail: Option<usize>) {
        self.tail = tail;
    }

    fn drop_start(&mut self, count: usize) {
        self.bytes.drain(..count);
        self.dropped += count;
        let passed = self.turns.partition_point(|&at| at as usize <= count);
        self.turns.drain(..passed / 2 * 2);
        self.turns.iter_mut().for_each(|at| *at = at.saturating_sub(count as u32));
    }

    pub(super) fn footprint(&self) -> usize {
        self.bytes.len() + size_of_val(&self.turns[..])
    }
}

fn channel_after(turns: usize) -> Channel {
    if turns.is_multiple_of(2) { Channel::Stdout } else { Channel::Stderr }
}
