//! The structures that could hold a snake, each read as a sequence of cells.

use std::collections::{HashMap, HashSet};

use super::path::{Path, number_at, pointed};
use crate::c::{Member, Scalar, Type};
use crate::game::{Cell, Direction};
use crate::machine::{Location, Machine, Object};

/// No more of any structure is read.
pub const MOST_CELLS: usize = 1 << 14;

/// In the structure's own order. None where a coordinate is not set.
pub type Cells = Vec<Option<Cell>>;

#[derive(Debug, PartialEq)]
pub enum Store {
    List(List),
    /// A column for each coordinate, of one row or of two.
    Columns([Column; 2]),
    /// One number for `y * width + x`.
    Packed(Column, i32),
    /// A grid whose cells count along the body.
    Ages(Grid),
}

#[derive(Debug, PartialEq)]
pub struct List {
    /// The first node, or a pointer to it.
    pub start: Path,
    pub node: Type,
    pub next: Member,
    pub previous: Option<Member>,
    pub fields: [Field; 2],
}

/// A number in an element or a node.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    pub offset: u32,
    /// Where there is a pointer at `offset`, how far past its target the number lies.
    pub beyond: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub row: Row,
    pub field: Field,
}

/// An array, a pointer to a block, or one of the library's containers.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub path: Path,
    pub element: Type,
}

#[derive(Debug, PartialEq)]
pub struct Grid {
    pub path: Path,
    pub element: Type,
    pub rows: u32,
    pub columns: u32,
}

impl Field {
    pub fn locate(&self, machine: &Machine, element: Location) -> Option<Location> {
        let at = element.plus(self.offset);
        self.beyond.map_or(Some(at), |beyond| Some(pointed(machine, at)?.plus(beyond)))
    }

    pub fn read(&self, machine: &Machine, element: Location) -> Option<i32> {
        number_at(machine, self.locate(machine, element)?, self.ty.scalar()?)
    }

    fn object(&self, machine: &Machine, element: Location) -> Option<Object> {
        Some(Object { ty: self.ty.clone(), at: self.locate(machine, element)? })
    }
}

impl Row {
    pub fn is_container(&self, machine: &Machine) -> bool {
        machine.program().types.shown(&self.path.ty).is_some()
    }

    /// Its first element, and how many it has room for. None for a container.
    pub fn block(&self, machine: &Machine) -> Option<(Location, u32)> {
        let (first, count) = machine.elements(&self.path.object(machine)?)?;
        let bytes = count.checked_mul(machine.size_of(&first.ty))?;
        Some((first.at, bytes.checked_div(machine.size_of(&self.element))?))
    }

    pub fn places(&self, machine: &Machine) -> Vec<Location> {
        if let Some((first, count)) = self.block(machine) {
            let stride = machine.size_of(&self.element);
            return (0..count).take(MOST_CELLS).map(|index| first.plus(index * stride)).collect();
        }
        let container = self.path.object(machine);
        let item = |index| Some(machine.item(container.as_ref()?, index)?.at);
        (0..).map_while(item).take(MOST_CELLS).collect()
    }
}

impl Column {
    pub fn numbers<'a>(&'a self, machine: &'a Machine) -> impl Iterator<Item = Option<i32>> {
        self.row.places(machine).into_iter().map(|at| self.field.read(machine, at))
    }
}

impl List {
    fn first(&self, machine: &Machine) -> Option<Location> {
        let start = self.start.locate(machine)?;
        if self.start.ty.pointee().is_some() { pointed(machine, start) } else { Some(start) }
    }

    fn after(&self, machine: &Machine, node: Location) -> Option<Location> {
        pointed(machine, node.plus(self.next.offset))
    }

    /// Each node once, as far as the pointers lead.
    pub fn places(&self, machine: &Machine) -> Vec<Location> {
        let mut seen = HashSet::new();
        let nodes = std::iter::successors(self.first(machine), |&at| self.after(machine, at));
        nodes.take_while(|&at| seen.insert(at)).take(MOST_CELLS).collect()
    }

    /// Whether the last of `places` leads back to the first.
    pub fn is_closed(&self, machine: &Machine, places: &[Location]) -> bool {
        places.last().is_some_and(|&last| self.after(machine, last) == Some(places[0]))
    }
}

impl Grid {
    fn place(&self, machine: &Machine, origin: Location, cell: Cell) -> Location {
        origin.plus((cell.y as u32 * self.columns + cell.x as u32) * machine.size_of(&self.element))
    }

    /// The longest run of neighbours that count up by one, each the only one with its number.
    fn chain(&self, machine: &Machine, origin: Location, scalar: Scalar) -> Vec<Cell> {
        let mut holders = HashMap::<i32, Option<Cell>>::new();
        for (x, y) in (0..self.rows).flat_map(|y| (0..self.columns).map(move |x| (x, y))) {
            let cell = Cell::new(x as i32, y as i32);
            if let Some(age @ 1..) = number_at(machine, self.place(machine, origin, cell), scalar) {
                holders.entry(age).and_modify(|holder| *holder = None).or_insert(Some(cell));
            }
        }
        let mut aged: Vec<_> =
            holders.into_iter().filter_map(|(age, cell)| Some((age, cell?))).collect();
        aged.sort_by_key(|&(age, _)| age);
        let touches = |one: Cell, other| Direction::ALL.iter().any(|&way| one.beside(way) == other);
        let runs = aged.chunk_by(|one, next| one.0 + 1 == next.0 && touches(one.1, next.1));
        let longest = runs.max_by_key(|run| run.len()).filter(|run| run.len() > 1);
        longest.unwrap_or_default().iter().map(|&(_, cell)| cell).collect()
    }

