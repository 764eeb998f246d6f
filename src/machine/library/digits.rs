//! Numbers as `printf` spells them, apart from their padding.

use crate::c::format::Conversion;

/// A `double` has no digit but 0 after so many.
const EXACT_DIGITS: usize = 1100;
const FRACTION_BITS: usize = 52;

/// Zeros that pad a number go between its two parts.
#[derive(Default)]
pub struct Spelled {
    /// Its sign and its base.
    pub prefix: String,
    pub body: Vec<u8>,
    pub takes_zeros: bool,
}

impl From<Vec<u8>> for Spelled {
    fn from(body: Vec<u8>) -> Self {
        Self { body, ..Self::default() }
    }
}

fn sign(is_negative: bool, flags: &[u8]) -> &'static str {
    match is_negative {
        true => "-",
        false if flags.contains(&b'+') => "+",
        false if flags.contains(&b' ') => " ",
        false => "",
    }
}

pub fn integer(conversion: &Conversion, value: i64, precision: Option<usize>) -> Spelled {
    let (Conversion { flags, specifier, .. }, (signed, unsigned)) =
        (conversion, conversion.specifier.ints());
    let (signed, unsigned) = (signed.convert(value), unsigned.convert(value) as u64);
    let is_alternate = flags.contains(&b'#');
    let base = |prefix| if is_alternate && unsigned != 0 { prefix } else { "" };
    let (prefix, text) = match specifier.letter {
        b'u' => ("", unsigned.to_string()),
        b'o' => ("", format!("{}{unsigned:o}", base("0"))),
        b'x' => (base("0x"), format!("{unsigned:x}")),
        b'X' => (base("0X"), format!("{unsigned:X}")),
        b'b' => (base("0b"), format!("{unsigned:b}")),
        b'B' => (base("0B"), format!("{unsigned:b}")),
        _ => (sign(signed < 0, flags), signed.unsigned_abs().to_string()),
    };
    let keeps_zero = precision != Some(0) || specifier.letter == b'o' && is_alternate;
    let text = if unsigned != 0 || keeps_zero { &text } else { "" };
    let body = ("0".repeat(precision.unwrap_or(0).saturating_sub(text.len())) + text).into();
    Spelled { prefix: prefix.into(), body, takes_zeros: precision.is_none() }
}

pub fn real(conversion: &Conversion, number: f64, precision: Option<usize>) -> Spelled {
    let (letter, is_alternate) = (conversion.specifier.letter, conversion.flags.contains(&b'#'));
    let mut prefix = sign(number.is_sign_negative(), conversion.flags).to_owned();
    let (size, decimals) = (number.abs(), precision.unwrap_or(6));
    let (mut digits, exponent) = match letter.to_ascii_lowercase() {
        _ if size.is_nan() => ("nan".into(), String::new()),
        _ if size.is_infinite() => ("inf".into(), String::new()),
        b'f' => (fixed(size, decimals), String::new()),
        b'e' => {
            let (digits, exponent) = scientific(size, decimals);
            (digits, format!("e{exponent:+03}"))
        }
        b'g' => general(size, decimals.max(1), is_alternate),
        _ => {
            prefix += "0x";
            hexadecimal(size, precision)
        }
    };
    if is_alternate && size.is_finite() && !digits.contains('.') {
        digits.push('.');
    }
    let mut body = (digits + &exponent).into_bytes();
    if letter.is_ascii_uppercase() {
        prefix.make_ascii_uppercase();
        body.make_ascii_uppercase();
    }
    Spelled { prefix, body, takes_zeros: size.is_finite() }
}

fn fixed(number: f64, decimals: usize) -> String {
    let exact = decimals.min(EXACT_DIGITS);
    format!("{number:.exact$}") + &"0".repeat(decimals - exact)
}

fn scientific(number: f64, decimals: usize) -> (String, i64) {
    let exact = decimals.min(EXACT_DIGITS);
    let text = format!("{number:.exact$e}");
    let (digits, exponent) = text.split_once('e').unwrap_or_default();
    (digits.to_owned() + &"0".repeat(decimals - exact), exponent.parse().unwrap_or(0))
}

fn general(number: f64, significant: usize, keeps_zeros: bool) -> (String, String) {
    let (digits, exponent) = scientific(number, significant - 1);
    let (digits, exponent) = match (-4..significant as i64).contains(&exponent) {
        true => (fixed(number, (significant as i64 - 1 - exponent) as usize), String::new()),
        // glibc leaves the zeros out if it is only rounding that has made it too long.
        false
            if exponent == significant as i64 && scientific(number, EXACT_DIGITS).1 < exponent =>
        {
            (trimmed(&digits), format!("e{exponent:+03}"))
        }
        false => (digits, format!("e{exponent:+03}")),
    };
    (if keeps_zeros { digits } else { trimmed(&digits) }, exponent)
}

/// Without the zeros that end its fraction.
fn trimmed(digits: &str) -> String {
    let has_fraction = digits.contains('.');
    if has_fraction { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }.into()
}

fn hexadecimal(number: f64, precision: Option<usize>) -> (String, String) {
    let (bits, all) = (number.to_bits(), FRACTION_BITS / 4);
    let biased = (bits >> FRACTION_BITS) as i64;
    let exponent = if bits == 0 { 0 } else { biased.max(1) - 1023 };
    let whole = u64::from(biased != 0) << FRACTION_BITS | bits & ((1 << FRACTION_BITS) - 1);
    let kept = precision.unwrap_or(all).min(all);
    // Both are exact in a `double`, which can then round to even.
    let rounded = (whole as f64 / (1u64 << (4 * (all - kept))) as f64).round_ties_even() as u64;
    let mut digits = format!("{rounded:0width$x}", width = kept + 1);
    if kept > 0 {
        digits.insert(1, '.');
    }
    let digits = precision.map_or(trimmed(&digits), |wanted| digits + &"0".repeat(wanted - kept));
    (digits, format!("p{exponent:+}"))
}
