//! Pilots playing the same seeded games, on all cores.

use std::collections::{BTreeMap, VecDeque};

use futures_lite::future::yield_now;
use rayon::prelude::*;
use serde::Serialize;

use super::pilot_name;
use crate::game::pilots::Pilot;
use crate::game::{Cell, Direction, Game, Outcome};
use crate::lesson::{Lesson, Play, Refusal, Setup, Start, Unit, course};
use crate::machine::DEFAULT_STEP_LIMIT;
use crate::session::{BuiltInSearch, Cancel, Cancelled, Compiled, LaneProgram, Run, World};
use crate::text::{Language, Message, msg};

/// A longer game is kept from this far before its end, or from its last meal.
const KEPT_MOVES: usize = 5000;
/// So many of the last moves are left to the pilot's C, to be stepped through.
const STEPPABLE_MOVES: usize = 12;
/// A replay opens this many moves before the end.
const RUN_UP: usize = 2;
const MOVES_IN_A_SLICE: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Entrant {
    Native(Pilot),
    BuiltIn(&'static BuiltInSearch),
    Program { name: String, source: String },
}

impl Entrant {
    /// All that need no file.
    pub fn built_in() -> impl Iterator<Item = Self> {
        Pilot::ALL
            .into_iter()
            .map(Self::Native)
            .chain(BuiltInSearch::all().iter().map(Self::BuiltIn))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Native(pilot) => pilot.name(),
            Self::BuiltIn(search) => search.name,
            Self::Program { name, .. } => name,
        }
    }

    pub fn title(&self, language: Language) -> String {
        match self {
            Self::Native(pilot) => pilot_name(*pilot).say(language),
            Self::BuiltIn(search) => search.title.get(language).into(),
            Self::Program { name, .. } => format!("{name}.c"),
        }
    }

    /// The C, if that is what plays.
    fn source(&self) -> Option<&str> {
        match self {
            Self::Native(_) => None,
            Self::BuiltIn(search) => course::program(search.name),
            Self::Program { source, .. } => Some(source),
        }
    }
}

/// Which games are played: `games` of them, with seeds counting up from `seed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub rows: i32,
    pub cols: i32,
    pub games: usize,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub seed: u64,
    pub outcome: Outcome,
    pub score: usize,
    pub moves: usize,
}

/// An entrant that is ready to play a fixture.
#[derive(Clone, Debug)]
pub struct Entry {
    pub entrant: Entrant,
    pub fixture: Fixture,
    /// The C, if that is what plays.
    compiled: Option<Compiled>,
}

impl Entry {
    pub fn new(entrant: Entrant, fixture: Fixture) -> Result<Self, Refusal> {
        let mut entry = Self { entrant, fixture, compiled: None };
        if let Some(source) = entry.entrant.source() {
            let lesson = entry.lesson(&Game::arena(fixture.rows, fixture.cols, 0), 0);
            let program = LaneProgram::compile(entry.entrant.name(), source, lesson.board())?;
            let lacking = msg!("program-lacks", prototype = "int snake_choose(void)");
            let compiled = Compiled::with_programs(lesson, vec![program]);
            entry.compiled = Some(compiled.map_err(|_| Refusal::of_file(lacking))?);
        }
        Ok(entry)
    }

    /// Plays every game, telling `report` of each as it ends. The result is in the seeds' order.
    pub fn play_all(
        &self,
        cancel: &Cancel,
        report: impl Fn(Played) + Sync,
    ) -> Result<Vec<Played>, Cancelled> {
        let play = |nth| cancel.finish(self.play_nth(nth));
        (0..self.fixture.games)
            .into_par_iter()
            .map(|nth| play(nth).inspect(|played| report(*played)))
            .collect()
    }

    pub async fn play_nth(&self, nth: usize) -> Played {
        self.play(self.fixture.seed.wrapping_add(nth as u64), |_| ()).await
    }

