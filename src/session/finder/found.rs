//! A game's snake at one place in its run, which may be in the middle of a move.

use std::num::NonZeroU8;
use std::sync::Arc;

use super::glance::Glance;
use super::remarks::Remark;
use super::sighting::Sighting;
use super::store::{List, Store};
use crate::c::Kind;
use crate::game::Cell;
use crate::lesson::SnakeChoice;
use crate::machine::{Location, Machine, Object};
use crate::session::lane::Lane;
use crate::session::naming::Named;
use crate::session::timeline::Timeline;
use crate::session::{ArrayRole, End, Segment, Slots};
use crate::text::{Message, msg};

const LETTERS: usize = 26;

/// The structures that move as snakes do, and the one that is taken for the game's.
#[derive(Debug, Default)]
pub struct Snakes {
    /// The likeliest first.
    pub names: Vec<String>,
    pub found: Option<Found>,
}

#[derive(Debug)]
pub struct Found {
    sighting: Sighting,
    /// As the last frame that changed it ended.
    outset: Arc<Lane>,
    /// As it was then, head first.
    pub cells: Vec<Cell>,
    /// The head that the present move has stored, and its slot unless it is kept apart.
    next: Option<(Cell, Option<usize>)>,
    pub remarks: Vec<Remark>,
}

/// How the nodes of a list that has been found are linked.
pub struct Linking<'a> {
    pub next: &'a str,
    pub previous: Option<&'a str>,
    pub head: End,
}

impl Snakes {
    pub(in crate::session) async fn at(
        timeline: &Timeline,
        now: &Arc<Lane>,
        choice: &SnakeChoice,
    ) -> Self {
        let seen = timeline.run().tracks[now.index].history.sightings.at(now.step());
        let (step, mut sightings) = seen.unwrap_or_default();
        sightings.retain(|it| it.store.path().is_alive(&now.machine));
        let names = sightings.iter().map(|it| it.store.name()).collect();
        let is_chosen = |it: &Sighting| match choice {
            SnakeChoice::Likeliest => true,
            SnakeChoice::Named(name) => it.store.name() == *name,
            SnakeChoice::Nothing => false,
        };
        let Some(sighting) = sightings.into_iter().find(is_chosen) else {
            return Self { names, found: None };
        };
        let outset = if step == now.step() { now.clone() } else { timeline.share(now, step).await };
        let remarks = timeline.remarks.of(timeline, &sighting.store, step).await;
        let found = Found::new(sighting, outset, &now.machine, remarks);
        Self { names, found: Some(found).filter(|it| it.exists(&now.machine)) }
    }
}

impl Found {
    fn new(sighting: Sighting, outset: Arc<Lane>, now: &Machine, remarks: Vec<Remark>) -> Self {
        let (old, new) = (sighting.store.cells(&outset.machine), sighting.store.cells(now));
        let mut found = Self { sighting, outset, cells: Vec::new(), next: None, remarks };
        found.cells.extend(found.head_apart(found.outset()));
        found.cells.extend(found.sighting.stretch.cells(&old));
        let stored = new.iter().enumerate().filter(|&(index, cell)| old.get(index) != Some(cell));
        let stored = stored.map(|(index, cell)| (*cell, Some(index)));
        found.next = std::iter::once((found.head_apart(now), None))
            .chain(stored)
            .find_map(|(cell, slot)| Some((cell.filter(|&it| found.may_be_next(it))?, slot)));
        found
    }

    /// A list may have no first node for a while, as one is freed before the next takes its place.
    fn exists(&self, machine: &Machine) -> bool {
        self.list().is_some() || !self.sighting.store.places(machine).is_empty()
    }

    fn may_be_next(&self, cell: Cell) -> bool {
        self.cells.first().is_some_and(|&head| self.sighting.pitch.joins(head, cell))
            && !self.cells.contains(&cell)
    }

    /// Memory as the last frame that changed it ended.
    pub fn outset(&self) -> &Machine {
        &self.outset.machine
    }

    /// None while a move has added an element and not yet removed one, or the other way round.
    pub fn length(&self, machine: &Machine) -> Option<usize> {
        let [then, now] = [self.outset(), machine].map(|it| self.sighting.store.places(it).len());
        (then == now).then_some(self.cells.len())
    }

    pub fn name(&self) -> String {
        self.sighting.store.name()
    }

