//! Playing a lesson to its end, ahead of whoever is watching.

use std::sync::Arc;

use serde::Serialize;

use super::history::History;
use super::lane::{Clock, Lane, Status};
use super::problem::Problem;
use super::program::{LaneProgram, lacks_moves};
use super::structure::SearchState;
use super::tape::{Stage, Tape};
use super::{Cancel, Cancelled, Reason};
use crate::game::{Board, Cell, Direction, Game, Outcome};
use crate::lesson::{Lesson, Play, Refusal, validate};
use crate::text::msg;

/// For all lanes' snapshots. Of the 256 MB that history may take, the longest lesson needs the
/// rest for its round ends.
const SNAPSHOT_BYTES: usize = 128 << 20;
/// How many steps are run between looks at anything else.
const SLICE: u64 = 20_000;
const MAX_DECISIONS: usize = 1000;

/// A lesson whose programs have compiled.
#[derive(Clone, Debug)]
pub struct Compiled {
    pub lesson: Arc<Lesson>,
    programs: Vec<Arc<LaneProgram>>,
    pilot: Option<usize>,
}

impl Compiled {
    pub fn new(lesson: Lesson) -> Result<Self, Refusal> {
        lesson.validate()?;
        let compile = |name: &String| {
            LaneProgram::compile(name, lesson.source(name).unwrap_or_default(), &lesson.board)
                .map_err(|refusal| refusal.within(format!("sources[{name:?}]")))
        };
        let programs = lesson.programs.iter().map(compile).collect::<Result<_, _>>()?;
        Self::with_programs(lesson, programs)
    }

    /// The lesson, with `programs` in place of its lanes.
    pub fn with_programs(lesson: Lesson, programs: Vec<LaneProgram>) -> Result<Self, Refusal> {
        validate::lanes(programs.len())?;
        let is_alone = programs.len() == 1 && lesson.play == Play::Keys;
        if let Some(plain) = programs.iter().find(|program| program.is_plain() && !is_alone) {
            return Err(lacks_moves().within(format!("programs[{:?}]", plain.name)));
        }
        let steers = programs.iter().position(|program| program.choose().is_some());
        let pilot = match lesson.play {
            Play::Pilot { .. } => {
                Some(steers.ok_or_else(|| Refusal::of_field("play", msg!("lesson-no-pilot")))?)
            }
            _ => None,
        };
        Ok(Self {
            lesson: lesson.into(),
            programs: programs.into_iter().map(Arc::new).collect(),
            pilot,
        })
    }
}

/// Why a pilot moved as it did, read from its memory.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Decision {
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    path: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chess: Vec<String>,
}

impl Decision {
    fn read(lane: &Lane, board: &Board) -> Self {
        let mut decision =
            Self { reason: lane.reason().map(|reason| reason.name.clone()), ..Self::default() };
        if let Some(search) = lane.search(board).filter(|search| search.stack.count > 0) {
            let digit = |x, y| search.code(&lane.machine, Cell::new(x, y)).to_string();
            decision.chess =
                (0..board.rows).map(|y| (0..board.cols).map(|x| digit(x, y)).collect()).collect();
            decision.path = search.path(&lane.machine);
        }
        decision
    }
}

impl Lane {
    pub fn reason(&self) -> Option<&Reason> {
        let holds = |reason: &&Reason| {
            self.machine.number(&reason.when.expr).is_some_and(|value| value != 0)
        };
        self.program.description.reasons.iter().find(holds)
    }

    pub fn search(&self, board: &Board) -> Option<SearchState> {
        SearchState::read(&self.machine, self.program.description.search.as_ref()?, board.rows)
    }
}

/// One lane at the front of the run, with all that is behind it.
#[derive(Debug)]
pub struct Track {
    pub lane: Lane,
    pub history: History,
    pub problem: Option<Problem>,
}

#[derive(Debug)]
pub struct Run {
    pub lesson: Arc<Lesson>,
    pub game: Game,
    pub tape: Tape,
    pub tracks: Vec<Track>,
    pub outcome: Option<Outcome>,
    /// Where the fatal move would have led.
    pub crash: Option<Cell>,
    /// None unless somebody asked for them.
    pub decisions: Option<Vec<Decision>>,
    /// The last round that every lane has finished.
    pub rounds: usize,
    pilot: Option<usize>,
}

