//! Compiling a lesson's programs, each of them once.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::program::{LaneProgram, Role, lacks_moves};
use crate::console::Keys;
use crate::game::Board;
use crate::lesson::{Lesson, MAX_LANES, Play, Refusal, Setup, Sources, validate};
use crate::text::msg;

/// Enough for every lane and its draft, before and after an edit.
const REMEMBERED: usize = 4 * MAX_LANES;

/// Why each of a lesson's drafts does not compile, by its program's name.
pub type DraftErrors = BTreeMap<String, Refusal>;

/// A lesson whose programs have compiled, and suit it.
#[derive(Clone, Debug)]
pub struct Compiled {
    pub lesson: Arc<Lesson>,
    pub(super) programs: Vec<Arc<LaneProgram>>,
    /// The lane that steers.
    pub(super) pilot: Option<usize>,
}

impl Compiled {
    pub fn new(lesson: Lesson) -> Result<Self, Refusal> {
        Compiler::default().lesson(lesson)
    }

    /// Another version of a plain program's lesson, with the same code.
    pub(super) fn of_plain(lesson: Arc<Lesson>, program: &Arc<LaneProgram>) -> Self {
        Self { lesson, programs: vec![program.clone()], pilot: None }
    }

    /// A game that has no tape waits at its start for a player, and is not run without one.
    fn awaiting_player(mut self) -> Self {
        let is_game = self.lesson.game.is_none() && self.programs[0].code.is_game();
        if is_game && self.lesson.keys == Keys::default() && self.lesson.anchors().count() == 0 {
            Arc::make_mut(&mut self.lesson).keys.cut(0);
        }
        self
    }

    /// The lesson, with `programs` in place of its lanes.
    pub fn with_programs(
        mut lesson: Lesson,
        programs: Vec<impl Into<Arc<LaneProgram>>>,
    ) -> Result<Self, Refusal> {
        validate::lanes(programs.len())?;
        let programs: Vec<Arc<LaneProgram>> = programs.into_iter().map(Into::into).collect();
        let plain = programs.iter().find(|program| matches!(program.role, Role::Main(_)));
        let pilot = match (plain, lesson.game.as_ref().map(|game| &game.play)) {
            (Some(_), None | Some(Play::Keys)) if programs.len() == 1 => {
                // A plain program may have been saved with the game of a blank lesson.
                lesson.game.take_if(|game| *game == Setup::default());
                None
            }
            (Some(plain), _) => {
                return Err(lacks_moves().within(format!("programs[{:?}]", plain.name)));
            }
            (None, None) => {
                return Err(Refusal::of_file(msg!("ron-missing-field", name = "board")));
            }
            (None, Some(Play::Pilot { .. })) => {
                let steers = programs.iter().position(|program| program.choose().is_some());
                Some(steers.ok_or_else(|| Refusal::of_field("play", msg!("lesson-no-pilot")))?)
            }
            (None, Some(_)) => None,
        };
        Ok(Self { lesson: lesson.into(), programs, pilot })
    }
}

/// Remembers what it has compiled lately, and what it has refused.
#[derive(Default)]
pub struct Compiler {
    /// The newest first.
    known: VecDeque<(Input, Result<Arc<LaneProgram>, Refusal>)>,
}

#[derive(PartialEq)]
struct Input {
    name: String,
    sources: Sources,
    size: (i32, i32),
}

impl Compiler {
    pub fn program(
        &mut self,
        name: &str,
        sources: &Sources,
        board: &Board,
    ) -> Result<Arc<LaneProgram>, Refusal> {
        let input =
            Input { name: name.into(), sources: sources.clone(), size: (board.rows, board.cols) };
        let at = self.known.iter().position(|(known, _)| *known == input);
        let program = match at.and_then(|at| self.known.remove(at)) {
            Some((_, program)) => program,
            None => LaneProgram::of_sources(name, sources, board).map(Arc::new),
        };
        self.known.push_front((input, program.clone()));
        self.known.truncate(REMEMBERED);
        program
    }

    pub fn lesson(&mut self, lesson: Lesson) -> Result<Compiled, Refusal> {
        lesson.validate()?;
        let compile = |name: &String| {
            let sources = lesson.files(name).expect("a valid lesson has its programs");
            self.program(name, &sources, lesson.board())
                .map_err(|refusal| refusal.within(sources.field(name)))
        };
        let programs: Vec<_> = lesson.programs.iter().map(compile).collect::<Result<_, _>>()?;
        Compiled::with_programs(lesson, programs)
    }

    /// The same, with each draft that compiles in place of its program.
    pub fn drafts(&mut self, mut lesson: Lesson) -> Result<(Compiled, DraftErrors), Refusal> {
        let mut errors = DraftErrors::new();
        for name in lesson.programs.clone() {
            let Some(draft) = lesson.drafts.get(&name).cloned() else { continue };
            let mut tried = lesson.clone();
            tried.set_files(&name, draft);
            // The edit may have turned a plain program into a snake's.
            tried.game.get_or_insert_default();
            match self.lesson(tried) {
                Ok(compiled) => lesson = Arc::unwrap_or_clone(compiled.lesson),
                Err(refusal) => drop(errors.insert(name, refusal)),
            }
        }
        Ok((self.lesson(lesson)?.awaiting_player(), errors))
    }
}
