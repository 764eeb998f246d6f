//! What a program has drawn in its graphics window: opaque shapes, back to front.
//!
//! Shapes, and not pixels, so that a snapshot is small, the picture is sharp at any size, and each
//! part of it knows the step that drew it. Many games never clear, but paint over what they drew
//! before. So whenever the list has doubled, the shapes of which no pixel shows are dropped.

mod mask;
mod shape;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use mask::Mask;
pub use shape::{Bounds, Form, Outline, Rgb, Shape};

/// In pixels.
const MAX_SIDE: i32 = 4096;
/// In [`Shape::weight`]: up to here, dropping shapes is not worth the search.
const LIGHT_WEIGHT: u64 = 20_000;
/// Some 30,000 small shapes. If more than that still show, the oldest are forgotten.
const MAX_WEIGHT: u64 = 1_200_000;
/// No shape counts for more of that, so that one alone never has the others forgotten.
const MAX_SHARE: u64 = MAX_WEIGHT / 4;
/// Among more shapes than this, a row of pixels becomes one shape, with the step of its first.
const CROWD: usize = 4096;
/// How far the [surroundings](Canvas::surroundings) reach, in pixels.
const MARGIN: i32 = 1024;

/// The indices of the shapes that can be seen, once they have been asked for.
#[derive(Clone, Debug, Default, Eq)]
struct Seen(OnceLock<Arc<[u32]>>);

/// Asking changes no canvas.
impl PartialEq for Seen {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    bounds: Bounds,
    /// Snapshots share it until one of them draws.
    drawn: Arc<Vec<Shape>>,
    /// In a batch, how many of them are on show.
    flushed: Option<usize>,
    weight: u64,
    /// The weight at which hidden shapes are next dropped.
    limit: u64,
    /// The bytes of their points and words.
    extra_bytes: usize,
    has_forgotten: bool,
    /// The same, of the shapes that wait for a flush.
    batch_has_forgotten: bool,
    seen: Seen,
}

