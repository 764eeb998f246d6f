//! Paints C coloured by syntax.

use emath::{Align2, Rect, vec2};

use super::sheet::{Sheet, Style};
use crate::diagram::{Face, Ink, cut_top};
use crate::screen::tokens::RADIUS;
use crate::screen::tokens::code::{BAR_WIDTH, NUMBER_GAP, OUTLINE, OUTLINE_RADIUS, PADDING};
use crate::screen::{Code, Mark};

impl Sheet<'_> {
    pub fn code(&mut self, rect: Rect, code: &Code) {
        let (studio, palette, listing) = (self.studio, self.studio.palette, &code.listing);
        let (mut room, plain) =
            (rect.shrink2(vec2(0.0, PADDING)), studio.style(Face::Mono, code.size));
        let small = Style { size: code.number_size, ..plain };
        self.fill(rect, RADIUS, palette.well);
        for index in code.rows.clone().take_while(|&index| index < listing.lines.len()) {
            let (row, number) =
                (cut_top(&mut room, code.row_height, 0.0), listing.lines[index].number);
            code.marks.at(number).into_iter().for_each(|mark| self.mark(row, mark));
            let mut at = row.left_center() + vec2(code.indent(), 0.0);
            let (end, muted) = (at - vec2(NUMBER_GAP, 0.0), studio.inked(small, Ink::Muted));
            if !listing.lines[index].is_continued() {
                self.text(end, Align2::RIGHT_CENTER, &number.to_string(), muted);
            }

            let mut runs: Vec<(Style, String)> = Vec::new();
            for (piece, text, is_called) in listing.pieces(index) {
                let color = palette.syntax(piece, text, is_called);
                match runs.last_mut().filter(|(style, _)| style.color == color) {
                    Some((_, run)) => run.push_str(text),
                    None => runs.push((Style { color, ..plain }, text.into())),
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

    fn mark(&mut self, row: Rect, mark: Mark) {
        let hue = mark.hue(self.studio.palette);
        if mark == Mark::Next {
            self.fill(row, OUTLINE_RADIUS, hue.pale);
            self.outline(row, OUTLINE_RADIUS, OUTLINE, hue.strong);
        } else {
            self.fill(row, 0.0, hue.pale);
            self.fill(row.with_max_x(row.left() + BAR_WIDTH), 0.0, hue.strong);
        }
    }
}
