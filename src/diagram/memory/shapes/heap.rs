//! A binary heap: the tree that its indices imply, over the array that it is.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::row;
use crate::diagram::handles::Fold;
use crate::diagram::memory::figure::Array;
use crate::diagram::memory::panel::{CELL, Holds, Kit, Panel, edge};
use crate::diagram::memory::value::Setting;
use crate::diagram::shape::Id;
use crate::diagram::style::Pen;

const LEVEL: f32 = 48.0;
const GAP: f32 = 6.0;
/// The lowest level's nodes stand at most so many of their widths apart.
const MOST_SPREAD: f32 = 1.9;
const MOST_LEVELS: usize = 6;

pub fn lay(kit: &Kit, array: &Array, root: usize) -> Panel {
    let (items, slots, mut tree) = (&array.items, row::lay(kit, array, true), Panel::default());
    let count = array.used.saturating_sub(root);
    let key = |nth: usize| kit.graph.leaves.nth(&items.get(root + nth), 0);
    let most = count.min((1 << MOST_LEVELS) - 1);
    let widths = (0..most).map(|nth| kit.width_of(&kit.reader.read(&key(nth), Setting::Slot)));
    let size = vec2(widths.fold(CELL.y, f32::max), CELL.y);
    let fitting = ((kit.width / (size.x + GAP)) as usize).max(1).ilog2() as usize + 1;
    let wanted = (most + 1).next_power_of_two().ilog2() as usize;
    let levels = wanted.min(fitting).min(kit.fit.detail / 2 + 1);
    let drawn = count.min((1 << levels) - 1);
    let lowest = (1 << levels >> 1) as f32;
    let width = (lowest * size.x * MOST_SPREAD).max(slots.size.x * 0.8).min(kit.width);
    let rect = |nth: usize| {
        let level = (nth + 1).ilog2();
        let across = ((nth + 1 - (1 << level)) as f32 + 0.5) / (1 << level) as f32;
        Rect::from_center_size(pos2(across * width, level as f32 * LEVEL + size.y / 2.0), size)
    };
    for nth in 0..drawn {
        let (leaf, mut own) = (key(nth), Panel::default());
        let mut tile = own.cell(kit, &leaf, Setting::Slot, rect(nth)).clone();
        (tile.id, tile.is_round, tile.holds) =
            (tile.id.with("tree"), true, Holds::Echo(leaf.object));
        if let Some(parent) = nth.checked_sub(1).map(|it| rect(it / 2)) {
            let way = (tile.rect.center() - parent.center()).normalized();
            let points = vec![edge(parent, true, way), edge(tile.rect, true, -way)];
            tree.line(tile.id.with("edge"), points, Pen::EDGE);
        }
        tree.tiles.push(tile);
    }
    tree.size = vec2(width, levels as f32 * LEVEL);
    if drawn < count {
        let size = vec2(kit.fold_width(count - drawn), CELL.y * 0.7);
        let corner = Pos2::new((width - size.x) / 2.0, tree.size.y - GAP);
        let fold = Fold { pins: Vec::new(), ..items.fold(root + drawn..root + count) };
        tree.fold(kit, fold, Rect::from_min_size(corner, size)).id =
            Id::of(("deeper", items.whole.at));
        (tree.size.y, tree.is_cut) = (tree.size.y + size.y + GAP, levels < wanted);
    }
    let (mut panel, wider, top) = (Panel::default(), width.max(slots.size.x), tree.size.y);
    let indent = (wider - slots.size.x) / 2.0;
    panel.put(slots, vec2(indent, top));
    panel.put(tree, Vec2::X * (wider - width) / 2.0);
    panel
}
