//! What programs run in: a game of Snake, or a console.
//!
//! A world says what each round calls, answers the calls that come back, judges each lane when a
//! round is over, and keeps on its tape whatever a replay will need. A round that has been run
//! never changes, so a lane replayed against a longer tape does what it did the first time.

mod audit;
mod host;
mod referee;
mod snake;
mod tape;
mod view;

use std::num::NonZeroU8;

pub use audit::Audit;
pub use host::{HostCall, Painting, header};
pub use snake::{Searched, SnakeWorld};
pub use tape::Segment;
pub use view::{SnakeView, WorldView};

use super::lane::{Lane, Status};
use super::{Compiled, Problem, Role};
use crate::c::FunctionId;
use crate::game::Outcome;
use crate::machine::Fault;
use crate::text::msg;

#[derive(Debug)]
pub enum World {
    Snake(Box<SnakeWorld>),
    /// A plain C program's. It calls `main` once, and nothing else.
    Console,
}

/// What the lanes are doing in one round. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    SetUp,
    Choose(usize),
    Move(usize),
    /// All of a plain C program, which counts as one move.
    Main,
}

impl Stage {
    pub fn move_number(self) -> usize {
        match self {
            Self::SetUp => 0,
            Self::Main => 1,
            Self::Choose(number) | Self::Move(number) => number,
        }
    }
}

/// A call from the world to a program.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    Main(FunctionId),
    Choose(FunctionId),
    /// One that stores a new segment, which is written in this ink.
    Store(FunctionId, [i64; 2], NonZeroU8),
}

impl World {
    pub fn of(Compiled { lesson, programs, pilot }: &Compiled) -> Self {
        match (programs[0].role, &lesson.game) {
            (Role::Snake { .. }, Some(setup)) => {
                let chooses = |&lane: &usize| match pilot {
                    Some(_) if setup.compare => programs[lane].choose().is_some(),
                    _ => *pilot == Some(lane),
                };
                let choosers = (0..programs.len()).filter(chooses).collect();
                Self::Snake(SnakeWorld::new(setup.clone(), choosers).into())
            }
            _ => Self::Console,
        }
    }

    pub fn snake(&self) -> Option<&SnakeWorld> {
        match self {
            Self::Snake(world) => Some(world),
            Self::Console => None,
        }
    }

    /// The lane that steers.
    pub fn pilot(&self) -> Option<usize> {
        self.snake()?.pilot
    }

    /// The lanes that are asked for each move. The first steers.
    pub fn choosers(&self) -> &[usize] {
        self.snake().map_or(&[], |world| &world.choosers)
    }

    pub fn stage(&self, round: usize) -> Stage {
        match self {
            Self::Snake(world) => world.tape.stage(round),
            Self::Console if round == 0 => Stage::SetUp,
            Self::Console => Stage::Main,
        }
    }

    /// The round with which a move ends.
    pub fn last_round(&self, move_number: usize) -> usize {
        self.snake().map_or(move_number, |world| world.tape.last_round(move_number))
    }

    pub(super) fn first_painting(&self) -> Option<Painting> {
        self.snake().map(|world| Painting::of(world.setup.board.set_of(&world.setup.snake)))
    }

    /// What round 0 calls, once the globals are set up.
    pub(super) fn set_up_calls(&self, role: Role) -> Vec<Call> {
        let (Self::Snake(world), Role::Snake { place, .. }) = (self, role) else {
            return Vec::new();
        };
        let call = |&Segment { cell, ink, .. }: &Segment| {
            Call::Store(place, [cell.x.into(), cell.y.into()], ink)
        };
        world.tape.snake(0).iter().map(call).collect()
    }

    /// What a later round calls.
    pub(super) fn call(&self, stage: Stage, role: Role) -> Call {
        match (self, stage, role) {
            (_, _, Role::Main(main)) => Call::Main(main),
            (_, Stage::Choose(_), Role::Snake { choose: Some(choose), .. }) => Call::Choose(choose),
            (Self::Snake(world), _, Role::Snake { make_move, .. }) => {
                let (made, head) = world.tape.made(stage.move_number());
                Call::Store(make_move, [made.direction.code(), made.grows.into()], head.ink)
            }
            (Self::Console, ..) => unreachable!("a snake's program is compiled with its game"),
        }
    }

    /// What is wrong with a lane that has finished its part of `stage`.
    pub(super) fn judge(&self, lane: &Lane, stage: Stage, audit: &mut Audit) -> Option<Problem> {
        match (self, lane.status) {
            (Self::Snake(world), _) => referee::judge(lane, stage, &world.game, audit),
            (Self::Console, Status::Faulted(fault @ Fault::StepLimit(limit))) => {
                // A move that takes so long is surely a loop, but a whole program may just be slow.
                let message = msg!("input-step-limit", limit = limit);
                Some(Problem { message, ..Problem::of_fault(fault, &lane.machine, 0) })
            }
            (Self::Console, Status::Faulted(fault)) => {
                Some(Problem::of_fault(fault, &lane.machine, 0))
            }
            (Self::Console, _) => None,
        }
    }

    /// Prepares the round that follows `stage`. The error is how the run has ended.
    pub(super) fn go_on(&mut self, stage: Stage, pilot: Option<&Lane>) -> Result<(), Outcome> {
        match self {
            Self::Snake(world) => world.go_on(stage, pilot),
            Self::Console if stage == Stage::SetUp => Ok(()),
            Self::Console => Err(Outcome::Finished),
        }
    }
}
