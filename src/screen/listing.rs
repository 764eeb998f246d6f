//! A program's C as the lines that are shown, without its description.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use crate::c::{self, Definition, Piece, Span};
use crate::lesson::MAX_LANES;
use crate::session::{LaneProgram, LaneView, Moment};

/// Of a longer line, only the start is shown.
const LONGEST_LINE: usize = 400;

/// The listings of the programs that were shown last, since making one reads the whole source.
#[derive(Default)]
pub struct Listings(RefCell<Vec<Arc<Listing>>>);

pub struct Listing {
    pub program: Arc<LaneProgram>,
    pub lines: Vec<CodeLine>,
    /// The longest line that is stepped through, in characters.
    pub widest: usize,
}

pub struct CodeLine {
    pub number: u32,
    pieces: Vec<(Piece, Range<usize>)>,
}

impl Listings {
    pub fn of(&self, program: &Arc<LaneProgram>) -> Arc<Listing> {
        let mut kept = self.0.borrow_mut();
        let known = kept.iter().position(|listing| Arc::ptr_eq(&listing.program, program));
        let listing = known.map_or_else(|| Listing::of(program).into(), |index| kept.remove(index));
        kept.truncate(MAX_LANES - 1);
        kept.insert_mut(0, listing).clone()
    }
}

impl Listing {
    fn of(program: &Arc<LaneProgram>) -> Self {
        let (code, text) = (&program.code, program.code.source.text());
        let mut lines = vec![CodeLine { number: 1, pieces: Vec::new() }];
        for (piece, span) in
            c::pieces(text).filter(|(_, span)| !program.hidden.contains(&span.range().start))
        {
            let mut start = span.range().start;
            for part in text[span.range()].split_inclusive('\n') {
                let end = start + part.trim_end_matches(['\r', '\n']).len();
                lines.last_mut().into_iter().for_each(|line| line.pieces.push((piece, start..end)));
                start += part.len();
                if part.ends_with('\n') {
                    let number = code.source.line_of(Span::new(start..start));
                    lines.push(CodeLine { number, pieces: Vec::new() });
                }
            }
        }
        let is_blank = |line: &mut CodeLine| line.pieces.iter().all(|(_, range)| range.is_empty());
        while lines.pop_if(|line| line.number > 1 && is_blank(line)).is_some() {}
        let is_stepped = |function: &&c::Function| {
            matches!(function.body, Definition::Code(_))
                && &*function.name != "snake_place"
                && !program.description.helpers.iter().any(|helper| **helper == *function.name)
        };
        let stepped = code
            .functions
            .iter()
            .filter(is_stepped)
            .flat_map(|function| code.source.excerpt(function.span).lines());
        let widest = stepped.map(|line| line.chars().count()).max().unwrap_or(0).max(50);
        Self { program: program.clone(), lines, widest }
    }

    pub fn row_of(&self, number: u32) -> usize {
        self.lines.partition_point(|line| line.number < number)
    }

    /// Centres the current line, but shows nothing outside its function while that has more.
    pub fn first_row(&self, moment: &Moment, view: &LaneView, rows: usize) -> usize {
        let (program, source) = (&view.now.program, &view.now.program.code.source);
        let resting = view.entry(moment);
        let innermost = view.machine().calls().next_back();
        let function = innermost.map_or(program.code.function(resting).span, |(it, _)| it.span);
        let row_of = |number| self.row_of(number);
        let [top, bottom] = [function.start, function.end]
            .map(|start| row_of(source.line_of(Span { start, end: start, ..function })));
        let centred = view.line().map_or(top, row_of).saturating_sub(rows.saturating_sub(1) / 2);
        let first = centred.min((bottom + 1).saturating_sub(rows)).max(top);
        // A problem may lie outside the function.
        let in_view = |row: usize| first.clamp((row + 1).saturating_sub(rows.max(1)), row);
        view.line().map(row_of).map_or(first, in_view).min(self.lines.len().saturating_sub(rows))
    }

    /// Each piece of a row with its text, and whether it is called.
    pub fn pieces(&self, row: usize) -> impl Iterator<Item = (Piece, &str, bool)> {
        let (pieces, source) = (&self.lines[row].pieces, self.program.code.source.text());
        pieces.iter().enumerate().take(LONGEST_LINE).map(|(index, (piece, range))| {
            let text = &source[range.clone()];
            let is_called =
                pieces.get(index + 1).is_some_and(|(_, next)| &source[next.clone()] == "(");
            (*piece, &text[..text.floor_char_boundary(LONGEST_LINE)], is_called)
        })
    }
}
