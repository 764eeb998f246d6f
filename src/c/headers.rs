//! The standard headers.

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

/// C's headers, with those of C++ in `cpp/`.
static HEADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/c/include");

/// Headers that programs include out of habit, or their folders. Each gives only `sys/types.h`.
const BARE: &str = "arpa complex.h crtdbg.h dir.h direct.h dirent.h dos.h fenv.h framework.h \
    getopt.h grp.h imm.h io.h libgen.h linux mmstream.h netdb.h netinet pch.h pthread.h pwd.h \
    sdkddkver.h search.h setjmp.h shellapi.h stdalign.h stdatomic.h stdnoreturn.h stropts.h sys \
    targetver.h term.h threads.h uchar.h wctype.h windowsx.h";
/// Each of these gives all of `windows.h`.
const WINDOWS_PARTS: &str = "synchapi.h winbase.h wincon.h windef.h winnt.h winsock2.h winuser.h";
/// The bare ones of C++. What they would declare is refused where it is used.
const BARE_CPP: &str = "atomic bitset codecvt complex condition_variable exception \
    filesystem forward_list functional initializer_list ios iosfwd istream iterator locale map \
    memory mutex new optional ostream ratio regex set stdexcept streambuf string_view strstream \
    tuple type_traits typeinfo unordered_map unordered_set valarray";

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
    let bare = BARE_CPP.split(' ').any(|bare| bare == name).then_some("#include <utility>");
    let for_cpp = || {
        text(&format!("cpp/{name}"))
            .or(bare)
            .or_else(|| of_c(&format!("{}.h", name.strip_prefix('c')?)))
    };
    (dialect == Dialect::Cpp).then(for_cpp).flatten().or_else(|| of_c(&name))
}

fn of_c(name: &str) -> Option<&'static str> {
    let is_bare = BARE.split(' ').any(|bare| name.split('/').next() == Some(bare));
    let is_part = WINDOWS_PARTS.split(' ').any(|part| part == name);
    let name = if is_part { "windows.h" } else { name };
    text(name).or(is_bare.then_some("#include <sys/types.h>"))
}

/// The C header that a program lacks when it uses `name`.
pub fn declaring(name: &str) -> Option<&'static str> {
    DECLARED.get(name).map(|&(header, _)| header).filter(|header| !header.starts_with("__"))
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
