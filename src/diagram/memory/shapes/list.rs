//! A list from left to right along `next`. Arrows to neighbours are straight; the rest are routed.

use std::ops::Range;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::flow;
use super::strip::{Strip, shown};
use crate::diagram::handles::Fold;
use crate::diagram::memory::figure::{Link, List};
use crate::diagram::memory::focus::{is_cut, runs};
use crate::diagram::memory::panel::{CELL, Kit, Panel, Socket};
use crate::diagram::memory::value::Setting;
use crate::diagram::shape::Id;
use crate::diagram::style::Pen;
use crate::machine::{Location, Object};

/// Between nodes.
pub const GAP: f32 = 24.0;
/// Between lines, besides the tags.
const CHANNEL: f32 = 8.0;
/// Of a double link's two arrows, from the middle.
const APART: f32 = 7.0;
const SAMPLE: usize = 16;
/// A node takes at most so much of a line.
const NODE_SHARE: f32 = 0.8;

fn strip(kit: &Kit, list: &List, runs: &[Range<usize>]) -> Strip {
    let linkage = &list.linkage;
    let nodes: Vec<Object> = shown(runs).map(|index| linkage.node(list.nodes[index])).collect();
    let links: Vec<usize> = linkage.links().map(|link| link.leaf).collect();
    let strip = Strip::of(kit, &nodes, &links, Setting::Node, kit.width * NODE_SHARE).named(kit);
    strip.between(linkage.back.as_ref().map(|it| it.leaf), Some(linkage.onward[0].leaf))
}

/// With its first node's corner at the origin, and the members' names above that if it `is_headed`.
pub fn lay(kit: &Kit, list: &List, lines: usize, is_headed: bool) -> Panel {
    let (count, linkage, mut panel) = (list.nodes.len(), &list.linkage, Panel::default());
    let kept: Vec<usize> = list.kept.iter().copied().chain([0]).collect();
    let sample = strip(kit, list, &runs(count, count, SAMPLE, &kept));
    let mut room = ((kit.width + GAP) / (sample.width() + GAP)) as usize * lines + 2;
    let width = |strip: &Strip, run: &Range<usize>| {
        if run.len() == 1 { strip.width() } else { kit.fold_width(run.len()) }
    };
    let (runs, strip, broken) = loop {
        let runs = runs(count, count, room, &kept);
        let strip = strip(kit, list, &runs);
        let broken = flow::lines(runs.iter().map(|run| width(&strip, run)), GAP, kit.width);
        if broken.len() <= lines || room <= 3 {
            break (runs, strip, broken);
        }
        room = room.min(runs.len()) - 1;
    };
    panel.is_cut = is_cut(&runs, count) || broken.len() > lines;
    let mut rects = Vec::new();
    for (nth, line) in broken.iter().enumerate() {
        let mut corner = pos2(0.0, nth as f32 * (CELL.y + kit.tag_band() + CHANNEL));
        for run in &runs[line.clone()] {
            let rect = Rect::from_min_size(corner, vec2(width(&strip, run), CELL.y));
            match &list.nodes[run.clone()] {
                [node] => drop(strip.lay(&mut panel, kit, &linkage.node(*node), corner)),
                nodes => {
                    let hides = nodes.iter().map(|&at| linkage.bytes(at)).collect();
                    panel.fold(kit, Fold::of_each(hides), rect);
                }
            }
            panel.size = panel.size.max(rect.max.to_vec2());
            corner.x = rect.right() + GAP;
            rects.push(rect);
        }
    }
    if is_headed {
        strip.head(&mut panel, kit, Id::of(("head", list.nodes[0])), Pos2::ZERO);
    }
    let apart = if linkage.back.is_some() { APART } else { 0.0 };
    for (nth, [left, right]) in rects.array_windows().enumerate() {
        let (one, other) = (list.nodes[runs[nth].end - 1], list.nodes[runs[nth].end]);
        let mut join = |link: &Link, [from, to]: [Location; 2], [start, end]: [Pos2; 2]| {
            let (pointer, is_level) = (link.of(from), left.top() == right.top());
            if kit.graph.target(&pointer).is_none_or(|it| it.at != to.plus(link.lands)) {
                return;
            }
            let to = (is_level && link.lands == 0).then_some(end);
            match panel.sockets.iter_mut().find(|socket| socket.pointer.at == pointer.at) {
                Some(socket) if is_level => (socket.from.y, socket.to) = (start.y, to),
                Some(_) => {}
                None => panel.sockets.push(Socket {
                    pointer,
                    from: start,
                    inside: None,
                    to,
                    pen: Pen::POINTER,
                }),
            }
        };
        let up = Vec2::UP * apart;
        join(
            &linkage.onward[0],
            [one, other],
            [left.right_center() + up, right.left_center() + up],
        );
        if let Some(back) = &linkage.back {
            join(back, [other, one], [right.left_center() - up, left.right_center() - up]);
        }
    }
    panel
}
