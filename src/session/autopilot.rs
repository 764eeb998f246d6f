//! A pilot's C, asked for one move at a time in a game that is played elsewhere.

use std::sync::{Arc, LazyLock};

use super::lane::Status;
use super::{Compiled, Run, Searched, search_title};
use crate::game::pilots::Pilot;
use crate::game::{Direction, Game};
use crate::lesson::{Lesson, Play, Setup, course};
use crate::machine::DEFAULT_STEP_LIMIT;
use crate::text::Text;

/// A built-in search that has no native twin, so that its C must run wherever it plays.
#[derive(Debug, PartialEq)]
pub struct BuiltInSearch {
    pub name: &'static str,
    pub title: Text,
}

impl BuiltInSearch {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<BuiltInSearch>> = LazyLock::new(|| {
            let has_twin = |name: &str| Pilot::ALL.iter().any(|pilot| pilot.name() == name);
            let read = |name| {
                Some(BuiltInSearch { name, title: search_title(name, course::program(name)?)? })
            };
            course::programs().filter(|name| !has_twin(name)).filter_map(read).collect()
        });
        &ALL
    }
}

/// A built-in search keeps nothing from move to move, so each choice is a run of its own.
#[derive(Clone)]
pub struct Autopilot {
    compiled: Compiled,
}

pub struct Chosen {
    /// None if it has no move.
    pub direction: Option<Direction>,
    /// The title of its reason.
    pub reason: Option<Text>,
    pub searched: Searched,
}

fn one_move(game: &Game) -> Setup {
    Setup { play: Play::pilot(1), ..Setup::at(game) }
}

impl Autopilot {
    /// None if the game is won.
    pub fn take_over(search: &'static BuiltInSearch, game: &Game) -> Option<Self> {
        let (game, programs) = (Some(one_move(game)), vec![search.name.into()]);
        let compiled = Compiled::new(Lesson { game, programs, ..Lesson::blank() }).ok()?;
        Some(Self { compiled })
    }

    /// Resumable work, on the board that it took over.
    pub fn choose(&self, game: &Game) -> impl Future<Output = Chosen> + use<> {
        let mut compiled = self.compiled.clone();
        Arc::make_mut(&mut compiled.lesson).game = Some(one_move(game));
        async move {
            let mut run = Run::start(&compiled, DEFAULT_STEP_LIMIT).await;
            run.reach(1).await;
            let lane = &run.tracks[0].lane;
            let answer = if let Status::Idle(answer) = lane.status { answer } else { None };
            Chosen {
                direction: answer.and_then(Direction::from_code),
                reason: lane.reason().map(|reason| reason.title.clone()),
                searched: Searched::read(lane),
            }
        }
    }
}
