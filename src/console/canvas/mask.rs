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
            let left = x - (1..).take_while(|far| self.is_open(x - far, y)).count() as i32;
            let right = x + (0..).take_while(|far| self.is_open(x + far, y)).count() as i32;
            self.set(y, left..right, true);
            rows.push(Bounds::new(left, y, right, y + 1));
            for y in [y - 1, y + 1] {
                let starts =
                    |&x: &i32| self.is_open(x, y) && (x == left || !self.is_open(x - 1, y));
                seeds.extend((left..right).filter(starts).map(|x| (x, y)));
            }
        }
        rows.sort_unstable_by_key(|row| (row.left, row.right, row.top));
        rows
    }

    fn is_open(&self, x: i32, y: i32) -> bool {
        self.bounds.contains(x, y) && !self.has_all(y, x..x + 1)
    }

    /// The index of each word that a span has bits in, with those bits.
    fn bits(&self, y: i32, span: Range<i32>) -> impl Iterator<Item = (usize, u64)> + use<> {
        let (row, start, end) =
            (y as usize * self.words_in_row, span.start as usize, span.end as usize);
        (start / WORD..end.div_ceil(WORD)).map(move |word| {
            let from_start = u64::MAX << start.saturating_sub(word * WORD);
            let to_end = u64::MAX >> ((word + 1) * WORD).saturating_sub(end);
            (row + word, from_start & to_end)
        })
    }
}
