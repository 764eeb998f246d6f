//! The boxes of a node or an element, side by side. All of one figure have the same columns.

use std::ops::Range;

use emath::{Align2, Pos2, Rect, pos2, vec2};

use crate::diagram::memory::focus::{is_cut, runs};
use crate::diagram::memory::leaves::Leaf;
use crate::diagram::memory::marks::Spot;
use crate::diagram::memory::panel::{CELL, Kit, POINTER_WIDTH, Panel, Place};
use crate::diagram::memory::value::Setting;
use crate::diagram::shape::{Id, text_width};
use crate::diagram::style::Tone;
use crate::machine::Object;
use crate::text::msg;

const NAME_PADDING: f32 = 5.0;
/// A strip folds to no fewer boxes.
const FEWEST: usize = 2;

pub struct Column {
    /// The leaves that it stands for. Several are a fold.
    pub run: Range<usize>,
    pub name: String,
    pub width: f32,
}

pub struct Strip {
    pub columns: Vec<Column>,
    setting: Setting,
    pub is_cut: bool,
}

impl Strip {
    /// For `members`, in no more than `width` if folding can do it. Each of `links` has a column.
    pub fn of(
        kit: &Kit,
        members: &[Object],
        links: &[usize],
        setting: Setting,
        width: f32,
    ) -> Self {
        let (leaves, mut kept) = (&kit.graph.leaves, links.to_vec());
        for member in members {
            let bytes = kit.bytes(member);
            let whole = |at| kit.focus.pointed.contains(&bytes) && at == 0;
            let offsets = kit.focus.offsets_in(bytes).filter(|&at| !whole(at));
            kept.extend(offsets.map(|offset| leaves.index_at(&member.ty, offset)));
        }
        let count = members.first().map_or(0, |first| leaves.count(&first.ty));
        let mut room = links.len() + (width / CELL.x) as usize;
        loop {
            let runs = runs(count, count, room.max(FEWEST), &kept);
            let is_cut = is_cut(&runs, count);
            let columns = runs.into_iter().map(|run| Column::of(kit, members, run, setting));
            let strip = Self { columns: columns.collect(), setting, is_cut };
            let own = strip
                .columns
                .iter()
                .filter(|it| links.len() <= FEWEST || !links.contains(&it.run.start));
            if room <= FEWEST + links.len() || own.map(|it| it.width).sum::<f32>() <= width {
                return strip;
            }
            room = (room.min(strip.columns.len()) * 3 / 4).max(FEWEST + links.len());
        }
    }

    pub fn width(&self) -> f32 {
        self.columns.iter().map(|column| column.width).sum()
    }

    /// Makes room for the members' names over the boxes.
    pub fn named(mut self, kit: &Kit) -> Self {
        for column in &mut self.columns {
            column.width =
                column.width.max(text_width(&column.name, kit.small_size()) + NAME_PADDING);
        }
        self
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().any(|column| !column.name.is_empty())
    }

    /// Puts the columns of two links at the ends.
    pub fn between(mut self, first: Option<usize>, last: Option<usize>) -> Self {
        let is = |link, column: &Column| i8::from(link == Some(column.run.start));
        self.columns.sort_by_key(|column| is(last, column) - is(first, column));
        self
    }

    fn rects(&self, rect: Rect) -> impl Iterator<Item = (&Column, Rect)> {
        self.columns.iter().scan(rect.left(), move |left, column| {
            *left += column.width;
            Some((column, rect.with_min_x(*left - column.width).with_max_x(*left)))
        })
    }

    /// The members' names, over a strip that has its corner at `corner`.
    pub fn head(&self, panel: &mut Panel, kit: &Kit, id: Id, corner: Pos2) {
        let line =
            Rect::from_min_size(corner - vec2(0.0, kit.small_line()), vec2(0.0, kit.small_line()));
        for (column, rect) in self.rects(line).filter(|(column, _)| !column.name.is_empty()) {
            panel.say(
                id.with(&column.name),
                kit.small(&column.name, rect.center(), Align2::CENTER_CENTER),
            );
        }
    }

    pub fn lay(&self, panel: &mut Panel, kit: &Kit, object: &Object, corner: Pos2) -> Rect {
        let whole = Rect::from_min_size(corner, vec2(self.width(), CELL.y));
        self.rects(whole).for_each(|(column, rect)| self.cell(panel, kit, object, column, rect));
        // A tag stands at the data, and not at a link.
        let is_data = |(column, _): &(&Column, Rect)| {
            kit.graph.leaves.nth(object, column.run.start).object.ty.pointee().is_none()
        };
        let data = self.rects(whole).filter(is_data).map(|(_, rect)| rect);
        let is_bare = self.columns.len() > 3;
        let data = data.reduce(Rect::union).filter(|_| !is_bare).unwrap_or(whole);
        panel.places.push(Place::under(Spot::Bytes(kit.bytes(object)), data));
        panel.size = panel.size.max(whole.max.to_vec2());
        panel.is_cut |= self.is_cut;
        whole
    }

    /// The same, from the top down.
    pub fn stack(&self, panel: &mut Panel, kit: &Kit, object: &Object, top: Rect) -> Rect {
        for (nth, column) in self.columns.iter().enumerate() {
            self.cell(
                panel,
                kit,
                object,
                column,
                top.translate(vec2(0.0, nth as f32 * top.height())),
            );
        }
        let bottom = top.top() + self.columns.len() as f32 * top.height();
        Rect::from_min_max(top.min, pos2(top.right(), bottom))
    }

    fn cell(&self, panel: &mut Panel, kit: &Kit, object: &Object, column: &Column, rect: Rect) {
        let leaves = &kit.graph.leaves;
        if column.run.len() > 1 {
            panel.fold(kit, leaves.fold(object, column.run.clone()), rect);
            return;
        }
        let tile = panel.cell(kit, &leaves.nth(object, column.run.start), self.setting, rect);
        let segment = kit.scene.moment.segment_in(kit.graph.machine, object);
        if let Some(segment) = segment.filter(|_| tile.tone == Tone::Filled) {
            (tile.tone, tile.segment) = (Tone::Snake, Some(segment.number));
        }
    }
}

impl Column {
    fn of(kit: &Kit, members: &[Object], run: Range<usize>, setting: Setting) -> Self {
        if run.len() > 1 {
            return Self { width: kit.fold_width(run.len()), name: String::new(), run };
        }
        let leaves = &kit.graph.leaves;
        let first = leaves.nth(&members[0], run.start);
        let least = if first.object.ty.pointee().is_some() { POINTER_WIDTH } else { CELL.x };
        let readings =
            members.iter().map(|it| kit.reader.read(&leaves.nth(it, run.start), setting));
        let width = readings.map(|reading| kit.width_of(&reading)).fold(least, f32::max);
        let before = run.start.checked_sub(1).map(|nth| leaves.nth(&members[0], nth));
        Self { name: leaf_name(kit, &first, before.as_ref()), width, run }
    }
}

/// In a union, a member that starts again over the one `before` it is an alternative.
pub fn leaf_name(kit: &Kit, leaf: &Leaf, before: Option<&Leaf>) -> String {
    let end = before.map_or(0, |before| kit.bytes(&before.object).end().offset);
    match leaf.is_overlaid && leaf.object.at.offset < end {
        true => msg!("memory-or", name = &leaf.name).say(kit.scene.language),
        false => leaf.name.clone(),
    }
}

/// The first of each run that is not folded.
pub fn shown(runs: &[Range<usize>]) -> impl Iterator<Item = usize> {
    runs.iter().filter(|run| run.len() == 1).map(|run| run.start)
}
