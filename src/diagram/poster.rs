//! A page for the back row: a title, a few lines that are each labelled at their end, and a sentence.

use emath::{Align2, Pos2, Rect, Vec2, pos2, remap, vec2};
use unicode_linebreak::linebreaks;

use super::drawing::Diagram;
use super::geometry::{cut_bottom, cut_top};
use super::shape::{Id, Label, Shape};
use super::style::{Face, Ink, Pen};

/// The sizes below are for a page of at least this, and grow with a larger one.
const DESIGN: Vec2 = vec2(1024.0, 768.0);
const MARGIN: f32 = 32.0;
const GAP: f32 = 12.0;
const TITLE: f32 = 34.0;
const SENTENCE: f32 = 28.0;
const NAME: f32 = 24.0;
const TICK: f32 = 21.0;
const LINE_HEIGHT: f32 = 1.3;
const STROKE: f32 = 5.0;
/// Of the page's width, for the lines' names.
const NAMES_SHARE: f32 = 0.26;
const INKS: [Ink; 3] = [Ink::Written, Ink::Read, Ink::Path];

pub struct Poster<'a> {
    pub title: String,
    pub sentence: String,
    /// Across, and up.
    pub axes: [Axis; 2],
    pub curves: Vec<Curve<'a>>,
    /// The width of one line of text.
    pub width: &'a dyn Fn(&str, Face, f32) -> f32,
}

/// From 0.
pub struct Axis {
    pub name: String,
    pub end: f64,
    pub ticks: Vec<(f64, String)>,
}

pub struct Curve<'a> {
    pub name: &'a str,
    /// Its last value.
    pub value: String,
    pub points: &'a [[f64; 2]],
}

impl Poster<'_> {
    pub fn draw(&self, size: Vec2) -> Diagram {
        let scale = (size / DESIGN).min_elem();
        let mut page = Page { poster: self, diagram: Diagram::default(), scale };
        let (mut rect, gap) =
            (Rect::from_min_size(Pos2::ZERO, size).shrink(MARGIN * scale), GAP * scale);
        let line = |size: f32| size * scale * LINE_HEIGHT;

        let corner = cut_top(&mut rect, line(TITLE), gap).min;
        page.write(&self.title, corner, Align2::LEFT_TOP, (TITLE, Face::Bold, Ink::Normal));
        for text in page.wrap(&self.sentence, Face::Sans, SENTENCE, rect.width()).iter().rev() {
            let corner = cut_bottom(&mut rect, line(SENTENCE), 0.0).min;
            page.write(text, corner, Align2::LEFT_TOP, (SENTENCE, Face::Sans, Ink::Normal));
        }
        let [across, up] = &self.axes;
        let (muted, over) =
            ((TICK, Face::Sans, Ink::Muted), cut_top(&mut rect, line(TICK), 2.0 * gap));
        page.write(&up.name, over.min, Align2::LEFT_TOP, muted);
        let under = cut_bottom(&mut rect, line(TICK) + 2.0 * gap, line(TICK) + gap);
        let widths = up.ticks.iter().map(|(_, text)| (self.width)(text, Face::Sans, TICK * scale));
        let plot = rect
            .with_min_x(rect.left() + widths.fold(0.0, f32::max) + gap)
            .with_max_x(rect.right() - size.x * NAMES_SHARE);
        page.write(&across.name, pos2(plot.center().x, under.top()), Align2::CENTER_TOP, muted);
        page.plot(plot);
        page.names(plot, rect.with_min_x(plot.right() + 2.0 * gap));
        page.diagram
    }

    fn place(&self, plot: Rect, [x, y]: [f64; 2]) -> Pos2 {
        let [across, up] = &self.axes;
        pos2(
            remap((x / across.end) as f32, 0.0..=1.0, plot.left()..=plot.right()),
            remap((y / up.end) as f32, 0.0..=1.0, plot.bottom()..=plot.top()),
        )
    }
}

