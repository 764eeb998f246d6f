//! What the third stage makes: boxes and words at scale 1, and the places where arrows start and end.

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::focus::Focus;
use super::graph::Graph;
use super::leaves::Leaf;
use super::marks::Spot;
use super::value::{Reader, Reading, Setting};
use crate::diagram::handles::{Bytes, Fold, Menu};
use crate::diagram::scene::Scene;
use crate::diagram::shape::{Id, Label, text_width};
use crate::diagram::style::{Face, Ink, Pen, Tone};
use crate::diagram::tokens::{FIELD_NAME, FIELD_VALUE, MEMORY_WORD};
use crate::machine::Object;

// At scale 1.
pub const CELL: Vec2 = vec2(40.0, 34.0);
pub const POINTER_WIDTH: f32 = 26.0;
pub const PADDING: f32 = 12.0;
/// Between the slots of an array.
pub const SLOT_GAP: f32 = 3.0;
/// The shortest arrow of a tag.
pub const TAG_REACH: f32 = 13.0;
/// A line of text, in its size.
pub const LEADING: f32 = 1.3;

/// How large a picture is drawn, and how much of each figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub scale: f32,
    /// About how many rows a figure may have.
    pub detail: usize,
    /// How many lines a sequence may wrap to.
    pub lines: usize,
}

/// What every shape is laid out with.
#[derive(Clone, Copy)]
pub struct Kit<'a> {
    pub scene: Scene<'a>,
    pub graph: &'a Graph<'a>,
    pub focus: &'a Focus,
    pub reader: &'a Reader<'a>,
    pub fit: Fit,
    /// The most that a panel may take.
    pub width: f32,
}

#[derive(Clone, Default)]
pub struct Panel {
    pub size: Vec2,
    pub tiles: Vec<Tile>,
    pub words: Vec<Word>,
    pub strokes: Vec<Stroke>,
    pub places: Vec<Place>,
    pub sockets: Vec<Socket>,
    pub menus: Vec<(Rect, Menu)>,
    /// Whether something is folded for want of room.
    pub is_cut: bool,
}

#[derive(Clone)]
pub struct Tile {
    pub id: Id,
    pub rect: Rect,
    pub is_round: bool,
    pub text: String,
    pub size: f32,
    pub ink: Ink,
    /// Unless the step has touched it.
    pub tone: Tone,
    pub segment: Option<usize>,
    pub holds: Holds,
}

#[derive(Clone)]
pub enum Holds {
    Value(Object),
    /// A second view of a value, as in a heap's tree.
    Echo(Object),
    Fold(Fold),
}

#[derive(Clone)]
pub struct Word {
    pub id: Id,
    pub label: Label,
    /// The pointers that it stands for too, since they have its name and point to what it names.
    pub namesakes: Vec<Object>,
}

/// A line, or an arrow whose way is settled.
#[derive(Clone)]
pub struct Stroke {
    pub id: Id,
    pub points: Vec<Pos2>,
    pub pen: Pen,
    /// For an arrow, what it ends on.
    pub target: Option<Rect>,
    /// The variable that it stands for.
    pub object: Option<Object>,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub spot: Spot,
    pub rect: Rect,
    pub is_round: bool,
    /// Where a tag looks best, and how much it has to leave free there.
    pub toward: Vec2,
    pub clearance: f32,
}

/// Where a pointer's arrow starts.
#[derive(Clone)]
pub struct Socket {
    pub pointer: Object,
    pub from: Pos2,
    /// The box that it is a dot in.
    pub inside: Option<Rect>,
    /// Its end, if a straight line will do.
    pub to: Option<Pos2>,
    pub pen: Pen,
}

impl Kit<'_> {
    fn legible(&self, size: f32) -> f32 {
        size.max((self.scene.least_text + 0.01) / self.fit.scale)
    }

    pub fn value_size(&self) -> f32 {
        self.legible(FIELD_VALUE.each)
    }

    pub fn word_size(&self) -> f32 {
        self.legible(MEMORY_WORD.each)
    }

    pub fn small_size(&self) -> f32 {
        self.legible(FIELD_NAME.each)
    }

    /// The height of a line of indices, or of members' names.
    pub fn small_line(&self) -> f32 {
        self.small_size() * LEADING + 1.0
    }

    /// The room for a tag with its arrow.
    pub fn tag_band(&self) -> f32 {
        TAG_REACH + self.word_size() * LEADING + 2.0
    }

    pub fn width_of(&self, reading: &Reading) -> f32 {
        (text_width(&reading.text, self.value_size()) + PADDING).max(POINTER_WIDTH)
    }

    pub fn fold_width(&self, count: usize) -> f32 {
        text_width(&format!("+{count}"), self.word_size()) + PADDING
    }

    /// An index, or a member's name.
    pub fn small(&self, text: impl Into<String>, at: Pos2, align: Align2) -> Label {
        Label { align, ..Label::new(text, at, self.small_size(), Face::Mono, Ink::Muted) }
    }

    /// A name that starts at `at`.
    pub fn word(&self, text: impl Into<String>, at: Pos2, ink: Ink) -> Label {
        Label {
            align: Align2::LEFT_CENTER,
            ..Label::new(text, at, self.word_size(), Face::Mono, ink)
        }
    }

    pub fn bytes(&self, object: &Object) -> Bytes {
        Bytes::of(self.graph.machine, object)
    }
}

impl Place {
    pub fn under(spot: Spot, rect: Rect) -> Self {
        Self { spot, rect, is_round: false, toward: Vec2::DOWN, clearance: 0.0 }
    }

