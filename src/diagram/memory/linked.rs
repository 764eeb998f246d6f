//! The nodes of one type, as lists or as trees.
//!
//! Members' names are hints, which decide while there are too few nodes to tell. They choose only
//! which pointers are drawn straight.

use std::collections::HashMap;
use std::rc::Rc;

use super::figure::{Branch, Link, Linkage, List, Shape, Tree};
use super::focus::Focus;
use super::graph::Graph;
use crate::c::Type;
use crate::lesson::Form;
use crate::machine::{Location, Object, Target};

/// Links are looked for among so many of a struct's leaves.
const MOST_LEAVES: usize = 300;
/// So many nodes are asked whether two links undo each other.
const SAMPLE: usize = 200;
const BACK_WORDS: [&str; 7] = ["pre", "prior", "back", "llink", "parent", "father", "last"];
const ONWARD_WORDS: [&str; 3] = ["next", "succ", "rlink"];
const CHILD_WORDS: [&str; 6] = ["child", "left", "son", "kid", "lc", "first"];
const FLAG_WORDS: [&str; 2] = ["tag", "thread"];

pub struct Node {
    pub at: Location,
    pub is_leaked: bool,
}

pub struct Family<'a> {
    graph: &'a Graph<'a>,
    /// From the oldest on.
    nodes: Vec<Node>,
    by_start: HashMap<Location, usize>,
    pub linkage: Rc<Linkage>,
    pub form: Form,
    pub may_be_tree: bool,
}

fn is_called(link: &Link, words: &[&str]) -> bool {
    let name = link.name.to_lowercase();
    words.iter().any(|word| name.contains(word))
}

fn leaves_of(graph: &Graph, ty: &Type) -> Vec<Link> {
    let whole = Object { ty: ty.clone(), at: Location { block: None, offset: 0 } };
    let leaves = graph.leaves.of(&whole, MOST_LEAVES).enumerate();
    leaves
        .map(|(leaf, it)| Link {
            leaf,
            name: it.name,
            ty: it.object.ty,
            offset: it.object.at.offset,
            lands: 0,
        })
        .collect()
}

/// The members of a struct that point to another of its type, or to the same part of another.
pub fn links_of(graph: &Graph, ty: &Type) -> Vec<Link> {
    let link = |link: Link| {
        let pointee = link.ty.pointee()?;
        let is_hook = |member: &&crate::c::Member| {
            let size = graph.machine.size_of(&member.ty);
            member.ty.kind == pointee.kind
                && member.ty.is_aggregate()
                && (member.offset..member.offset + size).contains(&link.offset)
        };
        let hook = || graph.leaves.members(ty).find(is_hook).map(|member| member.offset);
        Some(Link { lands: if pointee.kind == ty.kind { 0 } else { hook()? }, ..link })
    };
    leaves_of(graph, ty).into_iter().filter_map(link).collect()
}

impl<'a> Family<'a> {
    pub fn new(graph: &'a Graph, ty: &Type, nodes: Vec<Node>, wish: Option<Form>) -> Self {
        let (ty, size, onward) = (ty.clone(), graph.machine.size_of(ty), links_of(graph, ty));
        let by_start = nodes.iter().map(|node| node.at).zip(0..).collect();
        let may_be_tree = onward.len() > 1;
        let linkage = Rc::new(Linkage { ty, size, onward, back: None, flags: Vec::new() });
        let mut family = Self { graph, nodes, by_start, linkage, form: Form::List, may_be_tree };
        let (mut onward, ty) = (family.linkage.onward.clone(), family.linkage.ty.clone());
        let back = family.back_link(&onward).map(|index| onward.remove(index));
        let is_branching = onward.iter().any(|link| is_called(link, &CHILD_WORDS));
        let next = onward.iter().position(|link| is_called(link, &ONWARD_WORDS));
        let is_list = onward.len() == 1
            || !is_branching
                && onward.iter().filter(|it| is_called(it, &ONWARD_WORDS)).count() == 1;
        let wish = wish.filter(|wish| matches!(wish, Form::List | Form::Tree) && may_be_tree);
        family.form = wish.unwrap_or(if is_list { Form::List } else { Form::Tree });
        if family.form == Form::List {
            onward = vec![onward.swap_remove(next.unwrap_or(onward.len() - 1))];
        }
        let mut flags = leaves_of(graph, &ty);
        flags.retain(|flag| flag.ty.int().is_some() && is_called(flag, &FLAG_WORDS));
        if flags.len() != onward.len() || family.form == Form::List {
            flags.clear();
        }
        family.linkage = Rc::new(Linkage { ty, size, onward, back, flags });
        family
    }

    /// The link that leads back along the others.
    fn back_link(&self, links: &[Link]) -> Option<usize> {
        let undoes = |&back: &usize| {
            let onward = || links.iter().enumerate().filter(|&(index, _)| index != back);
            let (mut all, mut undone) = (0, 0);
            for node in 0..self.nodes.len().min(SAMPLE) {
                for child in onward().filter_map(|(_, link)| self.follow(node, link)) {
                    all += 1;
                    undone += usize::from(self.follow(child, &links[back]) == Some(node));
                }
            }
            undone > 0 && 3 * undone >= 2 * all
        };
        let is_free = |&index: &usize| {
            let name = links[index].name.to_lowercase();
            !name.contains("child") && !is_called(&links[index], &ONWARD_WORDS)
        };
        let candidates =
            || (0..links.len()).filter(|_| (2..=4).contains(&links.len())).filter(is_free);
        let is_named = |&index: &usize| is_called(&links[index], &BACK_WORDS);
        let only_named =
            (0..links.len()).filter(is_free).find(is_named).filter(|_| links.len() > 1);
        only_named.or_else(|| candidates().find(undoes))
    }

