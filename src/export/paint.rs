//! Paints a screen's panes on a sheet.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::sheet::Sheet;
use crate::diagram::{Diagram, Face, Pen, Scene, Subject, cut_bottom, cut_top};
use crate::screen::tokens::{
    GAP, HALF_GAP, ITEM_GAP, PADDING, RADIUS, SMALL_RADIUS, chart, guide, lane, prose, side,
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
                    self.fit(rect.shrink2(lane::SENTENCE_PADDING), &sentence.text, sentence.sizes);
                }
                Part::Passage(passage) => {
                    if let Some(heading) = &passage.heading {
                        rect.min.y += self.block(rect, heading) + guide::HEADING_GAP;
                    }
                    self.fit(rect, &passage.text, passage.sizes);
                }
                Part::Choice(choice) => {
                    self.fill(rect, RADIUS, palette.well);
                    self.words(rect.shrink2(vec2(GAP, 0.0)), &choice.words);
                }
                Part::Variables(variables) => self.variables(rect, variables),
                Part::Output(output) => self.output(rect, output),
                Part::Chart(chart) => self.chart(rect, chart),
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
        let scene =
            Scene { moment, lane: &moment.lanes[picture.lane], language, size: rect.size() };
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
            Inline::Pill(words, _) => self.measure(words) + PADDING + ITEM_GAP,
            Inline::Swatch(_) => side::SWATCH + ITEM_GAP,
            Inline::Space(width) => *width,
            Inline::Widget(_) => 0.0,
        }
    }

    /// At the left of `rect`.
    fn inline(&mut self, rect: Rect, inline: &Inline) {
        let at_left = |size| Align2::LEFT_CENTER.align_size_within_rect(size, rect);
        match inline {
            Inline::Words(words) | Inline::Explained(words, _) => self.words(rect, words),
            Inline::Pill(words, is_lit) => {
                let pill = at_left(vec2(self.measure(words) + PADDING, lane::PHASE_HEIGHT));
                if *is_lit {
                    self.fill(pill, lane::PHASE_HEIGHT, self.studio.palette.read.pale);
                }
                self.words(pill.with_min_x(pill.left() + PADDING / 2.0), words);
            }
            Inline::Swatch(tone) => {
                self.tile(at_left(Vec2::splat(side::SWATCH)), side::SWATCH_RADIUS, *tone, 1.0)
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
        rect.min.y += self.block(rect, heading) + ITEM_GAP;
        let (height, style) = (text.size * prose::LINE_HEIGHT, self.studio.style_of(text));
        let last: Vec<_> =
            text.text.lines().rev().take((rect.height() / height) as usize).collect();
        for line in last.into_iter().rev() {
            self.write(cut_top(&mut rect, height, 0.0), line, style);
        }
    }

    fn chart(&mut self, mut rect: Rect, chart: &Chart) {
        let (studio, palette) = (self.studio, self.studio.palette);
        let tick = studio.style(Face::Sans, chart.tick_size);
        let numbers = cut_bottom(&mut rect, chart.tick_size, HALF_GAP);
        let widest = studio.fonts.width(&format!("{:.0}", chart.top), tick.face, tick.size);
        rect.min.x += (widest + GAP).max(chart::AXIS_WIDTH);
        let (first, last) = chart.across.clone().into_inner();
        let x = |moves: f64| rect.left() + rect.width() * ((moves - first) / (last - first)) as f32;
        let y = |writes: f64| rect.bottom() - rect.height() * (writes / chart.top) as f32;
        let multiples = |step: f64, from: f64, to: f64| {
            ((from / step).ceil() as u64..=(to / step) as u64).map(move |nth| nth as f64 * step)
        };
        for number in multiples(chart.steps[0], first, last) {
            let at = pos2(x(number), numbers.center().y);
            self.text(at, Align2::CENTER_CENTER, &number.to_string(), tick);
        }
        for level in multiples(chart.steps[1], 0.0, chart.top) {
            let [left, right] = [rect.left(), rect.right()].map(|x| pos2(x, y(level)));
            self.line(&[left, right], Pen::GRID.width, palette.line);
            self.text(left - vec2(ITEM_GAP, 0.0), Align2::RIGHT_CENTER, &level.to_string(), tick);
        }
        for bar in &chart.bars {
            let (color, half) = (palette.series[bar.lane], chart.bar_width / 2.0);
            let across = x(bar.middle - half)..=x(bar.middle + half);
            let up_to = |it: u64| Rect::from_x_y_ranges(across.clone(), y(it as f64)..=y(0.0));
            self.fill(up_to(bar.whole), 0.0, color.gamma_multiply(chart::TINT));
            self.outline(
                up_to(bar.whole),
                0.0,
                chart::EDGE,
                color.gamma_multiply(chart::EDGE_TINT),
            );
            self.fill(up_to(bar.done.unwrap_or(0)), 0.0, color);
        }
    }
}
