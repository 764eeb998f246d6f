//! Where the open lesson came from, and what writing or reloading it would lose.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::lesson::course::Number;
use crate::lesson::{Lesson, OnDisk, Refusal, Sources, Start, file};
use crate::platform::files;
use crate::text::{Message, msg};

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub path: Option<PathBuf>,
    pub built_in: Option<Number>,
    /// The file's text, as it was read or written.
    text: String,
    /// As it was opened or saved. None while there is no copy of it anywhere.
    pub saved: Option<Arc<Lesson>>,
    /// What its programs were read from, as it was at the time.
    links: Arc<[OnDisk]>,
}

/// Unsaved work, as it is kept against a crash.
#[derive(Debug, Serialize, Deserialize)]
pub struct Recovery {
    path: Option<PathBuf>,
    #[serde(default)]
    built_in: Option<Number>,
    text: String,
    lesson: String,
    #[serde(default)]
    programs: Vec<(Vec<PathBuf>, Sources)>,
    /// Earlier releases kept a file for each program here, and its text in `sources`.
    #[serde(default)]
    linked: Vec<PathBuf>,
    #[serde(default)]
    sources: Vec<String>,
    /// On the timeline. It is gone to after opening, so that a run without end can be cancelled.
    pub position: f64,
}

/// What writing to `path` would destroy, for a document that had `text` from the file `own`.
/// `rewritten` gives that text as it would be saved.
pub fn loss_at(
    path: &Path,
    own: Option<&Path>,
    text: &str,
    rewritten: impl FnOnce() -> Result<String, Refusal>,
) -> Option<Message> {
    let name = path.display().to_string();
    if !files::is_file(path) {
        None
    } else if own != Some(&files::absolute(path)) {
        Some(msg!("overwrite-other", file = name))
    } else if file::read_lesson_text(path).as_deref() != Ok(text) {
        Some(msg!("overwrite-changed", file = name))
    } else {
        (rewritten().as_deref() != Ok(text)).then(|| msg!("overwrite-comments", file = name))
    }
}

/// A program, by names that find it from any folder.
pub fn read_link(paths: &[PathBuf]) -> Result<OnDisk, Refusal> {
    OnDisk::read(&paths.iter().map(|path| files::absolute(path)).collect::<Vec<_>>())
}

impl Recovery {
    pub fn lesson(&self) -> Result<Lesson, Refusal> {
        Lesson::parse(&self.lesson)
    }

    pub fn into_document(self) -> Document {
        let sources = self.sources.into_iter().chain(std::iter::repeat(String::new()));
        let single = |(path, text): (PathBuf, String)| {
            (vec![path.clone()], Sources::single(&file::stem(&path), &text))
        };
        let links = self.linked.into_iter().zip(sources).map(single).chain(self.programs);
        let links = links.filter(|(paths, _)| !paths.is_empty());
        let links = links.map(|(paths, sources)| OnDisk::remembered(paths, sources));
        let (path, built_in, text) = (self.path, self.built_in, self.text);
        Document { path, built_in, text, saved: None, links: links.collect() }
    }
}

impl Document {
    pub fn of_built_in(number: Option<Number>) -> Self {
        Self { built_in: number, ..Self::default() }
    }

    pub fn read(path: &Path) -> Result<(Lesson, Self), Refusal> {
        let text = file::read_lesson_text(path)?;
        let path = Some(files::absolute(path));
        Ok((Lesson::parse(&text)?, Self { path, text, ..Self::default() }))
    }

    /// The file to name it by.
    pub fn origin(&self) -> Option<&Path> {
        self.path.as_deref().or(self.links.first().map(|link| link.paths[0].as_path()))
    }

    /// The files that it is reloaded from.
    pub fn files(&self) -> Vec<PathBuf> {
        self.path.iter().cloned().chain(self.links.iter().flat_map(OnDisk::files)).collect()
    }

    pub fn links(&self) -> &Arc<[OnDisk]> {
        &self.links
    }

    pub fn link(&mut self, link: OnDisk) {
        let mut links = self.links.to_vec();
        match links.iter_mut().find(|known| known.name() == link.name()) {
            Some(known) => *known = link,
            None => links.push(link),
        }
        self.links = links.into();
    }

