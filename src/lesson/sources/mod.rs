//! A program's files: what they are, how they are found, and how a lesson holds them.
//!
//! [`Sources::gather`] goes from names and bytes in any [`Folder`] to a whole program.
//! [`OnDisk`] does that for paths, and remembers where they lead.

mod disk;
mod gather;
mod outline;
pub(super) mod stored;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use disk::OnDisk;
pub use gather::Folder;
pub use outline::Outline;

use super::Refusal;
use crate::c::{Dialect, File, FileId};
use crate::text::Message;

pub const CODE_ENDINGS: [&str; 8] = ["c", "cpp", "cc", "cxx", "h", "hpp", "hh", "hxx"];
pub const DATA_ENDINGS: [&str; 3] = ["txt", "dat", "in"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sources {
    /// Never none. The first has `main`, or the snake's functions and their description.
    pub files: Vec<File>,
    /// What `fopen` finds, by name.
    pub data: BTreeMap<String, Arc<[u8]>>,
}

fn ends_in(name: &str, endings: &[&str]) -> bool {
    let (_, own) = name.rsplit_once('.').unwrap_or_default();
    endings.iter().any(|ending| own.eq_ignore_ascii_case(ending))
}

/// Whether it names a C or C++ source or header.
pub fn is_code(name: &str) -> bool {
    ends_in(name, &CODE_ENDINGS)
}

/// Whether it names a file that a program may open.
pub fn is_data(name: &str) -> bool {
    ends_in(name, &DATA_ENDINGS)
}

/// A file's name without its folders.
pub fn last_part(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

/// The same without its ending.
fn stem(name: &str) -> &str {
    last_part(name).rsplit_once('.').map_or(last_part(name), |(stem, _)| stem)
}

/// Reads `bytes` in the encoding that their byte order mark names, or else in the likeliest.
pub fn decode(name: &str, bytes: &[u8]) -> File {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes);
    // To gcc a lone CR ends a line too, and with it a `//` comment.
    File { name: name.into(), text: text.replace("\r\n", "\n").replace('\r', "\n"), encoding }
}

impl Sources {
    /// One file of C, for the program called `name`.
    pub fn single(name: &str, text: &str) -> Self {
        Self::of(vec![File::new(&format!("{name}.c"), text)])
    }

    pub fn of(files: Vec<File>) -> Self {
        Self { files, data: BTreeMap::new() }
    }

    /// Whether [`Sources::single`] would make it.
    pub fn is_single(&self, name: &str) -> bool {
        *self == Self::single(name, self.text())
    }

    /// Where a lesson's file has it, as the program called `name`.
    pub fn field(&self, name: &str) -> String {
        format!("{}[{name:?}]", if self.is_single(name) { "sources" } else { "files" })
    }

    /// Of the first file.
    pub fn text(&self) -> &str {
        &self.files[0].text
    }

    /// The file of this name, or else the first.
    pub fn id_of(&self, name: Option<&str>) -> FileId {
        FileId(self.files.iter().position(|it| Some(&*it.name) == name).unwrap_or(0) as u32)
    }

    /// The file that has this place among them, or else the first.
    pub fn file(&self, id: FileId) -> &File {
        self.files.get(id.0 as usize).unwrap_or(&self.files[0])
    }

    /// The same, with another text in one file.
    pub fn with_text(mut self, id: FileId, text: String) -> Self {
        self.files.get_mut(id.0 as usize).into_iter().for_each(|it| it.text.clone_from(&text));
        self
    }

    /// What a compiler may take them as, in order. Code that was pasted has a name with no ending,
    /// and is C or else C++.
    pub fn readings(&self) -> Vec<Vec<File>> {
        match &self.files[..] {
            [file] if !file.name.contains('.') => ["c", "cpp"]
                .map(|ending| format!("{}.{ending}", file.name).into())
                .map(|name| vec![File { name, ..file.clone() }])
                .into(),
            files => vec![files.into()],
        }
    }

    /// Whose keywords to colour.
    pub fn dialect(&self) -> Dialect {
        self.readings().last().map_or(Dialect::C, |files| Dialect::of_all(files))
    }

    /// A refusal at some bytes of a file. It names the file, if there are several.
    pub fn refusal(&self, id: FileId, span: Range<usize>, cause: Message) -> Refusal {
        let File { name, text, .. } = self.file(id);
        let file = (self.files.len() > 1).then(|| name.clone());
        Refusal { file, ..Refusal::in_text(text, span, cause) }
    }
}
