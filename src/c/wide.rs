//! Wide text in memory: UTF-16 where `wchar_t` has two bytes, and code points where it has four.

use super::Int;

pub fn bytes(letters: impl Iterator<Item = u32>, wchar: Int) -> Vec<u8> {
    let mut bytes = Vec::new();
    for code in letters {
        match (wchar.size(), char::from_u32(code)) {
            (2, Some(letter)) => {
                bytes.extend(
                    letter.encode_utf16(&mut [0; 2]).iter().flat_map(|it| it.to_le_bytes()),
                );
            }
            (size, _) => bytes.extend(&code.to_le_bytes()[..size as usize]),
        }
    }
    bytes
}

/// What these `wchar_t` spell, of either size.
pub fn text(units: &[u32]) -> String {
    let bytes = bytes(units.iter().copied(), Int::U16);
    encoding_rs::UTF_16LE.decode_without_bom_handling(&bytes).0.into_owned()
}
