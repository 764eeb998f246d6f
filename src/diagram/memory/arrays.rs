//! Which shape an array or a struct takes, and which indices stand at an array.

use std::collections::{BTreeMap, HashMap};

use super::figure::{Array, Figure, Record, Shape};
use super::focus::Focus;
use super::graph::Graph;
use super::items::Items;
use super::leaves::{Leaf, is_text, joined};
use super::marks::{Mark, Relation, Spot};
use crate::c::{Int, Shown};
use crate::diagram::handles::{Bytes, Menu};
use crate::diagram::scene::Scene;
use crate::lesson::Form;
use crate::machine::{Location, Object};
use crate::session::{ArrayRole, Hint, Indexing, QueueEnd, Usage};

/// An element with more leaves than this gets a line of its own.
const MOST_STACKED: usize = 4;
/// A record opens no more of the structs inside it once it has so many parts.
const MOST_PARTS: usize = 100;
/// So many rows and letters tell a maze from a list of words.
const SAMPLE: usize = 40;

pub struct Shaper<'a> {
    pub scene: Scene<'a>,
    pub graph: &'a Graph<'a>,
    pub focus: &'a Focus,
    pub indexing: &'a Indexing,
    pub wishes: &'a BTreeMap<String, Form>,
    /// The types whose nodes are drawn as trees.
    pub tree_types: Vec<crate::c::Type>,
    pub usages: Vec<(Usage, bool)>,
    pub marks: Vec<Mark>,
}

