//! The same lesson from another position, for practice and for grading.

use std::collections::HashMap;

use rand::Rng;
use rand_pcg::Pcg32;

use super::{Lesson, Play, Setup};
use crate::game::{Board, Cell, Direction};

/// Any but the food's, so that one seed can serve both.
const STREAM: u64 = 0x5eed;
/// How many cells a walk may try, besides a few for each that it needs.
const PATIENCE: usize = 200_000;

/// What a variation has more than its lesson.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stretch {
    pub segments: usize,
    /// They come first, and eat nothing.
    pub moves: usize,
}

impl Lesson {
    /// The same lesson on a variation of its game.
    pub fn varied(&self, seed: u64) -> Self {
        self.clone().with_game(|game| *game = game.varied(seed))
    }
}

impl Setup {
    /// The same board and length, with a random position and random legal moves that eat
    /// at the same move numbers. A fatal move and those after it are left out.
    ///
    /// Where the position matters, or the board is too crowded for a fresh game to be found, this one
    /// is mirrored instead.
    pub fn varied(&self, seed: u64) -> Self {
        let mut dice = Dice(Pcg32::new(seed, STREAM));
        let course = Course::of(self, Stretch::default());
        let fresh =
            (!self.keeps_position).then(|| course.retrace(&self.board, &mut dice)).flatten();
        let (board, cells, food) = match fresh {
            Some((cells, food)) => (self.board.clone(), cells, food),
            None => course.mirror(&self.board, &mut dice),
        };
        Self { board, food, ..self.along(&cells, self.snake.len(), &mut dice) }
    }

    /// A variation with a longer snake or more moves. None where only a mirror would do.
    pub fn stretched(&self, seed: u64, stretch: Stretch) -> Option<Self> {
        let is_free = !self.keeps_position && matches!(self.play, Play::Moves(_));
        let mut dice = is_free.then(|| Dice(Pcg32::new(seed, STREAM)))?;
        let (cells, food) = Course::of(self, stretch).retrace(&self.board, &mut dice)?;
        let game =
            Self { food, ..self.along(&cells, self.snake.len() + stretch.segments, &mut dice) };
        game.validate().is_ok().then_some(game)
    }

    /// With a snake on the first `length` of `cells`, which moves along the rest.
    fn along(&self, cells: &[Cell], length: usize, dice: &mut Dice) -> Self {
        let (snake, from_head) = (&cells[..length], &cells[length - 1..]);
        let moves =
            from_head.array_windows().filter_map(|[from, to]| from.direction_to(*to)).collect();
        Self {
            snake: snake.iter().rev().copied().collect(),
            seed: dice.0.next_u32().into(),
            play: match self.play {
                Play::Moves(_) => Play::Moves(moves),
                Play::Pilot { moves: piloted, .. } => Play::Pilot { moves: piloted, after: moves },
                Play::Keys => Play::Keys,
            },
            ..self.clone()
        }
    }
}

struct Dice(Pcg32);

impl Dice {
    /// Not `random_range`, whose results may change between releases of `rand`.
    fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        Some(choices[self.0.next_u64().checked_rem(choices.len() as u64)? as usize])
    }
}

/// A lesson's written moves, as one walk that starts at the snake's tail.
struct Course {
    /// The lesson's own, without any stretch.
    cells: Vec<Cell>,
    /// For each place in the walk, the earliest place whose cell it may not repeat.
    barred_from: Vec<usize>,
    /// The places at which the snake eats.
    meals: Vec<usize>,
    /// The food that is left at the end, and the tail's place when it was served.
    uneaten: Option<(Cell, usize)>,
}

