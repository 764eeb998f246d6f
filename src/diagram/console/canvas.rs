//! A game's graphics window, as large as its room lets it be.

use std::f32::consts::FRAC_PI_2;
use std::hash::{DefaultHasher, Hash, Hasher};

use ecolor::{Color32, Hsva};
use emath::{Align2, Pos2, Rect, Vec2, lerp, pos2, vec2};

use super::clip::clip;
use super::mark::{MARK, outline};
use super::signs::solid;
use crate::console::{self, Bounds, Canvas, Form, Outline, Rgb};
use crate::diagram::cells::Cells;
use crate::diagram::drawing::Diagram;
use crate::diagram::scene::Scene;
use crate::diagram::shape::{Id, Label, Shape, text_width};
use crate::diagram::style::{Face, Ink, Pen, Tone};
use crate::diagram::tokens::{LETTER_WIDTH, WIDE_LETTER_SHARE};
use crate::text::msg;

const LARGEST_SCALE: f32 = 2.5;
const THINNEST_LINE: f32 = 0.7;
/// Blocks that only touched would have a seam between them.
const OVERLAP: f32 = 0.4;
/// What a font can be drawn at.
const SMALLEST_LETTER: f32 = 0.5;
const LARGEST_LETTER: f32 = 400.0;
/// The points on a quarter of an ellipse.
const CORNER_POINTS: usize = 9;
/// More than so many, drawn by one line, are not marked one by one.
const MOST_MARKS: usize = 8;
/// A picture's stand-in has a colour of its own if it is no wider, in pixels. That tells tiles apart.
const WIDEST_TILE: i32 = 100;
const NAME_SIZE: f32 = 12.0;
const NAME_MARGIN: f32 = 3.0;

/// Its width and height.
pub fn canvas_shape(bounds: Bounds) -> Vec2 {
    vec2(bounds.right as f32, bounds.bottom as f32)
}

impl Cells {
    /// Where the cells are a canvas's pixels.
    pub fn area(self, Bounds { left, top, right, bottom }: Bounds) -> Rect {
        let at = |x: i32, y: i32| self.corner + vec2(x as f32, y as f32) * self.pitch;
        Rect::from_min_max(at(left, top), at(right, bottom))
    }
}

/// The diagram's cells are the canvas's pixels.
pub fn draw(scene: Scene, canvas: &Canvas, is_live: bool) -> Diagram {
    let size = canvas_shape(canvas.bounds());
    let scale = (scene.size / size).min_elem().min(LARGEST_SCALE);
    let corner = (scene.area().center() - size * scale / 2.0).round();
    let pixels = Cells { corner, pitch: Vec2::splat(scale) };
    let area = pixels.area(canvas.bounds());
    let diagram = Diagram { cells: Some(pixels), clip: Some(area), ..Diagram::default() };
    let (mut easel, shapes) = (Easel { pixels, canvas, diagram }, canvas.shapes());
    shapes.iter().for_each(|shape| easel.shape(shape));
    easel.add(outline(area, Pen::GRID));
    easel.name_segments(scene, &shapes);
    let fresh: Vec<_> = shapes.iter().filter(|it| scene.lane.has_just_drawn(it.step)).collect();
    for shape in fresh.iter().filter(|_| !is_live && fresh.len() <= MOST_MARKS) {
        let mark = pixels.area(shape.reach()).expand(MARK.width);
        easel.add(outline(mark.intersect(area.shrink(MARK.width / 2.0)), MARK));
    }
    if canvas.has_forgotten() {
        let strip = area.with_min_y(area.bottom() - 2.0 * NAME_SIZE);
        let said = msg!("canvas-forgotten").say(scene.language);
        let label = Label::new(said, strip.center(), NAME_SIZE, Face::Sans, Ink::OnStrong);
        easel.add(Shape::Box { rect: strip, tone: Tone::Tag, radius: 0.0 });
        easel.add(Shape::Label(label.within(strip.width())));
    }
    easel.diagram
}

