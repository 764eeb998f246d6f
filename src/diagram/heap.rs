//! A binary heap, as a tree over the array that holds it.
//!
//! A node keeps its id wherever it lies, so a swap is seen as two tiles changing places, in the
//! tree and in the array at once. Levels that have no room are counted under their ancestors.

use std::ops::Range;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::drawing::{Content, Diagram};
use super::fit::fold;
use super::scene::Scene;
use super::shape::{Id, Label, Shape, text_width};
use super::style::{Face, Ink, Pen, Tone};
use super::tokens::{SLOT_INDEX, TILE_PADDING, TILE_VALUE};
use crate::machine::Object;

/// A tile at scale 1.
const TILE: Vec2 = vec2(66.0, 52.0);
const TALLEST_TILE: f32 = 66.0;
const LOWEST_TILE: f32 = 31.0;
const GAP: f32 = 2.0;
/// Between two levels, for the edges.
const LEAST_DROP: f32 = 8.0;
const MOST_DROP: f32 = 52.0;
/// A smaller heap is laid out as if it had so many, so that it does not jump about as it grows.
const FEWEST_LEVELS: u32 = 3;
const EDGE: Pen = Pen { ink: Ink::Muted, width: 1.5, dashed: false };

/// What is in one slot of the array.
pub struct Node {
    /// It goes with the content, and not with the slot.
    pub id: Id,
    /// Its name is the key.
    pub content: Content,
    pub tone: Tone,
    pub object: Object,
}

struct Layout {
    levels: u32,
    tile: Vec2,
    /// The width of a tile in the array.
    slot: f32,
    /// From one level to the next.
    pitch: f32,
    /// The size of an index, or of a count.
    small: f32,
    room: Vec2,
}

impl Layout {
    fn new(scene: Scene, nodes: &[Node]) -> Self {
        let (room, small) = (scene.size, scene.legible(SLOT_INDEX.at(0.0)));
        let width =
            |node: &Node| text_width(&node.content.value, scene.legible(TILE_VALUE.at(0.0)));
        let widest = nodes.iter().map(width).fold(0.0, f32::max) + TILE_PADDING + 0.1;
        let lowest = LOWEST_TILE.max(2.0 * scene.least_text + 2.0 * GAP);
        let needed = nodes.len().max(1).ilog2() + 1;
        let across = |levels: u32| room.x / 2f32.powi(levels as i32 - 1) - GAP;
        // The indices take a line, and so do the counts of what is left out.
        let down = |levels: u32| room.y - small * if levels < needed { 2.6 } else { 1.3 };
        let height = |levels: u32| (down(levels) + LEAST_DROP) / (levels + 1) as f32 - LEAST_DROP;
        let fits = |&levels: &u32| across(levels) >= widest && height(levels) >= lowest;
        let levels = (1..=needed.max(FEWEST_LEVELS)).rfind(fits).unwrap_or(0);
        let roomy = (height(levels) * 0.8).max(lowest).min(height(levels)).min(TALLEST_TILE);
        let wide = (roomy * TILE.x / TILE.y).max(widest).min(across(levels));
        let pitch = ((down(levels) - roomy) / levels.max(1) as f32).min(roomy + MOST_DROP);
        let slot =
            (room.x / nodes.len().max(1 << FEWEST_LEVELS) as f32 - GAP).max(widest).min(wide);
        Self { levels, tile: vec2(wide, roomy), slot, pitch, small, room }
    }

    fn in_tree(&self, index: usize) -> Rect {
        let level = (index + 1).ilog2();
        let share = ((index + 1 - (1 << level)) as f32 + 0.5) / (1 << level) as f32;
        let middle = pos2(self.room.x * share, self.pitch * level as f32 + self.tile.y / 2.0);
        Rect::from_center_size(middle, self.tile)
    }

    fn in_array(&self, nth: usize) -> Rect {
        let top = self.room.y - 1.3 * self.small - self.tile.y;
        Rect::from_min_size(pos2(nth as f32 * (self.slot + GAP), top), vec2(self.slot, self.tile.y))
    }

    fn note(&self, text: String, under: Pos2) -> Label {
        Label::new(text, under + Vec2::Y * 0.7 * self.small, self.small, Face::Mono, Ink::Muted)
    }
}

/// How many nodes of a heap of `count` lie under the one at `index`.
fn descendants(index: usize, count: usize) -> usize {
    let children = |level: &Range<usize>| Some(2 * level.start + 1..2 * level.end + 1);
    let levels = std::iter::successors(Some(index..index + 1), children).skip(1);
    levels.take_while(|it| it.start < count).map(|it| it.end.min(count) - it.start).sum()
}

/// Also gives each place where a node is shown or folded away, with the node's index.
pub fn draw(scene: Scene, nodes: &[Node]) -> (Diagram, Vec<(usize, Rect)>) {
    let (layout, mut diagram, mut places) = (Layout::new(scene, nodes), Diagram::default(), vec![]);
    let (scale, shown) = (layout.tile.y / TILE.y, nodes.len().min((1 << layout.levels) - 1));
    let tile = |diagram: &mut Diagram, part: &str, node: &Node, rect| {
        let first = diagram.items.len();
        diagram.tile((scene, scale), node.id.with(part), rect, node.tone, &node.content);
        diagram.items[first].object = Some(node.object.clone());
    };
    for (index, parent) in (1..shown).map(|index| (index, (index - 1) / 2)) {
        let ends = [layout.in_tree(parent).center_bottom(), layout.in_tree(index).center_top()];
        let is_swapped = [index, parent].iter().all(|&it| nodes[it].tone == Tone::Written);
        let pen = if is_swapped { Pen::WRITTEN } else { EDGE };
        diagram.add(Id::of(("edge", index)), Shape::Line { points: ends.into(), pen });
    }
    for (index, node) in nodes[..shown].iter().enumerate() {
        let rect = layout.in_tree(index);
        tile(&mut diagram, "tree", node, rect);
        places.push((index, rect));
        if 2 * index + 1 >= shown
            && let hidden @ 1.. = descendants(index, nodes.len())
        {
            let label = layout.note(format!("+{hidden}"), rect.center_bottom());
            diagram.label(Id::of(("under", index)), label);
        }
    }
    let touched = |tone| (0..nodes.len()).filter(move |&index| nodes[index].tone == tone).take(3);
    let room = ((layout.room.x + GAP) / (layout.slot + GAP)) as usize;
    let runs = fold(nodes.len(), room, touched(Tone::Written).chain(touched(Tone::Read)));
    for (nth, run) in runs.into_iter().enumerate() {
        let rect = layout.in_array(nth);
        if run.len() == 1 {
            tile(&mut diagram, "array", &nodes[run.start], rect);
            let label = layout.note(run.start.to_string(), rect.center_bottom());
            diagram.label(Id::of(("index", run.start)), label);
        } else {
            let content = Content::plain(format!("+{}", run.len()));
            diagram.tile((scene, scale), Id::of(("fold", nth)), rect, Tone::Fold, &content);
        }
        places.extend(run.map(|index| (index, rect)));
    }
    (diagram, places)
}
