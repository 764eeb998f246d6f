//! Text that has to fit: rows that are cut short, and paragraphs that wrap.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, pos2};

use super::sheet::{Sheet, Studio, Style, printable};
use crate::diagram::Face;

/// No sheet has room for more characters than this in one place.
const LONGEST: usize = 6000;
const ELLIPSIS: &str = "…";
const WORD_GAP: f32 = 10.0;

/// Text that has been broken into lines.
pub struct Paragraph {
    lines: Vec<Vec<(Face, char)>>,
    size: f32,
}

impl Studio<'_> {
    pub fn plain(self, size: f32) -> Style {
        Style { face: Face::Sans, size, color: self.palette.text }
    }

    pub fn bold(self, size: f32) -> Style {
        Style { face: Face::Bold, ..self.plain(size) }
    }

    pub fn mono(self, size: f32) -> Style {
        Style { face: Face::Mono, ..self.plain(size) }
    }

    pub fn muted(self, size: f32) -> Style {
        Style { color: self.palette.muted, ..self.plain(size) }
    }

    /// `text`, or as much of it as fits in `width` with an ellipsis.
    pub fn shorten(self, text: &str, style: Style, width: f32) -> String {
        let text = printable(&text[..text.floor_char_boundary(LONGEST)]);
        if self.fonts.width(&text, style.face, style.size) <= width {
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

/// Code looks larger than text of the same size.
fn size_in(face: Face, size: f32) -> f32 {
    if face == Face::Mono { size - 1.0 } else { size }
}

impl Paragraph {
    /// A blank line takes less room than a line of text.
    fn line_height(&self, line: &[(Face, char)]) -> f32 {
        self.size * if line.is_empty() { 0.45 } else { 1.3 }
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
    /// Writes at the left of `row`, and takes the room from it.
    pub fn write_left(&mut self, row: &mut Rect, text: &str, style: Style) {
        let text = self.studio.shorten(text, style, row.width());
        row.min.x += self.text(row.left_center(), Align2::LEFT_CENTER, &text, style) + WORD_GAP;
    }

    pub fn write_right(&mut self, row: &mut Rect, text: &str, style: Style) {
        let text = self.studio.shorten(text, style, row.width());
        row.max.x -= self.text(row.right_center(), Align2::RIGHT_CENTER, &text, style) + WORD_GAP;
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

    /// Text as large as `style` if that fits `rect`, or else smaller, or else cut short.
    pub fn fit(&mut self, rect: Rect, align: Align2, text: &str, style: Style) {
        const LEAST_SIZE: f32 = 11.0;
        let wrap = |size| self.studio.wrap(text, style.face, size, rect.width());
        let mut paragraph = wrap(style.size);
        while paragraph.height() > rect.height() && paragraph.size > LEAST_SIZE {
            paragraph = wrap(paragraph.size - 1.0);
        }
        paragraph.shorten(rect.height());
        let place = align.align_size_within_rect([rect.width(), paragraph.height()].into(), rect);
        self.paragraph(place.min, &paragraph, style.color);
    }
}
