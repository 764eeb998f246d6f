//! One bit for each pixel of a canvas.

use std::ops::Range;

use super::Bounds;

const WORD: usize = u64::BITS as usize;

pub struct Mask {
    bounds: Bounds,
    words: Vec<u64>,
    words_in_row: usize,
}

impl Mask {
    /// `bounds` starts at the origin, and every span that is given lies within it.
    pub fn new(bounds: Bounds) -> Self {
        let words_in_row = (bounds.right as usize).div_ceil(WORD);
        Self { bounds, words: vec![0; words_in_row * bounds.bottom as usize], words_in_row }
    }

    pub fn has_all(&self, y: i32, span: Range<i32>) -> bool {
        self.bits(y, span).all(|(word, bits)| self.words[word] & bits == bits)
    }

    pub fn set(&mut self, y: i32, span: Range<i32>, is_set: bool) {
        for (word, bits) in self.bits(y, span) {
            self.words[word] = self.words[word] & !bits | if is_set { bits } else { 0 };
        }
    }

    /// The unset pixels that are joined to `(x, y)`, row by row.
    pub fn flood(mut self, x: i32, y: i32) -> Vec<Bounds> {
        let (mut rows, mut seeds) = (Vec::new(), vec![(x, y)]);
        while let Some((x, y)) = seeds.pop() {
            if !self.is_open(x, y) {
                continue;
            }
            let left = self.last_set(y, 0..x).map_or(0, |wall| wall + 1);
            let right = self.first(y, x..self.bounds.right, true).unwrap_or(self.bounds.right);
            self.set(y, left..right, true);
            rows.push(Bounds::new(left, y, right, y + 1));
            for y in [y - 1, y + 1].into_iter().filter(|&y| self.bounds.contains(x, y)) {
                let mut from = left;
                while let Some(start) = self.first(y, from..right, false) {
                    seeds.push((start, y));
                    from = self.first(y, start..right, true).unwrap_or(right);
                }
            }
        }
        rows.sort_unstable_by_key(|row| (row.left, row.right, row.top));
        rows
    }

    fn is_open(&self, x: i32, y: i32) -> bool {
        self.bounds.contains(x, y) && !self.has_all(y, x..x + 1)
    }

    fn first(&self, y: i32, span: Range<i32>, is_set: bool) -> Option<i32> {
        self.bits(y, span).find_map(|(word, bits)| {
            let found = bits & if is_set { self.words[word] } else { !self.words[word] };
            (found != 0).then(|| self.column(word, found.trailing_zeros()))
        })
    }

    fn last_set(&self, y: i32, span: Range<i32>) -> Option<i32> {
        let last = |(word, bits): (usize, u64)| {
            Some(self.column(word, (self.words[word] & bits).checked_ilog2()?))
        };
        self.bits(y, span).rev().find_map(last)
    }

    fn column(&self, word: usize, bit: u32) -> i32 {
        (word % self.words_in_row * WORD) as i32 + bit as i32
    }

    /// The index of each word that a span has bits in, with those bits.
    fn bits(
        &self,
        y: i32,
        span: Range<i32>,
    ) -> impl DoubleEndedIterator<Item = (usize, u64)> + use<> {
        let (row, start, end) =
            (y as usize * self.words_in_row, span.start as usize, span.end as usize);
        (start / WORD..end.div_ceil(WORD)).map(move |word| {
            let from_start = u64::MAX << start.saturating_sub(word * WORD);
            let to_end = u64::MAX >> ((word + 1) * WORD).saturating_sub(end);
            (row + word, from_start & to_end)
        })
    }
}
