//! A program that names no structure: its globals, and the heap blocks that they lead to.

use std::collections::HashSet;

use emath::{Vec2, vec2};

use super::fit::{Grid, fold};
use super::{Content, Diagram, Id, Scene, Tone};
use crate::machine::Object;

const PITCH: Vec2 = vec2(150.0, 58.0);
/// More than any window shows.
const MOST_OBJECTS: usize = 20_000;

pub fn draw(scene: Scene) -> Diagram {
    let (machine, mut diagram) = (scene.lane.machine(), Diagram::default());
    let objects = reachable(scene);
    let grid = Grid::fit(objects.len().max(8), scene.area(), PITCH);
    let written = objects.iter().position(|(_, object)| scene.lane.wrote(object));
    for (nth, run) in fold(objects.len(), grid.room(), written).into_iter().enumerate() {
        let (rect, (name, object)) = (grid.place(nth).shrink(3.0), &objects[run.start]);
        let scale = grid.scale * 0.85;
        if run.len() > 1 {
            diagram.tile(
                Id::of(("fold", nth)),
                rect,
                Tone::Fold,
                &Content::plain(format!("+{}", run.len())),
                scale,
            );
            continue;
        }
        let segment = scene.moment.segment_in(machine, object);
        let name = name
            .clone()
            .or(segment.map(|segment| segment.name()))
            .unwrap_or_else(|| scene.language.say("value-heap"));
        let value = scene.moment.spell(machine, object, scene.language);
        let content =
            Content { name: Some(name), value, segment: segment.map(|segment| segment.number) };
        let resting = if segment.is_some() { Tone::Snake } else { Tone::Plain };
        diagram.tile(Id::of(object.at), rect, scene.tone(object, resting), &content, scale);
    }
    diagram
}

/// The globals with their names, then what their pointers lead to, nearest first.
fn reachable(scene: Scene) -> Vec<(Option<String>, Object)> {
    let machine = scene.lane.machine();
    let mut objects: Vec<_> =
        machine.globals().map(|(name, object)| (Some(name.to_owned()), object)).collect();
    let (mut seen, mut next) = (HashSet::new(), 0);
    while let Some((_, object)) =
        objects.get(next).filter(|_| objects.len() < MOST_OBJECTS).cloned()
    {
        let members = machine
            .program()
            .types
            .members(&object.ty)
            .iter()
            .filter_map(|member| machine.member(&object, &member.name));
        for pointer in members.chain([object.clone()]).filter(|part| part.ty.pointee().is_some()) {
            let elements = (0..MOST_OBJECTS.saturating_sub(objects.len()) as i64)
                .map_while(|index| machine.element(&pointer, index));
            let unseen = elements
                .take_while(|element| element.at.block.is_some() && seen.insert(element.at));
            objects.extend(unseen.map(|element| (None, element)));
        }
        next += 1;
    }
    objects
}
