//! Where the user left off, for the next launch to open.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::lesson::Unit;
use crate::lesson::course::Number;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub source: Source,
    /// On the timeline.
    pub position: f64,
    pub by: Unit,
    pub helpers: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    BuiltIn(Number),
    Lesson(PathBuf),
    /// A program's file or folder. One that is not plain has a lane in the opening lesson.
    Program {
        path: PathBuf,
        /// Those that were opened with it.
        #[serde(default)]
        others: Vec<PathBuf>,
        is_plain: bool,
    },
}

impl Source {
    /// None for a lesson that could not be had again, such as a game.
    pub fn of(document: &Document, is_plain: bool) -> Option<Self> {
        // The store is text, so it cannot hold other names.
        let file = document.origin().filter(|path| path.to_str().is_some()).map(PathBuf::from);
        match document.built_in {
            _ if document.path.is_some() => file.map(Self::Lesson),
            Some(number) => Some(Self::BuiltIn(number)),
            None => {
                let others = document.links().first()?.paths[1..].iter();
                let others = others.filter(|path| path.to_str().is_some()).cloned().collect();
                Some(Self::Program { path: file?, others, is_plain })
            }
        }
    }
}
