//! A list to be drawn, whether its program describes it or it has been found.

use crate::diagram::scene::Scene;
use crate::machine::{Machine, Object};
use crate::session::{End, Found, Linking, ListBody};

/// A game may lose hundreds of nodes, which would crowd out its snake.
const MOST_LOST_IN_GAME: usize = 2;

type Walk<'a> = Box<dyn Fn(&Machine) -> Vec<Object> + 'a>;

pub struct Links<'a> {
    pub(super) next: &'a str,
    pub(super) previous: Option<&'a str>,
    pub(super) head: End,
    /// Each node once, as far as the pointers lead.
    pub(super) nodes: Walk<'a>,
    /// Memory as the move began.
    pub(super) outset: &'a Machine,
    /// Pointers to its nodes that are members, and no variables.
    pub(super) members: Vec<(String, Object)>,
    /// So many leaked nodes are drawn, and the older ones counted.
    pub(super) most_lost: usize,
}

impl<'a> Links<'a> {
    pub(super) fn described(scene: Scene<'a>, list: &'a ListBody) -> Self {
        Self {
            next: &list.next,
            previous: list.previous.as_deref(),
            head: list.head,
            nodes: Box::new(|machine| list.nodes(machine)),
            outset: scene.lane.outset(),
            members: Vec::new(),
            most_lost: usize::MAX,
        }
    }

    pub fn found(scene: Scene, found: &'a Found, linking: Linking<'a>) -> Self {
        Self {
            next: linking.next,
            previous: linking.previous,
            head: linking.head,
            nodes: Box::new(|machine| found.nodes(machine)),
            outset: found.outset(),
            members: found.members(scene.lane.machine()),
            most_lost: MOST_LOST_IN_GAME,
        }
    }
}
