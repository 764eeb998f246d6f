//! Turns boxes and arrows into a diagram, in the colours of what the step did.

use emath::{Pos2, Rect, Vec2};

use super::graph::Aim;
use super::marks::Spot;
use super::panel::{Holds, Kit, Panel, Place, Socket, Tile, Word};
use super::router::Router;
use crate::c::Op;
use crate::diagram::drawing::Diagram;
use crate::diagram::route::{arch, rounded};
use crate::diagram::shape::{Id, Label, Shape};
use crate::diagram::style::{Face, Ink, Pen, Tone};
use crate::diagram::tokens::FIELD_RADIUS;
use crate::machine::{Effect, Location, Object};

const BEND_RADIUS: f32 = 7.0;
const DOT_RADIUS: f32 = 3.0;
const ARCH_HEIGHT: f32 = 13.0;
/// Past so many, arrows go straight to their targets.
const MOST_ROUTED: usize = 120;

struct Painter<'a> {
    kit: &'a Kit<'a>,
    sheet: &'a Panel,
    diagram: Diagram,
}

/// At scale 1, in a `room` that holds the sheet.
pub fn paint(kit: &Kit, sheet: &Panel, room: Vec2) -> Diagram {
    let mut painter = Painter { kit, sheet, diagram: Diagram::default() };
    sheet.tiles.iter().for_each(|tile| painter.tile(tile));
    for Word { id, label, namesakes } in &sheet.words {
        painter.diagram.label(*id, label.clone());
        for pointer in namesakes {
            let silent = Shape::Label(Label { text: String::new(), ..label.clone() });
            painter.diagram.add(id.with(pointer.at), silent).object = Some(pointer.clone());
        }
    }
    for stroke in &sheet.strokes {
        let (points, pen) = (stroke.points.clone(), stroke.pen);
        let shape = match stroke.target {
            Some(target) => painter.arrow(points, pen, target),
            None => Shape::Line { points, pen },
        };
        painter.diagram.add(stroke.id, shape).object = stroke.object.clone();
    }
    let (mut router, mut routed) = (None, 0);
    for socket in &sheet.sockets {
        painter.pointer(socket, |place| {
            routed += 1;
            let router = router.get_or_insert_with(|| Router::new(sheet, room));
            match routed <= MOST_ROUTED {
                true => rounded(&router.route(socket.from, socket.inside, place), BEND_RADIUS),
                false => vec![socket.from, place.rect.clamp(socket.from)],
            }
        });
    }
    painter.diagram.handles.extent = room;
    painter.diagram.handles.menus = sheet.menus.clone();
    painter.diagram
}

