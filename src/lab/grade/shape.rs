//! Finding a required structure in a program's memory, whatever its author has called things.

use std::collections::HashSet;

use crate::c::{Kind, Type};
use crate::game::{Board, Cell};
use crate::lesson::Shape;
use crate::machine::{Location, Machine, Object, Target};

/// Of a node's or a slot's numbers and pointers, so many are looked at.
const MOST_FIELDS: usize = 32;
/// An array of so few arrays may be a row of `x` and a row of `y`.
const FEW_ROWS: u32 = 4;
/// With fewer nodes, a plain program has not shown a list.
const LEAST_NODES: usize = 3;

/// A program's own structs and arrays. What a library's container holds is not its own.
pub struct Survey<'a> {
    machine: &'a Machine,
    nodes: Vec<Nodes>,
    /// Each one's first element, and its length.
    arrays: Vec<(Object, u32)>,
    /// How many objects were looked at.
    pub work: u64,
}

/// The structs of one type that has pointers.
struct Nodes {
    ty: Type,
    fields: Vec<Field>,
    places: HashSet<Location>,
}

/// A number or a pointer, so far into whatever has it.
#[derive(PartialEq)]
struct Field {
    offset: u32,
    ty: Type,
}

impl Field {
    fn of(&self, at: Location) -> Object {
        Object { ty: self.ty.clone(), at: at.plus(self.offset) }
    }
}

/// The first of the integers and pointers in a `ty`. A long array among them is left out.
fn fields(machine: &Machine, ty: &Type) -> Vec<Field> {
    let (types, mut found) = (&machine.program().types, Vec::new());
    let mut unread = vec![Field { offset: 0, ty: ty.clone() }];
    while let Some(Field { offset, ty }) = unread.pop().filter(|_| found.len() < MOST_FIELDS) {
        let part = |past: u32, ty: &Type| Field { offset: offset + past, ty: ty.clone() };
        match &ty.kind {
            Kind::Int(_) | Kind::Pointer(_) => found.push(part(0, &ty)),
            _ if machine.size_of(&ty) == 0 || types.shown(&ty).is_some() => {}
            &Kind::Array(ref element, Some(length))
                if length <= FEW_ROWS || element.pointee().is_some() =>
            {
                let (size, length) = (machine.size_of(element), length.min(FEW_ROWS));
                unread.extend((0..length).rev().map(|index| part(index * size, element)));
            }
            _ => unread.extend(types.members(&ty).iter().rev().map(|it| part(it.offset, &it.ty))),
        }
    }
    found
}

impl<'a> Survey<'a> {
    pub fn of(machine: &'a Machine) -> Self {
        let mut survey = Self { machine, nodes: Vec::new(), arrays: Vec::new(), work: 0 };
        let locals = machine.calls().flat_map(|(_, variables)| variables);
        let mut unread: Vec<Object> = machine.globals().chain(locals).map(|it| it.1).collect();
        let (mut blocks, mut seen) = (machine.heap_blocks(), HashSet::new());
        loop {
            let (ty, block) = match unread.pop() {
                Some(object) => match (object.ty.pointee(), machine.target(&object)) {
                    (Some(ty), Target::Live(Location { block: Some(block), offset: 0 })) => {
                        (Some(ty.clone()), block)
                    }
                    _ => {
                        survey.visit(object, &mut unread);
                        continue;
                    }
                },
                None if let Some(block) = blocks.next() => (machine.made_as(block).cloned(), block),
                None => return survey,
            };
            let Some(ty) = ty.filter(|_| !machine.is_inner(block)) else { continue };
            let count =
                machine.block_size(block).and_then(|it| it.checked_div(machine.size_of(&ty)));
            if let Some(count) = count.filter(|_| seen.insert(block)) {
                survey.visit_array(
                    Object { ty, at: Location::start_of(block) },
                    count,
                    &mut unread,
                );
            }
        }
    }