impl Course {
    fn of(setup: &Setup, stretch: Stretch) -> Self {
        let mut cells: Vec<Cell> = setup.snake.iter().rev().copied().collect();
        let (mut barred_from, mut meals) = (vec![0; cells.len() + stretch.segments], Vec::new());
        let (mut game, mut tail, mut served) = (setup.new_game(), 0, 0);
        let made = setup.play.recorded().iter().map_while(|&way| game.advance(way).ok());
        let written = made.inspect(|made| cells.push(made.head)).map(|made| made.grows);
        for grows in std::iter::repeat_n(false, stretch.moves).chain(written) {
            let place = barred_from.len();
            if grows {
                // Food lies where the snake has not been since it was served.
                barred_from.push(std::mem::replace(&mut served, tail));
                meals.push(place);
            } else {
                barred_from.push(tail + usize::from(place - tail > 2));
                tail += 1;
            }
        }
        Self { cells, barred_from, meals, uneaten: game.food().map(|food| (food, served)) }
    }

    /// A random walk under the same rules, and its food.
    fn retrace(&self, board: &Board, dice: &mut Dice) -> Option<(Vec<Cell>, Vec<Cell>)> {
        let walls = board.set_of(&board.walls);
        let open: Vec<Cell> = board.cells().filter(|&cell| !walls.contains(cell)).collect();
        let (mut walk, mut furthest, mut retreat) = (Walk::default(), 0, 0);
        let mut patience = PATIENCE + 20 * self.cells.len();
        loop {
            let next = match self.barred_from.get(walk.cells.len()) {
                Some(_) if walk.cells.is_empty() => dice.pick(&open),
                Some(&barred) => {
                    let mut ways = walk.ways();
                    ways.retain(|&cell| board.contains(cell) && !walls.contains(cell));
                    ways.retain(|&cell| walk.avoids(cell, barred));
                    dice.pick(&ways)
                }
                None => match self.food_along(&walk, &open, dice) {
                    Some(food) => return Some((walk.cells, food)),
                    None => {
                        patience = patience.saturating_sub(open.len());
                        None
                    }
                },
            };
            patience = patience.checked_sub(1)?;
            match next {
                Some(cell) => walk.push(cell),
                // A dead end may have been entered long ago: each try backs out further.
                None => {
                    let is_further = walk.cells.len() > furthest;
                    retreat = if is_further { 2 } else { retreat + retreat / 4 + 1 };
                    furthest = if retreat >= walk.cells.len() {
                        0
                    } else {
                        furthest.max(walk.cells.len())
                    };
                    (0..retreat).for_each(|_| walk.pop());
                }
            }
        }
    }

    /// The last food is about as far from the head as it was, so that a search is about as long.
    fn food_along(&self, walk: &Walk, open: &[Cell], dice: &mut Dice) -> Option<Vec<Cell>> {
        let mut food: Vec<Cell> = self.meals.iter().map(|&place| walk.cells[place]).collect();
        if let Some((uneaten, served)) = self.uneaten {
            let distance =
                |one: &Cell, other: &Cell| (one.x - other.x).abs() + (one.y - other.y).abs();
            let (wanted, head) = (distance(self.cells.last()?, &uneaten), walk.cells.last()?);
            let miss = |cell: &Cell| (distance(head, cell) - wanted).abs();
            let free = || open.iter().copied().filter(|&cell| walk.avoids(cell, served));
            let least = free().map(|cell| miss(&cell)).min()?;
            food.extend(dice.pick(&free().filter(|cell| miss(cell) == least).collect::<Vec<_>>()));
        }
        Some(food)
    }

    /// The board, the walk and its food, turned over one way or both.
    fn mirror(&self, board: &Board, dice: &mut Dice) -> (Board, Vec<Cell>, Vec<Cell>) {
        let (across, down) =
            dice.pick(&[(true, false), (false, true), (true, true)]).unwrap_or_default();
        let flip = |cell: &Cell| Cell {
            x: if across { board.cols - 1 - cell.x } else { cell.x },
            y: if down { board.rows - 1 - cell.y } else { cell.y },
        };
        let meals = self.meals.iter().map(|&place| &self.cells[place]);
        (
            Board { walls: board.walls.iter().map(flip).collect(), ..*board },
            self.cells.iter().map(flip).collect(),
            meals.chain(self.uneaten.as_ref().map(|(food, _)| food)).map(flip).collect(),
        )
    }
}

