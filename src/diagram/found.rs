//! The snake that has been found in a game's memory, drawn as a described one is.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::drawing::{Content, Diagram};
use super::fit::Grid;
use super::list::{self, Links};
use super::route::Marker;
use super::scene::Scene;
use super::shape::{Id, Label, Shape, text_width};
use super::strip::{Pin, Placed, Profile, SLOT_WIDTH, Strip, variable_pin};
use super::style::{Face, Ink, Tone};
use super::tokens::{CAPTION_SIZE, MARKER};
use crate::session::{Found, Slots};
use crate::text::msg;

const CAPTION_HEIGHT: f32 = 20.0;
const CAPTION_GAP: f32 = 24.0;
const PROFILE: Profile = Profile { width: SLOT_WIDTH, above: 14.0, slot: 52.0, below: 30.0 };
const WIDEST_SLOT: f32 = 88.0;
/// So many unused slots show at each end of those in use.
const SPARE: u32 = 2;
/// An array with no more room is shown whole.
const SMALL_ARRAY: u32 = 16;
/// For a head that is kept apart, and the gap after it.
const APART_WIDTH: f32 = 110.0;
const APART_GAP: f32 = 20.0;

pub fn draw(scene: Scene, found: &Found) -> Diagram {
    let apart = found.apart(scene.lane.machine());
    let width = apart.as_ref().map_or(0.0, |(name, _)| {
        APART_WIDTH.max(text_width(name, scene.legible(CAPTION_SIZE)) + APART_GAP)
    });
    let rest = Scene { size: scene.size - Vec2::X * width, ..scene };
    let body = match found.linking() {
        Some(linking) => list::draw_linked(rest, &Links::found(scene, found, linking)),
        None => row(rest, found),
    };
    let mut diagram = body.moved(1.0, Vec2::X * width);
    if apart.is_some() {
        head_apart(scene, found, width, &mut diagram);
    }
    diagram
}

/// A tile like the body's first, to its left.
fn head_apart(scene: Scene, found: &Found, width: f32, diagram: &mut Diagram) -> Option<()> {
    let machine = scene.lane.machine();
    let ((name, numbers), cell) = (found.apart(machine)?, found.head_apart(machine)?);
    let first = diagram.items.iter().find_map(|item| match item.shape {
        Shape::Box { rect, .. } => Some(rect),
        _ => None,
    })?;
    let centre = pos2((width - APART_GAP) / 2.0, first.center().y);
    let rect = Rect::from_center_size(centre, first.size().min(vec2(width - APART_GAP, f32::MAX)));
    let (id, scale, item) = (Id::of("apart"), rect.height() / PROFILE.slot, diagram.items.len());
    let (content, tone) =
        (Content::of(cell, found.segment_at(cell)), scene.tone_of(&numbers, Tone::Snake));
    diagram.tile((scene, scale), id, rect, tone, &content);
    diagram.items[item].object = numbers.into_iter().next();
    let size = scene.legible(MARKER.at(scale).min(CAPTION_SIZE));
    let line = rect.bottom() + size;
    diagram.markers(
        vec![Marker { id: id.with("numbers"), text: name, pen: None, target: id, rect, line }],
        size,
        width,
    );
    Some(())
}

/// The slots in use and a few beside them. A large array is mostly empty.
fn range(slots: &Slots) -> std::ops::Range<u32> {
    let end = slots.first + slots.count;
    match slots.room <= SMALL_ARRAY || end > slots.round().unwrap_or(slots.room) {
        true => 0..slots.room,
        false => slots.first.saturating_sub(SPARE)..(end + SPARE).min(slots.room),
    }
}

