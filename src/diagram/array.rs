//! A snake in an array.

use emath::{Align2, Vec2, pos2};

use super::board::ends;
use super::drawing::Diagram;
use super::fit::Grid;
use super::memory;
use super::scene::Scene;
use super::shape::{Id, Label, text_width};
use super::strip::{Pin, Placed, Profile, SLOT_WIDTH, Strip, index_pin};
use super::style::{Face, Ink, Tone};
use super::tokens::CAPTION_SIZE;
use crate::session::{ArrayBody, End, Formula, Slots};

const CAPTION_HEIGHT: f32 = 20.0;
const WIDEST_SLOT: f32 = 88.0;
const CAPTION_GAP: f32 = 24.0;
const ONE_BLOCK: Profile = Profile { width: SLOT_WIDTH, above: 19.0, slot: 52.0, below: 32.0 };
/// While a block dies beside its successor.
const TWO_BLOCKS: Profile = Profile { width: SLOT_WIDTH, above: 5.0, slot: 48.0, below: 0.0 };

pub fn draw(scene: Scene, array: &ArrayBody) -> Diagram {
    let (machine, before) = (scene.lane.machine(), &scene.lane.before);
    let strip = |machine, slots: Slots, in_use, pins| Strip {
        machine,
        range: 0..slots.room,
        slots,
        numbered_from: 0,
        in_use,
        is_body: true,
        pins,
    };
    let is_gone = |slots: &Slots| {
        slots.slot(0).at.block.is_some_and(|block| machine.block_size(block).is_none())
    };
    let dying = Slots::of_body(before, array)
        .filter(is_gone)
        .map(|slots| strip(before, slots, Tone::Freed, Vec::new()));
    let living = Slots::of_body(machine, array)
        .map(|slots| strip(machine, slots.clone(), Tone::Snake, pins(scene, array, &slots)));
    let strips: Vec<&Strip> = dying.iter().chain(&living).collect();
    let Some(longest) = strips.iter().map(|strip| strip.range.len()).max() else {
        return memory::draw(scene);
    };

    let mut diagram = Diagram::default();
    let profile = if dying.is_some() { TWO_BLOCKS } else { ONE_BLOCK };
    let share = (scene.size.y - CAPTION_HEIGHT) / strips.len() as f32;
    let width = scene.tile_width(SLOT_WIDTH, scene.snake_cells());
    let pitch = Profile { width, ..profile }.pitch();
    let width = scene.widened([width, WIDEST_SLOT], pitch, longest, share);
    let profile = Profile { width, ..profile };
    let grid = Grid::fit(
        longest,
        scene.area().with_min_y(CAPTION_HEIGHT).with_max_y(CAPTION_HEIGHT + share),
        profile.pitch(),
        scene.least_scale(),
    );
    // Two blocks keep together, however much room there is.
    let height = grid.place(grid.room() - 1).bottom() - grid.place(0).top();
    let grid = grid
        .left_aligned(0.0)
        .shifted(Vec2::Y * (share - height) / 2.0 * (strips.len() - 1) as f32);
    let mut placed = Placed::new();
    for (nth, strip) in strips.iter().enumerate() {
        strip.draw(
            scene,
            grid.shifted(Vec2::Y * height * nth as f32),
            profile,
            &mut placed,
            &mut diagram,
        );
    }
    caption(
        scene,
        array,
        dying.is_some(),
        grid.place(0).top() - CAPTION_HEIGHT * 0.5,
        &mut diagram,
    );
    diagram
}

fn pins(scene: Scene, array: &ArrayBody, slots: &Slots) -> Vec<Pin> {
    let mut pins: Vec<Pin> =
        array.markers.iter().filter_map(|marker| index_pin(scene, marker)).collect();
    // The word may be the very answer.
    let [tail, head] = if scene.moment.is_asking() { [None; 2] } else { ends(scene) };
    let is_head_last = array.head == End::Last;
    for (key, segment, is_last) in
        [("diagram-head", head, is_head_last), ("diagram-tail", tail, !is_head_last)]
    {
        let holds = |&index: &u32| {
            let held = scene.moment.segment_in(scene.lane.machine(), &slots.slot(index));
            segment.is_some() && held.map(|held| held.number) == segment
        };
        // In the middle of a move, the segment that has just left may still be beside it.
        let from_its_end = |nth| slots.index(if is_last { slots.count - 1 - nth } else { nth });
        let index = (0..slots.count.min(2)).map(from_its_end).find(holds);
        // A word gives way to an arrow, which must stay under its slot.
        if let Some(index) = index.filter(|&index| pins.iter().all(|pin| pin.index != index)) {
            pins.push(Pin { text: scene.language.say(key), index, pen: None });
        }
    }
    pins
}

fn caption(scene: Scene, array: &ArrayBody, is_dying: bool, line: f32, diagram: &mut Diagram) {
    let machine = scene.lane.machine();
    let shown = |formula: &Formula| {
        let changed =
            machine.object(&formula.expr).is_some_and(|variable| scene.lane.wrote(&variable));
        Some((
            format!("{} {}", formula.text, machine.exact_number(&formula.expr)?),
            Face::Mono,
            if changed { Ink::Written } else { Ink::Normal },
        ))
    };
    let freed = is_dying.then(|| (scene.language.say("diagram-old-block"), Face::Sans, Ink::Wrong));
    let mut left = 2.0;
    for (nth, (text, face, ink)) in array.show.iter().filter_map(shown).chain(freed).enumerate() {
        let size = scene.legible(CAPTION_SIZE);
        let label = Label::new(text, pos2(left, line.max(size / 2.0)), size, face, ink);
        left += text_width(&label.text, size) + CAPTION_GAP;
        diagram.label(Id::of(("caption", nth)), Label { align: Align2::LEFT_CENTER, ..label });
    }
}
