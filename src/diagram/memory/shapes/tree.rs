//! A tree from the top down. A binary one is in order from the left, so a rotation only moves
//! nodes up and down. A NULL child is left out unless the step touched it.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::pruning::{Stem, prune};
use super::strip::Strip;
use crate::diagram::handles::Fold;
use crate::diagram::memory::figure::{Link, Tree};
use crate::diagram::memory::graph::Aim;
use crate::diagram::memory::marks::Spot;
use crate::diagram::memory::panel::{CELL, Kit, Panel, Place, Socket, edge};
use crate::diagram::memory::value::Setting;
use crate::diagram::shape::{Id, text_width};
use crate::diagram::style::Pen;
use crate::machine::{Location, Object};

const LEVEL: f32 = 60.0;
const GAP: f32 = 10.0;
/// A link's own box, where it needs one.
const STUB: Vec2 = vec2(19.0, 19.0);
/// With no more children than this, a node that is not binary has a box for each.
const MOST_STUBS: usize = 6;
/// On each side, for tags.
const MARGIN: f32 = 30.0;
/// Nodes spread out to fill the room, to at most so many of their widths apart.
const MOST_SPREAD: f32 = 1.05;
const NODE_SHARE: f32 = 0.4;
const SAMPLE: usize = 16;

struct Planter<'a> {
    kit: &'a Kit<'a>,
    tree: &'a Tree,
    strip: Strip,
    is_round: bool,
    panel: Panel,
}

fn strip(kit: &Kit, tree: &Tree, nodes: impl Iterator<Item = usize>) -> Strip {
    let nodes: Vec<Object> = nodes.map(|node| tree.linkage.node(tree.nodes[node].at)).collect();
    let links: Vec<usize> = tree.linkage.links().map(|link| link.leaf).collect();
    let mut strip = Strip::of(kit, &nodes, &links, Setting::Node, kit.width * NODE_SHARE);
    // A node with nothing but links shows those.
    if strip.columns.len() > links.len() {
        strip.columns.retain(|column| !links.contains(&column.run.start));
    }
    // Up to two digits fit in a circle.
    for column in strip.columns.iter_mut().filter(|it| it.run.len() == 1) {
        let read = |it| kit.reader.read(&kit.graph.leaves.nth(it, column.run.start), Setting::Node);
        let widths = nodes.iter().map(|node| text_width(&read(node).text, kit.value_size()));
        column.width = (widths.fold(0.0, f32::max) + GAP).max(CELL.y);
    }
    strip
}

pub fn lay(kit: &Kit, tree: &Tree) -> Panel {
    let (count, arity) = (tree.nodes.len(), tree.linkage.onward.len());
    let stubs = if (3..=MOST_STUBS).contains(&arity) { arity } else { 2 } as f32 * STUB.x;
    let pitch = |strip: &Strip| strip.width().max(stubs) + GAP;
    let sample = strip(kit, tree, 0..count.min(SAMPLE));
    let mut room = (2.0 * (kit.width - 2.0 * MARGIN) / pitch(&sample)) as usize + 1;
    let (stems, strip, xs) = loop {
        let stems = prune(tree, room, kit.fit.detail * 2 / 3 + 1);
        let strip = strip(kit, tree, stems.iter().filter_map(Stem::node));
        let own =
            |it: &Stem| it.node().map_or(kit.fold_width(it.nodes.len()) + GAP, |_| pitch(&strip));
        let mut pitches: Vec<f32> = stems.iter().map(own).collect();
        let widest = pitches.iter().copied().fold(0.0, f32::max);
        let spread = (kit.width - 2.0 * MARGIN - widest) / (stems.len() as f32 - 1.0).max(1.0);
        let step = (arity <= 2).then(|| spread.clamp(widest / 2.0, widest * MOST_SPREAD));
        if step.is_some() {
            pitches.fill(widest);
        }
        let xs = across(&stems, step, &pitches);
        let width = xs.iter().zip(&pitches).map(|(x, pitch)| x + pitch / 2.0).fold(0.0, f32::max);
        if width <= kit.width - 2.0 * MARGIN + 0.1 || room <= 3 {
            break (stems, strip, xs);
        }
        room = (room.min(stems.len()) * 7 / 8).max(3);
    };
    let legend = (strip.columns.len() > 1).then(|| {
        let names: Vec<_> = strip
            .columns
            .iter()
            .map(|it| if it.name.is_empty() { "…" } else { &it.name })
            .collect();
        kit.small(
            format!("[{}]", names.join(" | ")),
            pos2(0.0, kit.small_line() / 2.0),
            Align2::LEFT_CENTER,
        )
    });
    let top = STUB.y / 2.0 + legend.as_ref().map_or(0.0, |_| kit.small_line());
    let rect = |index: usize| {
        let stem = &stems[index];
        let width =
            if stem.node().is_some() { strip.width() } else { kit.fold_width(stem.nodes.len()) };
        let middle = pos2(MARGIN + xs[index], top + stem.depth as f32 * LEVEL + CELL.y / 2.0);
        Rect::from_center_size(middle, vec2(width, CELL.y))
    };
    let rects: Vec<Rect> = (0..stems.len()).map(rect).collect();
    let is_round = strip.columns.len() == 1;
    let mut planter = Planter { kit, tree, strip, is_round, panel: Panel::default() };
    (0..stems.len()).for_each(|index| planter.plant(&stems, &rects, index));
    let mut panel = planter.panel;
    let all = rects.iter().fold(Rect::NOTHING, |all, rect| all.union(*rect));
    panel.size = vec2(all.right().max(MARGIN + stubs) + MARGIN, all.bottom() + STUB.y + 3.0);
    panel.is_cut |= stems.iter().any(|stem| stem.node().is_none());
    if let Some(legend) = legend {
        panel.size.x = panel.size.x.max(legend.bounds().right());
        panel.say(
            Id::of(("legend", tree.nodes.iter().map(|it| (it.at.block, it.at.offset)).min())),
            legend,
        );
    }
    panel
}

