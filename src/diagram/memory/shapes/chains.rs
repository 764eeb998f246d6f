//! An array from the top down, with whatever hangs from each slot to its right: a table of
//! records, a chained hash table, adjacency lists.

use std::collections::HashMap;

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::strip::{Strip, shown};
use super::{list, row};
use crate::c::Shown;
use crate::diagram::memory::figure::{Array, Chain, Hanging};
use crate::diagram::memory::focus::{is_cut, runs};
use crate::diagram::memory::items::Items;
use crate::diagram::memory::marks::Spot;
use crate::diagram::memory::panel::{CELL, Fit, Kit, Panel, Place, Socket, TAG_REACH};
use crate::diagram::memory::value::Setting;
use crate::diagram::shape::{Id, text_width};
use crate::machine::Object;

const GAP: f32 = 5.0;
/// Under a chain that has arrows to route.
const CHANNEL: f32 = 20.0;
const PADDING: f32 = 6.0;

pub fn lay(kit: &Kit, array: &Array, hanging: &HashMap<usize, Hanging>) -> Panel {
    let (items, limit, mut panel) = (&array.items, array.limit(1), Panel::default());
    let runs = runs(items.count, limit, kit.fit.detail + 1, &array.kept);
    let members: Vec<Object> = shown(&runs).map(|index| items.get(index)).collect();
    let link = hanging.values().map(|it| it.leaf).max();
    let numbers =
        text_width(&shown(&runs).last().unwrap_or(0).to_string(), kit.small_size()) + PADDING;
    let left = numbers + TAG_REACH + 2.0 * kit.word_size();
    let room = (kit.width - left) / if link.is_some() { 2.0 } else { 1.0 };
    let setting = if link.is_some() { Setting::Node } else { Setting::Slot };
    let strip =
        Strip::of(kit, &members, link.as_slice(), setting, room).named(kit).between(None, link);
    let shown_as = kit.graph.machine.program().types.shown(&items.element);
    let is_nested =
        shown_as.is_some_and(|it| !matches!(it, Shown::Text | Shown::Position | Shown::Opaque));
    let width = if is_nested { 0.0 } else { strip.width() };
    let inner = Kit {
        width: kit.width - left - width - list::GAP,
        fit: Fit { lines: 1, ..kit.fit },
        ..*kit
    };
    let (id, mut is_headed) = (Id::of(("chains", items.whole.at)), false);
    let mut top = if strip.has_names() || link.is_some() { kit.small_line() } else { 0.0 };
    strip.head(&mut panel, kit, id, pos2(left, top));
    for run in &runs {
        let slot = Rect::from_min_size(pos2(left, top), vec2(width, CELL.y));
        top = slot.bottom() + GAP;
        if run.len() > 1 {
            let mut fold = items.fold(run.clone());
            let own = hanging.iter().filter(|(index, _)| run.contains(index));
            fold.beyond = own.flat_map(|(_, it)| it.bytes()).collect();
            fold.beyond.sort_by_key(|it| (it.at.block, it.at.offset));
            let size = vec2(width.max(kit.fold_width(run.len())), CELL.y * 0.75);
            panel.fold(kit, fold, Rect::from_min_size(slot.min, size));
            panel.size = panel.size.max(slot.min.to_vec2() + size);
            top = slot.top() + size.y + GAP;
            continue;
        }
        let element = items.get(run.start);
        let at = slot.left_center() - Vec2::X * PADDING;
        if items.whole.ty != items.element {
            panel.say(
                id.with(run.start),
                kit.small(run.start.to_string(), at, Align2::RIGHT_CENTER),
            );
        }
        match Items::of(kit.graph.machine, &element).filter(|_| is_nested) {
            Some(items) => {
                let kept = kit.focus.places().filter_map(|at| items.index_of(at)).collect();
                let own =
                    Array { used: items.count, items, kept, kept_columns: Vec::new(), queue: 0..0 };
                panel.put(bare_row(&inner, &own), slot.min.to_vec2() - Vec2::X * row::MARGIN);
            }
            None => drop(strip.lay(&mut panel, kit, &element, slot.min)),
        }
        for spot in [Spot::Slot(items.whole.at, run.start as i64), Spot::Bytes(kit.bytes(&element))]
        {
            panel.places.push(Place {
                toward: Vec2::LEFT,
                clearance: numbers,
                ..Place::under(spot, slot)
            });
        }
        let Some(own) = hanging.get(&run.start) else { continue };
        let start = slot.right_top().to_vec2() + Vec2::X * list::GAP;
        let has_tag =
            own.bytes().iter().any(|bytes| kit.focus.pointed.iter().any(|it| bytes.holds(it.at)));
        let lands = match &own.chain {
            Chain::List(nodes) => {
                let is_first =
                    !std::mem::replace(&mut is_headed, true) && run.start == runs[0].start;
                let chain = list::lay(&inner, nodes, 1, is_first);
                let is_routed = chain.sockets.iter().any(|socket| socket.to.is_none());
                top = top.max(start.y + chain.size.y + if is_routed { CHANNEL } else { GAP });
                panel.put(chain, start);
                nodes.linkage.onward[0].lands == 0
            }
            Chain::Row(slots) => {
                let chain = bare_row(&inner, slots);
                top = top.max(start.y + chain.size.y + GAP);
                panel.put(chain, start - Vec2::X * row::MARGIN);
                true
            }
        };
        let pointer = kit.graph.leaves.nth(&element, own.leaf).object;
        let socket = panel.sockets.iter_mut().find(|socket| socket.pointer.at == pointer.at);
        if let Some(socket) = socket.filter(|_| lands && Some(own.leaf) == link) {
            socket.to = Some(pos2(start.x, socket.from.y));
        }
        let is_loose = |it: &Socket| it.to.is_none() && slot.contains(it.from);
        if panel.sockets.iter().any(is_loose) {
            top = top.max(slot.bottom() + CHANNEL);
        }
        top += if has_tag { kit.tag_band() - GAP } else { 0.0 };
    }
    panel.size.y = top - GAP;
    panel.is_cut |= is_cut(&runs, limit);
    panel
}

/// One with no indices, which would be the same on every line.
fn bare_row(kit: &Kit, array: &Array) -> Panel {
    let mut panel = row::lay(kit, array, false);
    if array.items.count > 0 && kit.graph.leaves.is_leaf(&array.items.element) {
        let bottom = panel.tiles.iter().map(|tile| tile.rect.bottom()).fold(0.0, f32::max);
        panel.places.iter_mut().for_each(|place| place.clearance = 0.0);
        (panel.words, panel.size.y) = (Vec::new(), bottom);
    }
    panel
}
