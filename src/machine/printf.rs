//! `printf`.

use super::{Fault, MAX_OUTPUT_BYTES, Machine};
use crate::c::Int;
use crate::c::format::{self, Conversion, Count, Part};

impl Machine {
    pub(super) fn printf(&mut self, arguments: &[i64]) -> Result<i64, Fault> {
        let mut arguments = arguments.iter().copied();
        let mut next = || arguments.next().ok_or(Fault::Format);
        let (format, printed_before) = (self.string(next()?)?, self.output.len());
        for part in format::parts(&format) {
            match part {
                Part::Text(text) => self.print(text)?,
                Part::Conversion(conversion) => self.convert(&conversion, &mut next)?,
                Part::Unsupported(_) => return Err(Fault::Format),
            }
        }
        Ok((self.output.len() - printed_before) as i64)
    }

    fn convert(
        &mut self,
        conversion: &Conversion,
        next: &mut impl FnMut() -> Result<i64, Fault>,
    ) -> Result<(), Fault> {
        let longest = MAX_OUTPUT_BYTES as i64 + 1;
        let mut count = |count| match count {
            Count::Given(given) => Ok(given.min(longest as usize) as i64),
            Count::FromArgument => {
                next().map(|given| Int::I32.convert(given).clamp(-longest, longest))
            }
        };
        let width = conversion.width.map_or(Ok(0), &mut count)?;
        let precision =
            conversion.precision.map(count).transpose()?.and_then(|p| usize::try_from(p).ok());
        let value = next()?;
        let (prefix, body) = match conversion.letter {
            b'c' => ("", vec![value as u8]),
            b's' => {
                ("", self.scan(value, precision.map_or(u32::MAX, |most| most as u32), Some(0))?)
            }
            b'p' if value == 0 => ("", b"(nil)".to_vec()),
            b'p' => ("0x", format!("{:x}", self.memory.widen(value).bits()).into_bytes()),
            _ => digits(conversion, value, precision),
        };
        let padding = (width.unsigned_abs() as usize).saturating_sub(prefix.len() + body.len());
        let (prefix, spaces) = (prefix.as_bytes(), vec![b' '; padding]);
        let is_number = !b"csp".contains(&conversion.letter);
        self.print(&if width < 0 || conversion.flags.contains(&b'-') {
            [prefix, &body, &spaces].concat()
        } else if conversion.flags.contains(&b'0') && is_number && precision.is_none() {
            [prefix, &vec![b'0'; padding], &body].concat()
        } else {
            [&spaces, prefix, &body].concat()
        })
    }
}

/// A number's sign or base, and its digits.
fn digits(
    conversion: &Conversion,
    value: i64,
    precision: Option<usize>,
) -> (&'static str, Vec<u8>) {
    let flag = |flag: u8| conversion.flags.contains(&flag);
    let (signed, unsigned) =
        (conversion.ints.0.convert(value), conversion.ints.1.convert(value) as u64);
    let marked = flag(b'#') && unsigned != 0;
    let (prefix, text) = match conversion.letter {
        b'u' => ("", unsigned.to_string()),
        b'o' => ("", format!("{}{unsigned:o}", if marked { "0" } else { "" })),
        b'x' => (if marked { "0x" } else { "" }, format!("{unsigned:x}")),
        b'X' => (if marked { "0X" } else { "" }, format!("{unsigned:X}")),
        _ if signed < 0 => ("-", signed.unsigned_abs().to_string()),
        _ if flag(b'+') => ("+", signed.to_string()),
        _ => (if flag(b' ') { " " } else { "" }, signed.to_string()),
    };
    let keeps_zero = precision != Some(0) || conversion.letter == b'o' && flag(b'#');
    let text = if unsigned != 0 || keeps_zero { &text } else { "" };
    let zeros = precision.unwrap_or(0).saturating_sub(text.len());
    (prefix, ("0".repeat(zeros) + text).into_bytes())
}