    /// What is lost never takes along what is not.
    fn follow(&self, node: usize, link: &Link) -> Option<usize> {
        let Target::Live(at) = self.graph.machine.target(&link.of(self.nodes[node].at)) else {
            return None;
        };
        let start = Location { offset: at.offset.checked_sub(link.lands)?, ..at };
        let is_alike = |&other: &usize| self.nodes[other].is_leaked == self.nodes[node].is_leaked;
        self.by_start.get(&start).copied().filter(is_alike)
    }

    fn child(&self, node: usize, nth: usize) -> Option<usize> {
        let flag = self.linkage.flags.get(nth);
        let flag = flag.and_then(|flag| self.graph.machine.read(&flag.of(self.nodes[node].at)));
        self.follow(node, &self.linkage.onward[nth]).filter(|_| flag.is_none_or(|flag| flag == 0))
    }

    /// Each with whether it is leaked.
    pub fn shapes(&self, focus: &Focus) -> Vec<(Shape, bool)> {
        let is_kept = |at: Location| {
            self.graph.thing_at(at).and_then(|thing| {
                let start = self.graph.things[thing].object.at;
                let past = (at.offset - start.offset) / self.linkage.size * self.linkage.size;
                self.by_start.get(&start.plus(past)).copied()
            })
        };
        let wanted: Vec<usize> = focus.places().filter_map(is_kept).collect();
        let mut position = vec![None; self.nodes.len()];
        let groups = if self.form == Form::List { self.chains() } else { self.trees() };
        for (group, members) in groups.iter().enumerate() {
            (0..).zip(members).for_each(|(nth, &(node, _))| position[node] = Some((group, nth)));
        }
        let shape = |(group, members): (usize, &Vec<(usize, _)>)| {
            let own = wanted.iter().filter_map(|&node| position[node].filter(|it| it.0 == group));
            let (kept, linkage) = (own.map(|(_, nth)| nth).collect(), self.linkage.clone());
            let branches =
                members.iter().map(|&(node, parent)| Branch { at: self.nodes[node].at, parent });
            let shape = match self.form {
                Form::List => {
                    Shape::List(List { linkage, nodes: branches.map(|it| it.at).collect(), kept })
                }
                _ => Shape::Tree(Tree { linkage, nodes: branches.collect(), kept }),
            };
            (shape, self.nodes[members[0].0].is_leaked)
        };
        groups.iter().enumerate().map(shape).collect()
    }

    /// Where two chains meet, the longer goes on. A circle is whole, and starts at its oldest node.
    fn chains(&self) -> Vec<Group> {
        let count = self.nodes.len();
        let next: Vec<Option<usize>> = (0..count).map(|node| self.child(node, 0)).collect();
        let mut waits = vec![0; count];
        next.iter().flatten().for_each(|&node| waits[node] += 1);
        let heads: Vec<usize> = (0..count).filter(|&node| waits[node] == 0).collect();
        let mut longest: Vec<Option<(usize, usize)>> = vec![None; count];
        let mut ready = std::collections::VecDeque::from(heads.clone());
        while let Some(node) = ready.pop_front() {
            let Some(after) = next[node] else { continue };
            let length = longest[node].map_or(0, |(length, _)| length) + 1;
            if longest[after].is_none_or(|(best, _)| length > best) {
                longest[after] = Some((length, node));
            }
            waits[after] -= 1;
            ready.extend((waits[after] == 0).then_some(after));
        }
        let (mut chains, mut is_taken) = (Vec::new(), vec![false; count]);
        for first in (0..count).filter(|&node| waits[node] > 0).chain(heads) {
            let goes_on = |&node: &usize| {
                next[node]
                    .filter(|&it| waits[node] > 0 || longest[it].is_some_and(|it| it.1 == node))
            };
            let chain = std::iter::successors(Some(first), goes_on);
            let new = chain.take_while(|&node| !std::mem::replace(&mut is_taken[node], true));
            chains.push(new.map(|node| (node, None)).collect::<Group>());
        }
        chains.retain(|chain| !chain.is_empty());
        chains
    }

    /// Roots are those with no parent, and then those that variables point to.
    fn trees(&self) -> Vec<Group> {
        let (count, links) = (self.nodes.len(), 0..self.linkage.onward.len());
        let children =
            |node| links.clone().filter_map(move |nth| Some((nth, self.child(node, nth)?)));
        let mut has_parent = vec![false; count];
        (0..count).flat_map(children).for_each(|(_, child)| has_parent[child] = true);
        let variables = self.graph.things.iter().take_while(|thing| thing.is_variable());
        let pointed =
            variables.filter_map(|it| self.by_start.get(&self.graph.target(&it.object)?.at));
        let orphans = (0..count).filter(|&node| !has_parent[node]);
        let (mut trees, mut is_taken) = (Vec::new(), vec![false; count]);
        for root in orphans.chain(pointed.copied()).chain(0..count) {
            let (mut tree, mut unread) = (Group::new(), vec![(root, None)]);
            while let Some((node, parent)) = unread.pop() {
                if !std::mem::replace(&mut is_taken[node], true) {
                    let own = children(node).rev().map(|(nth, it)| (it, Some((tree.len(), nth))));
                    unread.extend(own);
                    tree.push((node, parent));
                }
            }
            trees.extend((!tree.is_empty()).then_some(tree));
        }
        trees
    }
}

/// Nodes by their numbers, each with its [`Branch::parent`].
type Group = Vec<(usize, Option<(usize, usize)>)>;
