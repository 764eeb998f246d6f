//! An array of arrays, a row to a line. Characters stand close, so that a maze looks like one.

use std::ops::Range;

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::strip::shown;
use crate::c::Int;
use crate::diagram::handles::{Bytes, Fold, Pin};
use crate::diagram::memory::figure::{Array, limit};
use crate::diagram::memory::focus::{is_cut, runs};
use crate::diagram::memory::items::Items;
use crate::diagram::memory::leaves::Leaf;
use crate::diagram::memory::marks::Spot;
use crate::diagram::memory::panel::{Kit, Panel, Place, TAG_REACH};
use crate::diagram::memory::value::Setting;
use crate::diagram::shape::{Id, text_width};
use crate::diagram::style::{Ink, Tone};

const SIDE: f32 = 27.0;
const LETTER_SIDE: f32 = 22.0;
const GAP: f32 = 1.5;
const PADDING: f32 = 6.0;
/// So many rows and columns are looked through for the blank part, and measured.
const SAMPLE: usize = 48;
/// A grid's rows are so much lower than another figure's.
const ROWS_PER_DETAIL: f32 = 1.5;
/// With no more detail than this, there is no room for tags over the columns.
const TIGHT: usize = 2;
const WALL: &str = "#";

pub fn lay(kit: &Kit, array: &Array) -> Panel {
    let (rows, machine, mut panel) = (&array.items, kit.graph.machine, Panel::default());
    let Some(first) = Items::of(machine, &rows.get(0)) else { return panel };
    let cell = |row: usize, column: usize| {
        let mut object = first.get(0);
        object.at = rows.at(row).plus(column as u32 * first.stride);
        Leaf::whole(object)
    };
    let is_used = |&column: &usize| {
        (0..array.used.min(SAMPLE)).any(|row| first.is_used(machine, rows.at(row), column))
    };
    let used = (0..first.count.min(2 * SAMPLE)).rfind(is_used).map_or(0, |last| last + 1);
    let (last_row, last_column) =
        (array.limit(1), limit(first.count, used, &array.kept_columns, 1));
    let room = (kit.fit.detail as f32 * ROWS_PER_DETAIL) as usize + 2;
    let down = runs(rows.count, last_row, room, &array.kept);
    let measure = |across: &[Range<usize>]| {
        let cells = shown(&down).flat_map(|row| shown(across).map(move |column| (row, column)));
        let texts =
            cells.map(|(row, column)| kit.reader.read(&cell(row, column), Setting::Grid).text);
        texts.map(|text| text_width(&text, kit.value_size())).fold(0.0, f32::max)
    };
    let is_letters = first.element.int() == Some(Int::I8);
    let side = if is_letters { LETTER_SIDE } else { SIDE }.max(kit.value_size() * 1.25);
    let padding = if is_letters { 1.0 } else { PADDING };
    let numbers =
        text_width(&shown(&down).last().unwrap_or(0).to_string(), kit.small_size()) + PADDING;
    let band = if kit.fit.detail > TIGHT { kit.tag_band() } else { 0.0 };
    let corner = pos2(numbers + TAG_REACH + 2.0 * kit.word_size(), kit.small_line() + band);
    let fitting = |width: f32| ((kit.width - corner.x - width) / (width + GAP)) as usize;
    let mut width = side;
    let mut across = Vec::new();
    for _ in 0..2 {
        across = runs(first.count, last_column, fitting(width), &array.kept_columns);
        width = width.max(measure(&across) + padding);
    }
    panel.is_cut = is_cut(&down, last_row) || is_cut(&across, last_column);
    let width_of =
        |run: &Range<usize>| if run.len() == 1 { width } else { kit.fold_width(run.len()) };
    let lefts: Vec<f32> = across
        .iter()
        .scan(corner.x, |x, run| Some(std::mem::replace(x, *x + width_of(run) + GAP)))
        .collect();
    let right = across.iter().map(|run| width_of(run) + GAP).sum::<f32>() + corner.x - GAP;
    let top = |nth: usize| corner.y + nth as f32 * (side + GAP);
    let (start, id) = (rows.whole.at, Id::of(("grid", rows.whole.at)));
    for (nth, run) in down.iter().enumerate() {
        let line = Rect::from_min_max(pos2(corner.x, top(nth)), pos2(right, top(nth) + side));
        if run.len() > 1 {
            panel.fold(
                kit,
                rows.fold(run.clone()),
                line.with_max_x(right.max(corner.x + kit.fold_width(run.len()))),
            );
            continue;
        }
        for (column, left) in across.iter().zip(&lefts).filter(|(run, _)| run.len() == 1) {
            let rect = line.with_min_x(*left).with_max_x(left + width);
            let tile = panel.cell(kit, &cell(run.start, column.start), Setting::Grid, rect);
            match tile.text.as_str() {
                WALL => (tile.tone, tile.ink) = (Tone::Wall, Ink::OnStrong),
                "0" | "\\0" => (tile.tone, tile.ink) = (Tone::Plain, Ink::Muted),
                " " | "." => tile.tone = Tone::Plain,
                _ => {}
            }
        }
        let at = line.left_center() - Vec2::X * PADDING;
        panel.say(
            id.with(("row", run.start)),
            kit.small(run.start.to_string(), at, Align2::RIGHT_CENTER),
        );
        let spots =
            [Spot::Slot(start, run.start as i64), Spot::Bytes(kit.bytes(&rows.get(run.start)))];
        let beside =
            |spot| Place { toward: Vec2::LEFT, clearance: numbers, ..Place::under(spot, line) };
        panel.places.extend(spots.map(beside));
    }
    // Numbers too wide for their columns are written over every fifth.
    let is_tight = text_width(&last_column.to_string(), kit.small_size()) > width;
    for (run, &left) in across.iter().zip(&lefts) {
        let head = Rect::from_min_size(Pos2::new(left, corner.y), vec2(width_of(run), side));
        if run.len() == 1 {
            let (at, spot) = (
                head.center_top() - Vec2::Y * kit.small_line() / 2.0,
                Spot::Column(start, run.start as i64),
            );
            if !is_tight || run.start % 5 == 0 {
                panel.say(
                    id.with(("column", run.start)),
                    kit.small(run.start.to_string(), at, Align2::CENTER_CENTER),
                );
            }
            panel.places.extend((band > 0.0).then(|| Place {
                toward: Vec2::UP,
                clearance: kit.small_line(),
                ..Place::under(spot, head)
            }));
            continue;
        }
        // One fold for each band of rows that are shown.
        let numbered: Vec<_> = down.iter().enumerate().filter(|(_, run)| run.len() == 1).collect();
        for band in numbered.chunk_by(|one, next| one.0 + 1 == next.0) {
            let at = |row: &Range<usize>, column| cell(row.start, column).object.at;
            let size = run.len() as u32 * first.stride;
            let fold = Fold {
                count: run.len(),
                hides: band.iter().map(|(_, row)| Bytes { at: at(row, run.start), size }).collect(),
                beyond: Vec::new(),
                pins: run
                    .clone()
                    .take(Fold::OPENED)
                    .map(|column| Pin::At(at(band[0].1, column)))
                    .collect(),
            };
            panel.fold(
                kit,
                fold,
                head.with_min_y(top(band[0].0)).with_max_y(top(band[band.len() - 1].0) + side),
            );
        }
    }
    panel.size = vec2(right, top(down.len()));
    panel
}
