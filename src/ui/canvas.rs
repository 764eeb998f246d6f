//! Paints a diagram, and animates it into the next.

use std::sync::Arc;

use egui::{
    Color32, Painter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    emath::easing,
};

use super::fonts;
use super::theme::Palette;
use super::viewport::Viewport;
use crate::diagram::{Diagram, Item, Pen, Pin, Scene, Shape, Subject};
use crate::session::Moment;
use crate::text::{Language, msg};

const SPOKEN_WORDS: usize = 120;
/// An edge may lie a little outside its picture.
const OVERHANG: f32 = 6.0;
const LIT_EDGE: f32 = 3.0;

/// The segment or the cell under the pointer, which lights up wherever it is shown.
#[derive(Clone, Copy, Default)]
pub struct Pointing<T> {
    pub lit: Option<T>,
    pub found: Option<T>,
}

impl<T: Copy + PartialEq> Pointing<T> {
    /// At a frame's end, lights what was found in it, or nothing. True if that is a change.
    pub fn settle(&mut self, lights: bool) -> bool {
        let found = self.found.take().filter(|_| lights);
        std::mem::replace(&mut self.lit, found) != found
    }
}

/// What a canvas is asked to show.
pub struct Picture<'a> {
    pub moment: &'a Arc<Moment>,
    pub lane: usize,
    pub subject: Subject,
    pub language: Language,
    /// For screen readers.
    pub name: String,
    pub tween_seconds: f64,
    pub sense: Sense,
    pub least_text: f32,
}

impl Picture<'_> {
    fn scene(&self, size: Vec2) -> Scene<'_> {
        let Self { moment, lane, language, least_text, .. } = *self;
        Scene { moment, lane: &moment.lanes[lane], language, size, least_text }
    }

    pub fn is_memory(&self) -> bool {
        self.scene(Vec2::ZERO).is_memory(self.subject)
    }
}

#[derive(Default)]
pub struct Canvas {
    /// Only a picture of memory has other than the default.
    pub viewport: Viewport,
    drawn_from: Option<(Arc<Moment>, usize, Language, Vec2, Subject)>,
    drawn_pins: Vec<Pin>,
    /// As it is laid out, and as the viewport shows it.
    laid: Diagram,
    diagram: Diagram,
    shown_in: Option<Viewport>,
    earlier: Diagram,
    changed_at: f64,
    last_pass: u64,
}

impl Canvas {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        picture: &Picture,
        pointing: &mut Pointing<usize>,
    ) -> Response {
        let response = ui.interact(
            rect,
            ui.scope_id().with((picture.lane, picture.subject.kind())),
            picture.sense,
        );
        let now = ui.input(|input| input.time);
        if picture.is_memory() {
            self.viewport.steer(&response);
        }
        let room = self.viewport.room(rect.size().max(Vec2::splat(1.0)));
        self.update(picture, room, now, ui.ctx().cumulative_pass_nr());
        self.viewport.confine(self.laid.handles.extent, rect.size());
        if self.shown_in.as_ref() != Some(&self.viewport) {
            self.diagram = self.viewport.show(self.laid.clone());
            self.shown_in = Some(self.viewport.clone());
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &picture.name));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description(self.description(picture))
        });
        if let Some(pointer) = response.hover_pos() {
            pointing.found =
                self.diagram.boxes_at(pointer - rect.min.to_vec2()).find_map(|item| item.segment);
        }
        let progress = ((now - self.changed_at) / picture.tween_seconds) as f32;
        let tween = (progress < 1.0 && picture.tween_seconds > 0.0)
            .then(|| self.laid.tween(&self.earlier, easing::cubic_in_out(progress)))
            .map(|tween| self.viewport.show(tween));
        if tween.is_some() {
            ui.ctx().request_repaint();
        }
        paint(ui, rect, tween.as_ref().unwrap_or(&self.diagram), pointing.lit);
        response
    }

    /// Relative to the canvas's corner.
    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// What the picture shows, in words.
    fn description(&self, Picture { moment, subject, language, .. }: &Picture) -> String {
        if *subject == Subject::Console {
            return moment.lanes[0].machine().console().text().join("\n");
        }
        if subject.kind() != Subject::Board {
            return self.diagram.words().take(SPOKEN_WORDS).collect::<Vec<_>>().join(" ");
        }
        let Some(game) = moment.snake() else { return String::new() };
        let cells = game
            .segments
            .iter()
            .rev()
            .take(SPOKEN_WORDS / 2)
            .map(|it| format!("{} {}", it.name(), it.cell));
        let food = game.food.map(|food| food.to_string()).unwrap_or_default();
        msg!("picture-board-says", snake = cells.collect::<Vec<_>>().join(", "), food = food)
            .say(*language)
    }

    /// A new diagram starts from where the last one was going, so input never waits for a tween.
    fn update(&mut self, picture: &Picture, size: Vec2, now: f64, pass: u64) {
        let Picture { moment, lane, language, .. } = *picture;
        let was_in_view = std::mem::replace(&mut self.last_pass, pass) + 1 >= pass;
        let same_setting =
            self.drawn_from.as_ref().filter(|old| (old.1, old.2, old.3) == (lane, language, size));
        let is_same =
            |old: &(_, _, _, _, _)| Arc::ptr_eq(&old.0, moment) && old.4 == picture.subject;
        if same_setting.is_some_and(is_same) && self.drawn_pins == self.viewport.pins {
            return;
        }
        let animates = was_in_view
            && same_setting.is_some_and(|old| {
                Arc::ptr_eq(&old.0.lanes[lane].now.program, &moment.lanes[lane].now.program)
            });
        let diagram = match picture.is_memory() {
            true => picture.scene(size).draw_opened(&self.viewport.pins),
            false => picture.scene(size).draw(picture.subject),
        };
        self.drawn_from = Some((moment.clone(), lane, language, size, picture.subject));
        self.drawn_pins.clone_from(&self.viewport.pins);
        if diagram != self.laid {
            self.earlier = std::mem::replace(&mut self.laid, diagram);
            self.shown_in = None;
            self.changed_at = if animates { now } else { f64::NEG_INFINITY };
        }
    }
}