    /// `watch` is told each move that is made.
    async fn play(&self, seed: u64, mut watch: impl FnMut(Direction)) -> Played {
        let mut game = Game::arena(self.fixture.rows, self.fixture.cols, seed);
        let (start, mut moves) = (game.snake().len(), 0);
        let outcome = match (&self.entrant, self.compiled.clone()) {
            (Entrant::Native(pilot), _) if let Some(mut helm) = pilot.take_over(&game) => loop {
                if moves % MOVES_IN_A_SLICE == 0 {
                    yield_now().await;
                }
                match game.fly(&mut helm) {
                    Ok(made) => watch(made.direction),
                    Err(outcome) => break outcome,
                }
                moves += 1;
            },
            (_, Some(mut compiled)) => {
                compiled.lesson =
                    Lesson::clone(&compiled.lesson).with_game(|game| game.seed = seed).into();
                let mut run = Run::start(&compiled, DEFAULT_STEP_LIMIT).await;
                run.reach(usize::MAX).await;
                if let World::Snake(world) = run.world {
                    world.moves().for_each(&mut watch);
                    (moves, game) = (world.tape.moves.len(), world.game);
                }
                run.outcome.unwrap_or(Outcome::Finished)
            }
            _ => Outcome::Trapped,
        };
        Played { seed, outcome, score: game.snake().len() - start, moves }
    }

    fn title(&self, seed: u64) -> Message {
        msg!("arena-lesson", name = self.entrant.name(), seed = seed.to_string())
    }

    /// A lesson from where `game` stands, in which the entrant plays for as long as it can.
    fn lesson(&self, game: &Game, seed: u64) -> Lesson {
        let setup =
            Setup { food: Vec::new(), seed, play: Play::pilot(usize::MAX), ..Setup::at(game) };
        let mut lesson = Lesson::of_game(&self.title(seed), setup, self.entrant.name());
        if let Entrant::Program { name, source } = &self.entrant {
            lesson.set_source(name, source.clone());
        }
        lesson
    }

    /// One game again, as a lesson that opens just before its end.
    pub async fn replay(&self, seed: u64) -> Lesson {
        let mut start = Game::arena(self.fixture.rows, self.fixture.cols, seed);
        let (mut moves, kept) = (VecDeque::new(), KEPT_MOVES.max(4 * start.board().area()));
        let played = self
            .play(seed, |direction| {
                moves.push_back(direction);
                if moves.len() > kept {
                    moves.pop_front().map(|oldest| start.advance(oldest));
                }
            })
            .await;
        let (mut lesson, mut moves) = (self.lesson(&start, seed), Vec::from(moves));
        if moves.len() < played.moves {
            lesson = lesson.with_game(|game| game.food = foods(start, &moves));
        }
        let move_number = moves.len().saturating_sub(RUN_UP);
        let (steps, by) = (vec![u64::MAX], Unit::Move);
        lesson.start = Start { move_number, steps, by, ..Start::default() };
        if course::program(self.entrant.name()).is_none() && self.compiled.is_none() {
            lesson.programs = vec!["circular".into()];
            return lesson.with_game(|game| game.play = Play::Moves(moves));
        }
        // A C file may remember things from move to move, so only built-in C can join late.
        let lead = match self.entrant {
            Entrant::Program { .. } => 0,
            _ => moves.len().saturating_sub(STEPPABLE_MOVES),
        };
        let piloted = moves.split_off(lead).len() + 1;
        lesson.with_game(|game| game.play = Play::Pilot { moves: piloted, after: moves })
    }
}

/// Every food from where `game` stands until `moves` are made.
fn foods(mut game: Game, moves: &[Direction]) -> Vec<Cell> {
    let first = game.food();
    let later = moves
        .iter()
        .filter_map(|&way| game.advance(way).ok().filter(|made| made.grows).and(game.food()));
    first.into_iter().chain(later).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standings {
    pub games: usize,
    pub won: usize,
    pub mean_score: f64,
    pub mean_moves_to_win: Option<f64>,
    pub outcomes: BTreeMap<Outcome, usize>,
}

impl Standings {
    pub fn of(games: &[Played]) -> Self {
        let mut outcomes = BTreeMap::new();
        games.iter().for_each(|game| *outcomes.entry(game.outcome).or_default() += 1);
        let wins = || games.iter().filter(|game| game.outcome == Outcome::Won);
        let mean = |sum: usize, count: usize| (count > 0).then(|| sum as f64 / count as f64);
        Self {
            games: games.len(),
            won: wins().count(),
            mean_score: mean(games.iter().map(|game| game.score).sum(), games.len()).unwrap_or(0.0),
            mean_moves_to_win: mean(wins().map(|game| game.moves).sum(), wins().count()),
            outcomes,
        }
    }
}
