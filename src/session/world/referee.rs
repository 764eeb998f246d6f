//! The referee: whether a lane has painted, and holds, the true snake.

use super::{Audit, Stage};
use crate::c::Span;
use crate::game::{Cell, Game};
use crate::machine::{Fault, ProblemKind};
use crate::session::lane::{Lane, Status};
use crate::session::{Body, Mismatch, Problem, Role, SourceLine};
use crate::text::{Message, msg};

/// Judges a lane that has finished its part of `stage`, after which the game is `game`.
pub fn judge(lane: &Lane, stage: Stage, game: &Game, audit: &mut Audit) -> Option<Problem> {
    let (code, move_number) = (&lane.program.code, stage.move_number());
    let on_line = |SourceLine { file, number: line }, message, mismatch| {
        Some(Problem { kind: ProblemKind::Diverged, file, line, move_number, message, mismatch })
    };
    let diverged = |span: Span, message| on_line(SourceLine::of(code, span), message, None);
    let faulted = |fault| Some(Problem::of_fault(fault, &lane.machine, move_number));
    match (lane.status, stage, lane.program.role) {
        (Status::Faulted(fault), ..) => faulted(fault),
        (Status::Exited(_), ..) => diverged(lane.machine.span(), msg!("diverged-exit")),
        (_, Stage::Choose(_), _) if !lane.chooses => None,
        (Status::Idle(None), Stage::Choose(_), _) => faulted(Fault::NoResult),
        (Status::Idle(Some(answer @ (..0 | 5..))), Stage::Choose(_), _) => {
            diverged(lane.machine.span(), msg!("diverged-answer", answer = answer))
        }
        (_, Stage::Move(_), Role::Snake { make_move, .. }) => {
            let line = SourceLine::of(code, code.function(make_move).span);
            if let Some((message, cell)) = misprint(lane, game) {
                return on_line(line, message, Some(Mismatch::Painting(cell)));
            }
            let body = lane.program.description.body.as_ref()?;
            if audit.confirms(body, &lane.machine, game.snake(), move_number) {
                return None;
            }
            let (message, mismatch) = misheld(lane, body, game)?;
            match body.void_formula(&lane.machine) {
                Some(formula) => {
                    let message = msg!("diverged-formula", code = &formula.text);
                    on_line(lane.program.line_of_formula(formula), message, None)
                }
                None => on_line(line, message, Some(mismatch)),
            }
        }
        _ => None,
    }
}

fn misprint(lane: &Lane, game: &Game) -> Option<(Message, Cell)> {
    let (painting, covered) = (lane.painting.as_ref()?, game.covered());
    let differs = |cell: &Cell| painting.cells.contains(*cell) != covered.contains(*cell);
    let differing = || (painting.cells != *covered).then(|| game.board().cells().find(differs))?;
    let cell = painting.stray.or_else(differing)?;
    let message = if covered.contains(cell) {
        msg!("diverged-unpainted", cell = cell.to_string())
    } else {
        msg!("diverged-painted", cell = cell.to_string())
    };
    Some((message, cell))
}

fn misheld(lane: &Lane, body: &Body, game: &Game) -> Option<(Message, Mismatch)> {
    let snake = game.snake();
    let held = body.cells(&lane.machine, snake.len() + 1);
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