/// Paints `diagram` in `rect`, with the segment `lit` outlined.
pub fn paint(ui: &Ui, rect: Rect, diagram: &Diagram, lit: Option<usize>) {
    let clip = diagram.clip.map_or(rect.expand(OVERHANG), |it| it.translate(rect.min.to_vec2()));
    let (painter, palette) = (ui.painter_at(clip), Palette::of(ui.ctx()));
    let brush = Brush { painter, origin: rect.min.to_vec2(), palette, lit };
    diagram.items.iter().for_each(|item| brush.item(item));
}

struct Brush {
    painter: Painter,
    origin: Vec2,
    palette: &'static Palette,
    lit: Option<usize>,
}

impl Brush {
    fn item(&self, item: &Item) {
        let fade = |color: Color32| color.gamma_multiply(item.opacity);
        let ink = |ink| fade(self.palette.ink(ink));
        let placed =
            |points: &[Pos2]| points.iter().map(|point| *point + self.origin).collect::<Vec<_>>();
        match &item.shape {
            Shape::Box { rect, tone, radius } => {
                let (rect, paint) = (rect.translate(self.origin), self.palette.paint(*tone));
                let edge = Stroke::new(paint.edge_width(rect), fade(paint.edge.color));
                self.painter.rect(
                    rect,
                    *radius,
                    fade(paint.fill),
                    if paint.dashed { Stroke::NONE } else { edge },
                    StrokeKind::Inside,
                );
                if paint.dashed {
                    let mut outline = Vec::new();
                    egui::epaint::tessellator::path::rounded_rectangle(
                        &mut outline,
                        egui::epaint::RoundedRect::new(rect.shrink(edge.width / 2.0), *radius),
                    );
                    outline.extend(outline.first().copied());
                    self.stroke(outline, edge, true);
                }
                if item.segment.is_some() && item.segment == self.lit {
                    self.painter.rect_stroke(
                        rect,
                        *radius,
                        Stroke::new(LIT_EDGE, self.palette.text),
                        StrokeKind::Outside,
                    );
                }
            }
            Shape::Label(label) => {
                // Whole and half sizes only, to keep the glyph cache small.
                let font = fonts::of(label.face, ((label.size * 2.0).floor() / 2.0).max(1.0));
                self.painter.text(
                    label.at + self.origin,
                    label.align,
                    &label.text,
                    font,
                    ink(label.ink),
                );
            }
            Shape::Line { points, pen } => {
                self.stroke(placed(points), Stroke::new(pen.width, ink(pen.ink)), pen.dashed)
            }
            Shape::Arrow { points, pen, .. } => self.arrow(placed(points), *pen, ink(pen.ink)),
            Shape::Polygon { points, ink: color } => {
                self.painter.add(egui::Shape::convex_polygon(
                    placed(points),
                    ink(*color),
                    Stroke::NONE,
                ));
            }
            Shape::Dot { at, radius, ink: color } => {
                self.painter.circle_filled(*at + self.origin, *radius, ink(*color));
            }
        }
    }

    fn stroke(&self, points: Vec<Pos2>, stroke: Stroke, dashed: bool) {
        let [dash, gap] = Pen::DASH;
        match points[..] {
            _ if dashed => {
                self.painter.extend(egui::Shape::dashed_line(&points, stroke, dash, gap))
            }
            [from, to] => drop(self.painter.line_segment([from, to], stroke)),
            _ => drop(self.painter.line(points, stroke)),
        }
    }

    fn arrow(&self, points: Vec<Pos2>, pen: Pen, color: Color32) {
        if let Some((shaft, head)) = pen.arrow(points) {
            self.stroke(shaft, Stroke::new(pen.width, color), pen.dashed);
            self.painter.add(egui::Shape::convex_polygon(head.into(), color, Stroke::NONE));
        }
    }
}