    /// What kind of structure it is, and where.
    pub fn title(&self, machine: &Machine) -> Message {
        let (store, name) = (&*self.sighting.store, self.name());
        let is_ring = self.sighting.is_ring;
        let kind = match store {
            Store::List(list) => match (store.goes_round(self.outset()), &list.previous) {
                (false, None) => msg!("found-singly", name = name),
                (false, Some(_)) => msg!("found-doubly", name = name),
                (true, None) => msg!("found-circular", name = name),
                (true, Some(_)) => msg!("found-circular-doubly", name = name),
            },
            Store::Ages(_) => msg!("found-grid", name = name),
            _ if !store.is_array(machine) => {
                let ty = machine.program().types.name(&store.path().ty);
                msg!("found-container", ty = ty, name = name)
            }
            _ if is_ring => msg!("found-ring", name = name),
            _ if store.twin().is_some() => msg!("found-parallel", name = name),
            _ => msg!("found-array", name = name),
        };
        msg!("found-title", kind = kind)
    }

    /// The width of the board, if one number stands for each cell.
    pub fn width(&self) -> Option<i32> {
        if let Store::Packed(_, width) = *self.sighting.store { Some(width) } else { None }
    }

    /// The variable that says where it ends in its array.
    pub fn gauge(&self, machine: &Machine) -> Option<(&str, Object)> {
        let path = self.sighting.gauge.as_ref()?;
        Some((&path.code, path.object(machine)?))
    }

    /// Where its head is kept apart from its body, the names of the two numbers and the numbers.
    pub fn apart(&self, machine: &Machine) -> Option<(String, [Object; 2])> {
        let [x, y] = &**self.sighting.apart.as_ref()?;
        Some((format!("{}, {}", x.code, y.last_name()), [x.object(machine)?, y.object(machine)?]))
    }

    pub fn head_apart(&self, machine: &Machine) -> Option<Cell> {
        let [x, y] = &**self.sighting.apart.as_ref()?;
        Some(Cell::new(x.number(machine)?, y.number(machine)?))
    }
}

/// Its elements, and their names.
impl Found {
    pub fn is_node(&self, object: &Object) -> bool {
        self.list().is_some_and(|list| list.node.kind == object.ty.kind)
    }

    pub fn cell_in(&self, machine: &Machine, element: &Object) -> Option<Cell> {
        self.sighting.store.cell_at(machine, element.at)
    }

    /// The numbers that an element's cell is read from.
    pub fn numbers_in(&self, machine: &Machine, element: &Object) -> Vec<Object> {
        self.sighting.store.numbers_at(machine, element.at)
    }

    /// The one that is `behind` cells behind the head. Names come round again, but not within a snake.
    fn segment(&self, cell: Cell, behind: isize) -> Segment {
        let names = LETTERS * (self.cells.len() + 3).div_ceil(LETTERS).next_power_of_two();
        let number = (self.sighting.number as isize - behind).rem_euclid(names as isize);
        Segment { number: number as usize, cell, ink: NonZeroU8::MIN }
    }

    /// From the head that the present move has stored, to the cells that the tail has left.
    fn segments(&self) -> impl Iterator<Item = Segment> {
        let cells = self.cells.iter().chain(self.sighting.behind.iter().flatten());
        let next = self.next.map(|(cell, _)| self.segment(cell, -1));
        next.into_iter().chain(cells.zip(0..).map(|(&cell, behind)| self.segment(cell, behind)))
    }

    pub fn segment_at(&self, cell: Cell) -> Option<Segment> {
        self.segments().find(|segment| segment.cell == cell)
    }

    /// The segment whose cell an element holds. A new node may hold the next before it is linked.
    pub fn segment_in(&self, machine: &Machine, element: &Object) -> Option<Segment> {
        let cell = self.cell_in(machine, element)?;
        let is_next = self.may_be_next(cell) && self.cell_in(self.outset(), element).is_none();
        is_next.then(|| self.segment(cell, -1)).or_else(|| self.segment_at(cell))
    }

    /// Whether there is a column between each of its cells on the screen and the next.
    pub fn is_spaced(&self) -> bool {
        self.sighting.mapping.is_some_and(|mapping| mapping.is_spaced())
    }

    /// The segments that the screen shows, each with its column and row, or with its pixel.
    pub fn on_screen(&self, machine: &Machine) -> Vec<(Cell, Segment)> {
        let Some(mapping) = self.sighting.mapping else { return Vec::new() };
        let (glance, mut shown) = (Glance::at_screen(machine.console()), Vec::<(Cell, _)>::new());
        let Some(look) = mapping.look else { return shown };
        let count = self.cells.len() + usize::from(self.next.is_some()) + mapping.lag;
        for segment in self.segments().take(count) {
            let place = mapping.place(segment.cell);
            if glance.at(place).is_some_and(|it| Some(it) != mapping.ground)
                && shown.iter().all(|&(taken, _)| taken != place)
            {
                shown.push((place, segment));
            }
        }
        // After a game, other words may stand where its snake was.
        let is_snake = |&(place, _): &(Cell, _)| glance.at(place) == Some(look);
        if shown.iter().any(is_snake) { shown } else { Vec::new() }
    }
}

/// In a list.
impl Found {
    fn list(&self) -> Option<&List> {
        if let Store::List(list) = &*self.sighting.store { Some(list) } else { None }
    }

