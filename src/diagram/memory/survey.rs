//! What any memory holds: variables call by call, and rows of whatever they lead to.

use std::collections::{HashSet, VecDeque};

use crate::c::{Int, Kind, Type};
use crate::diagram::scene::Scene;
use crate::machine::{BlockId, Location, Machine, Object};
use crate::session::{Slots, coordinates};

/// Each is more than any window shows.
const MOST_OBJECTS: usize = 4000;
const MOST_ROWS: usize = 200;
const MOST_FIELDS: usize = 12;
const INNERMOST_CALLS: usize = 40;

pub type Field = (String, Object);

pub enum Entry {
    Heading(String),
    Variable(Field),
}

pub struct Row {
    pub caption: Option<String>,
    pub members: Members,
    pub is_leaked: bool,
}

pub enum Members {
    Array(Slots),
    Chain(Vec<Object>),
    /// A level of a tree: its nodes, each with its place among all so many from left to right.
    Level(Vec<(Object, usize)>, usize),
}

impl Members {
    pub fn len(&self) -> usize {
        match self {
            Self::Array(slots) => slots.room as usize,
            Self::Chain(nodes) => nodes.len(),
            Self::Level(nodes, _) => nodes.len(),
        }
    }

    pub fn get(&self, index: usize) -> Object {
        match self {
            Self::Array(slots) => slots.slot(index as u32),
            Self::Chain(nodes) => nodes[index].clone(),
            Self::Level(nodes, _) => nodes[index].0.clone(),
        }
    }

    /// The member that `at` lies in.
    pub fn index_of(&self, machine: &Machine, at: Location) -> Option<usize> {
        if let Self::Array(slots) = self {
            return slots.index_at(at).map(|index| index as usize);
        }
        (0..self.len()).find(|&index| {
            let node = self.get(index);
            node.at.overlaps(machine.size_of(&node.ty), at, 1)
        })
    }
}

/// The parts of an object that get a box each, and the arrays among them that get a row.
pub fn parts(machine: &Machine, name: &str, object: &Object) -> (Vec<Field>, Vec<Field>) {
    let (mut boxes, mut arrays) = (Vec::new(), Vec::new());
    let mut unopened = vec![(name.to_owned(), object.clone())];
    while let Some((name, object)) =
        unopened.pop().filter(|_| boxes.len() + arrays.len() < MOST_FIELDS)
    {
        let members = machine.program().types.members(&object.ty);
        let is_point = members.len() == 2
            && coordinates(machine, &object)
                .is_some_and(|(x, _)| x.at == object.at && members[0].ty.int().is_some());
        match object.ty.kind {
            Kind::Array(..) => arrays.push((name, object)),
            Kind::Struct(_) if !is_point => {
                unopened.extend(members.iter().take(MOST_FIELDS).rev().filter_map(|member| {
                    let name = if name.is_empty() {
                        member.name.to_string()
                    } else {
                        format!("{name}.{}", member.name)
                    };
                    Some((name, machine.member(&object, &member.name)?))
                }))
            }
            _ => boxes.push((name, object)),
        }
    }
    (boxes, arrays)
}

pub struct Survey<'a> {
    machine: &'a Machine,
    pub entries: Vec<Entry>,
    pub rows: Vec<Row>,
    seen: HashSet<BlockId>,
    /// Pointers that have not been followed.
    leads: VecDeque<Object>,
    is_leaked: bool,
}

impl<'a> Survey<'a> {
    pub fn of(scene: Scene<'a>) -> Self {
        let machine = scene.lane.machine();
        let (entries, rows, seen, leads) = Default::default();
        let mut survey = Self { machine, entries, rows, seen, leads, is_leaked: false };
        let globals: Vec<_> = machine.globals().collect();
        survey.add_variables(scene.language.say("diagram-globals"), &globals, true);
        let outer = machine.depth().saturating_sub(INNERMOST_CALLS);
        let calls = machine.calls().enumerate();
        for (_, (function, locals)) in calls.filter(|(depth, _)| *depth == 0 || *depth >= outer) {
            survey.add_variables(format!("{}()", function.name), &locals, false);
        }
        survey.follow_leads();
        survey.is_leaked = true;
        for &block in scene.lane.leaked.iter().take(MOST_ROWS) {
            survey.add_lost(block);
        }
        survey
    }

    fn add_variables(&mut self, heading: String, variables: &[(&str, Object)], may_vanish: bool) {
        self.entries.push(Entry::Heading(heading));
        for (name, object) in variables.iter().take(MOST_ROWS) {
            let (boxes, arrays) = parts(self.machine, name, object);
            self.leads.extend(boxes.iter().map(|(_, object)| object.clone()));
            self.entries.extend(boxes.into_iter().map(Entry::Variable));
            arrays.into_iter().for_each(|(name, array)| self.add_array(Some(name), &array));
        }
        self.entries.pop_if(|last| may_vanish && matches!(last, Entry::Heading(_)));
    }

    fn add_row(&mut self, caption: Option<String>, members: Members) {
        let objects: Vec<Object> =
            (0..members.len().min(MOST_OBJECTS / 8)).map(|index| members.get(index)).collect();
        self.rows.push(Row { caption, members, is_leaked: self.is_leaked });
        for object in &objects {
            let (boxes, arrays) = parts(self.machine, "", object);
            self.leads.extend(
                boxes.into_iter().map(|(_, part)| part).filter(|part| part.ty.pointee().is_some()),
            );
            for (name, array) in arrays {
                // In a long row an array stays in its box, unless it leads somewhere.
                if objects.len() == 1 {
                    self.add_array(Some(name), &array);
                } else {
                    let elements = (0..MOST_FIELDS as i64 * 4)
                        .map_while(|index| self.machine.element(&array, index));
                    self.leads.extend(elements.filter(|element| element.ty.pointee().is_some()));
                }
            }
        }
    }

