//! How a viewer has moved, enlarged and unfolded a picture of memory.

use egui::{Pos2, Response, Vec2};

use crate::diagram::{Diagram, Pin};

const LEAST_ZOOM: f32 = 0.4;
const MOST_ZOOM: f32 = 4.0;
/// The oldest pins go once there are more.
const MOST_PINS: usize = 600;

#[derive(Clone, Debug, PartialEq)]
pub struct Viewport {
    zoom: f32,
    pan: Vec2,
    pub pins: Vec<Pin>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO, pins: Vec::new() }
    }
}

impl Viewport {
    /// The room to lay a picture out in. Zooming out makes more, and so unfolds.
    pub fn room(&self, size: Vec2) -> Vec2 {
        size / self.zoom.min(1.0)
    }

    pub fn open(&mut self, pins: &[Pin]) {
        self.pins.extend(pins);
        self.pins.drain(..self.pins.len().saturating_sub(MOST_PINS));
    }

    /// What is at `point` stays there.
    pub fn zoom_by(&mut self, factor: f32, point: Pos2) {
        let zoom = (self.zoom * factor).clamp(LEAST_ZOOM, MOST_ZOOM);
        let zoom = if (zoom - 1.0).abs() < 0.001 { 1.0 } else { zoom };
        self.pan = point.to_vec2() - (point.to_vec2() - self.pan) * zoom / self.zoom;
        self.zoom = zoom;
    }

    /// Follows a drag, the wheel and a pinch.
    pub fn steer(&mut self, response: &Response) {
        self.pan += response.drag_delta();
        if let Some(point) = response.hover_pos() {
            let (factor, scroll) =
                response.ctx.input(|it| (it.zoom_delta(), it.smooth_scroll_delta()));
            self.zoom_by(factor, point - response.rect.min.to_vec2());
            self.pan += scroll;
        }
    }

    /// Keeps the pane full of a picture that reaches so far.
    pub fn confine(&mut self, extent: Vec2, size: Vec2) {
        self.pan = self.pan.max(size - extent.max(self.room(size)) * self.zoom).min(Vec2::ZERO);
    }

    pub fn show(&self, diagram: Diagram) -> Diagram {
        if (self.zoom, self.pan) == (1.0, Vec2::ZERO) {
            diagram
        } else {
            diagram.moved(self.zoom, self.pan)
        }
    }
}