    pub fn linking(&self) -> Option<Linking<'_>> {
        let List { next, previous, .. } = self.list()?;
        let head = if self.sighting.stretch.rises { End::First } else { End::Last };
        Some(Linking { next: &next.name, previous: previous.as_ref().map(|it| &*it.name), head })
    }

    /// In the order of their links. A ring that is held by its rear starts after that.
    pub fn nodes(&self, machine: &Machine) -> Vec<Object> {
        let (Sighting { store, stretch, .. }, mut places) =
            (&self.sighting, self.sighting.store.places(machine));
        if !stretch.rises && stretch.head == 0 && !places.is_empty() {
            places.rotate_left(1);
        }
        places.into_iter().map(|at| Object { ty: store.element().clone(), at }).collect()
    }

    /// The members that point to its nodes, in the struct that it starts from.
    pub fn members(&self, machine: &Machine) -> Vec<(String, Object)> {
        let Some(List { start, node, .. }) = self.list() else { return Vec::new() };
        let owner = start.locate(machine).and_then(|at| holders(machine, at).pop());
        let owner = owner.filter(|owner| owner.ty.kind != node.kind);
        let members = owner.iter().flat_map(|owner| {
            let members = machine.program().types.members(&owner.ty).iter();
            members.filter_map(|it| Some((it.name.to_string(), machine.member(owner, &it.name)?)))
        });
        members.filter(|(_, it)| it.ty.pointee().is_some_and(|to| to.kind == node.kind)).collect()
    }
}

/// In an array, a container or a grid.
impl Found {
    /// With those in use that the last frame had, and the one that this move has added.
    pub fn slots(&self, machine: &Machine) -> Option<Slots> {
        let Sighting { store, stretch, .. } = &self.sighting;
        let ty = store.element().clone();
        let Some((at, room)) = store.row().and_then(|row| row.block(machine)) else {
            return Slots::scattered(machine, ty, store.places(machine));
        };
        let wrap = stretch.wrap.map_or(room, |wrap| wrap as u32).max(1);
        let (head, length) = (stretch.head as i64, stretch.length as i64);
        let ahead = (head + if stretch.rises { -1 } else { 1 }).rem_euclid(wrap.into());
        let added = i64::from(self.next.is_some_and(|(_, slot)| slot == Some(ahead as usize)));
        let first = if stretch.rises { head - added } else { head + 1 - length };
        Some(Slots::even(machine, Object { ty, at }, room).ring(first, length + added, wrap))
    }

    pub fn is_array(&self, machine: &Machine) -> bool {
        self.sighting.store.is_array(machine)
    }

    /// In a grid, the number in the cell that comes first.
    pub fn least_age(&self, machine: &Machine) -> Option<u32> {
        let Store::Ages(grid) = &*self.sighting.store else { return None };
        let at = *self.sighting.store.places(machine).first()?;
        machine.number_in(&Object { ty: grid.element.clone(), at })?.try_into().ok()
    }

    /// The variables that the code indexes its rows with, here and now.
    pub fn indices(&self, lane: &Lane) -> Vec<(String, Object)> {
        let (machine, store) = (&lane.machine, &self.sighting.store);
        let (indexing, rows) =
            (&lane.program.indexing, store.row().into_iter().chain(store.twin()));
        let zeroths: Vec<_> = rows
            .filter_map(|row| row.block(machine).map(|(at, _)| at).or(row.path.locate(machine)))
            .collect();
        let mut usages = indexing.of_globals(machine);
        if let Some((function, locals)) = machine.calls().next_back() {
            usages.extend(indexing.in_call(machine, (function, &locals), machine.span()));
        }
        for holder in store.path().locate(machine).map_or(Vec::new(), |at| holders(machine, at)) {
            usages.extend(indexing.in_struct(machine, &holder));
        }
        let mut indices = Vec::<(String, Object)>::new();
        for usage in usages.into_iter().filter(|usage| zeroths.contains(&usage.zeroth)) {
            if let ArrayRole::Index { name, variable, .. } = usage.role
                && indices.iter().all(|(_, known)| known.at != variable.at)
            {
                indices.push((name, variable));
            }
        }
        indices
    }
}

/// The structs that `at` lies in, the outermost first.
fn holders(machine: &Machine, at: Location) -> Vec<Object> {
    let block = at.block.and_then(|block| {
        let object = Object { ty: machine.made_as(block)?.clone(), at: Location::start_of(block) };
        Some(Named { code: String::new(), object, caller: None })
    });
    let whole = block.or_else(|| Named::variable_at(machine, at));
    let parts = whole.into_iter().flat_map(|whole| whole.down_to(machine, at));
    parts.map(|part| part.object).filter(|it| matches!(it.ty.kind, Kind::Struct(_))).collect()
}
