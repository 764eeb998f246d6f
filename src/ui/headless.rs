//! The window without a screen, for the benchmark.

use std::path::PathBuf;

use egui::{Context, Pos2, RawInput, Rect, vec2};

use super::app::{App, System};
use super::control::Control;
use super::keeper::Keeper;
use crate::lesson::course::Origin;

const FRAME_SECONDS: f64 = 1.0 / 60.0;

pub struct Headless {
    app: App,
    context: Context,
    time: f64,
}

impl Headless {
    /// With its first picture built.
    pub fn open(file: Option<PathBuf>) -> Self {
        let context = Context::default();
        let mut window = Self {
            app: App::new(
                &context,
                System::new(&context, Keeper::open(None)),
                file.map(Origin::File),
            ),
            context,
            time: 0.0,
        };
        window.settle();
        window
    }

    /// Builds one frame, down to the triangles that the graphics card is given.
    pub fn frame(&mut self) {
        self.time += FRAME_SECONDS;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input = RawInput { screen_rect, time: Some(self.time), ..RawInput::default() };
        let mut output = self.context.run_ui(input, |ui| self.app.frame(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
    }

    /// Builds frames until the session has answered.
    pub fn settle(&mut self) {
        while self.app.moment.is_none() || self.app.is_busy() {
            self.frame();
        }
    }

    /// Asks for a step, which the next frames show.
    pub fn step(&mut self) {
        self.app.queue.push_back(Control::Step.action());
    }
}
