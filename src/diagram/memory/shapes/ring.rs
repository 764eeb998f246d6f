//! An array whose indices wrap, as a clock face.

use std::f32::consts::TAU;

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::row::{GROWTH, Slots};
use crate::diagram::memory::figure::Array;
use crate::diagram::memory::focus::{is_cut, runs};
use crate::diagram::memory::panel::{Kit, PADDING, Panel, edge};
use crate::diagram::shape::{Id, Label, text_width};
use crate::diagram::style::{Ink, Tone};

const MOST_SLOTS: usize = 20;
const FEWEST_SLOTS: usize = 8;
const GAP: f32 = 6.0;
/// Its width over its height, and how much it grows at each try.
const OBLONG: f32 = 1.35;
const GROWING: f32 = 4.0;
/// On each side, for a tag of so many letters.
const TAG_LETTERS: &str = "front";

pub fn lay(kit: &Kit, array: &Array, name: &str) -> Panel {
    let (items, limit) = (&array.items, array.limit(GROWTH));
    let room = (2 * kit.fit.detail).clamp(FEWEST_SLOTS, MOST_SLOTS);
    let limit = if items.count <= room { items.count } else { limit };
    let slots = Slots::of(kit, array, runs(items.count, limit, room, &array.kept));
    let mut panel =
        Panel { is_cut: room < MOST_SLOTS && is_cut(&slots.runs, limit), ..Panel::default() };
    let way = |nth: usize| Vec2::angled(TAU * (nth as f32 / slots.runs.len() as f32 - 0.25));
    let title = Label { align: Align2::CENTER_CENTER, ..kit.word(name, Pos2::ZERO, Ink::Normal) };
    let index =
        vec2(text_width(&(limit - 1).to_string(), kit.small_size()) + 4.0, kit.small_line());
    // Each slot with its index, which stands on its inner side.
    let around = |radius: f32| -> Vec<[Rect; 2]> {
        let place = |(nth, run)| {
            let size = vec2(slots.width_of(kit, run), slots.size.y);
            let slot =
                Rect::from_center_size((way(nth) * vec2(OBLONG, 1.0) * radius).to_pos2(), size);
            [slot, Rect::from_center_size(edge(slot.expand2(index / 2.0), false, -way(nth)), index)]
        };
        slots.runs.iter().enumerate().map(place).collect()
    };
    let is_clear = |places: &Vec<[Rect; 2]>| {
        let meet = |[slot, index]: &[Rect; 2], [other, its]: &[Rect; 2]| {
            slot.expand(GAP).intersects(*other)
                || index.intersects(*its)
                || index.intersects(*other)
                || its.intersects(*slot)
        };
        let middle = title.bounds().expand(GAP);
        (0..places.len()).all(|nth| {
            !places[nth].iter().any(|it| it.intersects(middle))
                && !places[..nth].iter().any(|it| meet(it, &places[nth]))
        })
    };
    let mut sizes = (1..).map(|nth| around(slots.size.y + GROWING * nth as f32));
    let places = sizes.find(is_clear).unwrap_or_default();
    for (nth, (run, [slot, index])) in slots.runs.iter().zip(&places).enumerate() {
        let first = panel.tiles.len();
        let toward = if way(nth).x.abs() > 0.3 {
            Vec2::X * way(nth).x.signum()
        } else {
            Vec2::Y * way(nth).y.signum()
        };
        slots.lay(&mut panel, kit, run, *slot, (toward, 0.0));
        slots.number(&mut panel, kit, run, index.center());
        let is_queued =
            [run.start, run.start + items.count].iter().any(|it| array.queue.contains(it));
        let own = panel.tiles[first..]
            .iter_mut()
            .filter(|it| is_queued && matches!(it.tone, Tone::Filled | Tone::Plain));
        own.for_each(|tile| tile.tone = Tone::Snake);
    }
    panel.say(Id::of(("name", items.whole.at)), title);
    let side = text_width(TAG_LETTERS, kit.word_size()) + 2.0 * PADDING;
    let all = places.iter().fold(Rect::NOTHING, |all, [slot, _]| all.union(*slot));
    let all = all.expand2(vec2(side.min((kit.width - all.width()).max(0.0) / 2.0), kit.tag_band()));
    let mut whole = Panel { size: all.size(), ..Panel::default() };
    whole.put(panel, -all.min.to_vec2());
    whole
}
