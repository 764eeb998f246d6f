//! Grading: one program against a lesson and its variations.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use futures_lite::future::block_on;

use crate::game::{Board, Cell, Direction, Outcome};
use crate::lesson::{Lesson, Note, Play, Refusal, Setup, Start};
use crate::session::{Compiled, LaneProgram, Problem, Run, SnakeWorld};
use crate::text::{Text, msg};

/// The lengths at which a move is counted. A fixed array may have room for only the first.
const LENGTHS: [usize; 5] = [4, 8, 16, 32, 64];
/// An odd number, for the median, which leaves out the rare move that tidies up.
const COUNTED_MOVES: usize = 7;

/// The games that every program of a class plays.
pub struct Exam {
    /// The lesson itself, and then its variations.
    games: Vec<Setup>,
    step_limit: u64,
}

#[derive(Debug)]
pub enum Verdict {
    Pass(Pass),
    Fail(Box<Fail>),
    Refused(Refusal),
}

#[derive(Debug, Default)]
pub struct Pass {
    /// The most in any one game.
    pub leaked_blocks: usize,
    /// Over all games, as is `mishaps`. They tell pilots apart.
    pub score: usize,
    pub mishaps: usize,
    pub growth: Option<Growth>,
}

#[derive(Debug)]
pub struct Fail {
    /// 0 is the lesson itself.
    pub variation: usize,
    pub problem: Problem,
    pub leaked_blocks: usize,
    /// Opens on the failing step.
    pub hand_back: Lesson,
}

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
    /// The variations' seeds count up from `seed`.
    pub fn new(
        lesson: Lesson,
        variations: u16,
        seed: u64,
        step_limit: u64,
    ) -> Result<Self, Refusal> {
        let game = lesson.game.filter(|game| game.play.most_moves() > 0);
        let game = game.ok_or_else(|| Refusal::of_field("play", msg!("grade-no-moves")))?;
        let varied = (0..variations).map(|nth| game.varied(seed.wrapping_add(nth.into())));
        Ok(Self { games: [game.clone()].into_iter().chain(varied).collect(), step_limit })
    }

    /// Stops at the first problem.
    pub fn grade(&self, name: &str, source: &str) -> Verdict {
        self.sit(name, source).unwrap_or_else(Verdict::Refused)
    }

    fn sit(&self, name: &str, source: &str) -> Result<Verdict, Refusal> {
        let mut pass = Pass::default();
        for (variation, game) in self.games.iter().enumerate() {
            let (lesson, mut run) = self.start(game, name, source)?;
            block_on(run.reach(usize::MAX));
            let track = &run.tracks[0];
            pass.leaked_blocks = pass.leaked_blocks.max(track.lane.machine.leaked_blocks().len());
            if let Some(problem) = track.problem.clone() {
                let (hand_back, leaked_blocks) =
                    (hand_back(&lesson, &run, &problem), pass.leaked_blocks);
                return Ok(Verdict::Fail(
                    Fail { variation, problem, leaked_blocks, hand_back }.into(),
                ));
            }
            pass.score += run.world.snake().map_or(0, SnakeWorld::score);
            pass.mishaps += usize::from(run.outcome.is_some_and(Outcome::is_mishap));
        }
        let costs: Vec<Cost> =
            LENGTHS.into_iter().map_while(|length| self.cost(name, source, length)).collect();
        if let [short, .., long] = costs[..] {
            pass.growth = Some(Growth { short, long });
        }
        Ok(Verdict::Pass(pass))
    }

    /// Starts `game` with one lane, and without whatever the lesson says about its own.
    fn start(&self, game: &Setup, name: &str, source: &str) -> Result<(Arc<Lesson>, Run), Refusal> {
        let program = LaneProgram::compile(name, source, &game.board)?;
        if game.play.piloted().is_some() && program.choose().is_none() {
            let prototype = "int snake_choose(void)";
            return Err(Refusal::of_file(msg!("program-lacks", prototype = prototype)));
        }
        let game = Setup { keeps_position: false, ..game.clone() };
        let lesson = Lesson {
            sources: [(name.into(), crate::lesson::Sources::single(name, source))].into(),
            ..Lesson::of_game(&msg!("grade-back-title", name = name), game, name)
        };
        let compiled = Compiled::with_programs(lesson, vec![program])?;
        Ok((compiled.lesson.clone(), block_on(Run::start(&compiled, self.step_limit))))
    }

    /// None if the program cannot move a snake of this length.
    fn cost(&self, name: &str, source: &str, length: usize) -> Option<Cost> {
        let (_, mut run) = self.start(&straight_run(&self.games[0], length), name, source).ok()?;
        let mut count_until = |round| {
            block_on(run.reach(round));
            let lane = &run.tracks[0].lane;
            (lane.step(), lane.machine.tally().operations)
        };
        let counts: Vec<(u64, u64)> = (0..=COUNTED_MOVES).map(&mut count_until).collect();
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

fn hand_back(lesson: &Lesson, run: &Run, problem: &Problem) -> Lesson {
    let Problem { line, move_number, ref message, .. } = *problem;
    let text = msg!("grade-back-note", number = move_number, line = line, cause = message.clone());
    Lesson {
        // All of the lane's steps are at least those of its last move.
        start: Start { move_number, steps: vec![run.tracks[0].lane.step()], ..Start::default() },
        notes: vec![Note {
            title: Some(Text::of(&msg!("grade-back-heading"))),
            text: Text::of(&text),
            ..Note::default()
        }],
        ..lesson.clone()
    }
}
