//! Text that has to fit: rows that are cut short, and paragraphs that wrap.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, pos2};

use super::sheet::{Sheet, Studio, Style, printable};
use crate::diagram::{Face, Ink};
use crate::screen::tokens::prose::{BLANK_LINE_HEIGHT, CODE_IS_SMALLER_BY, LINE_HEIGHT};
use crate::screen::{Measure, Words};

/// No sheet has room for more characters than this in one place.
const LONGEST: usize = 6000;
const ELLIPSIS: &str = "…";
/// Sums of widths differ by less than this.
const ROUNDING: f32 = 0.01;

/// Text that has been broken into lines.
pub struct Paragraph {
    lines: Vec<Vec<(Face, char)>>,
    size: f32,
}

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
        let mut lines = Vec::new();
        for given in text[..text.floor_char_boundary(LONGEST)].lines().map(printable) {
            let is_paired = given.matches('`').count() % 2 == 0;
            let parts = given.split(|letter| letter == '`' && is_paired);
            let letters: Vec<(Face, char)> = parts
                .zip([face, Face::Mono].into_iter().cycle())
                .flat_map(|(part, face)| part.chars().map(move |letter| (face, letter)))
                .collect();
            let bare: String = letters.iter().map(|(_, letter)| letter).collect();
            let mut breaks = unicode_linebreak::linebreaks(&bare).map(|(at, _)| at).peekable();
            let (mut line, mut last_break) = (Vec::new(), 0);
            for ((at, _), letter) in bare.char_indices().zip(letters) {
                if breaks.next_if_eq(&at).is_some() {
                    last_break = line.len();
                }
                line.push(letter);
                if letter.1 != ' ' && line.len() > 1 && self.measure(&line, size) > width {
                    // A word that is longer than the line is broken anywhere.
                    let rest =
                        line.split_off(if last_break > 0 { last_break } else { line.len() - 1 });
                    lines.push(std::mem::replace(&mut line, rest));
                    last_break = 0;
                }
            }
            lines.push(line);
        }
        Paragraph { lines, size }
    }

    fn measure(self, letters: &[(Face, char)], size: f32) -> f32 {
        let advance = |&(face, letter): &(Face, char)| {
            self.fonts.glyph(face, letter).advance * size_in(face, size)
        };
        letters.iter().map(advance).sum()
    }
}

fn size_in(face: Face, size: f32) -> f32 {
    if face == Face::Mono { size - CODE_IS_SMALLER_BY } else { size }
}

impl Paragraph {
    fn line_height(&self, line: &[(Face, char)]) -> f32 {
        self.size * if line.is_empty() { BLANK_LINE_HEIGHT } else { LINE_HEIGHT }
    }

    pub fn height(&self) -> f32 {
        self.lines.iter().map(|line| self.line_height(line)).sum()
    }

    pub fn shorten(&mut self, height: f32) {
        while self.height() > height && self.lines.len() > 1 {
            self.lines.pop();
            if let Some((_, last)) = self.lines.last_mut().and_then(|line| line.last_mut()) {
                *last = '…';
            }
        }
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
        for line in &paragraph.lines {
            let mut at = pos2(corner.x, top + paragraph.line_height(line) / 2.0);
            for run in line.chunk_by(|(one, _), (next, _)| one == next) {
                let (face, text) = (run[0].0, String::from_iter(run.iter().map(|(_, it)| it)));
                let style = Style { face, size: size_in(face, paragraph.size), color };
                at.x += self.text(at, Align2::LEFT_CENTER, &text, style);
            }
            top += paragraph.line_height(line);
        }
    }

    /// At the first of `sizes` that fits `rect`, or else at the last and cut short.
    pub fn fit(&mut self, rect: Rect, text: &str, sizes: &[f32]) {
        let height = |size| self.studio.wrap(text, Face::Sans, size, rect.width()).height();
        if let Some(&size) = sizes.iter().find(|&&it| height(it) <= rect.height()).or(sizes.last())
        {
            self.block(rect, &Words::plain(text, size));
        }
    }
}