    fn cells(&self, machine: &Machine) -> Vec<Cell> {
        let grid = self.path.locate(machine).zip(self.element.scalar());
        grid.map_or(Vec::new(), |(origin, scalar)| self.chain(machine, origin, scalar))
    }
}

impl Store {
    /// The way to it, or to the first of its two rows.
    pub fn path(&self) -> &Path {
        match self {
            Self::List(list) => &list.start,
            Self::Columns([column, _]) | Self::Packed(column, _) => &column.row.path,
            Self::Ages(grid) => &grid.path,
        }
    }

    pub fn row(&self) -> Option<&Row> {
        match self {
            Self::Columns([column, _]) | Self::Packed(column, _) => Some(&column.row),
            Self::List(_) | Self::Ages(_) => None,
        }
    }

    /// The row with the second coordinate, if that is another.
    pub fn twin(&self) -> Option<&Row> {
        match self {
            Self::Columns([x, y]) if x.row != y.row => Some(&y.row),
            _ => None,
        }
    }

    /// What the program calls it.
    pub fn name(&self) -> String {
        let code = &self.path().code;
        self.twin().map_or(code.clone(), |twin| format!("{code}, {}", twin.path.code))
    }

    pub fn element(&self) -> &Type {
        match self {
            Self::List(list) => &list.node,
            Self::Columns([column, _]) | Self::Packed(column, _) => &column.row.element,
            Self::Ages(grid) => &grid.element,
        }
    }

    /// Whether it has slots to spare, and so does not say where the snake ends.
    pub fn is_array(&self, machine: &Machine) -> bool {
        self.row().is_some_and(|row| !row.is_container(machine))
    }

    /// Whether its first cell comes after its last.
    pub fn goes_round(&self, machine: &Machine) -> bool {
        match self {
            Self::List(list) => list.is_closed(machine, &list.places(machine)),
            _ => self.is_array(machine),
        }
    }

    /// Where its elements are.
    pub fn places(&self, machine: &Machine) -> Vec<Location> {
        match self {
            Self::List(list) => list.places(machine),
            Self::Columns([column, _]) | Self::Packed(column, _) => column.row.places(machine),
            Self::Ages(grid) => {
                let place = |cell| Some(grid.place(machine, grid.path.locate(machine)?, cell));
                grid.cells(machine).into_iter().filter_map(place).collect()
            }
        }
    }

    pub fn cells(&self, machine: &Machine) -> Cells {
        match self {
            _ if !self.path().is_alive(machine) => Vec::new(),
            Self::Ages(grid) => grid.cells(machine).into_iter().map(Some).collect(),
            Self::Columns([x, y]) if x.row != y.row => {
                let pairs = x.numbers(machine).zip(y.numbers(machine));
                pairs.map(|(x, y)| Some(Cell::new(x?, y?))).collect()
            }
            _ => self.places(machine).into_iter().map(|at| self.cell_at(machine, at)).collect(),
        }
    }

    /// The cell that the element at `at` holds.
    pub fn cell_at(&self, machine: &Machine, at: Location) -> Option<Cell> {
        match self {
            Self::List(List { fields: [x, y], .. }) => {
                Some(Cell::new(x.read(machine, at)?, y.read(machine, at)?))
            }
            Self::Columns([x, y]) => {
                let y = y.field.read(machine, self.twin_of(machine, at)?)?;
                Some(Cell::new(x.field.read(machine, at)?, y))
            }
            Self::Packed(column, width) => {
                let number = column.field.read(machine, at)?;
                Some(Cell::new(number.rem_euclid(*width), number.div_euclid(*width)))
            }
            Self::Ages(grid) => {
                let past = at.offset.checked_sub(grid.path.locate(machine)?.offset)?;
                let index = past.checked_div(machine.size_of(&grid.element))?;
                Some(Cell::new((index % grid.columns) as i32, (index / grid.columns) as i32))
            }
        }
    }

    /// The numbers that the cell of the element at `at` is read from.
    pub fn numbers_at(&self, machine: &Machine, at: Location) -> Vec<Object> {
        let numbers = match self {
            Self::List(list) => list.fields.each_ref().map(|field| field.object(machine, at)),
            Self::Columns([x, y]) => {
                let twin = self.twin_of(machine, at);
                [x.field.object(machine, at), twin.and_then(|at| y.field.object(machine, at))]
            }
            Self::Packed(column, _) => [column.field.object(machine, at), None],
            Self::Ages(grid) => [Some(Object { ty: grid.element.clone(), at }), None],
        };
        numbers.into_iter().flatten().collect()
    }

    /// The element that has the second coordinate of the one at `at`.
    fn twin_of(&self, machine: &Machine, at: Location) -> Option<Location> {
        let (Some(row), Some(twin)) = (self.row(), self.twin()) else { return Some(at) };
        match (row.block(machine), twin.block(machine)) {
            (Some((first, _)), Some((twin, _))) => {
                let past = at.offset.checked_sub(first.offset);
                Some(twin.plus(past.filter(|_| at.block == first.block)?))
            }
            _ => {
                let index = row.places(machine).iter().position(|&place| place == at)?;
                Some(machine.item(&twin.path.object(machine)?, index as u32)?.at)
            }
        }
    }
}