fn row(scene: Scene, found: &Found) -> Diagram {
    let (machine, mut diagram) = (scene.lane.machine(), Diagram::default());
    let Some(slots) = found.slots(machine) else { return diagram };
    let (range, pins) = (range(&slots), pins(scene, found, &slots));
    let words = caption(scene, found, &slots);
    let top = if words.is_empty() { 0.0 } else { CAPTION_HEIGHT };
    let profile = Profile { width: scene.tile_width(SLOT_WIDTH, scene.snake_cells()), ..PROFILE };
    let area = scene.area().with_min_y(top);
    let width =
        scene.widened([profile.width, WIDEST_SLOT], profile.pitch(), range.len(), area.height());
    let profile = Profile { width, ..profile };
    let grid = Grid::fit(range.len(), area, profile.pitch(), scene.least_scale()).left_aligned(0.0);
    let numbered_from = found.least_age(machine).unwrap_or(0);
    let strip =
        Strip { machine, slots, range, numbered_from, in_use: Tone::Snake, is_body: true, pins };
    strip.draw(scene, grid, profile, &mut Placed::new(), &mut diagram);
    let (mut left, size) = (2.0, scene.legible(CAPTION_SIZE));
    for (nth, (text, face, ink)) in words.into_iter().enumerate() {
        let label = Label::new(
            text,
            pos2(left, (grid.place(0).top() - top / 2.0).max(size / 2.0)),
            size,
            face,
            ink,
        );
        let right = left + text_width(&label.text, size);
        if right <= scene.size.x {
            diagram.label(Id::of(("caption", nth)), Label { align: Align2::LEFT_CENTER, ..label });
        }
        left = right + CAPTION_GAP;
    }
    diagram
}

fn pins(scene: Scene, found: &Found, slots: &Slots) -> Vec<Pin> {
    let (machine, indices) = (scene.lane.machine(), found.indices(&scene.lane.now));
    let mut pins: Vec<Pin> =
        indices.iter().filter_map(|(name, variable)| variable_pin(scene, name, variable)).collect();
    let head = found.cells.first().filter(|_| found.apart(machine).is_none());
    let tail = found.cells.last().filter(|_| found.cells.len() > 1);
    // In the middle of a move, neither is where it was.
    let is_at_rest = found.slots(found.outset()).is_some_and(|old| {
        let cells = |machine, slots: &Slots| -> Vec<_> {
            slots.used().map(|slot| found.cell_in(machine, &slot)).collect()
        };
        cells(found.outset(), &old) == cells(machine, slots)
    });
    for (key, cell) in [("diagram-head", head), ("diagram-tail", tail)] {
        let ends = [0, slots.count.saturating_sub(1)].map(|nth| slots.index(nth));
        let holds = |&index: &u32| found.cell_in(machine, &slots.slot(index)).as_ref() == cell;
        let index = ends.into_iter().find(holds).filter(|_| is_at_rest && cell.is_some());
        if let Some(index) = index.filter(|&index| pins.iter().all(|pin| pin.index != index)) {
            pins.push(Pin { text: scene.language.say(key), index, pen: None });
        }
    }
    pins
}

/// Its length's variable, and what the picture does not say by itself.
fn caption(scene: Scene, found: &Found, slots: &Slots) -> Vec<(String, Face, Ink)> {
    let (machine, range) = (scene.lane.machine(), range(slots));
    let gauge = found.gauge(machine).and_then(|(name, variable)| {
        let ink = if scene.lane.wrote(&variable) { Ink::Written } else { Ink::Normal };
        Some((format!("{name} {}", machine.number_in(&variable)?), Face::Mono, ink))
    });
    let part =
        msg!("found-slots", first = range.start, last = range.end.max(1) - 1, room = slots.room);
    let notes = [
        (found.is_array(machine) && range.len() < slots.room as usize).then_some(part),
        found.width().map(|width| msg!("found-packed", width = width)),
        found.least_age(machine).map(|_| msg!("found-ages-key")),
    ];
    let notes =
        notes.into_iter().flatten().map(|it| (it.say(scene.language), Face::Sans, Ink::Muted));
    gauge.into_iter().chain(notes).collect()
}
