//! A program that is read from paths, and written back to them.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{Folder, Sources, decode, is_code, stem};
use crate::c::{File, MAX_SOURCE_BYTES};
use crate::lesson::{Lesson, Refusal, file};
use crate::platform::{FileError, files};
use crate::text::{Text, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct OnDisk {
    /// As they were given: files, or one folder. Never none.
    pub paths: Vec<PathBuf>,
    pub sources: Sources,
    /// What the names of its files are relative to.
    root: Root,
}

#[derive(Clone, Debug, PartialEq)]
struct Root(PathBuf);

impl Root {
    /// The innermost folder that has all of `paths`, and their names in it.
    fn of(paths: &[PathBuf]) -> (Self, Vec<String>) {
        match paths {
            [folder] if files::is_folder(folder) => (Self(folder.clone()), Vec::new()),
            _ => {
                let holds_all = |folder: &&Path| paths.iter().all(|it| it.starts_with(folder));
                let Some(root) = paths[0].ancestors().skip(1).find(holds_all) else {
                    let whole: Vec<_> = paths.iter().map(|it| files::absolute(it)).collect();
                    return match whole == paths {
                        true => (Self(PathBuf::new()), paths.iter().map(|it| name(it)).collect()),
                        false => Self::of(&whole),
                    };
                };
                let names = paths.iter().map(|it| name(it.strip_prefix(root).unwrap_or(it)));
                (Self(root.into()), names.collect())
            }
        }
    }

    /// A name is text, and a path need not be.
    fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.0.clone(), |folder, part| {
            let is_it = |it: &std::ffi::OsString| it.to_string_lossy() == part;
            let garbled = part.contains(char::REPLACEMENT_CHARACTER);
            let real = garbled.then(|| files::list(&folder).into_iter().map(|it| it.0).find(is_it));
            folder.join(real.flatten().unwrap_or(part.into()))
        })
    }

    /// The same refusal, with the path of its file in place of the name.
    fn locate(&self, refusal: Refusal) -> Refusal {
        let file = refusal.file.map(|name| self.path(&name).display().to_string().into());
        Refusal { file, ..refusal }
    }
}

fn name(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

impl Folder for Root {
    fn list(&self, folder: &str) -> Vec<String> {
        let entries = files::list(&self.path(folder)).into_iter();
        let ending = |is_folder| if is_folder { "/" } else { "" };
        entries
            .map(|(name, is_folder)| format!("{}{}", name.display(), ending(is_folder)))
            .collect()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        files::read(&self.path(name), MAX_SOURCE_BYTES)
    }
}

impl OnDisk {
    /// Whether `paths` are meant as a program, and not as a lesson.
    pub fn is_program(paths: &[PathBuf]) -> bool {
        paths.iter().any(|path| is_code(&path.to_string_lossy()) || files::is_folder(path))
    }

    pub fn read(paths: &[PathBuf]) -> Result<Self, Refusal> {
        let (root, mut names) = Root::of(paths);
        if let Some(other) = names.iter().find(|name| !is_code(name) && !super::is_data(name)) {
            let refusal = Refusal::of_file(msg!("sources-not-code"));
            return Err(root.locate(Refusal { file: Some((**other).into()), ..refusal }));
        }
        let mut seen = std::collections::HashSet::new();
        names.retain(|name| seen.insert(name.clone()));
        let sources = Sources::gather(&root, &names).map_err(|refusal| root.locate(refusal))?;
        Ok(Self { paths: paths.into(), sources, root })
    }

    /// As it was once read.
    pub fn remembered(paths: Vec<PathBuf>, sources: Sources) -> Self {
        Self { root: Root::of(&paths).0, paths, sources }
    }

    /// That of its lane.
    pub fn name(&self) -> String {
        stem(&self.sources.files[0].name).into()
    }

    /// The lesson that runs it, if it has a `main`.
    pub fn lesson(&self) -> Lesson {
        let lesson = Lesson::of_sources(&self.name(), self.sources.clone());
        let folder = (self.root.0 == self.paths[0]).then(|| files::absolute(&self.root.0));
        match folder.as_deref().and_then(Path::file_name) {
            Some(name) => Lesson { title: Text::Plain(name.display().to_string()), ..lesson },
            None => lesson,
        }
    }

    /// Of the file with this name, or else of the first.
    pub fn path(&self, name: Option<&str>) -> PathBuf {
        self.root.path(name.unwrap_or(&self.sources.files[0].name))
    }

    /// Of all that it was read from.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let Sources { files, data } = &self.sources;
        let first = self.path(None);
        let data = data.keys().map(move |name| first.with_file_name(name));
        files.iter().map(|file| self.root.path(&file.name)).chain(data)
    }

    /// The compiler's refusal, with the path of its file.
    pub fn locate(&self, refusal: Refusal) -> Refusal {
        let file = refusal.file.or(Some(self.sources.files[0].name.clone()));
        self.root.locate(Refusal { file, ..refusal })
    }

    /// Those of the `typed` files whose text is not what was read.
    pub fn edited<'a>(&self, typed: &'a Sources) -> impl Iterator<Item = &'a File> {
        let differs = |new: &File, old: &File| old.name == new.name && old.text != new.text;
        typed.files.iter().filter(move |new| self.sources.files.iter().any(|old| differs(new, old)))
    }

    /// Writes another text to one of its files, which keeps its encoding, its byte order mark and
    /// its line ends. A file that has changed since it was read is left alone.
    pub fn write(&mut self, new: &File) -> Result<(), Refusal> {
        let (path, id) = (self.root.path(&new.name), self.sources.id_of(Some(&new.name)));
        let bytes = self.root.read(&new.name).map_err(file::refusal)?;
        let old = decode(&new.name, &bytes);
        if old.text != self.sources.file(id).text {
            return Err(Refusal::of_file(msg!("sources-changed")));
        }
        file::write(&path, &encode(new, &bytes)?)?;
        self.sources = self.sources.clone().with_text(id, new.text.clone());
        Ok(())
    }
}

/// The bytes of `file`, with the mark and the line ends of the `old` ones.
fn encode(File { text, encoding, .. }: &File, old: &[u8]) -> Result<Vec<u8>, Refusal> {
    let (old_text, .., is_damaged) = encoding.decode(old);
    let unfit = |letter: char| encoding.encode(letter.encode_utf8(&mut [0; 4])).2;
    if is_damaged {
        return Err(Refusal::of_file(msg!("sources-damaged", encoding = encoding.name())));
    } else if let Some((at, letter)) = text.char_indices().find(|(_, letter)| unfit(*letter)) {
        let cause = msg!("sources-unfit", letter = letter.to_string(), encoding = encoding.name());
        return Err(Refusal::in_text(text, at..at + letter.len_utf8(), cause));
    }
    let text = if old_text.contains("\r\n") { text.replace('\n', "\r\n") } else { text.clone() };
    let mark = &old[..Encoding::for_bom(old).map_or(0, |(_, length)| length)];
    // encoding_rs writes no UTF-16.
    let body = match *encoding {
        it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        it => it.encode(&text).0.into_owned(),
    };
    Ok([mark, &body].concat())
}
