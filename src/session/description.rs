//! What a program says about itself, as RON in a `/*snakestep ... */` comment.

use std::ops::Range;

use ron::extensions::Extensions;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::c::{self, Expression, Piece};
use crate::lesson::{Refusal, file};
use crate::text::Text;

const OPENING: &str = "/*snakestep";

#[derive(Debug, Default, Deserialize)]
#[serde(rename = "Program", default, deny_unknown_fields)]
pub struct Description {
    pub title: Option<Text>,
    /// A word or two, for where the title is too long.
    pub short: Option<Text>,
    /// Functions that are stepped over unless asked for.
    pub helpers: Vec<String>,
    pub body: Option<Body>,
    pub search: Option<Search>,
    /// A second snake, which the pilot only imagines.
    pub ghost: Option<ArrayBody>,
    pub cycle: Option<Cycle>,
    pub reasons: Vec<Reason>,
    pub lines: Vec<Line>,
}

/// The structure that holds the snake.
#[derive(Debug, Deserialize)]
pub enum Body {
    Array(Box<ArrayBody>),
    List(ListBody),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArrayBody {
    pub of: Formula,
    pub first: Option<Formula>,
    pub count: Formula,
    /// Indices go round at this number.
    pub wrap: Option<Formula>,
    #[serde(default)]
    pub head: End,
    #[serde(default)]
    pub show: Vec<Formula>,
    #[serde(default)]
    pub markers: Vec<Formula>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListBody {
    pub start: Formula,
    pub next: String,
    pub previous: Option<String>,
    #[serde(default)]
    pub head: End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum End {
    First,
    #[default]
    Last,
}

#[derive(Debug)]
pub struct Search {
    /// Holds the way from each cell to its parent.
    pub grid: Formula,
    pub frontier: Frontier,
    /// Which cell leaves the frontier, in words.
    pub rule: Option<Text>,
    /// A grid with the number that the next cell is chosen by.
    pub key: Option<Formula>,
    /// The stack that the path is pushed on, from the goal back.
    pub path: Option<Filled>,
    pub at: Option<Formula>,
    pub to: Option<Formula>,
    pub goal: Option<Formula>,
}

/// What holds the cells that wait for their turn.
#[derive(Debug, Deserialize)]
pub enum Frontier {
    Queue(Box<Queue>),
    Stack(Filled),
    Heap(Filled),
    /// An array in no order.
    Pool(Filled),
    List(ListBody),
    Calls(Calls),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Queue {
    pub of: Formula,
    pub front: Formula,
    pub rear: Formula,
    /// Indices go round at this number.
    pub wrap: Option<Formula>,
    /// For a ring that may be full.
    pub count: Option<Formula>,
}

/// An array that is in use from index 0.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Filled {
    pub of: Formula,
    pub count: Formula,
}

/// The calls of a recursive function.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calls {
    pub of: String,
    /// The parameter that holds the cell. Without it, they are `x` and `y`.
    pub cell: Option<String>,
}

/// A search as it is written. `queue`, `front` and `rear` are short for a `Queue`.
#[derive(Deserialize)]
#[serde(rename = "Search", deny_unknown_fields)]
struct SearchFields {
    grid: Formula,
    frontier: Option<Frontier>,
    queue: Option<Formula>,
    front: Option<Formula>,
    rear: Option<Formula>,
    rule: Option<Text>,
    key: Option<Formula>,
    stack: Option<Formula>,
    top: Option<Formula>,
    at: Option<Formula>,
    to: Option<Formula>,
    goal: Option<Formula>,
}

impl<'de> Deserialize<'de> for Search {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = SearchFields::deserialize(deserializer)?;
        let needed = |it: Option<Formula>, name| it.ok_or_else(|| D::Error::missing_field(name));
        let frontier = match (fields.frontier, fields.queue, fields.front, fields.rear) {
            (Some(frontier), None, None, None) => frontier,
            (Some(_), ..) => return Err(D::Error::duplicate_field("frontier")),
            (None, None, None, None) => return Err(D::Error::missing_field("frontier")),
            (None, of, front, rear) => Frontier::Queue(Box::new(Queue {
                of: needed(of, "queue")?,
                front: needed(front, "front")?,
                rear: needed(rear, "rear")?,
                wrap: None,
                count: None,
            })),
        };
        let path = match (fields.stack, fields.top) {
            (None, None) => None,
            (of, count) => Some(Filled { of: needed(of, "stack")?, count: needed(count, "top")? }),
        };
        let SearchFields { grid, rule, key, at, to, goal, .. } = fields;
        Ok(Self { grid, frontier, rule, key, path, at, to, goal })
    }
}

/// A tour of the board.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cycle {
    /// A grid with each cell's place on the tour.
    pub order: Formula,
    /// The neighbour that is being tried.
    pub to: Option<Formula>,
}

