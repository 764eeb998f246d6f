//! A snake in a linked list. Every arrow is a pointer's true value.

mod links;
mod order;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::diagram::drawing::{Content, Diagram};
use crate::diagram::fit::{Grid, fold, run_of};
use crate::diagram::memory;
use crate::diagram::route::{Marker, pointer_pen, pointer_sign, rounded};
use crate::diagram::scene::Scene;
use crate::diagram::shape::{Id, Label, Shape};
use crate::diagram::style::{Face, Pen, Tone};
use crate::diagram::tokens::{FIELD_RADIUS, MARKER, MARKER_INSET, POINTER_SIGN};
use crate::machine::{Location, Machine, Object, Target};
use crate::session::{End, ListBody, coordinates};
pub use links::Links;
use order::{arrange, exists};

// At scale 1.
const DATA: Vec2 = vec2(45.0, 48.0);
const WIDEST_DATA: f32 = 72.0;
const FIELD_WIDTH: f32 = 15.0;
const GAP: f32 = 18.0;
/// Over a row, for the pointer variables.
const ABOVE: f32 = 37.0;
/// How far a node sinks while the list does not lead to it.
const SINK: f32 = 9.0;
/// Arrows that cannot go straight run in these tracks under a row. The first is the ghost's.
const TRACKS: usize = 3;
const TRACK_GAP: f32 = 10.0;
/// On the left, for arrows between rows.
const GUTTER: f32 = 18.0;
/// Between the tips of arrows that come up from different tracks.
const LANDING_GAP: f32 = 12.0;
const BEND_RADIUS: f32 = 9.0;
const SOCKET_RADIUS: f32 = 3.3;
/// From the top of a row to the word over a leaked node.
const LEAKED_INSET: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Link {
    Next,
    Previous,
}

struct Drafter<'a> {
    scene: Scene<'a>,
    list: &'a Links<'a>,
    /// In the order drawn. None keeps a place for a node to come, or one that has gone.
    nodes: Vec<Option<Object>>,
    position: HashMap<Location, usize>,
    /// How many leaked nodes have no place of their own.
    left_out: usize,
    linked: HashSet<Location>,
    leaked: HashSet<Location>,
    runs: Vec<Range<usize>>,
    grid: Grid,
    /// Of a node's data, at scale 1.
    data_width: f32,
    /// How many arrows run under each row.
    tracks: HashMap<usize, usize>,
    diagram: Diagram,
}

pub fn draw(scene: Scene, list: &ListBody) -> Diagram {
    draw_linked(scene, &Links::described(scene, list))
}

pub fn draw_linked(scene: Scene, list: &Links) -> Diagram {
    let linked = (list.nodes)(scene.lane.machine());
    let (nodes, left_out) = arrange(scene, list, &linked);
    if nodes.iter().all(Option::is_none) {
        return memory::draw(scene);
    }
    let fields = if list.previous.is_some() { 2.0 } else { 1.0 };
    let data_width = scene.tile_width(DATA.x, scene.snake_cells());
    let height = ABOVE + DATA.y + SINK + (TRACKS as f32 + 1.0) * TRACK_GAP;
    let pitch_of = |data_width: f32| vec2(data_width + fields * FIELD_WIDTH + GAP, height);
    let widths = [data_width, WIDEST_DATA];
    let data_width = scene.widened(widths, pitch_of(data_width), nodes.len(), scene.size.y);
    let pitch = pitch_of(data_width);
    let one_row = Grid::fit(nodes.len(), scene.area(), pitch, scene.least_scale());
    let grid = if one_row.rows == 1 {
        one_row
    } else {
        Grid::fit(nodes.len(), scene.area().with_min_x(GUTTER), pitch, scene.least_scale())
    };
    let mut drafter = Drafter {
        position: nodes
            .iter()
            .enumerate()
            .filter_map(|(nth, node)| Some((node.as_ref()?.at, nth)))
            .collect(),
        linked: linked.iter().map(|node| node.at).collect(),
        leaked: scene.lane.leaked.iter().map(|&block| Location::start_of(block)).collect(),
        runs: Vec::new(),
        tracks: HashMap::new(),
        diagram: Diagram::default(),
        scene,
        list,
        nodes,
        left_out,
        grid,
        data_width,
    };
    drafter.runs = fold(drafter.nodes.len(), grid.room(), drafter.wanted());
    (0..drafter.runs.len()).for_each(|run| drafter.draw_boxes(run));
    for run in 0..drafter.runs.len() {
        drafter.draw_link(run, Link::Next);
        drafter.draw_link(run, Link::Previous);
    }
    drafter.draw_variables();
    drafter.diagram
}

