//! Where things go: variables in a column on the left, then a trunk for arrows, then the rows.

use std::ops::Range;

use emath::{Rect, Vec2, pos2, vec2};

use super::survey::{Entry, Field, Members, Row, Survey, parts};
use super::value::value;
use crate::diagram::fit::fold;
use crate::diagram::scene::Scene;
use crate::diagram::shape::text_width;
use crate::diagram::tokens::{FIELD_NAME, FIELD_VALUE, MEMORY_WORD};
use crate::machine::{Location, Object};

// At scale 1.
const ENTRY: Vec2 = vec2(178.0, 27.0);
const VALUE_WIDTH: f32 = 84.0;
pub const TRUNK: f32 = 50.0;
const NODE_HEIGHT: f32 = 42.0;
const CAPTION_HEIGHT: f32 = 19.0;
pub const CHANNEL: f32 = 25.0;
const NARROWEST_FIELD: f32 = 36.0;
const WIDEST_FIELD: f32 = 120.0;
const FIELD_PADDING: f32 = 8.0;
const NODE_GAP: f32 = 24.0;
/// Between the elements of an array: of several boxes each, and of one.
const STRUCT_GAP: f32 = 8.0;
const SLOT_GAP: f32 = 2.0;
/// Between rows that share a shelf.
const ROW_GAP: f32 = 36.0;
/// The scales to try, each with whether short rows share shelves.
const ATTEMPTS: [(f32, bool); 6] =
    [(1.2, false), (1.0, false), (1.0, true), (0.87, true), (0.8, true), (0.72, true)];
const MOST_LINES: usize = 3;

/// A node, a slot, a variable, or a fold that stands for several.
pub struct Group {
    pub rect: Rect,
    pub fields: Vec<(Field, Rect)>,
    /// A row and a run of its members, or none for a variable.
    pub members: Option<(usize, Range<usize>)>,
    pub is_first_in_line: bool,
}

#[derive(Default)]
pub struct Layout {
    pub scale: f32,
    /// Where the trunk begins.
    pub trunk: f32,
    pub groups: Vec<Group>,
    /// The entries' runs, each in its line.
    pub entries: Vec<(Range<usize>, Rect)>,
    /// A row with the line over it, or the rows that a line stands for.
    pub captions: Vec<(Caption, Rect)>,
}

pub enum Caption {
    Of(usize),
    Fold(Range<usize>),
}

/// The boxes of a row's member.
fn fields(scene: Scene, row: &Row, index: usize) -> Vec<Field> {
    let object = row.members.get(index);
    let (mut boxes, arrays) = parts(scene.lane.machine(), "", &object);
    boxes.extend(arrays.into_iter().filter(|_| row.members.len() > 1));
    boxes.sort_by_key(|(_, object)| object.at.offset);
    if boxes.is_empty() {
        boxes.push((String::new(), object));
    }
    if let (Members::Array(_), Some((name, _))) = (&row.members, boxes.first_mut()) {
        *name = if name.is_empty() { index.to_string() } else { format!("[{index}].{name}") };
    }
    boxes
}

/// At which the words are of their own size, or else of the least.
fn usual_scale(scene: Scene) -> f32 {
    (scene.least_text / MEMORY_WORD.each).max(1.0)
}

/// How a row's members are spaced, at scale 1.
struct Spacing {
    widths: Vec<f32>,
    gap: f32,
}

impl Spacing {
    fn of(scene: Scene, row: &Row) -> Self {
        let mut widths = Vec::new();
        let name_size = FIELD_NAME.each.max(scene.least_text / usual_scale(scene));
        for index in (0..row.members.len().min(30)).chain([row.members.len() - 1]) {
            let fields = fields(scene, row, index);
            widths.resize(fields.len(), NARROWEST_FIELD);
            for (width, (name, object)) in widths.iter_mut().zip(&fields) {
                let value = if object.ty.pointee().is_some() {
                    0.0
                } else {
                    text_width(&value(scene, object), FIELD_VALUE.each)
                };
                *width = width
                    .max(value.max(text_width(name, name_size)).min(WIDEST_FIELD) + FIELD_PADDING);
            }
        }
        let is_packed = matches!(row.members, Members::Array(_));
        let gap = if !is_packed {
            NODE_GAP
        } else if widths.len() > 1 {
            STRUCT_GAP
        } else {
            SLOT_GAP
        };
        Self { widths, gap }
    }

    fn pitch(&self) -> f32 {
        self.widths.iter().sum::<f32>() + self.gap
    }
}

struct Planner<'a> {
    scene: Scene<'a>,
    survey: &'a Survey<'a>,
    spacings: Vec<Spacing>,
    /// What the step touched, and then what its variables point to.
    wanted: Vec<Location>,
}

