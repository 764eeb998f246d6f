//! The standard headers, and the library functions behind them.

/// A further header that programs may include. The machine's host supplies its functions.
pub struct Header {
    pub name: &'static str,
    pub text: String,
}

/// A function that the machine itself provides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    Malloc,
    Calloc,
    Realloc,
    Free,
    Memcpy,
    Memmove,
    Memset,
    Memcmp,
    Memchr,
    Strlen,
    Strcmp,
    Strcpy,
    Printf,
    Puts,
    Putchar,
    Abs,
    AssertFail,
    Exit,
    Rand,
    Srand,
    Time,
}

impl Library {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "malloc" => Self::Malloc,
            "calloc" => Self::Calloc,
            "realloc" => Self::Realloc,
            "free" => Self::Free,
            "memcpy" => Self::Memcpy,
            "memmove" => Self::Memmove,
            "memset" => Self::Memset,
            "memcmp" => Self::Memcmp,
            "memchr" => Self::Memchr,
            "strlen" => Self::Strlen,
            "strcmp" => Self::Strcmp,
            "strcpy" => Self::Strcpy,
            "printf" => Self::Printf,
            "puts" => Self::Puts,
            "putchar" => Self::Putchar,
            "abs" => Self::Abs,
            "__assert_fail" => Self::AssertFail,
            "exit" => Self::Exit,
            "rand" => Self::Rand,
            "srand" => Self::Srand,
            "time" => Self::Time,
            _ => return None,
        })
    }
}

macro_rules! headers {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("include/", $name)))),+] };
}

const STANDARD: [(&str, &str); 10] = headers![
    "stdio.h",
    "stdlib.h",
    "string.h",
    "stddef.h",
    "stdbool.h",
    "stdint.h",
    "limits.h",
    "assert.h",
    "time.h",
    "malloc.h"
];

pub fn standard(name: &str) -> Option<&'static str> {
    STANDARD.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

/// The header that a program lacks when it uses `name`.
pub fn declaring(name: &str) -> Option<&'static str> {
    let declares = |line: &str| {
        let declared = match line.strip_prefix("#define ") {
            Some(definition) => definition.split([' ', '(']).next(),
            None => line.split(['(', ';']).next().and_then(|head| head.rsplit([' ', '*']).next()),
        };
        declared == Some(name)
    };
    STANDARD.iter().find(|(_, text)| text.lines().any(declares)).map(|(header, _)| *header)
}
