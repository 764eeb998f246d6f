//! The answer to a question, found by running the program.

use super::anchor::{Position, Spot};
use super::lane::{Clock, Lane};
use super::scan::Quarry;
use super::structure::cell_of;
use super::{Cancelled, Session};
use crate::c;
use crate::game::{Cell, CellSet};
use crate::lesson::{Answer, Choice, Question};
use crate::machine::Target;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// A segment's name, or NULL.
    Node(String),
    Cell(Cell),
    Number(i64),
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
}

/// The whole numbers in `text`, whatever stands between them.
fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The cells that a reply names, as pairs of numbers.
pub fn cells_in(reply: &str) -> Vec<Cell> {
    let coordinate = |number: i64| i32::try_from(number).unwrap_or(-1);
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
            Self::Choices(right) => right.iter().any(|&index| numbers(reply) == [index as i64 + 1]),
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

impl Session {
    /// None if the question has no place in this run, or no answer there.
    pub(super) fn solve(&self, question: &Question) -> Result<Option<Solved>, Cancelled> {
        let Some(spot) = self.locate(&question.anchor())?.filter(|spot| spot.step > 0) else {
            return Ok(None);
        };
        let (after, round) = (self.lane_at(spot.lane, spot.step)?, spot.position.round);
        let (machine, mut until) = (&after.machine, spot.position);
        let number = |text: &str| machine.number(&c::parse_expression(text).ok()?);
        let solution = match &question.answer {
            Answer::Node(text) => self.node_named(&after, text, round).map(Solution::Node),
            Answer::Cell(text) => c::parse_expression(text).ok().and_then(|expr| {
                let object = machine.object(&expr)?;
                cell_of(machine, &machine.follow(&object).unwrap_or(object)).map(Solution::Cell)
            }),
            Answer::Number(text) => number(text).map(Solution::Number),
            Answer::Choice(choices) => {
                let holds = |choice: &Choice| {
                    choice.when.as_deref().and_then(number).is_some_and(|value| value != 0)
                };
                let right: Vec<usize> =
                    (0..choices.len()).filter(|&index| holds(&choices[index])).collect();
                (!right.is_empty()).then_some(Solution::Choices(right))
            }
            Answer::Count(line) => {
                let sites = after.program.lines_named(line);
                let (exists, quarry) = (!sites.is_empty(), Quarry::at(sites));
                let steps = spot.step - 1..self.steps_in(spot.lane, question.move_number).end;
                let count = self
                    .find_all(spot.lane, steps.clone(), &quarry)?
                    .try_fold(0, |count, step| step.map(|_| count + 1))?;
                until = self.spot(spot.lane, steps.end)?.position;
                exists.then_some(Solution::Number(count))
            }
            Answer::Path => {
                let last = self.end(spot.lane, round).clocks[Clock::Step];
                until = self.spot(spot.lane, last)?.position;
                self.path_found(&self.lane_at(spot.lane, last)?, question.move_number)
            }
        };
        Ok(solution.map(|solution| Solved { solution, spot, until }))
    }

    fn node_named(&self, lane: &Lane, text: &str, round: usize) -> Option<String> {
        let machine = &lane.machine;
        let object = machine.object(&c::parse_expression(text).ok()?)?;
        if object.ty.pointee().is_some() && machine.target(&object) == Target::Null {
            return Some("NULL".into());
        }
        let node = machine.follow(&object).unwrap_or(object);
        Some(self.run.tape.names(round).segment_in(machine, &node)?.name())
    }

    fn path_found(&self, lane: &Lane, move_number: usize) -> Option<Solution> {
        let found = lane.search(&self.run.lesson.board)?.path(&lane.machine);
        let (snake, mut open) = (self.run.tape.snake(move_number - 1), self.run.tape.open.clone());
        for segment in snake {
            open.put(segment.cell, false);
        }
        open.put(*found.last()?, true);
        Some(Solution::Path { head: snake.last()?.cell, found, open })
    }
}
