//! What differs between the worlds, besides their layout.

use crate::diagram::Subject;
use crate::machine::ProblemKind;
use crate::session::{Moment, WorldView, outcome_sentence};
use crate::text::{Message, msg};

pub struct Terms {
    /// Where the moment lies in its lesson.
    pub place: Message,
    /// Whether time is counted in moves, which can be played, practised and stepped over.
    pub has_moves: bool,
    /// What a lane's picture shows, unless the viewer chooses otherwise.
    pub(super) subject: Subject,
    /// Whether what is printed has a pane of its own.
    pub(super) has_output_pane: bool,
    /// The way to the run's problem, if it has one.
    pub(super) to_problem: Option<Message>,
    /// How the run ended, once it has.
    pub(super) ending: Option<Message>,
}

impl Terms {
    pub fn of(moment: &Moment) -> Self {
        let problem = moment.finding.as_ref().and_then(|finding| finding.problem.as_ref());
        match moment.world {
            WorldView::Snake(_) => Self {
                place: place_in_game(moment),
                has_moves: true,
                subject: Subject::Body,
                has_output_pane: false,
                to_problem: problem.map(|it| msg!("guide-problem-in", number = it.move_number)),
                ending: moment.outcome.map(outcome_sentence),
            },
            WorldView::Console => Self {
                place: match moment.is_following {
                    _ if let Some(footage) = &moment.footage => footage.place(),
                    true => msg!("input-running", step = moment.playhead.step),
                    false => msg!("place-step", step = moment.playhead.step),
                },
                has_moves: false,
                subject: Subject::Memory,
                has_output_pane: true,
                to_problem: problem.map(|it| match it.kind {
                    ProblemKind::StepLimit => msg!("input-limit-ahead"),
                    _ => msg!("guide-problem-ahead"),
                }),
                ending: moment.outcome.map(|_| msg!("guide-program-ended")),
            },
        }
    }
}

fn place_in_game(moment: &Moment) -> Message {
    let playhead = moment.playhead;
    let moves = format!("{}{}", playhead.moves, if playhead.is_whole { "" } else { "+" });
    match moment.stage.move_number() {
        0 if playhead.is_whole && playhead.moves == 0 => msg!("place-no-moves"),
        0 => msg!("place-start", moves = moves),
        number => msg!("place-move", number = number, moves = moves, step = playhead.step),
    }
}
