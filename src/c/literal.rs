//! The values of number, character and string tokens.

use super::lex::Token;
use super::{CompileError, Int, Result, unsupported};
use crate::text::msg;

pub fn number(token: &Token) -> Result<(i64, Int)> {
    let text = token.text.to_ascii_lowercase();
    let unsuffixed = text.trim_end_matches(['u', 'l']);
    let suffix = &text[unsuffixed.len()..];
    let (radix, digits) = match unsuffixed.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ if unsuffixed.starts_with('0') => (8, unsuffixed),
        _ => (10, unsuffixed),
    };
    if digits.contains('.') || radix != 16 && digits.contains('e') {
        return Err(unsupported(token.span, msg!("feature-floating-point")));
    }
    let value = u64::from_str_radix(digits, radix)
        .ok()
        .filter(|_| ["", "u", "l", "ul", "lu", "ll", "ull", "llu"].contains(&suffix))
        .ok_or_else(|| bad(token))?;
    let (unsigned, long) = (suffix.contains('u'), suffix.contains('l'));
    let int = match value {
        0..=0x7fff_ffff if !long && !unsigned => Int::I32,
        0..=0xffff_ffff if !long && (unsigned || radix != 10) => Int::U32,
        0..=0x7fff_ffff_ffff_ffff if !unsigned => Int::I64,
        _ => Int::U64,
    };
    Ok((value as i64, int))
}

pub fn character(token: &Token) -> Result<i64> {
    match bytes(token)?[..] {
        [byte] => Ok((byte as i8).into()),
        _ => Err(token.span.error(msg!("c-one-character"))),
    }
}

/// What stands between the quotes, with escapes resolved.
pub fn bytes(token: &Token) -> Result<Vec<u8>> {
    if token.text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(token.span.error(msg!("c-string-encoding")));
    }
    let text = token.text.replace("\\\r\n", "\\\n");
    let mut rest = &text.as_bytes()[1..text.len() - 1];
    let mut bytes = Vec::new();
    while let Some(&byte) = rest.split_off_first() {
        if byte != b'\\' {
            bytes.push(byte);
        } else if let Some(b'0'..=b'7') = rest.first() {
            bytes.push(coded(&mut rest, 8, 3).ok_or_else(|| bad(token))?);
        } else {
            bytes.push(match *rest.split_off_first().ok_or_else(|| bad(token))? {
                b'\n' => continue,
                b'x' => coded(&mut rest, 16, usize::MAX).ok_or_else(|| bad(token))?,
                b'u' | b'U' => return Err(bad(token)),
                b'n' => b'\n',
                b't' => b'\t',
                b'r' => b'\r',
                b'a' => 7,
                b'b' => 8,
                b'v' => 11,
                b'f' => 12,
                b'e' => 27,
                other => other,
            });
        }
    }
    Ok(bytes)
}

fn coded(rest: &mut &[u8], radix: u32, most: usize) -> Option<u8> {
    let count = rest.iter().take(most).take_while(|&&b| char::from(b).is_digit(radix)).count();
    u8::from_str_radix(str::from_utf8(rest.split_off(..count)?).ok()?, radix).ok()
}

fn bad(token: &Token) -> CompileError {
    token.span.error(msg!("c-bad-literal", text = &*token.text))
}
