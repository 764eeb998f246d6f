//! A session's moment as boxes, arrows and labels with stable ids. Layout is pure data.

mod arcade;
mod array;
mod board;
mod fit;
mod geometry;
mod list;
mod listing;
mod memory;
mod palette;
mod pilot;
mod route;
mod search;
mod strip;
#[cfg(test)]
mod tests;
mod tween;

use std::hash::{DefaultHasher, Hash, Hasher};

use emath::{Align2, Pos2, Rect, Vec2};
use unicode_width::UnicodeWidthStr;

pub use arcade::Arcade;
pub use board::Squares;
pub use geometry::{cut_bottom, cut_left, cut_top};
pub use listing::Listing;
pub use palette::{DARK, LIGHT, Palette};

use crate::machine::{Machine, Object};
use crate::session::{Body, LaneView, Moment, cell_of};
use crate::text::Language;

/// What is drawn, and the room for it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub moment: &'a Moment,
    pub lane: &'a LaneView,
    pub language: Language,
    pub size: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Board,
    /// Whatever holds the snake.
    Body,
    Queue,
    Stack,
    /// All of it, whatever the program says of itself.
    Memory,
}

impl Scene<'_> {
    pub fn draw(self, subject: Subject) -> Diagram {
        match (subject, &self.lane.now.program.description.body) {
            (Subject::Board, _) => {
                self.moment.snake().map(|game| board::draw(self, game)).unwrap_or_default()
            }
            (Subject::Queue, _) => search::queue(self),
            (Subject::Stack, _) => search::stack(self),
            (Subject::Body, Some(Body::Array(array))) => array::draw(self, array),
            (Subject::Body, Some(Body::List(list))) => list::draw(self, list),
            (Subject::Body, None) | (Subject::Memory, _) => memory::draw(self),
        }
    }

    fn area(self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    /// How `object` looks, given that it would be `resting` if this step had not touched it.
    fn tone(self, object: &Object, resting: Tone) -> Tone {
        match () {
            () if self.lane.wrote(object) => Tone::Written,
            () if self.lane.read(object) => Tone::Read,
            () => resting,
        }
    }

    /// What a slot or a node shows of the cell that it holds.
    fn content(self, machine: &Machine, object: &Object) -> Option<Content> {
        let cell = cell_of(machine, object)?;
        let segment = self.moment.segment_in(machine, object);
        Some(Content {
            name: segment.map(|segment| segment.name()),
            value: format!("{},{}", cell.x, cell.y),
            segment: segment.map(|segment| segment.number),
        })
    }
}

#[derive(Clone, Debug, Hash)]
struct Content {
    name: Option<String>,
    value: String,
    segment: Option<usize>,
}

impl Content {
    fn plain(value: impl Into<String>) -> Self {
        Self { name: None, value: value.into(), segment: None }
    }
}

/// The same thing has the same id in every moment, which is what animation goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u64);

impl Id {
    fn of(key: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        Self(hasher.finish())
    }

    fn with(self, part: impl Hash) -> Self {
        Self::of((self, part))
    }
}

/// What a box means. The theme gives each a fill and an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Snake,
    /// The snake in play, where nothing is written on it.
    Lively,
    Head,
    Ghost,
    GhostHead,
    Food,
    Wall,
    Written,
    Read,
    /// Never set, or not there any more.
    Vacant,
    /// Holds a value that is no longer in use.
    Stale,
    Freed,
    Leaked,
    Frontier,
    Path,
    /// Stands for what is folded away.
    Fold,
    /// Outlines only.
    Current,
    Tried,
    Wrong,
    /// Behind a word on the board.
    Tag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Normal,
    Muted,
    Grid,
    Tour,
    OnStrong,
    Written,
    Frontier,
    Path,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Sans,
    Bold,
    Mono,
}

impl Face {
    /// The font file. Chinese comes from the system's fonts.
    pub fn font(self) -> &'static [u8] {
        match self {
            Self::Sans => include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            Self::Bold => include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
            Self::Mono => epaint_default_fonts::HACK_REGULAR,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    pub dashed: bool,
}

impl Pen {
    const POINTER: Self = Self { ink: Ink::Normal, width: 1.7, dashed: false };
    const WRITTEN: Self = Self { ink: Ink::Written, width: 2.8, dashed: false };
    const GHOST: Self = Self { ink: Ink::Muted, width: 1.3, dashed: true };
    const DANGLING: Self = Self { ink: Ink::Wrong, width: 1.7, dashed: true };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub at: Pos2,
    pub align: Align2,
    pub size: f32,
    pub face: Face,
    pub ink: Ink,
}

impl Label {
    fn new(text: impl Into<String>, at: Pos2, size: f32, face: Face, ink: Ink) -> Self {
        Self { text: text.into(), at, align: Align2::CENTER_CENTER, size, face, ink }
    }

