//! What a search keeps beside its grid: the cells that wait, and the stack of its path.

use std::collections::HashMap;

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::drawing::{Content, Diagram};
use super::fit::{Grid, fold};
use super::heap::{self, Node};
use super::scene::Scene;
use super::shape::{Id, Label, Shape, text_width};
use super::strip::{Placed, Profile, SLOT_WIDTH, Strip, index_pin};
use super::style::{Face, Ink, Pen, Tone};
use super::tokens::{MARKER, TILE_PADDING, TILE_VALUE};
use crate::game::Cell;
use crate::session::{Formula, Frontier, SearchState, Slots, Waiting};

const PROFILE: Profile = Profile { width: SLOT_WIDTH, above: 0.0, slot: 38.0, below: 33.0 };
/// Between the tiles of a line, and between those that a pointer links.
const GAP: f32 = 4.0;
const LINK: f32 = 16.0;
/// Of a line's tiles: at the desk, and as a multiple of a scene's least text.
const LINE_HEIGHT: f32 = 32.0;
const TEXTS_IN_LINE: f32 = 1.9;

/// As its memory holds it.
pub fn whole(scene: Scene) -> Diagram {
    let (Some(state), Some(frontier)) = (&scene.lane.search, scene.lane.frontier()) else {
        return scene.notice(scene.language.say("diagram-queue-empty"));
    };
    let slots = state.slots.clone().filter(|slots| slots.first + slots.count > 0);
    match (frontier, slots) {
        (Frontier::Queue(queue), Some(slots)) => {
            row(scene, slots, Tone::Frontier, &[&queue.front, &queue.rear])
        }
        (Frontier::Stack(it) | Frontier::Pool(it), Some(slots)) => {
            row(scene, slots, Tone::Frontier, &[&it.count])
        }
        (Frontier::Heap(_), Some(_)) => {
            let (mut diagram, places) = heap::draw(scene, &nodes(scene, state));
            let held = |(index, rect): (usize, Rect)| Some((state.waiting[index].cell?, rect));
            diagram.slots = places.into_iter().filter_map(held).collect();
            diagram
        }
        _ => line(scene),
    }
}

pub fn stack(scene: Scene) -> Diagram {
    let names = scene.lane.now.program.description.search.as_ref().and_then(|it| it.path.as_ref());
    match scene.lane.search.as_ref().and_then(|state| state.stack.clone()).zip(names) {
        Some((slots, path)) if slots.count > 0 => row(scene, slots, Tone::Path, &[&path.count]),
        _ => scene.notice(scene.language.say("diagram-stack-empty")),
    }
}

fn corner(scene: Scene) -> Option<Cell> {
    scene.moment.snake().map(|it| Cell::new(it.board.cols - 1, it.board.rows - 1))
}

/// The slots in use, with the one before them and the one after. Of a ring, all its slots.
fn row(scene: Scene, slots: Slots, in_use: Tone, indices: &[&Formula]) -> Diagram {
    let around = slots.first.saturating_sub(1)..(slots.first + slots.count + 1).min(slots.room);
    let range = slots.round().map_or(around, |round| 0..round);
    // One size however many there are, so that the slots do not breathe.
    let width = scene.tile_width(SLOT_WIDTH, corner(scene).into_iter());
    let profile = Profile { width, ..PROFILE };
    let (pitch, least) = (profile.pitch(), scene.least_scale());
    let scale = (scene.size.y / pitch.y).clamp(0.1, least.max(1.0));
    let count = scene.size.x / (pitch.x * (scale * 0.9).max(least.min(scale)));
    let rows = if scene.least_text > 0.0 { (scene.size.y / pitch.y) as usize } else { 1 };
    let grid = Grid::fit(count as usize * rows.max(1), scene.area(), pitch, least);
    let pins = indices.iter().filter_map(|index| index_pin(scene, index)).collect();
    let mut diagram = Diagram::default();
    let strip = Strip {
        machine: scene.lane.machine(),
        slots,
        range,
        numbered_from: 0,
        in_use,
        is_body: false,
        pins,
    };
    strip.draw(scene, grid, profile, &mut Placed::new(), &mut diagram);
    diagram
}