    /// Where its edge is, going from its middle in a `direction` of length 1.
    pub fn edge(&self, direction: Vec2) -> Pos2 {
        edge(self.rect, self.is_round, direction)
    }
}

pub fn edge(rect: Rect, is_round: bool, direction: Vec2) -> Pos2 {
    let half = rect.size() / 2.0;
    if is_round {
        let straight = (half.x - half.y).max(0.0);
        let along = (direction.x * half.x / half.y).clamp(-1.0, 1.0) * straight;
        return rect.center() + direction * half.y + Vec2::X * along;
    }
    rect.center() + direction * (half.x / direction.x.abs()).min(half.y / direction.y.abs())
}

impl Panel {
    pub fn say(&mut self, id: Id, label: Label) {
        self.words.push(Word { id, label, namesakes: Vec::new() });
    }

    pub fn line(&mut self, id: Id, points: Vec<Pos2>, pen: Pen) {
        self.strokes.push(Stroke { id, points, pen, target: None, object: None });
    }

    /// A leaf's box, with its place and, for a pointer, its socket.
    pub fn cell(&mut self, kit: &Kit, leaf: &Leaf, setting: Setting, rect: Rect) -> &mut Tile {
        let (reading, object) = (kit.reader.read(leaf, setting), leaf.object.clone());
        self.places.push(Place::under(Spot::Bytes(kit.bytes(&object)), rect));
        let halves = <[Rect; 2]>::from(rect.split_left_right_at_fraction(0.5));
        for (half, rect) in kit.graph.leaves.coordinates(leaf).iter().zip(halves) {
            self.places.push(Place::under(Spot::Bytes(kit.bytes(&half.object)), rect));
        }
        if reading.has_arrow {
            let (pointer, inside) = (object.clone(), Some(rect));
            self.sockets.push(Socket {
                pointer,
                from: rect.center(),
                inside,
                to: None,
                pen: Pen::POINTER,
            });
        }
        let is_pointer = object.ty.pointee().is_some();
        self.tiles.push_mut(Tile {
            id: Id::of((object.at, leaf.is_overlaid.then_some(&leaf.name))),
            rect,
            is_round: false,
            size: kit.value_size(),
            ink: reading.ink,
            tone: match () {
                () if reading.is_unset => Tone::Vacant,
                () if is_pointer => Tone::Plain,
                () => Tone::Filled,
            },
            text: reading.text,
            segment: None,
            holds: Holds::Value(object),
        })
    }

    pub fn fold(&mut self, kit: &Kit, fold: Fold, rect: Rect) -> &mut Tile {
        let first = fold.hides.first().map(|bytes| bytes.at);
        self.tiles.push_mut(Tile {
            id: Id::of(("fold", first, fold.pins.len().min(2), fold.hides.len().min(2))),
            rect,
            is_round: false,
            text: format!("+{}", fold.count),
            size: kit.word_size(),
            ink: Ink::Muted,
            tone: Tone::Fold,
            segment: None,
            holds: Holds::Fold(fold),
        })
    }

    /// Takes in another, with its corner at `offset`.
    pub fn put(&mut self, mut other: Self, offset: Vec2) {
        let moved = |rect: &mut Rect| *rect = rect.translate(offset);
        other.tiles.iter_mut().for_each(|tile| moved(&mut tile.rect));
        other.places.iter_mut().for_each(|place| moved(&mut place.rect));
        other.menus.iter_mut().for_each(|(rect, _)| moved(rect));
        other.words.iter_mut().for_each(|word| word.label.at += offset);
        for stroke in &mut other.strokes {
            stroke.points.iter_mut().for_each(|point| *point += offset);
            stroke.target.iter_mut().for_each(moved);
        }
        for socket in &mut other.sockets {
            socket.to.iter_mut().chain([&mut socket.from]).for_each(|point| *point += offset);
            socket.inside.iter_mut().for_each(moved);
        }
        self.tiles.append(&mut other.tiles);
        self.words.append(&mut other.words);
        self.strokes.append(&mut other.strokes);
        self.places.append(&mut other.places);
        self.sockets.append(&mut other.sockets);
        self.menus.append(&mut other.menus);
        self.size = self.size.max(offset + other.size);
        self.is_cut |= other.is_cut;
    }

    /// The place of just this, or else of the least that holds its start.
    pub fn find(&self, spot: Spot) -> Option<Place> {
        let exact = |spot| self.places.iter().rev().find(|place| place.spot == spot).copied();
        let (Spot::Bytes(wanted) | Spot::Name(wanted)) = spot else { return exact(spot) };
        let around = self.places.iter().filter_map(|place| match place.spot {
            Spot::Bytes(bytes) if bytes.holds(wanted.at) => Some((bytes.size, place)),
            _ => None,
        });
        let folded = |tile: &&Tile| matches!(&tile.holds, Holds::Fold(it) if it.holds(wanted.at));
        exact(spot)
            .or_else(|| exact(Spot::Bytes(wanted)))
            .or_else(|| around.min_by_key(|&(size, _)| size).map(|(_, place)| *place))
            .or_else(|| Some(Place::under(spot, self.tiles.iter().find(folded)?.rect)))
    }

    /// The straight lines so far.
    pub fn segments(&self) -> impl Iterator<Item = [Pos2; 2]> {
        let links = self.sockets.iter().filter_map(|socket| Some([socket.from, socket.to?]));
        self.strokes.iter().flat_map(|stroke| stroke.points.array_windows().copied()).chain(links)
    }
}
