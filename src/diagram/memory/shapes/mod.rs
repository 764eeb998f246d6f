//! The third stage: a figure as boxes, with a file for each shape.

pub mod calls;
mod chains;
pub mod flow;
mod grid;
mod heap;
mod list;
mod pruning;
mod record;
mod ring;
mod row;
mod strip;
mod tree;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::figure::{Array, Figure, Record, Shape};
use super::leaves::is_text;
use super::marks::Spot;
use super::panel::{CELL, Holds, Kit, LEADING, PADDING, Panel, Place};
use crate::diagram::handles::{Bytes, Fold};
use crate::diagram::route::rounded;
use crate::diagram::shape::{Id, Label};
use crate::diagram::style::{Face, Ink, Pen, Tone};

/// Beside a list, for the arrows that go round it.
const LIST_MARGIN: f32 = 20.0;
/// Under a heading: any, and that of a row, over which a copy arches.
const HEADING_GAP: f32 = 3.0;
const ARCH_ROOM: f32 = 11.0;
/// Inside the outline of a struct that has arrays.
const INSET: f32 = 8.0;

/// With its heading. `opens_leaks` is for the first figure that nothing leads to.
pub fn lay(kit: &Kit, figure: &Figure, opens_leaks: bool) -> Panel {
    let mut panel = Panel::default();
    let line = kit.word_size() * LEADING;
    if opens_leaks {
        let text = kit.scene.language.say("memory-leaked");
        let label = Label { face: Face::Bold, ..kit.word(text, pos2(0.0, line / 2.0), Ink::Wrong) };
        panel.size = vec2(label.bounds().right(), line + 2.0);
        panel.say(Id::of("leaked"), label);
    }
    let body = body(kit, figure);
    let first = body.tiles.first().map_or(Rect::ZERO, |tile| tile.rect);
    let names = names(kit, &figure.shape);
    let (top, whole) = (panel.size.y, names.first().copied());
    let mut places = Vec::new();
    let mut name = |rect, toward, clearance| {
        let place = |&bytes| Place { toward, clearance, ..Place::under(Spot::Name(bytes), rect) };
        places.extend(names.iter().map(place));
    };
    let drop = match (&figure.name, whole) {
        (_, None) if !matches!(figure.shape, Shape::Spare(_)) => 0.0,
        (Some(_), _) if matches!(figure.shape, Shape::Ring(_)) => 0.0,
        (Some(text), _) => {
            let label = kit.word(text, pos2(0.0, top + line / 2.0), Ink::Normal);
            let (mut rect, id) = (label.bounds(), Id::of(("name", whole, text)));
            panel.say(id, label);
            if let Some(text) = spelled(kit, &figure.shape) {
                let label = kit.word(text, rect.right_center() + Vec2::X * PADDING, Ink::Muted);
                rect = rect.union(label.bounds());
                panel.say(id.with("text"), label);
            }
            panel.size.x = panel.size.x.max(rect.right());
            name(rect, Vec2::RIGHT, 0.0);
            match figure.shape {
                // A grid has that room already, over its columns or beside them.
                Shape::Grid(_) if first.top() > 2.0 * line || rect.right() < first.left() => 0.0,
                Shape::Row(_) => line + ARCH_ROOM,
                _ => line + HEADING_GAP,
            }
        }
        (None, _) => {
            // A record's first box has its name over it.
            let clearance =
                if matches!(figure.shape, Shape::Record(_)) { first.top() } else { 0.0 };
            let drop = if figure.is_leaked {
                0.0
            } else {
                (kit.tag_band() + clearance - first.top()).max(0.0)
            };
            name(first.translate(Vec2::Y * (top + drop)), Vec2::UP, clearance);
            drop
        }
    };
    panel.put(body, Vec2::Y * (top + drop));
    panel.places.extend(places);
    if let Some(menu) = &figure.menu {
        panel.menus.push((Rect::from_min_size(Pos2::ZERO, panel.size), menu.clone()));
    }
    let lost =
        panel.tiles.iter_mut().filter(|it| figure.is_leaked && !matches!(it.holds, Holds::Fold(_)));
    lost.for_each(|tile| tile.tone = Tone::Leaked);
    panel
}

