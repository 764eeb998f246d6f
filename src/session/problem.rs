//! The referee: what is wrong with a lane, if anything.

use super::lane::{Lane, Status};
use super::program::Role;
use super::tape::Stage;
use crate::c::{Program, Span};
use crate::game::{Board, Cell, Game};
use crate::machine::{Fault, Machine, ProblemKind};
use crate::text::{Message, msg};

/// The most of an expression that a message quotes, in characters.
const QUOTED: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub line: u32,
    /// 0 is the set-up, and all of a plain program.
    pub move_number: usize,
    pub message: Message,
    pub mismatch: Option<Mismatch>,
}

/// How a lane's snake differs from the true one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Painting(Cell),
    /// Both head first. What is not set is held as none.
    Structure {
        wanted: Vec<Cell>,
        held: Vec<Option<Cell>>,
    },
}

/// The start of some code, for a message.
pub fn quote(program: &Program, span: Span) -> String {
    let line = program.source.excerpt(span).lines().next().unwrap_or_default();
    line.trim_end_matches(';').chars().take(QUOTED).collect()
}

impl Problem {
    pub fn of_fault(fault: Fault, machine: &Machine, move_number: usize) -> Self {
        let (program, span) = (machine.program(), machine.span());
        let (kind, message) = fault.explain(&quote(program, span));
        Self { kind, line: program.source.line_of(span), move_number, message, mismatch: None }
    }

    /// Judges a lane that has finished its part of `stage`, after which the game is `game`.
    pub fn of_lane(lane: &Lane, stage: Stage, board: &Board, game: &Game) -> Option<Self> {
        let (code, move_number) =
            (&lane.program.code, if stage == Stage::Main { 0 } else { stage.move_number() });
        let diverged = |span: Span, message, mismatch| {
            Some(Self {
                kind: ProblemKind::Diverged,
                line: code.source.line_of(span),
                move_number,
                message,
                mismatch,
            })
        };

        match (lane.status, stage) {
            (Status::Faulted(fault), _) => Some(Self::of_fault(fault, &lane.machine, move_number)),
            (_, Stage::Main) => None,
            (Status::Exited(_), _) => diverged(lane.machine.span(), msg!("diverged-exit"), None),
            (Status::Idle(None), Stage::Choose(_)) => {
                Some(Self::of_fault(Fault::NoResult, &lane.machine, move_number))
            }
            (Status::Idle(Some(answer @ (..0 | 5..))), Stage::Choose(_)) => {
                diverged(lane.machine.span(), msg!("diverged-answer", answer = answer), None)
            }
            (_, Stage::Move(_)) if let Role::Snake { make_move, .. } = lane.program.role => {
                let (message, mismatch) =
                    misprint(lane, board, game).or_else(|| misheld(lane, game))?;
                diverged(code.function(make_move).span, message, Some(mismatch))
            }
            _ => None,
        }
    }
}

fn misprint(lane: &Lane, board: &Board, game: &Game) -> Option<(Message, Mismatch)> {
    let (painted, covered) = (&lane.painting.cells, game.covered());
    let differing = || board.cells().find(|&cell| painted.contains(cell) != covered.contains(cell));
    let cell = lane.painting.stray.or_else(|| (painted != covered).then(differing)?)?;
    let message = if covered.contains(cell) {
        msg!("diverged-unpainted", cell = cell.to_string())
    } else {
        msg!("diverged-painted", cell = cell.to_string())
    };
    Some((message, Mismatch::Painting(cell)))
}

fn misheld(lane: &Lane, game: &Game) -> Option<(Message, Mismatch)> {
    let snake = game.snake();
    let held = lane.program.description.body.as_ref()?.cells(&lane.machine, snake.len() + 1);
    let message = match held.len() {
        found if found < snake.len() => msg!("diverged-short", found = found, wanted = snake.len()),
        found if found > snake.len() => msg!("diverged-long", wanted = snake.len()),
        _ => {
            let index = held.iter().zip(snake).position(|(held, wanted)| *held != Some(*wanted))?;
            let found = held[index].as_ref().map_or("?".into(), Cell::to_string);
            msg!("diverged-cell", nth = index + 1, found = found, wanted = snake[index].to_string())
        }
    };
    Some((message, Mismatch::Structure { wanted: snake.iter().copied().collect(), held }))
}
