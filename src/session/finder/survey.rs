//! Going through memory for all that could hold a snake, by types alone.

use std::collections::{HashSet, VecDeque};

use super::path::Path;
use super::store::{Column, Field, Grid, List, MOST_CELLS, Row, Store};
use crate::c::{Int, Kind, Member, Shown, Type, Types};
use crate::machine::{Location, Machine};

const MOST_OBJECTS: usize = 600;
const MOST_STORES: usize = 150;
/// Of a deep stack, so many calls at each end.
const MOST_CALLS: usize = 8;
const MOST_FIELDS: usize = 8;
/// An array of this many things or fewer is also looked into, one by one.
const FEW: u32 = 4;
/// Two coordinates are declared no further apart.
const REACH: usize = 3;
const LEAST_SLOTS: u32 = 5;
/// Of the grid that one number stands for a cell of.
const WIDTHS: std::ops::RangeInclusive<u32> = 4..=1024;
/// So many of a row's first numbers.
const WIDTH_SOUGHT_IN: usize = 512;

/// A number in a variable, as it was at the end of a frame.
#[derive(Clone, Debug)]
pub struct Number {
    pub path: Path,
    pub value: Option<i32>,
}

#[derive(Default)]
pub struct Survey {
    /// The likelier first.
    pub stores: Vec<Store>,
    /// In the order of their declarations.
    pub numbers: Vec<Number>,
    /// How many objects were looked at.
    pub objects: usize,
    /// The rows of plain numbers, each with its room.
    columns: Vec<(Column, Option<u32>)>,
    grids: Vec<Grid>,
    /// Pointers, which are followed only when all that is nearer has been seen.
    pointers: VecDeque<Path>,
    seen: HashSet<(Location, u32)>,
}

fn is_number(ty: &Type) -> bool {
    ty.is_arithmetic() && ty.int() != Some(Int::Bool)
}

fn is_char(ty: &Type) -> bool {
    ty.int() == Some(Int::I8)
}

/// The members that point to another of its type.
fn links<'a>(types: &'a Types, node: &Type) -> Vec<&'a Member> {
    let is_link = |member: &&Member| member.ty.pointee().is_some_and(|to| to.kind == node.kind);
    types.members(node).iter().filter(is_link).collect()
}

/// The numbers in an element, and in what it points to.
fn fields(types: &Types, element: &Type) -> Vec<Field> {
    let whole = Field { name: String::new(), ty: element.clone(), offset: 0, beyond: None };
    let (mut fields, mut unread) = (Vec::new(), vec![whole]);
    for _ in 0..MOST_OBJECTS {
        let Some(field) = unread.pop() else { break };
        let part = |name: &str, ty: &Type, offset: u32| Field {
            name: name.into(),
            ty: ty.clone(),
            offset: field.offset + if field.beyond.is_none() { offset } else { 0 },
            beyond: field.beyond.map(|beyond| beyond + offset),
        };
        match &field.ty.kind {
            _ if is_number(&field.ty) => fields.push(field),
            Kind::Struct(_) if types.shown(&field.ty).is_none() => {
                let members = types.members(&field.ty).iter().rev();
                unread.extend(members.map(|it| part(&it.name, &it.ty, it.offset)));
            }
            // A small container holds its numbers where its pointer leads.
            Kind::Struct(_) if types.shown(&field.ty) == Some(Shown::Sequence) => {
                let items = types.members(&field.ty).iter().find(|it| it.ty.pointee().is_some());
                unread.extend(items.map(|it| part("", &it.ty, it.offset)));
            }
            Kind::Array(inner, Some(length @ ..=FEW)) => {
                let size = types.size(inner).unwrap_or(0);
                unread.extend((0..*length).rev().map(|index| part("", inner, index * size)));
            }
            Kind::Pointer(to) if field.beyond.is_none() && links(types, to).is_empty() => {
                let two = || Kind::Array(to.clone(), Some(2)).into();
                let ty = if is_number(to) && !is_char(to) { two() } else { Type::clone(to) };
                unread.push(Field { ty, beyond: Some(0), ..field });
            }
            _ => {}
        }
    }
    fields.truncate(MOST_FIELDS);
    fields
}

