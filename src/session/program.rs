//! A lane's program, compiled against `snake.h` and matched with its description.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::SourceLine;
use super::description::{Description, Ends, Formula, Line};
use super::indexing::Indexing;
use super::world::{HostCall, header};
use crate::c::{
    self, Definition, FileId, FunctionId, Int, Kind, Piece, Program, SiteId, SiteKind, Span,
};
use crate::game::Board;
use crate::lesson::{Breakpoint, CarryOn, Refusal, Sources};
use crate::text::{Language, Message, msg};

#[derive(Debug)]
pub struct LaneProgram {
    pub name: String,
    pub sources: Sources,
    pub code: Arc<Program>,
    pub description: Description,
    /// The bytes of the first file that the description takes.
    pub hidden: Range<usize>,
    pub role: Role,
    pub indexing: Indexing,
    marks: Vec<SiteMarks>,
    /// Whether any step is in a helper, or means something to a search.
    pub has_marks: bool,
    /// For each function that `snake.h` gives, which it is.
    host_calls: Vec<Option<HostCall>>,
    /// Each file's lines, without their spaces and comments.
    bare: Vec<Vec<String>>,
}

/// What is called from outside.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    Snake {
        place: FunctionId,
        make_move: FunctionId,
        choose: Option<FunctionId>,
    },
    /// A plain C program, with no board.
    Main(FunctionId),
}

/// What the description means for one site.
#[derive(Clone, Copy, Debug)]
pub struct SiteMarks {
    pub enters: bool,
    pub calls: bool,
    pub in_helper: bool,
    pub ends: Option<Ends>,
    /// Whether a search takes a cell from its frontier here.
    pub takes: bool,
    /// The described line, where this is the site that its label stands for.
    labelled: Option<usize>,
    line: Option<usize>,
}

/// In the first reading that compiles. Failing that, the error is that of the one that got furthest.
fn compile(sources: &Sources, board: &Board) -> Result<Program, c::CompileError> {
    let mut furthest = None::<c::CompileError>;
    for files in sources.readings() {
        let error = match c::compile_files(&files, Some(&header(board))) {
            Ok(program) => return Ok(program),
            Err(error) => error,
        };
        furthest.take_if(|known| known.span.start < error.span.start);
        furthest.get_or_insert(error);
    }
    Err(furthest.expect("there is a reading"))
}

/// Why a program has no role, and where, if any place is to blame.
type Misfit = (Option<Span>, Message);

/// The function `name`, if it is defined. It must have the shape of `prototype`.
fn entry(
    code: &Program,
    name: &str,
    parameters: usize,
    prototype: &str,
) -> Result<Option<FunctionId>, Misfit> {
    let Some(id) = code.function_named(name) else {
        return Ok(None);
    };
    let function = code.function(id);
    let is_int = |ty: &c::Type| matches!(ty.int(), Some(Int::I32 | Int::U32 | Int::Bool));
    let fits = matches!(&function.ty.kind, Kind::Function(signature)
        if signature.parameters.len() == parameters
            && signature.parameters.iter().all(is_int)
            && (prototype.starts_with("void") || is_int(&signature.result)));
    let misfit = || (Some(function.span), msg!("program-shape", prototype = prototype));
    if fits { Ok(Some(id)) } else { Err(misfit()) }
}

const MOVE_PROTOTYPE: &str = "void snake_move(int direction, int grow)";

/// Why a program that is not a snake's cannot have a lane in a game.
pub fn lacks_moves() -> Refusal {
    Refusal::of_file(msg!("program-lacks", prototype = MOVE_PROTOTYPE))
}

impl Role {
    fn of(code: &Program) -> Result<Self, Misfit> {
        // A whole game may well have a `snake_move` of its own.
        let is_lane = code.function_named("snake_move").is_some()
            && (code.function_named("snake_place").is_some()
                || code.first_use(Definition::Foreign).is_some());
        if let (Some(main), false) = (code.function_named("main"), is_lane) {
            return Self::of_main(code, main);
        }
        let names = ["snake_place", "snake_move", "snake_choose"];
        if names.iter().all(|name| code.function_named(name).is_none()) {
            return Err((None, msg!("sources-no-entry")));
        }
        let required = |name, prototype: &str| {
            let lacking = || (None, msg!("program-lacks", prototype = prototype));
            entry(code, name, 2, prototype)?.ok_or_else(lacking)
        };
        Ok(Self::Snake {
            place: required("snake_place", "void snake_place(int x, int y)")?,
            make_move: required("snake_move", MOVE_PROTOTYPE)?,
            choose: entry(code, "snake_choose", 0, "int snake_choose(void)")?,
        })
    }