impl Canvas {
    /// A black one.
    pub fn new(width: i32, height: i32, step: u64) -> Self {
        let bounds = Bounds::new(0, 0, width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
        let paper = Shape::block(bounds, Rgb(0), step);
        Self {
            bounds,
            weight: paper.weight(bounds),
            drawn: Arc::new(vec![paper]),
            flushed: None,
            limit: LIGHT_WEIGHT,
            extra_bytes: 0,
            has_forgotten: false,
            batch_has_forgotten: false,
            seen: Seen::default(),
        }
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Its bounds, and as much around them as is worth drawing only to be cut off.
    pub fn surroundings(&self) -> Bounds {
        self.bounds.grown(MARGIN)
    }

    /// Those on show of which some pixel can be seen, back to front.
    pub fn shapes(&self) -> Vec<&Shape> {
        let seen = self.seen.0.get_or_init(|| self.visible(self.on_show()).into());
        seen.iter().map(|&at| &self.drawn[at as usize]).collect()
    }

    /// The one on show at that pixel.
    pub fn shape_at(&self, x: i32, y: i32) -> Option<&Shape> {
        self.on_show()
            .iter()
            .rfind(|shape| shape.covers(x, y))
            .filter(|_| self.bounds.contains(x, y))
    }

    /// Whether shapes are missing that could still be seen.
    pub fn has_forgotten(&self) -> bool {
        self.has_forgotten
    }

    /// Whether what is drawn now is on show at once.
    pub fn is_direct(&self) -> bool {
        self.flushed.is_none()
    }

    /// What it takes to go through all of its shapes.
    pub fn weight(&self) -> u64 {
        self.weight
    }

    pub fn draw(&mut self, shape: Shape) {
        if shape.reach().within(self.bounds).is_empty() {
            return;
        }
        if shape.fills(self.bounds) {
            self.batch_has_forgotten = false;
            if self.is_direct() {
                self.has_forgotten = false;
                self.keep(Vec::new());
            }
        }
        self.seen = Seen::default();
        self.weight += shape.weight(self.bounds);
        self.extra_bytes += shape.extra_bytes();
        let drawn = Arc::make_mut(&mut self.drawn);
        let is_crowded = drawn.len() > CROWD;
        let last = drawn[self.flushed.unwrap_or(0)..].last_mut();
        if !last.is_some_and(|last| (is_crowded || last.step == shape.step) && last.absorb(&shape))
        {
            drawn.push(shape);
        }
        if self.weight > self.limit {
            self.drop_hidden();
        }
    }

    /// Shows all that has been drawn, and says whether that is a change. In a batch, what is drawn
    /// next waits for the next flush.
    pub fn flush(&mut self, in_batch: bool) -> bool {
        let waiting = &self.drawn[self.on_show().len()..];
        let changes = !waiting.is_empty();
        self.has_forgotten &= !waiting.iter().any(|shape| shape.fills(self.bounds));
        self.has_forgotten |= std::mem::take(&mut self.batch_has_forgotten);
        self.seen = Seen::default();
        self.flushed = in_batch.then_some(self.drawn.len());
        changes
    }

    /// The colour of a pixel, flushed or not, and the weight of finding it. Letters do not count.
    pub fn pixel(&self, x: i32, y: i32) -> (Rgb, u64) {
        let mut weight = 0;
        let shapes = self.drawn.iter().rev().take_while(|_| self.bounds.contains(x, y));
        let color = shapes.inspect(|it| weight += it.edges()).find_map(|it| it.color_at(x, y));
        (color.unwrap_or(Rgb(0)), weight)
    }

    /// Fills the pixels around `(x, y)` whose colours are `open` to it.
    pub fn flood(&mut self, x: i32, y: i32, open: impl Fn(Rgb) -> bool, fill: Rgb, step: u64) {
        let mut walls = Mask::new(self.bounds);
        for shape in self.drawn.iter().filter(|shape| shape.is_opaque()) {
            shape.spans(self.bounds, |y, span, color| walls.set(y, span, !open(color)));
        }
        for block in walls.flood(x, y) {
            self.draw(Shape::block(block, fill, step));
        }
    }

    /// Whatever is filled with `old` is then filled with `new`.
    pub fn recolor(&mut self, old: Rgb, new: Rgb) {
        let shapes = Arc::make_mut(&mut self.drawn).iter_mut();
        shapes.filter(|shape| shape.fill == Some(old)).for_each(|shape| shape.fill = Some(new));
    }

    pub(super) fn footprint(&self) -> usize {
        self.drawn.capacity() * (size_of::<Shape>() + size_of::<u32>()) + self.extra_bytes
    }

    fn on_show(&self) -> &[Shape] {
        &self.drawn[..self.flushed.unwrap_or(self.drawn.len())]
    }

    /// The indices of those of which some pixel can be seen.
    fn visible(&self, shapes: &[Shape]) -> Vec<u32> {
        let mut covered = Mask::new(self.bounds);
        // Letters and dashes cover only their own like.
        let mut traced = HashSet::new();
        let shows = |&at: &u32| {
            let shape = &shapes[at as usize];
            let (mut shows, is_opaque) = (false, shape.is_opaque());
            shape.spans(self.bounds, |y, span, _| {
                shows |= !covered.has_all(y, span.clone());
                if is_opaque {
                    covered.set(y, span, true);
                }
            });
            shows && (is_opaque || traced.insert(shape.tracing()))
        };
        let mut visible: Vec<_> = (0..shapes.len() as u32).rev().filter(shows).collect();
        visible.reverse();
        visible
    }

    /// A shape that waits for a flush hides none that is on show.
    fn drop_hidden(&mut self) {
        let (shown, waiting) = self.drawn.split_at(self.on_show().len());
        let (shown, waiting) = (self.worth_keeping(shown), self.worth_keeping(waiting));
        self.has_forgotten |= shown.1;
        self.batch_has_forgotten |= waiting.1;
        self.flushed = self.flushed.map(|_| shown.0.len());
        self.keep([shown.0, waiting.0].concat());
    }

    /// The paper and the newest that can be seen, and whether any others can.
    fn worth_keeping(&self, shapes: &[Shape]) -> (Vec<Shape>, bool) {
        let mut seen: Vec<_> =
            self.visible(shapes).into_iter().map(|at| shapes[at as usize].clone()).collect();
        let paper = usize::from(seen.first().is_some_and(|shape| shape.fills(self.bounds)));
        let mut weight = 0;
        let fits = |shape: &&Shape| {
            weight += shape.weight(self.bounds).min(MAX_SHARE);
            weight <= MAX_WEIGHT
        };
        let lost = paper..seen.len() - seen[paper..].iter().rev().take_while(fits).count();
        seen.drain(lost.clone());
        (seen, !lost.is_empty())
    }

    fn keep(&mut self, shapes: Vec<Shape>) {
        self.weight = shapes.iter().map(|shape| shape.weight(self.bounds)).sum();
        self.extra_bytes = shapes.iter().map(Shape::extra_bytes).sum();
        self.limit = LIGHT_WEIGHT.max(2 * self.weight);
        self.drawn = Arc::new(shapes);
    }
}