    /// The same, made smaller if it is wider than `width`.
    fn within(self, width: f32) -> Self {
        Self { size: self.size.min(width / text_width(&self.text, 1.0)), ..self }
    }

    /// The same, made a little smaller and then cut short if it is wider than `width`.
    fn shortened(self, width: f32) -> Self {
        let least = self.size * 0.8;
        let mut label = Self { size: self.clone().within(width).size.max(least), ..self };
        if text_width(&label.text, label.size) > width + 0.1 {
            label.text.truncate(label.text.floor_char_boundary(200));
            while text_width(&label.text, label.size) + label.size * 0.61 > width
                && label.text.pop().is_some()
            {}
            label.text.push('…');
        }
        label
    }
}

/// Close for the fixed-width face, and generous for the others.
fn text_width(text: &str, size: f32) -> f32 {
    text.width() as f32 * size * 0.61
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Box {
        rect: Rect,
        tone: Tone,
        radius: f32,
    },
    Label(Label),
    Line {
        points: Vec<Pos2>,
        pen: Pen,
    },
    /// `target` is the box that it ends on.
    Arrow {
        points: Vec<Pos2>,
        pen: Pen,
        target: Option<Id>,
    },
    Dot {
        at: Pos2,
        radius: f32,
        ink: Ink,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: Id,
    pub shape: Shape,
    /// The number of the segment that it shows.
    pub segment: Option<usize>,
    /// The memory that it shows.
    pub object: Option<Object>,
    /// When it first appears, it glides in from this far away.
    pub arrives_from: Vec2,
    pub opacity: f32,
}

/// Back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub items: Vec<Item>,
    /// Where the cells are, in a picture of the board.
    pub squares: Option<Squares>,
}

impl Diagram {
    fn add(&mut self, id: Id, shape: Shape) -> &mut Item {
        self.items.push_mut(Item {
            id,
            shape,
            segment: None,
            object: None,
            arrives_from: Vec2::ZERO,
            opacity: 1.0,
        })
    }

    fn label(&mut self, id: Id, label: Label) {
        self.add(id, Shape::Label(label));
    }

    /// A box with a segment's name over its coordinates.
    fn tile(&mut self, id: Id, rect: Rect, tone: Tone, content: &Content, scale: f32) {
        let ink = if matches!(tone, Tone::Stale | Tone::Vacant | Tone::Freed | Tone::Fold) {
            Ink::Muted
        } else {
            Ink::Normal
        };
        self.add(id, Shape::Box { rect, tone, radius: 6.0 * scale }).segment = content.segment;
        let (mut centre, room) = (rect.center(), rect.width() - 5.0);
        if let Some(name) = &content.name {
            let above = centre - Vec2::Y * rect.height() * 0.19;
            self.label(
                id.with("name"),
                Label::new(name, above, 20.0 * scale, Face::Bold, ink).within(room * 0.9),
            );
            centre.y += rect.height() * 0.22;
        }
        let size = (14.0 * scale).max(12.0);
        self.label(
            id.with("value"),
            Label::new(&content.value, centre, size, Face::Mono, ink).within(room),
        );
    }

    /// A sentence in place of a picture.
    fn notice(scene: Scene, text: String) -> Self {
        let mut diagram = Self::default();
        let label = Label::new(text, scene.area().center(), 15.0, Face::Sans, Ink::Muted);
        diagram.label(Id::of("notice"), label.within(scene.size.x * 1.15));
        diagram
    }

    /// The boxes at `point`, from the front.
    pub fn boxes_at(&self, point: Pos2) -> impl Iterator<Item = &Item> {
        self.items.iter().rev().filter(
            move |item| matches!(item.shape, Shape::Box { rect, .. } if rect.contains(point)),
        )
    }

    /// Its words in order, for those who cannot see it.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|item| match &item.shape {
            Shape::Label(label) => Some(label.text.as_str()),
            _ => None,
        })
    }
}
