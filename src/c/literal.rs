//! The values of number, character and string tokens.

use encoding_rs::UTF_8;

use super::lex::Token;
use super::{CompileError, Float, Int, Result, Type, unsupported};
use crate::text::msg;

pub fn number(token: &Token) -> Result<(i64, Type)> {
    let text = token.text.to_ascii_lowercase();
    let unsuffixed = text.trim_end_matches(['u', 'l']);
    let suffix = &text[unsuffixed.len()..];
    let (radix, digits) = match unsuffixed.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ if unsuffixed.starts_with('0') => (8, unsuffixed),
        _ => (10, unsuffixed),
    };
    if radix != 16 && digits.contains(['.', 'e']) {
        return floating(token, &text);
    } else if radix == 16 && digits.contains('p') {
        return Err(unsupported(token.span, msg!("feature-hex-float")));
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
    Ok((value as i64, int.into()))
}

fn floating(token: &Token, text: &str) -> Result<(i64, Type)> {
    let (float, number) = match text.strip_suffix('f') {
        Some(digits) => (Float::F32, digits.parse::<f32>().map(f64::from)),
        None if text.ends_with('l') => {
            return Err(unsupported(token.span, msg!("feature-long-double")));
        }
        None => (Float::F64, text.parse()),
    };
    Ok((float.bits(number.map_err(|_| bad(token))?), float.into()))
}

/// Its value, and whether it is one byte. gcc makes an `int` of several, the first being highest.
pub fn character(token: &Token) -> Result<(i64, bool)> {
    match &bytes(token)?[..] {
        [] => Err(bad(token)),
        [byte] => Ok(((*byte as i8).into(), true)),
        bytes => Ok((bytes.iter().fold(0, |all, &byte| all << 8 | i32::from(byte)).into(), false)),
    }
}

/// What stands between the quotes, in its file's encoding, with escapes resolved.
pub fn bytes(token: &Token) -> Result<Vec<u8>> {
    let text = token.text.replace("\\\r\n", "\\\n");
    let mut bytes = Vec::new();
    // The second byte of a GBK character may be that of a backslash, so it is never looked at.
    for run in text.as_bytes()[1..text.len() - 1].chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        if run.is_ascii() {
            bytes.extend(unescaped(run, token, false)?.into_iter().map(|code| code as u8));
            continue;
        }
        let text = String::from_utf8_lossy(run);
        let (encoded, _, is_unfit) = token.encoding.encode(&text);
        if is_unfit || text.contains(char::REPLACEMENT_CHARACTER) && token.encoding != UTF_8 {
            let encoding = token.encoding.name();
            return Err(token.span.error(msg!("c-string-encoding", encoding = encoding)));
        }
        bytes.extend_from_slice(&encoded);
    }
    Ok(bytes)
}

/// The same as code points, for a literal that is wide or is joined to one.
pub fn letters(token: &Token) -> Result<Vec<u32>> {
    let text = token.text.trim_start_matches('L').replace("\\\r\n", "\\\n");
    let mut letters = Vec::new();
    for run in text.as_bytes()[1..text.len() - 1].chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        match run.is_ascii() {
            true => letters.extend(unescaped(run, token, true)?),
            false => letters.extend(String::from_utf8_lossy(run).chars().map(u32::from)),
        }
    }
    Ok(letters)
}

pub fn letter(token: &Token) -> Result<u32> {
    letters(token)?.pop().ok_or_else(|| bad(token))
}

fn unescaped(mut rest: &[u8], token: &Token, is_wide: bool) -> Result<Vec<u32>> {
    let mut codes = Vec::new();
    while let Some(&byte) = rest.split_off_first() {
        if byte != b'\\' {
            codes.push(byte.into());
        } else if let Some(b'0'..=b'7') = rest.first() {
            codes.push(coded(&mut rest, 8, 3).ok_or_else(|| bad(token))?);
        } else if let Some(&letter) = rest.split_off_first() {
            let mut hexadecimal = |most| coded(&mut rest, 16, most).ok_or_else(|| bad(token));
            codes.push(match letter {
                b'\n' => continue,
                b'x' => hexadecimal(usize::MAX)?,
                b'u' if is_wide => hexadecimal(4)?,
                b'U' if is_wide => hexadecimal(8)?,
                b'u' | b'U' => return Err(bad(token)),
                b'n' => 10,
                b't' => 9,
                b'r' => 13,
                b'a' => 7,
                b'b' => 8,
                b'v' => 11,
                b'f' => 12,
                b'e' => 27,
                other => other.into(),
            });
        }
    }
    Ok(codes)
}

fn coded(rest: &mut &[u8], radix: u32, most: usize) -> Option<u32> {
    let count = rest.iter().take(most).take_while(|&&b| char::from(b).is_digit(radix)).count();
    u32::from_str_radix(str::from_utf8(rest.split_off(..count)?).ok()?, radix).ok()
}

fn bad(token: &Token) -> CompileError {
    token.span.error(msg!("c-bad-literal", text = &*token.text))
}
