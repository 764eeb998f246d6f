//! An array as slots from left to right, with their indices under them.

use std::ops::Range;

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::strip::{Strip, shown};
use crate::diagram::handles::Bytes;
use crate::diagram::memory::figure::Array;
use crate::diagram::memory::focus::{is_cut, runs};
use crate::diagram::memory::items::Items;
use crate::diagram::memory::marks::Spot;
use crate::diagram::memory::panel::{CELL, Kit, PADDING, Panel, Place, SLOT_GAP};
use crate::diagram::memory::value::Setting;
use crate::diagram::shape::{Id, Label, text_width};
use crate::diagram::style::{Face, Ink};
use crate::machine::Object;

/// On each side, for an index that has run off that end.
pub const MARGIN: f32 = 20.0;
/// A blank tail is unfolded so many slots at a time.
pub const GROWTH: usize = 4;
const STACKED_HEIGHT: f32 = 28.0;
/// So many slots are measured before it is known which are shown.
const SAMPLE: usize = 24;

/// The slots that are shown of an array, all of one size.
pub struct Slots<'a> {
    items: &'a Items,
    pub runs: Vec<Range<usize>>,
    strip: Strip,
    pub size: Vec2,
}

impl<'a> Slots<'a> {
    pub fn of(kit: &Kit, array: &'a Array, runs: Vec<Range<usize>>) -> Self {
        let items = &array.items;
        let members: Vec<Object> = shown(&runs).map(|index| items.get(index)).collect();
        let strip = Strip::of(kit, &members, &[], Setting::Slot, kit.width);
        let index = text_width(&shown(&runs).last().unwrap_or(0).to_string(), kit.small_size());
        let width = strip.columns.iter().map(|it| it.width).fold(CELL.x.max(index + 2.0), f32::max);
        let height = (strip.columns.len() as f32 * STACKED_HEIGHT).max(CELL.y);
        Self { items, runs, strip, size: vec2(width, height) }
    }

    pub fn width_of(&self, kit: &Kit, run: &Range<usize>) -> f32 {
        if run.len() == 1 { self.size.x } else { kit.fold_width(run.len()).max(CELL.x) }
    }

    /// A slot or a fold, whose tags stand `toward` one side, past so much `clearance`.
    pub fn lay(
        &self,
        panel: &mut Panel,
        kit: &Kit,
        run: &Range<usize>,
        rect: Rect,
        (toward, clearance): (Vec2, f32),
    ) {
        if run.len() > 1 {
            panel.fold(kit, self.items.fold(run.clone()), rect);
            return;
        }
        let (item, count) = (self.items.get(run.start), self.strip.columns.len() as f32);
        self.strip.stack(panel, kit, &item, rect.with_max_y(rect.top() + rect.height() / count));
        let spots =
            [Spot::Bytes(kit.bytes(&item)), Spot::Slot(self.items.whole.at, run.start as i64)];
        panel.places.extend(spots.map(|spot| Place {
            toward,
            clearance,
            ..Place::under(spot, rect)
        }));
    }

    pub fn number(&self, panel: &mut Panel, kit: &Kit, run: &Range<usize>, at: Pos2) {
        if run.len() == 1 {
            let label = kit.small(run.start.to_string(), at, Align2::CENTER_CENTER);
            panel.say(Id::of(("index", self.items.whole.at, run.start)), label);
        }
    }

    fn names_width(&self, kit: &Kit) -> f32 {
        let widths = self.strip.columns.iter().map(|it| text_width(&it.name, kit.small_size()));
        if self.strip.has_names() { widths.fold(0.0, f32::max) + PADDING / 2.0 } else { 0.0 }
    }
}

/// `has_tags` leaves room for them under each line.
pub fn lay(kit: &Kit, array: &Array, has_tags: bool) -> Panel {
    let (items, limit, mut panel) = (&array.items, array.limit(GROWTH), Panel::default());
    if items.count == 0 {
        let text = kit.scene.language.say("memory-empty");
        let label =
            Label { face: Face::Sans, ..kit.word(text, pos2(MARGIN, CELL.y / 2.0), Ink::Muted) };
        panel.places.push(Place::under(Spot::Bytes(kit.bytes(&items.whole)), label.bounds()));
        panel.size = vec2(label.bounds().right() + MARGIN, CELL.y);
        panel.say(Id::of(("empty", items.whole.at)), label);
        return panel;
    }
    let sample = Slots::of(kit, array, runs(items.count, limit, SAMPLE, &array.kept));
    let left = MARGIN.max(sample.names_width(kit));
    let across = ((kit.width - left - MARGIN + SLOT_GAP) / (sample.size.x + SLOT_GAP)) as usize;
    let lines = kit.fit.lines.div_ceil(sample.strip.columns.len().max(1));
    let mut room = across * lines;
    let (slots, lines) = loop {
        let slots = Slots::of(kit, array, runs(items.count, limit, room, &array.kept));
        let widths = slots.runs.iter().map(|run| slots.width_of(kit, run));
        let broken = super::flow::lines(widths, SLOT_GAP, kit.width - left - MARGIN);
        if broken.len() <= lines || room <= 3 {
            panel.is_cut = is_cut(&slots.runs, limit) || broken.len() > lines;
            break (slots, broken);
        }
        room = room.min(slots.runs.len()) - 1;
    };
    let pitch = slots.size.y + kit.small_line() + if has_tags { kit.tag_band() } else { SLOT_GAP };
    let (side, mut ends) = ((Vec2::DOWN, kit.small_line()), [Rect::NOTHING; 2]);
    for (nth, line) in lines.iter().enumerate() {
        let mut corner = pos2(left, nth as f32 * pitch);
        for run in &slots.runs[line.clone()] {
            let rect = Rect::from_min_size(corner, vec2(slots.width_of(kit, run), slots.size.y));
            slots.lay(&mut panel, kit, run, rect, side);
            slots.number(
                &mut panel,
                kit,
                run,
                rect.center_bottom() + Vec2::Y * kit.small_line() / 2.0,
            );
            ends = [if run.start == 0 { rect } else { ends[0] }, rect];
            corner.x = rect.right() + SLOT_GAP;
            panel.size = panel.size.max(vec2(rect.right() + MARGIN, corner.y + pitch));
        }
        let height = slots.size.y / slots.strip.columns.len() as f32;
        for (row, column) in
            slots.strip.columns.iter().enumerate().filter(|(_, it)| !it.name.is_empty())
        {
            let at = pos2(left - PADDING / 2.0, corner.y + (row as f32 + 0.5) * height);
            panel.say(
                Id::of((items.whole.at, nth, row)),
                kit.small(&column.name, at, Align2::RIGHT_CENTER),
            );
        }
    }
    let [first, last] = ends;
    let before = first.with_min_x(first.left() - MARGIN).with_max_x(first.left() - SLOT_GAP);
    let after = last.with_min_x(last.right() + SLOT_GAP).with_max_x(last.right() + MARGIN);
    let end = Bytes { at: items.at(items.count - 1), size: items.stride }.end();
    let is_end = kit.focus.ends.contains(&end) && slots.runs.last().is_some_and(|it| it.len() == 1);
    if is_end {
        let at = after.center_bottom() + Vec2::Y * kit.small_line() / 2.0;
        slots.number(&mut panel, kit, &(items.count..items.count + 1), at);
    }
    let slot = |index: i64| Spot::Slot(items.whole.at, index);
    for (spot, rect) in
        [(slot(-1), before), (slot(items.count as i64), after), (Spot::End(end), after)]
    {
        panel.places.push(Place { clearance: kit.small_line(), ..Place::under(spot, rect) });
    }
    panel
}
