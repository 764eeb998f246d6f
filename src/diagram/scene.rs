//! What every shape is drawn from.

use emath::{Pos2, Rect, Vec2};

use super::drawing::{Content, Diagram};
use super::shape::{Id, Label, text_width};
use super::style::{Face, Ink, Tone};
use super::tokens::{
    LEAST_SCALE, NOTICE_PITCH, NOTICE_SIZE, TEXT_AT_SCALE_ONE, TILE_PADDING, TILE_VALUE,
};
use crate::game::Cell;
use crate::lesson::Marking;
use crate::machine::{Machine, Object};
use crate::session::{LaneView, Moment, cell_of};
use crate::text::Language;

/// What is drawn, and the room for it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub moment: &'a Moment,
    pub lane: &'a LaneView,
    pub language: Language,
    pub size: Vec2,
    /// No word is smaller. Where one would have to be, things are folded or it is left out.
    pub least_text: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Board,
    /// The board of a lane that searches, with this in its marked cells.
    Search(Marking),
    /// Whatever holds the snake.
    Body,
    /// A search's waiting cells, as its memory holds them.
    Frontier,
    /// The same as cells alone, for where there is little room.
    Waiting,
    /// A search's path.
    Stack,
    /// All of it, whatever the program says of itself.
    Memory,
    /// A game's screen.
    Console,
}

impl Subject {
    /// The same for every picture of the board.
    pub fn kind(self) -> Self {
        if let Self::Search(_) = self { Self::Board } else { self }
    }
}

impl Scene<'_> {
    /// A sentence in place of a picture.
    pub(super) fn notice(self, text: String) -> Diagram {
        let mut diagram = Diagram::default();
        let (size, width) = (self.legible(NOTICE_SIZE), self.size.x * 1.1);
        let mut lines = vec![String::new()];
        let mut start = 0;
        for (end, _) in unicode_linebreak::linebreaks(&text) {
            let word = &text[std::mem::replace(&mut start, end)..end];
            match lines
                .last_mut()
                .filter(|it| text_width(it, size) + text_width(word, size) < width)
            {
                Some(line) => line.push_str(word),
                None => lines.push(word.into()),
            }
        }
        for (nth, line) in lines.iter().enumerate() {
            let drop = (nth as f32 - (lines.len() - 1) as f32 / 2.0) * size * NOTICE_PITCH;
            let at = self.area().center() + Vec2::Y * drop;
            let label = Label::new(line.trim_end(), at, size, Face::Sans, Ink::Muted);
            diagram.label(Id::of(("notice", nth)), label);
        }
        diagram
    }

    /// A size of text, made no less than the least.
    pub(super) fn legible(self, size: f32) -> f32 {
        size.max(self.least_text)
    }

    /// `label` in no more than `width`, unless it would then be too small.
    pub(super) fn fitted(self, label: Label, width: f32) -> Option<Label> {
        let label = Label { size: self.legible(label.size), ..label }.within(width);
        (label.size >= self.least_text).then_some(label)
    }

    /// Below it, a structure folds.
    pub(super) fn least_scale(self) -> f32 {
        LEAST_SCALE.max(self.least_text / TEXT_AT_SCALE_ONE)
    }

    /// `usual`, or as much more as a tile needs at scale 1 for the coordinates of `cells`.
    pub(super) fn tile_width(self, usual: f32, cells: impl Iterator<Item = Cell>) -> f32 {
        // A game's coordinates may be pixels, which are far longer than a board's.
        let own = if self.lane.snakes.found.is_some() { TILE_VALUE.at(0.0) } else { 0.0 };
        let width = |cell: Cell| text_width(&format!("{},{}", cell.x, cell.y), self.legible(own));
        let widest = cells.map(width).fold(0.0, f32::max);
        usual.max((widest + TILE_PADDING + 0.1) / self.least_scale())
    }

    /// `width`, or up to `most` for the back row: a row of `count` that cannot be higher than
    /// `height` is at least wider. `pitch` is that of a tile of `width`.
    pub(super) fn widened(
        self,
        [width, most]: [f32; 2],
        pitch: Vec2,
        count: usize,
        height: f32,
    ) -> f32 {
        let filling = self.size.x / count as f32 / (height / pitch.y) - (pitch.x - width);
        // The pane of a game's snake is as low and as wide as a projector's.
        let is_low = self.least_text > 0.0 || self.lane.snakes.found.is_some();
        if is_low { width.max(filling.min(most)) } else { width }
    }

    pub(super) fn snake_cells(self) -> impl Iterator<Item = Cell> {
        let found = self.lane.snakes.found.iter().flat_map(|found| found.cells.iter().copied());
        self.moment
            .snake()
            .into_iter()
            .flat_map(|game| &game.segments)
            .map(|it| it.cell)
            .chain(found)
    }

    pub(super) fn area(self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    pub(super) fn is_on_board(self, cell: Cell) -> bool {
        self.moment.snake().is_some_and(|game| game.board.contains(cell))
    }

    /// How `object` looks, given that it would be `resting` if this step had not touched it.
    pub(super) fn tone(self, object: &Object, resting: Tone) -> Tone {
        self.tone_of(std::slice::from_ref(object), resting)
    }

    /// The same for one box that stands for several objects.
    pub(super) fn tone_of(self, objects: &[Object], resting: Tone) -> Tone {
        match () {
            () if objects.iter().any(|object| self.lane.wrote(object)) => Tone::Written,
            () if objects.iter().any(|object| self.lane.read(object)) => Tone::Read,
            () => resting,
        }
    }

    /// The numbers that a found snake's element holds its cell in, which may lie outside it.
    pub(super) fn numbers(self, machine: &Machine, element: &Object) -> Vec<Object> {
        self.lane.snakes.found.as_ref().map_or(Vec::new(), |it| it.numbers_in(machine, element))
    }

    /// What a slot or a node shows of the cell that it holds.
    pub(super) fn content(self, machine: &Machine, object: &Object) -> Option<Content> {
        Some(match &self.lane.snakes.found {
            Some(it) => Content::of(it.cell_in(machine, object)?, it.segment_in(machine, object)),
            None => Content::of(cell_of(machine, object)?, self.moment.segment_in(machine, object)),
        })
    }
}
