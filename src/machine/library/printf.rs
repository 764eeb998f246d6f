//! `printf` and its kin.

use std::ops::Range;
use std::sync::Arc;

use super::arguments::{Argument, Arguments};
use super::digits::{self, Spelled};
use super::{Break, EOF, Misuse, SCAN_COST};
use crate::c::format::{self, Conversion, Count, Part, Specifier};
use crate::c::{Float, Formatted, Int, Medium, Scalar, Type};
use crate::console::StreamId;
use crate::machine::{Fault, Host, MAX_BYTES, Machine};

/// What one call has printed so far.
#[derive(Default)]
struct Printed {
    bytes: Vec<u8>,
    /// The addresses of each string in it, and where in `bytes` that went.
    strings: Vec<(Range<u32>, usize)>,
}

impl Machine {
    pub(super) fn printf<H: Host>(
        &mut self,
        call: Formatted,
        count: usize,
        host: &mut H,
    ) -> Result<i64, Break> {
        let program = Arc::clone(&self.program);
        let mut arguments = self.arguments(call, count, &program);
        let [to, size] = arguments.medium;
        let stream = match call.medium {
            Medium::Standard => Some(StreamId::STDOUT),
            Medium::Stream => Some(self.stream(to)?),
            Medium::String | Medium::Buffer => None,
        };
        let format = self.format(arguments.format)?;
        let (mut printed, mut is_whole) = (Printed::default(), true);
        for part in format::conversions(&format) {
            match part {
                Part::Text(text) => printed.bytes.extend_from_slice(text),
                Part::Conversion(conversion) => {
                    self.convert(&conversion, &mut arguments, &mut printed, host)?;
                }
                Part::Unsupported(specifier) => Err(Misuse::Unsupported(specifier))?,
                Part::Unfinished => is_whole = false,
            }
        }
        let length = printed.bytes.len();
        match (stream, call.medium) {
            (Some(stream), _) => is_whole &= self.console.write(stream, &printed.bytes)?,
            (_, Medium::Buffer) if size == 0 => {}
            (_, Medium::Buffer) => {
                let kept = (length as u64).min(size as u64 - 1) as usize;
                self.print_into(to, &printed, kept, false, host)?;
            }
            _ => self.print_into(to, &printed, length, true, host)?,
        }
        Ok(if is_whole { length as i64 } else { EOF })
    }

    /// Under glibc, `sprintf(s, "%s!", s)` adds to `s`. Any other overlap garbles it.
    fn print_into<H: Host>(
        &mut self,
        to: i64,
        printed: &Printed,
        length: usize,
        may_append: bool,
        host: &mut H,
    ) -> Result<(), Fault> {
        let start = self.resolve(to, 0, 0, true)?;
        let end = start + (length as u32 + 1).min(self.memory.room_after(to));
        let is_garbled = |(from, at): &(Range<u32>, usize)| {
            from.start < end && start < from.end && !(may_append && from.start == start && *at == 0)
        };
        if printed.strings.iter().any(is_garbled) {
            return Err(Misuse::PrintsOnItself.into());
        }
        self.put_string(to, &printed.bytes[..length], host)
    }

