//! Whether a move costs more for a longer snake.

use super::Exam;
use crate::game::{Board, Cell, Direction};
use crate::lesson::{Lesson, Play, Setup};
use crate::session::{Compiled, LaneProgram};

/// The lengths at which a move is counted. A fixed array may have room for only the first.
const LENGTHS: [usize; 5] = [4, 8, 16, 32, 64];
/// An odd number, for the median, which leaves out the rare move that tidies up.
const COUNTED_MOVES: usize = 7;

/// A move without a meal, by the shortest snake that was tried and by the longest.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    pub short: Cost,
    pub long: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub length: usize,
    pub steps: u64,
    /// They show the work that `memmove` does in a single step.
    operations: u64,
}

impl Growth {
    pub fn grows(self) -> bool {
        let work = |cost: Cost| cost.steps + cost.operations;
        let added_cells = (self.long.length - self.short.length) as u64;
        work(self.long) >= work(self.short) + added_cells / 2
    }
}

impl Exam {
    /// Of the program in `lesson`. These runs have a budget of their own.
    pub(super) fn growth(&self, lesson: &Lesson, game: &Setup) -> Option<Growth> {
        let (name, board) = (&lesson.programs[0], straight_run(game, 1).board);
        let program = LaneProgram::of_sources(name, &lesson.sources[name], &board).ok()?;
        let (program, mut spent) = (std::sync::Arc::new(program), 0);
        let cost = |length| {
            let lesson = Lesson { game: Some(straight_run(game, length)), ..lesson.clone() };
            self.cost(
                &Compiled::with_programs(lesson, vec![program.clone()]).ok()?,
                length,
                &mut spent,
            )
        };
        match LENGTHS.into_iter().map_while(cost).collect::<Vec<_>>()[..] {
            [short, .., long] => Some(Growth { short, long }),
            _ => None,
        }
    }

    /// None if the program cannot move a snake of this length.
    fn cost(&self, compiled: &Compiled, length: usize, spent: &mut u64) -> Option<Cost> {
        let allows = |steps| self.allows(*spent + steps);
        let mut run = super::budget::start(compiled, self.step_limit, allows)?;
        let count_until = |round| {
            let is_reached = super::budget::reach(&mut run, round, allows);
            let lane = &run.tracks[0].lane;
            is_reached.then(|| (lane.step(), lane.machine.tally().operations))
        };
        let counts: Vec<(u64, u64)> =
            (0..=COUNTED_MOVES).map(count_until).collect::<Option<_>>()?;
        *spent += run.tracks[0].lane.machine.effort();
        let cost = |[before, after]: &[(u64, u64); 2]| Cost {
            length,
            steps: after.0 - before.0,
            operations: after.1 - before.1,
        };
        let mut costs: Vec<Cost> = counts.array_windows().map(cost).collect();
        costs.sort();
        run.tracks[0].problem.is_none().then(|| costs[COUNTED_MOVES / 2])
    }
}

/// A snake coiled under the top row, which it then runs along: the same moves at every length.
fn straight_run(game: &Setup, length: usize) -> Setup {
    let rows = game.board.rows.max(Board::CLASSIC.rows);
    let cols = game.board.cols.max(Board::CLASSIC.cols);
    let board = Board { rows, cols, walls: Vec::new() };
    let coil = board.cells().skip(cols as usize).map(|Cell { x, y }| match y % 2 {
        1 => Cell::new(x, y),
        _ => Cell::new(cols - 1 - x, y),
    });
    let snake: Vec<Cell> = [Cell::new(0, 0)].into_iter().chain(coil).take(length).collect();
    let play = Play::Moves(vec![Direction::Right; COUNTED_MOVES]);
    Setup { board, snake, food: vec![Cell::new(cols - 1, 0)], play, ..Setup::default() }
}