    fn visit(&mut self, object: Object, unread: &mut Vec<Object>) {
        let (machine, types) = (self.machine, &self.machine.program().types);
        self.work += 1;
        match &object.ty.kind {
            Kind::Array(element, Some(count)) => {
                let first = Object { ty: Type::clone(element), at: object.at };
                self.visit_array(first, *count, unread);
            }
            Kind::Struct(_) if types.shown(&object.ty).is_none() => {
                let known = self.nodes.iter().position(|nodes| nodes.ty.kind == object.ty.kind);
                let index = known.unwrap_or_else(|| {
                    let (ty, fields) = (object.ty.clone(), fields(machine, &object.ty));
                    self.nodes.push(Nodes { ty, fields, places: HashSet::new() });
                    self.nodes.len() - 1
                });
                self.nodes[index].places.insert(object.at);
                unread.extend(types.members(&object.ty).iter().map(|member| Object {
                    ty: member.ty.clone(),
                    at: object.at.plus(member.offset),
                }));
            }
            _ => {}
        }
    }

    fn visit_array(&mut self, first: Object, count: u32, unread: &mut Vec<Object>) {
        let size = self.machine.size_of(&first.ty);
        let has_pointers =
            || fields(self.machine, &first.ty).iter().any(|field| field.ty.pointee().is_some());
        if size > 0 && (count <= FEW_ROWS || has_pointers()) {
            let element = |index| Object { ty: first.ty.clone(), at: first.at.plus(index * size) };
            unread.extend((0..count).map(element));
        }
        self.arrays.extend((count > 1).then_some((first, count)));
    }

    /// Whether such a structure has the cells of `snake` in their order, from either end.
    pub fn holds(&self, shape: Shape, snake: &[Cell], board: &Board) -> bool {
        let (cols, rows) = (i64::from(board.cols), i64::from(board.rows));
        // Each way of writing a cell is one or two numbers, each so many `x` and so many `y`.
        let spellings: [&[(i64, i64)]; 3] = [&[(1, 0), (0, 1)], &[(1, cols)], &[(rows, 1)]];
        let reversed: Vec<Cell> = snake.iter().rev().copied().collect();
        [snake, &reversed].into_iter().any(|cells| {
            let column = |&(of_x, of_y): &(i64, i64)| -> Vec<i64> {
                cells.iter().map(|it| of_x * i64::from(it.x) + of_y * i64::from(it.y)).collect()
            };
            spellings.iter().any(|spelling| {
                let columns: Vec<_> = spelling.iter().map(column).collect();
                match shape {
                    Shape::Array => columns.iter().all(|column| self.an_array_has(column)),
                    _ => self.links().any(|link| link.carries(shape, &columns)),
                }
            })
        })
    }

    /// Whether there is such a structure, whatever it holds.
    pub fn has(&self, shape: Shape) -> bool {
        self.links().any(|link| {
            let mut starts = link.nodes.places.iter().copied();
            match shape {
                Shape::Tree => starts.any(|node| link.forks_at(node)),
                Shape::Circular => link.has_ring(),
                _ => {
                    let mut chains = starts.filter_map(|start| link.chain(start, LEAST_NODES));
                    chains.any(|chain| shape != Shape::Doubly || link.leads_back(&chain))
                }
            }
        })
    }

    fn links(&self) -> impl Iterator<Item = Link<'_>> {
        self.nodes.iter().flat_map(|nodes| Link::all(self.machine, nodes))
    }

    /// In slots that follow each other, perhaps going round to slot 0.
    fn an_array_has(&self, numbers: &[i64]) -> bool {
        let machine = self.machine;
        self.arrays.iter().filter(|(_, count)| *count as usize >= numbers.len()).any(
            |(first, count)| {
                let size = machine.size_of(&first.ty);
                fields(machine, &first.ty).iter().filter(|field| field.ty.int().is_some()).any(
                    |field| {
                        let matched = |start: u32, wanted: &[i64]| {
                            let held = (start..*count)
                                .map(|at| machine.read(&field.of(first.at.plus(at * size))));
                            held.zip(wanted)
                                .take_while(|(held, wanted)| *held == Some(**wanted))
                                .count()
                        };
                        (0..*count).any(|start| {
                            (1..=matched(start, numbers))
                                .any(|done| done + matched(0, &numbers[done..]) == numbers.len())
                        })
                    },
                )
            },
        )
    }
}