/// Each two of `things` that are `alike` and near each other, the nearest first.
fn pairs<T>(things: &[T], alike: impl Fn(&T, &T) -> bool) -> Vec<[&T; 2]> {
    let mut pairs = Vec::new();
    for (nth, one) in things.iter().enumerate() {
        let later = things[nth + 1..].iter().filter(|other| alike(one, other)).take(REACH);
        pairs.extend(later.enumerate().map(|(gap, other)| (gap, [one, other])));
    }
    pairs.sort_by_key(|&(gap, _)| gap);
    pairs.into_iter().map(|(_, pair)| pair).collect()
}

/// Names find nothing, but a cell is written with its `x` first however it is declared.
fn x_first<T: Clone>([one, other]: [&T; 2], name: impl Fn(&T) -> &str) -> [T; 2] {
    let [first, second] = [one, other].map(|it| name(it).to_lowercase());
    let differing: Vec<_> = first.chars().zip(second.chars()).filter(|(a, b)| a != b).collect();
    if differing == [('y', 'x')] { [other, one] } else { [one, other] }.map(T::clone)
}

fn field_pairs(fields: &[Field]) -> Vec<[Field; 2]> {
    let pairs = pairs(fields, |one, other| one.ty.kind == other.ty.kind);
    pairs.into_iter().map(|pair| x_first(pair, |field| &field.name)).collect()
}

/// Where neighbouring numbers differ both by 1 and by one other amount, that amount.
fn width_in(machine: &Machine, column: &Column) -> Option<i32> {
    let numbers: Vec<_> = column.numbers(machine).take(WIDTH_SOUGHT_IN).collect();
    let (mut width, mut has_ones) = (None, false);
    for &[one, next] in numbers.array_windows() {
        match one.zip(next).filter(|&(one, next)| one > 0 && next > 0).map(|(a, b)| a.abs_diff(b)) {
            None | Some(0) => {}
            Some(1) => has_ones = true,
            Some(gap) if WIDTHS.contains(&gap) && *width.get_or_insert(gap) == gap => {}
            Some(_) => break,
        }
    }
    width.filter(|_| has_ones).map(|width| width as i32)
}

impl Survey {
    pub fn of(machine: &Machine) -> Self {
        let mut survey = Self::default();
        for (name, object) in machine.globals() {
            survey.visit(machine, Path::of_variable(name, object, false));
        }
        let mut calls = machine.calls();
        let outer: Vec<_> = calls.by_ref().take(MOST_CALLS).collect();
        for (_, locals) in outer.into_iter().chain(calls.rev().take(MOST_CALLS)) {
            for (name, object) in locals {
                survey.visit(machine, Path::of_variable(name, object, true));
            }
        }
        while let Some(pointer) = survey.pointers.pop_front() {
            survey.follow(machine, pointer);
        }
        survey.combine(machine);
        survey
    }

    fn visit(&mut self, machine: &Machine, path: Path) {
        let types = &machine.program().types;
        let Some(object) = path.object(machine).filter(|_| self.objects < MOST_OBJECTS) else {
            return;
        };
        self.objects += 1;
        if path.ty.is_aggregate() {
            self.seen.insert((object.at, machine.size_of(&object.ty)));
        }
        match (&path.ty.kind, types.shown(&path.ty)) {
            _ if is_number(&path.ty) => {
                self.numbers.push(Number { value: path.number(machine), path })
            }
            (Kind::Pointer(to), _) if !links(types, to).is_empty() => self.list(types, &path, to),
            (Kind::Pointer(_) | Kind::Reference(_), _) => self.pointers.push_back(path),
            (Kind::Array(element, _), _) => self.array(machine, &path, &path, element),
            (_, Some(Shown::Sequence | Shown::Queue)) => {
                if let Some(item) = machine.item(&object, 0) {
                    self.row(types, Row { path, element: item.ty }, None);
                }
            }
            (_, None) => {
                self.list(types, &path, &path.ty);
                types.members(&path.ty).iter().for_each(|it| self.visit(machine, path.member(it)));
            }
            _ => {}
        }
    }

