//! Which of a program's files its code is from.

use emath::Rect;

use super::code::Code;
use super::input::Input;
use super::pane::{Pane, Part};
use super::row::{Inline, Row, Widget, Words};
use super::tokens::Medium;
use crate::diagram::cut_top;

/// The name of the file on show. At the desk, several files have a tab each.
pub fn title(input: &Input, lane: usize, size: f32) -> Inline {
    let source = &input.moment.lanes[lane].now.program.code.source;
    let shown = input.choices.file_of(input.moment, lane);
    match input.medium {
        Medium::Desk if source.files().len() > 1 => Widget::Files { lane, shown }.into(),
        _ => Words::bold(&*source.file(shown).name, size).into(),
    }
}

/// Adds a lane's code to `pane`, under its file's name if it has several.
pub fn code(input: &Input, pane: &mut Pane, mut rect: Rect, lane: usize) {
    if input.moment.lanes[lane].now.program.sources.files.len() > 1 {
        let tokens = input.tokens();
        let title = title(input, lane, tokens.small);
        pane.add(cut_top(&mut rect, tokens.header_height, 0.0), Part::Row(Row::of(title)));
    }
    pane.add(rect, Part::Code(Code::of(input, rect, lane)));
}