/// The middle of each stem, which takes its pitch of its level. A binary tree's are a `step` apart.
fn across(stems: &[Stem], step: Option<f32>, pitches: &[f32]) -> Vec<f32> {
    let (mut xs, mut cursor, is_binary) = (vec![0.0; stems.len()], 0.0, step.is_some());
    let mut free = vec![0.0; stems.iter().map(|stem| stem.depth + 1).max().unwrap_or(0)];
    // A stem comes up twice: to be opened, and then in its place among its children.
    let mut unread = vec![(0, false)];
    while let Some((index, is_open)) = unread.pop() {
        let Stem { children, depth, .. } = &stems[index];
        if !is_open {
            let before =
                children.iter().filter(|&&child| !is_binary || stems[child].side == 0).count();
            let mut own: Vec<_> = children.iter().map(|&child| (child, false)).collect();
            own.insert(before, (index, true));
            unread.extend(own.into_iter().rev());
            continue;
        }
        let between = children.first().zip(children.last()).filter(|_| !is_binary);
        let half = pitches[index] / 2.0;
        xs[index] = between
            .map_or(cursor + half, |(&first, &last)| (xs[first] + xs[last]) / 2.0)
            .max(free[*depth] + half);
        free[*depth] = xs[index] + half;
        cursor = cursor.max(xs[index] - half + step.unwrap_or(pitches[index]));
    }
    xs
}

