//! Numbers in text, as glibc's `scanf` and `strtol` and their kin read them.

use crate::c::Float;
use crate::console::Reader;

#[derive(Clone, Copy)]
pub struct Number {
    /// As an operand.
    pub bits: i64,
    /// How many bytes spell it.
    pub length: usize,
    pub is_out_of_range: bool,
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The bytes of one conversion, which may have a width.
pub struct Field<'a, 'b> {
    reader: &'a mut Reader<'b>,
    width: usize,
    pub text: Vec<u8>,
}

impl<'a, 'b> Field<'a, 'b> {
    pub fn new(reader: &'a mut Reader<'b>, width: Option<usize>) -> Self {
        Self { reader, width: width.unwrap_or(usize::MAX), text: Vec::new() }
    }

    fn take_if(&mut self, wanted: impl FnOnce(u8) -> bool) -> Option<u8> {
        let byte = (self.text.len() < self.width).then(|| self.reader.take_if(wanted))?;
        byte.inspect(|&byte| self.text.push(byte))
    }

    /// Takes one of `bytes`, in either case.
    fn eat(&mut self, bytes: &[u8]) -> bool {
        self.take_if(|byte| bytes.contains(&byte.to_ascii_lowercase())).is_some()
    }

    /// Says how many it took.
    pub fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> usize {
        std::iter::from_fn(|| self.take_if(&wanted)).count()
    }

    fn digits(&mut self, base: u32) -> usize {
        self.take_while(|byte| char::from(byte).is_digit(base))
    }

    /// Takes even the byte that differs.
    fn spells(&mut self, word: &[u8]) -> bool {
        word.iter()
            .all(|letter| self.take_if(|_| true).is_some_and(|it| it.eq_ignore_ascii_case(letter)))
    }
}

/// Base 0 is that of a C literal. One that is too large for 64 bits becomes the nearest that fits.
pub fn integer(field: &mut Field, base: u32, signed: bool) -> Option<Number> {
    field.eat(b"+-");
    let has_zero = matches!(base, 0 | 16) && field.eat(b"0");
    let after_zero = field.text.len();
    let base = match base {
        _ if has_zero && field.eat(b"x") => 16,
        0 if has_zero => 8,
        0 => 10,
        base => base,
    };
    let count = field.digits(base);
    // glibc looks at the next byte even when the width is used up.
    field.reader.peek();
    (has_zero || count > 0).then_some(())?;
    let digits = field.text[field.text.len() - count..].iter();
    let size = digits
        .filter_map(|&digit| char::from(digit).to_digit(base))
        .fold(0, |size: i128, digit| size.saturating_mul(base.into()).saturating_add(digit.into()));
    let number = if field.text[0] == b'-' { -size } else { size };
    let fitted = match signed {
        true => number.clamp(i64::MIN.into(), i64::MAX.into()),
        false if size > u64::MAX.into() => u64::MAX.into(),
        false => number,
    };
    let length = if count == 0 { after_zero } else { field.text.len() };
    Some(Number { bits: fitted as i64, length, is_out_of_range: fitted != number })
}

/// What `scanf` takes for a floating number, which may be more than turns out to be one.
pub fn scan_real(field: &mut Field, float: Float) -> Option<Number> {
    field.eat(b"+-");
    if field.eat(b"n") {
        field.spells(b"an").then_some(())?;
    } else if field.eat(b"i") {
        (field.spells(b"nf") && (!field.eat(b"i") || field.spells(b"nity"))).then_some(())?;
    } else {
        let has_zero = field.eat(b"0");
        let is_hexadecimal = has_zero && field.text.len() + 1 < field.width && field.eat(b"x");
        let (base, marker) = if is_hexadecimal { (16, b"p") } else { (10, b"e") };
        let start = field.text.len();
        let whole = field.digits(base) + usize::from(has_zero && !is_hexadecimal);
        let fraction = if field.eat(b".") { field.digits(base) } else { 0 };
        (!is_hexadecimal || field.text.len() > start).then_some(())?;
        if whole + fraction > 0 && field.eat(marker) {
            field.eat(b"+-");
            field.digits(10);
        }
    }
    real(&field.text, float)
}

/// The longest floating number that `text` starts with.
pub fn real(text: &[u8], float: Float) -> Option<Number> {
    let signs = usize::from(matches!(text.first()?, b'+' | b'-'));
    let rest = &text[signs..];
    let starts = |word: &str| {
        rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
    };
    let words = [
        ("infinity", f64::INFINITY),
        ("inf", f64::INFINITY),
        ("nan", f64::from_bits(0x7ff8 << 48)),
    ];
    let (size, length, is_out_of_range) = match words.into_iter().find(|(word, _)| starts(word)) {
        Some((word, size)) => (size, word.len(), false),
        None => {
            let with_prefix = starts("0x").then(|| finite(rest, 16, float)).flatten();
            with_prefix.or_else(|| finite(rest, 10, float))?
        }
    };
    let bits = size.to_bits() | u64::from(text[0] == b'-') << 63;
    Some(Number { bits: bits as i64, length: signs + length, is_out_of_range })
}

/// A number with no sign, its length, and whether it is out of range.
fn finite(text: &[u8], base: u32, float: Float) -> Option<(f64, usize, bool)> {
    let (prefix, marker) = if base == 16 { (2, b"p") } else { (0, b"e") };
    let mut reader = Reader::new(&[], &text[prefix..]);
    let mut field = Field::new(&mut reader, None);
    let (whole, fraction) =
        (field.digits(base), if field.eat(b".") { field.digits(base) } else { 0 });
    (whole + fraction > 0).then_some(())?;
    let digits = field.text.len();
    let has_exponent = field.eat(marker) && {
        field.eat(b"+-");
        field.digits(10) > 0
    };
    let spelled =
        str::from_utf8(if has_exponent { &field.text } else { &field.text[..digits] }).ok()?;
    let (digits, exponent) = spelled.split_at(digits);
    let size = match float {
        _ if base == 16 => Float::number(float.bits(binary(digits, fraction, exponent))),
        Float::F32 => spelled.parse::<f32>().ok()?.into(),
        Float::F64 => spelled.parse().ok()?,
    };
    let is_normal = if float == Float::F32 { (size as f32).is_normal() } else { size.is_normal() };
    Some((size, prefix + spelled.len(), !is_normal && digits.contains(|it| !".0".contains(it))))
}

/// The value of hexadecimal `digits`, of which so many are its `fraction`, and an exponent: `p-3`.
fn binary(digits: &str, fraction: usize, exponent: &str) -> f64 {
    let exponent: f64 = exponent.get(1..).and_then(|it| it.parse().ok()).unwrap_or(0.0);
    let (mut kept, mut dropped) = (0u64, 0.0);
    for digit in digits.chars().filter_map(|digit| digit.to_digit(16)) {
        match kept.checked_mul(16) {
            Some(shifted) => kept = shifted + u64::from(digit),
            // The last bit remembers enough of the rest for rounding.
            None => (kept, dropped) = (kept | u64::from(digit != 0), dropped + 1.0),
        }
    }
    libm::scalbn(kept as f64, (exponent + 4.0 * (dropped - fraction as f64)) as i32)
}
