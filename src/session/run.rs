//! Playing a lesson to its end, ahead of whoever is watching.

use std::sync::Arc;

use futures_lite::future::yield_now;

use super::history::History;
use super::lane::{Clock, Lane, ONWARD, Status};
use super::lockstep::Lockstep;
use super::world::{Audit, Stage, World};
use super::{Compiled, Problem, Searched};
use crate::game::{Direction, Outcome};
use crate::lesson::{Lesson, Refusal, Setup};
use crate::machine::Machine;

/// For all lanes' snapshots. Of the 256 MB that history may take, the longest lesson needs the
/// rest for its round ends.
const SNAPSHOT_BYTES: usize = 128 << 20;

/// One lane at the front of the run, with all that is behind it.
#[derive(Debug)]
pub struct Track {
    pub lane: Lane,
    pub history: History,
    pub problem: Option<Problem>,
    /// One for each move that it was asked for. None unless somebody wants them.
    pub searches: Option<Vec<Searched>>,
    pub(super) audit: Audit,
}

#[derive(Debug)]
pub struct Run {
    pub world: World,
    pub tracks: Vec<Track>,
    pub outcome: Option<Outcome>,
    /// The last round that every lane has finished.
    pub rounds: usize,
    pub(super) lockstep: Lockstep,
}

impl Run {
    /// With its set-up done.
    pub async fn start(compiled: &Compiled, step_limit: u64) -> Self {
        Self::start_with(compiled, step_limit, |_| {}).await
    }

    /// The same, with each machine adjusted before it has run at all.
    pub async fn start_with(
        compiled: &Compiled,
        step_limit: u64,
        adjust: impl Fn(&mut Machine),
    ) -> Self {
        let (world, mut tracks) = (World::of(compiled), Vec::new());
        for (index, program) in compiled.programs.iter().enumerate() {
            let mut machine = Machine::new(program.code.clone(), step_limit);
            match world {
                World::Console => provide(&mut machine, &compiled.lesson),
                World::Snake(_) => machine.console_mut().set_game(false),
            }
            adjust(&mut machine);
            let lane = Lane::set_up(index, program.clone(), &world, machine).await;
            let history = History::new(&lane, SNAPSHOT_BYTES / compiled.programs.len());
            let (problem, searches, audit) = Default::default();
            tracks.push(Track { lane, history, problem, searches, audit });
        }
        let mut run =
            Self { world, tracks, outcome: None, rounds: 0, lockstep: Lockstep::default() };
        run.outcome = run.conclude_round().err();
        run
    }

    /// The run of a plain program's `lesson`, if that only has other keys, or adds to this one's input,
    /// lenience or steps. Up to where the keys differ all would happen again, so it goes on from there.
    pub fn continued(&self, lesson: &Lesson) -> Option<Self> {
        let (World::Console, [Track { lane: front, history, .. }]) =
            (&self.world, &self.tracks[..])
        else {
            return None;
        };
        let (old, new) = (front.machine.console().input(), lesson.input_for(&front.program.code));
        let shared = lesson.keys.last_shared(front.machine.console().keys());
        let is_longer = *old == new || old.is_open() && new.bytes().starts_with(old.bytes());
        let is_longer = is_longer
            && shared.is_some()
            && lesson.lenience(&front.program.code).covers(front.machine.lenience());
        let is_set_up = matches!(history.snapshot_for((Clock::Step, 0)).status, Status::Idle(_));
        (is_longer && is_set_up && lesson.step_limit() >= front.machine.step_limit()).then(|| {
            let (history, mut lane) = history.reopened(|lane| Some(lane.millisecond()) <= shared);
            provide(&mut lane.machine, lesson);
            lane.machine.raise_step_limit(lesson.step_limit());
            let (problem, searches, audit, lockstep) = Default::default();
            let tracks = vec![Track { lane, history, problem, searches, audit }];
            Self { world: World::Console, tracks, outcome: None, rounds: 0, lockstep }
        })
    }

    /// Whether its program is a game of its own.
    pub fn is_game(&self) -> bool {
        self.tracks[0].lane.machine.console().is_game()
    }