impl Layout {
    pub fn of(scene: Scene, survey: &Survey) -> Self {
        let machine = scene.lane.machine();
        let pointed = survey.entries.iter().rev().filter_map(|entry| match entry {
            Entry::Variable((_, pointer)) => {
                machine.follow(pointer).map(|target: Object| target.at)
            }
            Entry::Heading(_) => None,
        });
        let planner = Planner {
            spacings: survey.rows.iter().map(|row| Spacing::of(scene, row)).collect(),
            wanted: scene.lane.touched().take(4).chain(pointed.take(6)).collect(),
            scene,
            survey,
        };
        let attempts = ATTEMPTS.map(|(scale, shares)| (scale * usual_scale(scene), shares));
        let is_legible =
            |(scale, _): &(f32, bool)| MEMORY_WORD.at(*scale) + 0.01 >= scene.least_text;
        let mut legible = attempts.into_iter().filter(is_legible);
        let roomy = legible.clone().find(|&(scale, shares)| planner.fits(scale, shares));
        let (scale, shares) = roomy.or(legible.next_back()).unwrap_or(attempts[0]);
        let mut layout = Self { scale, ..Self::default() };
        layout.trunk = planner.column_width(layout.scale);
        planner.place_entries(&mut layout);
        planner.place_shelves(&mut layout, shares, roomy.is_some());
        layout
    }
}

