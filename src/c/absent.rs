//! What students write that is not our C, so that it can be refused by name.

use super::lex::{Piece, Token};
use super::{CompileError, Dialect, Span, headers, unsupported};
use crate::text::msg;

const CPP_WORDS: &str =
    "new delete cout cin endl std using namespace class template nullptr string vector";
/// The usual names in each header of C++'s.
const CPP_NAMES: [(&str, &str); 12] = [
    ("iostream", "cin cout cerr endl istream ostream"),
    ("iomanip", "setw setprecision setfill"),
    ("fstream", "ifstream ofstream fstream"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("string", "string to_string"),
    ("vector", "vector"),
    ("deque", "deque"),
    ("list", "list"),
    ("array", "array"),
    ("stack", "stack"),
    ("queue", "queue priority_queue"),
    ("algorithm", "sort reverse min max swap pair make_pair"),
];
const LACKING_CLASSES: &str = "bitset forward_list function map multimap multiset set shared_ptr \
    tuple unique_ptr unordered_map unordered_set";
/// Keywords of newer C and of gcc, which no program can use as names.
const RESERVED_WORDS: &str =
    "_Alignas _Atomic _Complex _Generic _Thread_local __asm__ __int128 asm";

fn lists(words: &str, name: &str) -> bool {
    words.split(' ').any(|word| word == name)
}

pub fn name(name: &str, dialect: Dialect, span: Span) -> CompileError {
    span.error(match headers::declaring(name) {
        Some(header) => msg!("c-needs-header", name = name, header = header),
        None if dialect == Dialect::C && lists(CPP_WORDS, name) => return cpp(name, span),
        None if dialect == Dialect::Cpp => match CPP_NAMES.iter().find(|it| lists(it.1, name)) {
            Some((header, _)) => msg!("c-needs-header", name = name, header = *header),
            None if lists(LACKING_CLASSES, name) => {
                return unsupported(span, msg!("feature-container", name = name));
            }
            None => msg!("c-unknown-name", name = name),
        },
        None => msg!("c-unknown-name", name = name),
    })
}

pub fn header(name: &str, dialect: Dialect, span: Span) -> CompileError {
    if dialect == Dialect::C && headers::standard(name, Dialect::Cpp).is_some() {
        return cpp(name, span);
    }
    span.error(msg!("c-unknown-header", name = name))
}

pub fn cpp(name: &str, span: Span) -> CompileError {
    span.error(msg!("c-plus-plus", name = name))
}

/// Why `token` can stand nowhere in a program, if it cannot.
pub fn token(token: &Token) -> Option<CompileError> {
    match token.piece {
        Piece::Stray => Some(stray(token)),
        Piece::Name if lists(RESERVED_WORDS, &token.text) => {
            Some(unsupported(token.span, msg!("feature-keyword", name = &*token.text)))
        }
        _ => None,
    }
}

fn stray(token: &Token) -> CompileError {
    let first = token.text.chars().next().unwrap_or_default();
    let plain = match first {
        '！'..='～' => char::from_u32(first as u32 - '！' as u32 + '!' as u32),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '【' => Some('['),
        '】' => Some(']'),
        '。' => Some('.'),
        '、' => Some(','),
        _ => None,
    };
    token.span.error(match (first, plain) {
        ('"' | '\'', _) if token.text.contains(['“', '”', '‘', '’']) => {
            msg!("c-full-width-quote", plain = first.to_string())
        }
        (char::REPLACEMENT_CHARACTER, _) => msg!("c-stray-encoding"),
        ('"' | '\'', _) => msg!("c-missing", token = first.to_string()),
        (_, Some(plain)) => {
            msg!("c-full-width", found = first.to_string(), plain = plain.to_string())
        }
        _ if first.is_whitespace() => msg!("c-odd-space"),
        _ => msg!("c-stray", found = first.escape_debug().to_string()),
    })
}
