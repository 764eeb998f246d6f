//! The referee: what is wrong with a lane, if anything.

use super::lane::{Lane, Status};
use super::tape::Stage;
use crate::c::{FunctionId, Span};
use crate::game::{Board, Cell, Game};
use crate::machine::{Fault, Machine, ProblemKind};
use crate::text::{Message, msg};

/// The most of an expression that a message quotes, in characters.
const QUOTED: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub line: u32,
    /// 0 is the set-up.
    pub move_number: usize,
    pub message: Message,
}

impl Problem {
    pub fn of_fault(fault: Fault, machine: &Machine, move_number: usize) -> Self {
        let (source, span) = (&machine.program().source, machine.span());
        let code: String =
            source.excerpt(span).lines().next().unwrap_or_default().chars().take(QUOTED).collect();
        let (kind, message) = fault.explain(&code);
        Self { kind, line: source.line_of(span), move_number, message }
    }

    /// Judges a lane that has finished its part of `stage`, after which the game is `game`.
    pub fn of_lane(lane: &Lane, stage: Stage, board: &Board, game: &Game) -> Option<Self> {
        let (code, move_number) = (&lane.program.code, stage.move_number());
        let diverged = |span: Span, message| {
            Some(Self {
                kind: ProblemKind::Diverged,
                line: code.source.line_of(span),
                move_number,
                message,
            })
        };
        let header = |function: FunctionId| code.function(function).span;
        match (lane.status, stage) {
            (Status::Faulted(fault), _) => Some(Self::of_fault(fault, &lane.machine, move_number)),
            (Status::Exited, _) => diverged(lane.machine.span(), msg!("diverged-exit")),
            (Status::Idle(None), Stage::Choose(_)) => {
                Some(Self::of_fault(Fault::NoResult, &lane.machine, move_number))
            }
            (Status::Idle(Some(answer @ (..0 | 5..))), Stage::Choose(_)) => {
                diverged(lane.machine.span(), msg!("diverged-answer", answer = answer))
            }
            (_, Stage::Move(_)) => diverged(
                header(lane.program.make_move),
                misprint(lane, board, game).or_else(|| misheld(lane, game))?,
            ),
            _ => None,
        }
    }
}

fn misprint(lane: &Lane, board: &Board, game: &Game) -> Option<Message> {
    let (painted, covered) = (&lane.painting.cells, game.covered());
    let differing = || board.cells().find(|&cell| painted.contains(cell) != covered.contains(cell));
    let cell = lane.painting.stray.or_else(|| (painted != covered).then(differing)?)?;
    Some(if covered.contains(cell) {
        msg!("diverged-unpainted", cell = cell.to_string())
    } else {
        msg!("diverged-painted", cell = cell.to_string())
    })
}

fn misheld(lane: &Lane, game: &Game) -> Option<Message> {
    let snake = game.snake();
    let held = lane.program.description.body.as_ref()?.cells(&lane.machine, snake.len() + 1);
    if held.len() != snake.len() {
        return Some(match held.len() {
            found if found < snake.len() => {
                msg!("diverged-short", found = found, wanted = snake.len())
            }
            _ => msg!("diverged-long", wanted = snake.len()),
        });
    }
    let (index, (found, wanted)) = held
        .iter()
        .zip(snake)
        .enumerate()
        .find(|(_, (found, wanted))| **found != Some(**wanted))?;
    let found = found.as_ref().map_or("?".into(), Cell::to_string);
    Some(msg!("diverged-cell", nth = index + 1, found = found, wanted = wanted.to_string()))
}
