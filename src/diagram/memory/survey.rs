//! The second stage: every thing goes into a figure, or stays a variable of its call.

use std::collections::{HashMap, HashSet};

use super::arrays::Shaper;
use super::figure::{Chain, Figure, Hanging, List, Shape};
use super::focus::Focus;
use super::graph::{Graph, Home, Thing};
use super::items::Items;
use super::leaves::is_text;
use super::linked::{Family, Node, links_of};
use super::marks::{self, Mark, Relation, Spot};
use crate::c::{Kind, Type};
use crate::diagram::handles::{Bytes, Menu};
use crate::diagram::scene::Scene;
use crate::lesson::Form;
use crate::machine::{Location, Object};

/// Only so many figures are ever drawn, besides those in focus.
const MOST_FIGURES: usize = 48;
/// So many elements of an array are looked at for what they lead to, and so many leaves of each.
const MOST_SLOTS: usize = 2048;
const MOST_LEAVES: usize = 16;

pub struct Survey {
    /// In the order in which they are drawn.
    pub figures: Vec<Figure>,
    /// The things that there can be no room for.
    pub others: Vec<Bytes>,
    /// For each thing, whether it is in a figure or among the others.
    pub is_figured: Vec<bool>,
    pub marks: Vec<Mark>,
    /// The small blocks that are written in the box of their only pointer, by where that is.
    pub inlined: HashMap<Location, Object>,
}

struct Surveyor<'a> {
    shaper: Shaper<'a>,
    graph: &'a Graph<'a>,
    figures: Vec<Figure>,
    is_figured: Vec<bool>,
}

impl Survey {
    pub fn of(scene: Scene, graph: &Graph, focus: &Focus) -> Self {
        let indexing = &scene.lane.now.program.indexing;
        let (usages, marks) = (marks::usages(graph, indexing), marks::pointers(graph, indexing));
        let (wishes, tree_types) = (&scene.moment.lesson.shapes, Vec::new());
        let shaper = Shaper { scene, graph, focus, indexing, wishes, tree_types, usages, marks };
        let is_figured = vec![false; graph.things.len()];
        let mut surveyor = Surveyor { shaper, graph, figures: Vec::new(), is_figured };
        surveyor.add_nodes();
        let inlined = surveyor.inline();
        let mut others = surveyor.add_objects();
        surveyor.hang();
        let Surveyor { shaper, figures, is_figured, .. } = surveyor;
        let mut figures = in_order(graph, figures);
        let mut nth = 0;
        let is_surplus = |figure: &mut Figure| {
            nth += 1;
            nth > MOST_FIGURES && !figure.things.iter().any(|&thing| focus.is_in(thing))
        };
        others.extend(figures.extract_if(.., is_surplus).flat_map(|figure| figure.things));
        others.extend(&graph.uncharted);
        Self { figures, others, is_figured, marks: shaper.marks, inlined }
    }
}

