//! Which nodes of a large tree are shown. Each connected part of the rest is one fold.

use std::collections::VecDeque;

use crate::diagram::memory::figure::Tree;

/// A node that is shown, or a fold.
pub struct Stem {
    /// The topmost first.
    pub nodes: Vec<usize>,
    pub parent: Option<usize>,
    /// Which of its parent's links leads to it.
    pub side: usize,
    pub children: Vec<usize>,
    pub depth: usize,
}

impl Stem {
    /// None for a fold.
    pub fn node(&self) -> Option<usize> {
        if let [node] = self.nodes[..] { Some(node) } else { None }
    }
}

/// The nodes that must be kept, and the top `levels` as far as that makes about `room` stems.
pub fn prune(tree: &Tree, room: usize, levels: usize) -> Vec<Stem> {
    let count = tree.nodes.len();
    let mut children = vec![Vec::new(); count];
    for (node, branch) in tree.nodes.iter().enumerate() {
        branch.parent.into_iter().for_each(|(parent, _)| children[parent].push(node));
    }
    let mut is_shown = vec![false; count];
    tree.kept.iter().chain(&[0]).for_each(|&node| is_shown[node] = true);
    // One that is kept far down costs a fold above it, and two below.
    let (mut stems, mut unread) = (1 + children[0].len(), VecDeque::from([(0, 1)]));
    let room = if count <= room { room } else { room.saturating_sub(3 * tree.kept.len().min(2)) };
    while let Some((node, level)) = unread.pop_front() {
        for &child in &children[node] {
            let has_room = stems + children[child].len() <= room && level + 1 < levels;
            if has_room || is_shown[child] {
                (is_shown[child], stems) = (true, stems + children[child].len());
                unread.push_back((child, level + 1));
            }
        }
    }
    let (mut stems, mut stem_of): (Vec<Stem>, _) = (Vec::new(), vec![0; count]);
    for (node, branch) in tree.nodes.iter().enumerate() {
        match branch.parent {
            Some((parent, _)) if !is_shown[parent] && !is_shown[node] => {
                stem_of[node] = stem_of[parent];
                stems[stem_of[node]].nodes.push(node);
            }
            link => {
                let parent = link.map(|(parent, _)| stem_of[parent]);
                let depth = parent.map_or(0, |parent| stems[parent].depth + 1);
                stem_of[node] = stems.len();
                parent.into_iter().for_each(|parent| stems[parent].children.push(stem_of[node]));
                let side = link.map_or(0, |(_, side)| side);
                stems.push(Stem { nodes: vec![node], parent, side, children: Vec::new(), depth });
            }
        }
    }
    for stem in 0..stems.len() {
        let mut own = std::mem::take(&mut stems[stem].children);
        own.sort_by_key(|&child| stems[child].side.min(1));
        stems[stem].children = own;
    }
    stems
}