#[derive(Default)]
struct Walk {
    cells: Vec<Cell>,
    /// The places at which each cell was visited, in order.
    visits: HashMap<Cell, Vec<usize>>,
}

impl Walk {
    fn push(&mut self, cell: Cell) {
        self.visits.entry(cell).or_default().push(self.cells.len());
        self.cells.push(cell);
    }

    fn pop(&mut self) {
        self.cells.pop().and_then(|cell| self.visits.get_mut(&cell)?.pop());
    }

    /// Whether it has kept off `cell` from the place `since` on.
    fn avoids(&self, cell: Cell, since: usize) -> bool {
        self.visits.get(&cell).and_then(|places| places.last()).is_none_or(|&last| last < since)
    }

    /// The cells beside its end. Straight on is there three times, so that it seldom ties knots.
    fn ways(&self) -> Vec<Cell> {
        let heading = self.cells.last_chunk().and_then(|[neck, head]| neck.direction_to(*head));
        let directions = Direction::ALL.into_iter().chain(heading).chain(heading);
        directions.filter_map(|way| Some(self.cells.last()?.beside(way))).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::path::Path;

    use super::*;
    use crate::game::Game;
    use crate::game::pilots::Pilot;
    use crate::lesson::course;

    /// Whether each move eats, up to the first fatal one.
    fn meals(setup: &Setup) -> Vec<bool> {
        let mut game = setup.new_game();
        setup.play.recorded().iter().map_while(|&way| Some(game.advance(way).ok()?.grows)).collect()
    }

    /// A pilot's game, written down.
    fn played(pilot: Pilot, side: i32, most_moves: usize) -> Setup {
        let start = Setup::at(&Game::arena(side, side, 0));
        let (mut game, mut moves) = (start.new_game(), Vec::new());
        let mut helm = pilot.take_over(&game).unwrap();
        while moves.len() < most_moves
            && let Ok(made) = game.fly(&mut helm)
        {
            moves.push(made.direction);
        }
        Setup { play: Play::Moves(moves), ..start }
    }

    #[test]
    fn a_variation_is_legal_and_eats_at_the_same_moves() {
        let cases = Path::new("tests/cases/lessons").read_dir().unwrap();
        let cases = cases.filter_map(|entry| Lesson::load(&entry.unwrap().path()).ok());
        for setup in course::lessons()
            .into_iter()
            .chain(cases)
            .filter_map(|lesson| lesson.game)
            .chain([played(Pilot::Cycle, 6, 5000), played(Pilot::Bfs, 12, 200)])
        {
            for seed in 0..8 {
                let varied = setup.varied(seed);
                assert_eq!(varied.validate(), Ok(()));
                assert_eq!(meals(&varied), meals(&setup), "{setup:?} with seed {seed}");
                assert_eq!(varied.play.recorded().len(), meals(&setup).len());
                assert_eq!(varied.snake.len(), setup.snake.len());
                assert_eq!(varied.play.piloted(), setup.play.piloted());
            }
        }
    }

    #[test]
    fn a_stretched_variation_is_longer_and_eats_so_many_moves_later() {
        let setup = course::opening().game.unwrap();
        for seed in 0..8 {
            let stretched = setup.stretched(seed, Stretch { segments: 3, moves: 5 }).unwrap();
            assert_eq!(stretched.snake.len(), setup.snake.len() + 3);
            assert_eq!(meals(&stretched), [vec![false; 5], meals(&setup)].concat());
        }
        let kept = Setup { keeps_position: true, ..setup };
        assert_eq!(kept.stretched(0, Stretch::default()), None);
    }

    #[test]
    fn each_seed_gives_a_position_of_its_own_every_time() {
        let setup = course::opening().game.unwrap();
        let snakes: HashSet<_> = (0..50).map(|seed| setup.varied(seed).snake).collect();
        assert_eq!(snakes.len(), 50);
        assert_eq!(setup.varied(7), setup.varied(7));
        let long = played(Pilot::Bfs, 12, 200);
        let games: HashSet<_> = (0..10).map(|seed| long.varied(seed).food).collect();
        assert_eq!(games.len(), 10);
    }
}