impl Painter<'_> {
    /// Where the step took the value of `object` from, if it only copied it.
    fn source_of(&self, object: &Object) -> Option<Location> {
        let (lane, size) = (self.kit.scene.lane, self.kit.bytes(object).size);
        let stored = lane.effects.array_windows().rev().find_map(|pair| match *pair {
            [(Effect::Read(from, read), load), (Effect::Wrote(to, _), store)]
                if to == object.at && read == size && load + 1 == store =>
            {
                matches!(lane.machine().program().code[load], Op::Load(..)).then_some(from)
            }
            _ => None,
        });
        stored.or_else(|| lane.source_of(object))
    }

    fn tile(&mut self, tile: &Tile) {
        let (scene, &Tile { id, rect, .. }) = (self.kit.scene, tile);
        let (mut tone, mut ink, mut source) = (tile.tone, tile.ink, None);
        let object = match &tile.holds {
            Holds::Value(object) | Holds::Echo(object) => Some(object),
            Holds::Fold(fold) => {
                self.diagram.handles.folds.push((rect, fold.clone()));
                None
            }
        };
        if let Some(object) = object.filter(|_| tone != Tone::Leaked) {
            tone = scene.tone(object, tone);
            ink = if tone != tile.tone && ink == Ink::OnStrong { Ink::Normal } else { ink };
            let from = (tone == Tone::Written && object.ty.pointee().is_none())
                .then(|| self.source_of(object));
            source = self.sheet.tiles.iter().find(|other| match (&tile.holds, &other.holds) {
                (Holds::Value(_), Holds::Value(it)) | (Holds::Echo(_), Holds::Echo(it)) => {
                    from == Some(Some(it.at)) && it.at != object.at
                }
                _ => false,
            });
        }
        let radius = if tile.is_round { rect.height() / 2.0 } else { FIELD_RADIUS };
        let item = self.diagram.add(id, Shape::Box { rect, tone, radius });
        (item.segment, item.object) = (tile.segment, object.cloned());
        if !tile.text.trim().is_empty() {
            let label = Label::new(&tile.text, rect.center(), tile.size, Face::Mono, ink);
            let item = self.diagram.add(id.with(&tile.text), Shape::Label(label));
            item.arrives_from = source.map_or(Vec2::ZERO, |it| it.rect.center() - rect.center());
        }
        source.into_iter().for_each(|source| self.copy(source, tile));
    }

    /// An arch from one slot to another of the same line, if nothing is in its way.
    fn copy(&mut self, from: &Tile, to: &Tile) {
        let graph = self.kit.graph;
        let (Holds::Value(one), Holds::Value(other)) = (&from.holds, &to.holds) else { return };
        let [start, end] = [from, to].map(|tile| tile.rect.center_top() - Vec2::Y);
        let way = Rect::from_points(&[start, end, start - Vec2::Y * ARCH_HEIGHT]);
        let is_free =
            way.top() >= 0.0 && !self.sheet.tiles.iter().any(|tile| tile.rect.intersects(way));
        if start.y == end.y && is_free && graph.thing_at(one.at) == graph.thing_at(other.at) {
            let (points, pen) = (arch(start, end, ARCH_HEIGHT), Pen { width: 2.0, ..Pen::WRITTEN });
            self.diagram.add(to.id.with("copy"), Shape::Arrow { points, pen, target: Some(to.id) });
        }
    }

    /// One that ends on the nearest of the boxes in `target`.
    fn arrow(&self, points: Vec<Pos2>, pen: Pen, target: Rect) -> Shape {
        let tip = points.last().copied().unwrap_or_default();
        let inside =
            self.sheet.tiles.iter().filter(|tile| target.expand(0.1).contains(tile.rect.center()));
        let nearest = inside.min_by_key(|tile| tile.rect.distance_to_pos(tip) as u32);
        Shape::Arrow { points, pen, target: nearest.map(|tile| tile.id) }
    }

    fn pointer(&mut self, socket: &Socket, route: impl FnOnce(&Place) -> Vec<Pos2>) {
        let (kit, pointer) = (self.kit, &socket.pointer);
        let id = Id::of((pointer.at, "pointer"));
        let place = match kit.graph.aim(pointer) {
            Some(Aim::At(bytes)) => self.sheet.find(Spot::Bytes(bytes)),
            Some(Aim::End(at)) => self.sheet.find(Spot::End(at)),
            _ => None,
        };
        let Some(mut place) = place else {
            let sign =
                if matches!(kit.graph.aim(pointer), Some(Aim::End(_))) { "→|" } else { "→" };
            let label = Label::new(sign, socket.from, kit.word_size(), Face::Mono, Ink::Muted);
            return socket
                .inside
                .into_iter()
                .for_each(|_| self.diagram.label(id.with(sign), label.clone()));
        };
        // A pointer to a whole node may end on any of its boxes, but is routed to its front.
        let mut node = place.rect;
        if let Spot::Bytes(whole) = place.spot {
            let is_part = |tile: &&Tile| matches!(&tile.holds, Holds::Value(it) if whole.holds(it.at) && tile.rect.y_range() == place.rect.y_range());
            let parts: Vec<Rect> =
                self.sheet.tiles.iter().filter(is_part).map(|tile| tile.rect).collect();
            node = parts.into_iter().fold(node, Rect::union);
            place.rect.min.x = node.left();
        }
        let pen = match () {
            () if kit.scene.lane.wrote(pointer) => Pen::WRITTEN,
            () if socket.inside.is_none() && kit.scene.lane.read(pointer) => {
                Pen { ink: Ink::Read, width: 2.2, ..socket.pen }
            }
            () => socket.pen,
        };
        let points = socket.to.map_or_else(|| route(&place), |to| vec![socket.from, to]);
        let arrow = self.arrow(points, pen, node);
        self.diagram.add(id, arrow).object = Some(pointer.clone());
        if let Some(inside) = socket.inside {
            let at = if inside.shrink(DOT_RADIUS).contains(socket.from) {
                socket.from
            } else {
                inside.center()
            };
            self.diagram.add(id.with("dot"), Shape::Dot { at, radius: DOT_RADIUS, ink: pen.ink });
        }
    }
}
