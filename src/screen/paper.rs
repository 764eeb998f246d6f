//! The figure under a worksheet's question: the moment just before the step that it asks about.

use emath::{Pos2, Rect, Vec2, vec2};

use super::code::Code;
use super::input::Input;
use super::pane::{Frame, Pane, Part};
use super::row::{Inline, Row, Words};
use super::state;
use super::terms::Terms;
use super::tokens::paper::{CAPTION, CAPTION_HEIGHT, LOCALS};
use super::tokens::{GAP, HALF_GAP, ITEM_GAP};
use crate::diagram::{Subject, cut_left, cut_top};
use crate::session::Asked;
use crate::text::msg;

pub struct Pictures {
    /// Beside the code, with its size.
    pub beside: (Subject, Vec2),
    /// Under both, with its height.
    pub under: Option<(Subject, f32)>,
}

pub fn figure(input: &Input, asked: &Asked, pictures: Pictures, width: f32) -> Pane {
    let (Pictures { beside: (subject, size), under }, lane) = (pictures, asked.lane);
    let height = CAPTION_HEIGHT + HALF_GAP + size.y + under.map_or(0.0, |(_, it)| GAP + it);
    let mut rect = Rect::from_min_size(Pos2::ZERO, vec2(width, height));
    let mut pane = Pane { rect, frame: Frame::Bare, parts: Vec::new() };
    pane.add(cut_top(&mut rect, CAPTION_HEIGHT, HALF_GAP), Part::Row(caption(input, lane)));
    let mut room = cut_top(&mut rect, size.y, GAP);
    let picture = |subject| Part::Picture(state::picture(input, lane, subject));
    pane.add(cut_left(&mut room, size.x, GAP), picture(subject));
    let mut code = Code::of(input, room, lane);
    // In a photocopy, two marks would look alike.
    code.marks.present.take_if(|_| asked.line.is_some());
    pane.add(room, Part::Code(code));
    pane.parts.extend(under.map(|(subject, _)| (rect, picture(subject))));
    pane
}

fn caption(input: &Input, lane: usize) -> Row {
    let title = input.moment.lanes[lane].now.program.title(input.language);
    let mut row = Row::of(Words::bold(title, CAPTION));
    if let Some((_, question)) = input.question().filter(|_| Terms::of(input.moment).has_moves) {
        let number = input.tell(msg!("export-move", number = question.move_number));
        let locals = state::locals(input, lane);
        let locals: Vec<_> = locals.iter().map(|it| format!("{}={}", it.name, it.value)).collect();
        row.left.extend([
            Inline::Space(ITEM_GAP),
            Words::muted(number, CAPTION).into(),
            Inline::Space(GAP),
            Words::mono(locals.join("  "), LOCALS).into(),
        ]);
    }
    row
}
