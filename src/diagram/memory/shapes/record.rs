//! A struct's fields, each under its name.

use std::ops::Range;

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::flow;
use super::strip::leaf_name;
use crate::diagram::handles::Fold;
use crate::diagram::memory::figure::Record;
use crate::diagram::memory::focus::{is_cut, runs};
use crate::diagram::memory::marks::Spot;
use crate::diagram::memory::panel::{CELL, Kit, Panel, Place};
use crate::diagram::memory::value::Setting;
use crate::diagram::shape::{Id, text_width};

const NAME_PADDING: f32 = 8.0;
const LINE_GAP: f32 = 6.0;
const FIELDS_PER_DETAIL: usize = 3;
/// A pointer is as wide as `NULL`, so that the fields beside it stay put.
const NULL: &str = "NULL ";

pub fn lay(kit: &Kit, record: &Record) -> Panel {
    let (fields, mut panel) = (&record.fields, Panel::default());
    let kept: Vec<usize> = kit
        .focus
        .places()
        .flat_map(|at| {
            (0..fields.len()).filter(move |&nth| kit.bytes(&fields[nth].object).holds(at))
        })
        .collect();
    let runs = runs(fields.len(), fields.len(), kit.fit.detail * FIELDS_PER_DETAIL, &kept);
    let name = |nth: usize| leaf_name(kit, &fields[nth], fields[..nth].last());
    let width = |run: &Range<usize>| match &fields[run.clone()] {
        [field] => {
            let least = if field.object.ty.pointee().is_some() {
                text_width(NULL, kit.value_size())
            } else {
                CELL.x
            };
            let name = text_width(&name(run.start), kit.small_size()) + NAME_PADDING;
            kit.width_of(&kit.reader.read(field, Setting::Field)).max(name).max(least)
        }
        _ => kit.fold_width(run.len()),
    };
    let names =
        if fields.iter().any(|field| !field.name.is_empty()) { kit.small_line() } else { 0.0 };
    let mut first_line = Rect::NOTHING;
    for (nth, line) in flow::lines(runs.iter().map(width), 0.0, kit.width).into_iter().enumerate() {
        let mut corner = pos2(0.0, names + nth as f32 * (names + CELL.y + LINE_GAP));
        for run in &runs[line] {
            let rect = Rect::from_min_size(corner, vec2(width(run), CELL.y));
            match &fields[run.clone()] {
                [field] => {
                    let id = panel.cell(kit, field, Setting::Field, rect).id;
                    let at = rect.center_top() - Vec2::Y * names / 2.0;
                    panel.say(
                        Id::of((id, "name")),
                        kit.small(name(run.start), at, Align2::CENTER_CENTER),
                    );
                }
                fields => {
                    let hides = fields.iter().map(|field| kit.bytes(&field.object)).collect();
                    panel.fold(kit, Fold::of_each(hides), rect);
                }
            }
            first_line = if nth == 0 { first_line.union(rect) } else { first_line };
            panel.size = panel.size.max(rect.max.to_vec2());
            corner.x = rect.right();
        }
    }
    panel.words.retain(|word| !word.label.text.is_empty());
    panel.places.extend(
        first_line.is_positive().then(|| Place::under(Spot::Bytes(record.whole), first_line)),
    );
    panel.is_cut = is_cut(&runs, fields.len());
    panel
}
