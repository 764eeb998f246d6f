//! The C around the current line, coloured by syntax.

use emath::{Align2, Rect, vec2};

use super::sheet::{Sheet, Style};
use crate::diagram::{Listing, Tone, cut_top};
use crate::session::{LaneView, Moment};

/// Characters, for the line numbers and the margins.
const GUTTER: f32 = 4.5;
const CHARACTER_WIDTH: f32 = 0.602;
const LINE_HEIGHT: f32 = 1.27;
const LEAST_ROWS: f32 = 3.0;
const PADDING: f32 = 4.0;
const RADIUS: f32 = 7.0;

impl Sheet<'_> {
    /// Marks the line that has just run, or else the `next`, which is about to.
    pub fn code(&mut self, rect: Rect, moment: &Moment, view: &LaneView, next: Option<u32>) {
        let (studio, palette, program) = (self.studio, self.studio.palette, &view.now.program);
        let (listing, mut room) = (Listing::of(program), rect.shrink2(vec2(0.0, PADDING)));
        let characters = listing.widest as f32 + GUTTER + 1.0;
        let fitting = (rect.width() / characters / CHARACTER_WIDTH)
            .min(room.height() / LEAST_ROWS / LINE_HEIGHT);
        let size = fitting.clamp(12.0, 16.0);
        let rows = ((room.height() / (size * LINE_HEIGHT) + 0.01) as usize).max(1);
        let height = room.height() / rows as f32;
        self.fill(rect, RADIUS, palette.well);
        let mut first = listing.first_row(moment, view, rows);
        if let Some(row) = listing.lines.iter().position(|line| Some(line.number) == next)
            && !(first..first + rows).contains(&row)
        {
            first = row.saturating_sub(rows / 2);
        }
        for line in listing.lines.iter().skip(first).take(rows) {
            let row = cut_top(&mut room, height, 0.0);
            if next == Some(line.number) {
                // An outline too, which a photocopy keeps.
                self.tile(row, 3.0, Tone::Read, 1.0);
            } else if next.is_none() && view.line() == Some(line.number) {
                let hue = if view.problem.is_some() { palette.wrong } else { palette.written };
                self.fill(row, 0.0, hue.pale);
                self.fill(row.with_max_x(row.left() + 4.0), 0.0, hue.strong);
            }
            let mut at = row.left_center() + vec2(GUTTER * size * CHARACTER_WIDTH, 0.0);
            let number = Style { color: palette.muted, ..studio.mono(size - 1.5) };
            self.text(at - vec2(6.0, 0.0), Align2::RIGHT_CENTER, &line.number.to_string(), number);

            let mut runs: Vec<(Style, String)> = Vec::new();
            for (piece, text, is_called) in line.pieces(program.code.source.text()) {
                let color = palette.syntax(piece, text, is_called);
                match runs.last_mut().filter(|(style, _)| style.color == color) {
                    Some((_, run)) => run.push_str(text),
                    None => runs.push((Style { color, ..studio.mono(size) }, text.into())),
                }
            }
            for (style, text) in runs {
                let whole = text.replace('\t', "    ");
                let shown = studio.shorten(&whole, style, row.right() - at.x);
                at.x += self.text(at, Align2::LEFT_CENTER, &shown, style);
                if shown.chars().count() < whole.chars().count() {
                    break;
                }
            }
        }
    }
}