/// The waiting cells with their keys. Each copy of a cell has an id of its own.
fn nodes(scene: Scene, state: &SearchState) -> Vec<Node> {
    let mut copies: HashMap<Option<Cell>, usize> = HashMap::new();
    let node = |&Waiting { cell, ref object }: &Waiting| {
        let copy = copies.entry(cell).and_modify(|count| *count += 1).or_default();
        let key = cell.and_then(|cell| state.keys.number(scene.lane.machine(), cell));
        let value = cell.map_or("?".into(), |cell| format!("{},{}", cell.x, cell.y));
        Node {
            id: Id::of((cell, *copy)),
            content: Content { name: key.map(|key| key.to_string()), ..Content::plain(value) },
            tone: scene.tone(object, Tone::Frontier),
            object: object.clone(),
        }
    };
    state.waiting.iter().map(node).collect()
}

/// The cells alone, in as many lines as fit, from the end at which they leave, which is named.
pub fn line(scene: Scene) -> Diagram {
    let waiting = scene.lane.search.as_ref().filter(|state| !state.waiting.is_empty());
    let (Some(state), Some(frontier)) = (waiting, scene.lane.frontier()) else {
        return scene.notice(scene.language.say("diagram-queue-empty"));
    };
    let mut nodes: Vec<_> = nodes(scene, state).into_iter().zip(&state.waiting).collect();
    let end = match frontier {
        Frontier::Queue(_) | Frontier::List(_) => Some("diagram-front"),
        Frontier::Stack(_) | Frontier::Calls(_) => {
            nodes.reverse();
            Some("diagram-top")
        }
        Frontier::Heap(_) => Some("diagram-root"),
        Frontier::Pool(_) => None,
    };
    let height = scene.size.y.min(LINE_HEIGHT.max(scene.least_text * TEXTS_IN_LINE));
    let (mut diagram, mut left) = (Diagram::default(), 0.0);
    if let Some(word) = end.map(|key| scene.language.say(key)) {
        let size = scene.legible(MARKER.at(0.0));
        left = text_width(&word, size) + GAP;
        let label = Label::new(word, pos2(0.0, height / 2.0), size, Face::Sans, Ink::Muted);
        diagram.label(Id::of("end"), Label { align: Align2::LEFT_CENTER, ..label });
    }
    let (scale, is_linked) = (height / PROFILE.slot, matches!(frontier, Frontier::List(_)));
    let widest = corner(scene).map_or(String::new(), |it| format!("{},{}", it.x, it.y));
    let width = text_width(&widest, scene.legible(TILE_VALUE.at(scale))) + TILE_PADDING + GAP;
    let gap = if is_linked { LINK } else { GAP };
    let room = (((scene.size.x - left + gap) / (width + gap)) as usize).max(1);
    let pitch = (scene.size.x - left + gap) / room as f32;
    // A pointer has no way round from one line's end to the next.
    let lines = if is_linked { 1 } else { ((scene.size.y + GAP) / (height + GAP)) as usize };
    for (nth, run) in fold(nodes.len(), room * lines.max(1), []).into_iter().enumerate() {
        let corner = pos2(left + (nth % room) as f32 * pitch, (nth / room) as f32 * (height + GAP));
        let rect = Rect::from_min_size(corner, vec2(pitch - gap, height));
        let (first, held) = (diagram.items.len(), &nodes[run]);
        if let [(node, _)] = held {
            let content = Content::plain(&node.content.value);
            diagram.tile((scene, scale), node.id, rect, node.tone, &content);
            diagram.items[first].object = Some(node.object.clone());
        } else {
            let content = Content::plain(format!("+{}", held.len()));
            diagram.tile((scene, scale), Id::of(("fold", nth)), rect, Tone::Fold, &content);
        }
        diagram.slots.extend(held.iter().filter_map(|(_, it)| Some((it.cell?, rect))));
        if is_linked && nth > 0 {
            let points = vec![rect.left_center() - Vec2::X * gap, rect.left_center()];
            let arrow = Shape::Arrow { points, pen: Pen::POINTER, target: None };
            diagram.add(Id::of(("link", nth)), arrow);
        }
    }
    diagram
}