impl Drafter<'_> {
    fn machine(&self) -> &Machine {
        self.scene.lane.machine()
    }

    /// The pointer variables that can be named now.
    fn variables(&self) -> Vec<(&str, Object)> {
        let (machine, node) = (self.machine(), self.nodes.iter().flatten().next());
        let locals = machine.calls().next_back().into_iter().flat_map(|(_, locals)| locals);
        let leads_to_node = |pointer: &Object| {
            pointer.ty.pointee().map(|ty| &ty.kind) == node.map(|node| &node.ty.kind)
        };
        let members = self.list.members.iter().map(|(name, member)| (&**name, member.clone()));
        members
            .chain(machine.globals())
            .chain(locals)
            .filter(|(_, variable)| leads_to_node(variable))
            .collect()
    }

    /// The position of the node that a pointer leads to, even if it has just been freed.
    fn position_of(&self, target: Target) -> Option<usize> {
        match target {
            Target::Live(at) => self.position.get(&at).copied(),
            Target::Dangling(block) => self.position.get(&Location::start_of(block)).copied(),
            _ => None,
        }
    }

    fn wanted(&self) -> Vec<usize> {
        let pointed = self
            .variables()
            .into_iter()
            .rev()
            .filter_map(|(_, pointer)| self.position_of(self.machine().target(&pointer)));
        let touched = self
            .scene
            .lane
            .touched()
            .filter_map(|at| self.position.get(&Location { offset: 0, ..at }).copied());
        let last = self.nodes.len() - 1;
        [0, last]
            .into_iter()
            .chain(pointed)
            .chain(touched.take(3))
            .chain([1, last.saturating_sub(1)])
            .collect()
    }

    /// The node that a run shows, unless it is a fold or an empty place.
    fn node(&self, run: usize) -> Option<&Object> {
        self.nodes[self.runs[run].start].as_ref().filter(|_| self.runs[run].len() == 1)
    }

    fn id(&self, run: usize) -> Id {
        self.node(run).map_or(Id::of(("fold", run)), |node| Id::of(node.at))
    }

    /// A run's data and pointer fields together.
    fn outline(&self, run: usize) -> Rect {
        let (place, scale) = (self.grid.place(run), self.grid.scale);
        let sunk = self.node(run).is_some_and(|node| !self.linked.contains(&node.at));
        let corner = place.min + vec2(GAP / 2.0, ABOVE + if sunk { SINK } else { 0.0 }) * scale;
        Rect::from_min_size(corner, vec2(place.width() - GAP * scale, DATA.y * scale))
    }

    fn field_rect(&self, run: usize, link: Link) -> Rect {
        let (outline, width) = (self.outline(run), FIELD_WIDTH * self.grid.scale);
        match link {
            Link::Next => outline.with_min_x(outline.right() - width),
            Link::Previous => outline.with_max_x(outline.left() + width),
        }
    }

    fn data_rect(&self, run: usize) -> Rect {
        let right = self.field_rect(run, Link::Next).left();
        self.outline(run).with_min_x(right - self.data_width * self.grid.scale).with_max_x(right)
    }

    fn field(&self, node: &Object, link: Link) -> Option<Object> {
        let name = if link == Link::Next { self.list.next } else { self.list.previous? };
        self.machine().member(node, name)
    }

    /// Where a link's arrow starts. In a doubly linked list the two pass each other.
    fn socket(&self, run: usize, link: Link) -> Pos2 {
        let rect = self.field_rect(run, link);
        let shift = if self.list.previous.is_none() { 0.0 } else { rect.height() * 0.2 };
        rect.center() + Vec2::Y * if link == Link::Next { -shift } else { shift }
    }

    fn draw_boxes(&mut self, run: usize) {
        let (scene, id, scale) = (self.scene, self.id(run), self.grid.scale);
        let Some(node) = self.node(run).cloned() else {
            let lost_end = if self.list.head == End::First { self.runs.len() - 1 } else { 0 };
            let hidden = self.nodes[self.runs[run].clone()].iter().flatten().count()
                + if run == lost_end { self.left_out } else { 0 };
            if hidden > 0 {
                let content = Content::plain(format!("+{hidden}"));
                self.diagram.tile((scene, scale), id, self.outline(run), Tone::Fold, &content);
            }
            return;
        };
        let is_freed = !exists(self.machine(), &node);
        let memories = [scene.lane.machine(), &scene.lane.before];
        let memory =
            memories.into_iter().find(|memory| exists(memory, &node)).unwrap_or(self.list.outset);
        let content = scene.content(memory, &node).unwrap_or(Content::plain(if is_freed {
            "×"
        } else {
            "?"
        }));
        let tone = |objects: &[Object], resting| match () {
            () if is_freed => Tone::Freed,
            () if self.leaked.contains(&node.at) => Tone::Leaked,
            () => scene.tone_of(objects, resting),
        };
        let (mut data, first_item) = (scene.numbers(memory, &node), self.diagram.items.len());
        // A game's list may have nodes that are no part of its snake.
        let resting =
            if data.is_empty() || content.name.is_some() { Tone::Snake } else { Tone::Plain };
        data.extend(coordinates(memory, &node).map(|(x, _)| x));
        let (rect, data_tone) = (self.data_rect(run), tone(&data, resting));
        self.diagram.tile((scene, scale), id, rect, data_tone, &content);
        self.diagram.items[first_item].object = data.into_iter().next();
        for link in [Link::Next, Link::Previous] {
            if let Some(field) = self.field(&node, link) {
                let (rect, tone) =
                    (self.field_rect(run, link), tone(std::slice::from_ref(&field), Tone::Plain));
                let item = self
                    .diagram
                    .add(id.with(link), Shape::Box { rect, tone, radius: FIELD_RADIUS * scale });
                (item.object, item.segment) = (Some(field), content.segment);
            }
        }
    }

    fn draw_link(&mut self, run: usize, link: Link) {
        // A fold shows the pointer that leaves it.
        let mut inside = self.nodes[self.runs[run].clone()].iter().flatten();
        let node = if link == Link::Next { inside.next_back() } else { inside.next() };
        let Some(field) = node
            .filter(|node| exists(self.machine(), node))
            .and_then(|node| self.field(node, link))
        else {
            return;
        };
        let (lane, id, scale) =
            (self.scene.lane, self.id(run).with((link, "pointer")), self.grid.scale);
        let (target, socket, is_fold) =
            (self.machine().target(&field), self.socket(run, link), self.node(run).is_none());
        let pen = pointer_pen(self.scene, &field, target);
        let was = lane.before.target(&field);
        if let Some(old) =
            self.run_at(was).filter(|_| lane.wrote(&field) && was != target && !is_fold)
        {
            self.draw_arrow(id.with("ghost"), (run, link), old, Pen::GHOST);
        }
        if let Some(to) = self.run_at(target).filter(|&to| to != run || !is_fold) {
            self.draw_arrow(id, (run, link), to, pen);
            if !is_fold {
                self.diagram.add(
                    id.with("dot"),
                    Shape::Dot { at: socket, radius: SOCKET_RADIUS * scale, ink: pen.ink },
                );
            }
        } else if !is_fold {
            let (sign, ink) = pointer_sign(target, pen);
            let centre = self.field_rect(run, link).center();
            self.diagram.label(
                id.with(sign),
                Label::new(
                    sign,
                    centre,
                    self.scene.legible(POINTER_SIGN.at(scale)),
                    Face::Mono,
                    ink,
                ),
            );
        }
    }

    fn run_at(&self, target: Target) -> Option<usize> {
        run_of(&self.runs, self.position_of(target)?)
    }

    fn draw_arrow(&mut self, id: Id, (from, link): (usize, Link), to: usize, pen: Pen) {
        let (grid, target) = (self.grid, self.outline(to));
        let [(from_row, from_column), (to_row, to_column)] =
            [from, to].map(|run| (run / grid.columns, run % grid.columns));
        let mut start = self.socket(from, link);
        let level = self.socket(to, link).y;
        let is_beside = from_row == to_row
            && if link == Link::Next {
                to_column == from_column + 1
            } else {
                to_column + 1 == from_column
            };
        let is_fold = self.node(from).is_none();
        let corners = if is_beside {
            let outline = self.outline(from);
            let (edge, end) = if link == Link::Next {
                (outline.right(), target.left() - 1.0)
            } else {
                (outline.left(), target.right() + 1.0)
            };
            vec![pos2(if is_fold { edge } else { start.x }, start.y), pos2(end, level)]
        } else {
            let track = if pen == Pen::GHOST { 0 } else { self.take_track(from_row) };
            let channel = |run: usize| {
                grid.place(run).top()
                    + (ABOVE + DATA.y + SINK + (track as f32 + 1.7) * TRACK_GAP) * grid.scale
            };
            let landing = pos2(
                self.data_rect(to).center().x + (1.0 - track as f32) * LANDING_GAP * grid.scale,
                target.bottom() + 1.0,
            );
            // Arrows back to an earlier row keep outside those that go on to the next.
            let lane = if pen == Pen::GHOST {
                0.0
            } else if to_row > from_row {
                1.0
            } else {
                2.4
            };
            let gutter = grid.place(0).left() - 2.0 - lane * 6.0;
            if is_fold {
                start.y = self.outline(from).bottom();
            }
            let mut corners = vec![start, pos2(start.x, channel(from))];
            if from_row != to_row {
                let turn = if to_column == 0 { level } else { channel(to) };
                corners.extend([pos2(gutter, channel(from)), pos2(gutter, turn)]);
            }
            if from_row != to_row && to_column == 0 {
                corners.push(pos2(target.left() - 1.0, level));
            } else {
                corners.extend([pos2(landing.x, channel(to)), landing]);
            }
            corners
        };
        self.diagram.add(
            id,
            Shape::Arrow {
                points: rounded(&corners, BEND_RADIUS * grid.scale),
                pen,
                target: Some(self.id(to)),
            },
        );
    }

    fn take_track(&mut self, row: usize) -> usize {
        let taken = self.tracks.entry(row).or_default();
        *taken += 1;
        1 + (*taken - 1) % (TRACKS - 1)
    }

    fn draw_variables(&mut self) {
        let (lane, scale, mut markers) = (self.scene.lane, self.grid.scale, Vec::new());
        for (nth, (name, pointer)) in self.variables().into_iter().enumerate() {
            let mut mark = |id: Id, text: String, target: Target, pen: Pen| {
                markers.extend(self.run_at(target).map(|run| Marker {
                    id,
                    text,
                    pen: Some(pen),
                    target: self.id(run),
                    rect: self.data_rect(run),
                    line: self.grid.place(run).top()
                        + (MARKER_INSET * scale).max(self.scene.least_text / 2.0),
                }));
            };
            let (id, target) = (Id::of(("variable", name, nth)), self.machine().target(&pointer));
            mark(id, name.into(), target, pointer_pen(self.scene, &pointer, target));
            let was = lane.before.target(&pointer);
            if lane.wrote(&pointer)
                && was != target
                && lane.before.variable(name).as_ref() == Some(&pointer)
            {
                mark(id.with("ghost"), self.scene.language.say("diagram-was"), was, Pen::GHOST);
            }
        }
        let is_leaked =
            |&run: &usize| self.node(run).is_some_and(|node| self.leaked.contains(&node.at));
        markers.extend((0..self.runs.len()).find(is_leaked).map(|run| Marker {
            id: Id::of("leaked"),
            text: self.scene.language.say("diagram-leaked"),
            pen: None,
            target: self.id(run),
            rect: self.data_rect(run),
            line: self.grid.place(run).top() + LEAKED_INSET * scale,
        }));
        self.diagram.markers(markers, self.scene.legible(MARKER.at(scale)), self.scene.size.x);
    }
}