impl Planter<'_> {
    fn plant(&mut self, stems: &[Stem], rects: &[Rect], index: usize) {
        let (kit, linkage, stem, rect) =
            (self.kit, &self.tree.linkage, &stems[index], rects[index]);
        let at = |node: usize| self.tree.nodes[node].at;
        let is_round = |index: usize| self.is_round && stems[index].node().is_some();
        // Where an edge leaves one stem for another, and where it arrives.
        let ends = |from: usize, to: usize| {
            let way = (rects[to].center() - rects[from].center()).normalized();
            let end = |index: usize, way: Vec2| match is_round(index) {
                true => edge(rects[index], true, way),
                false => {
                    rects[index].center()
                        + vec2(way.x * 0.3 * rects[index].width(), way.y.signum() * CELL.y / 2.0)
                }
            };
            [end(from, way), end(to, -way)]
        };
        let edges: Vec<_> =
            stem.children.iter().map(|&child| (child, ends(index, child))).collect();
        let Some(node) = stem.node().map(at) else {
            let hides = stem.nodes.iter().map(|&node| linkage.bytes(at(node))).collect();
            self.panel.fold(kit, Fold::of_each(hides), rect);
            for (child, [from, to]) in edges {
                let Some((parent, nth)) = self.tree.nodes[stems[child].nodes[0]].parent else {
                    continue;
                };
                let pointer = linkage.onward[nth].of(at(parent));
                self.panel.sockets.push(Socket {
                    pointer,
                    from,
                    inside: None,
                    to: Some(to),
                    pen: Pen::GHOST,
                });
            }
            return;
        };
        let up = stem.parent.map(|parent| ends(index, parent));
        let parent = self.tree.nodes[stem.nodes[0]].parent.map(|(parent, _)| at(parent));
        let side = up.map_or(-1.0, |[from, to]| if to.x > from.x { -1.0 } else { 1.0 });
        let first = self.panel.tiles.len();
        self.strip.lay(&mut self.panel, kit, &linkage.node(node), rect.min);
        self.panel.tiles[first].is_round = self.is_round;
        let place = Place::under(Spot::Bytes(linkage.bytes(node)), rect);
        self.panel.places.push(Place { is_round: self.is_round, toward: Vec2::X * side, ..place });
        if self.strip.columns.iter().any(|column| column.run.start == linkage.onward[0].leaf) {
            return;
        }
        let arity = linkage.onward.len();
        let mut odd = Vec::new();
        for (nth, link) in linkage.onward.iter().enumerate() {
            let own =
                edges.iter().find(|(child, _)| stems[*child].side == nth).map(|(_, ends)| *ends);
            let offset = if arity > MOST_STUBS {
                odd.len() as f32 - 0.5
            } else {
                nth as f32 - (arity - 1) as f32 / 2.0
            };
            let stub = Rect::from_center_size(
                rect.center_bottom() + vec2(offset * STUB.x, STUB.y / 2.0 + 1.0),
                STUB,
            );
            let has_stub = (3..=MOST_STUBS).contains(&arity) || self.needs_stub(&link.of(node));
            if arity > MOST_STUBS && has_stub {
                odd.push(linkage.bytes(node).at.plus(link.offset));
                if odd.len() > 1 {
                    continue;
                }
            }
            let port = edge(rect, self.is_round, vec2(offset.signum() * 0.6, 0.8));
            self.link(
                node,
                link,
                own.map(|[from, to]| (from, Some(to))).unwrap_or((port, None)),
                has_stub.then_some(stub),
            );
        }
        if odd.len() > 1 {
            let hides =
                odd[1..].iter().map(|&at| crate::diagram::handles::Bytes { at, size: 8 }).collect();
            let corner = rect.center_bottom() + Vec2::Y;
            let size = vec2(text_width("+00", kit.small_size()) + 2.0, STUB.y);
            self.panel.fold(kit, Fold::of_each(hides), Rect::from_min_size(corner, size)).size =
                kit.small_size();
        }
        if let Some(back) = &linkage.back {
            let is_true = kit.graph.target(&back.of(node)).map(|it| it.at) == parent;
            let way = up.filter(|_| is_true).map(|[from, to]| (from, Some(to)));
            let stub = rect.center_top() + vec2(side * (rect.width() + STUB.x) / 2.0, -1.0);
            let stub = self.needs_stub(&back.of(node)).then(|| Rect::from_center_size(stub, STUB));
            let port = edge(rect, self.is_round, vec2(side * 0.6, -0.8));
            self.link(node, back, way.unwrap_or((port, None)), stub);
        }
    }

    /// Whether a link has more to show than an edge, or the lack of one.
    fn needs_stub(&self, link: &Object) -> bool {
        let (focus, bytes) = (self.kit.focus, self.kit.bytes(link));
        focus.pointed.contains(&bytes)
            || match self.kit.graph.aim(link) {
                Some(Aim::At(_)) => false,
                Some(Aim::Null) => {
                    focus.touched.contains(&bytes)
                        || focus.pinned().any(|at| at == bytes.at && at.offset > 0)
                }
                _ => true,
            }
    }

    fn link(
        &mut self,
        node: Location,
        link: &Link,
        (from, to): (emath::Pos2, Option<emath::Pos2>),
        stub: Option<Rect>,
    ) {
        let (kit, pointer) = (self.kit, link.of(node));
        let pen = if to.is_some() { Pen::EDGE } else { Pen::GHOST };
        let Some(stub) = stub else {
            let is_live = kit.graph.target(&pointer).is_some();
            return self.panel.sockets.extend(is_live.then_some(Socket {
                pointer,
                from,
                inside: None,
                to,
                pen,
            }));
        };
        let leaf = kit.graph.leaves.nth(&self.tree.linkage.node(node), link.leaf);
        let tile = self.panel.cell(kit, &leaf, Setting::Node, stub);
        tile.size = kit.word_size();
        if tile.text.chars().count() > 1 {
            tile.text = "×".into();
        }
        if let Some(socket) = self.panel.sockets.last_mut().filter(|it| it.pointer.at == pointer.at)
        {
            (socket.to, socket.pen) = (to, pen);
            // From under its box, the edge clears the boxes beside that.
            if to.is_some_and(|to| to.y > stub.bottom()) {
                socket.from = stub.center_bottom();
            }
        }
    }
}