/// Why a pilot is doing what it does.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reason {
    pub when: Formula,
    pub name: String,
    pub title: Text,
    pub why: Option<Text>,
}

/// About every line that reads `code`, so that an edited line is on its own again.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub code: String,
    pub label: Option<String>,
    pub ends: Option<Ends>,
    /// Whether the search's `at` has just left the frontier, once this line has run.
    #[serde(default)]
    pub takes: bool,
    /// Why a search turns its neighbour down, when this line's test holds.
    pub rejects: Option<Text>,
    pub say: Option<Sentence>,
    pub yes: Option<Sentence>,
    pub no: Option<Sentence>,
}

/// The coarser units that end on a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Ends {
    Cell,
    /// A cell, and a layer.
    Layer,
    /// A cell, and a layer if the queue's front has reached the next one.
    Dequeue,
}

/// A C expression, which is compiled wherever it is first evaluated.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Formula {
    pub text: String,
    pub expr: Expression,
}

impl TryFrom<String> for Formula {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match c::parse_expression(&text) {
            Ok(expr) => Ok(Self { text, expr }),
            Err(_) => Err(text),
        }
    }
}

/// Text with `{placeholders}`.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Text")]
pub struct Sentence(pub Text);

impl TryFrom<Text> for Sentence {
    type Error = String;

    fn try_from(text: Text) -> Result<Self, String> {
        for version in text.versions() {
            fill(version, |_| Some(String::new()))?;
        }
        Ok(Self(text))
    }
}

pub struct Placeholder {
    /// Whether it means the value before the step.
    pub old: bool,
    pub style: Style,
    pub formula: Formula,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Value,
    Name,
    Direction,
}

/// `template` with its placeholders shown. The error is the one that cannot be.
pub fn fill(
    template: &str,
    show: impl Fn(&Placeholder) -> Option<String>,
) -> Result<String, String> {
    let mut parts = template.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (inside, after) = part.split_once('}').ok_or(part)?;
        let (old, rest) = inside.strip_prefix("old ").map_or((false, inside), |rest| (true, rest));
        let (style, formula) = match rest.split_once(' ') {
            Some(("name", formula)) if starts_operand(formula) => (Style::Name, formula),
            Some(("direction", formula)) if starts_operand(formula) => (Style::Direction, formula),
            _ => (Style::Value, rest),
        };
        filled += &show(&Placeholder { old, style, formula: formula.to_owned().try_into()? })
            .ok_or(inside)?;
        filled += after;
    }
    Ok(filled)
}

/// Tells `{direction d}` from `{direction + 1}`.
fn starts_operand(text: &str) -> bool {
    text.starts_with(|first: char| first.is_alphanumeric() || "_(".contains(first))
}

/// The title that a program gives itself, without compiling it.
pub fn program_title(source: &str) -> Option<Text> {
    Description::find(source).ok()?.0.title
}

/// What a program that describes a search calls itself in short, without compiling it.
pub fn search_title(name: &str, source: &str) -> Option<Text> {
    let Description { search, short, title, .. } = Description::find(source).ok()?.0;
    search.map(|_| short.or(title).unwrap_or_else(|| Text::Plain(name.into())))
}

/// A source's code, and the description that ends it. That is empty if there is none, or code follows.
pub fn split_description(source: &str) -> (&str, &str) {
    let is_blank = |piece: &Piece| matches!(piece, Piece::Space | Piece::Newline);
    let start = source.rfind(OPENING).filter(|&start| {
        let mut pieces = c::pieces(&source[start..]).map(|(piece, _)| piece);
        pieces.next() == Some(Piece::Comment) && pieces.all(|piece| is_blank(&piece))
    });
    source.split_at(start.unwrap_or(source.len()))
}

impl Description {
    /// The description in `source`, and the bytes that its comment takes.
    pub fn find(source: &str) -> Result<(Self, Range<usize>), Refusal> {
        let mut comments = c::pieces(source).filter(|(piece, _)| *piece == Piece::Comment);
        let Some((_, span)) = comments.find(|(_, span)| source[span.range()].starts_with(OPENING))
        else {
            return Ok((Self::default(), source.len()..source.len()));
        };
        let inside = span.range().start + OPENING.len()..span.range().end - "*/".len();
        let parse = || file::parse_ron(source, inside, Extensions::UNWRAP_VARIANT_NEWTYPES);
        Ok((crate::platform::on_deep_stack(parse)?, span.range()))
    }
}
