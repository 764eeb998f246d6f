//! The formats of `printf` and `scanf`, as glibc reads them.

use std::fmt;

use super::{Float, Int};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Given(usize),
    /// `*`
    FromArgument,
}

/// The end of a conversion, which says what type it is for: the `lf` of `%5.2lf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Specifier {
    /// An index into [`LENGTHS`].
    length: u8,
    pub letter: u8,
}

const LENGTHS: [&str; 10] = ["", "hh", "h", "ll", "l", "L", "q", "z", "j", "t"];

impl Specifier {
    /// For the argument that gives a width or a precision.
    pub const STAR: Self = Self { length: 0, letter: b'*' };

    fn length(self) -> &'static str {
        LENGTHS[usize::from(self.length)]
    }

    /// The signed and the unsigned type of its size.
    pub fn ints(self) -> (Int, Int) {
        match self.length() {
            "" => (Int::I32, Int::U32),
            "h" => (Int::I16, Int::U16),
            "hh" => (Int::I8, Int::U8),
            _ => (Int::I64, Int::U64),
        }
    }

    /// What `scanf` stores for it, if it is for a floating type.
    pub fn float(self) -> Option<Float> {
        let float = if self.ints().0 == Int::I64 { Float::F64 } else { Float::F32 };
        b"aAeEfFgG".contains(&self.letter).then_some(float)
    }

    /// Whether it is `%ls` or `%lc`.
    pub fn is_wide(self) -> bool {
        self.length() == "l" && b"cs".contains(&self.letter)
    }

    /// Whether glibc gives it a meaning that the machine lacks: reading wide text, for one.
    fn is_unsupported(self) -> bool {
        b"CSm$".contains(&self.letter) || b"cs[".contains(&self.letter) && self.ints().0 == Int::I64
    }
}

impl fmt::Display for Specifier {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let end = if self.letter == b'[' { "…]" } else { "" };
        write!(formatter, "%{}{}{end}", self.length(), char::from(self.letter))
    }
}

/// One of `printf`'s.
#[derive(Debug)]
pub struct Conversion<'a> {
    pub flags: &'a [u8],
    pub width: Option<Count>,
    pub precision: Option<Count>,
    pub specifier: Specifier,
}

/// One of `scanf`'s.
#[derive(Debug)]
pub struct Directive<'a> {
    /// False for `%*d`.
    pub is_stored: bool,
    pub width: Option<usize>,
    pub specifier: Specifier,
    /// What stands between the brackets of `%[...]`.
    set: &'a [u8],
}

#[derive(Debug)]
pub enum Part<'a, C> {
    Text(&'a [u8]),
    Conversion(C),
    /// A conversion that the machine does not have.
    Unsupported(Specifier),
    /// The format ends within a conversion.
    Unfinished,
}

/// Those of a format for `printf`.
pub fn conversions(format: &[u8]) -> impl Iterator<Item = Part<'_, Conversion<'_>>> {
    parts(format, |rest| {
        let flags = take(rest, |byte| b"-+ #0'I".contains(&byte));
        let width = count(rest);
        let precision = eat(rest, b'.').then(|| count(rest).unwrap_or(Count::Given(0)));
        let specifier = specifier(rest)?;
        Some((
            Some(specifier).filter(|it| !it.is_wide()),
            Conversion { flags, width, precision, specifier },
        ))
    })
}

/// Those of a format for `scanf`.
pub fn directives(format: &[u8]) -> impl Iterator<Item = Part<'_, Directive<'_>>> {
    parts(format, |rest| {
        let is_stored = !take(rest, |byte| b"*'I".contains(&byte)).contains(&b'*');
        let width = number(rest).filter(|&width| width > 0);
        let (specifier, mut set) = (specifier(rest)?, &[][..]);
        if specifier.letter == b'[' {
            let first = usize::from(rest.first() == Some(&b'^')) + 1;
            let length = first + rest.get(first..)?.iter().position(|&byte| byte == b']')?;
            (set, *rest) = (&rest[..length], &rest[length + 1..]);
        }
        Some((Some(specifier), Directive { is_stored, width, specifier, set }))
    })
}

impl Directive<'_> {
    pub fn is_known(&self) -> bool {
        b"diuoxXcs[n%".contains(&self.specifier.letter) || self.specifier.float().is_some()
    }

    /// For each byte, whether `%[...]` takes it.
    pub fn members(&self) -> [bool; 256] {
        let listed = self.set.strip_prefix(b"^");
        let (mut members, set) = ([listed.is_some(); 256], listed.unwrap_or(self.set));
        for (at, &byte) in set.iter().enumerate() {
            let (first, last) = match (set[..at].last(), byte, set.get(at + 1)) {
                (Some(&first), b'-', Some(&last)) if first <= last => (first, last),
                _ => (byte, byte),
            };
            members[first.into()..=last.into()].fill(listed.is_none());
        }
        members
    }
}

/// `conversion` gives the specifier too, unless that is known to be supported.
fn parts<'a, C>(
    mut rest: &'a [u8],
    conversion: impl Fn(&mut &'a [u8]) -> Option<(Option<Specifier>, C)>,
) -> impl Iterator<Item = Part<'a, C>> {
    std::iter::from_fn(move || {
        if !eat(&mut rest, b'%') {
            return (!rest.is_empty()).then(|| Part::Text(take(&mut rest, |byte| byte != b'%')));
        }
        Some(match conversion(&mut rest) {
            Some((Some(specifier), _)) if specifier.is_unsupported() => {
                Part::Unsupported(specifier)
            }
            Some((_, conversion)) => Part::Conversion(conversion),
            None => {
                rest = &[];
                Part::Unfinished
            }
        })
    })
}

fn specifier(rest: &mut &[u8]) -> Option<Specifier> {
    let length = (1..LENGTHS.len()).find(|&at| rest.starts_with(LENGTHS[at].as_bytes()));
    *rest = &rest[LENGTHS[length.unwrap_or(0)].len()..];
    Some(Specifier { length: length.unwrap_or(0) as u8, letter: *rest.split_off_first()? })
}

fn count(rest: &mut &[u8]) -> Option<Count> {
    if eat(rest, b'*') { Some(Count::FromArgument) } else { number(rest).map(Count::Given) }
}

fn number(rest: &mut &[u8]) -> Option<usize> {
    let digits = str::from_utf8(take(rest, |byte| byte.is_ascii_digit())).ok()?;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
}

fn eat(rest: &mut &[u8], byte: u8) -> bool {
    rest.first() == Some(&byte) && rest.split_off_first().is_some()
}

fn take<'a>(rest: &mut &'a [u8], belongs: impl Fn(u8) -> bool) -> &'a [u8] {
    let (taken, after) = rest.split_at(rest.iter().take_while(|&&byte| belongs(byte)).count());
    *rest = after;
    taken
}
