//! A lane's program, compiled against `snake.h` and matched with its description.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::description::{Description, Ends, Line};
use crate::c::{self, FunctionId, Header, Int, Kind, Piece, Program, SiteId, SiteKind};
use crate::game::Board;
use crate::lesson::Refusal;
use crate::text::{Language, msg};

#[derive(Debug)]
pub struct LaneProgram {
    pub name: String,
    pub code: Arc<Program>,
    pub description: Description,
    /// The bytes of the source that the description takes.
    pub hidden: Range<usize>,
    pub place: FunctionId,
    pub make_move: FunctionId,
    pub choose: Option<FunctionId>,
    marks: Vec<SiteMarks>,
}

/// What the description means for one site.
#[derive(Clone, Copy, Debug)]
pub struct SiteMarks {
    pub enters: bool,
    pub calls: bool,
    pub in_helper: bool,
    pub ends: Option<Ends>,
    /// The described line, where this is the site that its label stands for.
    pub labelled: Option<usize>,
    line: Option<usize>,
}

pub fn compile(source: &str, board: &Board) -> Result<Program, Refusal> {
    let text = format!(
        "#define ROWS {}\n#define COLS {}\n{}",
        board.rows,
        board.cols,
        include_str!("snake.h")
    );
    c::compile(source, Some(&Header { name: "snake.h", text }))
        .map_err(|error| Refusal::in_text(source, error.span.range(), error.message))
}

/// The function `name`, if it is defined. It must have the shape of `prototype`.
fn entry(
    code: &Program,
    name: &str,
    parameters: usize,
    prototype: &str,
) -> Result<Option<FunctionId>, Refusal> {
    let Some(id) = code.function_named(name) else {
        return Ok(None);
    };
    let function = code.function(id);
    let is_int = |ty: &c::Type| matches!(ty.int(), Some(Int::I32 | Int::U32 | Int::Bool));
    let fits = matches!(&function.ty.kind, Kind::Function(signature)
        if signature.parameters.len() == parameters
            && signature.parameters.iter().all(is_int)
            && (prototype.starts_with("void") || is_int(&signature.result)));
    let misfit = || {
        Refusal::in_text(
            code.source.text(),
            function.span.range(),
            msg!("program-shape", prototype = prototype),
        )
    };
    if fits { Ok(Some(id)) } else { Err(misfit()) }
}

impl LaneProgram {
    pub fn compile(name: &str, source: &str, board: &Board) -> Result<Self, Refusal> {
        let code = compile(source, board)?;
        let required = |name, prototype: &str| {
            let lacking = || Refusal::of_file(msg!("program-lacks", prototype = prototype));
            entry(&code, name, 2, prototype)?.ok_or_else(lacking)
        };
        let (description, hidden) = Description::find(source)?;
        Ok(Self {
            name: name.into(),
            place: required("snake_place", "void snake_place(int x, int y)")?,
            make_move: required("snake_move", "void snake_move(int direction, int grow)")?,
            choose: entry(&code, "snake_choose", 0, "int snake_choose(void)")?,
            marks: mark_sites(&code, &description),
            code: code.into(),
            description,
            hidden,
        })
    }

    pub fn title(&self, language: Language) -> &str {
        self.description.title.as_ref().map_or(&self.name, |title| title.get(language))
    }

    #[inline]
    pub fn marks(&self, site: SiteId) -> &SiteMarks {
        &self.marks[site.0 as usize]
    }

    pub fn line(&self, site: SiteId) -> Option<&Line> {
        self.description.lines.get(self.marks(site).line?)
    }

    pub fn label_of(&self, line: usize) -> Option<&str> {
        self.description.lines.get(line)?.label.as_deref()
    }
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

fn mark_sites(code: &Program, description: &Description) -> Vec<SiteMarks> {
    let described: HashMap<String, usize> = description
        .lines
        .iter()
        .enumerate()
        .map(|(index, line)| (bare_lines(&line.code).concat(), index))
        .collect();
    let lines: Vec<_> =
        bare_lines(code.source.text()).iter().map(|line| described.get(line).copied()).collect();
    let is_helper: Vec<bool> = code
        .functions
        .iter()
        .map(|f| description.helpers.iter().any(|name| **name == *f.name))
        .collect();
    let line_number =
        |index: usize| code.sites.get(index).map(|site| code.source.line_of(site.span));
    let marks = code.sites.iter().enumerate().map(|(index, site)| {
        let line = lines.get(code.source.line_of(site.span) as usize - 1).copied().flatten();
        // In `if (found) return 1;` it is the `return` that matters.
        let last_on_line = line.filter(|_| line_number(index) != line_number(index + 1));
        let in_helper = is_helper[site.function.0 as usize];
        SiteMarks {
            enters: site.kind == SiteKind::Entry,
            calls: site.calls || site.kind == SiteKind::Entry,
            in_helper,
            ends: last_on_line.and_then(|line| description.lines[line].ends),
            labelled: last_on_line
                .filter(|&line| !in_helper && description.lines[line].label.is_some()),
            line,
        }
    });
    marks.collect()
}