    /// Writes the edits of a program of `lesson` to the files that it was read from, and names them.
    pub fn save_program(&mut self, lesson: &Lesson, name: &str) -> Result<Vec<String>, Refusal> {
        let link = self.links.iter().find(|link| link.name() == name).cloned();
        let (Some(mut link), Some(typed)) = (link, lesson.typed(name)) else {
            return Ok(Vec::new());
        };
        let edited: Vec<_> = link.edited(&typed).collect();
        for file in &edited {
            let blame = |refusal| Refusal { file: Some(file.name.clone()), ..refusal };
            link.write(file).map_err(blame)?;
            self.link(link.clone());
        }
        // What is in a file is not unsaved.
        if let Some(saved) = self.saved.as_mut().map(Arc::make_mut) {
            saved.set_files(name, lesson.files(name).unwrap_or(typed.clone()).into_owned());
            saved.drafts.extend(lesson.drafts.get(name).map(|it| (name.into(), it.clone())));
        }
        Ok(edited.iter().map(|file| file.name.to_string()).collect())
    }

    /// The step on show is no part of this.
    pub fn is_edited(&self, lesson: &Lesson) -> bool {
        self.saved.as_deref() != Some(lesson)
    }

    /// Takes note of a change that is no edit.
    pub fn follow(&mut self, before: &Lesson, after: &Arc<Lesson>) {
        if !self.is_edited(before) {
            self.saved = Some(after.clone());
        }
    }

    /// Whether `link` would replace C that was written in the window.
    pub fn would_lose(&self, lesson: &Lesson, link: &OnDisk) -> bool {
        let name = link.name();
        let untouched = match self.links.iter().find(|known| known.name() == name) {
            Some(known) => Some(Cow::Borrowed(&known.sources)),
            None => self.saved.as_ref().and_then(|saved| saved.typed(&name)),
        };
        let is_own = lesson.drafts.contains_key(&name) || lesson.sources.contains_key(&name);
        is_own && ![untouched, Some(Cow::Borrowed(&link.sources))].contains(&lesson.typed(&name))
    }

    /// Whether another program has changed its file.
    pub fn has_changed(&self) -> Result<bool, Refusal> {
        let text = self.path.as_deref().map(file::read_lesson_text).transpose()?;
        Ok(text.is_some_and(|text| text != self.text))
    }

    /// The lesson that its file holds, which counts as saved from here on.
    pub fn reload(&mut self, path: &Path) -> Result<Lesson, Refusal> {
        let (lesson, Self { text, .. }) = Self::read(path)?;
        (self.text, self.saved) = (text, Some(lesson.clone().into()));
        Ok(lesson)
    }

    /// What saving the lesson to `path` would destroy.
    pub fn loss_at(&self, path: &Path) -> Option<Message> {
        loss_at(path, self.path.as_deref(), &self.text, || Lesson::parse(&self.text)?.to_ron())
    }

    pub fn save(&mut self, path: &Path, lesson: &Arc<Lesson>, start: Start) -> Result<(), Refusal> {
        if file::is_c(path) {
            return Err(Refusal::of_file(msg!("file-not-as-c")));
        }
        lesson.validate()?;
        let text = Lesson { start, ..Lesson::clone(lesson) }.to_ron()?;
        file::write(path, text.as_bytes())?;
        (self.path, self.text) = (Some(files::absolute(path)), text);
        (self.saved, self.built_in) = (Some(lesson.clone()), None);
        Ok(())
    }

    pub fn recovery(
        &self,
        lesson: &Lesson,
        start: Start,
        position: f64,
    ) -> Result<Recovery, Refusal> {
        // The store is text, so it cannot hold other names.
        let links = self.links.iter().filter(|it| it.paths.iter().all(|it| it.to_str().is_some()));
        Ok(Recovery {
            path: self.path.clone().filter(|path| path.to_str().is_some()),
            built_in: self.built_in,
            text: self.text.clone(),
            lesson: Lesson { start, ..lesson.clone() }.to_ron()?,
            programs: links.map(|link| (link.paths.clone(), link.sources.clone())).collect(),
            linked: Vec::new(),
            sources: Vec::new(),
            position,
        })
    }
}
