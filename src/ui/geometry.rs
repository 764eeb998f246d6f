//! The window's place on the screen, from one launch to the next.

use egui::{Context, Rect, Vec2, ViewportCommand, vec2};
use serde::{Deserialize, Serialize};

/// What a title bar and a task bar take of a screen's height.
const BARS: Vec2 = vec2(0.0, 60.0);
/// How much of a small screen the window takes when it is not maximized.
const SHARE: f32 = 0.85;

/// In the system's points, which the window's own zoom does not change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Geometry {
    /// When it is not maximized.
    pub size: [u16; 2],
    /// Only on the first screen, as no other is sure to be there next time.
    pub position: Option<[u16; 2]>,
    pub is_maximized: bool,
}

impl Default for Geometry {
    fn default() -> Self {
        Self { size: [1366, 768], position: None, is_maximized: false }
    }
}

fn points(pair: [u16; 2]) -> Vec2 {
    pair.map(f32::from).into()
}

fn whole(points: Vec2) -> [u16; 2] {
    [points.x, points.y].map(|side| side.round() as u16)
}

fn screen(context: &Context) -> Option<Vec2> {
    Some(context.input(|input| input.viewport().monitor_size)? * context.zoom_factor())
}

impl Geometry {
    /// With what has become of the window since. Full screen and minimized are not places.
    pub fn updated(self, context: &Context) -> Self {
        let (window, zoom) =
            (context.input(|input| input.viewport().clone()), context.zoom_factor());
        if window.fullscreen == Some(true) || window.minimized == Some(true) {
            return self;
        } else if window.maximized == Some(true) {
            return Self { is_maximized: true, ..self };
        }
        let is_on_screen = |outer: &Rect| {
            screen(context).is_some_and(|screen| {
                outer.min.to_vec2().min_elem() >= 0.0 && fits(outer.max.to_vec2(), screen)
            })
        };
        let outer = window.outer_rect.map(|outer| outer * zoom).filter(is_on_screen);
        Self {
            size: whole(context.content_rect().size() * zoom),
            position: outer.map(|outer| whole(outer.min.to_vec2())),
            is_maximized: false,
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn viewport(self) -> egui::ViewportBuilder {
        let position = self.position.map(|position| points(position).to_pos2());
        egui::ViewportBuilder { position, ..Default::default() }
            .with_inner_size(points(self.size))
            .with_min_inner_size([720.0, 480.0])
    }

    /// For the first frame, when the screen's size is known. A window that would not fit is made
    /// smaller, and is to be maximized, as only the system knows how much room there is.
    pub fn fitted(self, context: &Context) -> Self {
        let far = points(self.position.unwrap_or_default()) + points(self.size) + BARS;
        let Some(screen) = screen(context).filter(|&screen| !fits(far, screen)) else {
            return self;
        };
        let (zoom, is_too_large) = (context.zoom_factor(), !fits(points(self.size) + BARS, screen));
        let size =
            if is_too_large { points(self.size).min(screen * SHARE) } else { points(self.size) };
        let position = (screen - size - BARS).max(Vec2::ZERO) / 2.0;
        context.send_viewport_cmd(ViewportCommand::InnerSize(size / zoom));
        context.send_viewport_cmd(ViewportCommand::OuterPosition(position.to_pos2() / zoom));
        Self { size: whole(size), position: None, is_maximized: self.is_maximized || is_too_large }
    }
}

fn fits(size: Vec2, room: Vec2) -> bool {
    (room - size).min_elem() >= 0.0
}
