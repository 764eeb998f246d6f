//! One thing that was drawn, and the pixels that it covers.

use std::ops::Range;
use std::sync::Arc;

use unicode_width::UnicodeWidthChar;

/// No side of a box is further from 0, so that sums of them cannot overflow.
const FAR: i32 = 1 << 28;
/// What any shape weighs, beside its rows.
const OWN_WEIGHT: u64 = 30;

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

/// In pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
    pub fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        let [left, top, right, bottom] = [left, top, right, bottom].map(|it| it.clamp(-FAR, FAR));
        Self { left, top, right, bottom }
    }

    pub fn middle(self) -> (i32, i32) {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    pub(super) fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn grown(self, by: i32) -> Self {
        Self::new(self.left - by, self.top - by, self.right + by, self.bottom + by)
    }

    /// Its pixels in row `y`, if its corners are quarters of an ellipse of the size `corner`.
    fn row(self, y: i32, corner: [i32; 2]) -> Range<i32> {
        if !(self.top..self.bottom).contains(&y) {
            return 0..0;
        }
        let across = corner[0].min(self.right - self.left) as f64 / 2.0;
        let down = corner[1].min(self.bottom - self.top) as f64 / 2.0;
        let depth = (y - self.top).min(self.bottom - 1 - y) as f64 + 0.5;
        let rise = if depth < down { 1.0 - depth / down } else { return self.left..self.right };
        let inset = (across.max(0.0) * (1.0 - (1.0 - rise * rise).sqrt())).round() as i32;
        self.left + inset..self.right - inset
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// Its corners are quarters of an ellipse of this size: none for a rectangle, and its own size
    /// for a circle.
    Box { corner: [i32; 2] },
    /// Lines from pixel to pixel. It is filled as if the last led back to the first.
    Path(Arc<[[i32; 2]]>),
    /// One line of letters, whose columns share its width evenly.
    Text(Arc<str>),
    /// Stands for the picture in the file of this name.
    Picture(Arc<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub color: Rgb,
    /// It is centred on the shape's outermost pixels.
    pub width: u8,
    pub is_dashed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub form: Form,
    pub bounds: Bounds,
    pub fill: Option<Rgb>,
    pub outline: Option<Outline>,
    /// The step that drew it, as the machine's host counts them.
    pub step: u64,
}

impl Shape {
    pub fn block(bounds: Bounds, fill: Rgb, step: u64) -> Self {
        Self { form: Form::Box { corner: [0, 0] }, bounds, fill: Some(fill), outline: None, step }
    }

    /// With neither fill nor outline yet.
    pub fn path(points: &[[i32; 2]], step: u64) -> Self {
        let along = |axis: usize| points.iter().map(move |point: &[i32; 2]| point[axis]);
        let [left, top] = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        let [right, bottom] =
            [0, 1].map(|axis| along(axis).max().map_or(0, |last| last.saturating_add(1)));
        let bounds = Bounds::new(left, top, right, bottom);
        Self { form: Form::Path(points.into()), bounds, fill: None, outline: None, step }
    }

    /// How many columns a letter of a [`Form::Text`] takes.
    pub fn columns(letter: char) -> usize {
        letter.width_cjk().unwrap_or(0)
    }

    /// Its bounds, with its outline.
    pub fn reach(&self) -> Bounds {
        self.bounds.grown(self.outline.map_or(0, |outline| i32::from(outline.width / 2)))
    }

    pub(super) fn covers(&self, x: i32, y: i32) -> bool {
        self.paint_at(x, y).is_some()
    }

    /// About how much work it is to find its pixels within `area`.
    pub fn weight(&self, area: Bounds) -> u64 {
        let Bounds { top, bottom, .. } = self.reach().within(area);
        let rows = (bottom - top).max(0) as u64;
        OWN_WEIGHT + self.extra_bytes() as u64 + rows * self.edges()
    }

    /// How much work one of its rows is.
    pub(super) fn edges(&self) -> u64 {
        if let Form::Path(points) = &self.form { points.len() as u64 } else { 1 }
    }

    pub(super) fn extra_bytes(&self) -> usize {
        match &self.form {
            Form::Box { .. } => 0,
            Form::Path(points) => size_of_val(&**points),
            Form::Text(text) | Form::Picture(text) => text.len(),
        }
    }

    /// Whether it hides every pixel of its [spans](Self::spans).
    pub(super) fn is_opaque(&self) -> bool {
        let is_dashes = self.fill.is_none() && self.outline.is_some_and(|it| it.is_dashed);
        !is_dashes && !matches!(self.form, Form::Text(_))
    }

    /// Equal for shapes that paint the same pixels.
    pub(super) fn tracing(&self) -> (&Form, Bounds, Option<u8>) {
        (&self.form, self.bounds, self.outline.map(|outline| outline.width))
    }

    /// Whether it paints all of `area` in one colour.
    pub fn fills(&self, area: Bounds) -> bool {
        self.is_block() && self.bounds.within(area) == area
    }

    /// Takes in a block of its colour that lengthens it, as rows of single pixels do.
    pub(super) fn absorb(&mut self, next: &Self) -> bool {
        let (old, new) = (self.bounds, next.bounds);
        let widens = (old.top, old.bottom, old.right + 1) == (new.top, new.bottom, new.right)
            && old.right == new.left;
        let deepens = (old.left, old.right, old.bottom + 1) == (new.left, new.right, new.bottom)
            && old.bottom == new.top;
        let joins =
            (widens || deepens) && self.is_block() && next.is_block() && self.fill == next.fill;
        if joins {
            self.bounds = Bounds { right: new.right, bottom: new.bottom, ..old };
        }
        joins
    }

    pub(super) fn color_at(&self, x: i32, y: i32) -> Option<Rgb> {
        self.paint_at(x, y).filter(|_| !matches!(self.form, Form::Text(_)))
    }

    /// Each stretch of a row that it paints within `area`. Later ones lie over earlier ones.
    pub fn spans(&self, area: Bounds, mut paint: impl FnMut(i32, Range<i32>, Rgb)) {
        let area = self.reach().within(area);
        for y in area.top..area.bottom {
            self.row(y, |span, color| {
                let span = span.start.max(area.left)..span.end.min(area.right);
                if !span.is_empty() {
                    paint(y, span, color);
                }
            });
        }
    }

    fn is_block(&self) -> bool {
        self.form == Form::Box { corner: [0, 0] } && self.fill.is_some() && self.outline.is_none()
    }

    fn paint_at(&self, x: i32, y: i32) -> Option<Rgb> {
        let mut found = None;
        if self.reach().contains(x, y) {
            self.row(y, |span, color| found = span.contains(&x).then_some(color).or(found));
        }
        found
    }

    fn row(&self, y: i32, mut paint: impl FnMut(Range<i32>, Rgb)) {
        let corner = match &self.form {
            Form::Path(points) => return self.path_row(points, y, paint),
            Form::Box { corner } => *corner,
            Form::Text(_) | Form::Picture(_) => [0, 0],
        };
        if let Some(fill) = self.fill {
            paint(self.bounds.row(y, corner), fill);
        }
        let Some(Outline { color, width, .. }) = self.outline else { return };
        let row = |by: i32| {
            let corner = corner.map(|size| if size > 0 { size + 2 * by } else { 0 });
            self.bounds.grown(by).row(y, corner)
        };
        let (outer, inner) = (row(i32::from(width / 2)), row(-i32::from(width.div_ceil(2))));
        if inner.is_empty() {
            return paint(outer, color);
        }
        paint(outer.start..inner.start.max(outer.start + 1), color);
        paint(inner.end.min(outer.end - 1)..outer.end, color);
    }

    fn path_row(&self, points: &[[i32; 2]], y: i32, mut paint: impl FnMut(Range<i32>, Rgb)) {
        let x_at = |[from, to]: [[i32; 2]; 2], y: f64| {
            let [from, to] = [from, to].map(|point| point.map(f64::from));
            let share = ((y - from[1]) / (to[1] - from[1])).clamp(0.0, 1.0);
            ((from[0] + share * (to[0] - from[0])).round() as i32).clamp(-FAR, FAR)
        };
        if let Some(fill) = self.fill {
            let edges = points.iter().zip(points.iter().cycle().skip(1));
            let crossing = edges.filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
            let mut xs: Vec<_> = crossing.map(|(from, to)| x_at([*from, *to], y as f64)).collect();
            xs.sort_unstable();
            xs.chunks_exact(2).for_each(|pair| paint(pair[0]..pair[1] + 1, fill));
        }
        let Some(Outline { color, width, .. }) = self.outline else { return };
        let (half, before) = (f64::from(width) / 2.0, i32::from(width / 2));
        let after = i32::from(width) - before;
        for &[from, to] in points.array_windows() {
            if from[1].min(to[1]) <= y + before && y - after < from[1].max(to[1]) {
                let ends = match from[1] == to[1] {
                    true => [from[0], to[0]].map(|x| x.clamp(-FAR, FAR)),
                    false => [-half, half].map(|off| x_at([from, to], y as f64 + off)),
                };
                paint(ends[0].min(ends[1]) - before..ends[0].max(ends[1]) + after, color);
            }
        }
    }
}