    pub fn is_waiting(&self) -> bool {
        self.tracks.iter().any(|track| track.lane.is_waiting())
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn to_end(
        compiled: &Compiled,
        step_limit: u64,
        cancel: &super::Cancel,
    ) -> Result<Self, super::Cancelled> {
        cancel.finish(async {
            let mut run = Self::start(compiled, step_limit).await;
            run.reach(usize::MAX).await;
            run
        })
    }

    /// Runs until `round` is over, or the run is.
    pub async fn reach(&mut self, round: usize) {
        while self.advance_to(round) {
            yield_now().await;
        }
    }

    /// Does one slice of that. False if there was nothing left to do, or it has to wait for input.
    pub fn advance_to(&mut self, last: usize) -> bool {
        if self.rounds >= last || self.outcome.is_some() {
            return false;
        }
        let (round, world) = (self.rounds + 1, &self.world);
        match self.tracks.iter_mut().find(|track| track.lane.is_due(round, world)) {
            Some(Track { lane, history, audit, .. }) => {
                let is_compared = world.choosers().len() > 1
                    && matches!(world.stage(round), Stage::Choose(_))
                    && self.lockstep.has_room();
                let next_cell = lane.progress.clocks[Clock::Cell] + 1;
                // A step that waits is yet to be taken.
                let next_frame = lane.progress.clocks[Clock::Frame] + u64::from(!lane.is_waiting());
                let is_game = lane.machine.console().is_game();
                let until = match () {
                    () if is_compared => (Clock::Cell, next_cell),
                    () if is_game => (Clock::Frame, next_frame),
                    () => ONWARD,
                };
                match audit.is_following() {
                    true => lane.proceed(world, until, audit),
                    false => lane.proceed(world, until, &mut ()),
                }
                if is_compared && lane.progress.clocks[Clock::Cell] == next_cell {
                    let first = history.ends[round - 1].clocks;
                    self.lockstep.note(lane.index, first, lane.progress.clocks);
                }
                if is_game && lane.site().is_some() && lane.progress.is_at_frame_end() {
                    history.views.note(lane);
                    if let Some(seen) = Arc::make_mut(&mut lane.finder).look(&lane.machine) {
                        history.sightings.record(lane.step(), seen);
                    }
                }
                history.consider(lane);
            }
            None => {
                self.rounds = round;
                self.lockstep.end_round(round, self.tracks.len());
                self.tracks.iter_mut().for_each(|track| track.history.end_round(&track.lane));
                self.outcome = self.conclude_round().err();
            }
        }
        !self.is_waiting()
    }

    /// Judges the round that has ended, and has the world prepare the next.
    fn conclude_round(&mut self) -> Result<(), Outcome> {
        let stage = self.world.stage(self.rounds);
        for Track { lane, problem, audit, .. } in &mut self.tracks {
            *problem = self.world.judge(lane, stage, audit);
        }
        if self.tracks.iter().any(|track| track.problem.is_some()) {
            return Err(Outcome::Problem);
        }
        let pilot = self.world.pilot().map(|pilot| &self.tracks[pilot].lane);
        self.world.go_on(stage, pilot)?;
        for Track { lane, searches, .. } in &mut self.tracks {
            if let (Some(searches), Stage::Choose(_)) = (searches, stage) {
                searches.push(Searched::read(lane));
            }
        }
        Ok(())
    }

    /// From now on, notes what each lane's search does, if the lesson compares them.
    pub fn record_searches(&mut self) {
        let is_compared = self.world.snake().is_some_and(|world| world.setup.compare);
        for Track { lane, searches, .. } in &mut self.tracks {
            let has_search = lane.chooses && lane.program.description.search.is_some();
            *searches = (is_compared && has_search).then(Vec::new);
        }
    }

    /// Goes on with more moves, if a game has simply used its own up. Gives the longer game.
    pub fn extend(&mut self, moves: &[Direction]) -> Result<Option<Setup>, Refusal> {
        let stage = self.world.stage(self.rounds);
        match &mut self.world {
            World::Snake(world)
                if self.outcome == Some(Outcome::Finished) && world.pilot.is_none() =>
            {
                world.add_moves(moves)?;
                self.outcome = world.go_on(stage, None).err();
                Ok(Some(Setup::clone(&world.setup)))
            }
            _ => Ok(None),
        }
    }
}

/// Gives a plain program what its lesson has for it.
fn provide(machine: &mut Machine, lesson: &Lesson) {
    let (input, lenience) =
        (lesson.input_for(machine.program()), lesson.lenience(machine.program()));
    machine.console_mut().set_input(input);
    machine.console_mut().set_keys(lesson.keys.clone());
    machine.set_lenience(lenience);
}