impl Surveyor<'_> {
    fn add_nodes(&mut self) {
        let (graph, mut links) = (self.graph, HashMap::new());
        let mut families: Vec<(Type, Vec<Node>)> = Vec::new();
        for (index, thing) in graph.things.iter().enumerate() {
            let ty = thing.object.ty.element().unwrap_or(&thing.object.ty);
            let Kind::Struct(id) = ty.kind else { continue };
            let links = links.entry(id).or_insert_with(|| links_of(graph, ty));
            let starts = match Items::of(graph.machine, &thing.object) {
                _ if links.is_empty() => continue,
                Some(pool) => self.pooled(thing, &pool, links),
                None => vec![thing.object.at],
            };
            self.is_figured[index] = !starts.is_empty();
            if let Some(name) =
                thing.name.clone().filter(|_| thing.is_variable() && thing.object.ty == *ty)
            {
                self.name_node(name, thing.bytes());
            }
            let family =
                families.iter().position(|(other, _)| other.kind == ty.kind).unwrap_or_else(|| {
                    families.push((ty.unqualified(), Vec::new()));
                    families.len() - 1
                });
            let is_leaked = thing.home == Home::Leaked;
            families[family].1.extend(starts.into_iter().map(|at| Node { at, is_leaked }));
        }
        for (ty, nodes) in families {
            let name = graph.machine.program().types.name(&ty);
            let family = Family::new(graph, &ty, nodes, self.shaper.wishes.get(&name).copied());
            self.shaper.tree_types.extend((family.form == Form::Tree).then_some(ty));
            let menu = Menu { name, forms: vec![Form::List, Form::Tree], form: family.form };
            for (shape, is_leaked) in family.shapes(self.shaper.focus) {
                let bytes = |at| family.linkage.bytes(at);
                let things = match &shape {
                    Shape::List(list) => list.nodes.iter().copied().map(bytes).collect(),
                    Shape::Tree(tree) => tree.nodes.iter().map(|node| bytes(node.at)).collect(),
                    _ => Vec::new(),
                };
                let menu = family.may_be_tree.then(|| menu.clone());
                self.figures.push(Figure {
                    name: None,
                    shape,
                    things,
                    menu,
                    is_leaked,
                    follows: false,
                });
            }
        }
    }

    fn name_node(&mut self, name: String, node: Bytes) {
        let (variables, spot, relation) = (Vec::new(), Spot::Bytes(node), Relation::Names);
        self.shaper.marks.push(Mark { name, variables, spot, relation, is_outer: false });
    }

    /// The elements of an array of nodes that are in use, if they are linked to each other.
    fn pooled(
        &mut self,
        thing: &Thing,
        pool: &Items,
        links: &[super::figure::Link],
    ) -> Vec<Location> {
        let is_wished = thing.name.as_ref().is_some_and(|it| self.shaper.wishes.contains_key(it));
        if pool.count > MOST_SLOTS || is_wished {
            return Vec::new();
        }
        let mut is_used = vec![false; pool.count];
        for (index, link) in
            (0..pool.count).flat_map(|index| links.iter().map(move |it| (index, it)))
        {
            let target = self.graph.target(&link.of(pool.at(index)));
            if let Some(other) =
                target.and_then(|it| pool.index_of(it.at)).filter(|&it| it != index)
            {
                (is_used[index], is_used[other]) = (true, true);
            }
        }
        if !is_used.contains(&true) {
            return Vec::new();
        }
        self.shaper
            .focus
            .places()
            .filter_map(|at| pool.index_of(at))
            .for_each(|it| is_used[it] = true);
        let (used, spare): (Vec<usize>, Vec<usize>) = (0..pool.count).partition(|&it| is_used[it]);
        let bytes = |index| Bytes { at: pool.at(index), size: pool.stride };
        if !spare.is_empty() {
            let things: Vec<Bytes> = spare.into_iter().map(bytes).collect();
            let (name, shape) = (thing.name.clone(), Shape::Spare(things.clone()));
            self.figures.push(Figure {
                name,
                shape,
                things,
                menu: None,
                is_leaked: false,
                follows: false,
            });
        }
        used.into_iter().map(|index| pool.at(index)).collect()
    }

    /// A string or a number on the heap goes into the node or the slot that alone points to it.
    fn inline(&mut self) -> HashMap<Location, Object> {
        let graph = self.graph;
        let is_small = |thing: &Thing| {
            !thing.is_variable() && (is_text(&thing.object.ty) || thing.object.ty.is_arithmetic())
        };
        if !graph.things.iter().any(is_small) {
            return HashMap::new();
        }
        let mut pointers: HashMap<usize, Vec<Option<Location>>> = HashMap::new();
        for (index, thing) in graph.things.iter().enumerate() {
            let is_slotted = self.is_figured[index] || thing.object.ty.element().is_some();
            let first = thing.object.ty.element().unwrap_or(&thing.object.ty);
            for leaf in
                graph.leaves.of(&thing.object, if first.is_arithmetic() { 0 } else { MOST_SLOTS })
            {
                let Some(to) = graph.target(&leaf.object) else { continue };
                let Some(target) = graph.thing_at(to.at) else { continue };
                let is_fit = is_slotted && to.at == graph.things[target].object.at;
                pointers.entry(target).or_default().push(is_fit.then_some(leaf.object.at));
            }
        }
        let mut inlined = HashMap::new();
        for (index, pointers) in pointers {
            let thing = &graph.things[index];
            if let [Some(pointer)] = pointers[..]
                && is_small(thing)
                && !self.shaper.focus.is_in(thing.bytes())
            {
                self.is_figured[index] = true;
                inlined.insert(pointer, thing.object.clone());
            }
        }
        inlined
    }

    /// Arrays, structs and the other blocks. Gives back those that are too many.
    fn add_objects(&mut self) -> Vec<Bytes> {
        let (graph, focus) = (self.graph, self.shaper.focus);
        let (mut chosen, mut others) = (Vec::new(), Vec::new());
        for (index, thing) in graph.things.iter().enumerate() {
            let is_small = graph.leaves.is_leaf(&thing.object.ty)
                && Items::of(graph.machine, &thing.object).is_none();
            let is_wanted = || graph.is_prominent(thing) || focus.is_in(thing.bytes());
            if self.is_figured[index] || thing.is_variable() && (is_small || !is_wanted()) {
                continue;
            }
            self.is_figured[index] = true;
            if chosen.len() < MOST_SLOTS || focus.is_in(thing.bytes()) {
                chosen.push(thing);
            } else {
                others.push(thing.bytes());
            }
        }
        // A struct may hold the indices of an array that is older than itself.
        chosen.sort_by_key(|thing| thing.object.ty.element().is_some());
        for &thing in &chosen {
            let key = thing.name.clone().unwrap_or_default();
            // A block that a variable points to has that variable's tag.
            let is_named = thing.is_variable()
                || key.contains(['.', '>']) && thing.object.ty.element().is_some();
            let is_inner = |other: &&Thing| matches!((thing.home, other.home), (Home::Call(own), Home::Call(its)) if own < its);
            let name = is_named.then(|| match thing.home {
                Home::Call(depth)
                    if chosen.iter().copied().filter(is_inner).any(|it| it.name == thing.name) =>
                {
                    format!("{}:{key}", graph.calls[depth].function.name)
                }
                _ => key.clone(),
            });
            let figure = self.shaper.figure(&thing.object, thing.size, name, &key);
            let (things, is_leaked) = (vec![thing.bytes()], thing.home == Home::Leaked);
            self.figures.push(Figure { things, is_leaked, ..figure });
        }
        others
    }

    /// Moves each list or row that starts at a slot of a column to that slot.
    fn hang(&mut self) {
        let graph = self.graph;
        let mut starts = HashMap::new();
        for (index, figure) in self.figures.iter().enumerate() {
            match &figure.shape {
                // A node that is about to be put in front leads to the slot's own first one.
                Shape::List(list) => {
                    starts.extend((0..2).zip(&list.nodes).map(|(nth, at)| (*at, (index, nth))))
                }
                Shape::Row(row)
                    if row.items.whole.at.block.is_some()
                        && graph.leaves.is_leaf(&row.items.element) =>
                {
                    starts.extend(
                        row.items.shown.is_none().then_some((row.items.whole.at, (index, 0))),
                    )
                }
                _ => {}
            }
        }
        let mut loose: Vec<Option<Figure>> = self.figures.drain(..).map(Some).collect();
        for index in 0..loose.len() {
            let Some(mut figure) = loose[index].take() else { continue };
            let Figure { shape, things, is_leaked, .. } = &mut figure;
            let shapes: Vec<&mut Shape> = match shape {
                Shape::Record(record) => record.arrays.iter_mut().map(|it| &mut it.shape).collect(),
                shape => vec![shape],
            };
            for shape in shapes {
                let Shape::Chains(array, hanging) = shape else { continue };
                let mut claims = Vec::new();
                for slot in 0..array.items.count.min(MOST_SLOTS) {
                    let element = array.items.get(slot);
                    let mut leaves = graph.leaves.of(&element, MOST_LEAVES).enumerate();
                    claims.extend(leaves.find_map(|(leaf, it)| {
                        Some((slot, leaf, *starts.get(&graph.target(&it.object)?.at)?))
                    }));
                }
                claims.sort_by_key(|&(.., (_, nth))| nth);
                for (slot, leaf, (other, nth)) in claims {
                    let other = &mut loose[other];
                    let is_alike = other.as_ref().is_some_and(|it| it.is_leaked == *is_leaked);
                    let Some(chain) = is_alike.then(|| take_from(other, nth)).flatten() else {
                        continue;
                    };
                    let own = Hanging { leaf, chain };
                    let bytes = own.bytes();
                    if bytes.iter().any(|&it| self.shaper.focus.is_in(it)) {
                        array.kept.push(slot);
                    }
                    things.extend(bytes);
                    hanging.insert(slot, own);
                }
            }
            loose[index] = Some(figure);
        }
        self.figures = loose.into_iter().flatten().collect();
    }
}

