//! What a well-formed lesson must also get right.

use super::{
    Answer, Lesson, MAX_CHOICES, MAX_LANES, MAX_MOVES, MAX_PINNED, MAX_TYPED_BYTES, Refusal, SIDES,
    Setup, Sources, VERSION,
};
use crate::c::{MAX_FILES, MAX_SOURCE_BYTES};
use crate::game::{Cell, CellSet};
use crate::text::{Message, msg};

pub(super) fn require(
    holds: bool,
    field: &str,
    cause: impl FnOnce() -> Message,
) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::of_field(field, cause())) }
}

pub fn version(version: u32) -> Result<(), Refusal> {
    require(version <= VERSION, "version", || {
        msg!("lesson-newer", found = version, known = VERSION)
    })?;
    require(version > 0, "version", || msg!("lesson-version-zero"))
}

pub fn lanes(count: usize) -> Result<(), Refusal> {
    require((1..=MAX_LANES).contains(&count), "programs", || {
        msg!("lesson-lanes", found = count, limit = MAX_LANES)
    })
}

impl Setup {
    pub fn validate(&self) -> Result<(), Refusal> {
        for (field, side) in [("board.rows", self.board.rows), ("board.cols", self.board.cols)] {
            let (least, most) = SIDES.into_inner();
            require(SIDES.contains(&side), field, || {
                msg!("lesson-side", found = side, least = least, most = most)
            })?;
        }
        let walls = self.board.set_of(&self.board.walls);
        self.validate_cells("board.walls", &self.board.walls, &CellSet::default())?;
        self.validate_snake(&walls)?;
        self.validate_cells("food", &self.food, &walls)?;
        let moves = self.play.most_moves();
        require(moves <= MAX_MOVES, "play", || {
            msg!("lesson-moves", found = moves, limit = MAX_MOVES)
        })
    }

    fn validate_cells(&self, field: &str, cells: &[Cell], walls: &CellSet) -> Result<(), Refusal> {
        let (rows, cols) = (self.board.rows, self.board.cols);
        cells.iter().try_for_each(|&cell| {
            let off_board =
                || msg!("lesson-off-board", cell = cell.to_string(), rows = rows, cols = cols);
            require(self.board.contains(cell), field, off_board)?;
            require(!walls.contains(cell), field, || {
                msg!("lesson-on-wall", cell = cell.to_string())
            })
        })
    }

    fn validate_snake(&self, walls: &CellSet) -> Result<(), Refusal> {
        require(!self.snake.is_empty(), "snake", || msg!("lesson-snake-empty"))?;
        self.validate_cells("snake", &self.snake, walls)?;
        let mut covered = self.board.set_of(&self.snake[..1]);
        for &[one, next] in self.snake.array_windows() {
            require(!covered.contains(next), "snake", || {
                msg!("lesson-snake-overlaps", cell = next.to_string())
            })?;
            let broken =
                || msg!("lesson-snake-broken", one = one.to_string(), next = next.to_string());
            require(one.direction_to(next).is_some(), "snake", broken)?;
            covered.put(next, true);
        }
        require(self.snake.len() + walls.count() < self.board.area(), "snake", || {
            msg!("lesson-snake-fills")
        })
    }
}

impl Lesson {
    pub fn validate(&self) -> Result<(), Refusal> {
        version(self.version)?;
        self.game.iter().try_for_each(Setup::validate)?;
        self.validate_programs()?;
        require(self.input.text.len() <= MAX_TYPED_BYTES, "input", || {
            msg!("input-too-long", limit = MAX_TYPED_BYTES / 1024)
        })?;
        self.validate_grading()?;
        self.validate_pinned()
    }

    fn validate_pinned(&self) -> Result<(), Refusal> {
        let choices = self.questions.iter().enumerate().filter_map(|(index, question)| {
            match &question.answer {
                Answer::Choice(choices) => {
                    Some((format!("questions[{index}].answer"), choices.len(), MAX_CHOICES))
                }
                _ => None,
            }
        });
        let lists = [
            ("notes", self.notes.len()),
            ("questions", self.questions.len()),
            ("breakpoints", self.breakpoints.len()),
            ("carry_on", self.carry_on.len()),
            ("watches", self.watches.len()),
        ];
        let lists = lists.map(|(field, count)| (field.to_owned(), count, MAX_PINNED));
        lists.into_iter().chain(choices).try_for_each(|(field, count, limit)| {
            require(count <= limit, &field, || msg!("lesson-entries", found = count, limit = limit))
        })
    }

    fn validate_programs(&self) -> Result<(), Refusal> {
        lanes(self.programs.len())?;
        for (name, sources) in &self.sources {
            let (field, Sources { files, data }) = (sources.field(name), sources);
            let sizes =
                files.iter().map(|it| it.text.len()).chain(data.values().map(|it| it.len()));
            let too_long = || msg!("c-too-long", limit = MAX_SOURCE_BYTES / 1024);
            require(sizes.clone().all(|size| size <= MAX_SOURCE_BYTES), &field, too_long)?;
            let too_many = || msg!("sources-too-many", limit = MAX_FILES);
            require(sizes.count() <= MAX_FILES, &field, too_many)?;
        }
        self.programs.iter().try_for_each(|name| {
            let known = || self.available_programs().join(", ");
            require(self.source(name).is_some(), "programs", || {
                msg!("lesson-unknown-program", name = name, known = known())
            })
        })
    }
}
