//! `printf` formats, shared by the compiler's checks and the machine's output.

use super::Int;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Given(usize),
    /// `*`
    FromArgument,
}

#[derive(Debug)]
pub struct Conversion<'a> {
    pub flags: &'a [u8],
    pub width: Option<Count>,
    pub precision: Option<Count>,
    /// The signed and the unsigned type of the argument's size.
    pub ints: (Int, Int),
    pub letter: u8,
}

#[derive(Debug)]
pub enum Part<'a> {
    Text(&'a [u8]),
    Conversion(Conversion<'a>),
    /// A conversion that the machine does not have, as it was written.
    Unsupported(&'a [u8]),
}

pub fn parts(mut rest: &[u8]) -> impl Iterator<Item = Part<'_>> {
    std::iter::from_fn(move || {
        let whole = rest;
        if *rest.first()? != b'%' {
            return Some(Part::Text(take(&mut rest, |byte| byte != b'%')));
        }
        rest = &rest[1..];
        let part = conversion(&mut rest);
        Some(part.unwrap_or_else(|| Part::Unsupported(&whole[..whole.len() - rest.len()])))
    })
}

fn conversion<'a>(rest: &mut &'a [u8]) -> Option<Part<'a>> {
    let flags = take(rest, |byte| b"-+ #0".contains(&byte));
    let width = count(rest);
    let precision = eat(rest, b'.').then(|| count(rest).unwrap_or(Count::Given(0)));
    let length = take(rest, |byte| b"hlzjt".contains(&byte));
    let letter = *rest.split_off_first()?;
    let ints = match length {
        b"" => (Int::I32, Int::U32),
        b"h" => (Int::I16, Int::U16),
        b"hh" => (Int::I8, Int::U8),
        b"l" | b"ll" | b"z" | b"j" | b"t" => (Int::I64, Int::U64),
        _ => return None,
    };
    if letter == b'%' {
        return Some(Part::Text(b"%"));
    }
    let known = b"diuoxX".contains(&letter) || b"csp".contains(&letter) && length.is_empty();
    known.then_some(Part::Conversion(Conversion { flags, width, precision, ints, letter }))
}

fn count(rest: &mut &[u8]) -> Option<Count> {
    if eat(rest, b'*') {
        return Some(Count::FromArgument);
    }
    let digits = str::from_utf8(take(rest, |byte| byte.is_ascii_digit())).ok()?;
    (!digits.is_empty()).then(|| Count::Given(digits.parse().unwrap_or(usize::MAX)))
}

fn eat(rest: &mut &[u8], byte: u8) -> bool {
    rest.first() == Some(&byte) && rest.split_off_first().is_some()
}

fn take<'a>(rest: &mut &'a [u8], belongs: impl Fn(u8) -> bool) -> &'a [u8] {
    let (taken, after) = rest.split_at(rest.iter().take_while(|&&byte| belongs(byte)).count());
    *rest = after;
    taken
}
