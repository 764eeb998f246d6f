//! One of a program's files as the lines that are shown, without its description.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use unicode_width::UnicodeWidthChar;

use crate::c::{self, Definition, Dialect, FileId, Piece, Span};
use crate::lesson::MAX_LANES;
use crate::session::{Activity, LaneProgram, LaneView, Moment, Stage};

/// Of a longer line, only the start is shown.
const LONGEST_LINE: usize = 400;
/// How much further in the rest of a line is set.
const HANGING: usize = 4;
const SPACES: &str = "                ";

/// The listings of the programs that were shown last, since making one reads the whole source.
#[derive(Default)]
pub struct Listings(RefCell<Vec<Arc<Listing>>>);

pub struct Listing {
    pub program: Arc<LaneProgram>,
    pub file: FileId,
    pub lines: Vec<CodeLine>,
    /// The longest line that is stepped through, in characters.
    pub widest: usize,
    /// Longer lines than this go on in the next row.
    columns: Option<usize>,
}

pub struct CodeLine {
    pub number: u32,
    /// How far it is set in, if it goes on from the row before.
    hanging: usize,
    pieces: Vec<(Piece, Range<usize>)>,
}

impl CodeLine {
    pub fn is_continued(&self) -> bool {
        self.hanging > 0
    }

    /// Without the spaces at its end, which a painter would take for text that does not fit.
    fn trimmed(mut self, source: &str) -> Self {
        while self.pieces.pop_if(|(_, range)| source[range.clone()].trim().is_empty()).is_some() {}
        if let Some((_, range)) = self.pieces.last_mut() {
            range.end = range.start + source[range.clone()].trim_end().len();
        }
        self
    }

    /// In rows of at most `columns`, broken at spaces where there are any.
    fn wrapped(self, source: &str, columns: usize) -> Vec<Self> {
        let width = |range: &Range<usize>| columns_of(&source[range.clone()]);
        let mut atoms = Vec::new();
        for (piece, range) in self.pieces {
            let mut start = range.start;
            let ends_word = |it: char| it == ' ' || it.width() == Some(2);
            for word in source[range].split_inclusive(ends_word) {
                atoms.push((piece, start..start + word.len()));
                start += word.len();
            }
        }
        let is_blank = |range: &Range<usize>| source[range.clone()].trim().is_empty();
        let indent: usize =
            atoms.iter().map(|it| &it.1).take_while(|it| is_blank(it)).map(width).sum();
        let hanging = (indent + HANGING).min(columns / 2).clamp(1, SPACES.len());
        let (mut rows, mut row) = (Vec::new(), Self { pieces: Vec::new(), ..self });
        let is_one_word = |one: &(Piece, Range<usize>), _: &_| {
            source[one.1.clone()].ends_with(|it: char| it.is_ascii_graphic())
        };
        let mut used = 0;
        for word in atoms.chunk_by(is_one_word) {
            let inked = |atoms: &[(Piece, Range<usize>)]| {
                columns_of(source[atoms[0].1.start..atoms[atoms.len() - 1].1.end].trim_end())
            };
            let length = if hanging + inked(word) > columns { 1 } else { word.len() };
            for part in word.chunks(length) {
                if used + inked(part) > columns && used > hanging && inked(part) > 0 {
                    let next = Self { number: row.number, hanging, pieces: Vec::new() };
                    rows.push(std::mem::replace(&mut row, next).trimmed(source));
                    used = hanging;
                }
                used += part.iter().map(|(_, range)| width(range)).sum::<usize>();
                row.pieces.extend_from_slice(part);
            }
        }
        rows.push(row);
        rows
    }
}

/// The pieces of `text`, with the words that only `dialect` keeps as keywords too.
pub fn coloured(text: &str, dialect: Dialect) -> impl Iterator<Item = (Piece, Span)> {
    c::pieces(text).map(move |(piece, span)| match piece {
        Piece::Name if dialect.reserves(&text[span.range()]) => (Piece::Keyword, span),
        _ => (piece, span),
    })
}

fn columns_of(text: &str) -> usize {
    text.chars().map(|it| if it == '\t' { 4 } else { it.width().unwrap_or(0) }).sum()
}

impl Listings {
    pub fn of(
        &self,
        program: &Arc<LaneProgram>,
        file: FileId,
        columns: Option<usize>,
    ) -> Arc<Listing> {
        let mut kept = self.0.borrow_mut();
        let known = kept.iter().position(|listing| {
            Arc::ptr_eq(&listing.program, program)
                && (listing.file, listing.columns) == (file, columns)
        });
        let listing = known
            .map_or_else(|| Listing::of(program, file, columns).into(), |index| kept.remove(index));
        kept.truncate(2 * MAX_LANES - 1);
        kept.insert_mut(0, listing).clone()
    }
}