impl Planner<'_> {
    fn column_width(&self, scale: f32) -> f32 {
        if self.survey.entries.is_empty() { 0.0 } else { ENTRY.x * scale }
    }

    fn width(&self, scale: f32) -> f32 {
        self.scene.size.x - self.column_width(scale) - TRUNK * scale
    }

    fn columns(&self, row: usize, scale: f32) -> usize {
        let spacing = &self.spacings[row];
        ((self.width(scale) / scale + spacing.gap) / spacing.pitch()) as usize
    }

    fn lines(&self, row: usize, scale: f32) -> usize {
        self.survey.rows[row]
            .members
            .len()
            .div_ceil(self.columns(row, scale).max(1))
            .min(MOST_LINES)
    }

    fn caption_height(&self, index: usize) -> f32 {
        let row = &self.survey.rows[index];
        let opens_leaks = row.is_leaked && (index == 0 || !self.survey.rows[index - 1].is_leaked);
        if row.caption.is_some() || opens_leaks { CAPTION_HEIGHT } else { 0.0 }
    }

    fn row_width(&self, row: usize) -> f32 {
        let caption = self.survey.rows[row]
            .caption
            .as_ref()
            .map_or(0.0, |caption| text_width(caption, MEMORY_WORD.each));
        (self.survey.rows[row].members.len() as f32 * self.spacings[row].pitch()).max(caption)
            + ROW_GAP
    }

    /// The runs of rows that stand side by side.
    fn shelves(&self, scale: f32, shares: bool) -> Vec<Range<usize>> {
        let (rows, mut shelves, mut used): (_, Vec<Range<usize>>, _) =
            (&self.survey.rows, Vec::new(), 0.0);
        let is_level = |row: usize| matches!(rows[row].members, Members::Level(..));
        for row in 0..rows.len() {
            used += self.row_width(row);
            match shelves.last_mut() {
                Some(shelf)
                    if shares
                        && !is_level(row)
                        && !is_level(row - 1)
                        && rows[row].is_leaked == rows[row - 1].is_leaked
                        && (used - ROW_GAP) * scale <= self.width(scale) =>
                {
                    shelf.end += 1
                }
                _ => {
                    shelves.push(row..row + 1);
                    used = self.row_width(row);
                }
            }
        }
        shelves
    }

    fn shelf_height(&self, shelf: &Range<usize>, lines: usize) -> f32 {
        shelf.clone().map(|row| self.caption_height(row)).fold(0.0, f32::max)
            + lines as f32 * (NODE_HEIGHT + CHANNEL)
    }

    fn fits(&self, scale: f32, shares: bool) -> bool {
        let shelves = self.shelves(scale, shares);
        let height: f32 = shelves
            .iter()
            .map(|shelf| self.shelf_height(shelf, self.lines(shelf.start, scale)))
            .sum();
        // A row wraps, and the variables fold, only once the boxes have shrunk to their usual size.
        let is_whole = |row: usize| {
            let is_level = matches!(self.survey.rows[row].members, Members::Level(..));
            scale <= if is_level { 0.75 } else { usual_scale(self.scene) }
                || self.lines(row, scale) == 1
        };
        let has_room =
            scale < 0.9 || self.survey.entries.len() as f32 * ENTRY.y * scale <= self.scene.size.y;
        has_room
            && height * scale <= self.scene.size.y
            && (0..self.survey.rows.len()).all(|row| is_whole(row) && self.columns(row, scale) >= 3)
    }

    fn place_entries(&self, layout: &mut Layout) {
        let (entries, size) = (&self.survey.entries, ENTRY * layout.scale);
        let is_written = |&index: &usize| matches!(&entries[index], Entry::Variable((_, object)) if self.scene.lane.wrote(object));
        let wanted =
            (0..entries.len()).filter(is_written).take(2).chain((0..entries.len()).rev().take(4));
        let room = ((self.scene.size.y / size.y) as usize).max(1);
        for (line, run) in fold(entries.len(), room, wanted).into_iter().enumerate() {
            let rect =
                Rect::from_min_size(pos2(0.0, line as f32 * size.y), size).shrink2(vec2(0.0, 1.5));
            if let (Entry::Variable(field), 1) = (&entries[run.start], run.len()) {
                let rect = rect.with_min_x(rect.right() - VALUE_WIDTH * layout.scale);
                layout.groups.push(Group {
                    rect,
                    fields: vec![(field.clone(), rect)],
                    members: None,
                    is_first_in_line: false,
                });
            }
            layout.entries.push((run, rect));
        }
    }

    fn wanted_in(&self, row: usize) -> impl Iterator<Item = usize> {
        let members = &self.survey.rows[row].members;
        self.wanted.iter().filter_map(|&at| members.index_of(self.scene.lane.machine(), at))
    }

    fn place_shelves(&self, layout: &mut Layout, shares: bool, is_roomy: bool) {
        let (scale, shelves) = (layout.scale, self.shelves(layout.scale, shares));
        let lines =
            |shelf: &Range<usize>| if is_roomy { self.lines(shelf.start, scale) } else { 1 };
        let height = |run: &Range<usize>| {
            scale
                * match &shelves[run.clone()] {
                    [shelf] => self.shelf_height(shelf, lines(shelf)),
                    _ => CAPTION_HEIGHT + 6.0,
                }
        };
        let is_wanted =
            |&shelf: &usize| shelves[shelf].clone().any(|row| self.wanted_in(row).next().is_some());
        let wanted: Vec<usize> = (0..shelves.len()).filter(is_wanted).collect();
        let most = shelves.len().min((self.scene.size.y / (CAPTION_HEIGHT * scale)) as usize);
        let mut foldings =
            (1..=most).rev().map(|room| fold(shelves.len(), room, wanted.iter().copied()));
        let runs =
            foldings.find(|runs| runs.iter().map(height).sum::<f32>() <= self.scene.size.y + 0.1);
        let mut corner = pos2(layout.trunk + TRUNK * scale, 0.0);
        for run in runs.unwrap_or_default() {
            let mut line =
                Rect::from_min_size(corner, vec2(self.width(scale), CAPTION_HEIGHT * scale));
            corner.y += height(&run);
            let [shelf] = &shelves[run.clone()] else {
                layout.captions.push((
                    Caption::Fold(shelves[run.start].start..shelves[run.end - 1].end),
                    line,
                ));
                continue;
            };
            for row in shelf.clone() {
                layout
                    .captions
                    .extend((self.caption_height(row) > 0.0).then_some((Caption::Of(row), line)));
                let top = line.min + vec2(0.0, self.shelf_height(shelf, 0) * scale);
                self.place_row(layout, row, top, lines(shelf));
                line.min.x += self.row_width(row) * scale;
            }
        }
    }

    fn place_row(&self, layout: &mut Layout, index: usize, corner: emath::Pos2, lines: usize) {
        let (row, spacing, scale) = (&self.survey.rows[index], &self.spacings[index], layout.scale);
        let (columns, width) = (self.columns(index, scale).max(1), self.width(scale));
        // A node too wide for the room is squeezed.
        let across = scale.min(width / (spacing.pitch() - spacing.gap));
        let size = vec2((spacing.pitch() - spacing.gap) * across, NODE_HEIGHT * scale);
        for (nth, run) in
            fold(row.members.len(), columns * lines, self.wanted_in(index)).into_iter().enumerate()
        {
            let mut offset = vec2(
                (nth % columns) as f32 * spacing.pitch(),
                (nth / columns) as f32 * (NODE_HEIGHT + CHANNEL),
            ) * scale;
            if let Members::Level(nodes, count) = &row.members {
                // Two nodes of one level always have an ancestor between them.
                let pitch = ((width - size.x) / (*count as f32 - 1.0).max(1.0)).min(size.x * 0.8);
                if pitch * 2.0 > size.x + 3.0 && nodes.len() <= columns {
                    offset = vec2(nodes[run.start].1 as f32 * pitch, 0.0);
                } else if nodes.len() <= columns {
                    offset.x = (nth as f32 + 0.5) * width / nodes.len() as f32 - size.x / 2.0;
                    offset.x = offset.x.max(0.0);
                }
            }
            let (rect, mut left) =
                (Rect::from_min_size(corner + offset, size), corner.x + offset.x);
            let place = |(field, width): (Field, &f32)| {
                left += width * across;
                (field, rect.with_min_x(left - width * across).with_max_x(left))
            };
            let own = if run.len() == 1 { fields(self.scene, row, run.start) } else { Vec::new() };
            let fields = own.into_iter().zip(&spacing.widths).map(place).collect();
            layout.groups.push(Group {
                rect,
                fields,
                members: Some((index, run)),
                is_first_in_line: nth % columns == 0
                    && corner.x < layout.trunk + TRUNK * scale + 1.0,
            });
        }
    }
}
