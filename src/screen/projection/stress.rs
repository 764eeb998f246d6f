//! What a point is about: as its note says, or else as its kind suggests.

use crate::lesson::{About, Answer, Note};
use crate::screen::input::Input;
use crate::screen::race;
use crate::screen::side::is_vast;
use crate::session::{Frontier, PointKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stress {
    /// On nothing in particular.
    Even,
    Board,
    Data,
    Code,
    Chart,
    /// On several searches at once.
    Race,
}

impl Stress {
    pub fn of(input: &Input) -> Self {
        let (moment, notes) = (input.moment, &input.moment.lesson.notes);
        let of_note = |note: Option<&Note>| Some(Self::from(note?.about?));
        let is_troubled = moment.lanes.iter().any(|lane| lane.problem.is_some());
        let steers = moment.lanes[input.choices.focused()].now.chooses;
        // A pilot's mistake shows on the board as much as in its code.
        let of_trouble = if steers { Self::Even } else { Self::Code };
        let is_of_trouble = matches!(input.point(), Some(PointKind::Problem | PointKind::Cause));
        let frontier = moment.lanes[input.choices.focused()].frontier();
        let is_of_heap = matches!(frontier, Some(Frontier::Heap(_))) && input.is_searching();
        let said = match (input.question(), input.point()) {
            // A cell is read off the board's numbers, and a node off its lane.
            (Some((_, question)), _) => match question.answer {
                _ if is_of_heap && of_note(moment.note()) == Some(Self::Data) => Some(Self::Data),
                Answer::Cell(_) | Answer::Path if steers => Some(Self::Board),
                Answer::Node(_) => Some(Self::Even),
                _ if Self::usual(input) == Self::Board || is_of_memory(input) => None,
                Answer::Cell(_) | Answer::Path => Some(Self::Code),
                _ => Some(Self::Even),
            },
            (_, Some(PointKind::Note(index))) => of_note(notes.get(index)),
            // Line by line, the line must be on show.
            (_, Some(PointKind::Line(index))) => match of_note(notes.get(index)) {
                None | Some(Self::Chart) => Some(Self::Even),
                Some(Self::Data) if moment.lanes.len() > 2 => Some(Self::Even),
                said => said,
            },
            (_, Some(PointKind::Goal)) => None,
            (_, Some(PointKind::Problem | PointKind::Cause)) => Some(of_trouble),
            (_, Some(_)) if moment.finding.as_ref().is_some_and(|it| it.problem.is_some()) => {
                Some(of_trouble)
            }
            (_, Some(_)) => of_note(moment.note()),
            (_, None) if is_troubled => Some(of_trouble),
            (_, None) => {
                of_note(moment.note()).filter(|&it| it == Self::Board).or(Some(Self::Even))
            }
        };
        match said.unwrap_or_else(|| Self::usual(input)) {
            Self::Board | Self::Chart if moment.snake().is_none() => Self::Even,
            Self::Board if race::is_on(input) => Self::Race,
            // What went wrong is told with its code.
            Self::Even if race::is_on(input) && !is_troubled && !is_of_trouble => Self::Race,
            stress => stress,
        }
    }

    /// For the lesson as a whole.
    fn usual(input: &Input) -> Self {
        let (moment, notes) = (input.moment, &input.moment.lesson.notes);
        let of_board = notes.iter().filter(|note| note.about == Some(About::Board)).count();
        match moment.lanes.len() {
            _ if is_vast(input) || moment.is_race() || 2 * of_board > notes.len() => Self::Board,
            3 => Self::Data,
            _ if is_of_memory(input) => Self::Data,
            _ => Self::Even,
        }
    }
}

/// Whether the lesson has one picture, of all memory, and mostly speaks of that.
fn is_of_memory(input: &Input) -> bool {
    let notes = &input.moment.lesson.notes;
    let of_data = notes.iter().filter(|note| note.about == Some(About::Data)).count();
    matches!(&input.moment.lanes[..], [lane] if lane.now.program.description.body.is_none())
        && 2 * of_data > notes.len()
}

impl From<About> for Stress {
    fn from(about: About) -> Self {
        match about {
            About::Board => Self::Board,
            About::Data => Self::Data,
            About::Code => Self::Code,
            About::Chart => Self::Chart,
        }
    }
}