impl Listing {
    fn of(program: &Arc<LaneProgram>, file: FileId, columns: Option<usize>) -> Self {
        let (code, text) = (&program.code, program.code.source.text_of(file));
        let hidden = if file == FileId::default() { program.hidden.clone() } else { 0..0 };
        let mut lines = vec![CodeLine { number: 1, hanging: 0, pieces: Vec::new() }];
        for (piece, span) in
            coloured(text, code.dialect).filter(|(_, span)| !hidden.contains(&span.range().start))
        {
            let mut start = span.range().start;
            for part in text[span.range()].split_inclusive('\n') {
                let end = start + part.trim_end_matches(['\r', '\n']).len();
                lines.last_mut().into_iter().for_each(|line| line.pieces.push((piece, start..end)));
                start += part.len();
                if part.ends_with('\n') {
                    let number = code.source.line_of(Span { file, ..Span::new(start..start) });
                    lines.push(CodeLine { number, hanging: 0, pieces: Vec::new() });
                }
            }
        }
        let is_blank = |line: &mut CodeLine| line.pieces.iter().all(|(_, range)| range.is_empty());
        while lines.pop_if(|line| line.number > 1 && is_blank(line)).is_some() {}
        let is_stepped = |function: &&c::Function| {
            matches!(function.body, Definition::Code(_))
                && !function.hidden
                && &*function.name != "snake_place"
                && !program.description.helpers.iter().any(|helper| **helper == *function.name)
        };
        let stepped = code
            .functions
            .iter()
            .filter(is_stepped)
            .flat_map(|function| code.source.excerpt(function.span).lines());
        let widest = stepped.map(|line| line.chars().count()).max().unwrap_or(0);
        if let Some(columns) = columns {
            lines = lines.into_iter().flat_map(|line| line.wrapped(text, columns)).collect();
        }
        Self { program: program.clone(), file, lines, widest, columns }
    }

    pub fn row_of(&self, number: u32) -> usize {
        self.lines.partition_point(|line| line.number < number)
    }

    /// Centres the current line, but shows nothing outside its function while that has more.
    /// With no current line, it rests on the function's start, or on its end once it has returned.
    pub fn first_row(&self, moment: &Moment, view: &LaneView, rows: usize) -> usize {
        let (program, source) = (&view.now.program, &view.now.program.code.source);
        let resting = view.entry(moment);
        let innermost = view.machine().calls().next_back();
        let function = innermost.map_or(program.code.function(resting).span, |(it, _)| it.span);
        let (row_of, last) = (|number| self.row_of(number), self.lines.len().saturating_sub(rows));
        let line = view.source_line().filter(|it| it.file == self.file).map(|it| it.number);
        if source.shown(function).file != self.file {
            return line.map_or(0, row_of).saturating_sub(rows / 2).min(last);
        }
        let [top, bottom] = [function.start, function.end]
            .map(|start| row_of(source.line_of(Span { start, end: start, ..function })));
        let has_returned = view.activity == Activity::Done
            // A pilot returns from the middle, and its last lines are about being trapped.
            && !matches!(moment.stage, Stage::SetUp | Stage::Choose(_));
        let rest = if has_returned { bottom } else { top };
        let centred = line.map_or(rest, row_of).saturating_sub(rows.saturating_sub(1) / 2);
        let first = centred.min((bottom + 1).saturating_sub(rows)).max(top);
        // A problem may lie outside the function.
        let in_view = |row: usize| first.clamp((row + 1).saturating_sub(rows.max(1)), row);
        line.map(row_of).map_or(first, in_view).min(last)
    }

    /// Each piece of a row with its text, and whether it is called.
    pub fn pieces(&self, row: usize) -> impl Iterator<Item = (Piece, &str, bool)> {
        let (pieces, source) =
            (&self.lines[row].pieces, self.program.code.source.text_of(self.file));
        let hanging = Some(&SPACES[..self.lines[row].hanging]).filter(|it| !it.is_empty());
        let own = pieces.iter().enumerate().take(LONGEST_LINE).map(|(index, (piece, range))| {
            let text = &source[range.clone()];
            let is_called =
                pieces.get(index + 1).is_some_and(|(_, next)| &source[next.clone()] == "(");
            (*piece, &text[..text.floor_char_boundary(LONGEST_LINE)], is_called)
        });
        hanging.map(|spaces| (Piece::Comment, spaces, false)).into_iter().chain(own)
    }
}