    fn convert<H: Host>(
        &mut self,
        conversion: &Conversion,
        arguments: &mut Arguments,
        printed: &mut Printed,
        host: &mut H,
    ) -> Result<(), Fault> {
        let (specifier, flags) = (conversion.specifier, conversion.flags);
        let mut count = |count| match count {
            Count::Given(given) => Ok(given.try_into().unwrap_or(i64::MAX)),
            Count::FromArgument => {
                self.printable(arguments, Specifier::STAR).map(|it| Int::I32.convert(it.value))
            }
        };
        let width = conversion.width.map_or(Ok(0), &mut count)?;
        let precision = conversion.precision.map(count).transpose()?;
        let precision = precision.and_then(|given| u64::try_from(given).ok());
        let zeros = precision.filter(|_| specifier.letter != b's').unwrap_or(0);
        if width.unsigned_abs().max(zeros).saturating_add(printed.bytes.len() as u64)
            > MAX_BYTES.into()
        {
            return Err(Fault::MemoryFull);
        }
        let precision = precision.map(|given| given.min(u32::MAX.into()) as usize);
        let mut next = |this: &mut Self| this.printable(arguments, specifier);
        let Spelled { prefix, body, takes_zeros } = match specifier.letter {
            b'%' => {
                printed.bytes.push(b'%');
                return Ok(());
            }
            b'n' => {
                let (to, int) = (next(self)?.value, specifier.ints().0);
                return self.put(to, int.into(), printed.bytes.len() as i64, host);
            }
            b'c' if specifier.is_wide() => {
                let letter = next(self)?.value as u32;
                self.narrowed(&[letter]).into()
            }
            b's' if specifier.is_wide() => {
                let from = next(self)?.value;
                let units = self.wide_string(from, precision.unwrap_or(usize::MAX))?;
                self.narrowed(&units).into()
            }
            b'c' => vec![next(self)?.value as u8].into(),
            b's' => {
                let from = next(self)?.value;
                let text = self.scan(from, precision.map_or(u32::MAX, |it| it as u32), Some(0))?;
                let start = self.memory.resolve(from, 0, 0, false).unwrap_or(0);
                printed.strings.push((start..start + text.len() as u32, printed.bytes.len()));
                text.into()
            }
            b'p' => match next(self).map(|pointer| self.memory.widen(pointer.value).bits())? {
                0 => b"(nil)".to_vec().into(),
                bits => format!("{bits:#x}").into_bytes().into(),
            },
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' | b'b' | b'B' => {
                let argument = next(self)?;
                digits::integer(conversion, self.as_number(argument, specifier), precision)
            }
            _ if specifier.float().is_some() => {
                digits::real(conversion, Float::number(next(self)?.value), precision)
            }
            _ => {
                printed.bytes.extend(unknown(conversion, width, precision));
                return Ok(());
            }
        };
        let padding = (width.unsigned_abs() as usize).saturating_sub(prefix.len() + body.len());
        let (prefix, spaces) = (prefix.as_bytes(), vec![b' '; padding]);
        let field = if width < 0 || flags.contains(&b'-') {
            [prefix, &body, &spaces].concat()
        } else if flags.contains(&b'0') && takes_zeros {
            [prefix, &vec![b'0'; padding], &body].concat()
        } else {
            [&spaces, prefix, &body].concat()
        };
        printed.bytes.extend_from_slice(&field);
        // Digits that `%g` has dropped were work too.
        self.charge_bytes((field.len() as u32).max(zeros as u32) * SCAN_COST)
    }

    /// The next argument, unless gcc's build would print rubbish for it.
    fn printable<'a>(
        &mut self,
        arguments: &mut Arguments<'a>,
        specifier: Specifier,
    ) -> Result<Argument<'a>, Fault> {
        let argument = arguments.take(self, specifier)?;
        let Some(given) = argument.ty().map(Type::scalar) else { return Ok(argument) };
        let fits = match (given, specifier.letter) {
            (None, _) => false,
            (Some(Scalar::Float(_)), _) => specifier.float().is_some(),
            _ if specifier.float().is_some() => false,
            (Some(Scalar::Pointer), letter) => !b"c*".contains(&letter),
            (Some(Scalar::Int(int)), b's' | b'n') => int.size() == 8,
            // An `int` that is taken for a `long` loses its sign.
            (Some(Scalar::Int(int)), _) => {
                int.size() == 8 || specifier.ints().0.size() < 8 || argument.value >= 0
            }
        };
        if fits {
            Ok(argument)
        } else {
            Err(self.blame(argument, Misuse::CannotPrint(specifier, given)))
        }
    }

    fn as_number(&self, argument: Argument, specifier: Specifier) -> i64 {
        match argument.ty().and_then(Type::scalar) {
            Some(Scalar::Pointer) if specifier.ints().0.size() < 8 => {
                self.memory.widen(argument.value).folded()
            }
            Some(Scalar::Pointer) => self.memory.widen(argument.value).bits(),
            _ => argument.value,
        }
    }
}

/// glibc prints a conversion that it does not know, in its own spelling.
fn unknown(conversion: &Conversion, width: i64, precision: Option<usize>) -> Vec<u8> {
    let has = |flag: u8| conversion.flags.contains(&flag) || flag == b'-' && width < 0;
    let is_shown = |&flag: &u8| {
        has(flag)
            && !(flag == b' ' && has(b'+') || flag == b'0' && conversion.flags.contains(&b'-'))
    };
    let mut text = vec![b'%'];
    text.extend(b"#'+ -0I".iter().copied().filter(is_shown));
    text.extend(width.unsigned_abs().to_string().bytes().filter(|_| width != 0));
    text.extend(precision.map(|given| format!(".{given}")).unwrap_or_default().bytes());
    text.push(conversion.specifier.letter);
    text
}
