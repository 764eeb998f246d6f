//! Text that has to fit: rows that are cut short, and paragraphs that wrap.

use ecolor::Color32;
use emath::{Align, Align2, Pos2, Rect, pos2};

use super::sheet::{Sheet, Studio, Style, printable};
use crate::diagram::{Face, Ink};
pub use crate::screen::Paragraph;
use crate::screen::{Measure, Run, Words};

/// No sheet has room for more characters than this in one place.
const LONGEST: usize = 6000;
const ELLIPSIS: &str = "…";
/// Sums of widths differ by less than this.
const ROUNDING: f32 = 0.01;

impl Studio<'_> {
    pub fn style(self, face: Face, size: f32) -> Style {
        Style { face, size, color: self.palette.text }
    }

    pub fn inked(self, style: Style, ink: Ink) -> Style {
        Style { color: self.palette.ink(ink), ..style }
    }

    pub fn style_of(self, words: &Words) -> Style {
        self.inked(self.style(words.face, words.size), words.ink)
    }

    /// `text`, or as much of it as fits in `width` with an ellipsis.
    pub fn shorten(self, text: &str, style: Style, width: f32) -> String {
        let text = printable(&text[..text.floor_char_boundary(LONGEST)]);
        if self.fonts.width(&text, style.face, style.size) <= width + ROUNDING {
            return text;
        }
        let mut room = width - self.fonts.width(ELLIPSIS, style.face, style.size);
        let ellipsis = if room < 0.0 { "" } else { ELLIPSIS };
        let fits = |letter: &char| {
            room -= self.fonts.glyph(style.face, *letter).advance * style.size;
            room >= 0.0
        };
        text.chars().take_while(fits).chain(ellipsis.chars()).collect()
    }

    /// What stands between backticks is code.
    pub fn wrap(self, text: &str, face: Face, size: f32, width: f32) -> Paragraph {
        Paragraph::wrap(self.fonts, text, face, size, width)
    }
}

impl Sheet<'_> {
    pub fn measure(&self, words: &Words) -> f32 {
        self.studio.fonts.width(&words.text, words.face, words.size)
    }

    /// One line at the left of `row`, cut short if need be. Gives its width.
    pub fn write(&mut self, row: Rect, text: &str, style: Style) -> f32 {
        let text = self.studio.shorten(text, style, row.width());
        self.text(row.left_center(), Align2::LEFT_CENTER, &text, style)
    }

    /// Wrapped, at the top of `rect`. Gives its height.
    pub fn block(&mut self, rect: Rect, words: &Words) -> f32 {
        let mut paragraph = self.studio.wrap(&words.text, words.face, words.size, rect.width());
        paragraph.shorten(rect.height());
        self.paragraph(rect.min, &paragraph, self.studio.palette.ink(words.ink));
        paragraph.height()
    }

    pub fn paragraph(&mut self, corner: Pos2, paragraph: &Paragraph, color: Color32) {
        let mut top = corner.y;
        for (height, runs) in paragraph.lines() {
            let mut at = pos2(corner.x, top + height / 2.0);
            for Run { text, face, size } in runs {
                at.x += self.text(at, Align2::LEFT_CENTER, &text, Style { face, size, color });
            }
            top += height;
        }
    }

    /// At the first of `sizes` that fits `rect`, or else at the last and cut short.
    pub fn fit(&mut self, rect: Rect, text: &str, sizes: &[f32], align: Align) {
        let mut paragraph = Paragraph::fit(self.studio.fonts, text, sizes, rect.size());
        paragraph.shorten(rect.height());
        let top = align.align_size_within_range(paragraph.height(), rect.y_range()).min;
        self.paragraph(pos2(rect.left(), top), &paragraph, self.studio.palette.text);
    }
}