fn array_of(shape: &Shape) -> Option<&Array> {
    match shape {
        Shape::Row(array) | Shape::Ring(array) | Shape::Grid(array) => Some(array),
        Shape::Heap(array, _) | Shape::Chains(array, _) => Some(array),
        Shape::Record(_) | Shape::List(_) | Shape::Tree(_) | Shape::Spare(_) => None,
    }
}

/// What a pointer points to that is as good as another name for the whole.
fn names(kit: &Kit, shape: &Shape) -> Vec<Bytes> {
    match (shape, array_of(shape)) {
        (Shape::Record(Record { whole, .. }), _) => vec![*whole],
        (_, Some(Array { items, .. })) => {
            let first = Bytes { at: items.whole.at, size: items.stride };
            [kit.bytes(&items.whole)]
                .into_iter()
                .chain(items.shown.is_none().then_some(first))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// The string that a row of characters holds.
fn spelled(kit: &Kit, shape: &Shape) -> Option<String> {
    let items = &array_of(shape).filter(|array| is_text(&array.items.whole.ty))?.items;
    kit.reader
        .text(items.at(0), items.count)
        .filter(|text| text.len() > 2 && text.ends_with('"') && !text.contains('\\'))
}

fn body(kit: &Kit, figure: &Figure) -> Panel {
    match &figure.shape {
        Shape::Record(record) if record.arrays.is_empty() => record::lay(kit, record),
        Shape::Record(record) => outlined(kit, record),
        Shape::Row(array) => row::lay(kit, array, true),
        Shape::Ring(array) => ring::lay(kit, array, figure.name.as_deref().unwrap_or_default()),
        Shape::Heap(array, root) => heap::lay(kit, array, *root),
        Shape::Grid(array) => grid::lay(kit, array),
        Shape::Chains(array, hanging) => chains::lay(kit, array, hanging),
        Shape::Tree(tree) => tree::lay(kit, tree),
        Shape::List(nodes) => {
            let (inner, mut panel) =
                (Kit { width: kit.width - 2.0 * LIST_MARGIN, ..*kit }, Panel::default());
            panel.put(
                list::lay(&inner, nodes, kit.fit.lines, true),
                vec2(LIST_MARGIN, kit.small_line()),
            );
            panel.size += vec2(LIST_MARGIN, if figure.is_leaked { 0.0 } else { kit.tag_band() });
            panel
        }
        Shape::Spare(nodes) => {
            let size = vec2(kit.fold_width(nodes.len()), CELL.y);
            let mut panel = Panel { size, ..Panel::default() };
            panel.fold(kit, Fold::of_each(nodes.clone()), Rect::from_min_size(Pos2::ZERO, size));
            panel
        }
    }
}

/// A struct's arrays and its other fields, with a line round them.
fn outlined(kit: &Kit, record: &Record) -> Panel {
    let inner = Kit { width: kit.width - 2.0 * INSET, ..*kit };
    let fields = (!record.fields.is_empty()).then(|| record::lay(&inner, record));
    let parts: Vec<Panel> =
        fields.into_iter().chain(record.arrays.iter().map(|it| lay(&inner, it, false))).collect();
    let corners =
        flow::shelve(parts.iter().map(|part| part.size), vec2(2.0 * PADDING, INSET), inner.width);
    let mut panel = Panel::default();
    for (part, corner) in parts.into_iter().zip(corners) {
        panel.put(part, corner.to_vec2() + Vec2::splat(INSET));
    }
    panel.size += Vec2::splat(INSET);
    let all = Rect::from_min_size(Pos2::ZERO, panel.size);
    let corners = [
        all.center_top(),
        all.right_top(),
        all.right_bottom(),
        all.left_bottom(),
        all.left_top(),
        all.center_top(),
    ];
    panel.line(Id::of(("outline", record.whole)), rounded(&corners, INSET), Pen::OUTLINE);
    panel
}