    fn of_main(code: &Program, main: FunctionId) -> Result<Self, Misfit> {
        let refuse = |span: Span, cause| Err((Some(span), cause));
        if let Some((_, span)) = code.first_use(Definition::Foreign) {
            return refuse(span, msg!("program-no-board"));
        }
        let function = code.function(main);
        match &function.ty.kind {
            Kind::Function(signature) if signature.parameters.is_empty() => Ok(Self::Main(main)),
            Kind::Function(signature) if matches!(&signature.parameters[..], [count, words] if count.int().is_some() && words.pointee().is_some()) => {
                Ok(Self::Main(main))
            }
            _ => refuse(function.span, msg!("program-shape", prototype = "int main(void)")),
        }
    }
}

impl LaneProgram {
    /// Of one file of C.
    pub fn compile(name: &str, source: &str, board: &Board) -> Result<Self, Refusal> {
        Self::of_sources(name, &Sources::single(name, source), board)
    }

    pub fn of_sources(name: &str, sources: &Sources, board: &Board) -> Result<Self, Refusal> {
        let refusal = |span: Span, cause| sources.refusal(span.file, span.range(), cause);
        let code = compile(sources, board).map_err(|error| refusal(error.span, error.message))?;
        let (description, hidden) = Description::find(sources.text())?;
        let role = Role::of(&code).map_err(|(span, cause)| match span {
            Some(span) => refusal(code.source.shown(span), cause),
            None => Refusal::of_file(cause),
        })?;
        let bare: Vec<_> = code.source.files().iter().map(|file| bare_lines(&file.text)).collect();
        let marks = mark_sites(&code, &description, &bare);
        Ok(Self {
            name: name.into(),
            sources: sources.clone(),
            role,
            indexing: Indexing::of(&code),
            has_marks: marks.iter().any(|it| it.in_helper || it.ends.is_some() || it.takes),
            marks,
            host_calls: code.functions.iter().map(|it| HostCall::named(&it.name)).collect(),
            code: code.into(),
            description,
            hidden,
            bare,
        })
    }

    /// Its `snake_choose`, if it is a pilot.
    pub fn choose(&self) -> Option<FunctionId> {
        if let Role::Snake { choose, .. } = self.role { choose } else { None }
    }

    pub fn host_call(&self, function: FunctionId) -> Option<HostCall> {
        self.host_calls[function.0 as usize]
    }

    pub fn title(&self, language: Language) -> &str {
        self.description.title.as_ref().map_or(&self.name, |title| title.get(language))
    }

    pub fn short_title(&self, language: Language) -> &str {
        self.description.short.as_ref().map_or(self.title(language), |it| it.get(language))
    }

    #[inline]
    pub fn marks(&self, site: SiteId) -> &SiteMarks {
        &self.marks[site.0 as usize]
    }

    pub fn line(&self, site: SiteId) -> Option<&Line> {
        self.description.lines.get(self.marks(site).line?)
    }

    /// What an anchor calls a site: its line's label, or else its line's code.
    pub fn anchor_name(&self, site: SiteId) -> String {
        let code = || {
            let SourceLine { file, number } = self.line_of(site);
            let line = self.code.source.text_of(file).lines().nth(number as usize - 1);
            line.unwrap_or_default().trim()
        };
        let name = self.label(site).unwrap_or_else(code);
        let file = self.line_of(site).file_name(&self.code);
        file.map_or(name.into(), |file| format!("{file}: {name}"))
    }

    /// The line of the description on which `formula` stands.
    pub fn line_of_formula(&self, formula: &Formula) -> SourceLine {
        let (source, quoted) = (self.code.source.text(), format!("{:?}", formula.text));
        let start = source.floor_char_boundary(self.hidden.start);
        let at = start + source[start..].find(&quoted).unwrap_or(0);
        SourceLine::of(&self.code, Span::new(at..at))
    }

    fn label(&self, site: SiteId) -> Option<&str> {
        self.description.lines[self.marks(site).labelled?].label.as_deref()
    }

    pub fn line_of(&self, site: SiteId) -> SourceLine {
        SourceLine::of(&self.code, self.code.site(site).span)
    }

    pub fn sites(&self) -> impl Iterator<Item = SiteId> + use<> {
        (0..self.marks.len() as u32).map(SiteId)
    }

