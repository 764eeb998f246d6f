//! The answer to a question, found by running the program.

use super::{Position, Query, Spot, Timeline, search};
use crate::c::Expression;
use crate::game::{Cell, CellSet};
use crate::lesson::{Answer, Choice, Question};
use crate::machine::Target;
use crate::session::SourceLine;
use crate::session::lane::{Clock, Lane};
use crate::session::{World, cell_of};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// A segment's name, or NULL.
    Node(String),
    Cell(Cell),
    Number(i128),
    /// The path that the search finds, from its first step on, and where others may go.
    Path {
        head: Cell,
        found: Vec<Cell>,
        open: CellSet,
    },
    /// The indices of those that are right.
    Choices(Vec<usize>),
}

/// A question's solution, and the steps that show it.
pub struct Solved {
    pub solution: Solution,
    pub spot: Spot,
    pub until: Position,
    /// The line that the step at `spot` runs.
    pub line: Option<SourceLine>,
}

/// The whole numbers in `text`, whatever stands between them.
fn numbers(text: &str) -> Vec<i128> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The cells that a reply names, as pairs of numbers.
pub fn cells_in(reply: &str) -> Vec<Cell> {
    let coordinate = |number: i128| i32::try_from(number).unwrap_or(-1);
    numbers(reply)
        .as_chunks()
        .0
        .iter()
        .map(|&[x, y]| Cell::new(coordinate(x), coordinate(y)))
        .collect()
}

impl Solution {
    /// Judges a reply as it would be typed. Choices are counted from 1.
    pub fn accepts(&self, reply: &str) -> bool {
        match self {
            Self::Node(name) => reply.trim().eq_ignore_ascii_case(name),
            Self::Cell(cell) => cells_in(reply) == [*cell],
            Self::Number(number) => numbers(reply) == [*number],
            Self::Choices(right) => {
                right.iter().any(|&index| numbers(reply) == [index as i128 + 1])
            }
            Self::Path { head, found, open } => {
                let cells = cells_in(reply);
                let path = cells.strip_prefix(&[*head]).unwrap_or(&cells);
                let from = std::iter::once(head).chain(path);
                path.len() == found.len()
                    && path.last() == found.last()
                    && from
                        .zip(path)
                        .all(|(from, &to)| from.direction_to(to).is_some() && open.contains(to))
            }
        }
    }

    pub fn spell(&self, question: &Question, language: Language) -> String {
        match (self, &question.answer) {
            (Self::Node(name), _) => name.clone(),
            (Self::Cell(cell), _) => cell.to_string(),
            (Self::Number(number), _) => number.to_string(),
            (Self::Path { found, .. }, _) => {
                found.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
            }
            (Self::Choices(right), Answer::Choice(choices)) => {
                let texts =
                    right.iter().filter_map(|&index| Some(choices.get(index)?.text.get(language)));
                texts.collect::<Vec<_>>().join(" / ")
            }
            (Self::Choices(_), _) => String::new(),
        }
    }
}

/// Whether [`solve`] would find an answer.
pub async fn exists(timeline: &Timeline, answer: &Answer, spot: Spot) -> bool {
    match answer {
        // Counting would take a replay, and cannot fail.
        Answer::Count(line) => {
            !timeline.run().tracks[spot.lane].lane.program.lines_named(line).is_empty()
        }
        _ => solve(timeline, answer, spot).await.is_some(),
    }
}

/// The answer to a question about the step at `spot`, if it has one there.
pub async fn solve(timeline: &Timeline, answer: &Answer, spot: Spot) -> Option<Solved> {
    let (after, round) = (timeline.lane_at(spot.lane, spot.step).await, spot.position.round);
    let (machine, mut until) = (&after.machine, spot.position);
    let move_number = timeline.stage(round).move_number();
    let number = |text: &str| machine.exact_number(&Expression::new(text));
    let solution = match answer {
        Answer::Node(text) => {
            Solution::Node(node_named(&timeline.run().world, &after, text, round)?)
        }
        Answer::Cell(text) => {
            let object = machine.object(&Expression::new(text))?;
            Solution::Cell(cell_of(machine, &machine.follow(&object).unwrap_or(object))?)
        }
        Answer::Number(text) => Solution::Number(number(text)?),
        Answer::Choice(choices) => {
            let holds = |choice: &Choice| {
                choice.when.as_deref().and_then(number).is_some_and(|value| value != 0)
            };
            let right: Vec<usize> =
                (0..choices.len()).filter(|&index| holds(&choices[index])).collect();
            (!right.is_empty()).then_some(Solution::Choices(right))?
        }
        Answer::Count(line) => {
            let sites = Some(after.program.lines_named(line)).filter(|sites| !sites.is_empty())?;
            let last = timeline.steps_in(spot.lane, move_number).end;
            until = timeline.spot(&timeline.seek(&after, (Clock::Step, last)).await).position;
            let steps = spot.step - 1..last;
            let (count, _) = search::count(timeline, spot.lane, steps, &Query::at(sites)).await;
            Solution::Number(count.into())
        }
        Answer::Path => {
            let last = timeline.end(spot.lane, round).clocks[Clock::Step];
            let chosen = timeline.seek(&after, (Clock::Step, last)).await;
            until = timeline.spot(&chosen).position;
            path_found(&timeline.run().world, &chosen, move_number)?
        }
    };
    let code = &after.program.code;
    let line = after.site().map(|site| SourceLine::of(code, code.site(site).span));
    Some(Solved { solution, spot, until, line })
}

fn node_named(world: &World, lane: &Lane, text: &str, round: usize) -> Option<String> {
    let machine = &lane.machine;
    let object = machine.object(&Expression::new(text))?;
    if object.ty.pointee().is_some() && machine.target(&object) == Target::Null {
        return Some("NULL".into());
    }
    let node = machine.follow(&object).unwrap_or(object);
    Some(world.snake()?.tape.names(round).segment_in(machine, &node)?.name())
}

fn path_found(world: &World, lane: &Lane, move_number: usize) -> Option<Solution> {
    let world = world.snake()?;
    let found = lane.path();
    let (snake, mut open) = (world.tape.snake(move_number - 1), world.tape.open.clone());
    for segment in snake {
        open.put(segment.cell, false);
    }
    open.put(*found.last()?, true);
    Some(Solution::Path { head: snake.last()?.cell, found, open })
}
