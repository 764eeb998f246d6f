//! One-way streets, on which it is easy to tell whether a body can be completed to a cycle.
//!
//! The board is tiled with blocks of 2×2 cells, three wide or high along an odd side, and traffic
//! goes round each block. Where two blocks lie side by side, it may cross over instead. Always
//! turning gives one family of rings, the blocks; always crossing gives another, round the points
//! where blocks meet and round the rim. A path along the lanes is part of a Hamiltonian cycle if
//! it takes the cells of every ring in their order, skipping none.

use crate::game::{Board, Cell, Direction, Game};

/// A cell's number, row by row.
pub type Spot = usize;

/// A spot's place on one of its two rings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    pub ring: usize,
    pub before: Spot,
    pub after: Spot,
}

#[derive(Clone, Debug)]
pub struct Lanes {
    board: Board,
    /// For each spot: on its block, then on its crossing ring.
    pub links: Vec<[Link; 2]>,
    pub ring_count: usize,
    /// An odd board has no Hamiltonian cycle, so there two cells share a spot: a corner, and the
    /// cell diagonally inside it. Either one joins the corner's two neighbours.
    twins: Option<[Cell; 2]>,
}

/// The first and last coordinate of the block that holds `at`.
fn span(at: i32, side: i32) -> (i32, i32) {
    let last_start = side / 2 * 2 - 2;
    if at >= last_start { (last_start, side - 1) } else { (at / 2 * 2, at / 2 * 2 + 1) }
}

/// The way clockwise round the block, and the way out of it on the left hand.
fn bearings(cell: Cell, board: &Board) -> (Direction, Direction) {
    let ((left, right), (top, bottom)) = (span(cell.x, board.cols), span(cell.y, board.rows));
    match cell {
        Cell { x, y } if y == top && x < right => (Direction::Right, Direction::Up),
        Cell { x, y } if x == right && y < bottom => (Direction::Down, Direction::Right),
        Cell { x, y } if y == bottom && x > left => (Direction::Left, Direction::Down),
        _ => (Direction::Up, Direction::Left),
    }
}

impl Lanes {
    /// The eight ways to lay the lanes: from each corner, in each sense.
    pub fn layouts(board: &Board) -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self::new(board, bits & 1 != 0, bits & 2 != 0, bits & 4 != 0))
    }

    fn new(board: &Board, mirror_x: bool, mirror_y: bool, is_reversed: bool) -> Self {
        let (right, bottom) = (board.cols - 1, board.rows - 1);
        let mirror = |Cell { x, y }| {
            Cell::new(if mirror_x { right - x } else { x }, if mirror_y { bottom - y } else { y })
        };
        let twins = [Cell::new(right, bottom), Cell::new(right - 1, bottom - 1)];
        let mut lanes = Self {
            board: board.clone(),
            links: vec![Default::default(); board.area()],
            ring_count: 0,
            twins: (board.area() % 2 == 1).then(|| twins.map(mirror)),
        };
        for spot in lanes.spots() {
            let cell = mirror(lanes.cell(spot));
            let (round, out) = bearings(cell, board);
            let crossing = if board.contains(cell.beside(out)) { out } else { round };
            for (family, way) in [round, crossing].into_iter().enumerate() {
                let other = lanes.spot(mirror(cell.beside(way)));
                let (from, to) = if is_reversed { (other, spot) } else { (spot, other) };
                lanes.links[from][family].after = to;
                lanes.links[to][family].before = from;
            }
        }
        lanes.number_rings();
        lanes
    }

    fn number_rings(&mut self) {
        for family in 0..2 {
            let mut is_numbered = vec![false; self.area()];
            for mut spot in self.spots() {
                self.ring_count += usize::from(!is_numbered[spot]);
                while !std::mem::replace(&mut is_numbered[spot], true) {
                    self.links[spot][family].ring = self.ring_count - 1;
                    spot = self.links[spot][family].after;
                }
            }
        }
    }

    pub fn area(&self) -> usize {
        self.links.len()
    }

    /// Those that a cycle visits.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let unused = self.twins.map(|[_, inner]| self.number(inner));
        (0..self.area()).filter(move |&spot| Some(spot) != unused)
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        match self.twins {
            Some([corner, inner]) if cell == inner => self.number(corner),
            _ => self.number(cell),
        }
    }

    fn number(&self, cell: Cell) -> Spot {
        (cell.y * self.board.cols + cell.x) as usize
    }

    /// Of twins, the corner.
    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new(spot as i32 % self.board.cols, spot as i32 / self.board.cols)
    }

    /// The twin for the cycle to pass through: the one under the snake, or else under the food.
    pub fn twin_for(&self, game: &Game) -> Option<Cell> {
        self.twins?.into_iter().max_by_key(|&twin| {
            (game.snake()[0] == twin, game.covered().contains(twin), game.food() == Some(twin))
        })
    }

    /// Where the lanes lead from `spot`. Along the rim the two are the same.
    pub fn exits(&self, spot: Spot) -> [Spot; 2] {
        self.links[spot].map(|link| link.after)
    }

    /// Along the lanes or not.
    pub fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let beside = Direction::ALL.map(|way| self.cell(spot).beside(way));
        let is_used = |&cell: &Cell| self.twins.is_none_or(|[_, inner]| cell != inner);
        beside
            .into_iter()
            .filter(|&cell| self.board.contains(cell))
            .filter(is_used)
            .map(|cell| self.number(cell))
    }

    pub fn are_neighbours(&self, one: Spot, other: Spot) -> bool {
        self.cell(one).direction_to(self.cell(other)).is_some()
    }
}