/// A row, or a list from its `nth` node on. The nodes before that stay.
fn take_from(figure: &mut Option<Figure>, nth: usize) -> Option<Chain> {
    if nth == 0 {
        return match figure.take()?.shape {
            Shape::List(list) => Some(Chain::List(list)),
            Shape::Row(array) => Some(Chain::Row(array)),
            _ => None,
        };
    }
    let Figure { shape: Shape::List(list), things, .. } = figure.as_mut()? else { return None };
    let nodes = Some(list.nodes.split_off(nth)).filter(|nodes| !nodes.is_empty())?;
    things.truncate(nth);
    let kept = list.kept.iter().filter_map(|index| index.checked_sub(nth)).collect();
    Some(Chain::List(List { linkage: list.linkage.clone(), nodes, kept }))
}

/// Variables as they were declared, then blocks by age and leaks last, with each figure followed
/// by the blocks that its fields point to. Pointer variables have no say, since they move.
fn in_order(graph: &Graph, figures: Vec<Figure>) -> Vec<Figure> {
    let things = |figure: &Figure| -> Vec<usize> {
        figure.things.iter().filter_map(|it| graph.thing_at(it.at)).collect()
    };
    let (mut owners, mut order) = (HashMap::new(), Vec::new());
    for (index, figure) in figures.iter().enumerate() {
        let things = things(figure);
        order.push((figure.is_leaked, things.iter().min().copied(), index));
        let blocks = things.into_iter().filter(|&thing| !graph.things[thing].is_variable());
        owners.extend(blocks.map(|thing| (thing, index)));
    }
    order.sort_unstable();
    let led_to = |index: usize| -> Vec<usize> {
        let Shape::Record(record) = &figures[index].shape else { return Vec::new() };
        let owner = |field: &super::leaves::Leaf| {
            owners.get(&graph.thing_at(graph.target(&field.object)?.at)?)
        };
        let is_alike = |&other: &usize| figures[other].is_leaked == figures[index].is_leaked;
        record.fields.iter().filter_map(owner).copied().filter(is_alike).collect()
    };
    let followers: HashSet<usize> = (0..figures.len()).flat_map(led_to).collect();
    order.sort_by_key(|&(is_leaked, _, index)| (is_leaked, followers.contains(&index)));
    let mut unread: Vec<usize> = order.into_iter().rev().map(|(.., index)| index).collect();
    let mut ranks = HashMap::new();
    while let Some(index) = unread.pop() {
        if !ranks.contains_key(&index) {
            ranks.insert(index, ranks.len());
            unread.extend(led_to(index).into_iter().rev());
        }
    }
    let mut figures: Vec<_> = figures.into_iter().enumerate().collect();
    figures.sort_by_key(|(index, _)| ranks.get(index));
    let placed = |(index, figure)| Figure { follows: followers.contains(&index), ..figure };
    figures.into_iter().map(placed).collect()
}
