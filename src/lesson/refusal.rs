//! Why input is refused, and where.

use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::{Language, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// Which of a program's files, where it has several.
    pub file: Option<Arc<str>>,
    pub place: Place,
    pub cause: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    File,
    Field(String),
    /// A spot in the file, or in the text of one of its fields.
    Text {
        field: Option<String>,
        line: usize,
        column: usize,
        excerpt: String,
        marked: Range<usize>,
    },
}

/// How many characters of a line are quoted on each side of the spot.
const CONTEXT: usize = 60;

impl Refusal {
    pub fn of_file(cause: Message) -> Self {
        Self { file: None, place: Place::File, cause }
    }

    pub fn of_field(field: impl Into<String>, cause: Message) -> Self {
        Self { file: None, place: Place::Field(field.into()), cause }
    }

    /// At the bytes `span` of `text`.
    pub fn in_text(text: &str, span: Range<usize>, cause: Message) -> Self {
        let text = crate::c::with_line_feeds(text);
        let (before, after) = text.split_at(text.floor_char_boundary(span.start));
        let lead = before.rsplit('\n').next().unwrap_or_default();
        let (line, column) = (before.matches('\n').count() + 1, lead.chars().count() + 1);
        let mut excerpt: String = lead.chars().skip(column.saturating_sub(CONTEXT)).collect();
        let start = excerpt.len();
        excerpt.extend(after.lines().next().unwrap_or_default().chars().take(CONTEXT));
        let marked = start..excerpt.floor_char_boundary(start + span.len());
        let place = Place::Text { field: None, line, column, excerpt, marked };
        Self { file: None, place, cause }
    }

    /// The same, for a text that is the value of the field `name`.
    pub fn within(mut self, name: String) -> Self {
        match &mut self.place {
            Place::Text { field, .. } => *field = Some(name),
            place => *place = Place::Field(name),
        }
        self
    }

    /// The same, for a part of a larger file that lies under the field `parent`.
    pub fn under(self, parent: &str) -> Self {
        let name = self.field().map_or(parent.into(), |field| format!("{parent}.{field}"));
        self.within(name)
    }

    fn field(&self) -> Option<&str> {
        match &self.place {
            Place::File => None,
            Place::Field(field) => Some(field),
            Place::Text { field, .. } => field.as_deref(),
        }
    }

    /// Whether the fault is in the code of a lesson's program.
    pub fn is_in_source(&self, program: &str) -> bool {
        let fields = ["sources", "files"].map(|map| format!("{map}[{program:?}]"));
        fields.iter().any(|field| self.field() == Some(field))
    }

    /// File, place and cause, on one line.
    pub fn headline(&self, file: &str, language: Language) -> String {
        let cause = self.cause.clone();
        let (file, field) = match (self.file.as_deref(), self.field()) {
            (Some(inner), Some(field)) => (file, Some(format!("{field}: {inner}"))),
            (inner, field) => (inner.unwrap_or(file), field.map(String::from)),
        };
        match (&self.place, field) {
            (&Place::Text { line, column, .. }, None) => {
                msg!("refusal-file", file = format!("{file}:{line}:{column}"), cause = cause)
            }
            (&Place::Text { line, column, .. }, Some(field)) => msg!(
                "refusal-source",
                file = file,
                field = field,
                line = line,
                column = column,
                cause = cause
            ),
            (_, Some(field)) => msg!("refusal-field", file = file, field = field, cause = cause),
            (_, None) => msg!("refusal-file", file = file, cause = cause),
        }
        .say(language)
    }

    /// The line at fault with the spot marked, for a fixed-width font.
    pub fn quotation(&self) -> Option<String> {
        let Place::Text { line, excerpt, marked, .. } = &self.place else {
            return None;
        };
        let spot = AnnotationKind::Primary.span(marked.clone());
        let snippet = Snippet::source(excerpt.as_str()).line_start(*line).annotation(spot);
        let group = Group::with_level(Level::ERROR).element(snippet);
        Some(Renderer::plain().render(&[group]))
    }
}