struct Page<'a> {
    poster: &'a Poster<'a>,
    diagram: Diagram,
    scale: f32,
}

impl Page<'_> {
    fn write(&mut self, text: &str, at: Pos2, align: Align2, (size, face, ink): (f32, Face, Ink)) {
        let label = Label { align, ..Label::new(text, at, size * self.scale, face, ink) };
        self.diagram.label(Id::of((text, at.x as i32, at.y as i32)), label);
    }

    fn wrap(&self, text: &str, face: Face, size: f32, width: f32) -> Vec<String> {
        let (mut lines, mut start, mut fitted) = (Vec::new(), 0, 0);
        for (end, _) in linebreaks(text) {
            let needed = (self.poster.width)(text[start..end].trim_end(), face, size * self.scale);
            if needed > width && fitted > start {
                lines.push(text[start..fitted].trim_end().to_owned());
                start = fitted;
            }
            fitted = end;
        }
        lines.push(text[start..].to_owned());
        lines
    }

    fn plot(&mut self, plot: Rect) {
        let (poster, gap, muted) = (self.poster, GAP * self.scale, (TICK, Face::Sans, Ink::Muted));
        let [across, up] = &poster.axes;
        for (value, text) in &across.ticks {
            let at = poster.place(plot, [*value, 0.0]) + Vec2::Y * gap;
            self.write(text, at, Align2::CENTER_TOP, muted);
        }
        for (value, text) in &up.ticks {
            let points = [0.0, across.end].map(|x| poster.place(plot, [x, *value]));
            let pen = Pen { ink: Ink::Grid, width: self.scale, dashed: false };
            self.diagram.add(Id::of(("level", text)), Shape::Line { points: points.into(), pen });
            self.write(text, points[0] - Vec2::X * gap, Align2::RIGHT_CENTER, muted);
        }
        for (curve, ink) in poster.curves.iter().zip(INKS) {
            let points: Vec<Pos2> = curve.points.iter().map(|&it| poster.place(plot, it)).collect();
            let (id, width) = (Id::of(("curve", curve.name)), STROKE * self.scale);
            if let Some(&at) = points.last() {
                self.diagram.add(id.with("end"), Shape::Dot { at, radius: 1.5 * width, ink });
            }
            self.diagram.add(id, Shape::Line { points, pen: Pen { ink, width, dashed: false } });
        }
    }

    /// Each beside its line's end, or as near as the others let it be.
    fn names(&mut self, plot: Rect, room: Rect) {
        let (poster, line) = (self.poster, NAME * self.scale * LINE_HEIGHT);
        let block = |(curve, ink): (&Curve, Ink)| {
            let mut lines = self.wrap(curve.name, Face::Bold, NAME, room.width());
            lines.push(curve.value.clone());
            let end = poster.place(plot, curve.points.last().copied().unwrap_or_default());
            (end.y - line * lines.len() as f32 / 2.0, lines, ink)
        };
        let mut blocks: Vec<_> = poster.curves.iter().zip(INKS).map(block).collect();
        blocks.sort_by(|one, other| one.0.total_cmp(&other.0));
        let height = |lines: &[String]| line * lines.len() as f32 + GAP * self.scale;
        let (mut ceiling, mut floor) = (room.top() - line, room.bottom() + 2.0 * GAP * self.scale);
        for (top, lines, _) in &mut blocks {
            *top = top.max(ceiling);
            ceiling = *top + height(lines);
        }
        for (top, lines, _) in blocks.iter_mut().rev() {
            *top = top.min(floor - height(lines));
            floor = *top;
        }
        for (top, lines, ink) in blocks {
            for (nth, text) in lines.iter().enumerate() {
                let at = pos2(room.left(), top + line * nth as f32);
                self.write(text, at, Align2::LEFT_TOP, (NAME, Face::Bold, ink));
            }
        }
    }
}