impl Shaper<'_> {
    /// `key` is what the lesson calls it.
    pub fn figure(
        &mut self,
        object: &Object,
        size: u32,
        name: Option<String>,
        key: &str,
    ) -> Figure {
        let (shape, menu) = match Items::of(self.graph.machine, object) {
            Some(items) => {
                let (shape, menu) = self.array_shape(items, key);
                (shape, Some(menu).filter(|menu| menu.forms.len() > 1 && !key.is_empty()))
            }
            None => {
                let whole = Bytes { at: object.at, size };
                let mut record = Record { whole, fields: Vec::new(), arrays: Vec::new() };
                let heading = name.as_deref().unwrap_or_default();
                self.open(&mut record, Leaf::whole(object.clone()), [heading, key]);
                (Shape::Record(record), None)
            }
        };
        Figure { name, shape, things: Vec::new(), menu, is_leaked: false, follows: false }
    }

    /// Takes note of the members of a struct that index its arrays.
    pub fn note_usages(&mut self, object: &Object) {
        let own = self.indexing.in_struct(self.graph.machine, object);
        self.usages.extend(own.into_iter().map(|usage| (usage, false)));
    }

    fn open(&mut self, record: &mut Record, part: Leaf, [heading, key]: [&str; 2]) {
        let (machine, leaves) = (self.graph.machine, &self.graph.leaves);
        let (object, is_whole) = (&part.object, part.name.is_empty());
        let (name, own_key) = (joined(heading, &part.name), joined(key, &part.name));
        if Items::of(machine, object).is_some() && !part.is_overlaid {
            let figure = self.figure(object, 0, Some(name.clone()), &own_key);
            let is_wished = self.wishes.contains_key(&own_key) || self.indexing.takes_letters;
            if is_wished || !matches!(figure.shape, Shape::Record(_)) {
                return record.arrays.push(figure);
            }
        }
        if leaves.is_leaf(&object.ty) {
            return record.fields.push(part);
        }
        let is_full = record.fields.len() + record.arrays.len() > MOST_PARTS;
        if is_full && !is_whole || object.ty.element().is_some() {
            let shape = Shape::Chains(self.array(Items::single(machine, object)), HashMap::new());
            let (name, things) = (Some(name), Vec::new());
            return record.arrays.push(Figure {
                name,
                shape,
                things,
                menu: None,
                is_leaked: false,
                follows: false,
            });
        }
        self.note_usages(object);
        for member in leaves.members(&object.ty) {
            let inner = Leaf {
                name: joined(&part.name, &member.name),
                object: Object { ty: member.ty.clone(), at: object.at.plus(member.offset) },
                is_overlaid: part.is_overlaid || member.overlaid,
            };
            self.open(record, inner, [heading, key]);
        }
    }

    /// The slot that a usage calls number 0, if it is about these items.
    fn base(items: &Items, usage: &Usage) -> Option<usize> {
        match items.shown {
            Some(_) => (usage.stride == 0 && usage.zeroth == items.whole.at).then_some(0),
            None => items
                .index_of(usage.zeroth)
                .filter(|&it| usage.stride == items.stride && items.at(it) == usage.zeroth),
        }
    }

    /// With its indices, which are added to the marks.
    pub fn array(&mut self, items: Items) -> Array {
        let machine = self.graph.machine;
        let row =
            Items::of(machine, &items.get(0)).filter(|row| items.count > 0 && row.shown.is_none());
        let column = |at: Location| {
            let (start, stride) = (items.at(items.index_of(at)?), row.as_ref()?.stride);
            (at.offset - start.offset).checked_div(stride).map(|column| column as usize)
        };
        let mut kept: Vec<usize> =
            self.focus.places().filter_map(|at| items.index_of(at)).collect();
        let mut kept_columns: Vec<usize> = self.focus.places().filter_map(column).collect();
        let (start, mut ends) = (items.whole.at, Vec::new());
        for (usage, is_outer) in &self.usages {
            let ArrayRole::Index { name, variable, end } = &usage.role else { continue };
            let Some(value) = machine.number_in(variable).and_then(|it| i32::try_from(it).ok())
            else {
                continue;
            };
            let is_column = row.as_ref().is_some_and(|row| row.stride == usage.stride);
            let spot = if let Some(base) = Self::base(&items, usage) {
                let index = base as i64 + i64::from(value);
                kept.extend(usize::try_from(index));
                ends.extend(end.zip(usize::try_from(index).ok()));
                Spot::Slot(start, index)
            } else if let Some(base) = column(usage.zeroth).filter(|_| is_column) {
                let index = base as i64 + i64::from(value);
                kept_columns.extend(usize::try_from(index));
                Spot::Column(start, index)
            } else {
                continue;
            };
            if !self.marks.iter().any(|mark| mark.spot == spot && mark.name == *name) {
                let (name, variables) = (name.clone(), vec![variable.clone()]);
                let (relation, is_outer) = (Relation::Indexes, *is_outer);
                self.marks.push(Mark { name, variables, spot, relation, is_outer });
            }
        }
        kept.retain(|&index| index < items.count);
        kept.extend(self.mark_ends(&items));
        let queue = queue(&ends, items.count).unwrap_or_default();
        Array { used: items.used(machine), kept, kept_columns, queue, items }
    }

    /// Names the ends of a queue or a stack, and gives their indices.
    fn mark_ends(&mut self, items: &Items) -> Vec<usize> {
        let ends = match (items.shown, items.count.checked_sub(1)) {
            (Some(Shown::Queue), Some(last)) => vec![("memory-front", 0), ("memory-back", last)],
            (Some(Shown::Stack), Some(last)) => vec![("memory-top", last)],
            (Some(Shown::Heap), Some(_)) => vec![("memory-top", 0)],
            _ => Vec::new(),
        };
        self.marks.extend(ends.iter().map(|&(key, index)| Mark {
            name: self.scene.language.say(key),
            variables: Vec::new(),
            spot: Spot::Slot(items.whole.at, index as i64),
            relation: Relation::Indexes,
            is_outer: false,
        }));
        ends.into_iter().map(|(_, index)| index).collect()
    }

    fn array_shape(&mut self, items: Items, key: &str) -> (Shape, Menu) {
        let hints = self.usages.iter().filter(|(it, _)| Self::base(&items, it) == Some(0));
        let mut hints = hints.filter_map(|(usage, _)| match usage.role {
            ArrayRole::Hint(hint) => Some(hint),
            ArrayRole::Index { .. } => None,
        });
        let hint = hints.next().or((items.shown == Some(Shown::Heap)).then_some(Hint::Heap(0)));
        let (forms, likely) = self.forms(&items, hint);
        let form = self.wishes.get(key).copied().filter(|it| forms.contains(it)).unwrap_or(likely);
        let shape = match (form, hint) {
            (Form::Text, _) => Shape::Record(Record {
                whole: Bytes::of(self.graph.machine, &items.whole),
                fields: vec![Leaf::whole(items.whole)],
                arrays: Vec::new(),
            }),
            (Form::Ring, _) => Shape::Ring(self.array(items)),
            (Form::Heap, Some(Hint::Heap(root))) => Shape::Heap(self.array(items), root),
            (Form::Heap, _) => {
                let is_first_unset = self.graph.machine.ink(items.at(0)).is_none();
                Shape::Heap(self.array(items), is_first_unset.into())
            }
            (Form::Grid, _) => Shape::Grid(self.array(items)),
            (Form::Column, _) => Shape::Chains(self.array(items), HashMap::new()),
            _ => Shape::Row(self.array(items)),
        };
        (shape, Menu { name: key.into(), forms, form })
    }

    /// The forms that suit some items, and the likeliest.
    fn forms(&self, items: &Items, hint: Option<Hint>) -> (Vec<Form>, Form) {
        let (machine, leaves, element) = (self.graph.machine, &self.graph.leaves, &items.element);
        if let Some(cell) = element.element() {
            let is_grid = leaves.is_leaf(cell) && !is_text(cell) && items.shown.is_none();
            let forms = if is_grid { vec![Form::Grid, Form::Column] } else { vec![Form::Column] };
            let likely =
                if is_text(element) && self.are_words(items) { Form::Column } else { forms[0] };
            return (forms, likely);
        }
        let is_letters = is_text(&items.whole.ty) || items.shown == Some(Shown::Text);
        if items.count == 0 {
            return (vec![Form::Row], if is_letters { Form::Text } else { Form::Row });
        }
        let mut forms = vec![Form::Row, Form::Column];
        forms.extend(
            [Form::Ring, Form::Heap].into_iter().filter(|_| leaves.count(element) <= MOST_STACKED),
        );
        forms.extend(is_letters.then_some(Form::Text));
        // Lists and strings hang to the right, but a tree's nodes stay in their tree.
        let is_wide = |leaf: Leaf| match leaf.object.ty.pointee() {
            Some(to) => {
                to.signature().is_none() && !self.tree_types.iter().any(|it| it.kind == to.kind)
            }
            None => {
                is_text(&leaf.object.ty) || machine.program().types.shown(&leaf.object.ty).is_some()
            }
        };
        let is_wide = leaves.of(&items.get(0), MOST_STACKED).any(is_wide);
        let is_indexed = self.usages.iter().any(|(usage, _)| Self::base(items, usage).is_some());
        let is_spelled = is_indexed || self.indexing.takes_letters && items.shown.is_none();
        let likely = match hint {
            Some(Hint::Ring) if forms.contains(&Form::Ring) => Form::Ring,
            Some(Hint::Heap(_)) if forms.contains(&Form::Heap) => Form::Heap,
            _ if is_letters && !is_spelled => Form::Text,
            _ if matches!(items.shown, Some(Shown::Queue | Shown::Stack)) => Form::Row,
            _ if is_wide || leaves.count(element) > MOST_STACKED => Form::Column,
            _ => Form::Row,
        };
        (forms, likely)
    }

    /// Whether rows of characters are strings in their own right, and not the lines of a picture.
    fn are_words(&self, rows: &Items) -> bool {
        let text = |row: usize| -> Vec<i64> {
            let byte = |past| {
                self.graph.machine.read(&Object { ty: Int::U8.into(), at: rows.at(row).plus(past) })
            };
            (0..rows.stride.min(SAMPLE as u32))
                .map_while(byte)
                .take_while(|&byte| byte != 0)
                .collect()
        };
        let texts: Vec<_> =
            (0..rows.count.min(SAMPLE)).map(text).filter(|it| !it.is_empty()).collect();
        let is_wide = texts.iter().flatten().any(|&byte| byte > 127);
        let is_ragged = texts.iter().any(|text| text.len() != texts[0].len());
        let is_indexed =
            |(usage, _): &(Usage, bool)| usage.stride == 1 && usage.zeroth == rows.whole.at;
        let is_wordy = texts.iter().flatten().all(|&byte| (byte as u8).is_ascii_alphanumeric());
        is_wide
            || !self.usages.iter().any(is_indexed)
                && (is_ragged || is_wordy && !self.indexing.takes_letters)
    }
}

/// The slots between a ring's ends, if the code moves both in the same way.
fn queue(ends: &[(QueueEnd, usize)], count: usize) -> Option<std::ops::Range<usize>> {
    let end = |is_rear| ends.iter().find(|(end, index)| end.is_rear == is_rear && *index < count);
    let ((front, from), (rear, to)) = (end(false)?, end(true)?);
    let first = from + usize::from(front.moves_first);
    (front.moves_first == rear.moves_first).then_some(first..first + (to + count - from) % count)
}