fn color(Rgb(number): Rgb) -> Color32 {
    let [_, red, green, blue] = number.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// Clockwise, round a box whose corners have these radii.
fn rim(rect: Rect, radii: Vec2) -> Vec<Pos2> {
    let radii = radii.min(rect.size() / 2.0).max(Vec2::ZERO);
    let (inner, count) =
        (rect.shrink2(radii), if radii.min_elem() > 0.0 { CORNER_POINTS } else { 1 });
    let centres = [inner.max, inner.left_bottom(), inner.min, inner.right_top()];
    let mut points = Vec::new();
    for (quarter, centre) in centres.into_iter().enumerate() {
        let angle =
            |at: usize| (quarter as f32 + at as f32 / (CORNER_POINTS - 1) as f32) * FRAC_PI_2;
        points.extend((0..count).map(|at| centre + Vec2::angled(angle(at)) * radii));
    }
    points.dedup_by(|one, other| one.distance(*other) < 0.01);
    points
}

struct Easel<'a> {
    pixels: Cells,
    canvas: &'a Canvas,
    diagram: Diagram,
}

impl Easel<'_> {
    /// Nothing here glides, so its shapes need no ids of their own.
    fn add(&mut self, shape: Shape) {
        self.diagram.add(Id::of("canvas"), shape);
    }

    /// Puts its letter on each segment of the snake that has been found.
    fn name_segments(&mut self, scene: Scene, shapes: &[&console::Shape]) {
        let found = scene.lane.snakes.found.iter();
        for (place, segment) in found.flat_map(|found| found.on_screen(scene.lane.machine())) {
            let Some(shape) = shapes.iter().rfind(|it| it.bounds.middle() == place.into()) else {
                continue;
            };
            let fill = match &shape.form {
                Form::Picture(name) => Some(tint(name)),
                _ => shape.fill.or(shape.outline.map(|outline| outline.color)).map(color),
            };
            let is_round = matches!(shape.form, Form::Box { corner } if corner != [0, 0]);
            self.diagram.badge(
                segment,
                self.pixels.area(shape.bounds),
                fill.unwrap_or_default(),
                is_round,
            );
        }
    }

    fn shape(&mut self, shape: &console::Shape) {
        let rect = self.pixels.area(shape.bounds.within(self.canvas.surroundings()));
        let fill = shape.fill.map(color);
        match &shape.form {
            Form::Box { corner } if *corner != [0, 0] && !self.is_near(shape) => self.rows(shape),
            Form::Box { corner } => {
                let radii = vec2(corner[0] as f32, corner[1] as f32) * self.pixels.pitch / 2.0;
                self.rounded(rect, radii.min(rect.size() / 2.0), fill, shape.outline);
            }
            Form::Path(points) => self.path(shape, points),
            Form::Text(text) => {
                self.text(text, self.pixels.area(shape.bounds), fill.unwrap_or_default())
            }
            Form::Picture(name) => {
                let is_tile = shape.bounds.right - shape.bounds.left <= WIDEST_TILE;
                self.picture(
                    name,
                    rect,
                    if is_tile { tint(name) } else { fill.unwrap_or_default() },
                );
            }
        }
    }

    fn pen(&self, line: Outline) -> Pen {
        let width = (f32::from(line.width) * self.pixels.pitch.x).max(THINNEST_LINE);
        Pen { ink: Ink::Exact(color(line.color)), width, dashed: line.is_dashed }
    }

    fn rounded(&mut self, rect: Rect, radii: Vec2, fill: Option<Color32>, line: Option<Outline>) {
        match fill {
            Some(fill) if radii == Vec2::ZERO => {
                self.add(solid(Rect { max: rect.max + Vec2::splat(OVERLAP), ..rect }, fill));
            }
            Some(fill) if (radii.x - radii.y).abs() < 0.1 => {
                self.add(Shape::Box { rect, tone: Tone::Solid(fill), radius: radii.x });
            }
            Some(fill) => {
                self.add(Shape::Polygon { points: rim(rect, radii), ink: Ink::Exact(fill) })
            }
            None => {}
        }
        if let Some(line) = line {
            // Through the middle of its outermost pixels, and past its start so that no gap is left.
            let inset = self.pixels.pitch / 2.0;
            let mut points = rim(rect.shrink2(inset), radii - inset);
            points.extend_from_within(..points.len().min(2));
            self.add(Shape::Line { points, pen: self.pen(line) });
        }
    }

    fn is_near(&self, shape: &console::Shape) -> bool {
        shape.bounds.within(self.canvas.surroundings()) == shape.bounds
    }

    /// Draws it as the stretches of pixels that it covers.
    fn rows(&mut self, shape: &console::Shape) {
        let mut rows = Vec::<(Bounds, Rgb)>::new();
        shape.spans(self.canvas.bounds(), |y, span, fill| match rows.last_mut() {
            Some((last, old))
                if (last.top, *old) == (y, fill)
                    && (last.left..=last.right).contains(&span.start) =>
            {
                last.right = last.right.max(span.end);
            }
            _ => rows.push((Bounds::new(span.start, y, span.end, y + 1), fill)),
        });
        for (row, fill) in rows {
            self.add(solid(self.pixels.area(row).expand2(Vec2::Y * OVERLAP), color(fill)));
        }
    }

    fn path(&mut self, shape: &console::Shape, points: &[[i32; 2]]) {
        let Cells { corner, pitch } = self.pixels;
        let middle = |[x, y]: [f64; 2]| corner + vec2(x as f32 + 0.5, y as f32 + 0.5) * pitch;
        let mut points: Vec<_> = points.iter().map(|point| point.map(f64::from)).collect();
        points.dedup();
        match (shape.fill, &points[..]) {
            (Some(fill), &[one, two, three, _]) if self.is_near(shape) => {
                let points = [one, two, three].map(middle).into();
                self.add(Shape::Polygon { points, ink: Ink::Exact(color(fill)) });
            }
            // It may have dents, or cross itself.
            (Some(_), _) => self.rows(&console::Shape { outline: None, ..shape.clone() }),
            (None, _) => {}
        }
        match (shape.outline, &points[..]) {
            (Some(line), [_]) => {
                self.add(solid(self.pixels.area(shape.reach()), color(line.color)))
            }
            (Some(line), _) => {
                for part in clip(&points, self.canvas.bounds().grown(line.width.into())) {
                    let points = part.into_iter().map(middle).collect();
                    self.add(Shape::Line { points, pen: self.pen(line) });
                }
            }
            (None, _) => {}
        }
    }

    /// Letter by letter, so that it is as wide as the program was told.
    fn text(&mut self, text: &str, rect: Rect, ink: Color32) {
        let columns: usize = text.chars().map(console::Shape::columns).sum();
        let (column, mut left) = (rect.width() / columns.max(1) as f32, rect.left());
        let area = self.pixels.area(self.canvas.bounds());
        for letter in text.chars() {
            let width = console::Shape::columns(letter) as f32 * column;
            let size = (width / LETTER_WIDTH).min(rect.height() * WIDE_LETTER_SHARE);
            let at = pos2(left + width / 2.0, rect.center().y);
            let is_inside = area.x_range().expand(width).contains(at.x);
            if !letter.is_whitespace() && size >= SMALLEST_LETTER && is_inside {
                let size = size.min(LARGEST_LETTER);
                self.add(Shape::Label(Label::new(letter, at, size, Face::Mono, Ink::Exact(ink))));
            }
            left += width;
        }
    }

    fn picture(&mut self, name: &str, rect: Rect, fill: Color32) {
        self.add(solid(rect, fill));
        let inner = rect.shrink(NAME_MARGIN);
        if text_width(name, NAME_SIZE) <= inner.width() && NAME_SIZE <= inner.height() {
            let label =
                Label::new(name, inner.min, NAME_SIZE, Face::Mono, Ink::Exact(Color32::WHITE));
            self.add(Shape::Label(Label { align: Align2::LEFT_TOP, ..label }));
        }
    }
}

fn tint(name: &str) -> Color32 {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    let [hue, strength, light, ..] = hasher.finish().to_le_bytes().map(|it| f32::from(it) / 255.0);
    Hsva::new(hue, lerp(0.5..=1.0, strength), lerp(0.15..=0.9, light), 1.0).into()
}
