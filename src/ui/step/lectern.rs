//! What a lecturer has over the projected screen: a spot, a pen, and a few controls.

use std::time::Duration;

use egui::{
    Align2, Area, Button, FontId, Frame, Id, LayerId, Order, Pos2, Stroke, TextStyle, Ui, vec2,
};

use crate::screen::Choices;
use crate::screen::tokens::{GAP, HALF_GAP, LEAST_PROJECTED, RADIUS};
use crate::ui::control::Control;
use crate::ui::theme::padding;
use crate::ui::widgets::Env;

/// How long the spot and the controls stay once the pointer rests.
const LINGER_SECONDS: f64 = 2.0;
const SPOT_RADIUS: f32 = 34.0;
const SPOT_TINT: f32 = 0.22;
const SPOT_EDGE: f32 = 3.0;
const PEN_WIDTH: f32 = 4.5;
/// Nearer the top than this, the pointer brings out all the controls.
const REACH: f32 = 80.0;

#[derive(Default)]
pub struct Lectern {
    strokes: Vec<Vec<Pos2>>,
    is_drawing: bool,
    /// Where the pointer was last seen, and when it last moved.
    pointer: Option<Pos2>,
    moved_at: Option<f64>,
}

/// Makes the words of buttons and fields large enough for the back row.
pub fn enlarge_controls(ui: &mut Ui) {
    for style in [TextStyle::Body, TextStyle::Button] {
        ui.style_mut().text_styles.insert(style, FontId::proportional(LEAST_PROJECTED));
    }
}

impl Lectern {
    pub fn wipe(&mut self) {
        (self.strokes, self.is_drawing) = (Vec::new(), false);
    }

    pub fn show(&mut self, ui: &Ui, env: &mut Env, choices: &Choices) {
        let (now, pointer) = ui.input(|input| (input.time, input.pointer.clone()));
        let (at, before) = (pointer.latest_pos(), self.pointer);
        self.pointer = at.or(before);
        if at.is_some() && before.is_some() && at != before {
            self.moved_at = Some(now);
        }
        match at.filter(|_| pointer.primary_down() && pointer.is_decidedly_dragging()) {
            Some(at) => self.draw_to(at, pointer.press_origin()),
            None => self.is_drawing = false,
        }
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("pen")));
        let color = env.palette.food;
        for stroke in &self.strokes {
            painter.line(stroke.clone(), Stroke::new(PEN_WIDTH, color));
        }
        // A finger has no resting place, and a tablet no clicker.
        if ui.input(|input| input.has_touch_screen()) {
            let ways = [(Control::Previous, "present-back"), (Control::Next, "present-on")];
            return buttons(ui, env, ways.map(|(control, label)| (control, label, false)));
        }
        let Some(at) = at else { return };
        let left = self.moved_at.map_or(0.0, |moved_at| moved_at + LINGER_SECONDS - now);
        let is_near = at.y < REACH && self.moved_at.is_some();
        if left > 0.0 {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(left));
            if !self.is_drawing {
                painter.circle(
                    at,
                    SPOT_RADIUS,
                    color.gamma_multiply(SPOT_TINT),
                    (SPOT_EDGE, color),
                );
                controls(ui, env, Some(choices).filter(|_| is_near));
            }
        } else {
            ui.ctx().set_cursor_icon(egui::CursorIcon::None);
        }
    }

    fn draw_to(&mut self, at: Pos2, origin: Option<Pos2>) {
        if !std::mem::replace(&mut self.is_drawing, true) {
            self.strokes.push(Vec::from_iter(origin));
        }
        if let Some(stroke) = self.strokes.last_mut().filter(|it| it.last() != Some(&at)) {
            stroke.push(at);
        }
    }
}

/// The way out and, given `choices`, what can be folded away.
fn controls(ui: &Ui, env: &mut Env, choices: Option<&Choices>) {
    let folds = choices.into_iter().flat_map(|choices| {
        [
            (Control::FoldCode, "present-code", !choices.folds_code),
            (Control::FoldNotes, "present-notes", !choices.folds_notes),
        ]
    });
    buttons(ui, env, folds);
}

/// Controls, each with its label and whether it is on, and after them the way out.
fn buttons(ui: &Ui, env: &mut Env, first: impl IntoIterator<Item = (Control, &'static str, bool)>) {
    let frame = Frame::new().fill(env.palette.card).corner_radius(RADIUS).inner_margin(HALF_GAP);
    let all =
        first.into_iter().chain([(Control::StopPresenting, "control-stop-presenting", false)]);
    let area = Area::new(Id::unique("lectern")).order(Order::Foreground).fade_in(false);
    area.anchor(Align2::RIGHT_TOP, vec2(-GAP, GAP)).show(ui.ctx(), |ui| {
        enlarge_controls(ui);
        ui.spacing_mut().button_padding = padding::LOW;
        frame.show(ui, |ui| {
            ui.horizontal(|ui| {
                for (control, label, is_on) in all {
                    env.control_with(ui, control, Button::new(env.say(label)).selected(is_on));
                }
            })
        });
    });
}
