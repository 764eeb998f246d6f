//! Why input is refused, and where.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::{Language, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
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
        Self { place: Place::File, cause }
    }

    pub fn of_field(field: impl Into<String>, cause: Message) -> Self {
        Self { place: Place::Field(field.into()), cause }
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
        Self { place: Place::Text { field: None, line, column, excerpt, marked }, cause }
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
        let name = match &self.place {
            Place::Field(field) | Place::Text { field: Some(field), .. } => {
                format!("{parent}.{field}")
            }
            _ => parent.into(),
        };
        self.within(name)
    }

    /// Whether the fault is in the C of a lesson's program.
    pub fn is_in_source(&self, program: &str) -> bool {
        matches!(&self.place, Place::Field(field) | Place::Text { field: Some(field), .. }
            if *field == format!("sources[{program:?}]"))
    }

    /// File, place and cause, on one line.
    pub fn headline(&self, file: &str, language: Language) -> String {
        let cause = self.cause.clone();
        match &self.place {
            Place::File => msg!("refusal-file", file = file, cause = cause),
            Place::Field(field) => msg!("refusal-field", file = file, field = field, cause = cause),
            Place::Text { field: None, line, column, .. } => {
                msg!("refusal-file", file = format!("{file}:{line}:{column}"), cause = cause)
            }
            Place::Text { field: Some(field), line, column, .. } => {
                msg!(
                    "refusal-source",
                    file = file,
                    field = field,
                    line = *line,
                    column = *column,
                    cause = cause
                )
            }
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