impl Run {
    pub fn start(compiled: Compiled, step_limit: u64, cancel: &Cancel) -> Result<Self, Cancelled> {
        let Compiled { lesson, programs, pilot } = compiled;
        let game = lesson.new_game();
        let tape = Tape::new(&lesson, &game, programs[0].is_plain());
        let budget = SNAPSHOT_BYTES / programs.len();
        let track = |(index, program)| {
            let lane = Lane::set_up(
                program,
                pilot == Some(index),
                &tape,
                game.covered().clone(),
                step_limit,
                cancel,
            )?;
            Ok(Track { history: History::new(&lane, budget), problem: None, lane })
        };
        let tracks = programs.into_iter().enumerate().map(track).collect::<Result<_, _>>()?;
        let mut run = Self {
            lesson,
            game,
            tape,
            tracks,
            outcome: None,
            crash: None,
            decisions: None,
            rounds: 0,
            pilot,
        };
        run.outcome = run.conclude_round().err();
        Ok(run)
    }

    pub fn to_end(compiled: Compiled, step_limit: u64, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut run = Self::start(compiled, step_limit, cancel)?;
        run.reach(usize::MAX, cancel).map(|_| run)
    }

    /// Works for a moment, unless the run is over.
    pub fn advance(&mut self, cancel: &Cancel) -> Result<(), Cancelled> {
        if self.outcome.is_some() {
            return Ok(());
        }
        let (round, tape) = (self.rounds + 1, &self.tape);
        if let Some(Track { lane, history, .. }) =
            self.tracks.iter_mut().find(|t| t.lane.is_due(round, tape))
        {
            lane.proceed(tape, (Clock::Step, lane.step() + SLICE), &mut (), cancel)?;
            history.consider(lane);
            return Ok(());
        }
        self.rounds = round;
        self.tracks.iter_mut().for_each(|track| track.history.end_round(&track.lane));
        self.outcome = self.conclude_round().err();
        Ok(())
    }

    /// Runs until `round` is over, or the run is. Gives the nearest round that exists.
    pub fn reach(&mut self, round: usize, cancel: &Cancel) -> Result<usize, Cancelled> {
        while self.rounds < round && self.outcome.is_none() {
            cancel.check()?;
            self.advance(cancel)?;
        }
        Ok(self.rounds.min(round))
    }

    /// Referees the round that has ended, and makes the next move if that is due.
    fn conclude_round(&mut self) -> Result<(), Outcome> {
        let stage = self.tape.stage(self.rounds);
        for track in &mut self.tracks {
            if track.lane.steers || !matches!(stage, Stage::Choose(_)) {
                track.problem =
                    Problem::of_lane(&track.lane, stage, &self.lesson.board, &self.game);
            }
        }
        if self.tracks.iter().any(|track| track.problem.is_some()) {
            return Err(Outcome::Problem);
        }
        self.begin_move(stage)
    }

    fn begin_move(&mut self, after: Stage) -> Result<(), Outcome> {
        let (made, recorded) = (self.tape.moves.len(), self.lesson.play.recorded());
        match self.lesson.play.piloted() {
            _ if self.tape.is_plain && after == Stage::SetUp => Ok(()),
            _ if self.game.food().is_none() => Err(Outcome::Won),
            _ if made < recorded.len() => self.make(recorded[made]),
            Some(_) if matches!(after, Stage::Choose(_)) => self.obey_pilot(),
            Some(_) if self.game.is_stalled() => Err(Outcome::Stalled),
            Some(moves) if made - recorded.len() < moves => Ok(()),
            _ => Err(Outcome::Finished),
        }
    }

    /// Goes on with more moves, if this run has simply used its own up.
    pub fn extend(&mut self, moves: &[Direction]) -> Result<(), Refusal> {
        if self.outcome == Some(Outcome::Finished) && self.pilot.is_none() && !self.tape.is_plain {
            let play = Play::Moves([self.lesson.play.recorded(), moves].concat());
            let lesson = Lesson { play, ..Lesson::clone(&self.lesson) };
            lesson.validate()?;
            self.lesson = lesson.into();
            self.outcome = self.begin_move(self.tape.stage(self.rounds)).err();
        }
        Ok(())
    }

    fn obey_pilot(&mut self) -> Result<(), Outcome> {
        let pilot = self.pilot.ok_or(Outcome::Trapped)?;
        let Status::Idle(Some(answer)) = self.tracks[pilot].lane.status else {
            return Err(Outcome::Trapped);
        };
        self.make(Direction::from_code(answer).ok_or(Outcome::Trapped)?)?;
        if let Some(decisions) =
            self.decisions.as_mut().filter(|decisions| decisions.len() < MAX_DECISIONS)
        {
            decisions.push(Decision::read(&self.tracks[pilot].lane, &self.lesson.board));
        }
        Ok(())
    }

    fn make(&mut self, direction: Direction) -> Result<(), Outcome> {
        let wanted = self.game.snake()[0].beside(direction);
        let made = self.game.advance(direction).inspect_err(|_| self.crash = Some(wanted))?;
        self.tape.record(made, self.game.food());
        Ok(())
    }

    /// Every food that has been placed.
    pub fn foods(&self) -> Vec<Cell> {
        self.tape.foods(self.tape.moves.len())
    }
}
