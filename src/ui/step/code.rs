//! The code pane: C coloured by syntax, kept scrolled to the current line.

use std::ops::Range;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, FontId, Label, Rect, ScrollArea, TextFormat, Ui, Vec2, vec2};

use crate::c::{self, Body, Piece, Span};
use crate::session::{LaneProgram, Moment};
use crate::ui::theme::{Palette, RADIUS};
use crate::ui::widgets::{Env, column, row};

/// Characters, for the line numbers and the margins.
const GUTTER: f32 = 4.5;
const CHARACTER_WIDTH: f32 = 0.602;
const PADDING: f32 = 4.0;
/// Of a longer line, only the start is shown.
const LONGEST_LINE: usize = 400;

struct Line {
    number: u32,
    pieces: Vec<(Piece, Range<usize>)>,
}

#[derive(Default)]
pub struct CodePane {
    program: Option<Arc<LaneProgram>>,
    lines: Vec<Line>,
    /// The longest line that is stepped through, in characters.
    widest: usize,
    /// The line and the room that it last scrolled for.
    scrolled_for: Option<(u32, Rect)>,
    offset: Vec2,
}

impl CodePane {
    pub fn show(&mut self, ui: &mut Ui, env: &Env, moment: &Moment, lane: usize) {
        let (view, rect) = (&moment.lanes[lane], ui.max_rect());
        let program = &view.now.program;
        if !self.program.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, program)) {
            *self = Self::of(program);
        }
        let size = (rect.width() / (self.widest as f32 + GUTTER + 0.5) / CHARACTER_WIDTH)
            .clamp(12.0, 16.0);
        let rows = (((rect.height() - 2.0 * PADDING) / (size * 1.27)) as usize).max(1);
        let (font, row_height) = (
            FontId::monospace((size * 2.0).floor() / 2.0),
            ((rect.height() - 2.0 * PADDING) / rows as f32).max(1.0),
        );
        ui.painter().rect_filled(rect, RADIUS, env.palette.well);

        // Between calls, the function that the game calls next or has just called.
        let resting = view.entry(moment);
        let function = view
            .machine()
            .calls()
            .next_back()
            .map_or(program.code.function(resting).span, |(function, _)| function.span);
        let anchor = view.line().unwrap_or(program.code.source.line_of(function));
        if self.scrolled_for.replace((anchor, rect)) != Some((anchor, rect)) {
            self.offset =
                vec2(0.0, self.first_row(program, function, anchor, rows) as f32 * row_height);
        }
        let area = ScrollArea::both()
            .id_salt(("code", lane))
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .scroll_offset(self.offset);
        let hue = if view.problem.is_some() { env.palette.wrong } else { env.palette.written };
        column(ui, rect.shrink2(vec2(0.0, PADDING)), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().scroll.fade.strength = 0.0;
            let shown = area.show_rows(ui, row_height, self.lines.len(), |ui, visible| {
                for line in &self.lines[visible] {
                    let galley = ui.painter().layout_job(line.job(
                        program.code.source.text(),
                        &font,
                        env.palette,
                    ));
                    let indent = GUTTER * font.size * CHARACTER_WIDTH;
                    let (_, place) = ui.allocate_space(vec2(
                        rect.width().max(indent + galley.size().x),
                        row_height,
                    ));
                    if view.line() == Some(line.number) {
                        ui.painter().rect_filled(place, 0.0, hue.pale);
                        ui.painter().rect_filled(
                            Rect::from_min_size(place.min, vec2(4.0, row_height)),
                            0.0,
                            hue.strong,
                        );
                    }
                    let (number_at, small) = (
                        place.left_center() + vec2(indent - 6.0, 0.0),
                        FontId::monospace(font.size - 1.5),
                    );
                    ui.painter().text(
                        number_at,
                        Align2::RIGHT_CENTER,
                        line.number,
                        small,
                        env.palette.muted,
                    );
                    row(ui, place.with_min_x(place.left() + indent), |ui| {
                        ui.add(Label::new(galley))
                    });
                }
            });
            // Only the user moves it from there.
            if ui.ui_contains_pointer() || ui.input(|input| input.pointer.any_down()) {
                self.offset = shown.state.clamped_offset();
            }
        });
    }

    fn of(program: &Arc<LaneProgram>) -> Self {
        let (code, text) = (&program.code, program.code.source.text());
        let mut lines = vec![Line { number: 1, pieces: Vec::new() }];
        for (piece, span) in
            c::pieces(text).filter(|(_, span)| !program.hidden.contains(&span.range().start))
        {
            let mut start = span.range().start;
            for part in text[span.range()].split_inclusive('\n') {
                let end = start + part.trim_end_matches(['\r', '\n']).len();
                lines.last_mut().into_iter().for_each(|line| line.pieces.push((piece, start..end)));
                start += part.len();
                if part.ends_with('\n') {
                    lines.push(Line {
                        number: code.source.line_of(Span::new(start..start)),
                        pieces: Vec::new(),
                    });
                }
            }
        }
        while lines
            .pop_if(|line| line.number > 1 && line.pieces.iter().all(|(_, range)| range.is_empty()))
            .is_some()
        {}
        let is_stepped = |function: &&c::Function| {
            matches!(function.body, Body::Code(_))
                && &*function.name != "snake_place"
                && !program.description.helpers.iter().any(|helper| **helper == *function.name)
        };
        let stepped = code
            .functions
            .iter()
            .filter(is_stepped)
            .flat_map(|function| code.source.excerpt(function.span).lines());
        let widest = stepped.map(|line| line.chars().count()).max().unwrap_or(0).max(50);
        Self { program: Some(program.clone()), lines, widest, ..Self::default() }
    }

    /// Centres the `anchor` line, but shows nothing outside `function` while it has more to show.
    fn first_row(&self, program: &LaneProgram, function: Span, anchor: u32, rows: usize) -> usize {
        let row_of = |number: u32| self.lines.partition_point(|line| line.number < number);
        let [top, bottom] = [function.start, function.end]
            .map(|start| row_of(program.code.source.line_of(Span { start, end: start })));
        let centred = row_of(anchor).saturating_sub((rows - 1) / 2);
        centred
            .min((bottom + 1).saturating_sub(rows))
            .max(top)
            .min(self.lines.len().saturating_sub(rows))
    }
}

impl Line {
    fn job(&self, source: &str, font: &FontId, palette: &Palette) -> LayoutJob {
        let mut job = LayoutJob::default();
        for (index, (piece, range)) in self.pieces.iter().enumerate().take(LONGEST_LINE) {
            let text = &source[range.clone()];
            let is_called =
                self.pieces.get(index + 1).is_some_and(|(_, next)| &source[next.clone()] == "(");
            let color = palette.syntax(*piece, text, is_called);
            job.append(
                &text[..text.floor_char_boundary(LONGEST_LINE)],
                0.0,
                TextFormat::simple(font.clone(), color),
            );
        }
        job
    }
}
