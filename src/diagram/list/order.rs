//! The order in which a list's nodes are drawn.

use std::collections::HashSet;

use super::links::Links;
use crate::diagram::scene::Scene;
use crate::machine::{Location, Machine, Object, Target};
use crate::session::{Activity, End};

/// Nodes keep their places for a whole move, so that only the arrows change.
/// Those that were leaked earlier trail behind the tail. Also gives how many of them are left out,
/// for which the last place there is kept.
pub fn arrange(scene: Scene, list: &Links, linked: &[Object]) -> (Vec<Option<Object>>, usize) {
    let (lane, machine) = (scene.lane, scene.lane.machine());
    let is_settled = lane.activity != Activity::Working && lane.problem.is_none();
    let mut order = if is_settled { linked.to_vec() } else { (list.nodes)(list.outset) };
    let mut seen: HashSet<Location> = order.iter().map(|node| node.at).collect();
    let (mut lost, mut dangled) = (Vec::new(), Vec::new());
    let mut newcomers: Vec<Object> =
        linked.iter().filter(|node| seen.insert(node.at)).cloned().collect();
    if let Some(ty) = order.first().or(newcomers.first()).map(|node| node.ty.clone()) {
        let born = machine
            .heap_blocks()
            .rev()
            .take_while(|&block| list.outset.block_size(block).is_none());
        let node = |block| {
            let fits = machine.block_size(block) == Some(machine.size_of(&ty))
                && machine.made_as(block).is_none_or(|made| made.kind == ty.kind);
            fits.then(|| Object { ty: ty.clone(), at: Location::start_of(block) })
        };
        newcomers.extend(born.filter_map(node).filter(|node| seen.insert(node.at)));
        // A global that dangles is the whole story, so the node that was there keeps its place.
        let globals = machine.globals().map(|(_, global)| global);
        let pointers = globals.filter(|it| it.ty.pointee().is_some_and(|to| to.kind == ty.kind));
        dangled.extend(pointers.filter_map(|pointer| match machine.target(&pointer) {
            Target::Dangling(block) => Some(Location::start_of(block)),
            _ => None,
        }));
        let unseen = dangled.iter().filter(|&&at| seen.insert(at));
        newcomers.extend(unseen.map(|&at| Object { ty: ty.clone(), at }));
        lost.extend(
            lane.leaked.iter().copied().filter_map(node).filter(|node| seen.insert(node.at)),
        );
    }
    let left_out = lost.len().saturating_sub(list.most_lost);
    let lost = lost.split_off(left_out);
    if list.head == End::First {
        order.reverse();
    }
    let spare = newcomers.is_empty().then_some(None);
    // A problem may be about a node that was freed earlier in the move.
    let exists = |node: &Object| {
        exists(machine, node)
            || exists(&lane.before, node)
            || lane.problem.is_some()
            || dangled.contains(&node.at)
    };
    let mut nodes: Vec<_> = lost
        .into_iter()
        .chain(order)
        .chain(newcomers)
        .map(|node| Some(node).filter(exists))
        .chain(spare)
        .collect();
    if left_out > 0 {
        nodes.insert(0, None);
    }
    if list.head == End::First {
        nodes.reverse();
    }
    (nodes, left_out)
}

pub fn exists(machine: &Machine, node: &Object) -> bool {
    node.at.block.is_none_or(|block| machine.block_size(block).is_some())
}