    fn follow(&mut self, machine: &Machine, pointer: Path) {
        let Some(object) = pointer.object(machine) else { return };
        let Some(first) = machine.follow(&object) else { return };
        let count = machine.elements(&object).map_or(1, |(_, count)| count);
        // Elsewhere, a pointer into an array is one more name for a variable that has been seen.
        let is_block = count > 1 && first.at.block.is_some() && first.at.offset == 0;
        let size = machine.size_of(&first.ty).saturating_mul(if is_block { count } else { 1 });
        if !self.seen.insert((first.at, size)) {
            return;
        }
        if is_block && pointer.ty.pointee().is_some() {
            let block = pointer.follow(Kind::Array(first.ty.clone().into(), Some(count)).into());
            self.array(machine, &pointer, &block, &first.ty);
        } else if !first.ty.is_arithmetic() {
            self.visit(machine, pointer.follow(first.ty));
        }
    }

    /// `handle` is the array itself, or a pointer to it, whose block may later be another.
    fn array(&mut self, machine: &Machine, handle: &Path, array: &Path, element: &Type) {
        let (types, stride) = (&machine.program().types, machine.size_of(element));
        let row = Row { path: handle.clone(), element: element.clone() };
        let Some((_, room)) = row.block(machine) else { return };
        if let Kind::Array(cell, Some(columns @ LEAST_SLOTS..)) = &element.kind
            && cell.int().is_some()
            && (LEAST_SLOTS..=MOST_CELLS as u32 / columns).contains(&room)
        {
            let (path, element) = (array.clone(), Type::clone(cell));
            self.grids.push(Grid { path, element, rows: room, columns: *columns });
        }
        if room <= FEW {
            (0..room).for_each(|nth| self.visit(machine, array.element(element, nth, stride)));
        }
        if room > FEW || handle.ty.pointee().is_some() {
            self.row(types, row, Some(room));
        }
    }

    fn row(&mut self, types: &Types, row: Row, room: Option<u32>) {
        let column = |field| Column { row: row.clone(), field };
        let fields = fields(types, &row.element);
        self.stores
            .extend(field_pairs(&fields).into_iter().map(|it| Store::Columns(it.map(column))));
        if let [field] = &fields[..]
            && room != Some(2)
        {
            self.columns.push((column(field.clone()), room));
        }
    }

    fn list(&mut self, types: &Types, start: &Path, node: &Type) {
        let ways = match links(types, node)[..] {
            [next] => vec![(next, None)],
            [one, other] => vec![(one, Some(other)), (other, Some(one))],
            // With more, it is a mesh, any line of which would seem to slide.
            _ => return,
        };
        for fields in field_pairs(&fields(types, node)) {
            self.stores.extend(ways.iter().map(|&(next, previous)| {
                let (next, previous, fields) = (next.clone(), previous.cloned(), fields.clone());
                Store::List(List {
                    start: start.clone(),
                    node: node.clone(),
                    next,
                    previous,
                    fields,
                })
            }));
        }
    }

    /// Adds what rows of plain numbers may be, together and alone.
    fn combine(&mut self, machine: &Machine) {
        let alike = |one: &(Column, _), other: &(Column, _)| {
            one.0.row.element.kind == other.0.row.element.kind && one.1 == other.1
        };
        for [(one, _), (other, _)] in pairs(&self.columns, alike) {
            self.stores.push(Store::Columns(x_first([one, other], |it| &it.row.path.code)));
        }
        self.stores.extend(std::mem::take(&mut self.grids).into_iter().map(Store::Ages));
        for (column, room) in
            self.columns.iter().filter(|(column, _)| !is_char(&column.row.element))
        {
            let packed = |width| Store::Packed(column.clone(), width);
            self.stores.extend(width_in(machine, column).map(packed));
            if room.is_some() && column.row.element.is_arithmetic() {
                // The coordinates may take turns in it.
                let element = Kind::Array(column.row.element.clone().into(), Some(2)).into();
                let row = Row { element, ..column.row.clone() };
                let size = machine.size_of(&column.field.ty);
                let half = |offset| Column {
                    row: row.clone(),
                    field: Field { offset, ..column.field.clone() },
                };
                self.stores.push(Store::Columns([0, size].map(half)));
            }
        }
        self.stores.truncate(MOST_STORES);
    }
}
