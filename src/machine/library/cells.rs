//! What curses stands on. `src/c/include/__curses` declares these calls, and the cells that they take.

use unicode_width::UnicodeWidthChar;

use super::Break;
use crate::c::{CellCall, Int};
use crate::console::{Color, Position, Style};
use crate::machine::{Fault, Machine};

/// `A_STANDOUT` and `A_REVERSE`, then `A_BOLD`.
const REVERSED: u32 = 1 << 16 | 1 << 18;
const BOLD: u32 = 1 << 21;
const EXACT_COLOR: u32 = 1 << 24;

impl Machine {
    pub(super) fn cell_call(&mut self, call: CellCall, arguments: [i64; 6]) -> Result<i64, Break> {
        let [first, count, column, row, pairs, _] = arguments;
        let now = self.console.step();
        match call {
            CellCall::Step => return Ok((now as u32).into()),
            CellCall::Width => {
                return Ok(char::from_u32(first as u32).and_then(char::width).unwrap_or(0) as i64);
            }
            CellCall::LackRoom => {
                self.console.is_cramped = true;
                return Ok(0);
            }
            CellCall::Show => self.console.keep_pace()?,
        }
        for index in 0..count as u32 {
            self.charge(1)?;
            let [letter, look, step] = self.numbers(first, index)?;
            let Some(letter) = char::from_u32(letter).filter(|&it| it != '\0') else { continue };
            let style = style(look, self.numbers(pairs, look >> 8 & 0xff)?);
            let at = Position {
                column: (column as u32).saturating_add(index) as usize,
                row: row as usize,
            };
            // A cell keeps only the low half of its step.
            let step = now.saturating_sub((now as u32).wrapping_sub(step).into());
            self.console.terminal_as_of(step).write(at, letter, style);
        }
        Ok(0)
    }

    /// The item at `index` of an array whose items are each so many `int`.
    pub(super) fn numbers<const N: usize>(
        &mut self,
        at: i64,
        index: u32,
    ) -> Result<[u32; N], Fault> {
        let (size, mut numbers) = (size_of::<[u32; N]>() as u32, [0; N]);
        let start = self.resolve(at, index.saturating_mul(size), size, false)?;
        for (number, address) in numbers.iter_mut().zip((start..).step_by(size_of::<u32>())) {
            *number = self.load(address, Int::U32.into())? as u32;
        }
        Ok(numbers)
    }
}

fn style(look: u32, [ink, paper]: [u32; 2]) -> Style {
    let color = |number: u32, usual| match number.to_be_bytes() {
        [0, 0, 0, index] => Color::Indexed(index),
        [_, rgb @ ..] if number & !0xff_ffff == EXACT_COLOR => Color::Rgb(rgb),
        _ => usual,
    };
    let usual = Style::default();
    let ink = match color(ink, usual.foreground) {
        Color::Indexed(index @ ..8) if look & BOLD != 0 => Color::Indexed(index + 8),
        ink => ink,
    };
    let paper = color(paper, usual.background);
    let (foreground, background) = if look & REVERSED == 0 { (ink, paper) } else { (paper, ink) };
    Style { foreground, background }
}
