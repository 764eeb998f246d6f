//! Paints a screen's panes on a sheet.

use emath::{Align, Align2, Rect, Vec2, pos2, vec2};

use super::sheet::Sheet;
use crate::diagram::{Diagram, Face, Pen, Scene, Subject, cut_top};
use crate::screen::tokens::{
    GAP, ITEM_GAP, PADDING, RADIUS, SMALL_RADIUS, chart, guide, lane, prose, side,
};
use crate::screen::{
    Chart, Frame, Inline, Measure, Output, Pane, Part, Picture, Row, Variables, Words,
};
use crate::session::Moment;

/// A diagram that has yet to be painted.
pub struct Placed {
    /// The lane and the subject.
    pub of: (usize, Subject),
    pub rect: Rect,
    pub diagram: Diagram,
}

impl Sheet<'_> {
    /// Leaves the pane's diagrams to the caller, who may animate them.
    pub fn pane(&mut self, pane: &Pane, moment: &Moment) -> Vec<Placed> {
        let (palette, mut placed) = (self.studio.palette, Vec::new());
        match pane.frame {
            Frame::Bare => {}
            Frame::Bar => self.fill(pane.rect, 0.0, palette.card),
            Frame::Card => self.fill(pane.rect, RADIUS, palette.card),
            Frame::Lane { lane, stripe, .. } => {
                self.fill(pane.rect, RADIUS, palette.card);
                self.fill(stripe, RADIUS, palette.series[lane]);
            }
        }
        for &(mut rect, ref part) in &pane.parts {
            match part {
                Part::Row(row) => self.row(rect, row),
                Part::Picture(picture) => placed.push(self.picture(rect, picture, moment)),
                Part::Code(code) => self.code(rect, code),
                Part::Sentence(sentence) => {
                    self.fill(rect, RADIUS, sentence.mood.fill(palette));
                    self.fit(
                        rect.shrink2(lane::SENTENCE_PADDING),
                        &sentence.text,
                        sentence.sizes,
                        sentence.align,
                    );
                }
                Part::Passage(passage) => {
                    if let Some(heading) = &passage.heading {
                        rect.min.y += self.block(rect, heading) + guide::HEADING_GAP;
                    }
                    self.fit(rect, &passage.text, passage.sizes, Align::Min);
                }
                Part::Choice(choice) => {
                    self.fill(rect, RADIUS, palette.well);
                    self.fit(
                        rect.shrink2(vec2(GAP, 0.0)),
                        &choice.text,
                        choice.sizes,
                        Align::Center,
                    );
                }
                Part::Variables(variables) => self.variables(rect, variables),
                Part::Output(output) => self.output(rect, output),
                Part::Chart(chart) => self.chart(chart),
                Part::Progress(share) => {
                    self.fill(rect, RADIUS, palette.line);
                    self.fill(rect.split_left_right_at_fraction(*share).0, RADIUS, palette.text);
                }
                Part::Field(_) | Part::Editor(_) => {}
            }
        }
        placed
    }

    fn picture(&mut self, rect: Rect, picture: &Picture, moment: &Moment) -> Placed {
        let language = self.studio.language;
        let (lane, least_text) = (&moment.lanes[picture.lane], picture.least_text);
        let scene = Scene { moment, lane, language, size: rect.size(), least_text };
        let mut diagram = scene.draw(picture.subject);
        diagram.items.extend(picture.reply.over(&diagram).items);
        Placed { of: (picture.lane, picture.subject), rect, diagram }
    }

    pub fn words(&mut self, rect: Rect, words: &Words) {
        self.write(rect, &words.text, self.studio.style_of(words));
    }

    pub fn row(&mut self, mut rect: Rect, row: &Row) {
        for inline in row.right.iter().rev() {
            let left = (rect.right() - self.width_of(inline)).max(rect.left());
            self.inline(rect.with_min_x(left), inline);
            rect.max.x = left;
        }
        for inline in &row.left {
            self.inline(rect, inline);
            rect.min.x += self.width_of(inline);
        }
    }

    /// With the gap after it.
    fn width_of(&self, inline: &Inline) -> f32 {
        match inline {
            Inline::Words(words) | Inline::Explained(words, _) => self.measure(words) + ITEM_GAP,
            Inline::Pill(words) => self.measure(words) + PADDING + ITEM_GAP,
            Inline::Dots(dots) => dots.width() + ITEM_GAP,
            Inline::Swatch(_) | Inline::Series(_) => side::SWATCH + ITEM_GAP,
            Inline::Space(width) => *width,
            Inline::Widget(_) => 0.0,
        }
    }

    /// At the left of `rect`.
    fn inline(&mut self, rect: Rect, inline: &Inline) {
        let at_left = |size| Align2::LEFT_CENTER.align_size_within_rect(size, rect);
        match inline {
            Inline::Words(words) | Inline::Explained(words, _) => self.words(rect, words),
            Inline::Pill(words) => {
                let pill = at_left(vec2(self.measure(words) + PADDING, lane::PHASE_HEIGHT));
                self.fill(pill, lane::PHASE_HEIGHT, self.studio.palette.read.pale);
                self.words(pill.with_min_x(pill.left() + PADDING / 2.0), words);
            }
            Inline::Swatch(tone) => {
                self.tile(at_left(Vec2::splat(side::SWATCH)), side::SWATCH_RADIUS, *tone, 1.0)
            }
            Inline::Series(lane) => {
                let color = self.studio.palette.series[*lane];
                self.fill(at_left(Vec2::splat(side::SWATCH)), side::SWATCH_RADIUS, color)
            }
            Inline::Dots(dots) => {
                for (dot, ink) in dots.placed(rect.left_center()) {
                    self.fill(dot, dot.width() / 2.0, self.studio.palette.ink(ink));
                }
            }
            Inline::Space(_) | Inline::Widget(_) => {}
        }
    }

    /// Where they cannot all fit, an ellipsis stands for the first.
    fn variables(&mut self, rect: Rect, variables: &Variables) {
        let (studio, height) = (self.studio, variables.row_height);
        let style = studio.style(Face::Mono, variables.size);
        let width = |text: &str| studio.fonts.width(text, style.face, style.size);
        let chips = variables.chips.iter().map(|chip| {
            let name = studio.shorten(&chip.name, style, rect.width() / 2.0);
            let value = studio.shorten(&chip.value, style, rect.width() * 0.8 - width(&name));
            (width(&format!("{name} {value}")) + 2.0 * lane::CHIP_PADDING, name, value, chip)
        });
        let chips: Vec<_> = chips.collect();
        let place_from = |first: usize| {
            let mut at = rect.min + vec2(if first > 0 { width("… ") } else { 0.0 }, 0.0);
            let place = |&(width, ..): &(f32, _, _, _)| {
                if at.x + width > rect.right() {
                    at = pos2(rect.left(), at.y + height);
                }
                let chip = Rect::from_min_size(at, vec2(width, height));
                at.x += width + lane::CHIP_GAP;
                (chip.bottom() <= rect.bottom() + 0.5).then_some(chip)
            };
            Some((first, chips[first..].iter().map(place).collect::<Option<Vec<_>>>()?))
        };
        let (first, places) = (0..=chips.len()).find_map(place_from).unwrap_or_default();
        if first > 0 {
            self.text(rect.min + vec2(0.0, height / 2.0), Align2::LEFT_CENTER, "…", style);
        }
        for (place, (_, name, value, chip)) in places.into_iter().zip(&chips[first..]) {
            if chip.is_written {
                self.fill(place, SMALL_RADIUS, studio.palette.written.pale);
                self.outline(place, SMALL_RADIUS, lane::CHIP_EDGE, studio.palette.written.strong);
            }
            let inner = place.shrink(lane::CHIP_PADDING);
            self.text(
                inner.left_center(),
                Align2::LEFT_CENTER,
                name,
                studio.inked(style, chip.ink),
            );
            self.text(inner.right_center(), Align2::RIGHT_CENTER, value, style);
        }
    }

    fn output(&mut self, mut rect: Rect, Output { heading, text, .. }: &Output) {
        rect.min.y += heading.as_ref().map_or(0.0, |it| self.block(rect, it) + ITEM_GAP);
        let (height, style) = (text.size * prose::LINE_HEIGHT, self.studio.style_of(text));
        let last: Vec<_> =
            text.text.lines().rev().take((rect.height() / height) as usize).collect();
        for line in last.into_iter().rev() {
            self.write(cut_top(&mut rect, height, 0.0), line, style);
        }
    }

    fn chart(&mut self, plot: &Chart) {
        let (studio, palette) = (self.studio, self.studio.palette);
        plot.levels.iter().for_each(|level| self.line(level, Pen::GRID.width, palette.line));
        for bar in &plot.bars {
            let color = palette.series[bar.lane];
            self.fill(bar.whole, 0.0, color.gamma_multiply(chart::TINT));
            self.outline(bar.whole, 0.0, chart::EDGE, color.gamma_multiply(chart::EDGE_TINT));
            self.fill(bar.done, 0.0, color);
        }
        for (at, align, words) in &plot.numbers {
            self.text(*at, *align, &words.text, studio.style_of(words));
        }
    }
}
