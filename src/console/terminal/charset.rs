//! Which letters bytes stand for, and how wide each is.

use encoding_rs::{Encoding, GBK, UTF_8};
use unicode_width::UnicodeWidthChar;

/// What a console on Windows shows for the controls from 1 on, and for bytes past 127 in page 437.
const LOW: &str = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const HIGH: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
    └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CodePage {
    #[default]
    Utf8,
    Gbk,
    /// Page 437, the first PC's, with its lines and blocks.
    Dos,
}

impl CodePage {
    const NUMBERS: [(Self, i64); 3] = [(Self::Utf8, 65001), (Self::Gbk, 936), (Self::Dos, 437)];

    pub fn numbered(number: i64) -> Option<Self> {
        Self::NUMBERS.iter().find(|it| it.1 == number).map(|it| it.0)
    }

    pub fn number(self) -> i64 {
        Self::NUMBERS[self as usize].1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Charset {
    pub page: CodePage,
    pub(super) is_windows: bool,
    /// Every letter that GBK has takes two columns, lines and blocks too.
    is_chinese: bool,
    /// The program's strings are in this page, so no other would show them.
    is_settled: bool,
}

impl Charset {
    /// That of the console which `program` was most likely written for.
    pub fn of(program: &crate::c::Program) -> Self {
        let is_han = |letter| matches!(letter, '\u{4e00}'..='\u{9fff}');
        let is_chinese = program.encoding != UTF_8
            || program.source.files().iter().any(|file| file.text.contains(is_han));
        let (is_windows, is_settled) = (program.system.is_windows(), program.has_foreign_strings);
        let page = match program.encoding == UTF_8 {
            true if is_settled || !is_windows => CodePage::Utf8,
            true if !is_chinese => CodePage::Dos,
            _ => CodePage::Gbk,
        };
        let is_chinese = is_chinese && (is_windows || page == CodePage::Gbk);
        Self { page, is_windows, is_chinese, is_settled }
    }

    /// What `pause` says on such a console.
    pub(in crate::console) fn pause_prompt(self) -> &'static str {
        if self.is_chinese {
            "请按任意键继续. . ."
        } else {
            "Press any key to continue . . ."
        }
    }

    pub(super) fn set_page(&mut self, page: CodePage) {
        if !self.is_settled {
            self.page = page;
        }
    }

    /// The first letter and its length in bytes. None if more of it must come.
    pub(super) fn decode(self, bytes: &[u8]) -> Option<(char, usize)> {
        let first = *bytes.first()?;
        let of_dos = || HIGH.chars().nth(usize::from(first - 128)).unwrap_or(' ');
        let stray = || (if self.is_windows { of_dos() } else { char::REPLACEMENT_CHARACTER }, 1);
        let (encoding, length): (&Encoding, usize) = match (self.page, first) {
            (_, ..=0x7f) => return Some((first.into(), 1)),
            (CodePage::Gbk, 0x81..=0xfe) => (GBK, 2),
            (CodePage::Utf8, 0xc2..0xf5) => (UTF_8, first.leading_ones() as usize),
            _ => return Some(stray()),
        };
        let lowest = if encoding == GBK { 0x40 } else { 0x80 };
        if bytes.iter().take(length).any(|&byte| byte < lowest) {
            return Some(stray());
        }
        let text =
            encoding.decode_without_bom_handling_and_without_replacement(bytes.get(..length)?);
        Some(text.and_then(|it| it.chars().next()).map_or_else(stray, |letter| (letter, length)))
    }

    /// Without any letter that the end cuts short.
    pub fn letters(self, mut bytes: &[u8]) -> impl Iterator<Item = char> {
        std::iter::from_fn(move || {
            let (letter, length) = self.decode(bytes)?;
            bytes = &bytes[length..];
            Some(letter)
        })
    }

    /// With a `?` for a letter that the page lacks.
    pub fn encode(self, letter: char) -> Vec<u8> {
        let text = letter.to_string();
        let bytes = match self.page {
            _ if letter.is_ascii() => Some(text.into_bytes()),
            CodePage::Utf8 => Some(text.into_bytes()),
            CodePage::Gbk => Some(GBK.encode(&text)).filter(|it| !it.2).map(|it| it.0.into()),
            CodePage::Dos => {
                HIGH.chars().position(|it| it == letter).map(|at| vec![128 + at as u8])
            }
        };
        bytes.unwrap_or_else(|| b"?".into())
    }

    pub fn width(self, letter: char) -> usize {
        self.glyph(letter).map_or(1, |(_, width)| width.into())
    }

    /// What is shown for `letter`, and in how many columns. None if nothing is.
    pub(super) fn glyph(self, letter: char) -> Option<(char, u8)> {
        match letter {
            ' '..='~' => return Some((letter, 1)),
            '\0' if self.is_windows => return Some((' ', 1)),
            '\x01'..' ' if self.is_windows => {
                return Some((LOW.chars().nth(letter as usize - 1)?, 1));
            }
            _ => {}
        }
        let is_wide = match letter.width().filter(|&width| width > 0)? {
            2.. => true,
            _ if self.page == CodePage::Dos && HIGH.contains(letter) => false,
            _ if self.is_chinese => !GBK.encode(letter.encode_utf8(&mut [0; 4])).2,
            _ => self.is_windows && letter >= '■' && letter.width_cjk() == Some(2),
        };
        Some((letter, 1 + u8::from(is_wide)))
    }
}