    fn add_array(&mut self, name: Option<String>, array: &Object) {
        let Some(slots) = Slots::of(self.machine, array)
            .filter(|slots| slots.room > 0 && self.rows.len() < MOST_ROWS)
        else {
            return;
        };
        if !matches!(slots.slot(0).ty.kind, Kind::Array(..)) {
            return self.add_row(name, Members::Array(slots));
        }
        for index in 0..slots.room.min(MOST_ROWS as u32) {
            self.add_array(
                Some(format!("{}[{index}]", name.as_deref().unwrap_or_default())),
                &slots.slot(index),
            );
        }
    }

    fn follow_leads(&mut self) {
        while let Some(pointer) = self.leads.pop_front().filter(|_| self.rows.len() < MOST_ROWS) {
            if let Some(target) = self.machine.follow(&pointer) {
                self.add_block(target);
            }
        }
    }

    /// The whole heap block that `target` is in, as so many of its type.
    fn add_block(&mut self, target: Object) {
        let Some(block) = target.at.block.filter(|&block| self.seen.insert(block)) else {
            return;
        };
        let size = self.machine.block_size(block).unwrap_or(0);
        // A block that is too small for its type is shown as the bytes that it has.
        let ty = if (1..=size).contains(&self.machine.size_of(&target.ty)) {
            target.ty
        } else {
            Int::U8.into()
        };
        let count = size / self.machine.size_of(&ty);
        let at = Location::start_of(block);
        match ty.kind {
            Kind::Struct(_) if count == 1 => self.add_linked(Object { ty, at }),
            _ => {
                self.add_array(None, &Object { ty: Kind::Array(ty.into(), Some(count)).into(), at })
            }
        }
    }

    /// The nodes of its own type that a node's pointers lead to, pointer by pointer.
    fn links(&self, node: &Object) -> Vec<Option<Object>> {
        let (boxes, _) = parts(self.machine, "", node);
        let own = boxes
            .iter()
            .filter(|(_, part)| part.ty.pointee().is_some_and(|to| to.kind == node.ty.kind));
        let is_whole = |to: &Object| {
            to.at.block.and_then(|block| self.machine.block_size(block))
                == Some(self.machine.size_of(&to.ty))
        };
        own.map(|(_, pointer)| self.machine.follow(pointer).filter(is_whole)).collect()
    }

    fn is_new(&mut self, node: &Object) -> bool {
        self.seen.len() < MOST_OBJECTS && node.at.block.is_some_and(|block| self.seen.insert(block))
    }

    fn add_linked(&mut self, first: Object) {
        let links = self.links(&first);
        let leads_back =
            |to: &Object| self.links(to).iter().flatten().any(|back| back.at == first.at);
        if links.len() > 1 && !links.iter().flatten().any(leads_back) {
            return self.add_tree(first);
        }
        let mut chain = vec![first];
        while let Some(next) = self
            .links(&chain[chain.len() - 1])
            .into_iter()
            .flatten()
            .rfind(|next| self.is_new(next))
        {
            chain.push(next);
        }
        // A chain that runs into the front of another is drawn in one row with it.
        let onward: Vec<_> =
            self.links(&chain[chain.len() - 1]).into_iter().flatten().map(|node| node.at).collect();
        let continues = |row: &Row| {
            row.is_leaked == self.is_leaked
                && matches!(&row.members, Members::Chain(nodes) if onward.contains(&nodes[0].at))
        };
        let joined = self.rows.iter().position(continues);
        self.add_row(None, Members::Chain(chain));
        if let Some(index) = joined
            && let Some(own) =
                self.rows.iter().rposition(|row| matches!(row.members, Members::Chain(_)))
            && let Members::Chain(front) = self.rows.remove(own).members
            && let Members::Chain(nodes) = &mut self.rows[index].members
        {
            nodes.splice(..0, front);
        }
    }

    fn add_tree(&mut self, root: Object) {
        let (mut levels, mut count): (Vec<Vec<(Object, usize)>>, _) = (Vec::new(), 0);
        // A node comes up twice: to be opened, and then in its place after its first child.
        let mut pending = vec![(root, 0, false)];
        while let Some((node, depth, is_open)) = pending.pop() {
            if is_open {
                levels.resize_with(levels.len().max(depth + 1), Vec::new);
                levels[depth].push((node, count));
                count += 1;
                continue;
            }
            let mut children: Vec<_> = self
                .links(&node)
                .into_iter()
                .map(|child| Some((child.filter(|child| self.is_new(child))?, depth + 1, false)))
                .collect();
            children.insert(1, Some((node, depth, true)));
            pending.extend(children.into_iter().rev().flatten());
        }
        for level in levels.into_iter().take(MOST_ROWS) {
            self.add_row(None, Members::Level(level, count));
        }
    }

    /// No pointer says what a leaked block is, so it is taken for a struct of its size.
    fn add_lost(&mut self, block: BlockId) {
        let program = self.machine.program();
        let locals = program.functions.iter().flat_map(|function| &function.frame.variables);
        let mut pointees =
            program.globals.iter().chain(locals).filter_map(|variable| variable.ty.pointee());
        let size = self.machine.block_size(block).unwrap_or(0);
        let fits =
            |ty: &&Type| matches!(ty.kind, Kind::Struct(_)) && self.machine.size_of(ty) == size;
        let ty = pointees
            .find(fits)
            .cloned()
            .unwrap_or(if size.is_multiple_of(4) { Int::I32 } else { Int::U8 }.into());
        self.add_block(Object { ty, at: Location::start_of(block) });
        self.follow_leads();
    }
}