/// One of the pointers that each node of a type has.
#[derive(Clone, Copy)]
struct Link<'a> {
    machine: &'a Machine,
    nodes: &'a Nodes,
    field: &'a Field,
}

impl<'a> Link<'a> {
    fn all(machine: &'a Machine, nodes: &'a Nodes) -> impl Iterator<Item = Self> {
        let pointers = nodes.fields.iter().filter(|field| field.ty.pointee().is_some());
        pointers.map(move |field| Self { machine, nodes, field })
    }

    fn others(self) -> impl Iterator<Item = Self> {
        Self::all(self.machine, self.nodes).filter(move |other| other.field != self.field)
    }

    /// The node that it leads to. Its declared type does not matter, as it does not to gcc.
    fn after(self, node: Location) -> Option<Location> {
        let Target::Live(next) = self.machine.target(&self.field.of(node)) else { return None };
        self.nodes.places.contains(&next).then_some(next)
    }

    fn walk(self, start: Location) -> impl Iterator<Item = Location> {
        std::iter::successors(Some(start), move |&node| self.after(node))
    }

    fn chain(self, start: Location, length: usize) -> Option<Vec<Location>> {
        let mut seen = HashSet::new();
        let chain: Vec<_> =
            self.walk(start).take(length).take_while(|&it| seen.insert(it)).collect();
        (chain.len() == length).then_some(chain)
    }

    fn leads_back(self, chain: &[Location]) -> bool {
        self.others()
            .any(|back| chain.array_windows().all(|&[one, next]| back.after(next) == Some(one)))
    }

    /// Whether some chain has each of `columns` in one of its nodes' fields.
    fn carries(self, shape: Shape, columns: &[Vec<i64>]) -> bool {
        let has = |start: Location, column: &Vec<i64>| {
            self.nodes.fields.iter().filter(|field| field.ty.int().is_some()).any(|field| {
                let held = self.walk(start).map(|node| self.machine.read(&field.of(node)));
                held.take(column.len()).eq(column.iter().copied().map(Some))
            })
        };
        let starts = self.nodes.places.iter().copied();
        let starts = starts.filter(|&start| columns.iter().all(|column| has(start, column)));
        starts.filter_map(|start| self.chain(start, columns[0].len())).any(|chain| match shape {
            // A header node may lie between the ends.
            Shape::Circular => {
                self.walk(chain[0]).skip(chain.len()).take(2).any(|it| it == chain[0])
            }
            Shape::Doubly => self.leads_back(&chain),
            _ => true,
        })
    }

    fn has_ring(self) -> bool {
        let mut seen = HashSet::new();
        self.nodes.places.iter().any(|&start| {
            let path: Vec<_> = self.walk(start).take_while(|&node| seen.insert(node)).collect();
            let again = path.last().and_then(|&last| self.after(last));
            path.iter()
                .rev()
                .position(|&node| Some(node) == again)
                .is_some_and(|back| back + 1 >= LEAST_NODES)
        })
    }

    /// Whether it and another lead to two children, and not to a node's neighbours in a list.
    fn forks_at(self, node: Location) -> bool {
        self.others().any(|other| {
            let (Some(left), Some(right)) = (self.after(node), other.after(node)) else {
                return false;
            };
            let family = [node, left, right];
            let onward = [self, other].into_iter().flat_map(|it| [it.after(left), it.after(right)]);
            left != right && onward.flatten().all(|next| !family.contains(&next))
        })
    }
}
