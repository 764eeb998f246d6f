//! The game so far: all that a lane needs in order to be replayed.

use std::collections::HashMap;
use std::num::NonZeroU8;

use super::Stage;
use crate::game::{Cell, CellSet, Game, Move};
use crate::lesson::Setup;
use crate::machine::{Machine, Object};
use crate::session::structure::{cell_of, coordinates};

/// A piece of the snake, from when it is the head until it leaves as the tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// In order of birth, from the starting snake's tail.
    pub number: usize,
    pub cell: Cell,
    /// What its coordinates are written in. A new head's always differs from the tail's, whose
    /// cell it may take.
    pub ink: NonZeroU8,
}

impl Segment {
    /// A to Z, then A2 to Z2, and so on.
    pub fn name(&self) -> String {
        let letter = char::from(b'A' + (self.number % 26) as u8);
        match self.number / 26 {
            0 => letter.into(),
            lap => format!("{letter}{}", lap + 1),
        }
    }
}

/// The segments that one round can name.
#[derive(Debug)]
pub struct Names {
    tail: Segment,
    newest_at: HashMap<Cell, Segment>,
}

impl Names {
    /// The segment whose coordinates `object` holds.
    pub fn segment_in(&self, machine: &Machine, object: &Object) -> Option<Segment> {
        let (newest, tail) = (*self.newest_at.get(&cell_of(machine, object)?)?, self.tail);
        // A move may store only the coordinate that it changes, and copy the other.
        let (x, y) = coordinates(machine, object)?;
        let is_fresh = [x, y].iter().any(|part| machine.ink(part.at) == Some(newest.ink));
        Some(if tail.cell == newest.cell && !is_fresh { tail } else { newest })
    }
}

/// The game between two moves.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub food: Option<Cell>,
    /// The number of the tail's segment.
    pub tail: usize,
}

#[derive(Debug)]
pub struct Tape {
    /// The cells that are on the board and are no wall.
    pub open: CellSet,
    /// How many moves are made before a pilot takes over, if one does.
    pub lead: Option<usize>,
    pub segments: Vec<Segment>,
    pub moves: Vec<Move>,
    /// At the start, and after each move.
    pub standings: Vec<Standing>,
}

impl Tape {
    pub fn new(setup: &Setup, game: &Game) -> Self {
        let mut open = setup.board.set_of(&setup.board.cells().collect::<Vec<_>>());
        for &wall in &setup.board.walls {
            open.put(wall, false);
        }
        let standings = vec![Standing { food: game.food(), tail: 0 }];
        let lead = setup.play.piloted().map(|_| setup.play.recorded().len());
        let mut tape = Self { open, lead, segments: Vec::new(), moves: Vec::new(), standings };
        setup.snake.iter().rev().for_each(|&cell| tape.add_segment(cell, 0));
        tape
    }

    pub fn record(&mut self, made: Move, food: Option<Cell>) {
        let tail = self.standings[self.moves.len()].tail;
        self.add_segment(made.head, tail);
        self.moves.push(made);
        self.standings.push(Standing { food, tail: tail + usize::from(!made.grows) });
    }

    fn add_segment(&mut self, cell: Cell, tail: usize) {
        let after = |ink: NonZeroU8| ink.checked_add(1).unwrap_or(NonZeroU8::MIN);
        let mut ink = self.segments.last().map_or(NonZeroU8::MIN, |last| after(last.ink));
        if self.segments.get(tail).is_some_and(|tail| tail.ink == ink) {
            ink = after(ink);
        }
        self.segments.push(Segment { number: self.segments.len(), cell, ink });
    }

    /// A move, counted from 1, and the head that it adds.
    pub fn made(&self, number: usize) -> (Move, Segment) {
        let snake = self.snake(number);
        (self.moves[number - 1], snake[snake.len() - 1])
    }

    /// The snake after so many moves, tail first.
    pub fn snake(&self, moves: usize) -> &[Segment] {
        &self.segments[self.standings[moves].tail..self.segments.len() - self.moves.len() + moves]
    }

    /// The snake as a round finds it, and then its new head if it moves. Tail first.
    pub fn segments_in(&self, round: usize) -> &[Segment] {
        let stage = self.stage(round);
        let found = self.snake(stage.move_number().saturating_sub(1));
        &self.segments[found[0].number..]
            [..found.len() + usize::from(matches!(stage, Stage::Move(_)))]
    }

    pub fn names(&self, round: usize) -> Names {
        let segments = self.segments_in(round);
        let newest_at = segments.iter().map(|segment| (segment.cell, *segment)).collect();
        Names { tail: segments[0], newest_at }
    }

    /// Round 0 is the set-up. Once a pilot steers, each move takes two rounds.
    pub fn stage(&self, round: usize) -> Stage {
        match self.lead.map_or(0, |lead| round.saturating_sub(lead)) {
            _ if round == 0 => Stage::SetUp,
            piloted if piloted % 2 == 1 => Stage::Choose(round - piloted / 2),
            piloted => Stage::Move(round - piloted / 2),
        }
    }

    /// Every food that has been placed, once so many moves are made.
    pub fn foods(&self, moves: usize) -> Vec<Cell> {
        let mut foods: Vec<Cell> =
            self.standings[..=moves].iter().filter_map(|standing| standing.food).collect();
        foods.dedup();
        foods
    }

    /// The round with which a move ends.
    pub fn last_round(&self, move_number: usize) -> usize {
        move_number.saturating_add(self.lead.map_or(0, |lead| move_number.saturating_sub(lead)))
    }
}
