//! Variables that stand at what they point to or index, as small tags.

use super::graph::{Aim, Graph, Home, Thing};
use crate::diagram::handles::Bytes;
use crate::machine::{Location, Object};
use crate::session::{ArrayRole, Indexing, Usage};

/// Hints are taken from `main`, and from so many of the innermost calls.
const HINTING_CALLS: usize = 12;

/// What an arrow can end on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Bytes(Bytes),
    /// The same, for a pointer that is as good as another name for the array or struct there.
    Name(Bytes),
    /// Just past an array, which ends here.
    End(Location),
    /// An index of the array that starts here. It may be one too low or too high.
    Slot(Location, i64),
    /// The same for the second index of a grid.
    Column(Location, i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Points,
    Indexes,
    /// It is a reference to it, or its own name.
    Names,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub name: String,
    /// Several, if calls share the name and the target. None for a mere word.
    pub variables: Vec<Object>,
    pub spot: Spot,
    pub relation: Relation,
    /// Whether it belongs to a call that is waiting for another.
    pub is_outer: bool,
}

/// The pointers and references, the innermost call's first.
pub fn pointers(graph: &Graph, indexing: &Indexing) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    // Those are plainer on their calls' lines, as `T = root`.
    let is_waiting_reference =
        |thing: &Thing| graph.is_waiting(thing) && thing.object.ty.referent().is_some();
    let variables = graph.calls.iter().rev().flat_map(|call| call.things.clone());
    for thing in variables.chain(graph.globals.clone()).map(|index| &graph.things[index]) {
        let name = thing.name.clone().unwrap_or_default();
        let spot = match graph.aim(&thing.object) {
            Some(Aim::At(bytes)) if indexing.is_cursor(&name) => Spot::Bytes(bytes),
            Some(Aim::At(bytes)) => Spot::Name(bytes),
            Some(Aim::End(at)) => Spot::End(at),
            _ => continue,
        };
        if let Some(same) = marks.iter_mut().find(|it| it.name == name && it.spot == spot) {
            same.variables.push(thing.object.clone());
        } else if graph.is_prominent(thing) && !is_waiting_reference(thing) {
            let call = if let Home::Call(depth) = thing.home { Some(depth) } else { None };
            let is_taken = marks.iter().any(|other| other.name == name);
            let is_reference = thing.object.ty.referent().is_some();
            marks.push(Mark {
                name: match call.filter(|_| is_taken) {
                    Some(depth) => format!("{}:{name}", graph.calls[depth].function.name),
                    None => name,
                },
                variables: vec![thing.object.clone()],
                spot,
                relation: if is_reference { Relation::Names } else { Relation::Points },
                is_outer: graph.is_waiting(thing),
            });
        }
    }
    marks
}

/// What the calls under way and the globals say of arrays, each with whether it is a caller's.
///
/// A caller's indices stay only through a call that has none, as one that swaps two elements.
pub fn usages(graph: &Graph, indexing: &Indexing) -> Vec<(Usage, bool)> {
    let (machine, depth) = (graph.machine, graph.calls.len());
    let is_index = |usage: &Usage| matches!(usage.role, ArrayRole::Index { .. });
    let mut usages: Vec<(Usage, bool)> = Vec::new();
    let calls = graph.calls.iter().enumerate().rev();
    for (nth, call) in calls.filter(|&(nth, _)| nth == 0 || nth + HINTING_CALLS >= depth) {
        let is_outer = nth + 1 < depth;
        let span = machine.call_span().filter(|_| is_outer).unwrap_or(machine.span());
        let indexes = nth + 2 >= depth && !usages.iter().any(|(usage, _)| is_index(usage));
        let own = indexing.in_call(machine, (call.function, &call.locals), span).into_iter();
        usages.extend(own.filter(|it| indexes || !is_index(it)).map(|it| (it, is_outer)));
    }
    usages.extend(indexing.of_globals(machine).into_iter().map(|usage| (usage, false)));
    usages
}
