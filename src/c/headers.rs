//! The standard headers, and the library functions behind them.

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::Dialect;
use super::lex::{self, Piece};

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
    /// For `new` and the containers. These take an [`Allocator`](super::Allocator)'s number last.
    Allocate,
    Release,
    /// The size of the heap block that a pointer is for.
    BlockSize,
    /// A container is asked for the item at an index, and has only so many.
    NoSuchItem,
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
            "__allocate" => Self::Allocate,
            "__release" => Self::Release,
            "__block_size" => Self::BlockSize,
            "__no_such_item" => Self::NoSuchItem,
            _ => return None,
        })
    }

    /// Whether it stores through the arguments that `...` takes. One that is no pointer is then not
    /// evaluated, so that the missing `&` can be blamed instead of the unset variable.
    pub(super) fn takes_addresses(self) -> bool {
        false
    }
}

/// C's headers, with those of C++ in `cpp/`.
static HEADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/c/include");

fn text(path: &str) -> Option<&'static str> {
    HEADERS.get_file(path)?.contents_utf8()
}

/// What every unit starts with.
pub fn prelude(dialect: Dialect) -> &'static str {
    let path = if dialect == Dialect::Cpp { "cpp/__prelude" } else { "__prelude" };
    text(path).unwrap_or_default()
}

/// A header's text. Its name may be in any case, as on Windows.
pub fn standard(name: &str, dialect: Dialect) -> Option<&'static str> {
    let name = name.to_ascii_lowercase().replace('\\', "/");
    let for_cpp = || {
        let of_c = || Some(format!("{}.h", name.strip_prefix('c')?));
        text(&format!("cpp/{name}")).or_else(|| text(&of_c()?))
    };
    (dialect == Dialect::Cpp).then(for_cpp).flatten().or_else(|| text(&name))
}

/// The C header that a program lacks when it uses `name`.
pub fn declaring(name: &str) -> Option<&'static str> {
    DECLARED.get(name).map(|&(header, _)| header)
}

pub fn declaring_function(name: &str) -> Option<&'static str> {
    DECLARED.get(name).filter(|(_, is_function)| *is_function).map(|&(header, _)| header)
}

/// Each macro, type and function of C's headers, with its header and whether it is a function.
static DECLARED: LazyLock<HashMap<&str, (&str, bool)>> = LazyLock::new(|| {
    let mut declared = HashMap::new();
    for file in HEADERS.files() {
        let header = file.path().to_str().filter(|name| name.ends_with(".h"));
        let Some((header, text)) = header.zip(file.contents_utf8()) else { continue };
        // A declaration starts a line, and its name ends what comes before any `(` or `;`.
        for line in text.lines().filter(|line| !line.starts_with([' ', '/'])) {
            let head = line.split(['(', ';', '=']).next().unwrap_or(line);
            let mut names = lex::pieces(head).filter(|it| it.0 == Piece::Name).map(|it| it.1);
            let name = match line.strip_prefix('#') {
                Some(directive) => names.nth(1).filter(|_| directive.starts_with("define")),
                None => names.last(),
            };
            let is_function = !line.starts_with('#') && line[head.len()..].starts_with('(');
            if let Some(name) = name {
                declared.entry(&line[name.range()]).or_insert((header, is_function));
            }
        }
    }
    declared
});
