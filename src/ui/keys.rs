//! The list of keys.

use egui::{Grid, RichText, Ui};

use super::control::Control;
use super::theme::{GAP, SMALL};
use super::widgets::Env;

pub fn show(ui: &mut Ui, env: &Env) {
    let all: Vec<_> = Control::ALL.into_iter().filter(|it| !it.shortcuts().is_empty()).collect();
    let (left, right) = all.split_at(all.len().div_ceil(2));
    Grid::new("keys").spacing([GAP * 2.0, 3.0]).show(ui, |ui| {
        for (nth, control) in left.iter().enumerate() {
            for control in [control].into_iter().chain(right.get(nth)) {
                let keys = control.key_names(ui.ctx());
                ui.label(RichText::new(keys.join(", ")).size(SMALL).color(env.palette.read.strong));
                ui.label(RichText::new(env.say(control.label())).size(SMALL));
            }
            ui.end_row();
        }
    });
    ui.label(env.muted(env.say("keys-more"), SMALL));
}