    /// The sites that an anchor's `name` stands for. As `mine: name`, only the program `mine` has
    /// any, and as `list.c: name`, only that file.
    pub fn sites_named(&self, name: &str) -> Vec<SiteId> {
        fn after<'a>(name: &'a str, owner: &str) -> Option<&'a str> {
            name.strip_prefix(owner)?.strip_prefix(": ")
        }
        let name = after(name, &self.name).unwrap_or(name);
        let mut files = (0..).map(FileId).zip(&self.sources.files);
        let within = files.find_map(|(id, file)| Some((id, after(name, &file.name)?)));
        let name = within.map_or(name, |(_, name)| name);
        let code = bare_lines(name).concat();
        let is_named = |&site: &SiteId| {
            let line = self.line_of(site);
            within.is_none_or(|(file, _)| file == line.file)
                && (self.label(site) == Some(name) || bare_line(&self.bare, line) == Some(&code))
        };
        self.sites().filter(is_named).collect()
    }

    /// Of those, the last on each line, which is what counts as running it.
    pub fn lines_named(&self, name: &str) -> Vec<SiteId> {
        let sites = self.sites_named(name);
        let lines = sites.chunk_by(|&one, &next| self.line_of(one) == self.line_of(next));
        lines
            .filter_map(|line| {
                line.iter().copied().max_by_key(|&site| self.code.site(site).span.start)
            })
            .collect()
    }

    /// Where a breakpoint on `line` stops: at its test if it has one, so that a loop stops each time.
    pub fn site_on(&self, line: SourceLine) -> Option<SiteId> {
        let on_line = self.sites().filter(|&site| {
            self.line_of(site) == line && self.code.site(site).function != self.code.startup
        });
        on_line.min_by_key(|&site| self.code.site(site).kind != SiteKind::Test)
    }

    /// One on `line`, with no condition.
    pub fn breakpoint(&self, SourceLine { file, number }: SourceLine) -> Breakpoint {
        let file = (file != FileId::default()).then(|| self.sources.file(file).name.to_string());
        Breakpoint { file, ..Breakpoint::at(&self.name, number) }
    }

    /// What a lesson keeps in order to carry on past `line`.
    pub fn carry_on(&self, line: SourceLine) -> CarryOn {
        let Breakpoint { file, line, .. } = self.breakpoint(line);
        CarryOn { file, line }
    }

    /// None if it is in a file that has gone.
    pub fn site_of(&self, breakpoint: &Breakpoint) -> Option<SiteId> {
        let file = self.sources.id_of(breakpoint.file.as_deref());
        let is_there = breakpoint.file.iter().all(|name| **name == *self.sources.file(file).name);
        self.site_on(SourceLine { file, number: breakpoint.line }).filter(|_| is_there)
    }
}

fn bare_line(bare: &[Vec<String>], line: SourceLine) -> Option<&String> {
    bare.get(line.file.0 as usize)?.get(line.number as usize - 1)
}

/// Each line of `text`, without its spaces and comments.
fn bare_lines(text: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for (piece, span) in c::pieces(text) {
        let text = &text[span.range()];
        if let Some(line) = lines
            .last_mut()
            .filter(|_| !matches!(piece, Piece::Space | Piece::Comment | Piece::Newline))
        {
            line.push_str(text);
        }
        lines.extend(text.matches('\n').map(|_| String::new()));
    }
    lines
}

fn mark_sites(code: &Program, description: &Description, bare: &[Vec<String>]) -> Vec<SiteMarks> {
    let described: HashMap<String, usize> = description
        .lines
        .iter()
        .enumerate()
        .map(|(index, line)| (bare_lines(&line.code).concat(), index))
        .collect();
    let is_helper: Vec<bool> = code
        .functions
        .iter()
        .map(|f| description.helpers.iter().any(|name| **name == *f.name))
        .collect();
    let line_number =
        |index: usize| code.sites.get(index).map(|site| SourceLine::of(code, site.span));
    let marks = code.sites.iter().enumerate().map(|(index, site)| {
        let line = bare_line(bare, SourceLine::of(code, site.span));
        let line = line.and_then(|line| described.get(line).copied());
        // In `if (found) return 1;` it is the `return` that matters.
        let last_on_line = line.filter(|_| line_number(index) != line_number(index + 1));
        let in_helper = is_helper[site.function.0 as usize];
        SiteMarks {
            enters: site.kind == SiteKind::Entry,
            calls: site.makes_or_enters_call(),
            in_helper,
            ends: last_on_line.and_then(|line| description.lines[line].ends),
            takes: last_on_line.is_some_and(|line| description.lines[line].takes),
            labelled: last_on_line
                .filter(|&line| !in_helper && description.lines[line].label.is_some()),
            line,
        }
    });
    let mut marks: Vec<SiteMarks> = marks.collect();
    if marks.iter().all(|it| !it.takes) {
        first_steps_of_cells(code, &marks).into_iter().for_each(|site| marks[site].takes = true);
    }
    marks
}

/// The sites that follow a loop's test at which a cell ends. Most searches take a cell there.
fn first_steps_of_cells(code: &Program, marks: &[SiteMarks]) -> Vec<usize> {
    let tests = code.sites.iter().zip(marks).filter(|(site, marks)| {
        site.kind == SiteKind::Test && matches!(marks.ends, Some(Ends::Cell | Ends::Dequeue))
    });
    let following = |test: &c::Site| {
        let is_later =
            |site: &c::Site| site.function == test.function && site.span.start > test.span.start;
        let later = code.sites.iter().enumerate().filter(|(_, site)| is_later(site));
        later.min_by_key(|(_, site)| site.span.start).map(|(index, _)| index)
    };
    tests.filter_map(|(test, _)| following(test)).collect()
}
